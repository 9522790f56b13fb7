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
cloister-badge-grace = Übrige Gnade: { $grace }
cloister-count-catches = Ertappt: { $made } von { $needed }
cloister-count-rounds = Runde { $round } von { $rounds }
cloister-doing-alert = Alarmiert: Sie darf überallhin
cloister-doing-choosing = Wählt ihre nächste Route

## What is wanted of you

cloister-you-fetch-key = Plane deinen Zug. Hol deinen Schlüssel: { $room }.
cloister-you-fetch-wish = Plane deinen Zug. Hol deinen Wunsch: { $room }.
cloister-you-go-home = Du hast deinen Wunsch. Zurück in deine Zelle!
cloister-you-move-twice = Plane den ersten deiner zwei Züge.
cloister-you-are-caught = Du bist ertappt. Geh auf deine Zelle zu.
cloister-you-sealed = Dein Zug ist versiegelt. Die anderen überlegen noch.
cloister-you-route-abbess = Wähle die nächste Route der Äbtissin.
cloister-you-route-prioress = Wähle die nächste Route der Priorin.
cloister-you-move-abbess = Zieh die Äbtissin.
cloister-you-move-prioress = Zieh die Priorin.
cloister-you-listen = Lass deine Wachen lauschen.
cloister-you-mark = Wähle Felder zum Markieren. Die Feder beendet das.
cloister-hint-move = Wähle das blau leuchtende Feld und bestätige.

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
cloister-card-grace = Gnade
cloister-card-grace-text = Lautlos ein Schritt mehr.
cloister-place = { $room }, { $space }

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
cloister-here-could-be = Hier sein könnte: { $seats }.
cloister-here-mark = Deine Markierung aus Runde { $round }.
cloister-here-mark-for = Deine Markierung aus Runde { $round }: { $seat }.

cloister-ledger-row = Spuren von { $seat }
cloister-ledger = Die Nacht bisher
cloister-ledger-cell = { $seat } in Runde { $round }
cloister-ledger-row-does = Folge ihr: Ihre Fährte wird aufgelistet, und der Plan zeigt nur ihre Spuren.
cloister-ledger-empty = Hier stehen Runde für Runde die Karten, Geräusche und Sichtungen jeder Novizin.
cloister-brief-heard = gehört: { $room }
cloister-brief-seen = gesehen: { $room }
cloister-brief-slipped = entwischt: { $room }
cloister-shade = Wo kann sie sein?
cloister-shade-does = Tönt jedes Feld, das zu all ihren Karten, Geräuschen und Sichtungen passt. Ein blasses Feld passt nur, wenn ein Geräusch ein Kieselwurf war.
cloister-mark = Markieren
cloister-mark-does = Setze eigene Markierungen für die Novizin, der du folgst. Nur du siehst sie.
cloister-wipe = Löschen
cloister-wipe-does = Entfernt deine Markierungen für die Novizin, der du folgst, oder die ohne Namen.
cloister-outlook = Felder, auf denen die Wachen dich suchen müssen: { $count }. Sie sind getönt.
cloister-outlook-other = Felder, auf denen { $seat } sein kann: { $count }.

## A novice's move

cloister-ask-plot = Wähle dein Ziel oder erst eine Karte.
cloister-ask-pebble = Wähle für dein falsches Geräusch ein Feld neben einer Wache.
cloister-ask-home = Ertappt! Wähle ein leuchtendes Feld Richtung Zelle.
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
cloister-plot-silent = Mit Gnade hört dich niemand.
cloister-plot-glide = Gleite auf { $space }.
cloister-does-pebble = Lass die Wache von hier ein falsches Geräusch hören.
cloister-does-unpebble = Hier liegt dein falsches Geräusch. Erneutes Wählen nimmt es zurück.
cloister-seal = Zug versiegeln
cloister-go = Los

## The guards' move

cloister-take-route = Route nehmen
cloister-ask-route = Wähle eine Karte, um ihre Route zu sehen.
cloister-ask-orders = { $guard } zieht. Wähle ihr Ziel.
cloister-ask-onward = { $left ->
        [one] { $guard } hat noch einen Schritt. Wähle ihr Ziel.
       *[other] { $guard } hat noch bis zu { $left } Schritte. Wähle ihr Ziel.
    }
cloister-ask-more = { $left ->
        [0] { $guard } hat keinen Schritt mehr.
        [one] { $guard } darf anhalten oder noch einen Schritt machen.
       *[other] { $guard } darf anhalten oder noch bis zu { $left } Schritte machen.
    }
cloister-does-catch = Sie ertappt { $seat }!
cloister-does-take-back = Erneutes Wählen nimmt diesen Schritt zurück.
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
cloister-why-way = Zu weit. Schritte bis dort: { $steps }. Züge im Rennen: { $moves }.
cloister-why-blocked = Eine Wache steht im Weg.
cloister-why-grace-first = Erst wird deine Gnade verbraucht; sie gibt denselben Schritt.

## Big moments

cloister-moment-caught-you = Du bist ertappt!
cloister-moment-caught = { $seat } ist ertappt!
cloister-moment-seen-you = Du wirst gesehen!
cloister-moment-seen = Da ist { $seat }!
cloister-moment-key-you = Du hast deinen Schlüssel
cloister-moment-wish-you = Du hast deinen Wunsch!
cloister-moment-home-you = Du bist mit deinem Wunsch daheim!
cloister-moment-home = { $seat } ist mit ihrem Wunsch daheim!
cloister-moment-penance = Mit leeren Händen zurück zur Zelle. Dafür hast du jetzt { $grace } Gnade.
cloister-moment-sent-back = Mit leeren Händen zurück zur Zelle.

## Tips

cloister-tip-errand = Das ist dein Geheimnis. Zieh über deinen Schlüssel, beende einen Zug auf deinem Wunsch und sei als Erste zurück in der Zelle. Beide leuchten in deiner Farbe.
cloister-tip-plot = Das bist du, und nur du siehst deine Figur. Wähle zum Ziehen einen goldenen Punkt und dann „Zug versiegeln“.
cloister-tip-cards = Alle sehen deine Karte, aber nicht deinen Weg. Eine langsamere Karte zieht mehr vom Lärm ab. Die leiseste passende wird für dich gewählt.
cloister-tip-grace = Wähle Gnade und dann ein Feld mit Lilie. Du gehst einen Schritt über deine Karte hinaus, und keine Wache hört dich in dieser Runde.
cloister-tip-caught = Du behältst den Schlüssel, verlierst aber deinen Wunsch. Geh auf deine Zelle zu und entwische, sobald keine Wache dich sieht.
cloister-tip-waiting = Solange du wartest, zeigt die Tönung alles, was die Wachen über dich wissen können. Wähle hier eine Rivalin, um ihr zu folgen.
cloister-tip-listen = Eine Wache hört so viele Schritte weit, wie der Würfel zeigt. Die Karte der Novizin ändert das: bei Lärm −2 sind es zwei Schritte weniger.
cloister-tip-shade = Schalte das ein, um jedes Feld zu tönen, auf dem eine Novizin nach ihren Karten und Spuren sein kann.
cloister-tip-trail = Wähle eine Novizin, um nur ihr zu folgen. „Die Nacht bisher“ listet dann ihre Karten, Geräusche und Sichtungen nach Runden.
cloister-tip-mark = Eine Ahnung? Setze eigene Markierungen auf den Plan. Sie werden mit dem Spiel gespeichert, und nur du siehst sie.
cloister-tip-blessing = Dein Segen wirkt einmal. Wähle ihn beim Planen. Der Würfelsegen einer Novizin wird nur verbraucht, wenn er helfen kann.
cloister-tip-sight = Die Wachen sehen jedes helle Feld; ein Auge markiert Wege durchs Licht. Die gepunkteten Routen zeigen, wohin sie als Nächstes gehen.
cloister-tip-noise = So wahrscheinlich hört man dich dort. Eine Wache, die dich hört, erfährt die Richtung und darf ihre Route verlassen.
cloister-tip-guards = Du führst beide Wachen und siehst die Novizinnen nicht. Spüre sie auf, bevor eine mit ihrem Wunsch zurück ist. Nötige Fänge: { $needed }.
cloister-tip-route = Jede Wache folgt einer Route, bis sie jemanden hört oder sieht. Auch die Novizinnen sehen die Route. Schlüssel und Wünsche sind auf dem Plan markiert.
cloister-tip-patrol = Wähle einen goldenen Punkt ihrer Route. Geht sie, lauscht sie danach; rennt sie, kommt sie weiter. Erspäht sie jemanden, wartet sie auf neue Befehle.
cloister-tip-alert = Sie hat eine Novizin gehört oder gesehen und darf überallhin. Zieh auf eine Novizin, um sie zu ertappen.
