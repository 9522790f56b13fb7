# Model-written, and not checked by a native speaker.

language-name = Deutsch

close = Schließen
settings = Optionen
seconds = { $seconds ->
    [one] einer Sekunde
   *[other] { $seconds } Sekunden
}
minutes = { $minutes ->
    [one] einer Minute
   *[other] { $minutes } Minuten
}

## Selecting and confirming

confirm = Bestätigen
take-back = Zurück
take-back-key = Nimmt deine letzte Wahl zurück. Geht auch mit der Rücktaste.
zoom-in = Vergrößern
zoom-out = Verkleinern
zoom-help = Auch das Mausrad sowie + und − zoomen. Zieh den Plan, um ihn zu verschieben.
sheet-fold = Auf den Plan schauen
sheet-unfold = Zurück zu den Karten

## The table

round = Runde { $round }
round-set-up = Aufbau
setting-up = Das Wachs wird warm…
revealing = Die Siegel brechen…
your-turn = Du bist dran
waiting-for = Warten auf { $name }
waiting-for-several = Warten auf { $count } Spieler
hide-secrets = Geheimes verbergen
hide-secrets-does = Zeigt nur, was alle sehen dürfen. Geht auch mit S.
secrets-hidden = Deine Geheimnisse sind verborgen.
show-secrets = Zeigen (S)
leave-table = Tisch verlassen
fingerprint = Siegel des Computers: { $fingerprint }
new-key = Du hast schon mit jemandem namens { $name } gespielt, aber an einem anderen Computer. Ist das dieselbe Person?
bot-of-skill = { $skill ->
    [random] Ein Bot, der zufällig spielt
    [easy] Ein leichter Bot
   *[hard] Ein starker Bot
}
held-by = Hier spielt jetzt ein Bot auf dem Computer von { $holder }.
nudge = { $name } anstupsen
chat = Chat
chat-field = Sag etwas
watching = Zuschauer: { $names }
you-watch = Zuschauer
you = Du

## Hints and tips

hint = Rat
hint-does = Zeigt, was der starke Bot mit deinem Wissen täte.
hint-key = Geht auch mit H.
hint-not-allowed = Dieser Tisch spielt ohne Rat. Der Gastgeber kann ihn in der Lobby erlauben.
hint-says = Rat: { $choices }
tip-got-it = Alles klar
tip-key = Geht auch mit G.
tip-stop = Keine Tipps mehr

## Players who are away

is-away = { $name } ist seit { $time } weg.
is-idle = { $name } ist verbunden, lässt den Tisch aber seit { $time } warten.
is-stalled = Der Computer, der für { $name } spielt, lässt den Tisch seit { $time } warten.
wait = Warten
hand-to-bot = An Bot geben
replace-computer = Den Computer ersetzen
hand-to-bot-does = Wenn die anderen zustimmen, spielt bis zur Rückkehr ein Bot auf diesem Platz.
hand-to-bot-cannot = Ein Bot kann nur in einer laufenden Partie mit mindestens drei Computern und ohne strenge Geheimhaltung einspringen.
end-game = Partie beenden
end-game-does = Wenn alle zustimmen, endet die Partie hier ohne Sieger, und alle Geheimnisse werden aufgedeckt.
replaced = Ein Bot spielt auf deinem Platz.
take-seat-back = Platz zurückholen
ballot-about-you = Der Tisch stimmt darüber ab, deinen Platz einem Bot zu geben. Bist du noch da?
ballot-take-over = Soll ein Bot den Platz von { $name } übernehmen?
ballot-hand-over = { $proposer } muss gehen und will den Platz einem Bot geben.
ballot-return = { $proposer } ist zurück und will den Platz wiederhaben.
ballot-stop = Soll die Partie jetzt enden und alles aufgedeckt werden?
ballot-count = Dafür: { $yes } von { $voters } · noch { $seconds } s
ballot-withdraw = Zurückziehen
ballot-failed = Die Abstimmung ist gescheitert, es bleibt alles, wie es ist.
ballot-carried-bot = Alle sind dafür: Ein Bot übernimmt den Platz.
ballot-carried-return = Alle sind dafür: Der Platz wird zurückgegeben.
ballot-carried-stop = Alle sind dafür: Die Partie endet hier.
ballot-yes = Zustimmen
ballot-no = Ablehnen
ballot-still-here = Nein, ich bin da
leave-title = Partie verlassen?
leave-alone = Die Partie ist gespeichert. Du kannst sie auf der Startseite fortsetzen, heute oder ein andermal.
leave-others = Die Partie ist gespeichert, du kannst sie auf der Startseite fortsetzen. Die anderen müssen warten, sofern kein Bot für dich einspringt.
leave-for-now = Vorerst gehen
hand-over = Platz an Bot geben
hand-over-does = Die anderen spielen weiter. Du kannst zurückkommen und deinen Platz wieder einnehmen.

## Rules and keys

rules = Regeln
rules-how = So geht’s
rules-cards = Karten
rules-keys = Tasten
rules-fairness = Alles Geheime liegt unter einem Wachssiegel, das niemand lüften oder ändern kann, auch der Gastgeber nicht. Am Ende werden die Siegel gebrochen, und jeder Computer prüft, dass niemand geschummelt hat.
key-move = Tab, Pfeiltasten
key-move-does = Zwischen allem wechseln, was du benutzen kannst.
key-use = Enter
key-use-does = Ein Feld oder eine Karte wählen, einen Knopf drücken.
key-confirm = Strg+Enter
key-confirm-does = Deine Auswahl bestätigen.
key-back = Rücktaste
key-back-does = Deine letzte Wahl zurücknehmen.
key-hide = S
key-hide-does = Deine Geheimnisse vor neugierigen Blicken verbergen und wieder zeigen.
key-hint = H
key-hint-does = Um Rat fragen, wenn der Tisch es erlaubt. Esc blendet ihn aus.
key-rules = R, F1
key-rules-does = Diese Seite öffnen. Bild auf und Bild ab blättern, Esc schließt sie.
key-chat = T
key-chat-does = Im Chat schreiben. Esc führt zurück ins Spiel.
key-replay = Komma, Punkt, P
key-replay-does = Im Rückblick: Schritt zurück, Schritt vor, abspielen oder anhalten. Pos1 und Ende springen an Anfang und Schluss.

## Home

motto = Brettspiele mit Geheimnissen, versiegelt bis zum Schluss.
you-are = Du spielst als
your-name = Dein Name
game-seats = { $least }–{ $most } Spieler
game-minutes = { $least }–{ $most } Minuten
cover = Die Schachtel von „{ $game }“
host = Eröffnen
host-does = Eröffnet einen Tisch, dem Freunde in deinem Netzwerk beitreten können.
play-bots = Mit Bots spielen
learn = Spiel lernen
learn-does = Eine erste Partie gegen leichte Bots, in der alles erklärt wird, sobald es vorkommt.
button-for-game = { $button }: { $game }
button-for-table = { $button }: { $table }
cancel = Abbrechen
dismiss = Ausblenden

nearby = Tische in der Nähe
nearby-none = Noch kein Tisch. Eröffnet jemand einen, erscheint er hier. Falls nicht:
nearby-unreachable = Der Computer unter { $address } ist zu hören, aber nicht zu erreichen. Erlaube Waxseal in seiner Firewall und lösche jede Regel, die es sperrt: Unter Windows entsteht sie, wenn man die Frage der Firewall abbricht.
check-wifi = Geh ins selbe WLAN oder Kabelnetz wie der Gastgeber.
check-guest-network = Meide Gastnetze: Sie schotten Computer ab.
check-firewall = Lass Waxseal auf beiden Computern durch die Firewall.
check-vpn = Schalte ein VPN aus.
check-address = Manche Netzwerke verbergen Tische. Per Adresse geht es trotzdem: Sie steht in der Lobby.
discovery-no-network = Dieser Computer ist in keinem Netz, aber mit Bots geht es. So findest du Freunde:
discovery-off = Die Tischsuche ist aus, also tritt per Adresse bei. Klappt das nicht:
discovery-blocked = Dieses Netz verhindert die Tischsuche. Nimm die Adresse aus der Lobby des Gastgebers.
address-field = Adresse des Tisches
join-by-address = Per Adresse beitreten
join = Beitreten
watch = Zusehen
table-open = { $game } · { $free ->
    [0] alle Plätze besetzt
   *[other] { $free } von { $seats } Plätzen frei
}
table-playing = { $game } · Partie läuft
table-yours = { $game } · dein Platz wartet
host-must-update = { $host } muss aktualisieren: Waxseal { $version } ist zu alt für deines.
you-must-update = Du musst aktualisieren: Hier läuft Waxseal { $version }.
joining = Anklopfen…
joining-wait = Waxseal sucht den Tisch und bittet um einen Platz.
password = Passwort
password-field = Passwort des Tisches

your-games = Deine Partien
your-games-none = Hier warten offene Partien auf dich, und vergangene mit ihrem Urteil.
your-games-drop = Zieh eine Aufzeichnung in dieses Fenster, um sie mit allen Geheimnissen anzusehen.
resume = Fortsetzen
replay = Rückblick
abandon = Aufgeben
abandon-title = Partie endgültig aufgeben?
abandon-means = Du kannst sie danach nicht fortsetzen. Die Aufzeichnung bleibt erhalten, so weit sie reicht.
open-record = Aufzeichnung öffnen…
saved-players = { $when } · { $count } Spieler
saved-winner = { $when } · Sieg für { $name }
saved-winners = { $when } · Sieg für { $winners } von { $count } Spielern
just-now = Gerade eben
minutes-ago = { $minutes ->
    [one] Vor { $minutes } Minute
   *[other] Vor { $minutes } Minuten
}
hours-ago = { $hours ->
    [one] Vor { $hours } Stunde
   *[other] Vor { $hours } Stunden
}
days-ago = { $days ->
    [one] Vor { $days } Tag
   *[other] Vor { $days } Tagen
}
file-record = Waxseal-Aufzeichnungen
file-content = Waxseal-Inhalte
cannot-read = { $file } ließ sich nicht lesen ({ $cause }): Wähle eine andere Datei.
drop-not-now = Hier lässt sich keine Datei öffnen. Zieh Aufzeichnungen auf die Startseite und Inhalte in deine eigene Lobby.

## Playing with bots

alone-seats = Spieler, dich mitgezählt
alone-skill = Spielstärke der Bots
alone-tips = Unterwegs alles erklären
skill = { $skill ->
    [random] Zufall
    [easy] Leicht
   *[hard] Stark
}
part-me = Ich
part-bot = Ein Bot
part-lots = Auslosen
start = Partie starten

## The lobby

seats = Plätze
add-seat = Neuer Platz
add-bot = Neuer Bot
add-bot-at = Bot auf Platz { $seat } setzen
remove-seat = Platz { $seat } entfernen
remove-player = { $name } entfernen
spectators = Zuschauer
spectators-none = Niemand schaut zu.
was-removed = Entfernt
readmit = Wieder zulassen
readmit-player = { $name } wieder zulassen
skill-of = { $name }: { $skill }
seat-empty = Wartet auf einen Gast…
seat-host = Gastgeber
seat-ready = Bereit
seat-not-ready = Nicht bereit
seat-away = Abwesend
asks-for = Möchte: { $parts }
fingerprint-means = Einen Namen kann jeder eintippen, aber dieses Siegel hat kein anderer Computer. Das eigene steht in den Optionen.
ready = Ich bin bereit
not-ready = Doch nicht bereit
lobby-watching = Du schaust zu und siehst nur, was öffentlich ist.
lobby-say-ready = Sag Bescheid, wenn du bereit bist.
lobby-waiting-for = { $name } ist noch nicht bereit.
lobby-waiting-for-several = { $count ->
    [one] { $count } Spieler ist noch nicht bereit.
   *[other] { $count } Spieler sind noch nicht bereit.
}
lobby-too-few = Es fehlen noch Mitspieler: Freunde oder Bots.
lobby-host-starts = Warten, bis der Gastgeber startet.
lobby-can-start-short = Du kannst ohne die leeren Plätze starten.
lobby-can-start = Alle sind bereit.
options = Hausregeln
volunteer-does = Gelost wird unter denen, die sich melden, sonst unter allen.
allow-hints = Rat erlauben
allow-hints-does = Alle dürfen fragen, was der starke Bot mit ihrem Wissen täte.
allow-spectators = Zuschauer erlauben
allow-spectators-does = Wer beitreten darf, darf auch zusehen und chatten. Zuschauer sehen nur, was öffentlich ist.
strict = Strenge Geheimhaltung
strict-does = Nicht einmal alle anderen zusammen können deine Geheimnisse öffnen. Dafür kann kein Bot einspringen, wenn jemand geht.
title-field = Name des Tisches
set-password-field = Passwort, wenn du magst
retype-password-field = Passwort erneut eingeben
password-forgotten = Das Passwort des Tisches wurde nicht gespeichert. Bis du es eingibst, kann kein anderer Computer zuschauen.
password-use = Verwenden
remove-password = Passwort entfernen
content-load = Eigene Inhalte laden…
content-load-does = Eigene Spielpläne, Karten oder Fragen aus einer TOML-Datei. Gäste müssen nichts installieren.
content-built-in = Originalinhalte nutzen
promise-own-content = Dieser Tisch nutzt eigene Inhalte des Gastgebers, nicht das Original. Ein verändertes Programm könnte sie vorab lesen.
promise-bots = Die Geheimnisse der Bots liegen beim Gastgeber. Waxseal zeigt sie nicht, ein verändertes Programm könnte es.
promise-two = Bei zwei Computern kann keiner die Geheimnisse des anderen öffnen, und kein Bot springt ein, wenn jemand geht.
promise-strict = Niemand kann deine Geheimnisse öffnen. Geht jemand endgültig, lässt sich die Partie weder beenden noch ganz prüfen.
promise-shares = Geht jemand, kann ein Bot einspringen. Dazu können alle anderen Computer gemeinsam einen Platz öffnen.
invite = Freunde einladen
invite-found = Freunde in diesem Netz sehen den Tisch, sobald sie Waxseal öffnen. Sonst geht es per Adresse:
invite-by-address = Die Suche findet diesen Tisch hier nicht, Freunde müssen per Adresse beitreten:
invite-blocked = In diesem Netzwerk werden Tische nicht gefunden, aber per Adresse klappt es. Gib die Adresse weiter, die du benutzt hast.
invite-no-network = Dieser Computer ist in keinem Netz, nur Bots können mitspielen.
copy = Kopieren
copy-address = { $address } kopieren
tally = Heute Abend
tally-wins = { $wins } von { $games }
nudged = { $name } wartet auf dich.
window-wanted = Du bist dran · Waxseal

## Settings

language = Sprache
language-system = Automatisch
text-size = Textgröße
percent = { $percent } %
more-below = Mehr unten
pace = Tempo der Bots
pace-slow = Langsam
pace-steady = Normal
pace-quick = Schnell
pace-instant = Sofort
less-motion = Weniger Bewegung: Nichts gleitet, rollt oder kippt
chime = Klänge: mein Zug und die großen Momente
mute = Töne ausschalten
unmute = Töne einschalten
about = Waxseal { $version }. Siegel dieses Computers: { $fingerprint }
    Symbole von Lorc, Delapouite und anderen auf game-icons.net (CC BY 3.0). Gesetzt in Alegreya und Source Sans 3 (SIL Open Font License).

## The reveal

reveal = Die Enthüllung
checking-record = Alle Siegel werden geprüft…
no-board = Dieses Waxseal hat keinen Spielplan für das Spiel: Aktualisiere Waxseal.
bad-content = { $file } ist nicht spielbar. Grund: { $mistake }
go-home = Startseite
outcome-you = Du gewinnst!
outcome-you-too = Du gehörst zu den Siegern!
outcome-winner = { $name } gewinnt
outcome-winners = { $count ->
    [one] { $count } Spieler gewinnt
   *[other] { $count } Spieler teilen den Sieg
}
outcome-nobody = Niemand gewinnt
outcome-unopened = Ein Platz, der vorn lag, wurde nie geöffnet, bleibt also ungeprüft und gewinnt nicht.
outcome-unfinished = Die Partie blieb unvollendet
verdict = Das Urteil
verdict-does = Wer gewonnen hat und was geprüft wurde.
check-phrase-means = Lies vor: Gleiche Wörter auf allen Bildschirmen bedeuten dieselbe Partie.
verdict-fair = Fair
verdict-cheated = Betrug
verdict-incomplete = Lückenhaft
verdict-damaged = Beschädigt
verdict-fair-title = Eine faire Partie
verdict-fair-means = Dieser Computer hat alle Siegel gebrochen und die ganze Partie nachgespielt. Geprüft: { $things }. Alles stimmt.
checked-seals = { $count ->
    [one] { $count } versiegelter Zug
   *[other] { $count } versiegelte Züge
}
checked-rolls = { $count ->
    [one] { $count } Wurf
   *[other] { $count } Würfe
}
checked-shuffles = { $count ->
    [one] { $count } Mischvorgang
   *[other] { $count } Mischvorgänge
}
checked-cards = { $count ->
    [one] { $count } gesehene Karte
   *[other] { $count } gesehene Karten
}
checked-claims = { $count ->
    [one] { $count } Auskunft über ein Geheimnis
   *[other] { $count } Auskünfte über Geheimnisse
}
verdict-cheated-title = { $name } hat geschummelt
verdict-several-cheated-title = Mehrere haben geschummelt
verdict-cheated-means = Die Lüge trägt die Signatur des Computers, von dem sie kam. Niemand sonst kann sie erfunden haben. Eine Partie mit Betrug hat keinen Sieger.
lie = { $name }: { $lie }
lie-for-another = Der Computer von { $name }, stellvertretend für { $seat }: { $lie }
verdict-incomplete-title = Bis hierhin stimmt alles
verdict-stopped-means = Alle Siegel sind gebrochen und alles stimmt, aber die Partie wurde vorzeitig beendet. Das belastet niemanden.
verdict-unopened-means = Alles Prüfbare stimmt, aber manche Siegel wurden nie gebrochen, sodass diese Plätze ungeprüft bleiben. Das belastet niemanden.
note-taken-over = Ab Runde { $round } spielte ein Bot auf dem Computer von { $holder } für { $name }.
note-returned = { $name } kam in Runde { $round } zurück.
note-own-content = Diese Partie wurde mit eigenen Inhalten gespielt, nicht mit dem Original.
note-did-not-open = Diese Computer haben ihre Geheimnisse nicht geöffnet: { $names }.
outcome-cheated = Beim Schummeln erwischt
unreadable = { $file }: { $why }
conduct-fair = Fair gespielt
conduct-lying-computer = An einem Computer, der log
conduct-cheated = Geschummelt
conduct-unopened = Noch versiegelt
show-the-lie = Zeig mir die Lüge
see-secrets = Alles aufdecken
decimal = { $whole },{ $tenth }
dice-average = { $dice } Würfel, Schnitt { $average } (erwartet: 3,5)
dice-faces = So oft fielen die Zahlen 1 bis 6: { $counts }. Zu erwarten wäre je { $chance }-mal: die goldene Linie.
play-again = Noch einmal
another-game = Anderes Spiel
join-next-game = Zur nächsten Partie
next-game-open = { $name } hat den nächsten Tisch eröffnet.
tally-score = { $name } { $wins }
tally-sentence = Siege heute Abend: { $scores }.

## The replay

timeline = Zeitleiste
to-start = Zum Anfang
step-back = Schritt zurück
play = Abspielen
pause = Pause
step-on = Schritt vor
to-end = Zum Ende
moment = Sehenswert
the-lie = Die Lüge
all-open = Alles offen
all-open-does = Zeigt alle Geheimnisse zugleich. Wähle daneben eine Figur, um nur ihr Wissen zu sehen.
seen-as = Aus der Sicht von { $name }
seat-not-opened = Die Geheimnisse dieses Platzes wurden nie geöffnet.

## Phones, the TV and guests

phones = Handys und Fernseher
add-phones = Handys dazuholen
add-phones-does = Zeigt einen Code zum Scannen und einen Link für den Fernseher. Gäste spielen im Browser und installieren nichts.
code = Der Code, den ein Handy zum Beitreten scannt
phones-scan = Code scannen, Namen eingeben, mitspielen.
phones-price = Der Computer, der einen Platz verleiht, kennt dessen Geheimnisse, und wer das WLAN manipuliert, könnte die Seite austauschen; mithören kann niemand.
phones-advice = Keine Seite? Das Handy muss ins WLAN dieses Computers (kein Gastnetz), ohne VPN, und die Firewall dieses Computers muss Waxseal durchlassen.
phones-opening = Die Tür für Handys geht auf…
phones-link = Der Link für Handys
tv-link = Der Link für den Fernseher, der nichts Geheimes zeigt
try-again = Noch einmal versuchen
renew = Links erneuern
renew-does = Der alte Code und die alten Links gelten nicht mehr. Wer schon da ist, bleibt.
lent-by = Am Computer von { $lender }
lender-holds = Deine Geheimnisse liegen auf dem Computer von { $lender }.
promise-lent = Ein Computer kennt die Geheimnisse der Plätze, die er verleiht. Waxseal zeigt sie nicht, ein verändertes Programm könnte es.
allow-lending = Gäste an anderen Computern
allow-lending-does = Die anderen Computer dürfen Handys, einen Fernseher und Mitspieler an ihrem Fenster dazuholen.
lending-barred = Der Gastgeber erlaubt keine Gäste an anderen Computern.
seat-kept = Frei für ein Handy bei { $lender }
guest-bot = Ein Bot spielt
guest-waiting = Wartet auf einen Platz
bot-for-guest = Einen Bot für { $name } spielen lassen
remove = Entfernen
remove-guest-title = { $name } endgültig entfernen?
remove-guest-means = Der Platz ist dann weg, und in einer Partie spielt dort ein Bot. Erneuere die Links, damit der Code nicht noch einmal gescannt werden kann.
grant-asks = Das Handy von „{ $name }“ will den Platz von { $seat } samt Geheimnissen. Ist das wirklich { $seat }?
grant = Platz zurückgeben
claim = Um einen Platz bitten
claim-means = Deinen eigenen Platz gibt dir der Computer zurück, der ihn verliehen hat. Beim Platz eines Bots müssen alle zustimmen.
claim-own = Ich bin { $name }
claim-bot = Für { $name } einspringen
claim-own-waits = Am verleihenden Computer wird gefragt, ob du { $name } bist.
claim-bot-waits = Die Runde wird gefragt, ob du für { $name } einspringen darfst.
welcome = Willkommen
welcome-name = Wie sollen dich die anderen nennen?
name-field = Ein Name
name-ok = Das bin ich
rename = Namen ändern
no-table-yet = Gerade ist kein Tisch offen. Lass die Seite offen, der nächste erscheint hier.
outside = Du sitzt nicht am Tisch.
sit = Platz nehmen
give-up-seat = Meinen Platz aufgeben und nur zusehen
menu = Menü
send = Senden
unread = Neue Nachrichten
quit = Beenden
quit-does = Beendet Waxseal auf diesem Computer.
own-page-means = Waxseal läuft auf diesem Computer, und diese Seite ist sein Fenster. Wenn du sie schließt, starte Waxseal noch einmal, um sie zurückzuholen.
tab-games = Spiele
tab-board = Brett
tab-hand = Hand
tab-players = Runde
tab-log = Bisher
log-earlier = Früheres
show-them = Wieder zeigen

## Sharing a window

share = Computer teilen
share-means = Noch jemand spielt an diesem Fenster. Ihr wechselt euch ab, und ein Vorhang verbirgt dazwischen die Geheimnisse.
share-name = Name der Person
share-add = Dazusetzen
curtain-next = { $name } ist dran
curtain-means = Gebt den Computer weiter. Alle anderen schauen weg.
curtain-open = Ich bin { $name }
look-at-cards = Wer will seine Karten ansehen?
look-as = Geheimnisse von { $name } zeigen
draw-curtain = Vorhang zuziehen
window-held-by = Das Fenster zeigt die Geheimnisse von { $name }.
window-wanted-by = Der Tisch wartet auf { $name }.

## The clock, stand-ins and latecomers

clock = Zeit pro Zug
clock-none = Frei
clock-seconds = { $seconds } s
clock-minutes = { $minutes } min
with-clock = { $status } · { $seconds } s
play-for-me = Spiel für mich
play-for-me-does = Ein Bot zieht für dich, bis du den Bildschirm wieder berührst.
skip-forced = Erzwungene Züge für mich machen
skip-forced-does = Ein Zug mit nur einer Möglichkeit wird für dich gemacht, nach einer Pause wie deiner.
stands-in = Ein Bot vertritt { $name } bis zur Rückkehr.
stand-in-does = Ein Bot auf demselben Computer spielt nur diesen Platz, bis der Gast zurück ist.
ballot-hand-over-all = Ein Computer muss gehen und will seine Plätze einem Bot geben.
ballot-return-all = Ein Computer ist zurück und will seine Plätze wieder.
ballot-admit = { $newcomer } ist später gekommen. Darf der Gast für den Bot { $name } einspringen?
ballot-carried-admit = Alle sind dafür: Der Gast bekommt den Platz.
knock = Anklopfen
knocking = Der Tisch ist voll. Der Gastgeber sieht, dass du anklopfst, und kann einen Platz hinzufügen.
knocks = Es klopft: { $names }
knocks-no-room = Es klopft: { $names }. Mehr Plätze hat dieses Spiel nicht, außer ein Bot oder ein Spieler macht Platz.
let-in = Platz machen
lobby-free = Es dürfen noch mehr kommen. Freie Plätze: { $count }.
move-up = Platz { $seat } nach oben
your-colour = Deine Farbe
colour-of = Die Farbe von { $name }
colour-does = Klicken, um eine andere zu wählen.
colour-taken = Die hat schon { $name }.
pawn-name = { $pawn ->
    [sky] Himmelblau
    [red] Rot
    [green] Grün
    [yellow] Gelb
    [pink] Rosa
    [blue] Blau
   *[white] Weiß
}

## What cannot be undone

end-title = Die Partie für alle beenden?
end-sure = Ja, beenden
go-title = Diesen Tisch verlassen?
go-means = Du gibst deinen Platz auf, und jemand anderes kann ihn nehmen.
go-guests = Alle, die über diesen Computer spielen, gehen mit dir.
go-bot = Ein Bot spielt dann auf deinem Platz. Über diese Seite kannst du zurückkommen.
go-sure = Ja, gehen
close-title = Diesen Tisch schließen?
close-means = Du bist Gastgeber: Die Runde löst sich auf, und alle brauchen einen neuen Tisch.
close-sure = Ja, schließen
leave-guests = Auf diesem Computer liegen auch die Plätze von { $names }. Ohne ihn geht es für sie nicht weiter.

## After a game

story = Das Ende
checks = Was geprüft wurde
save-page = Als Seite speichern
file-page = Webseiten
cannot-save = { $file } ließ sich nicht speichern ({ $cause }): Wähle einen anderen Ort.
speed = Tempo: { $speed }
wins = Siege

## The window's own keys

key-size = Strg und +, −, 0
key-size-does = Das ganze Fenster vergrößern, verkleinern oder zurücksetzen. Der Ausschnitt folgt dem Zeiger.
zoomed = { $percent } % · Strg+0 zeigt alles
key-full = F11
key-full-does = Vollbild ein- und ausschalten.
