## What to do

judgement-view-pick-set = Pick a walk of life.
judgement-view-pick-action = Pick an answer, or take a coin.
judgement-view-pick-answer = Two turns at the bank: now you must answer.
judgement-view-pick-bank = No questions are left. Go to the bank.
judgement-view-pick-hand = Pick a hand to seal.
judgement-view-confirm-answer = Give this answer?

## The boxes

judgement-view-points = { $n ->
        [one] { $n } point so far
       *[other] { $n } points so far
    }
judgement-view-visit = See the portraits and answers of { $seat }
judgement-view-poach = Take a supporter from { $seat }
judgement-view-summary =
    Coins: { $coins }. Supporters: { $supporters }.
    Black cards: { $black }. White cards: { $white }.
    Turn cards: { $cards }.{ $misses ->
        [0] {""}
        [one] {" "}Misses the next turn.
       *[other] {" "}Misses the next { $misses } turns.
    }
judgement-view-power-down = The power of { $seat }, unused
judgement-view-power-staked = The power of { $seat }, waiting for their next answer
judgement-view-power-up = The power of { $seat }, used
judgement-view-power-text = { $power }: { $does }
judgement-view-power-hidden = It lies face down until it is used.
judgement-view-did-coin = Took a coin
judgement-view-did-buy = { $n ->
        [one] Bought { $n } supporter
       *[other] Bought { $n } supporters
    }
judgement-view-did-pass = Passed
judgement-view-did-miss = Missed a turn

## The question

judgement-view-question = Question { $number } of { $of } for { $seat }
judgement-view-retired = { $seat } has had their say
judgement-view-no-questions = No questions are left. There is only the money to count, and perhaps to spend.
judgement-view-plus = +{ $n }
judgement-view-minus = −{ $n }
judgement-view-miss = miss
judgement-view-then = Consequence: { $effect }. Points at the end: { $points }, and 2 more if the card is black or 1 if it is white.
judgement-view-then-cut = It says { $effect }, but there is not enough to take or to give. It would come to { $real }.

## The bank

judgement-view-bank = { $n ->
        [one] The bank is down to its last.
       *[other] { $n } coins in the bank
    }
judgement-view-buy = Buy supporters
judgement-view-pile = { $price ->
        [one] { $price } coin each
       *[other] { $price } coins each
    }, { $n } left
judgement-view-buy-how = Take your coin, and then buy. A supporter costs { $price } and scores 3, so it takes a turn card to make one pay. Click again for more.
judgement-view-power-how = { $does } You may use it once, before your action, and score 1 for having used it.

## The turn card

judgement-view-after-round = After round { $round } of { $of }
judgement-view-fits = It now fits
judgement-view-fits-nobody = It fits nobody yet
judgement-view-card-rule = { $to }: { $then }.
judgement-view-card-now = { $rule } A player whom it fits alone keeps it, for 2 points. As things stand, it fits: { $seats }.
judgement-view-final-rule = The game ends. The masks come off, and the scores are counted.

## The portraits

judgement-view-preview = { $set }. { $blurb } You would speak for one of these, and not be told which.
judgement-view-clues = { $mine ->
        [yes] Which of these are you?
       *[no] Who is { $seat }?
    }
judgement-view-known = { $seat } speaks for { $figure }
judgement-view-key = Black was in character. White was not.
judgement-view-clue-name = { $colour ->
        [black] Answer { $number }: black, in character
       *[white] Answer { $number }: white, out of character
    }
judgement-view-clue =
    { $question }
    — { $answer }
judgement-view-clue-solved =
    { $clue }
    Who would say so: { $figures }.
judgement-view-cross-out = Click to cross out. Only you see your notes.
judgement-view-bring-back = Crossed out. Click to bring back.

## The last judgement

judgement-view-winner = Winner
judgement-view-tied = Tied
judgement-view-term-coins = { $n ->
        [one] { $n } coin
       *[other] { $n } coins
    } × { $each }
judgement-view-term-black = { $n ->
        [one] { $n } black card
       *[other] { $n } black cards
    } × { $each }
judgement-view-term-white = { $n ->
        [one] { $n } white card
       *[other] { $n } white cards
    } × { $each }
judgement-view-term-supporters = { $n ->
        [one] { $n } supporter
       *[other] { $n } supporters
    } × { $each }
judgement-view-term-turn-cards = { $n ->
        [one] { $n } turn card
       *[other] { $n } turn cards
    } × { $each }
judgement-view-term-power = { $n ->
        [0] Power unused
       *[other] Power used
    }

## A guided game

judgement-tip-set = Choose a walk of life. Each has its own story, its own power, and four figures. Point at one to read their portraits.
judgement-tip-portraits = You speak for one of these figures, and not even your computer knows which. Read all four before you answer.
judgement-tip-answer = Pick an answer, and confirm it. It scores 2 if your figure would have said it, and 1 if not. At first you can only guess. The tags show what else it does.
judgement-tip-colour = A black card means that your figure would have said that, and a white one that they would not. Who does that rule out? Click a portrait to cross it out.
judgement-tip-coin = You may take a coin instead, and the question will wait. There are more rounds than questions, so choose your moments. After two coins running, you must answer.
judgement-tip-turn-card = This card is followed when everybody has played. If it fits you alone, you also keep it, for 2 points.
judgement-tip-buy = With your coin you may buy supporters. One costs { $price } and scores 3, but many turn cards reward a following.
judgement-tip-power = This is your power. Use it once, before your action. Using it scores a point, so do not take it to the grave.
judgement-tip-last-round = This is the last round. Use your power if you still can, and think twice before you buy.
judgement-tip-tie = A tie! Each of you seals rock, paper or scissors, and then the seals are broken together.
judgement-tip-judged = The masks are off. Point at one of your answers, below, to see who would have given it.
