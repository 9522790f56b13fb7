# Model-written, and not checked by a native speaker.

judgement-title = Jüngstes Gericht
judgement-blurb = Antworte für eine Berühmtheit, ohne zu wissen, welche von acht du bist.
judgement-option-first = Beginnen
judgement-rules =
    Du sprichst für eine von acht berühmten Figuren und erfährst nicht, für welche. Lies ihre Porträts und erschließe es aus deinen Antworten.

    Bist du dran, tu eins von beiden. Beantworte deine nächste Frage und trage die aufgedruckte Folge: Die Antwort ist eine schwarze Karte, wenn deine Figur sie gegeben hätte, sonst eine weiße. Oder nimm eine Münze und kaufe dann, wenn du willst, Anhänger für je 5 Münzen. Nach zwei Zügen in Folge bei der Bank musst du antworten.

    Einmal pro Partie darfst du vor deiner Aktion die Fähigkeit deiner Laufbahn nutzen.

    Einmal pro Partie darfst du vor deiner Aktion den Namen deiner Figur versiegeln. Stimmt er, zählt er vor der ersten Antwort 11, danach 9, 7, 5, 3, 2 und 1. Ist er falsch, kostet er 2. Sind andere dran, darfst du auf ihre Antwort wetten: Drei richtige Wetten in Folge zählen 1.

    Die offene Rundenkarte wird ausgeführt, wenn alle dran waren. Passt sie auf eine Person, behält diese sie. Passt sie auf mehrere, trifft sie jede davon, und wer davon zu Rundenbeginn am weitesten zurücklag, behält sie. Die letzten drei gelten nur für alle, die zurückliegen. Würde eine Karte oder Antwort mehr nehmen, als du hast, nimmt sie nichts und gibt auch nichts dafür.

    Nach der letzten Runde kommt das Jüngste Gericht. Eine Münze zählt 1, eine schwarze Karte 2, eine weiße 1, ein Anhänger 3, eine Rundenkarte 2 und die genutzte Fähigkeit 1. Bei Gleichstand gewinnt, wer mehr Fragen beantwortet hat, danach entscheidet Schere, Stein, Papier.

    Die klassischen Regeln kennen weder Namen noch Wetten, und die Rundenkarte bleibt verdeckt, bis alle dran waren.

## What is wanted now

judgement-now-lots = Es wird gelost.
judgement-now-set = { $seat } wählt eine Laufbahn.
judgement-now-deal = Die Figuren werden verdeckt gezogen.
judgement-now-turn = { $seat } beantwortet Frage { $number } oder nimmt eine Münze.
judgement-now-must-answer = { $seat } muss Frage { $number } beantworten.
judgement-now-answer-or-buy = { $seat } beantwortet Frage { $number } oder kauft: Die Bank hat nur noch eine Münze.
judgement-now-coin = { $seat } hat keine Fragen mehr und nimmt eine Münze.
judgement-now-buy-or-pass = { $seat } kauft oder passt: Die Bank hat nur noch eine Münze.
judgement-now-colour = Passt die Antwort zur Figur von { $seat }?
judgement-now-name = { $seat } versiegelt einen Namen.
judgement-now-draw = Die nächste Rundenkarte wird aufgedeckt.
judgement-now-unmask = Die Masken fallen.
judgement-now-throw = { $seats } stechen mit Schere, Stein, Papier.

## Cards

judgement-gain-coins = +{ $n } { $n ->
        [one] Münze
       *[other] Münzen
    }
judgement-lose-coins = −{ $n } { $n ->
        [one] Münze
       *[other] Münzen
    }
judgement-gain-supporters = +{ $n } Anhänger
judgement-lose-supporters = −{ $n } Anhänger
judgement-lose-turn = einmal aussetzen
judgement-no-change = keine Änderung
judgement-changes = { $changes }

judgement-to-most = Wer die meisten { $of ->
       *[coins] Münzen
        [supporters] Anhänger
        [black] schwarzen Karten
        [white] weißen Karten
        [answers] Fragen beantwortet
        [turn-cards] Rundenkarten
    } hat
judgement-to-fewest = Wer die wenigsten { $of ->
       *[coins] Münzen
        [supporters] Anhänger
        [black] schwarzen Karten
        [white] weißen Karten
        [answers] Fragen beantwortet
        [turn-cards] Rundenkarten
    } hat
judgement-to-reached = Wer { $count } oder mehr { $of ->
       *[coins] Münzen
        [supporters] Anhänger
        [black] schwarze Karten
        [white] weiße Karten
        [answers] Antworten
        [turn-cards] Rundenkarten
    } hat
judgement-to-coin = Wer in dieser Runde eine Münze nimmt
judgement-to-bought = Wer in dieser Runde Anhänger kauft
judgement-to-black = Wer in dieser Runde schwarz antwortet
judgement-to-white = Wer in dieser Runde weiß antwortet
judgement-to-power = Wer in dieser Runde die Fähigkeit nutzt
judgement-to-behind = { $to }, unter allen mit { $points } oder mehr Rückstand

judgement-power-bargain = { $coins ->
        [0] Nimm gratis einen Anhänger.
        [one] Ein Anhänger für { $coins } Münze.
       *[other] Ein Anhänger für { $coins } Münzen.
    }
judgement-power-poach = { $coins ->
        [0] Wirb einem Rivalen einen Anhänger ab.
        [one] Nimm einem Rivalen einen Anhänger und zahl ihm { $coins } Münze.
       *[other] Nimm einem Rivalen einen Anhänger und zahl ihm { $coins } Münzen.
    }
judgement-power-extra-turn = { $coins ->
        [0] Du hast in diesem Zug zwei Aktionen.
        [one] Erhalte { $coins } Münze. Du hast in diesem Zug zwei Aktionen.
       *[other] Erhalte { $coins } Münzen. Du hast in diesem Zug zwei Aktionen.
    }
judgement-power-encore = { $coins ->
        [one] Ist deine nächste Antwort schwarz, erhalte { $coins } Münze.
       *[other] Ist deine nächste Antwort schwarz, erhalte { $coins } Münzen.
    }

## Choices

judgement-choice-coin = { $buy ->
        [0] Münze nehmen
       *[other] Münze nehmen, { $buy } Anhänger kaufen
    }
judgement-choice-buy = { $buy } Anhänger kaufen
judgement-choice-pass = Passen
judgement-choice-power = „{ $power }“ nutzen
judgement-choice-poach = „{ $power }“ gegen { $rival } nutzen
judgement-choice-name = Deine Figur nennen
judgement-choice-no-bet = Keine Wette
judgement-choice-bet = Wette auf: { $answer }
judgement-choice-unknown = Etwas, das nicht zur Wahl steht
judgement-rock = Stein
judgement-paper = Papier
judgement-scissors = Schere

## Why not

judgement-no-turn = Du bist nicht dran.
judgement-no-turn-but-bet = Du bist nicht dran, darfst aber auf die Antwort wetten.
judgement-no-figure = Jetzt muss eine Figur deiner Laufbahn genannt werden.
judgement-no-second-name = Die Figur wird nur einmal genannt.
judgement-no-set = Diese Laufbahn ist nicht frei.
judgement-no-set-yet = Erst wird eine Laufbahn gewählt.
judgement-no-hand = Nur Schere, Stein oder Papier entscheidet das Stechen.
judgement-no-question = Es gibt keine Fragen mehr.
judgement-no-third-coin = Nach zwei Zügen in Folge bei der Bank muss die Frage beantwortet werden.
judgement-no-last-coin = Die letzte Münze bleibt in der Bank.
judgement-no-buying-alone = Anhänger kauft man, nachdem man eine Münze genommen hat.
judgement-no-supporters = Im Vorrat sind nicht mehr genug Anhänger.
judgement-no-money = { $coins ->
        [one] Zu wenig Geld: Ein Anhänger kostet { $coins } Münze.
       *[other] Zu wenig Geld: Ein Anhänger kostet { $coins } Münzen.
    }
judgement-no-pass = Passen darf nur, wer keine Frage mehr hat und keine Münze nehmen kann.
judgement-no-second-power = Eine Fähigkeit wirkt nur einmal.
judgement-no-rival = Diese Fähigkeit braucht einen Rivalen mit einem Anhänger.
judgement-no-such-move = Das geht in diesem Zug nicht.

## The story

judgement-starts = { $seat } beginnt.
judgement-chose-set = { $seat } wählt die Laufbahn „{ $set }“.
judgement-masked = Für { $seat } wird eine Figur gezogen. Der Computer von { $holder } verwahrt sie verdeckt.
judgement-round = Runde { $round }. Es naht: { $card }. { $to }: { $then }.
judgement-last-round = Runde { $round }, die letzte. Das Jüngste Gericht liegt offen.
judgement-round-unseen = Runde { $round }. Die Rundenkarte bleibt verdeckt, bis alle dran waren.
judgement-trailing = { $count ->
        [0] Dafür liegt niemand weit genug zurück.
       *[other] Das ist eine Chance für { $seats }.
    }
judgement-answered = Frage { $number } an { $seat }: { $question } – { $answer }
judgement-coloured = { $colour ->
        [black] Typisch: { $seat } erhält eine schwarze Karte.
       *[white] Untypisch: { $seat } erhält eine weiße Karte.
    }
judgement-bet-won = { $seat } hat es kommen sehen: { $streak } von { $of } Wetten in Folge.
judgement-bet-scored = { $seat } vollendet eine Wettserie und erhält einen Punkt.
judgement-bet-lost = { $seat } hat auf die andere Antwort gesetzt.
judgement-named = { $seat } wagt es und versiegelt einen Namen: +{ $worth }, wenn er stimmt.
judgement-sealed-name = Unter dem Siegel von { $seat }: { $figure }.
judgement-affected = { $seat }: { $effect }.
judgement-unaffected = Für { $seat } bleibt es folgenlos: Es ist nicht genug zu nehmen oder zu geben.
judgement-took-coin = { $seat } nimmt eine Münze.
judgement-bought = { $seat } kauft { $supporters ->
        [one] einen Anhänger
       *[other] { $supporters } Anhänger
    } für { $coins ->
        [one] { $coins } Münze
       *[other] { $coins } Münzen
    }.
judgement-passed = { $seat } passt.
judgement-missed-turn = { $seat } setzt aus.
judgement-used-power = { $seat } nutzt „{ $power }“: { $does }
judgement-poached = Ein Anhänger wechselt von { $rival } zu { $seat }, { $coins ->
        [0] ablösefrei
        [one] für { $coins } Münze
       *[other] für { $coins } Münzen
    }.
judgement-encore = { $won ->
        [yes] Der Saal ruft { $seat } zur Zugabe.
       *[no] Niemand ruft { $seat } zur Zugabe.
    }
judgement-followed = { $count ->
        [0] „{ $card }“ passt auf niemanden und wird abgelegt.
        [1] „{ $card }“ trifft { $seats } und bleibt dort.
       *[other] „{ $card }“ trifft { $seats }, also behält niemand die Karte.
    }
judgement-followed-by-several = „{ $card }“ trifft { $seats }.
judgement-followed-unseen = Die Rundenkarte ist „{ $card }“. { $to }: { $then }. { $count ->
        [0] Sie passt auf niemanden.
       *[other] Sie trifft { $seats }.
    }
judgement-kept-card = { $seat } lag am weitesten zurück und behält die Karte.
judgement-final = Das Jüngste Gericht ist da.
judgement-declared = { $seat } bricht das Siegel: „Ich bin { $figure }.“
judgement-unmasked = { $seat } sprach für { $figure }. Punkte: { $score }.
judgement-tied = { $seats } liegen gleichauf.
judgement-sealed = { $seat } versiegelt: { $hand }.
judgement-threw = { $seat } zeigt { $hand }.
judgement-drew-lot = Das Los fällt auf { $seat }.

judgement-won-points = { $seat } gewinnt als { $figure }. Punkte: { $score }.
judgement-won-answers = { $seat } gewinnt als { $figure }: gleichauf mit { $score }, aber mit mehr Antworten.
judgement-won-hands = { $seat } gewinnt als { $figure }: gleichauf mit { $score }, aber besser in Schere, Stein, Papier.
judgement-won-lots = { $seat } gewinnt als { $figure }: gleichauf mit { $score }, aber mit Losglück.

## Moments

judgement-moment-given-away = Antwort { $number } verriet es: { $seat } konnte nur { $figure } sein.
judgement-moment-drawn = { $seat } spricht für { $figure } und weiß es nicht.
judgement-moment-named = { $seat } versiegelte den Namen { $figure }, für +{ $worth }, falls er stimmt.
judgement-moment-bought-card = { $seat } kaufte Anhänger, gerade rechtzeitig für „{ $card }“.

## Cheating

judgement-foul-no-hand = Zeigte etwas anderes als Schere, Stein oder Papier.
judgement-foul-no-move = Versiegelte etwas, das in diesem Zug nicht erlaubt ist.
judgement-foul-no-bet = Zeigte etwas anderes als eine Wette.
judgement-foul-no-name = Nannte einen Namen, den es in der eigenen Laufbahn nicht gibt.
judgement-lie = { $said ->
        [black] Nannte Antwort { $number } von { $seat } schwarz, doch { $figure } hätte sie nicht gegeben.
       *[white] Nannte Antwort { $number } von { $seat } weiß, doch genau das hätte { $figure } gesagt.
    }
judgement-lie-name = Nannte einen anderen Namen als den versiegelten: { $figure }.
judgement-lie-unasked = Nannte eine Farbe, obwohl keine Antwort darauf wartete.
