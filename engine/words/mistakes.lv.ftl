# Mistakes in a content file and in a table's set-up. `$english` is a library's own wording, so only English shows it.

list-or = { $first } vai { $last }

## Where, and what is wrong

content-at-line = { $line }. rinda: { $problem }
content-at-field = { $line }. rinda, { $field }: { $problem }
content-expected = šeit vajadzīgs: { $what }
content-not = { $expected }, nevis { $found }
content-too-large = saturs nedrīkst pārsniegt { $limit } KiB
content-not-unicode = tas nav Unicode teksts: saglabā failu kā UTF-8
content-syntax = tas nav derīgs TOML: tekstu liek taisnās pēdiņās ("), katru iekavu aizver, un neviena atslēga neatkārtojas
content-unknown-key = nezināma atslēga; der { $known }
content-missing-key = šī atslēga ir vajadzīga, bet tās nav
content-just-one = vajadzīgs tikai viens no šiem: { $names }
content-no-message = iebūvēta teksta @{ $id } nav: raksti saviem vārdiem
content-invisible = tekstā ir tikai neredzamas zīmes
content-look-alike = to var sajaukt ar { $other }
content-other-problem = šāda vērtība šeit neder

## What was expected

content-range = { $what } no { $least } līdz { $most }
content-number = skaitlis no { $least } līdz { $most }
content-whole-number = vesels skaitlis no { $least } līdz { $most }
content-count = vesels skaitlis, kas nav ne negatīvs, ne milzīgs
content-string = teksts pēdiņās
content-character = viena zīme pēdiņās
content-list = saraksts iekavās [ ]
content-list-of = saraksts, kura garums ir { $length }
content-table = tabula iekavās { "{ }" }
content-one-of = viens no šiem: { $names }
content-version = versija līdz { $newest }; ja failu veidojis jaunāks Waxseal, atjaunini Waxseal
content-at-most-characters = zīmju skaits līdz { $most }
content-label-length = teksts ar zīmju skaitu no 1 līdz { $limit }
content-label-harmful = teksts bez vadības un virziena zīmēm
content-other-value = cita veida vērtība

## What is counted in `content-range`

content-rounds = kārtu skaits
content-spaces = lauciņu skaits
content-pips = acu skaits
content-rooms = telpu skaits
content-characters = zīmju skaits

## What was found

content-found-number = skaitlis
content-found-fraction = daļskaitlis
content-found-huge = tik liels skaitlis
content-found-date = datums vai laiks
content-found-list = saraksts
content-found-table = tabula

## A table's set-up

setup-seats = { $game } nevar spēlēt ar šādu vietu skaitu ({ $seats }): izvēlies no { $least } līdz { $most }
setup-unknown-option = spēlei { $game } nav opcijas { $key }: { $known }
setup-no-options = tai nav nevienas
setup-use = izmanto { $keys }
setup-option-value = opcija { $key } nevar būt { $value }: norādi { $expected }
setup-volunteers = lots vai vietas no 0 līdz { $last }, atdalot ar komatiem
setup-rules-version = šis Waxseal nepazīst spēles { $game } noteikumu versiju { $version }
setup-content = kļūda saturā, { $mistake }
