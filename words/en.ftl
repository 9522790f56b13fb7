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

## waxseal verify, and the story as text

cli-story-legend = A line marked “secret” was hidden from the others until the end. * marks a moment worth seeing, and ! a lie.
cli-unread = unread
cli-verdict-is = Verdict: { $verdict }
cli-dice-chance = chance
cli-dice-average = average
cli-dice-mean = Chance would give every face equally often, and an average of 3.5. A few dice often stray far from that.
cli-phrase-is = Check phrase: { $phrase }
cli-page-is = Page: { $path }

## Several records

cli-in-brief = { $game }, with { $names }. Check phrase: { $phrase }
cli-sum = { $files ->
        [one] { $files } file
       *[other] { $files } files
    }: { $fair } fair, { $cheated } cheated, { $incomplete } incomplete, { $damaged } damaged, { $unread } unread.
