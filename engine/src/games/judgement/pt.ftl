# Model-written, and not checked by a native speaker.

judgement-title = Juízo Final
judgement-blurb = Responda por uma figura pública, sem saber qual das oito você é.
judgement-option-first = Jogar primeiro
judgement-rules =
    Você fala por uma de oito figuras públicas, e ninguém lhe diz qual. Leia os retratos e descubra pelas suas respostas.

    Na sua vez, faça uma de duas coisas. Responda à próxima pergunta e aplique a consequência impressa: a resposta é uma carta preta se a sua figura a daria, e branca se não. Ou receba uma moeda e depois, se quiser, compre seguidores, a 5 moedas cada. Após duas idas seguidas ao banco, você tem de responder.

    Uma vez por partida, antes da sua ação, você pode usar o poder da sua carreira.

    Uma vez por partida, antes da sua ação, você pode selar o nome da sua figura. Se acertar, vale 11 antes da primeira resposta, e depois 9, 7, 5, 3, 2 e 1. Se errar, custa 2. Na vez de um rival, você pode apostar na resposta que ele dará: três apostas certas seguidas valem 1.

    A carta de rodada que está à vista é aplicada depois que todos jogam. Se couber a um só jogador, ele fica com ela. Se couber a vários, afeta todos eles e fica com ela quem deles estava mais atrás no início da rodada. As três últimas são só para quem está atrás. Uma carta ou resposta que tiraria mais do que você tem não tira nada, nem dá nada em troca.

    Após a última rodada vem o Juízo Final. Conte 1 ponto por moeda, 2 por carta preta, 1 por carta branca, 3 por seguidor, 2 por carta de rodada e 1 por ter usado o poder. No empate, vence quem respondeu a mais perguntas; depois, decide-se por pedra, papel e tesoura.

    As regras clássicas não têm nomes nem apostas, e a carta de rodada fica oculta até todos jogarem.

judgement-now-lots = Sorteio em curso.
judgement-now-set = { $seat } escolhe uma carreira.
judgement-now-deal = As figuras são sorteadas em segredo.
judgement-now-turn = { $seat } responde à pergunta { $number } ou recebe uma moeda.
judgement-now-must-answer = { $seat } tem de responder à pergunta { $number }.
judgement-now-answer-or-buy = { $seat } responde à pergunta { $number } ou compra: o banco só tem uma moeda.
judgement-now-coin = { $seat } não tem mais perguntas e recebe uma moeda.
judgement-now-buy-or-pass = { $seat } compra ou passa: o banco só tem uma moeda.
judgement-now-colour = A resposta de { $seat } é fiel à figura?
judgement-now-name = { $seat } sela um nome.
judgement-now-draw = Revela-se a próxima carta de rodada.
judgement-now-unmask = Caem as máscaras.
judgement-now-throw = { $seats } desempatam com pedra, papel e tesoura.

judgement-gain-coins = +{ $n } { $n ->
        [one] moeda
       *[other] moedas
    }
judgement-lose-coins = −{ $n } { $n ->
        [one] moeda
       *[other] moedas
    }
judgement-gain-supporters = +{ $n } { $n ->
        [one] seguidor
       *[other] seguidores
    }
judgement-lose-supporters = −{ $n } { $n ->
        [one] seguidor
       *[other] seguidores
    }
judgement-lose-turn = perde a vez
judgement-no-change = nada muda
judgement-changes = { $changes }

judgement-to-most = Para quem tiver { $of ->
       *[coins] mais moedas
        [supporters] mais seguidores
        [black] mais cartas pretas
        [white] mais cartas brancas
        [answers] dado mais respostas
        [turn-cards] mais cartas de rodada
    }
judgement-to-fewest = Para quem tiver { $of ->
       *[coins] menos moedas
        [supporters] menos seguidores
        [black] menos cartas pretas
        [white] menos cartas brancas
        [answers] dado menos respostas
        [turn-cards] menos cartas de rodada
    }
judgement-to-reached = Para quem tiver { $count } ou mais { $of ->
       *[coins] moedas
        [supporters] seguidores
        [black] cartas pretas
        [white] cartas brancas
        [answers] respostas
        [turn-cards] cartas de rodada
    }
judgement-to-coin = Para quem for buscar uma moeda nesta rodada
judgement-to-bought = Para quem comprar um seguidor nesta rodada
judgement-to-black = Para quem ganhar carta preta nesta rodada
judgement-to-white = Para quem ganhar carta branca nesta rodada
judgement-to-power = Para quem usar o poder nesta rodada
judgement-to-behind = { $to }, entre quem está { $points } ou mais atrás do líder

judgement-power-bargain = { $coins ->
        [0] Ganhe um seguidor, de graça.
        [one] Um seguidor por { $coins } moeda.
       *[other] Um seguidor por { $coins } moedas.
    }
judgement-power-poach = { $coins ->
        [0] Tire um seguidor de um rival.
        [one] Tire um seguidor de um rival e pague-lhe { $coins } moeda.
       *[other] Tire um seguidor de um rival e pague-lhe { $coins } moedas.
    }
judgement-power-extra-turn = { $coins ->
        [0] Faça duas ações nesta vez.
        [one] Ganhe { $coins } moeda e faça duas ações nesta vez.
       *[other] Ganhe { $coins } moedas e faça duas ações nesta vez.
    }
judgement-power-encore = { $coins ->
        [one] Se a próxima resposta der carta preta, ganhe { $coins } moeda.
       *[other] Se a próxima resposta der carta preta, ganhe { $coins } moedas.
    }

judgement-choice-coin = { $buy ->
        [0] Receber moeda
        [one] Receber moeda e comprar { $buy } seguidor
       *[other] Receber moeda e comprar { $buy } seguidores
    }
judgement-choice-buy = { $buy ->
        [one] Comprar { $buy } seguidor
       *[other] Comprar { $buy } seguidores
    }
judgement-choice-pass = Passar
judgement-choice-power = Usar { $power }
judgement-choice-poach = Usar { $power } contra { $rival }
judgement-choice-name = Nomear a sua figura
judgement-choice-no-bet = Sem aposta
judgement-choice-bet = Apostar em: { $answer }
judgement-choice-unknown = Algo que não está na mesa
judgement-rock = Pedra
judgement-paper = Papel
judgement-scissors = Tesoura

judgement-no-turn = Não é a sua vez.
judgement-no-turn-but-bet = Não é a sua vez, mas você pode apostar na resposta.
judgement-no-figure = Agora é preciso nomear uma figura da sua carreira.
judgement-no-second-name = A figura só se nomeia uma vez.
judgement-no-set = Essa carreira não está livre.
judgement-no-set-yet = Primeiro é preciso escolher uma carreira.
judgement-no-hand = Só pedra, papel ou tesoura podem desempatar.
judgement-no-question = Não há mais perguntas.
judgement-no-third-coin = Após duas idas seguidas ao banco, é preciso responder à pergunta.
judgement-no-last-coin = Não se pode levar a última moeda do banco.
judgement-no-buying-alone = Os seguidores são comprados depois de receber uma moeda.
judgement-no-supporters = Não há seguidores suficientes na pilha.
judgement-no-money = { $coins ->
        [one] Faltam moedas: um seguidor custa { $coins } moeda.
       *[other] Faltam moedas: um seguidor custa { $coins } moedas.
    }
judgement-no-pass = Só pode passar quem não tem pergunta a responder nem moeda a receber.
judgement-no-second-power = O poder só se usa uma vez.
judgement-no-rival = Este poder exige um rival que tenha um seguidor.
judgement-no-such-move = Essa jogada não vale nesta vez.

judgement-starts = { $seat } começa.
judgement-chose-set = { $seat } escolhe a carreira: { $set }.
judgement-masked = Sorteia-se uma figura para { $seat }. O computador de { $holder } a guarda, sem mostrar.
judgement-round = Rodada { $round }. Vem aí: { $card }. { $to }: { $then }.
judgement-last-round = Rodada { $round }, a última. O Juízo Final está à vista.
judgement-round-unseen = Rodada { $round }. A carta de rodada fica oculta até todos jogarem.
judgement-trailing = { $count ->
        [0] Ninguém está tão atrás assim.
       *[other] É uma chance para { $seats }.
    }
judgement-answered = Pergunta { $number } para { $seat }: { $question } — { $answer }
judgement-coloured = { $colour ->
        [black] Fiel à figura: { $seat } fica com uma carta preta.
       *[white] Infiel à figura: { $seat } fica com uma carta branca.
    }
judgement-bet-won = { $seat } já sabia: { $streak } de { $of } apostas seguidas.
judgement-bet-scored = { $seat } completa uma série de apostas e marca um ponto.
judgement-bet-lost = { $seat } apostou na outra resposta.
judgement-named = { $seat } arrisca e sela um nome: +{ $worth } se acertar.
judgement-sealed-name = Sob o selo de { $seat }: { $figure }.
judgement-affected = { $seat }: { $effect }.
judgement-unaffected = Nada muda para { $seat }: não há o bastante para tirar, ou para dar.
judgement-took-coin = { $seat } recebe uma moeda.
judgement-bought = { $seat } compra { $supporters ->
        [one] um seguidor
       *[other] { $supporters } seguidores
    } por { $coins ->
        [0] 0 moedas
        [one] { $coins } moeda
       *[other] { $coins } moedas
    }.
judgement-passed = { $seat } passa.
judgement-missed-turn = { $seat } perde a vez.
judgement-used-power = { $seat } usa { $power }: “{ $does }”
judgement-poached = Um seguidor troca { $rival } por { $seat }, que { $coins ->
        [0] não paga nada
        [one] paga { $coins } moeda
       *[other] paga { $coins } moedas
    }.
judgement-encore = { $won ->
        [yes] A plateia pede bis a { $seat }.
       *[no] Ninguém pede bis a { $seat }.
    }
judgement-followed = { $count ->
        [0] A carta “{ $card }” não cabe a ninguém e é descartada.
        [1] A carta “{ $card }” cabe a { $seats }, que fica com ela.
       *[other] A carta “{ $card }” cabe a { $seats }, e ninguém fica com ela.
    }
judgement-followed-by-several = A carta “{ $card }” cabe a { $seats }.
judgement-followed-unseen = A carta de rodada é “{ $card }”. { $to }: { $then }. { $count ->
        [0] Não cabe a ninguém.
       *[other] Cabe a { $seats }.
    }
judgement-kept-card = { $seat } estava mais atrás, e fica com a carta.
judgement-final = Chegou o Juízo Final.
judgement-declared = { $seat } rompe o selo: “Eu sou { $figure }.”
judgement-unmasked = { $seat } falava por { $figure }, e soma { $score }.
judgement-tied = { $seats } empatam.
judgement-sealed = { $seat } sela um gesto: { $hand }.
judgement-threw = { $seat } mostra { $hand }.
judgement-drew-lot = A sorte escolhe { $seat }.

judgement-won-points = { $seat } vence como { $figure }, com um total de { $score }.
judgement-won-answers = { $seat } vence como { $figure }: empatou em { $score }, mas respondeu a mais perguntas.
judgement-won-hands = { $seat } vence como { $figure }: empatou em { $score }, mas ganhou em pedra, papel e tesoura.
judgement-won-lots = { $seat } vence como { $figure }: empatou em { $score } e ganhou o sorteio.

judgement-moment-given-away = A resposta { $number } revelou tudo: { $seat } só podia ser { $figure }.
judgement-moment-drawn = { $seat } fala por { $figure }, e não sabe.
judgement-moment-named = { $seat } selou o nome de { $figure }, valendo +{ $worth } se acertar.
judgement-moment-bought-card = { $seat } comprou apoio bem a tempo da carta “{ $card }”.

judgement-foul-no-hand = Mostrou algo que não é pedra, papel nem tesoura.
judgement-foul-no-move = Selou algo que não é jogada nesta vez.
judgement-foul-no-bet = Mostrou algo que não é uma aposta.
judgement-foul-no-name = Declarou um nome que não existe na sua carreira.
judgement-lie = { $said ->
        [black] Deu carta preta à resposta { $number } de { $seat }, mas { $figure } não diria isso.
       *[white] Deu carta branca à resposta { $number } de { $seat }, mas é exatamente o que { $figure } diria.
    }
judgement-lie-name = Declarou outro nome, depois de selar o de { $figure }.
judgement-lie-unasked = Declarou uma cor sem haver resposta à espera.
