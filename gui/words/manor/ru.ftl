# Model-written, and not checked by a native speaker.

## The board

manor-piece = { $piece }: { $spot }
manor-played-by = { $suspect } ({ $seat })
manor-personality = { $power }: { $effect }
manor-room-does = Войдите и пустите слух об этой комнате.
manor-pool-does = Посмотрите лежащие здесь карты и, если хотите, обвините.
manor-intrigue-does = Здесь вы остановитесь и возьмёте карту интриги.
manor-passage-to = Тайный ход в комнату «{ $room }»
manor-passage-does = Пройдите им вместо броска.
manor-pool-card = Карта осталась от раздачи. Придите к бассейну, чтобы увидеть её.
manor-pool-card-seen = У бассейна: { $card }
manor-envelope = Конверт
manor-envelope-sealed = Запечатанный конверт. Пока нет обвинения, ни один компьютер за столом не знает, что в нём.
manor-envelope-known = В конверте: { $theory }.
manor-deck = Колода интриг: { $cards } { $cards ->
        [one] карта
        [few] карты
       *[many] карт
    }
manor-clock-card = Часы
manor-clocks = Часы: { $drawn } из { $total }
manor-clocks-do = Кто вытянет последние часы, выбывает из игры.
manor-clocks-struck = Последние часы снова в колоде. Кто их вытянет, бросает кубик и выбывает, если выпадет 1.

## The asking

manor-no-rumour = В доме тихо. Слухов пока не было.
manor-reply-none = { $seat }: нет ни одной из трёх
manor-reply-one = { $seat }: показывает карту
manor-reply-no-comment = { $seat }: молчит
manor-reply-unasked = { $seat }: ответа не было

## The players and their cards

manor-has-keepers = На руке { $count } { $count ->
        [one] уловка
        [few] уловки
       *[many] уловок
    }
manor-has-seen-pool = Знает карты у бассейна
manor-is-out-clock = Вне игры: последние часы
manor-is-out-accusation = Вне игры: неверное обвинение
manor-no-hand = Карты раздадут, когда все выберут персонажей.
manor-held-by = { $card }, держит { $seat }
manor-unseen = Эту карту больше никто не видел.
manor-seen-by = Кто видел: { $seats }.
manor-last-seen = Последняя находка: { $seat } держит карту «{ $card }».
manor-power-spent = Вы уже применили талант.
manor-not-its-moment = Сейчас не время для этого.
manor-is-armed = Наготове. { $effect }

## Deciding

manor-cast-heading = Подозреваемые
manor-rumour-heading = Место преступления — { $room }. Кто убил и чем?
manor-accuse-heading = Обвинить можно лишь раз. Ошибётесь — выбываете.
manor-accuse-final = Ваше обвинение: { $theory }? Назад пути нет.
manor-accuse-verb = Да, обвиняю
manor-pick-pawn = Выберите, за кого играть.
manor-pick-start = Ваш ход.
manor-pick-passage = Вам открыт светящийся тайный ход.
manor-pick-only-passage = Все двери перекрыты, но светящийся тайный ход открыт.
manor-pick-square = Выберите светящуюся клетку или комнату: { $steps ->
        [1] один шаг
        [one] до { $steps } шага
       *[other] до { $steps } шагов
    }.
manor-pick-rumour = Выберите подозреваемого и орудие.
manor-pick-show = { $seat } ждёт: покажите одну из светящихся карт.
manor-pick-draw = Слух сдвинул вашу фишку: можно взять интригу.
manor-pick-accuse = Знаете разгадку?
manor-pick-accusation = Выберите подозреваемого, орудие и комнату.
manor-pick-close = Сыграйте или приготовьте светящуюся карту либо закончите ход.
manor-pick-end = Сейчас вам нечего сыграть.
manor-pick-place = Выберите комнату или бассейн.
manor-pick-errand = Выберите, чью фишку вернуть на старт.
manor-pick-afar = Выберите комнату для слуха.
manor-pick-player = Выберите фишку игрока, чью карту посмотрите.
manor-pick-survey = Возьмёте и карту интриги?

## The note sheet

manor-notes = Блокнот
manor-notes-key = Коричневые пометки — увиденное, красные — ваши. Точка — слух, на который игрок ответил картой, скрытой от вас.
manor-notes-key-deduced = Коричневые пометки — увиденное, синие — выводы, красные — ваши. Точка — слух, на который игрок ответил картой, скрытой от вас.
manor-notes-field = Ваши заметки
manor-notes-keyboard = Пометки с клавиатуры (N)
manor-row = Заметки: { $card }
manor-column = Заметки: { $holder }
manor-cell = { $card } — { $holder }
manor-cell-seen = { $holds ->
        [yes] Вы видели: карта там.
       *[no] Вы видели: карты там нет.
    }
manor-cell-follows = { $holds ->
        [yes] Вывод: карта там.
       *[no] Вывод: карты там нет.
    }
manor-cell-marked = { $mark ->
        [yes] Ваша пометка: да.
        [no] Ваша пометка: нет.
       *[perhaps] Ваша пометка: возможно.
    }
manor-cell-open = Неизвестно.
manor-cell-showed = Показана одна из карт: { $cards }.
manor-known-held = Эту карту держит { $seat }.
manor-known-pool = Эта карта лежит у бассейна.
manor-known-envelope = Эта карта в конверте.

## The end

manor-could-have-known = Кто и когда мог догадаться
manor-insight = { $seat }: { $when }
manor-knew-from = С раунда { $round } (ходит { $turn })
manor-never-knew = Улик так и не хватило
manor-guessed = Наугад, но верно

## A first game

manor-tip-cast = Каждый игрок — один из подозреваемых, и виновным может быть любой, даже ваш. Различаются они лишь местом старта и талантом на один раз.
manor-tip-goal = В этом конверте запечатаны подозреваемый, орудие и комната. Вычислите их, придите к бассейну и назовите.
manor-tip-hand = Эти карты у вас, значит, в конверте их нет. Каждая новая увиденная карта исключает ещё один вариант.
manor-tip-notes = Блокнот ставит галочку за каждую увиденную карту и крестики, когда игрок говорит «нет». Щёлкните по пустой ячейке для своей пометки.
manor-tip-roll = Бросайте кубики и идите в комнату. Спрашивать можно только в комнатах.
manor-tip-move = Можно встать на любую светящуюся клетку. Но комната со следами лучше: там вы пустите слух. На «?» вы остановитесь и возьмёте интригу.
manor-tip-passage = Этот ход ведёт в противоположный угол. Им можно пройти вместо броска.
manor-tip-rumour = Называйте карты, которых не видели. Первый, у кого есть такая, обязан её показать. Назвав свою карту, вы сузите вопрос.
manor-tip-asking = Опрос идёт по кругу, с соседа слева. Крестик значит «ни одной из трёх», и это узнают все. Показанную карту видит только спросивший.
manor-tip-show = У вас есть карта из слуха, и одну придётся показать. Меньше всего выдаст та, которую спросивший уже видел.
manor-tip-power = Талант персонажа светится, когда его можно применить. Он действует раз за игру.
manor-tip-keeper = Это уловка. Какая, знаете только вы. Наведите, чтобы прочесть; когда её можно сыграть, она светится.
manor-tip-arm = Щёлкните по уловке, чтобы тайно приготовить её. Она сработает сама при первом же случае.
manor-tip-clocks = Вытянуты часы. Они безвредны, кроме последних: кто вытянет те, выбывает.
manor-tip-accuse = Обвиняйте только наверняка. Попытка одна, и в конверт заглянете только вы.

## What the player is told

manor-you-cast = Выберите своего персонажа.
manor-you-start = Вам ходить.
manor-you-move = Идите: у вас { $steps } { $steps ->
        [one] шаг
        [few] шага
       *[many] шагов
    }.
manor-you-rumour = Пустите слух о комнате «{ $room }».
manor-you-show = Спрашивает { $seat }. Покажите карту.
manor-you-are-shown = { $seat } выбирает, какую карту вам показать.
manor-you-draw = { $seat } называет вас. Можете взять интригу.
manor-you-accuse = Вы у бассейна и можете обвинить.
manor-you-close = Завершите ход.
manor-roll-first = Сначала бросьте кости.
manor-hint-square = Идите по синему следу
manor-go-corridor = Остановиться в коридоре. Шагов: { $steps }.
manor-go-intrigue = Встать на «?» и взять интригу. Шагов: { $steps }.
manor-warn-own = Карта «{ $card }» у вас самих: это точно ошибка.
manor-warn-seen = Карты «{ $card }» нет в конверте: это точно ошибка.
manor-accuse-anyway = Всё же обвинить
manor-tip-pool = У бассейна лежат карты, оставшиеся от раздачи. Пока вы их не видели, карта, которую никто не показал, может быть там.

## The table of rumours

manor-rumours = Слухи
manor-rumours-latest = Сначала новые
manor-rumours-key = «?» отмечает, кто спросил, крестик — у кого нет, карта — кто показал. Если вы её видели, на ней рисунок.
manor-rumours-row = Раунд { $round }: { $theory }
manor-part-asked = { $seat }: спрашивает
manor-part-accused = { $seat }: обвиняет и ошибается
manor-part-showed = { $seat }: показывает карту «{ $card }»
manor-part-peeked = { $seat }: видит её в замочную скважину
manor-tip-rumours = На странице «Слухи» записаны все вопросы. Если кто-то показал карту, а две из трёх точно в другом месте, это была третья.

## The big moments

manor-moment-card = Эту карту держит { $seat }
manor-moment-pool = Вот что лежит у бассейна
manor-moment-silence = Никто не показал вам карту
manor-moment-you-wrong = Вы ошиблись
manor-moment-you-know = Вот разгадка. Никому не говорите.
manor-moment-wrong = { $seat } обвиняет и ошибается
manor-moment-not-all = Хотя бы одна из этих карт ни при чём.
manor-moment-clock = Бьют последние часы
manor-moment-you-out = Вы выбываете из игры.
manor-moment-you-solved = Вы раскрыли дело!
manor-moment-solved = { $seat } раскрывает дело
manor-moment-unsolved = Дело не раскрыто
