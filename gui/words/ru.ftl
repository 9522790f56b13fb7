# Model-written, and not checked by a native speaker.

language-name = Русский

close = Закрыть
settings = Настройки
seconds = { $seconds } { $seconds ->
        [one] секунду
        [few] секунды
       *[many] секунд
    }
minutes = { $minutes } { $minutes ->
        [one] минуту
        [few] минуты
       *[many] минут
    }

## Selecting and confirming

confirm = Подтвердить
take-back = Отменить
take-back-key = Отменяет последний выбор. Клавиша: Backspace.
zoom-in = Приблизить
zoom-out = Отдалить
zoom-help = Масштаб меняют также колесо и клавиши + и −. Поле можно перетаскивать.
sheet-fold = Посмотреть на поле
sheet-unfold = Вернуться к картам

## The table

round = Раунд { $round }
round-set-up = Подготовка
setting-up = Плавим сургуч…
revealing = Вскрываем печати…
your-turn = Ваш ход
waiting-for = Ждём: { $name }
waiting-for-several = Ждём { $count } { $count ->
        [one] игрока
        [few] игроков
       *[many] игроков
    }
hide-secrets = Скрыть мои тайны
hide-secrets-does = Оставляет только то, что можно видеть всем. Клавиша: S.
secrets-hidden = Ваши тайны скрыты.
show-secrets = Показать (S)
leave-table = Покинуть стол
fingerprint = Печать компьютера: { $fingerprint }
new-key = Игрок по имени { $name } вам уже встречался, но за другим компьютером. Это тот же человек?
bot-of-skill = { $skill ->
    [random] Бот, играющий наугад
    [easy] Слабый бот
   *[hard] Сильный бот
}
held-by = Сейчас здесь играет бот с компьютера, за которым сидит { $holder }.
nudge = Поторопить: { $name }
chat = Чат
chat-field = Напишите что-нибудь
watching = Зрители: { $names }
you-watch = Зритель
you = Вы

## Hints and tips

hint = Подсказка
hint-does = Показывает ход сильного бота, знающего лишь то, что знаете вы.
hint-key = Клавиша: H.
hint-not-allowed = За этим столом играют без подсказок. Хозяин может разрешить их в лобби.
hint-says = Подсказка: { $choices }
tip-got-it = Понятно
tip-key = Клавиша: G.
tip-stop = Хватит советов

## Players who are away

is-away = { $name } не на связи уже { $time }.
is-idle = { $name } на связи, но стол ждёт уже { $time }.
is-stalled = Компьютер, который играет за место «{ $name }», заставляет стол ждать уже { $time }.
wait = Ждать
hand-to-bot = Отдать боту
replace-computer = Заменить компьютер
hand-to-bot-does = Если остальные согласны, до возвращения игрока за него сыграет бот.
hand-to-bot-cannot = Бот может занять место, только если партия идёт хотя бы на трёх компьютерах и без строгой тайны.
end-game = Завершить партию
end-game-does = Если все согласны, партия закончится без победителя, а все тайны откроются.
replaced = За вас играет бот.
take-seat-back = Вернуть моё место
ballot-about-you = Идёт голосование: отдать ли ваше место боту. Вы ещё здесь?
ballot-take-over = Отдать боту место, где играет { $name }?
ballot-hand-over = { $proposer } уходит и хочет отдать своё место боту.
ballot-return = { $proposer } снова здесь и хочет вернуть своё место.
ballot-stop = Завершить партию и открыть все тайны?
ballot-count = За: { $yes } из { $voters } · ещё { $seconds } с
ballot-withdraw = Отозвать
ballot-failed = Предложение не прошло, всё остаётся как было.
ballot-carried-bot = Все за: место занимает бот.
ballot-carried-return = Все за: место возвращается игроку.
ballot-carried-stop = Все за: партия завершается.
ballot-yes = Я за
ballot-no = Я против
ballot-still-here = Нет, я здесь
leave-title = Выйти из партии?
leave-alone = Партия сохранена. Её можно продолжить с главного экрана, сегодня или в другой день.
leave-others = Партия сохранена, её можно продолжить с главного экрана. Остальным придётся ждать, если ваше место не займёт бот.
leave-for-now = Выйти на время
hand-over = Отдать место боту
hand-over-does = Остальные продолжат игру. Вы сможете вернуться на своё место.

## Rules and keys

rules = Правила
rules-how = Как играть
rules-cards = Карты
rules-keys = Клавиши
rules-fairness = Всё тайное лежит под сургучной печатью, которую не снимет и не подменит никто, даже хозяин стола. В конце партии печати вскрывают, и каждый компьютер проверяет, что никто не жульничал.
key-move = Tab, стрелки
key-move-does = Переход между доступными элементами.
key-use = Enter
key-use-does = Выбрать поле или карту, нажать кнопку.
key-confirm = Ctrl+Enter
key-confirm-does = Подтвердить выбор.
key-back = Backspace
key-back-does = Отменить последний выбор.
key-hide = S
key-hide-does = Скрыть тайны от тех, кто ходит за спиной, и показать снова.
key-hint = H
key-hint-does = Попросить подсказку, если за столом это разрешено. Esc убирает её.
key-rules = R, F1
key-rules-does = Открыть эту страницу. Page Up и Page Down листают её, Esc закрывает.
key-chat = T
key-chat-does = Написать в чат. Esc возвращает к игре.
key-replay = Запятая, точка, P
key-replay-does = В повторе: шаг назад, шаг вперёд, пуск или пауза. Home и End — в начало и в конец.

## Home

motto = Настольные игры с тайнами, запечатанными до конца.
you-are = Вы играете как
your-name = Ваше имя
game-seats = { $least }–{ $most } { $most ->
        [one] игрок
        [few] игрока
       *[many] игроков
    }
game-minutes = { $least }–{ $most } мин
cover = Коробка игры «{ $game }»
host = Создать
host-does = Открывает стол, за который могут сесть друзья из вашей сети.
play-bots = Игра с ботами
learn = Обучение
learn-does = Первая партия со слабыми ботами: всё объясняется по ходу дела.
button-for-game = { $button }: { $game }
button-for-table = { $button }: { $table }
cancel = Отмена
dismiss = Скрыть

nearby = Столы рядом
nearby-none = Столов пока нет. Когда друг создаст стол, тот появится здесь. Если нет:
nearby-unreachable = Компьютер { $address } слышен, но недоступен. Разрешите Waxseal в его брандмауэре и удалите правила, которые его блокируют: в Windows такое правило появляется, если в вопросе брандмауэра нажать «Отмена».
check-wifi = Подключитесь к той же сети, что и хозяин стола.
check-guest-network = Выйдите из гостевой сети: она разделяет компьютеры.
check-firewall = Разрешите Waxseal в брандмауэре на обоих компьютерах.
check-vpn = Отключите VPN.
check-address = Некоторые сети скрывают столы. По адресу войти всё равно можно: его видит хозяин.
discovery-no-network = Компьютер не в сети, но можно играть с ботами. Чтобы найти друзей:
discovery-off = Поиск столов отключён, так что входите по адресу. Если не выйдет:
discovery-blocked = Эта сеть мешает искать столы. Войдите по адресу из лобби хозяина.
address-field = Адрес хозяина
join-by-address = Войти по адресу
join = Войти
watch = Смотреть
table-open = { $game } · { $free ->
    [0] мест нет
   *[other] свободно { $free } из { $seats }
}
table-playing = { $game } · идёт партия
table-yours = { $game } · ваше место ждёт
host-must-update = { $host } играет на устаревшей Waxseal { $version }: нужно обновление.
you-must-update = Обновитесь: за этим столом Waxseal { $version }.
joining = Стучимся…
joining-wait = Ищем стол и просим за ним место.
password = Пароль
password-field = Пароль стола

your-games = Ваши партии
your-games-none = Здесь будут незаконченные партии и сыгранные, с вердиктами.
your-games-drop = Перетащите сюда запись партии, чтобы посмотреть её со всеми тайнами.
resume = Доиграть
replay = Повтор
abandon = Бросить
abandon-title = Бросить партию насовсем?
abandon-means = Продолжить её будет нельзя. Запись сыгранного сохранится.
open-record = Открыть запись…
saved-players = { $when } · { $count } { $count ->
        [one] игрок
        [few] игрока
       *[many] игроков
    }
saved-winner = { $when } · победа: { $name }
saved-winners = { $when } · победителей: { $winners } из { $count }
just-now = Только что
minutes-ago = { $minutes } { $minutes ->
        [one] минуту
        [few] минуты
       *[many] минут
    } назад
hours-ago = { $hours } { $hours ->
        [one] час
        [few] часа
       *[many] часов
    } назад
days-ago = { $days } { $days ->
        [one] день
        [few] дня
       *[many] дней
    } назад
file-record = Записи Waxseal
file-content = Материалы Waxseal
cannot-read = Не удалось прочитать { $file } ({ $cause }): выберите другой файл.
drop-not-now = Здесь файл не открыть. Запись перетащите на главный экран, а материалы — в лобби своего стола.

## Playing with bots

alone-seats = Игроков, считая вас
alone-skill = Как играют боты
alone-tips = Объяснять по ходу игры
skill = { $skill ->
    [random] Наугад
    [easy] Слабо
   *[hard] Сильно
}
part-me = Я
part-bot = Бот
part-lots = По жребию
start = Начать игру

## The lobby

seats = Места
add-seat = Ещё место
add-bot = Позвать бота
add-bot-at = Посадить бота на место { $seat }
remove-seat = Убрать место { $seat }
remove-player = Удалить: { $name }
spectators = Зрители
spectators-none = Зрителей нет.
was-removed = Вход закрыт
readmit = Пустить снова
readmit-player = Пустить снова: { $name }
skill-of = { $name }: { $skill }
seat-empty = Ждём друга…
seat-host = Хозяин
seat-ready = Готов
seat-not-ready = Не готов
seat-away = Нет связи
asks-for = Хочет: { $parts }
fingerprint-means = Имя можно ввести любое, но такой печати нет больше ни у одного компьютера. Владелец найдёт её в настройках.
ready = Можно начинать
not-ready = Нет, подождите
lobby-watching = Вы зритель и увидите только то, что открыто всем.
lobby-say-ready = Сообщите, когда будете готовы.
lobby-waiting-for = Ждём, когда приготовится { $name }.
lobby-waiting-for-several = Ждём готовности { $count } { $count ->
        [one] игрока
        [few] игроков
       *[many] игроков
    }.
lobby-too-few = Нужно больше игроков: друзей или ботов.
lobby-host-starts = Ждём, когда хозяин начнёт игру.
lobby-can-start-short = Можно начать, не заполняя пустые места.
lobby-can-start = Все готовы.
options = Правила стола
volunteer-does = Жребий тянут желающие, а если таких нет — все.
allow-hints = Разрешить подсказки
allow-hints-does = Любой игрок может спросить, что на его месте сделал бы сильный бот, зная не больше него.
allow-spectators = Пускать зрителей
allow-spectators-does = Кто может войти, может смотреть и писать в чат. Зрители видят только то, что открыто всем.
strict = Строгая тайна
strict-does = Ваши тайны не вскроют даже все остальные вместе. Зато бот не сможет заменить ушедшего игрока.
title-field = Название стола
set-password-field = Пароль, если нужен
retype-password-field = Введите пароль ещё раз
password-forgotten = Пароль стола не сохраняется. Пока вы его не введёте, другие компьютеры не смогут смотреть игру.
password-use = Применить
remove-password = Убрать пароль
content-load = Свои материалы…
content-load-does = Ваше поле, карты или вопросы из файла TOML. Гостям ничего устанавливать не нужно.
content-built-in = Встроенные материалы
promise-own-content = Здесь играют с материалами хозяина, а не со встроенными. Изменённая программа могла бы прочесть их заранее.
promise-bots = Тайны ботов хранит компьютер хозяина. Waxseal их не показывает, но изменённая программа могла бы.
promise-two = Когда компьютеров два, чужие тайны не вскрыть, а бот не заменит ушедшего игрока.
promise-strict = Ваши тайны не вскроет никто. Если игрок уйдёт насовсем, партию нельзя будет доиграть и полностью проверить.
promise-shares = Ушедшего игрока может заменить бот. Для этого все остальные компьютеры вместе могут вскрыть тайны его места.
invite = Позовите друзей
invite-found = Друзья в этой сети увидят стол, открыв Waxseal. Кто не увидит, может войти по адресу:
invite-by-address = Поиском этот стол не найти, так что друзьям нужен адрес:
invite-blocked = В этой сети столы не видны, но по адресу войти можно. Передайте друзьям адрес, по которому вошли вы.
invite-no-network = Компьютер не в сети, поэтому играть можно только с ботами.
copy = Копировать
copy-address = Копировать { $address }
tally = Этот вечер
tally-wins = { $wins } из { $games }
nudged = { $name } ждёт вас.
window-wanted = Ваш ход · Waxseal

## Settings

language = Язык
language-system = Авто
text-size = Размер текста
percent = { $percent }%
more-below = Ниже ещё
pace = Как ходят боты
pace-slow = Медленно
pace-steady = Обычно
pace-quick = Быстро
pace-instant = Сразу
less-motion = Меньше движения: ничто не скользит и не крутится
chime = Звуки: мой ход и важные моменты
mute = Выключить звуки
unmute = Включить звуки
about = Waxseal { $version }. Печать этого компьютера: { $fingerprint }
    Значки: Lorc, Delapouite и другие с game-icons.net (CC BY 3.0). Шрифты: Alegreya и Source Sans 3 (SIL Open Font License).

## The reveal

reveal = Развязка
checking-record = Проверяем все печати…
no-board = В этой версии нет поля для такой игры: обновите Waxseal.
bad-content = С файлом { $file } нельзя играть: { $mistake }
go-home = На главную
outcome-you = Вы победили!
outcome-you-too = Вы среди победителей!
outcome-winner = Побеждает { $name }
outcome-winners = Победу { $count ->
        [one] делит
        [few] делят
       *[many] делят
    } { $count } { $count ->
        [one] игрок
        [few] игрока
       *[many] игроков
    }
outcome-nobody = Победителя нет
outcome-unopened = Место, оказавшееся первым, не было вскрыто: его не проверить, и победа ему не засчитана.
outcome-unfinished = Партия не доиграна
verdict = Вердикт
verdict-does = Кто победил и что проверено.
check-phrase-means = Прочтите вслух: если слова у всех одни, то и партия одна.
verdict-fair = Честно
verdict-cheated = Обман
verdict-incomplete = Не до конца
verdict-damaged = Повреждена
verdict-fair-title = Честная партия
verdict-fair-means = Этот компьютер вскрыл все печати и заново разыграл всю партию. Проверено: { $things }. Всё сходится.
checked-seals = { $count } { $count ->
        [one] запечатанный ход
        [few] запечатанных хода
       *[many] запечатанных ходов
    }
checked-rolls = { $count } { $count ->
        [one] бросок
        [few] броска
       *[many] бросков
    }
checked-shuffles = { $count } { $count ->
        [one] тасовка
        [few] тасовки
       *[many] тасовок
    }
checked-cards = { $count } { $count ->
        [one] просмотр карты
        [few] просмотра карт
       *[many] просмотров карт
    }
checked-claims = { $count } { $count ->
        [one] ответ о тайне
        [few] ответа о тайнах
       *[many] ответов о тайнах
    }
verdict-cheated-title = { $name } жульничает
verdict-several-cheated-title = Жульничали несколько игроков
verdict-cheated-means = Под ложью стоит подпись компьютера самого лжеца, так что подделать её никто не мог. В партии с обманом победителя нет.
lie = { $name }: { $lie }
lie-for-another = { $seat } (ходы делал компьютер, за которым сидит { $name }): { $lie }
verdict-incomplete-title = Пока всё чисто
verdict-stopped-means = Все печати вскрыты, и всё сходится, но партию остановили досрочно. Это никого не обвиняет.
verdict-unopened-means = Всё, что удалось проверить, сходится, но часть печатей не вскрыта, и эти места не проверены. Это никого не обвиняет.
note-taken-over = { $name }: с раунда { $round } играл бот с компьютера, за которым сидит { $holder }.
note-returned = { $name } снова в игре с раунда { $round }.
note-own-content = Партия сыграна со своими материалами, а не со встроенными.
note-did-not-open = Компьютеры этих игроков не открыли свои тайны: { $names }.
outcome-cheated = Жулик пойман
unreadable = { $file }: { $why }
conduct-fair = Честная игра
conduct-lying-computer = За компьютером, который солгал
conduct-cheated = Обман
conduct-unopened = Под печатью
show-the-lie = Показать ложь
see-secrets = Открыть все тайны
decimal = { $whole },{ $tenth }
dice-average = { $dice } { $dice ->
        [one] кубик
        [few] кубика
       *[many] кубиков
    }, среднее { $average } (норма 3,5)
dice-faces = Сколько раз выпали грани от 1 до 6: { $counts }. В теории каждой положено { $chance }: это золотая линия.
play-again = Сыграть ещё
another-game = Другая игра
join-next-game = К следующей партии
next-game-open = { $name } открывает следующий стол.
tally-score = { $name } { $wins }
tally-sentence = Победы за вечер: { $scores }.

## The replay

timeline = Ход партии
to-start = В начало
step-back = Шаг назад
play = Пуск
pause = Пауза
step-on = Шаг вперёд
to-end = В конец
moment = Стоит увидеть
the-lie = Ложь
all-open = Всё открыто
all-open-does = Показывает все тайны сразу. Выберите рядом фишку игрока, чтобы видеть лишь то, что знал он.
seen-as = Глазами игрока: { $name }
seat-not-opened = Тайны этого места так и не вскрыли.

## Phones, the TV and guests

phones = Телефоны и телевизор
add-phones = Добавить телефоны
add-phones-does = Показывает код для сканирования и ссылку для телевизора. Гости играют в браузере, ничего не устанавливая.
code = Код, который нужно отсканировать телефоном
phones-scan = Отсканируйте код, введите имя и играйте.
phones-price = Тайны гостя хранит компьютер, давший ему место, а тот, кто вмешается в Wi-Fi, может подменить страницу, хотя подслушать не может никто.
phones-advice = Страница не открылась? Подключите телефон к Wi-Fi этого компьютера (не к гостевой сети), отключите VPN и разрешите Waxseal в брандмауэре компьютера.
phones-opening = Открываем вход для телефонов…
phones-link = Ссылка для телефонов
tv-link = Ссылка для телевизора: тайн он не покажет
try-again = Попробовать снова
renew = Обновить ссылки
renew-does = Старые код и ссылки перестанут работать. Кто уже вошёл, останется.
lent-by = Компьютер: { $lender }
lender-holds = Ваши тайны будет хранить компьютер, за которым сидит { $lender }.
promise-lent = Тайны гостей хранит компьютер, давший им место. Waxseal их не показывает, но изменённая программа могла бы.
allow-lending = Гости на других компьютерах
allow-lending-does = Другие компьютеры могут добавлять телефоны, телевизор и игроков за своим экраном.
lending-barred = Хозяин запретил гостей на других компьютерах.
seat-kept = Место для телефона ({ $lender })
guest-bot = Играет бот
guest-waiting = Ждёт места
bot-for-guest = Отдать место боту: { $name }
remove = Удалить
remove-guest-title = Удалить насовсем: { $name }?
remove-guest-means = Гость потеряет место, а в партии за него будет играть бот. Обновите ссылки, чтобы он не вошёл по тому же коду.
grant-asks = Телефон «{ $name }» просит место игрока { $seat } со всеми тайнами. Это действительно { $seat }?
grant = Вернуть место
claim = Попросить место
claim-means = Ваше место может вернуть тот, кто его дал. Чтобы занять место бота, нужно согласие всех.
claim-own = Я — { $name }
claim-bot = Сменить бота: { $name }
claim-own-waits = Владельца компьютера спрашивают, правда ли вы { $name }.
claim-bot-waits = Игроков спрашивают, можно ли вам сменить бота { $name }.
welcome = Добро пожаловать
welcome-name = Как вас называть за столом?
name-field = Имя
name-ok = Это я
rename = Сменить имя
no-table-yet = Стол пока не открыт. Не закрывайте страницу: он появится здесь.
outside = Вы не за столом.
sit = Сесть за стол
give-up-seat = Освободить место и только смотреть
menu = Меню
send = Отправить
unread = Новые сообщения
quit = Выход
quit-does = Закрывает Waxseal на этом компьютере.
own-page-means = Waxseal работает на этом компьютере, а эта страница — его окно. Если вы её закроете, запустите Waxseal ещё раз, и она вернётся.
tab-games = Игры
tab-board = Поле
tab-hand = Рука
tab-players = Игроки
tab-log = Ход игры
log-earlier = Что было раньше
show-them = Показать

## Sharing a window

share = Ещё игрок за экраном
share-means = За этим экраном играет ещё один человек. Вы ходите по очереди, а занавес скрывает тайны каждого.
share-name = Имя игрока
share-add = Добавить
curtain-next = Теперь ходит { $name }
curtain-means = Передайте компьютер. Остальные, отвернитесь.
curtain-open = Я — { $name }
look-at-cards = Кто хочет посмотреть свои карты?
look-as = Показать тайны: { $name }
draw-curtain = Закрыть занавес
window-held-by = На экране тайны игрока { $name }.
window-wanted-by = Стол ждёт игрока { $name }.

## The clock, stand-ins and latecomers

clock = Время на ход
clock-none = Любое
clock-seconds = { $seconds } с
clock-minutes = { $minutes } мин
with-clock = { $status } · { $seconds } с
play-for-me = Сыграй за меня
play-for-me-does = Бот ходит за вас, пока вы снова не коснётесь экрана.
skip-forced = Делать вынужденные ходы за меня
skip-forced-does = Ход без выбора делается за вас после паузы, похожей на вашу.
stands-in = Пока { $name } не вернётся, играет бот.
stand-in-does = Бот на том же компьютере играет только за это место, пока игрок не вернётся.
ballot-hand-over-all = Один из компьютеров уходит и хочет отдать свои места боту.
ballot-return-all = Один из компьютеров вернулся и просит свои места обратно.
ballot-admit = К нам присоединяется { $newcomer }. Отдать место бота { $name }?
ballot-carried-admit = Все согласны: место получает новый игрок.
knock = Постучать
knocking = Мест нет. Хозяин видит, что вы стучитесь, и может добавить место.
knocks = Стучатся: { $names }
knocks-no-room = Стучатся: { $names }. Больше мест в этой игре нет, если только бот или игрок не уступит своё.
let-in = Впустить
lobby-free = Ждём ещё игроков. Свободных мест: { $count }.
move-up = Поднять место { $seat }
your-colour = Ваш цвет
colour-of = Цвет: { $name }
colour-does = Нажмите, чтобы выбрать другой.
colour-taken = Этот цвет занят: { $name }.
pawn-name = { $pawn ->
    [sky] Голубой
    [red] Красный
    [green] Зелёный
    [yellow] Жёлтый
    [pink] Розовый
    [blue] Синий
   *[white] Белый
}

## What cannot be undone

end-title = Завершить партию для всех?
end-sure = Да, завершить
go-title = Покинуть этот стол?
go-means = Вы освободите место, и его сможет занять кто-то другой.
go-guests = Вместе с вами уйдут все, кто играет через этот компьютер.
go-bot = За вас будет играть бот. Вернуться можно с этой же страницы.
go-sure = Да, уйти
close-title = Закрыть этот стол?
close-means = Вы хозяин стола: компания распадётся, и всем придётся искать новый стол.
close-sure = Да, закрыть
leave-guests = Через этот компьютер играют ещё: { $names }. Без него они играть не смогут.

## After a game

story = Итог
checks = Что проверено
save-page = Сохранить страницу
file-page = Веб-страницы
cannot-save = Не удалось сохранить { $file } ({ $cause }): выберите другое место.
speed = Скорость: { $speed }
wins = Победы

## The window's own keys

key-size = Ctrl и +, −, 0
key-size-does = Приблизить всё окно, отдалить или вернуть как было. Вид следует за указателем.
zoomed = { $percent }% · Ctrl+0 покажет всё
key-full = F11
key-full-does = Включить и выключить полный экран.
