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
cloister-ledger-row = Pēdas: { $seat }
cloister-ledger-row-does = Laukumā tagad ir viss, kas par viņu redzēts un dzirdēts.
cloister-ledger = Nakts līdz šim
cloister-ledger-cell = { $seat }, { $round }. kārta

## A novice's move

cloister-ask-plot = Klikšķini, kurp gribi doties, vai vispirms izvēlies kārti.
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
cloister-does-pebble = Lai uzraudze no šejienes dzird viltus troksni.
cloister-does-unpebble = Šeit būs tavs viltus troksnis. Klikšķini, lai atsauktu.
cloister-seal = Aizzīmogot
cloister-sealed = Tavs gājiens ir aizzīmogots. Neviens to nevar izlasīt, un tu to nevari mainīt.
cloister-go = Aiziet

## The guards' move

cloister-ask-route = { $guard } gaida maršrutu. Norādi uz kārti, lai to redzētu.
cloister-take-route = Ņemt maršrutu
cloister-ask-orders = Iet { $guard }. Klikšķini, kurp viņai doties.
cloister-ask-onward = { $guard } var spert vēl { $left ->
        [zero] { $left } soļus
        [one] { $left } soli
       *[other] { $left } soļus
    }. Klikšķini, kurp viņai doties.
cloister-ask-more = { $left ->
        [0] { $guard } vairs nevar spert ne soli.
        [one] { $guard } var apstāties vai spert vēl { $left } soli.
       *[other] { $guard } var apstāties vai spert vēl līdz { $left } soļiem.
    }
cloister-does-catch = { $seat } krīt viņas rokās!
cloister-does-take-back = Klikšķini, lai atsauktu šo soli.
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

## Tips

cloister-tip-errand = Šis ir tavs noslēpums. Pārej pāri atslēgai, beidz gājienu pie kāruma un pirmā atgriezies cellē. Abi mirdz uz laukuma tavā krāsā.
cloister-tip-plot = Tā esi tu. Citi tavu figūriņu neredz, kamēr to neierauga uzraudze. Klikšķini uz zelta punkta, lai iezīmētu ceļu, un tad to aizzīmogo.
cloister-tip-cards = Visi redzēs tavu kārti, bet ne ceļu. Tev jau izvēlēta klusākā derīgā kārts. Ja gribi blefot, ņem citu.
cloister-tip-blessing = Svētība der vienreiz. Klikšķini uz tās, plānojot gājienu. Novices kauliņa svētību iztērē tikai tad, ja tā var līdzēt.
cloister-tip-sight = Uzraudzes redz visus gaišos lauciņus, un ceļu caur gaismu apzīmē acs. Punktotie maršruti rāda, kurp viņas ies.
cloister-tip-noise = Tik liela ir iespēja, ka tevi tur sadzirdēs. Uzraudze, kas tevi dzird, uzzina virzienu un drīkst pamest maršrutu.
cloister-tip-caught = Atslēga tev paliek, bet kārumu tu zaudē. Ej uz savu celli un aizšmauc, tiklīdz uzraudzes tevi neredz.
cloister-tip-guards = Tu vadi abas uzraudzes un novices neredzi. Atrodi viņas ar ausi un aci, pirms kāda atgriežas ar kārumu. Cik reižu jānotver: { $needed }.
cloister-tip-route = Uzraudze iet pa maršrutu, līdz kādu sadzird vai ierauga. To redz arī novices. Atslēgas un kārumi ir atzīmēti uz laukuma.
cloister-tip-patrol = Klikšķini uz zelta punkta viņas maršrutā. Pēc iešanas viņa ieklausās, bet skrienot tiek tālāk. Kādu ieraudzījusi, viņa gaida jaunu pavēli.
cloister-tip-alert = Viņa ir dzirdējusi vai redzējusi novici, tāpēc drīkst iet jebkur. Lai novici notvertu, uzkāp viņas lauciņā.
cloister-tip-listen = Uzraudze dzird tik soļu tālu, cik rāda kauliņš, atņemot novices kārts klusumu.
cloister-tip-ledger = Te ir visas noviču izspēlētās kārtis un tas, kad viņas dzirdētas, redzētas vai notvertas. Norādi uz kādu, lai redzētu to laukumā.
