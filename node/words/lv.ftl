# Model-written, and not checked by a native speaker.

net-no-data-folder = Šī sistēma nenorāda mapi programmu datiem: norādi to ar --data-dir.
net-disk-full = Disks ir pilns, tāpēc neizdevās ierakstīt { $path }: atbrīvo vietu un tad turpini iesākto spēli.
net-read-only = Waxseal nedrīkst rakstīt { $path }: atļauj rakstīt šajā mapē vai izvēlies citu ar --data-dir.
net-disk = Waxseal nevarēja izmantot { $path } ({ $cause }): novērs to vai izvēlies citu vietu.
net-key-damaged = Failā { $path } jābūt šī datora atslēgai, bet tas ir bojāts: atjauno to vai pārvieto citur, lai spēlētu ar jaunu atslēgu.
net-set-aside = Iestatījumu failu neizdevās nolasīt, tāpēc tas nolikts malā kā { $path }; tava atslēga un spēles nav skartas.
net-torn-journal = Pēdējais ieraksts šīs spēles žurnālā aprāvās un ir atmests; trūkstošo papildinās pārējie spēlētāji.
net-journal-damaged = Spēli no { $path } nevar turpināt. Iemesls: { $cause }.
net-nothing-to-resume = Šajā datu mapē nav nepabeigtu spēļu: sarīko spēli vai pievienojies kādai.
net-no-such-game = Nav nepabeigtas spēles “{ $title }”: nenorādi nosaukumu, lai turpinātu pēdējo.
net-already-running = Šo spēli jau spēlē cita Waxseal kopija: turpini tur vai vispirms to aizver.
net-no-network = Waxseal nevar izmantot tīklu ({ $cause }): ar botiem spēlēt joprojām vari.
net-port-in-use = Adresi { $address } izmanto cita programma: aizver to vai izvēlies citu portu ar --listen (0 izvēlas brīvu).
net-cannot-listen = Waxseal nevar klausīties adresē { $address } ({ $cause }): norādi --listen šī datora adresi vai izlaid to.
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
net-no-copy = Ieraksta kopiju neizdevās saglabāt ({ $cause }): paņem to no { $path }.
net-table-of = Galds: { $name }
net-player = Spēlētājs
