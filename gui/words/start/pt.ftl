start-no-display = Não há tela onde abrir uma janela. Inicie o Waxseal pela área de trabalho.
start-no-connection = A janela não conseguiu se conectar à tela. Inicie o Waxseal numa área de trabalho com as bibliotecas do X11 ou do Wayland.
start-no-library = Falta uma biblioteca para a janela ({ $cause }). Instale as bibliotecas do X11 ou do Wayland, com a libxkbcommon-x11.
start-no-graphics = A janela não conseguiu iniciar o OpenGL. Instale o driver de vídeo.
start-no-browser = { $why } Também não foi possível abrir um navegador.
