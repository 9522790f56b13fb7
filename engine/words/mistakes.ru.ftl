# Mistakes in a content file and in a table's set-up. `$english` is a library's own wording, so only English shows it.

list-or = { $first } или { $last }

## Where, and what is wrong

content-at-line = строка { $line }: { $problem }
content-at-field = строка { $line }, { $field }: { $problem }
content-expected = здесь требуется { $what }
content-not = { $expected }, а не { $found }
content-too-large = файл не может быть больше { $limit } КиБ
content-not-unicode = это не текст в Юникоде: сохраните файл в UTF-8
content-syntax = это не формат TOML: текст пишут в прямых кавычках ("), каждую скобку закрывают, а ключи не повторяют
content-unknown-key = неизвестный ключ; подойдёт { $known }
content-missing-key = этот ключ обязателен, но его нет
content-just-one = нужно что-то одно: { $names }
content-no-message = встроенного текста @{ $id } нет: напишите своими словами
content-invisible = в тексте одни невидимые знаки
content-look-alike = это можно спутать с { $other }
content-other-problem = такое значение здесь не подходит

## What was expected

content-range = { $what } от { $least } до { $most }
content-number = число от { $least } до { $most }
content-whole-number = целое число от { $least } до { $most }
content-count = целое число, не отрицательное и не огромное
content-string = текст в кавычках
content-character = один знак в кавычках
content-list = список в скобках [ ]
content-list-of = список длиной { $length }
content-table = таблица в скобках { "{ }" }
content-one-of = одно из значений: { $names }
content-version = версия не выше { $newest }; если файл создан более новой программой, обновите Waxseal
content-at-most-characters = число знаков не больше { $most }
content-label-length = текст с числом знаков от 1 до { $limit }
content-label-harmful = текст без управляющих знаков и меток направления
content-other-value = значение другого вида

## What is counted in `content-range`

content-rounds = число раундов
content-spaces = число полей
content-pips = число очков
content-rooms = число комнат
content-characters = число знаков

## What was found

content-found-number = число
content-found-fraction = дробное число
content-found-huge = такое большое число
content-found-date = дата или время
content-found-list = список
content-found-table = таблица

## A table's set-up

setup-seats = в { $game } нельзя играть с таким числом мест ({ $seats }): выберите от { $least } до { $most }
setup-unknown-option = у игры { $game } нет параметра { $key }: { $known }
setup-no-options = у неё их нет вовсе
setup-use = укажите { $keys }
setup-option-value = параметр { $key } не может быть { $value }: укажите { $expected }
setup-volunteers = lots или места от 0 до { $last } через запятую
setup-rules-version = эта версия Waxseal не знает версию { $version } правил игры { $game }
setup-content = ошибка в материалах, { $mistake }
