# Model-written, and not checked by a native speaker.

## The board

manor-piece = { $piece }: { $spot }
manor-played-by = { $suspect } ({ $seat })
manor-personality = { $power }: { $effect }
manor-room-does = Ienāc un palaid baumas par šo istabu.
manor-pool-does = Apskati šeit noliktās kārtis un, ja gribi, apsūdzi.
manor-intrigue-does = Šeit jāapstājas un jāvelk intrigas kārts.
manor-passage-to = Slepenā eja: { $room }
manor-passage-does = Izmanto to metiena vietā.
manor-pool-card = Dalīšanā pāri palikusi kārts. Nāc pie baseina to apskatīt.
manor-pool-card-seen = Pie baseina: { $card }
manor-envelope = Aploksne
manor-envelope-sealed = Aizzīmogotā aploksne. Neviens dators pie šī galda nezina, kas tajā ir, līdz kāds apsūdz.
manor-envelope-known = Aploksnē: { $theory }.
manor-deck = Intrigu kava: { $cards ->
        [zero] { $cards } kāršu
        [one] { $cards } kārts
       *[other] { $cards } kārtis
    }
manor-clock-card = Pulkstenis
manor-clocks = Pulksteņi: { $drawn } no { $total }
manor-clocks-do = Kurš izvelk pēdējo pulksteni, izstājas no spēles.
manor-clocks-struck = Pēdējais pulkstenis atkal ir kavā. Kurš to izvelk, met kauliņu un izstājas, ja uzmet 1.

## The asking

manor-no-rumour = Mājā ir kluss. Baumas vēl nav palaidis neviens.
manor-reply-none = { $seat }: nav nevienas no trim
manor-reply-one = { $seat }: rāda kārti
manor-reply-no-comment = { $seat }: bez komentāriem
manor-reply-unasked = { $seat }: atbildes nav

## The players and their cards

manor-has-keepers = Rokā { $count ->
        [zero] { $count } trumpju
        [one] { $count } trumpis
       *[other] { $count } trumpji
    }
manor-has-seen-pool = Zina baseina kārtis
manor-is-out-clock = Ārā: izvilka pēdējo pulksteni
manor-is-out-accusation = Ārā: aplama apsūdzība
manor-no-hand = Kārtis izdalīs, kad visi būs izvēlējušies tēlu.
manor-held-by = { $card }, to tur { $seat }
manor-unseen = Neviens cits šo kārti nav redzējis.
manor-seen-by = To redzēja: { $seats }.
manor-last-seen = Pēdējais, ko redzēji: { $seat } tur kārti “{ $card }”.
manor-power-spent = Tava spēja jau ir izmantota.
manor-not-its-moment = Tagad nav īstais brīdis.
manor-is-armed = Sagatavots. { $effect }

## Deciding

manor-cast-heading = Aizdomās turamie
manor-rumour-heading = Nozieguma vieta: { $room }. Kurš to izdarīja un ar ko?
manor-accuse-heading = Apsūdzēt vari tikai vienreiz. Ja kļūdīsies, izstāsies.
manor-accuse-final = Apsūdzēt: { $theory }? Tas ir galīgi.
manor-accuse-verb = Jā, apsūdzēt
manor-pick-pawn = Izvēlies tēlu, ar kuru spēlēsi.
manor-pick-start = Tavs gājiens.
manor-pick-passage = Vari iet pa mirdzošo slepeno eju.
manor-pick-only-passage = Visas durvis ir ciet, bet mirdzošā slepenā eja ir vaļā.
manor-pick-square = Izvēlies mirdzošu lauciņu vai istabu ({ $steps ->
        [zero] līdz { $steps } soļiem
        [one] { $steps } solis
       *[other] līdz { $steps } soļiem
    }).
manor-pick-rumour = Izvēlies aizdomās turamo un ieroci.
manor-pick-show = Jautā { $seat }. Izvēlies, kuru mirdzošo kārti rādīt.
manor-pick-draw = Baumas pārvietoja tavu figūriņu, tāpēc drīksti vilkt.
manor-pick-accuse = Vai zini atbildi?
manor-pick-accusation = Izvēlies aizdomās turamo, ieroci un istabu.
manor-pick-close = Izspēlē vai sagatavo mirdzošu kārti, vai beidz gājienu.
manor-pick-end = Tev pašlaik nav, ko izspēlēt.
manor-pick-place = Izvēlies istabu vai baseinu.
manor-pick-errand = Izvēlies figūriņu, ko sūtīt uz startu.
manor-pick-afar = Izvēlies istabu savām baumām.
manor-pick-player = Izvēlies tā spēlētāja figūriņu, kura kārti redzēsi.
manor-pick-survey = Vai vilksi arī intrigas kārti?

## The note sheet

manor-notes = Piezīmes
manor-notes-key = Brūnās atzīmes ir tevis redzētais, sarkanās — tevis liktās. Punkts ir baumas, uz kurām spēlētājs atbildēja ar kārti, ko tu neredzēji.
manor-notes-key-deduced = Brūnās atzīmes ir tevis redzētais, zilās — secinājumi, sarkanās — tevis liktās. Punkts ir baumas, uz kurām spēlētājs atbildēja ar kārti, ko tu neredzēji.
manor-notes-field = Tavas piezīmes
manor-notes-keyboard = Atzīmēt ar tastatūru (N)
manor-row = Piezīmes: { $card }
manor-column = Piezīmes: { $holder }
manor-cell = { $card } – { $holder }
manor-cell-seen = { $holds ->
        [yes] Redzēts, ka tā tur ir.
       *[no] Redzēts, ka tās tur nav.
    }
manor-cell-follows = { $holds ->
        [yes] Var secināt, ka tā tur ir.
       *[no] Var secināt, ka tās tur nav.
    }
manor-cell-marked = { $mark ->
        [yes] Tava atzīme: jā.
        [no] Tava atzīme: nē.
       *[perhaps] Tava atzīme: varbūt.
    }
manor-cell-open = Nav zināms.
manor-cell-showed = Parādīja vienu no šīm: { $cards }.
manor-known-held = Šo kārti tur { $seat }.
manor-known-pool = Šī kārts ir pie baseina.
manor-known-envelope = Šī kārts ir aploksnē.

## The end

manor-could-have-known = Kurš varēja zināt un kopš kura brīža
manor-insight = { $seat }: { $when }
manor-knew-from = No { $round }. kārtas, kad gāja { $turn }
manor-never-knew = Drošai atbildei ziņu nepietika
manor-guessed = Minēja un uzminēja

## A first game

manor-tip-cast = Katrs spēlē vienu no aizdomās turamajiem, un vainīgs var būt jebkurš, arī tavējais. Tie atšķiras tikai ar starta vietu un vienreiz izmantojamu spēju.
manor-tip-goal = Šajā aploksnē ir viens aizdomās turamais, viens ierocis un viena istaba. Noskaidro, kuri, nāc pie baseina un nosauc tos.
manor-tip-hand = Šīs kārtis ir tavas, tātad aploksnē to nav. Katra cita kārts, ko ieraugi, izslēdz vēl vienu iespēju.
manor-tip-notes = Lapā ar ķeksi atzīmētas redzētās kārtis, ar krustu — tās, kuru spēlētājam nav. Klikšķini tukšā rūtiņā, lai liktu savu atzīmi.
manor-tip-roll = Met kauliņus un dodies uz kādu istabu. Jautāt var tikai istabās.
manor-tip-move = Vari apstāties jebkurā mirdzošā lauciņā. Istaba ar pēdām ir labāka: tur tu palaid baumas. Uz “?” jāapstājas un jāvelk intrigas kārts.
manor-tip-passage = Šī eja ved uz pretējo stūri. Vari to izmantot metiena vietā.
manor-tip-rumour = Sauc vēl neredzētas kārtis. Pirmajam, kuram kāda ir, tā tev jāparāda. Nosaucot savu kārti, tu sašaurini jautājumu.
manor-tip-asking = Iztaujā pa apli, sākot no jautātāja pa kreisi. Krusts nozīmē “nevienas no trim”, un to uzzina visi. Parādīto kārti redz tikai jautātājs.
manor-tip-show = Tev ir kāda no baumu kārtīm, tāpēc viena jāparāda. Vismazāk atklāj tā, ko jautātājs jau redzējis.
manor-tip-power = Tava tēla spēja mirdz, kad to var izmantot. Tā der vienreiz spēlē.
manor-tip-keeper = Šis ir trumpis. Citi nezina, kāds. Norādi uz to, lai izlasītu; tas mirdz, kad to var izspēlēt.
manor-tip-arm = Klikšķini uz šī trumpja, lai to slepus sagatavotu. Pie pirmās izdevības tas nostrādās pats.
manor-tip-clocks = Ir izvilkts pulkstenis. Tie nekaitē līdz pat pēdējam: kurš izvelk to, izstājas.
manor-tip-accuse = Apsūdzi tikai tad, kad zini droši. Tev ir viens mēģinājums, un aploksnē ieskaties tikai tu.

## What the player is told

manor-you-cast = Izvēlies savu tēlu.
manor-you-start = Tev jāiet.
manor-you-move = Ej! Tev ir { $steps } { $steps ->
        [one] solis
       *[other] soļi
    }.
manor-you-rumour = Palaid baumas. Vieta: { $room }.
manor-you-show = Jautā { $seat }. Parādi kārti.
manor-you-are-shown = { $seat } izvēlas, kuru kārti tev parādīt.
manor-you-draw = { $seat } nosauca tevi. Vari vilkt intrigas kārti.
manor-you-accuse = Tu esi pie baseina un drīksti apsūdzēt.
manor-you-close = Pabeidz gājienu.
manor-roll-first = Vispirms met kauliņus.
manor-hint-square = Seko zilajai takai
manor-go-corridor = Apstāties gaitenī. Soļi: { $steps }.
manor-go-intrigue = Apstāties uz “?” un vilkt kārti. Soļi: { $steps }.
manor-warn-own = Kārts “{ $card }” ir tavā rokā, tātad tas ir aplami.
manor-warn-seen = Kārts “{ $card }” nav aploksnē, tātad tas ir aplami.
manor-accuse-anyway = Tomēr apsūdzēt
manor-tip-pool = Pie baseina ir dalot atlikušās kārtis. Kamēr tās nav apskatītas, kārts, ko neviens nerāda, var būt tur.

## The table of rumours

manor-rumours = Baumas
manor-rumours-latest = Jaunākās augšā
manor-rumours-key = “?” rāda, kurš jautāja, krusts — kuram nebija, kārts — kurš parādīja. Ja tu kārti redzēji, tai ir attēls.
manor-rumours-row = { $round }. kārta: { $theory }
manor-part-asked = { $seat }: jautā
manor-part-accused = { $seat }: apsūdz un kļūdās
manor-part-showed = { $seat }: parāda kārti “{ $card }”
manor-part-peeked = { $seat }: redz to pa atslēgas caurumu
manor-tip-rumours = Lapā “Baumas” ir visi jautājumi. Ja kāds parādīja kārti un tu zini, ka divas no trim ir citur, tā bija trešā.

## The big moments

manor-moment-card = Šo kārti tur { $seat }
manor-moment-pool = Lūk, kas ir pie baseina
manor-moment-silence = Neviens tev kārti nerāda
manor-moment-you-wrong = Tu kļūdījies
manor-moment-you-know = Šī ir atbilde. Paturi to pie sevis.
manor-moment-wrong = { $seat } apsūdz un kļūdās
manor-moment-not-all = Vismaz viena no šīm kārtīm ir aplama.
manor-moment-clock = Sit pēdējais pulkstenis
manor-moment-you-out = Tu izstājies no spēles.
manor-moment-you-solved = Tu atrisināji lietu!
manor-moment-solved = { $seat } atrisina lietu
manor-moment-unsolved = Lieta paliek neatrisināta
