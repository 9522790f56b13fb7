# Model-written, and not checked by a native speaker.

plain = { $text }
seat = { $number }. vieta
list-empty = nav
list-end = { $first } un { $last }
list-more = { $first }, { $rest }
option-classic-rules = Klasiskie noteikumi
foul-unreadable-move = Aizzīmogoja ko tādu, kas šajā spēlē nav gājiens.
foul-unreadable-answer = Sniedza atbildi, kas šajā spēlē neko nenozīmē.
foul-unfinished-move = Aizzīmogoja nepabeigtu gājienu.
foul-no-such-option = Izvēlējās iespēju, kādas nav.
foul-illegal-choice = { $round }. kārtā izvēlējās “{ $choice }”. { $objection }
objection-move-is-whole = Gājiens jau bija pabeigts.
