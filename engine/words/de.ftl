# Model-written, and not checked by a native speaker.

plain = { $text }
seat = Platz { $number }
list-empty = keine
list-end = { $first } und { $last }
list-more = { $first }, { $rest }
option-classic-rules = Klassische Regeln

foul-unreadable-move = Hat etwas versiegelt, das in diesem Spiel kein Zug ist.
foul-unreadable-answer = Gab eine Antwort, die in diesem Spiel nichts bedeutet.
foul-unfinished-move = Hat einen unfertigen Zug versiegelt.
foul-no-such-option = Wählte eine Möglichkeit, die es nicht gibt.
foul-illegal-choice = Wählte in Runde { $round } „{ $choice }“. { $objection }
objection-move-is-whole = Der Zug war schon vollständig.
