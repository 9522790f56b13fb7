# Model-written, and not checked by a native speaker.

## The map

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
portal-view-toll = Neprātis uzvar, ja mirst { $toll } Veļi. Mirušo lomas paliek slepenas, tāpēc viens no viņiem var būt Neprātis.
portal-view-dead-count = Mirušie: { $count }
portal-view-work = Receptes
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
portal-view-shoot = Šaut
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
portal-view-costs = Maksā { $count ->
        [zero] { $count } resursu
        [one] { $count } resursu
       *[other] { $count } resursus
    }.
portal-view-blueprint = Rasējums: { $piece }
portal-view-coins = Piedāvāt: { $goods }
portal-view-pick-move = Izvēlies mirdzošu lauciņu, kurp iet, vai paliec un rīkojies.
portal-view-pick-produce = Met kauliņu ražošanai vai ķeries pie kārtīm.
portal-view-pick-card = Izvēlies zilo kārti vai darbību.
portal-view-pick-action = Izvēlies darbību vai beidz gājienu.
portal-view-pick-grey = Izvēlies pelēko kārti. Neviens nezinās, ka tā bija tava.
portal-view-pick-cell = Izvēlies mirdzošu lauciņu.
portal-view-pick-player = Izvēlies spēlētāju
portal-view-pick-piece = Izvēlies, ko būvēt
portal-view-pick-button = Turpini ar kādu no pogām.
portal-view-pick-coins = Izvēlies žetonu: iepriekšējie nāks līdzi.
portal-view-pick-omen = Izvēlies atceļamo kārti vai atklāj visas.
portal-view-pick-or-pass = { $pass ->
    [yes] Izvēlies kādu mirdzošo vai klusē.
   *[no] Izvēlies kādu mirdzošo.
}
portal-view-pick-take = Paņemt no krātuves
portal-view-pick-store = Ielikt krātuvē
portal-view-pick-road-start = Izvēlies, kur ceļš sāksies.
portal-view-pick-road-end = Izvēlies, kur ceļš beigsies.
portal-view-colour = Izvēlies savu krāsu. Baltā sāk.
portal-view-vote = Kurš būs Glābējs?
portal-view-condemn = Kuru paņems Mēris?
portal-view-pay = Izvēlies, ar ko maksāt
portal-view-record = Vieta: { $place }. Rokā: { $goods }. Uzbūvētās Portāla daļas: { $parts }.
portal-view-in-hand = Rokā: { $goods }
portal-view-record-of = Lieta: { $seat }
portal-view-record-claims = Nosauktās kārtis: { $count }. Kaitīgas: { $harmful }. Pretrunas: { $clashes }.
portal-view-record-attacks = Uzbrukumi: { $count }.
portal-you-move = Tavs gājiens: ej vai paliec un strādā.
portal-you-produce = Met kauliņu, lai ražotu šajā darbnīcā.
portal-you-play = Izspēlē vai nomet vismaz vienu zilo kārti.
portal-you-end = Dari, ko vēl vēlies, un beidz gājienu.
portal-you-leave = Tu stāvi pie atvērtā Portāla un vari doties prom.
portal-you-aim = Izvēlies kārts “{ $card }” mērķi.
portal-you-consent = { $aimed ->
    [yes] { $player } spēlē “{ $card }”, mērķis: { $target }. Vai atļauj?
   *[no] { $player } spēlē “{ $card }”. Vai atļauj?
}
portal-you-pay = Izvēlies, ar ko maksāt: kopā { $count }.
portal-you-tithe = Samaksā resursus ({ $count }), citādi Mēris aug par { $steps }.
portal-you-lay = { $dead ->
    [yes] Nāve tev netraucē: noliec pelēko kārti.
   *[no] Nāk nakts. Noliec aizklātu pelēko kārti.
}
portal-you-cancel = Tu drīksti neskatoties atcelt pelēkās kārtis.
portal-you-claim = Pasaki, kura kārts bija tava. Drīksti melot.
portal-you-talk = { $vote ->
    [yes] Sekos balsojums. Aprunājies, tad apsūdzi, uzticies vai klusē.
   *[no] Aprunājies, tad apsūdzi, uzticies vai klusē.
}
portal-you-elect = { $again ->
    [yes] Neizšķirts! Balso vēlreiz.
   *[no] Balso par Glābēju.
}
portal-you-judge = Glābējs ir { $saviour }. Paturēsi vai gāzīsi?
portal-you-draw-red = Izvēlies, kā vilkt sarkano kārti.
portal-you-condemn = Mēris ir sasniedzis galu. Tev jāizvēlas, kurš mirs.
portal-you-trim = Kārta beidzas. Nomet zilās kārtis, līdz paliek 4.

## Cards

portal-view-saviour-mark = G
portal-view-binding = { $effect } Nomest nevar.
portal-view-once = { $effect } Reizi spēlē.
portal-view-aim = { $mad ->
        [yes] Neļauj atvērt Portālu vai pārspēj visus punktos. Tev tos dod mirušie.
       *[no] Atver Portālu un aizej. Neļauj Neprātim savākt visvairāk punktu.
    }
portal-view-aim-toll = { $mad ->
    [yes] Panāc, ka mirst { $toll } Veļi, vai neļauj atvērt Portālu.
   *[no] Atver Portālu un aizej, pirms mirst { $toll } no jums.
}
portal-view-grey-later = Pelēkās kārtis liek no 2. kārtas, kad visi ir izgājuši.
portal-view-blue-later = Zilās kārtis izspēlē savā gājienā.
portal-view-out = { $dead ->
        [yes] Gāja bojā, bet loma paliek slepena un uzbūvētais skaitās.
       *[no] Drošībā aiz Portāla.
    }
portal-view-restless = Tu joprojām liec pelēkās kārtis, runā un apsūdzi, un uzvari kopā ar savējiem.
portal-view-night = { $round }. nakts
portal-view-omen = { $red ->
    [yes] Sarkanā kārts: { $card }
   *[no] Pelēkā kārts: { $card }
}
portal-view-omen-down = { $number }. kārts, aizklāta
portal-view-omen-in-list = { $cancelled ->
    [yes] { $card } (atcelta)
   *[no] { $card }
}
portal-view-cancelled = Glābējs to ir atcēlis.
portal-view-laid-by = Vienu no šīm nolika { $seat }.
portal-view-whose = Kurš ko nolika?
portal-view-strays = Kārtis no kavas, ko neviens nav licis: { $count }.
portal-view-talk = Kurš ir Neprātis?
portal-view-first-talk = Kam tu uzticies?
portal-view-unclaimed = Neviens neatzīst: { $cards }. No kavas: { $strays }.
portal-view-confidence = Vai { $saviour } paliks par Glābēju?
portal-view-pass = Klusēt
portal-view-accuse = Apsūdzēt
portal-view-trust = Uzticēties
portal-view-report-gaze = Pastāstīt, ko redzēji
portal-view-report-role = { $player }: { $role }
portal-view-nights = Naktis
portal-view-topic-claims = Ko katrs teicās nolicis
portal-view-topic-talk = Apsūdzības un uzticība
portal-view-topic-votes = Kā katrs balsoja
portal-view-topic-cards = Katras nakts kārtis
portal-view-claimed-in = { $seat } { $round }. kārtā nosauca kārti “{ $card }”

## Players

portal-view-saviour = Glābējs
portal-view-office = Glābējs ar { $tokens ->
        [zero] { $tokens } atcelšanas žetoniem
        [one] { $tokens } atcelšanas žetonu
       *[other] { $tokens } atcelšanas žetoniem
    }
portal-view-carries = Nes: { $piece }
portal-view-warded = Pārdzīvos nākamo nāvējošo uzbrukumu
portal-view-watched = Uzraudzībā līdz nākamajai sarunai: nebūvē, neņem no krātuvēm, nebalso, nelieto ieročus, zilās kārtis un Mēra kārti.
portal-view-dead = Gāja bojā
portal-view-left = Aizgāja caur Portālu

## The end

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
portal-view-laid-in = { $seat } { $round }. kārtā nolika kārti “{ $card }”
portal-big-death = { $you ->
    [yes] Tu mirsti
   *[no] { $seat } mirst
}
portal-big-election = { $you ->
    [yes] Tu esi Glābējs
   *[no] { $seat } ir Glābējs
}
portal-big-watch = { $you ->
    [yes] Tu esi uzraudzībā
   *[no] { $seat } ir uzraudzībā
}
portal-big-gaze = { $you ->
    [yes] { $saviour } redzēja šo tavu kārti
   *[no] { $player } tur šo kārti
}
portal-big-secret = To redzēji tikai tu.
portal-big-unmasking = { $you ->
    [yes] Tava maska krīt
   *[no] Neprātis ir { $seat }!
}

## Tips

portal-tip-role = { $mad ->
        [yes] Tu esi Neprātis, un neviens to nezina. Izliecies palīdzam, kaitē tur, kur nepaliek pēdas, un centies kļūt par Glābēju.
       *[no] Tu esi Velis. Kopā ar citiem atjauno Portālu, bet uzmanies: viens no viņiem ir Neprātis.
    }
portal-tip-goal = Portālam vajag šīs četras daļas. Katras daļas resursus savāc vienā darbnīcā un tur to uzbūvē.
portal-tip-move = Izvēlies mirdzošu lauciņu, tad “Apstiprināt”. Dodies uz darbnīcu: ierodoties redzēsi, ko tā dod.
portal-tip-produce = Spied “Ražot” un met. Kauliņi uz darbnīcas izkārtnes rāda, kas jāuzmet. “Ņemt” un “Nolikt” pārvieto resursus jebkurā brīdī.
portal-tip-cards = Katrā gājienā izspēlē vai nomet vismaz vienu zilo kārti, bet ne četras, citādi Mēris aug. Tad beidz gājienu.
portal-tip-build = Tev rokā un šajā krātuvē pietiek resursu būvēšanai. Katra būve dod punktus, bet Portāls ir pirmajā vietā.
portal-tip-vote = Glābējs nes Portāla daļas un izvēlas, kurš mirs. Balso par to, kam uzticies.
portal-tip-saviour = Tu esi Glābējs. Pacel gatavās daļas un nes tās uz Portālu. “Lūkot” tev parāda kaimiņa pelēko kārti.
portal-tip-reach = Blāvā gaisma ir Glābēja loks. Tajā tu met divus kauliņus, drīksti vilkt papildu kārtis, un ierīces nebaro Mēri.
portal-tip-grey = Katrs noliek vienu pelēko kārti, un tās sajauc. Slikta kārts neko nepierāda: dažam labas vienkārši nav.
portal-tip-claim = Tava kārts jau ir izvēlēta: “Apstiprināt” pasaka patiesību. Lai samelotu, izvēlies citu. Ja kārti nosauc vairāk spēlētāju, nekā tādu ir rindā, to redz visi.
portal-tip-first-talk = Aprunājieties pirms pirmajām vēlēšanām. Izvēlies, kam uzticies, vai klusē.
portal-tip-talk = Izvēlies, ko apsūdzēt, vai klusē. Ko apsūdz vairākums, to vienu kārtu uzrauga. Lapā “Naktis” ir viss teiktais.
portal-tip-confidence = Šo balsojumu izsludina “Glāb mūs”. Vairākums vai neizšķirts gāž Glābēju, un viņš noliek nesamo daļu.
portal-tip-condemn = Centies atdot Mērim Neprāti. Katrā rindā ir pēdējās nosauktās kārtis, kaitīgās ir sarkanas.
portal-tip-watched = Tevi uzrauga. Tu joprojām ej un ražo, un tev jānomet zilā kārts. Pārliecini galdu nākamajā sarunā.
portal-tip-dead = Tava loma paliek slepena. Tavas pelēkās kārtis un apsūdzības skaitās tāpat kā līdz šim.
portal-tip-cancel = Visam amata laikam tev ir trīs žetoni. Katrs akli atceļ vienu kārti.
portal-tip-plague = Kad Mēris sasniedz kapakmeni, Glābējs izvēlas, kurš mirs, un viss sākas no jauna.
portal-tip-leave = Portāls ir vaļā! Ej pie tā un spied “Aiziet”. Glābējs iet pēdējais.
