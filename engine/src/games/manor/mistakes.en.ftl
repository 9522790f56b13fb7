# What the check of content expected. Each completes `content-expected`, or is counted by `content-range`.

manor-wants-weapons = weapons
manor-wants-clocks = clocks
manor-wants-suspects = 6 suspects, one for each power
manor-wants-own-power = a power that no other suspect has
manor-wants-own-letter = a letter that no other room has
manor-wants-letter = a letter from a to z, other than v
manor-wants-corners = two corner rooms
manor-wants-own-name = a name that no other card of its kind has
manor-wants-icon = no icon, or one of { $icons }
manor-wants-each-table = a number each for 3, 4, 5 and 6 players
manor-wants-size = 1 to { $rows } rows of 1 to { $squares } squares
manor-wants-width = { $width } squares, like the first row
manor-wants-sign = one of . ? # ~ ^ v < > 1-6 or a room's letter in column { $column }
manor-wants-passage = the letters of two rooms that have no other passage
manor-wants-start = one square marked { $digit }, where that suspect starts
manor-wants-few-keepers = at most 4 of each keeper
manor-wants-intrigue = at least one clock or keeper
manor-wants-in-column = { $expected }, in column { $column }
manor-wants-arrow = an arrow that points into a room or the pool
manor-wants-mapped-letter = a letter that is on the map
manor-wants-pool = a pool, drawn with ~
manor-wants-rectangle = each room and the pool to be one rectangle
manor-wants-door = a door for the room or pool that starts here
manor-wants-joined = corridor that is joined to the rest
manor-wants-near = corridor within { $steps } steps of the pool
