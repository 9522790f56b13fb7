# Model-written, and not checked by a native speaker.

plain = { $text }
seat = Lugar { $number }
list-empty = nada
list-end = { $first } e { $last }
list-more = { $first }, { $rest }
option-classic-rules = Regras clássicas

foul-unreadable-move = Selou algo que não é uma jogada deste jogo.
foul-unreadable-answer = Deu uma resposta sem sentido neste jogo.
foul-unfinished-move = Selou uma jogada incompleta.
foul-no-such-option = Escolheu uma opção que não existe.
foul-illegal-choice = Escolheu “{ $choice }” na rodada { $round }. { $objection }
objection-move-is-whole = A jogada já estava completa.
