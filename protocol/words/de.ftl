# Model-written, and not checked by a native speaker.

fault-malformed = Schickte etwas, das keine Antwort auf die Frage des Tisches war.
fault-false-key = Konnte nicht beweisen, dass das mitgebrachte Siegel das eigene ist.
fault-false-split = Verteilte ein falsches Stück eines Siegels, sodass sich der Platz nicht hätte öffnen lassen.
fault-illegal-move = Wählte eine Möglichkeit, die es nicht gibt.
fault-changed-move = Zeigte einen anderen Zug als den versiegelten.
fault-false-claim = Gab eine Antwort, die nicht stimmte.
fault-false-dice-share = Änderte den eigenen Anteil an einem Wurf, obwohl ein anderer zugesagt war.
fault-false-shuffle = Gab einen gemischten Stapel weiter und konnte nicht beweisen, dass er dieselben Karten enthält.
fault-false-share = Gab ein falsches Stück einer Karte heraus, damit sie falsch gelesen wird.
fault-false-show = Zeigte eine Karte, ohne sie zeigen zu dürfen oder danach gefragt zu sein.
fault-not-derived = Suchte sich Siegel, Würfel oder Mischung selbst aus, obwohl das eigene Geheimnis sie festlegen sollte.
fault-two-messages = Erzählte verschiedenen Spielern Verschiedenes über denselben Zug.
fault-false-complaint = Beanstandete eine private Nachricht, die in Ordnung war.

damage-empty = Die Datei ist leer.
damage-no-record = Die Datei ist keine Waxseal-Aufzeichnung.
damage-too-large = Die Datei ist zu groß: Eine Aufzeichnung hat höchstens { $limit } MiB.
damage-cut-short = Die Datei ist abgeschnitten: Besorge eine vollständige Kopie.
damage-altered = Die Datei wurde verändert: Sie passt nicht zur Prüfsumme an ihrem Ende.
damage-malformed = Die Datei ist nicht wie eine Aufzeichnung aufgebaut.
damage-terms = Die Vereinbarungen des Tisches am Anfang der Datei passen zu keiner spielbaren Partie.
damage-start = Die Datei wurde in den Vereinbarungen des Tisches oder im ersten Schritt verändert.
damage-signature = Die Datei wurde bei Schritt { $step } oder kurz davor verändert: Die Signaturen dort passen nicht.
damage-step = Die Datei wurde bei Schritt { $step } verändert: So geht das Spiel nicht.
damage-reveal = Die Datei wurde am Ende verändert, wo die Siegel geöffnet werden.
record-later-format = Diese Aufzeichnung stammt von einem neueren Waxseal (Formatversion { $version }): Aktualisiere Waxseal.
record-later-rules = Dieses Waxseal kennt Version { $version } des Spiels { $game } nicht: Aktualisiere Waxseal.

liar-player = { $name }
liar-computer = Der Computer mit den Plätzen von { $names }

terms-unknown-format = dieses Waxseal kennt Version { $version } des Tischformats nicht: Aktualisiere Waxseal
terms-unknown-rules = dieses Waxseal kennt Version { $version } des Spiels { $game } nicht: Aktualisiere Waxseal
terms-seating = die Plätze des Tisches passen nicht zu seinen Computern: Eröffne einen neuen Tisch
terms-key = ein Computer am Tisch hat einen unbrauchbaren Schlüssel: Eröffne einen neuen Tisch
terms-not-seated = dieser Computer hat an dem Tisch keinen Platz: Tritt erneut bei
journal-not-begun = die Partie brach vor ihrem Beginn ab: Eröffne einen neuen Tisch
journal-damaged = das Journal ist bei Byte { $byte } beschädigt: Bitte die anderen, deinen Platz einem Bot zu geben oder die Partie zu beenden
journal-bad-signature = das Journal hat bei Byte { $byte } eine Nachricht mit falscher Signatur: Bitte die anderen, deinen Platz einem Bot zu geben oder die Partie zu beenden
journal-later = dieses Journal stammt von einem neueren Waxseal (Formatversion { $version }): Aktualisiere Waxseal
