plain = { $text }
seat = Seat { $number }
list-empty = none
list-end = { $first } and { $last }
list-more = { $first }, { $rest }
option-classic-rules = Classic rules

foul-unreadable-move = Sealed something that is no move in this game.
foul-unreadable-answer = Gave an answer that means nothing in this game.
foul-unfinished-move = Sealed a move that was not finished.
foul-no-such-option = Picked an option that does not exist.
foul-illegal-choice = Chose “{ $choice }” in round { $round }. { $objection }
objection-move-is-whole = The move was already whole.
