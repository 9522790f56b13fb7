# Model-written, and not checked by a native speaker.

net-no-data-folder = Dieses System nennt keinen Ordner für Programmdaten: Gib mit --data-dir einen an.
net-disk-full = Der Datenträger ist voll, { $path } ließ sich nicht schreiben: Schaffe Platz und setze dann laufende Partien fort.
net-read-only = Waxseal darf { $path } nicht schreiben: Mach den Ordner beschreibbar oder wähle mit --data-dir einen anderen.
net-disk = Waxseal konnte { $path } nicht nutzen ({ $cause }): Behebe das oder wähle einen anderen Ort.
net-key-damaged = { $path } sollte den Schlüssel dieses Computers enthalten, ist aber beschädigt: Stelle die Datei wieder her oder verschiebe sie, um mit einem neuen Schlüssel weiterzuspielen.
net-set-aside = Eine Einstellungsdatei war nicht lesbar ({ $cause }) und wurde als { $path } beiseitegelegt; dein Schlüssel und deine Partien sind unberührt.
net-skipped = { $cause } Stattdessen wurde eine frühere Partie fortgesetzt.
net-key-missing = Diese Partie braucht den Schlüssel, mit dem sie begonnen wurde, aber { $path } fehlt oder enthält einen anderen: Stell die Datei wieder her oder lass die anderen deinen Platz einem Bot geben.
net-journal-missing = Das Journal { $path } fehlt oder enthält keine Partie: Stell es wieder her oder lass die anderen deinen Platz einem Bot geben.
net-not-replaced = { $path } ist eine Datei anderer Art, deshalb ersetzt Waxseal sie nicht: Wähl einen anderen Namen oder lösch sie zuerst.
net-torn-journal = Der letzte Eintrag im Journal dieser Partie brach ab und wurde verworfen; die anderen ergänzen, was fehlt.
net-journal-damaged = Die Partie in { $path } lässt sich nicht fortsetzen. Grund: { $cause }.
net-nothing-to-resume = In diesem Datenordner gibt es keine offene Partie: Eröffne eine oder tritt einer bei.
net-no-such-game = Keine offene Partie heißt „{ $title }“: Lass den Namen weg, um die letzte fortzusetzen.
net-already-running = Diese Partie läuft schon in einem anderen Waxseal: Spiele dort weiter oder schließe es zuerst.

net-no-network = Waxseal kann das Netzwerk nicht nutzen ({ $cause }): Mit Bots kannst du trotzdem spielen.
net-port-in-use = Ein anderes Programm belegt { $address }: Schließe es oder wähle mit --listen einen anderen Port (0 nimmt einen freien).
net-cannot-listen = Waxseal kann auf { $address } nichts empfangen ({ $cause }): Gib bei --listen eine Adresse dieses Computers an oder lass es weg.
net-cannot-serve = Die Seite für Handys lässt sich auf { $address } nicht bereitstellen ({ $cause }): Gib bei --web-listen eine Adresse dieses Computers mit freiem Port an oder lass es weg.
net-key-copied = Der Computer unter { $address } hat eine Kopie dieses Schlüssels, deshalb können beide nicht an einem Tisch sitzen: Verschieb auf einem von ihnen die Datei „key“ aus dem Datenordner.
net-key-in-use = Ein anderer Computer mit einer Kopie dieses Schlüssels sitzt schon an diesem Tisch: Spiel dort oder verschieb die Datei „key“ aus diesem Datenordner, um einen eigenen Schlüssel zu bekommen.
net-unreachable = Kein Tisch gefunden, aber der Computer unter { $address } ist zu hören und nicht zu erreichen: Erlaube Waxseal in seiner Firewall und entferne jede Regel, die es sperrt.
net-bad-address = „{ $address }“ ist keine Adresse: Gib sie so ein, wie die Lobby des Gastgebers sie zeigt, etwa 192.168.1.20:7529.
net-unknown-host = Kein Computer namens „{ $host }“ gefunden: Prüfe die Schreibweise oder gib die Zahlen aus der Lobby des Gastgebers ein.

net-empty-name = Ein Name braucht mindestens einen sichtbaren Buchstaben: Gib einen anderen ein.
net-name-mended = Namen müssen kurz, schlicht und am Tisch unverwechselbar sein, daher lautet dieser nun „{ $name }“.
net-setup = So geht dieser Tisch nicht. Grund: { $cause }.
net-too-many-bots = Der Gastgeber belegt einen der { $seats } Plätze: Nimm höchstens { $most ->
    [one] einen Bot
   *[other] { $most } Bots
}.

net-no-table = Kein Tisch gefunden: Prüfe, ob der Gastgeber im selben WLAN ist, ohne Gastnetz, VPN oder Firewall dazwischen, oder tritt per Adresse bei.
net-no-such-title = Kein Tisch namens „{ $title }“ gefunden: Prüfe den Titel und ob der Gastgeber im selben WLAN ist, oder tritt per Adresse bei.
net-no-table-at = Unter { $address } antwortet kein Tisch: Prüfe die Adresse in der Lobby des Gastgebers und dessen Firewall.
net-table-at = „{ $title }“ unter { $address }
net-several-tables = Mehrere Tische passen, also tritt einem per Adresse bei: { $tables }.
net-host-must-update = An diesem Tisch läuft Waxseal { $version }, zu alt für deines: Der Gastgeber muss aktualisieren.
net-you-must-update = An diesem Tisch läuft Waxseal { $version }, zu neu für deines: Du musst aktualisieren.
net-needs-password = Dieser Tisch hat ein Passwort: Frag den Gastgeber danach.
net-wrong-password = Das Passwort ist falsch: Frag den Gastgeber noch einmal.
net-blank-password = Dieses Passwort besteht nur aus Leerzeichen: Gib eines mit einem Buchstaben ein oder gar keines.
net-no-password-needed = Dieser Tisch hat kein Passwort, deines wurde nicht gebraucht: Wenn dir der Gastgeber eines gegeben hat, prüf, ob es sein Tisch ist.
net-password-changed = Das Passwort des Tisches hat sich geändert, während du getrennt warst: Frag den Gastgeber danach und tritt wieder bei.
net-password-forgotten = Das Passwort dieses Tisches wird nie gespeichert: Gib es hier noch einmal ein, sonst kann nur beitreten, wer die letzte Partie gespielt hat.
net-false-table = Dieser Tisch konnte nicht beweisen, dass er das Passwort kennt, und ist vielleicht nachgemacht: Tritt über die Adresse aus der Lobby deines Gastgebers bei.
net-table-busy = Jemand schickt diesem Tisch ständig falsche Passwörter, deshalb hat er deines nicht geprüft: Versuch es noch einmal oder sag es dem Gastgeber.
net-table-closed = Dieser Computer kennt das Passwort des Tisches seit dem Fortsetzen nicht: Tritt über einen anderen Spieler bei oder bitte darum, es neu einzugeben.
net-no-spectators = Der Gastgeber erlaubt an diesem Tisch keine Zuschauer: Bitte um einen Platz in der nächsten Partie.
net-own-game = Du hast einen Platz an diesem Tisch und kannst deshalb nicht zuschauen: Setz die Partie fort.
net-table-full = Dieser Tisch ist voll: Bitte den Gastgeber um einen weiteren Platz oder schau zu.
net-table-started = An diesem Tisch wird schon gespielt: Schau zu oder warte auf die nächste Partie.
net-too-many-spectators = An diesem Tisch ist kein Platz für weitere Zuschauer: Versuch es später wieder.
net-seat-lost = Du hast einen Platz an diesem Tisch, aber sein Journal fehlt in diesem Datenordner: Stelle es wieder her oder lass die anderen deinen Platz einem Bot geben.
net-removed = Der Gastgeber hat dich vom Tisch entfernt: Tritt einem anderen bei oder eröffne selbst einen.
net-host-gone = Der Gastgeber hat den Tisch verlassen: Tritt einem anderen bei oder eröffne selbst einen.
net-bad-table = Du hast den Tisch verlassen, weil der Gastgeber etwas Unannehmbares verlangt hat ({ $cause }).
net-unknown-game = Das gewählte Spiel ist in euren beiden Waxseal-Versionen nicht dasselbe: Wer die ältere hat, muss aktualisieren.
net-not-as-shown = Du hast den Tisch verlassen, weil der Gastgeber eine andere Partie starten wollte, als die Lobby zeigte.
net-false-start = Beim Start ist jemand gegangen, daher ist der Tisch wieder in der Lobby.

net-crashed = Ein Fehler hat Waxseal angehalten: Starte es neu und setze laufende Partien fort.
net-refused = Der Zug wurde nicht ausgeführt. Grund: { $cause }.
net-no-ballot = Darüber kann der Tisch jetzt nicht abstimmen: Warte oder beende die Partie.
net-no-record = Von dieser Partie ließ sich keine Aufzeichnung erstellen, daher bleibt ihr Journal erhalten. { $cause }
net-no-copy = { $cause } Das Protokoll liegt sicher in { $path }: Nimm es von dort.

net-table-of = Tisch von { $name }
net-player = Spieler

net-no-lending = Der Gastgeber lässt keinen anderen Computer Plätze verleihen: Scanne seinen Code, oder tritt mit einem eigenen Computer bei.
net-too-many-guests = Dieser Computer hat schon { $most } Gäste: Entferne einen, oder nimm einen anderen Computer.
net-removed-by-lender = Der Computer, der dir einen Platz geliehen hat, hat dich entfernt: Frag dort nach, und scanne den Code erneut.
net-seat-moved = Dein Platz wurde einem anderen Browser gegeben: Wenn du das nicht warst, sag am Computer Bescheid.
net-claim-refused = Du hast diesen Platz nicht bekommen: Schau zu, oder warte auf die nächste Partie.
net-out-of-time = Deine Zeit ist abgelaufen, darum hat ein Bot entschieden.
net-notes-too-long = Deine Notizen sind zu lang zum Speichern: Entferne einige.
net-server-state-too-long = Der Link für die Handys ließ sich nicht speichern: Nach dem Fortsetzen müssen sie einen neuen Code scannen.
net-bad-clock = Die Uhr nimmt ganze Sekunden von 1 bis { $most }: Wähle eine andere Zeit.
net-cause-not-asked = von diesem Platz wird gerade nichts verlangt
net-cause-no-such-option = diese Möglichkeit gibt es nicht: Gib eine Zahl unter { $count } an
net-cause-unfinished = der Zug ist nicht vollständig

net-log-stand-in = Ein Bot spielt für { $name }.
net-log-back = { $name } spielt wieder mit.
net-log-taken-over = Ein Bot auf dem Computer von { $heir } übernimmt für { $name }.
net-log-latecomer = { $name } übernimmt für { $bot }.
net-log-stopped = Der Tisch hat dafür gestimmt, die Partie zu beenden.
