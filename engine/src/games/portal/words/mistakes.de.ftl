# What the check of content expected. Each completes `content-expected`, or is counted by `content-range`.

portal-wants-cards = Karten
portal-wants-revenants = Wiedergänger
portal-wants-resources = Rohstoffe
portal-wants-tokens = Plättchen
portal-wants-designs = Kartenarten
portal-wants-room-in-store = { $expected }, damit ein Rezept in ein Lager passt
portal-wants-faces = 2 bis 4 verschiedene Augenzahlen von 1 bis 6
portal-wants-two-kinds = mindestens zwei Arten von Rohstoffen
portal-wants-own-name = ein Name, den keine andere Karte dieses Stapels hat
portal-wants-copy = mindestens ein Exemplar
portal-wants-effect = eine Wirkung für eine Karte des Stapels { $name }
portal-wants-mark = { $value } bei dieser Wirkung
portal-wants-blue = false, außer die Karte ist blau
portal-wants-blue-unmarked = false, außer die Karte ist blau und nicht dem Retter vorbehalten
