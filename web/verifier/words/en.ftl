# The verifier's own words. The page has no Fluent, so each is one line of plain text.

title = Was the game fair?
purpose = Open a game’s record, a .waxseal file. Every seal in it is checked, and the whole game is played again with its secrets open.
choose = Choose a record
drop = or drop files on this page
checking = checking…
unchecked = not checked
unreadable = The browser could not read this file. If it is a folder, choose the records inside it.
stopped = The check stopped before it had a verdict, perhaps for lack of memory. That blames nobody: open the record in Waxseal itself.
unsupported = This browser cannot run the check, which needs WebAssembly: update it, or open this page in another.
no-script = This page needs JavaScript: open it in a browser, not in a preview.
private = The check runs on this device. The page sends nothing anywhere, and works with no network.
licences = Licences
