# Mistakes in a content file and in a table's set-up. `$english` is a library's own wording, so only English shows it.

list-or = { $first } or { $last }

## Where, and what is wrong

content-at-line = line { $line }: { $problem }
content-at-field = line { $line }, { $field }: { $problem }
content-expected = expected { $what }
content-not = { $expected }, not { $found }
content-too-large = expected at most { $limit } KiB of content
content-not-unicode = expected Unicode text: save the file as UTF-8
content-syntax = { $english }
content-unknown-key = unknown key; expected { $known }
content-missing-key = expected this key, but it is missing
content-just-one = expected just one of { $names }
content-no-message = expected your own words or a built-in message, but there is no @{ $id }
content-invisible = expected text that can be seen, not only invisible characters
content-look-alike = expected a { $key } that cannot be mistaken for { $other }
content-other-problem = { $english }

## What was expected

content-range = { $least } to { $most } { $what }
content-number = a number from { $least } to { $most }
content-whole-number = a whole number from { $least } to { $most }
content-count = a whole number that is neither negative nor huge
content-string = text in quotes
content-character = one character in quotes
content-list = a list in [ ]
content-list-of = a list of { $length }
content-table = a table in { "{ }" }
content-one-of = one of { $names }
content-version = { $newest ->
        [1] 1
       *[other] 1 to { $newest }
    }; if a later Waxseal wrote this file, update Waxseal
content-at-most-characters = at most { $most } characters
content-label-length = text of 1 to { $limit } characters
content-label-harmful = text with no control characters or direction marks
content-other-value = { $english }

## What is counted in `content-range`

content-rounds = rounds
content-spaces = spaces
content-pips = pips
content-rooms = rooms
content-characters = characters

## What was found

content-found-number = a number
content-found-fraction = a number with a decimal point
content-found-huge = so large a number
content-found-date = a date or a time
content-found-list = a list
content-found-table = a table

## A table's set-up

setup-seats = { $game } cannot be played with { $seats } seats: choose { $least } to { $most }
setup-unknown-option = { $game } has no option { $key }: { $known }
setup-no-options = it takes none
setup-use = use { $keys }
setup-option-value = the option { $key } cannot be { $value }: give { $expected }
setup-volunteers = lots, or seats from 0 to { $last } with commas between
setup-rules-version = this Waxseal does not play version { $version } of the rules of { $game }
setup-content = the content is wrong at { $mistake }
