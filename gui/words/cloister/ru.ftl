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
cloister-badge-grace = Осталось Благодати: { $grace }
cloister-count-catches = Поймано: { $made } из { $needed }
cloister-count-rounds = Раунд { $round } из { $rounds }
cloister-doing-alert = Настороже: может идти куда угодно
cloister-doing-choosing = Выбирает новый маршрут

## What is wanted of you

cloister-you-fetch-key = Ваш ход. Идите за ключом: { $room }.
cloister-you-fetch-wish = Ваш ход. Идите за мечтой: { $room }.
cloister-you-go-home = Мечта у вас. Скорее в келью!
cloister-you-move-twice = Выберите первый из двух ходов.
cloister-you-are-caught = Вас поймали. Идите к своей келье.
cloister-you-sealed = Ваш ход запечатан. Остальные ещё думают.
cloister-you-route-abbess = Выберите маршрут для Аббатисы.
cloister-you-route-prioress = Выберите маршрут для Приорессы.
cloister-you-move-abbess = Ведите Аббатису.
cloister-you-move-prioress = Ведите Приорессу.
cloister-you-listen = Пусть дозорные прислушаются.
cloister-you-mark = Отмечайте поля. Чтобы закончить, нажмите на перо.
cloister-hint-move = выберите голубое поле и подтвердите ход.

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
cloister-card-grace = Благодать
cloister-card-grace-text = Лишний шаг без звука.
cloister-place = { $room }, { $space }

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
cloister-here-could-be = Здесь может быть: { $seats }.
cloister-here-mark = Ваша пометка из раунда { $round }.
cloister-here-mark-for = Ваша пометка из раунда { $round }: { $seat }.

cloister-ledger-row = Следы: { $seat }
cloister-ledger = Хроника ночи
cloister-ledger-cell = { $seat }, раунд { $round }
cloister-ledger-row-does = Следить за ней: в хронике и на плане останутся только её следы.
cloister-ledger-empty = Здесь по раундам будет видно, чем ходила каждая послушница, где её слышали и видели.
cloister-brief-heard = шум: { $room }
cloister-brief-seen = видели: { $room }
cloister-brief-slipped = скрылась: { $room }
cloister-shade = Где она может быть?
cloister-shade-does = Закрашивает все поля, которые не противоречат её картам, шуму и появлениям. Бледное поле подходит, только если один шум был от Камешка.
cloister-mark = Пометки
cloister-mark-does = Ставьте на плане пометки о послушнице, за которой следите. Их видите только вы.
cloister-wipe = Стереть
cloister-wipe-does = Стирает пометки о послушнице, за которой вы следите, или ничьи.
cloister-outlook = Полей, где дозорным придётся вас искать: { $count }. Они закрашены.
cloister-outlook-other = Полей, где может быть { $seat }: { $count }.

## A novice's move

cloister-ask-plot = Выберите, куда идти, или сперва карту.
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
cloister-plot-silent = С Благодатью вас не слышно.
cloister-plot-glide = Скользнуть на { $space }.
cloister-does-pebble = Дозорная услышит отсюда ложный шум.
cloister-does-unpebble = Здесь будет ваш ложный шум. Выберите ещё раз, чтобы убрать.
cloister-seal = Запечатать ход
cloister-go = В путь

## The guards' move

cloister-take-route = Взять маршрут
cloister-ask-route = Выберите карту, чтобы увидеть маршрут.
cloister-ask-orders = Ходит { $guard }. Выберите, куда ей идти.
cloister-ask-onward = { $left ->
        [1] { $guard } может сделать ещё шаг. Выберите, куда ей идти.
       *[other] { $guard } может сделать ещё до { $left } шагов. Выберите, куда ей идти.
    }
cloister-ask-more = { $left ->
        [0] { $guard } сделала все шаги.
        [1] { $guard } может остановиться или сделать ещё шаг.
       *[other] { $guard } может остановиться или сделать ещё до { $left } шагов.
    }
cloister-does-catch = { $seat } попадётся!
cloister-does-take-back = Выберите ещё раз, чтобы отменить этот шаг.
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
cloister-why-way = Далеко. Шагов до этого поля: { $steps }. Ходов бегом: { $moves }.
cloister-why-blocked = На пути стоит дозорная.
cloister-why-grace-first = Сначала тратится Благодать: она даёт тот же шаг.

## Big moments

cloister-moment-caught-you = Вас поймали!
cloister-moment-caught = { $seat } поймана!
cloister-moment-seen-you = Вас заметили!
cloister-moment-seen = Вот она, { $seat }!
cloister-moment-key-you = Ключ у вас
cloister-moment-wish-you = Мечта у вас!
cloister-moment-home-you = Вы в келье, и мечта с вами!
cloister-moment-home = { $seat } в келье со своей мечтой!
cloister-moment-penance = Назад к келье, без мечты. Зато теперь у вас есть Благодать: { $grace }.
cloister-moment-sent-back = Назад к келье, без мечты.

## Tips

cloister-tip-errand = Это ваша тайна. Пройдите через ключ, закончите ход на мечте и первой вернитесь в келью. Ключ и мечта светятся на плане вашим цветом.
cloister-tip-plot = Это вы, и вашу фишку видите только вы. Чтобы пойти, выберите золотую точку, а затем «Запечатать ход».
cloister-tip-cards = Все видят вашу карту, но не путь. Чем медленнее карта, тем меньше Шум. Самая тихая из подходящих выбирается сама.
cloister-tip-grace = Выберите Благодать, а затем поле с лилией. Вы сделаете шаг сверх карты, и в этом раунде вас никто не услышит.
cloister-tip-caught = Ключ остаётся у вас, а мечта потеряна. Идите к келье и ускользните, как только дозорные перестанут вас видеть.
cloister-tip-waiting = Пока вы ждёте, закрашено всё, что дозорные могут о вас знать. Выберите здесь соперницу, чтобы следить за ней.
cloister-tip-listen = Дозорная слышит за столько шагов, сколько выпало на кубике. Карта послушницы это меняет: «Шум −2» — на два шага меньше.
cloister-tip-shade = Включите, чтобы закрасить все поля, где может быть послушница, судя по её картам и следам.
cloister-tip-trail = Выберите послушницу, чтобы следить только за ней. В «Хронике ночи» будут её карты, шум и появления по раундам.
cloister-tip-mark = Есть догадка? Поставьте на плане пометки. Они сохраняются с игрой, и видите их только вы.
cloister-tip-blessing = Благословение действует один раз. Выберите его, планируя ход. Благословение для кубика послушница тратит, только если оно может помочь.
cloister-tip-sight = Дозорные видят все освещённые поля, а путь через свет отмечен глазом. Пунктир маршрутов показывает, куда они пойдут.
cloister-tip-noise = Это шанс, что вас там услышат. Услышав вас, дозорная узнает направление и сможет сойти с маршрута.
cloister-tip-guards = Вы ведёте обеих дозорных и не видите послушниц. Выследите их, пока одна не вернулась с мечтой. Нужно поимок: { $needed }.
cloister-tip-route = Дозорная идёт по маршруту, пока кого-то не услышит или не увидит. Послушницам он тоже виден. Ключи и мечты отмечены на плане.
cloister-tip-patrol = Выберите золотую точку на маршруте. После ходьбы она слушает, зато бегом выйдет дальше. Заметив кого-то, она ждёт нового приказа.
cloister-tip-alert = Она услышала или увидела послушницу и может идти куда угодно. Встаньте на поле послушницы, чтобы поймать её.
