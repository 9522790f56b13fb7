# What the check of content expected. Each completes `content-expected`, or is counted by `content-range`.

manor-wants-weapons = число орудий
manor-wants-clocks = число часов
manor-wants-suspects = 6 подозреваемых, по одному на каждую способность
manor-wants-own-power = способность, которой нет у других подозреваемых
manor-wants-own-letter = буква, которой нет у других комнат
manor-wants-letter = латинская буква от a до z, кроме v
manor-wants-corners = пара угловых комнат
manor-wants-own-name = название, которого нет у других карт этого вида
manor-wants-icon = пустое значение или один из значков: { $icons }
manor-wants-each-table = по числу для 3, 4, 5 и 6 игроков
manor-wants-size = число рядов от 1 до { $rows } и клеток в ряду от 1 до { $squares }
manor-wants-width = столько же клеток, сколько в первом ряду: { $width }
manor-wants-sign = один из знаков . ? # ~ ^ v < > 1-6 или буква комнаты в столбце { $column }
manor-wants-passage = пара букв для комнат без другого тайного хода
manor-wants-start = одна клетка с цифрой { $digit }, откуда начинает этот подозреваемый
manor-wants-few-keepers = не больше 4 уловок каждого вида
manor-wants-intrigue = хотя бы одна карта часов или уловка
manor-wants-in-column = { $expected } (столбец { $column })
manor-wants-arrow = стрелка, ведущая в комнату или к бассейну
manor-wants-mapped-letter = буква, которая есть на плане
manor-wants-pool = бассейн, нарисованный знаками ~
manor-wants-rectangle = один прямоугольник для каждой комнаты и для бассейна
manor-wants-door = дверь для комнаты или бассейна, которые начинаются здесь
manor-wants-joined = коридор, соединённый с остальными
manor-wants-near = коридор не дальше { $steps } шагов от бассейна
