# Model-written, and not checked by a native speaker.

portal-view-portal = { $open ->
    [yes] Está aberto. Venha até aqui e saia.
   *[no] Fica fechado até o Salvador trazer os quatro módulos.
}
portal-view-wall = Um muro. Da casa vizinha, derrube-o por 2 recursos ou em vez de andar.
portal-view-standing = Aqui: { $players }.
portal-view-in-reach = A até 7 casas do Salvador.
portal-view-yields = { $broken ->
    [yes] Quebrada. Após o reparo, rende { $tokens }.
   *[no] Rende { $tokens }.
}
portal-view-face-down = As fichas ficam ocultas até alguém chegar.
portal-view-store = Depósito, { $count } de 12: { $goods }.
portal-view-installed = { $broken ->
    [yes] { $piece }: módulo quebrado.
   *[no] { $piece }: { $does }
}
portal-view-waiting = O módulo { $piece } espera aqui.

portal-view-plague = Peste: { $height } de { $track }
portal-view-plague-help = No topo da trilha, o Salvador escolhe quem morre. A partir da rodada 2, ela avança { $steps } por noite.
portal-view-toll = O Louco vence se morrerem { $toll } Redivivos. O papel dos mortos fica em segredo, e um deles pode ser o Louco.
portal-view-dead-count = Mortos: { $count }
portal-view-work = Receitas
portal-view-recipe = Receita: { $goods }.
portal-view-part-waits = Em { $workshop }
portal-view-part-carried = A caminho
portal-view-part-set = No Portal

portal-view-phase-move = Andar até { $cells }
portal-view-phase-move-help = 10 casas com até 3 recursos. 5 com mais, ou com um módulo. O Salvador tem sempre 10.
portal-view-phase-produce = { $dice ->
    [one] Produzir: { $dice } dado
   *[other] Produzir: { $dice } dados
}
portal-view-phase-produce-help = Numa oficina, cada dado que mostra uma face da ficha de Valor dá um recurso.
portal-view-phase-actions = Cartas, obras
portal-view-phase-actions-help = Jogadas: { $played }. Descartadas: { $discarded }. Jogar quatro, descartar quatro ou não usar nenhuma alimenta a Peste.
portal-view-phase-activation = Ativação
portal-view-phase-activation-help = Uma vez por jogada, antes ou depois das cartas: ative o módulo desta oficina ou repare algo nela.
portal-view-weather = { $fog ->
    [yes] Névoa: passos −{ $cells }
   *[no] Vento: passos +{ $cells }
}
portal-view-goods = Mão de { $seat }: { $goods }
portal-view-goods-help = Nesta mão cabem { $limit }. Com esta carga, anda-se até { $cells } casas.

portal-view-produce = Produzir
portal-view-take = Retirar
portal-view-put = Guardar
portal-view-build = Construir
portal-view-activate = Ativar
portal-view-gaze = Sondar
portal-view-shoot = Atirar
portal-view-road = Estrada
portal-view-end = Terminar
portal-view-leave = Sair
portal-view-repair = Reparar
portal-view-install = Instalar
portal-view-pick-up = Recolher
portal-view-draw-blue = 2 azuis
portal-view-draw-grey = 1 cinza
portal-view-revalue = Novo Valor
portal-view-swap = { $give } por { $take }
portal-view-costs = { $count ->
    [0] Não custa nada.
    [one] Custa um recurso.
   *[other] Custa { $count } recursos.
}
portal-view-blueprint = Projeto: { $piece }
portal-view-coins = Oferecer { $goods }

portal-view-pick-move = Escolha uma casa que brilha para ir, ou fique e aja.
portal-view-pick-produce = Role para produzir, ou passe às suas cartas.
portal-view-pick-card = Escolha uma carta azul ou uma ação.
portal-view-pick-action = Escolha uma ação, ou termine a vez.
portal-view-pick-grey = Escolha uma carta cinza. Ninguém saberá que era sua.
portal-view-pick-cell = Escolha uma casa que brilha.
portal-view-pick-player = Escolha um jogador
portal-view-pick-piece = Escolha o que construir
portal-view-pick-button = Continue com um dos botões.
portal-view-pick-coins = Escolha uma ficha: as anteriores vão junto.
portal-view-pick-omen = Escolha uma carta para vetar, ou revele todas.
portal-view-pick-or-pass = { $pass ->
    [yes] Escolha o que brilha, ou passe.
   *[no] Escolha o que brilha.
}
portal-view-pick-take = Retirar do depósito
portal-view-pick-store = Guardar no depósito
portal-view-pick-road-start = Escolha o início da estrada.
portal-view-pick-road-end = Escolha o fim da estrada.
portal-view-colour = Escolha sua cor. O branco começa.
portal-view-vote = Quem será o Salvador?
portal-view-condemn = Quem a Peste vai levar?
portal-view-pay = Escolha com que recursos pagar
portal-view-record = Local: { $place }. Na mão: { $goods }. Módulos do Portal construídos: { $parts }.
portal-view-in-hand = Na mão: { $goods }
portal-view-record-of = A ficha de { $seat }
portal-view-record-claims = Cartas declaradas: { $count }. Nocivas: { $harmful }. Conflitos: { $clashes }.
portal-view-record-attacks = Ataques: { $count }.
portal-you-move = É a sua vez: ande, ou fique e trabalhe.
portal-you-produce = Role para produzir nesta oficina.
portal-you-play = Jogue ou descarte pelo menos uma carta azul.
portal-you-end = Faça o que mais quiser e termine a sua vez.
portal-you-leave = Você está no Portal aberto e pode sair.
portal-you-aim = Escolha o alvo de { $card }.
portal-you-consent = { $aimed ->
    [yes] Você deixa { $player } usar { $card } em { $target }?
   *[no] Você deixa { $player } usar { $card }?
}
portal-you-pay = Escolha com o que pagar: { $count } ao todo.
portal-you-tithe = Pague { $count } dos seus recursos, ou a Peste avança { $steps }.
portal-you-lay = { $dead ->
    [yes] A morte não é o fim: ponha uma carta cinza.
   *[no] Cai a noite. Ponha uma carta cinza virada para baixo.
}
portal-you-cancel = Você pode vetar cartas cinza, sem vê-las.
portal-you-claim = Diga que carta você pôs. Pode mentir.
portal-you-talk = { $vote ->
    [yes] Vem aí uma votação. Converse, e acuse, confie ou passe.
   *[no] Converse, e depois acuse, confie ou passe.
}
portal-you-elect = { $again ->
    [yes] Empate! Vote mais uma vez.
   *[no] Vote num Salvador.
}
portal-you-judge = Você mantém { $saviour } como Salvador, ou depõe?
portal-you-draw-red = Escolha como tirar a carta vermelha.
portal-you-condemn = A Peste chegou ao topo. Você escolhe quem morre.
portal-you-trim = A rodada termina. Descarte até ficar com 4 cartas azuis.

portal-view-saviour-mark = S
portal-view-binding = { $effect } Sem descarte.
portal-view-once = { $effect } Uma vez por partida.
portal-view-aim = { $mad ->
    [yes] Mantenha o Portal fechado ou supere todos em pontos. Os mortos dão pontos.
   *[no] Abra o Portal e saia. Não deixe o Louco superar todos em pontos.
}
portal-view-aim-toll = { $mad ->
    [yes] Faça morrer { $toll } Redivivos, ou mantenha o Portal fechado.
   *[no] Abra o Portal e saia antes que morram { $toll } de vocês.
}
portal-view-grey-later = As cartas cinza são postas depois que todos jogam, a partir da rodada 2.
portal-view-blue-later = As cartas azuis se jogam na sua vez.
portal-view-out = { $dead ->
    [yes] Morreu, mas o papel segue secreto, e o que construiu ainda conta.
   *[no] A salvo, do outro lado do Portal.
}
portal-view-restless = Você ainda põe cartas cinza, fala e acusa, e vence com o seu lado.
portal-view-night = Noite { $round }
portal-view-omen = { $red ->
    [yes] Carta vermelha: { $card }
   *[no] Carta cinza: { $card }
}
portal-view-omen-down = A { $number }ª carta, virada para baixo
portal-view-omen-in-list = { $cancelled ->
    [yes] { $card } (vetada)
   *[no] { $card }
}
portal-view-cancelled = O Salvador vetou esta carta.
portal-view-laid-by = { $seat } pôs uma destas.
portal-view-whose = Quem pôs o quê?
portal-view-strays = Cartas do baralho, que ninguém pôs: { $count }.
portal-view-talk = Quem é o Louco?
portal-view-first-talk = Em quem você confia?
portal-view-unclaimed = Ninguém assume: { $cards }. Do baralho: { $strays }.
portal-view-confidence = { $saviour } continua como Salvador?
portal-view-pass = Passar
portal-view-accuse = Acusar
portal-view-trust = Confiar
portal-view-report-gaze = Contar o que viu
portal-view-report-role = { $player }: { $role }
portal-view-nights = Noites
portal-view-topic-claims = O que cada um disse ter posto
portal-view-topic-talk = Acusações e confiança
portal-view-topic-votes = Como cada um votou
portal-view-topic-cards = As cartas de cada noite
portal-view-claimed-in = { $seat } declarou { $card } na rodada { $round }

portal-view-saviour = Salvador
portal-view-office = { $tokens ->
    [0] O Salvador, sem fichas de veto
    [one] O Salvador, com uma ficha de veto
   *[other] O Salvador, com { $tokens } fichas de veto
}
portal-view-carries = Leva o módulo { $piece }
portal-view-warded = Sobrevive ao próximo golpe fatal
portal-view-watched = Sob vigia até a próxima conversa: sem construir, armas, cartas azuis, retiradas, carta de Peste nem voto.
portal-view-dead = Morreu
portal-view-left = Saiu pelo Portal

portal-view-part = { $saviour ->
    [yes] { $role }, Salvador
   *[no] { $role }
}
portal-view-points = { $points ->
    [0] 0 pontos
    [one] { $points } ponto
   *[other] { $points } pontos
}
portal-view-ledger = Quem pôs cada carta cinza, noite a noite
portal-view-laid-in = { $seat } pôs { $card } na rodada { $round }
portal-big-death = { $you ->
    [yes] Você morreu
   *[no] { $seat } morreu
}
portal-big-election = { $you ->
    [yes] Você é o Salvador
   *[no] { $seat } é o Salvador
}
portal-big-watch = { $you ->
    [yes] A mesa vigia você
   *[no] A mesa vigia { $seat }
}
portal-big-gaze = { $you ->
    [yes] { $saviour } viu esta carta sua
   *[no] { $player } tem esta carta
}
portal-big-secret = Só você viu.
portal-big-unmasking = { $you ->
    [yes] Caiu a sua máscara
   *[no] Era { $seat }!
}

portal-tip-role = { $mad ->
    [yes] Você é o Louco, e ninguém sabe. Pareça útil, faça o mal sem deixar rastro e tente ser eleito Salvador.
   *[no] Você é um dos Redivivos. Reconstrua o Portal com os outros, mas cuidado: um deles é o Louco.
}
portal-tip-goal = O Portal precisa destes quatro. Junte os recursos de cada um numa só oficina e construa-o lá.
portal-tip-move = Escolha uma casa que brilha e confirme. Vá a uma oficina: ao chegar, você vê o que ela rende.
portal-tip-produce = Clique em Produzir e lance. Os dados na placa da oficina são as faces que rendem. Retirar e Guardar movem recursos a qualquer hora.
portal-tip-cards = Jogue ou descarte pelo menos uma carta azul por vez, mas não quatro, senão a Peste avança. Depois, termine a vez.
portal-tip-build = Você já pode construir, com a mão e este depósito. Toda construção dá pontos, mas o Portal vem primeiro.
portal-tip-vote = O Salvador leva os módulos do Portal e escolhe quem morre. Vote em alguém de confiança.
portal-tip-saviour = Você é o Salvador. Recolha os módulos do Portal já prontos e leve-os até ele. Sondar mostra uma carta cinza de um vizinho.
portal-tip-reach = A luz pálida é o alcance do Salvador. Nela você lança dois dados, pode tirar cartas extras, e os módulos não alimentam a Peste.
portal-tip-grey = Cada um põe uma carta cinza, e elas são embaralhadas. Uma carta má não prova nada: há mãos sem nenhuma boa.
portal-tip-claim = A sua carta já está escolhida: Confirmar diz a verdade. Para mentir, escolha outra. Se houver mais declarações que cartas iguais na fila, todos veem o conflito.
portal-tip-first-talk = Conversem antes da primeira eleição. Escolha em quem confia, ou passe.
portal-tip-talk = Escolha quem acusar, ou passe. Quem a maioria acusa fica sob vigia por uma rodada. A página Noites tem tudo o que foi dito.
portal-tip-confidence = “Salve-nos” convoca esta votação. Maioria ou empate depõe o Salvador, que larga o módulo que levar.
portal-tip-condemn = Tente entregar o Louco à Peste. Cada linha mostra as últimas cartas declaradas, as nocivas em vermelho.
portal-tip-watched = Você está sob vigia. Ainda anda e produz, e deve descartar uma carta azul. Convença a mesa na próxima conversa.
portal-tip-dead = O seu papel continua secreto. As suas cartas cinza valem como antes, e as acusações também.
portal-tip-cancel = Você tem três fichas para todo o mandato. Cada uma veta uma carta, sem que você a veja.
portal-tip-plague = Quando a Peste chega à lápide, o Salvador escolhe quem morre, e ela recomeça.
portal-tip-leave = O Portal está aberto! Ande até ele e clique em Sair. O Salvador vai por último.
