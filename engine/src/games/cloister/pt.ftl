# Model-written, and not checked by a native speaker.

cloister-title = Claustro à Meia-Noite
cloister-blurb = Cruze um convento adormecido atrás de um desejo proibido, ou siga o rastro das noviças.
cloister-rules =
    Um jogador conduz duas vigias, a Abadessa e a Prioresa. Todos os outros são noviças, cada uma com um desejo secreto.

    A noviça precisa passar pela sua chave, terminar um movimento no seu desejo, atrás de uma porta trancada, e voltar à própria cela. A primeira a voltar vence.

    A cada rodada, as noviças escolhem em segredo uma carta e um caminho: Ficar, Esgueirar (1 ou 2 passos), Andar (3 ou 4) ou Correr (1 a 5). Só as cartas são mostradas. Depois, cada uma lança um dado e subtrai o que a sua carta indica em Ruído. Uma vigia que esteja até esse número de passos ouve de que lado veio o ruído.

    A vigia vê em qualquer linha reta à frente ou para os lados, mas não através de paredes ou portas. Uma noviça à vista é posta no tabuleiro.

    Em seguida, cada vigia anda (3 ou 4 passos) ou corre (5 ou 6) pela sua rota. Depois de ouvir ou ver alguém, pode ir aonde quiser, até que uma rodada comece sem rastros no tabuleiro. Se andou, pode escutar com um dado próprio.

    A vigia apanha uma noviça ao chegar à casa dela. A noviça perde o desejo, fica com a chave e segue para a cela à vista de todos, até que nenhuma vigia a veja.

    As vigias vencem com capturas suficientes, ou se ninguém tiver voltado ao fim da última rodada. Todos têm uma bênção secreta, que vale uma só vez.

    Regra da casa: a noviça apanhada ganha Graça. Pode gastar uma por movimento, para dar um passo além do limite da carta sem fazer ruído. As regras clássicas não têm bênçãos nem Graça, e nelas as vigias veem em todas as direções.
cloister-option-guards = Jogar com as vigias
cloister-option-board = Tabuleiro
cloister-option-board-convent = O Convento
cloister-option-board-priory = O Priorado
cloister-option-double-move = As noviças movem duas vezes na rodada 1

cloister-room-garden = Jardim
cloister-room-cloister = Claustro
cloister-room-chapel = Capela
cloister-room-library = Biblioteca
cloister-room-scriptorium = Scriptorium
cloister-room-sacristy = Sacristia
cloister-room-belfry = Torre
cloister-room-infirmary = Enfermaria
cloister-room-parlour = Locutório
cloister-room-study = Gabinete
cloister-room-chapter-house = Sala capitular
cloister-room-herb-garden = Horta
cloister-room-yard = Pátio
cloister-room-chamber = Quarto da Abadessa
cloister-room-cellar = Adega
cloister-room-pantry = Despensa
cloister-room-kitchen = Cozinha
cloister-room-refectory = Refeitório
cloister-room-laundry = Lavadouro
cloister-room-dormitory = Dormitório
cloister-room-west-passage = Corredor oeste
cloister-room-north-passage = Corredor norte
cloister-room-east-passage = Corredor leste
cloister-room-church = Igreja
cloister-room-orchard = Pomar
cloister-room-fountain-court = Pátio da fonte
cloister-room-bee-garden = Colmeal
cloister-room-dovecote = Pombal
cloister-room-guest-house = Hospedaria
cloister-room-warming-room = Lareira
cloister-room-vestry = Sacristia
cloister-room-music-room = Sala de música
cloister-room-still-room = Botica
cloister-room-cider-press = Lagar
cloister-room-dairy = Queijaria
cloister-room-bakehouse = Padaria
cloister-room-bath-house = Banhos
cloister-room-pergola = Pérgula
cloister-room-gallery = Galeria

cloister-wish-novel = Romance proibido
cloister-wish-letter = Carta de amor
cloister-wish-cards = Baralho
cloister-wish-brandy = Frasco de licor
cloister-wish-cake = Bolo de mel
cloister-wish-perfume = Água de rosas
cloister-wish-spyglass = Luneta
cloister-wish-mirror = Espelho de prata
cloister-wish-answer = A resposta dele
cloister-wish-ladys-mirror = Espelho de dama
cloister-wish-tarot = Cartas da sorte
cloister-wish-songs = Cantigas de bar
cloister-wish-telescope = Telescópio
cloister-wish-lavender = Água de lavanda
cloister-wish-cider = Jarro de sidra
cloister-wish-cheesecake = Queijada

cloister-route-matins = Matinas
cloister-route-stores = As provisões
cloister-route-moonlight = Luar
cloister-route-back-door = Porta de trás
cloister-route-bells = Os sinos
cloister-route-books = Os livros
cloister-route-procession = Procissão
cloister-route-accounts = As contas
cloister-route-embers = As brasas
cloister-route-vigil = Vigília
cloister-route-bed-check = Ver as camas
cloister-route-nightcap = Último gole
cloister-route-casks = Os barris
cloister-route-supper = Ceia tardia
cloister-route-lauds = Laudes
cloister-route-chapter = Capítulo
cloister-route-compline = Completas
cloister-route-bread = O pão
cloister-route-keys = As chaves
cloister-route-fountain = A fonte
cloister-route-bath-night = Noite de banho
cloister-route-windfalls = Fruta caída
cloister-route-guests = Os hóspedes
cloister-route-choir = Ensaio do coro
cloister-route-apples = As maçãs
cloister-route-remedies = Os remédios
cloister-route-doves = Os pombos
cloister-route-cream = A nata
cloister-route-bees = As abelhas
cloister-route-linen = Os lençóis

cloister-pace = { $pace ->
        [still] Ficar
        [sneak] Esgueirar
        [walk] Andar
       *[run] Correr
    }
cloister-blessing = { $blessing ->
        [extra-step] Pés ligeiros
        [reroll] Nova chance
        [nudge] Anjo da guarda
       *[false-noise] Pedrinha
    }

cloister-headline-lots = Sorteio de quem joga com as vigias.
cloister-headline-deal = Distribuem-se desejos e bênçãos.
cloister-headline-plot = As noviças escolhem seus caminhos.
cloister-headline-plot-first = As noviças escolhem o primeiro dos seus dois movimentos.
cloister-headline-cards = As noviças mostram cartas e lançam dados.
cloister-headline-route = { $guard ->
        [abbess] { $seat } escolhe a nova rota da Abadessa.
       *[prioress] { $seat } escolhe a nova rota da Prioresa.
    }
cloister-headline-patrol = { $guard ->
        [abbess] { $seat } move a Abadessa.
       *[prioress] { $seat } move a Prioresa.
    }
cloister-headline-listen = { $seat } põe as vigias à escuta.
cloister-headline-over = A noite acabou.

cloister-guards = { $seat } joga com a Abadessa e a Prioresa.
cloister-round = Rodada { $round } de { $rounds }.
cloister-played = { $pace ->
        [still] { $seat } fica imóvel e tira { $pips }.
        [sneak] { $seat } se esgueira e tira { $pips }.
        [walk] { $seat } anda e tira { $pips }.
       *[run] { $seat } corre e tira { $pips }.
    }
cloister-blessed = { $blessing ->
        [extra-step] { $seat } joga Pés ligeiros e dá mais um passo.
        [reroll] { $seat } joga Nova chance, e um dado é relançado.
       *[nudge] { $seat } joga Anjo da guarda, e um dado muda em 1.
    }
cloister-rerolled = { $count ->
        [one] Para { $seat }, o dado agora mostra { $pips }.
       *[other] Para { $seat }, vale um dos dados de reserva: eles mostram { $pips }.
    }
cloister-glimpsed = { $seat } aparece em { $spaces } ({ $room }).
cloister-vanished = { $seat } desaparece da casa { $space }.
cloister-heard = { $guard ->
        [abbess] A Abadessa ouve { $seat }, do lado da casa { $space }.
       *[prioress] A Prioresa ouve { $seat }, do lado da casa { $space }.
    }
cloister-home = { $seat } está de volta à cela com seu desejo!
cloister-went-home = { $free ->
        [yes] { $seat } se arrasta até a casa { $space } e escapa de novo.
       *[no] { $seat } se arrasta até a casa { $space }, de castigo.
    }
cloister-took-route = { $guard ->
        [abbess] A Abadessa segue a rota “{ $route }” (destino: { $room }).
       *[prioress] A Prioresa segue a rota “{ $route }” (destino: { $room }).
    }
cloister-halted = { $pace ->
        [walk] { $guard ->
        [abbess] A Abadessa anda até a casa { $space } ({ $room }).
       *[prioress] A Prioresa anda até a casa { $space } ({ $room }).
    }
       *[run] { $guard ->
        [abbess] A Abadessa corre até a casa { $space } ({ $room }).
       *[prioress] A Prioresa corre até a casa { $space } ({ $room }).
    }
    }
cloister-spotted = { $guard ->
        [abbess] A Abadessa avista { $seat } na casa { $space } ({ $room }).
       *[prioress] A Prioresa avista { $seat } na casa { $space } ({ $room }).
    }
cloister-caught = { $guard ->
        [abbess] A Abadessa apanha { $seat } na casa { $space } ({ $room })!
       *[prioress] A Prioresa apanha { $seat } na casa { $space } ({ $room })!
    }
cloister-listened = { $guard ->
        [abbess] A Abadessa escuta e tira { $pips }.
       *[prioress] A Prioresa escuta e tira { $pips }.
    }
cloister-calmed = { $guard ->
        [abbess] Tudo em silêncio: a Abadessa deve seguir sua rota.
       *[prioress] Tudo em silêncio: a Prioresa deve seguir sua rota.
    }
cloister-wishes = { $seat } tem um desejo: { $wish } ({ $room }). A chave: { $keyroom }.
cloister-holds = { $seat } tem uma bênção: { $blessing }.
cloister-head-start = { $seat } começa com { $grace } de Graça.
cloister-repented = { $seat } faz penitência e tem { $grace } de Graça.
cloister-graced = { $seat } gasta Graça: mais um passo, sem ruído (sobra: { $left }).
cloister-move-again = As noviças movem pela segunda vez.
cloister-moved = { $steps ->
        [0] { $seat } fica na casa { $to } ({ $room }).
       *[other] { $seat } vai da casa { $from } à { $to } ({ $room }).
    }
cloister-took-key = { $seat } põe a chave no bolso ({ $room }).
cloister-took-wish = { $seat } consegue seu desejo: { $wish }.
cloister-lost-wish = { $seat } perde seu desejo: { $wish }.
cloister-feigned = { $guard ->
        [abbess] { $seat } atira uma pedrinha na casa { $space }, para enganar a Abadessa.
       *[prioress] { $seat } atira uma pedrinha na casa { $space }, para enganar a Prioresa.
    }
cloister-near-miss = { $guard ->
        [abbess] A Abadessa passa a um passo de { $seat } e nada vê ({ $room }).
       *[prioress] A Prioresa passa a um passo de { $seat } e nada vê ({ $room }).
    }

cloister-won-home = { $count ->
        [one] { $winners } vence: voltou à cela com seu desejo na rodada { $round }.
       *[other] { $winners } dividem a vitória: voltaram com seus desejos na rodada { $round }.
    }
cloister-won-least-caught = { $count ->
        [one] { $winners } vence: das noviças que voltaram na rodada { $round }, a sua foi a menos apanhada.
       *[other] { $winners } dividem a vitória: das noviças que voltaram na rodada { $round }, as suas foram as menos apanhadas.
    }
cloister-won-catches = { $catches ->
        [one] { $seat } vence: as vigias fizeram sua captura na rodada { $round }.
       *[other] { $seat } vence: as vigias fizeram { $catches } capturas até a rodada { $round }.
    }
cloister-won-dawn = { $seat } vence: amanheceu após a rodada { $round }, e nenhuma noviça voltou com seu desejo.

cloister-step = Ir à casa { $space }
cloister-stop = Parar aqui
cloister-extra-step = Dar um passo extra até { $space }
cloister-arm = Parar aqui e preparar a bênção
cloister-false-noise = { $guard ->
        [abbess] Parar aqui e fazer a Abadessa ouvir um ruído falso da casa { $space }
       *[prioress] Parar aqui e fazer a Prioresa ouvir um ruído falso da casa { $space }
    }
cloister-go-home = { $free ->
        [yes] Andar até { $space } e escapar
       *[no] Andar até { $space } e seguir de castigo
    }
cloister-route = { $route } (destino: { $room })
cloister-route-unknown = Rota { $number }
cloister-listen = Parar e escutar
cloister-keep = Manter os dados
cloister-reroll = { $guard ->
        [abbess] Relançar o dado da Abadessa
       *[prioress] Relançar o dado da Prioresa
    }
cloister-raise = { $guard ->
        [abbess] Somar 1 ao dado da Abadessa
       *[prioress] Somar 1 ao dado da Prioresa
    }

cloister-no-not-now = Isso não é possível neste ponto da jogada.
cloister-no-blessing = Isso exige a bênção { $blessing }, ainda por usar.
cloister-no-die-blessing = Só se pode preparar uma bênção de dado de escuta ainda por usar.
cloister-no-caught = Uma noviça apanhada anda 3 ou 4 passos rumo à cela, e só escapa onde nenhuma vigia a vê.
cloister-no-card = A jogada começa com uma carta de movimento.
cloister-no-guard-card = A jogada de uma vigia começa com Andar ou Correr.
cloister-no-room = { $least ->
        [one] “{ $pace }” exige pelo menos um passo, e não há espaço.
       *[other] “{ $pace }” exige pelo menos { $least } passos, e não há espaço por aí.
    }
cloister-no-more-steps = { $most ->
        [0] “{ $pace }” não permite nenhum passo.
       *[other] “{ $pace }” permite no máximo { $most } passos.
    }
cloister-no-fewer-steps = { $least ->
        [one] “{ $pace }” exige pelo menos um passo.
       *[other] “{ $pace }” exige pelo menos { $least } passos.
    }
cloister-no-extra-yet = O passo extra vem logo após o último da carta.
cloister-no-wall = Há uma parede entre { $from } e { $to }.
cloister-no-path = Não se vai de { $from } a { $to } num só passo.
cloister-no-key = A porta entre { $from } e { $to } está trancada e exige chave.
cloister-no-guard = Há uma vigia na casa { $to }.
cloister-no-twice = O caminho não pode passar duas vezes pela casa { $to }.
cloister-no-beside = O ruído falso fica a um passo da vigia.
cloister-no-route = Antes, a vigia deve seguir uma rota não usada que comece na casa { $space }.
cloister-no-cell = As vigias não entram nas celas das noviças.
cloister-no-leaving = A vigia segue sua rota até ouvir ou ver uma noviça.
cloister-no-listening = Só pode escutar a vigia que andou.

cloister-foul-card = Não mostrou carta de movimento na rodada { $round }.
cloister-foul-answer = Respondeu a uma pergunta que não foi feita na rodada { $round }.
cloister-foul-sight = Relatou na rodada { $round } algo que nenhuma vigia poderia ter visto.
cloister-foul-noise = Relatou na rodada { $round } um ruído que nenhuma vigia poderia ter ouvido.
cloister-foul-blessing = Jogou uma segunda bênção na rodada { $round }.
cloister-foul-classic = Jogou uma bênção na rodada { $round }, mas as regras clássicas não têm bênçãos.
cloister-lie-unseen = Disse estar fora de vista na rodada { $round }, mas estava na casa { $space }.
cloister-lie-elsewhere = Disse estar na casa { $said } na rodada { $round }, mas estava na { $space }.
cloister-lie-unglimpsed = Disse estar fora de vista na rodada { $round }, mas estava bem à vista em { $seen }.
cloister-lie-glimpses = Mentiu sobre o que as vigias viram na rodada { $round } (casas que disse estarem à vista: { $said }). O caminho foi { $path }.
cloister-lie-unheard = { $guard ->
        [abbess] Disse que a Abadessa não a ouviu na rodada { $round }, mas estava ao alcance do ouvido, na casa { $space }.
       *[prioress] Disse que a Prioresa não a ouviu na rodada { $round }, mas estava ao alcance do ouvido, na casa { $space }.
    }
cloister-lie-noise = { $guard ->
        [abbess] Disse que a Abadessa a ouviu do lado de { $said } na rodada { $round }, o que é falso: estava na casa { $space }.
       *[prioress] Disse que a Prioresa a ouviu do lado de { $said } na rodada { $round }, o que é falso: estava na casa { $space }.
    }
cloister-lie-blessing = Mentiu sobre o uso da sua bênção na rodada { $round }.
cloister-lie-no-wish = Disse estar na cela com o desejo na rodada { $round }, mas não o tinha buscado, e estava na casa { $space }.
cloister-lie-not-home = Disse estar na cela com o desejo na rodada { $round }, mas estava na casa { $space }.
cloister-lie-home = Escondeu, na rodada { $round }, que estava na cela com o desejo.
