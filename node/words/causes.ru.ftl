# Why the system refused something. `$english` is its own wording, or a library's, so only English shows it.

cause-not-found = не найдено
cause-no-folder = часть пути — не папка
cause-folder = это папка
cause-denied = нет доступа
cause-read-only = диск только для чтения
cause-full = диск заполнен
cause-too-large = файл слишком велик
cause-exists = это имя занято
cause-bad-name = имя слишком длинное или недопустимое
cause-busy = сейчас занято
cause-no-memory = не хватает памяти
cause-timed-out = время ожидания вышло
cause-address-in-use = адрес уже занят
cause-foreign-address = у этого компьютера нет такого адреса
cause-network-down = сеть недоступна
cause-system = системная ошибка { $code }
cause-unknown = непредвиденная ошибка
cause-bad-line = ошибка в строке { $number }: `{ $line }`
