# Model-written, and not checked by a native speaker.

## The map

portal-view-zoom-in = Приблизить
portal-view-zoom-out = Отдалить
portal-view-zoom-help = Масштаб меняют также колесо и клавиши + и −. Поле можно перетаскивать.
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
portal-view-discard = Сбросить: { $card }
portal-view-lay = Положить взакрытую: { $card }
portal-view-costs = Стоит { $count } { $count ->
        [one] ресурс
        [few] ресурса
       *[many] ресурсов
    }.
portal-view-blueprint = Чертёж: { $piece }
portal-view-coins = Предложить { $goods }

portal-view-pick-move = Идите на светящуюся клетку или действуйте на месте.
portal-view-pick-produce = Бросьте кубик на добычу кнопкой выше или переходите к картам.
portal-view-pick-card = Сыграйте или сбросьте синюю карту либо выберите действие выше.
portal-view-pick-action = Выберите действие выше или закончите ход.
portal-view-pick-grey = Положите серую карту. Никто не узнает, что она ваша.
portal-view-pick-cell = Выберите светящуюся клетку.
portal-view-pick-player = Выберите игрока
portal-view-pick-piece = Что построить?
portal-view-pick-button = Нажмите одну из кнопок под полем.
portal-view-pick-road-start = Выберите начало дороги.
portal-view-pick-road-end = Выберите конец дороги.
portal-view-colour = Выберите цвет. Белый ходит первым.
portal-view-vote = Кому быть Спасителем?
portal-view-condemn = Кого заберёт Чума?
portal-view-place = Место: { $place }
portal-view-pay = Выберите, чем платить
portal-view-record = Где: { $place }. В руке: { $goods }. Построено деталей Портала: { $parts }.

## Cards

portal-view-saviour-mark = С
portal-view-binding = { $effect } Не сбросить.
portal-view-aim = { $mad ->
    [yes] Не дайте открыть Портал или обойдите всех по очкам. Погибшие дают очки.
   *[no] Откройте Портал и уйдите. Не дайте Безумцу обойти всех по очкам.
}
portal-view-hidden = Закрытая карта
portal-view-grey-later = Серые карты кладут со второго раунда, когда все сделают ход.
portal-view-out = { $dead ->
    [yes] Игрок погиб, но роль остаётся тайной, а постройки идут в счёт.
   *[no] В безопасности, за Порталом.
}
portal-view-night = Ночь { $round }
portal-view-skip = Убрать карты
portal-view-omen = { $red ->
    [yes] Красная карта: { $card }
   *[no] Серая карта { $number }: { $card }
}
portal-view-omen-down = { $red ->
    [yes] Красная карта, закрыта
   *[no] Серая карта { $number }, закрыта
}
portal-view-cancelled = Спаситель её отменил.
portal-view-laid-by = { $seat } кладёт одну из таких карт.

## Players

portal-view-saviour = Спаситель
portal-view-office = Спаситель, { $tokens } { $tokens ->
        [one] жетон
        [few] жетона
       *[many] жетонов
    } отмены
portal-view-carries = Несёт { $piece }
portal-view-warded = Переживёт одно убийство
portal-view-dead = Нет в живых
portal-view-left = Уже за Порталом

## The end

portal-view-scores = { $shown ->
    [yes] Показать поле
   *[no] Показать очки
}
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
portal-view-still-sealed = Будет видно, когда всё откроется.
portal-view-laid-in = Раунд { $round }: { $seat } кладёт карту «{ $card }»

## Tips

portal-tip-role = { $mad ->
    [yes] Вы — Безумец, и никто этого не знает. Кажитесь полезным, вредите, не оставляя следов, и постарайтесь стать Спасителем.
   *[no] Вы — Скиталец. Чините Портал вместе со всеми, но берегитесь: один из них — Безумец.
}
portal-tip-goal = Порталу нужны эти четыре детали. Соберите ресурсы для детали в одной мастерской и постройте её там.
portal-tip-move = Щёлкните по светящейся клетке и подтвердите. Идите в мастерскую: на месте узнаете, что она даёт.
portal-tip-produce = Нажмите «Добыть» и бросайте. Удачные грани показаны на вывеске мастерской. «Взять» и «Сложить» ресурсы можно когда угодно.
portal-tip-cards = Каждый ход играйте или сбрасывайте хотя бы одну синюю карту, но не четыре, иначе Чума вырастет. Затем закончите ход.
portal-tip-build = В руке и на этом складе хватает на постройку. Очки даёт любая, но Портал важнее.
portal-tip-vote = Спаситель носит детали Портала и выбирает, кто умрёт. Голосуйте за того, кому верите.
portal-tip-saviour = Вы — Спаситель. Забирайте готовые детали и несите их к Порталу. «Взор» покажет вам серую карту соседа.
portal-tip-reach = Бледный свет — сияние Спасителя. В нём вы бросаете два кубика и можете брать лишние карты, а механизмы не кормят Чуму.
portal-tip-grey = Каждый кладёт серую карту, и их тасуют. Плохая карта ничего не доказывает: хороших на руке могло и не быть.
portal-tip-cancel = У вас три жетона на весь срок. Каждый вслепую отменяет одну карту.
portal-tip-plague = Когда Чума дойдёт до надгробия, Спаситель выберет, кто умрёт, и отсчёт начнётся заново.
portal-tip-leave = Портал открыт! Дойдите до него и нажмите «Уйти». Спаситель уходит последним.
