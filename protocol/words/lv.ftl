# Model-written, and not checked by a native speaker.

fault-malformed = Nosūtīja ko tādu, kas nebija atbilde uz galda jautājumu.
fault-false-key = Nespēja pierādīt, ka pie galda atnestais zīmogs ir paša.
fault-false-split = Izdalīja viltotu zīmoga daļu, tā ka vietu nebūtu iespējams atvērt.
fault-illegal-move = Izvēlējās iespēju, kādas nav.
fault-changed-move = Parādīja citu gājienu, nevis aizzīmogoto.
fault-false-claim = Sniedza nepatiesu atbildi.
fault-false-dice-share = Mainīja savu metiena daļu pēc tam, kad bija apsolīta cita.
fault-false-shuffle = Nodeva sajauktu kavu, bet nespēja pierādīt, ka tajā ir tās pašas kārtis.
fault-false-share = Iedeva viltotu kārts daļu, lai kārti nolasītu nepareizi.
fault-false-show = Parādīja kārti, ko nedrīkstēja rādīt vai kas nebija prasīta.
fault-not-derived = Zīmogu, metienu vai jaukšanu izvēlējās patvaļīgi, lai gan tos bija jānosaka noslēpumam.
fault-two-messages = Dažādiem spēlētājiem par vienu gājienu stāstīja ko citu.
fault-false-complaint = Sūdzējās par privātu ziņojumu, kam nebija vainas.
damage-empty = Fails ir tukšs.
damage-no-record = Fails nav Waxseal ieraksts.
damage-too-large = Fails pārsniedz lielāko iespējamo ieraksta izmēru — { $limit } MiB.
damage-cut-short = Fails ir aprauts: sagādā pilnu kopiju.
damage-altered = Fails ir mainīts: tas neatbilst kontrolsummai tā beigās.
damage-malformed = Faila uzbūve neatbilst ierakstam.
damage-terms = Galda nosacījumi faila sākumā neatbilst nevienai spēlējamai spēlei.
damage-start = Failā ir mainīti galda nosacījumi vai pirmais solis.
damage-signature = Fails ir mainīts { $step }. solī vai tieši pirms tā: paraksti tur nesakrīt.
damage-step = Fails ir mainīts { $step }. solī: spēle tā nenorit.
damage-reveal = Fails ir mainīts beigās, kur atver zīmogus.
record-later-format = Šo ierakstu veidojis jaunāks Waxseal formāta versijā { $version }: atjaunini Waxseal.
record-later-rules = Šis Waxseal nepazīst spēles { $game } versiju { $version }: atjaunini Waxseal.

liar-player = { $name }
liar-computer = Dators, pie kura spēlēja { $names }
