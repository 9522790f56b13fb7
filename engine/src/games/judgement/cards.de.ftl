# Model-written, and not checked by a native speaker.

## Business

judgement-business = Wirtschaft
judgement-business-blurb = Vom Gurkenfass zum Imperium.
judgement-business-power = Vitamin B

judgement-odile = Ottilie Markwart
judgement-odile-epithet = Die alte Schule
judgement-odile-portrait = Trocknet Teebeutel für den zweiten Aufguss und hat nie einen Pfennig geliehen. Misstraut allem Neuen, entlässt keinen, verzeiht jedem. Letztes Foto: Schulzeit. Würde ums Verrecken nicht lügen oder fremde Postkarten lesen.

judgement-dash = Dash Kowalczyk
judgement-dash-epithet = Der Visionär
judgement-dash-portrait = Lebt fürstlich von Krediten und Titelseiten. Ist es neu, hat er zwei bestellt. Fakten sind für ihn Entwürfe, Regeln für andere. Nennt das Personal „Familie“ und wechselt oft die Familie. Trägt nichts nach: Dazu müsste er an gestern denken.

judgement-ingrid = Ingrid Voss
judgement-ingrid-epithet = Die Tabelle
judgement-ingrid-portrait = Leiht, automatisiert und entlässt, sobald es sich rechnet, und nutzt jedes Wissen, das ihr zufällt. Lügt nie, denn die Wahrheit macht mehr Angst. Hat keine Zeit für Moden, Kameras oder Prunk. Ihr einziger Luxus ist Rache.

judgement-sal = Big Sal Okoro
judgement-sal-epithet = Der Marktschreier
judgement-sal-portrait = Fing am Marktstand an und traut bis heute weder Banken noch Technik noch Experten. Mag alles groß, golden und mit seinem Gesicht drauf. Ginge für seine Leute in den Knast und muss es wohl, so wie er mit Wahrheit und Regeln umgeht. Fehden sind sein Sport.

judgement-juniper = Juna Moos
judgement-juniper-epithet = Der Freigeist
judgement-juniper-portrait = Macht jede Mode mit, auf Pump, und posiert barfuß für jede Kamera. Umarmt ihre Feinde und könnte Leute so wenig entlassen wie essen. Lügt und schnüffelt nie, das trübt die Aura. Gibt nichts für Prunk aus: Sie besitzt eine Schale.

judgement-silas = Silas Knauser
judgement-silas-epithet = Der Geizhals
judgement-silas-portrait = Schuldet nichts, gibt nichts aus und würde jeden entlassen oder ausliefern, um eine Kerze zu sparen. Lauscht an Türen und lügt, wenn es billiger ist. Hasst Neuheiten und Kameras. Behält jeden Groll, denn der frisst kein Brot.

judgement-rosa = Mamma Rosa Bellini
judgement-rosa-epithet = Das weiche Herz
judgement-rosa-portrait = Pumpt Hinz an, um Kunz mehr Lohn zu zahlen. Hat nie wen entlassen und schwört jeden Meineid, für ihre Leute oder fürs Geschäft. Liest deine Post, aus Sorge, und verzeiht dir. Fällt auf jede Mode herein. Mag alles riesig, flieht aber das Rampenlicht.

judgement-peregrine = Graf Bodo von Prunkwitz
judgement-peregrine-epithet = Der Erbe
judgement-peregrine-portrait = Hat alles geerbt, also nie geliehen, und findet, seit 1780 sei niemandem Gutes eingefallen. Sprudelt Geld wie ein Brunnen und lebt dafür, gesehen zu werden. Entlässt im Dutzend. Ein Ehrenmann lügt und schnüffelt nicht, aber er rächt sich.

judgement-business-1 = Deine erste Woche im Gurkengeschäft. Die Post bringt dir versehentlich das Geheimrezept der Konkurrenz.
judgement-business-1a = Ungeöffnet zurück damit.
judgement-business-1b = Wasser aufsetzen. Dampf öffnet alles.

judgement-business-12 = Dein erster Markttag. Eine Kundin fragt, ob das Rezept wirklich von deiner Oma ist. Es stand hinten auf der Essigflasche.
judgement-business-12a = „Sie hauchte es mit ihrem letzten Atemzug.“
judgement-business-12b = „Nein. Es stand auf der Essigflasche.“

judgement-business-2 = Ein Supermarkt will bis Ostern eine Million Gläser. Du hast ein Fass. Die Bank leiht dir gern vierzig dazu.
judgement-business-2a = Wo unterschreibe ich?
judgement-business-2b = Sie kriegen, was ein Fass hergibt.

judgement-business-13 = Der erste Gewinn, und du brauchst ein Büro. Es gibt einen tadellosen Schuppen.
judgement-business-13a = Marmor, denke ich, mit Lakebrunnen.
judgement-business-13b = Im Schuppen ist ein Nagel für den Mantel.

judgement-business-3 = Der letzte Schrei: ein barfüßiger Guru, der Firmen für ein Vermögen hilft, ihre innere Gurke zu finden.
judgement-business-3a = Für den ganzen März buchen.
judgement-business-3b = Er darf die äußere Tür finden.

judgement-business-14 = Der alte Willi dreht seit dem ersten Glas deine Deckel zu. Inzwischen ist er langsamer als die Gärung.
judgement-business-14a = Danke, Willi. Die Schürze bleibt hier.
judgement-business-14b = Willi bleibt. Wir nennen es „gereift“.

judgement-business-4 = Die Agentur will dein Gesicht auf jedem Glas, zwinkernd.
judgement-business-4a = Größer. Und geht das mit beiden Augen?
judgement-business-4b = Aufs Etikett kommt „Gurken“.

judgement-business-15 = Für eine zweite Fabrik müsstest du zehn Jahre sparen. Die Bank schafft es bis Donnerstag.
judgement-business-15a = Donnerstag.
judgement-business-15b = Dann bis in zehn Jahren.

judgement-business-5 = Eine neue Maschine füllt Oliven schneller als Gerda, Herta und die ganze Nachtschicht.
judgement-business-5a = Anschließen. Gerda kriegt eine Karte.
judgement-business-5b = Gerda bleibt. Sie kennt jede Olive persönlich.

judgement-business-16 = Der neueste Hype sind Gurken, die es nur im Computer gibt. Niemand weiß, warum.
judgement-business-16a = Ich nehme eine Million.
judgement-business-16b = Kann man sie aufs Brot legen? Dann nein.

judgement-business-6 = Bei dem Mann, der dich einst ruinieren wollte, hat es gebrannt. Er möchte sonntags deine Fässer leihen.
judgement-business-6a = Aber sicher. Schwamm drüber.
judgement-business-6b = Schickt ihm Grillwürstchen.

judgement-business-17 = Auf der Messe vergisst deine ärgste Rivalin ihr Tagebuch im Aufzug. Es hat ein sehr schwächliches Schlösschen.
judgement-business-17a = Huch. Es ist aufgegangen.
judgement-business-17b = Hinterherlaufen und es fest zuhalten.

judgement-business-7 = „Von Mönchen handgepflückt“ steht dank der Werbeabteilung auf dem Etikett. Ein Reporter will die Mönche sprechen.
judgement-business-7a = Es gibt keine Mönche. Gab es nie.
judgement-business-7b = Zwölf Kutten leihen. Die Buchhaltung singt.

judgement-business-18 = Das Fernsehen will dich ein Jahr lang begleiten, für die Serie „Der große Dill“.
judgement-business-18a = Fangen Sie mit meiner linken Seite an.
judgement-business-18b = Sie dürfen die Fässer filmen.

judgement-business-8 = Die Polizei fragt, wo dein ältester Fahrer Dienstagnacht war. Er sieht dich mit Dackelblick an.
judgement-business-8a = „Bei mir, Herr Kommissar. Wir haben gepuzzelt.“
judgement-business-8b = „Das weiß ich leider nicht.“

judgement-business-19 = Dein Vize, der mit deinen besten Kunden durchbrannte, steht am Tor: ruiniert, im Regen.
judgement-business-19a = Komm rein. Deine Tasse steht noch da.
judgement-business-19b = Meinen Sessel ans Fenster, und Kekse.

judgement-business-9 = Ein Rekordjahr. Es wäre 0,2 % besser ohne den Betriebsausflug ans Meer, der es immer auf Seite eins schafft.
judgement-business-9a = Das Meer ist gestrichen.
judgement-business-9b = Busse bestellen. Und Blasmusik.

judgement-business-20 = Eine ganze Charge ist blau geworden. Sie ist harmlos, und keiner weiß, wie es kam.
judgement-business-20a = „Alte Königssorte.“ Doppelter Preis.
judgement-business-20b = Aufs Etikett: „Wurde blau. Keine Ahnung.“

judgement-business-10 = Vor dreißig Jahren nannte ein Kritiker deinen Senf „Fugenkitt“. Heute steht seine Zeitung zum Verkauf.
judgement-business-10a = Kaufen. Er macht jetzt die Horoskope.
judgement-business-10b = Wer? Ach, schickt dem Armen ein Glas.

judgement-business-21 = Das Land mag keinen Essig mehr. Der Vorstand will das alte Werk schließen, mit Mann und Maus.
judgement-business-21a = Schließen. Sie kriegen eine Postkarte.
judgement-business-21b = Keiner geht. Wir legen was anderes ein.

judgement-business-11 = In deinem Testament ist noch eine Lücke. Was kommt aufs Grab?
judgement-business-11a = Ein kleiner Stein. Jeder Buchstabe kostet.
judgement-business-11b = Dreißig Meter Gurke, mit Flutlicht.

judgement-business-22 = Du gehst in den Ruhestand, und die Stadt möchte etwas nach dir benennen.
judgement-business-22a = Die Stadt.
judgement-business-22b = Bitte nicht. Ich gehe über die Laderampe.

## Politics

judgement-politics = Politik
judgement-politics-blurb = Vom Dorfsaal nach ganz oben und zurück.
judgement-politics-power = Nachtsitzung

judgement-augusta = Augusta Dorn
judgement-augusta-epithet = Das Prinzip
judgement-augusta-portrait = Hat zuletzt mit neun ihre Meinung geändert und bereut es. Trotzt Wählern, Presse und der eigenen Partei mit gleicher Wonne und scheut keinen Kampf. Ehrt jeden alten Brauch, liest jede Seite und zahlt ihre Kekse selbst.

judgement-robin = Robin Wendelin
judgement-robin-epithet = Die Wetterfahne
judgement-robin-portrait = Glaubt fest an die Umfrage von heute früh. Gehorcht dem Parteichef, fürchtet Streit und entschuldigt sich bei Türen. Liebt Studios und liest nur Kurzfassungen. Nimmt aus Angst vor Skandalen nicht einmal ein Brötchen an.

judgement-mungo = Baron Kuno Pell
judgement-mungo-epithet = Der Strippenzieher
judgement-mungo-portrait = Löst jeden Streit beim Mittagessen und sagt jedem Saal, was der hören will. Hat nie ein Geschenk abgelehnt, der Partei widersprochen oder etwas zugegeben. Liebt alte Zeremonien und studiert das Kleingedruckte, denn dort bewahrt er seine Sachen auf.

judgement-zadie = Zora Kiel
judgement-zadie-epithet = Die Rebellin
judgement-zadie-portrait = Schaut, wohin die Menge will, und rennt vorneweg. Will jede Tradition, jeden Chef und jede Kungelei stürzen, am liebsten live im Fernsehen. Kämpft schon vor dem Frühstück und weicht nie. Liest nur Plakate. Nimmt Geld von jedem, für die Sache.

judgement-edith = Dr. Edith Lot
judgement-edith-epithet = Die Fußnote
judgement-edith-portrait = Liest jeden Anhang und erklärt den Wählern genau, wo sie irren. Würde jeden Brauch abschaffen, der sich nicht rechnet. Folgt dem Parteichef und zieht den schmutzigsten Kuhhandel jedem Kampf vor. Entschuldigt sich prompt, mit Errata. Gab einmal ein Bonbon zurück.

judgement-hector = Oberst Hektor Barsch
judgement-hector-epithet = Das Schlachtross
judgement-hector-portrait = Liebt den Kampf und jeden Brauch mit Hut. Gehorcht dem Parteichef, brüllt Wähler an und hat sich nie entschuldigt, auch nicht nach Beschuss. Las zuletzt 1974; es war eine Landkarte. Verachtet Kuhhandel, nimmt aber Tribut an.

judgement-barney = Benno Gutfreund
judgement-barney-epithet = Der Kumpeltyp
judgement-barney-portrait = Gibt jedem Wähler recht, steckt jedes Geschenk ein und entschuldigt sich wunderschön, fast wöchentlich. Kämpft mit keinem, dem er ein Bier und ein Pöstchen spendieren kann. Trotzte lächelnd drei Parteichefs. Gähnt bei alten Bräuchen und bei Seiten ohne Bild.

judgement-fern = Frieda Sanft
judgement-fern-epithet = Das Gewissen
judgement-fern-portrait = Trotzt sanft den Wählern und dem Parteichef und bittet dann brieflich um Verzeihung. Kämpft nicht, feilscht nicht, nimmt keine Tasse Tee umsonst. Hegt alles Alte, vom Brauch bis zum Holzwurm. Schafft keine Akte, redet aber überall, stundenlang.

judgement-politics-1 = Deine erste Bürgerversammlung. Der ganze Saal will die Umgehungsstraße. Du findest sie grauenhaft.
judgement-politics-1a = Das sage ich. Langsam, mit Schaubildern.
judgement-politics-1b = „Schon als Kind liebte ich Umgehungen.“

judgement-politics-12 = Du kandidierst für den Gemeinderat. Vierzig Jahre Protokolle liegen in einer feuchten Truhe. Das Lokalradio hat fünf Minuten frei.
judgement-politics-12a = Her mit der Truhe.
judgement-politics-12b = Guten Morgen, liebe Hörer!

judgement-politics-2 = Ein Baulöwe schickt zum Wahlkampf einen Präsentkorb. Unter dem Käse liegt ein Scheck.
judgement-politics-2a = Was für ein aufmerksamer Käse.
judgement-politics-2b = Alles zurück, gegen Quittung.

judgement-politics-13 = Auf dem Podium nennt dich dein Gegner einen Waschlappen und bietet an, es auf dem Parkplatz zu wiederholen.
judgement-politics-13a = Halt mal meinen Luftballon.
judgement-politics-13b = Waschlappen tun viel Gutes.

judgement-politics-3 = Gewählt! Nach einem Brauch von 1386 treten Neue rückwärts vors Präsidium und tragen dabei einen Aal.
judgement-politics-3a = An welchem Ende hält man den Aal?
judgement-politics-3b = Vorwärts hinein. Freiheit für den Aal!

judgement-politics-14 = In deiner ersten Rede hast du Ober- und Unterschlamm verwechselt. Sie sind seit 1640 verfeindet, und beide fordern Abbitte.
judgement-politics-14a = Es tut mir so leid, Oberschlamm. Oder Unter.
judgement-politics-14b = Sie sehen nun mal gleich aus.

judgement-politics-4 = Deine Partei verlangt dein Ja zu einem offenkundig idiotischen Gesetz. Draußen hat es niemand bemerkt.
judgement-politics-4a = Bei Licht besehen ist es visionär.
judgement-politics-4b = Ich stimme mit Nein. Laut, notfalls zweimal.

judgement-politics-15 = Ein Casino lädt dich ein, dir vor Ort ein Bild zu machen. Der Ort ist seine Jacht.
judgement-politics-15a = So ein Bild braucht Zeit. Sagen wir, einen Monat.
judgement-politics-15b = Sie können mir das Bild schicken.

judgement-politics-5 = Das Abwassergesetz hat 900 Seiten, abgestimmt wird im Morgengrauen. Eine Talkshow hat heute ein Sofa frei.
judgement-politics-5a = Kaffee kochen. Seite eins.
judgement-politics-5b = Aufs Sofa! Abwasser läuft von allein.

judgement-politics-16 = Neun von zehn Wählern wollen einen helleren Mond. Das geht nicht.
judgement-politics-16a = In den Nachrichten sagen, dass das Unfug ist.
judgement-politics-16b = Ein hellerer Mond in fünf Jahren!

judgement-politics-6 = Endlich im Kabinett. Die Presse fordert eine Entschuldigung für deine Bemerkung über Gänse.
judgement-politics-6a = Ich bitte jede Gans einzeln um Verzeihung.
judgement-politics-6b = Kein Wort des Bedauerns.

judgement-politics-17 = Dein Parteichef befiehlt dir, eine Treppensteuer zu verteidigen. Das Volk hat noch keine Meinung.
judgement-politics-17a = Die da oben hatten es zu lange zu leicht.
judgement-politics-17b = Ablehnen, vom obersten Treppenabsatz.

judgement-politics-7 = Die Bahn streikt. Der Gewerkschaftsboss deutet an, das ließe sich leise beenden, wäre sein Neffe Botschafter.
judgement-politics-7a = Ein Tisch für zwei. Mag der Junge Peru?
judgement-politics-7b = Kein Kuhhandel. Öffentlich oder gar nicht.

judgement-politics-18 = Dein Ministerium hat seit 1511 einen Hüter des Frettchens. Das Frettchen starb 1512, und die Wähler wollen ihn loswerden.
judgement-politics-18a = Das Amt ist heilig. Neue Kniehosen für ihn.
judgement-politics-18b = Abschaffen.

judgement-politics-8 = Dein Parteichef, noch immer seltsam beliebt, lässt sich neuerdings von einem Pferd beraten.
judgement-politics-8a = Es ist ein ungemein fähiges Pferd.
judgement-politics-8b = Ich kandidiere. Gegen beide.

judgement-politics-19 = Deinem Gesetz fehlt eine Stimme. Sie sitzt an der Bar und will einen Leuchtturm für ihre Mutter in den Alpen. Es sähe übel aus.
judgement-politics-19a = Noch eins? Erzähl mir von deiner Mutter.
judgement-politics-19b = Dann scheitert es eben, bei Tageslicht.

judgement-politics-9 = Du regierst! Das uralte Dach des Parlaments stürzt ein. Die Wähler hätten viel lieber eins aus Glas, mit Rutsche.
judgement-politics-9a = Jeden Balken erhalten, samt Originalholzwurm.
judgement-politics-9b = Dann Glas. Ich rutsche zuerst.

judgement-politics-20 = Du regierst! Am ersten Tag lässt du die Atomcodes im Bus liegen.
judgement-politics-20a = Rede an die Nation. Abbitte. Ein paar Tränen.
judgement-politics-20b = Es war ein geplanter Test des Busses.

judgement-politics-10 = Ein Nachbarland hat seine Flagge auf einen Felsen gepflanzt, der bei Ebbe euch gehört.
judgement-politics-10a = Schickt die Marine. Beide Boote.
judgement-politics-10b = Bei Flut können sie ihn gern haben.

judgement-politics-21 = Die Wahl naht, und das Volk hofft auf weniger Steuern. In der Staatskasse liegen elf Münzen und ein Knopf.
judgement-politics-21a = Ich zeige ihnen den Knopf.
judgement-politics-21b = Steuern runter! Und jedem Kind ein Knopf!

judgement-politics-11 = Abgewählt. Ein Ölkonzern bietet dir ein Vermögen für einen Tag Beratung im Jahr. Kommen musst du nicht.
judgement-politics-11a = Öl lag mir schon immer am Herzen.
judgement-politics-11b = Nein danke. Ich habe einen Schrebergarten.

judgement-politics-22 = Deine Partei wünscht deinen leisen Abgang und hat dir netterweise den Rücktrittsbrief schon geschrieben.
judgement-politics-22a = Unterschreiben. Es ist ein sehr schöner Brief.
judgement-politics-22b = Die Kommas korrigieren und eine Partei gründen.

## Sport

judgement-sport = Sport
judgement-sport-blurb = Vom Probespiel im Matsch bis zum Abpfiff.
judgement-sport-power = Transferfenster

judgement-marit = Marit Halvorsen
judgement-marit-epithet = Die Maschine
judgement-marit-portrait = Um neun im Bett, den Haferbrei abgewogen. Folgt Ärzten und Daten und lacht über Aberglauben, wenn sie denn lachte. Geht dahin, wo die Pokale sind, räumt ihren Platz für niemanden und tut alles, was der Schiri nicht sieht. Ihr längstes Interview: „Nein.“

judgement-teo = Teo Bellamy
judgement-teo-epithet = Der Pfau
judgement-teo-portrait = Schießt lieber schön vorbei als öde hinein und ist viel zu stolz, um zu mogeln, zu raufen oder die Bühne zu teilen. Folgt dem hellsten Licht, der längsten Party und dem nächsten Mikrofon. Reist mit elf Glücksbringern. Ließ sich mal mit eingerissenem Nagel vom Platz tragen.

judgement-bram = Bram Oduya
judgement-bram-epithet = Der Kapitän
judgement-bram-portrait = Eine Stadt, ein Verein, ein Paar Glückssocken. Als Erster im Bett und beim Training, denkt zuletzt an sich. Spielt schlicht, meldet eigene Fouls und hielt einmal mit Beinbruch durch. Misstraut Technik und versteckt sich vor Reportern in der Wäsche.

judgement-jinx = Jinx Maloney
judgement-jinx-epithet = Die Axt
judgement-jinx-portrait = Beißt. Mag dreckige Siege, mogelt fröhlich und sagt jedem Mikrofon genau, was sie denkt. Kennt weder Schmerz noch Aberglauben. Hat noch nie getan, was Trainer oder Ärzte wollten. Wird ihre Heimatstadt nie verlassen, eine Party auch nicht.

judgement-pip = Pip Nakamura
judgement-pip-epithet = Die Professorin
judgement-pip-portrait = Trägt sechs Sensoren, folgt dem Arzt und schläft nach Tabelle. Findet keinen Beleg für Glücksbringer, Mogeln oder Gewalt. Sieht kein leeres Tor, ohne ein Experiment zu wagen. Zieht überallhin und macht jedem Platz. Kippt vor Mikrofonen um.

judgement-moose = Elch Lindqvist
judgement-moose-epithet = Der Abräumer
judgement-moose-portrait = Haut Leute um, aber immer ehrlich, und geht dann mit ihnen bis früh tanzen. Spielt weiter, auch wenn Teile fehlen. Hat einen schlichten Schuss, einen Glückszahn und keine Technik. Geht zu jedem Klub, der fragt, lässt die Jungen vor und hat noch nie einen Satz beendet.

judgement-lulu = Lulu Ferrante
judgement-lulu-epithet = Die Oper
judgement-lulu-portrait = Macht Schwalben mit anderthalb Schrauben und nichts auf die einfache Art. Ohrfeigt Gegner, gibt nichts ab und erzählt es jedem Mikrofon. Schwört auf Horoskope, Geräte und Ärzte. Braucht elf Stunden Schönheitsschlaf, in der Stadt, die sie nie verlassen wird.

judgement-duffy = Finger-Duffy
judgement-duffy-epithet = Der alte Fuchs
judgement-duffy-portrait = Kennt jeden miesen Trick und gäbe dem Nachwuchs seinen letzten, samt Stammplatz. Kein Schnörkel, kein Faustschlag, kein Wort zur Presse. Spielt für jeden, der zahlt, mit jeder Verletzung, direkt aus der Disco. Traut weder Glücksbringern noch Technik.

judgement-sport-1 = Dein Probespiel. Letzte Minute, leeres Tor, ein Scout auf der Tribüne.
judgement-sport-1a = Einschieben.
judgement-sport-1b = Fallrückzieher. Hacke. Augen zu.

judgement-sport-12 = Auf dem Weg zum Probespiel quert eine schwarze Katze deinen Weg, unter einer Leiter, mit Blick in einen kaputten Spiegel.
judgement-sport-12a = Ich nehme die Umgehungsstraße.
judgement-sport-12b = Hübsche Katze.

judgement-sport-2 = Deine beste Freundin feiert am Abend vor deinem Debüt. „Nur ein Stündchen“, sagt sie.
judgement-sport-2a = Ein Stündchen. Oder so. Ist das die Sonne?
judgement-sport-2b = Karte schicken, ab ins Bett.

judgement-sport-13 = Dein Debüt. Nach einem Zweikampf zeigt dein Finger auf Dinge hinter dir. Der Arzt will dich auswechseln.
judgement-sport-13a = Klebt ihn an die anderen.
judgement-sport-13b = Eine Trage, bitte. Und eine für den Finger.

judgement-sport-3 = Du machst das Siegtor mit der Hand. Nur eine Taube hat es gesehen.
judgement-sport-3a = Jubeln. Die Taube hält dicht.
judgement-sport-3b = Ich sage es dem Schiri.

judgement-sport-14 = Dein erstes Tor! Ein Reporter fragt, ob du einen Moment hast.
judgement-sport-14a = „Alles begann, als ich drei war …“
judgement-sport-14b = Durch den Heizungskeller verschwinden.

judgement-sport-4 = Der Meister aus der Hauptstadt bietet das dreifache Gehalt. Dein Heimatverein will die Würstchenbude nach dir benennen.
judgement-sport-4a = Wann geht der nächste Zug?
judgement-sport-4b = Es ist eine sehr gute Bude.

judgement-sport-15 = Elfmeter, und du hast schon zwei Tore. Der Trainer ruft, der kleine Linksaußen soll schießen: Er hat noch nie getroffen.
judgement-sport-15a = Nimm du ihn. Das Tor ist da vorn.
judgement-sport-15b = Plötzlich ertauben.

judgement-sport-5 = Der neue Trainer will einen Chip im Trikot, einen Sensor im Bett und mal über Nachtisch reden.
judgement-sport-5a = Endlich. Darf ich die Kurven sehen?
judgement-sport-5b = Den Chip kriegt Nachbars Windhund.

judgement-sport-16 = Ein Verteidiger läuft einen Meter an dir vorbei. Der Schiri putzt seine Brille.
judgement-sport-16a = Wie erschossen fallen, bis zur Eckfahne rollen.
judgement-sport-16b = Auf den Beinen bleiben.

judgement-sport-6 = Neun Siege in Folge, und seit dem ersten ist dein Trikot ungewaschen. Es steht inzwischen von allein.
judgement-sport-6a = Niemand fasst das Trikot an.
judgement-sport-6b = Es ist ein Trikot. Kochwäsche.

judgement-sport-17 = Das Derby. Der Torwart ist viel zu früh gesprungen, liegt da und sieht dir zu.
judgement-sport-17a = An die Latte und rein, mit dem Nacken.
judgement-sport-17b = In die leere Ecke schieben.

judgement-sport-7 = Die Abwehr hat etwas über deine Mutter gesagt. Der Schiri sieht dich direkt an.
judgement-sport-7a = Mit der Stirn antworten.
judgement-sport-7b = Weitergehen. Mutter kennt Schlimmeres.

judgement-sport-18 = Trainingslager, zehn Uhr abends. Unter deinem Fenster ist Karneval und daneben ein Regenrohr.
judgement-sport-18a = Das Regenrohr runter.
judgement-sport-18b = Ohrstöpsel.

judgement-sport-8 = Null zu sechs. Im Kabinengang möchte ein Mikrofon live wissen, wer schuld war.
judgement-sport-8a = Wie viel Zeit haben Sie?
judgement-sport-8b = Nicht stehen bleiben.

judgement-sport-19 = Der reichste, glanzvollste, siegreichste Klub der Welt schickt einen Jet. Deine Heimatstadt schickt einen Kuchen.
judgement-sport-19a = Einen Fensterplatz, bitte.
judgement-sport-19b = Was für einen Kuchen?

judgement-sport-9 = Pokalfinale, und dein Knöchel sieht aus wie eine Aubergine. Der Arzt sagt Nein. Ersatz gibt es keinen.
judgement-sport-9a = Holt mir einen größeren Schuh.
judgement-sport-9b = Der Arzt hat recht. Eis, bitte.

judgement-sport-20 = Halbfinale. Ihr Maskottchen, ein Zwei-Meter-Dachs, äfft seit einer Stunde deinen Gang nach.
judgement-sport-20a = Den Dachs verhauen.
judgement-sport-20b = Er trifft mich ganz gut.

judgement-sport-10 = Die Beine lassen nach. Du sollst Platz machen und still das Talent anlernen, das dein Trikot will.
judgement-sport-10a = Komm, Küken. Ich zeig dir Ecken.
judgement-sport-10b = Das Kind kann es haben, wenn ich tot bin.

judgement-sport-21 = Du wirst langsamer. Ein Labor schenkt dir zwei Jahre, wenn du verkabelt im Kühlschrank schläfst.
judgement-sport-21a = Stöpselt mich ein.
judgement-sport-21b = Oma schwor auf Gänseschmalz.

judgement-sport-11 = Abpfiff. Das Fernsehen bietet dir eine Late-Night-Show. Die F-Jugend braucht jemanden, sonntags um sieben.
judgement-sport-11a = Guten Abend, ich hätte da Meinungen!
judgement-sport-11b = Punkt sieben. Hütchen mitbringen.

judgement-sport-22 = Dein Abschiedsspiel. Zehn Minuten vor Schluss will der Trainer für dich ein zitterndes Kind von sechzehn bringen.
judgement-sport-22a = Rein mit dir. Der Platz gehört dir.
judgement-sport-22b = Hinter dem Torwart verstecken.

## Show Business

judgement-stage = Showgeschäft
judgement-stage-blurb = Vom ersten Vorsprechen bis zu den Memoiren.
judgement-stage-power = Zugabe

judgement-vivienne = Vivienne von Roake
judgement-vivienne-epithet = Die Legende
judgement-vivienne-portrait = Dient der Kunst, nie dem Geld, und alle anderen dienen ihr. Hat nie eine Zeile, Vorstellung oder Preisverleihung versäumt. Teilt kein Plakat und riskiert keinen Fingernagel. Füttert die Klatschpresse von Hand, meist mit Märchen. Ist seit Jahrzehnten 39.

judgement-caspar = Caspar Zeisig
judgement-caspar-epithet = Der Besessene
judgement-caspar-portrait = Lebte für eine Rolle ein Jahr als Leuchtturm. Erleidet alles für die Rolle, nichts für Geld, und verschwindet, wenn Routine einkehrt. Ihm geht es um den Film, nicht um seinen Anteil daran. Hasst Ruhm, Gesellschaft und jede Lüge abseits der Bühne.

judgement-dolly = Dolly Pieper
judgement-dolly-epithet = Das Zirkuspferd
judgement-dolly-portrait = Nimmt jede bezahlte Rolle, kann sie am Morgen und bleibt, bis gefegt wird. Teilt Rampenlicht und Butterbrote und feiert gern. Ist nicht eitel und flunkert nie. Schont nur zweierlei: ihre Knie und ihr Privatleben.

judgement-nico = Nico Starling
judgement-nico-epithet = Die Marke
judgement-nico-portrait = Berühmt fürs Berühmtsein. Verkauft alles und tut alles, was ihn ins Gespräch bringt, egal wie riskant oder unvorteilhaft, außer lernen. Nach einer Woche langweilt er sich. Filmt sein ganzes Leben, nichts davon stimmt. Teilt nur Links.

judgement-rex = Rex Harlow
judgement-rex-epithet = Das Kinn
judgement-rex-portrait = Macht seine Stunts selbst und seine Hausaufgaben nie. Spielt ewig dieselbe Rolle, solange die Gage kommt, aber keinen Tag über dreißig. Liebt Partys, Fotografen und die Crew und gönnt jedem eine Großaufnahme. Sein Lebenslauf besteht aus erfundenen Explosionen.

judgement-ilse = Ilse Noir
judgement-ilse-epithet = Das Rätsel
judgement-ilse-portrait = Dreht pro Jahrzehnt einen schwierigen Film, ohne Gage und ohne Vorbereitung, und geht mittendrin. Will allein sein, vor allem auf dem Plakat. Meidet Presse, Partys, Zugluft und jede andere Gefahr. Ist nie gealtert und nie zweimal am selben Ort geboren.

judgement-bunny = Bunny Adeyemi
judgement-bunny-epithet = Der Schatz
judgement-bunny-portrait = Liebt alle und erzählt der Presse alles, und alles stimmt. Spielt aus Liebe, nie für Geld, und entliebt sich binnen eines Monats. Schenkt Freunden ihre besten Sätze, die sie eh nicht gelernt hat. Sieht gern scheußlich aus, fürchtet aber Trittleitern. Geht als Letzte.

judgement-gordon = Gordon Hecht
judgement-gordon-epithet = Die Rechnung
judgement-gordon-portrait = Textsicher, fehlt nie und tut es rein fürs Geld. Springt von allem und sieht aus wie alles, zum vereinbarten Satz. Zählt seine Zeilen und lässt fremde streichen. Empfängt weder Gäste noch Fotografen, geht nirgends hin und sagt die Wahrheit: Lügen kosten extra.

judgement-stage-1 = Dein erstes Vorsprechen. Du kannst bis morgen vierzig Seiten lernen oder dich filmen, wie du darüber weinst.
judgement-stage-1a = Ich lerne sie. Die der anderen auch.
judgement-stage-1b = Gutes Licht suchen, schluchzen.

judgement-stage-12 = Deine erste Agentin fragt, ob du reiten, fechten und Norwegisch kannst. Du hast mal auf einem Esel gesessen.
judgement-stage-12a = Alles drei gleichzeitig.
judgement-stage-12b = Ich habe mal auf einem Esel gesessen.

judgement-stage-2 = Zwei Angebote: große Tragödie im Keller, ohne Gage, oder ein fettes Jahr als Stimme einer singenden Klobürste.
judgement-stage-2a = Der Keller.
judgement-stage-2b = „Unterm Rand, da ist mein Land…“

judgement-stage-13 = Deine erste echte Rolle ist ergreifend, gut bezahlt und wird Stadtgespräch. Du spielst ein Furunkel. Die Maske ist sehr überzeugend.
judgement-stage-13a = Das wird mein Durchbruch.
judgement-stage-13b = Ginge auch ein Schönheitsfleck?

judgement-stage-3 = Die vierhundertste Vorstellung. Du kannst sie im Schlaf, wie sich am Dienstag zeigte. Gleich fährt ein Nachtzug irgendwohin.
judgement-stage-3a = Vierhunderteins. Vorhang auf.
judgement-stage-3b = Zettel an die Perücke, und weg.

judgement-stage-14 = Dein Name kommt in Leuchtschrift, neben den deiner Kollegin. Die Birnen reichen für einen von beiden.
judgement-stage-14a = Im Dunkeln sah sie immer gut aus.
judgement-stage-14b = Nehmt ihren. Ich bringe eine Taschenlampe mit.

judgement-stage-4 = Dein erster großer Film, und eine Unbekannte stiehlt dir die Schau. Die Regie bietet an, ihre beste Szene zu streichen.
judgement-stage-4a = Schnipp, schnapp. Zu ihrem Besten.
judgement-stage-4b = Drinlassen. Besseres haben wir nicht.

judgement-stage-15 = Deine Rolle spielt Cello. Du kannst ein halbes Jahr üben, oder man filmt fremde Arme.
judgement-stage-15a = Tonleitern im Morgengrauen.
judgement-stage-15b = Sucht mir hübsche Arme.

judgement-stage-5 = Laut Drehbuch springst du von einer brennenden Windmühle. Ein Stuntman steht bereit, in deinem Kleid.
judgement-stage-5a = Platz da. Ich springe.
judgement-stage-5b = Steht ihm reizend. Guten Flug.

judgement-stage-16 = Du hast einen leichten Schnupfen. Dein Presseagent könnte ihn bis morgen auf jede Titelseite bringen.
judgement-stage-16a = Herein mit den Fotografen. Hatschi.
judgement-stage-16b = Es ist ein privater Schnupfen.

judgement-stage-6 = Du heiratest. Eine Illustrierte bietet kein Geld, aber zwölf Seiten, wenn sie Termin, Torte und Pfarrer aussuchen darf.
judgement-stage-6a = Gern auch, wen ich heirate.
judgement-stage-6b = Zwei Trauzeugen, keine Kameras.

judgement-stage-17 = Ein Genie will dich ohne Gage für neun Stunden Film über eine Wand. Ein Kreuzfahrtschiff will dich donnerstags und zahlt in Gold.
judgement-stage-17a = Ich sehe die Wand als eine Art Mutter.
judgement-stage-17b = Ahoi.

judgement-stage-7 = Du gewinnst den Goldenen Otter. Die Gala: sechs Stunden Kameras, Küsschen und Champagner.
judgement-stage-7a = Ich habe da etwas vorbereitet.
judgement-stage-7b = Sie sollen ihn schicken.

judgement-stage-18 = Die Regie findet, mit einem echten Tiger wäre die Szene wahrer. Den Tiger hat niemand gefragt.
judgement-stage-18a = Reibt mich mit Bratensoße ein.
judgement-stage-18b = Am besten spiele ich mit Bettvorlegern.

judgement-stage-8 = Das Studio will dich für „Zahnarzt im All VII“. Es gibt kein Drehbuch, aber eine Zahl, und die ist lang.
judgement-stage-8a = Schön weit aufmachen, Galaxis.
judgement-stage-8b = Dann lieber den echten Bohrer.

judgement-stage-19 = Die Tournee deines großen Erfolgs ist im dritten Jahr und in der neunzigsten Stadt. Man möchte Belgien anhängen.
judgement-stage-19a = Belgien hat lange genug gewartet.
judgement-stage-19b = Durchs Garderobenfenster verschwinden.

judgement-stage-9 = Außendreh, es schüttet, und das Zelt der Crew ist weggeflogen. Dein Wohnwagen hat zwölf Betten.
judgement-stage-9a = Alle rein! Wer hat Skatkarten?
judgement-stage-9b = Vorhänge zu. Man muss sich sammeln.

judgement-stage-20 = Der Film ist im Kasten. Es gibt eine Party für dreihundert, mit Polonaise.
judgement-stage-20a = Ich bin die Spitze der Polonaise.
judgement-stage-20b = Heimgehen und im Dunkeln sitzen.

judgement-stage-10 = Die Rolle deines Lebens, gut bezahlt, und alle Welt wird davon reden. Du müsstest aussehen wie neunzig.
judgement-stage-10a = Her mit den Falten.
judgement-stage-10b = Das muss ein Irrtum sein. Ich spiele die Tochter.

judgement-stage-21 = Ein junger Star spielt dich im Film über dein Leben und ist leider wunderbar. Sie bittet dich um Rat.
judgement-stage-21a = „Schiel dabei, Liebes. Und nuschle.“
judgement-stage-21b = Ich bringe ihr alles bei, was ich kann.

judgement-stage-11 = Zeit für die Memoiren. In Wahrheit hast du meistens auf Parkplätzen gewartet.
judgement-stage-11a = Kapitel eins: Die Parkplätze.
judgement-stage-11b = Kapitel eins: Von Panthern gesäugt.

judgement-stage-22 = Die Nationalgalerie enthüllt dein Porträt. Es ist ehrlich bis zum letzten Kinn.
judgement-stage-22a = Gleich an den Eingang. Jedes Kinn ist verdient.
judgement-stage-22b = Es wird einen kleinen Brand geben.

## Turn cards

judgement-card-parade = Der Fackelzug
judgement-card-parade-story = Sie kamen mit Fackeln und ausnahmsweise ohne Mistgabeln.

judgement-card-statue = Ein Denkmal aus Spenden
judgement-card-statue-story = Die Tauben freuen sich für dich.

judgement-card-person = Person des Jahres
judgement-card-person-story = Es war eben so ein Jahr.

judgement-card-rose = Eine Rose heißt wie du
judgement-card-rose-story = Protzig, stachlig, neigt zu Läusen.

judgement-card-fan-club = Der Fanclub
judgement-card-fan-club-story = Es gibt einen Rundbrief. Und Ansichten zu deiner Frisur.

judgement-card-whip-round = Die Kollekte
judgement-card-whip-round-story = Ein Hut geht herum und kommt mit einem zweiten Hut zurück.

judgement-card-bandwagon = Der Herdentrieb
judgement-card-bandwagon-story = Nichts zieht Leute so an wie Leute, die dafür bezahlt werden.

judgement-card-tax = Die Steuerprüfung
judgement-card-tax-story = Die Prüferin hat Brote dabei. Es kann also dauern.

judgement-card-rich-list = Die Reichenliste
judgement-card-rich-list-story = Du nennst sie vulgär und kaufst vierzig Hefte.

judgement-card-benefit = Das Benefizkonzert
judgement-card-benefit-story = Neun Stunden Balladen, und du musst vorne sitzen.

judgement-card-underdog = Der Außenseiter
judgement-card-underdog-story = Keiner mag dich, und das finden alle recht sympathisch.

judgement-card-biography = Die offizielle Biografie
judgement-card-biography-story = Sechshundert Seiten, und auf einigen erkennst du dich wieder.

judgement-card-diary = Das Tagebuch taucht auf
judgement-card-diary-story = Offenbar hast du kein Wort ernst gemeint.

judgement-card-ring = Ganz du selbst
judgement-card-ring-story = „Das sieht dir ähnlich“, heißt es, und manche meinen es nett.

judgement-card-new-leaf = Wie ausgewechselt
judgement-card-new-leaf-story = Du bist nicht mehr du selbst. Alle sind begeistert.

judgement-card-silence = Vornehmes Schweigen
judgement-card-silence-story = Eine Woche ohne ein Wort. Es gilt als dein bestes Werk.

judgement-card-overexposed = Auf allen Kanälen
judgement-card-overexposed-story = Deine eigene Mutter schaltet ab.

judgement-card-jury = Schöffendienst
judgement-card-jury-story = Das Gericht stellt fest, dass du wohl Zeit hast.

judgement-card-inquiry = Der Ausschuss
judgement-card-inquiry-story = Man wird Lehren ziehen, auf deine Kosten.

judgement-card-poppy = Die Fallhöhe
judgement-card-poppy-story = Erst jubeln sie dich hoch. Wie ging es noch gleich weiter?

judgement-card-tour = Die Comeback-Tournee
judgement-card-tour-story = Man hielt dich für tot und möchte gern nachsehen.

judgement-card-changed = Ein neuer Mensch
judgement-card-changed-story = Du hast das Licht gesehen. Es war eine Kamera.

judgement-card-rally = Kundgebung in letzter Minute
judgement-card-rally-story = Freibier. Wie sich zeigt, glaubt das Land an dich.

judgement-card-wilderness = Die Jahre in der Wüste
judgement-card-wilderness-story = Du züchtest einen Bart oder Kürbisse. Man nennt es Weisheit.

judgement-card-treasure = Das Urgestein
judgement-card-treasure-story = Dich gibt es so lange, dass man es für ein Verdienst hält.

judgement-card-vindicated = Doch recht gehabt
judgement-card-vindicated-story = Die Archive gehen auf. Niemand staunt mehr als du.
