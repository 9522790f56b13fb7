# Model-written, and not checked by a native speaker.

manor-title = Crime na Mansão
manor-blurb = Vá de sala em sala espalhando boatos, até só você saber quem foi, com que arma e onde.
manor-rules =
    Um suspeito, uma arma e uma sala ficam selados no envelope. As outras cartas são distribuídas, e as que sobram ficam na piscina. Descubra os três antes dos outros.

    Na sua vez, lance os dados e ande até esse número de casas, nunca na diagonal nem por cima de outro jogador. Uma sala, a piscina ou uma casa “?” encerra o movimento. Você deve sair da sala em que está, a menos que um boato tenha levado você até lá. Passagens secretas ligam cantos opostos e substituem os dados.

    Ao entrar numa sala, lance um boato: um suspeito, uma arma e essa sala. Os jogadores respondem um a um, a partir da sua esquerda. O primeiro que tiver uma das três cartas mostra uma a você, em segredo.

    Quem tira “?” no dado ou para numa casa “?” recebe uma carta de intriga. Os trunfos ajudam: guarde-os até a hora certa. Os relógios vão se somando, e quem tirar o último sai do jogo. Seu suspeito tem ainda um poder, que você pode usar uma vez.

    Na piscina, você vê as cartas que estão lá e pode fazer sua única acusação. Se acertar, vence. Se errar, sai do jogo, mas continua a responder aos boatos.
manor-option-deduce = As notas fazem as deduções

manor-captain = Capitão Ashdown
manor-dowager = Lady Marchmont
manor-medium = Madame Zelenka
manor-doctor = Doutor Pryce
manor-housekeeper = Sra. Oakes
manor-judge = Juiz Harrow

manor-paper-knife = Abre-cartas
manor-blunderbuss = Bacamarte
manor-nightshade = Beladona
manor-shears = Tesoura
manor-mallet = Marreta
manor-crossbow = Besta
manor-bust = Busto
manor-skillet = Frigideira
manor-cane = Bengala
manor-harpoon = Arpão
manor-icicle = Estaca de Gelo
manor-horseshoe = Ferradura

manor-orangery = Estufa
manor-music-room = Sala de Música
manor-map-room = Sala de Mapas
manor-gallery = Galeria
manor-wine-cellar = Adega
manor-scullery = Copa
manor-trophy-room = Sala de Caça
manor-chapel = Capela
manor-boudoir = Alcova
manor-aviary = Aviário
manor-nursery = Berçário
manor-darkroom = Câmara Escura

manor-no-such-card = uma carta que não existe
manor-pool = Piscina
manor-square = coluna { $column }, linha { $row }
manor-intrigue-square = “?” na coluna { $column }, linha { $row }
manor-theory = { $suspect }, com { $weapon } ({ $room })

manor-second-wind = Novo fôlego
manor-second-wind-effect = Após lançar os dados, some { $steps } aos passos.
manor-servants-stair = Escada de serviço
manor-servants-stair-effect = Em vez de lançar, vá a qualquer sala ou à piscina.
manor-linger = Sem pressa
manor-linger-effect = Em vez de andar, fique na sala e lance um boato.
manor-no-comment = Nada a dizer
manor-no-comment-effect = Prepare no fim da sua vez. Na próxima pergunta, você passa sem dizer se tem carta.
manor-keyhole = Fechadura
manor-keyhole-effect = Prepare no fim da sua vez. Você vê a próxima carta mostrada a outro jogador.
manor-restless = Insônia
manor-restless-effect = No fim da sua vez, jogue de novo.
manor-light-fingers = Mão leve
manor-light-fingers-effect = No fim da sua vez, veja uma carta ao acaso de quem está à sua direita.
manor-false-errand = Falso recado
manor-false-errand-effect = No fim da sua vez, mande um peão de volta ao início.

manor-move-twice = Marcha forçada
manor-move-twice-effect = Após um movimento sem boato, mova-se outra vez.
manor-second-rumour = Última palavra
manor-second-rumour-effect = Após seu boato, lance outro na mesma sala.
manor-afar = Vidência
manor-afar-effect = Após andar, lance seu boato sobre qualquer outra sala.
manor-glimpse = Consulta
manor-glimpse-effect = Antes de andar, veja uma carta ao acaso de um jogador.
manor-survey = Chave mestra
manor-survey-effect = Antes de andar, veja as cartas da piscina e, se quiser, tire uma de intriga.
manor-two-answers = Acareação
manor-two-answers-effect = Ao lançar um boato, receba resposta dos dois primeiros que puderem.

manor-now-lots = Sorteio de quem começa.
manor-now-cast = { $seat } escolhe seu suspeito.
manor-now-deal = Sela-se o envelope e distribuem-se as cartas.
manor-now-start = É a vez de { $seat }.
manor-now-roll = { $seat } lança os dados.
manor-now-move = { $seat } anda { $steps ->
        [one] { $steps } casa
       *[other] até { $steps } casas
    }.
manor-now-rumour = { $seat } lança um boato ({ $room }).
manor-now-ask = { $player } pergunta a { $seat }.
manor-now-show = { $seat } mostra uma carta a { $player }.
manor-now-offer = O boato cita { $seat }, que pode tirar uma carta de intriga.
manor-now-draw = { $seat } tira uma carta de intriga.
manor-now-fate = { $seat } lança um dado, e sai se tirar 1.
manor-now-lay-open = As cartas de { $seat } são reveladas.
manor-now-restock = As cartas de intriga são embaralhadas.
manor-now-glimpse = { $player } vê uma carta ao acaso de { $seat }.
manor-now-peer = { $seat } olha as cartas da piscina.
manor-now-accuse = { $seat } está na piscina e pode acusar.
manor-now-check = { $seat } olha dentro do envelope.
manor-now-reveal = O envelope é aberto.
manor-now-close = { $seat } termina a vez.

manor-first = Por sorteio, { $seat } começa.
manor-cast = { $seat } joga como { $suspect }.
manor-dealt = O envelope está selado. Cada jogador recebe { $each ->
        [one] uma carta
       *[other] { $each } cartas
    }{ $pool ->
        [0] .
        [one] , e uma fica na piscina.
       *[other] , e { $pool } ficam na piscina.
    }
manor-round = Rodada { $round }
manor-rolled = { $seat } tira { $steps }.
manor-rolled-intrigue = { $seat } tira { $steps } e um “?”.
manor-walked = { $seat } para no corredor.
manor-stopped-on-intrigue = { $seat } para num “?”.
manor-entered = { $seat } entra numa sala: { $room }.
manor-took-passage = { $seat } se esgueira pela passagem secreta: { $room }.
manor-reached-pool = { $seat } chega à piscina.
manor-stayed = { $seat } fica na sala.
manor-shut-in = { $seat } encontra todas as saídas fechadas.
manor-rumour = { $seat } sussurra que foi { $theory }.
manor-holds-none = { $seat } não tem nenhuma das três.
manor-showed = { $seat } mostra uma carta a { $to }.
manor-unanswered = Ninguém mostra carta a { $seat }.
manor-peered = { $seat } olha as cartas da piscina.
manor-glimpsed = { $seat } vê uma carta ao acaso de { $of }.
manor-kept = { $seat } tira uma carta de intriga e a guarda.
manor-clock = { $seat } tira o relógio { $number } de { $of }.
manor-clock-again = { $seat } tira de novo o último relógio.
manor-fate = { $pips ->
        [1] { $seat } tira 1.
       *[other] { $seat } tira { $pips } e escapa.
    }
manor-restocked = As cartas de intriga usadas voltam ao baralho, embaralhadas.
manor-played = { $seat } joga { $keeper }.
manor-sent-back = { $suspect } volta ao início.
manor-used = { $seat } usa { $power }.
manor-accused = { $seat } acusa: foi { $theory }!
manor-checked = { $seat } olha dentro do envelope.
manor-out-clock = Soou a hora de { $seat }, que sai do jogo.
manor-out-accusation = { $seat } errou e sai do jogo.
manor-laid-open = { $seat } tinha { $cards }.
manor-opened = O envelope é aberto: foi { $theory }.
manor-saw-hand = { $seat } recebe { $cards }.
manor-saw-card = A carta de { $seat } é { $cards }.
manor-saw-pool = { $seat } encontra na piscina: { $cards }.
manor-saw-envelope = { $seat } encontra no envelope: { $cards }.
manor-drew = O novo trunfo de { $seat } é { $keeper }.
manor-armed = { $seat } prepara: { $keepers }.
manor-moment-unanswered = Ninguém responde ao boato de { $seat }: { $theory }.
manor-could-know = A partir daqui, { $seat } já podia saber a resposta.
manor-won = { $seat } resolveu o caso: foi { $theory }.
manor-unsolved = Todos estão fora, e o caso fica sem solução. Foi { $theory }.

manor-do-pawn = Jogar como { $card }
manor-do-roll = Lançar os dados
manor-do-passage = Usar a passagem secreta
manor-do-stay = Ficar e lançar um boato
manor-do-wait = Esperar: não há saída
manor-do-go = Ir para: { $spot }
manor-do-rumour = Citar { $suspect } e { $weapon }
manor-do-show = Mostrar { $card }
manor-do-draw = Tirar carta de intriga
manor-do-not-draw = Não tirar
manor-do-accuse = Fazer a acusação
manor-do-not-accuse = Ainda não acusar
manor-do-name = Citar { $card }
manor-do-end-turn = Terminar a vez
manor-do-arm = Preparar { $keepers }
manor-do-play = Jogar { $keeper }
manor-do-stair = Usar a { manor-servants-stair }: { $spot }
manor-do-errand = Dar um { manor-false-errand } a { $card }
manor-do-use = Usar { $power }
manor-do-afar = Usar { manor-afar }: { $card }
manor-do-glimpse = Fazer uma { manor-glimpse } a { $seat }
manor-do-survey = { $draw ->
        [yes] Usar a { manor-survey } e tirar carta
       *[no] Usar a { manor-survey } sem tirar carta
    }

manor-not-held = Só se joga um trunfo que esteja na mão, e { $keeper } não está.
manor-not-now = Agora não é possível fazer isso assim. { $effect }
manor-no-power = Cada jogador só tem o poder do seu suspeito, e só uma vez.
manor-arm-held = Só se prepara um trunfo que esteja na mão.
manor-pawn-taken = Esse suspeito não está livre.
manor-must-move = Um peão que pode andar deve andar pelo menos uma casa.
manor-not-back = O movimento não pode acabar na sala em que ele, ou a vez, começou.
manor-square-taken = Há outro jogador ali.
manor-no-floor = Ali não há corredor.
manor-no-way = Jogadores, salas ou casas “?” barram todos os caminhos até lá.
manor-too-far = Fica a { $needed } passos, e o movimento tem { $steps }.
manor-no-step = Outros jogadores barram todos os passos.
manor-no-passage = Aqui não há passagem secreta.
manor-must-leave = Quem pode sair deve sair, a menos que o boato de um rival o tenha trazido.
manor-not-asked-for = Essa carta não é uma das três do boato.
manor-not-yours = Essa carta não está na mão.
manor-must-show = Quem tem alguma das três cartas do boato deve mostrar uma.
manor-must-rumour = Agora é preciso lançar um boato, com um suspeito e uma arma.
manor-name-three = A acusação cita um suspeito, uma arma e uma sala, nessa ordem.
manor-only-at-pool = Só se pode acusar ao chegar à piscina.
manor-not-wanted = Não é isso que se pede agora. { $wanted }

manor-lie = Na rodada { $round }: { $lie }
manor-lie-passed = Passou quando lhe pediram { $asked }, mas tinha { $held }.
manor-lie-held = Disse que mostraria uma carta entre { $asked }, mas não tinha nenhuma.
manor-lie-unarmed = Jogou { $keeper } sem ter preparado esse trunfo.
manor-lie-unplayed = Preparou { $keeper }, mas não jogou esse trunfo.
manor-lie-hid-clock = Tirou um relógio, mas guardou-o como se fosse um trunfo.
manor-lie-won = Disse ter vencido ao acusar { $said }. Mas foi { $truth }.
manor-lie-lost = Disse ter errado ao acusar { $said }, mas tinha acertado.
manor-foul-answer = Deu uma resposta que não corresponde à pergunta.
manor-foul-no-clock = Tirou um trunfo, mas disse que era um relógio.
manor-foul-no-keeper = Jogou um trunfo sem ter nenhum.
manor-foul-close = Terminou a vez de um modo que as regras não preveem.
manor-foul-accusation = Fez uma acusação que não cita um suspeito, uma arma e uma sala.
