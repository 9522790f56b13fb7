# Model-written, and not checked by a native speaker.

portal-title = O Último Portal
portal-blurb = Reconstruam o Portal antes que a Peste os leve. Um de vocês quer ver todos mortos.
portal-rules =
    Vocês são Redivivos, presos junto a um Portal em ruínas. Um de vocês é, em segredo, o Louco.

    Na sua vez, ande até 10 casas (5 com quatro ou mais recursos, ou com um módulo), lance o dado para produzir numa oficina e depois construa e jogue cartas azuis. Jogue ou descarte pelo menos uma carta, mas nunca jogue quatro nem descarte quatro, senão a Peste avança. Uma vez por jogada, antes ou depois das cartas, você pode ativar ou reparar algo na sua oficina.

    O Portal precisa de quatro módulos, cada um com sua receita. Construa-os nas oficinas, com recursos da mão e do depósito. Só o Salvador pode levá-los ao Portal.

    O Salvador é eleito na rodada 2. A até 7 casas dele, você lança dois dados, pode tirar cartas extras, e os módulos não alimentam a Peste. Ele não pode ser morto, mas “Salve-nos” convoca uma votação que pode depô-lo.

    A partir da rodada 2, todos terminam a rodada pondo uma carta cinza virada para baixo. As cartas são embaralhadas, e ninguém sabe de quem é cada uma. Depois a Peste avança, e uma carta vermelha ataca. Sempre que a Peste chega ao topo da trilha, o Salvador escolhe quem morre.

    Pelas regras da casa, cada um diz então qual foi a sua carta, com verdade ou não, e pode acusar alguém. Uma carta do baralho entra na fila, e por isso uma mentira pode passar. Quem é acusado pela maioria dos outros fica sob vigia por uma rodada: não constrói, não usa armas nem cartas azuis, não põe carta de Peste à noite e não vota. Os mortos continuam pondo cartas e falando.

    Aberto o Portal, andem até ele e saiam, o Salvador por último. Os Redivivos pontuam por sair e por construir. O Louco pontua por sair e pelos mortos. Ele vence se o Portal ficar fechado, ou se tiver mais pontos que qualquer outro. Caso contrário, vencem todos os demais.

portal-resource = { $kind ->
    [stone] pedra
    [iron] ferro
    [ember] brasa
   *[crystal] cristal
}
portal-amount = { $kind ->
    [stone] { $count } { $count ->
        [one] pedra
       *[other] pedras
    }
    [iron] { $count } { $count ->
        [one] ferro
       *[other] ferros
    }
    [ember] { $count } { $count ->
        [one] brasa
       *[other] brasas
    }
   *[crystal] { $count } { $count ->
        [one] cristal
       *[other] cristais
    }
}
portal-nothing = nada
portal-tokens = { $resource } com { $faces }
portal-colour = { $colour ->
    [white] branco
    [red] vermelho
    [sky] azul-claro
    [green] verde
    [yellow] amarelo
    [blue] azul-escuro
   *[pink] rosa
}
portal-role = { $mad ->
    [yes] Louco
   *[no] Redivivo
}
portal-the-portal = o Portal
portal-road-cell = { $cells ->
    [one] a estrada logo antes de { $workshop }
   *[other] a estrada a { $cells } casas de { $workshop }
}
portal-new-road = { $cells ->
    [one] a estrada nova junto a { $workshop }
   *[other] a estrada nova a { $cells } casas de { $workshop }
}
portal-off-the-map = um lugar fora do mapa
portal-workshop = { $number ->
    [0] Arco Cinza
    [1] Brejo Alto
    [2] Covão
    [3] Duas Torres
    [4] Enguias
    [5] Fonte Fria
    [6] Gralheira
    [7] Heras
    [8] Ilha Seca
    [9] Juncal
   *[other] Nenhures
}
portal-piece-warehouse = Armazém
portal-piece-warehouse-does = Lance dois dados: cada 3 ou mais põe um recurso no depósito. Um 1 alimenta a Peste.
portal-piece-teleport = Teleporte
portal-piece-teleport-does = Vá ao Portal ou a qualquer oficina revelada. Alimenta a Peste.
portal-piece-sun = Sol
portal-piece-sun-does = Cada oficina revelada e intacta põe um recurso no depósito. Alimenta a Peste.
portal-piece-cannon = Canhão
portal-piece-cannon-does = Atire num jogador a até 8 casas, sem muro no meio: { $kills_on } ou mais mata. Construí-lo alimenta a Peste.
portal-piece-bomb = Bomba
portal-piece-bomb-does = Uso único: quebra esta ficha de Recurso, derruba muros a até 3 casas e mata cada outro jogador aqui com { $kills_on } ou mais. Alimenta a Peste.
portal-cannon-also = Dispare até { $count } de um recurso para outra oficina. Ou: { $does }
portal-bomb-also = Solta { $count } do recurso desta oficina no depósito. { $does }
portal-piece-keystone = Aduela
portal-piece-chain = Corrente
portal-piece-beacon = Farol
portal-piece-lens = Lente
portal-part-does = Um dos quatro módulos que abrem o Portal. Só o Salvador pode levá-lo.

portal-unknown-card = uma carta desconhecida
portal-card-long-stride = Passo largo
portal-card-second-shift = Hora extra
portal-card-gift = Presente
portal-card-barter = Troca
portal-card-light-fingers = Mão leve
portal-card-handcart = Carroça
portal-card-old-plans = Velho projeto
portal-card-tinker = Remendo
portal-card-barricade = Barricada
portal-card-pickaxe = Picareta
portal-card-lantern = Lanterna
portal-card-charm = Amuleto
portal-card-clumsy-hands = Descuido
portal-card-cough = Tosse
portal-card-damp = Mofo
portal-card-remedy = Remédio
portal-card-summons = Chamado
portal-card-knife = Faca
portal-card-confession = Confissão
portal-card-save-us = Salve-nos
portal-card-rats = Ratos
portal-card-outbreak = Surto
portal-card-clean-rain = Chuva pura
portal-card-harvest = Colheita
portal-card-blight = Bolor
portal-card-fog = Névoa
portal-card-fair-wind = Bom vento
portal-card-rockfall = Derrocada
portal-card-quiet-night = Noite calma
portal-card-many-hands = Muitas mãos
portal-card-sacrifice = Sacrifício
portal-card-tithe = Dízimo
portal-card-favour = Favor
portal-card-earthquake = Terremoto
portal-card-lightning = Raio
portal-card-wildfire = Incêndio
portal-card-landslide = Avalanche
portal-card-whirlwind = Vendaval
portal-card-black-wind = Vento negro

portal-effect-plague = A Peste avança { $steps }.
portal-effect-cure = A Peste recua { $steps }.
portal-effect-stride = Ande até mais { $cells } { $cells ->
    [one] casa
   *[other] casas
}.
portal-effect-toil = Lance { $dice ->
    [one] mais um dado
   *[other] mais { $dice } dados
} para produzir nesta oficina.
portal-effect-give = Dê um recurso a alguém a até { $range } casas.
portal-effect-bounty = Dê um recurso a alguém a até { $range } casas, que ganha mais { $count } igual.
portal-effect-exchange = Troque até { $count } de um recurso da sua mão por outro tipo qualquer.
portal-effect-swap = Troque um recurso com alguém a até { $range } casas.
portal-effect-steal = Tire um recurso de alguém a até { $range } casas.
portal-effect-haul = Traga até { $count } de um recurso de outro depósito.
portal-effect-thrift = Construir nesta vez custa { $count } a menos.
portal-effect-mend = Repare de graça uma oficina a até { $range } casas.
portal-effect-wall = Erga um muro em estrada vazia a até { $range } casas.
portal-effect-breach = Remova um muro a até { $range } casas.
portal-effect-shatter = Quebre uma ficha de Recurso a até { $range } casas.
portal-effect-spoil = Um depósito à sua escolha perde { $count ->
    [one] um recurso
   *[other] { $count } recursos
}.
portal-effect-scout = Revele as fichas de uma oficina.
portal-effect-prospect = Revele uma oficina, ou ponha { $count } no depósito de uma já revelada.
portal-effect-ward = Sobreviva ao próximo golpe fatal, não à Peste.
portal-effect-summon = Vá direto até o Salvador.
portal-effect-attack = Ataque alguém na sua casa: { $kills_on } ou mais mata.
portal-effect-unmask = Só o Salvador vê o papel de quem você escolher.
portal-effect-save-us = Votação: maioria ou empate depõe o Salvador.
portal-effect-harvest = Cada oficina revelada e intacta guarda um recurso.
portal-effect-blight = O depósito mais cheio perde { $count ->
    [one] um recurso
   *[other] { $count } recursos
}.
portal-effect-fog = Próxima rodada: todos andam −{ $cells }, exceto o Salvador.
portal-effect-wind = Próxima rodada: todos andam +{ $cells }, exceto o Salvador.
portal-effect-rockfall = { $walls ->
    [one] Surge um muro numa casa de estrada ao acaso.
   *[other] Surgem { $walls } muros na estrada, ao acaso.
}
portal-effect-quiet = Sem carta vermelha nesta rodada.
portal-effect-restore = Repara-se ao acaso uma oficina quebrada.
portal-effect-sacrifice = O Salvador escolhe e quebra uma ficha de Recurso.
portal-effect-tithe = O Salvador paga { $count ->
    [one] um recurso
   *[other] { $count } recursos
}, ou a Peste avança { $steps }.
portal-effect-favour = O Salvador escolhe outro jogador, que ganha { $count ->
    [one] um recurso ao acaso
   *[other] { $count } recursos ao acaso
}.
portal-effect-quake = Quebra-se ao acaso uma ficha de Recurso revelada.
portal-effect-wreck = Quebra-se ao acaso um módulo instalado.
portal-effect-plunder = Esvazia-se um depósito ao acaso.
portal-effect-scatter = Todos perdem um recurso da mão.

portal-wants-deal = Monta-se o mapa e distribuem-se as cartas.
portal-wants-colour = { $seat } escolhe uma cor. O branco começa.
portal-wants-move = { $seat } anda, ou fica e trabalha.
portal-wants-production = { $seat } pode produzir.
portal-wants-actions = { $seat } joga ou descarta cartas azuis, e pode construir.
portal-wants-end = { $seat } termina a vez.
portal-wants-turn = É a vez de { $seat }.
portal-wants-draw = Tiram-se cartas.
portal-wants-aim = { $seat } escolhe o alvo de { $card }.
portal-wants-consent = { $aimed ->
    [yes] { $seat } decide se { $player } pode usar { $card } (alvo: { $target }).
   *[no] { $seat } decide se { $player } pode usar { $card }.
}
portal-wants-payment = { $seat } escolhe { $count ->
    [one] um recurso
   *[other] { $count } recursos
} para pagar.
portal-wants-tithe = { $seat } paga { $count ->
    [one] um recurso
   *[other] { $count } recursos
}, ou a Peste avança { $steps }.
portal-wants-grey = Todos põem uma carta cinza, em segredo.
portal-wants-cancel = { $seat } pode vetar cartas cinza, sem as ver.
portal-wants-claims = Todos dizem que carta puseram, ou mentem.
portal-wants-talk = { $vote ->
    [yes] Conversa antes da votação: acuse, confie ou passe.
   *[no] Hora de conversar: acuse, confie ou passe.
}
portal-wants-trim = { $seat } descarta até ficar com 4 cartas azuis.
portal-wants-night = A noite cai, carta a carta.
portal-wants-red = { $seat } escolhe como tirar a carta vermelha.
portal-wants-victim = A Peste está no auge. { $seat } escolhe quem morre.
portal-wants-election = { $again ->
    [yes] Empate! Todos votam de novo.
   *[no] Todos votam num Salvador.
}
portal-wants-confidence = Os outros votam se { $saviour } continua como Salvador.
portal-wants-count = Contam-se os votos.
portal-wants-roles = Revelam-se os papéis.

portal-do-colour = Vestir { $colour }
portal-do-end = Terminar a vez
portal-do-leave = Sair pelo Portal
portal-do-move = Andar até { $place }
portal-do-pull-down = { $paying ->
    [yes] Pagar para derrubar o muro que barra { $place }
   *[no] Derrubar o muro que barra { $place }, em vez de andar
}
portal-do-produce = { $hand ->
    [yes] Produzir para a mão
   *[no] Produzir para o depósito
}
portal-do-take = Retirar { $goods }
portal-do-store = Guardar { $goods }
portal-do-build = { $carry ->
    [yes] Construir { $piece } e levar
   *[no] Construir { $piece } aqui
}
portal-do-install = Instalar o que você leva
portal-do-pick-up = Recolher { $piece }
portal-do-teleport = Teleporte para { $place }
portal-do-shoot = Atirar em { $victim }
portal-do-fire = Disparar { $resource } para { $workshop }
portal-do-activate = Ativar { $piece }
portal-do-activate-nothing = Ativar um módulo
portal-do-repair = { $token ->
    [yes] Reparar a ficha de Recurso
   *[no] Reparar o módulo
}
portal-do-draw-blue = Tirar duas cartas azuis extras
portal-do-draw-grey = Tirar uma terceira carta cinza
portal-do-play = Jogar { $card }
portal-do-discard = Descartar a carta azul { $number }
portal-do-discard-card = Descartar { $card }
portal-do-gaze = Sondar { $player }
portal-do-road = Abrir estrada entre { $from } e { $to }
portal-do-revalue = Trocar esta ficha de Valor
portal-do-aim = Escolher { $target }
portal-do-haul = Trazer { $resource } de { $workshop }
portal-do-give = Dar { $give } a { $player }
portal-do-steal = Tirar { $take } de { $player }
portal-do-swap = Dar { $give } a { $player } em troca de { $take }
portal-do-exchange = Trocar { $give } por { $take }
portal-do-pay = Pagar { $goods }
portal-do-agree = Permitir
portal-do-refuse = Recusar
portal-do-lay = Pôr a { $number }ª carta cinza da mão
portal-do-lay-card = Pôr { $card }
portal-do-proceed = Revelar as cartas
portal-do-cancel = Vetar a { $number }ª carta da fila
portal-do-red = { $mixed ->
    [yes] Misturar antes os descartes
   *[no] Tirar a vermelha do topo
}
portal-do-vote = Votar em { $candidate }
portal-do-depose = { $depose ->
    [yes] Depor o Salvador
   *[no] Manter o Salvador
}
portal-do-condemn = Entregar { $victim } à Peste
portal-do-say = Dizer: “{ $word }”
portal-do-because = Motivo: { $ground }
portal-do-pass = Não dizer mais nada
portal-word-laid = Eu pus { $card }.
portal-word-held = Eu olhei: { $player } tinha { $card }.
portal-word-is = { $mad ->
    [yes] Eu olhei: { $player } é o Louco!
   *[no] Eu olhei: { $player } é um dos Redivivos.
}
portal-word-accuse = Eu acuso { $player }.
portal-word-trust = Eu confio em { $player }.
portal-ground = { $ground ->
    [story] a história não bate
    [nights] cartas nocivas à noite
    [deeds] danos de dia
    [violence] um ataque
    [delay] está nos atrasando
    [look] o que um olhar mostrou
    [record] ficha limpa
    [work] trabalho no Portal
   *[rival] há alguém mais confiável
}

portal-risk-none = Não alimenta a Peste.
portal-risk-certain = A Peste avança { $steps }.
portal-risk-possible = A Peste pode avançar { $steps }.
portal-risk-both = A Peste avança { $steps }, e mais { $more } por morte.
portal-forgoes-move = Você deixa de andar.
portal-forgoes-production = Você deixa de produzir.
portal-forgoes-cards = Depois disto, sem mais cartas.

portal-no-such-choice = Não é isso que se pede.
portal-no-turn = É a vez de outra pessoa.
portal-no-such-colour = Essa cor já tem dono, ou o último jogador deve ficar com o branco.
portal-no-move-left = Nesta vez, já passou a hora de andar.
portal-no-way-there = É longe demais, ou há um muro no caminho.
portal-no-wall = Só se derruba um muro na casa vizinha.
portal-no-workshop = Isso só se faz numa oficina.
portal-no-token = A ficha de Recurso desta oficina está quebrada.
portal-no-production-left = Nesta vez, já passou a hora de produzir.
portal-no-stock = Não há tantos assim.
portal-no-room-in-hand = Na mão cabem até 8 recursos; na do Salvador, só 3.
portal-no-room-in-store = Num depósito cabem até 12 recursos.
portal-no-more-transfers = Só se pode guardar ou retirar recursos 16 vezes por jogada.
portal-no-means = Faltam os recursos certos.
portal-no-such-payment = Esse não é o preço, ou esses recursos não estão disponíveis.
portal-no-second-building = Só se constrói uma coisa por vez.
portal-no-second-part = Isso já foi construído.
portal-no-carrying-off = Um módulo do Portal fica onde foi construído até o Salvador o recolher.
portal-no-carrying-parts = Só o Salvador pode levar um módulo do Portal.
portal-no-carrying-for-saviour = O Salvador não leva módulos de oficina.
portal-no-second-load = Só se leva um módulo de cada vez.
portal-no-load = Não há módulo de oficina na mão.
portal-no-room-to-install = Esta oficina já tem um módulo.
portal-no-such-piece = Isso não está aqui.
portal-no-modification = Esta oficina não tem módulo que funcione.
portal-no-activation-for-saviour = O Salvador não pode ativar módulos.
portal-no-second-activation = Só vale uma ativação ou um reparo por vez.
portal-no-damage = Isso não está quebrado.
portal-no-saviour-near = O Salvador precisa estar a até 7 casas.
portal-no-extra-for-saviour = O Salvador não tira cartas extras.
portal-no-extra-blue = As cartas azuis extras são tiradas uma vez, antes de jogar ou descartar.
portal-no-extra-grey = O máximo são três cartas cinza.
portal-no-end-with-extra-cards = Antes, jogue ou descarte até ficar com 4 cartas azuis.
portal-no-cards-for-saviour = As cartas azuis do Salvador ficam de lado.
portal-no-actions-left = Uma ativação depois das ações encerra as ações.
portal-no-such-card = Essa carta não está nesta mão.
portal-no-discarding = Esta carta não pode ser descartada.
portal-no-fifth-card = Na sua vez, jogam-se no máximo 4 cartas.
portal-no-target = Agora não há em que usar esta carta.
portal-no-such-target = Não pode ser usada nisso.
portal-no-office = Só o Salvador pode fazer isso.
portal-no-second-gaze = O Salvador sonda uma vez por rodada.
portal-no-one-to-gaze-at = O Salvador só sonda outro jogador a até 4 casas.
portal-no-second-road = O Salvador abre uma estrada por rodada.
portal-no-such-road = Uma estrada nova começa a até 3 casas do Salvador, tem até 4 casas novas e deve encurtar o caminho.
portal-no-spare = Só se troca uma ficha de Valor uma vez por partida.
portal-no-way-out = O Portal está fechado.
portal-no-leaving-from-afar = Só pode sair quem está no Portal.
portal-no-leaving-first = O Salvador sai por último.
portal-no-cancelling = Isso exige uma ficha de veto e uma carta não vetada, e deve sobrar uma carta.
portal-no-such-victim = A Peste só leva quem está no tabuleiro, e nunca o Salvador.
portal-no-such-candidate = Esse jogador não é candidato.
portal-no-building-yet = Nada pode ser construído na rodada 1.
portal-no-attack-yet = Quem construiu nesta vez não usa o Canhão nem a Bomba contra jogadores.
portal-no-freedom = A mesa está de olho: quem é vigiado não pode fazer isso.
portal-no-watched-candidate = Quem é vigiado não pode ser candidato.

portal-foul-unheld = Disse jogar { $said }, mas a carta era { $card }.
portal-foul-card = { $played ->
    [yes] Jogou { $card } contra as regras. { $why }
   *[no] Descartou { $card } contra as regras. { $why }
}
portal-foul-ballot = Abriu um voto que não vale nesta votação.

portal-surveyed = Do Portal em ruínas partem estradas para { $workshops } oficinas.
portal-coloured = { $seat } veste { $colour }.
portal-round = Começa a rodada { $round }.
portal-walked = { $seat } anda até { $place }.
portal-flew = { $seat } voa até { $place }.
portal-explored = { $workshop } rende { $tokens }.
portal-produced = { $seat } tira { $dice }. Produção: { $goods }.
portal-took = { $seat } retira { $goods } de { $workshop }.
portal-stored = { $seat } deixa { $goods } em { $workshop }.
portal-paid = { $seat } paga { $goods }.
portal-lost = { $seat } perde { $goods }.
portal-gained = { $seat } recebe { $goods }.
portal-passed = { $seat } entrega { $goods } a { $to }.
portal-built = { $seat } constrói o módulo { $piece } em { $workshop }.
portal-installed = { $seat } instala o módulo { $piece } em { $workshop }.
portal-picked-up = { $seat } recolhe o módulo { $piece }.
portal-put-down = { $seat } deixa o módulo { $piece } em { $workshop }.
portal-set = { $seat } encaixa o módulo { $piece } no Portal.
portal-opened = O Portal se abre!
portal-activated = { $seat } ativa o módulo { $piece } em { $workshop }.
portal-fired = { $seat } dispara { $goods } para { $workshop }.
portal-unearthed = { $workshop } ganha { $goods }.
portal-harvested = Ganho dos depósitos: { $goods }.
portal-broke = { $token ->
    [yes] A ficha de Recurso de { $workshop } se quebra.
   *[no] O módulo de { $workshop } se quebra.
}
portal-repaired = { $token ->
    [yes] A ficha de Recurso de { $workshop } é reparada.
   *[no] O módulo de { $workshop } é reparado.
}
portal-spoiled = { $workshop } perde { $goods }.
portal-wall-raised = Um muro barra { $place }.
portal-wall-fell = Cai o muro que barrava { $place }.
portal-drew-extra = { $blue ->
    [yes] { $seat } tira duas cartas azuis extras.
   *[no] { $seat } tira uma terceira carta cinza.
}
portal-played = { $seat } joga { $card }.
portal-aimed = { $seat } escolhe { $target }.
portal-fizzled = A carta { $card } não tem efeito.
portal-discarded = { $seat } descarta { $card }.
portal-ruled = { $agreed ->
    [yes] { $saviour } permite a carta { $card }.
   *[no] { $saviour } proíbe a carta { $card }.
}
portal-attacked = { $hit ->
    [yes] { $seat } ataca { $victim }, tira { $die } e acerta.
   *[no] { $seat } ataca { $victim }, tira { $die } e erra.
}
portal-ward-spent = Uma proteção salva { $seat } e se desfaz.
portal-died-of-plague = O Salvador entrega { $seat } à Peste.
portal-killed = { $seat } perde a vida.
portal-died-waiting = Acaba o tempo de { $seat }.
portal-left = { $seat } sai pelo Portal.
portal-plague-night = A Peste avança { $steps } durante a noite.
portal-plague-card = A Peste avança { $steps }.
portal-plague-haste = { $seat } jogou quatro cartas: a Peste avança { $steps }.
portal-plague-waste = { $seat } descartou quatro cartas: a Peste avança { $steps }.
portal-plague-idleness = { $seat } não usou cartas: a Peste avança { $steps }.
portal-plague-toil = O Salvador tirou 1: a Peste avança { $steps }.
portal-plague-machine = O módulo { $piece } alimenta a Peste: ela avança { $steps }.
portal-plague-killing = A morte alimenta a Peste: ela avança { $steps }.
portal-cured = A Peste recua { $steps }.
portal-cancelled = { $saviour } veta a { $number }ª carta da fila.
portal-line = A fila é revelada: { $cards }.
portal-said = { $seat }: “{ $word }”
portal-because = { $said } Motivo: { $ground }.
portal-clashed = Alguém mente! { $seats } dizem ter posto { $card }, mas a fila só tem { $copies }.
portal-watched = { $accusers } acusam { $seat }, que fica sob vigia até a próxima conversa.
portal-released = { $seat } deixa de estar sob vigia.
portal-and-so = { " " }{ $effect }
portal-omen = { $cancelled ->
    [yes] Carta cinza, vetada: { $card }.
   *[no] Carta cinza: { $card }.{ $effect }
}
portal-destruction = { $mixed ->
    [yes] Carta vermelha, com os descartes misturados: { $card }.{ $effect }
   *[no] Carta vermelha: { $card }.{ $effect }
}
portal-voted = { $seat } vota em { $candidate }.
portal-tied = { $lots ->
    [yes] { $candidates } empatam de novo e vão a sorteio.
   *[no] { $candidates } empatam.
}
portal-elected = { $seat } é o Salvador.
portal-judged = { $depose ->
    [yes] { $seat } vota por depor o Salvador.
   *[no] { $seat } vota por manter o Salvador.
}
portal-verdict = { $deposed ->
    [yes] { $saviour } perde o cargo.
   *[no] { $saviour } continua como Salvador.
}
portal-gazed = { $saviour } sonda uma carta cinza de { $player }.
portal-paved = { $saviour } abre uma estrada entre { $from } e { $to }.
portal-revalued = { $workshop } agora produz com { $faces }.
portal-unveiled = O Louco era { $madman }.
portal-scored = { $seat } soma { $points }.
portal-dealt = { $mad ->
    [yes] { $seat } é o Louco.
   *[no] { $seat } é um dos Redivivos.
}
portal-chose = { $seat } põe { $card }.
portal-glimpsed = { $saviour } vê que { $player } tem { $card }.
portal-unmasked = { $mad ->
    [yes] { $saviour } vê que { $player } é o Louco.
   *[no] { $saviour } vê que { $player } é um dos Redivivos.
}

portal-moment-laid = { $seat }, o Louco, infiltra { $card } na fila.
portal-moment-lied = { $seat }, o Louco, mente: “{ $word }”
portal-moment-played = { $seat }, o Louco, joga { $card }.
portal-moment-fed = { $seat }, o Louco, alimenta a Peste.
portal-moment-elected = { $seat }, o Louco, torna-se o Salvador.
portal-moment-died = { $seat }, o Louco, morre.

portal-end-shut = O Portal continua fechado, e { $madman }, o Louco, vence.
portal-end-toll = Morreram pelo menos { $toll } Redivivos, e { $madman }, o Louco, vence.
portal-end-madman = { $madman }, o Louco, vence: { $points } contra { $best } do melhor dos outros.
portal-end-revenants = Os Redivivos vencem: o melhor deles soma { $best }, e { $madman }, o Louco, { $points }.
portal-score-left = Saiu pelo Portal
portal-score-left-as-saviour = Saiu como Salvador
portal-score-madman-left = O Louco também saiu
portal-score-madman-died = O Louco morreu
portal-score-saved = { $count ->
    [0] Ninguém mais saiu
    [one] Outro jogador saiu
   *[other] Outros { $count } saíram
}
portal-score-dead = { $count ->
    [0] Ninguém mais morreu
    [one] Outro jogador morreu
   *[other] Outros { $count } morreram
}
portal-score-modifications = { $count ->
    [0] Nenhum módulo de oficina
    [one] Um módulo de oficina
   *[other] { $count } módulos de oficina
}
portal-score-parts = { $count ->
    [0] Nenhum módulo do Portal
    [one] Um módulo do Portal
   *[other] { $count } módulos do Portal
}
