# Model-written, and not checked by a native speaker.

portal-title = Das letzte Portal
portal-blurb = Baut das Portal wieder auf, bevor die Seuche euch holt. Einer von euch will alle tot sehen.
portal-rules =
    Ihr seid Wiedergänger, gestrandet an einem zerstörten Portal. Einer von euch ist insgeheim der Wahnsinnige.

    In deinem Zug gehst du bis zu 10 Felder (5 mit vier oder mehr Rohstoffen oder mit einer Anlage), würfelst in einer Werkstatt um Rohstoffe, baust dann und spielst blaue Karten. Spiele mindestens eine Karte oder wirf eine ab, aber nie vier auf dieselbe Art, sonst steigt die Seuche. Einmal pro Zug darfst du vor oder nach den Karten etwas in deiner Werkstatt aktivieren oder reparieren.

    Das Portal braucht vier Teile, jedes mit eigenem Bauplan. Baut sie in Werkstätten, aus Hand und Lager. Nur der Retter kann sie zum Portal tragen.

    Der Retter wird in Runde 2 gewählt. Bis 7 Felder um ihn wirfst du zwei Würfel und darfst Extrakarten ziehen, und Anlagen nähren die Seuche nicht. Er kann nicht getötet werden, aber „Rettet uns“ löst eine Abstimmung aus, die ihn absetzen kann.

    Ab Runde 2 legen alle am Rundenende verdeckt eine graue Karte. Die Karten werden gemischt, sodass niemand weiß, welche von wem stammt. Dann steigt die Seuche, und eine rote Karte schlägt zu. Immer wenn die Seuche das Ende ihrer Leiste erreicht, bestimmt der Retter, wer stirbt.

    Nach den Hausregeln sagen dann alle, welche Karte ihre war, wahr oder falsch, und dürfen jemanden anklagen. Auch vom Stapel gerät etwas in die Reihe, sodass eine Lüge durchgehen kann. Wen die meisten anderen anklagen, der wird eine Runde bewacht: kein Bauen, keine Waffen, keine blauen Karten, nachts keine Seuchenkarte und keine Stimme. Die Toten legen weiter Karten und reden mit.

    Ist das Portal offen, geht hin und entkommt, der Retter zuletzt. Wiedergänger punkten fürs Entkommen und Bauen, der Wahnsinnige fürs Entkommen und für die Toten. Er gewinnt, wenn das Portal zu bleibt oder er mehr Punkte hat als jeder andere. Sonst gewinnen alle anderen.

## Things

portal-resource = { $kind ->
    [stone] Stein
    [iron] Eisen
    [ember] Glut
   *[crystal] Kristall
}
portal-amount = { $kind ->
    [stone] { $count } Stein
    [iron] { $count } Eisen
    [ember] { $count } Glut
   *[crystal] { $count } Kristall
}
portal-nothing = nichts
portal-tokens = { $resource } bei { $faces }
portal-colour = { $colour ->
    [white] Weiß
    [red] Rot
    [sky] Hellblau
    [green] Grün
    [yellow] Gelb
    [blue] Dunkelblau
   *[pink] Rosa
}
portal-role = { $mad ->
    [yes] Wahnsinniger
   *[no] Wiedergänger
}
portal-the-portal = das Portal
portal-road-cell = { $cells ->
    [one] Weg direkt vor { $workshop }
   *[other] Weg { $cells } Felder vor { $workshop }
}
portal-new-road = { $cells ->
    [one] neuer Weg neben { $workshop }
   *[other] neuer Weg { $cells } Felder von { $workshop }
}
portal-off-the-map = ein Ort außerhalb der Karte
portal-workshop = { $number ->
    [0] Aschtor
    [1] Brachmühl
    [2] Kaltborn
    [3] Dusterhof
    [4] Egelgrund
    [5] Fennwik
    [6] Grauofen
    [7] Hohlau
    [8] Immenturm
    [9] Jammertal
   *[other] Nirgendwo
}
portal-piece-warehouse = Speicher
portal-piece-warehouse-does = Wirf zwei Würfel: Jede 3 oder mehr bringt einen Rohstoff ins Lager. Eine 1 nährt die Seuche.
portal-piece-teleport = Teleporter
portal-piece-teleport-does = Spring zum Portal oder in eine aufgedeckte Werkstatt. Nährt die Seuche.
portal-piece-sun = Sonne
portal-piece-sun-does = Jede aufgedeckte, intakte Werkstatt lagert einen Rohstoff ein. Nährt die Seuche.
portal-piece-cannon = Kanone
portal-piece-cannon-does = Schieß bis 8 Felder weit auf jemanden, nicht durch Mauern: Ab { $kills_on } tödlich. Der Bau nährt die Seuche.
portal-piece-bomb = Bombe
portal-piece-bomb-does = Einmalig: Zerstört diesen Rohstoffmarker und Mauern im Umkreis 3, tötet jeden anderen hier ab einer { $kills_on }. Nährt die Seuche.
portal-cannon-also = Schieß bis zu { $count } einer Sorte in eine andere Werkstatt. Oder: { $does }
portal-bomb-also = Sprengt { $count } vom Rohstoff dieser Werkstatt ins Lager. { $does }
portal-piece-keystone = Keilstein
portal-piece-chain = Kette
portal-piece-beacon = Leuchte
portal-piece-lens = Linse
portal-part-does = Eines der vier Teile, die das Portal öffnen. Nur der Retter kann es hintragen.

## Cards

portal-unknown-card = eine unbekannte Karte
portal-card-long-stride = Eilschritt
portal-card-second-shift = Spätschicht
portal-card-gift = Geschenk
portal-card-barter = Tausch
portal-card-light-fingers = Langfinger
portal-card-handcart = Karren
portal-card-old-plans = Alte Pläne
portal-card-tinker = Tüftler
portal-card-barricade = Barrikade
portal-card-pickaxe = Hacke
portal-card-lantern = Laterne
portal-card-charm = Amulett
portal-card-clumsy-hands = Tollpatsch
portal-card-cough = Husten
portal-card-damp = Moder
portal-card-remedy = Arznei
portal-card-summons = Ruf
portal-card-knife = Messer
portal-card-confession = Beichte
portal-card-save-us = Rettet uns
portal-card-rats = Ratten
portal-card-outbreak = Ausbruch
portal-card-clean-rain = Klarer Regen
portal-card-harvest = Ernte
portal-card-blight = Fäule
portal-card-fog = Nebel
portal-card-fair-wind = Rückenwind
portal-card-rockfall = Steinschlag
portal-card-quiet-night = Ruhige Nacht
portal-card-many-hands = Viele Hände
portal-card-sacrifice = Opfer
portal-card-tithe = Zehnt
portal-card-favour = Gunst
portal-card-earthquake = Erdbeben
portal-card-lightning = Blitz
portal-card-wildfire = Lauffeuer
portal-card-landslide = Erdrutsch
portal-card-whirlwind = Wirbelwind
portal-card-black-wind = Pesthauch

portal-effect-plague = Die Seuche steigt um { $steps }.
portal-effect-cure = Die Seuche sinkt um { $steps }.
portal-effect-stride = Geh bis zu { $cells } { $cells ->
    [one] Feld
   *[other] Felder
} weiter.
portal-effect-toil = Produziere hier mit { $dice ->
    [one] einem weiteren Würfel
   *[other] { $dice } weiteren Würfeln
}.
portal-effect-give = Gib jemandem im Umkreis { $range } einen Rohstoff.
portal-effect-bounty = Gib jemandem bis { $range } Felder weit einen Rohstoff; dazu gibt es { $count } derselben Sorte.
portal-effect-exchange = Tausche bis zu { $count } einer Sorte aus deiner Hand gegen eine andere Sorte.
portal-effect-swap = Tausche einen Rohstoff mit jemandem im Umkreis { $range }.
portal-effect-steal = Nimm jemandem im Umkreis { $range } einen Rohstoff.
portal-effect-haul = Hol bis zu { $count } einer Sorte aus einem anderen Lager.
portal-effect-thrift = Bauen kostet in diesem Zug { $count } weniger.
portal-effect-mend = Repariere gratis eine Werkstatt im Umkreis { $range }.
portal-effect-wall = Setze eine Mauer auf ein freies Wegfeld im Umkreis { $range }.
portal-effect-breach = Entferne eine Mauer im Umkreis { $range }.
portal-effect-shatter = Zerstöre im Umkreis { $range } einen Rohstoffmarker.
portal-effect-spoil = Ein Lager deiner Wahl verliert { $count ->
    [one] einen Rohstoff
   *[other] { $count } Rohstoffe
}.
portal-effect-scout = Decke die Marker einer Werkstatt auf.
portal-effect-prospect = Decke eine Werkstatt auf, oder eine offene lagert { $count } ein.
portal-effect-ward = Überlebe die nächste Tötung, nicht aber die Seuche.
portal-effect-summon = Du wirst zum Retter versetzt.
portal-effect-attack = Greif jemanden auf deinem Feld an: Ab { $kills_on } tödlich.
portal-effect-unmask = Wähle, wessen Rolle nur der Retter sieht.
portal-effect-save-us = Stimmt ab: Mehrheit oder Gleichstand setzt den Retter ab.
portal-effect-harvest = Jede aufgedeckte, intakte Werkstatt lagert 1 Rohstoff ein.
portal-effect-blight = Das vollste Lager verliert { $count ->
    [one] einen Rohstoff
   *[other] { $count } Rohstoffe
}.
portal-effect-fog = Nächste Runde gehen alle außer dem Retter { $cells } weniger.
portal-effect-wind = Nächste Runde gehen alle außer dem Retter { $cells } mehr.
portal-effect-rockfall = { $walls ->
    [one] Eine Mauer fällt auf ein zufälliges Wegfeld.
   *[other] Mauern fallen auf { $walls } zufällige Wegfelder.
}
portal-effect-quiet = Diese Runde gibt es keine rote Karte.
portal-effect-restore = Eine zufällige defekte Werkstatt wird repariert.
portal-effect-sacrifice = Der Retter zerstört einen Rohstoffmarker.
portal-effect-tithe = Der Retter zahlt { $count ->
    [one] einen Rohstoff
   *[other] { $count } Rohstoffe
}, oder die Seuche steigt um { $steps }.
portal-effect-favour = Der Retter wählt, wer außer ihm { $count ->
    [one] einen zufälligen Rohstoff
   *[other] { $count } zufällige Rohstoffe
} erhält.
portal-effect-quake = Ein zufälliger offener Rohstoffmarker geht kaputt.
portal-effect-wreck = Eine zufällige eingebaute Anlage geht kaputt.
portal-effect-plunder = Ein zufälliges Lager wird geleert.
portal-effect-scatter = Alle verlieren einen Rohstoff aus der Hand.

## What is wanted

portal-wants-deal = Das Land entsteht, die Karten werden verteilt.
portal-wants-colour = { $seat } wählt eine Farbe. Weiß beginnt.
portal-wants-move = { $seat } geht los oder bleibt und arbeitet.
portal-wants-production = { $seat } darf produzieren.
portal-wants-actions = { $seat } spielt blaue Karten oder wirft ab und darf bauen.
portal-wants-end = { $seat } beendet den Zug.
portal-wants-turn = { $seat } ist am Zug.
portal-wants-draw = Karten werden gezogen.
portal-wants-aim = { $seat } wählt das Ziel für „{ $card }“.
portal-wants-consent = { $aimed ->
    [yes] { $seat } entscheidet: Darf { $player } „{ $card }“ gegen { $target } spielen?
   *[no] { $seat } entscheidet: Darf { $player } „{ $card }“ spielen?
}
portal-wants-payment = { $seat } wählt { $count ->
    [one] einen Rohstoff
   *[other] { $count } Rohstoffe
} zum Bezahlen.
portal-wants-tithe = { $seat } zahlt { $count ->
    [one] einen Rohstoff
   *[other] { $count } Rohstoffe
}, oder die Seuche steigt um { $steps }.
portal-wants-grey = Alle legen verdeckt eine graue Karte.
portal-wants-cancel = { $seat } darf graue Karten blind sperren.
portal-wants-claims = Alle sagen, welche Karte sie gelegt haben, oder lügen.
portal-wants-talk = { $vote ->
    [yes] Aussprache vor der Abstimmung: anklagen, vertrauen oder passen.
   *[no] Zeit zu reden: anklagen, vertrauen oder passen.
}
portal-wants-trim = { $seat } wirft bis auf 4 blaue Karten ab.
portal-wants-night = Die Nacht bricht an, Karte um Karte.
portal-wants-red = { $seat } wählt, wie die rote Karte gezogen wird.
portal-wants-victim = Die Seuche wütet. { $seat } bestimmt, wer stirbt.
portal-wants-election = { $again ->
    [yes] Gleichstand! Alle wählen noch einmal.
   *[no] Alle wählen einen Retter.
}
portal-wants-confidence = Die anderen stimmen ab, ob { $saviour } Retter bleibt.
portal-wants-count = Die Stimmen werden gezählt.
portal-wants-roles = Die Rollen werden aufgedeckt.

## Options

portal-do-colour = { $colour } tragen
portal-do-end = Zug beenden
portal-do-leave = Durchs Portal entkommen
portal-do-move = Gehen, Ziel: { $place }
portal-do-pull-down = { $paying ->
    [yes] Zahlen und die Mauer einreißen: { $place }
   *[no] Mauer einreißen, statt zu gehen: { $place }
}
portal-do-produce = { $hand ->
    [yes] Auf die Hand produzieren
   *[no] Ins Lager produzieren
}
portal-do-take = { $goods } nehmen
portal-do-store = { $goods } lagern
portal-do-build = { $carry ->
    [yes] { $piece } bauen und tragen
   *[no] { $piece } hier bauen
}
portal-do-install = Getragene Anlage einbauen
portal-do-pick-up = { $piece } aufnehmen
portal-do-teleport = Teleportieren, Ziel: { $place }
portal-do-shoot = Auf { $victim } schießen
portal-do-fire = { $resource } nach { $workshop } schießen
portal-do-activate = { $piece } aktivieren
portal-do-activate-nothing = Anlage aktivieren
portal-do-repair = { $token ->
    [yes] Rohstoffmarker reparieren
   *[no] Anlage reparieren
}
portal-do-draw-blue = Zwei blaue Extrakarten ziehen
portal-do-draw-grey = Dritte graue Karte ziehen
portal-do-play = „{ $card }“ spielen
portal-do-discard = Blaue Karte { $number } abwerfen
portal-do-discard-card = „{ $card }“ abwerfen
portal-do-gaze = Blick auf { $player }
portal-do-road = Neuer Weg: { $from } – { $to }
portal-do-revalue = Diesen Wertmarker tauschen
portal-do-aim = Wählen: { $target }
portal-do-haul = { $resource } aus { $workshop } holen
portal-do-give = { $give } an { $player } geben
portal-do-steal = { $take } von { $player } nehmen
portal-do-swap = Mit { $player } { $give } gegen { $take } tauschen
portal-do-exchange = { $give } gegen { $take } tauschen
portal-do-pay = { $goods } zahlen
portal-do-agree = Erlauben
portal-do-refuse = Ablehnen
portal-do-lay = Die { $number }. graue Karte der Hand legen
portal-do-lay-card = „{ $card }“ legen
portal-do-proceed = Karten aufdecken
portal-do-cancel = Die { $number }. Karte der Reihe sperren
portal-do-red = { $mixed ->
    [yes] Erst die Ablage einmischen
   *[no] Oberste rote Karte ziehen
}
portal-do-vote = Für { $candidate } stimmen
portal-do-depose = { $depose ->
    [yes] Retter absetzen
   *[no] Retter behalten
}
portal-do-condemn = { $victim } der Seuche opfern
portal-do-say = Sagen: „{ $word }“
portal-do-because = Grund: { $ground }
portal-do-pass = Nichts weiter sagen
portal-word-laid = Von mir kam: { $card }.
portal-word-held = Ich habe nachgesehen: { $player } hatte { $card }.
portal-word-is = { $mad ->
    [yes] Ich habe nachgesehen: { $player } ist der Wahnsinnige!
   *[no] Ich habe nachgesehen: { $player } ist Wiedergänger.
}
portal-word-accuse = Ich klage { $player } an.
portal-word-trust = Ich vertraue { $player }.
portal-ground = { $ground ->
    [story] die Geschichte geht nicht auf
    [nights] schädliche Karten bei Nacht
    [deeds] Schaden bei Tag
    [violence] ein Angriff
    [delay] hält uns auf
    [look] was ein Blick verriet
    [record] eine weiße Weste
    [work] Arbeit am Portal
   *[rival] andere verdienen mehr Vertrauen
}

portal-risk-none = Das nährt die Seuche nicht.
portal-risk-certain = Die Seuche steigt um { $steps }.
portal-risk-possible = Die Seuche kann um { $steps } steigen.
portal-risk-both = Die Seuche steigt um { $steps }, dazu um { $more } je Tötung.
portal-forgoes-move = Du verzichtest aufs Gehen.
portal-forgoes-production = Du verzichtest aufs Produzieren.
portal-forgoes-cards = Danach keine Karten mehr.

## Why not

portal-no-such-choice = Danach ist nicht gefragt.
portal-no-turn = Jemand anderes ist am Zug.
portal-no-such-colour = Die Farbe ist vergeben, oder der Letzte muss Weiß nehmen.
portal-no-move-left = Zum Gehen ist es in diesem Zug zu spät.
portal-no-way-there = Das ist zu weit, oder eine Mauer steht im Weg.
portal-no-wall = Nur eine Mauer auf dem Nachbarfeld lässt sich einreißen.
portal-no-workshop = Das geht nur in einer Werkstatt.
portal-no-token = Der Rohstoffmarker dieser Werkstatt ist defekt.
portal-no-production-left = Zum Produzieren ist es in diesem Zug zu spät.
portal-no-stock = So viele sind nicht da.
portal-no-room-in-hand = Eine Hand fasst höchstens 8 Rohstoffe, die des Retters nur 3.
portal-no-room-in-store = Ein Lager fasst höchstens 12 Rohstoffe.
portal-no-more-transfers = Rohstoffe lassen sich 16-mal pro Zug ein- oder auslagern.
portal-no-means = Es sind nicht genug passende Rohstoffe da.
portal-no-such-payment = Das ist nicht der Preis, oder diese Rohstoffe sind nicht da.
portal-no-second-building = Pro Zug wird nur einmal gebaut.
portal-no-second-part = Das ist schon gebaut.
portal-no-carrying-off = Ein Portalteil wartet, wo es gebaut wurde, bis der Retter es holt.
portal-no-carrying-parts = Nur der Retter kann ein Portalteil tragen.
portal-no-carrying-for-saviour = Der Retter trägt keine Anlagen.
portal-no-second-load = Man trägt nur eine Anlage oder ein Portalteil zugleich.
portal-no-load = Es wird keine Anlage getragen.
portal-no-room-to-install = Diese Werkstatt hat schon eine Anlage.
portal-no-such-piece = Das wartet hier nicht.
portal-no-modification = Diese Werkstatt hat keine intakte Anlage.
portal-no-activation-for-saviour = Der Retter kann keine Anlagen aktivieren.
portal-no-second-activation = Pro Zug gibt es eine Aktivierung oder eine Reparatur.
portal-no-damage = Das ist nicht defekt.
portal-no-saviour-near = Der Retter darf höchstens 7 Felder entfernt sein.
portal-no-extra-for-saviour = Der Retter zieht keine Extrakarten.
portal-no-extra-blue = Blaue Extrakarten zieht man einmal, vor dem ersten Spielen oder Abwerfen.
portal-no-extra-grey = Mehr als drei graue Karten gibt es nicht.
portal-no-end-with-extra-cards = Erst spielen oder abwerfen, bis 4 blaue Karten bleiben.
portal-no-cards-for-saviour = Die blauen Karten des Retters liegen beiseite.
portal-no-actions-left = Eine Aktivierung nach den Aktionen beendet sie.
portal-no-such-card = Diese Karte ist nicht auf der Hand.
portal-no-discarding = Diese Karte lässt sich nicht abwerfen.
portal-no-fifth-card = Pro Zug werden höchstens 4 Karten gespielt.
portal-no-target = Für diese Karte gibt es gerade kein Ziel.
portal-no-such-target = Darauf lässt sie sich nicht anwenden.
portal-no-office = Das kann nur der Retter.
portal-no-second-gaze = Der Retter hat einen Blick pro Runde.
portal-no-one-to-gaze-at = Der Blick des Retters trifft nur andere im Umkreis von 4 Feldern.
portal-no-second-road = Der Retter baut einen Weg pro Runde.
portal-no-such-road = Ein neuer Weg beginnt höchstens 3 Felder vom Retter, hat bis zu 4 neue Felder und muss eine Abkürzung sein.
portal-no-spare = Ein Wertmarker lässt sich einmal pro Partie tauschen.
portal-no-way-out = Das Portal ist zu.
portal-no-leaving-from-afar = Entkommen kann nur, wer auf dem Portal steht.
portal-no-leaving-first = Der Retter geht zuletzt.
portal-no-cancelling = Das braucht einen Sperrmarker und eine ungesperrte Karte, und eine Karte muss bleiben.
portal-no-such-victim = Die Seuche holt nur jemanden auf dem Spielplan, und nie den Retter.
portal-no-such-candidate = Diese Person steht nicht zur Wahl.
portal-no-building-yet = In Runde 1 wird nicht gebaut.
portal-no-attack-yet = Wer in diesem Zug gebaut hat, setzt Kanone und Bombe nicht gegen andere ein.
portal-no-freedom = Der Tisch passt auf: Wer bewacht wird, darf das nicht.
portal-no-watched-candidate = Wer bewacht wird, steht nicht zur Wahl.

portal-foul-unheld = Gab vor, „{ $said }“ zu spielen, doch die Karte war „{ $card }“.
portal-foul-card = { $played ->
    [yes] Spielte „{ $card }“ regelwidrig. { $why }
   *[no] Warf „{ $card }“ regelwidrig ab. { $why }
}
portal-foul-ballot = Öffnete einen Stimmzettel, der nicht zu dieser Frage passt.

## The story

portal-surveyed = Vom zerstörten Portal führen Wege zu { $workshops } Werkstätten.
portal-coloured = { $seat } trägt { $colour }.
portal-round = Runde { $round } beginnt.
portal-walked = { $seat } geht, Ziel: { $place }.
portal-flew = { $seat } fliegt, Ziel: { $place }.
portal-explored = { $workshop } liefert { $tokens }.
portal-produced = { $seat } würfelt { $dice } und produziert { $goods }.
portal-took = { $seat } nimmt { $goods } aus { $workshop }.
portal-stored = { $seat } lagert { $goods } in { $workshop }.
portal-paid = { $seat } zahlt { $goods }.
portal-lost = { $seat } verliert { $goods }.
portal-gained = { $seat } erhält { $goods }.
portal-passed = { $seat } gibt { $goods } an { $to }.
portal-built = { $seat } baut in { $workshop }: { $piece }.
portal-installed = { $seat } baut in { $workshop } ein: { $piece }.
portal-picked-up = { $seat } nimmt mit: { $piece }.
portal-put-down = { $seat } lässt in { $workshop } zurück: { $piece }.
portal-set = { $seat } setzt ins Portal ein: { $piece }.
portal-opened = Das Portal öffnet sich!
portal-activated = { $seat } aktiviert in { $workshop }: { $piece }.
portal-fired = { $seat } schießt { $goods } nach { $workshop }.
portal-unearthed = { $workshop } erhält { $goods }.
portal-harvested = Die Lager erhalten { $goods }.
portal-broke = { $token ->
    [yes] Der Rohstoffmarker in { $workshop } geht kaputt.
   *[no] Die Anlage in { $workshop } geht kaputt.
}
portal-repaired = { $token ->
    [yes] Der Rohstoffmarker in { $workshop } ist repariert.
   *[no] Die Anlage in { $workshop } ist repariert.
}
portal-spoiled = { $workshop } verliert { $goods }.
portal-wall-raised = Eine Mauer entsteht: { $place }.
portal-wall-fell = Eine Mauer fällt: { $place }.
portal-drew-extra = { $blue ->
    [yes] { $seat } zieht zwei blaue Extrakarten.
   *[no] { $seat } zieht eine dritte graue Karte.
}
portal-played = { $seat } spielt „{ $card }“.
portal-aimed = { $seat } wählt { $target }.
portal-fizzled = „{ $card }“ bleibt wirkungslos.
portal-discarded = { $seat } wirft „{ $card }“ ab.
portal-ruled = { $agreed ->
    [yes] { $saviour } erlaubt „{ $card }“.
   *[no] { $saviour } verbietet „{ $card }“.
}
portal-attacked = { $hit ->
    [yes] { $seat } greift { $victim } an, würfelt { $die } und trifft.
   *[no] { $seat } greift { $victim } an, würfelt { $die } und verfehlt.
}
portal-ward-spent = Ein Schutz rettet { $seat } und ist verbraucht.
portal-died-of-plague = Der Retter opfert { $seat } der Seuche.
portal-killed = { $seat } wird getötet.
portal-died-waiting = Für { $seat } ist die Zeit abgelaufen.
portal-left = { $seat } entkommt durchs Portal.
portal-plague-night = Die Seuche steigt über Nacht um { $steps }.
portal-plague-card = Die Seuche steigt um { $steps }.
portal-plague-haste = { $seat } hat vier Karten gespielt: Die Seuche steigt um { $steps }.
portal-plague-waste = { $seat } hat vier Karten abgeworfen: Die Seuche steigt um { $steps }.
portal-plague-idleness = { $seat } hat keine Karte genutzt: Die Seuche steigt um { $steps }.
portal-plague-toil = Der Retter hat eine 1 gewürfelt: Die Seuche steigt um { $steps }.
portal-plague-machine = Die Anlage „{ $piece }“ nährt die Seuche: Sie steigt um { $steps }.
portal-plague-killing = Die Tötung nährt die Seuche: Sie steigt um { $steps }.
portal-cured = Die Seuche sinkt um { $steps }.
portal-cancelled = { $saviour } sperrt die { $number }. Karte der Reihe.
portal-line = Die Reihe wird aufgedeckt: { $cards }.
portal-said = { $seat }: „{ $word }“
portal-because = { $said } Grund: { $ground }.
portal-clashed = Jemand lügt! { $seats } wollen „{ $card }“ gelegt haben, doch davon gibt es in der Reihe nur { $copies }.
portal-watched = { $accusers } klagen an: { $seat } wird bis zur nächsten Aussprache bewacht.
portal-released = { $seat } wird nicht mehr bewacht.
portal-and-so = { " " }{ $effect }
portal-omen = { $cancelled ->
    [yes] Graue Karte, gesperrt: { $card }.
   *[no] Graue Karte: { $card }.{ $effect }
}
portal-destruction = { $mixed ->
    [yes] Rote Karte, Ablage eingemischt: { $card }.{ $effect }
   *[no] Rote Karte: { $card }.{ $effect }
}
portal-voted = { $seat } stimmt für { $candidate }.
portal-tied = { $lots ->
    [yes] { $candidates } liegen wieder gleichauf und losen.
   *[no] { $candidates } liegen gleichauf.
}
portal-elected = { $seat } ist der Retter.
portal-judged = { $depose ->
    [yes] { $seat } stimmt gegen den Retter.
   *[no] { $seat } stimmt für den Retter.
}
portal-verdict = { $deposed ->
    [yes] { $saviour } ist abgesetzt.
   *[no] { $saviour } bleibt Retter.
}
portal-gazed = { $saviour } blickt auf eine graue Karte von { $player }.
portal-paved = { $saviour } baut einen Weg: { $from } – { $to }.
portal-revalued = { $workshop } produziert jetzt bei { $faces }.
portal-unveiled = Der Wahnsinnige war { $madman }.
portal-scored = Punkte für { $seat }: { $points }.
portal-dealt = { $mad ->
    [yes] { $seat } ist der Wahnsinnige.
   *[no] { $seat } ist Wiedergänger.
}
portal-chose = { $seat } legt „{ $card }“.
portal-glimpsed = { $saviour } sieht: { $player } hat „{ $card }“.
portal-unmasked = { $mad ->
    [yes] { $saviour } sieht: { $player } ist der Wahnsinnige.
   *[no] { $saviour } sieht: { $player } ist Wiedergänger.
}

portal-moment-laid = { $seat }, der Wahnsinnige, schmuggelt „{ $card }“ in die Reihe.
portal-moment-lied = { $seat }, der Wahnsinnige, lügt: „{ $word }“
portal-moment-played = { $seat }, der Wahnsinnige, spielt „{ $card }“.
portal-moment-fed = { $seat }, der Wahnsinnige, nährt die Seuche.
portal-moment-elected = { $seat }, der Wahnsinnige, wird Retter.
portal-moment-died = { $seat }, der Wahnsinnige, stirbt.

## The end

portal-end-shut = Das Portal bleibt zu, also gewinnt { $madman }, der Wahnsinnige.
portal-end-toll = Mindestens { $toll } Wiedergänger sind tot, also gewinnt { $madman }, der Wahnsinnige.
portal-end-madman = { $madman }, der Wahnsinnige, gewinnt mit { $points } gegen höchstens { $best } bei den anderen.
portal-end-revenants = Die Wiedergänger gewinnen: Ihr bestes Ergebnis ist { $best }, und { $madman }, der Wahnsinnige, hat { $points }.
portal-score-left = Durchs Portal entkommen
portal-score-left-as-saviour = Als Retter entkommen
portal-score-madman-left = Wahnsinniger entkommen
portal-score-madman-died = Wahnsinniger tot
portal-score-saved = { $count ->
    [one] Ein anderer entkommen
   *[other] { $count } andere entkommen
}
portal-score-dead = { $count ->
    [one] Ein anderer tot
   *[other] { $count } andere tot
}
portal-score-modifications = { $count ->
    [one] Eine Anlage
   *[other] { $count } Anlagen
}
portal-score-parts = { $count ->
    [one] Ein Portalteil
   *[other] { $count } Portalteile
}
