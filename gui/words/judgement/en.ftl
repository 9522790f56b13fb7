## What to do

judgement-view-pick-set = Pick a walk of life.
judgement-view-pick-action = Pick an answer, or take a coin.
judgement-view-pick-answer = Two turns at the bank: now you must answer.
judgement-view-pick-bank = No questions are left. Go to the bank.
judgement-view-pick-hand = Pick a hand to seal.
judgement-view-pick-name = Pick the figure that you take yourself for.
judgement-view-pick-bet = What will { $seat } answer? Pick one to bet on it.
judgement-view-confirm-answer = Give this answer?
judgement-view-confirm-dare = Name your figure now? There is no way back.
judgement-view-confirm-name = Seal the name { $figure }?

## The standings

judgement-view-points = { $n ->
        [one] { $n } point so far
       *[other] { $n } points so far
    }
judgement-view-players = Players
judgement-view-standing = What { $seat } has
judgement-view-score-how = Points so far. A sealed name counts only at the end.
judgement-view-term = { $of ->
       *[coins] Coins
        [black] Black cards
        [white] White cards
        [supporters] Supporters
        [turn-cards] Turn cards
        [power] Power used
    }: { $each } each
judgement-view-said = { $seat }: { $answer }
judgement-view-visit = See the portraits and answers of { $seat }
judgement-view-poach = Take a supporter from { $seat }
judgement-view-from-whom = From whom?
judgement-view-rival = Supporters: { $supporters }. Points: { $score }.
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

## The question

judgement-view-question = Question { $number } of { $of } for { $seat }
judgement-view-own-question = Your question { $number } of { $of }
judgement-view-retired = { $seat } has had their say
judgement-view-no-questions = No questions are left. There is only the money to count, and perhaps to spend.
judgement-view-miss = miss
judgement-view-then = Consequence: { $effect }. Points at the end: { $points }, and 2 more if the card is black or 1 if it is white.
judgement-view-then-cut = It says { $effect }, but there is not enough to take or to give. It would come to { $real }.
judgement-view-your-bet = Your bet
judgement-view-bet = Bet
judgement-view-streak = Right bets in a row: { $streak }. At { $needed } you score a point.
judgement-view-bets-how = Bets: { $needed } right in a row score a point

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
judgement-view-buy-how = Take your coin, and then buy. A supporter costs { $price } and scores 3, so it takes a turn card to make one pay. Press again for more.
judgement-view-power-how = { $does } You may use it once, before your action, and score 1 for having used it.
judgement-view-stakes = +{ $worth } if right, −{ $cost } if wrong
judgement-view-name-how = Once in the game, before your action, you may seal who you think you are. It is worth { $worth } now, and { $next } after your next answer.
judgement-view-name-sealed = This name is sealed until the Final Judgement.
judgement-view-i-am = I am { $figure }

## The turn card

judgement-view-after-round = After round { $round } of { $of }: { $card }
judgement-view-fits = { $keeps ->
        [yes] It now fits { $seat }, who would keep it.
       *[no] It now fits { $seat }.
    }
judgement-view-fits-nobody = It fits nobody yet
judgement-view-card-rule = { $to }: { $then }.
judgement-view-card-now = { $rule } Keeping it scores 2. As things stand, it fits: { $seats }.
judgement-view-final-rule = The game ends. The masks come off, and the scores are counted.
judgement-view-unseen = a card face down
judgement-view-unseen-rule = It is turned up and followed when all have played.

## The portraits

judgement-view-preview = { $set }. { $blurb } You would speak for one of these, and not be told which.
judgement-view-page-figures = Figures
judgement-view-page-answers = Answers
judgement-view-page-rivals = Rivals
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
judgement-view-cross-out = Press to cross out. Only you see your notes.
judgement-view-bring-back = Crossed out. Press to bring back.

## The last judgement

judgement-view-winner = Winner
judgement-view-tied = Tied
judgement-view-bets = Bets
judgement-view-naming = { $outcome ->
        [right] Right name
        [wrong] Wrong name
       *[none] No name
    }
judgement-view-moment-colour = { $colour ->
        [black] That is so you
       *[white] That is not like you
    }
judgement-view-moment-dared = { $seat } dares a name
judgement-view-moment-you-were = You are { $figure }
judgement-view-moment-right = And you knew it: { $points }.
judgement-view-moment-wrong = You took yourself for { $figure }: { $points }.

## A guided game

judgement-tip-set = Choose a walk of life. Each has its own story, power and figures. Select one to read their portraits, and then confirm.
judgement-tip-portraits = You speak for one of the figures on this page, and are not told which. Their portraits say how each would answer.
judgement-tip-answer = Pick an answer, and confirm it. It scores 2 if your figure would have said it, and 1 if not. At first you can only guess. The tags show what else it does.
judgement-tip-colour = A black card means that your figure would have said that, and a white one that they would not. Who does that rule out? Press a portrait to cross it out.
judgement-tip-bet = While a rival thinks, pick the answer that you expect from them. It is sealed at once, and nobody waits for it. { $needed } right bets in a row score a point.
judgement-tip-name = Down to one or two figures? Name yours now for { $worth } points, or lose { $cost } if you are wrong. Each answer lowers the prize, and you have only one try.
judgement-tip-coin = You may take a coin instead, and the question will wait. There are more rounds than questions, so choose your moments. After two coins running, you must answer.
judgement-tip-turn-card = This card is followed when everybody has played. Of those whom it fits, whoever was furthest behind also keeps it, for 2 points.
judgement-tip-comeback = The last turn cards are only for those who were well behind as the round began. If that is you, do what this one asks.
judgement-tip-buy = With your coin you may buy supporters. One costs { $price } and scores 3, but many turn cards reward a following.
judgement-tip-power = This is your power. Use it once, before your action. Using it scores a point, so do not take it to the grave.
judgement-tip-last-round = This is the last round. Use your power if you still can, and think twice before you buy.
judgement-tip-tie = A tie! Each of you seals rock, paper or scissors, and then the seals are broken together.
judgement-tip-judged = The masks are off. Each of these answers can tell you who would have given it.

## The editor

judgement-editor-title = A set about your friends
judgement-editor-button = Write your own set
judgement-editor-open = Open
judgement-editor-save = Save
judgement-editor-undo = Undo
judgement-editor-play = Play with it
judgement-editor-show = Show me
judgement-editor-new-set = Your set
judgement-editor-new-figure = Figure { $number }
judgement-editor-new-question = Question { $number }
judgement-editor-set = Name and power
judgement-editor-add-figure = Add a figure
judgement-editor-add-question = Add a question
judgement-editor-remove-figure = Remove this figure
judgement-editor-remove-question = Remove this question
judgement-editor-earlier = Earlier
judgement-editor-later = Later
judgement-editor-built-in = This set is built in. A game has four sets, and each player takes a different one.
judgement-editor-replace = Write your own in its place
judgement-editor-adapt = Change its words
judgement-editor-restore = Put the built-in set back
judgement-editor-set-name = The set’s name
judgement-editor-blurb = One line about it
judgement-editor-emblem = Emblem
judgement-editor-power-name = Its power’s name
judgement-editor-name = Name
judgement-editor-epithet = Nickname
judgement-editor-portrait = Portrait
judgement-editor-skin = Skin
judgement-editor-hair = Hair
judgement-editor-shade = Hair colour
judgement-editor-mood = Expression
judgement-editor-wears = Wears
judgement-editor-question = What has happened
judgement-editor-answer-a = Answer A
judgement-editor-answer-b = Answer B
judgement-editor-coins = Coins
judgement-editor-supporters = Supporters
judgement-editor-miss = Miss a turn
judgement-editor-fewer = Fewer: { $what }
judgement-editor-more = More: { $what }
judgement-editor-who-says = Who would answer what? Each portrait should give a fair reason.
judgement-editor-says = { $figure } would say { $letter }
judgement-editor-sound = It can be played.
judgement-editor-short = It can be played, but a set of fewer than { $least } questions scores less than the others.
judgement-editor-empty = A text on the marked page is still empty.
judgement-editor-same-name = Two figures have the same name.
judgement-editor-same-answers = The two answers are the same.
judgement-editor-undecided = Say which answer { $figure } would give.
judgement-editor-too-alike = { $one } and { $other } answer differently on { $found } of the questions. It takes { $least } to tell them apart.
judgement-editor-refused = The check refuses { $field }: { $problem }
judgement-editor-unsaved = Not saved yet
judgement-editor-unsaved-why = Unless you save your changes to a file, you cannot open them here again.
judgement-editor-save-first = Save first
judgement-editor-go-on = Go on without saving
judgement-editor-picture = { $key ->
       *[laurels] laurels
        [factory] factory
        [capitol] parliament
        [ball] ball
        [masks] masks
        [tan] tan
        [fair] fair
        [light] light
        [brown] brown
        [dark] dark
        [short] short
        [bald] bald
        [quiff] quiff
        [spikes] spikes
        [bob] bob
        [long] long
        [bun] bun
        [ponytail] ponytail
        [curls] curls
        [afro] afro
        [black] black
        [blond] blond
        [red] red
        [grey] grey
        [pink] pink
        [calm] calm
        [beaming] beaming
        [stern] stern
        [sly] sly
        [worried] worried
        [glasses] glasses
        [sunglasses] sunglasses
        [moustache] moustache
        [beard] beard
        [plaster] plaster
        [earrings] earrings
        [top-hat] top hat
        [tiara] tiara
        [pearls] pearls
        [tie] tie
        [bow-tie] bow tie
        [scarf] scarf
        [medal] medal
    }
