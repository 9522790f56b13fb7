# Model-written, and not checked by a native speaker.

net-no-data-folder = Este sistema não indica uma pasta para dados de programas: indique uma com --data-dir.
net-disk-full = O disco está cheio e não foi possível gravar { $path }: libere espaço e depois retome a partida, se havia uma em curso.
net-read-only = O Waxseal não tem permissão para gravar { $path }: permita a escrita na pasta ou escolha outra com --data-dir.
net-disk = O Waxseal não conseguiu usar { $path } ({ $cause }): corrija isso ou escolha outro local.
net-key-damaged = { $path } deveria conter a chave deste computador, mas está danificado: restaure-o ou tire-o dali para jogar com uma chave nova.
net-set-aside = Um arquivo de configurações estava ilegível ({ $cause }) e foi posto de lado como { $path }; sua chave e suas partidas estão intactas.
net-skipped = { $cause } Uma partida anterior foi retomada no lugar dela.
net-key-missing = Esta partida precisa da chave com que começou, mas { $path } sumiu ou guarda outra: restaure esse arquivo ou deixe os outros passarem seu lugar a um bot.
net-journal-missing = O diário { $path } sumiu ou não guarda partida alguma: restaure-o ou deixe os outros passarem seu lugar a um bot.
net-not-replaced = { $path } é um arquivo de outro tipo, então o Waxseal não vai substituí-lo: escolha outro nome ou apague-o antes.
net-torn-journal = A última gravação no diário desta partida foi interrompida e descartada; os outros jogadores vão repor o que falta.
net-journal-damaged = Não é possível retomar a partida em { $path }. Motivo: { $cause }.
net-nothing-to-resume = Não há partida por terminar nesta pasta de dados: crie uma mesa ou entre em uma.
net-no-such-game = Nenhuma partida por terminar se chama “{ $title }”: omita o nome para retomar a mais recente.
net-already-running = Essa partida já está aberta em outro Waxseal: continue por lá ou feche-o primeiro.

net-no-network = O Waxseal não consegue usar a rede ({ $cause }): você ainda pode jogar com bots.
net-port-in-use = Outro programa está usando { $address }: feche-o ou escolha outra porta com --listen (0 escolhe uma livre).
net-cannot-listen = O Waxseal não consegue escutar em { $address } ({ $cause }): passe a --listen um endereço deste computador ou omita a opção.
net-cannot-serve = A página para celulares não pode ser servida em { $address } ({ $cause }): passe a --web-listen um endereço deste computador com uma porta livre ou omita a opção.
net-key-copied = O computador em { $address } tem uma cópia da chave deste, então os dois não podem se sentar à mesma mesa: em um deles, tire o arquivo “key” da pasta de dados.
net-key-in-use = Outro computador com uma cópia desta chave já está nessa mesa: jogue nele ou tire o arquivo “key” desta pasta de dados para ter uma chave própria.
net-unreachable = Nenhuma mesa foi encontrada, mas o computador em { $address } é ouvido e não é alcançado: libere o Waxseal no firewall dele e apague qualquer regra que o bloqueie.
net-bad-address = “{ $address }” não é um endereço: digite-o como aparece na sala de espera do anfitrião, por exemplo 192.168.1.20:7529.
net-unknown-host = Nenhum computador chamado “{ $host }” foi encontrado: confira a grafia ou digite os números da sala de espera do anfitrião.

net-empty-name = Um nome precisa de pelo menos uma letra visível: digite outro.
net-name-mended = Um nome deve ser curto, simples e diferente dos outros da mesa, por isso este passa a ser “{ $name }”.
net-setup = Essa mesa não serve. Motivo: { $cause }.
net-too-many-bots = O anfitrião ocupa um dos { $seats } lugares: peça no máximo { $most ->
    [one] { $most } bot
   *[other] { $most } bots
}.

net-no-table = Nenhuma mesa encontrada: veja se o anfitrião está no mesmo Wi-Fi, sem rede de convidados, VPN ou firewall entre vocês, ou entre por endereço.
net-no-such-title = Nenhuma mesa chamada “{ $title }” foi encontrada: confira o nome e se o anfitrião está no mesmo Wi-Fi, ou entre por endereço.
net-no-table-at = Nenhuma mesa responde em { $address }: confira o endereço na sala de espera do anfitrião, e o firewall dele.
net-table-at = “{ $title }” em { $address }
net-several-tables = Há mais de uma mesa possível; entre em uma pelo endereço: { $tables }.
net-host-must-update = Essa mesa usa o Waxseal { $version }, antigo demais para jogar com este: o anfitrião precisa atualizar.
net-you-must-update = Essa mesa usa o Waxseal { $version }, novo demais para este: você precisa atualizar.
net-needs-password = Essa mesa tem senha: peça-a ao anfitrião.
net-wrong-password = A senha está errada: peça-a de novo ao anfitrião.
net-blank-password = Essa senha só tem espaços: digite uma com alguma letra, ou nenhuma.
net-no-password-needed = Essa mesa não tem senha, então a sua não foi usada: se o anfitrião lhe deu uma, confira se esta é a mesa dele.
net-password-changed = A senha da mesa mudou enquanto você estava sem conexão: peça-a ao anfitrião e entre de novo.
net-password-forgotten = A senha desta mesa nunca é guardada: digite-a de novo aqui, ou só quem jogou a última partida poderá entrar.
net-false-table = Essa mesa não provou que sabe a senha e pode ser uma imitação: entre pelo endereço que aparece na sala do seu anfitrião.
net-table-busy = Alguém não para de mandar senhas erradas a essa mesa, e ela não conferiu a sua: tente de novo ou avise o anfitrião.
net-table-closed = Esse computador não sabe a senha da mesa desde que retomou a partida: entre por outro jogador ou peça que a digitem de novo.
net-no-spectators = O anfitrião não permite espectadores nessa mesa: peça um lugar na próxima partida.
net-own-game = Você tem um lugar nessa mesa, então não pode assistir: retome a partida.
net-table-full = Essa mesa está cheia: peça mais um lugar ao anfitrião, ou assista.
net-table-started = Essa mesa já começou a partida: assista ou espere a próxima.
net-too-many-spectators = Essa mesa não aceita mais espectadores: tente mais tarde.
net-seat-lost = Você tem lugar nessa mesa, mas o diário dela não está nesta pasta de dados: restaure-o ou deixe que os outros passem seu lugar a um bot.
net-removed = O anfitrião tirou você dessa mesa: entre em outra ou crie a sua.
net-host-gone = O anfitrião saiu da mesa: entre em outra ou crie a sua.
net-bad-table = Você saiu dessa mesa porque o anfitrião pediu algo que não pode ser aceito ({ $cause }).
net-unknown-game = O anfitrião escolheu um jogo que não é igual nas duas versões do Waxseal: quem tem a mais antiga precisa atualizar.
net-not-as-shown = Você saiu dessa mesa porque o anfitrião tentou começar uma partida diferente da que a sala de espera mostrava.
net-false-start = Alguém saiu quando a partida ia começar, e a mesa voltou à sala de espera.

net-crashed = Uma falha parou o Waxseal: abra-o de novo e retome a partida, se havia uma em curso.
net-refused = A jogada não foi feita. Motivo: { $cause }.
net-no-ballot = A mesa não pode votar isso agora: espere ou encerre a partida.
net-no-record = Não foi possível criar o registro desta partida, por isso o diário fica guardado. { $cause }
net-no-copy = { $cause } O registro está a salvo em { $path }: pegue-o de lá.

net-table-of = Mesa de { $name }
net-player = Jogador

net-no-lending = O anfitrião não deixa outros computadores emprestar lugares: leia o código dele, ou entre com o seu próprio computador.
net-too-many-guests = Este computador já tem { $most } convidados: remova um, ou use outro computador.
net-removed-by-lender = O computador que lhe emprestou um lugar removeu você: fale com o dono dele, e leia o código de novo.
net-seat-moved = O seu lugar foi dado a outro navegador: se não foi você, avise o dono do computador.
net-claim-refused = Você não recebeu esse lugar: assista, ou espere pela próxima partida.
net-out-of-time = O seu tempo acabou, por isso um bot tomou essa decisão.
net-notes-too-long = As suas notas são longas demais para guardar: remova algumas.
net-server-state-too-long = Não foi possível guardar o link dos celulares: depois de retomar, eles terão de ler um novo código.
net-bad-clock = O relógio aceita segundos inteiros, de 1 a { $most }: escolha outro tempo.
net-cause-not-asked = nada está sendo pedido a este lugar
net-cause-no-such-option = essa opção não existe: dê um número menor que { $count }
net-cause-unfinished = a jogada não está completa

net-log-stand-in = Um bot joga por { $name }.
net-log-back = { $name } voltou a jogar.
net-log-taken-over = Um bot no computador de { $heir } assume o lugar de { $name }.
net-log-latecomer = { $name } assume o lugar de { $bot }.
net-log-stopped = A mesa votou por encerrar a partida.
