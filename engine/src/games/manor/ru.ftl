# Model-written, and not checked by a native speaker.

manor-title = Убийство в усадьбе
manor-blurb = Ходите по комнатам и пускайте слухи, пока первым не поймёте, кто убил, чем и где.
manor-rules =
    В конверте запечатаны один подозреваемый, одно орудие и одна комната. Остальные карты раздают, а лишние кладут у бассейна. Назовите все три раньше других.

    В свой ход бросьте кубики и пройдите столько клеток или меньше, но не по диагонали и не через других игроков. В комнате, у бассейна и на клетке «?» движение заканчивается. Из комнаты нужно выйти, если только вас не привёл туда слух. Тайные ходы соединяют противоположные углы и заменяют бросок.

    Войдя в комнату, пустите слух: назовите подозреваемого, орудие и эту комнату. Игроков опрашивают по очереди, начиная с соседа слева. Первый, у кого есть одна из трёх карт, тайно показывает её вам.

    Выбросив «?» или встав на «?», возьмите карту интриги. Уловки вам помогут: берегите их до нужной минуты. Часы ведут отсчёт: кто вытянет последние, выбывает. А ещё у вашего персонажа есть талант на один раз.

    У бассейна вы видите лежащие там карты и можете выдвинуть своё единственное обвинение. Если вы правы, это победа. Если нет, вы выбываете, но по-прежнему отвечаете на слухи.
manor-option-deduce = Блокноты сами делают выводы

## The cards

manor-captain = Капитан Эшдаун
manor-dowager = Леди Марчмонт
manor-medium = Мадам Зеленка
manor-doctor = Доктор Прайс
manor-housekeeper = Миссис Оукс
manor-judge = Судья Харроу

manor-paper-knife = Нож для бумаг
manor-blunderbuss = Мушкетон
manor-nightshade = Белладонна
manor-shears = Секатор
manor-mallet = Молоток
manor-crossbow = Арбалет
manor-bust = Бюст
manor-skillet = Сковорода
manor-cane = Трость
manor-harpoon = Гарпун
manor-icicle = Сосулька
manor-horseshoe = Подкова

manor-orangery = Оранжерея
manor-music-room = Салон
manor-map-room = Зал карт
manor-gallery = Галерея
manor-wine-cellar = Погреб
manor-scullery = Буфетная
manor-trophy-room = Зал трофеев
manor-chapel = Часовня
manor-boudoir = Будуар
manor-aviary = Вольер
manor-nursery = Детская
manor-darkroom = Фотокомната

manor-no-such-card = несуществующая карта
manor-pool = Бассейн
manor-square = столбец { $column }, ряд { $row }
manor-intrigue-square = «?», столбец { $column }, ряд { $row }
manor-theory = { $suspect }, { $weapon }, { $room }

manor-second-wind = Второе дыхание
manor-second-wind-effect = После броска прибавьте { $steps } { $steps ->
        [one] шаг
        [few] шага
       *[many] шагов
    }.
manor-servants-stair = Чёрная лестница
manor-servants-stair-effect = Вместо броска идите в любую комнату или к бассейну.
manor-linger = Заминка
manor-linger-effect = Вместо движения останьтесь в комнате и пустите слух.
manor-no-comment = Молчок
manor-no-comment-effect = Приготовьте в конце хода. Когда вас спросят, вы промолчите, есть ли у вас карта.
manor-keyhole = В щёлочку
manor-keyhole-effect = Приготовьте в конце хода. Вы увидите следующую карту, показанную другому.
manor-restless = Непоседа
manor-restless-effect = В конце хода сделайте ещё один.
manor-light-fingers = Ловкость рук
manor-light-fingers-effect = В конце хода посмотрите случайную карту соседа справа.
manor-false-errand = Ложный вызов
manor-false-errand-effect = В конце хода верните любую фишку на её старт.

manor-move-twice = Марш-бросок
manor-move-twice-effect = Если движение не привело к слуху, двигайтесь ещё раз.
manor-second-rumour = Последнее слово
manor-second-rumour-effect = После слуха пустите второй в той же комнате.
manor-afar = Ясновидение
manor-afar-effect = После движения пустите слух о любой другой комнате.
manor-glimpse = Визит врача
manor-glimpse-effect = До движения посмотрите случайную карту любого игрока.
manor-survey = Связка ключей
manor-survey-effect = До движения посмотрите карты у бассейна и, если хотите, возьмите интригу.
manor-two-answers = Допрос
manor-two-answers-effect = На ваш слух ответят первые двое, кто может.

## What is wanted now

manor-now-lots = Жребий решает, кто ходит первым.
manor-now-cast = { $seat } выбирает персонажа.
manor-now-deal = Конверт запечатан, остальные карты раздаются.
manor-now-start = Ходит { $seat }.
manor-now-roll = { $seat } бросает кубики.
manor-now-move = { $seat } проходит { $steps ->
        [1] одну клетку
        [one] до { $steps } клетки
       *[other] до { $steps } клеток
    }.
manor-now-rumour = { $seat } пускает слух о комнате «{ $room }».
manor-now-ask = { $player } спрашивает, { $seat } отвечает.
manor-now-show = { $seat } показывает карту, { $player } смотрит.
manor-now-offer = { $seat } фигурирует в слухе и может взять интригу.
manor-now-draw = { $seat } берёт карту интриги.
manor-now-fate = { $seat } бросает кубик: выпадет 1 — выбывает.
manor-now-lay-open = { $seat } открывает свои карты.
manor-now-restock = Колода интриг тасуется.
manor-now-glimpse = { $seat } показывает случайную карту, { $player } смотрит.
manor-now-peer = { $seat } смотрит карты у бассейна.
manor-now-accuse = { $seat } у бассейна и может обвинить.
manor-now-check = { $seat } заглядывает в конверт.
manor-now-reveal = Конверт вскрывают.
manor-now-close = { $seat } завершает ход.

## What happened

manor-first = По жребию начинает { $seat }.
manor-cast = { $seat } выбирает персонажа: { $suspect }.
manor-dealt = Конверт запечатан. Каждый получает { $each } { $each ->
        [one] карту
        [few] карты
       *[many] карт
    }{ $pool ->
        [0] .
        [one] , ещё { $pool } лежит у бассейна.
       *[other] , ещё { $pool } лежат у бассейна.
    }
manor-round = Раунд { $round }
manor-rolled = { $seat } выбрасывает { $steps }.
manor-rolled-intrigue = { $seat } выбрасывает { $steps } и «?».
manor-walked = { $seat } останавливается в коридоре.
manor-stopped-on-intrigue = { $seat } встаёт на «?».
manor-entered = { $seat } входит в комнату «{ $room }».
manor-took-passage = { $seat } пробирается тайным ходом в комнату «{ $room }».
manor-reached-pool = { $seat } подходит к бассейну.
manor-stayed = { $seat } остаётся в комнате.
manor-shut-in = { $seat } не может выйти: все пути закрыты.
manor-rumour = { $seat } шепчет: «{ $theory }».
manor-holds-none = { $seat }: нет ни одной из трёх.
manor-showed = { $seat } показывает карту, { $to } смотрит.
manor-unanswered = { $seat } остаётся без ответа.
manor-peered = { $seat } смотрит карты у бассейна.
manor-glimpsed = { $of } показывает случайную карту, { $seat } смотрит.
manor-kept = { $seat } берёт карту интриги и оставляет себе.
manor-clock = { $seat } вытягивает часы: { $number } из { $of }.
manor-clock-again = { $seat } снова вытягивает последние часы.
manor-fate = { $pips ->
        [1] { $seat } выбрасывает 1.
       *[other] { $seat } выбрасывает { $pips } и спасается.
    }
manor-restocked = Сыгранные интриги замешаны обратно в колоду.
manor-played = { $seat } играет уловку «{ $keeper }».
manor-sent-back = { $suspect } возвращается на старт.
manor-used = { $seat } применяет талант «{ $power }».
manor-accused = { $seat } обвиняет: { $theory }!
manor-checked = { $seat } заглядывает в конверт.
manor-out-clock = Часы пробили: { $seat } выбывает из игры.
manor-out-accusation = { $seat } ошибается и выбывает из игры.
manor-laid-open = { $seat } открывает карты: { $cards }.
manor-opened = Конверт вскрыт: { $theory }.
manor-saw-hand = { $seat } получает карты: { $cards }.
manor-saw-card = { $seat } держит карту: { $cards }.
manor-saw-pool = { $seat } находит у бассейна: { $cards }.
manor-saw-envelope = { $seat } находит в конверте: { $cards }.
manor-drew = { $seat } получает уловку «{ $keeper }».
manor-armed = { $seat } держит наготове: { $keepers }.
manor-moment-unanswered = { $seat } пускает слух, и никто не отвечает: { $theory }.
manor-could-know = С этой минуты { $seat } уже может вычислить ответ.
manor-won = { $seat } раскрывает дело: { $theory }.
manor-unsolved = Все выбыли, и дело не раскрыто. Разгадка: { $theory }.

## Options

manor-do-pawn = Выбрать: { $card }
manor-do-roll = Бросить кубики
manor-do-passage = Пройти тайным ходом
manor-do-stay = Остаться и пустить слух
manor-do-wait = Ждать: все пути закрыты
manor-do-go = Идти: { $spot }
manor-do-rumour = Назвать: { $suspect } и { $weapon }
manor-do-show = Показать: { $card }
manor-do-draw = Взять интригу
manor-do-not-draw = Не брать
manor-do-accuse = Обвинить
manor-do-not-accuse = Пока не обвинять
manor-do-name = Назвать: { $card }
manor-do-end-turn = Закончить ход
manor-do-arm = Приготовить: { $keepers }
manor-do-play = Сыграть: { $keeper }
manor-do-stair = { manor-servants-stair }: { $spot }
manor-do-errand = { manor-false-errand }: { $card }
manor-do-use = Применить: { $power }
manor-do-afar = { manor-afar }: { $card }
manor-do-glimpse = { manor-glimpse }: { $seat }
manor-do-survey = { $draw ->
        [yes] { manor-survey }: взять интригу
       *[no] { manor-survey }: без интриги
    }

## Why not

manor-not-held = Сыграть можно только уловку с руки, а карты «{ $keeper }» там нет.
manor-not-now = Сейчас так нельзя. { $effect }
manor-no-power = У игрока есть только талант его персонажа, и лишь на один раз.
manor-arm-held = Приготовить можно только уловку с руки.
manor-pawn-taken = Этот персонаж занят.
manor-must-move = Если фишка может идти, она должна пройти хотя бы клетку.
manor-not-back = Нельзя закончить движение в комнате, где началось оно или весь ход.
manor-square-taken = Там стоит другой игрок.
manor-no-floor = Там нет коридора.
manor-no-way = Все пути туда перекрыты игроками, комнатами или клетками «?».
manor-too-far = Туда { $needed } { $needed ->
        [one] шаг
        [few] шага
       *[many] шагов
    }, а у вас только { $steps }.
manor-no-step = Другие игроки не дают сделать ни шагу.
manor-no-passage = Здесь нет тайного хода.
manor-must-leave = Кто может выйти, обязан выйти, если только его не привёл сюда чужой слух.
manor-not-asked-for = Эта карта не названа в слухе.
manor-not-yours = Этой карты нет на руке.
manor-must-show = У кого есть карта из слуха, тот обязан показать одну.
manor-must-rumour = Сейчас нужно пустить слух, назвав подозреваемого и орудие.
manor-name-three = В обвинении называют по порядку подозреваемого, орудие и комнату.
manor-only-at-pool = Обвинить можно, только придя к бассейну.
manor-not-wanted = Сейчас нужно другое. { $wanted }

## Lies

manor-lie = Раунд { $round }. { $lie }
manor-lie-passed = На вопрос о картах ({ $asked }) сказано «нет», хотя на руке было: { $held }.
manor-lie-held = Обещано показать одну из карт ({ $asked }), хотя на руке не было ни одной.
manor-lie-unarmed = Уловка «{ $keeper }» сыграна, хотя не была приготовлена.
manor-lie-unplayed = Уловка «{ $keeper }» была приготовлена, но не сыграна.
manor-lie-hid-clock = Вытянутые часы оставлены на руке под видом уловки.
manor-lie-won = Объявлена победа с версией «{ $said }». А разгадка — «{ $truth }».
manor-lie-lost = Верная версия «{ $said }» объявлена ошибкой.
manor-foul-answer = Дан ответ, который не подходит к вопросу.
manor-foul-no-clock = Вытянутая уловка выдана за часы.
manor-foul-no-keeper = Сыграна уловка, хотя на руке их не было.
manor-foul-close = Ход закончен способом, которого нет в правилах.
manor-foul-accusation = В обвинении не названы подозреваемый, орудие и комната.
