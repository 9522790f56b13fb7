## The story

story = Der Verlauf
story-secret = geheim
story-round = Runde { $round }
story-lost = Ab hier passen die Geheimnisse von { $name } nicht mehr zur Partie und werden nicht erzählt.

## The verdict

report-fair = fair
report-cheated = Betrug
report-incomplete = lückenhaft
report-damaged = beschädigt
report-fair-means = Die Partie wurde zu Ende gespielt, jedes Geheimnis wurde geöffnet, und alles stimmt.
report-cheated-means = Ein Computer hat eine Lüge signiert, daher hat die Partie keinen Sieger.
report-incomplete-means = Es wurde keine Lüge gefunden, aber nicht alles ließ sich prüfen. Das belastet niemanden.
report-damaged-means = Das ist keine Aufzeichnung, wie eine Partie sie geschrieben hat. Das belastet niemanden am Tisch.
report-lie = { $name } (Siegel { $key }) hat bei Schritt { $step } geschummelt: { $what }
report-unfinished = { $round ->
        [0] Die Aufzeichnung endet vor der ersten Runde.
       *[other] Die Aufzeichnung endet in Runde { $round }, vor dem Ende der Partie.
    }
report-unopened = Die Geheimnisse von { $names } wurden nie geöffnet und bleiben daher ungeprüft.
report-did-not-open = Die Partie ging zu Ende, aber { $count ->
        [one] der Computer von { $names } hat seine
       *[other] die Computer von { $names } haben ihre
    } Plätze nicht geöffnet, daher kann keiner davon gewinnen.
report-nobody-wins = Niemand gewinnt: Wer vorn lag, wurde nie geöffnet und lässt sich daher nicht prüfen.
report-opened-winners = { $count ->
        [one] { $names } gewinnt
       *[other] { $names } teilen sich den Sieg
    }. Wer sonst noch vorn lag, wurde nie geöffnet und lässt sich daher nicht prüfen.
report-unproved = Die Partie wurde wegen eines Vorwurfs angehalten, den die Aufzeichnung nicht beweist.
report-table = „{ $title }“, für { $seats } Personen: { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    }, in { $steps ->
        [one] { $steps } signierten Schritt
       *[other] { $steps } signierten Schritten
    }.

report-players = Am Tisch
report-fingerprints-mean = Einen Namen kann jeder annehmen. Daneben steht das Siegel des Computers, der signiert hat.
report-conduct-fair = fair gespielt
report-conduct-cheated = geschummelt
report-conduct-shared = an einem Computer, der log
report-conduct-sealed = noch versiegelt
report-winner = gewonnen
report-bot = { $skill ->
        [random] Zufallsbot
        [easy] leichter Bot
       *[hard] starker Bot
    }
report-bot-of = { report-bot } auf dem Computer von { $keeper }

report-remarks = Gut zu wissen
report-taken-over = Ab Schritt { $step } (Runde { $round }) hatte ein Bot auf dem Computer von { $keeper } (Siegel { $key }) den Platz von { $name }.
report-returned = Ab Schritt { $step } (Runde { $round }) war der Platz von { $name } wieder auf dem eigenen Computer (Siegel { $key }).
report-own-content = Die Pläne oder Karten waren nicht die in dieses Waxseal eingebauten. Wer sie geschrieben hat, kannte sie vorher.
report-strict = Am Tisch galt strenge Geheimhaltung: Niemand hielt einen Anteil an fremden Geheimnissen.
report-options = Die Optionen des Tisches: { $options }.

# Each of these follows its count.
report-checked = Was geprüft wurde
report-checked-signatures = { $count ->
        [one] Signatur, über alles, was vor ihr kam
       *[other] Signaturen, jede über alles, was vor ihr kam
    }
report-checked-seals = { $count ->
        [one] versiegelter Zug
       *[other] versiegelte Züge
    }, gegen Siegel und Regeln
report-checked-rolls = { $count ->
        [one] Wurf, den
       *[other] Würfe, die
    } niemand lenken oder vorhersehen konnte
report-checked-shuffles = { $count ->
        [one] Mischung,
       *[other] Mischungen, jede
    } mit dem Beweis, dass die Karten dieselben blieben
report-checked-cards = { $count ->
        [one] angesehene, gezeigte oder aufgedeckte Karte
       *[other] angesehene, gezeigte oder aufgedeckte Karten
    }
report-checked-claims = { $count ->
        [one] Aussage über ein Geheimnis
       *[other] Aussagen über Geheimnisse
    }, gegen die Wahrheit
report-checked-open-seals = { $count ->
        [one] versiegelter Zug
       *[other] versiegelte Züge
    }, aber nur soweit geöffnet
report-checked-open-claims = { $count ->
        [one] Aussage über ein Geheimnis
       *[other] Aussagen über Geheimnisse
    }, aber nur von geöffneten Plätzen

report-dice = Würfel und Zufall
report-phrase-means = Wer genau diese Partie hat, sieht genau diese Wörter.

## The page

page-title = { $game }: { $verdict }
page-verdict = Das Urteil der Prüfung
page-unread = ungelesen
page-phrase = Prüfwörter
page-board = Der Spielplan am Ende der Aufzeichnung
page-board-at-lie = Der Spielplan kurz vor der Lüge
page-moments = Höhepunkte
page-set-up = Aufbau
page-known-to = Nur { $names } bekannt
page-dice-mean = Die Balken sind die Zahlen 1 bis 6, die Linie ist der Erwartungswert. Wenige Würfel weichen oft weit davon ab.
page-decimal = { $whole },{ $fraction }
page-dice = { $dice } Würfel, Schnitt { $average } (erwartet: 3,5)
page-trust = Glaub dieser Seite nicht aufs Wort
page-trust-means = Eine Seite kann jeder ändern, eine signierte Aufzeichnung niemand unbemerkt. Speichere die Aufzeichnung, prüfe sie selbst, und vergleiche die Prüfwörter und die Siegel mit denen, die am Tisch zu sehen waren.
page-save = Aufzeichnung speichern
