## waxseal games

cli-game = { $id }: { $title }
cli-game-size = For { $least } to { $most } players, in { $shortest } to { $longest } minutes.
cli-game-option = --option { $key }={ $values }: { $name }
cli-game-cheats = Cheats for `waxseal demo --cheat`: { $cheats }
cli-game-protocol-cheats = Cheats against the protocol: { $cheats }

## waxseal tables, and sitting down

cli-unreachable = The computer at { $address } is heard, but cannot be reached: in its firewall, allow Waxseal (TCP port { $port }) and delete any rule that blocks it. On Windows, one Cancel in the firewall’s question adds such a rule.
cli-unfinished-game = { $count ->
        [one] You have an unfinished game,
       *[other] You have { $count } unfinished games. The latest is
    } “{ $title }”: `waxseal resume { $id }` brings it back.
cli-own-page-instead = The window cannot open here, so Waxseal goes on in your browser. `waxseal doctor` says why.
cli-own-page-link = If no page opens, give this link to a browser on this computer. It works once, within five minutes: { $link }
cli-own-page-closed = The page has stayed closed, so Waxseal ends. A game that was not over can be resumed.
cli-phones-scan = To play on a phone, scan this code, or open { $link }
cli-phones-tv = On a TV, open { $link }
cli-phones-price = This computer holds the secrets of each phone’s seat. Somebody who tampers with the network while the page loads can replace the page.
cli-phones-advice = If the page does not load, check that the phone is on the same Wi-Fi, that it is no guest network, and that no VPN is on. `waxseal doctor` says more.

## waxseal content

cli-content-good = { $file } is good content for { $game }: play it with --content, or load it in the lobby.

## waxseal simulate

cli-simulated = { $games ->
        [one] { $games } game
       *[other] { $games } games
    } of { $game } at { $seats } seats
cli-skill = skill
cli-wins = wins
cli-interval = 95% interval
cli-share = { $share }%
cli-range = { $low } to { $high }%
cli-order = Place { $place } in the order of play
cli-no-samples = no samples
cli-lengths = Rounds: median { $median }, at most { $most }. Unfinished games: { $unfinished }.
cli-speed = { $decisions } decisions in { $seconds } s, from seed { $seed }.

## waxseal demo

cli-demo = { $seats } bots play, each as a computer of its own that knows only its own secrets. Nobody referees. For this same game again, add --seed { $seed }.
cli-demo-cheat = One of them is going to cheat ({ $cheat }). Neither the others nor the audit are told.
cli-rules = The rules in brief
cli-audit = The audit
cli-audit-means = The computers open their seals, and the whole game is played again from its record alone.
cli-record-is = Record: { $path }

## The story

cli-story = The story
cli-story-secret = secret
cli-story-round = Round { $round }
cli-story-lost = From here on, the secrets of { $name } no longer fit the game, and are not told.
cli-story-legend = A line marked “secret” was hidden from the others until the end. * marks a moment worth seeing, and ! a lie.

## The verdict

cli-fair = fair
cli-cheated = cheated
cli-incomplete = incomplete
cli-damaged = damaged
cli-unread = unread
cli-verdict-is = Verdict: { $verdict }
cli-fair-means = The game was played to its end, every secret was opened, and every check holds.
cli-cheated-means = A computer signed a lie, so the game has no winner.
cli-incomplete-means = No lie was found, but not everything could be checked. This blames nobody.
cli-damaged-means = This is not a record as a game wrote it. That blames none of the players.
cli-lie = { $name } (key { $key }) cheated at step { $step }: { $what }
cli-unfinished = { $round ->
        [0] The record stops before the first round.
       *[other] The record stops in round { $round }, before the game was brought to its end.
    }
cli-unopened = The secrets of { $names } were never opened, so they escape the audit.
cli-did-not-open = The game came to its end, but { $count ->
        [one] the computer of { $names } did not open its seats, so none of them
       *[other] the computers of { $names } did not open their seats, so none of those
    } can win.
cli-nobody-wins = Nobody wins: whoever came first was never opened, and so cannot be checked.
cli-opened-winners = { $count ->
        [one] { $names } wins
       *[other] { $names } share the win
    }. Whoever else came first was never opened, and so cannot be checked.
cli-unproved = The game was stopped over an accusation that the record does not prove.
cli-table = “{ $title }”, for { $seats } players: { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }, in { $steps ->
        [one] { $steps } signed step
       *[other] { $steps } signed steps
    }.

cli-players = Players
cli-fingerprints-mean = Anybody can take any name. The fingerprint beside it is that of the key that signed.
cli-conduct-fair = played fair
cli-conduct-cheated = cheated
cli-conduct-shared = on a computer that lied
cli-conduct-sealed = still sealed
cli-winner = winner
cli-bot = { $skill ->
        [random] random bot
        [easy] easy bot
       *[hard] hard bot
    }
cli-bot-of = { cli-bot } on the computer of { $keeper }

cli-remarks = Worth knowing
cli-taken-over = From step { $step } (round { $round }), a bot on the computer of { $keeper } (key { $key }) held the seat of { $name }.
cli-returned = From step { $step } (round { $round }), the seat of { $name } was back on its own computer (key { $key }).
cli-own-content = The boards or cards were not the ones built into this Waxseal. Whoever wrote them knew them beforehand.
cli-strict = The table was strict: nobody held a share of another’s secrets.
cli-options = The table’s options: { $options }.

cli-checked = What was checked
cli-checked-signatures = { $count ->
        [one] signature, over all that came before it
       *[other] signatures, each over all that came before it
    }
cli-checked-seals = { $count ->
        [one] sealed move, against the seal and the rules
       *[other] sealed moves, against their seals and the rules
    }
cli-checked-rolls = { $count ->
        [one] roll, which nobody could steer or foresee
       *[other] rolls, which nobody could steer or foresee
    }
cli-checked-shuffles = { $count ->
        [one] shuffle, with a proof that it kept the same cards
       *[other] shuffles, each with a proof that it kept the same cards
    }
cli-checked-cards = { $count ->
        [one] card that was looked at, shown or turned up
       *[other] cards that were looked at, shown or turned up
    }
cli-checked-claims = { $count ->
        [one] claim about a secret, against the truth
       *[other] claims about secrets, against the truth
    }
cli-checked-open-seals = { $count ->
        [one] sealed move, but only as far as it was opened
       *[other] sealed moves, but only as far as they were opened
    }
cli-checked-open-claims = { $count ->
        [one] claim about a secret, but only if its seat was opened
       *[other] claims about secrets, but only those of opened seats
    }

cli-dice = Dice beside chance
cli-dice-chance = chance
cli-dice-average = average
cli-dice-mean = Chance would give every face equally often, and an average of 3.5. A few dice often stray far from that.

cli-phrase-is = Check phrase: { $phrase }
cli-phrase-means = Everybody who holds this same game sees these same words.

## Several records

cli-in-brief = { $game }, with { $names }. Check phrase: { $phrase }
cli-sum = { $files ->
        [one] { $files } file
       *[other] { $files } files
    }: { $fair } fair, { $cheated } cheated, { $incomplete } incomplete, { $damaged } damaged, { $unread } unread.

## The page

cli-page-is = Page: { $path }
cli-page-language = en
cli-page-title = { $game }: { $verdict }
cli-page-product = Waxseal
cli-page-verdict = The verdict of the audit
cli-page-phrase = Check phrase
cli-page-board = The board where the record ends
cli-page-board-at-lie = The board just before the lie
cli-page-moments = Moments
cli-page-set-up = Set-up
cli-page-known-to = Known only to { $names }
cli-page-dice-mean = The bars are the faces from 1 to 6, and the line is what chance would give. A few dice often stray far from it.
cli-page-dice = { $dice ->
        [one] { $dice } die
       *[other] { $dice } dice
    }, averaging { $average } (chance: 3.5)
cli-page-trust = Do not take this page’s word for it
cli-page-trust-means = Anybody can edit a page, but nobody can edit a signed record unnoticed. Save the record, check it yourself, and compare the check phrase and the fingerprints with those that the players saw.
cli-page-save = Save the record
