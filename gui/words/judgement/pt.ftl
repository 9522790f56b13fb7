# Model-written, and not checked by a native speaker.

judgement-view-pick-set = Escolha uma carreira.
judgement-view-pick-action = Responda ou receba uma moeda.
judgement-view-pick-answer = Duas idas ao banco: agora é preciso responder.
judgement-view-pick-bank = Não há mais perguntas. Vá ao banco.
judgement-view-pick-hand = Escolha um gesto para selar.
judgement-view-pick-name = Escolha a figura que você acha que é.
judgement-view-pick-bet = O que { $seat } vai responder? Escolha uma para apostar.
judgement-view-confirm-answer = Dar esta resposta?
judgement-view-confirm-dare = Nomear a sua figura agora? Não há volta.
judgement-view-confirm-name = Selar o nome { $figure }?

judgement-view-points = { $n ->
        [0] 0 pontos até aqui
        [one] { $n } ponto até aqui
       *[other] { $n } pontos até aqui
    }
judgement-view-players = Jogadores
judgement-view-standing = O que { $seat } tem
judgement-view-score-how = Pontos até aqui. Um nome selado só conta no fim.
judgement-view-term = { $of ->
       *[coins] Moedas
        [black] Cartas pretas
        [white] Cartas brancas
        [supporters] Seguidores
        [turn-cards] Cartas de rodada
        [power] Poder usado
    }: { $each } cada
judgement-view-said = { $seat }: { $answer }
judgement-view-visit = Ver os retratos e as respostas de { $seat }
judgement-view-poach = Tirar um seguidor de { $seat }
judgement-view-from-whom = De quem?
judgement-view-rival = Seguidores: { $supporters }. Pontos: { $score }.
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

judgement-view-question = Pergunta { $number } de { $of } para { $seat }
judgement-view-own-question = Sua pergunta { $number } de { $of }
judgement-view-retired = { $seat } já disse tudo
judgement-view-no-questions = Não há mais perguntas. Só resta contar o dinheiro e, quem sabe, gastá-lo.
judgement-view-miss = −vez
judgement-view-then = Consequência: { $effect }. Pontos no fim: { $points }, e mais 2 se a carta for preta ou 1 se for branca.
judgement-view-then-cut = Diz “{ $effect }”, mas não há o bastante para tirar ou dar. Na prática: { $real }.
judgement-view-your-bet = Sua aposta
judgement-view-bet = Apostar
judgement-view-streak = Apostas certas seguidas: { $streak }. Com { $needed }, um ponto.
judgement-view-bets-how = Apostas: { $needed } certas seguidas valem um ponto

judgement-view-bank = { $n ->
        [one] O banco está na última.
       *[other] { $n } moedas no banco
    }
judgement-view-buy = Comprar apoio
judgement-view-pile = { $price ->
        [one] { $price } moeda cada
       *[other] { $price } moedas cada
    }, há { $n }
judgement-view-buy-how = Receba a moeda e depois compre. Um seguidor custa { $price } e vale 3: só compensa com uma carta de rodada. Aperte de novo para levar mais.
judgement-view-power-how = { $does } Você pode usá-lo uma vez, antes da ação, e ganha 1 ponto por isso.
judgement-view-stakes = Certo +{ $worth }, errado −{ $cost }
judgement-view-name-how = Uma vez por partida, antes da ação, você pode selar quem acha que é. Vale { $worth } agora, e { $next } após a próxima resposta.
judgement-view-name-sealed = Este nome fica selado até o Juízo Final.
judgement-view-i-am = Eu sou { $figure }

judgement-view-after-round = Após a rodada { $round } de { $of }: { $card }
judgement-view-fits = { $keeps ->
        [yes] Agora cabe a { $seat }, que ficaria com ela.
       *[no] Agora cabe a { $seat }.
    }
judgement-view-fits-nobody = Não cabe a ninguém
judgement-view-card-rule = { $to }: { $then }.
judgement-view-card-now = { $rule } Ficar com ela vale 2. Por ora, cabe a: { $seats }.
judgement-view-final-rule = O jogo acaba. Caem as máscaras e contam-se os pontos.
judgement-view-unseen = uma carta oculta
judgement-view-unseen-rule = É revelada e aplicada depois que todos jogam.

judgement-view-preview = { $set }. { $blurb } Você falaria por uma destas figuras, sem saber qual.
judgement-view-page-figures = Figuras
judgement-view-page-answers = Respostas
judgement-view-page-rivals = Rivais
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
judgement-view-cross-out = Aperte para riscar. Só você vê suas notas.
judgement-view-bring-back = Retrato riscado. Aperte para repor.

judgement-view-winner = Venceu
judgement-view-tied = Empate
judgement-view-bets = Apostas
judgement-view-naming = { $outcome ->
        [right] Nome certo
        [wrong] Nome errado
       *[none] Sem nome
    }
judgement-view-moment-colour = { $colour ->
        [black] É a sua cara
       *[white] Nem parece você
    }
judgement-view-moment-dared = { $seat } arrisca um nome
judgement-view-moment-you-were = Você é { $figure }
judgement-view-moment-right = E você sabia: { $points }.
judgement-view-moment-wrong = Você achava que era { $figure }: { $points }.

judgement-tip-set = Escolha uma carreira. Cada uma tem sua história, seu poder e suas figuras. Selecione uma para ler os retratos, e confirme.
judgement-tip-portraits = Você fala por uma das figuras desta página, sem saber qual. Os retratos dizem como cada uma responderia.
judgement-tip-answer = Escolha uma resposta e confirme. Vale 2 se a sua figura diria isso, e 1 se não. No começo, só resta adivinhar. As etiquetas mostram os outros efeitos.
judgement-tip-colour = Carta preta: sua figura diria isso. Carta branca: não diria. Quem fica de fora? Aperte um retrato para riscá-lo.
judgement-tip-bet = Enquanto um rival pensa, escolha a resposta que espera dele. É selada na hora, e ninguém espera por ela. { $needed } apostas certas seguidas valem um ponto.
judgement-tip-name = Restam uma ou duas figuras? Nomeie a sua agora por { $worth } pontos, ou perca { $cost } se errar. Cada resposta baixa o prêmio, e só há uma tentativa.
judgement-tip-coin = Você também pode receber uma moeda, e a pergunta espera. Há mais rodadas que perguntas: escolha bem a hora. Após duas moedas seguidas, é preciso responder.
judgement-tip-turn-card = Esta carta é aplicada depois que todos jogam. Entre aqueles a quem cabe, quem estava mais atrás fica também com ela, por 2 pontos.
judgement-tip-comeback = As últimas cartas de rodada são só para quem estava bem atrás no início da rodada. Se for o seu caso, faça o que esta pede.
judgement-tip-buy = Ao receber a moeda, você pode comprar seguidores. Cada um custa { $price } e vale 3, mas muitas cartas de rodada premiam quem os tem.
judgement-tip-power = Este é o seu poder. Use-o uma vez, antes da ação. Usá-lo vale um ponto, então não o leve para o túmulo.
judgement-tip-last-round = Esta é a última rodada. Use o poder, se ainda puder, e pense duas vezes antes de comprar.
judgement-tip-tie = Empate! Cada um sela pedra, papel ou tesoura, e os selos são quebrados ao mesmo tempo.
judgement-tip-judged = Caíram as máscaras. Cada uma destas respostas mostra quem a teria dado.

## The editor

judgement-editor-title = Uma carreira sobre os seus amigos
judgement-editor-button = Criar a sua carreira
judgement-editor-open = Abrir
judgement-editor-save = Salvar
judgement-editor-undo = Desfazer
judgement-editor-play = Jogar com ela
judgement-editor-show = Mostrar
judgement-editor-new-set = Sua carreira
judgement-editor-new-figure = Figura { $number }
judgement-editor-new-question = Pergunta { $number }
judgement-editor-set = Nome e poder
judgement-editor-add-figure = Adicionar figura
judgement-editor-add-question = Adicionar pergunta
judgement-editor-remove-figure = Remover esta figura
judgement-editor-remove-question = Remover esta pergunta
judgement-editor-earlier = Mais cedo
judgement-editor-later = Mais tarde
judgement-editor-built-in = Esta carreira vem com o jogo. Há quatro por partida, e cada jogador fica com uma diferente.
judgement-editor-replace = Criar a sua no lugar dela
judgement-editor-adapt = Mudar os textos dela
judgement-editor-restore = Repor a carreira original
judgement-editor-set-name = Nome da carreira
judgement-editor-blurb = Uma linha sobre ela
judgement-editor-emblem = Emblema
judgement-editor-power-name = Nome do poder
judgement-editor-name = Nome
judgement-editor-epithet = Apelido
judgement-editor-portrait = Retrato
judgement-editor-skin = Pele
judgement-editor-hair = Cabelo
judgement-editor-shade = Cor do cabelo
judgement-editor-mood = Expressão
judgement-editor-wears = Usa
judgement-editor-question = O que aconteceu
judgement-editor-answer-a = Resposta A
judgement-editor-answer-b = Resposta B
judgement-editor-coins = Moedas
judgement-editor-supporters = Seguidores
judgement-editor-miss = Perder a vez
judgement-editor-fewer = Menos: { $what }
judgement-editor-more = Mais: { $what }
judgement-editor-who-says = Quem responderia o quê? Cada retrato deve dar um bom motivo.
judgement-editor-says = { $figure } diria { $letter }
judgement-editor-sound = Já dá para jogar.
judgement-editor-short = Já dá para jogar, mas uma carreira com menos de { $least } perguntas pontua menos que as outras.
judgement-editor-empty = Um texto da página marcada ainda está vazio.
judgement-editor-same-name = Duas figuras têm o mesmo nome.
judgement-editor-same-answers = As duas respostas são iguais.
judgement-editor-undecided = Diga qual resposta { $figure } daria.
judgement-editor-too-alike = { $one } e { $other } respondem diferente em { $found } das perguntas. São precisas { $least } para distingui-los.
judgement-editor-refused = A verificação recusa { $field }: { $problem }
judgement-editor-unsaved = Ainda não foi salvo
judgement-editor-unsaved-why = Se não salvar as mudanças num arquivo, não poderá abri-las aqui de novo.
judgement-editor-save-first = Salvar antes
judgement-editor-go-on = Seguir sem salvar
judgement-editor-picture = { $key ->
       *[laurels] louros
        [factory] fábrica
        [capitol] parlamento
        [ball] bola
        [masks] máscaras
        [tan] morena
        [fair] pálida
        [light] clara
        [brown] castanho
        [dark] escura
        [short] curto
        [bald] careca
        [quiff] topete
        [spikes] espetado
        [bob] chanel
        [long] longo
        [bun] coque
        [ponytail] rabo de cavalo
        [curls] cachos
        [afro] afro
        [black] preto
        [blond] loiro
        [red] ruivo
        [grey] grisalho
        [pink] rosa
        [calm] calma
        [beaming] radiante
        [stern] severa
        [sly] matreira
        [worried] aflita
        [glasses] óculos
        [sunglasses] óculos escuros
        [moustache] bigode
        [beard] barba
        [plaster] curativo
        [earrings] brincos
        [top-hat] cartola
        [tiara] tiara
        [pearls] pérolas
        [tie] gravata
        [bow-tie] gravata-borboleta
        [scarf] cachecol
        [medal] medalha
    }
