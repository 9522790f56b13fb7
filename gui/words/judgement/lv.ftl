# Model-written, and not checked by a native speaker.

## What to do

judgement-view-pick-set = Izvēlies jomu.
judgement-view-pick-action = Izvēlies atbildi vai ņem monētu.
judgement-view-pick-answer = Divi gājieni bankā: tagad jāatbild.
judgement-view-pick-bank = Jautājumu vairs nav. Ej uz banku.
judgement-view-pick-hand = Izvēlies žestu, ko aizzīmogot.
judgement-view-confirm-answer = Atbildēt šādi?

## The boxes

judgement-view-points = Pagaidām { $n ->
        [zero] { $n } punktu
        [one] { $n } punkts
       *[other] { $n } punkti
    }
judgement-view-visit = Portreti un atbildes: { $seat }
judgement-view-poach = Atņemt piekritēju: { $seat }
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
judgement-view-did-coin = Paņēma monētu
judgement-view-did-buy = Nopirka { $n ->
        [zero] { $n } piekritēju
        [one] { $n } piekritēju
       *[other] { $n } piekritējus
    }
judgement-view-did-pass = Pateica “garām”
judgement-view-did-miss = Izlaida gājienu

## The question

judgement-view-question = { $seat }: { $number }. jautājums no { $of }
judgement-view-retired = { $seat } savu vārdu pateica
judgement-view-no-questions = Jautājumu vairs nav. Atliek skaitīt naudu un varbūt to tērēt.
judgement-view-plus = +{ $n }
judgement-view-minus = −{ $n }
judgement-view-miss = izlaid
judgement-view-then = Sekas: { $effect }. Punkti beigās: { $points }, un vēl 2, ja kārts ir melna, vai 1, ja balta.
judgement-view-then-cut = Rakstīts: { $effect }, bet nepietiek, ko ņemt vai dot. Sanāktu: { $real }.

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
judgement-view-buy-how = Paņem monētu un tad pērc. Piekritējs maksā { $price } un dod 3 punktus, tāpēc atmaksājas tikai ar notikuma kārti. Klikšķini vēl, lai pirktu vairāk.
judgement-view-power-how = { $does } Vari to izmantot vienreiz pirms savas darbības, un par to saņem 1 punktu.

## The turn card

judgement-view-after-round = Pēc { $round }. kārtas no { $of }
judgement-view-fits = Pašlaik der
judgement-view-fits-nobody = Vēl neder nevienam
judgement-view-card-rule = { $to }: { $then }.
judgement-view-card-now = { $rule } Ja tā der tikai vienam, viņš to patur un saņem 2 punktus. Pašlaik der: { $seats }.
judgement-view-final-rule = Spēle beidzas. Maskas krīt, un saskaita punktus.

## The portraits

judgement-view-preview = { $set }. { $blurb } Tu runāsi kādas šīs slavenības vārdā, nezinot, kuras.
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
judgement-view-cross-out = Klikšķini, lai izsvītrotu. Piezīmes redzi tikai tu.
judgement-view-bring-back = Izsvītrots. Klikšķini, lai atjaunotu.

## The last judgement

judgement-view-winner = Uzvara
judgement-view-tied = Neizšķirts
judgement-view-term-coins = { $n ->
        [zero] { $n } monētu
        [one] { $n } monēta
       *[other] { $n } monētas
    } × { $each }
judgement-view-term-black = { $n ->
        [zero] { $n } melno kāršu
        [one] { $n } melnā kārts
       *[other] { $n } melnās kārtis
    } × { $each }
judgement-view-term-white = { $n ->
        [zero] { $n } balto kāršu
        [one] { $n } baltā kārts
       *[other] { $n } baltās kārtis
    } × { $each }
judgement-view-term-supporters = { $n ->
        [zero] { $n } piekritēju
        [one] { $n } piekritējs
       *[other] { $n } piekritēji
    } × { $each }
judgement-view-term-turn-cards = { $n ->
        [zero] { $n } notikumu
        [one] { $n } notikums
       *[other] { $n } notikumi
    } × { $each }
judgement-view-term-power = { $n ->
        [0] Spēja neizmantota
       *[other] Spēja izmantota
    }

## A guided game

judgement-tip-set = Izvēlies jomu. Katrai ir savs stāsts, sava spēja un četras slavenības. Norādi uz kādu, lai izlasītu portretus.
judgement-tip-portraits = Tu runā kādas šīs slavenības vārdā, un pat tavs dators nezina, kuras. Pirms atbildi, izlasi visus četrus portretus.
judgement-tip-answer = Izvēlies atbildi un apstiprini. Tā dod 2 punktus, ja tava slavenība teiktu tāpat, un 1, ja ne. Sākumā var tikai minēt. Birkas rāda pārējās sekas.
judgement-tip-colour = Melna kārts nozīmē, ka tava slavenība tā teiktu, balta — ka neteiktu. Kurš tātad atkrīt? Klikšķini uz portreta, lai to izsvītrotu.
judgement-tip-coin = Vari arī paņemt monētu, un jautājums pagaidīs. Kārtu ir vairāk nekā jautājumu, tāpēc izvēlies īsto brīdi. Pēc divām monētām pēc kārtas ir jāatbild.
judgement-tip-turn-card = Šo kārti izpilda, kad visi ir izgājuši. Ja tā der tikai tev, tu to arī paturi un saņem 2 punktus.
judgement-tip-buy = Paņemot monētu, vari pirkt piekritējus. Viens maksā { $price } un dod 3 punktus, bet daudzas notikuma kārtis piekritējus atalgo.
judgement-tip-power = Šī ir tava spēja. Izmanto to vienreiz pirms savas darbības. Par to dod punktu, tāpēc neņem to līdzi kapā.
judgement-tip-last-round = Šī ir pēdējā kārta. Izmanto spēju, ja vēl vari, un pirms pirkšanas labi padomā.
judgement-tip-tie = Neizšķirts! Katrs aizzīmogo akmeni, šķēres vai papīrīti, un tad zīmogus salauž reizē.
judgement-tip-judged = Maskas ir kritušas. Norādi lejā uz kādu savu atbildi, lai redzētu, kurš tā atbildētu.
