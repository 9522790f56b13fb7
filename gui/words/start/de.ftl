start-no-display = Es gibt keinen Bildschirm für ein Fenster. Starte Waxseal vom Desktop.
start-no-connection = Das Fenster erreicht den Bildschirm nicht. Starte Waxseal von einem Desktop mit den Bibliotheken für X11 oder Wayland.
start-no-library = Dem Fenster fehlt eine Bibliothek ({ $cause }). Installiere die Bibliotheken für X11 oder Wayland, mit libxkbcommon-x11.
start-no-graphics = Das Fenster konnte OpenGL nicht starten. Installiere deinen Grafiktreiber.
start-no-browser = { $why } Es ließ sich auch kein Browser öffnen.
