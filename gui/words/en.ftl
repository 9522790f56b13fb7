# The window's words. Each game's view has a folder of its own beside this file.

# The name of this language, in this language.
language-name = English

close = Close
settings = Settings
seconds = { $seconds ->
    [one] a second
   *[other] { $seconds } seconds
}
minutes = { $minutes ->
    [one] a minute
   *[other] { $minutes } minutes
}

## Selecting and confirming

confirm = Confirm
take-back = Take back
take-back-key = Undoes your last choice. Backspace does it too.
zoom-in = Zoom in
zoom-out = Zoom out
zoom-help = The wheel zooms too, and so do + and −. Drag the map to pan.
sheet-fold = Look at the board
sheet-unfold = Back to the cards

## The table

round = Round { $round }
round-set-up = Set-up
setting-up = Warming the wax…
revealing = Breaking the seals…
your-turn = Your turn
waiting-for = Waiting for { $name }
waiting-for-several = { $count ->
    [one] Waiting for { $count } player
   *[other] Waiting for { $count } players
}
hide-secrets = Hide my secrets
hide-secrets-does = Shows only what everybody may see. S does it too.
secrets-hidden = Your secrets are hidden.
show-secrets = Show them (S)
leave-table = Leave the table
fingerprint = Computer's seal: { $fingerprint }
new-key = You have played with a { $name } before, but on another computer. Is this the same person?
bot-of-skill = { $skill ->
    [random] A bot that plays at random
    [easy] An easy bot
   *[hard] A hard bot
}
held-by = A bot on the computer of { $holder } plays this seat now.
nudge = Nudge { $name }
chat = Chat
chat-field = Say something
watching = Watching: { $names }
you-watch = Watching
you = You

## Hints and tips

hint = Hint
hint-does = Shows what the hard bot would do, knowing only what you know.
hint-key = H does it too.
hint-not-allowed = This table plays without hints. The host can allow them in the lobby.
hint-says = Hint: { $choices }
tip-got-it = Got it
tip-key = G does it too.
tip-stop = No more tips

## Players who are away

is-away = { $name } has been away for { $time }.
is-idle = { $name } is connected, but has kept the table waiting for { $time }.
is-stalled = The computer that plays for { $name } has kept the table waiting for { $time }.
wait = Wait
hand-to-bot = Hand to a bot
replace-computer = Replace its computer
hand-to-bot-does = If the others agree, a bot plays the seat until its player is back.
hand-to-bot-cannot = A bot can take a seat only while a game is played on three or more computers, without strict secrecy.
end-game = End the game
end-game-does = If everybody agrees, the game stops here with no winner, and every secret is opened.
replaced = A bot is playing your seat.
take-seat-back = Take my seat back
ballot-about-you = The table is voting on handing your seat to a bot. Are you still there?
ballot-take-over = Shall a bot take over the seat of { $name }?
ballot-hand-over = { $proposer } has to go, and wants to hand their seat to a bot.
ballot-return = { $proposer } is back, and wants their seat again.
ballot-stop = Shall the game end now, with every secret opened?
ballot-count = { $yes } of { $voters } agree · { $seconds } s left
ballot-withdraw = Withdraw
ballot-failed = The vote has failed, so nothing changes.
ballot-carried-bot = All agree: a bot takes the seat.
ballot-carried-return = All agree: the seat goes back to its player.
ballot-carried-stop = All agree: the game ends here.
ballot-yes = Agree
ballot-no = Say no
ballot-still-here = No, I am here
leave-title = Leave this game?
leave-alone = The game is saved. You can resume it from the home screen, today or another day.
leave-others = The game is saved, and you can resume it from the home screen. The others must wait for you, unless a bot takes your seat.
leave-for-now = Leave for now
hand-over = Hand my seat to a bot
hand-over-does = The others play on. You can come back and take your seat again.

## Rules and keys

rules = Rules
rules-how = How to play
rules-cards = Cards
rules-keys = Keys
rules-fairness = Whatever is secret lies under a wax seal that nobody can lift or change, not even the host. When the game ends the seals are broken, and every computer checks that nobody cheated.
key-move = Tab, arrow keys
key-move-does = Move between the things that you can use.
key-use = Enter
key-use-does = Select a space or a card, or press a button.
key-confirm = Ctrl+Enter
key-confirm-does = Confirm what you have selected.
key-back = Backspace
key-back-does = Take back your last choice.
key-hide = S
key-hide-does = Hide your secrets from whoever walks behind you, and show them again.
key-hint = H
key-hint-does = Ask for a hint, where the table allows it. Esc puts it away.
key-rules = R, F1
key-rules-does = Open this page. Page Up and Page Down scroll it, and Esc closes it.
key-chat = T
key-chat-does = Type in the chat. Esc goes back to the game.
key-replay = Comma, full stop, P
key-replay-does = In a replay: step back, step on, and play or pause. Home and End go to either end.

## Home

motto = Board games with secrets, sealed until the end.
you-are = Playing as
your-name = Your name
game-seats = { $least }–{ $most } players
game-minutes = { $least }–{ $most } minutes
cover = The box of { $game }
host = Host
host-does = Opens a table that friends on your network can join.
play-bots = Play with bots
learn = Learn to play
learn-does = A first game against easy bots, with each thing explained as it comes up.
# What a screen reader calls a button, such as "Host: Final Judgement".
button-for-game = { $button }: { $game }
button-for-table = { $button }: { $table }
cancel = Cancel
dismiss = Dismiss

nearby = Tables nearby
nearby-none = No table yet. When a friend hosts one, it appears here. If it does not:
nearby-unreachable = The computer at { $address } is heard, but cannot be reached. Allow Waxseal in its firewall, and delete any rule that blocks it: on Windows, one Cancel in the firewall's question adds such a rule.
check-wifi = Be on the same Wi-Fi or wired network as the host.
check-guest-network = Leave a guest network: it keeps computers apart.
check-firewall = Let Waxseal through the firewall, on both computers.
check-vpn = Switch off any VPN.
check-address = Some networks hide tables. Joining by address still works: the host's lobby shows it.
discovery-no-network = This computer is on no network, but you can play with bots. To find friends:
discovery-off = Looking for tables is switched off, so join by address. If that fails:
discovery-blocked = This network keeps tables from being found. Join by the address in the host's lobby.
address-field = Host's address
join-by-address = Join by address
join = Join
watch = Watch
table-open = { $game } · { $free ->
    [0] every seat is taken
    [one] { $free } of { $seats } seats is free
   *[other] { $free } of { $seats } seats are free
}
table-playing = { $game } · being played
table-yours = { $game } · your seat is waiting
host-must-update = { $host } must update: their Waxseal { $version } is too old for yours.
you-must-update = You must update: this table runs Waxseal { $version }.
joining = Knocking…
joining-wait = Looking for the table, and asking for a place at it.
password = Password
password-field = The table's password

your-games = Your games
your-games-none = Games to resume will wait here, and so will past games with their verdicts.
your-games-drop = Drop a game's record on this window to watch it with every secret open.
resume = Resume
replay = Replay
abandon = Give up
abandon-title = Give this game up for good?
abandon-means = You cannot resume it afterwards. Its record is kept, as far as it goes.
open-record = Open a record…
saved-players = { $when } · { $count ->
    [one] { $count } player
   *[other] { $count } players
}
saved-winner = { $when } · won by { $name }
saved-winners = { $when } · won by { $winners } of { $count } players
just-now = Just now
minutes-ago = { $minutes ->
    [one] { $minutes } minute ago
   *[other] { $minutes } minutes ago
}
hours-ago = { $hours ->
    [one] { $hours } hour ago
   *[other] { $hours } hours ago
}
days-ago = { $days ->
    [one] { $days } day ago
   *[other] { $days } days ago
}
file-record = Waxseal records
file-content = Waxseal content
cannot-read = { $file } could not be read ({ $cause }): choose another file.
drop-not-now = A file cannot be opened here. Drop a record on the home screen, or content on a lobby that you host.

## Playing with bots

alone-seats = Players, counting you
alone-skill = How well the bots play
alone-tips = Explain things as they come up
skill = { $skill ->
    [random] Random
    [easy] Easy
   *[hard] Hard
}
part-me = Me
part-bot = A bot
part-lots = Draw lots
start = Start the game

## The lobby

seats = Seats
add-seat = Add a seat
add-bot = Add a bot
add-bot-at = Add a bot in seat { $seat }
remove-seat = Remove seat { $seat }
remove-player = Remove { $name }
spectators = Spectators
spectators-none = Nobody is watching.
was-removed = Removed
readmit = Let back in
readmit-player = Let { $name } back in
skill-of = { $name }: { $skill }
seat-empty = Waiting for a friend…
seat-host = Host
seat-ready = Ready
seat-not-ready = Not ready
seat-away = Away
asks-for = Asks for: { $parts }
fingerprint-means = Anybody can type any name, but no other computer has this seal. Its owner finds it in their settings.
ready = I am ready
not-ready = Not ready after all
lobby-watching = You are watching. You will see only what is public.
lobby-say-ready = Say when you are ready to play.
lobby-waiting-for = Waiting for { $name } to be ready.
lobby-waiting-for-several = { $count ->
    [one] Waiting for { $count } player to be ready.
   *[other] Waiting for { $count } players to be ready.
}
lobby-too-few = This game needs more players: friends, or bots.
lobby-host-starts = Waiting for the host to start the game.
lobby-can-start-short = You can start without the empty seats.
lobby-can-start = Everybody is ready.
options = House rules
volunteer-does = Lots are drawn among those who ask, or among all if nobody does.
allow-hints = Allow hints
allow-hints-does = Every player may ask what the hard bot would do, knowing only what they know.
allow-spectators = Allow spectators
allow-spectators-does = Anybody who can join may watch and chat instead. They see only what is public.
strict = Strict secrecy
strict-does = Not even all the others together can open your secrets. But no bot can then take over from a player who leaves.
title-field = The table's title
set-password-field = A password, if you want one
retype-password-field = Type the password again
password-forgotten = The table's password was not stored. Until you type it, no other computer can come to watch.
password-use = Use it
remove-password = Remove the password
content-load = Load your own content…
content-load-does = A board, cards or questions of your own, from a TOML file. Guests need to install nothing.
content-built-in = Use the built-in content
promise-own-content = This table plays its host's own content, not the built-in one. A changed program could read it ahead.
promise-bots = The host's computer holds the bots' secrets. Waxseal does not show them, but a changed program could.
promise-two = With two computers, nobody can open the other's secrets, and no bot can take over from a player who leaves.
promise-strict = Nobody can open your secrets. If a player leaves for good, the game cannot be finished or fully checked.
promise-shares = If a player leaves, a bot can take over. For that, all the other computers together can open a seat.
invite = Invite friends
invite-found = Friends on this network see the table when they open Waxseal. Whoever does not can join by address:
invite-by-address = This table cannot be found by looking here, so friends must join by address:
invite-blocked = This network keeps tables from being found, but joining by address works. Give your friends the address that you used.
invite-no-network = This computer is on no network, so only bots can join.
copy = Copy
copy-address = Copy { $address }
tally = This evening
tally-wins = { $wins } of { $games }
nudged = { $name } is waiting for you.
window-wanted = Your turn · Waxseal

## Settings

language = Language
language-system = Automatic
text-size = Text size
percent = { $percent }%
more-below = More below
pace = How fast bots move
pace-slow = Slowly
pace-steady = Steadily
pace-quick = Quickly
pace-instant = At once
less-motion = Less motion: nothing slides, tumbles or flips
chime = Sounds: my turn, and the big moments
mute = Turn the sounds off
unmute = Turn the sounds on
about = Waxseal { $version }. This computer's seal: { $fingerprint }
    Icons by Lorc, Delapouite and others at game-icons.net (CC BY 3.0). Set in Alegreya and Source Sans 3 (SIL Open Font License).

## The reveal

reveal = The reveal
checking-record = Checking every seal…
no-board = This Waxseal has no board for that game: update Waxseal.
bad-content = { $file } cannot be played, because of { $mistake }
go-home = Go home
outcome-you = You win!
outcome-you-too = You are among the winners!
outcome-winner = { $name } wins
outcome-winners = { $count ->
    [one] { $count } player shares the win
   *[other] { $count } players share the win
}
outcome-nobody = Nobody wins
outcome-unopened = A seat that came first was never opened, so it cannot be checked and does not win.
outcome-unfinished = The game did not reach its end
verdict = The verdict
verdict-does = Who won, and what was checked.
check-phrase-means = Read it out: the same words on every screen mean the same game.
verdict-fair = Fair
verdict-cheated = Cheated
verdict-incomplete = Incomplete
verdict-damaged = Damaged
verdict-fair-title = A fair game
verdict-fair-means = This computer broke every seal and played the whole game again. It checked { $things }, and all of it holds.
checked-seals = { $count ->
    [one] { $count } sealed move
   *[other] { $count } sealed moves
}
checked-rolls = { $count ->
    [one] { $count } roll
   *[other] { $count } rolls
}
checked-shuffles = { $count ->
    [one] { $count } shuffle
   *[other] { $count } shuffles
}
checked-cards = { $count ->
    [one] { $count } card seen
   *[other] { $count } cards seen
}
checked-claims = { $count ->
    [one] { $count } answer about a secret
   *[other] { $count } answers about secrets
}
verdict-cheated-title = { $name } cheated
verdict-several-cheated-title = More than one player cheated
verdict-cheated-means = The lie bears the signature of the liar's own computer, so nobody else can have made it up. A game with a cheat has no winner.
lie = { $name }: { $lie }
lie-for-another = The computer of { $name }, playing for { $seat }: { $lie }
verdict-incomplete-title = Nothing wrong so far
verdict-stopped-means = Every seal was broken and all of it holds, but the game was stopped before its end. This blames nobody.
verdict-unopened-means = All that could be checked holds, but some seals were never broken, so those seats could not be checked. This blames nobody.
note-taken-over = From round { $round }, a bot on the computer of { $holder } played for { $name }.
note-returned = { $name } came back in round { $round }.
note-own-content = This game was played on a group's own content, not the built-in one.
note-did-not-open = These players' computers did not open their secrets: { $names }.
outcome-cheated = A cheat was caught
unreadable = { $file }: { $why }
conduct-fair = Played fair
conduct-lying-computer = On a computer that lied
conduct-cheated = Cheated
conduct-unopened = Still sealed
show-the-lie = Show me the lie
see-secrets = See every secret
decimal = { $whole }.{ $tenth }
dice-average = { $dice ->
    [one] { $dice } die
   *[other] { $dice } dice
}, averaging { $average } (chance: 3.5)
dice-faces = The faces from 1 to 6 came up { $counts } times. Chance would give each { $chance } times: the gold line.
play-again = Play again
another-game = Another game
join-next-game = Join the next game
next-game-open = { $name } has opened the next table.
tally-score = { $name } { $wins }
tally-sentence = Wins this evening: { $scores }.

## The replay

timeline = Timeline
to-start = To the start
step-back = Step back
play = Play
pause = Pause
step-on = Step on
to-end = To the end
moment = Worth seeing
the-lie = The lie
all-open = All open
all-open-does = Shows every secret at once. Pick a player's piece beside this to see only what they knew.
seen-as = See it as { $name } did
seat-not-opened = This seat's secrets were never opened.

## Phones, the TV and guests

phones = Phones and TV
add-phones = Add phones
add-phones-does = Shows a code to scan, and a link for a TV. Guests play in their browsers, with nothing to install.
code = The code that a phone scans to join
phones-scan = Scan the code, type a name, and play.
phones-price = The computer that lends a seat holds its secrets, and somebody who tampers with the Wi-Fi could swap the page, though nobody can listen in.
phones-advice = No page? Put the phone on this computer's Wi-Fi (not a guest network), switch off its VPN, and let Waxseal through this computer's firewall.
phones-opening = Opening the door for phones…
phones-link = The link for phones
tv-link = The link for a TV, which shows no secret
try-again = Try again
renew = Renew the links
renew-does = The old code and links stop working. Whoever is in stays in.
lent-by = On the computer of { $lender }
lender-holds = The computer of { $lender } will hold your secrets.
promise-lent = A computer holds the secrets of the seats that it lends. Waxseal does not show them, but a changed program could.
allow-lending = Guests on other computers
allow-lending-does = The other computers may add phones, a TV, and people who share their window.
lending-barred = The host allows no guests on other computers.
seat-kept = Kept for a phone of { $lender }
guest-bot = A bot plays
guest-waiting = Waiting for a seat
bot-for-guest = Let a bot play for { $name }
remove = Remove
remove-guest-title = Remove { $name } for good?
remove-guest-means = They lose their place. In a game, a bot plays their seat. Renew the links to keep them from scanning the code again.
grant-asks = The phone of “{ $name }” asks for the seat of { $seat }, with its secrets. Is that really { $seat }?
grant = Give the seat back
claim = Ask for a seat
claim-means = The lender can give you your own seat back. For a bot's seat, every player must agree.
claim-own = I am { $name }
claim-bot = Take over from { $name }
claim-own-waits = The lender is being asked whether you are { $name }.
claim-bot-waits = The players are being asked whether you may take over from { $name }.
welcome = Welcome
welcome-name = What shall the others call you?
name-field = A name
name-ok = That is me
rename = Change my name
no-table-yet = No table is open. Keep this page, and the next one will show here.
outside = You are not at the table.
sit = Take a seat
give-up-seat = Give up my seat, and only watch
menu = Menu
send = Send
unread = New messages
quit = Quit
quit-does = Ends Waxseal on this computer.
own-page-means = Waxseal runs on this computer, and this page is its window. If you close the page, start Waxseal again to get it back.
tab-games = Games
tab-board = Board
tab-hand = Hand
tab-players = Players
tab-log = So far
log-earlier = Earlier
show-them = Show them

## Sharing a window

share = Share this computer
share-means = One more person plays at this window. You take turns, and a curtain hides each one's secrets from the next.
share-name = Their name
share-add = Add them
curtain-next = { $name } is next
curtain-means = Pass the computer on. Everybody else, look away.
curtain-open = I am { $name }
look-at-cards = Who wants to look at their cards?
look-as = Show the secrets of { $name }
draw-curtain = Draw the curtain
window-held-by = The window shows the secrets of { $name }.
window-wanted-by = The table is waiting for { $name }.

## The clock, stand-ins and latecomers

clock = Time for a move
clock-none = Any
clock-seconds = { $seconds } s
clock-minutes = { $minutes } min
with-clock = { $status } · { $seconds } s
play-for-me = Play for me
play-for-me-does = A bot makes your moves until you touch the screen again.
skip-forced = Make my forced moves for me
skip-forced-does = A move with one legal answer is made for you, after a pause like your own.
stands-in = A bot plays for { $name } until they are back.
stand-in-does = A bot on the same computer plays this one seat until its player is back.
ballot-hand-over-all = A computer has to go, and wants to hand its seats to a bot.
ballot-return-all = A computer is back, and wants its seats again.
ballot-admit = { $newcomer } has come late. May they take over from the bot { $name }?
ballot-carried-admit = All agree: the latecomer takes the seat.
knock = Knock
knocking = The table is full. The host sees that you are knocking, and can add a seat.
knocks = Knocking: { $names }
knocks-no-room = Knocking: { $names }. This game has no more seats, unless a bot or a player makes room.
let-in = Make room
lobby-free = Waiting for more players. Free seats: { $count }.
move-up = Move seat { $seat } up
your-colour = Your colour
colour-of = The colour of { $name }
colour-does = Click to choose another.
colour-taken = { $name } has this one.
pawn-name = { $pawn ->
    [sky] Sky blue
    [red] Red
    [green] Green
    [yellow] Yellow
    [pink] Pink
    [blue] Blue
   *[white] White
}

## What cannot be undone

end-title = End the game for everybody?
end-sure = Yes, end it
go-title = Leave this table?
go-means = You give up your place, and somebody else may take it.
go-guests = Everybody who plays through this computer leaves with you.
go-bot = A bot will play your seat. You can come back to it from this page.
go-sure = Yes, leave
close-title = Close this table?
close-means = You are the host, so the group breaks up, and everybody must find a new table.
close-sure = Yes, close it
leave-guests = This computer also holds the seats of { $names }. They cannot play without it.

## After a game

story = The story
checks = What was checked
save-page = Save as a page
file-page = Web pages
cannot-save = { $file } could not be saved ({ $cause }): choose another place.
speed = Speed: { $speed }
wins = Wins

## The window's own keys

key-size = Ctrl and +, −, 0
key-size-does = Zoom the whole window in, out, or back. The view follows the pointer.
zoomed = { $percent }% · Ctrl+0 shows it all
key-full = F11
key-full-does = Fill the screen, and go back to a window.
