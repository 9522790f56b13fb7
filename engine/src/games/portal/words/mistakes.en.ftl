# What the check of content expected. Each completes `content-expected`, or is counted by `content-range`.

portal-wants-cards = cards
portal-wants-revenants = Revenants
portal-wants-resources = resources
portal-wants-tokens = tokens
portal-wants-designs = kinds of card
portal-wants-room-in-store = { $expected }, so that a recipe fits in a store
portal-wants-faces = 2 to 4 different faces from 1 to 6
portal-wants-two-kinds = at least two kinds of resource
portal-wants-own-name = a name that no other card of this deck has
portal-wants-copy = at least one copy
portal-wants-effect = an effect for a { $name } card
portal-wants-mark = { $value } for this effect
portal-wants-blue = false, unless the card is blue
portal-wants-blue-unmarked = false, unless the card is blue and not marked S
