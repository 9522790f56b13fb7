# Model-written, and not checked by a native speaker.

## What to do

judgement-view-pick-set = Izvēlies jomu.
judgement-view-pick-action = Izvēlies atbildi vai ņem monētu.
judgement-view-pick-answer = Divi gājieni bankā: tagad jāatbild.
judgement-view-pick-bank = Jautājumu vairs nav. Ej uz banku.
judgement-view-pick-hand = Izvēlies žestu, ko aizzīmogot.
judgement-view-pick-name = Izvēlies slavenību, par kuru sevi uzskati.
judgement-view-pick-bet = Ko atbildēs { $seat }? Izvēlies atbildi, uz ko likt.
judgement-view-confirm-answer = Atbildēt šādi?
judgement-view-confirm-dare = Nosaukt savu slavenību tagad? Atpakaļceļa nav.
judgement-view-confirm-name = Aizzīmogot vārdu { $figure }?

## The standings

judgement-view-points = Pagaidām { $n ->
        [zero] { $n } punktu
        [one] { $n } punkts
       *[other] { $n } punkti
    }
judgement-view-players = Spēlētāji
judgement-view-standing = Kas pieder: { $seat }
judgement-view-score-how = Līdzšinējie punkti. Aizzīmogotu vārdu skaita tikai beigās.
judgement-view-term = { $of ->
       *[coins] Monētas
        [black] Melnās kārtis
        [white] Baltās kārtis
        [supporters] Piekritēji
        [turn-cards] Notikuma kārtis
        [power] Izmantota spēja
    }: pa { $each }
judgement-view-said = { $seat }: { $answer }
judgement-view-visit = Portreti un atbildes: { $seat }
judgement-view-poach = Atņemt piekritēju: { $seat }
judgement-view-from-whom = No kā?
judgement-view-rival = Piekritēji: { $supporters }. Punkti: { $score }.
judgement-view-summary =
    Monētas: { $coins }. Piekritēji: { $supporters }.
    Melnās kārtis: { $black }. Baltās kārtis: { $white }.
    Notikuma kārtis: { $cards }.{ $misses ->
        [0] {""}
        [zero] {" "}Izlaiž { $misses } gājienu.
        [one] {" "}Izlaiž { $misses } gājienu.
       *[other] {" "}Izlaiž { $misses } gājienus.
    }
judgement-view-power-down = { $seat }: spēja nav izmantota
judgement-view-power-staked = { $seat }: spēja gaida nākamo atbildi
judgement-view-power-up = { $seat }: spēja izmantota
judgement-view-power-text = { $power }: { $does }
judgement-view-power-hidden = Līdz izmantošanai tā ir aizklāta.

## The question

judgement-view-question = { $seat }: { $number }. jautājums no { $of }
judgement-view-own-question = Tavs { $number }. jautājums no { $of }
judgement-view-retired = { $seat } savu vārdu pateica
judgement-view-no-questions = Jautājumu vairs nav. Atliek skaitīt naudu un varbūt to tērēt.
judgement-view-miss = izlaid
judgement-view-then = Sekas: { $effect }. Punkti beigās: { $points }, un vēl 2, ja kārts ir melna, vai 1, ja balta.
judgement-view-then-cut = Rakstīts: { $effect }, bet nepietiek, ko ņemt vai dot. Sanāktu: { $real }.
judgement-view-your-bet = Tava likme
judgement-view-bet = Likt
judgement-view-streak = Pareizas likmes pēc kārtas: { $streak }. Par { $needed } ir punkts.
judgement-view-bets-how = Likmes: { $needed } pareizas pēc kārtas dod punktu

## The bank

judgement-view-bank = { $n ->
        [1] Bankā ir pēdējā monēta.
        [zero] Bankā { $n } monētu
        [one] Bankā { $n } monēta
       *[other] Bankā { $n } monētas
    }
judgement-view-buy = Pirkt piekritējus
judgement-view-pile = Pa { $price ->
        [zero] { $price } monētām
        [one] { $price } monētai
       *[other] { $price } monētām
    }, vēl { $n }
judgement-view-buy-how = Paņem monētu un tad pērc. Piekritējs maksā { $price } un dod 3 punktus, tāpēc atmaksājas tikai ar notikuma kārti. Spied vēl, lai pirktu vairāk.
judgement-view-power-how = { $does } Vari to izmantot vienreiz pirms savas darbības, un par to saņem 1 punktu.
judgement-view-stakes = Pareizi +{ $worth }, nepareizi −{ $cost }
judgement-view-name-how = Reizi spēlē pirms savas darbības vari aizzīmogot, par ko sevi uzskati. Tagad tas dod { $worth }, pēc nākamās atbildes { $next }.
judgement-view-name-sealed = Šis vārds ir aizzīmogots līdz Pastarajai tiesai.
judgement-view-i-am = Es esmu { $figure }

## The turn card

judgement-view-after-round = Pēc { $round }. kārtas no { $of }: { $card }
judgement-view-fits = { $keeps ->
        [yes] Pašlaik to saņemtu un paturētu { $seat }.
       *[no] Pašlaik der: { $seat }.
    }
judgement-view-fits-nobody = Vēl neder nevienam
judgement-view-card-rule = { $to }: { $then }.
judgement-view-card-now = { $rule } Paturēta tā dod 2 punktus. Pašlaik der: { $seats }.
judgement-view-final-rule = Spēle beidzas. Maskas krīt, un saskaita punktus.
judgement-view-unseen = aizklāta kārts
judgement-view-unseen-rule = To atklāj un izpilda, kad visi ir izgājuši.

## The portraits

judgement-view-preview = { $set }. { $blurb } Tu runāsi kādas šīs slavenības vārdā, nezinot, kuras.
judgement-view-page-figures = Slavenības
judgement-view-page-answers = Atbildes
judgement-view-page-rivals = Sāncenši
judgement-view-clues = { $mine ->
        [yes] Kas no viņiem esi tu?
       *[no] Kas ir { $seat }?
    }
judgement-view-known = { $seat } runā kā { $figure }
judgement-view-key = Melnā atbilda tēlam. Baltā — ne.
judgement-view-clue-name = { $colour ->
        [black] { $number }. atbilde: melna, tēlā
       *[white] { $number }. atbilde: balta, ārpus tēla
    }
judgement-view-clue =
    { $question }
    — { $answer }
judgement-view-clue-solved =
    { $clue }
    Tā teiktu: { $figures }.
judgement-view-cross-out = Spied, lai izsvītrotu. Piezīmes redzi tikai tu.
judgement-view-bring-back = Izsvītrots. Spied, lai atjaunotu.

## The last judgement

judgement-view-winner = Uzvara
judgement-view-tied = Neizšķirts
judgement-view-bets = Likmes
judgement-view-naming = { $outcome ->
        [right] Vārds pareizs
        [wrong] Vārds aplams
       *[none] Bez vārda
    }
judgement-view-moment-colour = { $colour ->
        [black] Tieši tavā garā
       *[white] Tas nav tavā garā
    }
judgement-view-moment-dared = { $seat } nosauc vārdu
judgement-view-moment-you-were = Tu esi { $figure }
judgement-view-moment-right = Un tu to zināji: { $points }.
judgement-view-moment-wrong = Tu domāji, ka esi { $figure }: { $points }.

## A guided game

judgement-tip-set = Izvēlies jomu. Katrai ir savs stāsts, sava spēja un savas slavenības. Atzīmē kādu, izlasi portretus un apstiprini.
judgement-tip-portraits = Tu runā kādas šīs lapas slavenības vārdā, nezinot, kuras. Portreti rāda, kā katra atbildētu.
judgement-tip-answer = Izvēlies atbildi un apstiprini. Tā dod 2 punktus, ja tava slavenība teiktu tāpat, un 1, ja ne. Sākumā var tikai minēt. Birkas rāda pārējās sekas.
judgement-tip-colour = Melna kārts nozīmē, ka tava slavenība tā teiktu, balta — ka neteiktu. Kurš tātad atkrīt? Spied uz portreta, lai to izsvītrotu.
judgement-tip-bet = Kamēr sāncensis domā, izvēlies atbildi, ko no viņa gaidi. To uzreiz aizzīmogo, un neviens to negaida. { $needed } pareizas likmes pēc kārtas dod punktu.
judgement-tip-name = Palikusi viena vai divas slavenības? Nosauc savējo tagad un saņem { $worth }, bet par kļūdu zaudē { $cost }. Katra atbilde balvu mazina, un mēģinājums ir viens.
judgement-tip-coin = Vari arī paņemt monētu, un jautājums pagaidīs. Kārtu ir vairāk nekā jautājumu, tāpēc izvēlies īsto brīdi. Pēc divām monētām pēc kārtas ir jāatbild.
judgement-tip-turn-card = Šo kārti izpilda, kad visi ir izgājuši. No tiem, kam tā der, visvairāk atpalikušais to arī patur un saņem 2 punktus.
judgement-tip-comeback = Pēdējās notikuma kārtis ir tikai tiem, kas kārtas sākumā krietni atpalika. Ja tas esi tu, dari, ko šī prasa.
judgement-tip-buy = Paņemot monētu, vari pirkt piekritējus. Viens maksā { $price } un dod 3 punktus, bet daudzas notikuma kārtis piekritējus atalgo.
judgement-tip-power = Šī ir tava spēja. Izmanto to vienreiz pirms savas darbības. Par to dod punktu, tāpēc neņem to līdzi kapā.
judgement-tip-last-round = Šī ir pēdējā kārta. Izmanto spēju, ja vēl vari, un pirms pirkšanas labi padomā.
judgement-tip-tie = Neizšķirts! Katrs aizzīmogo akmeni, šķēres vai papīrīti, un tad zīmogus salauž reizē.
judgement-tip-judged = Maskas ir kritušas. Katra no šīm atbildēm pateiks, kurš tā būtu atbildējis.

## The editor

judgement-editor-title = Komplekts par taviem draugiem
judgement-editor-button = Rakstīt savu komplektu
judgement-editor-open = Atvērt
judgement-editor-save = Saglabāt
judgement-editor-undo = Atsaukt
judgement-editor-play = Spēlēt ar to
judgement-editor-show = Parādīt
judgement-editor-new-set = Tavs komplekts
judgement-editor-new-figure = { $number }. slavenība
judgement-editor-new-question = { $number }. jautājums
judgement-editor-set = Nosaukums un spēja
judgement-editor-add-figure = Pievienot slavenību
judgement-editor-add-question = Pievienot jautājumu
judgement-editor-remove-figure = Dzēst šo slavenību
judgement-editor-remove-question = Dzēst šo jautājumu
judgement-editor-earlier = Agrāk
judgement-editor-later = Vēlāk
judgement-editor-built-in = Šis komplekts ir iebūvēts. Spēlē ir četri, un katrs spēlētājs ņem citu.
judgement-editor-replace = Tā vietā rakstīt savu
judgement-editor-adapt = Mainīt tā tekstus
judgement-editor-restore = Atjaunot iebūvēto komplektu
judgement-editor-set-name = Komplekta nosaukums
judgement-editor-blurb = Viena rinda par to
judgement-editor-emblem = Emblēma
judgement-editor-power-name = Spējas nosaukums
judgement-editor-name = Vārds
judgement-editor-epithet = Iesauka
judgement-editor-portrait = Portrets
judgement-editor-skin = Āda
judgement-editor-hair = Frizūra
judgement-editor-shade = Matu krāsa
judgement-editor-mood = Izteiksme
judgement-editor-wears = Valkā
judgement-editor-question = Kas ir noticis
judgement-editor-answer-a = Atbilde A
judgement-editor-answer-b = Atbilde B
judgement-editor-coins = Monētas
judgement-editor-supporters = Piekritēji
judgement-editor-miss = Izlaist gājienu
judgement-editor-fewer = Mazāk: { $what }
judgement-editor-more = Vairāk: { $what }
judgement-editor-who-says = Kurš ko atbildētu? Katrā portretā jābūt tam pamatam.
judgement-editor-says = { $figure } teiktu { $letter }
judgement-editor-sound = Ar to var spēlēt.
judgement-editor-short = Ar to var spēlēt, bet komplekts ar mazāk nekā { $least } jautājumiem dod mazāk punktu nekā pārējie.
judgement-editor-empty = Atzīmētajā lapā kāds teksts vēl ir tukšs.
judgement-editor-same-name = Divām slavenībām ir vienāds vārds.
judgement-editor-same-answers = Abas atbildes ir vienādas.
judgement-editor-undecided = Norādi, ko atbildētu { $figure }.
judgement-editor-too-alike = { $one } un { $other } atbild atšķirīgi pārāk reti: { $found }. Lai viņus atšķirtu, vajag { $least }.
judgement-editor-refused = Pārbaude noraida { $field }: { $problem }
judgement-editor-unsaved = Vēl nav saglabāts
judgement-editor-unsaved-why = Ja izmaiņas nesaglabāsi failā, šeit tās vairs nevarēsi atvērt.
judgement-editor-save-first = Vispirms saglabāt
judgement-editor-go-on = Turpināt nesaglabājot
judgement-editor-picture = { $key ->
       *[laurels] lauri
        [factory] rūpnīca
        [capitol] parlaments
        [ball] bumba
        [masks] maskas
        [tan] iedegusi
        [fair] bāla
        [light] gaiša
        [brown] brūna
        [dark] tumša
        [short] īsi mati
        [bald] plikpauris
        [quiff] cekuls
        [spikes] ezītis
        [bob] karē
        [long] gari mati
        [bun] copīte
        [ponytail] zirgaste
        [curls] cirtas
        [afro] afro
        [black] melna
        [blond] blonda
        [red] ruda
        [grey] sirma
        [pink] rozā
        [calm] mierīga
        [beaming] starojoša
        [stern] barga
        [sly] viltīga
        [worried] norūpējusies
        [glasses] brilles
        [sunglasses] saulesbrilles
        [moustache] ūsas
        [beard] bārda
        [plaster] plāksteris
        [earrings] auskari
        [top-hat] cilindrs
        [tiara] diadēma
        [pearls] pērles
        [tie] kaklasaite
        [bow-tie] tauriņš
        [scarf] šalle
        [medal] medaļa
    }
