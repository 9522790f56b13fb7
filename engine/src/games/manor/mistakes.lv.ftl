# What the check of content expected. Each completes `content-expected`, or is counted by `content-range`.

manor-wants-weapons = ieroču skaits
manor-wants-clocks = pulksteņu skaits
manor-wants-suspects = 6 aizdomās turamie, pa vienam katrai spējai
manor-wants-own-power = spēja, kuras nav nevienam citam
manor-wants-own-letter = burts, kura nav citai istabai
manor-wants-letter = burts no a līdz z, izņemot v
manor-wants-corners = divas stūra istabas
manor-wants-own-name = nosaukums, kura nav citai šī veida kārtij
manor-wants-icon = neviena ikona vai viena no šīm: { $icons }
manor-wants-each-table = pa skaitlim 3, 4, 5 un 6 spēlētājiem
manor-wants-size = rindu skaits no 1 līdz { $rows }, lauciņu skaits rindā no 1 līdz { $squares }
manor-wants-width = tikpat lauciņu, cik pirmajā rindā: { $width }
manor-wants-sign = viena no zīmēm . ? # ~ ^ v < > 1-6 vai istabas burts { $column }. kolonnā
manor-wants-passage = burti divām istabām, kurām nav citas slepenās ejas
manor-wants-start = viens lauciņš ar { $digit }, kur sāk šis aizdomās turamais
manor-wants-few-keepers = ne vairāk kā 4 no katra trumpja
manor-wants-intrigue = vismaz viens pulkstenis vai trumpis
manor-wants-in-column = { $expected } ({ $column }. kolonna)
manor-wants-arrow = bulta, kas rāda uz istabu vai baseinu
manor-wants-mapped-letter = burts, kas ir kartē
manor-wants-pool = baseins, zīmēts ar ~
manor-wants-rectangle = viens taisnstūris katrai istabai un baseinam
manor-wants-door = durvis istabai vai baseinam, kas sākas šeit
manor-wants-joined = gaitenis, kas savienots ar pārējo
manor-wants-near = gaitenis ne tālāk par { $steps } soļiem no baseina
