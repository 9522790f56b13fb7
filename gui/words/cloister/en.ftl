# The window's words for Midnight Cloister.

cloister-guard = { $guard ->
        [abbess] The Abbess
       *[prioress] The Prioress
    }
cloister-role-guards = Guards
cloister-role-novice = Novice
cloister-role-seen = In sight
cloister-role-caught = Caught
cloister-role-home = Home
cloister-badge-catches = Catches: { $made } of the { $needed } that win
cloister-badge-caught = { $count ->
        [one] Caught once
       *[other] Caught { $count } times
    }
cloister-badge-blessed = Has played { $blessing }

## Cards

cloister-card-wish = Key on { $key } ({ $keyroom }). Wish on { $space } ({ $room }).
cloister-card-blessing = { $blessing ->
        [extra-step] Take one extra step.
        [reroll] Roll a hearing die again.
        [nudge] Shift a hearing die by 1.
       *[false-noise] Lay one false noise.
    }
cloister-card-pace = { $most ->
        [0] No steps
       *[other] { $least }–{ $most } steps
    }
    { $hush ->
        [0] Full noise
       *[other] Noise −{ $hush }
    }
cloister-card-guard-pace = { $least }–{ $most } steps
    { $pace ->
        [walk] May listen
       *[run] No listening
    }
cloister-card-route = { $room }
    in { $steps } steps
cloister-card-listen = Listen
cloister-card-listen-text = Roll to hear, after a walk.
cloister-card-keep = Keep
cloister-card-keep-text = Let the dice stand.
cloister-card-slip-away = Slip away
cloister-card-slip-away-text = Leave the board again.
cloister-card-stay-caught = Stay caught
cloister-card-stay-caught-text = Safe, but a round is lost.
cloister-card-noise = Noise marker
cloister-card-noise-text = A guard heard this novice. The arrow is the first step toward her.
cloister-card-vanished = Vanished marker
cloister-card-vanished-text = The last space on which this novice was seen.
cloister-card-sight = Lantern light
cloister-card-sight-text = A guard sees every lit space. Walls, doors and tall things cast shade.

cloister-stage-key = Key: { $room }, { $space }
cloister-stage-wish = Wish: { $room }, { $space }
cloister-stage-home = Home: your cell, { $space }
cloister-stage = { $done ->
        [yes] { $stage } (done)
       *[no] { $stage }
    }

## The board

cloister-space = Space { $space }, { $room }
cloister-here-guard = { $alert ->
        [yes] { $guard } stands here. She is on the alert, and may go anywhere.
       *[no] { $guard } stands here. She must keep to her route.
    }
cloister-here-novice = { $caught ->
        [yes] { $seat } stands here, caught.
       *[no] { $seat } stands here.
    }
cloister-here-cell = The cell of { $seat }.
cloister-here-noise = A guard on { $space } heard { $seat } from this side.
cloister-here-vanished = { $seat } vanished from here.
cloister-here-key = A key lies here, for: { $wish }.
cloister-here-wish = A wish lies here: { $wish }.
cloister-here-watched = A guard sees this space.

cloister-ledger-row = Traces of { $seat }
cloister-ledger-row-does = The board now shows all that was seen and heard of her.
cloister-ledger = The night so far
cloister-ledger-cell = { $seat } in round { $round }

## A novice's move

cloister-ask-plot = Click where you want to go, or pick a card first.
cloister-ask-pebble = Click a space beside a guard, for your false noise.
cloister-ask-home = You are caught. Click a glowing space on the way to your cell.
cloister-plot-move = { $pace ->
        [still] Stand still on { $space }.
        [sneak] Sneak to { $space }.
        [walk] Walk to { $space }.
       *[run] Run to { $space }.
    }
cloister-plot-gain = { $gain ->
        [key] You take your key.
        [wish] You take your wish.
       *[home] You are home!
    }
cloister-plot-sight = { $sight ->
        [stays] You end in plain sight.
        [passes] You are seen on the way.
       *[hidden] Nobody sees you.
    }
cloister-plot-heard = { $faces ->
        [0] Nobody can hear you.
        [6] You will be heard.
       *[other] Chance of being heard: { $faces } in 6.
    }
cloister-does-pebble = Let the guard hear a false noise from here.
cloister-does-unpebble = Your false noise will lie here. Click to take it back.
cloister-seal = Seal the move
cloister-sealed = Your move is sealed. Nobody can read it, and you cannot change it.
cloister-go = Go

## The guards' move

cloister-ask-route = { $guard } needs a route. Point at a card to see it.
cloister-take-route = Take the route
cloister-ask-orders = { $guard } moves. Click where she should go.
cloister-ask-onward = { $left ->
        [one] { $guard } has one step left. Click where she should go.
       *[other] { $guard } has up to { $left } steps left. Click where she should go.
    }
cloister-ask-more = { $left ->
        [0] { $guard } has no step left.
        [one] { $guard } may stop here, or take one more step.
       *[other] { $guard } may stop here, or take up to { $left } more steps.
    }
cloister-does-catch = She catches { $seat }!
cloister-does-take-back = Click to take this step back.
cloister-orders-walk = { $then ->
        [listens] { $guard } walks to { $space }, and listens.
        [route] { $guard } walks to { $space }, the end of her route, and takes the next.
        [stops] { $guard } walks to { $space }, and stops.
       *[goes-on] { $guard } walks to { $space }, and must then go on.
    }
cloister-orders-run = { $then ->
        [route] { $guard } runs to { $space }, the end of her route, and takes the next.
        [stops] { $guard } runs to { $space }, and stops.
       *[goes-on] { $guard } runs to { $space }, and must then go on.
    }
cloister-ask-dice = The dice are cast. The outlines show how far a runner would be heard.

## Why not

cloister-why-far = { $most ->
        [0] No steps are left.
        [one] That is more than one step away.
       *[other] No open way leads there in { $most } steps.
    }
cloister-why-locked = A locked door is in the way. Fetch your key first.
cloister-why-watched = A guard sees that space, so you stay caught.
cloister-why-played = Her card is played for this round.
cloister-why-after-roll = You can play it after a guard has rolled to listen.

## Tips

cloister-tip-errand = This is your secret. Pass over your key, end a move on your wish, and be the first back in your cell. Both glow on the board in your colour.
cloister-tip-plot = This is you. Nobody else sees your piece unless a guard does. Click a gold dot to plot a path there, and then seal it.
cloister-tip-cards = Everybody will see your card, but not your path. The quietest card that fits is picked for you. Pick another to bluff.
cloister-tip-blessing = Your blessing works once. Click it while you plan a move. A novice’s die blessing is then spent only if it can help.
cloister-tip-sight = The guards see every lit space, and an eye marks a path through the light. Their dotted routes show where they will go next.
cloister-tip-noise = This is your chance of being heard there. A guard who hears you learns the direction, and may leave her route.
cloister-tip-caught = You keep your key, but lose your wish. Walk toward your cell, and slip away as soon as no guard sees you.
cloister-tip-guards = You move both guards, and cannot see the novices. Find them by ear and eye before one is home with her wish. Catches that you need: { $needed }.
cloister-tip-route = Each guard follows a route until she hears or sees somebody. The novices can see it too. Keys and wishes are marked on the board.
cloister-tip-patrol = Click a gold dot on her route. After a walk she listens, and a run covers more ground. She halts for new orders if she spots anybody.
cloister-tip-alert = She has heard or seen a novice, so she may go anywhere. Step onto a novice to catch her.
cloister-tip-listen = A guard hears a novice who is within as many steps as the die shows, less the hush of that novice’s card.
cloister-tip-ledger = Here is every card that the novices have played, and when they were heard, seen or caught. Point at one to see it on the board.
