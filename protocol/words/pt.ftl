# Model-written, and not checked by a native speaker.

fault-malformed = Enviou algo que não respondia ao que a mesa pediu.
fault-false-key = Não conseguiu provar que o selo que trouxe para a mesa era seu.
fault-false-split = Entregou um pedaço falso de um selo, o que impediria abrir os segredos do lugar.
fault-illegal-move = Escolheu uma opção que não existe.
fault-changed-move = Mostrou uma jogada diferente da que tinha selado.
fault-false-claim = Deu uma resposta que não era verdadeira.
fault-false-dice-share = Mudou sua parte de um lance de dados depois de prometer outra.
fault-false-shuffle = Passou adiante um monte embaralhado sem conseguir provar que tinha as mesmas cartas.
fault-false-share = Deu um pedaço falso de uma carta, para que ela fosse mal lida.
fault-false-show = Mostrou uma carta que não lhe cabia mostrar, ou que não foi pedida.
fault-not-derived = Escolheu o próprio selo, os dados ou a ordem das cartas, quando seu segredo é que deveria defini-los.
fault-two-messages = Disse coisas diferentes a jogadores diferentes sobre a mesma jogada.
fault-false-complaint = Reclamou de uma mensagem privada que estava correta.

damage-empty = O arquivo está vazio.
damage-no-record = O arquivo não é um registro do Waxseal.
damage-too-large = O arquivo excede o tamanho máximo de um registro, que é { $limit } MiB.
damage-cut-short = O arquivo está cortado: obtenha uma cópia inteira.
damage-altered = O arquivo foi alterado: não corresponde à soma de verificação que traz no fim.
damage-malformed = O arquivo não tem a estrutura de um registro.
damage-terms = As condições da mesa, no início do arquivo, não são as de nenhuma partida possível.
damage-start = O arquivo foi alterado nas condições da mesa ou no primeiro passo.
damage-signature = O arquivo foi alterado no passo { $step } ou logo antes: as assinaturas ali não conferem.
damage-step = O arquivo foi alterado no passo { $step }: a partida não segue assim.
damage-reveal = O arquivo foi alterado no fim, onde os selos são abertos.
record-later-format = Um Waxseal mais novo gravou este registro, na versão { $version } do formato: atualize o Waxseal.
record-later-rules = Este Waxseal não conhece a versão { $version } do jogo { $game }: atualize o Waxseal.

liar-player = { $name }
liar-computer = O computador com os lugares de { $names }

terms-unknown-format = este Waxseal não conhece a versão { $version } do formato da mesa: atualize o Waxseal
terms-unknown-rules = este Waxseal não conhece a versão { $version } do jogo { $game }: atualize o Waxseal
terms-seating = os lugares da mesa não batem com os computadores: abra outra mesa
terms-key = um computador da mesa tem uma chave inutilizável: abra outra mesa
terms-not-seated = este computador não tem lugar nessa mesa: entre de novo
journal-not-begun = a partida foi interrompida antes de começar: abra outra mesa
journal-damaged = o diário está danificado no byte { $byte }: peça aos outros que passem seu lugar a um bot ou encerrem a partida
journal-bad-signature = o diário tem uma mensagem com assinatura errada no byte { $byte }: peça aos outros que passem seu lugar a um bot ou encerrem a partida
journal-later = um Waxseal mais novo gravou este diário, na versão { $version } do formato: atualize o Waxseal
