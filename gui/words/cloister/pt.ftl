# Model-written, and not checked by a native speaker.

cloister-guard = { $guard ->
        [abbess] A Abadessa
       *[prioress] A Prioresa
    }
cloister-role-guards = Vigias
cloister-role-novice = Noviça
cloister-role-seen = À vista
cloister-role-caught = Apanhada
cloister-role-home = Na cela
cloister-badge-catches = Capturas: { $made } de { $needed } para vencer
cloister-badge-caught = { $count ->
        [0] Nunca apanhada
        [one] Apanhada uma vez
       *[other] Apanhada { $count } vezes
    }
cloister-badge-blessed = Já jogou { $blessing }

cloister-card-wish = Chave em { $key } ({ $keyroom }). Desejo em { $space } ({ $room }).
cloister-card-blessing = { $blessing ->
        [extra-step] Dê um passo extra.
        [reroll] Repita um dado de escuta.
        [nudge] Mude em 1 um dado de escuta.
       *[false-noise] Faça um ruído falso.
    }
cloister-card-pace = { $most ->
        [0] 0 passos
       *[other] { $least }–{ $most } passos
    }
    { $hush ->
        [0] Ruído total
       *[other] Ruído −{ $hush }
    }
cloister-card-guard-pace = { $least }–{ $most } passos
    { $pace ->
        [walk] Pode escutar
       *[run] Sem escuta
    }
cloister-card-route = { $room }
    em { $steps } passos
cloister-card-listen = Escutar
cloister-card-listen-text = Lance o dado, após andar.
cloister-card-keep = Manter
cloister-card-keep-text = Os dados ficam assim.
cloister-card-slip-away = Escapar
cloister-card-slip-away-text = Saia de novo do tabuleiro.
cloister-card-stay-caught = De castigo
cloister-card-stay-caught-text = Seguro, mas custa uma rodada.
cloister-card-noise = Ficha de ruído
cloister-card-noise-text = Uma vigia ouviu esta noviça. A seta é o primeiro passo até ela.
cloister-card-vanished = Ficha de rastro
cloister-card-vanished-text = A última casa em que esta noviça foi vista.
cloister-card-sight = Luz da lanterna
cloister-card-sight-text = A vigia vê toda casa iluminada. Paredes, portas e coisas altas fazem sombra.

cloister-stage-key = Chave: { $room }, { $space }
cloister-stage-wish = Desejo: { $room }, { $space }
cloister-stage-home = Volta: sua cela, { $space }
cloister-stage = { $done ->
        [yes] { $stage } (feito)
       *[no] { $stage }
    }

cloister-space = Casa { $space }, { $room }
cloister-here-guard = { $alert ->
        [yes] { $guard } está aqui. Está alerta e pode ir aonde quiser.
       *[no] { $guard } está aqui. Deve seguir sua rota.
    }
cloister-here-novice = { $caught ->
        [yes] { $seat } está aqui, de castigo.
       *[no] { $seat } está aqui.
    }
cloister-here-cell = A cela de { $seat }.
cloister-here-noise = Uma vigia na casa { $space } ouviu { $seat } deste lado.
cloister-here-vanished = { $seat } desapareceu daqui.
cloister-here-key = Aqui há uma chave, para: { $wish }.
cloister-here-wish = Aqui há um desejo: { $wish }.
cloister-here-watched = Uma vigia vê esta casa.

cloister-ledger-row = Rastros de { $seat }
cloister-ledger-row-does = O tabuleiro mostra agora tudo o que se viu e ouviu dela.
cloister-ledger = A noite até agora
cloister-ledger-cell = { $seat } na rodada { $round }

cloister-ask-plot = Clique no destino, ou escolha antes uma carta.
cloister-ask-pebble = Clique numa casa junto a uma vigia, para o ruído falso.
cloister-ask-home = Apanhada! Clique numa casa que brilha, a caminho da cela.
cloister-plot-move = { $pace ->
        [still] Ficar na casa { $space }.
        [sneak] Esgueirar-se até { $space }.
        [walk] Andar até { $space }.
       *[run] Correr até { $space }.
    }
cloister-plot-gain = { $gain ->
        [key] Você obtém a chave.
        [wish] Você obtém o desejo.
       *[home] Você chega à cela!
    }
cloister-plot-sight = { $sight ->
        [stays] Você termina à vista.
        [passes] Veem você no caminho.
       *[hidden] Ninguém vê você.
    }
cloister-plot-heard = { $faces ->
        [0] Ninguém pode ouvir você.
        [6] Vão ouvir você.
       *[other] Risco de ouvirem você: { $faces } em 6.
    }
cloister-does-pebble = Faça a vigia ouvir um ruído falso vindo daqui.
cloister-does-unpebble = Seu ruído falso ficará aqui. Clique para desfazer.
cloister-seal = Selar jogada
cloister-sealed = Jogada selada. Ninguém pode lê-la, e você não pode mudá-la.
cloister-go = Ir

cloister-ask-route = { $guard } precisa de rota. Aponte uma carta para vê-la.
cloister-take-route = Seguir a rota
cloister-ask-orders = { $guard } se move. Clique no destino dela.
cloister-ask-onward = { $left ->
        [one] { $guard } ainda tem { $left } passo. Clique no destino dela.
       *[other] { $guard } ainda tem até { $left } passos. Clique no destino dela.
    }
cloister-ask-more = { $left ->
        [0] { $guard } não tem mais passos.
        [one] { $guard } pode parar aqui ou dar mais um passo.
       *[other] { $guard } pode parar aqui ou dar até mais { $left } passos.
    }
cloister-does-catch = Ela apanha { $seat }!
cloister-does-take-back = Clique para desfazer este passo.
cloister-orders-walk = { $then ->
        [listens] { $guard } anda até { $space } e escuta.
        [route] { $guard } anda até { $space }, o fim da rota, e segue a próxima.
        [stops] { $guard } anda até { $space } e para.
       *[goes-on] { $guard } anda até { $space } e terá de continuar.
    }
cloister-orders-run = { $then ->
        [route] { $guard } corre até { $space }, o fim da rota, e segue a próxima.
        [stops] { $guard } corre até { $space } e para.
       *[goes-on] { $guard } corre até { $space } e terá de continuar.
    }
cloister-ask-dice = Dados lançados. Os contornos mostram até onde se ouviria quem corre.

cloister-why-far = { $most ->
        [0] Não restam passos.
        [one] Fica a mais de um passo.
       *[other] Nenhum caminho livre chega lá em { $most } passos.
    }
cloister-why-locked = Há uma porta trancada no caminho. Busque antes sua chave.
cloister-why-watched = Uma vigia vê essa casa, e você segue de castigo.
cloister-why-played = A carta dela já foi jogada nesta rodada.
cloister-why-after-roll = Você pode jogá-la depois que uma vigia lançar o dado de escuta.

cloister-tip-errand = Este é o seu segredo. Passe pela chave, termine um movimento no desejo e volte à cela antes das outras. Ambos brilham no tabuleiro, na sua cor.
cloister-tip-plot = Esta é você. Ninguém vê sua peça, a menos que uma vigia a veja. Clique num ponto dourado para traçar o caminho, e depois sele-o.
cloister-tip-cards = Todos verão sua carta, mas não o caminho. A carta mais discreta que serve já vem escolhida. Escolha outra para despistar.
cloister-tip-blessing = Sua bênção vale uma vez. Clique nela ao preparar a jogada. A bênção de dado de uma noviça só é gasta se puder ajudar.
cloister-tip-sight = As vigias veem toda casa iluminada, e um olho marca o caminho que cruza a luz. As rotas pontilhadas mostram aonde elas vão.
cloister-tip-noise = Este é o risco de ouvirem você ali. A vigia que ouve fica sabendo a direção e pode sair da rota.
cloister-tip-caught = Você fica com a chave, mas perde o desejo. Ande rumo à cela e escape assim que nenhuma vigia a vir.
cloister-tip-guards = Você move as duas vigias e não vê as noviças. Ache-as antes que uma volte à cela com o seu desejo. Capturas necessárias: { $needed }.
cloister-tip-route = Cada vigia segue uma rota até ouvir ou ver alguém. As noviças também veem a rota. Chaves e desejos estão marcados no tabuleiro.
cloister-tip-patrol = Clique num ponto dourado da rota. Se andar, ela escuta; se correr, vai mais longe. Ao avistar alguém, para e espera novas ordens.
cloister-tip-alert = Ela ouviu ou viu uma noviça e pode ir aonde quiser. Entre na casa de uma noviça para apanhá-la.
cloister-tip-listen = A vigia ouve uma noviça que esteja até tantos passos quantos o dado mostra, menos a discrição da carta dessa noviça.
cloister-tip-ledger = Aqui estão as cartas que as noviças jogaram, e quando foram ouvidas, vistas ou apanhadas. Aponte uma para vê-la no tabuleiro.
