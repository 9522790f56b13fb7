# Model-written, and not checked by a native speaker.

manor-title = Mord im Herrenhaus
manor-blurb = Geh von Raum zu Raum und streue Gerüchte, bis nur du weißt, wer es war, womit und wo.
manor-rules =
    Eine Person, eine Waffe und ein Raum stecken versiegelt im Umschlag. Die anderen Karten werden verteilt, übrige liegen am Pool. Nenne die drei vor allen anderen.

    Bist du dran, würfle und ziehe bis zu so viele Felder, nie diagonal und nie durch Mitspieler. Ein Raum, der Pool oder ein „?“-Feld beendet die Bewegung. Deinen Raum musst du verlassen, außer ein Gerücht hat dich dorthin geholt. Geheimgänge verbinden gegenüberliegende Ecken und ersetzen den Wurf.

    Betrittst du einen Raum, streue ein Gerücht: eine Person, eine Waffe und dieser Raum. Gefragt wird reihum, links von dir beginnend. Wer zuerst eine der drei Karten hat, zeigt dir heimlich eine.

    Würfelst du ein „?“ oder hältst auf einem, ziehst du eine Intrigenkarte. Trümpfe helfen dir: Behalte sie bis zum rechten Moment. Uhren werden gezählt, und wer die letzte zieht, scheidet aus. Deine Figur hat außerdem eine Fähigkeit, die du einmal nutzen kannst.

    Am Pool siehst du die Karten, die dort liegen, und darfst deine einzige Anklage erheben. Hast du recht, gewinnst du. Sonst scheidest du aus, antwortest aber weiter auf Gerüchte.
manor-option-deduce = Notizzettel ziehen selbst Schlüsse

## The cards

manor-captain = Kapitän Ashdown
manor-dowager = Lady Marchmont
manor-medium = Madame Zelenka
manor-doctor = Doktor Pryce
manor-housekeeper = Mrs Oakes
manor-judge = Richter Harrow

manor-paper-knife = Brieföffner
manor-blunderbuss = Donnerbüchse
manor-nightshade = Tollkirsche
manor-shears = Schere
manor-mallet = Hammer
manor-crossbow = Armbrust
manor-bust = Büste
manor-skillet = Pfanne
manor-cane = Gehstock
manor-harpoon = Harpune
manor-icicle = Eiszapfen
manor-horseshoe = Hufeisen

manor-orangery = Orangerie
manor-music-room = Musiksalon
manor-map-room = Kartenraum
manor-gallery = Galerie
manor-wine-cellar = Weinkeller
manor-scullery = Spülküche
manor-trophy-room = Jagdzimmer
manor-chapel = Kapelle
manor-boudoir = Boudoir
manor-aviary = Voliere
manor-nursery = Kinderzimmer
manor-darkroom = Dunkelkammer

manor-no-such-card = eine Karte, die es nicht gibt
manor-pool = Pool
manor-square = Spalte { $column }, Reihe { $row }
manor-intrigue-square = „?“ in Spalte { $column }, Reihe { $row }
manor-theory = { $suspect } mit { $weapon }, Tatort { $room }

manor-second-wind = Neuer Schwung
manor-second-wind-effect = Nach dem Wurf: Zieh bis zu { $steps } weiter.
manor-servants-stair = Hintertreppe
manor-servants-stair-effect = Statt zu würfeln: Geh in einen Raum oder zum Pool.
manor-linger = Verweilen
manor-linger-effect = Statt zu ziehen: Bleib im Raum und streue ein Gerücht.
manor-no-comment = Kein Wort
manor-no-comment-effect = Am Zugende bereitlegen. Bei der nächsten Frage passt du, ohne zu sagen, ob du eine Karte hast.
manor-keyhole = Schlüsselloch
manor-keyhole-effect = Am Zugende bereitlegen. Du siehst die nächste Karte, die anderen gezeigt wird.
manor-restless = Rastlos
manor-restless-effect = Am Zugende: Mach noch einen Zug.
manor-light-fingers = Langfinger
manor-light-fingers-effect = Am Zugende: Sieh eine zufällige Karte deines rechten Nachbarn.
manor-false-errand = Falscher Alarm
manor-false-errand-effect = Am Zugende: Schick eine Figur auf ihr Startfeld.

manor-move-twice = Eilmarsch
manor-move-twice-effect = Nach einer Bewegung ohne Gerücht: Zieh noch einmal.
manor-second-rumour = Letztes Wort
manor-second-rumour-effect = Streue nach deinem Gerücht ein zweites im selben Raum.
manor-afar = Hellsehen
manor-afar-effect = Nach der Bewegung: Dein Gerücht gilt einem anderen Raum.
manor-glimpse = Hausbesuch
manor-glimpse-effect = Vor der Bewegung: Sieh bei jemandem eine zufällige Karte.
manor-survey = Zweitschlüssel
manor-survey-effect = Vor der Bewegung: Sieh die Karten am Pool. Du darfst eine Intrigenkarte ziehen.
manor-two-answers = Kreuzverhör
manor-two-answers-effect = Streust du ein Gerücht, antworten die ersten zwei, die es können.

## What is wanted now

manor-now-lots = Das Los entscheidet, wer beginnt.
manor-now-cast = { $seat } wählt eine Figur.
manor-now-deal = Der Umschlag wird versiegelt, der Rest verteilt.
manor-now-start = { $seat } ist am Zug.
manor-now-roll = { $seat } würfelt.
manor-now-move = { $seat } zieht { $steps ->
        [one] ein Feld
       *[other] bis zu { $steps } Felder
    }.
manor-now-rumour = { $seat } streut ein Gerücht: Tatort { $room }.
manor-now-ask = { $player } fragt { $seat }.
manor-now-show = { $seat } zeigt { $player } eine Karte.
manor-now-offer = { $seat } wurde genannt und darf eine Intrigenkarte ziehen.
manor-now-draw = { $seat } zieht eine Intrigenkarte.
manor-now-fate = { $seat } würfelt und scheidet bei einer 1 aus.
manor-now-lay-open = Die Karten von { $seat } werden aufgedeckt.
manor-now-restock = Der Intrigenstapel wird gemischt.
manor-now-glimpse = { $player } sieht eine zufällige Karte von { $seat }.
manor-now-peer = { $seat } sieht die Karten am Pool an.
manor-now-accuse = { $seat } ist am Pool und darf anklagen.
manor-now-check = { $seat } schaut in den Umschlag.
manor-now-reveal = Der Umschlag wird geöffnet.
manor-now-close = { $seat } beendet den Zug.

## What happened

manor-first = Das Los entscheidet: { $seat } beginnt.
manor-cast = { $seat } spielt { $suspect }.
manor-dealt = Der Umschlag ist versiegelt. Alle erhalten je { $each ->
        [one] eine Karte
       *[other] { $each } Karten
    }{ $pool ->
        [0] .
        [one] , eine liegt am Pool.
       *[other] , am Pool liegen { $pool }.
    }
manor-round = Runde { $round }
manor-rolled = { $seat } würfelt { $steps }.
manor-rolled-intrigue = { $seat } würfelt { $steps } und ein „?“.
manor-walked = { $seat } bleibt im Flur stehen.
manor-stopped-on-intrigue = { $seat } hält auf einem „?“.
manor-entered = { $seat } betritt den Raum „{ $room }“.
manor-took-passage = { $seat } huscht durch den Geheimgang in den Raum „{ $room }“.
manor-reached-pool = { $seat } kommt zum Pool.
manor-stayed = { $seat } bleibt im Raum.
manor-shut-in = { $seat } findet alle Wege versperrt.
manor-rumour = { $seat } flüstert: Es war { $theory }.
manor-holds-none = { $seat } hat keine der drei.
manor-showed = { $seat } zeigt { $to } eine Karte.
manor-unanswered = Niemand zeigt { $seat } eine Karte.
manor-peered = { $seat } sieht die Karten am Pool an.
manor-glimpsed = { $seat } sieht eine zufällige Karte von { $of }.
manor-kept = { $seat } zieht eine Intrigenkarte und behält sie.
manor-clock = { $seat } zieht Uhr { $number } von { $of }.
manor-clock-again = { $seat } zieht erneut die letzte Uhr.
manor-fate = { $pips ->
        [1] { $seat } würfelt eine 1.
       *[other] { $seat } würfelt eine { $pips } und kommt davon.
    }
manor-restocked = Die benutzten Intrigenkarten werden wieder eingemischt.
manor-played = { $seat } spielt „{ $keeper }“.
manor-sent-back = { $suspect } muss zurück aufs Startfeld.
manor-used = { $seat } nutzt „{ $power }“.
manor-accused = { $seat } klagt an: { $theory }!
manor-checked = { $seat } schaut in den Umschlag.
manor-out-clock = Die Stunde hat geschlagen: { $seat } scheidet aus.
manor-out-accusation = { $seat } liegt falsch und scheidet aus.
manor-laid-open = { $seat } hatte: { $cards }.
manor-opened = Der Umschlag ist offen: Es war { $theory }.
manor-saw-hand = { $seat } erhält: { $cards }.
manor-saw-card = Die Karte von { $seat }: { $cards }.
manor-saw-pool = { $seat } findet am Pool: { $cards }.
manor-saw-envelope = { $seat } findet im Umschlag: { $cards }.
manor-drew = Neuer Trumpf für { $seat }: { $keeper }.
manor-armed = { $seat } legt bereit: { $keepers }.
manor-moment-unanswered = Niemand antwortet auf das Gerücht von { $seat }: { $theory }.
manor-could-know = Ab hier hätte { $seat } die Lösung kennen können.
manor-won = { $seat } löst den Fall: Es war { $theory }.
manor-unsolved = Alle sind ausgeschieden, der Fall bleibt ungelöst. Es war { $theory }.

## Options

manor-do-pawn = Als { $card } spielen
manor-do-roll = Würfeln
manor-do-passage = Geheimgang nehmen
manor-do-stay = Bleiben, Gerücht streuen
manor-do-wait = Warten: alles versperrt
manor-do-go = Ziel: { $spot }
manor-do-rumour = { $suspect } mit { $weapon } nennen
manor-do-show = { $card } zeigen
manor-do-draw = Intrigenkarte ziehen
manor-do-not-draw = Nicht ziehen
manor-do-accuse = Anklage erheben
manor-do-not-accuse = Noch nicht anklagen
manor-do-name = { $card } nennen
manor-do-end-turn = Zug beenden
manor-do-arm = Bereitlegen: { $keepers }
manor-do-play = „{ $keeper }“ spielen
manor-do-stair = { manor-servants-stair } nehmen, Ziel: { $spot }
manor-do-errand = { manor-false-errand } für { $card }
manor-do-use = „{ $power }“ nutzen
manor-do-afar = { manor-afar }: Tatort { $card }
manor-do-glimpse = { manor-glimpse } bei { $seat }
manor-do-survey = { $draw ->
        [yes] { manor-survey } nutzen und ziehen
       *[no] { manor-survey } nutzen, nicht ziehen
    }

## Why not

manor-not-held = Nur Trümpfe auf der Hand lassen sich spielen, und „{ $keeper }“ ist nicht dabei.
manor-not-now = So geht das jetzt nicht. { $effect }
manor-no-power = Man hat nur die Fähigkeit der eigenen Figur, und nur einmal.
manor-arm-held = Nur Trümpfe auf der Hand lassen sich bereitlegen.
manor-pawn-taken = Diese Figur ist nicht frei.
manor-must-move = Wer ziehen kann, muss mindestens ein Feld ziehen.
manor-not-back = Eine Bewegung darf nicht in dem Raum enden, in dem sie oder der Zug begann.
manor-square-taken = Dort steht schon jemand.
manor-no-floor = Dort ist kein Flur.
manor-no-way = Mitspieler, Räume oder „?“-Felder versperren jeden Weg dorthin.
manor-too-far = Das sind { $needed } Schritte, der Zug hat nur { $steps }.
manor-no-step = Mitspieler versperren jeden Schritt.
manor-no-passage = Hier gibt es keinen Geheimgang.
manor-must-leave = Wer gehen kann, muss gehen, außer ein fremdes Gerücht hat die Figur hergeholt.
manor-not-asked-for = Diese Karte ist keine der drei aus dem Gerücht.
manor-not-yours = Diese Karte ist nicht auf der Hand.
manor-must-show = Wer eine der drei Karten des Gerüchts hat, muss eine zeigen.
manor-must-rumour = Jetzt ist ein Gerücht fällig, mit einer Person und einer Waffe.
manor-name-three = Eine Anklage nennt Person, Waffe und Raum, in dieser Reihenfolge.
manor-only-at-pool = Anklagen darf nur, wer gerade am Pool ankommt.
manor-not-wanted = Das ist jetzt nicht gefragt. { $wanted }

## Lies

manor-lie = In Runde { $round }: { $lie }
manor-lie-passed = Passte bei der Frage nach { $asked }, hatte aber { $held }.
manor-lie-held = Wollte eine dieser Karten zeigen, hatte aber keine: { $asked }.
manor-lie-unarmed = Spielte „{ $keeper }“, ohne die Karte bereitgelegt zu haben.
manor-lie-unplayed = Hatte „{ $keeper }“ bereitgelegt, spielte die Karte aber nicht.
manor-lie-hid-clock = Zog eine Uhr, behielt sie aber wie einen Trumpf.
manor-lie-won = Gab diese Anklage als richtig aus: { $said }. Doch es war { $truth }.
manor-lie-lost = Gab diese richtige Anklage als falsch aus: { $said }.
manor-foul-answer = Gab eine Antwort, die nicht zur Frage passt.
manor-foul-no-clock = Zog einen Trumpf, gab ihn aber als Uhr aus.
manor-foul-no-keeper = Spielte einen Trumpf, ohne einen zu haben.
manor-foul-close = Beendete den Zug auf eine Art, die die Regeln nicht kennen.
manor-foul-accusation = Erhob eine Anklage, die nicht Person, Waffe und Raum nennt.
