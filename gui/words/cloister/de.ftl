# Model-written, and not checked by a native speaker.

cloister-guard = { $guard ->
        [abbess] Die Äbtissin
       *[prioress] Die Priorin
    }
cloister-role-guards = Wachen
cloister-role-novice = Novizin
cloister-role-seen = In Sicht
cloister-role-caught = Ertappt
cloister-role-home = Daheim
cloister-badge-catches = Fänge: { $made } von { $needed } zum Sieg
cloister-badge-caught = { $count ->
        [one] Einmal ertappt
       *[other] { $count }-mal ertappt
    }
cloister-badge-blessed = Hat „{ $blessing }“ gespielt

## Cards

cloister-card-wish = Schlüssel: { $key } ({ $keyroom }). Wunsch: { $space } ({ $room }).
cloister-card-blessing = { $blessing ->
        [extra-step] Mach einen Schritt mehr.
        [reroll] Wiederhole einen Lauschwurf.
        [nudge] Ändere einen Lauschwurf um 1.
       *[false-noise] Lege ein falsches Geräusch.
    }
cloister-card-pace = { $most ->
        [0] Kein Schritt
       *[other] { $least }–{ $most } Schritte
    }
    { $hush ->
        [0] Voller Lärm
       *[other] Lärm −{ $hush }
    }
cloister-card-guard-pace = { $least }–{ $most } Schritte
    { $pace ->
        [walk] Darf lauschen
       *[run] Kein Lauschen
    }
cloister-card-route = { $room }
    { $steps } Schritte
cloister-card-listen = Lauschen
cloister-card-listen-text = Würfle nach dem Gehen.
cloister-card-keep = Behalten
cloister-card-keep-text = Der Wurf gilt.
cloister-card-slip-away = Entwischen
cloister-card-slip-away-text = Tauche wieder unter.
cloister-card-stay-caught = Brav bleiben
cloister-card-stay-caught-text = Sicher, kostet aber eine Runde.
cloister-card-noise = Geräusch
cloister-card-noise-text = Eine Wache hat diese Novizin gehört. Der Pfeil ist der erste Schritt zu ihr.
cloister-card-vanished = Verschwunden
cloister-card-vanished-text = Hier wurde diese Novizin zuletzt gesehen.
cloister-card-sight = Laternenlicht
cloister-card-sight-text = Eine Wache sieht jedes helle Feld. Wände, Türen und Hohes werfen Schatten.

cloister-stage-key = Schlüssel: { $room }, { $space }
cloister-stage-wish = Wunsch: { $room }, { $space }
cloister-stage-home = Heim: deine Zelle, { $space }
cloister-stage = { $done ->
        [yes] { $stage } (erledigt)
       *[no] { $stage }
    }

## The board

cloister-space = Feld { $space }, { $room }
cloister-here-guard = { $alert ->
        [yes] { $guard } steht hier. Sie ist alarmiert und darf überallhin.
       *[no] { $guard } steht hier. Sie muss ihrer Route folgen.
    }
cloister-here-novice = { $caught ->
        [yes] { $seat } steht hier, ertappt.
       *[no] { $seat } steht hier.
    }
cloister-here-cell = Die Zelle von { $seat }.
cloister-here-noise = Eine Wache auf { $space } hat { $seat } aus dieser Richtung gehört.
cloister-here-vanished = { $seat } ist von hier verschwunden.
cloister-here-key = Hier liegt ein Schlüssel für: { $wish }.
cloister-here-wish = Hier liegt ein Wunsch: { $wish }.
cloister-here-watched = Eine Wache sieht dieses Feld.

cloister-ledger-row = Spuren von { $seat }
cloister-ledger-row-does = Der Plan zeigt jetzt alles, was von ihr zu sehen und zu hören war.
cloister-ledger = Die Nacht bisher
cloister-ledger-cell = { $seat } in Runde { $round }

## A novice's move

cloister-ask-plot = Klicke auf dein Ziel oder wähle erst eine Karte.
cloister-ask-pebble = Klicke für dein falsches Geräusch neben eine Wache.
cloister-ask-home = Ertappt! Klicke auf ein leuchtendes Feld Richtung Zelle.
cloister-plot-move = { $pace ->
        [still] Bleib auf { $space } stehen.
        [sneak] Schleich auf { $space }.
        [walk] Geh auf { $space }.
       *[run] Renn auf { $space }.
    }
cloister-plot-gain = { $gain ->
        [key] Du holst den Schlüssel.
        [wish] Du holst den Wunsch.
       *[home] Du bist daheim!
    }
cloister-plot-sight = { $sight ->
        [stays] Du bleibst in Sicht.
        [passes] Man sieht dich unterwegs.
       *[hidden] Niemand sieht dich.
    }
cloister-plot-heard = { $faces ->
        [0] Niemand kann dich hören.
        [6] Man wird dich hören.
       *[other] Man hört dich in { $faces } von 6 Fällen.
    }
cloister-does-pebble = Lass die Wache von hier ein falsches Geräusch hören.
cloister-does-unpebble = Hier liegt dein falsches Geräusch. Ein Klick nimmt es zurück.
cloister-seal = Zug versiegeln
cloister-sealed = Dein Zug ist versiegelt. Niemand kann ihn lesen, du ihn nicht ändern.
cloister-go = Los

## The guards' move

cloister-ask-route = { $guard } braucht eine Route. Zeige auf eine Karte.
cloister-take-route = Route nehmen
cloister-ask-orders = { $guard } zieht. Klicke auf ihr Ziel.
cloister-ask-onward = { $left ->
        [one] { $guard } hat noch einen Schritt. Klicke auf ihr Ziel.
       *[other] { $guard } hat noch bis zu { $left } Schritte. Klicke auf ihr Ziel.
    }
cloister-ask-more = { $left ->
        [0] { $guard } hat keinen Schritt mehr.
        [one] { $guard } darf anhalten oder noch einen Schritt machen.
       *[other] { $guard } darf anhalten oder noch bis zu { $left } Schritte machen.
    }
cloister-does-catch = Sie ertappt { $seat }!
cloister-does-take-back = Ein Klick nimmt diesen Schritt zurück.
cloister-orders-walk = { $then ->
        [listens] { $guard } geht auf { $space } und lauscht.
        [route] { $guard } geht ans Ende ihrer Route ({ $space }) und nimmt die nächste.
        [stops] { $guard } geht auf { $space } und hält an.
       *[goes-on] { $guard } geht auf { $space } und muss dann weiter.
    }
cloister-orders-run = { $then ->
        [route] { $guard } rennt ans Ende ihrer Route ({ $space }) und nimmt die nächste.
        [stops] { $guard } rennt auf { $space } und hält an.
       *[goes-on] { $guard } rennt auf { $space } und muss dann weiter.
    }
cloister-ask-dice = Die Würfel sind gefallen. Die Umrisse zeigen, wie weit man Rennen hört.

## Why not

cloister-why-far = { $most ->
        [0] Kein Schritt ist mehr übrig.
        [one] Das ist mehr als einen Schritt entfernt.
       *[other] Kein freier Weg führt in { $most } Schritten dorthin.
    }
cloister-why-locked = Eine verschlossene Tür ist im Weg. Hol erst deinen Schlüssel.
cloister-why-watched = Eine Wache sieht dieses Feld, du bleibst also ertappt.
cloister-why-played = Ihre Karte für diese Runde ist gespielt.
cloister-why-after-roll = Das geht, nachdem eine Wache zum Lauschen gewürfelt hat.

## Tips

cloister-tip-errand = Das ist dein Geheimnis. Zieh über deinen Schlüssel, beende einen Zug auf deinem Wunsch und sei als Erste zurück in der Zelle. Beide leuchten in deiner Farbe.
cloister-tip-plot = Das bist du. Die anderen sehen deine Figur nur, wenn eine Wache sie sieht. Klicke auf einen goldenen Punkt, um den Weg zu planen, und versiegle ihn.
cloister-tip-cards = Alle sehen deine Karte, aber nicht deinen Weg. Die leiseste passende Karte ist vorgewählt. Nimm eine andere, um zu bluffen.
cloister-tip-blessing = Dein Segen wirkt einmal. Klicke ihn beim Planen an. Der Würfelsegen einer Novizin wird nur verbraucht, wenn er helfen kann.
cloister-tip-sight = Die Wachen sehen jedes helle Feld; ein Auge markiert Wege durchs Licht. Die gepunkteten Routen zeigen, wohin sie als Nächstes gehen.
cloister-tip-noise = So wahrscheinlich hört man dich dort. Eine Wache, die dich hört, erfährt die Richtung und darf ihre Route verlassen.
cloister-tip-caught = Du behältst den Schlüssel, verlierst aber den Wunsch. Geh auf deine Zelle zu und entwische, sobald keine Wache dich sieht.
cloister-tip-guards = Du führst beide Wachen und siehst die Novizinnen nicht. Spüre sie auf, bevor eine mit ihrem Wunsch zurück ist. Nötige Fänge: { $needed }.
cloister-tip-route = Jede Wache folgt einer Route, bis sie jemanden hört oder sieht. Auch die Novizinnen sehen die Route. Schlüssel und Wünsche sind auf dem Plan markiert.
cloister-tip-patrol = Klicke auf einen goldenen Punkt ihrer Route. Geht sie, lauscht sie danach; rennt sie, kommt sie weiter. Erspäht sie jemanden, wartet sie auf neue Befehle.
cloister-tip-alert = Sie hat eine Novizin gehört oder gesehen und darf überallhin. Zieh auf eine Novizin, um sie zu ertappen.
cloister-tip-listen = Eine Wache hört so viele Schritte weit, wie der Würfel zeigt, abzüglich der Dämpfung durch die Karte der Novizin.
cloister-tip-ledger = Hier stehen alle Karten der Novizinnen und wann sie gehört, gesehen oder ertappt wurden. Zeige auf eine, um es auf dem Plan zu sehen.
