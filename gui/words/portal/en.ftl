## The map

portal-view-zoom-in = Zoom in
portal-view-zoom-out = Zoom out
portal-view-zoom-help = The wheel zooms too, and so do + and −. Drag the map to pan.
portal-view-portal = { $open ->
    [yes] It is open. Walk here and leave.
   *[no] It is shut until the Saviour has brought all four modifications.
}
portal-view-wall = A wall. From the next cell, pull it down for 2 resources or in place of your move.
portal-view-standing = Here: { $players }.
portal-view-in-reach = Within 7 cells of the Saviour.
portal-view-yields = { $broken ->
    [yes] Broken. Once repaired, it yields { $tokens }.
   *[no] It yields { $tokens }.
}
portal-view-face-down = Its tokens are face down until somebody arrives.
portal-view-store = Store, { $count } of 12: { $goods }.
portal-view-installed = { $broken ->
    [yes] { $piece }, broken.
   *[no] { $piece }: { $does }
}
portal-view-waiting = The { $piece } waits here.

## The race

portal-view-plague = Plague: { $height } of { $track }
portal-view-plague-help = At the top of its track, the Saviour picks a player to die. From round 2 it advances { $steps } each night.
portal-view-recipe = Made of { $goods }.
portal-view-part-waits = At { $workshop }
portal-view-part-carried = On its way
portal-view-part-set = In the Portal

## The turn

portal-view-phase-move = Move up to { $cells }
portal-view-phase-move-help = 10 cells with up to 3 resources. 5 with more, or with a modification. The Saviour always has 10.
portal-view-phase-produce = { $dice ->
    [one] Produce: 1 die
   *[other] Produce: { $dice } dice
}
portal-view-phase-produce-help = In a workshop, each die that shows a face of its Value token gives one resource.
portal-view-phase-actions = Cards, building
portal-view-phase-actions-help = Played: { $played }. Discarded: { $discarded }. Four of either feed the Plague, and so does none at all.
portal-view-phase-activation = Activation
portal-view-phase-activation-help = Once a turn, before or after your cards: activate this workshop’s modification, or repair something in it.
portal-view-weather = { $fog ->
    [yes] Fog: moves −{ $cells }
   *[no] Wind: moves +{ $cells }
}
portal-view-goods = { $seat } holds { $goods }
portal-view-goods-help = This hand has room for { $limit }. With this load, a move is up to { $cells } cells.

portal-view-produce = Produce
portal-view-take = Take
portal-view-put = Store
portal-view-build = Build
portal-view-activate = Activate
portal-view-gaze = Gaze
portal-view-road = New road
portal-view-end = End turn
portal-view-leave = Leave
portal-view-repair = Repair
portal-view-install = Install
portal-view-pick-up = Pick up
portal-view-draw-blue = 2 blue
portal-view-draw-grey = 1 grey
portal-view-revalue = New Value
portal-view-swap = { $give } for { $take }
portal-view-discard = Discard { $card }
portal-view-lay = Lay { $card } face down
portal-view-costs = { $count ->
    [one] It costs one resource.
   *[other] It costs { $count } resources.
}
portal-view-blueprint = Plan of the { $piece }
portal-view-coins = Offer { $goods }

portal-view-pick-move = Pick a glowing cell to walk to, or stay and act.
portal-view-pick-produce = Roll to produce, with the button above. Or go on to your cards.
portal-view-pick-card = Pick a blue card to play or discard, or an action above.
portal-view-pick-action = Pick an action above, or end your turn.
portal-view-pick-grey = Pick a grey card to lay. Nobody will know that it was yours.
portal-view-pick-cell = Pick a glowing cell.
portal-view-pick-player = Pick a player
portal-view-pick-piece = Pick what to build
portal-view-pick-button = Go on with a button under the map.
portal-view-pick-road-start = Pick where the road starts.
portal-view-pick-road-end = Pick where the road ends.
portal-view-colour = Pick your colour. White goes first.
portal-view-vote = Who shall be the Saviour?
portal-view-condemn = Whom does the Plague take?
portal-view-place = Place: { $place }
portal-view-pay = Pick the resources to pay with
portal-view-record = Place: { $place }. In hand: { $goods }. Portal modifications built: { $parts }.

## Cards

portal-view-saviour-mark = S
portal-view-binding = { $effect } No discarding.
portal-view-aim = { $mad ->
    [yes] Keep the Portal shut, or outscore them all. You score for the dead.
   *[no] Open the Portal and leave. Do not let the Madman outscore everybody.
}
portal-view-hidden = A face-down card
portal-view-grey-later = Grey cards are laid when everybody has had a turn, from round 2.
portal-view-out = { $dead ->
    [yes] Dead, but the role stays secret, and what was built still counts.
   *[no] Safely through the Portal.
}
portal-view-night = Night { $round }
portal-view-skip = Put the cards away
portal-view-omen = { $red ->
    [yes] Red card: { $card }
   *[no] Grey card { $number }: { $card }
}
portal-view-omen-down = { $red ->
    [yes] Red card, face down
   *[no] Grey card { $number }, face down
}
portal-view-cancelled = The Saviour has cancelled it.
portal-view-laid-by = { $seat } laid one of these.

## Players

portal-view-saviour = Saviour
portal-view-office = { $tokens ->
    [one] The Saviour, with one cancel token
   *[other] The Saviour, with { $tokens } cancel tokens
}
portal-view-carries = Carries the { $piece }
portal-view-warded = Survives the next killing
portal-view-dead = Dead
portal-view-left = Has left through the Portal

## The end

portal-view-scores = { $shown ->
    [yes] Show the map
   *[no] Show the scores
}
portal-view-part = { $saviour ->
    [yes] { $role }, Saviour
   *[no] { $role }
}
portal-view-points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
portal-view-ledger = Who laid which grey card, night by night
portal-view-still-sealed = Shown when everything is open.
portal-view-laid-in = { $seat } laid { $card } in round { $round }

## Tips

portal-tip-role = { $mad ->
    [yes] You are the Madman, and nobody knows. Seem useful, do harm where it cannot be traced, and try to be elected Saviour.
   *[no] You are a Revenant. Rebuild the Portal with the others, but take care: one of them is the Madman.
}
portal-tip-goal = The Portal needs these four. Gather each one’s resources in a single workshop, and build it there.
portal-tip-move = Click a glowing cell, then Confirm. Make for a workshop: arriving shows what it yields.
portal-tip-produce = Press Produce and roll. The dice on a workshop’s sign are the faces that yield. Take and Store move resources at any time.
portal-tip-cards = Play or discard at least one blue card each turn, but not four, or the Plague advances. Then end your turn.
portal-tip-build = You can afford to build, from your hand and this store. Every building scores, but the Portal comes first.
portal-tip-vote = The Saviour carries the Portal’s modifications and picks who dies. Vote for somebody you trust.
portal-tip-saviour = You are the Saviour. Pick up finished Portal modifications and walk them to the Portal. Gaze shows you a neighbour’s grey card.
portal-tip-reach = The pale light is the Saviour’s reach. In it you roll two dice, may draw extra cards, and machines do not feed the Plague.
portal-tip-grey = Everybody lays one grey card, and they are shuffled. A bad card proves nothing: some hands hold no good one.
portal-tip-cancel = You have three tokens for your whole term. Each cancels one card, unseen.
portal-tip-plague = When the Plague reaches the tombstone, the Saviour picks a player to die, and it starts again.
portal-tip-leave = The Portal is open! Walk to it and press Leave. The Saviour goes last.
