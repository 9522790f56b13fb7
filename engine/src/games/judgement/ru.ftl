# Model-written, and not checked by a native speaker.

judgement-title = Страшный суд
judgement-blurb = Отвечайте за знаменитость, не зная, кто вы из восьми.
judgement-option-first = Ходить первым
judgement-rules =
    Вы говорите за одну из восьми знаменитостей, но не знаете, за какую. Прочтите их портреты и вычислите её по своим ответам.

    В свой ход сделайте одно из двух. Ответьте на очередной вопрос и примите указанные последствия: если ваш персонаж ответил бы так же, вы получите чёрную карту, если нет — белую. Или возьмите одну монету, а затем, если хотите, купите сторонников по 5 монет. После двух ходов подряд в банке нужно отвечать.

    Раз за игру перед своим действием можно применить козырь своего набора.

    Раз за игру перед своим действием можно запечатать имя своего персонажа. Верное имя до первого ответа приносит 11 очков, затем 9, 7, 5, 3, 2 и 1. Неверное отнимает 2. В ход соперника можно поставить на его ответ: три верные ставки подряд приносят 1 очко.

    Когда все сделают ход, срабатывает открытое событие. Если оно подходит одному игроку, тот забирает его карту. Если нескольким, оно действует на всех них, а карту забирает тот из них, кто сильнее отставал в начале раунда. Три последних события — только для отстающих. Событие или ответ, которые отнимают больше, чем у вас есть, ничего не отнимают и ничего не дают взамен.

    После последнего раунда наступает Страшный суд. Монета приносит 1 очко, чёрная карта — 2, белая — 1, сторонник — 3, событие — 2, сыгранный козырь — 1. При ничьей побеждает тот, кто дал больше ответов, а дальше решают «камень, ножницы, бумага».

    В классических правилах нет ни имён, ни ставок, а событие скрыто, пока все не сделают ход.

## What is wanted now

judgement-now-lots = Идёт жеребьёвка.
judgement-now-set = { $seat } выбирает поприще.
judgement-now-deal = Персонажей раздают взакрытую.
judgement-now-turn = { $seat } отвечает на вопрос { $number } или берёт монету.
judgement-now-must-answer = { $seat } отвечает на вопрос { $number }: выбора нет.
judgement-now-answer-or-buy = { $seat } отвечает на вопрос { $number } или покупает: в банке последняя монета.
judgement-now-coin = Вопросы кончились, и { $seat } берёт монету.
judgement-now-buy-or-pass = { $seat } покупает или пасует: в банке последняя монета.
judgement-now-colour = Попадает ли { $seat } в образ?
judgement-now-name = { $seat } запечатывает имя.
judgement-now-draw = Открывается следующее событие.
judgement-now-unmask = Маски сброшены.
judgement-now-throw = Ничья: { $seats } играют в «камень, ножницы, бумага».

## Cards

judgement-gain-coins = +{ $n } { $n ->
        [one] монета
        [few] монеты
       *[many] монет
    }
judgement-lose-coins = −{ $n } { $n ->
        [one] монета
        [few] монеты
       *[many] монет
    }
judgement-gain-supporters = +{ $n } { $n ->
        [one] сторонник
        [few] сторонника
       *[many] сторонников
    }
judgement-lose-supporters = −{ $n } { $n ->
        [one] сторонник
        [few] сторонника
       *[many] сторонников
    }
judgement-lose-turn = пропуск хода
judgement-no-change = без перемен
judgement-changes = { $changes }

judgement-to-most = Тому, у кого больше всех { $of ->
       *[coins] монет
        [supporters] сторонников
        [black] чёрных карт
        [white] белых карт
        [answers] ответов
        [turn-cards] событий
    }
judgement-to-fewest = Тому, у кого меньше всех { $of ->
       *[coins] монет
        [supporters] сторонников
        [black] чёрных карт
        [white] белых карт
        [answers] ответов
        [turn-cards] событий
    }
judgement-to-reached = Тому, у кого { $of ->
       *[coins] монет
        [supporters] сторонников
        [black] чёрных карт
        [white] белых карт
        [answers] ответов
        [turn-cards] событий
    } не меньше { $count }
judgement-to-coin = Тому, кто в этом раунде берёт монету
judgement-to-bought = Тому, кто в этом раунде покупает сторонника
judgement-to-black = Тому, кто в этом раунде даёт чёрный ответ
judgement-to-white = Тому, кто в этом раунде даёт белый ответ
judgement-to-power = Тому, кто в этом раунде играет козырь
judgement-to-behind = { $to }, среди отстающих от лидера на { $points } и больше

judgement-power-bargain = { $coins ->
        [0] Возьмите сторонника даром.
        [one] Сторонник за { $coins } монету.
        [few] Сторонник за { $coins } монеты.
       *[many] Сторонник за { $coins } монет.
    }
judgement-power-poach = { $coins ->
        [0] Заберите сторонника у соперника.
        [one] Заберите сторонника у соперника, отдав ему { $coins } монету.
        [few] Заберите сторонника у соперника, отдав ему { $coins } монеты.
       *[many] Заберите сторонника у соперника, отдав ему { $coins } монет.
    }
judgement-power-extra-turn = { $coins ->
        [0] Сделайте два действия за ход.
        [one] Получите { $coins } монету и сделайте два действия за ход.
        [few] Получите { $coins } монеты и сделайте два действия за ход.
       *[many] Получите { $coins } монет и сделайте два действия за ход.
    }
judgement-power-encore = Если следующий ответ чёрный, получите { $coins } { $coins ->
        [one] монету
        [few] монеты
       *[many] монет
    }.

## Choices

judgement-choice-coin = { $buy ->
        [0] Взять монету
        [1] Взять монету и купить сторонника
        [one] Взять монету и купить { $buy } сторонника
       *[other] Взять монету и купить { $buy } сторонников
    }
judgement-choice-buy = Купить { $buy } { $buy ->
        [one] сторонника
        [few] сторонников
       *[many] сторонников
    }
judgement-choice-pass = Пас
judgement-choice-power = Сыграть «{ $power }»
judgement-choice-poach = Сыграть «{ $power }», цель: { $rival }
judgement-choice-name = Назвать своего персонажа
judgement-choice-no-bet = Без ставки
judgement-choice-bet = Ставка на: { $answer }
judgement-choice-unknown = То, чего нет на столе
judgement-rock = Камень
judgement-paper = Бумага
judgement-scissors = Ножницы

## Why not

judgement-no-turn = Сейчас не ваш ход.
judgement-no-turn-but-bet = Сейчас не ваш ход, но можно сделать ставку на ответ.
judgement-no-figure = Сейчас нужно назвать одного из персонажей своего набора.
judgement-no-second-name = Персонажа называют только один раз.
judgement-no-set = Этот набор занят.
judgement-no-set-yet = Сначала нужно выбрать набор.
judgement-no-hand = Ничью решают только камень, ножницы или бумага.
judgement-no-question = Вопросов не осталось.
judgement-no-third-coin = После двух ходов подряд в банке нужно ответить на вопрос.
judgement-no-last-coin = Последнюю монету из банка брать нельзя.
judgement-no-buying-alone = Сторонников покупают, взяв монету.
judgement-no-supporters = В запасе не хватает сторонников.
judgement-no-money = Не хватает денег: сторонник стоит { $coins } { $coins ->
        [one] монету
        [few] монеты
       *[many] монет
    }.
judgement-no-pass = Пасовать можно, только если нет вопросов и нельзя взять монету.
judgement-no-second-power = Козырь играют только раз.
judgement-no-rival = Для этого козыря нужен соперник со сторонником.
judgement-no-such-move = Сейчас так ходить нельзя.

## The story

judgement-starts = Начинает { $seat }.
judgement-chose-set = { $seat } выбирает поприще: { $set }.
judgement-masked = { $seat } получает персонажа. Его втайне хранит компьютер, за которым играет { $holder }.
judgement-round = Раунд { $round }. Впереди: «{ $card }». { $to }: { $then }.
judgement-last-round = Раунд { $round }, последний. Впереди Страшный суд.
judgement-round-unseen = Раунд { $round }. Событие скрыто, пока все не сделают ход.
judgement-trailing = { $count ->
        [0] Так сильно никто не отстаёт.
       *[other] Шанс есть у этих игроков: { $seats }.
    }
judgement-answered = { $seat }, вопрос { $number }: { $question } — { $answer }
judgement-coloured = { $colour ->
        [black] В образе: { $seat } получает чёрную карту.
       *[white] Не в образе: { $seat } получает белую карту.
    }
judgement-bet-won = { $seat } угадывает: { $streak } из { $of } ставок подряд.
judgement-bet-scored = { $seat } завершает серию ставок и получает очко.
judgement-bet-lost = { $seat } проигрывает ставку.
judgement-named = { $seat } решается запечатать имя: +{ $worth }, если оно верное.
judgement-sealed-name = Под печатью ({ $seat }): { $figure }.
judgement-affected = { $seat }: { $effect }.
judgement-unaffected = { $seat } остаётся при своём: нечего отнять или нечего дать.
judgement-took-coin = { $seat } берёт монету.
judgement-bought = { $seat } покупает { $supporters } { $supporters ->
        [one] сторонника
        [few] сторонников
       *[many] сторонников
    } за { $coins } { $coins ->
        [one] монету
        [few] монеты
       *[many] монет
    }.
judgement-passed = { $seat } пасует.
judgement-missed-turn = { $seat } пропускает ход.
judgement-used-power = { $seat } играет козырь «{ $power }». { $does }
judgement-poached = { $rival } теряет сторонника: { $seat } переманивает его { $coins ->
        [0] даром
        [one] за { $coins } монету
        [few] за { $coins } монеты
       *[many] за { $coins } монет
    }.
judgement-encore = { $won ->
        [yes] Зал ликует: { $seat } выходит на бис.
       *[no] { $seat } ждёт вызова на бис, но зал молчит.
    }
judgement-followed = { $count ->
        [0] Событие «{ $card }» никому не подходит и идёт в сброс.
        [1] { $seats } забирает событие «{ $card }».
       *[other] Под событие «{ $card }» попадают { $seats }, и карта не достаётся никому.
    }
judgement-followed-by-several = Под событие «{ $card }» попадают { $seats }.
judgement-followed-unseen = Событие раунда: «{ $card }». { $to }: { $then }. { $count ->
        [0] Оно никому не подходит.
       *[other] Кому достаётся: { $seats }.
    }
judgement-kept-card = Карту забирает { $seat }: отставание было самым большим.
judgement-final = Настал Страшный суд.
judgement-declared = { $seat } ломает печать: «Я — { $figure }».
judgement-unmasked = { $seat } снимает маску: это { $figure }. Очков: { $score }.
judgement-tied = { $seats } идут вровень.
judgement-sealed = { $seat } запечатывает жест: { $hand }.
judgement-threw = { $seat } показывает жест: { $hand }.
judgement-drew-lot = Жребий выигрывает { $seat }.

judgement-won-points = Побеждает { $seat } ({ $figure }), набрав { $score } { $score ->
        [one] очко
        [few] очка
       *[many] очков
    }.
judgement-won-answers = Побеждает { $seat } ({ $figure }): очков поровну ({ $score }), но ответов больше.
judgement-won-hands = Побеждает { $seat } ({ $figure }): очков поровну ({ $score }), всё решили «камень, ножницы, бумага».
judgement-won-lots = Побеждает { $seat } ({ $figure }): очков поровну ({ $score }), всё решил жребий.

## Moments

judgement-moment-given-away = Ответ { $number } всё выдал: { $seat } — это точно { $figure }.
judgement-moment-drawn = { $seat } ещё не знает, что под маской — { $figure }.
judgement-moment-named = { $seat } запечатывает имя { $figure }: +{ $worth }, если оно верное.
judgement-moment-bought-card = { $seat } покупает поддержку как раз к событию «{ $card }».

## Cheating

judgement-foul-no-hand = Показан не камень, не ножницы и не бумага.
judgement-foul-no-move = Запечатано то, что в этот ход делать нельзя.
judgement-foul-no-bet = Показана не ставка.
judgement-foul-no-name = Объявлено имя, которого нет в наборе.
judgement-lie = { $said ->
        [black] Ответ { $number } ({ $seat }) объявлен чёрным, но { $figure } так не отвечает.
       *[white] Ответ { $number } ({ $seat }) объявлен белым, но { $figure } отвечает именно так.
    }
judgement-lie-name = Объявлено другое имя, хотя запечатано было { $figure }.
judgement-lie-unasked = Объявлен цвет, хотя никакого ответа не было.
