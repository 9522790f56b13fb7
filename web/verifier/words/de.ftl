# The verifier's own words. The page has no Fluent, so each is one line of plain text.

title = War die Partie fair?
purpose = Öffne die Aufzeichnung einer Partie, eine .waxseal-Datei. Jedes Siegel darin wird geprüft und die ganze Partie mit offenen Geheimnissen nachgespielt.
choose = Aufzeichnung wählen
drop = oder Dateien auf diese Seite ziehen
checking = wird geprüft…
unchecked = nicht geprüft
unreadable = Der Browser konnte diese Datei nicht lesen. Ist es ein Ordner, wähle die Aufzeichnungen darin.
stopped = Die Prüfung brach vor dem Urteil ab, vielleicht aus Speichermangel. Das belastet niemanden: Öffne die Aufzeichnung in Waxseal selbst.
unsupported = Dieser Browser kann die Prüfung nicht ausführen, denn sie braucht WebAssembly: Aktualisiere ihn oder öffne diese Seite in einem anderen.
no-script = Diese Seite braucht JavaScript: Öffne sie in einem Browser, nicht in einer Vorschau.
private = Die Prüfung läuft auf diesem Gerät. Die Seite sendet nichts und funktioniert ohne Netzwerk.
licences = Lizenzen
