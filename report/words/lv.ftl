## The story

story = Stāsts
story-secret = slepeni
story-round = { $round }. kārta
story-lost = { $name }: no šejienes šī spēlētāja noslēpumi vairs nesaskan ar spēli, un tos nestāsta.

## The verdict

report-fair = godīga
report-cheated = krāpšana
report-incomplete = nepilnīga
report-damaged = bojāta
report-fair-means = Spēle ir izspēlēta līdz galam, visi noslēpumi ir atvērti, un viss saskan.
report-cheated-means = Kāds dators ir parakstījis melus, tāpēc spēlei nav uzvarētāja.
report-incomplete-means = Meli nav atrasti, bet visu pārbaudīt nevarēja. Tas nevienu nevaino.
report-damaged-means = Šis nav tāds ieraksts, kādu to izveidoja spēle. Tas nevaino nevienu spēlētāju.
report-lie = { $name } (zīmogs { $key }) krāpās { $step }. solī: { $what }
report-unfinished = { $round ->
        [0] Ieraksts beidzas pirms pirmās kārtas.
       *[other] Ieraksts beidzas { $round }. kārtā, pirms spēles beigām.
    }
report-unopened = Šo spēlētāju noslēpumi netika atvērti, tāpēc palika nepārbaudīti: { $names }.
report-did-not-open = Spēle beidzās, bet šo spēlētāju datori neatvēra savas vietas, tāpēc neviena no tām nevar uzvarēt: { $names }.
report-nobody-wins = Neviens neuzvar: pirmās vietas noslēpumi netika atvērti, tāpēc tos nevar pārbaudīt.
report-opened-winners = Uzvar { $names }. Pārējo līderu noslēpumi netika atvērti, tāpēc tos nevar pārbaudīt.
report-unproved = Spēli pārtrauca apsūdzības dēļ, ko ieraksts nepierāda.
report-table = “{ $title }”, { $seats } spēlētājiem. Kārtas: { $rounds }, parakstīti soļi: { $steps }.

report-players = Spēlētāji
report-fingerprints-mean = Vārdu var izvēlēties jebkādu. Blakus tam ir tā datora zīmogs, kurš parakstīja.
report-conduct-fair = spēlēja godīgi
report-conduct-cheated = krāpās
report-conduct-shared = pie datora, kas meloja
report-conduct-sealed = vēl zem zīmoga
report-winner = uzvarēja
report-bot = { $skill ->
        [random] bots uz labu laimi
        [easy] viegls bots
       *[hard] stiprs bots
    }
report-bot-of = { report-bot } datorā, pie kura ir { $keeper }

report-remarks = Vērts zināt
report-taken-over = { $name }: no { $step }. soļa ({ $round }. kārta) šajā vietā spēlēja bots datorā, pie kura ir { $keeper } (zīmogs { $key }).
report-returned = { $name }: no { $step }. soļa ({ $round }. kārta) šī vieta atkal bija savā datorā (zīmogs { $key }).
report-own-content = Laukumi vai kārtis nebija šajā Waxseal iebūvētie. To autors tos zināja jau iepriekš.
report-strict = Pie galda bija stingrā slepenība: nevienam nebija daļas no cita noslēpumiem.
report-options = Galda opcijas: { $options }.

# Each of these follows its count.
report-checked = Kas pārbaudīts
report-checked-signatures = { $count ->
        [zero] parakstu
        [one] paraksts
       *[other] paraksti
    }, kas apliecina visu iepriekšējo
report-checked-seals = { $count ->
        [zero] aizzīmogotu gājienu
        [one] aizzīmogots gājiens
       *[other] aizzīmogoti gājieni
    }, pēc zīmoga un noteikumiem
report-checked-rolls = { $count ->
        [zero] metienu
        [one] metiens
       *[other] metieni
    }, ko neviens nevarēja ietekmēt vai paredzēt
report-checked-shuffles = { $count ->
        [zero] jaukšanu
        [one] jaukšana
       *[other] jaukšanas
    } ar pierādījumu, ka kārtis palika tās pašas
report-checked-cards = { $count ->
        [zero] kāršu
        [one] kārts
       *[other] kārtis
    }, ko apskatīja, parādīja vai atklāja
report-checked-claims = { $count ->
        [zero] apgalvojumu
        [one] apgalvojums
       *[other] apgalvojumi
    } par noslēpumiem, salīdzinot ar patiesību
report-checked-open-seals = { $count ->
        [zero] aizzīmogotu gājienu
        [one] aizzīmogots gājiens
       *[other] aizzīmogoti gājieni
    }, bet tikai tiktāl, cik atvērts
report-checked-open-claims = { $count ->
        [zero] apgalvojumu
        [one] apgalvojums
       *[other] apgalvojumi
    } par noslēpumiem, bet tikai atvērtajām vietām

report-dice = Kauliņi un varbūtība
report-phrase-means = Ikviens, kam ir šī pati spēle, redz šos pašus vārdus.

## The page

page-title = { $game }: { $verdict }
page-verdict = Pārbaudes spriedums
page-unread = nav nolasīta
page-phrase = Pārbaudes frāze
page-board = Laukums ieraksta beigās
page-board-at-lie = Laukums tieši pirms meliem
page-moments = Spilgtākie brīži
page-set-up = Sākums
page-known-to = Zināja tikai { $names }
page-dice-mean = Stabiņi ir skaitļi no 1 līdz 6, bet līnija rāda gaidāmo. Daži metieni no tā bieži stipri atšķiras.
page-decimal = { $whole },{ $fraction }
page-dice = Kauliņi: { $dice }, vidēji { $average } (gaidāms 3,5)
page-trust = Netici šai lapai uz vārda
page-trust-means = Lapu var labot jebkurš, bet parakstītu ierakstu nemanot nevar labot neviens. Saglabā ierakstu, pārbaudi to un salīdzini pārbaudes frāzi un zīmogus ar tiem, ko redzēja spēlētāji.
page-save = Saglabāt ierakstu
