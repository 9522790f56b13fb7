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

terms-unknown-format = šis Waxseal nepazīst galda formāta versiju { $version }: atjaunini Waxseal
terms-unknown-rules = šis Waxseal nepazīst spēles { $game } versiju { $version }: atjaunini Waxseal
terms-seating = galda vietas neatbilst tā datoriem: atver jaunu galdu
terms-key = kādam datoram pie galda ir nederīga atslēga: atver jaunu galdu
terms-not-seated = šim datoram pie tā galda nav vietas: pievienojies vēlreiz
journal-not-begun = spēle pārtrūka, vēl nesākusies: atver jaunu galdu
journal-damaged = žurnāls ir bojāts { $byte }. baitā: palūdz pārējiem atdot tavu vietu botam vai beigt spēli
journal-bad-signature = žurnāla { $byte }. baitā ir ziņa ar nepareizu parakstu: palūdz pārējiem atdot tavu vietu botam vai beigt spēli
journal-later = šo žurnālu veidojis jaunāks Waxseal formāta versijā { $version }: atjaunini Waxseal
