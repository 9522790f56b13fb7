net-no-data-folder = This system names no folder for a program's data: give one with --data-dir.
net-disk-full = The disk is full, so { $path } could not be written: free some space, and then resume any game that was under way.
net-read-only = Waxseal may not write { $path }: make its folder writable, or choose another with --data-dir.
net-disk = Waxseal could not use { $path } ({ $cause }): mend that, or choose another place.
net-key-damaged = { $path } should hold this computer's key, but is damaged: restore it, or move it away to play on with a new key.
net-set-aside = A file of settings could not be read ({ $cause }), so it was set aside as { $path }; your key and your games are untouched.
net-skipped = { $cause } An earlier game was resumed instead.
net-key-missing = This game needs the key that it was started with, but { $path } is missing or holds another: restore that file, or let the others hand your seat to a bot.
net-journal-missing = The journal { $path } is missing or holds no game: restore it, or let the others hand your seat to a bot.
net-not-replaced = { $path } is another kind of file, so Waxseal will not replace it: choose another name, or remove it first.
net-torn-journal = The last write to this game's journal was cut short and has been dropped; the other players will fill in what is missing.
net-journal-damaged = The game in { $path } cannot be resumed, because { $cause }.
net-nothing-to-resume = There is no unfinished game in this data folder: host or join one.
net-no-such-game = No unfinished game is called “{ $title }”: leave the name out to resume the latest.
net-already-running = Another copy of Waxseal is already playing that game: go on there, or close it first.

net-no-network = Waxseal cannot use the network ({ $cause }): you can still play with bots.
net-port-in-use = Another program is using { $address }: close it, or choose another port with --listen (0 picks a free one).
net-cannot-listen = Waxseal cannot listen on { $address } ({ $cause }): give --listen an address of this computer, or leave it out.
net-cannot-serve = The page for phones cannot be served on { $address } ({ $cause }): give --web-listen an address of this computer with a free port, or leave it out.
net-key-copied = The computer at { $address } has a copy of this one's key, so the two cannot sit at one table: on one of them, move the file “key” out of the data folder.
net-key-in-use = Another computer with a copy of this one's key is already at that table: play there, or move the file “key” out of this data folder to get a key of your own.
net-unreachable = No table was found, but the computer at { $address } can be heard and not reached: allow Waxseal in its firewall, and remove any rule that blocks it.
net-bad-address = “{ $address }” is no address: type it as the host's lobby shows it, such as 192.168.1.20:7529.
net-unknown-host = No computer called “{ $host }” was found: check the spelling, or type the numbers that the host's lobby shows.

net-empty-name = A name needs at least one letter that can be seen: type another.
net-name-mended = A name must be short, plain and unlike the others at the table, so this one is now “{ $name }”.
net-setup = That table will not do, because { $cause }.
net-too-many-bots = The host takes one of the { $seats } seats: ask for at most { $most ->
    [one] one bot
   *[other] { $most } bots
}.

net-no-table = No table was found: check that the host is on the same Wi-Fi, with no guest network, VPN or firewall between you, or join by address.
net-no-such-title = No table called “{ $title }” was found: check its title, and that the host is on the same Wi-Fi, or join by address.
net-no-table-at = No table answers at { $address }: check the address in the host's lobby, and the host's firewall.
net-table-at = “{ $title }” at { $address }
net-several-tables = More than one table fits, so join one by its address: { $tables }.
net-host-must-update = That table runs Waxseal { $version }, which is too old to play with this one: its host must update.
net-you-must-update = That table runs Waxseal { $version }, which is too new for this one: you must update.
net-needs-password = That table has a password: ask its host for it.
net-wrong-password = That password is wrong: ask the host for it again.
net-blank-password = That password is only spaces: type one with a letter in it, or none.
net-no-password-needed = That table has no password, so yours was not used: if its host gave you one, check that this is their table.
net-password-changed = The table's password changed while you were cut off: ask the host for it, and join again.
net-password-forgotten = This table's password is never stored: type it again here, or only those who played the last game can join.
net-false-table = That table could not prove that it knows the password, so it may be a look-alike: join by the address in your host's lobby.
net-table-busy = Somebody keeps sending that table wrong passwords, so it has not checked yours: try again, or tell the host.
net-table-closed = That computer has not known the table's password since it resumed: join through another player, or ask them to type it again.
net-no-spectators = The host allows no spectators at that table: ask for a seat in the next game.
net-own-game = You have a seat at that table, so you cannot watch it: resume the game.
net-table-full = That table is full: ask its host to add a seat, or watch it.
net-table-started = That table has started its game: watch it, or wait for the next one.
net-too-many-spectators = That table has all the spectators that it can take: try again later.
net-seat-lost = You have a seat at that table, but its journal is not in this data folder: restore it, or let the others hand your seat to a bot.
net-removed = The host has removed you from that table: join another, or host your own.
net-host-gone = The host has left the table: join another, or host your own.
net-bad-table = You have left that table, because its host asked for something that cannot be agreed to ({ $cause }).
net-unknown-game = The host has chosen a game that is not the same in your two releases of Waxseal: whoever has the older one must update.
net-not-as-shown = You have left that table, because its host tried to start a game other than the one that its lobby showed.
net-false-start = A player left as the game was starting, so the table is back in its lobby.

net-crashed = A fault in Waxseal has stopped it: start it again, and resume any game that was under way.
net-refused = That move was not made, because { $cause }.
net-no-ballot = The table cannot vote on that now: wait, or end the game.
net-no-record = No record could be made of this game, so its journal is kept. { $cause }
net-no-copy = { $cause } The record is safe in { $path }: take it from there.

net-table-of = { $name }'s table
net-player = Player

net-no-lending = The host lets no other computer lend seats: scan the host's code, or join with a computer of your own.
net-too-many-guests = This computer already has { $most } guests: remove one, or use another computer.
net-removed-by-lender = The computer that lent you a seat has removed you: ask its owner, and scan the code again.
net-seat-moved = Your seat has been given to another browser: if that was not you, tell the computer's owner.
net-claim-refused = You were not given that seat: watch, or wait for the next game.
net-out-of-time = Your time ran out, so a bot made that decision.
net-notes-too-long = Your notes are too long to be stored: remove some.
net-server-state-too-long = The phones' link could not be stored: after a resume, they must scan a new code.
net-bad-clock = The clock takes whole seconds, from 1 to { $most }: choose another time.
net-cause-not-asked = nothing is being asked of this seat
net-cause-no-such-option = there is no such option: give a number below { $count }
net-cause-unfinished = the move is not finished

net-log-stand-in = A bot plays for { $name }.
net-log-back = { $name } is playing again.
net-log-taken-over = A bot on { $heir }'s computer takes over from { $name }.
net-log-latecomer = { $name } takes over from { $bot }.
net-log-stopped = The table has voted to end the game.
