# Model-written, and not checked by a native speaker.

## The map

portal-view-portal = { $open ->
    [yes] Es ist offen. Komm her und entkomme.
   *[no] Es bleibt zu, bis der Retter alle vier Teile gebracht hat.
}
portal-view-wall = Eine Mauer. Reiß sie vom Nachbarfeld aus ein, für 2 Rohstoffe oder statt zu gehen.
portal-view-standing = Hier: { $players }.
portal-view-in-reach = Höchstens 7 Felder vom Retter.
portal-view-yields = { $broken ->
    [yes] Defekt. Liefert nach der Reparatur { $tokens }.
   *[no] Liefert { $tokens }.
}
portal-view-face-down = Die Marker liegen verdeckt, bis jemand ankommt.
portal-view-store = Lager, { $count } von 12: { $goods }.
portal-view-installed = { $broken ->
    [yes] { $piece }, defekt.
   *[no] { $piece }: { $does }
}
portal-view-waiting = Hier wartet: { $piece }.

## The race

portal-view-plague = Seuche: { $height } von { $track }
portal-view-plague-help = Am Ende der Leiste bestimmt der Retter, wer stirbt. Ab Runde 2 steigt sie jede Nacht um { $steps }.
portal-view-toll = Der Wahnsinnige gewinnt, wenn { $toll } Wiedergänger sterben. Die Rollen der Toten bleiben geheim: Er könnte darunter sein.
portal-view-dead-count = Tote: { $count }
portal-view-work = Baupläne
portal-view-recipe = Besteht aus { $goods }.
portal-view-part-waits = In { $workshop }
portal-view-part-carried = Unterwegs
portal-view-part-set = Im Portal

## The turn

portal-view-phase-move = Gehen: bis { $cells }
portal-view-phase-move-help = 10 Felder mit bis zu 3 Rohstoffen. 5 mit mehr oder mit einer Anlage. Der Retter hat immer 10.
portal-view-phase-produce = Ertrag: { $dice } Würfel
portal-view-phase-produce-help = In einer Werkstatt bringt jeder Würfel, der eine Zahl ihres Wertmarkers zeigt, einen Rohstoff.
portal-view-phase-actions = Karten, Bauen
portal-view-phase-actions-help = Gespielt: { $played }. Abgeworfen: { $discarded }. Vier auf dieselbe Art nähren die Seuche, gar keine ebenso.
portal-view-phase-activation = Aktivierung
portal-view-phase-activation-help = Einmal pro Zug, vor oder nach den Karten: Aktiviere die Anlage dieser Werkstatt oder repariere hier etwas.
portal-view-weather = { $fog ->
    [yes] Nebel: Gehen −{ $cells }
   *[no] Wind: Gehen +{ $cells }
}
portal-view-goods = { $seat } hat { $goods }
portal-view-goods-help = Diese Hand fasst { $limit }. Mit dieser Last geht es bis zu { $cells } Felder weit.

portal-view-produce = Ertrag
portal-view-take = Nehmen
portal-view-put = Lagern
portal-view-build = Bauen
portal-view-activate = Aktivieren
portal-view-gaze = Blick
portal-view-shoot = Schießen
portal-view-road = Neuer Weg
portal-view-end = Zugende
portal-view-leave = Hindurch
portal-view-repair = Reparieren
portal-view-install = Einbauen
portal-view-pick-up = Tragen
portal-view-draw-blue = 2 blaue
portal-view-draw-grey = 1 graue
portal-view-revalue = Neuer Wert
portal-view-swap = { $give } für { $take }
portal-view-costs = { $count ->
    [one] Kostet einen Rohstoff.
   *[other] Kostet { $count } Rohstoffe.
}
portal-view-blueprint = Bauplan: { $piece }
portal-view-coins = { $goods } anbieten

portal-view-pick-move = Geh auf ein leuchtendes Feld, oder bleib und handle.
portal-view-pick-produce = Würfle um Ertrag, oder mach mit deinen Karten weiter.
portal-view-pick-card = Wähle eine blaue Karte oder eine Aktion.
portal-view-pick-action = Wähle eine Aktion oder beende den Zug.
portal-view-pick-grey = Lege eine graue Karte. Niemand erfährt, dass es deine war.
portal-view-pick-cell = Wähle ein leuchtendes Feld.
portal-view-pick-player = Wähle jemanden
portal-view-pick-piece = Was willst du bauen?
portal-view-pick-button = Weiter mit einem der Knöpfe.
portal-view-pick-coins = Wähle einen Marker: Die davor zählen mit.
portal-view-pick-omen = Wähle eine Karte zum Sperren, oder deck alle auf.
portal-view-pick-or-pass = { $pass ->
    [yes] Wähle, was leuchtet, oder passe.
   *[no] Wähle, was leuchtet.
}
portal-view-pick-take = Aus dem Lager nehmen
portal-view-pick-store = Ins Lager legen
portal-view-pick-road-start = Wähle, wo der Weg beginnt.
portal-view-pick-road-end = Wähle, wo der Weg endet.
portal-view-colour = Wähle deine Farbe. Weiß beginnt.
portal-view-vote = Wer soll Retter sein?
portal-view-condemn = Wen holt die Seuche?
portal-view-pay = Wähle, womit du zahlst
portal-view-record = Ort: { $place }. Auf der Hand: { $goods }. Gebaute Portalteile: { $parts }.
portal-view-in-hand = Auf der Hand: { $goods }
portal-view-record-of = Die Akte von { $seat }
portal-view-record-claims = Genannte Karten: { $count }. Schädlich: { $harmful }. Widersprüche: { $clashes }.
portal-view-record-attacks = Angriffe: { $count }.
portal-you-move = Du bist dran: Geh, oder bleib und arbeite.
portal-you-produce = Würfle um den Ertrag dieser Werkstatt.
portal-you-play = Spiele mindestens eine blaue Karte, oder wirf eine ab.
portal-you-end = Tu, was du noch willst, und beende deinen Zug.
portal-you-leave = Du stehst am offenen Portal und darfst hindurch.
portal-you-aim = Wähle das Ziel von „{ $card }“.
portal-you-consent = { $aimed ->
    [yes] Erlaubst du { $player } „{ $card }“ gegen { $target }?
   *[no] Erlaubst du { $player } „{ $card }“?
}
portal-you-pay = Wähle, womit du zahlst: insgesamt { $count }.
portal-you-tithe = Zahle { $count } deiner Rohstoffe, sonst steigt die Seuche um { $steps }.
portal-you-lay = { $dead ->
    [yes] Du bist tot, aber nicht fertig: Leg eine graue Karte.
   *[no] Es wird Nacht. Leg verdeckt eine graue Karte.
}
portal-you-cancel = Du darfst graue Karten ungesehen sperren.
portal-you-claim = Sag, welche Karte du gelegt hast. Du darfst lügen.
portal-you-talk = { $vote ->
    [yes] Gleich wird abgestimmt. Redet, dann klag an, vertrau oder passe.
   *[no] Redet, dann klag an, vertrau oder passe.
}
portal-you-elect = { $again ->
    [yes] Gleichstand! Stimm noch einmal ab.
   *[no] Wähle einen Retter.
}
portal-you-judge = Behältst du { $saviour } als Retter, oder setzt du ab?
portal-you-draw-red = Wähle, wie die rote Karte gezogen wird.
portal-you-condemn = Die Seuche ist am Höhepunkt. Du bestimmst, wer stirbt.
portal-you-trim = Die Runde endet. Wirf bis auf 4 blaue Karten ab.

## Cards

portal-view-saviour-mark = R
portal-view-binding = { $effect } Kein Abwerfen.
portal-view-once = { $effect } Einmal pro Partie.
portal-view-aim = { $mad ->
    [yes] Halte das Portal zu oder hol die meisten Punkte. Tote zählen für dich.
   *[no] Öffne das Portal und entkomme. Der Wahnsinnige darf nicht vorn liegen.
}
portal-view-aim-toll = { $mad ->
    [yes] Bring { $toll } Wiedergänger ins Grab, oder halte das Portal zu.
   *[no] Öffnet das Portal, bevor { $toll } von euch sterben.
}
portal-view-grey-later = Graue Karten legt man ab Runde 2, wenn alle dran waren.
portal-view-blue-later = Blaue Karten spielst du in deinem Zug.
portal-view-out = { $dead ->
    [yes] Tot, doch die Rolle bleibt geheim, und Gebautes zählt weiter.
   *[no] Sicher durchs Portal gelangt.
}
portal-view-restless = Du legst weiter graue Karten, redest mit und gewinnst mit deiner Seite.
portal-view-night = Nacht { $round }
portal-view-omen = { $red ->
    [yes] Rote Karte: { $card }
   *[no] Graue Karte: { $card }
}
portal-view-omen-down = Die { $number }. Karte, verdeckt
portal-view-omen-in-list = { $cancelled ->
    [yes] { $card } (gesperrt)
   *[no] { $card }
}
portal-view-cancelled = Der Retter hat sie gesperrt.
portal-view-laid-by = { $seat } hat eine davon gelegt.
portal-view-whose = Wer hat was gelegt?
portal-view-strays = Karten vom Stapel, die niemand gelegt hat: { $count }.
portal-view-talk = Wer ist der Wahnsinnige?
portal-view-first-talk = Wem vertraust du?
portal-view-unclaimed = Niemand bekennt sich zu: { $cards }. Vom Stapel: { $strays }.
portal-view-confidence = Bleibt { $saviour } der Retter?
portal-view-pass = Passen
portal-view-accuse = Anklagen
portal-view-trust = Vertrauen
portal-view-report-gaze = Vom Blick erzählen
portal-view-report-role = { $player }: { $role }
portal-view-nights = Nächte
portal-view-topic-claims = Was alle gelegt haben wollen
portal-view-topic-talk = Anklagen und Vertrauen
portal-view-topic-votes = Wie alle abstimmten
portal-view-topic-cards = Die Karten jeder Nacht
portal-view-claimed-in = { $seat } nannte „{ $card }“ in Runde { $round }

## Players

portal-view-saviour = Retter
portal-view-office = { $tokens ->
    [one] Der Retter, mit einem Sperrmarker
   *[other] Der Retter, mit { $tokens } Sperrmarkern
}
portal-view-carries = Trägt: { $piece }
portal-view-warded = Überlebt die nächste Tötung
portal-view-watched = Bewacht bis zur nächsten Aussprache: kein Bauen, keine Waffen, blauen Karten oder Entnahmen, keine Seuchenkarte, keine Stimme.
portal-view-dead = Tot
portal-view-left = Durchs Portal entkommen

## The end

portal-view-part = { $saviour ->
    [yes] { $role }, Retter
   *[no] { $role }
}
portal-view-points = { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
}
portal-view-ledger = Wer welche graue Karte legte, Nacht für Nacht
portal-view-laid-in = { $seat } legte „{ $card }“ in Runde { $round }
portal-big-death = { $you ->
    [yes] Du bist tot
   *[no] { $seat } ist tot
}
portal-big-election = { $you ->
    [yes] Du bist der Retter
   *[no] { $seat } ist der Retter
}
portal-big-watch = { $you ->
    [yes] Der Tisch bewacht dich
   *[no] Der Tisch bewacht { $seat }
}
portal-big-gaze = { $you ->
    [yes] { $saviour } sah diese Karte von dir
   *[no] { $player } hat diese Karte
}
portal-big-secret = Nur du hast es gesehen.
portal-big-unmasking = { $you ->
    [yes] Du bist entlarvt
   *[no] Es war { $seat }!
}

## Tips

portal-tip-role = { $mad ->
    [yes] Du bist der Wahnsinnige, und niemand weiß es. Gib dich nützlich, schade, wo es keine Spuren hinterlässt, und lass dich zum Retter wählen.
   *[no] Du bist Wiedergänger. Bau mit den anderen das Portal auf, aber Vorsicht: Einer von ihnen ist der Wahnsinnige.
}
portal-tip-goal = Das Portal braucht diese vier Teile. Sammelt die Rohstoffe für jedes in einer Werkstatt und baut es dort.
portal-tip-move = Wähle ein leuchtendes Feld, dann „Bestätigen“. Geh zu einer Werkstatt: Dort siehst du, was sie liefert.
portal-tip-produce = Drücke „Ertrag“ und würfle. Die Würfel auf dem Schild der Werkstatt zeigen, welche Zahlen liefern. „Nehmen“ und „Lagern“ gehen jederzeit.
portal-tip-cards = Spiele in jedem Zug mindestens eine blaue Karte oder wirf eine ab, aber nicht vier, sonst steigt die Seuche. Beende dann den Zug.
portal-tip-build = Hand und Lager reichen zum Bauen. Jeder Bau bringt Punkte, aber das Portal geht vor.
portal-tip-vote = Der Retter trägt die Portalteile und bestimmt, wer stirbt. Wähle jemanden, dem du traust.
portal-tip-saviour = Du bist der Retter. Hol fertige Portalteile und trag sie zum Portal. „Blick“ zeigt dir eine graue Karte von jemandem in der Nähe.
portal-tip-reach = Das fahle Licht ist die Reichweite des Retters. Darin wirfst du zwei Würfel und darfst Extrakarten ziehen, und Anlagen nähren die Seuche nicht.
portal-tip-grey = Alle legen eine graue Karte, dann wird gemischt. Eine schlechte Karte beweist nichts: Manche Hand hat keine gute.
portal-tip-claim = Deine Karte ist schon gewählt: „Bestätigen“ sagt die Wahrheit. Zum Lügen wähl eine andere. Nennen mehr Leute eine Karte, als in der Reihe liegen, sehen das alle.
portal-tip-first-talk = Redet vor der ersten Wahl. Wähle jemanden, dem du vertraust, oder passe.
portal-tip-talk = Wähle, wen du anklagst, oder passe. Wen die meisten anklagen, der wird eine Runde bewacht. Unter „Nächte“ steht alles Gesagte.
portal-tip-confidence = „Rettet uns“ löst diese Abstimmung aus. Mehrheit oder Gleichstand setzt den Retter ab, der dann sein Teil ablegt.
portal-tip-condemn = Gib der Seuche möglichst den Wahnsinnigen. Jede Zeile zeigt die zuletzt genannten Karten, schädliche in Rot.
portal-tip-watched = Du wirst bewacht. Du gehst und würfelst weiter und musst eine blaue Karte abwerfen. Überzeug den Tisch bei der nächsten Aussprache.
portal-tip-dead = Deine Rolle bleibt geheim. Deine grauen Karten zählen wie zuvor, und deine Anklagen auch.
portal-tip-cancel = Du hast drei Marker für deine ganze Amtszeit. Jeder sperrt blind eine Karte.
portal-tip-plague = Erreicht die Seuche den Grabstein, bestimmt der Retter, wer stirbt, und sie beginnt von vorn.
portal-tip-leave = Das Portal ist offen! Geh hin und drücke „Hindurch“. Der Retter geht zuletzt.
