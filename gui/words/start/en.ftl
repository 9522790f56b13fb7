start-no-display = there is no display to open a window on: start Waxseal from a desktop, or try `waxseal demo`
start-no-connection = the window could not connect to the display: start Waxseal from a desktop with the X11 or Wayland libraries installed, or try `waxseal demo`
start-no-library = the window needs a library that is missing ({ $cause }): install your system's X11 or Wayland libraries, with libxkbcommon-x11, or try `waxseal demo`
start-no-graphics = the window could not start OpenGL: install your graphics driver or Mesa, or try `waxseal demo`
start-no-browser = no browser could be opened, and { $why }
