# Model-written, and not checked by a native speaker.

judgement-title = Pastarā tiesa
judgement-blurb = Atbildi slavenības vārdā, nezinot, kura no astoņām tu esi.
judgement-option-first = Pirmais gājiens
judgement-rules =
    Tu runā kā viena no astoņām slavenībām, bet nezini, kura. Izlasi viņu portretus un atmini to pēc savām atbildēm.

    Savā gājienā dari vienu no divām lietām. Atbildi uz nākamo jautājumu un pieņem norādītās sekas: atbilde ir melna kārts, ja tava slavenība būtu atbildējusi tāpat, un balta, ja ne. Vai arī paņem vienu monētu un tad, ja gribi, pērc piekritējus, katru par 5 monētām. Pēc diviem gājieniem pēc kārtas bankā ir jāatbild.

    Reizi spēlē pirms savas darbības vari izmantot sava komplekta spēju.

    Reizi spēlē pirms savas darbības vari aizzīmogot savas slavenības vārdu. Pareizs vārds pirms pirmās atbildes dod 11 punktu, pēc tam 9, 7, 5, 3, 2 un 1. Nepareizs maksā 2. Sāncenša gājienā vari likt likmi uz viņa atbildi: trīs pareizas likmes pēc kārtas dod 1 punktu.

    Kad visi ir izgājuši, izpilda atklāto notikuma kārti. Ja tā der vienam spēlētājam, viņš to patur. Ja vairākiem, tā skar viņus visus, un to patur tas, kurš kārtas sākumā atpalika visvairāk. Pēdējās trīs ir tikai atpalicējiem. Kārts vai atbilde, kas atņemtu vairāk, nekā tev ir, neko neatņem un neko nedod pretī.

    Pēc pēdējās kārtas nāk Pastarā tiesa. Saņem 1 punktu par monētu, 2 par melnu kārti, 1 par baltu kārti, 3 par piekritēju, 2 par notikuma kārti un 1 par izmantotu spēju. Ja punktu ir vienādi, uzvar tas, kurš atbildējis uz vairāk jautājumiem; pēc tam izšķir “akmens, šķēres, papīrīts”.

    Klasiskajos noteikumos nav ne vārdu, ne likmju, un notikuma kārts paliek aizklāta, līdz visi ir izgājuši.

## What is wanted now

judgement-now-lots = Notiek izloze.
judgement-now-set = { $seat } izvēlas jomu.
judgement-now-deal = Slepus izvelk slavenības.
judgement-now-turn = { $seat } atbild uz { $number }. jautājumu vai ņem monētu.
judgement-now-must-answer = { $seat }: tagad jāatbild uz { $number }. jautājumu.
judgement-now-answer-or-buy = { $seat } atbild uz { $number }. jautājumu vai pērk: bankā ir pēdējā monēta.
judgement-now-coin = { $seat } ņem monētu, jo jautājumu vairs nav.
judgement-now-buy-or-pass = { $seat } pērk vai pasē: bankā ir pēdējā monēta.
judgement-now-colour = Vai { $seat } atbildēja atbilstoši tēlam?
judgement-now-name = { $seat } aizzīmogo vārdu.
judgement-now-draw = Atklāj nākamo notikuma kārti.
judgement-now-unmask = Maskas krīt.
judgement-now-throw = { $seats } spēlē “akmens, šķēres, papīrīts”.

## Cards

judgement-gain-coins = +{ $n ->
        [zero] { $n } monētu
        [one] { $n } monēta
       *[other] { $n } monētas
    }
judgement-lose-coins = −{ $n ->
        [zero] { $n } monētu
        [one] { $n } monēta
       *[other] { $n } monētas
    }
judgement-gain-supporters = +{ $n ->
        [zero] { $n } piekritēju
        [one] { $n } piekritējs
       *[other] { $n } piekritēji
    }
judgement-lose-supporters = −{ $n ->
        [zero] { $n } piekritēju
        [one] { $n } piekritējs
       *[other] { $n } piekritēji
    }
judgement-lose-turn = izlaists gājiens
judgement-no-change = bez izmaiņām
judgement-changes = { $changes }
judgement-to-most = Tam, kam visvairāk { $of ->
        [supporters] piekritēju
        [black] melno kāršu
        [white] balto kāršu
        [answers] atbilžu
        [turn-cards] notikuma kāršu
       *[coins] monētu
    }
judgement-to-fewest = Tam, kam vismazāk { $of ->
        [supporters] piekritēju
        [black] melno kāršu
        [white] balto kāršu
        [answers] atbilžu
        [turn-cards] notikuma kāršu
       *[coins] monētu
    }
judgement-to-reached = Tam, kam { $of ->
        [supporters] piekritēju
        [black] melno kāršu
        [white] balto kāršu
        [answers] atbilžu
        [turn-cards] notikuma kāršu
       *[coins] monētu
    } ir vismaz { $count }
judgement-to-coin = Tam, kas šajā kārtā ņem monētu
judgement-to-bought = Tam, kas šajā kārtā pērk piekritēju
judgement-to-black = Tam, kas šajā kārtā dod melnu atbildi
judgement-to-white = Tam, kas šajā kārtā dod baltu atbildi
judgement-to-power = Tam, kas šajā kārtā izmanto spēju
judgement-to-behind = { $to }, no tiem, kas atpaliek no līdera vismaz par { $points }
judgement-power-bargain = { $coins ->
        [0] Paņem vienu piekritēju par velti.
        [one] Piekritējs par { $coins } monētu.
       *[other] Piekritējs par { $coins } monētām.
    }
judgement-power-poach = { $coins ->
        [0] Atņem sāncensim piekritēju.
        [zero] Atņem sāncensim piekritēju un samaksā viņam { $coins } monētu.
        [one] Atņem sāncensim piekritēju un samaksā viņam { $coins } monētu.
       *[other] Atņem sāncensim piekritēju un samaksā viņam { $coins } monētas.
    }
judgement-power-extra-turn = { $coins ->
        [0] Šajā gājienā veic divas darbības.
        [zero] Saņem { $coins } monētu un šajā gājienā veic divas darbības.
        [one] Saņem { $coins } monētu un šajā gājienā veic divas darbības.
       *[other] Saņem { $coins } monētas un šajā gājienā veic divas darbības.
    }
judgement-power-encore = Ja tava nākamā atbilde ir melna, saņem { $coins ->
        [zero] { $coins } monētu
        [one] { $coins } monētu
       *[other] { $coins } monētas
    }.

## Choices

judgement-choice-coin = { $buy ->
        [0] Ņemt monētu
        [zero] Ņemt monētu un pirkt { $buy } piekritēju
        [one] Ņemt monētu un pirkt { $buy } piekritēju
       *[other] Ņemt monētu un pirkt { $buy } piekritējus
    }
judgement-choice-buy = Pirkt { $buy ->
        [zero] { $buy } piekritēju
        [one] { $buy } piekritēju
       *[other] { $buy } piekritējus
    }
judgement-choice-pass = Pasēt
judgement-choice-power = Izmantot: { $power }
judgement-choice-poach = Izmantot: { $power } (mērķis: { $rival })
judgement-choice-name = Nosaukt savu slavenību
judgement-choice-no-bet = Bez likmes
judgement-choice-bet = Likme uz: { $answer }
judgement-choice-unknown = Kaut kas, kā uz galda nav
judgement-rock = Akmens
judgement-paper = Papīrīts
judgement-scissors = Šķēres

## Why not

judgement-no-turn = Tagad nav tavs gājiens.
judgement-no-turn-but-bet = Tagad nav tavs gājiens, bet vari likt likmi uz atbildi.
judgement-no-figure = Tagad jānosauc viena no tava komplekta slavenībām.
judgement-no-second-name = Slavenību nosauc tikai vienreiz.
judgement-no-set = Šis komplekts nav brīvs.
judgement-no-set-yet = Vispirms jāizvēlas komplekts.
judgement-no-hand = Neizšķirtu izšķir tikai akmens, šķēres vai papīrīts.
judgement-no-question = Jautājumu vairs nav.
judgement-no-third-coin = Pēc diviem gājieniem pēc kārtas bankā ir jāatbild uz jautājumu.
judgement-no-last-coin = Bankas pēdējo monētu ņemt nevar.
judgement-no-buying-alone = Piekritējus pērk pēc monētas paņemšanas.
judgement-no-supporters = Kaudzē nav tik daudz piekritēju.
judgement-no-money = Nepietiek monētu: piekritējs maksā { $coins ->
        [zero] { $coins } monētu
        [one] { $coins } monētu
       *[other] { $coins } monētas
    }.
judgement-no-pass = Pasēt drīkst tikai tad, ja nav ne jautājuma, ne paņemamas monētas.
judgement-no-second-power = Spēju izmanto tikai vienreiz.
judgement-no-rival = Šai spējai vajag sāncensi, kam ir piekritējs.
judgement-no-such-move = Šajā gājienā tā nevar.

## The story

judgement-starts = Sāk { $seat }.
judgement-chose-set = { $seat } izvēlas jomu: { $set }.
judgement-masked = { $seat } saņem slavenību. To, nevienam nerādot, glabā dators, pie kura spēlē { $holder }.
judgement-round = { $round }. kārta. Gaidāms: { $card }. { $to }: { $then }.
judgement-last-round = { $round }. kārta, pēdējā. Atklāta ir Pastarā tiesa.
judgement-round-unseen = { $round }. kārta. Notikuma kārts paliek aizklāta, līdz visi būs izgājuši.
judgement-trailing = { $count ->
        [0] Neviens tik tālu neatpaliek.
       *[other] Iespēju gūst { $seats }.
    }
judgement-answered = { $seat }, { $number }. jautājums: { $question } — { $answer }
judgement-coloured = { $colour ->
        [black] Tēlā: { $seat } patur melnu kārti.
       *[white] Ārpus tēla: { $seat } patur baltu kārti.
    }
judgement-bet-won = { $seat } to paredzēja: { $streak } no { $of } likmēm pēc kārtas.
judgement-bet-scored = { $seat } pabeidz likmju sēriju un gūst punktu.
judgement-bet-lost = { $seat } lika uz otru atbildi.
judgement-named = { $seat } uzdrošinās aizzīmogot vārdu: +{ $worth }, ja tas ir pareizs.
judgement-sealed-name = Zem zīmoga ({ $seat }): { $figure }.
judgement-affected = { $seat }: { $effect }.
judgement-unaffected = { $seat } paliek pie sava: nepietiek, ko ņemt vai dot.
judgement-took-coin = { $seat } paņem monētu.
judgement-bought = { $seat } nopērk { $supporters ->
        [zero] { $supporters } piekritēju
        [one] { $supporters } piekritēju
       *[other] { $supporters } piekritējus
    } par { $coins ->
        [zero] { $coins } monētām
        [one] { $coins } monētu
       *[other] { $coins } monētām
    }.
judgement-passed = { $seat } pasē.
judgement-missed-turn = { $seat } izlaiž gājienu.
judgement-used-power = { $seat } izmanto spēju “{ $power }”: { $does }
judgement-poached = { $rival } zaudē piekritēju: { $seat } to pārvilina { $coins ->
        [0] par velti
        [one] par { $coins } monētu
       *[other] par { $coins } monētām
    }.
judgement-encore = { $won ->
        [yes] { $seat } izpelnās saucienus “Bis!”.
       *[no] { $seat } saucienus “Bis!” nesagaida.
    }
judgement-followed = { $count ->
        [0] “{ $card }” neder nevienam un tiek nomesta.
        [1] Kārti “{ $card }” saņem un patur { $seats }.
       *[other] “{ $card }” der vairākiem ({ $seats }), tāpēc to nepatur neviens.
    }
judgement-followed-by-several = “{ $card }” der vairākiem: { $seats }.
judgement-followed-unseen = Notikuma kārts ir “{ $card }”. { $to }: { $then }. { $count ->
        [0] Tā neder nevienam.
       *[other] To saņem { $seats }.
    }
judgement-kept-card = Kārti patur { $seat }, kas atpalika visvairāk.
judgement-final = Pastarā tiesa ir klāt.
judgement-declared = { $seat } lauž zīmogu: “Es esmu { $figure }.”
judgement-unmasked = { $seat } runāja kā { $figure }. Punkti: { $score }.
judgement-tied = { $seats } spēlē neizšķirti.
judgement-sealed = { $seat } aizzīmogo žestu: { $hand }.
judgement-threw = { $seat } rāda: { $hand }.
judgement-drew-lot = Laimīgo lozi izvelk { $seat }.
judgement-won-points = { $seat } uzvar kā { $figure }. Punkti: { $score }.
judgement-won-answers = { $seat } uzvar kā { $figure }: punktu vienādi ({ $score }), bet atbilžu vairāk.
judgement-won-hands = { $seat } uzvar kā { $figure }: punktu vienādi ({ $score }), bet izšķīra “akmens, šķēres, papīrīts”.
judgement-won-lots = { $seat } uzvar kā { $figure }: punktu vienādi ({ $score }), bet izšķīra loze.

## Moments

judgement-moment-given-away = { $number }. atbilde visu nodeva: { $seat } var būt tikai { $figure }.
judgement-moment-drawn = { $seat } runā kā { $figure }, to nezinot.
judgement-moment-named = { $seat } aizzīmogoja vārdu { $figure }: +{ $worth }, ja tas ir pareizs.
judgement-moment-bought-card = { $seat } nopirka atbalstu tieši laikā kārtij “{ $card }”.

## Cheating

judgement-foul-no-hand = Parādīja ko citu, nevis akmeni, šķēres vai papīrīti.
judgement-foul-no-move = Aizzīmogoja ko tādu, kas šajā gājienā nav atļauts.
judgement-foul-no-bet = Parādīja ko citu, nevis likmi.
judgement-foul-no-name = Nosauca vārdu, kura nav paša komplektā.
judgement-lie = { $said ->
        [black] Nosauca { $number }. atbildi ({ $seat }) par melnu, bet { $figure } tā neatbildētu.
       *[white] Nosauca { $number }. atbildi ({ $seat }) par baltu, bet { $figure } atbildētu tieši tā.
    }
judgement-lie-name = Nosauca citu vārdu, lai gan aizzīmogots bija { $figure }.
judgement-lie-unasked = Nosauca krāsu, kad neviena atbilde to negaidīja.
