# Model-written, and not checked by a native speaker.

language-name = Latviešu
close = Aizvērt
settings = Iestatījumi
seconds = { $seconds ->
        [zero] { $seconds } sekunžu
        [one] { $seconds } sekundi
       *[other] { $seconds } sekundes
    }
minutes = { $minutes ->
        [zero] { $minutes } minūšu
        [one] { $minutes } minūti
       *[other] { $minutes } minūtes
    }

## Selecting and confirming

confirm = Apstiprināt
take-back = Atsaukt
take-back-key = Atsauc tavu pēdējo izvēli. To dara arī Backspace.
zoom-in = Tuvināt
zoom-out = Tālināt
zoom-help = Mērogu maina arī ritenītis, + un −. Velc karti, lai to pārbīdītu.
sheet-fold = Paskatīties uz galdu
sheet-unfold = Atpakaļ pie kārtīm

## The table

round = { $round }. kārta
round-set-up = Sākums
setting-up = Sildām vasku…
revealing = Laužam zīmogus…
your-turn = Tavs gājiens
waiting-for = Gaidām: { $name }
waiting-for-several = Gaidām { $count ->
        [zero] { $count } spēlētāju
        [one] { $count } spēlētāju
       *[other] { $count } spēlētājus
    }
hide-secrets = Slēpt noslēpumus
hide-secrets-does = Rāda tikai to, ko drīkst redzēt visi. To dara arī S.
secrets-hidden = Tavi noslēpumi ir paslēpti.
show-secrets = Parādīt (S)
leave-table = Pamest galdu
fingerprint = Datora zīmogs: { $fingerprint }
new-key = { $name } jau agrāk spēlēja ar tevi, bet no cita datora. Vai tas ir tas pats cilvēks?
bot-of-skill = { $skill ->
        [random] Bots, kas spēlē uz labu laimi
        [easy] Viegls bots
       *[hard] Stiprs bots
    }
held-by = Šajā vietā tagad spēlē bots. To savā datorā darbina { $holder }.
nudge = Pabikstīt: { $name }
chat = Čats
chat-field = Uzraksti kaut ko
watching = Skatās: { $names }
you-watch = Skatītājs
you = Tu

## Hints and tips

hint = Padoms
hint-does = Rāda, ko darītu stiprais bots, zinot tikai to, ko zini tu.
hint-key = To dara arī H.
hint-not-allowed = Pie šī galda spēlē bez padomiem. Saimnieks tos var atļaut priekštelpā.
hint-says = Padoms: { $choices }
tip-got-it = Skaidrs
tip-key = To dara arī G.
tip-stop = Vairs neskaidrot

## Players who are away

is-away = { $name } ir prom jau { $time }.
is-idle = { $name } ir tīklā, bet liek galdam gaidīt jau { $time }.
is-stalled = Dators, kas spēlē vietā “{ $name }”, liek galdam gaidīt jau { $time }.
wait = Gaidīt
hand-to-bot = Nodot botam
replace-computer = Aizstāt šo datoru
hand-to-bot-does = Ja pārējie piekrīt, šajā vietā spēlē bots, līdz spēlētājs atgriežas.
hand-to-bot-cannot = Bots var pārņemt vietu tikai tad, ja spēlē vismaz trīs datoros un bez stingrās slepenības.
end-game = Beigt spēli
end-game-does = Ja visi piekrīt, spēle beidzas bez uzvarētāja un visi noslēpumi tiek atklāti.
replaced = Tavā vietā spēlē bots.
take-seat-back = Atgūt savu vietu
ballot-about-you = Galds balso par tavas vietas nodošanu botam. Vai tu vēl esi šeit?
ballot-take-over = Vai nodot botam vietu, kurā spēlē { $name }?
ballot-hand-over = { $proposer } dodas prom un grib nodot savu vietu botam.
ballot-return = { $proposer } ir atpakaļ un grib atgūt savu vietu.
ballot-stop = Vai tagad beigt spēli un atklāt visus noslēpumus?
ballot-count = Par: { $yes } no { $voters } · vēl { $seconds } s
ballot-withdraw = Atsaukt
ballot-failed = Balsojums neizdevās, tāpēc nekas nemainās.
ballot-carried-bot = Visi piekrīt: vietu pārņem bots.
ballot-carried-return = Visi piekrīt: spēlētājs atgūst savu vietu.
ballot-carried-stop = Visi piekrīt: spēle beidzas.
ballot-yes = Piekrist
ballot-no = Iebilst
ballot-still-here = Nē, es esmu šeit
leave-title = Pamest šo spēli?
leave-alone = Spēle ir saglabāta. To var turpināt no sākumekrāna šodien vai citudien.
leave-others = Spēle ir saglabāta, un to var turpināt no sākumekrāna. Pārējiem tevi būs jāgaida, ja vien tavu vietu nepārņems bots.
leave-for-now = Pagaidām aiziet
hand-over = Nodot vietu botam
hand-over-does = Pārējie spēlē tālāk. Tu vari atgriezties un atgūt savu vietu.

## Rules and keys

rules = Noteikumi
rules-how = Kā spēlēt
rules-cards = Kārtis
rules-keys = Taustiņi
rules-fairness = Visu slepeno sedz vaska zīmogs, ko nevar pacelt vai mainīt neviens, pat ne saimnieks. Spēles beigās zīmogus salauž, un katrs dators pārbauda, vai neviens nav krāpies.
key-move = Tab, bultiņas
key-move-does = Pārvietoties starp lietām, ko vari izmantot.
key-use = Enter
key-use-does = Izvēlēties lauciņu vai kārti, nospiest pogu.
key-confirm = Ctrl+Enter
key-confirm-does = Apstiprināt izvēlēto.
key-back = Backspace
key-back-does = Atsaukt pēdējo izvēli.
key-hide = S
key-hide-does = Paslēpt noslēpumus no garāmgājējiem un atkal tos parādīt.
key-hint = H
key-hint-does = Lūgt padomu, ja pie galda tas atļauts. Esc to aizver.
key-rules = R, F1
key-rules-does = Atvērt šo lapu. Page Up un Page Down to ritina, Esc aizver.
key-chat = T
key-chat-does = Rakstīt čatā. Esc atgriež spēlē.
key-replay = Komats, punkts, P
key-replay-does = Atkārtojumā: solis atpakaļ, solis uz priekšu, atskaņot vai pauzēt. Home un End ved uz sākumu un beigām.

## Home

motto = Galda spēles ar noslēpumiem, kas aizzīmogoti līdz beigām.
you-are = Tu spēlē kā
your-name = Tavs vārds
game-seats = { $least }–{ $most } spēlētāji
game-minutes = { $least }–{ $most } min
cover = Spēles “{ $game }” kaste
host = Rīkot
host-does = Atver galdu, kam var pievienoties draugi tavā tīklā.
play-bots = Spēlēt ar botiem
learn = Iemācīties
learn-does = Pirmā spēle pret viegliem botiem, kurā visu paskaidro īstajā brīdī.
button-for-game = { $button }: { $game }
button-for-table = { $button }: { $table }
cancel = Atcelt
dismiss = Aizvērt
nearby = Galdi tuvumā
nearby-none = Galdu vēl nav. Kad draugs kādu atvērs, tas parādīsies šeit. Ja ne:
nearby-unreachable = Dators { $address } ir dzirdams, bet nav sasniedzams. Atļauj Waxseal tā ugunsmūrī un izdzēs kārtulas, kas to bloķē: sistēmā Windows tāda rodas, ja ugunsmūra jautājumu atceļ.
check-wifi = Esi tajā pašā Wi-Fi vai vadu tīklā, kur saimnieks.
check-guest-network = Pamet viesu tīklu: tas nošķir datorus.
check-firewall = Abos datoros atļauj Waxseal ugunsmūrī.
check-vpn = Izslēdz VPN.
check-address = Daži tīkli galdus slēpj. Pēc adreses pievienoties var tik un tā: to redz saimnieks.
discovery-no-network = Šis dators nav tīklā, bet vari spēlēt ar botiem. Lai atrastu draugus:
discovery-off = Galdu meklēšana ir izslēgta, tāpēc pievienojies ar adresi. Ja neizdodas:
discovery-blocked = Šis tīkls neļauj atrast galdus. Pievienojies ar adresi no saimnieka priekštelpas.
address-field = Saimnieka adrese
join-by-address = Ienākt ar adresi
join = Ienākt
watch = Skatīties
table-open = { $game } · { $free ->
        [0] visas vietas aizņemtas
        [zero] { $free } no { $seats } vietām brīvas
        [one] { $free } no { $seats } vietām brīva
       *[other] { $free } no { $seats } vietām brīvas
    }
table-playing = { $game } · notiek spēle
table-yours = { $game } · tava vieta gaida
host-must-update = { $host } izmanto Waxseal { $version }, kas tavējam ir par vecu: tas jāatjaunina.
you-must-update = Tev jāatjaunina: pie šī galda ir Waxseal { $version }.
joining = Klauvējam…
joining-wait = Meklējam galdu un lūdzam vietu pie tā.
password = Parole
password-field = Galda parole
your-games = Tavas spēles
your-games-none = Šeit gaidīs iesāktās spēles, kā arī pabeigtās ar saviem spriedumiem.
your-games-drop = Ievelc logā spēles ierakstu, lai to noskatītos ar atklātiem noslēpumiem.
resume = Turpināt
replay = Noskatīties
abandon = Atmest
abandon-title = Atmest šo spēli pavisam?
abandon-means = Pēc tam to nevarēs turpināt. Līdzšinējais ieraksts saglabāsies.
open-record = Atvērt ierakstu…
saved-players = { $when } · { $count ->
        [zero] { $count } spēlētāju
        [one] { $count } spēlētājs
       *[other] { $count } spēlētāji
    }
saved-winner = { $when } · uzvarēja { $name }
saved-winners = { $when } · uzvarēja { $winners } no { $count } spēlētājiem
just-now = Tikko
minutes-ago = Pirms { $minutes ->
        [zero] { $minutes } minūtēm
        [one] { $minutes } minūtes
       *[other] { $minutes } minūtēm
    }
hours-ago = Pirms { $hours ->
        [zero] { $hours } stundām
        [one] { $hours } stundas
       *[other] { $hours } stundām
    }
days-ago = Pirms { $days ->
        [zero] { $days } dienām
        [one] { $days } dienas
       *[other] { $days } dienām
    }
file-record = Waxseal ieraksti
file-content = Waxseal saturs
cannot-read = Failu { $file } neizdevās nolasīt ({ $cause }): izvēlies citu.
drop-not-now = Šeit failu atvērt nevar. Ierakstu ievelc sākumekrānā, bet saturu — sava galda priekštelpā.

## Playing with bots

alone-seats = Spēlētāji kopā ar tevi
alone-skill = Cik labi spēlē boti
alone-tips = Skaidrot spēles gaitā
skill = { $skill ->
        [random] Nejaušs
        [easy] Viegls
       *[hard] Stiprs
    }
part-me = Es
part-bot = Bots
part-lots = Lozēt
start = Sākt spēli

## The lobby

seats = Vietas
add-seat = Pielikt vietu
add-bot = Pielikt botu
add-bot-at = Sēdināt botu { $seat }. vietā
remove-seat = Noņemt { $seat }. vietu
remove-player = Izraidīt: { $name }
spectators = Skatītāji
spectators-none = Neviens neskatās.
was-removed = Liegta ieeja
readmit = Ielaist atkal
readmit-player = Ielaist atkal: { $name }
skill-of = { $name }: { $skill }
seat-empty = Gaidām draugu…
seat-host = Saimnieks
seat-ready = Var sākt
seat-not-ready = Gatavojas
seat-away = Prom
asks-for = Vēlas: { $parts }
fingerprint-means = Vārdu var ierakstīt jebkādu, bet šāda zīmoga nav nevienam citam datoram. Īpašnieks to atradīs savos iestatījumos.
ready = Varu sākt
not-ready = Tomēr vēl ne
lobby-watching = Tu skaties. Redzēsi tikai to, kas zināms visiem.
lobby-say-ready = Dod ziņu, kad vari sākt.
lobby-waiting-for = Gaidām, kad { $name } varēs sākt.
lobby-waiting-for-several = Gaidām, kad varēs sākt vēl { $count ->
        [zero] { $count } spēlētāju
        [one] { $count } spēlētājs
       *[other] { $count } spēlētāji
    }.
lobby-too-few = Šai spēlei vajag vairāk spēlētāju: draugus vai botus.
lobby-host-starts = Gaidām, kad saimnieks sāks spēli.
lobby-can-start-short = Vari sākt bez tukšajām vietām.
lobby-can-start = Visi ir gatavi.
options = Mājas noteikumi
volunteer-does = Lozē starp tiem, kas piesakās, vai starp visiem, ja nepiesakās neviens.
allow-hints = Atļaut padomus
allow-hints-does = Katrs drīkst pajautāt, ko darītu stiprais bots, zinot tikai to, ko zina pats.
allow-spectators = Atļaut skatītājus
allow-spectators-does = Kas drīkst pievienoties, drīkst arī skatīties un tērzēt. Skatītāji redz tikai to, kas zināms visiem.
strict = Stingrā slepenība
strict-does = Pat visi pārējie kopā nevar atvērt tavus noslēpumus. Taču tad bots nevar aizstāt spēlētāju, kurš aiziet.
title-field = Galda nosaukums
set-password-field = Parole, ja vēlies
retype-password-field = Ievadi paroli vēlreiz
password-forgotten = Galda parole netika saglabāta. Kamēr to neievadīsi, neviens cits dators nevarēs skatīties.
password-use = Izmantot
remove-password = Noņemt paroli
content-load = Ielādēt savu saturu…
content-load-does = Savs laukums, kārtis vai jautājumi no TOML faila. Viesiem nekas nav jāinstalē.
content-built-in = Lietot iebūvēto saturu
promise-own-content = Pie šī galda spēlē ar saimnieka saturu, nevis iebūvēto. Pārveidota programma to varētu izlasīt iepriekš.
promise-bots = Botu noslēpumus glabā saimnieka dators. Waxseal tos nerāda, bet pārveidota programma varētu.
promise-two = Ar diviem datoriem neviens nevar atvērt otra noslēpumus, un bots nevar aizstāt spēlētāju, kurš aiziet.
promise-strict = Neviens nevar atvērt tavus noslēpumus. Ja kāds aiziet pavisam, spēli nevar ne pabeigt, ne pilnībā pārbaudīt.
promise-shares = Ja kāds aiziet, viņu var aizstāt bots. Šim nolūkam visi pārējie datori kopā var atvērt vietas noslēpumus.
invite = Uzaicini draugus
invite-found = Draugi šajā tīklā ieraudzīs galdu, atverot Waxseal. Kas to neredz, var pievienoties ar adresi:
invite-by-address = Šeit galdu nevar atrast meklējot, tāpēc draugiem jāpievienojas ar adresi:
invite-blocked = Šajā tīklā galdus nevar atrast, bet pievienoties pēc adreses var. Iedod draugiem adresi, ko izmantoji.
invite-no-network = Šis dators nav tīklā, tāpēc pievienoties var tikai boti.
copy = Kopēt
copy-address = Kopēt { $address }
tally = Šovakar
tally-wins = { $wins } no { $games }
nudged = { $name } tevi gaida.
window-wanted = Tavs gājiens · Waxseal

## Settings

language = Valoda
language-system = Automātiski
text-size = Teksta lielums
percent = { $percent }%
more-below = Zemāk vēl
pace = Cik ātri spēlē boti
pace-slow = Lēni
pace-steady = Mēreni
pace-quick = Ātri
pace-instant = Uzreiz
less-motion = Mazāk kustības: nekas neslīd, neripo un negriežas
chime = Skaņas: mans gājiens un lielie mirkļi
mute = Izslēgt skaņas
unmute = Ieslēgt skaņas
about =
    Waxseal { $version }. Šī datora zīmogs: { $fingerprint }
    Ikonas: Lorc, Delapouite un citi, game-icons.net (CC BY 3.0). Fonti: Alegreya un Source Sans 3 (SIL Open Font License).

## The reveal

reveal = Atklāšana
checking-record = Pārbaudām visus zīmogus…
no-board = Šajā Waxseal versijā nav šīs spēles laukuma: atjaunini Waxseal.
bad-content = Ar failu { $file } nevar spēlēt. Kļūda: { $mistake }
go-home = Uz sākumu
outcome-you = Tu uzvari!
outcome-you-too = Tu esi starp uzvarētājiem!
outcome-winner = Uzvar { $name }
outcome-winners = Uzvaru dala { $count ->
        [zero] { $count } spēlētāju
        [one] { $count } spēlētājs
       *[other] { $count } spēlētāji
    }
outcome-nobody = Neuzvar neviens
outcome-unopened = Vieta, kas bija pirmā, netika atvērta, tāpēc to nevar pārbaudīt un tā neuzvar.
outcome-unfinished = Spēle palika nepabeigta
verdict = Spriedums
verdict-does = Kurš uzvarēja un kas pārbaudīts.
check-phrase-means = Nolasi skaļi: ja visos ekrānos ir tie paši vārdi, spēle ir tā pati.
verdict-fair = Godīga
verdict-cheated = Krāpšana
verdict-incomplete = Nepilnīga
verdict-damaged = Bojāta
verdict-fair-title = Godīga spēle
verdict-fair-means = Šis dators salauza visus zīmogus un izspēlēja visu spēli vēlreiz. Pārbaudīts: { $things }. Viss saskan.
checked-seals = { $count ->
        [zero] { $count } aizzīmogotu gājienu
        [one] { $count } aizzīmogots gājiens
       *[other] { $count } aizzīmogoti gājieni
    }
checked-rolls = { $count ->
        [zero] { $count } metienu
        [one] { $count } metiens
       *[other] { $count } metieni
    }
checked-shuffles = { $count ->
        [zero] { $count } jaukšanu
        [one] { $count } jaukšana
       *[other] { $count } jaukšanas
    }
checked-cards = { $count ->
        [zero] { $count } redzētu kāršu
        [one] { $count } redzēta kārts
       *[other] { $count } redzētas kārtis
    }
checked-claims = { $count ->
        [zero] { $count } atbilžu par noslēpumiem
        [one] { $count } atbilde par noslēpumu
       *[other] { $count } atbildes par noslēpumiem
    }
verdict-cheated-title = { $name } krāpās
verdict-several-cheated-title = Krāpās vairāki spēlētāji
verdict-cheated-means = Melus ir parakstījis paša meļa dators, tātad neviens cits tos nevarēja safabricēt. Spēlē ar krāpšanos uzvarētāja nav.
lie = { $name }: { $lie }
lie-for-another = Dators ({ $name }), spēlējot cita vietā ({ $seat }): { $lie }
verdict-incomplete-title = Pagaidām viss kārtībā
verdict-stopped-means = Visi zīmogi ir salauzti un viss saskan, bet spēle tika pārtraukta pirms beigām. Tas nevienu nevaino.
verdict-unopened-means = Viss, ko varēja pārbaudīt, saskan, bet daži zīmogi palika nesalauzti, tāpēc šīs vietas pārbaudīt nevarēja. Tas nevienu nevaino.
note-taken-over = { $name }: no { $round }. kārtas šajā vietā spēlēja bots, ko savā datorā darbināja { $holder }.
note-returned = { $name } atgriezās { $round }. kārtā.
note-own-content = Šī spēle notika ar pašu spēlētāju saturu, nevis iebūvēto.
note-did-not-open = Šo spēlētāju datori neatklāja savus noslēpumus: { $names }.
outcome-cheated = Pieķerts krāpnieks
unreadable = { $file }: { $why }
conduct-fair = Spēlēja godīgi
conduct-lying-computer = Pie datora, kas meloja
conduct-cheated = Krāpās
conduct-unopened = Vēl zem zīmoga
show-the-lie = Parādīt melus
see-secrets = Visi noslēpumi
decimal = { $whole },{ $tenth }
dice-average = { $dice ->
        [zero] { $dice } kauliņu
        [one] { $dice } kauliņš
       *[other] { $dice } kauliņi
    }, vidēji { $average } (gaidāms: 3,5)
dice-faces = Cik reižu uzkrita skaitļi no 1 līdz 6: { $counts }. Katram gaidāms { $chance }: tā ir zelta līnija.
play-again = Spēlēt vēlreiz
another-game = Cita spēle
join-next-game = Uz nākamo spēli
next-game-open = { $name } atvēra nākamo galdu.
tally-score = { $name } { $wins }
tally-sentence = Šī vakara uzvaras: { $scores }.

## The replay

timeline = Laika josla
to-start = Uz sākumu
step-back = Solis atpakaļ
play = Atskaņot
pause = Pauze
step-on = Solis uz priekšu
to-end = Uz beigām
moment = Vērts redzēt
the-lie = Meli
all-open = Viss atklāts
all-open-does = Rāda visus noslēpumus reizē. Izvēlies blakus spēlētāja figūriņu, lai redzētu tikai viņam zināmo.
seen-as = Skatīt, kā to redzēja { $name }
seat-not-opened = Šīs vietas noslēpumi netika atklāti.

## Phones, the TV and guests

phones = Telefoni un televizors
add-phones = Pievienot telefonus
add-phones-does = Parāda skenējamu kodu un saiti televizoram. Viesi spēlē pārlūkā, neko neinstalējot.
code = Kods, ko telefons noskenē, lai pievienotos
phones-scan = Noskenē kodu, ieraksti vārdu un spēlē.
phones-price = Dators, kas aizdod vietu, glabā tās noslēpumus, un tas, kurš iejaucas Wi-Fi tīklā, varētu apmainīt lapu, taču noklausīties nevar neviens.
phones-advice = Lapa neatveras? Pieslēdz telefonu šī datora Wi-Fi (ne viesu tīklam), izslēdz VPN un atļauj Waxseal šī datora ugunsmūrī.
phones-opening = Atveram durvis telefoniem…
phones-link = Saite telefoniem
tv-link = Saite televizoram, kas nerāda noslēpumus
try-again = Mēģināt vēlreiz
renew = Atjaunot saites
renew-does = Vecais kods un saites vairs nedarbosies. Kas jau ir iekšā, tas paliek.
lent-by = Dators: { $lender }
lender-holds = Tavus noslēpumus glabās dators, pie kura ir { $lender }.
promise-lent = Dators glabā aizdoto vietu noslēpumus. Waxseal tos nerāda, bet pārveidota programma varētu.
allow-lending = Viesi citos datoros
allow-lending-does = Citi datori drīkst pievienot telefonus, televizoru un cilvēkus pie sava loga.
lending-barred = Saimnieks neatļauj viesus citos datoros.
seat-kept = Rezervēta telefonam ({ $lender })
guest-bot = Spēlē bots
guest-waiting = Gaida vietu
bot-for-guest = Lai bots spēlē šajā vietā: { $name }
remove = Noņemt
remove-guest-title = Noņemt pavisam: { $name }?
remove-guest-means = Viesis zaudēs savu vietu, un spēlē to ieņems bots. Atjauno saites, lai kodu nevarētu noskenēt vēlreiz.
grant-asks = Telefons “{ $name }” lūdz vietu, kurā spēlē { $seat }, ar visiem noslēpumiem. Vai tas tiešām ir { $seat }?
grant = Atdot vietu
claim = Lūgt vietu
claim-means = Tavu vietu var atdot tas, kurš to aizdeva. Lai ieņemtu bota vietu, jāpiekrīt visiem.
claim-own = Es esmu { $name }
claim-bot = Nomainīt botu: { $name }
claim-own-waits = Aizdevējam jautā, vai tu esi { $name }.
claim-bot-waits = Spēlētājiem jautā, vai drīksti nomainīt botu { $name }.
welcome = Laipni lūdzam
welcome-name = Kā pārējiem tevi saukt?
name-field = Vārds
name-ok = Tas esmu es
rename = Mainīt vārdu
no-table-yet = Neviens galds nav atvērts. Paturi šo lapu, un nākamais parādīsies šeit.
outside = Tu neesi pie galda.
sit = Ieņemt vietu
give-up-seat = Atdot savu vietu un tikai skatīties
menu = Izvēlne
send = Sūtīt
unread = Jaunas ziņas
quit = Iziet
quit-does = Beidz Waxseal darbu šajā datorā.
own-page-means = Waxseal darbojas šajā datorā, un šī lapa ir tā logs. Ja lapu aizver, palaid Waxseal vēlreiz, lai to atgūtu.
tab-games = Spēles
tab-board = Galds
tab-hand = Roka
tab-players = Spēlētāji
tab-log = Līdz šim
log-earlier = Agrākais
show-them = Parādīt

## Sharing a window

share = Dalīt šo datoru
share-means = Pie šī loga spēlē vēl viens cilvēks. Jūs maināties, un aizkars slēpj katra noslēpumus no nākamā.
share-name = Viņa vai viņas vārds
share-add = Pievienot
curtain-next = Tagad kārta: { $name }
curtain-means = Padodiet datoru tālāk. Pārējie, novērsieties.
curtain-open = Es esmu { $name }
look-at-cards = Kurš grib apskatīt savas kārtis?
look-as = Rādīt noslēpumus: { $name }
draw-curtain = Aizvilkt aizkaru
window-held-by = Logā redzami noslēpumi: { $name }.
window-wanted-by = Galds gaida: { $name }.

## The clock, stand-ins and latecomers

clock = Laiks gājienam
clock-none = Brīvs
clock-seconds = { $seconds } s
clock-minutes = { $minutes } min
with-clock = { $status } · { $seconds } s
play-for-me = Spēlē manā vietā
play-for-me-does = Bots izdara tavus gājienus, līdz atkal pieskaries ekrānam.
skip-forced = Izdarīt piespiedu gājienus manā vietā
skip-forced-does = Gājienu ar vienu iespēju izdara tavā vietā pēc pauzes, kas līdzīga tavējai.
stands-in = Kamēr { $name } nav atpakaļ, spēlē bots.
stand-in-does = Bots tajā pašā datorā spēlē tikai šo vietu, līdz spēlētājs atgriežas.
ballot-hand-over-all = Kādam datoram jāiet prom, un tas grib nodot savas vietas botam.
ballot-return-all = Kāds dators ir atpakaļ un grib atgūt savas vietas.
ballot-admit = Ir klāt { $newcomer }. Vai drīkst nomainīt botu { $name }?
ballot-carried-admit = Visi piekrīt: jaunpienācējs ieņem vietu.
knock = Klauvēt
knocking = Galds ir pilns. Saimnieks redz, ka tu klauvē, un var pievienot vietu.
knocks = Klauvē: { $names }
knocks-no-room = Klauvē: { $names }. Šai spēlei vairāk vietu nav, ja vien bots vai spēlētājs neatbrīvo savējo.
let-in = Ielaist
lobby-free = Gaidām vēl spēlētājus. Brīvas vietas: { $count }.
move-up = Pārcelt vietu { $seat } augstāk
your-colour = Tava krāsa
colour-of = Krāsa: { $name }
colour-does = Noklikšķini, lai izvēlētos citu.
colour-taken = To jau izvēlējās { $name }.
pawn-name = { $pawn ->
    [sky] Gaiši zila
    [red] Sarkana
    [green] Zaļa
    [yellow] Dzeltena
    [pink] Rozā
    [blue] Zila
   *[white] Balta
}

## What cannot be undone

end-title = Beigt spēli visiem?
end-sure = Jā, beigt
go-title = Pamest šo galdu?
go-means = Tu atdod savu vietu, un to var ieņemt kāds cits.
go-guests = Kopā ar tevi aizies visi, kas spēlē caur šo datoru.
go-bot = Tavā vietā spēlēs bots. No šīs lapas varēsi atgriezties.
go-sure = Jā, aiziet
close-title = Slēgt šo galdu?
close-means = Tu esi saimnieks, tāpēc kompānija izjuks, un visiem būs jāmeklē jauns galds.
close-sure = Jā, slēgt
leave-guests = Šis dators glabā arī šo spēlētāju vietas: { $names }. Bez tā viņi nevar spēlēt.

## After a game

story = Stāsts
checks = Kas pārbaudīts
save-page = Saglabāt kā lapu
file-page = Tīmekļa lapas
cannot-save = { $file } neizdevās saglabāt ({ $cause }): izvēlies citu vietu.
speed = Ātrums: { $speed }
wins = Uzvaras

## The window's own keys

key-size = Ctrl un +, −, 0
key-size-does = Tuvināt, tālināt vai atjaunot visu logu. Skats seko rādītājam.
zoomed = { $percent }% · Ctrl+0 parāda visu
key-full = F11
key-full-does = Ieslēgt un izslēgt pilnekrāna režīmu.
