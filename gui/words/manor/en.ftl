# Murder at the Manor.

## The board

manor-piece = { $piece }: { $spot }
manor-played-by = { $suspect } ({ $seat })
manor-personality = { $power }: { $effect }
manor-room-does = Enter, and start a rumour about this room.
manor-pool-does = See the cards that lie here, and accuse if you wish.
manor-intrigue-does = A move ends here, and draws an intrigue card.
manor-passage-to = Secret passage to the { $room }
manor-passage-does = Take it in place of rolling.
manor-pool-card = A card left over from the deal. Come to the pool to see it.
manor-pool-card-seen = At the pool: { $card }
manor-envelope = Envelope
manor-envelope-sealed = The sealed envelope. No computer at this table knows what is in it until somebody accuses.
manor-envelope-known = In the envelope: { $theory }.
manor-deck = The intrigue deck: { $cards ->
        [one] one card
       *[other] { $cards } cards
    }
manor-clock-card = Clock
manor-clocks = Clocks: { $drawn } of { $total }
manor-clocks-do = Whoever draws the last clock is out of the game.
manor-clocks-struck = The last clock is back in the deck. Whoever draws it rolls a die, and is out on a 1.

## The asking

manor-no-rumour = The house is quiet. Nobody has started a rumour yet.
manor-reply-none = { $seat }: holds none of the three
manor-reply-one = { $seat }: shows a card
manor-reply-no-comment = { $seat }: no comment
manor-reply-unasked = { $seat }: has not answered

## The players and their cards

manor-has-keepers = { $count ->
        [one] Holds one keeper
       *[other] Holds { $count } keepers
    }
manor-has-seen-pool = Has seen the pool’s cards
manor-is-out-clock = Out: drew the last clock
manor-is-out-accusation = Out: accused wrongly
manor-no-hand = Your cards are dealt once everybody has chosen a suspect.
manor-held-by = { $card }, held by { $seat }
manor-unseen = Nobody else has seen this card.
manor-seen-by = Seen by { $seats }.
manor-last-seen = You last saw that { $seat } holds { $card }.
manor-power-spent = You have used your power.
manor-not-its-moment = This is not its moment.
manor-is-armed = Armed. { $effect }

## Deciding

manor-cast-heading = The suspects
manor-rumour-heading = It happened in the { $room }. Who did it, and with what?
manor-accuse-heading = Your one accusation is final. If it is wrong, you are out.
manor-accuse-final = Accuse { $theory }? This is final.
manor-accuse-verb = Accuse for good
manor-pick-pawn = Pick the suspect that you will play.
manor-pick-start = It is your turn.
manor-pick-passage = The glowing secret passage is open to you.
manor-pick-only-passage = Every door is shut, but the glowing secret passage is open.
manor-pick-square = Pick a glowing square or room, { $steps ->
        [one] one step
       *[other] up to { $steps } steps
    } away.
manor-pick-rumour = Pick a suspect and a weapon.
manor-pick-show = Pick one of your glowing cards to show to { $seat }.
manor-pick-draw = The rumour moved your pawn, so you may draw.
manor-pick-accuse = Do you know the answer?
manor-pick-accusation = Pick a suspect, a weapon and a room.
manor-pick-close = Play or arm any card that glows, or end your turn.
manor-pick-end = You have nothing to play now.
manor-pick-place = Pick a room, or the pool.
manor-pick-errand = Pick the pawn to send back to its start.
manor-pick-afar = Pick the room for your rumour.
manor-pick-player = Pick the pawn of the player whose card you will see.
manor-pick-survey = Will you draw an intrigue card too?

## The note sheet

manor-notes = Notes
manor-notes-key = Brown marks are what you saw, and red ones your own. A dot is a rumour that the player answered with a card that you did not see.
manor-notes-key-deduced = Brown marks are what you saw, blue ones what follows, and red ones your own. A dot is a rumour that the player answered with a card that you did not see.
manor-notes-field = Your own notes
manor-notes-keyboard = Mark the sheet by keyboard (N)
manor-row = Notes on { $card }
manor-column = Notes on: { $holder }
manor-cell = { $card } – { $holder }
manor-cell-seen = { $holds ->
        [yes] Seen to be there.
       *[no] Seen not to be there.
    }
manor-cell-follows = { $holds ->
        [yes] It follows that it is there.
       *[no] It follows that it is not there.
    }
manor-cell-marked = { $mark ->
        [yes] Your mark: yes.
        [no] Your mark: no.
       *[perhaps] Your mark: perhaps.
    }
manor-cell-open = Not known.
manor-cell-showed = Showed one of { $cards }.
manor-known-held = { $seat } holds this card.
manor-known-pool = This card lies at the pool.
manor-known-envelope = This card is in the envelope.

## The end

manor-could-have-known = Who could have known, and from when
manor-insight = { $seat }: { $when }
manor-knew-from = From round { $round }, in { $turn }’s turn
manor-never-knew = Never had enough to be sure
manor-guessed = Guessed, and was right

## A first game

manor-tip-cast = Each player is one of the suspects, and any of them may be guilty, even yours. They differ only in where they start, and in a power that works once a game.
manor-tip-goal = One suspect, one weapon and one room are sealed in this envelope. Find out which, come to the pool, and name them.
manor-tip-hand = These cards are yours, so they are not in the envelope. Every other card that you see rules out one more.
manor-tip-notes = Your sheet ticks each card that you see, and crosses those that a player passes on. Click any empty cell to add a mark of your own.
manor-tip-roll = Roll, and make for a room. You can ask questions only in rooms.
manor-tip-move = You may stop on any glowing square. A room with footprints is better: there you start a rumour. A “?” stops you, and draws an intrigue card.
manor-tip-passage = This passage leads to the opposite corner. You can take it in place of rolling.
manor-tip-rumour = Name cards that you have not seen. The first player who holds one must show it to you. Naming a card of your own narrows the question.
manor-tip-asking = The asking goes round from the asker’s left. A cross means “none of the three”, which everybody learns. Only the asker sees the card that is shown.
manor-tip-show = You hold one of the rumour’s cards, so you must show one. A card that the asker has seen before gives least away.
manor-tip-power = Your suspect’s power glows when you can use it. It works once a game.
manor-tip-keeper = This is a keeper. Nobody else knows what it is. Point at it to read it; it glows when you can play it.
manor-tip-arm = Click this keeper to arm it in secret. It is then played for you at the next chance.
manor-tip-clocks = A clock has been drawn. They do no harm until the last: whoever draws that one is out.
manor-tip-accuse = Accuse only when you are sure. You get one try, and you alone look into the envelope.

## What the player is told

manor-you-cast = Choose a suspect to play.
manor-you-start = It is your turn to move.
manor-you-move = Move { $steps ->
        [one] one square
       *[other] up to { $steps } squares
    }.
manor-you-rumour = Start a rumour about the { $room }.
manor-you-show = Show { $seat } a card.
manor-you-are-shown = { $seat } is choosing a card to show you.
manor-you-draw = { $seat } named you. You may draw an intrigue card.
manor-you-accuse = You are at the pool, and may accuse.
manor-you-close = Finish your turn.
manor-roll-first = Roll the dice first.
manor-hint-square = Follow the blue trail
manor-go-corridor = Stop in the corridor. Steps: { $steps }.
manor-go-intrigue = Stop on the “?”, and draw. Steps: { $steps }.
manor-warn-own = You hold { $card } yourself, so this must be wrong.
manor-warn-seen = { $card } is not in the envelope, so this must be wrong.
manor-accuse-anyway = Accuse anyway
manor-tip-pool = Cards left over from the deal lie at the pool. Until you have seen them, a card that nobody shows you may be there.

## The table of rumours

manor-rumours = Rumours
manor-rumours-latest = Latest first
manor-rumours-key = A “?” marks who asked, a cross who passed, and a card who showed one. The card has its picture if you saw it.
manor-rumours-row = Round { $round }: { $theory }
manor-part-asked = { $seat }: asks
manor-part-accused = { $seat }: accuses, and is wrong
manor-part-showed = { $seat }: shows { $card }
manor-part-peeked = { $seat }: sees it through the keyhole
manor-tip-rumours = The page “Rumours” keeps every question. If somebody showed a card, and you know that two of the three are elsewhere, it was the third.

## The big moments

manor-moment-card = { $seat } holds this card
manor-moment-pool = You find these at the pool
manor-moment-silence = Nobody shows you a card
manor-moment-you-wrong = You were wrong
manor-moment-you-know = This is the answer. Keep it to yourself.
manor-moment-wrong = { $seat } accuses, and is wrong
manor-moment-not-all = At least one of these is not in the envelope.
manor-moment-clock = The last clock strikes
manor-moment-you-out = You are out of the game.
manor-moment-you-solved = You have solved the case!
manor-moment-solved = { $seat } solves the case
manor-moment-unsolved = The case stays unsolved
