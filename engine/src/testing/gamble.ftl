gamble-title = Gamble
gamble-blurb = The smallest game with two rules versions.
gamble-rules = Seal a number, and score it if the die shows at least as much.
gamble-round = Round { $round }: name a number.
gamble-staked = { $seat } names { $number }.
gamble-rolled = The die shows { $pips }.
gamble-won = Best score: { $winners }.
gamble-objection = Name a number that is on offer.
