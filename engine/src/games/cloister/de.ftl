# Model-written, and not checked by a native speaker.

cloister-title = Nachts im Kloster
cloister-blurb = Schleich für einen verbotenen Wunsch durchs Kloster, oder jag die Novizinnen mit Aug und Ohr.
cloister-rules =
    Eine Person führt zwei Wachen, die Äbtissin und die Priorin. Alle anderen sind Novizinnen mit einem geheimen Wunsch.

    Eine Novizin muss über ihren Schlüssel ziehen, hinter verschlossener Tür einen Zug auf ihrem Wunsch beenden und in ihre Zelle zurückkehren. Wer zuerst daheim ist, gewinnt.

    In jeder Runde wählen die Novizinnen heimlich eine Karte und einen Weg: Stehen, Schleichen (1 oder 2 Schritte), Gehen (3 oder 4) oder Rennen (1 bis 5). Nur die Karten werden gezeigt. Dann würfelt jede und zieht ab, was ihre Karte unter „Lärm“ nennt. Eine Wache, die höchstens so viele Schritte entfernt ist, hört, aus welcher Richtung das Geräusch kam.

    Eine Wache sieht in gerader Linie nach vorn und zu den Seiten, aber nicht durch Wände oder Türen. Eine Novizin in Sicht kommt auf den Spielplan.

    Dann geht (3 oder 4 Schritte) oder rennt (5 oder 6) jede Wache ihre Route entlang. Hat sie jemanden gehört oder gesehen, darf sie überallhin, bis eine Runde ohne Spur auf dem Spielplan beginnt. Ist sie gegangen, darf sie mit einem eigenen Würfel lauschen.

    Eine Wache ertappt eine Novizin, indem sie deren Feld erreicht. Die Novizin verliert ihren Wunsch, behält den Schlüssel und geht offen auf ihre Zelle zu, bis keine Wache sie mehr sieht.

    Die Wachen gewinnen mit genug Fängen oder wenn nach der letzten Runde niemand daheim ist. Alle haben einen geheimen Segen, der einmal wirkt.

    Hausregel: Eine ertappte Novizin erhält Gnade. Je Zug darf sie eine ausgeben, um lautlos einen Schritt über ihre Karte hinaus zu gehen. Die klassischen Regeln kennen weder Segen noch Gnade, und ihre Wachen sehen ringsum.
cloister-option-guards = Die Wachen spielen
cloister-option-board = Spielplan
cloister-option-board-convent = Das Kloster
cloister-option-board-priory = Das Priorat
cloister-option-double-move = Novizinnen ziehen in Runde 1 zweimal

## The built-in convent

cloister-room-garden = Garten
cloister-room-cloister = Kreuzgang
cloister-room-chapel = Kapelle
cloister-room-library = Bibliothek
cloister-room-scriptorium = Skriptorium
cloister-room-sacristy = Sakristei
cloister-room-belfry = Turm
cloister-room-infirmary = Spital
cloister-room-parlour = Stube
cloister-room-study = Kanzlei
cloister-room-chapter-house = Kapitelsaal
cloister-room-herb-garden = Kräutergarten
cloister-room-yard = Torhof
cloister-room-chamber = Äbtissinnenstube
cloister-room-cellar = Keller
cloister-room-pantry = Vorräte
cloister-room-kitchen = Küche
cloister-room-refectory = Speisesaal
cloister-room-laundry = Waschhaus
cloister-room-dormitory = Schlafsaal
cloister-room-west-passage = Westgang
cloister-room-north-passage = Nordgang
cloister-room-east-passage = Ostgang
cloister-room-church = Kirche
cloister-room-orchard = Obstgarten
cloister-room-fountain-court = Brunnenhof
cloister-room-bee-garden = Imkerei
cloister-room-dovecote = Taubenhaus
cloister-room-guest-house = Gästehaus
cloister-room-warming-room = Wärmestube
cloister-room-vestry = Sakristei
cloister-room-music-room = Musikzimmer
cloister-room-still-room = Apotheke
cloister-room-cider-press = Mosterei
cloister-room-dairy = Molkerei
cloister-room-bakehouse = Backstube
cloister-room-bath-house = Badehaus
cloister-room-pergola = Laubengang
cloister-room-gallery = Galerie

cloister-wish-novel = Schundroman
cloister-wish-letter = Liebesbrief
cloister-wish-cards = Kartenspiel
cloister-wish-brandy = Weinbrand
cloister-wish-cake = Honigkuchen
cloister-wish-perfume = Rosenparfüm
cloister-wish-spyglass = Fernrohr
cloister-wish-mirror = Silberspiegel
cloister-wish-answer = Seine Antwort
cloister-wish-ladys-mirror = Damenspiegel
cloister-wish-tarot = Wahrsagekarten
cloister-wish-songs = Trinklieder
cloister-wish-telescope = Teleskop
cloister-wish-lavender = Lavendelwasser
cloister-wish-cider = Krug Most
cloister-wish-cheesecake = Käsekuchen

cloister-route-matins = Mette
cloister-route-stores = Die Vorräte
cloister-route-moonlight = Mondschein
cloister-route-back-door = Die Hintertür
cloister-route-bells = Die Glocken
cloister-route-books = Die Bücher
cloister-route-procession = Prozession
cloister-route-accounts = Die Kasse
cloister-route-embers = Die Glut
cloister-route-vigil = Vigil
cloister-route-bed-check = Bettruhe
cloister-route-nightcap = Schlaftrunk
cloister-route-casks = Die Fässer
cloister-route-supper = Nachtmahl
cloister-route-lauds = Laudes
cloister-route-chapter = Kapitel
cloister-route-compline = Komplet
cloister-route-bread = Das Brot
cloister-route-keys = Die Schlüssel
cloister-route-fountain = Der Brunnen
cloister-route-bath-night = Badetag
cloister-route-windfalls = Fallobst
cloister-route-guests = Die Gäste
cloister-route-choir = Chorprobe
cloister-route-apples = Die Äpfel
cloister-route-remedies = Arzneien
cloister-route-doves = Die Tauben
cloister-route-cream = Der Rahm
cloister-route-bees = Die Bienen
cloister-route-linen = Die Wäsche

## Cards

cloister-pace = { $pace ->
        [still] Stehen
        [sneak] Schleichen
        [walk] Gehen
       *[run] Rennen
    }
cloister-blessing = { $blessing ->
        [extra-step] Flinke Füße
        [reroll] Zweite Chance
        [nudge] Schutzengel
       *[false-noise] Kieselwurf
    }

## What is wanted now

cloister-headline-lots = Die Wachen werden ausgelost.
cloister-headline-deal = Wünsche und Segen werden verteilt.
cloister-headline-plot = Die Novizinnen wählen ihre Wege.
cloister-headline-plot-first = Die Novizinnen wählen den ersten ihrer zwei Züge.
cloister-headline-cards = Die Novizinnen decken auf und würfeln.
cloister-headline-route = { $guard ->
        [abbess] { $seat } wählt die Route der Äbtissin.
       *[prioress] { $seat } wählt die Route der Priorin.
    }
cloister-headline-patrol = { $guard ->
        [abbess] { $seat } zieht die Äbtissin.
       *[prioress] { $seat } zieht die Priorin.
    }
cloister-headline-listen = { $seat } lässt die Wachen lauschen.
cloister-headline-over = Die Nacht ist vorbei.

## What happened

cloister-guards = { $seat } spielt Äbtissin und Priorin.
cloister-round = Runde { $round } von { $rounds }.
cloister-played = { $pace ->
        [still] { $seat } steht still und würfelt { $pips }.
        [sneak] { $seat } schleicht und würfelt { $pips }.
        [walk] { $seat } geht und würfelt { $pips }.
       *[run] { $seat } rennt und würfelt { $pips }.
    }
cloister-blessed = { $blessing ->
        [extra-step] { $seat } spielt „Flinke Füße“: ein Schritt mehr.
        [reroll] { $seat } spielt „Zweite Chance“: Ein Würfel rollt neu.
       *[nudge] { $seat } spielt „Schutzengel“: Ein Wurf ändert sich um 1.
    }
cloister-rerolled = { $count ->
        [one] Für { $seat } zeigt der Würfel jetzt { $pips }.
       *[other] Für { $seat } zählt einer der Ersatzwürfel: Sie zeigen { $pips }.
    }
cloister-glimpsed = { $seat } wird auf { $spaces } gesehen ({ $room }).
cloister-vanished = { $seat } verschwindet von { $space }.
cloister-heard = { $guard ->
        [abbess] Die Äbtissin hört { $seat } aus Richtung { $space }.
       *[prioress] Die Priorin hört { $seat } aus Richtung { $space }.
    }
cloister-home = { $seat } ist mit dem Wunsch zurück in der Zelle!
cloister-went-home = { $free ->
        [yes] { $seat } trottet auf { $space } und entwischt wieder.
       *[no] { $seat } trottet beschämt auf { $space }.
    }
cloister-took-route = { $guard ->
        [abbess] Die Äbtissin nimmt die Route „{ $route }“ (Ziel: { $room }).
       *[prioress] Die Priorin nimmt die Route „{ $route }“ (Ziel: { $room }).
    }
cloister-halted = { $pace ->
        [walk] { $guard ->
        [abbess] Die Äbtissin geht bis { $space } ({ $room }).
       *[prioress] Die Priorin geht bis { $space } ({ $room }).
    }
       *[run] { $guard ->
        [abbess] Die Äbtissin rennt bis { $space } ({ $room }).
       *[prioress] Die Priorin rennt bis { $space } ({ $room }).
    }
    }
cloister-spotted = { $guard ->
        [abbess] Die Äbtissin erspäht { $seat } auf { $space } ({ $room }).
       *[prioress] Die Priorin erspäht { $seat } auf { $space } ({ $room }).
    }
cloister-caught = { $guard ->
        [abbess] Die Äbtissin ertappt { $seat } auf { $space } ({ $room })!
       *[prioress] Die Priorin ertappt { $seat } auf { $space } ({ $room })!
    }
cloister-listened = { $guard ->
        [abbess] Die Äbtissin lauscht und würfelt { $pips }.
       *[prioress] Die Priorin lauscht und würfelt { $pips }.
    }
cloister-calmed = { $guard ->
        [abbess] Alles ist still, die Äbtissin muss ihrer Route folgen.
       *[prioress] Alles ist still, die Priorin muss ihrer Route folgen.
    }
cloister-wishes = { $seat } hat einen Wunsch: { $wish } ({ $room }). Der Schlüssel: { $keyroom }.
cloister-holds = { $seat } hat einen Segen: { $blessing }.
cloister-head-start = { $seat } hat einen Vorsprung von { $grace } Gnade.
cloister-repented = { $seat } tut Buße und hat { $grace } Gnade.
cloister-graced = { $seat } nutzt Gnade: ein Schritt mehr und kein Laut (noch { $left }).
cloister-move-again = Die Novizinnen ziehen ein zweites Mal.
cloister-moved = { $steps ->
        [0] { $seat } bleibt auf { $to } ({ $room }).
       *[other] { $seat } zieht von { $from } nach { $to } ({ $room }).
    }
cloister-took-key = { $seat } steckt den Schlüssel ein ({ $room }).
cloister-took-wish = { $seat } holt sich den Wunsch: { $wish }.
cloister-lost-wish = { $seat } verliert den Wunsch: { $wish }.
cloister-feigned = { $guard ->
        [abbess] { $seat } wirft einen Kiesel auf { $space }, um die Äbtissin zu narren.
       *[prioress] { $seat } wirft einen Kiesel auf { $space }, um die Priorin zu narren.
    }
cloister-near-miss = { $guard ->
        [abbess] Die Äbtissin verfehlt { $seat } um einen Schritt und merkt nichts ({ $room }).
       *[prioress] Die Priorin verfehlt { $seat } um einen Schritt und merkt nichts ({ $room }).
    }

## The end

cloister-won-home = { $count ->
        [one] { $winners } gewinnt: in Runde { $round } mit dem Wunsch daheim.
       *[other] { $winners } teilen den Sieg: in Runde { $round } mit ihren Wünschen daheim.
    }
cloister-won-least-caught = { $count ->
        [one] { $winners } gewinnt: von allen, die in Runde { $round } heimkamen, am seltensten ertappt.
       *[other] { $winners } teilen den Sieg: von allen, die in Runde { $round } heimkamen, am seltensten ertappt.
    }
cloister-won-catches = { $catches ->
        [one] { $seat } gewinnt: Die Wachen haben in Runde { $round } ihren Fang gemacht.
       *[other] { $seat } gewinnt: Die Wachen haben bis Runde { $round } { $catches } Fänge gemacht.
    }
cloister-won-dawn = { $seat } gewinnt: Nach Runde { $round } graut der Morgen, und keine Novizin ist mit ihrem Wunsch daheim.

## Options

cloister-step = Auf { $space }
cloister-stop = Hier anhalten
cloister-extra-step = Extraschritt auf { $space }
cloister-arm = Hier anhalten und den Segen bereitlegen
cloister-false-noise = { $guard ->
        [abbess] Hier anhalten und die Äbtissin ein falsches Geräusch von { $space } hören lassen
       *[prioress] Hier anhalten und die Priorin ein falsches Geräusch von { $space } hören lassen
    }
cloister-go-home = { $free ->
        [yes] Auf { $space } gehen und entwischen
       *[no] Auf { $space } gehen und ertappt bleiben
    }
cloister-route = { $route } (Ziel: { $room })
cloister-route-unknown = Route { $number }
cloister-listen = Anhalten und lauschen
cloister-keep = Würfel behalten
cloister-reroll = { $guard ->
        [abbess] Würfel der Äbtissin neu werfen
       *[prioress] Würfel der Priorin neu werfen
    }
cloister-raise = { $guard ->
        [abbess] Wurf der Äbtissin um 1 erhöhen
       *[prioress] Wurf der Priorin um 1 erhöhen
    }

## Why not

cloister-no-not-now = Das geht an dieser Stelle des Zuges nicht.
cloister-no-blessing = Dazu braucht es den ungenutzten Segen „{ $blessing }“.
cloister-no-die-blessing = Nur ein ungenutzter Segen für einen Lauschwurf lässt sich bereitlegen.
cloister-no-caught = Eine ertappte Novizin geht 3 oder 4 Schritte auf ihre Zelle zu und entwischt nur, wo keine Wache sie sieht.
cloister-no-card = Ein Zug beginnt mit einer Bewegungskarte.
cloister-no-guard-card = Der Zug einer Wache beginnt mit Gehen oder Rennen.
cloister-no-room = { $least ->
        [one] { $pace } verlangt mindestens einen Schritt, und dafür ist kein Platz.
       *[other] { $pace } verlangt mindestens { $least } Schritte, und dafür ist dort kein Platz.
    }
cloister-no-more-steps = { $most ->
        [0] { $pace } erlaubt keinen Schritt.
       *[other] { $pace } erlaubt höchstens { $most } Schritte.
    }
cloister-no-fewer-steps = { $least ->
        [one] { $pace } verlangt mindestens einen Schritt.
       *[other] { $pace } verlangt mindestens { $least } Schritte.
    }
cloister-no-extra-yet = Der Extraschritt folgt direkt auf den letzten der Karte.
cloister-no-wall = Zwischen { $from } und { $to } steht eine Wand.
cloister-no-path = Kein einzelner Schritt führt von { $from } nach { $to }.
cloister-no-key = Die Tür von { $from } nach { $to } öffnet nur ein Schlüssel.
cloister-no-guard = Auf { $to } steht eine Wache.
cloister-no-twice = Ein Weg darf nicht zweimal über { $to } führen.
cloister-no-beside = Ein falsches Geräusch liegt einen Schritt neben seiner Wache.
cloister-no-route = Die Wache braucht erst eine ungenutzte Route, die auf { $space } beginnt.
cloister-no-cell = Wachen betreten die Zellen der Novizinnen nicht.
cloister-no-leaving = Eine Wache folgt ihrer Route, bis sie eine Novizin hört oder sieht.
cloister-no-listening = Nur eine Wache, die gegangen ist, darf lauschen.

## Lies

cloister-foul-card = Zeigte in Runde { $round } keine Bewegungskarte.
cloister-foul-answer = Beantwortete in Runde { $round } eine Frage, die niemand gestellt hatte.
cloister-foul-sight = Meldete in Runde { $round } etwas, das keine Wache sehen konnte.
cloister-foul-noise = Meldete in Runde { $round } ein Geräusch, das keine Wache hören konnte.
cloister-foul-blessing = Spielte in Runde { $round } einen zweiten Segen.
cloister-foul-classic = Spielte in Runde { $round } einen Segen, obwohl die klassischen Regeln keinen kennen.
cloister-lie-unseen = Gab in Runde { $round } an, außer Sicht zu sein, stand aber auf { $space }.
cloister-lie-elsewhere = Gab in Runde { $round } an, auf { $said } zu stehen, stand aber auf { $space }.
cloister-lie-unglimpsed = Gab in Runde { $round } an, außer Sicht zu sein, war aber auf { $seen } deutlich zu sehen.
cloister-lie-glimpses = Gab falsch an, was die Wachen in Runde { $round } sahen (angeblich in Sicht: { $said }). Der Weg war { $path }.
cloister-lie-unheard = { $guard ->
        [abbess] Gab in Runde { $round } an, die Äbtissin höre nichts, stand aber in Hörweite auf { $space }.
       *[prioress] Gab in Runde { $round } an, die Priorin höre nichts, stand aber in Hörweite auf { $space }.
    }
cloister-lie-noise = { $guard ->
        [abbess] Gab in Runde { $round } fälschlich an, die Äbtissin höre etwas aus Richtung { $said }, und stand dabei auf { $space }.
       *[prioress] Gab in Runde { $round } fälschlich an, die Priorin höre etwas aus Richtung { $said }, und stand dabei auf { $space }.
    }
cloister-lie-blessing = Gab in Runde { $round } falsch an, ob der eigene Segen gespielt wurde.
cloister-lie-no-wish = Gab in Runde { $round } an, mit dem Wunsch daheim zu sein, hatte ihn aber nicht geholt und stand auf { $space }.
cloister-lie-not-home = Gab in Runde { $round } an, mit dem Wunsch daheim zu sein, stand aber auf { $space }.
cloister-lie-home = Verschwieg in Runde { $round }, mit dem Wunsch daheim zu sein.
