# Model-written, and not checked by a native speaker.

plain = { $text }
seat = Место { $number }
list-empty = нет
list-end = { $first } и { $last }
list-more = { $first }, { $rest }
option-classic-rules = Классические правила

foul-unreadable-move = Запечатано то, что в этой игре не является ходом.
foul-unreadable-answer = Дан ответ, который в этой игре ничего не значит.
foul-unfinished-move = Запечатан незаконченный ход.
foul-no-such-option = Выбран несуществующий вариант.
foul-illegal-choice = В раунде { $round } выбрано: «{ $choice }». { $objection }
objection-move-is-whole = Ход уже был закончен.
