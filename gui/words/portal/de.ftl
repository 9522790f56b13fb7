# Model-written, and not checked by a native speaker.

## The map

portal-view-zoom-in = Vergrößern
portal-view-zoom-out = Verkleinern
portal-view-zoom-help = Auch das Mausrad sowie + und − zoomen. Zieh den Plan, um ihn zu verschieben.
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
portal-view-discard = „{ $card }“ abwerfen
portal-view-lay = „{ $card }“ verdeckt legen
portal-view-costs = { $count ->
    [one] Kostet einen Rohstoff.
   *[other] Kostet { $count } Rohstoffe.
}
portal-view-blueprint = Bauplan: { $piece }
portal-view-coins = { $goods } anbieten

portal-view-pick-move = Geh auf ein leuchtendes Feld, oder bleib und handle.
portal-view-pick-produce = Würfle mit dem Knopf oben um Ertrag, oder mach mit deinen Karten weiter.
portal-view-pick-card = Spiele eine blaue Karte, wirf eine ab oder wähle oben.
portal-view-pick-action = Wähle oben eine Aktion oder beende den Zug.
portal-view-pick-grey = Lege eine graue Karte. Niemand erfährt, dass es deine war.
portal-view-pick-cell = Wähle ein leuchtendes Feld.
portal-view-pick-player = Wähle jemanden
portal-view-pick-piece = Was willst du bauen?
portal-view-pick-button = Weiter mit einem Knopf unter dem Plan.
portal-view-pick-road-start = Wähle, wo der Weg beginnt.
portal-view-pick-road-end = Wähle, wo der Weg endet.
portal-view-colour = Wähle deine Farbe. Weiß beginnt.
portal-view-vote = Wer soll Retter sein?
portal-view-condemn = Wen holt die Seuche?
portal-view-place = Ort: { $place }
portal-view-pay = Wähle, womit du zahlst
portal-view-record = Ort: { $place }. Auf der Hand: { $goods }. Gebaute Portalteile: { $parts }.

## Cards

portal-view-saviour-mark = R
portal-view-binding = { $effect } Kein Abwerfen.
portal-view-aim = { $mad ->
    [yes] Halte das Portal zu oder hol die meisten Punkte. Tote zählen für dich.
   *[no] Öffne das Portal und entkomme. Der Wahnsinnige darf nicht vorn liegen.
}
portal-view-hidden = Eine verdeckte Karte
portal-view-grey-later = Graue Karten legt man ab Runde 2, wenn alle dran waren.
portal-view-out = { $dead ->
    [yes] Tot, doch die Rolle bleibt geheim, und Gebautes zählt weiter.
   *[no] Sicher durchs Portal gelangt.
}
portal-view-night = Nacht { $round }
portal-view-skip = Karten weglegen
portal-view-omen = { $red ->
    [yes] Rote Karte: { $card }
   *[no] Graue Karte { $number }: { $card }
}
portal-view-omen-down = { $red ->
    [yes] Rote Karte, verdeckt
   *[no] Graue Karte { $number }, verdeckt
}
portal-view-cancelled = Der Retter hat sie gesperrt.
portal-view-laid-by = { $seat } hat eine davon gelegt.

## Players

portal-view-saviour = Retter
portal-view-office = { $tokens ->
    [one] Der Retter, mit einem Sperrmarker
   *[other] Der Retter, mit { $tokens } Sperrmarkern
}
portal-view-carries = Trägt: { $piece }
portal-view-warded = Überlebt die nächste Tötung
portal-view-dead = Tot
portal-view-left = Durchs Portal entkommen

## The end

portal-view-scores = { $shown ->
    [yes] Plan zeigen
   *[no] Punkte zeigen
}
portal-view-part = { $saviour ->
    [yes] { $role }, Retter
   *[no] { $role }
}
portal-view-points = { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
}
portal-view-ledger = Wer welche graue Karte legte, Nacht für Nacht
portal-view-still-sealed = Sichtbar, wenn alles offen ist.
portal-view-laid-in = { $seat } legte „{ $card }“ in Runde { $round }

## Tips

portal-tip-role = { $mad ->
    [yes] Du bist der Wahnsinnige, und niemand weiß es. Gib dich nützlich, schade, wo es keine Spuren hinterlässt, und lass dich zum Retter wählen.
   *[no] Du bist Wiedergänger. Bau mit den anderen das Portal auf, aber Vorsicht: Einer von ihnen ist der Wahnsinnige.
}
portal-tip-goal = Das Portal braucht diese vier Teile. Sammelt die Rohstoffe für jedes in einer Werkstatt und baut es dort.
portal-tip-move = Klicke auf ein leuchtendes Feld, dann auf „Bestätigen“. Geh zu einer Werkstatt: Dort siehst du, was sie liefert.
portal-tip-produce = Drücke „Ertrag“ und würfle. Die Würfel auf dem Schild der Werkstatt zeigen, welche Zahlen liefern. „Nehmen“ und „Lagern“ gehen jederzeit.
portal-tip-cards = Spiele in jedem Zug mindestens eine blaue Karte oder wirf eine ab, aber nicht vier, sonst steigt die Seuche. Beende dann den Zug.
portal-tip-build = Hand und Lager reichen zum Bauen. Jeder Bau bringt Punkte, aber das Portal geht vor.
portal-tip-vote = Der Retter trägt die Portalteile und bestimmt, wer stirbt. Wähle jemanden, dem du traust.
portal-tip-saviour = Du bist der Retter. Hol fertige Portalteile und trag sie zum Portal. „Blick“ zeigt dir eine graue Karte von jemandem in der Nähe.
portal-tip-reach = Das fahle Licht ist die Reichweite des Retters. Darin wirfst du zwei Würfel und darfst Extrakarten ziehen, und Anlagen nähren die Seuche nicht.
portal-tip-grey = Alle legen eine graue Karte, dann wird gemischt. Eine schlechte Karte beweist nichts: Manche Hand hat keine gute.
portal-tip-cancel = Du hast drei Marker für deine ganze Amtszeit. Jeder sperrt blind eine Karte.
portal-tip-plague = Erreicht die Seuche den Grabstein, bestimmt der Retter, wer stirbt, und sie beginnt von vorn.
portal-tip-leave = Das Portal ist offen! Geh hin und drücke „Hindurch“. Der Retter geht zuletzt.
