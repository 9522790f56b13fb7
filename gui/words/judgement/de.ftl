# Model-written, and not checked by a native speaker.

## What to do

judgement-view-pick-set = Wähle eine Laufbahn.
judgement-view-pick-action = Antworte oder nimm eine Münze.
judgement-view-pick-answer = Zweimal bei der Bank: Jetzt musst du antworten.
judgement-view-pick-bank = Keine Fragen mehr. Geh zur Bank.
judgement-view-pick-hand = Versiegle ein Handzeichen.
judgement-view-pick-name = Wähle die Figur, für die du dich hältst.
judgement-view-pick-bet = Was antwortet { $seat }? Wähle eine Antwort als Wette.
judgement-view-confirm-answer = Diese Antwort geben?
judgement-view-confirm-dare = Jetzt deine Figur nennen? Es gibt kein Zurück.
judgement-view-confirm-name = Den Namen { $figure } versiegeln?

## The standings

judgement-view-points = { $n ->
        [one] Bisher { $n } Punkt
       *[other] Bisher { $n } Punkte
    }
judgement-view-players = Am Tisch
judgement-view-standing = Was { $seat } hat
judgement-view-score-how = Punkte bisher. Ein versiegelter Name zählt erst am Ende.
judgement-view-term = { $of ->
       *[coins] Münzen
        [black] Schwarze Karten
        [white] Weiße Karten
        [supporters] Anhänger
        [turn-cards] Rundenkarten
        [power] Genutzte Fähigkeit
    }: je { $each }
judgement-view-said = { $seat }: { $answer }
judgement-view-visit = Porträts und Antworten von { $seat } ansehen
judgement-view-poach = Einen Anhänger von { $seat } abwerben
judgement-view-from-whom = Von wem?
judgement-view-rival = Anhänger: { $supporters }. Punkte: { $score }.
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

## The question

judgement-view-question = Frage { $number } von { $of } an { $seat }
judgement-view-own-question = Deine Frage { $number } von { $of }
judgement-view-retired = { $seat } hat alles gesagt
judgement-view-no-questions = Keine Fragen mehr. Bleibt nur, das Geld zu zählen und vielleicht auszugeben.
judgement-view-miss = Pause
judgement-view-then = Folge: { $effect }. Punkte am Ende: { $points }, dazu 2 für eine schwarze Karte oder 1 für eine weiße.
judgement-view-then-cut = Da steht { $effect }, aber es ist nicht genug zu nehmen oder zu geben. Es bliebe: { $real }.
judgement-view-your-bet = Deine Wette
judgement-view-bet = Wetten
judgement-view-streak = Richtige Wetten in Folge: { $streak }. Bei { $needed } gibt es einen Punkt.
judgement-view-bets-how = Wetten: { $needed } richtige in Folge zählen einen Punkt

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
judgement-view-buy-how = Nimm deine Münze und kaufe dann. Ein Anhänger kostet { $price } und zählt 3, lohnt sich also erst mit einer Rundenkarte. Drücke erneut für mehr.
judgement-view-power-how = { $does } Du darfst sie einmal vor deiner Aktion nutzen und erhältst dafür 1 Punkt.
judgement-view-stakes = Richtig +{ $worth }, falsch −{ $cost }
judgement-view-name-how = Einmal pro Partie darfst du vor deiner Aktion versiegeln, für wen du dich hältst. Jetzt zählt es { $worth }, nach der nächsten Antwort { $next }.
judgement-view-name-sealed = Dieser Name bleibt bis zum Jüngsten Gericht versiegelt.
judgement-view-i-am = Ich bin { $figure }

## The turn card

judgement-view-after-round = Nach Runde { $round } von { $of }: { $card }
judgement-view-fits = { $keeps ->
        [yes] Sie trifft jetzt { $seat } und bliebe dort.
       *[no] Sie trifft jetzt { $seat }.
    }
judgement-view-fits-nobody = Trifft noch niemanden
judgement-view-card-rule = { $to }: { $then }.
judgement-view-card-now = { $rule } Sie zu behalten zählt 2. Zurzeit trifft sie: { $seats }.
judgement-view-final-rule = Die Partie endet. Die Masken fallen, und es wird gezählt.
judgement-view-unseen = eine verdeckte Karte
judgement-view-unseen-rule = Sie wird aufgedeckt und ausgeführt, wenn alle dran waren.

## The portraits

judgement-view-preview = { $set }. { $blurb } Du sprichst für eine dieser Figuren, ohne zu wissen, für welche.
judgement-view-page-figures = Figuren
judgement-view-page-answers = Antworten
judgement-view-page-rivals = Rivalen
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
judgement-view-cross-out = Drücke zum Streichen. Nur du siehst deine Notizen.
judgement-view-bring-back = Gestrichen. Drücke zum Zurückholen.

## The last judgement

judgement-view-winner = Sieg
judgement-view-tied = Gleichauf
judgement-view-bets = Wetten
judgement-view-naming = { $outcome ->
        [right] Name richtig
        [wrong] Name falsch
       *[none] Kein Name
    }
judgement-view-moment-colour = { $colour ->
        [black] Typisch du
       *[white] Das sieht dir nicht ähnlich
    }
judgement-view-moment-dared = { $seat } wagt einen Namen
judgement-view-moment-you-were = Du bist { $figure }
judgement-view-moment-right = Und du hast es gewusst: { $points }.
judgement-view-moment-wrong = Du hieltest dich für { $figure }: { $points }.

## A guided game

judgement-tip-set = Wähle eine Laufbahn. Jede hat ihre Geschichte, ihre Fähigkeit und ihre Figuren. Wähle eine aus, lies die Porträts und bestätige.
judgement-tip-portraits = Du sprichst für eine der Figuren auf dieser Seite und erfährst nicht, für welche. Die Porträts verraten, wie jede antworten würde.
judgement-tip-answer = Wähle eine Antwort und bestätige. Sie zählt 2, wenn deine Figur das gesagt hätte, sonst 1. Anfangs kannst du nur raten. Die Schildchen zeigen, was sie noch bewirkt.
judgement-tip-colour = Schwarz heißt: Deine Figur hätte das gesagt. Weiß heißt: Sie hätte es nicht. Wen schließt das aus? Drücke auf ein Porträt, um es zu streichen.
judgement-tip-bet = Während andere überlegen, wähle die Antwort, die du erwartest. Sie wird sofort versiegelt, und niemand wartet darauf. { $needed } richtige Wetten in Folge zählen einen Punkt.
judgement-tip-name = Nur noch ein, zwei Figuren übrig? Nenne deine jetzt für { $worth } Punkte; liegst du falsch, kostet es { $cost }. Jede Antwort senkt den Preis, und du hast nur einen Versuch.
judgement-tip-coin = Du darfst stattdessen eine Münze nehmen, die Frage wartet. Es gibt mehr Runden als Fragen, also wähle den Moment. Nach zwei Münzen in Folge musst du antworten.
judgement-tip-turn-card = Diese Karte wird ausgeführt, wenn alle dran waren. Wer von den Betroffenen am weitesten zurücklag, behält sie auch, für 2 Punkte.
judgement-tip-comeback = Die letzten Rundenkarten gelten nur für alle, die zu Rundenbeginn weit zurücklagen. Bist du dabei, tu, was diese verlangt.
judgement-tip-buy = Nimmst du eine Münze, darfst du Anhänger kaufen. Einer kostet { $price } und zählt 3, aber viele Rundenkarten belohnen Gefolgschaft.
judgement-tip-power = Das ist deine Fähigkeit. Nutze sie einmal, vor deiner Aktion. Das bringt einen Punkt, also nimm sie nicht mit ins Grab.
judgement-tip-last-round = Die letzte Runde. Nutze deine Fähigkeit, falls du noch kannst, und überleg dir jeden Kauf zweimal.
judgement-tip-tie = Gleichstand! Ihr versiegelt Schere, Stein oder Papier, dann werden die Siegel gleichzeitig gebrochen.
judgement-tip-judged = Die Masken sind gefallen. Jede dieser Antworten verrät dir, wer sie gegeben hätte.

## The editor

judgement-editor-title = Eine Laufbahn mit euren Freunden
judgement-editor-button = Eigene Laufbahn schreiben
judgement-editor-open = Öffnen
judgement-editor-save = Speichern
judgement-editor-undo = Rückgängig
judgement-editor-play = Damit spielen
judgement-editor-show = Zeig es mir
judgement-editor-new-set = Eure Laufbahn
judgement-editor-new-figure = Figur { $number }
judgement-editor-new-question = Frage { $number }
judgement-editor-set = Name und Fähigkeit
judgement-editor-add-figure = Figur hinzufügen
judgement-editor-add-question = Frage hinzufügen
judgement-editor-remove-figure = Diese Figur entfernen
judgement-editor-remove-question = Diese Frage entfernen
judgement-editor-earlier = Früher
judgement-editor-later = Später
judgement-editor-built-in = Diese Laufbahn ist eingebaut. Eine Partie hat vier, und alle wählen eine andere.
judgement-editor-replace = Durch eine eigene ersetzen
judgement-editor-adapt = Ihre Texte ändern
judgement-editor-restore = Eingebaute Laufbahn zurückholen
judgement-editor-set-name = Name der Laufbahn
judgement-editor-blurb = Eine Zeile dazu
judgement-editor-emblem = Wappen
judgement-editor-power-name = Name der Fähigkeit
judgement-editor-name = Name
judgement-editor-epithet = Spitzname
judgement-editor-portrait = Porträt
judgement-editor-skin = Haut
judgement-editor-hair = Frisur
judgement-editor-shade = Haarfarbe
judgement-editor-mood = Miene
judgement-editor-wears = Trägt
judgement-editor-question = Was ist passiert
judgement-editor-answer-a = Antwort A
judgement-editor-answer-b = Antwort B
judgement-editor-coins = Münzen
judgement-editor-supporters = Anhänger
judgement-editor-miss = Aussetzen
judgement-editor-fewer = Weniger: { $what }
judgement-editor-more = Mehr: { $what }
judgement-editor-who-says = Wer würde was antworten? Jedes Porträt sollte einen guten Grund liefern.
judgement-editor-says = { $figure } würde { $letter } sagen
judgement-editor-sound = Damit lässt sich spielen.
judgement-editor-short = Damit lässt sich spielen, aber mit weniger als { $least } Fragen holt eine Laufbahn weniger Punkte als die anderen.
judgement-editor-empty = Auf der markierten Seite ist noch ein Text leer.
judgement-editor-same-name = Zwei Figuren heißen gleich.
judgement-editor-same-answers = Die beiden Antworten sind gleich.
judgement-editor-undecided = Lege fest, welche Antwort { $figure } gäbe.
judgement-editor-too-alike = { $one } und { $other } antworten auf { $found } der Fragen verschieden. Zum Unterscheiden braucht es { $least }.
judgement-editor-refused = Die Prüfung lehnt { $field } ab: { $problem }
judgement-editor-unsaved = Noch nicht gespeichert
judgement-editor-unsaved-why = Ohne sie in einer Datei zu speichern, kannst du deine Änderungen hier nicht wieder öffnen.
judgement-editor-save-first = Erst speichern
judgement-editor-go-on = Weiter ohne Speichern
judgement-editor-picture = { $key ->
       *[laurels] Lorbeer
        [factory] Fabrik
        [capitol] Parlament
        [ball] Ball
        [masks] Masken
        [tan] gebräunt
        [fair] blass
        [light] hell
        [brown] braun
        [dark] dunkel
        [short] kurz
        [bald] Glatze
        [quiff] Tolle
        [spikes] Stacheln
        [bob] Bubikopf
        [long] lang
        [bun] Dutt
        [ponytail] Pferdeschwanz
        [curls] Locken
        [afro] Afro
        [black] schwarz
        [blond] blond
        [red] rot
        [grey] grau
        [pink] rosa
        [calm] ruhig
        [beaming] strahlend
        [stern] streng
        [sly] listig
        [worried] besorgt
        [glasses] Brille
        [sunglasses] Sonnenbrille
        [moustache] Schnurrbart
        [beard] Bart
        [plaster] Pflaster
        [earrings] Ohrringe
        [top-hat] Zylinder
        [tiara] Diadem
        [pearls] Perlen
        [tie] Krawatte
        [bow-tie] Fliege
        [scarf] Schal
        [medal] Medaille
    }
