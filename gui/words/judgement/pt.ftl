# Model-written, and not checked by a native speaker.

judgement-view-pick-set = Escolha uma carreira.
judgement-view-pick-action = Responda ou receba uma moeda.
judgement-view-pick-answer = Duas idas ao banco: agora é preciso responder.
judgement-view-pick-bank = Não há mais perguntas. Vá ao banco.
judgement-view-pick-hand = Escolha um gesto para selar.
judgement-view-confirm-answer = Dar esta resposta?

judgement-view-points = { $n ->
        [0] 0 pontos até aqui
        [one] { $n } ponto até aqui
       *[other] { $n } pontos até aqui
    }
judgement-view-visit = Ver os retratos e as respostas de { $seat }
judgement-view-poach = Tirar um seguidor de { $seat }
judgement-view-summary =
    Moedas: { $coins }. Seguidores: { $supporters }.
    Cartas pretas: { $black }. Cartas brancas: { $white }.
    Cartas de rodada: { $cards }.{ $misses ->
        [0] {""}
        [one] {" "}Perde a próxima vez.
       *[other] {" "}Perde as próximas { $misses } vezes.
    }
judgement-view-power-down = O poder de { $seat }, por usar
judgement-view-power-staked = O poder de { $seat }, à espera da próxima resposta
judgement-view-power-up = O poder de { $seat }, já usado
judgement-view-power-text = { $power }: { $does }
judgement-view-power-hidden = Fica virado para baixo até ser usado.
judgement-view-did-coin = Foi ao banco
judgement-view-did-buy = { $n ->
        [one] Comprou { $n } seguidor
       *[other] Comprou { $n } seguidores
    }
judgement-view-did-pass = Passou
judgement-view-did-miss = Perdeu a vez

judgement-view-question = Pergunta { $number } de { $of } para { $seat }
judgement-view-retired = { $seat } já disse tudo
judgement-view-no-questions = Não há mais perguntas. Só resta contar o dinheiro e, quem sabe, gastá-lo.
judgement-view-plus = +{ $n }
judgement-view-minus = −{ $n }
judgement-view-miss = −vez
judgement-view-then = Consequência: { $effect }. Pontos no fim: { $points }, e mais 2 se a carta for preta ou 1 se for branca.
judgement-view-then-cut = Diz “{ $effect }”, mas não há o bastante para tirar ou dar. Na prática: { $real }.

judgement-view-bank = { $n ->
        [one] O banco está na última.
       *[other] { $n } moedas no banco
    }
judgement-view-buy = Comprar apoio
judgement-view-pile = { $price ->
        [one] { $price } moeda cada
       *[other] { $price } moedas cada
    }, há { $n }
judgement-view-buy-how = Receba a moeda e depois compre. Um seguidor custa { $price } e vale 3: só compensa com uma carta de rodada. Clique de novo para levar mais.
judgement-view-power-how = { $does } Você pode usá-lo uma vez, antes da ação, e ganha 1 ponto por isso.

judgement-view-after-round = Após a rodada { $round } de { $of }
judgement-view-fits = Agora cabe a
judgement-view-fits-nobody = Não cabe a ninguém
judgement-view-card-rule = { $to }: { $then }.
judgement-view-card-now = { $rule } Se couber a um só jogador, ele fica com ela e ganha 2 pontos. Por ora, cabe a: { $seats }.
judgement-view-final-rule = O jogo acaba. Caem as máscaras e contam-se os pontos.

judgement-view-preview = { $set }. { $blurb } Você falaria por uma destas figuras, sem saber qual.
judgement-view-clues = { $mine ->
        [yes] Qual destes é você?
       *[no] Quem é { $seat }?
    }
judgement-view-known = { $seat } fala por { $figure }
judgement-view-key = Preta: fiel à figura. Branca: não.
judgement-view-clue-name = { $colour ->
        [black] Resposta { $number }: preta, fiel à figura
       *[white] Resposta { $number }: branca, infiel à figura
    }
judgement-view-clue =
    { $question }
    — { $answer }
judgement-view-clue-solved =
    { $clue }
    Quem diria isso: { $figures }.
judgement-view-cross-out = Clique para riscar. Só você vê suas notas.
judgement-view-bring-back = Retrato riscado. Clique para repor.

judgement-view-winner = Venceu
judgement-view-tied = Empate
judgement-view-term-coins = { $n ->
        [0] 0 moedas
        [one] { $n } moeda
       *[other] { $n } moedas
    } × { $each }
judgement-view-term-black = { $n ->
        [0] 0 cartas pretas
        [one] { $n } carta preta
       *[other] { $n } cartas pretas
    } × { $each }
judgement-view-term-white = { $n ->
        [0] 0 cartas brancas
        [one] { $n } carta branca
       *[other] { $n } cartas brancas
    } × { $each }
judgement-view-term-supporters = { $n ->
        [0] 0 seguidores
        [one] { $n } seguidor
       *[other] { $n } seguidores
    } × { $each }
judgement-view-term-turn-cards = { $n ->
        [0] 0 cartas de rodada
        [one] { $n } carta de rodada
       *[other] { $n } cartas de rodada
    } × { $each }
judgement-view-term-power = { $n ->
        [0] Poder não usado
       *[other] Poder usado
    }

judgement-tip-set = Escolha uma carreira. Cada uma tem sua história, seu poder e quatro figuras. Aponte uma para ler os retratos.
judgement-tip-portraits = Você fala por uma destas figuras, e nem o seu computador sabe qual. Leia as quatro antes de responder.
judgement-tip-answer = Escolha uma resposta e confirme. Vale 2 se a sua figura diria isso, e 1 se não. No começo, só resta adivinhar. As etiquetas mostram os outros efeitos.
judgement-tip-colour = Carta preta: sua figura diria isso. Carta branca: não diria. Quem fica de fora? Clique num retrato para riscá-lo.
judgement-tip-coin = Você também pode receber uma moeda, e a pergunta espera. Há mais rodadas que perguntas: escolha bem a hora. Após duas moedas seguidas, é preciso responder.
judgement-tip-turn-card = Esta carta é aplicada depois que todos jogam. Se couber só a você, fica também com ela, e ganha 2 pontos.
judgement-tip-buy = Ao receber a moeda, você pode comprar seguidores. Cada um custa { $price } e vale 3, mas muitas cartas de rodada premiam quem os tem.
judgement-tip-power = Este é o seu poder. Use-o uma vez, antes da ação. Usá-lo vale um ponto, então não o leve para o túmulo.
judgement-tip-last-round = Esta é a última rodada. Use o poder, se ainda puder, e pense duas vezes antes de comprar.
judgement-tip-tie = Empate! Cada um sela pedra, papel ou tesoura, e os selos são quebrados ao mesmo tempo.
judgement-tip-judged = Caíram as máscaras. Aponte uma das suas respostas, abaixo, para ver quem a teria dado.
