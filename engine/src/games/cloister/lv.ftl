# Model-written, and not checked by a native speaker.

cloister-title = Pusnakts klosteris
cloister-blurb = Lavies pa aizmigušu klosteri pēc aizliegta kāruma vai medī novices ar ausīm un acīm.
cloister-rules =
    Viens spēlētājs vada divas uzraudzes — Abati un Priori. Visi pārējie ir novices, katra ar savu slepeno kārumu.

    Novicei jāpāriet pāri savai atslēgai, jābeidz gājiens pie sava kāruma aiz slēgtām durvīm un jāatgriežas savā cellē. Uzvar tā, kura pārnāk pirmā.

    Katrā kārtā novices slepus izvēlas kārti un ceļu: Stāvēt, Lavīties (1 vai 2 soļi), Iet (3 vai 4) vai Skriet (1 līdz 5). Atklāj tikai kārtis. Tad katra met kauliņu un atņem skaitli, kas viņas kārtī ir pie vārda “Troksnis”. Uzraudze, kas nav tālāk par tik soļiem, dzird, no kuras puses nāk troksnis.

    Uzraudze redz pa jebkuru taisni uz priekšu un uz sāniem, bet ne caur sienām vai durvīm. Ieraudzītu novici noliek uz laukuma.

    Tad katra uzraudze iet (3 vai 4 soļi) vai skrien (5 vai 6) pa savu maršrutu. Kādu sadzirdējusi vai ieraudzījusi, viņa drīkst iet jebkur, līdz kārtas sākumā uz laukuma vairs nav pēdu. Ja viņa gāja, tad drīkst ieklausīties, metot savu kauliņu.

    Uzraudze notver novici, nonākot viņas lauciņā. Novice zaudē kārumu, patur atslēgu un atklāti iet uz savu celli, līdz neviena uzraudze viņu neredz.

    Uzraudzes uzvar, ja notver novices pietiekami daudz reižu vai ja pēdējās kārtas beigās neviena nav pārnākusi. Katram ir viena slepena svētība, ko var izmantot vienreiz.

    Mājas noteikums: notverta novice saņem Žēlastību. Katrā gājienā viņa drīkst tērēt vienu, lai bez skaņas spertu soli vairāk, nekā atļauj kārts. Klasiskajos noteikumos nav ne svētību, ne Žēlastības, un uzraudzes redz visapkārt.
cloister-option-guards = Vadīt uzraudzes
cloister-option-board = Laukums
cloister-option-board-convent = Klosteris
cloister-option-board-priory = Priorāts
cloister-option-double-move = 1. kārtā novices iet divreiz

## The built-in convent

cloister-room-garden = Dārzs
cloister-room-cloister = Krusteja
cloister-room-chapel = Kapela
cloister-room-library = Bibliotēka
cloister-room-scriptorium = Skriptorijs
cloister-room-sacristy = Sakristeja
cloister-room-belfry = Zvanu tornis
cloister-room-infirmary = Lazarete
cloister-room-parlour = Viesistaba
cloister-room-study = Kabinets
cloister-room-chapter-house = Kapitula zāle
cloister-room-herb-garden = Zāļu dārzs
cloister-room-yard = Vārtu sēta
cloister-room-chamber = Abates istaba
cloister-room-cellar = Pagrabs
cloister-room-pantry = Klēts
cloister-room-kitchen = Virtuve
cloister-room-refectory = Ēdamzāle
cloister-room-laundry = Veļas telpa
cloister-room-dormitory = Guļamtelpa
cloister-room-west-passage = Rietumu eja
cloister-room-north-passage = Ziemeļu eja
cloister-room-east-passage = Austrumu eja
cloister-room-church = Baznīca
cloister-room-orchard = Ābeļdārzs
cloister-room-fountain-court = Strūklakas sēta
cloister-room-bee-garden = Drava
cloister-room-dovecote = Baložu māja
cloister-room-guest-house = Viesu nams
cloister-room-warming-room = Siltā istaba
cloister-room-vestry = Ģērbkambaris
cloister-room-music-room = Mūzikas istaba
cloister-room-still-room = Aptieka
cloister-room-cider-press = Sidra spiede
cloister-room-dairy = Pienotava
cloister-room-bakehouse = Maiznīca
cloister-room-bath-house = Pirts
cloister-room-pergola = Lapene
cloister-room-gallery = Galerija
cloister-wish-novel = Aizliegts romāns
cloister-wish-letter = Mīlas vēstule
cloister-wish-cards = Kāršu kava
cloister-wish-brandy = Brendija blašķe
cloister-wish-cake = Medus kūka
cloister-wish-perfume = Rožu smaržas
cloister-wish-spyglass = Tālskatis
cloister-wish-mirror = Sudraba spogulis
cloister-wish-answer = Viņa atbilde
cloister-wish-ladys-mirror = Dāmas spogulis
cloister-wish-tarot = Zīlēšanas kārtis
cloister-wish-songs = Kroga dziesmas
cloister-wish-telescope = Teleskops
cloister-wish-lavender = Lavandas ūdens
cloister-wish-cider = Sidra krūka
cloister-wish-cheesecake = Biezpiena kūka
cloister-route-matins = Matutīna
cloister-route-stores = Krājumi
cloister-route-moonlight = Mēnesnīca
cloister-route-back-door = Sētas durvis
cloister-route-bells = Zvani
cloister-route-books = Grāmatas
cloister-route-procession = Procesija
cloister-route-accounts = Rēķini
cloister-route-embers = Ogles
cloister-route-vigil = Vigīlija
cloister-route-bed-check = Gultu apgaita
cloister-route-nightcap = Nakts malks
cloister-route-casks = Mucas
cloister-route-supper = Naksniņas
cloister-route-lauds = Laudes
cloister-route-chapter = Kapituls
cloister-route-compline = Kompletorijs
cloister-route-bread = Maize
cloister-route-keys = Atslēgas
cloister-route-fountain = Strūklaka
cloister-route-bath-night = Pirts vakars
cloister-route-windfalls = Kritušie āboli
cloister-route-guests = Viesi
cloister-route-choir = Kora mēģinājums
cloister-route-apples = Āboli
cloister-route-remedies = Zāles
cloister-route-doves = Baloži
cloister-route-cream = Krējums
cloister-route-bees = Bites
cloister-route-linen = Veļa

## Cards

cloister-pace = { $pace ->
        [still] Stāvēt
        [sneak] Lavīties
        [walk] Iet
       *[run] Skriet
    }
cloister-blessing = { $blessing ->
        [extra-step] Žiglas kājas
        [reroll] Otrā iespēja
        [nudge] Sargeņģelis
       *[false-noise] Mests olis
    }

## What is wanted now

cloister-headline-lots = Izlozē, kurš vadīs uzraudzes.
cloister-headline-deal = Izdala kārumus un svētības.
cloister-headline-plot = Novices izvēlas ceļus.
cloister-headline-plot-first = Novices izvēlas pirmo no diviem gājieniem.
cloister-headline-cards = Novices atklāj kārtis un met kauliņus.
cloister-headline-route = { $guard ->
        [abbess] { $seat } izvēlas Abates nākamo maršrutu.
       *[prioress] { $seat } izvēlas Priores nākamo maršrutu.
    }
cloister-headline-patrol = { $guard ->
        [abbess] { $seat } vada Abati.
       *[prioress] { $seat } vada Priori.
    }
cloister-headline-listen = { $seat } liek uzraudzēm ieklausīties.
cloister-headline-over = Nakts ir galā.

## What happened

cloister-guards = { $seat } vada Abati un Priori.
cloister-round = { $round }. kārta no { $rounds }.
cloister-played = { $pace ->
        [still] { $seat } stāv un uzmet { $pips }.
        [sneak] { $seat } lavās un uzmet { $pips }.
        [walk] { $seat } iet un uzmet { $pips }.
       *[run] { $seat } skrien un uzmet { $pips }.
    }
cloister-blessed = { $blessing ->
        [extra-step] { $seat } izspēlē “Žiglas kājas” un sper vēl vienu soli.
        [reroll] { $seat } izspēlē “Otro iespēju”, un kauliņu met vēlreiz.
       *[nudge] { $seat } izspēlē “Sargeņģeli”, un metiens mainās par 1.
    }
cloister-rerolled = { $count ->
        [zero] { $seat }: skaitās viens no rezerves kauliņiem, tie rāda { $pips }.
        [one] { $seat }: kauliņš tagad rāda { $pips }.
       *[other] { $seat }: skaitās viens no rezerves kauliņiem, tie rāda { $pips }.
    }
cloister-glimpsed = { $seat } pavīd acīm: { $spaces } ({ $room }).
cloister-vanished = { $seat } pazūd no lauciņa { $space }.
cloister-heard = { $guard ->
        [abbess] Abate dzird troksni no lauciņa { $space } puses: tā ir { $seat }.
       *[prioress] Priore dzird troksni no lauciņa { $space } puses: tā ir { $seat }.
    }
cloister-home = { $seat } ar kārumu ir atpakaļ savā cellē!
cloister-went-home = { $free ->
        [yes] { $seat } aizvelkas līdz lauciņam { $space } un atkal aizšmauc.
       *[no] { $seat } kaunā aizvelkas līdz lauciņam { $space }.
    }
cloister-took-route = { $guard ->
        [abbess] Abate sāk maršrutu “{ $route }” (mērķis: { $room }).
       *[prioress] Priore sāk maršrutu “{ $route }” (mērķis: { $room }).
    }
cloister-halted = { $guard ->
        [abbess] { $pace ->
            [walk] Abate aiziet līdz lauciņam { $space } ({ $room }).
           *[run] Abate aizskrien līdz lauciņam { $space } ({ $room }).
        }
       *[prioress] { $pace ->
            [walk] Priore aiziet līdz lauciņam { $space } ({ $room }).
           *[run] Priore aizskrien līdz lauciņam { $space } ({ $room }).
        }
    }
cloister-spotted = { $guard ->
        [abbess] Abate ierauga: lauciņā { $space } ({ $room }) ir { $seat }.
       *[prioress] Priore ierauga: lauciņā { $space } ({ $room }) ir { $seat }.
    }
cloister-caught = { $guard ->
        [abbess] Abate lauciņā { $space } ({ $room }) notver novici: tā ir { $seat }!
       *[prioress] Priore lauciņā { $space } ({ $room }) notver novici: tā ir { $seat }!
    }
cloister-listened = { $guard ->
        [abbess] Abate ieklausās un uzmet { $pips }.
       *[prioress] Priore ieklausās un uzmet { $pips }.
    }
cloister-calmed = { $guard ->
        [abbess] Viss ir kluss, tāpēc Abatei jāturas pie maršruta.
       *[prioress] Viss ir kluss, tāpēc Priorei jāturas pie maršruta.
    }
cloister-wishes = { $seat } kāro: { $wish } ({ $room }). Atslēga: { $keyroom }.
cloister-holds = { $seat } saņem svētību: { $blessing }.
cloister-head-start = { $seat } sāk ar Žēlastību: { $grace }.
cloister-repented = { $seat } nožēlo grēkus un saņem Žēlastību: { $grace }.
cloister-graced = { $seat } tērē Žēlastību: vēl viens solis un ne skaņas (atliek { $left }).
cloister-move-again = Novices iet otro reizi.
cloister-moved = { $steps ->
        [0] { $seat } paliek lauciņā { $to } ({ $room }).
       *[other] { $seat } dodas no { $from } uz { $to } ({ $room }).
    }
cloister-took-key = { $seat } iebāž kabatā atslēgu ({ $room }).
cloister-took-wish = { $seat } paņem savu kārumu: { $wish }.
cloister-lost-wish = { $seat } zaudē savu kārumu: { $wish }.
cloister-feigned = { $guard ->
        [abbess] { $seat } met oli uz lauciņu { $space }, lai apmānītu Abati.
       *[prioress] { $seat } met oli uz lauciņu { $space }, lai apmānītu Priori.
    }
cloister-near-miss = { $guard ->
        [abbess] { $seat } ir tikai soļa attālumā, bet Abate paiet garām, viņu nepamanot ({ $room }).
       *[prioress] { $seat } ir tikai soļa attālumā, bet Priore paiet garām, viņu nepamanot ({ $room }).
    }

## The end

cloister-won-home = { $count ->
        [zero] { $winners } dala uzvaru: { $round }. kārtā viņas pārnāk ar kārumiem.
        [one] { $winners } uzvar: { $round }. kārtā viņa pārnāk ar kārumu.
       *[other] { $winners } dala uzvaru: { $round }. kārtā viņas pārnāk ar kārumiem.
    }
cloister-won-least-caught = { $count ->
        [zero] { $winners } dala uzvaru: no novicēm, kas pārnāca { $round }. kārtā, viņas notvertas visretāk.
        [one] { $winners } uzvar: no novicēm, kas pārnāca { $round }. kārtā, viņa notverta visretāk.
       *[other] { $winners } dala uzvaru: no novicēm, kas pārnāca { $round }. kārtā, viņas notvertas visretāk.
    }
cloister-won-catches = { $seat } uzvar: līdz { $round }. kārtai uzraudzes notvērušas novices { $catches ->
        [zero] { $catches } reižu
        [one] { $catches } reizi
       *[other] { $catches } reizes
    }.
cloister-won-dawn = { $seat } uzvar: pēc { $round }. kārtas aust gaisma, un neviena novice nav pārnākusi ar kārumu.

## Options

cloister-step = Solis uz { $space }
cloister-stop = Apstāties šeit
cloister-extra-step = Papildu solis uz { $space }
cloister-arm = Apstāties šeit un sagatavot svētību
cloister-false-noise = { $guard ->
        [abbess] Apstāties šeit un likt Abatei dzirdēt viltus troksni no { $space }
       *[prioress] Apstāties šeit un likt Priorei dzirdēt viltus troksni no { $space }
    }
cloister-go-home = { $free ->
        [yes] Iet uz { $space } un aizšmaukt
       *[no] Iet uz { $space } un palikt notvertai
    }
cloister-route = { $route } (mērķis: { $room })
cloister-route-unknown = { $number }. maršruts
cloister-listen = Apstāties un ieklausīties
cloister-keep = Atstāt metienus
cloister-reroll = { $guard ->
        [abbess] Pārmest Abates kauliņu
       *[prioress] Pārmest Priores kauliņu
    }
cloister-raise = { $guard ->
        [abbess] Pieskaitīt 1 Abates metienam
       *[prioress] Pieskaitīt 1 Priores metienam
    }

## Why not

cloister-no-not-now = Šajā gājiena brīdī tā nevar.
cloister-no-blessing = Tam vajag neizmantotu svētību “{ $blessing }”.
cloister-no-die-blessing = Sagatavot var tikai neizmantotu dzirdes kauliņa svētību.
cloister-no-caught = Notverta novice iet 3 vai 4 soļus uz savu celli un aizšmauc tikai tur, kur uzraudzes viņu neredz.
cloister-no-card = Gājiens sākas ar kustības kārti.
cloister-no-guard-card = Uzraudzes gājiens sākas ar “Iet” vai “Skriet”.
cloister-no-room = “{ $pace }” prasa vismaz { $least ->
        [zero] { $least } soļus
        [one] { $least } soli
       *[other] { $least } soļus
    }, bet tur nav tik daudz vietas.
cloister-no-more-steps = { $most ->
        [0] “{ $pace }” neļauj spert ne soli.
        [one] “{ $pace }” ļauj spert ne vairāk kā { $most } soli.
       *[other] “{ $pace }” ļauj spert ne vairāk kā { $most } soļus.
    }
cloister-no-fewer-steps = “{ $pace }” prasa vismaz { $least ->
        [zero] { $least } soļus
        [one] { $least } soli
       *[other] { $least } soļus
    }.
cloister-no-extra-yet = Papildu soli sper uzreiz pēc kārts pēdējā soļa.
cloister-no-wall = Starp { $from } un { $to } ir siena.
cloister-no-path = No { $from } uz { $to } ar vienu soli netikt.
cloister-no-key = Durvis no { $from } uz { $to } ir aizslēgtas: vajag atslēgu.
cloister-no-guard = Lauciņā { $to } stāv uzraudze.
cloister-no-twice = Ceļš nedrīkst divreiz vest caur lauciņu { $to }.
cloister-no-beside = Viltus troksnim jābūt viena soļa attālumā no uzraudzes.
cloister-no-route = Uzraudzei vispirms jāņem neizmantots maršruts, kas sākas lauciņā { $space }.
cloister-no-cell = Uzraudzes noviču cellēs neiet.
cloister-no-leaving = Uzraudze turas pie maršruta, līdz sadzird vai ierauga novici.
cloister-no-listening = Ieklausīties drīkst tikai uzraudze, kura gāja.

## Lies

cloister-foul-card = { $round }. kārtā neparādīja kustības kārti.
cloister-foul-answer = { $round }. kārtā atbildēja uz neuzdotu jautājumu.
cloister-foul-sight = { $round }. kārtā ziņoja par ko tādu, ko neviena uzraudze nevarēja redzēt.
cloister-foul-noise = { $round }. kārtā ziņoja par troksni, ko neviena uzraudze nevarēja dzirdēt.
cloister-foul-blessing = { $round }. kārtā izspēlēja otru svētību.
cloister-foul-classic = { $round }. kārtā izspēlēja svētību, lai gan klasiskajos noteikumos tādu nav.
cloister-lie-unseen = { $round }. kārtā teica, ka nav redzama, bet stāvēja lauciņā { $space }.
cloister-lie-elsewhere = { $round }. kārtā teica, ka stāv lauciņā { $said }, bet stāvēja lauciņā { $space }.
cloister-lie-unglimpsed = { $round }. kārtā teica, ka nav redzama, bet bija skaidri redzama šeit: { $seen }.
cloister-lie-glimpses = { $round }. kārtā meloja par to, ko uzraudzes redzēja (nosauktie lauciņi: { $said }). Viņas ceļš bija: { $path }.
cloister-lie-unheard = { $guard ->
        [abbess] { $round }. kārtā teica, ka Abate viņu nedzird, bet stāvēja dzirdamā attālumā lauciņā { $space }.
       *[prioress] { $round }. kārtā teica, ka Priore viņu nedzird, bet stāvēja dzirdamā attālumā lauciņā { $space }.
    }
cloister-lie-noise = { $guard ->
        [abbess] { $round }. kārtā teica, ka Abate viņu dzird no { $said }, bet tā nav: viņa stāvēja lauciņā { $space }.
       *[prioress] { $round }. kārtā teica, ka Priore viņu dzird no { $said }, bet tā nav: viņa stāvēja lauciņā { $space }.
    }
cloister-lie-blessing = { $round }. kārtā meloja par to, vai viņas labā izspēlēta svētība.
cloister-lie-no-wish = { $round }. kārtā teica, ka ir pārnākusi ar kārumu, bet nebija to paņēmusi un stāvēja lauciņā { $space }.
cloister-lie-not-home = { $round }. kārtā teica, ka ir pārnākusi ar kārumu, bet stāvēja lauciņā { $space }.
cloister-lie-home = { $round }. kārtā noklusēja, ka ir pārnākusi ar kārumu.
