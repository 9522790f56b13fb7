## The map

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
portal-view-toll = The Madman wins if { $toll } Revenants die. The dead keep their roles secret, so one of them may be the Madman.
portal-view-dead-count = Dead: { $count }
portal-view-work = Recipes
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
portal-view-shoot = Shoot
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
portal-view-costs = { $count ->
    [one] It costs one resource.
   *[other] It costs { $count } resources.
}
portal-view-blueprint = Plan of the { $piece }
portal-view-coins = Offer { $goods }

portal-view-pick-move = Pick a glowing cell to walk to, or stay and act.
portal-view-pick-produce = Press Produce to roll, or go on to your cards.
portal-view-pick-card = Pick a blue card to play or discard, or an action.
portal-view-pick-action = Pick an action, or end your turn.
portal-view-pick-grey = Pick a grey card to lay. Nobody will know that it was yours.
portal-view-pick-cell = Pick a glowing cell.
portal-view-pick-player = Pick a player
portal-view-pick-piece = Pick what to build
portal-view-pick-button = Go on with one of the buttons.
portal-view-pick-coins = Pick a token: those before it come too.
portal-view-pick-omen = Pick a card to cancel, or turn them all up.
portal-view-pick-or-pass = { $pass ->
    [yes] Pick one that glows, or pass.
   *[no] Pick one that glows.
}
portal-view-pick-take = Take from the store
portal-view-pick-store = Put into the store
portal-view-pick-road-start = Pick where the road starts.
portal-view-pick-road-end = Pick where the road ends.
portal-view-colour = Pick your colour. White goes first.
portal-view-vote = Who shall be the Saviour?
portal-view-condemn = Whom does the Plague take?
portal-view-pay = Pick the resources to pay with
portal-view-record = Place: { $place }. In hand: { $goods }. Portal modifications built: { $parts }.
portal-view-in-hand = In hand: { $goods }
portal-view-record-of = The record of { $seat }
portal-view-record-claims = Cards claimed: { $count }. Harmful: { $harmful }. Clashes: { $clashes }.
portal-view-record-attacks = Attacks: { $count }.
portal-you-move = Your turn: walk, or stay and work.
portal-you-produce = Roll to produce in this workshop.
portal-you-play = Play or discard at least one blue card.
portal-you-end = Do what else you like, and end your turn.
portal-you-leave = You stand on the open Portal, and may leave.
portal-you-aim = Pick the target of { $card }.
portal-you-consent = { $aimed ->
    [yes] Do you let { $player } use { $card } on { $target }?
   *[no] Do you let { $player } use { $card }?
}
portal-you-pay = Pick what you pay with: { $count } in all.
portal-you-tithe = Pay { $count } of your resources, or the Plague advances { $steps }.
portal-you-lay = { $dead ->
    [yes] You are dead, but not done: lay a grey card.
   *[no] Night falls. Lay a grey card face down.
}
portal-you-cancel = You may cancel grey cards, unseen.
portal-you-claim = Say which card you laid. You may lie.
portal-you-talk = { $vote ->
    [yes] A vote is next. Talk it over, then accuse, trust or pass.
   *[no] Talk it over, then accuse, trust or pass.
}
portal-you-elect = { $again ->
    [yes] A tie! Vote once more.
   *[no] Vote for a Saviour.
}
portal-you-judge = Keep { $saviour } as the Saviour, or depose?
portal-you-draw-red = Pick how the red card is drawn.
portal-you-condemn = The Plague is at its height. You must pick who dies.
portal-you-trim = The round ends. Discard down to 4 blue cards.

## Cards

portal-view-saviour-mark = S
portal-view-binding = { $effect } No discarding.
portal-view-once = { $effect } Once a game.
portal-view-aim = { $mad ->
    [yes] Keep the Portal shut, or outscore them all. You score for the dead.
   *[no] Open the Portal and leave. Do not let the Madman outscore everybody.
}
portal-view-aim-toll = { $mad ->
    [yes] Get { $toll } Revenants killed, or keep the Portal shut.
   *[no] Open the Portal and leave before { $toll } of you die.
}
portal-view-grey-later = Grey cards are laid when everybody has had a turn, from round 2.
portal-view-blue-later = Blue cards are played in your own turn.
portal-view-out = { $dead ->
    [yes] Dead, but the role stays secret, and what was built still counts.
   *[no] Safely through the Portal.
}
portal-view-restless = You still lay grey cards, claim and accuse, and you win with your side.
portal-view-night = Night { $round }
portal-view-omen = { $red ->
    [yes] Red card: { $card }
   *[no] Grey card: { $card }
}
portal-view-omen-down = { $number ->
    [1] The first card, face down
    [2] The second card, face down
    [3] The third card, face down
   *[other] The { $number }th card, face down
}
portal-view-omen-in-list = { $cancelled ->
    [yes] { $card } (cancelled)
   *[no] { $card }
}
portal-view-cancelled = The Saviour has cancelled it.
portal-view-laid-by = { $seat } laid one of these.
portal-view-whose = Who laid what?
portal-view-strays = Cards from the deck, which nobody laid: { $count }.
portal-view-talk = Who is the Madman?
portal-view-first-talk = Whom do you trust?
portal-view-unclaimed = Nobody claims { $cards }. From the deck: { $strays }.
portal-view-confidence = Does { $saviour } stay the Saviour?
portal-view-pass = Pass
portal-view-accuse = Accuse
portal-view-trust = Trust
portal-view-report-gaze = Tell of your gaze
portal-view-report-role = { $player }: { $role }
portal-view-nights = Nights
portal-view-topic-claims = What each claimed to lay
portal-view-topic-talk = Whom each accused or trusted
portal-view-topic-votes = How each voted
portal-view-topic-cards = Each night’s cards
portal-view-claimed-in = { $seat } claimed { $card } in round { $round }

## Players

portal-view-saviour = Saviour
portal-view-office = { $tokens ->
    [one] The Saviour, with one cancel token
   *[other] The Saviour, with { $tokens } cancel tokens
}
portal-view-carries = Carries the { $piece }
portal-view-warded = Survives the next killing
portal-view-watched = Watched until the next talk: no building, weapons, blue cards, taking from stores, Plague card or vote.
portal-view-dead = Dead
portal-view-left = Has left through the Portal

## The end

portal-view-part = { $saviour ->
    [yes] { $role }, Saviour
   *[no] { $role }
}
portal-view-points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
portal-view-ledger = Who laid which grey card, night by night
portal-view-laid-in = { $seat } laid { $card } in round { $round }
portal-big-death = { $you ->
    [yes] You are dead
   *[no] { $seat } is dead
}
portal-big-election = { $you ->
    [yes] You are the Saviour
   *[no] { $seat } is the Saviour
}
portal-big-watch = { $you ->
    [yes] The table watches you
   *[no] The table watches { $seat }
}
portal-big-gaze = { $you ->
    [yes] { $saviour } saw this card of yours
   *[no] { $player } holds this card
}
portal-big-secret = Only you have seen it.
portal-big-unmasking = { $you ->
    [yes] You are unmasked
   *[no] It was { $seat }!
}

## Tips

portal-tip-role = { $mad ->
    [yes] You are the Madman, and nobody knows. Seem useful, do harm where it cannot be traced, and try to be elected Saviour.
   *[no] You are a Revenant. Rebuild the Portal with the others, but take care: one of them is the Madman.
}
portal-tip-goal = The Portal needs these four. Gather each one’s resources in a single workshop, and build it there.
portal-tip-move = Pick a glowing cell, then Confirm. Make for a workshop: arriving shows what it yields.
portal-tip-produce = Press Produce and roll. The dice on a workshop’s sign are the faces that yield. Take and Store move resources at any time.
portal-tip-cards = Play or discard at least one blue card each turn, but not four, or the Plague advances. Then end your turn.
portal-tip-build = You can afford to build, from your hand and this store. Every building scores, but the Portal comes first.
portal-tip-vote = The Saviour carries the Portal’s modifications and picks who dies. Vote for somebody you trust.
portal-tip-saviour = You are the Saviour. Pick up finished Portal modifications and walk them to the Portal. Gaze shows you a neighbour’s grey card.
portal-tip-reach = The pale light is the Saviour’s reach. In it you roll two dice, may draw extra cards, and machines do not feed the Plague.
portal-tip-grey = Everybody lays one grey card, and they are shuffled. A bad card proves nothing: some hands hold no good one.
portal-tip-claim = Your own card is picked already: Confirm tells the truth. To lie, pick another. If more players claim a card than the line has, everybody sees the clash.
portal-tip-first-talk = Talk before the first election. Pick a player to say that you trust them, or pass.
portal-tip-talk = Pick a player to accuse, or pass. Whom most of the others accuse is watched for a round. The Nights page has all that was said.
portal-tip-confidence = “Save us” calls this vote. A majority or a tie deposes the Saviour, who then drops any part in hand.
portal-tip-condemn = Try to give the Plague the Madman. Each row shows that player’s latest claims, with the harmful ones in red.
portal-tip-watched = You are watched. You still move and produce, and must still discard a blue card. Win the table over at the next talk.
portal-tip-dead = Your role stays secret. Your grey cards count as before, and so do your accusations.
portal-tip-cancel = You have three tokens for your whole term. Each cancels one card, unseen.
portal-tip-plague = When the Plague reaches the tombstone, the Saviour picks a player to die, and it starts again.
portal-tip-leave = The Portal is open! Walk to it and press Leave. The Saviour goes last.
