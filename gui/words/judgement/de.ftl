# Model-written, and not checked by a native speaker.

## What to do

judgement-view-pick-set = Wähle eine Laufbahn.
judgement-view-pick-action = Antworte oder nimm eine Münze.
judgement-view-pick-answer = Zweimal bei der Bank: Jetzt musst du antworten.
judgement-view-pick-bank = Keine Fragen mehr. Geh zur Bank.
judgement-view-pick-hand = Versiegle ein Handzeichen.
judgement-view-confirm-answer = Diese Antwort geben?

## The boxes

judgement-view-points = { $n ->
        [one] Bisher { $n } Punkt
       *[other] Bisher { $n } Punkte
    }
judgement-view-visit = Porträts und Antworten von { $seat } ansehen
judgement-view-poach = Einen Anhänger von { $seat } abwerben
judgement-view-summary =
    Münzen: { $coins }. Anhänger: { $supporters }.
    Schwarze Karten: { $black }. Weiße: { $white }.
    Rundenkarten: { $cards }.{ $misses ->
        [0] {""}
        [one] {" "}Setzt einmal aus.
       *[other] {" "}Setzt { $misses }-mal aus.
    }
judgement-view-power-down = Fähigkeit von { $seat }, ungenutzt
judgement-view-power-staked = Fähigkeit von { $seat }, wartet auf die nächste Antwort
judgement-view-power-up = Fähigkeit von { $seat }, genutzt
judgement-view-power-text = { $power }: { $does }
judgement-view-power-hidden = Sie liegt verdeckt, bis sie genutzt wird.
judgement-view-did-coin = Nahm eine Münze
judgement-view-did-buy = Kaufte { $n } Anhänger
judgement-view-did-pass = Passte
judgement-view-did-miss = Setzte aus

## The question

judgement-view-question = Frage { $number } von { $of } an { $seat }
judgement-view-retired = { $seat } hat alles gesagt
judgement-view-no-questions = Keine Fragen mehr. Bleibt nur, das Geld zu zählen und vielleicht auszugeben.
judgement-view-plus = +{ $n }
judgement-view-minus = −{ $n }
judgement-view-miss = Pause
judgement-view-then = Folge: { $effect }. Punkte am Ende: { $points }, dazu 2 für eine schwarze Karte oder 1 für eine weiße.
judgement-view-then-cut = Da steht { $effect }, aber es ist nicht genug zu nehmen oder zu geben. Es bliebe: { $real }.

## The bank

judgement-view-bank = { $n ->
        [one] Die letzte Münze der Bank.
       *[other] { $n } Münzen in der Bank
    }
judgement-view-buy = Anhänger kaufen
judgement-view-pile = { $price ->
        [one] Je { $price } Münze
       *[other] Je { $price } Münzen
    }, noch { $n }
judgement-view-buy-how = Nimm deine Münze und kaufe dann. Ein Anhänger kostet { $price } und zählt 3, lohnt sich also erst mit einer Rundenkarte. Klicke erneut für mehr.
judgement-view-power-how = { $does } Du darfst sie einmal vor deiner Aktion nutzen und erhältst dafür 1 Punkt.

## The turn card

judgement-view-after-round = Nach Runde { $round } von { $of }
judgement-view-fits = Trifft jetzt
judgement-view-fits-nobody = Trifft noch niemanden
judgement-view-card-rule = { $to }: { $then }.
judgement-view-card-now = { $rule } Wer allein betroffen ist, behält die Karte für 2 Punkte. Zurzeit trifft sie: { $seats }.
judgement-view-final-rule = Die Partie endet. Die Masken fallen, und es wird gezählt.

## The portraits

judgement-view-preview = { $set }. { $blurb } Du sprichst für eine dieser Figuren, ohne zu wissen, für welche.
judgement-view-clues = { $mine ->
        [yes] Wer davon bist du?
       *[no] Wer ist { $seat }?
    }
judgement-view-known = { $seat } spricht für { $figure }
judgement-view-key = Schwarz war typisch, Weiß nicht.
judgement-view-clue-name = { $colour ->
        [black] Antwort { $number }: schwarz, typisch
       *[white] Antwort { $number }: weiß, untypisch
    }
judgement-view-clue =
    { $question }
    – { $answer }
judgement-view-clue-solved =
    { $clue }
    Wer das sagen würde: { $figures }.
judgement-view-cross-out = Klicke zum Streichen. Nur du siehst deine Notizen.
judgement-view-bring-back = Gestrichen. Klicke zum Zurückholen.

## The last judgement

judgement-view-winner = Sieg
judgement-view-tied = Gleichauf
judgement-view-term-coins = { $n ->
        [one] { $n } Münze
       *[other] { $n } Münzen
    } × { $each }
judgement-view-term-black = { $n ->
        [one] { $n } schwarze Karte
       *[other] { $n } schwarze Karten
    } × { $each }
judgement-view-term-white = { $n ->
        [one] { $n } weiße Karte
       *[other] { $n } weiße Karten
    } × { $each }
judgement-view-term-supporters = { $n } Anhänger × { $each }
judgement-view-term-turn-cards = { $n ->
        [one] { $n } Rundenkarte
       *[other] { $n } Rundenkarten
    } × { $each }
judgement-view-term-power = { $n ->
        [0] Fähigkeit ungenutzt
       *[other] Fähigkeit genutzt
    }

## A guided game

judgement-tip-set = Wähle eine Laufbahn. Jede hat ihre Geschichte, ihre Fähigkeit und vier Figuren. Zeige auf eine, um die Porträts zu lesen.
judgement-tip-portraits = Du sprichst für eine dieser Figuren, und nicht einmal dein Computer weiß, für welche. Lies alle vier, bevor du antwortest.
judgement-tip-answer = Wähle eine Antwort und bestätige. Sie zählt 2, wenn deine Figur das gesagt hätte, sonst 1. Anfangs kannst du nur raten. Die Schildchen zeigen, was sie noch bewirkt.
judgement-tip-colour = Schwarz heißt: Deine Figur hätte das gesagt. Weiß heißt: Sie hätte es nicht. Wen schließt das aus? Klicke auf ein Porträt, um es zu streichen.
judgement-tip-coin = Du darfst stattdessen eine Münze nehmen, die Frage wartet. Es gibt mehr Runden als Fragen, also wähle den Moment. Nach zwei Münzen in Folge musst du antworten.
judgement-tip-turn-card = Diese Karte wird ausgeführt, wenn alle dran waren. Trifft sie nur dich, behältst du sie auch, für 2 Punkte.
judgement-tip-buy = Nimmst du eine Münze, darfst du Anhänger kaufen. Einer kostet { $price } und zählt 3, aber viele Rundenkarten belohnen Gefolgschaft.
judgement-tip-power = Das ist deine Fähigkeit. Nutze sie einmal, vor deiner Aktion. Das bringt einen Punkt, also nimm sie nicht mit ins Grab.
judgement-tip-last-round = Die letzte Runde. Nutze deine Fähigkeit, falls du noch kannst, und überleg dir jeden Kauf zweimal.
judgement-tip-tie = Gleichstand! Ihr versiegelt Schere, Stein oder Papier, dann werden die Siegel gleichzeitig gebrochen.
judgement-tip-judged = Die Masken sind gefallen. Zeige unten auf eine deiner Antworten, um zu sehen, wer sie gegeben hätte.
