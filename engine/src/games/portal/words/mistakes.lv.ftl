# What the check of content expected. Each completes `content-expected`, or is counted by `content-range`.

portal-wants-cards = kāršu skaits
portal-wants-revenants = Veļu skaits
portal-wants-resources = resursu skaits
portal-wants-tokens = žetonu skaits
portal-wants-designs = kāršu veidu skaits
portal-wants-room-in-store = { $expected }, lai recepte ietilptu krātuvē
portal-wants-faces = 2 līdz 4 dažādi skaitļi no 1 līdz 6
portal-wants-two-kinds = vismaz divi resursu veidi
portal-wants-own-name = nosaukums, kura nav citai šīs kavas kārtij
portal-wants-copy = vismaz viens eksemplārs
portal-wants-effect = efekts, kas der kavai { $name }
portal-wants-mark = { $value } šim efektam
portal-wants-blue = false, ja vien kārts nav zila
portal-wants-blue-unmarked = false, ja vien kārts nav zila un bez Glābēja zīmes
