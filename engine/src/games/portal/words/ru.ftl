# Model-written, and not checked by a native speaker.

portal-title = Последний Портал
portal-blurb = Почините Портал, пока вас не забрала Чума. Один из вас желает смерти всем.
portal-rules =
    Вы — Скитальцы, застрявшие у разрушенного Портала. Один из вас втайне Безумец.

    В свой ход пройдите до 10 клеток (до 5, если несёте механизм или хотя бы четыре ресурса), бросьте кубик на добычу в мастерской, а затем стройте и играйте синие карты. Сыграйте или сбросьте хотя бы одну карту, но не играйте четыре и не сбрасывайте четыре, иначе Чума вырастет. Раз за ход, до или после карт, можно что-то запустить или починить в своей мастерской.

    Порталу нужны четыре детали, у каждой свой рецепт. Их строят в мастерских из ресурсов с руки и со склада. Отнести их к Порталу может только Спаситель.

    Спасителя выбирают во втором раунде. В пределах 7 клеток от него вы бросаете два кубика и можете брать лишние карты, а механизмы не кормят Чуму. Убить его нельзя, но карта «Спаси нас» созывает голосование, которое может его свергнуть.

    Со второго раунда каждый в конце раунда кладёт взакрытую серую карту. Их тасуют, так что никто не знает, где чья. Затем растёт Чума и бьёт красная карта. Всякий раз, когда Чума доходит до конца шкалы, Спаситель выбирает, кто умрёт.

    По домашним правилам затем каждый говорит, какая карта его, правду или ложь, и может кого-то обвинить. В ряд попадает и карта из колоды, так что ложь может сойти с рук. Кого обвинит большинство остальных, тот на раунд под надзором: не строит, не берётся за оружие и синие карты, не кладёт ночью карту Чумы и не голосует. Мёртвые продолжают класть карты и говорить.

    Когда Портал откроется, дойдите до него и уходите; Спаситель уходит последним. Скитальцы получают очки за уход и постройки, Безумец — за уход и за погибших. Он побеждает, если Портал остался закрыт или если у него больше очков, чем у любого другого. Иначе побеждают все остальные.

## Things

portal-resource = { $kind ->
    [stone] камень
    [iron] железо
    [ember] уголь
   *[crystal] кристалл
}
portal-amount = { $kind ->
    [stone] { $count } { $count ->
        [one] камень
        [few] камня
       *[many] камней
    }
    [iron] { $count } { $count ->
        [one] железо
        [few] железа
       *[many] железа
    }
    [ember] { $count } { $count ->
        [one] уголь
        [few] угля
       *[many] углей
    }
   *[crystal] { $count } { $count ->
        [one] кристалл
        [few] кристалла
       *[many] кристаллов
    }
}
portal-nothing = 0 ресурсов
portal-tokens = { $resource } на гранях { $faces }
portal-colour = { $colour ->
    [white] белый
    [red] красный
    [sky] голубой
    [green] зелёный
    [yellow] жёлтый
    [blue] синий
   *[pink] розовый
}
portal-role = { $mad ->
    [yes] Безумец
   *[no] Скиталец
}
portal-the-portal = Портал
portal-road-cell = дорога к «{ $workshop }», { $cells }-я клетка от конца
portal-new-road = новая дорога, { $cells }-я клетка от «{ $workshop }»
portal-off-the-map = место за краем карты
portal-workshop = { $number ->
    [0] Арка
    [1] Бурьян
    [2] Водосток
    [3] Гнездо
    [4] Дупло
    [5] Ельник
    [6] Жернов
    [7] Затон
    [8] Исток
    [9] Курган
   *[other] Нигде
}
portal-piece-warehouse = Амбар
portal-piece-warehouse-does = Бросьте два кубика: каждые 3 и выше дают ресурс на склад. Единица кормит Чуму.
portal-piece-teleport = Телепорт
portal-piece-teleport-does = Перенеситесь к Порталу или в любую открытую мастерскую. Кормит Чуму.
portal-piece-sun = Солнце
portal-piece-sun-does = Каждая открытая исправная мастерская даёт ресурс на свой склад. Кормит Чуму.
portal-piece-cannon = Орудие
portal-piece-cannon-does = Выстрел в игрока не дальше 8 клеток и не за стеной: { $kills_on } и выше убивает. Постройка кормит Чуму.
portal-piece-bomb = Фугас
portal-piece-bomb-does = Один раз: ломает здесь жетон ресурса, стены в пределах 3 клеток, на { $kills_on }+ убивает каждого другого здесь. Кормит Чуму.
portal-cannon-also = Перебросьте в другую мастерскую до { $count } ресурсов одного вида. Или: { $does }
portal-bomb-also = Взрывом добывает на склад ресурс этой мастерской ({ $count }). { $does }
portal-piece-keystone = Свод
portal-piece-chain = Цепь
portal-piece-beacon = Маяк
portal-piece-lens = Окуляр
portal-part-does = Одна из четырёх деталей Портала. Отнести её туда может только Спаситель.

## Cards

portal-unknown-card = неизвестная карта
portal-card-long-stride = Широкий шаг
portal-card-second-shift = Вторая смена
portal-card-gift = Подарок
portal-card-barter = Обмен
portal-card-light-fingers = Ловкость рук
portal-card-handcart = Тачка
portal-card-old-plans = Чертежи
portal-card-tinker = Умелец
portal-card-barricade = Баррикада
portal-card-pickaxe = Кирка
portal-card-lantern = Фонарь
portal-card-charm = Оберег
portal-card-clumsy-hands = Руки-крюки
portal-card-cough = Кашель
portal-card-damp = Сырость
portal-card-remedy = Снадобье
portal-card-summons = Призыв
portal-card-knife = Нож
portal-card-confession = Исповедь
portal-card-save-us = Спаси нас
portal-card-rats = Крысы
portal-card-outbreak = Вспышка
portal-card-clean-rain = Чистый дождь
portal-card-harvest = Урожай
portal-card-blight = Гниль
portal-card-fog = Туман
portal-card-fair-wind = Ветер в спину
portal-card-rockfall = Камнепад
portal-card-quiet-night = Тихая ночь
portal-card-many-hands = Всем миром
portal-card-sacrifice = Жертва
portal-card-tithe = Десятина
portal-card-favour = Милость
portal-card-earthquake = Разлом
portal-card-lightning = Молния
portal-card-wildfire = Пожар
portal-card-landslide = Оползень
portal-card-whirlwind = Смерч
portal-card-black-wind = Чёрный ветер

portal-effect-plague = Чума растёт на { $steps }.
portal-effect-cure = Чума отступает на { $steps }.
portal-effect-stride = Пройдите ещё до { $cells } { $cells ->
        [one] клетки
        [few] клеток
       *[many] клеток
    }.
portal-effect-toil = Бросьте ещё { $dice } { $dice ->
        [one] кубик
        [few] кубика
       *[many] кубиков
    } на добычу в этой мастерской.
portal-effect-give = Дайте ресурс игроку не дальше { $range } клеток.
portal-effect-bounty = Отдайте ресурс игроку не дальше { $range } клеток: он получит ещё { $count } такого же.
portal-effect-exchange = Обменяйте до { $count } ресурсов одного вида с руки на любой другой вид.
portal-effect-swap = Обменяйте ресурс с игроком не дальше { $range } клеток.
portal-effect-steal = Заберите ресурс у игрока не дальше { $range } клеток.
portal-effect-haul = Возьмите с другого склада до { $count } ресурсов одного вида.
portal-effect-thrift = Постройка в этот ход дешевле на { $count }.
portal-effect-mend = Даром почините мастерскую не дальше { $range } клеток.
portal-effect-wall = Поставьте стену на пустой дороге не дальше { $range } клеток.
portal-effect-breach = Снесите стену не дальше { $range } клеток.
portal-effect-shatter = Сломайте жетон ресурса не дальше { $range } клеток.
portal-effect-spoil = Склад на ваш выбор теряет { $count } { $count ->
        [one] ресурс
        [few] ресурса
       *[many] ресурсов
    }.
portal-effect-scout = Откройте жетоны любой мастерской.
portal-effect-prospect = Откройте любую мастерскую или добавьте { $count } на склад открытой.
portal-effect-ward = Спасёт от одного убийства, но не от Чумы.
portal-effect-summon = Вас переносит к Спасителю.
portal-effect-attack = Нападите на игрока в своей клетке: { $kills_on } и выше убивает.
portal-effect-unmask = Выберите игрока: его роль увидит лишь Спаситель.
portal-effect-save-us = Голосование: большинство или ничья свергают Спасителя.
portal-effect-harvest = По ресурсу на склад открытых исправных мастерских.
portal-effect-blight = Самый полный склад теряет { $count } { $count ->
        [one] ресурс
        [few] ресурса
       *[many] ресурсов
    }.
portal-effect-fog = В следующем раунде у всех, кроме Спасителя, путь −{ $cells }.
portal-effect-wind = В следующем раунде у всех, кроме Спасителя, путь +{ $cells }.
portal-effect-rockfall = На дороги наугад падает { $walls } { $walls ->
        [one] стена
        [few] стены
       *[many] стен
    }.
portal-effect-quiet = В этом раунде нет красной карты.
portal-effect-restore = Чинится случайная сломанная мастерская.
portal-effect-sacrifice = Спаситель ломает жетон ресурса на выбор.
portal-effect-tithe = Спаситель платит { $count } { $count ->
        [one] ресурс
        [few] ресурса
       *[many] ресурсов
    }, или Чума растёт на { $steps }.
portal-effect-favour = Спаситель решает, кто из других получит { $count } { $count ->
        [one] случайный ресурс
        [few] случайных ресурса
       *[many] случайных ресурсов
    }.
portal-effect-quake = Ломается случайный открытый жетон ресурса.
portal-effect-wreck = Ломается случайный механизм в мастерской.
portal-effect-plunder = Случайный склад пустеет.
portal-effect-scatter = Каждый теряет ресурс с руки.

## What is wanted

portal-wants-deal = Прокладываются дороги, раздаются карты.
portal-wants-colour = { $seat } выбирает цвет. Белый ходит первым.
portal-wants-move = { $seat } идёт или работает на месте.
portal-wants-production = { $seat } может добывать.
portal-wants-actions = { $seat } играет или сбрасывает синие карты и может строить.
portal-wants-end = { $seat } завершает ход.
portal-wants-turn = Ходит { $seat }.
portal-wants-draw = Идёт добор карт.
portal-wants-aim = { $seat } выбирает цель карты «{ $card }».
portal-wants-consent = { $aimed ->
    [yes] { $seat } решает, сыграет ли { $player } карту «{ $card }» (цель: { $target }).
   *[no] { $seat } решает, сыграет ли { $player } карту «{ $card }».
}
portal-wants-payment = { $seat } выбирает { $count } { $count ->
        [one] ресурс
        [few] ресурса
       *[many] ресурсов
    } для оплаты.
portal-wants-tithe = { $seat } платит { $count } { $count ->
        [one] ресурс
        [few] ресурса
       *[many] ресурсов
    }, или Чума растёт на { $steps }.
portal-wants-grey = Каждый кладёт взакрытую серую карту.
portal-wants-cancel = { $seat } может вслепую отменить серые карты.
portal-wants-claims = Каждый говорит, какая карта его, или лжёт.
portal-wants-talk = { $vote ->
    [yes] Разговор перед голосованием: обвините, доверьтесь или промолчите.
   *[no] Время поговорить: обвините, доверьтесь или промолчите.
}
portal-wants-trim = { $seat } сбрасывает синие карты до четырёх.
portal-wants-night = Наступает ночь, карта за картой.
portal-wants-red = { $seat } решает, как тянуть красную карту.
portal-wants-victim = Чума в разгаре. { $seat } выбирает, кто умрёт.
portal-wants-election = { $again ->
    [yes] Ничья! Все голосуют ещё раз.
   *[no] Все выбирают Спасителя.
}
portal-wants-confidence = Остальные решают, останется ли { $saviour } Спасителем.
portal-wants-count = Идёт подсчёт голосов.
portal-wants-roles = Роли раскрываются.

## Options

portal-do-colour = Выбрать { $colour }
portal-do-end = Закончить ход
portal-do-leave = Уйти через Портал
portal-do-move = Идти: { $place }
portal-do-pull-down = { $paying ->
    [yes] Снести стену за плату ({ $place })
   *[no] Снести стену вместо движения ({ $place })
}
portal-do-produce = { $hand ->
    [yes] Добыть в руку
   *[no] Добыть на склад
}
portal-do-take = Взять { $goods }
portal-do-store = Сложить { $goods }
portal-do-build = { $carry ->
    [yes] Построить { $piece } и взять с собой
   *[no] Построить { $piece } здесь
}
portal-do-install = Установить свой механизм
portal-do-pick-up = Забрать { $piece }
portal-do-teleport = Перенестись: { $place }
portal-do-shoot = Выстрелить: { $victim }
portal-do-fire = Перебросить { $resource } на склад «{ $workshop }»
portal-do-activate = Запустить { $piece }
portal-do-activate-nothing = Запустить механизм
portal-do-repair = { $token ->
    [yes] Починить жетон ресурса
   *[no] Починить механизм
}
portal-do-draw-blue = Взять ещё две синие карты
portal-do-draw-grey = Взять третью серую карту
portal-do-play = Сыграть: { $card }
portal-do-discard = Сбросить синюю карту { $number }
portal-do-discard-card = Сбросить «{ $card }»
portal-do-gaze = Взор: { $player }
portal-do-road = Проложить дорогу: { $from } — { $to }
portal-do-revalue = Сменить этот жетон чисел
portal-do-aim = Выбрать: { $target }
portal-do-haul = Взять { $resource } со склада «{ $workshop }»
portal-do-give = { $player }: дать { $give }
portal-do-steal = { $player }: отнять { $take }
portal-do-swap = { $player }: дать { $give }, взять { $take }
portal-do-exchange = Обменять { $give } на { $take }
portal-do-pay = Отдать { $goods }
portal-do-agree = Разрешить
portal-do-refuse = Отказать
portal-do-lay = Положить { $number }-ю серую карту с руки
portal-do-lay-card = Положить «{ $card }»
portal-do-proceed = Открыть карты
portal-do-cancel = Отменить { $number }-ю карту в ряду
portal-do-red = { $mixed ->
    [yes] Сначала замешать сброс
   *[no] Взять верхнюю красную
}
portal-do-vote = Отдать голос: { $candidate }
portal-do-depose = { $depose ->
    [yes] Свергнуть Спасителя
   *[no] Оставить Спасителя
}
portal-do-condemn = Отдать Чуме: { $victim }
portal-do-say = Сказать: „{ $word }“
portal-do-because = Причина: { $ground }
portal-do-pass = Больше ничего не говорить
portal-word-laid = Моя карта — «{ $card }».
portal-word-held = Мне видно было: { $player } держит карту «{ $card }».
portal-word-is = { $mad ->
    [yes] Я знаю роль: { $player } — Безумец!
   *[no] Я знаю роль: { $player } — Скиталец.
}
portal-word-accuse = Я обвиняю: { $player }.
portal-word-trust = Я доверяю: { $player }.
portal-ground = { $ground ->
    [story] слова не сходятся
    [nights] вредные карты по ночам
    [deeds] вред средь бела дня
    [violence] нападение
    [delay] тянет время
    [look] то, что открыл взгляд
    [record] ничего подозрительного
    [work] работа над Порталом
   *[rival] другим доверия больше
}

portal-risk-none = Это не кормит Чуму.
portal-risk-certain = Чума вырастет на { $steps }.
portal-risk-possible = Чума может вырасти на { $steps }.
portal-risk-both = Чума вырастет на { $steps } и ещё на { $more } за каждое убийство.
portal-forgoes-move = Движения уже не будет.
portal-forgoes-production = Добычи уже не будет.
portal-forgoes-cards = После этого карты играть нельзя.

## Why not

portal-no-such-choice = Сейчас нужно другое.
portal-no-turn = Сейчас чужой ход.
portal-no-such-colour = Этот цвет занят, или последнему игроку нужно взять белый.
portal-no-move-left = В этот ход двигаться уже поздно.
portal-no-way-there = Слишком далеко, или мешает стена.
portal-no-wall = Снести можно только стену на соседней клетке.
portal-no-workshop = Это можно сделать только в мастерской.
portal-no-token = Жетон ресурса в этой мастерской сломан.
portal-no-production-left = В этот ход добывать уже поздно.
portal-no-stock = Столько не наберётся.
portal-no-room-in-hand = В руке помещается 8 ресурсов, а у Спасителя — только 3.
portal-no-room-in-store = На складе помещается 12 ресурсов.
portal-no-more-transfers = Брать со склада и класть на склад можно 16 раз за ход.
portal-no-means = Нужных ресурсов под рукой не хватает.
portal-no-such-payment = Цена другая, или этих ресурсов нет под рукой.
portal-no-second-building = За ход можно построить что-то одно.
portal-no-second-part = Это уже построено.
portal-no-carrying-off = Деталь Портала ждёт там, где построена, пока её не заберёт Спаситель.
portal-no-carrying-parts = Нести деталь Портала может только Спаситель.
portal-no-carrying-for-saviour = Спаситель не носит механизмы.
portal-no-second-load = Нести можно только один механизм или одну деталь.
portal-no-load = В руках нет механизма.
portal-no-room-to-install = В этой мастерской уже есть механизм.
portal-no-such-piece = Здесь этого нет.
portal-no-modification = В этой мастерской нет исправного механизма.
portal-no-activation-for-saviour = Спаситель не может запускать механизмы.
portal-no-second-activation = За ход — один запуск или одна починка.
portal-no-damage = Это не сломано.
portal-no-saviour-near = Спаситель должен быть не дальше 7 клеток.
portal-no-extra-for-saviour = Спаситель не берёт лишних карт.
portal-no-extra-blue = Лишние синие карты берут один раз, до розыгрыша и сброса.
portal-no-extra-grey = Серых карт не может быть больше трёх.
portal-no-end-with-extra-cards = Сначала сыграйте или сбросьте синие карты, чтобы осталось 4.
portal-no-cards-for-saviour = Синие карты Спасителя отложены.
portal-no-actions-left = Запуск после действий завершает их.
portal-no-such-card = Этой карты нет на руке.
portal-no-discarding = Эту карту нельзя сбросить.
portal-no-fifth-card = За ход можно сыграть не больше 4 карт.
portal-no-target = Сейчас для этой карты нет цели.
portal-no-such-target = Эта цель не подходит.
portal-no-office = Это может только Спаситель.
portal-no-second-gaze = Взор Спасителя действует раз за раунд.
portal-no-one-to-gaze-at = Взор действует только на другого игрока не дальше 4 клеток.
portal-no-second-road = Спаситель прокладывает одну дорогу за раунд.
portal-no-such-road = Новая дорога начинается не дальше 3 клеток от Спасителя, добавляет до 4 клеток и должна сокращать путь.
portal-no-spare = Жетон чисел можно сменить раз за игру.
portal-no-way-out = Портал закрыт.
portal-no-leaving-from-afar = Уйти может только тот, кто стоит на Портале.
portal-no-leaving-first = Спаситель уходит последним.
portal-no-cancelling = Нужны жетон отмены и неотменённая карта, причём одна карта должна остаться.
portal-no-such-victim = Чума забирает только игрока на поле и никогда — Спасителя.
portal-no-such-candidate = Этот игрок не кандидат.
portal-no-building-yet = В первом раунде строить нельзя.
portal-no-attack-yet = В ход, когда вы строили, Орудие и Фугас нельзя применять против игроков.
portal-no-freedom = Стол следит: под надзором этого делать нельзя.
portal-no-watched-candidate = Под надзором нельзя быть кандидатом.

portal-foul-unheld = Объявлена карта «{ $said }», а на деле это была «{ $card }».
portal-foul-card = { $played ->
    [yes] Карта «{ $card }» сыграна против правил. { $why }
   *[no] Карта «{ $card }» сброшена против правил. { $why }
}
portal-foul-ballot = Вскрытый бюллетень не относится к этому голосованию.

## The story

portal-surveyed = От разрушенного Портала дороги ведут к { $workshops } { $workshops ->
        [one] мастерской
        [few] мастерским
       *[many] мастерским
    }.
portal-coloured = { $seat } выбирает { $colour } цвет.
portal-round = Начинается раунд { $round }.
portal-walked = { $seat } делает переход: { $place }.
portal-flew = { $seat } переносится: { $place }.
portal-explored = { $workshop } даёт { $tokens }.
portal-produced = { $seat } выбрасывает { $dice } и добывает { $goods }.
portal-took = { $seat } берёт { $goods } со склада «{ $workshop }».
portal-stored = { $seat } кладёт { $goods } на склад «{ $workshop }».
portal-paid = { $seat } платит { $goods }.
portal-lost = { $seat } теряет { $goods }.
portal-gained = { $seat } получает { $goods }.
portal-passed = { $seat } отдаёт, а { $to } получает { $goods }.
portal-built = { $seat } строит { $piece } в мастерской «{ $workshop }».
portal-installed = { $seat } ставит { $piece } в мастерской «{ $workshop }».
portal-picked-up = { $seat } забирает { $piece }.
portal-put-down = { $seat } оставляет { $piece } в мастерской «{ $workshop }».
portal-set = { $seat } вставляет { $piece } в Портал.
portal-opened = Портал открывается!
portal-activated = { $seat } запускает { $piece } в мастерской «{ $workshop }».
portal-fired = { $seat } перебрасывает { $goods } на склад «{ $workshop }».
portal-unearthed = Склад «{ $workshop }» получает { $goods }.
portal-harvested = Склады получают { $goods }.
portal-broke = { $token ->
    [yes] В мастерской «{ $workshop }» ломается жетон ресурса.
   *[no] В мастерской «{ $workshop }» ломается механизм.
}
portal-repaired = { $token ->
    [yes] В мастерской «{ $workshop }» починен жетон ресурса.
   *[no] В мастерской «{ $workshop }» починен механизм.
}
portal-spoiled = { $workshop } теряет { $goods }.
portal-wall-raised = Дорогу перекрывает стена ({ $place }).
portal-wall-fell = Стена рушится ({ $place }).
portal-drew-extra = { $blue ->
    [yes] { $seat } берёт ещё две синие карты.
   *[no] { $seat } берёт третью серую карту.
}
portal-played = { $seat } играет карту «{ $card }».
portal-aimed = { $seat } выбирает цель: { $target }.
portal-fizzled = Карта «{ $card }» не срабатывает.
portal-discarded = { $seat } сбрасывает карту «{ $card }».
portal-ruled = { $agreed ->
    [yes] { $saviour } разрешает карту «{ $card }».
   *[no] { $saviour } запрещает карту «{ $card }».
}
portal-attacked = { $hit ->
    [yes] { $seat } нападает и выбрасывает { $die }: { $victim } получает удар.
   *[no] { $seat } нападает и выбрасывает { $die }: { $victim } уворачивается.
}
portal-ward-spent = { $seat } спасается, истратив оберег.
portal-died-of-plague = По воле Спасителя { $seat } достаётся Чуме.
portal-killed = { $seat } погибает.
portal-died-waiting = Время вышло: { $seat } погибает.
portal-left = { $seat } уходит через Портал.
portal-plague-night = За ночь Чума растёт на { $steps }.
portal-plague-card = Чума растёт на { $steps }.
portal-plague-haste = { $seat } играет четыре карты: Чума растёт на { $steps }.
portal-plague-waste = { $seat } сбрасывает четыре карты: Чума растёт на { $steps }.
portal-plague-idleness = { $seat } не тратит ни одной карты: Чума растёт на { $steps }.
portal-plague-toil = У Спасителя выпала единица: Чума растёт на { $steps }.
portal-plague-machine = { $piece } кормит Чуму: она растёт на { $steps }.
portal-plague-killing = Убийство кормит Чуму: она растёт на { $steps }.
portal-cured = Чума отступает на { $steps }.
portal-cancelled = { $saviour } отменяет { $number }-ю карту в ряду.
portal-line = Ряд открыт: { $cards }.
portal-said = { $seat }: „{ $word }“
portal-because = { $said } Причина: { $ground }.
portal-clashed = Кто-то лжёт! { $seats } называют своей карту «{ $card }», а таких в ряду только { $copies }.
portal-watched = Обвинений: { $accusers }. { $seat } под надзором до следующего разговора.
portal-released = { $seat } больше не под надзором.
portal-and-so = { " " }{ $effect }
portal-omen = { $cancelled ->
    [yes] Серая карта отменена: «{ $card }».
   *[no] Серая карта: «{ $card }».{ $effect }
}
portal-destruction = { $mixed ->
    [yes] Красная карта из колоды со сбросом: «{ $card }».{ $effect }
   *[no] Красная карта: «{ $card }».{ $effect }
}
portal-voted = { $seat } голосует: { $candidate }.
portal-tied = { $lots ->
    [yes] { $candidates } снова набирают поровну и тянут жребий.
   *[no] { $candidates } набирают поровну.
}
portal-elected = { $seat } теперь Спаситель.
portal-judged = { $depose ->
    [yes] { $seat } голосует против Спасителя.
   *[no] { $seat } голосует за Спасителя.
}
portal-verdict = { $deposed ->
    [yes] { $saviour } больше не Спаситель.
   *[no] { $saviour } остаётся Спасителем.
}
portal-gazed = { $saviour } смотрит серую карту, которую держит { $player }.
portal-paved = { $saviour } прокладывает дорогу: { $from } — { $to }.
portal-revalued = { $workshop } теперь даёт добычу на гранях { $faces }.
portal-unveiled = Безумец — это { $madman }.
portal-scored = { $seat }, очков: { $points }.
portal-dealt = { $mad ->
    [yes] { $seat } — Безумец.
   *[no] { $seat } — Скиталец.
}
portal-chose = { $seat } кладёт карту «{ $card }».
portal-glimpsed = { $saviour } видит, что { $player } держит карту «{ $card }».
portal-unmasked = { $mad ->
    [yes] { $saviour } видит, что { $player } — Безумец.
   *[no] { $saviour } видит, что { $player } — Скиталец.
}

portal-moment-laid = Безумец { $seat } подбрасывает карту «{ $card }».
portal-moment-lied = Безумец { $seat } лжёт: „{ $word }“
portal-moment-played = Безумец { $seat } играет карту «{ $card }».
portal-moment-fed = Безумец { $seat } кормит Чуму.
portal-moment-elected = Безумец { $seat } становится Спасителем.
portal-moment-died = Безумец { $seat } погибает.

## The end

portal-end-shut = Портал остался закрыт, и побеждает Безумец — { $madman }.
portal-end-toll = Скитальцев погибло не меньше { $toll }, и Безумец { $madman } побеждает.
portal-end-madman = Побеждает Безумец — { $madman }. Его счёт: { $points }, а лучший у остальных: { $best }.
portal-end-revenants = Побеждают Скитальцы. Их лучший счёт: { $best }, а у Безумца ({ $madman }): { $points }.
portal-score-left = Уход через Портал
portal-score-left-as-saviour = Уход в роли Спасителя
portal-score-madman-left = Безумец тоже ушёл
portal-score-madman-died = Безумец погиб
portal-score-saved = Других ушло: { $count }
portal-score-dead = Других погибло: { $count }
portal-score-modifications = { $count } { $count ->
        [one] механизм
        [few] механизма
       *[many] механизмов
    }
portal-score-parts = { $count } { $count ->
        [one] деталь
        [few] детали
       *[many] деталей
    } Портала
