# Why the system refused something. `$english` is its own wording, or a library's, so only English shows it.

cause-not-found = nicht gefunden
cause-no-folder = ein Teil des Pfads ist kein Ordner
cause-folder = es ist ein Ordner
cause-denied = Zugriff verweigert
cause-read-only = der Datenträger ist schreibgeschützt
cause-full = der Datenträger ist voll
cause-too-large = die Datei ist zu groß
cause-exists = der Name ist schon vergeben
cause-bad-name = der Name ist zu lang oder nicht erlaubt
cause-busy = es wird gerade benutzt
cause-no-memory = zu wenig Arbeitsspeicher
cause-timed-out = es hat zu lange gedauert
cause-address-in-use = die Adresse ist schon belegt
cause-foreign-address = dieser Computer hat keine solche Adresse
cause-network-down = das Netzwerk ist nicht erreichbar
cause-system = Systemfehler { $code }
cause-unknown = ein unerwarteter Fehler
cause-bad-line = Fehler in Zeile { $number }: `{ $line }`
