## The story

story = The story
story-secret = secret
story-round = Round { $round }
story-lost = From here on, the secrets of { $name } no longer fit the game, and are not told.

## The verdict

report-fair = fair
report-cheated = cheated
report-incomplete = incomplete
report-damaged = damaged
report-fair-means = The game was played to its end, every secret was opened, and every check holds.
report-cheated-means = A computer signed a lie, so the game has no winner.
report-incomplete-means = No lie was found, but not everything could be checked. This blames nobody.
report-damaged-means = This is not a record as a game wrote it. That blames none of the players.
report-lie = { $name } (key { $key }) cheated at step { $step }: { $what }
report-unfinished = { $round ->
        [0] The record stops before the first round.
       *[other] The record stops in round { $round }, before the game was brought to its end.
    }
report-unopened = The secrets of { $names } were never opened, so they escape the audit.
report-did-not-open = The game came to its end, but { $count ->
        [one] the computer of { $names } did not open its seats, so none of them
       *[other] the computers of { $names } did not open their seats, so none of those
    } can win.
report-nobody-wins = Nobody wins: whoever came first was never opened, and so cannot be checked.
report-opened-winners = { $count ->
        [one] { $names } wins
       *[other] { $names } share the win
    }. Whoever else came first was never opened, and so cannot be checked.
report-unproved = The game was stopped over an accusation that the record does not prove.
report-table = “{ $title }”, for { $seats } players: { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }, in { $steps ->
        [one] { $steps } signed step
       *[other] { $steps } signed steps
    }.

report-players = Players
report-fingerprints-mean = Anybody can take any name. The fingerprint beside it is that of the key that signed.
report-conduct-fair = played fair
report-conduct-cheated = cheated
report-conduct-shared = on a computer that lied
report-conduct-sealed = still sealed
report-winner = winner
report-bot = { $skill ->
        [random] random bot
        [easy] easy bot
       *[hard] hard bot
    }
report-bot-of = { report-bot } on the computer of { $keeper }

report-remarks = Worth knowing
report-taken-over = From step { $step } (round { $round }), a bot on the computer of { $keeper } (key { $key }) held the seat of { $name }.
report-returned = From step { $step } (round { $round }), the seat of { $name } was back on its own computer (key { $key }).
report-own-content = The boards or cards were not the ones built into this Waxseal. Whoever wrote them knew them beforehand.
report-strict = The table was strict: nobody held a share of another’s secrets.
report-options = The table’s options: { $options }.

report-checked = What was checked
report-checked-signatures = { $count ->
        [one] signature, over all that came before it
       *[other] signatures, each over all that came before it
    }
report-checked-seals = { $count ->
        [one] sealed move, against the seal and the rules
       *[other] sealed moves, against their seals and the rules
    }
report-checked-rolls = { $count ->
        [one] roll, which nobody could steer or foresee
       *[other] rolls, which nobody could steer or foresee
    }
report-checked-shuffles = { $count ->
        [one] shuffle, with a proof that it kept the same cards
       *[other] shuffles, each with a proof that it kept the same cards
    }
report-checked-cards = { $count ->
        [one] card that was looked at, shown or turned up
       *[other] cards that were looked at, shown or turned up
    }
report-checked-claims = { $count ->
        [one] claim about a secret, against the truth
       *[other] claims about secrets, against the truth
    }
report-checked-open-seals = { $count ->
        [one] sealed move, but only as far as it was opened
       *[other] sealed moves, but only as far as they were opened
    }
report-checked-open-claims = { $count ->
        [one] claim about a secret, but only if its seat was opened
       *[other] claims about secrets, but only those of opened seats
    }

report-dice = Dice beside chance

report-phrase-means = Everybody who holds this same game sees these same words.

## The page

page-title = { $game }: { $verdict }
page-verdict = The verdict of the audit
page-unread = unread
page-phrase = Check phrase
page-board = The board where the record ends
page-board-at-lie = The board just before the lie
page-moments = Moments
page-set-up = Set-up
page-known-to = Known only to { $names }
page-dice-mean = The bars are the faces from 1 to 6, and the line is what chance would give. A few dice often stray far from it.
page-decimal = { $whole }.{ $fraction }
page-dice = { $dice ->
        [one] { $dice } die
       *[other] { $dice } dice
    }, averaging { $average } (chance: 3.5)
page-trust = Do not take this page’s word for it
page-trust-means = Anybody can edit a page, but nobody can edit a signed record unnoticed. Save the record, check it yourself, and compare the check phrase and the fingerprints with those that the players saw.
page-save = Save the record
