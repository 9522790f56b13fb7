# Model-written, and not checked by a native speaker.

cloister-guard = { $guard ->
        [abbess] Аббатиса
       *[prioress] Приоресса
    }
cloister-role-guards = Дозор
cloister-role-novice = Послушница
cloister-role-seen = На виду
cloister-role-caught = Поймана
cloister-role-home = В келье
cloister-badge-catches = Поимок: { $made }, для победы нужно { $needed }
cloister-badge-caught = Поймана { $count } { $count ->
        [one] раз
        [few] раза
       *[many] раз
    }
cloister-badge-blessed = Сыграно: «{ $blessing }»

## Cards

cloister-card-wish = Ключ: { $key } ({ $keyroom }). Мечта: { $space } ({ $room }).
cloister-card-blessing = { $blessing ->
        [extra-step] Сделайте лишний шаг.
        [reroll] Перебросьте кубик слуха.
        [nudge] Измените кубик слуха на 1.
       *[false-noise] Создайте ложный шум.
    }
cloister-card-pace = { $most ->
        [0] Ни шагу
        [few] { $least }–{ $most } шага
       *[other] { $least }–{ $most } шагов
    }
    { $hush ->
        [0] Весь шум
       *[other] Шум −{ $hush }
    }
cloister-card-guard-pace = { $least }–{ $most } { $most ->
        [one] шаг
        [few] шага
       *[many] шагов
    }
    { $pace ->
        [walk] Слушает
       *[run] Не слушает
    }
cloister-card-route = { $room }
    за { $steps } { $steps ->
        [one] шаг
        [few] шага
       *[many] шагов
    }
cloister-card-listen = Слушать
cloister-card-listen-text = Бросок на слух после ходьбы.
cloister-card-keep = Оставить
cloister-card-keep-text = Не менять кубики.
cloister-card-slip-away = Ускользнуть
cloister-card-slip-away-text = Снова исчезнуть с плана.
cloister-card-stay-caught = Смириться
cloister-card-stay-caught-text = Без риска, но раунд потерян.
cloister-card-noise = Метка шума
cloister-card-noise-text = Дозорная услышала эту послушницу. Стрелка — первый шаг к ней.
cloister-card-vanished = Метка следа
cloister-card-vanished-text = Поле, где эту послушницу видели в последний раз.
cloister-card-sight = Свет фонаря
cloister-card-sight-text = Дозорная видит все освещённые поля. Стены, двери и всё высокое дают тень.

cloister-stage-key = Ключ: { $room }, { $space }
cloister-stage-wish = Мечта: { $room }, { $space }
cloister-stage-home = Назад: ваша келья, { $space }
cloister-stage = { $done ->
        [yes] { $stage } (готово)
       *[no] { $stage }
    }

## The board

cloister-space = Поле { $space }, { $room }
cloister-here-guard = { $alert ->
        [yes] Здесь стоит { $guard }. Она начеку и может идти куда угодно.
       *[no] Здесь стоит { $guard }. Она должна держаться маршрута.
    }
cloister-here-novice = { $caught ->
        [yes] Здесь стоит пойманная послушница { $seat }.
       *[no] Здесь стоит { $seat }.
    }
cloister-here-cell = В этой келье живёт { $seat }.
cloister-here-noise = Дозорная с поля { $space } слышала, как с этой стороны шумит { $seat }.
cloister-here-vanished = Отсюда исчезла послушница { $seat }.
cloister-here-key = Здесь лежит ключ к мечте «{ $wish }».
cloister-here-wish = Здесь лежит мечта: { $wish }.
cloister-here-watched = Это поле видит дозорная.

cloister-ledger-row = Следы: { $seat }
cloister-ledger-row-does = На плане появятся все места, где её видели и слышали.
cloister-ledger = Хроника ночи
cloister-ledger-cell = { $seat }, раунд { $round }

## A novice's move

cloister-ask-plot = Щёлкните, куда идти, или сперва выберите карту.
cloister-ask-pebble = Выберите поле рядом с дозорной для ложного шума.
cloister-ask-home = Вас поймали. Выберите светящееся поле на пути к келье.
cloister-plot-move = { $pace ->
        [still] Замереть на поле { $space }.
        [sneak] Красться на поле { $space }.
        [walk] Идти на поле { $space }.
       *[run] Бежать на поле { $space }.
    }
cloister-plot-gain = { $gain ->
        [key] Вы берёте ключ.
        [wish] Вы берёте мечту.
       *[home] Вы в келье!
    }
cloister-plot-sight = { $sight ->
        [stays] Вы останетесь на виду.
        [passes] Вас заметят по пути.
       *[hidden] Вас не увидят.
    }
cloister-plot-heard = { $faces ->
        [0] Вас не услышат.
        [6] Вас точно услышат.
       *[other] Шанс, что услышат: { $faces } из 6.
    }
cloister-does-pebble = Дозорная услышит отсюда ложный шум.
cloister-does-unpebble = Здесь будет ваш ложный шум. Щёлкните, чтобы убрать.
cloister-seal = Запечатать ход
cloister-sealed = Ход запечатан. Никто его не прочтёт, и изменить его нельзя.
cloister-go = В путь

## The guards' move

cloister-ask-route = { $guard } ждёт маршрута. Наведите на карту, чтобы увидеть его.
cloister-take-route = Взять маршрут
cloister-ask-orders = Ходит { $guard }. Щёлкните, куда ей идти.
cloister-ask-onward = { $left ->
        [1] { $guard } может сделать ещё шаг. Щёлкните, куда ей идти.
       *[other] { $guard } может сделать ещё до { $left } шагов. Щёлкните, куда ей идти.
    }
cloister-ask-more = { $left ->
        [0] { $guard } сделала все шаги.
        [1] { $guard } может остановиться или сделать ещё шаг.
       *[other] { $guard } может остановиться или сделать ещё до { $left } шагов.
    }
cloister-does-catch = { $seat } попадётся!
cloister-does-take-back = Щёлкните, чтобы отменить этот шаг.
cloister-orders-walk = { $then ->
        [listens] { $guard } идёт на поле { $space } и слушает.
        [route] { $guard } идёт на поле { $space }, в конец маршрута, и берёт новый.
        [stops] { $guard } идёт на поле { $space } и останавливается.
       *[goes-on] { $guard } идёт на поле { $space } и должна идти дальше.
    }
cloister-orders-run = { $then ->
        [route] { $guard } бежит на поле { $space }, в конец маршрута, и берёт новый.
        [stops] { $guard } бежит на поле { $space } и останавливается.
       *[goes-on] { $guard } бежит на поле { $space } и должна бежать дальше.
    }
cloister-ask-dice = Кубики брошены. Контуры показывают, откуда слышно бегущую.

## Why not

cloister-why-far = { $most ->
        [0] Шагов не осталось.
        [one] Туда не дойти за { $most } шаг.
        [few] Туда не дойти за { $most } шага.
       *[many] Туда не дойти за { $most } шагов.
    }
cloister-why-locked = На пути запертая дверь. Сначала добудьте ключ.
cloister-why-watched = Это поле видит дозорная: там не ускользнуть.
cloister-why-played = Её карта в этом раунде уже сыграна.
cloister-why-after-roll = Это можно сыграть после броска дозорной на слух.

## Tips

cloister-tip-errand = Это ваша тайна. Пройдите через ключ, закончите ход на мечте и первой вернитесь в келью. Ключ и мечта светятся на плане вашим цветом.
cloister-tip-plot = Это вы. Пока вас не видит дозорная, вашу фишку не видит никто. Щёлкните по золотой точке, чтобы проложить путь, и запечатайте его.
cloister-tip-cards = Все увидят вашу карту, но не путь. Самая тихая из подходящих выбирается сама. Хотите блефовать — возьмите другую.
cloister-tip-blessing = Благословение действует один раз. Щёлкните по нему, планируя ход. Благословение для кубика послушница тратит, только если оно может помочь.
cloister-tip-sight = Дозорные видят все освещённые поля, а путь через свет отмечен глазом. Пунктир маршрутов показывает, куда они пойдут.
cloister-tip-noise = Это шанс, что вас там услышат. Услышав вас, дозорная узнает направление и сможет сойти с маршрута.
cloister-tip-caught = Ключ остаётся у вас, а мечта потеряна. Идите к келье и ускользните, как только скроетесь из виду.
cloister-tip-guards = Вы ведёте обеих дозорных и не видите послушниц. Выследите их, пока одна не вернулась с мечтой. Нужно поимок: { $needed }.
cloister-tip-route = Дозорная идёт по маршруту, пока кого-то не услышит или не увидит. Послушницам он тоже виден. Ключи и мечты отмечены на плане.
cloister-tip-patrol = Щёлкните по золотой точке на маршруте. После ходьбы она слушает, зато бегом выйдет дальше. Заметив кого-то, она ждёт нового приказа.
cloister-tip-alert = Она услышала или увидела послушницу и может идти куда угодно. Встаньте на поле послушницы, чтобы поймать её.
cloister-tip-listen = Дозорная слышит за столько шагов, сколько выпало на кубике, минус тишина карты послушницы.
cloister-tip-ledger = Здесь все сыгранные карты послушниц и отметки, когда кого слышали, видели или поймали. Наведите, чтобы увидеть это на плане.
