# What the check of content expected. Each completes `content-expected`, or is counted by `content-range`.

judgement-wants-turn-cards = turn cards
judgement-wants-numbers = numbers
judgement-wants-figures = figures
judgement-wants-questions = questions
judgement-wants-sets = { $sets } sets, one for each seat
judgement-wants-coin-left = { $expected }, so that four players leave a coin in the bank
judgement-wants-enough = { $expected }, so that there are enough for four players
judgement-wants-few-comebacks = { $expected }: no more than there are comeback cards, and fewer than turn_cards_used
judgement-wants-few-turn-cards = { $expected }, and no more than there are turn cards
judgement-wants-falling-points = { $expected }, since a later name may not score more than an earlier one
judgement-wants-plain-turn-card = at least one turn card that is not a comeback card
judgement-wants-differences = { $one } and { $other } to differ on at least { $least } questions, but they differ on { $found }
judgement-wants-figure = one of this set's figures: { $keys }
judgement-wants-one-answer = one answer from { $key }, not two
judgement-wants-other-answer = an answer that differs from the first
judgement-wants-said-by = { $key } in the said_by of one of the two answers
judgement-wants-unused = a { $key } that has not been used above
