start-no-display = Nav ekrāna, kurā atvērt logu. Palaid Waxseal no darbvirsmas.
start-no-connection = Logs nevar pieslēgties ekrānam. Palaid Waxseal no darbvirsmas, kurā ir X11 vai Wayland bibliotēkas.
start-no-library = Logam trūkst bibliotēkas ({ $cause }). Uzstādi X11 vai Wayland bibliotēkas kopā ar libxkbcommon-x11.
start-no-graphics = Logs nevarēja palaist OpenGL. Uzstādi videokartes draiveri.
start-no-browser = { $why } Neizdevās atvērt arī pārlūku.
