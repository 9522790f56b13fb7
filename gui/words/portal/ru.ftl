# Model-written, and not checked by a native speaker.

## The map

portal-view-portal = { $open ->
    [yes] Открыт. Идите сюда и уходите.
   *[no] Закрыт, пока Спаситель не принесёт все четыре детали.
}
portal-view-wall = Стена. С соседней клетки её можно снести за 2 ресурса или вместо движения.
portal-view-standing = Здесь: { $players }.
portal-view-in-reach = Не дальше 7 клеток от Спасителя.
portal-view-yields = { $broken ->
    [yes] Сломана. После починки даёт { $tokens }.
   *[no] Даёт { $tokens }.
}
portal-view-face-down = Жетоны закрыты, пока сюда кто-нибудь не придёт.
portal-view-store = Склад, { $count } из 12: { $goods }.
portal-view-installed = { $broken ->
    [yes] { $piece }: нужна починка.
   *[no] { $piece }: { $does }
}
portal-view-waiting = Здесь ждёт { $piece }.

## The race

portal-view-plague = Чума: { $height } из { $track }
portal-view-plague-help = В конце шкалы Спаситель выбирает, кто умрёт. Со второго раунда Чума каждую ночь растёт на { $steps }.
portal-view-toll = Безумец побеждает, если погибших Скитальцев станет { $toll }. Роли погибших скрыты, так что среди них может быть и он.
portal-view-dead-count = Погибших: { $count }
portal-view-work = Рецепты
portal-view-recipe = Нужно: { $goods }.
portal-view-part-waits = Ждёт: { $workshop }
portal-view-part-carried = В пути
portal-view-part-set = В Портале

## The turn

portal-view-phase-move = Путь: до { $cells }
portal-view-phase-move-help = 10 клеток, если ресурсов не больше 3. С большим грузом или механизмом — 5. У Спасителя всегда 10.
portal-view-phase-produce = Добыча: { $dice } { $dice ->
        [one] кубик
        [few] кубика
       *[many] кубиков
    }
portal-view-phase-produce-help = В мастерской каждый кубик, совпавший с её жетоном чисел, даёт один ресурс.
portal-view-phase-actions = Карты, стройка
portal-view-phase-actions-help = Сыграно: { $played }. Сброшено: { $discarded }. Чума растёт, если сыграть четыре, сбросить четыре или не потратить ни одной.
portal-view-phase-activation = Запуск
portal-view-phase-activation-help = Раз за ход, до или после карт: запустите механизм этой мастерской или почините в ней что-нибудь.
portal-view-weather = { $fog ->
    [yes] Туман: путь −{ $cells }
   *[no] Ветер: путь +{ $cells }
}
portal-view-goods = { $seat } несёт { $goods }
portal-view-goods-help = Мест в руке: { $limit }. С таким грузом можно пройти до { $cells } { $cells ->
        [one] клетки
        [few] клеток
       *[many] клеток
    }.

portal-view-produce = Добыть
portal-view-take = Взять
portal-view-put = Сложить
portal-view-build = Строить
portal-view-activate = Запуск
portal-view-gaze = Взор
portal-view-shoot = Выстрел
portal-view-road = Дорога
portal-view-end = Конец хода
portal-view-leave = Уйти
portal-view-repair = Чинить
portal-view-install = Ставить
portal-view-pick-up = Забрать
portal-view-draw-blue = 2 синие
portal-view-draw-grey = 1 серая
portal-view-revalue = Смена чисел
portal-view-swap = { $give } за { $take }
portal-view-costs = Стоит { $count } { $count ->
        [one] ресурс
        [few] ресурса
       *[many] ресурсов
    }.
portal-view-blueprint = Чертёж: { $piece }
portal-view-coins = Предложить { $goods }

portal-view-pick-move = Идите на светящуюся клетку или действуйте на месте.
portal-view-pick-produce = Бросьте кубик на добычу или переходите к картам.
portal-view-pick-card = Выберите синюю карту или действие.
portal-view-pick-action = Выберите действие или закончите ход.
portal-view-pick-grey = Положите серую карту. Никто не узнает, что она ваша.
portal-view-pick-cell = Выберите светящуюся клетку.
portal-view-pick-player = Выберите игрока
portal-view-pick-piece = Что построить?
portal-view-pick-button = Нажмите одну из кнопок.
portal-view-pick-coins = Выберите жетон: те, что перед ним, тоже войдут.
portal-view-pick-omen = Выберите карту для отмены или откройте все.
portal-view-pick-or-pass = { $pass ->
    [yes] Выберите из подсвеченного или промолчите.
   *[no] Выберите из подсвеченного.
}
portal-view-pick-take = Взять со склада
portal-view-pick-store = Положить на склад
portal-view-pick-road-start = Выберите начало дороги.
portal-view-pick-road-end = Выберите конец дороги.
portal-view-colour = Выберите цвет. Белый ходит первым.
portal-view-vote = Кому быть Спасителем?
portal-view-condemn = Кого заберёт Чума?
portal-view-pay = Выберите, чем платить
portal-view-record = Где: { $place }. В руке: { $goods }. Построено деталей Портала: { $parts }.
portal-view-in-hand = В руке: { $goods }
portal-view-record-of = Досье: { $seat }
portal-view-record-claims = Названо карт: { $count }. Вредных: { $harmful }. Противоречий: { $clashes }.
portal-view-record-attacks = Нападений: { $count }.
portal-you-move = Ваш ход: идите или оставайтесь работать.
portal-you-produce = Бросьте кубик на добычу в этой мастерской.
portal-you-play = Сыграйте или сбросьте хотя бы одну синюю карту.
portal-you-end = Сделайте, что ещё хотите, и закончите ход.
portal-you-leave = Вы у открытого Портала и можете уйти.
portal-you-aim = Выберите цель карты «{ $card }».
portal-you-consent = { $aimed ->
    [yes] { $player } играет «{ $card }», цель: { $target }. Разрешаете?
   *[no] { $player } играет «{ $card }». Разрешаете?
}
portal-you-pay = Выберите, чем платить: всего { $count }.
portal-you-tithe = Заплатите ресурсами ({ $count }), иначе Чума вырастет на { $steps }.
portal-you-lay = { $dead ->
    [yes] Смерть не помеха: положите серую карту.
   *[no] Наступает ночь. Положите серую карту взакрытую.
}
portal-you-cancel = Вы можете не глядя отменить серые карты.
portal-you-claim = Скажите, какая карта ваша. Можно солгать.
portal-you-talk = { $vote ->
    [yes] Впереди голосование. Обвините, доверьтесь или промолчите.
   *[no] Обсудите и обвините, доверьтесь или промолчите.
}
portal-you-elect = { $again ->
    [yes] Поровну! Голосуйте ещё раз.
   *[no] Голосуйте за Спасителя.
}
portal-you-judge = Спаситель — { $saviour }. Оставите или свергнете?
portal-you-draw-red = Выберите, как взять красную карту.
portal-you-condemn = Чума дошла до конца шкалы. Вам решать, кто умрёт.
portal-you-trim = Раунд кончается. Сбросьте синие карты до четырёх.

## Cards

portal-view-saviour-mark = С
portal-view-binding = { $effect } Не сбросить.
portal-view-once = { $effect } Раз за игру.
portal-view-aim = { $mad ->
    [yes] Не дайте открыть Портал или обойдите всех по очкам. Погибшие дают очки.
   *[no] Откройте Портал и уйдите. Не дайте Безумцу обойти всех по очкам.
}
portal-view-aim-toll = { $mad ->
    [yes] Погубите Скитальцев ({ $toll }) или не дайте открыть Портал.
   *[no] Откройте Портал и уйдите, пока не погибли { $toll } из вас.
}
portal-view-grey-later = Серые карты кладут со второго раунда, когда все сделают ход.
portal-view-blue-later = Синие карты играют в свой ход.
portal-view-out = { $dead ->
    [yes] Игрок погиб, но роль остаётся тайной, а постройки идут в счёт.
   *[no] В безопасности, за Порталом.
}
portal-view-restless = Вы по-прежнему кладёте серые карты, говорите и обвиняете, а побеждаете со своей стороной.
portal-view-night = Ночь { $round }
portal-view-omen = { $red ->
    [yes] Красная карта: { $card }
   *[no] Серая карта: { $card }
}
portal-view-omen-down = { $number }-я карта, закрыта
portal-view-omen-in-list = { $cancelled ->
    [yes] { $card } (отменена)
   *[no] { $card }
}
portal-view-cancelled = Спаситель её отменил.
portal-view-laid-by = { $seat } кладёт одну из таких карт.
portal-view-whose = Где чья карта?
portal-view-strays = Ничьих карт из колоды: { $count }.
portal-view-talk = Кто Безумец?
portal-view-first-talk = Кому вы доверяете?
portal-view-unclaimed = Никто не признал: { $cards }. Из колоды: { $strays }.
portal-view-confidence = { $saviour } остаётся Спасителем?
portal-view-pass = Промолчать
portal-view-accuse = Обвинить
portal-view-trust = Довериться
portal-view-report-gaze = Рассказать о взоре
portal-view-report-role = { $player }: { $role }
portal-view-nights = Ночи
portal-view-topic-claims = Кто какую карту назвал своей
portal-view-topic-talk = Обвинения и доверие
portal-view-topic-votes = Кто как голосовал
portal-view-topic-cards = Карты каждой ночи
portal-view-claimed-in = Раунд { $round }: { $seat } называет карту «{ $card }»

## Players

portal-view-saviour = Спаситель
portal-view-office = Спаситель, { $tokens } { $tokens ->
        [one] жетон
        [few] жетона
       *[many] жетонов
    } отмены
portal-view-carries = Несёт { $piece }
portal-view-warded = Переживёт одно убийство
portal-view-watched = Под надзором до следующего разговора: без построек, оружия, синих карт, взятия со складов, карты Чумы и голоса.
portal-view-dead = Нет в живых
portal-view-left = Уже за Порталом

## The end

portal-view-part = { $saviour ->
    [yes] { $role }, Спаситель
   *[no] { $role }
}
portal-view-points = { $points ->
    [-1] { $points } очко
    [-2] { $points } очка
    [-3] { $points } очка
    [-4] { $points } очка
    [one] { $points } очко
    [few] { $points } очка
   *[many] { $points } очков
}
portal-view-ledger = Кто какую серую карту клал, ночь за ночью
portal-view-laid-in = Раунд { $round }: { $seat } кладёт карту «{ $card }»
portal-big-death = { $you ->
    [yes] Вы погибли
   *[no] { $seat } погибает
}
portal-big-election = { $you ->
    [yes] Вы — Спаситель
   *[no] { $seat } — Спаситель
}
portal-big-watch = { $you ->
    [yes] Вы под надзором
   *[no] { $seat } под надзором
}
portal-big-gaze = { $you ->
    [yes] { $saviour } видит эту вашу карту
   *[no] { $player } держит эту карту
}
portal-big-secret = Это видели только вы.
portal-big-unmasking = { $you ->
    [yes] Вас разоблачили
   *[no] Это { $seat }!
}

## Tips

portal-tip-role = { $mad ->
    [yes] Вы — Безумец, и никто этого не знает. Кажитесь полезным, вредите, не оставляя следов, и постарайтесь стать Спасителем.
   *[no] Вы — Скиталец. Чините Портал вместе со всеми, но берегитесь: один из них — Безумец.
}
portal-tip-goal = Порталу нужны эти четыре детали. Соберите ресурсы для детали в одной мастерской и постройте её там.
portal-tip-move = Выберите светящуюся клетку и подтвердите. Идите в мастерскую: на месте узнаете, что она даёт.
portal-tip-produce = Нажмите «Добыть» и бросайте. Удачные грани показаны на вывеске мастерской. «Взять» и «Сложить» ресурсы можно когда угодно.
portal-tip-cards = Каждый ход играйте или сбрасывайте хотя бы одну синюю карту, но не четыре, иначе Чума вырастет. Затем закончите ход.
portal-tip-build = В руке и на этом складе хватает на постройку. Очки даёт любая, но Портал важнее.
portal-tip-vote = Спаситель носит детали Портала и выбирает, кто умрёт. Голосуйте за того, кому верите.
portal-tip-saviour = Вы — Спаситель. Забирайте готовые детали и несите их к Порталу. «Взор» покажет вам серую карту соседа.
portal-tip-reach = Бледный свет — сияние Спасителя. В нём вы бросаете два кубика и можете брать лишние карты, а механизмы не кормят Чуму.
portal-tip-grey = Каждый кладёт серую карту, и их тасуют. Плохая карта ничего не доказывает: хороших на руке могло и не быть.
portal-tip-claim = Ваша карта уже выбрана: подтвердите, чтобы сказать правду. Чтобы солгать, выберите другую. Если карту назовёт больше игроков, чем таких в ряду, это увидят все.
portal-tip-first-talk = Поговорите перед первыми выборами. Выберите, кому доверяете, или промолчите.
portal-tip-talk = Выберите, кого обвинить, или промолчите. Кого обвинит большинство, тот на раунд под надзором. Всё сказанное есть на странице «Ночи».
portal-tip-confidence = Это голосование созвала карта «Спаси нас». Большинство или ничья свергает Спасителя, и он оставляет деталь, которую нёс.
portal-tip-condemn = Постарайтесь отдать Чуме Безумца. В каждой строке последние названные карты, вредные выделены красным.
portal-tip-watched = Вы под надзором. Вы по-прежнему ходите и добываете, и синюю карту сбросить всё равно нужно. Убедите стол в следующем разговоре.
portal-tip-dead = Ваша роль остаётся тайной. Ваши серые карты и обвинения значат столько же, сколько прежде.
portal-tip-cancel = У вас три жетона на весь срок. Каждый вслепую отменяет одну карту.
portal-tip-plague = Когда Чума дойдёт до надгробия, Спаситель выберет, кто умрёт, и отсчёт начнётся заново.
portal-tip-leave = Портал открыт! Дойдите до него и нажмите «Уйти». Спаситель уходит последним.
