# Model-written, and not checked by a native speaker.

## The board

manor-piece = { $piece }: { $spot }
manor-played-by = { $suspect } ({ $seat })
manor-personality = { $power }: { $effect }
manor-room-does = Tritt ein und streue ein Gerücht über diesen Raum.
manor-pool-does = Sieh die Karten, die hier liegen, und klage an, wenn du willst.
manor-intrigue-does = Hier endet die Bewegung, und du ziehst eine Intrigenkarte.
manor-passage-to = Geheimgang: { $room }
manor-passage-does = Nimm ihn, statt zu würfeln.
manor-pool-card = Diese Karte blieb beim Austeilen übrig. Komm zum Pool, um sie zu sehen.
manor-pool-card-seen = Am Pool: { $card }
manor-envelope = Umschlag
manor-envelope-sealed = Der versiegelte Umschlag. Kein Computer am Tisch kennt den Inhalt, bis jemand anklagt.
manor-envelope-known = Im Umschlag: { $theory }.
manor-deck = Der Intrigenstapel: { $cards ->
        [one] eine Karte
       *[other] { $cards } Karten
    }
manor-clock-card = Uhr
manor-clocks = Uhren: { $drawn } von { $total }
manor-clocks-do = Wer die letzte Uhr zieht, scheidet aus.
manor-clocks-struck = Die letzte Uhr ist wieder im Stapel. Wer sie zieht, würfelt und scheidet bei einer 1 aus.

## The asking

manor-no-rumour = Das Haus ist still. Noch geht kein Gerücht um.
manor-reply-none = { $seat }: hat keine der drei
manor-reply-one = { $seat }: zeigt eine Karte
manor-reply-no-comment = { $seat }: sagt kein Wort
manor-reply-unasked = { $seat }: hat nicht geantwortet

## The players and their cards

manor-has-keepers = { $count ->
        [one] Hat einen Trumpf
       *[other] Hat { $count } Trümpfe
    }
manor-has-seen-pool = Kennt die Karten am Pool
manor-is-out-clock = Raus: letzte Uhr gezogen
manor-is-out-accusation = Raus: falsche Anklage
manor-no-hand = Du erhältst deine Karten, sobald alle eine Figur gewählt haben.
manor-held-by = { $card }, bei { $seat }
manor-unseen = Niemand sonst hat diese Karte gesehen.
manor-seen-by = Gesehen von { $seats }.
manor-last-seen = Zuletzt gesehen: { $card } bei { $seat }.
manor-power-spent = Du hast deine Fähigkeit genutzt.
manor-not-its-moment = Dafür ist jetzt nicht der Moment.
manor-is-armed = Liegt bereit. { $effect }

## Deciding

manor-cast-heading = Die Verdächtigen
manor-rumour-heading = Tatort { $room }. Wer war es, und womit?
manor-accuse-heading = Du hast nur eine Anklage. Ist sie falsch, bist du raus.
manor-accuse-final = Anklage: { $theory }? Das ist endgültig.
manor-accuse-verb = Jetzt anklagen
manor-pick-pawn = Wähle, wen du spielen willst.
manor-pick-start = Du bist dran.
manor-pick-passage = Der leuchtende Geheimgang steht dir offen.
manor-pick-only-passage = Alle Türen sind versperrt, aber der Geheimgang ist offen.
manor-pick-square = Wähle ein leuchtendes Ziel, { $steps ->
        [one] einen Schritt
       *[other] bis zu { $steps } Schritte
    } entfernt.
manor-pick-rumour = Wähle eine Person und eine Waffe.
manor-pick-show = Zeig { $seat } eine deiner leuchtenden Karten.
manor-pick-draw = Das Gerücht hat dich versetzt: Du darfst eine Karte ziehen.
manor-pick-accuse = Kennst du die Lösung?
manor-pick-accusation = Wähle Person, Waffe und Raum.
manor-pick-close = Nutze eine leuchtende Karte oder beende den Zug.
manor-pick-end = Du kannst jetzt nichts spielen.
manor-pick-place = Wähle einen Raum oder den Pool.
manor-pick-errand = Wähle, wer zurück aufs Startfeld muss.
manor-pick-afar = Wähle den Raum für dein Gerücht.
manor-pick-player = Wähle die Figur, deren Karte du sehen willst.
manor-pick-survey = Ziehst du auch eine Intrigenkarte?

## The note sheet

manor-notes = Notizen
manor-notes-key = Braun ist, was du gesehen hast, rot sind deine Zeichen. Ein Punkt ist ein Gerücht, auf das die Person eine Karte zeigte, die du nicht sahst.
manor-notes-key-deduced = Braun ist, was du gesehen hast, blau, was daraus folgt, rot sind deine Zeichen. Ein Punkt ist ein Gerücht, auf das die Person eine Karte zeigte, die du nicht sahst.
manor-notes-field = Eigene Notizen
manor-notes-keyboard = Per Tastatur markieren (N)
manor-row = Notizen zu { $card }
manor-column = Notizen zu: { $holder }
manor-cell = { $card } – { $holder }
manor-cell-seen = { $holds ->
        [yes] Gesehen: Sie ist dort.
       *[no] Gesehen: Sie ist nicht dort.
    }
manor-cell-follows = { $holds ->
        [yes] Gefolgert: Sie ist dort.
       *[no] Gefolgert: Sie ist nicht dort.
    }
manor-cell-marked = { $mark ->
        [yes] Dein Zeichen: ja.
        [no] Dein Zeichen: nein.
       *[perhaps] Dein Zeichen: vielleicht.
    }
manor-cell-open = Unbekannt.
manor-cell-showed = Zeigte eine von diesen: { $cards }.
manor-known-held = { $seat } hat diese Karte.
manor-known-pool = Diese Karte liegt am Pool.
manor-known-envelope = Diese Karte steckt im Umschlag.

## The end

manor-could-have-known = Wer es ab wann hätte wissen können
manor-insight = { $seat }: { $when }
manor-knew-from = Ab Runde { $round }, im Zug von { $turn }
manor-never-knew = Konnte nie sicher sein
manor-guessed = Hat richtig geraten

## A first game

manor-tip-cast = Alle spielen Verdächtige, und jede Figur kann es gewesen sein, auch deine. Sie unterscheiden sich nur im Startfeld und in einer Fähigkeit, die einmal pro Partie wirkt.
manor-tip-goal = In diesem Umschlag stecken eine Person, eine Waffe und ein Raum. Finde heraus, welche, komm zum Pool und nenne sie.
manor-tip-hand = Das sind deine Karten, sie sind also nicht im Umschlag. Jede weitere Karte, die du siehst, scheidet ebenfalls aus.
manor-tip-notes = Dein Zettel hakt jede Karte ab, die du siehst, und streicht die, bei denen jemand passt. Klicke in ein leeres Kästchen für ein eigenes Zeichen.
manor-tip-roll = Würfle und steuere einen Raum an. Nur in Räumen kannst du fragen.
manor-tip-move = Du darfst auf jedem leuchtenden Feld halten. Ein Raum mit Fußspuren ist besser: Dort streust du ein Gerücht. Ein „?“ stoppt dich und bringt eine Intrigenkarte.
manor-tip-passage = Dieser Gang führt in die Ecke gegenüber. Du kannst ihn nehmen, statt zu würfeln.
manor-tip-rumour = Nenne Karten, die du noch nicht kennst. Wer zuerst eine davon hat, muss sie dir zeigen. Mit einer eigenen Karte fragst du gezielter.
manor-tip-asking = Gefragt wird reihum nach links. Ein Kreuz heißt „keine der drei“, und das erfahren alle. Die gezeigte Karte sieht nur, wer fragt.
manor-tip-show = Du hast eine Karte aus dem Gerücht und musst eine zeigen. Am wenigsten verrät eine, die dein Gegenüber schon kennt.
manor-tip-power = Die Fähigkeit deiner Figur leuchtet, wenn du sie nutzen kannst. Sie wirkt einmal pro Partie.
manor-tip-keeper = Das ist ein Trumpf. Niemand sonst kennt ihn. Zeige darauf, um ihn zu lesen; er leuchtet, wenn du ihn spielen kannst.
manor-tip-arm = Klicke auf diesen Trumpf, um ihn heimlich bereitzulegen. Er wird bei nächster Gelegenheit für dich gespielt.
manor-tip-clocks = Eine Uhr wurde gezogen. Uhren sind harmlos, bis auf die letzte: Wer die zieht, scheidet aus.
manor-tip-accuse = Klage erst an, wenn du sicher bist. Du hast einen Versuch, und nur du schaust in den Umschlag.

## What the player is told

manor-you-cast = Wähle, wen du spielst.
manor-you-start = Du bist am Zug.
manor-you-move = Zieh { $steps ->
        [one] ein Feld
       *[other] bis zu { $steps } Felder
    } weit.
manor-you-rumour = Streue ein Gerücht: Tatort { $room }.
manor-you-show = Zeig { $seat } eine Karte.
manor-you-are-shown = { $seat } wählt eine Karte für dich aus.
manor-you-draw = { $seat } hat dich genannt. Du darfst eine Intrigenkarte ziehen.
manor-you-accuse = Du bist am Pool und darfst anklagen.
manor-you-close = Beende deinen Zug.
manor-roll-first = Würfle zuerst.
manor-hint-square = Folge der blauen Spur
manor-go-corridor = Im Flur stehen bleiben. Schritte: { $steps }.
manor-go-intrigue = Auf dem „?“ halten und ziehen. Schritte: { $steps }.
manor-warn-own = Du hast { $card } selbst. Das muss falsch sein.
manor-warn-seen = { $card } ist nicht im Umschlag. Das muss falsch sein.
manor-accuse-anyway = Trotzdem anklagen
manor-tip-pool = Am Pool liegen die übrigen Karten. Solange du sie nicht kennst, kann eine Karte, die niemand zeigt, dort liegen.

## The table of rumours

manor-rumours = Gerüchte
manor-rumours-latest = Neueste zuerst
manor-rumours-key = Ein „?“ zeigt, wer gefragt hat, ein Kreuz, wer gepasst hat, und eine Karte, wer eine gezeigt hat. Hast du sie gesehen, trägt sie ihr Bild.
manor-rumours-row = Runde { $round }: { $theory }
manor-part-asked = { $seat }: fragt
manor-part-accused = { $seat }: klagt an und irrt
manor-part-showed = { $seat }: zeigt { $card }
manor-part-peeked = { $seat }: sieht sie durchs Schlüsselloch
manor-tip-rumours = Die Seite „Gerüchte“ hält jede Frage fest. Zeigt jemand eine Karte, und du weißt zwei der drei anderswo, war es die dritte.

## The big moments

manor-moment-card = { $seat } hat diese Karte
manor-moment-pool = Das findest du am Pool
manor-moment-silence = Niemand zeigt dir eine Karte
manor-moment-you-wrong = Du liegst falsch
manor-moment-you-know = Das ist die Lösung. Behalte sie für dich.
manor-moment-wrong = { $seat } klagt an und irrt
manor-moment-not-all = Mindestens eine dieser Karten ist falsch.
manor-moment-clock = Die letzte Uhr schlägt
manor-moment-you-out = Du scheidest aus.
manor-moment-you-solved = Du hast den Fall gelöst!
manor-moment-solved = { $seat } löst den Fall
manor-moment-unsolved = Der Fall bleibt ungelöst
