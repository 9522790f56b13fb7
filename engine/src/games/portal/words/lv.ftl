# Model-written, and not checked by a native speaker.

portal-title = Pēdējais portāls
portal-blurb = Atjaunojiet Portālu, pirms jūs paņem Mēris. Viens no jums vēl visiem nāvi.
portal-rules =
    Jūs esat Veļi, iestrēguši pie sabrukuša Portāla. Viens no jums slepus ir Neprātis.

    Savā gājienā ej līdz 10 lauciņiem (5, ja nes vismaz četrus resursus vai ierīci), darbnīcā met kauliņu, lai ražotu, un tad būvē un izspēlē zilās kārtis. Izspēlē vai nomet vismaz vienu kārti, bet neizspēlē un nenomet četras, citādi Mēris aug. Reizi gājienā pirms vai pēc kārtīm vari savā darbnīcā kaut ko iedarbināt vai salabot.

    Portālam vajag četras daļas, katrai ir sava recepte. Būvē tās darbnīcās no tā, kas ir rokā un krātuvē. Uz Portālu tās var aiznest tikai Glābējs.

    Glābēju ievēlē 2. kārtā. Līdz 7 lauciņiem no viņa tu met divus kauliņus, drīksti vilkt papildu kārtis, un ierīces nebaro Mēri. Viņu nevar nogalināt, bet kārts “Glāb mūs” izsludina balsojumu, kurā viņu var gāzt.

    No 2. kārtas katrs kārtas beigās noliek aizklātu pelēko kārti. Kārtis sajauc, tāpēc neviens nezina, kura ir kura likta. Tad Mēris aug un cērt sarkanā kārts. Ikreiz, kad Mēris sasniedz skalas galu, Glābējs izvēlas, kurš mirs.

    Pēc mājas noteikumiem katrs tad pasaka, kura kārts bija viņa, patiesi vai melojot, un drīkst kādu apsūdzēt. Rindā ieklīst arī kārts no kavas, tāpēc meli var palikt nepamanīti. Spēlētāju, ko apsūdz vairākums pārējo, vienu kārtu uzrauga: viņš nebūvē, nelieto ieročus un zilās kārtis, naktī neliek Mēra kārti un nebalso. Mirušie turpina likt kārtis un runāt.

    Kad Portāls ir vaļā, ej pie tā un dodies prom; Glābējs iet pēdējais. Veļi saņem punktus par aiziešanu un būvēšanu, Neprātis — par aiziešanu un mirušajiem. Viņš uzvar, ja Portāls paliek ciet vai ja viņam ir vairāk punktu nekā jebkuram citam. Citādi uzvar visi pārējie.

## Things

portal-resource = { $kind ->
        [stone] akmens
        [iron] dzelzs
        [ember] ogle
       *[crystal] kristāls
    }
portal-amount = { $kind ->
        [stone] { $count ->
            [zero] { $count } akmeņu
            [one] { $count } akmens
           *[other] { $count } akmeņi
        }
        [iron] { $count } dzelzs
        [ember] { $count ->
            [zero] { $count } ogļu
            [one] { $count } ogle
           *[other] { $count } ogles
        }
       *[crystal] { $count ->
            [zero] { $count } kristālu
            [one] { $count } kristāls
           *[other] { $count } kristāli
        }
    }
portal-nothing = nekas
portal-tokens = { $resource }, ja uzmet { $faces }
portal-colour = { $colour ->
        [white] balta
        [red] sarkana
        [sky] gaiši zila
        [green] zaļa
        [yellow] dzeltena
        [blue] tumši zila
       *[pink] rozā
    }
portal-role = { $mad ->
        [yes] Neprātis
       *[no] Velis
    }
portal-the-portal = Portāls
portal-road-cell = ceļš uz “{ $workshop }”, { $cells }. lauciņš no gala
portal-new-road = jaunais ceļš, { $cells }. lauciņš no “{ $workshop }”
portal-off-the-map = vieta ārpus kartes
portal-workshop = { $number ->
        [0] Ašķi
        [1] Brikšņi
        [2] Ceplīši
        [3] Dūmaļi
        [4] Ezernieki
        [5] Fūrmaņi
        [6] Grāvīši
        [7] Hercogi
        [8] Ievaiņi
        [9] Jodupi
       *[other] Nekuriene
    }
portal-piece-warehouse = Noliktava
portal-piece-warehouse-does = Met divus kauliņus: katrs 3 vai vairāk dod krātuvei resursu. Vieninieks baro Mēri.
portal-piece-teleport = Teleports
portal-piece-teleport-does = Pārcelies uz Portālu vai jebkuru atklātu darbnīcu. Baro Mēri.
portal-piece-sun = Saule
portal-piece-sun-does = Katra atklāta, strādājoša darbnīca dod savai krātuvei resursu. Baro Mēri.
portal-piece-cannon = Lielgabals
portal-piece-cannon-does = Šauj uz spēlētāju līdz 8 lauciņiem, ne caur sienu: { $kills_on } vai vairāk nogalina. Tā būvēšana baro Mēri.
portal-piece-bomb = Bumba
portal-piece-bomb-does = Der vienreiz: salauž šo resursa žetonu, nojauc sienas līdz 3 lauciņiem un ar { $kills_on } vai vairāk nogalina katru citu, kas ir šeit. Baro Mēri.
portal-cannon-also = Aizšauj uz citu darbnīcu viena veida resursus (līdz { $count }). Vai arī: { $does }
portal-bomb-also = Iespridzina krātuvē šīs darbnīcas resursu ({ $count }). { $does }
portal-piece-keystone = Slēgakmens
portal-piece-chain = Ķēde
portal-piece-beacon = Bāka
portal-piece-lens = Lēca
portal-part-does = Viena no četrām daļām, kas atver Portālu. Turp to var aiznest tikai Glābējs.

## Cards

portal-unknown-card = nezināma kārts
portal-card-long-stride = Plats solis
portal-card-second-shift = Otrā maiņa
portal-card-gift = Dāvana
portal-card-barter = Barters
portal-card-light-fingers = Gari pirksti
portal-card-handcart = Ķerra
portal-card-old-plans = Veci plāni
portal-card-tinker = Meistars
portal-card-barricade = Barikāde
portal-card-pickaxe = Cērte
portal-card-lantern = Laterna
portal-card-charm = Amulets
portal-card-clumsy-hands = Lempis
portal-card-cough = Klepus
portal-card-damp = Mitrums
portal-card-remedy = Zāles
portal-card-summons = Aicinājums
portal-card-knife = Nazis
portal-card-confession = Grēksūdze
portal-card-save-us = Glāb mūs
portal-card-rats = Žurkas
portal-card-outbreak = Sērga
portal-card-clean-rain = Tīrs lietus
portal-card-harvest = Raža
portal-card-blight = Puve
portal-card-fog = Migla
portal-card-fair-wind = Ceļavējš
portal-card-rockfall = Nobrukums
portal-card-quiet-night = Klusa nakts
portal-card-many-hands = Talka
portal-card-sacrifice = Upuris
portal-card-tithe = Nodeva
portal-card-favour = Labvēlība
portal-card-earthquake = Zemestrīce
portal-card-lightning = Zibens
portal-card-wildfire = Ugunsgrēks
portal-card-landslide = Nogruvums
portal-card-whirlwind = Viesulis
portal-card-black-wind = Melnais vējš
portal-effect-plague = Mēris aug par { $steps }.
portal-effect-cure = Mēris sarūk par { $steps }.
portal-effect-stride = Ej vēl līdz { $cells ->
        [zero] { $cells } lauciņiem
        [one] { $cells } lauciņam
       *[other] { $cells } lauciņiem
    }.
portal-effect-toil = Met vēl { $dice ->
        [zero] { $dice } kauliņus
        [one] { $dice } kauliņu
       *[other] { $dice } kauliņus
    }, lai ražotu šajā darbnīcā.
portal-effect-give = Dod resursu spēlētājam līdz { $range } lauc. attālumā.
portal-effect-bounty = Iedod resursu kādam līdz { $range } lauciņiem, un viņš saņem vēl { $count } tādu pašu.
portal-effect-exchange = Iemaini viena veida resursus no rokas (līdz { $count }) pret jebkuriem citiem.
portal-effect-swap = Samaini resursu ar spēlētāju līdz { $range } lauc. attālumā.
portal-effect-steal = Atņem resursu spēlētājam līdz { $range } lauc. attālumā.
portal-effect-haul = Atved no citas krātuves viena veida resursus (līdz { $count }).
portal-effect-thrift = Šajā gājienā būve maksā par { $count } mazāk.
portal-effect-mend = Par velti salabo darbnīcu līdz { $range } lauc. attālumā.
portal-effect-wall = Uzcel sienu uz tukša ceļa līdz { $range } lauc. attālumā.
portal-effect-breach = Nojauc sienu līdz { $range } lauc. attālumā.
portal-effect-shatter = Salauz resursa žetonu līdz { $range } lauc. attālumā.
portal-effect-spoil = Tevis izvēlēta krātuve zaudē { $count ->
        [zero] { $count } resursu
        [one] { $count } resursu
       *[other] { $count } resursus
    }.
portal-effect-scout = Atklāj jebkuras darbnīcas žetonus.
portal-effect-prospect = Atklāj jebkuru darbnīcu vai pievieno { $count } atklātas darbnīcas krātuvei.
portal-effect-ward = Pārdzīvo nākamo nāvējošo uzbrukumu, bet ne Mēri.
portal-effect-summon = Tevi aiznes pie Glābēja.
portal-effect-attack = Uzbrūc kādam savā lauciņā: { $kills_on } vai vairāk nogalina.
portal-effect-unmask = Tikai Glābējs redz tevis izvēlēta spēlētāja lomu.
portal-effect-save-us = Balsojums par Glābēju. Vairākums vai neizšķirts viņu gāž.
portal-effect-harvest = Katra atklāta, strādājoša darbnīca uzkrāj resursu.
portal-effect-blight = Pilnākā krātuve zaudē { $count ->
        [zero] { $count } resursu
        [one] { $count } resursu
       *[other] { $count } resursus
    }.
portal-effect-fog = Nākamajā kārtā visi, izņemot Glābēju, iet par { $cells } mazāk.
portal-effect-wind = Nākamajā kārtā visi, izņemot Glābēju, iet par { $cells } vairāk.
portal-effect-rockfall = { $walls ->
        [zero] Uz { $walls } nejaušiem ceļa lauciņiem uzkrīt sienas.
        [one] Uz { $walls } nejauša ceļa lauciņa uzkrīt siena.
       *[other] Uz { $walls } nejaušiem ceļa lauciņiem uzkrīt sienas.
    }
portal-effect-quiet = Šajā kārtā sarkano kārti nevelk.
portal-effect-restore = Nejauša salauzta darbnīca tiek salabota.
portal-effect-sacrifice = Glābējs izvēlas, kuru resursa žetonu salauzt.
portal-effect-tithe = Glābējs maksā { $count ->
        [zero] { $count } resursu
        [one] { $count } resursu
       *[other] { $count } resursus
    }, vai Mēris aug par { $steps }.
portal-effect-favour = Glābējs izvēlas citu, kas saņem { $count ->
        [zero] { $count } nejaušu resursu
        [one] { $count } nejaušu resursu
       *[other] { $count } nejaušus resursus
    }.
portal-effect-quake = Salūst nejaušs atklāts resursa žetons.
portal-effect-wreck = Salūst nejauša uzstādīta ierīce.
portal-effect-plunder = Nejauša krātuve tiek iztukšota.
portal-effect-scatter = Katrs zaudē vienu resursu no rokas.

## What is wanted

portal-wants-deal = Izklāj karti un izdala kārtis.
portal-wants-colour = { $seat } izvēlas krāsu. Baltā sāk.
portal-wants-move = { $seat } iet vai paliek strādāt.
portal-wants-production = { $seat } drīkst ražot.
portal-wants-actions = { $seat } izspēlē vai nomet zilās kārtis un drīkst būvēt.
portal-wants-end = { $seat } beidz gājienu.
portal-wants-turn = Iet { $seat }.
portal-wants-draw = Velk kārtis.
portal-wants-aim = { $seat } izvēlas mērķi kārtij “{ $card }”.
portal-wants-consent = { $aimed ->
        [yes] { $seat } lemj, vai { $player } drīkst izmantot kārti “{ $card }” (mērķis: { $target }).
       *[no] { $seat } lemj, vai { $player } drīkst izmantot kārti “{ $card }”.
    }
portal-wants-payment = { $seat } izvēlas { $count ->
        [zero] { $count } resursu
        [one] { $count } resursu
       *[other] { $count } resursus
    } samaksai.
portal-wants-tithe = { $seat } maksā { $count ->
        [zero] { $count } resursu
        [one] { $count } resursu
       *[other] { $count } resursus
    }, vai Mēris aug par { $steps }.
portal-wants-grey = Katrs noliek aizklātu pelēko kārti.
portal-wants-cancel = { $seat } drīkst akli atcelt pelēkās kārtis.
portal-wants-claims = Katrs pasaka, kuru kārti nolika, vai samelo.
portal-wants-talk = { $vote ->
    [yes] Saruna pirms balsojuma: apsūdzi, uzticies vai klusē.
   *[no] Laiks runāt: apsūdzi, uzticies vai klusē.
}
portal-wants-trim = { $seat } nomet liekās zilās kārtis, līdz paliek 4.
portal-wants-night = Nāk nakts, kārts pēc kārts.
portal-wants-red = { $seat } izvēlas, kā vilkt sarkano kārti.
portal-wants-victim = Mēris ir pilnā spēkā. { $seat } izvēlas, kurš mirs.
portal-wants-election = { $again ->
        [yes] Neizšķirts! Visi balso vēlreiz.
       *[no] Visi vēlē Glābēju.
    }
portal-wants-confidence = Pārējie balso, vai { $saviour } paliks par Glābēju.
portal-wants-count = Skaita balsis.
portal-wants-roles = Atklāj lomas.

## Options

portal-do-colour = Krāsa: { $colour }
portal-do-end = Beigt gājienu
portal-do-leave = Aiziet caur Portālu
portal-do-move = Doties: { $place }
portal-do-pull-down = { $paying ->
        [yes] Samaksāt un nojaukt sienu ({ $place })
       *[no] Iešanas vietā nojaukt sienu ({ $place })
    }
portal-do-produce = { $hand ->
        [yes] Ražot sev rokā
       *[no] Ražot krātuvē
    }
portal-do-take = Paņemt: { $goods }
portal-do-store = Nolikt: { $goods }
portal-do-build = { $carry ->
        [yes] Būvēt un nest līdzi: { $piece }
       *[no] Būvēt šeit: { $piece }
    }
portal-do-install = Uzstādīt nesto
portal-do-pick-up = Pacelt: { $piece }
portal-do-teleport = Teleportēties: { $place }
portal-do-shoot = Šaut: { $victim }
portal-do-fire = Aizšaut: { $resource } ({ $workshop })
portal-do-activate = Iedarbināt: { $piece }
portal-do-activate-nothing = Iedarbināt ierīci
portal-do-repair = { $token ->
        [yes] Salabot resursa žetonu
       *[no] Salabot ierīci
    }
portal-do-draw-blue = Vilkt vēl divas zilās kārtis
portal-do-draw-grey = Vilkt trešo pelēko kārti
portal-do-play = Izspēlēt: { $card }
portal-do-discard = Nomest { $number }. zilo kārti
portal-do-discard-card = Nomest kārti “{ $card }”
portal-do-gaze = Ielūkoties: { $player }
portal-do-road = Būvēt ceļu: { $from } – { $to }
portal-do-revalue = Mainīt šo vērtības žetonu
portal-do-aim = Izvēlēties: { $target }
portal-do-haul = Atvest: { $resource } ({ $workshop })
portal-do-give = Dot: { $give } (saņem { $player })
portal-do-steal = Atņemt: { $take } (zaudē { $player })
portal-do-swap = Mainīties ({ $player }): dot — { $give }, saņemt — { $take }
portal-do-exchange = Mainīt: atdot { $give }, saņemt { $take }
portal-do-pay = Maksāt: { $goods }
portal-do-agree = Atļaut
portal-do-refuse = Atteikt
portal-do-lay = Nolikt { $number }. pelēko kārti no rokas
portal-do-lay-card = Nolikt kārti “{ $card }”
portal-do-proceed = Atklāt kārtis
portal-do-cancel = Atcelt { $number }. kārti rindā
portal-do-red = { $mixed ->
        [yes] Vispirms iejaukt nomestās
       *[no] Vilkt augšējo sarkano kārti
    }
portal-do-vote = Balsot: { $candidate }
portal-do-depose = { $depose ->
        [yes] Gāzt Glābēju
       *[no] Atstāt Glābēju
    }
portal-do-condemn = Atdot Mērim: { $victim }
portal-do-say = Teikt: “{ $word }”
portal-do-because = Iemesls: { $ground }
portal-do-pass = Neko vairs neteikt
portal-word-laid = Mana kārts bija { $card }.
portal-word-held = Es paskatījos: { $player } turēja kārti { $card }.
portal-word-is = { $mad ->
    [yes] Es paskatījos: { $player } ir Neprātis!
   *[no] Es paskatījos: { $player } ir Velis.
}
portal-word-accuse = Es apsūdzu: { $player }.
portal-word-trust = Es uzticos: { $player }.
portal-ground = { $ground ->
    [story] stāsts nesakrīt
    [nights] kaitīgas kārtis naktīs
    [deeds] kaitniecība dienā
    [violence] uzbrukums
    [delay] mūs kavē
    [look] tas, ko atklāja skatiens
    [record] nekā aizdomīga
    [work] darbs pie Portāla
   *[rival] citam uzticos vairāk
}
portal-risk-none = Tas nebaro Mēri.
portal-risk-certain = Mēris aug par { $steps }.
portal-risk-possible = Mēris var pieaugt par { $steps }.
portal-risk-both = Mēris aug par { $steps } un vēl par { $more } ar katru nogalināto.
portal-forgoes-move = Tu atsakies no iešanas.
portal-forgoes-production = Tu atsakies no ražošanas.
portal-forgoes-cards = Pēc tam kārtis vairs nevarēs spēlēt.

## Why not

portal-no-such-choice = Tagad tiek prasīts kas cits.
portal-no-turn = Tagad ir cita gājiens.
portal-no-such-colour = Šī krāsa ir aizņemta, vai arī pēdējam jāņem baltā.
portal-no-move-left = Šajā gājienā iet ir par vēlu.
portal-no-way-there = Tas ir par tālu, vai ceļā ir siena.
portal-no-wall = Nojaukt var tikai sienu blakus lauciņā.
portal-no-workshop = To var darīt tikai darbnīcā.
portal-no-token = Šīs darbnīcas resursa žetons ir salauzts.
portal-no-production-left = Šajā gājienā ražot ir par vēlu.
portal-no-stock = Tik daudz nav.
portal-no-room-in-hand = Rokā var būt līdz 8 resursiem, Glābējam — tikai 3.
portal-no-room-in-store = Krātuvē var būt līdz 12 resursiem.
portal-no-more-transfers = Resursus krātuvē var likt vai no tās ņemt 16 reižu gājienā.
portal-no-means = Pie rokas nav pietiekami daudz vajadzīgo resursu.
portal-no-such-payment = Tā nav īstā cena, vai arī šo resursu nav pie rokas.
portal-no-second-building = Gājienā var uzbūvēt tikai vienu lietu.
portal-no-second-part = Tas jau ir uzbūvēts.
portal-no-carrying-off = Portāla daļa gaida tur, kur uzbūvēta, līdz to paceļ Glābējs.
portal-no-carrying-parts = Portāla daļu var nest tikai Glābējs.
portal-no-carrying-for-saviour = Glābējs darbnīcu ierīces nenes.
portal-no-second-load = Vienlaikus var nest tikai vienu ierīci vai daļu.
portal-no-load = Rokā nav darbnīcas ierīces.
portal-no-room-to-install = Šajā darbnīcā jau ir ierīce.
portal-no-such-piece = Tā šeit nav.
portal-no-modification = Šajā darbnīcā nav strādājošas ierīces.
portal-no-activation-for-saviour = Glābējs nevar iedarbināt ierīces.
portal-no-second-activation = Gājienā var vienreiz iedarbināt vai vienreiz labot.
portal-no-damage = Tas nav salauzts.
portal-no-saviour-near = Glābējam jābūt ne tālāk par 7 lauciņiem.
portal-no-extra-for-saviour = Glābējs papildu kārtis nevelk.
portal-no-extra-blue = Papildu zilās kārtis velk vienreiz, pirms kāda kārts izspēlēta vai nomesta.
portal-no-extra-grey = Vairāk par trim pelēkajām kārtīm nevar būt.
portal-no-end-with-extra-cards = Vispirms izspēlē vai nomet, līdz paliek 4 zilās kārtis.
portal-no-cards-for-saviour = Glābēja zilās kārtis ir noliktas malā.
portal-no-actions-left = Iedarbināšana pēc darbībām tās noslēdz.
portal-no-such-card = Šīs kārts rokā nav.
portal-no-discarding = Šo kārti nevar nomest.
portal-no-fifth-card = Gājienā var izspēlēt ne vairāk kā 4 kārtis.
portal-no-target = Šai kārtij tagad nav mērķa.
portal-no-such-target = Šim mērķim to izmantot nevar.
portal-no-office = To var tikai Glābējs.
portal-no-second-gaze = Glābējs ielūkojas reizi kārtā.
portal-no-one-to-gaze-at = Glābējs ielūkojas tikai cita spēlētāja kārtīs, ne tālāk par 4 lauciņiem.
portal-no-second-road = Glābējs būvē vienu ceļu kārtā.
portal-no-such-road = Jauns ceļš sākas ne tālāk par 3 lauciņiem no Glābēja, tajā ir līdz 4 jauniem lauciņiem, un tam jābūt īsceļam.
portal-no-spare = Vērtības žetonu var mainīt reizi spēlē.
portal-no-way-out = Portāls ir ciet.
portal-no-leaving-from-afar = Aiziet var tikai tas, kurš stāv uz Portāla.
portal-no-leaving-first = Glābējs aiziet pēdējais.
portal-no-cancelling = Tam vajag atcelšanas žetonu un neatceltu kārti, un vienai kārtij jāpaliek.
portal-no-such-victim = Mēris ņem tikai spēlētāju, kas ir uz laukuma, un nekad Glābēju.
portal-no-such-candidate = Šis spēlētājs nekandidē.
portal-no-building-yet = 1. kārtā neko nevar būvēt.
portal-no-attack-yet = Gājienā, kurā esi būvējis, Lielgabalu un Bumbu nevar vērst pret spēlētājiem.
portal-no-freedom = Galds uzmana: uzraudzīts spēlētājs to nedrīkst.
portal-no-watched-candidate = Uzraudzīts spēlētājs nevar kandidēt.
portal-foul-unheld = Teica, ka izspēlē kārti “{ $said }”, bet tā bija “{ $card }”.
portal-foul-card = { $played ->
        [yes] Pretēji noteikumiem izspēlēja kārti “{ $card }”. { $why }
       *[no] Pretēji noteikumiem nometa kārti “{ $card }”. { $why }
    }
portal-foul-ballot = Atvēra biļetenu, kas šajā balsojumā neder.

## The story

portal-surveyed = No sabrukušā Portāla ceļi ved uz { $workshops ->
        [zero] { $workshops } darbnīcām
        [one] { $workshops } darbnīcu
       *[other] { $workshops } darbnīcām
    }.
portal-coloured = { $seat } izvēlas krāsu: { $colour }.
portal-round = Sākas { $round }. kārta.
portal-walked = { $seat } dodas ceļā: { $place }.
portal-flew = { $seat } pārceļas: { $place }.
portal-explored = { $workshop } dod: { $tokens }.
portal-produced = { $seat } uzmet { $dice }. Saražots: { $goods }.
portal-took = { $seat } paņem no krātuves ({ $workshop }): { $goods }.
portal-stored = { $seat } noliek krātuvē ({ $workshop }): { $goods }.
portal-paid = { $seat } maksā: { $goods }.
portal-lost = { $seat } zaudē: { $goods }.
portal-gained = { $seat } saņem: { $goods }.
portal-passed = { $seat } dod, { $to } saņem: { $goods }.
portal-built = { $seat } darbnīcā “{ $workshop }” uzbūvē: { $piece }.
portal-installed = { $seat } darbnīcā “{ $workshop }” uzstāda: { $piece }.
portal-picked-up = { $seat } paceļ: { $piece }.
portal-put-down = { $seat } darbnīcā “{ $workshop }” atstāj: { $piece }.
portal-set = { $seat } ieliek Portālā daļu “{ $piece }”.
portal-opened = Portāls atveras!
portal-activated = { $seat } darbnīcā “{ $workshop }” iedarbina ierīci “{ $piece }”.
portal-fired = { $seat } aizšauj uz krātuvi ({ $workshop }): { $goods }.
portal-unearthed = Krātuve ({ $workshop }) iegūst: { $goods }.
portal-harvested = Krātuvēs nāk klāt: { $goods }.
portal-broke = { $token ->
        [yes] Darbnīcā “{ $workshop }” salūst resursa žetons.
       *[no] Darbnīcā “{ $workshop }” salūst ierīce.
    }
portal-repaired = { $token ->
        [yes] Darbnīcā “{ $workshop }” salabots resursa žetons.
       *[no] Darbnīcā “{ $workshop }” salabota ierīce.
    }
portal-spoiled = Darbnīca “{ $workshop }” zaudē: { $goods }.
portal-wall-raised = Ceļu aizšķērso siena: { $place }.
portal-wall-fell = Siena krīt: { $place }.
portal-drew-extra = { $blue ->
        [yes] { $seat } velk vēl divas zilās kārtis.
       *[no] { $seat } velk trešo pelēko kārti.
    }
portal-played = { $seat } izspēlē kārti “{ $card }”.
portal-aimed = { $seat } izvēlas mērķi: { $target }.
portal-fizzled = “{ $card }” nenostrādā.
portal-discarded = { $seat } nomet: { $card }.
portal-ruled = { $agreed ->
        [yes] { $saviour } atļauj kārti “{ $card }”.
       *[no] { $saviour } aizliedz kārti “{ $card }”.
    }
portal-attacked = { $hit ->
        [yes] { $seat } uzbrūk (mērķis: { $victim }), uzmet { $die } un trāpa.
       *[no] { $seat } uzbrūk (mērķis: { $victim }), uzmet { $die } un netrāpa.
    }
portal-ward-spent = { $seat } izglābjas, bet amulets ir iztērēts.
portal-died-of-plague = Glābējs lemj: { $seat } krīt Mērim par upuri.
portal-killed = { $seat } iet bojā.
portal-died-waiting = { $seat } nepaspēj: laiks ir beidzies.
portal-left = { $seat } aiziet caur Portālu.
portal-plague-night = Naktī Mēris aug par { $steps }.
portal-plague-card = Mēris aug par { $steps }.
portal-plague-haste = { $seat } izspēlēja četras kārtis: Mēris aug par { $steps }.
portal-plague-waste = { $seat } nometa četras kārtis: Mēris aug par { $steps }.
portal-plague-idleness = { $seat } neizmantoja nevienu kārti: Mēris aug par { $steps }.
portal-plague-toil = Glābējs uzmeta 1: Mēris aug par { $steps }.
portal-plague-machine = { $piece } baro Mēri: tas aug par { $steps }.
portal-plague-killing = Slepkavība baro Mēri: tas aug par { $steps }.
portal-cured = Mēris sarūk par { $steps }.
portal-cancelled = { $saviour } atceļ { $number }. kārti rindā.
portal-line = Rindu atklāj: { $cards }.
portal-said = { $seat }: “{ $word }”
portal-because = { $said } Iemesls: { $ground }.
portal-clashed = Kāds melo! { $seats } piesavinās kārti “{ $card }”, bet rindā tādu ir tikai { $copies }.
portal-watched = Apsūdzētāji: { $accusers }. { $seat } ir uzraudzībā līdz nākamajai sarunai.
portal-released = { $seat } vairs nav uzraudzībā.
portal-and-so = { " " }{ $effect }
portal-omen = { $cancelled ->
        [yes] Atcelta pelēkā kārts: { $card }.
       *[no] Pelēkā kārts: { $card }.{ $effect }
    }
portal-destruction = { $mixed ->
        [yes] Sarkanā kārts, iejaucot nomestās: { $card }.{ $effect }
       *[no] Sarkanā kārts: { $card }.{ $effect }
    }
portal-voted = { $seat } balso: { $candidate }.
portal-tied = { $lots ->
        [yes] { $candidates } atkal saņem vienādi balsu un lozē.
       *[no] { $candidates } saņem vienādi balsu.
    }
portal-elected = { $seat } kļūst par Glābēju.
portal-judged = { $depose ->
        [yes] { $seat } balso par Glābēja gāšanu.
       *[no] { $seat } balso par Glābēja palikšanu.
    }
portal-verdict = { $deposed ->
        [yes] { $saviour } zaudē Glābēja amatu.
       *[no] { $saviour } paliek par Glābēju.
    }
portal-gazed = { $saviour } ielūkojas pelēkajā kārtī, ko tur { $player }.
portal-paved = { $saviour } uzbūvē ceļu: { $from } – { $to }.
portal-revalued = Darbnīca “{ $workshop }” tagad ražo, ja uzmet { $faces }.
portal-unveiled = Neprātis bija { $madman }.
portal-scored = { $seat } saņem punktus: { $points }.
portal-dealt = { $mad ->
        [yes] { $seat } ir Neprātis.
       *[no] { $seat } ir Velis.
    }
portal-chose = { $seat } noliek kārti “{ $card }”.
portal-glimpsed = { $saviour } redz, ka { $player } tur kārti “{ $card }”.
portal-unmasked = { $mad ->
        [yes] { $saviour } redz, ka { $player } ir Neprātis.
       *[no] { $saviour } redz, ka { $player } ir Velis.
    }
portal-moment-laid = Neprātis { $seat } iešmugulē rindā kārti “{ $card }”.
portal-moment-lied = Neprātis { $seat } melo: “{ $word }”
portal-moment-played = Neprātis { $seat } izspēlē kārti “{ $card }”.
portal-moment-fed = Neprātis { $seat } baro Mēri.
portal-moment-elected = Neprātis { $seat } kļūst par Glābēju.
portal-moment-died = Neprātis { $seat } mirst.

## The end

portal-end-shut = Portāls paliek ciet, tāpēc uzvar Neprātis { $madman }.
portal-end-toll = Miruši vismaz { $toll } Veļi, tāpēc uzvar Neprātis { $madman }.
portal-end-madman = Uzvar Neprātis { $madman }: { $points } pret pārējo labāko rezultātu { $best }.
portal-end-revenants = Uzvar Veļi: viņu labākais rezultāts ir { $best }, bet Neprātis { $madman } savāc { $points }.
portal-score-left = Aizgāja caur Portālu
portal-score-left-as-saviour = Aizgāja kā Glābējs
portal-score-madman-left = Aizgāja arī Neprātis
portal-score-madman-died = Neprātis nomira
portal-score-saved = Aizgāja { $count ->
        [zero] { $count } citu
        [one] { $count } cits
       *[other] { $count } citi
    }
portal-score-dead = Nomira { $count ->
        [zero] { $count } citu
        [one] { $count } cits
       *[other] { $count } citi
    }
portal-score-modifications = { $count ->
        [zero] { $count } darbnīcu ierīču
        [one] { $count } darbnīcas ierīce
       *[other] { $count } darbnīcu ierīces
    }
portal-score-parts = { $count ->
        [zero] { $count } Portāla daļu
        [one] { $count } Portāla daļa
       *[other] { $count } Portāla daļas
    }
