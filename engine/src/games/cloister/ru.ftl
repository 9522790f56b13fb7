# Model-written, and not checked by a native speaker.

cloister-title = Полночная обитель
cloister-blurb = Крадитесь по спящему монастырю за запретной мечтой или выслеживайте послушниц.
cloister-rules =
    Один игрок ведёт двух дозорных: Аббатису и Приорессу. Остальные — послушницы, и у каждой есть тайная мечта.

    Послушнице нужно пройти через поле со своим ключом, закончить ход на своей мечте за запертой дверью и вернуться в келью. Кто вернётся первой, та и победила.

    В каждом раунде послушницы тайно выбирают карту и путь: «Замереть», «Красться» (1–2 шага), «Идти» (3–4) или «Бежать» (1–5). Открывают только карты. Затем каждая бросает кубик и вычитает число, указанное на её карте после слова «Шум». Если до дозорной столько шагов или меньше, та слышит, с какой стороны шум.

    Дозорная видит по любой прямой впереди и по бокам, но не сквозь стены и двери. Послушницу, которую видно, ставят на план.

    Затем каждая дозорная идёт (3–4 шага) или бежит (5–6) по маршруту. Услышав или увидев кого-то, она может идти куда угодно, пока очередной раунд не начнётся без следов на плане. Если она шла, то может прислушаться и бросить свой кубик.

    Дозорная ловит послушницу, встав на её поле. Та теряет мечту, сохраняет ключ и открыто бредёт к келье, пока не скроется из виду.

    Дозор побеждает, если наберёт нужное число поимок или если к концу последнего раунда никто не вернётся с мечтой. У каждого игрока есть одно тайное благословение на один раз.

    Домашнее правило: пойманная послушница получает Благодать. За ход можно потратить одну: сделать шаг сверх карты и не издать ни звука. В классических правилах нет ни благословений, ни Благодати, а дозорные видят во все стороны.
cloister-option-guards = Играть за дозор
cloister-option-board = План
cloister-option-board-convent = Монастырь
cloister-option-board-priory = Приорат
cloister-option-double-move = В 1-м раунде послушницы ходят дважды

## The built-in convent

cloister-room-garden = Сад
cloister-room-cloister = Галерея
cloister-room-chapel = Часовня
cloister-room-library = Библиотека
cloister-room-scriptorium = Скрипторий
cloister-room-sacristy = Ризница
cloister-room-belfry = Звонница
cloister-room-infirmary = Лазарет
cloister-room-parlour = Приёмная
cloister-room-study = Кабинет
cloister-room-chapter-house = Зал капитула
cloister-room-herb-garden = Огород
cloister-room-yard = Двор
cloister-room-chamber = Покои Аббатисы
cloister-room-cellar = Погреб
cloister-room-pantry = Кладовая
cloister-room-kitchen = Кухня
cloister-room-refectory = Трапезная
cloister-room-laundry = Прачечная
cloister-room-dormitory = Кельи
cloister-room-west-passage = Западный ход
cloister-room-north-passage = Северный ход
cloister-room-east-passage = Восточный ход
cloister-room-church = Церковь
cloister-room-orchard = Яблоневый сад
cloister-room-fountain-court = Двор с фонтаном
cloister-room-bee-garden = Пасека
cloister-room-dovecote = Голубятня
cloister-room-guest-house = Гостевой дом
cloister-room-warming-room = Каминная
cloister-room-vestry = Ризница
cloister-room-music-room = Певческая
cloister-room-still-room = Аптека
cloister-room-cider-press = Давильня
cloister-room-dairy = Сыроварня
cloister-room-bakehouse = Пекарня
cloister-room-bath-house = Купальня
cloister-room-pergola = Пергола
cloister-room-gallery = Галерея

cloister-wish-novel = Запретный роман
cloister-wish-letter = Любовное письмо
cloister-wish-cards = Колода карт
cloister-wish-brandy = Фляжка бренди
cloister-wish-cake = Медовик
cloister-wish-perfume = Розовые духи
cloister-wish-spyglass = Подзорная труба
cloister-wish-mirror = Зеркальце
cloister-wish-answer = Его ответ
cloister-wish-ladys-mirror = Дамское зеркало
cloister-wish-tarot = Гадальные карты
cloister-wish-songs = Кабацкие песни
cloister-wish-telescope = Телескоп
cloister-wish-lavender = Лавандовая вода
cloister-wish-cider = Кувшин сидра
cloister-wish-cheesecake = Ватрушка

cloister-route-matins = Утреня
cloister-route-stores = Припасы
cloister-route-moonlight = Лунный свет
cloister-route-back-door = Чёрный ход
cloister-route-bells = Колокола
cloister-route-books = Книги
cloister-route-procession = Процессия
cloister-route-accounts = Счета
cloister-route-embers = Угольки
cloister-route-vigil = Бдение
cloister-route-bed-check = Обход келий
cloister-route-nightcap = Рюмочка
cloister-route-casks = Бочки
cloister-route-supper = Поздний ужин
cloister-route-lauds = Хваления
cloister-route-chapter = Капитул
cloister-route-compline = Повечерие
cloister-route-bread = Хлеб
cloister-route-keys = Ключи
cloister-route-fountain = Фонтан
cloister-route-bath-night = Банный день
cloister-route-windfalls = Паданцы
cloister-route-guests = Гости
cloister-route-choir = Спевка
cloister-route-apples = Яблоки
cloister-route-remedies = Снадобья
cloister-route-doves = Голуби
cloister-route-cream = Сливки
cloister-route-bees = Пчёлы
cloister-route-linen = Бельё

## Cards

cloister-pace = { $pace ->
        [still] Замереть
        [sneak] Красться
        [walk] Идти
       *[run] Бежать
    }
cloister-blessing = { $blessing ->
        [extra-step] Резвые ноги
        [reroll] Второй шанс
        [nudge] Ангел-хранитель
       *[false-noise] Камешек
    }

## What is wanted now

cloister-headline-lots = Жребий решает, кому идти в дозор.
cloister-headline-deal = Раздаются мечты и благословения.
cloister-headline-plot = Послушницы выбирают путь.
cloister-headline-plot-first = Послушницы выбирают первый из двух ходов.
cloister-headline-cards = Послушницы открывают карты и бросают кубики.
cloister-headline-route = { $guard ->
        [abbess] { $seat } выбирает маршрут Аббатисы.
       *[prioress] { $seat } выбирает маршрут Приорессы.
    }
cloister-headline-patrol = { $guard ->
        [abbess] { $seat } ведёт Аббатису.
       *[prioress] { $seat } ведёт Приорессу.
    }
cloister-headline-listen = { $seat } велит дозору прислушаться.
cloister-headline-over = Ночь позади.

## What happened

cloister-guards = { $seat } играет за Аббатису и Приорессу.
cloister-round = Раунд { $round } из { $rounds }.
cloister-played = { $pace ->
        [still] { $seat } замирает. На кубике { $pips }.
        [sneak] { $seat } крадётся. На кубике { $pips }.
        [walk] { $seat } идёт. На кубике { $pips }.
       *[run] { $seat } бежит. На кубике { $pips }.
    }
cloister-blessed = { $blessing ->
        [extra-step] { $seat } играет «Резвые ноги»: ещё один шаг.
        [reroll] { $seat } играет «Второй шанс»: кубик перебрасывают.
       *[nudge] { $seat } играет «Ангела-хранителя»: бросок меняется на 1.
    }
cloister-rerolled = { $count ->
        [1] { $seat }: теперь на кубике { $pips }.
       *[other] { $seat }: в счёт идёт один из запасных кубиков, на них { $pips }.
    }
cloister-glimpsed = { $seat } мелькает на виду: { $spaces } ({ $room }).
cloister-vanished = { $seat } исчезает с поля { $space }.
cloister-heard = { $guard ->
        [abbess] Аббатиса слышит, как { $seat } шумит со стороны поля { $space }.
       *[prioress] Приоресса слышит, как { $seat } шумит со стороны поля { $space }.
    }
cloister-home = { $seat } снова в келье, и мечта при ней!
cloister-went-home = { $free ->
        [yes] { $seat } бредёт на поле { $space } и снова ускользает.
       *[no] { $seat } с позором бредёт на поле { $space }.
    }
cloister-took-route = { $guard ->
        [abbess] Аббатиса выбирает маршрут «{ $route }» (цель: { $room }).
       *[prioress] Приоресса выбирает маршрут «{ $route }» (цель: { $room }).
    }
cloister-halted = { $pace ->
        [walk] { $guard ->
        [abbess] Аббатиса доходит до поля { $space } ({ $room }).
       *[prioress] Приоресса доходит до поля { $space } ({ $room }).
    }
       *[run] { $guard ->
        [abbess] Аббатиса добегает до поля { $space } ({ $room }).
       *[prioress] Приоресса добегает до поля { $space } ({ $room }).
    }
    }
cloister-spotted = { $guard ->
        [abbess] Аббатиса видит: { $seat } на поле { $space } ({ $room }).
       *[prioress] Приоресса видит: { $seat } на поле { $space } ({ $room }).
    }
cloister-caught = { $guard ->
        [abbess] { $seat } попадается Аббатисе на поле { $space } ({ $room })!
       *[prioress] { $seat } попадается Приорессе на поле { $space } ({ $room })!
    }
cloister-listened = { $guard ->
        [abbess] Аббатиса прислушивается. На кубике { $pips }.
       *[prioress] Приоресса прислушивается. На кубике { $pips }.
    }
cloister-calmed = { $guard ->
        [abbess] Всё тихо, и Аббатиса должна держаться маршрута.
       *[prioress] Всё тихо, и Приоресса должна держаться маршрута.
    }
cloister-wishes = { $seat } получает мечту: { $wish } ({ $room }). Ключ: { $keyroom }.
cloister-holds = { $seat } получает благословение «{ $blessing }».
cloister-head-start = { $seat } получает фору — Благодать: { $grace }.
cloister-repented = { $seat } кается и получает Благодать: { $grace }.
cloister-graced = { $seat } тратит Благодать: лишний шаг и ни звука (осталось: { $left }).
cloister-move-again = Послушницы ходят второй раз.
cloister-moved = { $steps ->
        [0] { $seat } остаётся на поле { $to } ({ $room }).
       *[other] { $seat } переходит с поля { $from } на поле { $to } ({ $room }).
    }
cloister-took-key = { $seat } прячет ключ в карман ({ $room }).
cloister-took-wish = { $seat } забирает мечту: { $wish }.
cloister-lost-wish = { $seat } теряет мечту: { $wish }.
cloister-feigned = { $guard ->
        [abbess] { $seat } бросает камешек на поле { $space }, чтобы обмануть Аббатису.
       *[prioress] { $seat } бросает камешек на поле { $space }, чтобы обмануть Приорессу.
    }
cloister-near-miss = { $guard ->
        [abbess] { $seat } всего в шаге, но Аббатиса проходит мимо ({ $room }).
       *[prioress] { $seat } всего в шаге, но Приоресса проходит мимо ({ $room }).
    }

## The end

cloister-won-home = { $count ->
        [1] { $winners } побеждает: она вернулась в келью с мечтой в раунде { $round }.
       *[other] { $winners } делят победу: они вернулись в кельи с мечтами в раунде { $round }.
    }
cloister-won-least-caught = { $count ->
        [1] { $winners } побеждает: из вернувшихся в раунде { $round } она попадалась реже всех.
       *[other] { $winners } делят победу: из вернувшихся в раунде { $round } они попадались реже всех.
    }
cloister-won-catches = { $seat } побеждает: к раунду { $round } на счету дозора { $catches } { $catches ->
        [one] поимка
        [few] поимки
       *[many] поимок
    }.
cloister-won-dawn = { $seat } побеждает: после раунда { $round } рассвело, а с мечтой никто не вернулся.

## Options

cloister-step = Шаг на { $space }
cloister-stop = Остановиться
cloister-extra-step = Сделать лишний шаг на поле { $space }
cloister-arm = Остановиться и приготовить благословение
cloister-false-noise = { $guard ->
        [abbess] Остановиться и отвлечь Аббатису шумом с поля { $space }
       *[prioress] Остановиться и отвлечь Приорессу шумом с поля { $space }
    }
cloister-go-home = { $free ->
        [yes] Дойти до поля { $space } и ускользнуть
       *[no] Дойти до поля { $space } и остаться пойманной
    }
cloister-route = { $route } (цель: { $room })
cloister-route-unknown = Маршрут { $number }
cloister-listen = Встать и слушать
cloister-keep = Оставить кубики
cloister-reroll = { $guard ->
        [abbess] Перебросить кубик Аббатисы
       *[prioress] Перебросить кубик Приорессы
    }
cloister-raise = { $guard ->
        [abbess] Добавить 1 к кубику Аббатисы
       *[prioress] Добавить 1 к кубику Приорессы
    }

## Why not

cloister-no-not-now = В этот момент хода так нельзя.
cloister-no-blessing = Нужно неистраченное благословение «{ $blessing }».
cloister-no-die-blessing = Приготовить можно только неистраченное благословение для кубика слуха.
cloister-no-caught = Пойманная послушница делает 3–4 шага к келье и ускользает лишь там, где её не видит дозор.
cloister-no-card = Ход начинается с карты движения.
cloister-no-guard-card = Ход дозорной начинается с карты «Идти» или «Бежать».
cloister-no-room = «{ $pace }» — это минимум { $least } { $least ->
        [one] шаг
        [few] шага
       *[many] шагов
    }, а там не хватит места.
cloister-no-more-steps = { $most ->
        [0] «{ $pace }» — это ни шагу.
        [one] «{ $pace }» — это не больше { $most } шага.
       *[other] «{ $pace }» — это не больше { $most } шагов.
    }
cloister-no-fewer-steps = «{ $pace }» — это минимум { $least } { $least ->
        [one] шаг
        [few] шага
       *[many] шагов
    }.
cloister-no-extra-yet = Лишний шаг делают сразу после последнего шага по карте.
cloister-no-wall = Между полями { $from } и { $to } стена.
cloister-no-path = С поля { $from } на поле { $to } за один шаг не попасть.
cloister-no-key = Дверь между полями { $from } и { $to } заперта: нужен ключ.
cloister-no-guard = На поле { $to } стоит дозорная.
cloister-no-twice = Нельзя дважды пройти через поле { $to }.
cloister-no-beside = Ложный шум кладут в шаге от дозорной.
cloister-no-route = Сначала дозорной нужен непройденный маршрут с началом на поле { $space }.
cloister-no-cell = Дозорные не входят в кельи послушниц.
cloister-no-leaving = Дозорная держится маршрута, пока не услышит или не увидит послушницу.
cloister-no-listening = Слушать может только дозорная, которая шла шагом.

## Lies

cloister-foul-card = В раунде { $round } не открыта карта движения.
cloister-foul-answer = В раунде { $round } дан ответ на вопрос, которого не было.
cloister-foul-sight = В раунде { $round } объявлено то, чего дозорные видеть не могли.
cloister-foul-noise = В раунде { $round } объявлен шум, которого дозорные слышать не могли.
cloister-foul-blessing = В раунде { $round } сыграно второе благословение.
cloister-foul-classic = В раунде { $round } сыграно благословение, хотя в классических правилах их нет.
cloister-lie-unseen = В раунде { $round } послушница сказала, что её не видно, а стояла на поле { $space }.
cloister-lie-elsewhere = В раунде { $round } послушница назвала поле { $said }, а стояла на поле { $space }.
cloister-lie-unglimpsed = В раунде { $round } послушница сказала, что её не видно, а была на самом виду: { $seen }.
cloister-lie-glimpses = В раунде { $round } послушница солгала о том, что видел дозор (названные поля: { $said }). Её путь: { $path }.
cloister-lie-unheard = { $guard ->
        [abbess] В раунде { $round } послушница сказала, что Аббатиса её не слышит, а стояла в пределах слуха, на поле { $space }.
       *[prioress] В раунде { $round } послушница сказала, что Приоресса её не слышит, а стояла в пределах слуха, на поле { $space }.
    }
cloister-lie-noise = { $guard ->
        [abbess] В раунде { $round } послушница солгала, что Аббатиса слышит её со стороны поля { $said }: она стояла на поле { $space }.
       *[prioress] В раунде { $round } послушница солгала, что Приоресса слышит её со стороны поля { $said }: она стояла на поле { $space }.
    }
cloister-lie-blessing = В раунде { $round } послушница солгала о том, сработало ли её благословение.
cloister-lie-no-wish = В раунде { $round } послушница сказала, что вернулась с мечтой, но не добыла её и стояла на поле { $space }.
cloister-lie-not-home = В раунде { $round } послушница сказала, что вернулась с мечтой, а стояла на поле { $space }.
cloister-lie-home = В раунде { $round } послушница утаила, что вернулась с мечтой.
