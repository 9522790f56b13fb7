# What the check of content expected. Each completes `content-expected`, or is counted by `content-range`.

manor-wants-weapons = Waffen
manor-wants-clocks = Uhren
manor-wants-suspects = 6 Verdächtige, je eine Person pro Fähigkeit
manor-wants-own-power = eine Fähigkeit, die sonst niemand hat
manor-wants-own-letter = ein Buchstabe, den kein anderer Raum hat
manor-wants-letter = ein Buchstabe von a bis z, außer v
manor-wants-corners = zwei Eckräume
manor-wants-own-name = ein Name, den keine andere Karte dieser Art hat
manor-wants-icon = kein Symbol, oder eins von { $icons }
manor-wants-each-table = je eine Zahl für 3, 4, 5 und 6 Personen
manor-wants-size = 1 bis { $rows } Reihen mit je 1 bis { $squares } Feldern
manor-wants-width = { $width } Felder, wie in der ersten Reihe
manor-wants-sign = eins von . ? # ~ ^ v < > 1-6 oder der Buchstabe eines Raums in Spalte { $column }
manor-wants-passage = die Buchstaben zweier Räume ohne anderen Geheimgang
manor-wants-start = genau ein Feld mit { $digit }, auf dem diese Person beginnt
manor-wants-few-keepers = höchstens 4 von jedem Trumpf
manor-wants-intrigue = mindestens eine Uhr oder ein Trumpf
manor-wants-in-column = { $expected }, in Spalte { $column }
manor-wants-arrow = ein Pfeil, der in einen Raum oder zum Pool zeigt
manor-wants-mapped-letter = ein Buchstabe, der im Plan vorkommt
manor-wants-pool = ein Pool, gezeichnet mit ~
manor-wants-rectangle = genau ein Rechteck für jeden Raum und für den Pool
manor-wants-door = eine Tür für den Raum oder Pool, der hier beginnt
manor-wants-joined = ein Flur, der mit dem übrigen verbunden ist
manor-wants-near = ein Flur, höchstens { $steps } Schritte vom Pool entfernt
