# Model-written, and not checked by a native speaker.

## What to do

judgement-view-pick-set = Выберите поприще.
judgement-view-pick-action = Ответьте или возьмите монету.
judgement-view-pick-answer = Два хода в банке: пора отвечать.
judgement-view-pick-bank = Вопросов не осталось. Идите в банк.
judgement-view-pick-hand = Выберите и запечатайте жест.
judgement-view-confirm-answer = Ответить так?

## The boxes

judgement-view-points = Пока { $n } { $n ->
        [one] очко
        [few] очка
       *[many] очков
    }
judgement-view-visit = Портреты и ответы: { $seat }
judgement-view-poach = Забрать сторонника: { $seat }
judgement-view-summary =
    Монет: { $coins }. Сторонников: { $supporters }.
    Чёрных карт: { $black }. Белых: { $white }.
    Событий: { $cards }.{ $misses ->
        [0] {""}
        [one] {" "}Пропустит { $misses } ход.
        [few] {" "}Пропустит { $misses } хода.
       *[many] {" "}Пропустит { $misses } ходов.
    }
judgement-view-power-down = { $seat }: козырь не сыгран
judgement-view-power-staked = { $seat }: козырь ждёт следующего ответа
judgement-view-power-up = { $seat }: козырь сыгран
judgement-view-power-text = { $power }: { $does }
judgement-view-power-hidden = Лежит закрытым, пока не сыгран.
judgement-view-did-coin = Берёт монету
judgement-view-did-buy = Покупает { $n } { $n ->
        [one] сторонника
        [few] сторонников
       *[many] сторонников
    }
judgement-view-did-pass = Пасует
judgement-view-did-miss = Пропускает ход

## The question

judgement-view-question = { $seat }: вопрос { $number } из { $of }
judgement-view-retired = { $seat }: всё сказано
judgement-view-no-questions = Вопросов больше нет. Осталось считать деньги и, быть может, тратить.
judgement-view-plus = +{ $n }
judgement-view-minus = −{ $n }
judgement-view-miss = −ход
judgement-view-then = Последствия: { $effect }. Очков в итоге: { $points } и ещё 2 за чёрную карту или 1 за белую.
judgement-view-then-cut = На карте: { $effect }, но столько не отнять или не выдать. На деле: { $real }.

## The bank

judgement-view-bank = { $n ->
        [1] В банке последняя монета.
        [one] В банке { $n } монета
        [few] В банке { $n } монеты
       *[many] В банке { $n } монет
    }
judgement-view-buy = Сторонники
judgement-view-pile = По { $price } { $price ->
        [one] монете
        [few] монеты
       *[many] монет
    }, в запасе { $n }
judgement-view-buy-how = Возьмите монету и покупайте. Сторонник стоит { $price }, а очков даёт 3, так что окупит его только событие. Щёлкните снова, чтобы купить ещё.
judgement-view-power-how = { $does } Козырь играют один раз, перед действием, и он приносит 1 очко.

## The turn card

judgement-view-after-round = После раунда { $round } из { $of }
judgement-view-fits = Претенденты
judgement-view-fits-nobody = Претендентов пока нет
judgement-view-card-rule = { $to }: { $then }.
judgement-view-card-now = { $rule } Единственный претендент забирает карту, это 2 очка. Сейчас претенденты: { $seats }.
judgement-view-final-rule = Конец игры. Маски долой, считаем очки.

## The portraits

judgement-view-preview = { $set }. { $blurb } Вы будете кем-то из них, не зная кем.
judgement-view-clues = { $mine ->
        [yes] Кто из них вы?
       *[no] Кто из них { $seat }?
    }
judgement-view-known = { $seat } — это { $figure }
judgement-view-key = Чёрный — в образе, белый — нет.
judgement-view-clue-name = { $colour ->
        [black] Ответ { $number }: чёрный, в образе
       *[white] Ответ { $number }: белый, не в образе
    }
judgement-view-clue =
    { $question }
    — { $answer }
judgement-view-clue-solved =
    { $clue }
    Кто бы так ответил: { $figures }.
judgement-view-cross-out = Щёлкните, чтобы вычеркнуть. Пометки видите только вы.
judgement-view-bring-back = Вычеркнуто. Щёлкните, чтобы вернуть.

## The last judgement

judgement-view-winner = Победа
judgement-view-tied = Ничья
judgement-view-term-coins = { $n } { $n ->
        [one] монета
        [few] монеты
       *[many] монет
    } × { $each }
judgement-view-term-black = { $n } { $n ->
        [one] чёрная карта
        [few] чёрные карты
       *[many] чёрных карт
    } × { $each }
judgement-view-term-white = { $n } { $n ->
        [one] белая карта
        [few] белые карты
       *[many] белых карт
    } × { $each }
judgement-view-term-supporters = { $n } { $n ->
        [one] сторонник
        [few] сторонника
       *[many] сторонников
    } × { $each }
judgement-view-term-turn-cards = { $n } { $n ->
        [one] событие
        [few] события
       *[many] событий
    } × { $each }
judgement-view-term-power = { $n ->
        [0] Козырь не сыгран
       *[other] Козырь сыгран
    }

## A guided game

judgement-tip-set = Выберите поприще. У каждого своя история, свой козырь и четыре персонажа. Наведите, чтобы прочесть их портреты.
judgement-tip-portraits = Вы говорите за одного из этих персонажей, и даже ваш компьютер не знает, за кого. Прежде чем отвечать, прочтите все четыре портрета.
judgement-tip-answer = Выберите ответ и подтвердите. Он даст 2 очка, если ваш персонаж сказал бы так же, и 1, если нет. Поначалу придётся гадать. На ярлычках — прочие последствия.
judgement-tip-colour = Чёрная карта значит, что ваш персонаж так бы и сказал, белая — что нет. Кто теперь отпадает? Щёлкните по портрету, чтобы вычеркнуть его.
judgement-tip-coin = Можно вместо ответа взять монету: вопрос подождёт. Раундов больше, чем вопросов, так что ловите момент. После двух монет подряд придётся отвечать.
judgement-tip-turn-card = Это событие сработает, когда все сделают ход. Если оно подходит только вам, вы ещё и заберёте карту: это 2 очка.
judgement-tip-buy = Взяв монету, можно купить сторонников. Каждый стоит { $price }, а очков даёт 3, зато многие события награждают за свиту.
judgement-tip-power = Это ваш козырь. Его играют один раз, перед действием. Сыгранный козырь даёт очко, так что не уносите его в могилу.
judgement-tip-last-round = Это последний раунд. Сыграйте козырь, если ещё можете, и дважды подумайте перед покупкой.
judgement-tip-tie = Ничья! Каждый запечатывает камень, ножницы или бумагу, а потом печати вскрывают разом.
judgement-tip-judged = Маски сброшены. Наведите на любой свой ответ внизу, чтобы узнать, кто бы так ответил.
