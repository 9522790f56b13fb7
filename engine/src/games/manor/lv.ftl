# Model-written, and not checked by a native speaker.

manor-title = Slepkavība muižā
manor-blurb = Staigā pa istabām un laid baumas, līdz tikai tu vari pateikt, kurš to izdarīja, ar ko un kur.
manor-rules =
    Aploksnē ir aizzīmogots viens aizdomās turamais, viens ierocis un viena istaba. Pārējās kārtis izdala, bet pāri palikušās guļ pie baseina. Nosauc visas trīs pirms citiem!

    Savā gājienā met kauliņus un ej ne vairāk par uzmesto lauciņu skaitu, bet ne pa diagonāli un ne cauri citam spēlētājam. Istabā, pie baseina vai “?” lauciņā kustība beidzas. No istabas ir jāiziet, ja vien tevi turp nav atvedušas baumas. Slepenās ejas savieno pretējos stūrus, un tās izmanto metiena vietā.

    Ienākot istabā, palaid baumas: nosauc aizdomās turamo, ieroci un šo istabu. Spēlētājus iztaujā pēc kārtas, sākot no tevis pa kreisi. Pirmais, kuram ir kāda no trim kārtīm, vienu tev slepus parāda.

    Uzmetot “?” vai apstājoties uz tā, velk intrigas kārti. Trumpji tev palīdz: glabā tos līdz īstajam brīdim. Pulksteņi krājas, un tas, kurš izvelk pēdējo, izstājas. Tavam tēlam ir arī spēja, ko vari izmantot vienreiz.

    Pie baseina tu redzi tur noliktās kārtis un drīksti izvirzīt savu vienīgo apsūdzību. Ja tev taisnība, tu uzvari. Ja ne, tu izstājies, bet uz baumām atbildi joprojām.
manor-option-deduce = Piezīmēs paši parādās secinājumi

## The cards

manor-captain = Kapteinis Ešdauns
manor-dowager = Lēdija Mārčmonta
manor-medium = Madāma Zelenka
manor-doctor = Dakteris Praiss
manor-housekeeper = Ouksas kundze
manor-judge = Tiesnesis Harovs
manor-paper-knife = Papīrnazis
manor-blunderbuss = Muskete
manor-nightshade = Velnoga
manor-shears = Šķēres
manor-mallet = Vāle
manor-crossbow = Arbalets
manor-bust = Biste
manor-skillet = Panna
manor-cane = Spieķis
manor-harpoon = Harpūna
manor-icicle = Lāsteka
manor-horseshoe = Pakavs
manor-orangery = Oranžērija
manor-music-room = Mūzikas zāle
manor-map-room = Karšu istaba
manor-gallery = Galerija
manor-wine-cellar = Vīna pagrabs
manor-scullery = Ķēķis
manor-trophy-room = Trofeju zāle
manor-chapel = Kapela
manor-boudoir = Buduārs
manor-aviary = Putnu māja
manor-nursery = Bērnistaba
manor-darkroom = Fotokabinets
manor-no-such-card = kārts, kādas nav
manor-pool = Baseins
manor-square = { $column }. sleja, { $row }. rinda
manor-intrigue-square = “?”: { $column }. sleja, { $row }. rinda
manor-theory = { $suspect }, { $weapon }, { $room }
manor-second-wind = Otrā elpa
manor-second-wind-effect = Pēc metiena pieskaiti soļiem { $steps }.
manor-servants-stair = Kalpu kāpnes
manor-servants-stair-effect = Metiena vietā dodies uz jebkuru istabu vai baseinu.
manor-linger = Uzkavēšanās
manor-linger-effect = Neej nekur: paliec istabā un palaid baumas.
manor-no-comment = Bez komentāriem
manor-no-comment-effect = Sagatavo gājiena beigās. Kad tev nākamreiz jautās, neatklāsi, vai tev ir kārts.
manor-keyhole = Atslēgas caurums
manor-keyhole-effect = Sagatavo gājiena beigās. Tu redzēsi nākamo kārti, ko rādīs citam.
manor-restless = Nemiers
manor-restless-effect = Gājiena beigās ej vēlreiz.
manor-light-fingers = Gari pirksti
manor-light-fingers-effect = Gājiena beigās apskati nejaušu labā kaimiņa kārti.
manor-false-errand = Viltus ziņa
manor-false-errand-effect = Gājiena beigās aizsūti jebkuru figūriņu uz startu.
manor-move-twice = Ātrais maršs
manor-move-twice-effect = Ja pēc iešanas nav baumu, ej otrreiz.
manor-second-rumour = Pēdējais vārds
manor-second-rumour-effect = Pēc savām baumām tajā pašā istabā palaid vēl vienas.
manor-afar = Gaišredzība
manor-afar-effect = Pēc iešanas palaid baumas par jebkuru citu istabu.
manor-glimpse = Mājas vizīte
manor-glimpse-effect = Pirms iešanas apskati nejaušu kāda spēlētāja kārti.
manor-survey = Mūķīzeris
manor-survey-effect = Pirms iešanas apskati baseina kārtis un, ja gribi, velc intrigas kārti.
manor-two-answers = Pratināšana
manor-two-answers-effect = Uz tavām baumām atbild pirmie divi spēlētāji, kuri to var.

## What is wanted now

manor-now-lots = Izlozē, kurš sāks.
manor-now-cast = { $seat } izvēlas savu tēlu.
manor-now-deal = Aploksni aizzīmogo un pārējās kārtis izdala.
manor-now-start = Tagad iet { $seat }.
manor-now-roll = { $seat } met kauliņus.
manor-now-move = { $seat } iet { $steps ->
        [zero] līdz { $steps } lauciņiem
        [one] { $steps } lauciņu
       *[other] līdz { $steps } lauciņiem
    }.
manor-now-rumour = { $seat } laiž baumas. Vieta: { $room }.
manor-now-ask = { $player } jautā, { $seat } atbild.
manor-now-show = { $seat } rāda kārti, { $player } skatās.
manor-now-offer = { $seat } nonāk baumās un drīkst vilkt intrigas kārti.
manor-now-draw = { $seat } velk intrigas kārti.
manor-now-fate = { $seat } met kauliņu un izstājas, ja uzmet 1.
manor-now-lay-open = { $seat } atklāj savas kārtis.
manor-now-restock = Intrigu kavu sajauc.
manor-now-glimpse = { $seat } rāda nejaušu kārti, { $player } skatās.
manor-now-peer = { $seat } apskata baseina kārtis.
manor-now-accuse = { $seat } ir pie baseina un drīkst apsūdzēt.
manor-now-check = { $seat } ieskatās aploksnē.
manor-now-reveal = Aploksni atver.
manor-now-close = { $seat } beidz gājienu.

## What happened

manor-first = Loze lemj: sāk { $seat }.
manor-cast = { $seat } spēlē kā { $suspect }.
manor-dealt = Aploksne ir aizzīmogota. Katrs saņem { $each ->
        [zero] { $each } kāršu
        [one] { $each } kārti
       *[other] { $each } kārtis
    }{ $pool ->
        [0] .
       *[other] , un { $pool } paliek pie baseina.
    }
manor-round = { $round }. kārta
manor-rolled = { $seat } uzmet { $steps }.
manor-rolled-intrigue = { $seat } uzmet { $steps } un “?”.
manor-walked = { $seat } apstājas gaitenī.
manor-stopped-on-intrigue = { $seat } apstājas uz “?”.
manor-entered = { $seat } ienāk istabā: { $room }.
manor-took-passage = { $seat } pa slepeno eju ielavās istabā: { $room }.
manor-reached-pool = { $seat } pienāk pie baseina.
manor-stayed = { $seat } paliek istabā.
manor-shut-in = { $seat } netiek nekur: visi ceļi slēgti.
manor-rumour = { $seat } čukst: { $theory }.
manor-holds-none = { $seat } netur nevienu no trim.
manor-showed = { $seat } parāda kārti; to redz { $to }.
manor-unanswered = { $seat } nesagaida nevienu kārti.
manor-peered = { $seat } apskata baseina kārtis.
manor-glimpsed = { $seat } redz nejaušu kārti, ko tur { $of }.
manor-kept = { $seat } izvelk intrigas kārti un to patur.
manor-clock = { $seat } izvelk { $number }. pulksteni no { $of }.
manor-clock-again = { $seat } atkal izvelk pēdējo pulksteni.
manor-fate = { $pips ->
        [1] { $seat } uzmet 1.
       *[other] { $seat } uzmet { $pips } un izglābjas.
    }
manor-restocked = Izmantotās intrigas kārtis iejauc atpakaļ kavā.
manor-played = { $seat } izspēlē trumpi “{ $keeper }”.
manor-sent-back = { $suspect } atgriežas startā.
manor-used = { $seat } izmanto spēju “{ $power }”.
manor-accused = { $seat } apsūdz: { $theory }!
manor-checked = { $seat } ieskatās aploksnē.
manor-out-clock = Pulkstenis ir nositis: { $seat } izstājas no spēles.
manor-out-accusation = { $seat } kļūdās un izstājas no spēles.
manor-laid-open = { $seat } atklāj kārtis: { $cards }.
manor-opened = Aploksne ir atvērta: { $theory }.
manor-saw-hand = { $seat } saņem: { $cards }.
manor-saw-card = { $seat } tur kārti: { $cards }.
manor-saw-pool = { $seat } pie baseina atrod: { $cards }.
manor-saw-envelope = { $seat } aploksnē atrod: { $cards }.
manor-drew = { $seat } iegūst trumpi “{ $keeper }”.
manor-armed = { $seat } sagatavo: { $keepers }.
manor-moment-unanswered = { $seat } palaiž baumas, bet neviens neatbild: { $theory }.
manor-could-know = No šī brīža { $seat } varēja zināt atbildi.
manor-won = { $seat } atrisina lietu: { $theory }.
manor-unsolved = Visi ir izstājušies, un lieta paliek neatrisināta. Atbilde: { $theory }.

## Options

manor-do-pawn = Spēlēt kā { $card }
manor-do-roll = Mest kauliņus
manor-do-passage = Iet pa slepeno eju
manor-do-stay = Palikt un palaist baumas
manor-do-wait = Gaidīt: visi ceļi slēgti
manor-do-go = Doties: { $spot }
manor-do-rumour = Nosaukt: { $suspect } un { $weapon }
manor-do-show = Parādīt: { $card }
manor-do-draw = Vilkt intrigas kārti
manor-do-not-draw = Nevilkt
manor-do-accuse = Apsūdzēt
manor-do-not-accuse = Vēl neapsūdzēt
manor-do-name = Nosaukt: { $card }
manor-do-end-turn = Beigt gājienu
manor-do-arm = Sagatavot: { $keepers }
manor-do-play = Izspēlēt: { $keeper }
manor-do-stair = { manor-servants-stair }: { $spot }
manor-do-errand = { manor-false-errand }: { $card }
manor-do-use = Izmantot: { $power }
manor-do-afar = { manor-afar }: { $card }
manor-do-glimpse = { manor-glimpse }: { $seat }
manor-do-survey = { $draw ->
        [yes] { manor-survey }: arī vilkt kārti
       *[no] { manor-survey }: kārti nevilkt
    }

## Why not

manor-not-held = Izspēlēt var tikai trumpi, kas ir rokā, bet “{ $keeper }” tur nav.
manor-not-now = Tagad tā nevar. { $effect }
manor-no-power = Spēlētājam ir tikai sava tēla spēja, un tikai vienreiz.
manor-arm-held = Sagatavot var tikai trumpi, kas ir rokā.
manor-pawn-taken = Šis tēls nav brīvs.
manor-must-move = Ja figūriņa var iet, tai jāpaiet vismaz viens lauciņš.
manor-not-back = Nevar apstāties istabā, kurā sākās šī kustība vai gājiens.
manor-square-taken = Tur stāv cits spēlētājs.
manor-no-floor = Tur nav gaiteņa.
manor-no-way = Visus ceļus turp aizšķērso spēlētāji, istabas vai “?” lauciņi.
manor-too-far = Turp vajag { $needed ->
        [zero] { $needed } soļu
        [one] { $needed } soli
       *[other] { $needed } soļus
    }, bet ir tikai { $steps }.
manor-no-step = Citi spēlētāji neļauj spert ne soli.
manor-no-passage = Šeit nav slepenās ejas.
manor-must-leave = Kas var iziet, tam jāiziet, ja vien šurp nav atvedušas pretinieka baumas.
manor-not-asked-for = Šī nav viena no trim baumu kārtīm.
manor-not-yours = Šīs kārts nav rokā.
manor-must-show = Kam ir kāda no trim baumu kārtīm, tam viena jāparāda.
manor-must-rumour = Tagad jāpalaiž baumas, nosaucot aizdomās turamo un ieroci.
manor-name-three = Apsūdzībā pēc kārtas nosauc aizdomās turamo, ieroci un istabu.
manor-only-at-pool = Apsūdzēt var tikai, ierodoties pie baseina.
manor-not-wanted = Tagad jādara kas cits. { $wanted }

## Lies

manor-lie = { $round }. kārtā: { $lie }
manor-lie-passed = Neko neparādīja, kad prasīja: { $asked }. Bet rokā bija: { $held }.
manor-lie-held = Pieteicās rādīt kādu no šīm: { $asked }. Bet rokā nebija nevienas.
manor-lie-unarmed = Izspēlēja nesagatavotu trumpi “{ $keeper }”.
manor-lie-unplayed = Sagatavoja trumpi “{ $keeper }”, bet neizspēlēja to.
manor-lie-hid-clock = Izvilka pulksteni, bet paturēja to kā trumpi.
manor-lie-won = Pasludināja uzvaru ar atbildi: { $said }. Bet patiesībā: { $truth }.
manor-lie-lost = Uzdeva par kļūdu pareizu atbildi: { $said }.
manor-foul-answer = Sniedza atbildi, kas neatbilst jautājumam.
manor-foul-no-clock = Izvilka trumpi, bet nosauca to par pulksteni.
manor-foul-no-keeper = Izspēlēja trumpi, lai gan nebija neviena.
manor-foul-close = Beidza gājienu noteikumos neparedzētā veidā.
manor-foul-accusation = Apsūdzībā nenosauca aizdomās turamo, ieroci un istabu.
