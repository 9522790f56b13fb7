judgement-title = Final Judgement
judgement-blurb = Answer for a public figure, without being told which of eight you are.
judgement-option-first = Go first
judgement-rules =
    You speak for one of eight public figures, and you are not told which. Read their portraits, and work it out from your answers.

    On your turn, do one of two things. Answer your next question, and take its printed consequence: the answer is a black card if your figure would have given it, and a white one if not. Or take one coin, and then buy supporters if you like, for 5 coins each. After two turns running at the bank, you must answer.

    Once in the game, before your action, you may use your set’s power.

    Once in the game, before your action, you may seal the name of your figure. If it is right, it scores 11 before any answer, and then 9, 7, 5, 3, 2 and 1. If it is wrong, it costs 2. On a rival’s turn, you may bet on which answer they pick: three right bets in a row score 1.

    The turn card that lies face up is followed when all have played. If it fits one player, they keep it. If it fits several, all are affected, and the one who was furthest behind as the round began keeps it. The last three are only for those who are behind. A card or an answer that would take more than you have takes nothing, and gives nothing in exchange.

    After the last round comes the Final Judgement. Score 1 for a coin, 2 for a black card, 1 for a white card, 3 for a supporter, 2 for a turn card, and 1 for having used your power. A tie goes to whoever answered more questions, and then to rock, paper, scissors.

    The classic rules have no names or bets, and the turn card stays face down until all have played.

## What is wanted now

judgement-now-lots = Lots are being drawn.
judgement-now-set = { $seat } chooses a walk of life.
judgement-now-deal = The figures are being drawn, face down.
judgement-now-turn = { $seat } answers question { $number }, or takes a coin.
judgement-now-must-answer = { $seat } must answer question { $number }.
judgement-now-answer-or-buy = { $seat } answers question { $number }, or buys: the bank is down to its last coin.
judgement-now-coin = { $seat } has no questions left, and takes a coin.
judgement-now-buy-or-pass = { $seat } buys or passes: the bank is down to its last coin.
judgement-now-colour = Was that answer in character for { $seat }?
judgement-now-name = { $seat } seals a name.
judgement-now-draw = The next turn card is turned up.
judgement-now-unmask = The masks come off.
judgement-now-throw = { $seats } break the tie with rock, paper, scissors.

## Cards

judgement-gain-coins = +{ $n } { $n ->
        [one] coin
       *[other] coins
    }
judgement-lose-coins = −{ $n } { $n ->
        [one] coin
       *[other] coins
    }
judgement-gain-supporters = +{ $n } { $n ->
        [one] supporter
       *[other] supporters
    }
judgement-lose-supporters = −{ $n } { $n ->
        [one] supporter
       *[other] supporters
    }
judgement-lose-turn = a missed turn
judgement-no-change = no change
judgement-changes = { $changes }

judgement-to-most = For whoever has { $of ->
       *[coins] the most coins
        [supporters] the most supporters
        [black] the most black cards
        [white] the most white cards
        [answers] answered the most questions
        [turn-cards] the most turn cards
    }
judgement-to-fewest = For whoever has { $of ->
       *[coins] the fewest coins
        [supporters] the fewest supporters
        [black] the fewest black cards
        [white] the fewest white cards
        [answers] answered the fewest questions
        [turn-cards] the fewest turn cards
    }
judgement-to-reached = For whoever has { $count } or more { $of ->
       *[coins] coins
        [supporters] supporters
        [black] black cards
        [white] white cards
        [answers] answers
        [turn-cards] turn cards
    }
judgement-to-coin = For whoever takes a coin in this round
judgement-to-bought = For whoever buys a supporter in this round
judgement-to-black = For whoever gives a black answer in this round
judgement-to-white = For whoever gives a white answer in this round
judgement-to-power = For whoever uses their power in this round
judgement-to-behind = { $to }, among those { $points } or more behind the leader

judgement-power-bargain = { $coins ->
        [0] Take one supporter, free.
        [one] Buy one supporter for just { $coins } coin.
       *[other] Buy one supporter for just { $coins } coins.
    }
judgement-power-poach = { $coins ->
        [0] Take a supporter from a rival.
        [one] Take a supporter from a rival, and pay them { $coins } coin.
       *[other] Take a supporter from a rival, and pay them { $coins } coins.
    }
judgement-power-extra-turn = { $coins ->
        [0] Take two actions in this turn.
        [one] Gain { $coins } coin, and take two actions in this turn.
       *[other] Gain { $coins } coins, and take two actions in this turn.
    }
judgement-power-encore = { $coins ->
        [one] If your next answer is black, gain { $coins } coin.
       *[other] If your next answer is black, gain { $coins } coins.
    }

## Choices

judgement-choice-coin = { $buy ->
        [0] Take a coin
        [one] Take a coin and buy { $buy } supporter
       *[other] Take a coin and buy { $buy } supporters
    }
judgement-choice-buy = { $buy ->
        [one] Buy { $buy } supporter
       *[other] Buy { $buy } supporters
    }
judgement-choice-pass = Pass
judgement-choice-power = Use { $power }
judgement-choice-poach = Use { $power } on { $rival }
judgement-choice-name = Name your figure
judgement-choice-no-bet = No bet
judgement-choice-bet = Bet on: { $answer }
judgement-choice-unknown = Something that is not on the table
judgement-rock = Rock
judgement-paper = Paper
judgement-scissors = Scissors

## Why not

judgement-no-turn = It is not your turn.
judgement-no-turn-but-bet = It is not your turn, but you may bet on the answer.
judgement-no-figure = One of your own set’s figures must be named now.
judgement-no-second-name = A figure is named only once.
judgement-no-set = That set is not free.
judgement-no-set-yet = A set must be chosen first.
judgement-no-hand = Only rock, paper or scissors can break the tie.
judgement-no-question = There are no questions left.
judgement-no-third-coin = After two turns running at the bank, the question must be answered.
judgement-no-last-coin = The bank’s last coin cannot be taken.
judgement-no-buying-alone = Supporters are bought after taking a coin.
judgement-no-supporters = There are not enough supporters left in the pile.
judgement-no-money = { $coins ->
        [one] Not enough coins: a supporter costs { $coins } coin.
       *[other] Not enough coins: a supporter costs { $coins } coins.
    }
judgement-no-pass = Only a player with no question left and no coin to take may pass.
judgement-no-second-power = A power is used only once.
judgement-no-rival = This power needs a rival who has a supporter.
judgement-no-such-move = That is no move in this turn.

## The story

judgement-starts = { $seat } starts.
judgement-chose-set = { $seat } goes into { $set }.
judgement-masked = A figure is drawn for { $seat }. The computer of { $holder } holds it, unshown.
judgement-round = Round { $round }. Coming up: { $card }. { $to }: { $then }.
judgement-last-round = Round { $round }, the last. The Final Judgement lies face up.
judgement-round-unseen = Round { $round }. Its turn card stays face down until all have played.
judgement-trailing = { $count ->
        [0] Nobody is far enough behind for it.
       *[other] It is a chance for { $seats }.
    }
judgement-answered = Question { $number } for { $seat }: { $question } — { $answer }
judgement-coloured = { $colour ->
        [black] In character: { $seat } keeps a black card.
       *[white] Out of character: { $seat } keeps a white card.
    }
judgement-bet-won = { $seat } saw it coming: { $streak } of { $of } bets in a row.
judgement-bet-scored = { $seat } completes a streak of bets, and scores a point.
judgement-bet-lost = { $seat } backed the other answer.
judgement-named = { $seat } dares to seal a name: +{ $worth } if it is right.
judgement-sealed-name = Under the seal of { $seat }: { $figure }.
judgement-affected = { $seat }: { $effect }.
judgement-unaffected = Nothing comes of it for { $seat }: there is not enough to take, or to give.
judgement-took-coin = { $seat } takes a coin.
judgement-bought = { $seat } buys { $supporters ->
        [one] a supporter
       *[other] { $supporters } supporters
    } for { $coins ->
        [one] { $coins } coin
       *[other] { $coins } coins
    }.
judgement-passed = { $seat } passes.
judgement-missed-turn = { $seat } misses a turn.
judgement-used-power = { $seat } uses { $power }: “{ $does }”
judgement-poached = A supporter leaves { $rival } for { $seat }, who pays { $coins ->
        [0] nothing
        [one] { $coins } coin
       *[other] { $coins } coins
    }.
judgement-encore = { $won ->
        [yes] The house calls { $seat } back for more.
       *[no] Nobody calls { $seat } back for more.
    }
judgement-followed = { $count ->
        [0] { $card } fits nobody, and is discarded.
        [1] { $card } falls to { $seats }, who keeps it.
       *[other] { $card } falls to { $seats }, so nobody keeps it.
    }
judgement-followed-by-several = { $card } falls to { $seats }.
judgement-followed-unseen = The turn card is { $card }. { $to }: { $then }. { $count ->
        [0] It fits nobody.
       *[other] It falls to { $seats }.
    }
judgement-kept-card = { $seat } keeps the card, having been furthest behind.
judgement-final = The Final Judgement has come.
judgement-declared = { $seat } breaks the seal: “I am { $figure }.”
judgement-unmasked = { $seat } was speaking for { $figure }, and scores { $score }.
judgement-tied = { $seats } are level.
judgement-sealed = { $seat } seals a hand: { $hand }.
judgement-threw = { $seat } shows { $hand }.
judgement-drew-lot = The lot falls to { $seat }.

judgement-won-points = { $seat } wins as { $figure }, with a score of { $score }.
judgement-won-answers = { $seat } wins as { $figure }: level on { $score }, but with more questions answered.
judgement-won-hands = { $seat } wins as { $figure }: level on { $score }, but better at rock, paper, scissors.
judgement-won-lots = { $seat } wins as { $figure }: level on { $score }, and chosen by lot.

## Moments

judgement-moment-given-away = Answer { $number } gave it away: { $seat } could only be { $figure }.
judgement-moment-drawn = { $seat } speaks for { $figure }, and does not know it.
judgement-moment-named = { $seat } sealed the name of { $figure }, for +{ $worth } if right.
judgement-moment-bought-card = { $seat } bought support just in time for { $card }.

## Cheating

judgement-foul-no-hand = Showed something other than rock, paper or scissors.
judgement-foul-no-move = Sealed something that is no move in this turn.
judgement-foul-no-bet = Showed something other than a bet.
judgement-foul-no-name = Declared a name that is not in their set.
judgement-lie = { $said ->
        [black] Called answer { $number } of { $seat } black, but { $figure } would not have given it.
       *[white] Called answer { $number } of { $seat } white, but it is just what { $figure } would have said.
    }
judgement-lie-name = Declared another name, after sealing that of { $figure }.
judgement-lie-unasked = Declared a colour when no answer was waiting for one.
