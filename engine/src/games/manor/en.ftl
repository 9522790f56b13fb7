manor-title = Murder at the Manor
manor-blurb = Go from room to room and spread rumours, until you alone can say who did it, with what, and where.
manor-rules =
    One suspect, one weapon and one room are sealed in the envelope. The other cards are dealt out, and any left over lie at the pool. Be the first to name the three.

    On your turn, roll and move up to that many squares, never diagonally and never through another player. A room, the pool or a “?” square ends your move. You must leave the room that you are in, unless a rumour brought you there. Secret passages join opposite corners, and take the place of the roll.

    On entering a room, start a rumour: a suspect, a weapon and that room. The players are asked in turn, from your left. The first who holds one of the three shows you one, in secret.

    Rolling a “?” or stopping on one draws an intrigue card. Keepers help you: hold them until their moment. Clocks count up, and whoever draws the last is out. Your suspect also has a power, which you can use once.

    At the pool you see the cards that lie there, and may make your one accusation. If you are right, you win. If not, you are out, but still answer rumours.
manor-option-deduce = Note sheets fill in what follows

## The cards

manor-captain = Captain Ashdown
manor-dowager = Lady Marchmont
manor-medium = Madame Zelenka
manor-doctor = Doctor Pryce
manor-housekeeper = Mrs Oakes
manor-judge = Judge Harrow

manor-paper-knife = Paper Knife
manor-blunderbuss = Blunderbuss
manor-nightshade = Nightshade
manor-shears = Shears
manor-mallet = Mallet
manor-crossbow = Crossbow
manor-bust = Marble Bust
manor-skillet = Skillet
manor-cane = Cane
manor-harpoon = Harpoon
manor-icicle = Icicle
manor-horseshoe = Horseshoe

manor-orangery = Orangery
manor-music-room = Music Room
manor-map-room = Map Room
manor-gallery = Gallery
manor-wine-cellar = Wine Cellar
manor-scullery = Scullery
manor-trophy-room = Trophy Room
manor-chapel = Chapel
manor-boudoir = Boudoir
manor-aviary = Aviary
manor-nursery = Nursery
manor-darkroom = Darkroom

manor-no-such-card = a card that does not exist
manor-pool = Pool
manor-square = column { $column }, row { $row }
manor-intrigue-square = “?” at column { $column }, row { $row }
manor-theory = { $suspect }, with the { $weapon }, in the { $room }

manor-second-wind = Second wind
manor-second-wind-effect = After rolling, add { $steps } to your steps.
manor-servants-stair = Servants’ stair
manor-servants-stair-effect = In place of rolling, move to any room or the pool.
manor-linger = Linger
manor-linger-effect = In place of moving, stay in your room and start a rumour.
manor-no-comment = No comment
manor-no-comment-effect = Arm it as your turn ends. When next asked, you pass without saying whether you hold a card.
manor-keyhole = Keyhole
manor-keyhole-effect = Arm it as your turn ends. You see the next card that is shown to another player.
manor-restless = Restless
manor-restless-effect = As your turn ends, take another.
manor-light-fingers = Light fingers
manor-light-fingers-effect = As your turn ends, see a random card of the player on your right.
manor-false-errand = False errand
manor-false-errand-effect = As your turn ends, send any pawn back to its start.

manor-move-twice = Forced march
manor-move-twice-effect = After a move that led to no rumour, move a second time.
manor-second-rumour = Last word
manor-second-rumour-effect = After your rumour, start a second in the same room.
manor-afar = Second sight
manor-afar-effect = After moving, start your rumour about any other room.
manor-glimpse = House call
manor-glimpse-effect = Before moving, see a random card of any one player.
manor-survey = Master key
manor-survey-effect = Before moving, see the pool’s cards, and draw an intrigue card if you wish.
manor-two-answers = Cross-examine
manor-two-answers-effect = As you start a rumour, have it answered by the first two players who can.

## What is wanted now

manor-now-lots = Lots are drawn for who goes first.
manor-now-cast = { $seat } chooses a suspect to play.
manor-now-deal = The envelope is sealed, and the other cards are dealt.
manor-now-start = It is { $seat }’s turn to move.
manor-now-roll = { $seat } rolls the dice.
manor-now-move = { $seat } moves { $steps ->
        [one] one square
       *[other] up to { $steps } squares
    }.
manor-now-rumour = { $seat } starts a rumour about the { $room }.
manor-now-ask = { $player } asks { $seat }.
manor-now-show = { $seat } shows { $player } a card.
manor-now-offer = { $seat } was named in the rumour, and may draw an intrigue card.
manor-now-draw = { $seat } draws an intrigue card.
manor-now-fate = { $seat } rolls a die, and is out on a 1.
manor-now-lay-open = { $seat }’s cards are turned face up.
manor-now-restock = The intrigue deck is shuffled.
manor-now-glimpse = { $player } looks at a random card of { $seat }.
manor-now-peer = { $seat } looks at the pool’s cards.
manor-now-accuse = { $seat } is at the pool, and may accuse.
manor-now-check = { $seat } looks into the envelope.
manor-now-reveal = The envelope is opened.
manor-now-close = { $seat } finishes the turn.

## What happened

manor-first = The lot falls on { $seat } to go first.
manor-cast = { $seat } plays { $suspect }.
manor-dealt = The envelope is sealed. Each player gets { $each ->
        [one] one card
       *[other] { $each } cards
    }{ $pool ->
        [0] .
        [one] , and one lies at the pool.
       *[other] , and { $pool } lie at the pool.
    }
manor-round = Round { $round }
manor-rolled = { $seat } rolls { $steps }.
manor-rolled-intrigue = { $seat } rolls { $steps } and a “?”.
manor-walked = { $seat } stops in the corridor.
manor-stopped-on-intrigue = { $seat } stops on a “?”.
manor-entered = { $seat } enters the { $room }.
manor-took-passage = { $seat } slips through the secret passage to the { $room }.
manor-reached-pool = { $seat } comes to the pool.
manor-stayed = { $seat } stays in the room.
manor-shut-in = { $seat } finds every way shut.
manor-rumour = { $seat } whispers that it was { $theory }.
manor-holds-none = { $seat } holds none of the three.
manor-showed = { $seat } shows a card to { $to }.
manor-unanswered = Nobody shows { $seat } a card.
manor-peered = { $seat } looks at the pool’s cards.
manor-glimpsed = { $seat } sees a random card of { $of }.
manor-kept = { $seat } draws an intrigue card, and keeps it.
manor-clock = { $seat } draws clock { $number } of { $of }.
manor-clock-again = { $seat } draws the last clock again.
manor-fate = { $pips ->
        [1] { $seat } rolls a 1.
       *[other] { $seat } rolls a { $pips }, and escapes.
    }
manor-restocked = The used intrigue cards are shuffled back into the deck.
manor-played = { $seat } plays { $keeper }.
manor-sent-back = { $suspect } is sent back to the start.
manor-used = { $seat } uses { $power }.
manor-accused = { $seat } accuses { $theory }!
manor-checked = { $seat } looks into the envelope.
manor-out-clock = The clock has struck for { $seat }, who is out of the game.
manor-out-accusation = { $seat } was wrong, and is out of the game.
manor-laid-open = { $seat } held { $cards }.
manor-opened = The envelope is opened: it was { $theory }.
manor-saw-hand = { $seat } is dealt { $cards }.
manor-saw-card = { $seat }’s card is { $cards }.
manor-saw-pool = { $seat } finds { $cards } at the pool.
manor-saw-envelope = { $seat } finds { $cards } in the envelope.
manor-drew = { $seat }’s new keeper is { $keeper }.
manor-armed = Armed by { $seat }: { $keepers }.
manor-moment-unanswered = Nobody answers { $seat }’s rumour of { $theory }.
manor-could-know = From here, { $seat } could have known the answer.
manor-won = { $seat } solved the case: it was { $theory }.
manor-unsolved = Everybody is out, and the case stays unsolved. It was { $theory }.

## Options

manor-do-pawn = Play as { $card }
manor-do-roll = Roll the dice
manor-do-passage = Take the secret passage
manor-do-stay = Stay and start a rumour
manor-do-wait = Wait: every way is shut
manor-do-go = Go to { $spot }
manor-do-rumour = Name { $suspect } and the { $weapon }
manor-do-show = Show { $card }
manor-do-draw = Draw an intrigue card
manor-do-not-draw = Do not draw
manor-do-accuse = Make an accusation
manor-do-not-accuse = Do not accuse yet
manor-do-name = Name { $card }
manor-do-end-turn = End the turn
manor-do-arm = Arm { $keepers }
manor-do-play = Play { $keeper }
manor-do-stair = Take the { manor-servants-stair } to the { $spot }
manor-do-errand = Send { $card } on a { manor-false-errand }
manor-do-use = Use { $power }
manor-do-afar = Use { manor-afar } on the { $card }
manor-do-glimpse = Pay { $seat } a { manor-glimpse }
manor-do-survey = { $draw ->
        [yes] Use the { manor-survey }, and draw
       *[no] Use the { manor-survey }, and do not draw
    }

## Why not

manor-not-held = Only a keeper in the hand can be played, and { $keeper } is not there.
manor-not-now = It cannot be done like that now. { $effect }
manor-no-power = A player has only their own suspect’s power, and only once.
manor-arm-held = Only a keeper in the hand can be armed.
manor-pawn-taken = That suspect is not free.
manor-must-move = A pawn that can move must move at least one square.
manor-not-back = A move cannot end in the room where it, or the turn, began.
manor-square-taken = Another player stands there.
manor-no-floor = There is no corridor there.
manor-no-way = Other players, rooms or “?” squares bar every way there.
manor-too-far = That is { $needed } steps away, and the move has { $steps }.
manor-no-step = Other players bar every step.
manor-no-passage = There is no secret passage here.
manor-must-leave = A player who can leave must, unless an opponent’s rumour brought them here.
manor-not-asked-for = That card is not one of the rumour’s three.
manor-not-yours = That card is not in the hand.
manor-must-show = Whoever holds one of the rumour’s three cards must show one.
manor-must-rumour = A rumour must be started now, with a suspect and a weapon.
manor-name-three = An accusation names a suspect, a weapon and a room, in that order.
manor-only-at-pool = An accusation can be made only on arriving at the pool.
manor-not-wanted = That is not what is wanted now. { $wanted }

## Lies

manor-lie = In round { $round }: { $lie }
manor-lie-passed = Passed when asked for { $asked }, but held { $held }.
manor-lie-held = Offered to show one of { $asked }, but held none.
manor-lie-unarmed = Played { $keeper } without having it armed.
manor-lie-unplayed = Had { $keeper } armed, but did not play it.
manor-lie-hid-clock = Drew a clock, but kept it as if it were a keeper.
manor-lie-won = Claimed to have won with { $said }. But it was { $truth }.
manor-lie-lost = Claimed to be wrong with { $said }, which was right.
manor-foul-answer = Gave an answer that does not fit the question.
manor-foul-no-clock = Drew a keeper, but called it a clock.
manor-foul-no-keeper = Played a keeper while holding none.
manor-foul-close = Ended the turn in a way that the rules do not have.
manor-foul-accusation = Made an accusation that does not name a suspect, a weapon and a room.
