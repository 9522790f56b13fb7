# Model-written, and not checked by a native speaker.

manor-piece = { $piece }: { $spot }
manor-played-by = { $suspect } ({ $seat })
manor-personality = { $power }: { $effect }
manor-room-does = Entre e lance um boato sobre esta sala.
manor-pool-does = Veja as cartas que estão aqui e, se quiser, acuse.
manor-intrigue-does = O movimento acaba aqui, e você tira uma carta de intriga.
manor-passage-to = Passagem secreta: { $room }
manor-passage-does = Use-a em vez de lançar os dados.
manor-pool-card = Uma carta que sobrou da distribuição. Venha à piscina para vê-la.
manor-pool-card-seen = Na piscina: { $card }
manor-envelope = Envelope
manor-envelope-sealed = O envelope selado. Nenhum computador desta mesa sabe o que há nele até alguém acusar.
manor-envelope-known = No envelope: { $theory }.
manor-deck = Baralho de intriga: { $cards ->
        [0] vazio
        [one] uma carta
       *[other] { $cards } cartas
    }
manor-clock-card = Relógio
manor-clocks = Relógios: { $drawn } de { $total }
manor-clocks-do = Quem tirar o último relógio sai do jogo.
manor-clocks-struck = O último relógio voltou ao baralho. Quem o tirar lança um dado, e sai do jogo com um 1.

manor-no-rumour = A casa está em silêncio. Ainda não corre nenhum boato.
manor-reply-none = { $seat }: nenhuma das três
manor-reply-one = { $seat }: mostra uma carta
manor-reply-no-comment = { $seat }: nada a dizer
manor-reply-unasked = { $seat }: não respondeu

manor-has-keepers = { $count ->
        [0] Não tem trunfos
        [one] Tem um trunfo
       *[other] Tem { $count } trunfos
    }
manor-has-seen-pool = Viu as cartas da piscina
manor-is-out-clock = Fora: tirou o último relógio
manor-is-out-accusation = Fora: errou a acusação
manor-no-hand = Você recebe as cartas quando todos tiverem um suspeito.
manor-held-by = { $card }, na mão de { $seat }
manor-unseen = Ninguém mais viu esta carta.
manor-seen-by = Vista por { $seats }.
manor-last-seen = Sua última descoberta: { $seat } tem { $card }.
manor-power-spent = Você já usou seu poder.
manor-not-its-moment = Não é a hora desta carta.
manor-is-armed = Preparado. { $effect }

manor-cast-heading = Os suspeitos
manor-rumour-heading = Local do crime: { $room }. Quem foi, e com que arma?
manor-accuse-heading = Sua única acusação é definitiva. Se errar, você sai.
manor-accuse-final = Acusar { $theory }? Não tem volta.
manor-accuse-verb = Acusar de vez
manor-pick-pawn = Escolha o seu suspeito.
manor-pick-start = É a sua vez.
manor-pick-passage = Você pode usar a passagem secreta que brilha.
manor-pick-only-passage = As portas estão barradas, mas a passagem que brilha está livre.
manor-pick-square = Escolha uma casa ou sala que brilha, a { $steps ->
        [one] { $steps } passo
       *[other] até { $steps } passos
    }.
manor-pick-rumour = Escolha um suspeito e uma arma.
manor-pick-show = Escolha uma carta que brilha para mostrar a { $seat }.
manor-pick-draw = O boato moveu seu peão: pode tirar uma carta.
manor-pick-accuse = Você sabe a resposta?
manor-pick-accusation = Escolha um suspeito, uma arma e uma sala.
manor-pick-close = Jogue ou prepare uma carta que brilha, ou termine a vez.
manor-pick-end = Você não tem nada para jogar agora.
manor-pick-place = Escolha uma sala ou a piscina.
manor-pick-errand = Escolha o peão que volta ao início.
manor-pick-afar = Escolha a sala do seu boato.
manor-pick-player = Escolha o peão do jogador cuja carta você verá.
manor-pick-survey = Quer tirar também uma carta de intriga?

manor-notes = Notas
manor-notes-key = As marcas castanhas são o que você viu, e as vermelhas são as suas. Um ponto é um boato a que o jogador respondeu com uma carta que você não viu.
manor-notes-key-deduced = As marcas castanhas são o que você viu; as azuis, deduções; as vermelhas, as suas. Um ponto é um boato a que o jogador respondeu com uma carta que você não viu.
manor-notes-field = Suas anotações
manor-notes-keyboard = Marcar a folha pelo teclado (N)
manor-row = Notas sobre { $card }
manor-column = Notas sobre: { $holder }
manor-cell = { $card } – { $holder }
manor-cell-seen = { $holds ->
        [yes] Visto: está aí.
       *[no] Visto: não está aí.
    }
manor-cell-follows = { $holds ->
        [yes] Deduz-se que está aí.
       *[no] Deduz-se que não está aí.
    }
manor-cell-marked = { $mark ->
        [yes] Sua marca: sim.
        [no] Sua marca: não.
       *[perhaps] Sua marca: talvez.
    }
manor-cell-open = Não se sabe.
manor-cell-showed = Mostrou uma destas: { $cards }.
manor-known-held = { $seat } tem esta carta.
manor-known-pool = Esta carta está na piscina.
manor-known-envelope = Esta carta está no envelope.

manor-could-have-known = Quem podia saber, e desde quando
manor-insight = { $seat }: { $when }
manor-knew-from = Desde a rodada { $round }, na vez de { $turn }
manor-never-knew = Nunca teve como ter certeza
manor-guessed = Arriscou e acertou

manor-tip-cast = Cada jogador é um dos suspeitos, e qualquer um pode ser o culpado, até o seu. Só mudam o ponto de partida e um poder, que vale uma vez por partida.
manor-tip-goal = Um suspeito, uma arma e uma sala estão selados neste envelope. Descubra quais, venha à piscina e faça a acusação.
manor-tip-hand = Estas cartas são suas, logo não estão no envelope. Cada outra carta que você vir elimina mais uma.
manor-tip-notes = Sua folha assinala cada carta que você vê e risca as que um jogador diz não ter. Clique num quadrado vazio para pôr uma marca sua.
manor-tip-roll = Lance os dados e vá para uma sala. Só nas salas se fazem perguntas.
manor-tip-move = Você pode parar em qualquer casa que brilha. Uma sala com pegadas é melhor: lá você lança um boato. Um “?” faz parar e dá uma carta de intriga.
manor-tip-passage = Esta passagem leva ao canto oposto. Você pode usá-la em vez dos dados.
manor-tip-rumour = Cite cartas que você não viu. O primeiro jogador que tiver uma deve mostrá-la. Citar uma carta sua torna a pergunta mais precisa.
manor-tip-asking = A pergunta dá a volta pela esquerda de quem a fez. Um X quer dizer “nenhuma das três”, e todos ficam sabendo. Só quem perguntou vê a carta mostrada.
manor-tip-show = Você tem uma das cartas do boato, então deve mostrar uma. A que essa pessoa já viu é a que menos revela.
manor-tip-power = O poder do seu suspeito brilha quando pode ser usado. Vale uma vez por partida.
manor-tip-keeper = Isto é um trunfo. Ninguém mais sabe qual. Aponte para ler; ele brilha quando pode ser jogado.
manor-tip-arm = Clique neste trunfo para prepará-lo em segredo. Ele será jogado por você na primeira ocasião.
manor-tip-clocks = Saiu um relógio. Eles não fazem mal até o último: quem tirar esse sai do jogo.
manor-tip-accuse = Acuse só quando tiver certeza. É uma única tentativa, e só você olha dentro do envelope.

## What the player is told

manor-you-cast = Escolha com quem jogar.
manor-you-start = É a sua vez de andar.
manor-you-move = Ande { $steps ->
        [one] uma casa
       *[other] até { $steps } casas
    }.
manor-you-rumour = Lance um boato ({ $room }).
manor-you-show = Mostre uma carta a { $seat }.
manor-you-are-shown = { $seat } escolhe uma carta para mostrar a você.
manor-you-draw = { $seat } citou você. Você pode tirar uma carta de intriga.
manor-you-accuse = Você está na piscina e pode acusar.
manor-you-close = Termine a sua vez.
manor-roll-first = Lance os dados primeiro.
manor-hint-square = Siga a trilha azul
manor-go-corridor = Parar no corredor. Passos: { $steps }.
manor-go-intrigue = Parar no “?” e tirar uma carta. Passos: { $steps }.
manor-warn-own = Você tem { $card } na mão, então isto está errado.
manor-warn-seen = { $card } não está no envelope, então isto está errado.
manor-accuse-anyway = Acusar mesmo assim
manor-tip-pool = As cartas que sobraram estão na piscina. Até você vê-las, uma carta que ninguém mostra pode estar lá.

## The table of rumours

manor-rumours = Boatos
manor-rumours-latest = Recentes primeiro
manor-rumours-key = O “?” marca quem perguntou, o xis quem passou e a carta quem mostrou uma. Se você a viu, ela traz a figura.
manor-rumours-row = Rodada { $round }: { $theory }
manor-part-asked = { $seat }: pergunta
manor-part-accused = { $seat }: acusa e erra
manor-part-showed = { $seat }: mostra { $card }
manor-part-peeked = { $seat }: vê pela fechadura
manor-tip-rumours = A página “Boatos” guarda cada pergunta. Se alguém mostrou uma carta e você sabe que duas das três estão em outro lugar, era a terceira.

## The big moments

manor-moment-card = { $seat } tem esta carta
manor-moment-pool = Você acha isto na piscina
manor-moment-silence = Ninguém mostra carta a você
manor-moment-you-wrong = Você errou
manor-moment-you-know = Esta é a resposta. Guarde segredo.
manor-moment-wrong = { $seat } acusa e erra
manor-moment-not-all = Ao menos uma destas está errada.
manor-moment-clock = Soa o último relógio
manor-moment-you-out = Você sai do jogo.
manor-moment-you-solved = Você resolveu o caso!
manor-moment-solved = { $seat } resolve o caso
manor-moment-unsolved = O caso fica sem solução
