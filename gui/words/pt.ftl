# Model-written, and not checked by a native speaker.

language-name = Português

close = Fechar
settings = Ajustes
seconds = { $seconds ->
    [0] 0 segundos
    [one] um segundo
   *[other] { $seconds } segundos
}
minutes = { $minutes ->
    [0] 0 minutos
    [one] um minuto
   *[other] { $minutes } minutos
}

confirm = Confirmar
take-back = Desfazer
take-back-key = Desfaz sua última escolha. Atalho: Backspace.
zoom-in = Ampliar
zoom-out = Reduzir
zoom-help = Use também a roda de rolagem, ou + e −. Arraste o mapa para movê-lo.
sheet-fold = Ver o tabuleiro
sheet-unfold = Voltar às cartas

round = Rodada { $round }
round-set-up = Preparação
setting-up = Aquecendo o lacre…
revealing = Quebrando os selos…
your-turn = Sua vez
waiting-for = À espera de { $name }
waiting-for-several = { $count ->
    [one] À espera de { $count } jogador
   *[other] À espera de { $count } jogadores
}
hide-secrets = Ocultar segredos
hide-secrets-does = Mostra só o que todos podem ver. Atalho: S.
secrets-hidden = Seus segredos estão ocultos.
show-secrets = Mostrar (S)
leave-table = Sair da mesa
fingerprint = Selo do computador: { $fingerprint }
new-key = Você já jogou com alguém de nome { $name }, mas em outro computador. É a mesma pessoa?
bot-of-skill = { $skill ->
    [random] Um bot que joga ao acaso
    [easy] Um bot fácil
   *[hard] Um bot difícil
}
held-by = Agora joga neste lugar um bot no computador de { $holder }.
nudge = Chamar { $name }
chat = Chat
chat-field = Diga algo
watching = Assistindo: { $names }
you-watch = Assistindo
you = Você

hint = Sugestão
hint-does = Mostra o que o bot difícil faria, sabendo só o que você sabe.
hint-key = Atalho: H.
hint-not-allowed = Esta mesa joga sem sugestões. O anfitrião pode permiti-las na sala de espera.
hint-says = Sugestão: { $choices }
tip-got-it = Entendi
tip-key = Atalho: G.
tip-stop = Chega de dicas

is-away = { $name } está ausente há { $time }.
is-idle = { $name } está na rede, mas faz a mesa esperar há { $time }.
is-stalled = O computador que joga por { $name } faz a mesa esperar há { $time }.
wait = Esperar
hand-to-bot = Passar a um bot
replace-computer = Substituir o computador
hand-to-bot-does = Se os outros concordarem, um bot joga nesse lugar até a pessoa voltar.
hand-to-bot-cannot = Um bot só pode assumir um lugar durante uma partida em três ou mais computadores, sem sigilo total.
end-game = Encerrar partida
end-game-does = Se todos concordarem, a partida para aqui, sem vencedor, e todos os segredos são abertos.
replaced = Um bot joga no seu lugar.
take-seat-back = Retomar meu lugar
ballot-about-you = A mesa está votando se um bot fica com o seu lugar. Você ainda está aí?
ballot-take-over = Um bot deve assumir o lugar de { $name }?
ballot-hand-over = { $proposer } precisa sair e quer passar o próprio lugar a um bot.
ballot-return = { $proposer } voltou e quer o lugar de volta.
ballot-stop = Encerrar a partida agora e abrir todos os segredos?
ballot-count = A favor: { $yes } de { $voters } · mais { $seconds } s
ballot-withdraw = Retirar
ballot-failed = A votação não passou, e nada muda.
ballot-carried-bot = Todos concordam: um bot assume o lugar.
ballot-carried-return = Todos concordam: o lugar volta a quem jogava nele.
ballot-carried-stop = Todos concordam: a partida termina aqui.
ballot-yes = Aceitar
ballot-no = Recusar
ballot-still-here = Estou aqui
leave-title = Sair desta partida?
leave-alone = A partida fica guardada. Você pode retomá-la na tela inicial, hoje ou outro dia.
leave-others = A partida fica guardada, e você pode retomá-la na tela inicial. Os outros terão de esperar, a menos que um bot assuma seu lugar.
leave-for-now = Sair por agora
hand-over = Passar o lugar a um bot
hand-over-does = Os outros continuam. Você pode voltar e retomar seu lugar.

rules = Regras
rules-how = Como jogar
rules-cards = Cartas
rules-keys = Teclas
rules-fairness = Tudo o que é secreto fica sob um selo de lacre que ninguém pode levantar nem mudar, nem o anfitrião. No fim da partida, os selos são quebrados e cada computador confere se ninguém trapaceou.
key-move = Tab, setas
key-move-does = Percorrer o que você pode usar.
key-use = Enter
key-use-does = Selecionar uma casa ou carta, ou acionar um botão.
key-confirm = Ctrl+Enter
key-confirm-does = Confirmar o que você selecionou.
key-back = Backspace
key-back-does = Desfazer sua última escolha.
key-hide = S
key-hide-does = Ocultar seus segredos de quem passa atrás de você, e voltar a mostrá-los.
key-hint = H
key-hint-does = Pedir uma sugestão, se a mesa permitir. Esc fecha.
key-rules = R, F1
key-rules-does = Abrir esta página. Page Up e Page Down rolam o texto, e Esc fecha.
key-chat = T
key-chat-does = Escrever no chat. Esc volta ao jogo.
key-replay = Vírgula, ponto, P
key-replay-does = Ao rever: recuar, avançar e reproduzir ou pausar. Home e End vão ao início e ao fim.

motto = Jogos de tabuleiro com segredos, selados até o fim.
you-are = Você joga como
your-name = Seu nome
game-seats = { $least }–{ $most } jogadores
game-minutes = { $least }–{ $most } minutos
cover = A caixa de { $game }
host = Criar mesa
host-does = Abre uma mesa para os amigos que estão na sua rede.
play-bots = Jogar com bots
learn = Aprender
learn-does = Uma primeira partida contra bots fáceis, com tudo explicado na hora certa.
button-for-game = { $button }: { $game }
button-for-table = { $button }: { $table }
cancel = Cancelar
dismiss = Dispensar

nearby = Mesas por perto
nearby-none = Nenhuma mesa ainda. Se alguém criar uma, ela aparece aqui. Caso contrário:
nearby-unreachable = O computador em { $address } é ouvido, mas não é alcançado. Libere o Waxseal no firewall dele e apague qualquer regra que o bloqueie: no Windows, cancelar a pergunta do firewall cria essa regra.
check-wifi = Use o mesmo Wi-Fi ou rede com fio do anfitrião.
check-guest-network = Saia da rede de convidados: ela isola computadores.
check-firewall = Permita o Waxseal no firewall dos dois computadores.
check-vpn = Desligue qualquer VPN.
check-address = Algumas redes escondem as mesas. Pelo endereço funciona: o anfitrião o vê na sala.
discovery-no-network = Este computador está sem rede, mas você pode jogar com bots. Para achar amigos:
discovery-off = A busca de mesas está desligada: entre por endereço. Se falhar:
discovery-blocked = Esta rede impede a busca de mesas. Entre pelo endereço da sala de espera do anfitrião.
address-field = Endereço da mesa
join-by-address = Entrar por endereço
join = Entrar
watch = Assistir
table-open = { $game } · { $free ->
    [0] sem lugares livres
    [one] { $free } lugar livre de { $seats }
   *[other] { $free } lugares livres de { $seats }
}
table-playing = { $game } · em jogo
table-yours = { $game } · seu lugar está à espera
host-must-update = { $host } precisa atualizar: o Waxseal { $version } é antigo demais para o seu.
you-must-update = Você precisa atualizar: esta mesa usa o Waxseal { $version }.
joining = Batendo à porta…
joining-wait = Procurando a mesa e pedindo um lugar.
password = Senha
password-field = A senha da mesa

your-games = Suas partidas
your-games-none = Aqui ficam as partidas por retomar e as antigas, com seus vereditos.
your-games-drop = Solte o registro de uma partida nesta janela para vê-la sem segredos.
resume = Retomar
replay = Rever
abandon = Desistir
abandon-title = Desistir de vez desta partida?
abandon-means = Você não poderá retomá-la. O registro fica guardado, até onde chegou.
open-record = Abrir registro…
saved-players = { $when } · { $count ->
    [one] { $count } jogador
   *[other] { $count } jogadores
}
saved-winner = { $when } · vitória de { $name }
saved-winners = { $when } · vitória de { $winners } dos { $count } jogadores
just-now = Agora mesmo
minutes-ago = { $minutes ->
    [one] Há { $minutes } minuto
   *[other] Há { $minutes } minutos
}
hours-ago = { $hours ->
    [one] Há { $hours } hora
   *[other] Há { $hours } horas
}
days-ago = { $days ->
    [one] Há { $days } dia
   *[other] Há { $days } dias
}
file-record = Registros do Waxseal
file-content = Conteúdo do Waxseal
cannot-read = Não foi possível ler { $file } ({ $cause }): escolha outro arquivo.
drop-not-now = Não é possível abrir arquivos aqui. Solte registros na tela inicial, e conteúdo na sala de espera de uma mesa sua.

alone-seats = Jogadores, contando você
alone-skill = Nível dos bots
alone-tips = Explicar tudo durante o jogo
skill = { $skill ->
    [random] Ao acaso
    [easy] Fácil
   *[hard] Difícil
}
part-me = Eu
part-bot = Um bot
part-lots = Sortear
start = Começar

seats = Lugares
add-seat = Mais um lugar
add-bot = Pôr um bot
add-bot-at = Pôr um bot no lugar { $seat }
remove-seat = Remover o lugar { $seat }
remove-player = Remover { $name }
spectators = Espectadores
spectators-none = Ninguém está assistindo.
was-removed = Fora da mesa
readmit = Deixar voltar
readmit-player = Deixar { $name } voltar
skill-of = { $name }: { $skill }
seat-empty = À espera de alguém…
seat-host = Anfitrião
seat-ready = A postos
seat-not-ready = Ainda não
seat-away = Ausente
asks-for = Pede: { $parts }
fingerprint-means = Qualquer um pode digitar qualquer nome, mas nenhum outro computador tem este selo. O dono o encontra nos ajustes.
ready = Estou a postos
not-ready = Afinal, ainda não
lobby-watching = Você está assistindo. Verá só o que é público.
lobby-say-ready = Avise quando estiver a postos.
lobby-waiting-for = Falta { $name } ficar a postos.
lobby-waiting-for-several = { $count ->
    [one] Falta { $count } jogador ficar a postos.
   *[other] Faltam { $count } jogadores para começar.
}
lobby-too-few = Este jogo pede mais gente: amigos ou bots.
lobby-host-starts = Falta o anfitrião começar a partida.
lobby-can-start-short = Você pode começar sem os lugares vazios.
lobby-can-start = Todos a postos.
options = Regras da casa
volunteer-does = O sorteio é entre os que pedirem, ou entre todos se ninguém pedir.
allow-hints = Permitir sugestões
allow-hints-does = Cada jogador pode perguntar o que o bot difícil faria, sabendo só o que esse jogador sabe.
allow-spectators = Permitir espectadores
allow-spectators-does = Quem pode entrar também pode assistir e conversar. Espectadores veem só o que é público.
strict = Sigilo total
strict-does = Nem todos os outros juntos podem abrir seus segredos. Mas nenhum bot poderá substituir quem sair.
title-field = O nome da mesa
set-password-field = Uma senha, se quiser
retype-password-field = Digite a senha de novo
password-forgotten = A senha da mesa não foi guardada. Até você digitá-la, nenhum outro computador pode assistir.
password-use = Usar
remove-password = Remover a senha
content-load = Abrir conteúdo próprio…
content-load-does = Seu próprio tabuleiro, cartas ou perguntas, de um arquivo TOML. Os convidados não precisam instalar nada.
content-built-in = Usar o conteúdo original
promise-own-content = Esta mesa usa conteúdo do anfitrião, não o original. Um programa alterado poderia lê-lo antes da hora.
promise-bots = O computador do anfitrião guarda os segredos dos bots. O Waxseal não os mostra, mas um programa alterado poderia.
promise-two = Com dois computadores, ninguém pode abrir os segredos do outro, e nenhum bot pode substituir quem sair.
promise-strict = Ninguém pode abrir seus segredos. Se alguém sair de vez, não será possível terminar a partida nem conferi-la toda.
promise-shares = Se alguém sair, um bot pode assumir. Para isso, todos os outros computadores juntos podem abrir os segredos de um lugar.
invite = Convidar amigos
invite-found = Quem está nesta rede vê a mesa ao abrir o Waxseal. Quem não a vir pode entrar por endereço:
invite-by-address = Aqui a busca não encontra esta mesa; os amigos devem entrar por endereço:
invite-blocked = Esta rede não deixa encontrar mesas, mas entrar pelo endereço funciona. Passe aos amigos o endereço que você usou.
invite-no-network = Este computador está sem rede: só bots podem entrar.
copy = Copiar
copy-address = Copiar { $address }
tally = Esta noite
tally-wins = { $wins } de { $games }
nudged = { $name } está à sua espera.
window-wanted = Sua vez · Waxseal

language = Idioma
language-system = Automático
text-size = Tamanho do texto
percent = { $percent }%
more-below = Mais abaixo
pace = Ritmo dos bots
pace-slow = Lento
pace-steady = Normal
pace-quick = Rápido
pace-instant = Imediato
less-motion = Menos movimento: nada desliza, rola ou vira
chime = Sons: minha vez e os grandes momentos
mute = Desligar os sons
unmute = Ligar os sons
about = Waxseal { $version }. Selo deste computador: { $fingerprint }
    Ícones de Lorc, Delapouite e outros, em game-icons.net (CC BY 3.0). Composto em Alegreya e Source Sans 3 (SIL Open Font License).

reveal = A revelação
checking-record = Conferindo cada selo…
no-board = Este Waxseal não tem o tabuleiro desse jogo: atualize o Waxseal.
bad-content = Não é possível jogar com { $file }. Motivo: { $mistake }
go-home = Início
outcome-you = Você venceu!
outcome-you-too = A vitória também é sua!
outcome-winner = { $name } vence
outcome-winners = { $count ->
    [one] { $count } jogador fica com a vitória
   *[other] { $count } jogadores dividem a vitória
}
outcome-nobody = Ninguém vence
outcome-unopened = Um lugar que ficou em primeiro nunca foi aberto, então não pode ser conferido e não vence.
outcome-unfinished = A partida não chegou ao fim
verdict = O veredito
verdict-does = Quem venceu e o que foi conferido.
check-phrase-means = Leia em voz alta: palavras iguais em todas as telas indicam a mesma partida.
verdict-fair = Limpa
verdict-cheated = Trapaça
verdict-incomplete = Incompleta
verdict-damaged = Danificada
verdict-fair-title = Jogo limpo
verdict-fair-means = Este computador quebrou todos os selos e refez a partida inteira. Conferiu { $things }, e está tudo certo.
checked-seals = { $count ->
    [0] 0 jogadas seladas
    [one] { $count } jogada selada
   *[other] { $count } jogadas seladas
}
checked-rolls = { $count ->
    [0] 0 lances de dados
    [one] { $count } lance de dados
   *[other] { $count } lances de dados
}
checked-shuffles = { $count ->
    [0] 0 embaralhamentos
    [one] { $count } embaralhamento
   *[other] { $count } embaralhamentos
}
checked-cards = { $count ->
    [0] 0 cartas vistas
    [one] { $count } carta vista
   *[other] { $count } cartas vistas
}
checked-claims = { $count ->
    [0] 0 respostas sobre segredos
    [one] { $count } resposta sobre um segredo
   *[other] { $count } respostas sobre segredos
}
verdict-cheated-title = { $name } trapaceou
verdict-several-cheated-title = Mais de um jogador trapaceou
verdict-cheated-means = A mentira traz a assinatura do computador de quem mentiu, logo ninguém mais pode tê-la forjado. Partida com trapaça não tem vencedor.
lie = { $name }: { $lie }
lie-for-another = O computador de { $name }, jogando por { $seat }: { $lie }
verdict-incomplete-title = Nada de errado até aqui
verdict-stopped-means = Todos os selos foram quebrados e está tudo certo, mas a partida parou antes do fim. Isso não acusa ninguém.
verdict-unopened-means = O que foi possível conferir está certo, mas alguns selos nunca foram quebrados, e esses lugares ficaram por conferir. Isso não acusa ninguém.
note-taken-over = A partir da rodada { $round }, um bot no computador de { $holder } jogou por { $name }.
note-returned = { $name } voltou na rodada { $round }.
note-own-content = Esta partida usou conteúdo próprio de um grupo, não o original.
note-did-not-open = Os computadores destes jogadores não abriram seus segredos: { $names }.
outcome-cheated = Trapaça descoberta
unreadable = { $file }: { $why }
conduct-fair = Jogou limpo
conduct-lying-computer = Num computador que mentiu
conduct-cheated = Trapaceou
conduct-unopened = Ainda sob selo
show-the-lie = Ver a mentira
see-secrets = Ver os segredos
decimal = { $whole },{ $tenth }
dice-average = { $dice ->
    [one] { $dice } dado
   *[other] { $dice } dados
}, média { $average } (esperada: 3,5)
dice-faces = As faces de 1 a 6 saíram { $counts } vezes. O esperado para cada uma é { $chance }: a linha dourada.
play-again = Jogar de novo
another-game = Outro jogo
join-next-game = Entrar na próxima
next-game-open = { $name } abriu a próxima mesa.
tally-score = { $name } { $wins }
tally-sentence = Vitórias desta noite: { $scores }.

timeline = Linha do tempo
to-start = Para o início
step-back = Recuar
play = Reproduzir
pause = Pausar
step-on = Avançar
to-end = Para o fim
moment = Vale a pena ver
the-lie = A mentira
all-open = Tudo à vista
all-open-does = Mostra todos os segredos de uma vez. Escolha ao lado a peça de um jogador para ver só o que ele sabia.
seen-as = Ver como { $name } viu
seat-not-opened = Os segredos deste lugar nunca foram abertos.

## Phones, the TV and guests

phones = Celulares e TV
add-phones = Adicionar celulares
add-phones-does = Mostra um código para escanear e um link para a TV. Os convidados jogam no navegador, sem instalar nada.
code = O código que o celular escaneia para entrar
phones-scan = Escaneie o código, digite um nome e jogue.
phones-price = O computador que empresta um lugar guarda os segredos dele, e quem adulterar o Wi-Fi poderia trocar a página, embora ninguém consiga escutar.
phones-advice = A página não abre? Ponha o celular no Wi-Fi deste computador (não na rede de convidados), desligue a VPN e libere o Waxseal no firewall deste computador.
phones-opening = Abrindo a porta para os celulares…
phones-link = O link para celulares
tv-link = O link para a TV, que não mostra segredos
try-again = Tentar de novo
renew = Renovar os links
renew-does = O código e os links antigos param de funcionar. Quem já entrou continua.
lent-by = No computador de { $lender }
lender-holds = O computador de { $lender } vai guardar os seus segredos.
promise-lent = Um computador guarda os segredos dos lugares que empresta. O Waxseal não os mostra, mas um programa alterado poderia.
allow-lending = Convidados em outros computadores
allow-lending-does = Os outros computadores podem adicionar celulares, uma TV e pessoas que dividem a janela.
lending-barred = O anfitrião não permite convidados em outros computadores.
seat-kept = Reservado para um celular de { $lender }
guest-bot = Um bot joga
guest-waiting = Esperando um lugar
bot-for-guest = Deixar um bot jogar por { $name }
remove = Remover
remove-guest-title = Remover { $name } de vez?
remove-guest-means = A pessoa perde o lugar e, numa partida, um bot joga por ela. Renove os links para que ela não escaneie o código de novo.
grant-asks = O celular de “{ $name }” pede o lugar de { $seat }, com os segredos. É mesmo { $seat }?
grant = Devolver o lugar
claim = Pedir um lugar
claim-means = Quem emprestou o seu lugar pode devolvê-lo. Para o lugar de um bot, todos precisam concordar.
claim-own = Eu sou { $name }
claim-bot = Assumir o lugar de { $name }
claim-own-waits = Quem emprestou o lugar vai confirmar se você é { $name }.
claim-bot-waits = Os jogadores vão dizer se você pode assumir o lugar de { $name }.
welcome = Boas-vindas
welcome-name = Como os outros devem chamar você?
name-field = Um nome
name-ok = Sou eu
rename = Mudar meu nome
no-table-yet = Nenhuma mesa está aberta. Fique nesta página, e a próxima aparece aqui.
outside = Você não está na mesa.
sit = Sentar à mesa
give-up-seat = Ceder meu lugar e só assistir
menu = Menu
send = Enviar
unread = Novas mensagens
quit = Encerrar
quit-does = Encerra o Waxseal neste computador.
own-page-means = O Waxseal roda neste computador, e esta página é a janela dele. Se você a fechar, inicie o Waxseal de novo para tê-la de volta.
tab-games = Jogos
tab-board = Jogo
tab-hand = Mão
tab-players = Mesa
tab-log = Até agora
log-earlier = Antes
show-them = Mostrar

## Sharing a window

share = Dividir este computador
share-means = Mais uma pessoa joga nesta janela. Vocês se revezam, e uma cortina esconde os segredos de cada um.
share-name = O nome da pessoa
share-add = Adicionar
curtain-next = É a vez de { $name }
curtain-means = Passe o computador. Os outros, não olhem.
curtain-open = Eu sou { $name }
look-at-cards = Quem quer ver as suas cartas?
look-as = Mostrar os segredos de { $name }
draw-curtain = Fechar a cortina
window-held-by = A janela mostra os segredos de { $name }.
window-wanted-by = A mesa espera por { $name }.

## The clock, stand-ins and latecomers

clock = Tempo por jogada
clock-none = Livre
clock-seconds = { $seconds } s
clock-minutes = { $minutes } min
with-clock = { $status } · { $seconds } s
play-for-me = Jogue por mim
play-for-me-does = Um bot joga por você até você tocar na tela de novo.
skip-forced = Fazer minhas jogadas forçadas
skip-forced-does = Uma jogada com uma só opção é feita por você, depois de uma pausa como a sua.
stands-in = Um bot joga por { $name } até a sua volta.
stand-in-does = Um bot no mesmo computador joga só este lugar, até o jogador voltar.
ballot-hand-over-all = Um computador precisa sair e quer passar os seus lugares a um bot.
ballot-return-all = Um computador voltou e quer os seus lugares de volta.
ballot-admit = { $newcomer } chegou agora. Pode assumir o lugar do bot { $name }?
ballot-carried-admit = Todos concordam: quem chegou assume o lugar.
knock = Bater
knocking = A mesa está cheia. O anfitrião vê que você está batendo e pode adicionar um lugar.
knocks = Batendo à porta: { $names }
knocks-no-room = Batendo à porta: { $names }. Este jogo não tem mais lugares, a menos que um bot ou um jogador ceda o seu.
let-in = Abrir um lugar
lobby-free = Esperando mais jogadores. Lugares livres: { $count }.
move-up = Subir o lugar { $seat }
your-colour = Sua cor
colour-of = A cor de { $name }
colour-does = Clique para escolher outra.
colour-taken = Esta já é de { $name }.
pawn-name = { $pawn ->
    [sky] Azul-celeste
    [red] Vermelho
    [green] Verde
    [yellow] Amarelo
    [pink] Rosa
    [blue] Azul
   *[white] Branco
}

## What cannot be undone

end-title = Encerrar a partida para todos?
end-sure = Sim, encerrar
go-title = Sair desta mesa?
go-means = Você cede o seu lugar, e outra pessoa pode ocupá-lo.
go-guests = Todos os que jogam por este computador saem com você.
go-bot = Um bot vai jogar no seu lugar. Você pode voltar por esta página.
go-sure = Sim, sair
close-title = Fechar esta mesa?
close-means = Você é o anfitrião, então o grupo se desfaz, e todos terão de achar outra mesa.
close-sure = Sim, fechar
leave-guests = Este computador também guarda os lugares de { $names }. Sem ele, não podem jogar.

## After a game

story = O desfecho
checks = O que foi conferido
save-page = Salvar como página
file-page = Páginas da web
cannot-save = Não foi possível salvar { $file } ({ $cause }): escolha outro local.
speed = Velocidade: { $speed }
wins = Vitórias

## The window's own keys

key-size = Ctrl e +, −, 0
key-size-does = Ampliar, reduzir ou restaurar a janela inteira. A vista segue o ponteiro.
zoomed = { $percent }% · Ctrl+0 mostra tudo
key-full = F11
key-full-does = Entrar e sair da tela cheia.
