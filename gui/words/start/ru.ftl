start-no-display = Нет экрана, на котором можно открыть окно. Запустите Waxseal с рабочего стола.
start-no-connection = Окну не удалось подключиться к экрану. Запустите Waxseal с рабочего стола, где есть библиотеки X11 или Wayland.
start-no-library = Окну не хватает библиотеки ({ $cause }). Установите библиотеки X11 или Wayland вместе с libxkbcommon-x11.
start-no-graphics = Окну не удалось запустить OpenGL. Установите драйвер видеокарты.
start-no-browser = { $why } Открыть браузер тоже не удалось.
