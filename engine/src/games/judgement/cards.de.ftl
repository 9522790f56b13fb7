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

judgement-business-1 = Deine erste Woche im Gurkengeschäft. Die Post bringt dir versehentlich das Geheimrezept der Konkurrenz.
judgement-business-1a = Ungeöffnet zurück damit.
judgement-business-1b = Wasser aufsetzen. Dampf öffnet alles.

judgement-business-2 = Ein Supermarkt will bis Ostern eine Million Gläser. Du hast ein Fass. Die Bank leiht dir gern vierzig dazu.
judgement-business-2a = Wo unterschreibe ich?
judgement-business-2b = Sie kriegen, was ein Fass hergibt.

judgement-business-3 = Der letzte Schrei: ein barfüßiger Guru, der Firmen für ein Vermögen hilft, ihre innere Gurke zu finden.
judgement-business-3a = Für den ganzen März buchen.
judgement-business-3b = Er darf die äußere Tür finden.

judgement-business-4 = Die Agentur will dein Gesicht auf jedem Glas, zwinkernd.
judgement-business-4a = Größer. Und geht das mit beiden Augen?
judgement-business-4b = Aufs Etikett kommt „Gurken“.

judgement-business-5 = Eine neue Maschine füllt Oliven schneller als Gerda, Herta und die ganze Nachtschicht.
judgement-business-5a = Anschließen. Gerda kriegt eine Karte.
judgement-business-5b = Gerda bleibt. Sie kennt jede Olive persönlich.

judgement-business-6 = Bei dem Mann, der dich einst ruinieren wollte, hat es gebrannt. Er möchte sonntags deine Fässer leihen.
judgement-business-6a = Aber sicher. Schwamm drüber.
judgement-business-6b = Schickt ihm Grillwürstchen.

judgement-business-7 = „Von Mönchen handgepflückt“ steht dank der Werbeabteilung auf dem Etikett. Ein Reporter will die Mönche sprechen.
judgement-business-7a = Es gibt keine Mönche. Gab es nie.
judgement-business-7b = Zwölf Kutten leihen. Die Buchhaltung singt.

judgement-business-8 = Die Polizei fragt, wo dein ältester Fahrer Dienstagnacht war. Er sieht dich mit Dackelblick an.
judgement-business-8a = „Bei mir, Herr Kommissar. Wir haben gepuzzelt.“
judgement-business-8b = „Das weiß ich leider nicht.“

judgement-business-9 = Ein Rekordjahr. Es wäre 0,2 % besser ohne den Betriebsausflug ans Meer, der es immer auf Seite eins schafft.
judgement-business-9a = Das Meer ist gestrichen.
judgement-business-9b = Busse bestellen. Und Blasmusik.

judgement-business-10 = Vor dreißig Jahren nannte ein Kritiker deinen Senf „Fugenkitt“. Heute steht seine Zeitung zum Verkauf.
judgement-business-10a = Kaufen. Er macht jetzt die Horoskope.
judgement-business-10b = Wer? Ach, schickt dem Armen ein Glas.

judgement-business-11 = In deinem Testament ist noch eine Lücke. Was kommt aufs Grab?
judgement-business-11a = Ein kleiner Stein. Jeder Buchstabe kostet.
judgement-business-11b = Dreißig Meter Gurke, mit Flutlicht.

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

judgement-politics-1 = Deine erste Bürgerversammlung. Der ganze Saal will die Umgehungsstraße. Du findest sie grauenhaft.
judgement-politics-1a = Das sage ich. Langsam, mit Schaubildern.
judgement-politics-1b = „Schon als Kind liebte ich Umgehungen.“

judgement-politics-2 = Ein Baulöwe schickt zum Wahlkampf einen Präsentkorb. Unter dem Käse liegt ein Scheck.
judgement-politics-2a = Was für ein aufmerksamer Käse.
judgement-politics-2b = Alles zurück, gegen Quittung.

judgement-politics-3 = Gewählt! Nach einem Brauch von 1386 treten Neue rückwärts vors Präsidium und tragen dabei einen Aal.
judgement-politics-3a = An welchem Ende hält man den Aal?
judgement-politics-3b = Vorwärts hinein. Freiheit für den Aal!

judgement-politics-4 = Deine Partei verlangt dein Ja zu einem offenkundig idiotischen Gesetz. Draußen hat es niemand bemerkt.
judgement-politics-4a = Bei Licht besehen ist es visionär.
judgement-politics-4b = Ich stimme mit Nein. Laut, notfalls zweimal.

judgement-politics-5 = Das Abwassergesetz hat 900 Seiten, abgestimmt wird im Morgengrauen. Eine Talkshow hat heute ein Sofa frei.
judgement-politics-5a = Kaffee kochen. Seite eins.
judgement-politics-5b = Aufs Sofa! Abwasser läuft von allein.

judgement-politics-6 = Endlich im Kabinett. Die Presse fordert eine Entschuldigung für deine Bemerkung über Gänse.
judgement-politics-6a = Ich bitte jede Gans einzeln um Verzeihung.
judgement-politics-6b = Kein Wort des Bedauerns.

judgement-politics-7 = Die Bahn streikt. Der Gewerkschaftsboss deutet an, das ließe sich leise beenden, wäre sein Neffe Botschafter.
judgement-politics-7a = Ein Tisch für zwei. Mag der Junge Peru?
judgement-politics-7b = Kein Kuhhandel. Öffentlich oder gar nicht.

judgement-politics-8 = Dein Parteichef, noch immer seltsam beliebt, lässt sich neuerdings von einem Pferd beraten.
judgement-politics-8a = Es ist ein ungemein fähiges Pferd.
judgement-politics-8b = Ich kandidiere. Gegen beide.

judgement-politics-9 = Du regierst! Das uralte Dach des Parlaments stürzt ein. Die Wähler hätten viel lieber eins aus Glas, mit Rutsche.
judgement-politics-9a = Jeden Balken erhalten, samt Originalholzwurm.
judgement-politics-9b = Dann Glas. Ich rutsche zuerst.

judgement-politics-10 = Ein Nachbarland hat seine Flagge auf einen Felsen gepflanzt, der bei Ebbe euch gehört.
judgement-politics-10a = Schickt die Marine. Beide Boote.
judgement-politics-10b = Bei Flut können sie ihn gern haben.

judgement-politics-11 = Abgewählt. Ein Ölkonzern bietet dir ein Vermögen für einen Tag Beratung im Jahr. Kommen musst du nicht.
judgement-politics-11a = Öl lag mir schon immer am Herzen.
judgement-politics-11b = Nein danke. Ich habe einen Schrebergarten.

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

judgement-sport-1 = Dein Probespiel. Letzte Minute, leeres Tor, ein Scout auf der Tribüne.
judgement-sport-1a = Einschieben.
judgement-sport-1b = Fallrückzieher. Hacke. Augen zu.

judgement-sport-2 = Deine beste Freundin feiert am Abend vor deinem Debüt. „Nur ein Stündchen“, sagt sie.
judgement-sport-2a = Ein Stündchen. Oder so. Ist das die Sonne?
judgement-sport-2b = Karte schicken, ab ins Bett.

judgement-sport-3 = Du machst das Siegtor mit der Hand. Nur eine Taube hat es gesehen.
judgement-sport-3a = Jubeln. Die Taube hält dicht.
judgement-sport-3b = Ich sage es dem Schiri.

judgement-sport-4 = Der Meister aus der Hauptstadt bietet das dreifache Gehalt. Dein Heimatverein will die Würstchenbude nach dir benennen.
judgement-sport-4a = Wann geht der nächste Zug?
judgement-sport-4b = Es ist eine sehr gute Bude.

judgement-sport-5 = Der neue Trainer will einen Chip im Trikot, einen Sensor im Bett und mal über Nachtisch reden.
judgement-sport-5a = Endlich. Darf ich die Kurven sehen?
judgement-sport-5b = Den Chip kriegt Nachbars Windhund.

judgement-sport-6 = Neun Siege in Folge, und seit dem ersten ist dein Trikot ungewaschen. Es steht inzwischen von allein.
judgement-sport-6a = Niemand fasst das Trikot an.
judgement-sport-6b = Es ist ein Trikot. Kochwäsche.

judgement-sport-7 = Die Abwehr hat etwas über deine Mutter gesagt. Der Schiri sieht dich direkt an.
judgement-sport-7a = Mit der Stirn antworten.
judgement-sport-7b = Weitergehen. Mutter kennt Schlimmeres.

judgement-sport-8 = Null zu sechs. Im Kabinengang möchte ein Mikrofon live wissen, wer schuld war.
judgement-sport-8a = Wie viel Zeit haben Sie?
judgement-sport-8b = Nicht stehen bleiben.

judgement-sport-9 = Pokalfinale, und dein Knöchel sieht aus wie eine Aubergine. Der Arzt sagt Nein. Ersatz gibt es keinen.
judgement-sport-9a = Holt mir einen größeren Schuh.
judgement-sport-9b = Der Arzt hat recht. Eis, bitte.

judgement-sport-10 = Die Beine lassen nach. Du sollst Platz machen und still das Talent anlernen, das dein Trikot will.
judgement-sport-10a = Komm, Küken. Ich zeig dir Ecken.
judgement-sport-10b = Das Kind kann es haben, wenn ich tot bin.

judgement-sport-11 = Abpfiff. Das Fernsehen bietet dir eine Late-Night-Show. Die F-Jugend braucht jemanden, sonntags um sieben.
judgement-sport-11a = Guten Abend, ich hätte da Meinungen!
judgement-sport-11b = Punkt sieben. Hütchen mitbringen.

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

judgement-stage-1 = Dein erstes Vorsprechen. Du kannst bis morgen vierzig Seiten lernen oder dich filmen, wie du darüber weinst.
judgement-stage-1a = Ich lerne sie. Die der anderen auch.
judgement-stage-1b = Gutes Licht suchen, schluchzen.

judgement-stage-2 = Zwei Angebote: große Tragödie im Keller, ohne Gage, oder ein fettes Jahr als Stimme einer singenden Klobürste.
judgement-stage-2a = Der Keller.
judgement-stage-2b = „Unterm Rand, da ist mein Land…“

judgement-stage-3 = Die vierhundertste Vorstellung. Du kannst sie im Schlaf, wie sich am Dienstag zeigte. Gleich fährt ein Nachtzug irgendwohin.
judgement-stage-3a = Vierhunderteins. Vorhang auf.
judgement-stage-3b = Zettel an die Perücke, und weg.

judgement-stage-4 = Dein erster Film, und eine Unbekannte stiehlt dir die Schau. Die Regie bietet an, ihre beste Szene zu streichen.
judgement-stage-4a = Schnipp, schnapp. Zu ihrem Besten.
judgement-stage-4b = Drinlassen. Besseres haben wir nicht.

judgement-stage-5 = Laut Drehbuch springst du von einer brennenden Windmühle. Ein Stuntman steht bereit, in deinem Kleid.
judgement-stage-5a = Platz da. Ich springe.
judgement-stage-5b = Steht ihm reizend. Guten Flug.

judgement-stage-6 = Du heiratest. Eine Illustrierte bietet kein Geld, aber zwölf Seiten, wenn sie Termin, Torte und Pfarrer aussuchen darf.
judgement-stage-6a = Gern auch, wen ich heirate.
judgement-stage-6b = Zwei Trauzeugen, keine Kameras.

judgement-stage-7 = Du gewinnst den Goldenen Otter. Die Gala: sechs Stunden Kameras, Küsschen und Champagner.
judgement-stage-7a = Ich habe da etwas vorbereitet.
judgement-stage-7b = Sie sollen ihn schicken.

judgement-stage-8 = Das Studio will dich für „Zahnarzt im All VII“. Es gibt kein Drehbuch, aber eine Zahl, und die ist lang.
judgement-stage-8a = Schön weit aufmachen, Galaxis.
judgement-stage-8b = Dann lieber den echten Bohrer.

judgement-stage-9 = Außendreh, es schüttet, und das Zelt der Crew ist weggeflogen. Dein Wohnwagen hat zwölf Betten.
judgement-stage-9a = Alle rein! Wer hat Skatkarten?
judgement-stage-9b = Vorhänge zu. Man muss sich sammeln.

judgement-stage-10 = Die Rolle deines Lebens, gut bezahlt, und alle Welt wird davon reden. Du müsstest aussehen wie neunzig.
judgement-stage-10a = Her mit den Falten.
judgement-stage-10b = Das muss ein Irrtum sein. Ich spiele die Tochter.

judgement-stage-11 = Zeit für die Memoiren. In Wahrheit hast du meistens auf Parkplätzen gewartet.
judgement-stage-11a = Kapitel eins: Die Parkplätze.
judgement-stage-11b = Kapitel eins: Von Panthern gesäugt.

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
