## The story

story = Ход партии
story-secret = тайна
story-round = Раунд { $round }
story-lost = { $name }: с этого места тайны игрока расходятся с партией, и о них не рассказывается.

## The verdict

report-fair = честно
report-cheated = обман
report-incomplete = не до конца
report-damaged = повреждена
report-fair-means = Партия доиграна, все тайны вскрыты, и всё сходится.
report-cheated-means = Один из компьютеров подписал ложь, поэтому победителя нет.
report-incomplete-means = Лжи не найдено, но проверить удалось не всё. Это никого не обвиняет.
report-damaged-means = Это не запись в том виде, в каком её оставила партия. Игроков это не обвиняет.
report-lie = { $name } (печать { $key }) жульничает на шаге { $step }: { $what }
report-unfinished = { $round ->
        [0] Запись обрывается до первого раунда.
       *[other] Запись обрывается в раунде { $round }, до конца партии.
    }
report-unopened = Тайны этих игроков не вскрыты и потому не проверены: { $names }.
report-did-not-open = Партия доиграна, но компьютеры этих игроков не вскрыли свои места, и победить те не могут: { $names }.
report-nobody-wins = Победителя нет: тайны того, кто пришёл первым, не вскрыты, и проверить их нельзя.
report-opened-winners = { $count ->
        [one] Побеждает { $names }
       *[other] Победу делят { $names }
    }. Тайны остальных лидеров не вскрыты, и проверить их нельзя.
report-unproved = Партию остановили из-за обвинения, которое запись не подтверждает.
report-table = «{ $title }», для { $seats } игроков. Раундов: { $rounds }, подписанных шагов: { $steps }.

report-players = Игроки
report-fingerprints-mean = Имя можно взять любое. Рядом с ним печать компьютера, который ставил подпись.
report-conduct-fair = честная игра
report-conduct-cheated = обман
report-conduct-shared = за компьютером, который солгал
report-conduct-sealed = под печатью
report-winner = победа
report-bot = { $skill ->
        [random] бот наугад
        [easy] слабый бот
       *[hard] сильный бот
    }
report-bot-of = { report-bot } на компьютере игрока { $keeper }

report-remarks = Стоит знать
report-taken-over = С шага { $step } (раунд { $round }) место игрока { $name } занимал бот на компьютере игрока { $keeper } (печать { $key }).
report-returned = С шага { $step } (раунд { $round }) место игрока { $name } вернулось на свой компьютер (печать { $key }).
report-own-content = Поля или карты не те, что встроены в эту версию Waxseal. Их автор знал их заранее.
report-strict = За столом была строгая тайна: никто не хранил долю чужих тайн.
report-options = Параметры стола: { $options }.

# Each of these follows its count.
report-checked = Что проверено
report-checked-signatures = { $count ->
        [one] подпись
        [few] подписи
       *[many] подписей
    } под всем, что было раньше
report-checked-seals = { $count ->
        [one] запечатанный ход
        [few] запечатанных хода
       *[many] запечатанных ходов
    }, по печати и по правилам
report-checked-rolls = { $count ->
        [one] бросок
        [few] броска
       *[many] бросков
    }, где никто не мог ни подстроить, ни предугадать исход
report-checked-shuffles = { $count ->
        [one] тасовка
        [few] тасовки
       *[many] тасовок
    } с доказательством, что карты остались те же
report-checked-cards = { $count ->
        [one] карта, которую
        [few] карты, которые
       *[many] карт, которые
    } смотрели, показывали или открывали
report-checked-claims = { $count ->
        [one] заявление
        [few] заявления
       *[many] заявлений
    } о тайнах, в сравнении с правдой
report-checked-open-seals = { $count ->
        [one] запечатанный ход
        [few] запечатанных хода
       *[many] запечатанных ходов
    }, но лишь во вскрытой части
report-checked-open-claims = { $count ->
        [one] заявление
        [few] заявления
       *[many] заявлений
    } о тайнах, но лишь для вскрытых мест

report-dice = Кубики и случай
report-phrase-means = У кого эта же партия, тот видит эти же слова.

## The page

page-title = { $game }: { $verdict }
page-verdict = Вердикт проверки
page-unread = не прочитана
page-phrase = Контрольная фраза
page-board = Поле в конце записи
page-board-at-lie = Поле перед самой ложью
page-moments = Яркие моменты
page-set-up = Подготовка
page-known-to = Знали только: { $names }
page-dice-mean = Столбики — грани от 1 до 6, а линия — ожидаемое число. Когда бросков мало, отклонения часто велики.
page-decimal = { $whole },{ $fraction }
page-dice = Кубиков: { $dice }, в среднем { $average } (в теории 3,5)
page-trust = Не верьте этой странице на слово
page-trust-means = Страницу может исправить кто угодно, а подписанную запись незаметно не исправит никто. Сохраните запись, проверьте её сами и сравните контрольную фразу и печати с теми, что видели игроки.
page-save = Сохранить запись
