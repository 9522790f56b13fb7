portal-title = The Last Portal
portal-blurb = Rebuild the Portal before the Plague takes you. One of you wants everybody dead.
portal-rules =
    You are Revenants, stranded at a broken Portal. One of you is secretly the Madman.

    In your turn, move up to 10 cells (5 with four or more resources, or with a modification), roll to produce in a workshop, and then build and play blue cards. Play or discard at least one card, but never four of either, or the Plague advances. Once a turn, before or after your cards, you may activate or repair something in your workshop.

    The Portal needs four modifications, each with its own recipe. Build them in workshops from your hand and the store. Only the Saviour can carry them to the Portal.

    The Saviour is elected in round 2. Within 7 cells of him you roll two dice, may draw extra cards, and modifications do not feed the Plague. He cannot be killed, but “Save us” calls a vote that can depose him.

    From round 2, everybody ends the round by laying a grey card face down. The cards are shuffled, so nobody knows whose is whose. Then the Plague advances, and a red card strikes. Whenever the Plague reaches the top of its track, the Saviour picks who dies.

    Under the house rules, everybody then says which card was theirs, true or false, and may accuse somebody. A card from the deck strays into the line, so a lie may pass. A player whom most of the others accuse is watched for a round: no building, no weapons, no blue cards, no Plague card at night and no vote. The dead keep laying cards, and talking.

    Once the Portal is open, walk to it and leave, the Saviour last. Revenants score for leaving and building. The Madman scores for leaving and for the dead. He wins if the Portal stays shut, or if he has more points than anybody else. Otherwise all the others win.

## Things

portal-resource = { $kind ->
    [stone] stone
    [iron] iron
    [ember] ember
   *[crystal] crystal
}
portal-amount = { $kind ->
    [stone] { $count } stone
    [iron] { $count } iron
    [ember] { $count } ember
   *[crystal] { $count } crystal
}
portal-nothing = nothing
portal-tokens = { $resource } on { $faces }
portal-colour = { $colour ->
    [white] white
    [red] red
    [sky] sky blue
    [green] green
    [yellow] yellow
    [blue] deep blue
   *[pink] pink
}
portal-role = { $mad ->
    [yes] Madman
   *[no] Revenant
}
portal-the-portal = the Portal
portal-road-cell = { $cells ->
    [one] the road just before { $workshop }
   *[other] the road { $cells } cells before { $workshop }
}
portal-new-road = { $cells ->
    [one] the new road beside { $workshop }
   *[other] the new road { $cells } cells from { $workshop }
}
portal-off-the-map = a place off the map
portal-workshop = { $number ->
    [0] Ashgate
    [1] Briar Mill
    [2] Coldwell
    [3] Dusk Hall
    [4] Eel Pit
    [5] Fenwick
    [6] Grey Kiln
    [7] Hollow
    [8] Ivy Tower
    [9] Jackdaw
   *[other] Nowhere
}
portal-piece-warehouse = Warehouse
portal-piece-warehouse-does = Roll two dice: each 3 or more adds a resource to the store. A 1 feeds the Plague.
portal-piece-teleport = Teleport
portal-piece-teleport-does = Move to the Portal or to any face-up workshop. It feeds the Plague.
portal-piece-sun = Sun
portal-piece-sun-does = Every face-up, working workshop adds a resource to its store. It feeds the Plague.
portal-piece-cannon = Cannon
portal-piece-cannon-does = Shoot a player within 8 cells, past no wall: a { $kills_on } or more kills. Building it feeds the Plague.
portal-piece-bomb = Bomb
portal-piece-bomb-does = Used once, it breaks this Resource token, clears walls within 3 cells, and kills each other player here on a { $kills_on } or more. It feeds the Plague.
portal-cannon-also = Fire up to { $count } of one resource to another workshop. Or: { $does }
portal-bomb-also = Blasts { $count } of this workshop’s resource into its store. { $does }
portal-piece-keystone = Keystone
portal-piece-chain = Chain
portal-piece-beacon = Beacon
portal-piece-lens = Lens
portal-part-does = One of the four that open the Portal. Only the Saviour can carry it there.

## Cards

portal-unknown-card = an unknown card
portal-card-long-stride = Long stride
portal-card-second-shift = Second shift
portal-card-gift = Gift
portal-card-barter = Barter
portal-card-light-fingers = Light fingers
portal-card-handcart = Handcart
portal-card-old-plans = Old plans
portal-card-tinker = Tinker
portal-card-barricade = Barricade
portal-card-pickaxe = Pickaxe
portal-card-lantern = Lantern
portal-card-charm = Charm
portal-card-clumsy-hands = Clumsy hands
portal-card-cough = Cough
portal-card-damp = Damp
portal-card-remedy = Remedy
portal-card-summons = Summons
portal-card-knife = Knife
portal-card-confession = Confession
portal-card-save-us = Save us
portal-card-rats = Rats
portal-card-outbreak = Outbreak
portal-card-clean-rain = Clean rain
portal-card-harvest = Harvest
portal-card-blight = Blight
portal-card-fog = Fog
portal-card-fair-wind = Fair wind
portal-card-rockfall = Rockfall
portal-card-quiet-night = Quiet night
portal-card-many-hands = Many hands
portal-card-sacrifice = Sacrifice
portal-card-tithe = Tithe
portal-card-favour = Favour
portal-card-earthquake = Earthquake
portal-card-lightning = Lightning
portal-card-wildfire = Wildfire
portal-card-landslide = Landslide
portal-card-whirlwind = Whirlwind
portal-card-black-wind = Black wind

portal-effect-plague = The Plague advances { $steps }.
portal-effect-cure = The Plague falls back { $steps }.
portal-effect-stride = Walk up to { $cells } more { $cells ->
    [one] cell
   *[other] cells
}.
portal-effect-toil = Roll { $dice ->
    [one] one more die
   *[other] { $dice } more dice
} to produce in this workshop.
portal-effect-give = Give a resource to a player within { $range } cells.
portal-effect-bounty = Give a resource to a player within { $range } cells, who gets { $count } more of it.
portal-effect-exchange = Exchange up to { $count } of one resource in your hand for any other kind.
portal-effect-swap = Swap a resource with a player within { $range } cells.
portal-effect-steal = Take a resource from a player within { $range } cells.
portal-effect-haul = Fetch up to { $count } of one resource from any other store.
portal-effect-thrift = What you build this turn costs { $count } less.
portal-effect-mend = Repair a workshop within { $range } cells, free.
portal-effect-wall = Raise a wall on an empty road within { $range } cells.
portal-effect-breach = Remove a wall within { $range } cells.
portal-effect-shatter = Break a Resource token within { $range } cells.
portal-effect-spoil = A store of your choice loses { $count ->
    [one] a resource
   *[other] { $count } resources
}.
portal-effect-scout = Turn up the tokens of any workshop.
portal-effect-prospect = Turn up any workshop, or add { $count } to a face-up one’s store.
portal-effect-ward = Survive the next killing, but not the Plague.
portal-effect-summon = You are carried to the Saviour.
portal-effect-attack = Attack a player in your cell: a { $kills_on } or more kills.
portal-effect-unmask = The Saviour alone sees the role of a player you pick.
portal-effect-save-us = Vote on the Saviour. A majority or a tie deposes him.
portal-effect-harvest = Each face-up, working workshop stores a resource.
portal-effect-blight = The fullest store loses { $count ->
    [one] a resource
   *[other] { $count } resources
}.
portal-effect-fog = Next round, all but the Saviour move { $cells } less.
portal-effect-wind = Next round, all but the Saviour move { $cells } more.
portal-effect-rockfall = { $walls ->
    [one] A wall falls on a random road cell.
   *[other] Walls fall on { $walls } random road cells.
}
portal-effect-quiet = No red card is drawn this round.
portal-effect-restore = A random broken workshop is repaired.
portal-effect-sacrifice = The Saviour picks a Resource token to break.
portal-effect-tithe = The Saviour pays { $count ->
    [one] a resource
   *[other] { $count } resources
}, or the Plague advances { $steps }.
portal-effect-favour = The Saviour picks another player to get { $count ->
    [one] a random resource
   *[other] { $count } random resources
}.
portal-effect-quake = A random face-up Resource token breaks.
portal-effect-wreck = A random installed modification breaks.
portal-effect-plunder = A random store is emptied.
portal-effect-scatter = Everybody loses a resource from their hand.

## What is wanted

portal-wants-deal = The land is laid out, and the cards are dealt.
portal-wants-colour = { $seat } picks a colour. White goes first.
portal-wants-move = { $seat } moves, or stays and works.
portal-wants-production = { $seat } may produce.
portal-wants-actions = { $seat } plays or discards blue cards, and may build.
portal-wants-end = { $seat } finishes the turn.
portal-wants-turn = { $seat } takes a turn.
portal-wants-draw = Cards are drawn.
portal-wants-aim = { $seat } picks the target of { $card }.
portal-wants-consent = { $aimed ->
    [yes] { $seat } allows or forbids { $player } to use { $card } on { $target }.
   *[no] { $seat } allows or forbids { $player } to use { $card }.
}
portal-wants-payment = { $seat } picks { $count ->
    [one] a resource
   *[other] { $count } resources
} to pay with.
portal-wants-tithe = { $seat } pays { $count ->
    [one] a resource
   *[other] { $count } resources
}, or the Plague advances { $steps }.
portal-wants-grey = Everybody lays a grey card face down.
portal-wants-cancel = { $seat } may cancel grey cards, unseen.
portal-wants-claims = Everybody says which card they laid, or lies.
portal-wants-talk = { $vote ->
    [yes] Talk before the vote: accuse, trust or pass.
   *[no] Time to talk: accuse, trust or pass.
}
portal-wants-trim = { $seat } discards down to 4 blue cards.
portal-wants-night = Night falls, card by card.
portal-wants-red = { $seat } picks how the red card is drawn.
portal-wants-victim = The Plague is at its height. { $seat } picks who dies.
portal-wants-election = { $again ->
    [yes] A tie! Everybody votes once more.
   *[no] Everybody votes for a Saviour.
}
portal-wants-confidence = The others vote on whether { $saviour } stays the Saviour.
portal-wants-count = The votes are counted.
portal-wants-roles = The roles are turned up.

## Options

portal-do-colour = Wear { $colour }
portal-do-end = End the turn
portal-do-leave = Leave through the Portal
portal-do-move = Walk to { $place }
portal-do-pull-down = { $paying ->
    [yes] Pay to pull down the wall on { $place }
   *[no] Pull down the wall on { $place } in place of moving
}
portal-do-produce = { $hand ->
    [yes] Produce into your hand
   *[no] Produce into the store
}
portal-do-take = Take { $goods }
portal-do-store = Store { $goods }
portal-do-build = { $carry ->
    [yes] Build the { $piece } and carry it
   *[no] Build the { $piece } here
}
portal-do-install = Install what you carry
portal-do-pick-up = Pick up the { $piece }
portal-do-teleport = Teleport to { $place }
portal-do-shoot = Shoot at { $victim }
portal-do-fire = Fire { $resource } to { $workshop }
portal-do-activate = Activate the { $piece }
portal-do-activate-nothing = Activate a modification
portal-do-repair = { $token ->
    [yes] Repair the Resource token
   *[no] Repair the modification
}
portal-do-draw-blue = Draw two extra blue cards
portal-do-draw-grey = Draw a third grey card
portal-do-play = Play { $card }
portal-do-discard = Discard blue card { $number }
portal-do-discard-card = Discard { $card }
portal-do-gaze = Gaze at { $player }
portal-do-road = Lay a road from { $from } to { $to }
portal-do-revalue = Change this Value token
portal-do-aim = Pick { $target }
portal-do-haul = Fetch { $resource } from { $workshop }
portal-do-give = Give { $give } to { $player }
portal-do-steal = Take { $take } from { $player }
portal-do-swap = Give { $player } { $give } for { $take }
portal-do-exchange = Exchange { $give } for { $take }
portal-do-pay = Pay { $goods }
portal-do-agree = Allow it
portal-do-refuse = Refuse
portal-do-lay = Lay the { $number ->
    [1] first
    [2] second
    [3] third
   *[other] { $number }th
} grey card of the hand
portal-do-lay-card = Lay { $card }
portal-do-proceed = Turn the cards up
portal-do-cancel = Cancel the { $number ->
    [1] first
    [2] second
    [3] third
   *[other] { $number }th
} card of the line
portal-do-red = { $mixed ->
    [yes] Shuffle the discards in first
   *[no] Draw the top red card
}
portal-do-vote = Vote for { $candidate }
portal-do-depose = { $depose ->
    [yes] Depose the Saviour
   *[no] Keep the Saviour
}
portal-do-condemn = Give { $victim } to the Plague
portal-do-say = Say: “{ $word }”
portal-do-because = Because: { $ground }
portal-do-pass = Say no more
portal-word-laid = I laid { $card }.
portal-word-held = I looked: { $player } held { $card }.
portal-word-is = { $mad ->
    [yes] I looked: { $player } is the Madman!
   *[no] I looked: { $player } is a Revenant.
}
portal-word-accuse = I accuse { $player }.
portal-word-trust = I trust { $player }.
portal-ground = { $ground ->
    [story] the story does not add up
    [nights] harmful cards at night
    [deeds] harm done by day
    [violence] an attack
    [delay] holding us up
    [look] what a look showed
    [record] a clean record
    [work] work on the Portal
   *[rival] another is more trusted
}

portal-risk-none = It does not feed the Plague.
portal-risk-certain = The Plague advances { $steps }.
portal-risk-possible = The Plague may advance { $steps }.
portal-risk-both = The Plague advances { $steps }, and { $more } for each killing.
portal-forgoes-move = You give up your move.
portal-forgoes-production = You give up producing.
portal-forgoes-cards = No more cards after this.

## Why not

portal-no-such-choice = That is not what is being asked.
portal-no-turn = It is somebody else’s turn.
portal-no-such-colour = That colour is taken, or the last player must take white.
portal-no-move-left = The time to move has passed in this turn.
portal-no-way-there = That is too far, or a wall is in the way.
portal-no-wall = Only a wall on the next cell can be pulled down.
portal-no-workshop = That can be done only in a workshop.
portal-no-token = This workshop’s Resource token is broken.
portal-no-production-left = The time to produce has passed in this turn.
portal-no-stock = There are not that many.
portal-no-room-in-hand = A hand holds 8 resources at most, and the Saviour’s only 3.
portal-no-room-in-store = A store holds 12 resources at most.
portal-no-more-transfers = Resources can be moved to or from a store 16 times in a turn.
portal-no-means = There are not enough of the right resources at hand.
portal-no-such-payment = That is not the price, or those resources are not at hand.
portal-no-second-building = Only one thing can be built in a turn.
portal-no-second-part = That has been built already.
portal-no-carrying-off = A Portal modification waits where it is built, until the Saviour picks it up.
portal-no-carrying-parts = Only the Saviour can carry a Portal modification.
portal-no-carrying-for-saviour = The Saviour carries no workshop modification.
portal-no-second-load = Only one modification can be carried at a time.
portal-no-load = There is no workshop modification in hand.
portal-no-room-to-install = This workshop has a modification already.
portal-no-such-piece = That does not wait here.
portal-no-modification = This workshop has no working modification.
portal-no-activation-for-saviour = The Saviour cannot activate modifications.
portal-no-second-activation = A turn has one activation or one repair.
portal-no-damage = That is not broken.
portal-no-saviour-near = The Saviour must be within 7 cells.
portal-no-extra-for-saviour = The Saviour draws no extra cards.
portal-no-extra-blue = Extra blue cards are drawn once, before any card is played or discarded.
portal-no-extra-grey = Three grey cards is the most.
portal-no-end-with-extra-cards = First play or discard down to 4 blue cards.
portal-no-cards-for-saviour = The Saviour’s blue cards are set aside.
portal-no-actions-left = An activation after the actions ends them.
portal-no-such-card = That card is not in this hand.
portal-no-discarding = This card cannot be discarded.
portal-no-fifth-card = At most 4 cards can be played in a turn.
portal-no-target = There is nothing to use this card on now.
portal-no-such-target = It cannot be used on that.
portal-no-office = Only the Saviour can do that.
portal-no-second-gaze = The Saviour gazes once a round.
portal-no-one-to-gaze-at = The Saviour gazes only at another player within 4 cells.
portal-no-second-road = The Saviour lays one road a round.
portal-no-such-road = A new road starts within 3 cells of the Saviour, has up to 4 new cells, and must shorten the way.
portal-no-spare = A Value token can be changed once a game.
portal-no-way-out = The Portal is shut.
portal-no-leaving-from-afar = Only a player who stands on the Portal can leave.
portal-no-leaving-first = The Saviour leaves last.
portal-no-cancelling = That takes a cancel token and an uncancelled card, and one card must be left.
portal-no-such-victim = The Plague takes only a player on the board, and never the Saviour.
portal-no-such-candidate = That player is not standing.
portal-no-building-yet = Nothing can be built in round 1.
portal-no-attack-yet = Nobody uses a Cannon or a Bomb on players in a turn in which they have built.
portal-no-freedom = The table is watching: a watched player cannot do that.
portal-no-watched-candidate = A watched player cannot stand.

portal-foul-unheld = Claimed to play { $said }, but the card was { $card }.
portal-foul-card = { $played ->
    [yes] Played { $card } against the rules. { $why }
   *[no] Discarded { $card } against the rules. { $why }
}
portal-foul-ballot = Opened a ballot that is no vote on this question.

## The story

portal-surveyed = Roads run from the broken Portal to { $workshops } workshops.
portal-coloured = { $seat } wears { $colour }.
portal-round = Round { $round } begins.
portal-walked = { $seat } walks to { $place }.
portal-flew = { $seat } is carried to { $place }.
portal-explored = { $workshop } yields { $tokens }.
portal-produced = { $seat } rolls { $dice }, and produces { $goods }.
portal-took = { $seat } takes { $goods } from { $workshop }.
portal-stored = { $seat } leaves { $goods } at { $workshop }.
portal-paid = { $seat } pays { $goods }.
portal-lost = { $seat } loses { $goods }.
portal-gained = { $seat } gets { $goods }.
portal-passed = { $seat } hands { $goods } to { $to }.
portal-built = { $seat } builds the { $piece } at { $workshop }.
portal-installed = { $seat } installs the { $piece } at { $workshop }.
portal-picked-up = { $seat } picks up the { $piece }.
portal-put-down = { $seat } leaves the { $piece } at { $workshop }.
portal-set = { $seat } sets the { $piece } into the Portal.
portal-opened = The Portal opens!
portal-activated = { $seat } activates the { $piece } at { $workshop }.
portal-fired = { $seat } fires { $goods } to { $workshop }.
portal-unearthed = { $workshop } gains { $goods }.
portal-harvested = The stores gain { $goods }.
portal-broke = { $token ->
    [yes] The Resource token of { $workshop } breaks.
   *[no] The modification of { $workshop } breaks.
}
portal-repaired = { $token ->
    [yes] The Resource token of { $workshop } is repaired.
   *[no] The modification of { $workshop } is repaired.
}
portal-spoiled = { $workshop } loses { $goods }.
portal-wall-raised = A wall blocks { $place }.
portal-wall-fell = The wall on { $place } comes down.
portal-drew-extra = { $blue ->
    [yes] { $seat } draws two extra blue cards.
   *[no] { $seat } draws a third grey card.
}
portal-played = { $seat } plays { $card }.
portal-aimed = { $seat } picks { $target }.
portal-fizzled = { $card } has no effect.
portal-discarded = { $seat } discards { $card }.
portal-ruled = { $agreed ->
    [yes] { $saviour } allows { $card }.
   *[no] { $saviour } forbids { $card }.
}
portal-attacked = { $hit ->
    [yes] { $seat } attacks { $victim }, rolls { $die } and hits.
   *[no] { $seat } attacks { $victim }, rolls { $die } and misses.
}
portal-ward-spent = A ward saves { $seat }, and is spent.
portal-died-of-plague = The Saviour gives { $seat } to the Plague.
portal-killed = { $seat } is killed.
portal-died-waiting = Time runs out for { $seat }.
portal-left = { $seat } leaves through the Portal.
portal-plague-night = The Plague advances { $steps } in the night.
portal-plague-card = The Plague advances { $steps }.
portal-plague-haste = { $seat } played four cards: the Plague advances { $steps }.
portal-plague-waste = { $seat } discarded four cards: the Plague advances { $steps }.
portal-plague-idleness = { $seat } used no card: the Plague advances { $steps }.
portal-plague-toil = The Saviour rolled a 1: the Plague advances { $steps }.
portal-plague-machine = The { $piece } feeds the Plague: it advances { $steps }.
portal-plague-killing = The killing feeds the Plague: it advances { $steps }.
portal-cured = The Plague falls back { $steps }.
portal-cancelled = { $saviour } cancels the { $number ->
    [1] first
    [2] second
    [3] third
   *[other] { $number }th
} card of the line.
portal-line = The line is turned up: { $cards }.
portal-said = { $seat }: “{ $word }”
portal-because = { $said } Why: { $ground }.
portal-clashed = Somebody lies! { $seats } claim { $card }, but the line has only { $copies }.
portal-watched = { $accusers } accuse { $seat }, who is watched until the next talk.
portal-released = { $seat } is no longer watched.
portal-and-so = { " " }{ $effect }
portal-omen = { $cancelled ->
    [yes] Grey card, cancelled: { $card }.
   *[no] Grey card: { $card }.{ $effect }
}
portal-destruction = { $mixed ->
    [yes] Red card, with the discards shuffled in: { $card }.{ $effect }
   *[no] Red card: { $card }.{ $effect }
}
portal-voted = { $seat } votes for { $candidate }.
portal-tied = { $lots ->
    [yes] { $candidates } tie again, and draw lots.
   *[no] { $candidates } tie.
}
portal-elected = { $seat } is the Saviour.
portal-judged = { $depose ->
    [yes] { $seat } votes to depose the Saviour.
   *[no] { $seat } votes to keep the Saviour.
}
portal-verdict = { $deposed ->
    [yes] { $saviour } is deposed.
   *[no] { $saviour } stays the Saviour.
}
portal-gazed = { $saviour } gazes at a grey card of { $player }.
portal-paved = { $saviour } lays a road from { $from } to { $to }.
portal-revalued = { $workshop } now produces on { $faces }.
portal-unveiled = The Madman was { $madman }.
portal-scored = { $seat } scores { $points }.
portal-dealt = { $mad ->
    [yes] { $seat } is the Madman.
   *[no] { $seat } is a Revenant.
}
portal-chose = { $seat } lays { $card }.
portal-glimpsed = { $saviour } sees that { $player } holds { $card }.
portal-unmasked = { $mad ->
    [yes] { $saviour } sees that { $player } is the Madman.
   *[no] { $saviour } sees that { $player } is a Revenant.
}

portal-moment-laid = { $seat }, the Madman, slips { $card } into the line.
portal-moment-lied = { $seat }, the Madman, lies: “{ $word }”
portal-moment-played = { $seat }, the Madman, plays { $card }.
portal-moment-fed = { $seat }, the Madman, feeds the Plague.
portal-moment-elected = { $seat }, the Madman, becomes the Saviour.
portal-moment-died = { $seat }, the Madman, dies.

## The end

portal-end-shut = The Portal stays shut, so { $madman }, the Madman, wins.
portal-end-toll = At least { $toll } Revenants are dead, so { $madman }, the Madman, wins.
portal-end-madman = { $madman }, the Madman, wins: { $points } against at most { $best } for anybody else.
portal-end-revenants = The Revenants win: their best score is { $best }, and { $madman }, the Madman, has { $points }.
portal-score-left = Left through the Portal
portal-score-left-as-saviour = Left as the Saviour
portal-score-madman-left = The Madman left too
portal-score-madman-died = The Madman died
portal-score-saved = { $count ->
    [one] One other left
   *[other] { $count } others left
}
portal-score-dead = { $count ->
    [one] One other died
   *[other] { $count } others died
}
portal-score-modifications = { $count ->
    [one] One workshop modification
   *[other] { $count } workshop modifications
}
portal-score-parts = { $count ->
    [one] One Portal modification
   *[other] { $count } Portal modifications
}
