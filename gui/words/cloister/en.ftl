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
cloister-badge-grace = Grace left: { $grace }
cloister-count-catches = Catches: { $made } of { $needed }
cloister-count-rounds = Round { $round } of { $rounds }
cloister-doing-alert = On the alert: she may go anywhere
cloister-doing-choosing = Picks her next route

## What is wanted of you

cloister-you-fetch-key = Plan your move. Fetch your key: { $room }.
cloister-you-fetch-wish = Plan your move. Fetch your wish: { $room }.
cloister-you-go-home = You have your wish. Get back to your cell!
cloister-you-move-twice = Plan the first of your two moves.
cloister-you-are-caught = You are caught. Walk toward your cell.
cloister-you-sealed = Your move is sealed. The others are still thinking.
cloister-you-route-abbess = Pick the Abbess’s next route.
cloister-you-route-prioress = Pick the Prioress’s next route.
cloister-you-move-abbess = Move the Abbess.
cloister-you-move-prioress = Move the Prioress.
cloister-you-listen = Let your guards listen.
cloister-you-mark = Pick spaces to mark. The quill ends it.
cloister-hint-move = pick the space that glows blue, and confirm.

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
cloister-card-grace = Grace
cloister-card-grace-text = One step more, unheard.
cloister-place = { $room }, { $space }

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
cloister-here-could-be = Could be here: { $seats }.
cloister-here-mark = Your mark from round { $round }.
cloister-here-mark-for = Your mark from round { $round }: { $seat }.

cloister-ledger-row = Traces of { $seat }
cloister-ledger = The night so far
cloister-ledger-cell = { $seat } in round { $round }
cloister-ledger-row-does = Follow her: her trail is listed, and the board shows only her traces.
cloister-ledger-empty = Each novice’s cards, noises and sightings will be listed here, round by round.
cloister-brief-heard = heard: { $room }
cloister-brief-seen = seen: { $room }
cloister-brief-slipped = slipped away: { $room }
cloister-shade = Where could she be?
cloister-shade-does = Shades every space that fits all her cards, noises and sightings. A faint space fits only if a noise was a Thrown pebble.
cloister-mark = Mark
cloister-mark-does = Put your own marks on the board, for the novice whom you follow. Only you see them.
cloister-wipe = Wipe
cloister-wipe-does = Removes your marks for the novice whom you follow, or those for nobody.
cloister-outlook = Spaces on which the guards must look for you: { $count }. They are shaded.
cloister-outlook-other = Spaces on which { $seat } could be: { $count }.

## A novice's move

cloister-ask-plot = Pick where you want to go, or a card first.
cloister-ask-pebble = Pick a space beside a guard, for your false noise.
cloister-ask-home = You are caught. Pick a glowing space on the way to your cell.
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
cloister-plot-silent = Grace keeps you unheard.
cloister-plot-glide = Glide to { $space }.
cloister-does-pebble = Let the guard hear a false noise from here.
cloister-does-unpebble = Your false noise will lie here. Pick it again to take it back.
cloister-seal = Seal the move
cloister-go = Go

## The guards' move

cloister-take-route = Take the route
cloister-ask-route = Pick a card to see its route.
cloister-ask-orders = { $guard } moves. Pick where she should go.
cloister-ask-onward = { $left ->
        [one] { $guard } has one step left. Pick where she should go.
       *[other] { $guard } has up to { $left } steps left. Pick where she should go.
    }
cloister-ask-more = { $left ->
        [0] { $guard } has no step left.
        [one] { $guard } may stop here, or take one more step.
       *[other] { $guard } may stop here, or take up to { $left } more steps.
    }
cloister-does-catch = She catches { $seat }!
cloister-does-take-back = Pick it again to take this step back.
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
cloister-why-way = Too far. Steps to there: { $steps }. Moves at a run: { $moves }.
cloister-why-blocked = A guard is in the way.
cloister-why-grace-first = Your Grace is spent first, and gives the same step.

## Big moments

cloister-moment-caught-you = You are caught!
cloister-moment-caught = { $seat } is caught!
cloister-moment-seen-you = You are seen!
cloister-moment-seen = There is { $seat }!
cloister-moment-key-you = You have your key
cloister-moment-wish-you = You have your wish!
cloister-moment-home-you = You are home with your wish!
cloister-moment-home = { $seat } is home with her wish!
cloister-moment-penance = Back toward your cell, empty-handed. But you now have { $grace } Grace, to make up for it.
cloister-moment-sent-back = Back toward your cell, empty-handed.

## Tips

cloister-tip-errand = This is your secret. Pass over your key, end a move on your wish, and be the first back in your cell. Both glow on the board in your colour.
cloister-tip-plot = This is you, and only you see your piece. To move, pick a gold dot, and then Seal the move.
cloister-tip-cards = Everybody sees your card, but not your path. A slower card takes more off your Noise. The quietest that fits is picked for you.
cloister-tip-grace = Pick Grace, and then a space with a lily. You go one step past your card’s limit, and no guard can hear you in this round.
cloister-tip-caught = You keep your key, but lose your wish. Walk toward your cell, and Slip away as soon as no guard sees you.
cloister-tip-waiting = While you wait, the shading shows all that the guards can know of you. Pick a rival here to track her instead.
cloister-tip-listen = A guard hears as many steps far as the die shows. A novice’s card changes that: with Noise −2, it is two steps less.
cloister-tip-shade = Switch this on to shade every space on which a novice could be, by her cards and by what was heard and seen.
cloister-tip-trail = Pick a novice to follow her alone. The night so far then lists her cards, noises and sightings by round.
cloister-tip-mark = Have a hunch? Put your own marks on the board. They are kept with the game, and only you see them.
cloister-tip-blessing = Your blessing works once. Pick it while you plan a move. A novice’s die blessing is then spent only if it can help.
cloister-tip-sight = The guards see every lit space, and an eye marks a path through the light. Their dotted routes show where they will go next.
cloister-tip-noise = This is your chance of being heard there. A guard who hears you learns the direction, and may leave her route.
cloister-tip-guards = You move both guards, and cannot see the novices. Find them by ear and eye before one is home with her wish. Catches that you need: { $needed }.
cloister-tip-route = Each guard follows a route until she hears or sees somebody. The novices can see it too. Keys and wishes are marked on the board.
cloister-tip-patrol = Pick a gold dot on her route. After a walk she listens, and a run covers more ground. She halts for new orders if she spots anybody.
cloister-tip-alert = She has heard or seen a novice, so she may go anywhere. Step onto a novice to catch her.
