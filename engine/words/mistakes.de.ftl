# Mistakes in a content file and in a table's set-up. `$english` is a library's own wording, so only English shows it.

list-or = { $first } oder { $last }

## Where, and what is wrong

content-at-line = Zeile { $line }: { $problem }
content-at-field = Zeile { $line }, { $field }: { $problem }
content-expected = hierher gehört: { $what }
content-not = { $expected }, nicht { $found }
content-too-large = der Inhalt darf höchstens { $limit } KiB groß sein
content-not-unicode = das ist kein Unicode-Text: Speichere die Datei als UTF-8
content-syntax = das ist kein gültiges TOML: Text steht in geraden Anführungszeichen ("), jede Klammer wird geschlossen, und kein Schlüssel kommt zweimal vor
content-unknown-key = unbekannter Schlüssel; möglich: { $known }
content-missing-key = dieser Schlüssel ist nötig, fehlt aber
content-just-one = hierher gehört nur eins davon: { $names }
content-no-message = den eingebauten Text @{ $id } gibt es nicht: Schreib eigene Worte
content-invisible = der Text besteht nur aus unsichtbaren Zeichen
content-look-alike = das ist mit { $other } zu verwechseln
content-other-problem = dieser Wert ist hier nicht erlaubt

## What was expected

content-range = { $least } bis { $most } { $what }
content-number = eine Zahl von { $least } bis { $most }
content-whole-number = eine ganze Zahl von { $least } bis { $most }
content-count = eine ganze Zahl, weder negativ noch riesig
content-string = Text in Anführungszeichen
content-character = ein Zeichen in Anführungszeichen
content-list = eine Liste in [ ]
content-list-of = eine Liste der Länge { $length }
content-table = eine Tabelle in { "{ }" }
content-one-of = eins von { $names }
content-version = eine Version bis { $newest }; stammt die Datei von einem neueren Waxseal, aktualisiere Waxseal
content-at-most-characters = höchstens { $most } Zeichen
content-label-length = Text mit 1 bis { $limit } Zeichen
content-label-harmful = Text ohne Steuer- und Richtungszeichen
content-other-value = ein Wert anderer Art

## What is counted in `content-range`

content-rounds = Runden
content-spaces = Felder
content-pips = Augen
content-rooms = Räume
content-characters = Zeichen

## What was found

content-found-number = eine Zahl
content-found-fraction = eine Zahl mit Dezimalpunkt
content-found-huge = eine so große Zahl
content-found-date = ein Datum oder eine Uhrzeit
content-found-list = eine Liste
content-found-table = eine Tabelle

## A table's set-up

setup-seats = { $game } lässt sich nicht mit { $seats } Plätzen spielen: Wähle { $least } bis { $most }
setup-unknown-option = { $game } hat keine Option { $key }: { $known }
setup-no-options = Es hat gar keine
setup-use = Nimm { $keys }
setup-option-value = die Option { $key } kann nicht { $value } sein: Nimm { $expected }
setup-volunteers = lots oder Plätze von 0 bis { $last }, durch Kommas getrennt
setup-rules-version = dieses Waxseal kennt Version { $version } der Regeln von { $game } nicht
setup-content = ein Fehler im Inhalt, { $mistake }
