cloister-title = Midnight Cloister
cloister-blurb = Slip through a sleeping convent for a forbidden wish, or hunt the novices by ear and eye.
cloister-rules =
    One player leads two guards, the Abbess and the Prioress. Everybody else is a novice with a secret wish.

    A novice must pass over her key, end a move on her wish behind its locked door, and get back to her own cell. The first one home wins.

    Each round, the novices pick a card and a path in secret: Stand still, Sneak (1 or 2 steps), Walk (3 or 4) or Run (1 to 5). Only the cards are shown. Then each rolls a die and lowers it as her card's Noise says. A guard who is at most that many steps away hears from which side the noise came.

    A guard sees along any straight line ahead of her or to her sides, but not through walls or doors. A novice in sight goes on the board.

    Then each guard walks (3 or 4 steps) or runs (5 or 6) along her route. Once she has heard or seen somebody she may go anywhere, until a round begins with no trace on the board. If she walked, she may listen with a die of her own.

    A guard catches a novice by reaching her space. The novice loses her wish, keeps her key, and walks toward her cell in the open until no guard sees her.

    The guards win with enough catches, or if nobody is home when the last round ends. Everybody holds one secret blessing, good for one use.

    House rule: a caught novice gains Grace. She may spend one a move, to take a step past her card’s limit and make no sound. The classic rules have no blessings and no Grace, and their guards see all round.
cloister-option-guards = Play the guards
cloister-option-board = Board
cloister-option-board-convent = The Convent
cloister-option-board-priory = The Priory
cloister-option-double-move = Novices move twice in round 1

## The built-in convent

cloister-room-garden = Garden
cloister-room-cloister = Cloister
cloister-room-chapel = Chapel
cloister-room-library = Library
cloister-room-scriptorium = Scriptorium
cloister-room-sacristy = Sacristy
cloister-room-belfry = Belfry
cloister-room-infirmary = Infirmary
cloister-room-parlour = Parlour
cloister-room-study = Study
cloister-room-chapter-house = Chapter house
cloister-room-herb-garden = Herb garden
cloister-room-yard = Gate yard
cloister-room-chamber = Abbess’s chamber
cloister-room-cellar = Cellar
cloister-room-pantry = Pantry
cloister-room-kitchen = Kitchen
cloister-room-refectory = Refectory
cloister-room-laundry = Laundry
cloister-room-dormitory = Dormitory
cloister-room-west-passage = West passage
cloister-room-north-passage = North passage
cloister-room-east-passage = East passage
cloister-room-church = Church
cloister-room-orchard = Orchard
cloister-room-fountain-court = Fountain court
cloister-room-bee-garden = Bee garden
cloister-room-dovecote = Dovecote
cloister-room-guest-house = Guest house
cloister-room-warming-room = Warming room
cloister-room-vestry = Vestry
cloister-room-music-room = Music room
cloister-room-still-room = Still room
cloister-room-cider-press = Cider press
cloister-room-dairy = Dairy
cloister-room-bakehouse = Bakehouse
cloister-room-bath-house = Bath house
cloister-room-pergola = Pergola
cloister-room-gallery = Gallery

cloister-wish-novel = Forbidden novel
cloister-wish-letter = Love letter
cloister-wish-cards = Pack of cards
cloister-wish-brandy = Flask of brandy
cloister-wish-cake = Honey cake
cloister-wish-perfume = Rose perfume
cloister-wish-spyglass = Spyglass
cloister-wish-mirror = Silver mirror
cloister-wish-answer = His answer
cloister-wish-ladys-mirror = Lady’s mirror
cloister-wish-tarot = Fortune cards
cloister-wish-songs = Tavern songs
cloister-wish-telescope = Telescope
cloister-wish-lavender = Lavender water
cloister-wish-cider = Jug of cider
cloister-wish-cheesecake = Cheesecake

cloister-route-matins = Matins
cloister-route-stores = The stores
cloister-route-moonlight = Moonlight
cloister-route-back-door = The back door
cloister-route-bells = The bells
cloister-route-books = The books
cloister-route-procession = Procession
cloister-route-accounts = The accounts
cloister-route-embers = The embers
cloister-route-vigil = Vigil
cloister-route-bed-check = Bed check
cloister-route-nightcap = Nightcap
cloister-route-casks = The casks
cloister-route-supper = Late supper
cloister-route-lauds = Lauds
cloister-route-chapter = Chapter
cloister-route-compline = Compline
cloister-route-bread = The bread
cloister-route-keys = The keys
cloister-route-fountain = The fountain
cloister-route-bath-night = Bath night
cloister-route-windfalls = Windfalls
cloister-route-guests = The guests
cloister-route-choir = Choir practice
cloister-route-apples = The apples
cloister-route-remedies = Remedies
cloister-route-doves = The doves
cloister-route-cream = The cream
cloister-route-bees = The bees
cloister-route-linen = The linen

## Cards

cloister-pace = { $pace ->
        [still] Stand still
        [sneak] Sneak
        [walk] Walk
       *[run] Run
    }
cloister-blessing = { $blessing ->
        [extra-step] Swift feet
        [reroll] Second chance
        [nudge] Guardian angel
       *[false-noise] Thrown pebble
    }

## What is wanted now

cloister-headline-lots = Lots are drawn for the guards.
cloister-headline-deal = The wishes and blessings are dealt.
cloister-headline-plot = The novices choose their paths.
cloister-headline-plot-first = The novices choose the first of their two moves.
cloister-headline-cards = The novices show their cards and roll.
cloister-headline-route = { $guard ->
        [abbess] { $seat } picks the Abbess’s next route.
       *[prioress] { $seat } picks the Prioress’s next route.
    }
cloister-headline-patrol = { $guard ->
        [abbess] { $seat } moves the Abbess.
       *[prioress] { $seat } moves the Prioress.
    }
cloister-headline-listen = { $seat } lets the guards listen.
cloister-headline-over = The night is over.

## What happened

cloister-guards = { $seat } plays the Abbess and the Prioress.
cloister-round = Round { $round } of { $rounds }.
cloister-played = { $pace ->
        [still] { $seat } stands still, and rolls { $pips }.
        [sneak] { $seat } sneaks, and rolls { $pips }.
        [walk] { $seat } walks, and rolls { $pips }.
       *[run] { $seat } runs, and rolls { $pips }.
    }
cloister-blessed = { $blessing ->
        [extra-step] { $seat } plays Swift feet, for one more step.
        [reroll] { $seat } plays Second chance, and a die is rolled again.
       *[nudge] { $seat } plays Guardian angel, and a die changes by 1.
    }
cloister-rerolled = { $count ->
        [one] For { $seat }, the die now shows { $pips }.
       *[other] For { $seat }, one of the spare dice counts: they show { $pips }.
    }
cloister-glimpsed = { $seat } is seen on { $spaces } ({ $room }).
cloister-vanished = { $seat } vanishes from { $space }.
cloister-heard = { $guard ->
        [abbess] The Abbess hears { $seat }, from the side of { $space }.
       *[prioress] The Prioress hears { $seat }, from the side of { $space }.
    }
cloister-home = { $seat } is back in her cell with her wish!
cloister-went-home = { $free ->
        [yes] { $seat } trudges to { $space }, and slips away again.
       *[no] { $seat } trudges to { $space }, in disgrace.
    }
cloister-took-route = { $guard ->
        [abbess] The Abbess takes the route “{ $route }” (to: { $room }).
       *[prioress] The Prioress takes the route “{ $route }” (to: { $room }).
    }
cloister-halted = { $pace ->
        [walk] { $guard ->
        [abbess] The Abbess ends her walk on { $space } ({ $room }).
       *[prioress] The Prioress ends her walk on { $space } ({ $room }).
    }
       *[run] { $guard ->
        [abbess] The Abbess ends her run on { $space } ({ $room }).
       *[prioress] The Prioress ends her run on { $space } ({ $room }).
    }
    }
cloister-spotted = { $guard ->
        [abbess] The Abbess spots { $seat } on { $space } ({ $room }).
       *[prioress] The Prioress spots { $seat } on { $space } ({ $room }).
    }
cloister-caught = { $guard ->
        [abbess] The Abbess catches { $seat } on { $space } ({ $room })!
       *[prioress] The Prioress catches { $seat } on { $space } ({ $room })!
    }
cloister-listened = { $guard ->
        [abbess] The Abbess listens, and rolls { $pips }.
       *[prioress] The Prioress listens, and rolls { $pips }.
    }
cloister-calmed = { $guard ->
        [abbess] All is quiet, so the Abbess must keep to her route.
       *[prioress] All is quiet, so the Prioress must keep to her route.
    }
cloister-wishes = { $seat } has a wish: { $wish } ({ $room }). Her key: { $keyroom }.
cloister-holds = { $seat } has a blessing: { $blessing }.
cloister-head-start = { $seat } has a head start of { $grace } Grace.
cloister-repented = { $seat } does penance, and has { $grace } Grace.
cloister-graced = { $seat } spends Grace: one more step, and no sound ({ $left } left).
cloister-move-again = The novices move a second time.
cloister-moved = { $steps ->
        [0] { $seat } stays on { $to } ({ $room }).
       *[other] { $seat } goes from { $from } to { $to } ({ $room }).
    }
cloister-took-key = { $seat } pockets her key ({ $room }).
cloister-took-wish = { $seat } takes her wish: { $wish }.
cloister-lost-wish = { $seat } loses her wish: { $wish }.
cloister-feigned = { $guard ->
        [abbess] { $seat } throws a pebble onto { $space }, to fool the Abbess.
       *[prioress] { $seat } throws a pebble onto { $space }, to fool the Prioress.
    }
cloister-near-miss = { $guard ->
        [abbess] The Abbess passes one step from { $seat }, and never sees her ({ $room }).
       *[prioress] The Prioress passes one step from { $seat }, and never sees her ({ $room }).
    }

## The end

cloister-won-home = { $count ->
        [one] { $winners } wins: she is home with her wish in round { $round }.
       *[other] { $winners } share the win: they are home with their wishes in round { $round }.
    }
cloister-won-least-caught = { $count ->
        [one] { $winners } wins: of the novices who came home in round { $round }, she was caught least often.
       *[other] { $winners } share the win: of the novices who came home in round { $round }, they were caught least often.
    }
cloister-won-catches = { $catches ->
        [one] { $seat } wins: the guards have made their catch in round { $round }.
       *[other] { $seat } wins: the guards have made { $catches } catches by round { $round }.
    }
cloister-won-dawn = { $seat } wins: dawn has come after round { $round }, and no novice is home with her wish.

## Options

cloister-step = Step to { $space }
cloister-stop = Stop here
cloister-extra-step = Take an extra step to { $space }
cloister-arm = Stop here, and arm the blessing
cloister-false-noise = { $guard ->
        [abbess] Stop here, and let the Abbess hear a false noise from { $space }
       *[prioress] Stop here, and let the Prioress hear a false noise from { $space }
    }
cloister-go-home = { $free ->
        [yes] Walk to { $space }, and slip away
       *[no] Walk to { $space }, and stay caught
    }
cloister-route = { $route } (to: { $room })
cloister-route-unknown = Route { $number }
cloister-listen = Stop and listen
cloister-keep = Keep the dice
cloister-reroll = { $guard ->
        [abbess] Roll the Abbess’s die again
       *[prioress] Roll the Prioress’s die again
    }
cloister-raise = { $guard ->
        [abbess] Add 1 to the Abbess’s die
       *[prioress] Add 1 to the Prioress’s die
    }

## Why not

cloister-no-not-now = That cannot be done at this point of the move.
cloister-no-blessing = That takes the blessing { $blessing }, unused.
cloister-no-die-blessing = Only an unused blessing for a hearing die can be armed.
cloister-no-caught = A caught novice walks 3 or 4 steps toward her cell, and slips away only where no guard sees her.
cloister-no-card = A move starts with a movement card.
cloister-no-guard-card = A guard’s move starts with Walk or Run.
cloister-no-room = { $least ->
        [one] { $pace } takes at least one step, and there is no room for it.
       *[other] { $pace } takes at least { $least } steps, and there is no room for them that way.
    }
cloister-no-more-steps = { $most ->
        [0] { $pace } allows no step.
       *[other] { $pace } allows at most { $most } steps.
    }
cloister-no-fewer-steps = { $least ->
        [one] { $pace } takes at least one step.
       *[other] { $pace } takes at least { $least } steps.
    }
cloister-no-extra-yet = The extra step comes right after the card’s last.
cloister-no-wall = A wall stands between { $from } and { $to }.
cloister-no-path = No single step leads from { $from } to { $to }.
cloister-no-key = The door from { $from } to { $to } is locked, and takes a key.
cloister-no-guard = A guard stands on { $to }.
cloister-no-twice = A path may not visit { $to } twice.
cloister-no-beside = A false noise lies one step from its guard.
cloister-no-route = The guard must first take an unused route that starts on { $space }.
cloister-no-cell = Guards do not enter the novices’ cells.
cloister-no-leaving = A guard keeps to her route until she has heard or seen a novice.
cloister-no-listening = Only a guard who walked may listen.

## Lies

cloister-foul-card = Showed no movement card in round { $round }.
cloister-foul-answer = Answered a question that was not asked in round { $round }.
cloister-foul-sight = Told of a sighting in round { $round } that no guard could have made.
cloister-foul-noise = Told of a noise in round { $round } that no guard could have heard.
cloister-foul-blessing = Played a second blessing in round { $round }.
cloister-foul-classic = Played a blessing in round { $round }, though the classic rules have none.
cloister-lie-unseen = Said she was out of sight in round { $round }, but stood on { $space }.
cloister-lie-elsewhere = Said she stood on { $said } in round { $round }, but stood on { $space }.
cloister-lie-unglimpsed = Said she was out of sight in round { $round }, but was in plain view on { $seen }.
cloister-lie-glimpses = Gave a false account of what the guards saw in round { $round } (her spaces in sight: { $said }). Her path was { $path }.
cloister-lie-unheard = { $guard ->
        [abbess] Said the Abbess did not hear her in round { $round }, but stood within earshot on { $space }.
       *[prioress] Said the Prioress did not hear her in round { $round }, but stood within earshot on { $space }.
    }
cloister-lie-noise = { $guard ->
        [abbess] Said the Abbess heard her from { $said } in round { $round }, which is not so: she stood on { $space }.
       *[prioress] Said the Prioress heard her from { $said } in round { $round }, which is not so: she stood on { $space }.
    }
cloister-lie-blessing = Told falsely whether a blessing was played for her in round { $round }.
cloister-lie-no-wish = Said she was home with her wish in round { $round }, but had not fetched it, and stood on { $space }.
cloister-lie-not-home = Said she was home with her wish in round { $round }, but stood on { $space }.
cloister-lie-home = Kept quiet in round { $round } about being home with her wish.
