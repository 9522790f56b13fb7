# Model-written, and not checked by a native speaker.

net-no-data-folder = Šī sistēma nenorāda mapi programmu datiem: norādi to ar --data-dir.
net-disk-full = Disks ir pilns, tāpēc neizdevās ierakstīt { $path }: atbrīvo vietu un tad turpini iesākto spēli.
net-read-only = Waxseal nedrīkst rakstīt { $path }: atļauj rakstīt šajā mapē vai izvēlies citu ar --data-dir.
net-disk = Waxseal nevarēja izmantot { $path } ({ $cause }): novērs to vai izvēlies citu vietu.
net-key-damaged = Failā { $path } jābūt šī datora atslēgai, bet tas ir bojāts: atjauno to vai pārvieto citur, lai spēlētu ar jaunu atslēgu.
net-set-aside = Iestatījumu failu neizdevās nolasīt ({ $cause }), tāpēc tas nolikts malā kā { $path }; tava atslēga un spēles nav skartas.
net-skipped = { $cause } Tās vietā tika atsākta agrāka spēle.
net-key-missing = Šai spēlei vajag atslēgu, ar kuru tā sākta, bet { $path } trūkst vai tajā ir cita: atjauno šo failu vai ļauj pārējiem atdot tavu vietu botam.
net-journal-missing = Žurnāla { $path } nav vai tajā nav spēles: atjauno to vai ļauj pārējiem atdot tavu vietu botam.
net-not-replaced = { $path } ir cita veida fails, tāpēc Waxseal to neaizstās: izvēlies citu nosaukumu vai vispirms to izdzēs.
net-torn-journal = Pēdējais ieraksts šīs spēles žurnālā aprāvās un ir atmests; trūkstošo papildinās pārējie spēlētāji.
net-journal-damaged = Spēli no { $path } nevar turpināt. Iemesls: { $cause }.
net-nothing-to-resume = Šajā datu mapē nav nepabeigtu spēļu: sarīko spēli vai pievienojies kādai.
net-no-such-game = Nav nepabeigtas spēles “{ $title }”: nenorādi nosaukumu, lai turpinātu pēdējo.
net-already-running = Šo spēli jau spēlē cita Waxseal kopija: turpini tur vai vispirms to aizver.
net-no-network = Waxseal nevar izmantot tīklu ({ $cause }): ar botiem spēlēt joprojām vari.
net-port-in-use = Adresi { $address } izmanto cita programma: aizver to vai izvēlies citu portu ar --listen (0 izvēlas brīvu).
net-cannot-listen = Waxseal nevar klausīties adresē { $address } ({ $cause }): norādi --listen šī datora adresi vai izlaid to.
net-cannot-serve = Lapu tālruņiem nevar piedāvāt adresē { $address } ({ $cause }): norādi --web-listen šī datora adresi ar brīvu portu vai izlaid to.
net-key-copied = Datoram { $address } ir šī datora atslēgas kopija, tāpēc abi nevar sēdēt pie viena galda: vienā no tiem pārvieto failu “key” ārpus datu mapes.
net-key-in-use = Pie šī galda jau ir cits dators ar šīs atslēgas kopiju: spēlē tur vai pārvieto failu “key” ārpus šīs datu mapes, lai iegūtu savu atslēgu.
net-unreachable = Galds nav atrasts, bet dators { $address } ir dzirdams un nav sasniedzams: atļauj Waxseal tā ugunsmūrī un izdzēs kārtulas, kas to bloķē.
net-bad-address = “{ $address }” nav adrese: ieraksti to tā, kā rāda saimnieka priekštelpa, piemēram, 192.168.1.20:7529.
net-unknown-host = Dators “{ $host }” nav atrasts: pārbaudi rakstību vai ieraksti skaitļus, ko rāda saimnieka priekštelpa.
net-empty-name = Vārdā jābūt vismaz vienam redzamam burtam: ieraksti citu.
net-name-mended = Vārdam jābūt īsam, vienkāršam un citādam nekā pārējiem pie galda, tāpēc tagad tas ir “{ $name }”.
net-setup = Šāds galds neder. Iemesls: { $cause }.
net-too-many-bots = Vienu no { $seats } vietām aizņem saimnieks: prasi ne vairāk kā { $most ->
        [zero] { $most } botu
        [one] { $most } botu
       *[other] { $most } botus
    }.
net-no-table = Neviens galds nav atrasts: pārbaudi, vai saimnieks ir tajā pašā Wi-Fi un jūs nešķir viesu tīkls, VPN vai ugunsmūris, vai pievienojies ar adresi.
net-no-such-title = Galds “{ $title }” nav atrasts: pārbaudi nosaukumu un to, vai saimnieks ir tajā pašā Wi-Fi, vai pievienojies ar adresi.
net-no-table-at = Adresē { $address } neviens galds neatbild: pārbaudi adresi saimnieka priekštelpā un saimnieka ugunsmūri.
net-table-at = “{ $title }” adresē { $address }
net-several-tables = Atbilst vairāki galdi, tāpēc pievienojies vienam ar adresi: { $tables }.
net-host-must-update = Pie tā galda ir Waxseal { $version }, kas šim ir par vecu: saimniekam tas jāatjaunina.
net-you-must-update = Pie tā galda ir Waxseal { $version }, kas šim ir par jaunu: tev jāatjaunina savējais.
net-needs-password = Tam galdam ir parole: pajautā to saimniekam.
net-wrong-password = Parole nav pareiza: pajautā to saimniekam vēlreiz.
net-blank-password = Šajā parolē ir tikai atstarpes: ievadi tādu, kurā ir burts, vai nevienu.
net-no-password-needed = Šim galdam nav paroles, tāpēc tavējā netika izmantota: ja saimnieks tev to iedeva, pārbaudi, vai šis ir viņa galds.
net-password-changed = Kamēr nebija savienojuma, galda parole mainījās: pajautā to saimniekam un pievienojies vēlreiz.
net-password-forgotten = Šī galda parole nekad netiek saglabāta: ievadi to šeit vēlreiz, citādi varēs pievienoties tikai pēdējās spēles dalībnieki.
net-false-table = Šis galds nespēja pierādīt, ka zina paroli, tāpēc tas var būt viltots: pievienojies pēc adreses, ko rāda tavs saimnieks.
net-table-busy = Kāds šim galdam nemitīgi sūta nepareizas paroles, tāpēc tavējā nav pārbaudīta: mēģini vēlreiz vai pasaki saimniekam.
net-table-closed = Šis dators kopš atsākšanas nezina galda paroli: pievienojies caur citu spēlētāju vai palūdz to ievadīt vēlreiz.
net-no-spectators = Saimnieks pie šī galda neatļauj skatītājus: palūdz vietu nākamajā spēlē.
net-own-game = Tev pie šī galda ir vieta, tāpēc to nevar skatīties: atsāc spēli.
net-table-full = Tas galds ir pilns: palūdz saimniekam pielikt vietu vai skaties.
net-table-started = Pie tā galda spēle jau sākusies: skaties vai pagaidi nākamo.
net-too-many-spectators = Pie tā galda skatītājiem vairs nav vietas: mēģini vēlāk.
net-seat-lost = Tev ir vieta pie tā galda, bet tā žurnāla šajā datu mapē nav: atjauno to vai ļauj pārējiem nodot tavu vietu botam.
net-removed = Saimnieks tevi izraidīja no galda: pievienojies citam vai sarīko savu.
net-host-gone = Saimnieks ir pametis galdu: pievienojies citam vai sarīko savu.
net-bad-table = Tu pameti galdu, jo saimnieks prasīja ko tādu, kam nevar piekrist ({ $cause }).
net-unknown-game = Saimnieka izvēlētā spēle jūsu Waxseal versijās atšķiras: kam ir vecākā, tam tā jāatjaunina.
net-not-as-shown = Tu pameti galdu, jo saimnieks mēģināja sākt citu spēli, nevis priekštelpā rādīto.
net-false-start = Spēlei sākoties, kāds aizgāja, tāpēc galds ir atpakaļ priekštelpā.
net-crashed = Waxseal apstājās kļūdas dēļ: palaid to vēlreiz un turpini iesākto spēli.
net-refused = Gājiens netika izdarīts. Iemesls: { $cause }.
net-no-ballot = Par to tagad balsot nevar: pagaidi vai beidz spēli.
net-no-record = Šīs spēles ierakstu neizdevās izveidot, tāpēc saglabāts tās žurnāls. { $cause }
net-no-copy = { $cause } Ieraksts ir drošībā failā { $path }: paņem to no turienes.
net-table-of = Galds: { $name }
net-player = Spēlētājs

net-no-lending = Saimnieks neļauj citiem datoriem aizdot vietas: noskenē saimnieka kodu vai pievienojies ar savu datoru.
net-too-many-guests = Šim datoram jau ir lielākais viesu skaits ({ $most }): noņem kādu vai izmanto citu datoru.
net-removed-by-lender = Dators, kas tev aizdeva vietu, tevi ir noņēmis: pajautā tā īpašniekam un noskenē kodu vēlreiz.
net-seat-moved = Tava vieta ir atdota citam pārlūkam: ja tas nebiji tu, pasaki datora īpašniekam.
net-claim-refused = Šo vietu tev nedeva: skaties vai gaidi nākamo spēli.
net-out-of-time = Tavs laiks beidzās, tāpēc šo lēmumu pieņēma bots.
net-notes-too-long = Tavas piezīmes ir pārāk garas, lai tās saglabātu: noņem dažas.
net-server-state-too-long = Tālruņu saiti neizdevās saglabāt: pēc spēles atsākšanas būs jānoskenē jauns kods.
net-bad-clock = Pulkstenim der veselas sekundes no 1 līdz { $most }: izvēlies citu laiku.
net-cause-not-asked = no šīs vietas pašlaik nekas netiek prasīts
net-cause-no-such-option = tādas iespējas nav: norādi skaitli, kas mazāks par { $count }
net-cause-unfinished = gājiens nav pabeigts

net-log-stand-in = { $name } atpūšas, un spēlē bots.
net-log-back = { $name } atkal spēlē.
net-log-taken-over = { $name } nodod vietu botam citā datorā ({ $heir }).
net-log-latecomer = { $name } pārņem vietu, kurā spēlēja { $bot }.
net-log-stopped = Galds nobalsoja par spēles beigšanu.
