# Model-written, and not checked by a native speaker.

## What to do

judgement-view-pick-set = Выберите поприще.
judgement-view-pick-action = Ответьте или возьмите монету.
judgement-view-pick-answer = Два хода в банке: пора отвечать.
judgement-view-pick-bank = Вопросов не осталось. Идите в банк.
judgement-view-pick-hand = Выберите и запечатайте жест.
judgement-view-pick-name = Выберите, кем вы себя считаете.
judgement-view-pick-bet = Что ответит { $seat }? Выберите ответ: это ставка.
judgement-view-confirm-answer = Ответить так?
judgement-view-confirm-dare = Назвать персонажа сейчас? Пути назад нет.
judgement-view-confirm-name = Запечатать имя { $figure }?

## The standings

judgement-view-points = Пока { $n } { $n ->
        [one] очко
        [few] очка
       *[many] очков
    }
judgement-view-players = Игроки
judgement-view-standing = Что есть: { $seat }
judgement-view-score-how = Очки на этот момент. Запечатанное имя считается только в конце.
judgement-view-term = { $of ->
       *[coins] Монеты
        [black] Чёрные карты
        [white] Белые карты
        [supporters] Сторонники
        [turn-cards] События
        [power] Сыгранный козырь
    }: по { $each }
judgement-view-said = { $seat }: { $answer }
judgement-view-visit = Портреты и ответы: { $seat }
judgement-view-poach = Забрать сторонника: { $seat }
judgement-view-from-whom = У кого?
judgement-view-rival = Сторонников: { $supporters }. Очков: { $score }.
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

## The question

judgement-view-question = { $seat }: вопрос { $number } из { $of }
judgement-view-own-question = Ваш вопрос { $number } из { $of }
judgement-view-retired = { $seat }: всё сказано
judgement-view-no-questions = Вопросов больше нет. Осталось считать деньги и, быть может, тратить.
judgement-view-miss = −ход
judgement-view-then = Последствия: { $effect }. Очков в итоге: { $points } и ещё 2 за чёрную карту или 1 за белую.
judgement-view-then-cut = На карте: { $effect }, но столько не отнять или не выдать. На деле: { $real }.
judgement-view-your-bet = Ваша ставка
judgement-view-bet = Ставка
judgement-view-streak = Верных ставок подряд: { $streak }. За { $needed } — очко.
judgement-view-bets-how = Ставки: { $needed } верных подряд дают очко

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
judgement-view-buy-how = Возьмите монету и покупайте. Сторонник стоит { $price }, а очков даёт 3, так что окупит его только событие. Нажмите снова, чтобы купить ещё.
judgement-view-power-how = { $does } Козырь играют один раз, перед действием, и он приносит 1 очко.
judgement-view-stakes = Верно +{ $worth }, неверно −{ $cost }
judgement-view-name-how = Раз за игру перед действием можно запечатать, кем вы себя считаете. Сейчас это даёт { $worth }, после следующего ответа — { $next }.
judgement-view-name-sealed = Это имя запечатано до Страшного суда.
judgement-view-i-am = Я — { $figure }

## The turn card

judgement-view-after-round = После раунда { $round } из { $of }: { $card }
judgement-view-fits = { $keeps ->
        [yes] Сейчас карту забирает { $seat }.
       *[no] Сейчас среди претендентов { $seat }.
    }
judgement-view-fits-nobody = Претендентов пока нет
judgement-view-card-rule = { $to }: { $then }.
judgement-view-card-now = { $rule } Сама карта даёт 2 очка. Сейчас претенденты: { $seats }.
judgement-view-final-rule = Конец игры. Маски долой, считаем очки.
judgement-view-unseen = закрытая карта
judgement-view-unseen-rule = Её откроют и разыграют, когда все сделают ход.

## The portraits

judgement-view-preview = { $set }. { $blurb } Вы будете кем-то из них, не зная кем.
judgement-view-page-figures = Персонажи
judgement-view-page-answers = Ответы
judgement-view-page-rivals = Соперники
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
judgement-view-cross-out = Нажмите, чтобы вычеркнуть. Пометки видите только вы.
judgement-view-bring-back = Вычеркнуто. Нажмите, чтобы вернуть.

## The last judgement

judgement-view-winner = Победа
judgement-view-tied = Ничья
judgement-view-bets = Ставки
judgement-view-naming = { $outcome ->
        [right] Имя верно
        [wrong] Имя неверно
       *[none] Без имени
    }
judgement-view-moment-colour = { $colour ->
        [black] Это так на вас похоже
       *[white] На вас не похоже
    }
judgement-view-moment-dared = { $seat } называет имя
judgement-view-moment-you-were = Вы — { $figure }
judgement-view-moment-right = И вы это знали: { $points }.
judgement-view-moment-wrong = А вы думали, что вы { $figure }: { $points }.

## A guided game

judgement-tip-set = Выберите поприще. У каждого своя история, свой козырь и свои персонажи. Отметьте одно, прочтите портреты и подтвердите.
judgement-tip-portraits = Вы говорите за одного из персонажей с этой страницы, не зная, за кого. По портретам видно, как ответил бы каждый.
judgement-tip-answer = Выберите ответ и подтвердите. Он даст 2 очка, если ваш персонаж сказал бы так же, и 1, если нет. Поначалу придётся гадать. На ярлычках — прочие последствия.
judgement-tip-colour = Чёрная карта значит, что ваш персонаж так бы и сказал, белая — что нет. Кто теперь отпадает? Нажмите на портрет, чтобы вычеркнуть его.
judgement-tip-bet = Пока соперник думает, выберите ответ, которого от него ждёте. Ставка сразу запечатывается, и её никто не ждёт. { $needed } верных подряд дают очко.
judgement-tip-name = Остался один персонаж или два? Назовите своего сейчас и получите { $worth }, а за ошибку отдадите { $cost }. Каждый ответ снижает приз, а попытка одна.
judgement-tip-coin = Можно вместо ответа взять монету: вопрос подождёт. Раундов больше, чем вопросов, так что ловите момент. После двух монет подряд придётся отвечать.
judgement-tip-turn-card = Это событие сработает, когда все сделают ход. Самый отстающий из тех, кому оно подходит, ещё и заберёт карту: это 2 очка.
judgement-tip-comeback = Последние события — только для тех, кто заметно отставал в начале раунда. Если это вы, сделайте то, что оно просит.
judgement-tip-buy = Взяв монету, можно купить сторонников. Каждый стоит { $price }, а очков даёт 3, зато многие события награждают за свиту.
judgement-tip-power = Это ваш козырь. Его играют один раз, перед действием. Сыгранный козырь даёт очко, так что не уносите его в могилу.
judgement-tip-last-round = Это последний раунд. Сыграйте козырь, если ещё можете, и дважды подумайте перед покупкой.
judgement-tip-tie = Ничья! Каждый запечатывает камень, ножницы или бумагу, а потом печати вскрывают разом.
judgement-tip-judged = Маски сброшены. У каждого из этих ответов можно узнать, кто бы так ответил.

## The editor

judgement-editor-title = Набор про ваших друзей
judgement-editor-button = Написать свой набор
judgement-editor-open = Открыть
judgement-editor-save = Сохранить
judgement-editor-undo = Вернуть
judgement-editor-play = Играть с ним
judgement-editor-show = Показать
judgement-editor-new-set = Ваш набор
judgement-editor-new-figure = Персонаж { $number }
judgement-editor-new-question = Вопрос { $number }
judgement-editor-set = Название и козырь
judgement-editor-add-figure = Добавить персонажа
judgement-editor-add-question = Добавить вопрос
judgement-editor-remove-figure = Убрать персонажа
judgement-editor-remove-question = Убрать вопрос
judgement-editor-earlier = Раньше
judgement-editor-later = Позже
judgement-editor-built-in = Это встроенный набор. В игре их четыре, и каждый игрок берёт свой.
judgement-editor-replace = Написать вместо него свой
judgement-editor-adapt = Изменить его тексты
judgement-editor-restore = Вернуть встроенный набор
judgement-editor-set-name = Название набора
judgement-editor-blurb = Одна строка о нём
judgement-editor-emblem = Эмблема
judgement-editor-power-name = Название козыря
judgement-editor-name = Имя
judgement-editor-epithet = Прозвище
judgement-editor-portrait = Портрет
judgement-editor-skin = Кожа
judgement-editor-hair = Причёска
judgement-editor-shade = Цвет волос
judgement-editor-mood = Выражение
judgement-editor-wears = Носит
judgement-editor-question = Что случилось
judgement-editor-answer-a = Ответ A
judgement-editor-answer-b = Ответ B
judgement-editor-coins = Монеты
judgement-editor-supporters = Сторонники
judgement-editor-miss = Пропустить ход
judgement-editor-fewer = Меньше: { $what }
judgement-editor-more = Больше: { $what }
judgement-editor-who-says = Кто бы что ответил? В каждом портрете должна быть подсказка.
judgement-editor-says = { $figure }: ответ { $letter }
judgement-editor-sound = Можно играть.
judgement-editor-short = Можно играть, но набор, где меньше { $least } вопросов, приносит меньше очков, чем остальные.
judgement-editor-empty = На отмеченной странице ещё есть пустое поле.
judgement-editor-same-name = У двух персонажей одно имя.
judgement-editor-same-answers = Оба ответа одинаковы.
judgement-editor-undecided = Укажите, что ответит { $figure }.
judgement-editor-too-alike = { $one } и { $other } слишком похожи. Разных ответов: { $found }, а нужно { $least }.
judgement-editor-refused = Проверка отклоняет { $field }: { $problem }
judgement-editor-unsaved = Ещё не сохранено
judgement-editor-unsaved-why = Если не сохранить изменения в файл, открыть их здесь снова не получится.
judgement-editor-save-first = Сначала сохранить
judgement-editor-go-on = Не сохранять
judgement-editor-picture = { $key ->
       *[laurels] лавры
        [factory] завод
        [capitol] парламент
        [ball] мяч
        [masks] маски
        [tan] смуглая
        [fair] бледная
        [light] светлая
        [brown] коричневый
        [dark] тёмная
        [short] короткая
        [bald] лысина
        [quiff] кок
        [spikes] ёжик
        [bob] каре
        [long] длинные волосы
        [bun] пучок
        [ponytail] хвост
        [curls] кудри
        [afro] афро
        [black] чёрный
        [blond] светлый
        [red] рыжий
        [grey] седой
        [pink] розовый
        [calm] спокойное
        [beaming] сияющее
        [stern] строгое
        [sly] хитрое
        [worried] тревожное
        [glasses] очки
        [sunglasses] тёмные очки
        [moustache] усы
        [beard] борода
        [plaster] пластырь
        [earrings] серьги
        [top-hat] цилиндр
        [tiara] диадема
        [pearls] жемчуг
        [tie] галстук
        [bow-tie] бабочка
        [scarf] шарф
        [medal] медаль
    }
