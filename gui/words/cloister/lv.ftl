# Model-written, and not checked by a native speaker.

cloister-guard = { $guard ->
        [abbess] Abate
       *[prioress] Priore
    }
cloister-role-guards = Uzraudzes
cloister-role-novice = Novice
cloister-role-seen = Redzama
cloister-role-caught = Notverta
cloister-role-home = Cellē
cloister-badge-catches = Notvertas: { $made } no uzvarai vajadzīgajām { $needed }
cloister-badge-caught = Notverta { $count ->
        [zero] { $count } reižu
        [one] { $count } reizi
       *[other] { $count } reizes
    }
cloister-badge-blessed = Izspēlēts: { $blessing }
cloister-badge-grace = Atlikusī Žēlastība: { $grace }
cloister-count-catches = Notvertas: { $made } no { $needed }
cloister-count-rounds = Kārta: { $round } no { $rounds }
cloister-doing-alert = Modra: drīkst iet jebkur
cloister-doing-choosing = Izvēlas nākamo maršrutu

## What is wanted of you

cloister-you-fetch-key = Plāno gājienu. Paņem atslēgu: { $room }.
cloister-you-fetch-wish = Plāno gājienu. Paņem savu kārumu: { $room }.
cloister-you-go-home = Kārums ir tavs. Atgriezies cellē!
cloister-you-move-twice = Plāno pirmo no diviem gājieniem.
cloister-you-are-caught = Tu esi notverta. Ej uz savu celli.
cloister-you-sealed = Tavs gājiens ir aizzīmogots. Pārējās vēl domā.
cloister-you-route-abbess = Izvēlies Abates nākamo maršrutu.
cloister-you-route-prioress = Izvēlies Priores nākamo maršrutu.
cloister-you-move-abbess = Ved Abati.
cloister-you-move-prioress = Ved Priori.
cloister-you-listen = Ļauj uzraudzēm ieklausīties.
cloister-you-mark = Izvēlies lauciņus, ko atzīmēt. Spalva to beidz.
cloister-hint-move = izvēlies zili mirdzošo lauciņu un apstiprini.

## Cards

cloister-card-wish = Atslēga: { $key } ({ $keyroom }). Kārums: { $space } ({ $room }).
cloister-card-blessing = { $blessing ->
        [extra-step] Sper papildu soli.
        [reroll] Pārmet dzirdes kauliņu.
        [nudge] Maini dzirdes metienu par 1.
       *[false-noise] Radi viltus troksni.
    }
cloister-card-pace =
    { $most ->
        [0] Bez soļiem
       *[other] { $least }–{ $most } soļi
    }
    { $hush ->
        [0] Pilns troksnis
       *[other] Troksnis −{ $hush }
    }
cloister-card-guard-pace =
    { $least }–{ $most } soļi
    { $pace ->
        [walk] Var klausīties
       *[run] Neklausās
    }
cloister-card-route =
    { $room }
    { $steps ->
        [zero] pēc { $steps } soļiem
        [one] pēc { $steps } soļa
       *[other] pēc { $steps } soļiem
    }
cloister-card-listen = Klausīties
cloister-card-listen-text = Pēc iešanas met, lai dzirdētu.
cloister-card-keep = Atstāt
cloister-card-keep-text = Lai metieni paliek.
cloister-card-slip-away = Aizšmaukt
cloister-card-slip-away-text = Atkal pazūdi no laukuma.
cloister-card-stay-caught = Palikt
cloister-card-stay-caught-text = Droši, bet zaudē kārtu.
cloister-card-noise = Trokšņa zīme
cloister-card-noise-text = Uzraudze dzirdēja šo novici. Bulta rāda pirmo soli viņas virzienā.
cloister-card-vanished = Pazušanas zīme
cloister-card-vanished-text = Pēdējais lauciņš, kurā šī novice redzēta.
cloister-card-sight = Laternas gaisma
cloister-card-sight-text = Uzraudze redz visus gaišos lauciņus. Sienas, durvis un augstas lietas met ēnu.
cloister-card-grace = Žēlastība
cloister-card-grace-text = Vēl solis, bez skaņas.
cloister-place = { $room }, { $space }
cloister-stage-key = Atslēga: { $room }, { $space }
cloister-stage-wish = Kārums: { $room }, { $space }
cloister-stage-home = Atpakaļ: tava celle, { $space }
cloister-stage = { $done ->
        [yes] { $stage } (gatavs)
       *[no] { $stage }
    }

## The board

cloister-space = Lauciņš { $space }, { $room }
cloister-here-guard = { $alert ->
        [yes] Šeit stāv { $guard }. Viņa ir modra un drīkst iet jebkur.
       *[no] Šeit stāv { $guard }. Viņai jāturas pie maršruta.
    }
cloister-here-novice = { $caught ->
        [yes] Šeit stāv { $seat }, notverta.
       *[no] Šeit stāv { $seat }.
    }
cloister-here-cell = Šajā cellē mīt { $seat }.
cloister-here-noise = Uzraudze lauciņā { $space } no šīs puses dzirdēja novici: { $seat }.
cloister-here-vanished = Šeit pazuda { $seat }.
cloister-here-key = Šeit ir atslēga kārumam: { $wish }.
cloister-here-wish = Šeit ir kārums: { $wish }.
cloister-here-watched = Šo lauciņu redz uzraudze.
cloister-here-could-be = Te varētu būt: { $seats }.
cloister-here-mark = Tava atzīme no { $round }. kārtas.
cloister-here-mark-for = Tava atzīme no { $round }. kārtas: { $seat }.
cloister-ledger-row = Pēdas: { $seat }
cloister-ledger = Nakts līdz šim
cloister-ledger-cell = { $seat }, { $round }. kārta
cloister-ledger-row-does = Seko viņai: sarakstā un laukumā būs tikai viņas pēdas.
cloister-ledger-empty = Te pa kārtām būs katras novices kārtis, trokšņi un ieraudzīšanas.
cloister-brief-heard = dzirdēta: { $room }
cloister-brief-seen = redzēta: { $room }
cloister-brief-slipped = aizlavījās: { $room }
cloister-shade = Kur viņa var būt?
cloister-shade-does = Iekrāso katru lauciņu, kas atbilst visām viņas kārtīm, trokšņiem un ieraudzīšanām. Bāls lauciņš der tikai tad, ja kāds troksnis bija Mests olis.
cloister-mark = Atzīmēt
cloister-mark-does = Liec laukumā savas atzīmes par novici, kurai seko. Tās redzi tikai tu.
cloister-wipe = Notīrīt
cloister-wipe-does = Noņem atzīmes par novici, kurai seko, vai tās, kas nav ne par vienu.
cloister-outlook = Lauciņi, kuros uzraudzēm tevi jāmeklē: { $count }. Tie ir iekrāsoti.
cloister-outlook-other = Lauciņi, kuros var būt { $seat }: { $count }.

## A novice's move

cloister-ask-plot = Izvēlies, kurp doties, vai vispirms kārti.
cloister-ask-pebble = Izvēlies viltus troksnim lauciņu blakus uzraudzei.
cloister-ask-home = Tevi notvēra. Izvēlies mirdzošu lauciņu ceļā uz celli.
cloister-plot-move = { $pace ->
        [still] Stāvēt lauciņā { $space }.
        [sneak] Lavīties uz { $space }.
        [walk] Iet uz { $space }.
       *[run] Skriet uz { $space }.
    }
cloister-plot-gain = { $gain ->
        [key] Tu paņem atslēgu.
        [wish] Tu paņem kārumu.
       *[home] Tu esi cellē!
    }
cloister-plot-sight = { $sight ->
        [stays] Tu paliksi redzama.
        [passes] Pa ceļam tevi redzēs.
       *[hidden] Neviens tevi neredz.
    }
cloister-plot-heard = { $faces ->
        [0] Tevi nevar sadzirdēt.
        [6] Tevi sadzirdēs.
       *[other] Iespēja, ka sadzirdēs: { $faces } no 6.
    }
cloister-plot-silent = Ar Žēlastību tevi nedzird.
cloister-plot-glide = Aizslīdi uz { $space }.
cloister-does-pebble = Lai uzraudze no šejienes dzird viltus troksni.
cloister-does-unpebble = Šeit būs tavs viltus troksnis. Izvēlies vēlreiz, lai atsauktu.
cloister-seal = Aizzīmogot
cloister-go = Aiziet

## The guards' move

cloister-take-route = Ņemt maršrutu
cloister-ask-route = Izvēlies kārti, lai redzētu tās maršrutu.
cloister-ask-orders = Iet { $guard }. Izvēlies, kurp viņai doties.
cloister-ask-onward = { $guard } var spert vēl { $left ->
        [zero] { $left } soļus
        [one] { $left } soli
       *[other] { $left } soļus
    }. Izvēlies, kurp viņai doties.
cloister-ask-more = { $left ->
        [0] { $guard } vairs nevar spert ne soli.
        [one] { $guard } var apstāties vai spert vēl { $left } soli.
       *[other] { $guard } var apstāties vai spert vēl līdz { $left } soļiem.
    }
cloister-does-catch = { $seat } krīt viņas rokās!
cloister-does-take-back = Izvēlies vēlreiz, lai atsauktu šo soli.
cloister-orders-walk = { $then ->
        [listens] { $guard } iet uz { $space } un ieklausās.
        [route] { $guard } iet uz { $space }, kur maršruts beidzas, un sāk nākamo.
        [stops] { $guard } iet uz { $space } un apstājas.
       *[goes-on] { $guard } iet uz { $space }, un tad jādodas tālāk.
    }
cloister-orders-run = { $then ->
        [route] { $guard } skrien uz { $space }, kur maršruts beidzas, un sāk nākamo.
        [stops] { $guard } skrien uz { $space } un apstājas.
       *[goes-on] { $guard } skrien uz { $space }, un tad jādodas tālāk.
    }
cloister-ask-dice = Kauliņi ir mesti. Kontūras rāda, cik tālu būtu dzirdama skrējēja.

## Why not

cloister-why-far = { $most ->
        [0] Soļu vairs nav.
        [one] Tas ir tālāk par { $most } soli.
       *[other] Ar { $most } soļiem pa brīvu ceļu turp netikt.
    }
cloister-why-locked = Ceļā ir aizslēgtas durvis. Vispirms paņem atslēgu.
cloister-why-watched = To lauciņu redz uzraudze, tāpēc tu paliec notverta.
cloister-why-played = Šajā kārtā viņas kārts jau ir izspēlēta.
cloister-why-after-roll = To var izspēlēt, kad uzraudze ir metusi, lai ieklausītos.
cloister-why-way = Par tālu. Soļi līdz turienei: { $steps }. Gājieni skrienot: { $moves }.
cloister-why-blocked = Ceļā ir uzraudze.
cloister-why-grace-first = Vispirms tērē Žēlastību: tā dod to pašu soli.

## Big moments

cloister-moment-caught-you = Tu esi notverta!
cloister-moment-caught = { $seat } ir notverta!
cloister-moment-seen-you = Tevi ierauga!
cloister-moment-seen = Re, { $seat }!
cloister-moment-key-you = Atslēga ir tava
cloister-moment-wish-you = Kārums ir tavs!
cloister-moment-home-you = Tu esi cellē ar savu kārumu!
cloister-moment-home = { $seat } ir cellē ar savu kārumu!
cloister-moment-penance = Tukšām rokām atpakaļ uz celli. Toties tagad tev ir Žēlastība: { $grace }.
cloister-moment-sent-back = Tukšām rokām atpakaļ uz celli.

## Tips

cloister-tip-errand = Šis ir tavs noslēpums. Pārej pāri atslēgai, beidz gājienu pie kāruma un pirmā atgriezies cellē. Abi mirdz uz laukuma tavā krāsā.
cloister-tip-plot = Tā esi tu, un figūriņu redzi tikai tu. Lai ietu, izvēlies zelta punktu un tad “Aizzīmogot”.
cloister-tip-cards = Visi redz tavu kārti, bet ne ceļu. Lēnāka kārts vairāk mazina Troksni. Klusāko derīgo izvēlas tavā vietā.
cloister-tip-grace = Izvēlies Žēlastību un tad lauciņu ar liliju. Tu sper soli vairāk, nekā atļauj kārts, un šajā kārtā tevi neviens nedzird.
cloister-tip-caught = Atslēga paliek tev, bet kārumu zaudē. Ej uz celli un aizlavies, tiklīdz neviena uzraudze tevi neredz.
cloister-tip-waiting = Kamēr gaidi, iekrāsojums rāda visu, ko uzraudzes par tevi var zināt. Izvēlies te sāncensi, lai sekotu viņai.
cloister-tip-listen = Uzraudze dzird tik soļu tālu, cik rāda kauliņš. Novices kārts to maina: ja tajā ir Troksnis −2, tad par diviem soļiem mazāk.
cloister-tip-shade = Ieslēdz šo, lai iekrāsotu katru lauciņu, kurā pēc kārtīm un pēdām var būt novice.
cloister-tip-trail = Izvēlies novici, lai sekotu tikai viņai. “Nakts līdz šim” tad pa kārtām rāda viņas kārtis, trokšņus un ieraudzīšanas.
cloister-tip-mark = Ir nojauta? Liec laukumā savas atzīmes. Tās saglabājas kopā ar spēli, un tās redzi tikai tu.
cloister-tip-blessing = Svētība der vienreiz. Izvēlies to, plānojot gājienu. Novices kauliņa svētību iztērē tikai tad, ja tā var līdzēt.
cloister-tip-sight = Uzraudzes redz visus gaišos lauciņus, un ceļu caur gaismu apzīmē acs. Punktotie maršruti rāda, kurp viņas ies.
cloister-tip-noise = Tik liela ir iespēja, ka tevi tur sadzirdēs. Uzraudze, kas tevi dzird, uzzina virzienu un drīkst pamest maršrutu.
cloister-tip-guards = Tu vadi abas uzraudzes un novices neredzi. Atrodi viņas ar ausi un aci, pirms kāda atgriežas ar kārumu. Cik reižu jānotver: { $needed }.
cloister-tip-route = Uzraudze iet pa maršrutu, līdz kādu sadzird vai ierauga. To redz arī novices. Atslēgas un kārumi ir atzīmēti uz laukuma.
cloister-tip-patrol = Izvēlies zelta punktu viņas maršrutā. Pēc iešanas viņa ieklausās, bet skrienot tiek tālāk. Kādu ieraudzījusi, viņa gaida jaunu pavēli.
cloister-tip-alert = Viņa ir dzirdējusi vai redzējusi novici, tāpēc drīkst iet jebkur. Lai novici notvertu, uzkāp viņas lauciņā.
