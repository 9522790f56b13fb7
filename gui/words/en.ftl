# The window's words. Each game's own are in src/games/GAME/words/.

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
fingerprint = Their computer's seal: { $fingerprint }
new-key = You have played with a { $name } before, but on another computer. Is this the same person?
bot-of-skill = { $skill ->
    [random] A bot that plays at random
    [easy] An easy bot
   *[hard] A hard bot
}
held-by = A bot on the computer of { $holder } plays this seat now.
nudge = Nudge { $name }
chat-field = Say something
watching = Watching: { $names }

## Hints and tips

hint = Hint
hint-does = Shows what the hard bot would do, knowing only what you know. H does it too.
hint-says = Hint: { $choices }
tip-got-it = Got it
tip-key = G does it too.
tip-stop = No more tips

## Players who are away

is-away = { $name } has been away for { $time }.
is-idle = { $name } is connected, but has kept the table waiting for { $time }.
wait = Wait
hand-to-bot = Hand to a bot
hand-to-bot-does = If the others agree, a bot plays the seat until its player is back.
hand-to-bot-cannot = A bot can take a seat only while a game is played on three or more computers, without strict secrecy.
end-game = End the game
end-game-does = If everybody agrees, the game stops here with no winner, and every secret is opened.
replaced = A bot is playing your seat.
take-seat-back = Take my seat back
ballot-about-you = { $proposer } wants to hand your seat to a bot. Are you still there?
ballot-take-over = { $proposer } wants to hand the seat of { $name } to a bot.
ballot-hand-over = { $proposer } has to go, and wants to hand their seat to a bot.
ballot-return = { $proposer } is back, and wants their seat again.
ballot-stop = { $proposer } wants to end the game now, and open every secret.
ballot-agreed = Agreed so far: { $names }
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
key-use = Enter, Space
key-use-does = Select a space or a card, or press a button.
key-confirm = C
key-confirm-does = Confirm what you have selected.
key-back = Backspace
key-back-does = Take back your last choice.
key-hide = S
key-hide-does = Hide your secrets from whoever walks behind you, and show them again.
key-hint = H
key-hint-does = Ask for a hint, where the table allows it.
key-rules = R, F1
key-rules-does = Open this page. Page Up and Page Down scroll it, and Esc closes it.
key-chat = T
key-chat-does = Type in the chat.
key-replay = Comma, full stop, P
key-replay-does = In a replay: step back, step on, and play or pause. Home and End go to either end.
