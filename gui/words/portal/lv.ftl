# Model-written, and not checked by a native speaker.

## The map

portal-view-zoom-in = Tuvināt
portal-view-zoom-out = Tālināt
portal-view-zoom-help = Mērogu maina arī ritenītis, + un −. Velc karti, lai to pārbīdītu.
portal-view-portal = { $open ->
        [yes] Tas ir vaļā. Nāc šurp un dodies prom.
       *[no] Tas ir ciet, līdz Glābējs atnes visas četras daļas.
    }
portal-view-wall = Siena. Nojauc to no blakus lauciņa par 2 resursiem vai iešanas vietā.
portal-view-standing = Šeit: { $players }.
portal-view-in-reach = Ne tālāk par 7 lauciņiem no Glābēja.
portal-view-yields = { $broken ->
        [yes] Salauzta. Pēc labošanas dos: { $tokens }.
       *[no] Dod: { $tokens }.
    }
portal-view-face-down = Žetoni ir aizklāti, līdz kāds ierodas.
portal-view-store = Krātuve, { $count } no 12: { $goods }.
portal-view-installed = { $broken ->
        [yes] { $piece }: nedarbojas.
       *[no] { $piece }: { $does }
    }
portal-view-waiting = Šeit gaida { $piece }.

## The race

portal-view-plague = Mēris: { $height } no { $track }
portal-view-plague-help = Kad tas sasniedz skalas galu, Glābējs izvēlas, kurš mirs. No 2. kārtas tas ik nakti aug par { $steps }.
portal-view-recipe = Vajag: { $goods }.
portal-view-part-waits = { $workshop }
portal-view-part-carried = Ceļā
portal-view-part-set = Portālā

## The turn

portal-view-phase-move = Iet līdz { $cells }
portal-view-phase-move-help = 10 lauciņi, ja nes līdz 3 resursiem. 5, ja nes vairāk vai ierīci. Glābējam vienmēr 10.
portal-view-phase-produce = Ražot: { $dice ->
        [zero] { $dice } kauliņi
        [one] { $dice } kauliņš
       *[other] { $dice } kauliņi
    }
portal-view-phase-produce-help = Darbnīcā katrs kauliņš, kas sakrīt ar tās vērtības žetonu, dod vienu resursu.
portal-view-phase-actions = Kārtis, būve
portal-view-phase-actions-help = Izspēlētas: { $played }. Nomestas: { $discarded }. Mēri baro četras izspēlētas, četras nomestas vai neviena.
portal-view-phase-activation = Ierīce
portal-view-phase-activation-help = Reizi gājienā pirms vai pēc kārtīm: iedarbini šīs darbnīcas ierīci vai kaut ko tajā salabo.
portal-view-weather = { $fog ->
        [yes] Migla: soļi −{ $cells }
       *[no] Vējš: soļi +{ $cells }
    }
portal-view-goods = { $seat } nes: { $goods }
portal-view-goods-help = Vietas rokā: { $limit }. Ar šo nastu var iet līdz { $cells ->
        [zero] { $cells } lauciņiem
        [one] { $cells } lauciņam
       *[other] { $cells } lauciņiem
    }.
portal-view-produce = Ražot
portal-view-take = Ņemt
portal-view-put = Nolikt
portal-view-build = Būvēt
portal-view-activate = Darbināt
portal-view-gaze = Lūkot
portal-view-road = Jauns ceļš
portal-view-end = Beigt
portal-view-leave = Aiziet
portal-view-repair = Labot
portal-view-install = Uzstādīt
portal-view-pick-up = Pacelt
portal-view-draw-blue = 2 zilās
portal-view-draw-grey = 1 pelēkā
portal-view-revalue = Cita vērtība
portal-view-swap = Dot: { $give }, ņemt: { $take }
portal-view-discard = Nomest: { $card }
portal-view-lay = Nolikt aizklātu: { $card }
portal-view-costs = Maksā { $count ->
        [zero] { $count } resursu
        [one] { $count } resursu
       *[other] { $count } resursus
    }.
portal-view-blueprint = Rasējums: { $piece }
portal-view-coins = Piedāvāt: { $goods }
portal-view-pick-move = Izvēlies mirdzošu lauciņu, kurp iet, vai paliec un rīkojies.
portal-view-pick-produce = Met kauliņu ražošanai ar pogu augšā vai ķeries pie kārtīm.
portal-view-pick-card = Izspēlē vai nomet zilo kārti, vai izvēlies darbību augšā.
portal-view-pick-action = Izvēlies darbību augšā vai beidz gājienu.
portal-view-pick-grey = Izvēlies pelēko kārti. Neviens nezinās, ka tā bija tava.
portal-view-pick-cell = Izvēlies mirdzošu lauciņu.
portal-view-pick-player = Izvēlies spēlētāju
portal-view-pick-piece = Izvēlies, ko būvēt
portal-view-pick-button = Turpini ar pogu zem kartes.
portal-view-pick-road-start = Izvēlies, kur ceļš sāksies.
portal-view-pick-road-end = Izvēlies, kur ceļš beigsies.
portal-view-colour = Izvēlies savu krāsu. Baltā sāk.
portal-view-vote = Kurš būs Glābējs?
portal-view-condemn = Kuru paņems Mēris?
portal-view-place = Vieta: { $place }
portal-view-pay = Izvēlies, ar ko maksāt
portal-view-record = Vieta: { $place }. Rokā: { $goods }. Uzbūvētās Portāla daļas: { $parts }.

## Cards

portal-view-saviour-mark = G
portal-view-binding = { $effect } Nomest nevar.
portal-view-aim = { $mad ->
        [yes] Neļauj atvērt Portālu vai pārspēj visus punktos. Tev tos dod mirušie.
       *[no] Atver Portālu un aizej. Neļauj Neprātim savākt visvairāk punktu.
    }
portal-view-hidden = Aizklāta kārts
portal-view-grey-later = Pelēkās kārtis liek no 2. kārtas, kad visi ir izgājuši.
portal-view-out = { $dead ->
        [yes] Gāja bojā, bet loma paliek slepena un uzbūvētais skaitās.
       *[no] Drošībā aiz Portāla.
    }
portal-view-night = { $round }. nakts
portal-view-skip = Novākt kārtis
portal-view-omen = { $red ->
        [yes] Sarkanā kārts: { $card }
       *[no] { $number }. pelēkā kārts: { $card }
    }
portal-view-omen-down = { $red ->
        [yes] Sarkanā kārts, aizklāta
       *[no] { $number }. pelēkā kārts, aizklāta
    }
portal-view-cancelled = Glābējs to ir atcēlis.
portal-view-laid-by = Vienu no šīm nolika { $seat }.

## Players

portal-view-saviour = Glābējs
portal-view-office = Glābējs ar { $tokens ->
        [zero] { $tokens } atcelšanas žetoniem
        [one] { $tokens } atcelšanas žetonu
       *[other] { $tokens } atcelšanas žetoniem
    }
portal-view-carries = Nes: { $piece }
portal-view-warded = Pārdzīvos nākamo nāvējošo uzbrukumu
portal-view-dead = Gāja bojā
portal-view-left = Aizgāja caur Portālu

## The end

portal-view-scores = { $shown ->
        [yes] Rādīt karti
       *[no] Rādīt punktus
    }
portal-view-part = { $saviour ->
        [yes] { $role }, Glābējs
       *[no] { $role }
    }
portal-view-points = { $points ->
        [zero] { $points } punktu
        [one] { $points } punkts
       *[other] { $points } punkti
    }
portal-view-ledger = Kurš kuru pelēko kārti lika katrā naktī
portal-view-still-sealed = Būs redzams, kad viss būs atklāts.
portal-view-laid-in = { $seat } { $round }. kārtā nolika kārti “{ $card }”

## Tips

portal-tip-role = { $mad ->
        [yes] Tu esi Neprātis, un neviens to nezina. Izliecies palīdzam, kaitē tur, kur nepaliek pēdas, un centies kļūt par Glābēju.
       *[no] Tu esi Velis. Kopā ar citiem atjauno Portālu, bet uzmanies: viens no viņiem ir Neprātis.
    }
portal-tip-goal = Portālam vajag šīs četras daļas. Katras daļas resursus savāc vienā darbnīcā un tur to uzbūvē.
portal-tip-move = Klikšķini uz mirdzoša lauciņa, tad “Apstiprināt”. Dodies uz darbnīcu: ierodoties redzēsi, ko tā dod.
portal-tip-produce = Spied “Ražot” un met. Kauliņi uz darbnīcas izkārtnes rāda, kas jāuzmet. “Ņemt” un “Nolikt” pārvieto resursus jebkurā brīdī.
portal-tip-cards = Katrā gājienā izspēlē vai nomet vismaz vienu zilo kārti, bet ne četras, citādi Mēris aug. Tad beidz gājienu.
portal-tip-build = Tev rokā un šajā krātuvē pietiek resursu būvēšanai. Katra būve dod punktus, bet Portāls ir pirmajā vietā.
portal-tip-vote = Glābējs nes Portāla daļas un izvēlas, kurš mirs. Balso par to, kam uzticies.
portal-tip-saviour = Tu esi Glābējs. Pacel gatavās daļas un nes tās uz Portālu. “Lūkot” tev parāda kaimiņa pelēko kārti.
portal-tip-reach = Blāvā gaisma ir Glābēja loks. Tajā tu met divus kauliņus, drīksti vilkt papildu kārtis, un ierīces nebaro Mēri.
portal-tip-grey = Katrs noliek vienu pelēko kārti, un tās sajauc. Slikta kārts neko nepierāda: dažam labas vienkārši nav.
portal-tip-cancel = Visam amata laikam tev ir trīs žetoni. Katrs akli atceļ vienu kārti.
portal-tip-plague = Kad Mēris sasniedz kapakmeni, Glābējs izvēlas, kurš mirs, un viss sākas no jauna.
portal-tip-leave = Portāls ir vaļā! Ej pie tā un spied “Aiziet”. Glābējs iet pēdējais.
