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
cloister-badge-grace = Graça restante: { $grace }
cloister-count-catches = Capturas: { $made } de { $needed }
cloister-count-rounds = Rodada { $round } de { $rounds }
cloister-doing-alert = Em alerta: pode ir aonde quiser
cloister-doing-choosing = Escolhe a próxima rota

## What is wanted of you

cloister-you-fetch-key = Planeje sua jogada. Busque sua chave: { $room }.
cloister-you-fetch-wish = Planeje sua jogada. Busque seu desejo: { $room }.
cloister-you-go-home = Você tem seu desejo. Volte à sua cela!
cloister-you-move-twice = Planeje a primeira das suas duas jogadas.
cloister-you-are-caught = Você foi apanhada. Siga para a sua cela.
cloister-you-sealed = Sua jogada está selada. As outras ainda pensam.
cloister-you-route-abbess = Escolha a próxima rota da Abadessa.
cloister-you-route-prioress = Escolha a próxima rota da Prioresa.
cloister-you-move-abbess = Mova a Abadessa.
cloister-you-move-prioress = Mova a Prioresa.
cloister-you-listen = Deixe suas vigias escutarem.
cloister-you-mark = Escolha casas para marcar. A pena encerra.
cloister-hint-move = escolha a casa que brilha em azul e confirme.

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
cloister-card-grace = Graça
cloister-card-grace-text = Um passo a mais, sem ruído.
cloister-place = { $room }, { $space }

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
cloister-here-could-be = Pode estar aqui: { $seats }.
cloister-here-mark = Sua marca da rodada { $round }.
cloister-here-mark-for = Sua marca da rodada { $round }: { $seat }.

cloister-ledger-row = Rastros de { $seat }
cloister-ledger = A noite até agora
cloister-ledger-cell = { $seat } na rodada { $round }
cloister-ledger-row-does = Siga-a: a lista e o tabuleiro mostram só os rastros dela.
cloister-ledger-empty = As cartas, os ruídos e as aparições de cada noviça ficarão aqui, rodada a rodada.
cloister-brief-heard = ouvida: { $room }
cloister-brief-seen = vista: { $room }
cloister-brief-slipped = escapou: { $room }
cloister-shade = Onde pode estar?
cloister-shade-does = Sombreia cada casa compatível com todas as cartas, ruídos e aparições dela. Uma casa pálida só serve se um ruído foi uma Pedrinha.
cloister-mark = Marcar
cloister-mark-does = Ponha suas marcas no tabuleiro, para a noviça que você segue. Só você as vê.
cloister-wipe = Apagar
cloister-wipe-does = Remove suas marcas da noviça que você segue, ou as que não são de ninguém.
cloister-outlook = Casas em que as vigias têm de procurar você: { $count }. Estão sombreadas.
cloister-outlook-other = Casas em que { $seat } pode estar: { $count }.

cloister-ask-plot = Escolha o destino, ou antes uma carta.
cloister-ask-pebble = Escolha uma casa junto a uma vigia, para o ruído falso.
cloister-ask-home = Apanhada! Escolha uma casa que brilha, a caminho da cela.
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
cloister-plot-silent = Com Graça, ninguém a ouve.
cloister-plot-glide = Deslizar até { $space }.
cloister-does-pebble = Faça a vigia ouvir um ruído falso vindo daqui.
cloister-does-unpebble = Seu ruído falso ficará aqui. Escolha de novo para desfazer.
cloister-seal = Selar jogada
cloister-go = Ir

cloister-take-route = Seguir a rota
cloister-ask-route = Escolha uma carta para ver a rota.
cloister-ask-orders = { $guard } se move. Escolha o destino dela.
cloister-ask-onward = { $left ->
        [one] { $guard } ainda tem { $left } passo. Escolha o destino dela.
       *[other] { $guard } ainda tem até { $left } passos. Escolha o destino dela.
    }
cloister-ask-more = { $left ->
        [0] { $guard } não tem mais passos.
        [one] { $guard } pode parar aqui ou dar mais um passo.
       *[other] { $guard } pode parar aqui ou dar até mais { $left } passos.
    }
cloister-does-catch = Ela apanha { $seat }!
cloister-does-take-back = Escolha de novo para desfazer este passo.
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
cloister-why-way = Longe demais. Passos até lá: { $steps }. Jogadas correndo: { $moves }.
cloister-why-blocked = Há uma vigia no caminho.
cloister-why-grace-first = Sua Graça é gasta primeiro, e dá o mesmo passo.

## Big moments

cloister-moment-caught-you = Você foi apanhada!
cloister-moment-caught = { $seat } foi apanhada!
cloister-moment-seen-you = Você foi vista!
cloister-moment-seen = Ali está { $seat }!
cloister-moment-key-you = Você tem sua chave
cloister-moment-wish-you = Você tem seu desejo!
cloister-moment-home-you = Você voltou com seu desejo!
cloister-moment-home = { $seat } voltou com seu desejo!
cloister-moment-penance = De volta à cela, sem o desejo. Mas agora você tem { $grace } de Graça, para compensar.
cloister-moment-sent-back = De volta à cela, sem o desejo.

cloister-tip-errand = Este é o seu segredo. Passe pela chave, termine um movimento no desejo e volte à cela antes das outras. Ambos brilham no tabuleiro, na sua cor.
cloister-tip-plot = Esta é você, e só você vê sua peça. Para mover, escolha um ponto dourado e depois Selar jogada.
cloister-tip-cards = Todos veem sua carta, mas não seu caminho. Uma carta mais lenta tira mais do Ruído. A mais silenciosa que servir é escolhida por você.
cloister-tip-grace = Escolha Graça e depois uma casa com lírio. Você dá um passo além do limite da carta, e nenhuma vigia a ouve nesta rodada.
cloister-tip-caught = Você fica com a chave, mas perde o desejo. Siga para a cela e escape assim que nenhuma vigia a vir.
cloister-tip-waiting = Enquanto você espera, o sombreado mostra tudo o que as vigias podem saber de você. Escolha aqui uma rival para segui-la.
cloister-tip-listen = A vigia ouve a tantos passos quantos o dado mostra. A carta da noviça muda isso: com Ruído −2, são dois passos a menos.
cloister-tip-shade = Ligue isto para sombrear cada casa em que uma noviça pode estar, pelas cartas dela e pelo que se ouviu e viu.
cloister-tip-trail = Escolha uma noviça para seguir só ela. “A noite até agora” lista então suas cartas, ruídos e aparições por rodada.
cloister-tip-mark = Tem um palpite? Ponha suas marcas no tabuleiro. Ficam guardadas com o jogo, e só você as vê.
cloister-tip-blessing = Sua bênção vale uma vez. Escolha-a ao preparar a jogada. A bênção de dado de uma noviça só é gasta se puder ajudar.
cloister-tip-sight = As vigias veem toda casa iluminada, e um olho marca o caminho que cruza a luz. As rotas pontilhadas mostram aonde elas vão.
cloister-tip-noise = Este é o risco de ouvirem você ali. A vigia que ouve fica sabendo a direção e pode sair da rota.
cloister-tip-guards = Você move as duas vigias e não vê as noviças. Ache-as antes que uma volte à cela com o seu desejo. Capturas necessárias: { $needed }.
cloister-tip-route = Cada vigia segue uma rota até ouvir ou ver alguém. As noviças também veem a rota. Chaves e desejos estão marcados no tabuleiro.
cloister-tip-patrol = Escolha um ponto dourado da rota. Se andar, ela escuta; se correr, vai mais longe. Ao avistar alguém, para e espera novas ordens.
cloister-tip-alert = Ela ouviu ou viu uma noviça e pode ir aonde quiser. Entre na casa de uma noviça para apanhá-la.
