# Model-written, and not checked by a native speaker.

judgement-business = Negócios
judgement-business-blurb = De um barril de picles a um império.
judgement-business-power = Preço de Amigo

judgement-odile = Odília Valadares
judgement-odile-epithet = A Velha Guarda
judgement-odile-portrait = Seca o saquinho de chá para usar de novo e nunca deveu um tostão. Desconfia de novidades, não demite ninguém e perdoa a todos. Sua última foto é da escola. Nem para salvar a vida mentiria ou leria um postal alheio.

judgement-dash = Dado Kowalczyk
judgement-dash-epithet = O Visionário
judgement-dash-portrait = Vive no luxo, de empréstimos e capas de revista. Se é novo, já pediu dois. Fatos são rascunhos; regras, coisa dos outros. Chama o pessoal de “família” e troca muito de família. Não guarda rancor: teria de pensar em ontem.

judgement-ingrid = Ingrid Voss
judgement-ingrid-epithet = A Calculadora
judgement-ingrid-portrait = Pede crédito, automatiza e demite quando as contas mandam, e usa todo dado que lhe cai nas mãos. Nunca mente: a verdade assusta mais. Não tem tempo para modas, câmeras ou pompa. Seu único luxo é a vingança.

judgement-sal = Tonhão Okoro
judgement-sal-epithet = O Feirante
judgement-sal-portrait = Começou na feira e ainda não confia em banco, engenhoca ou perito. Gosta de tudo grande, dourado e com a cara dele. Iria preso pelos empregados e, pelo modo como trata a verdade e as regras, talvez vá. Cultiva rixas por exercício.

judgement-juniper = Jade Musgo
judgement-juniper-epithet = O Espírito Livre
judgement-juniper-portrait = Experimenta toda moda, a crédito, e posa descalça para toda câmera. Abraça os inimigos, e demitir alguém seria como comê-lo. Não mente nem bisbilhota, pois turva a aura. Não gasta nada com pompa: possui uma tigela.

judgement-silas = Silas Sovina
judgement-silas-epithet = O Unha de Fome
judgement-silas-portrait = Não deve nada, não gasta nada, e demitiria ou entregaria um homem para poupar uma vela. Escuta atrás das portas e mente quando sai mais barato. Odeia novidades e câmeras. Guarda todo rancor, que não custa nada alimentar.

judgement-rosa = Mamma Rosa Bellini
judgement-rosa-epithet = O Coração Mole
judgement-rosa-portrait = Pede a Pedro para dar aumento a Paulo. Nunca demitiu ninguém e jura qualquer coisa, pelos seus ou por uma venda. Lê suas cartas, por zelo, e perdoa você. Cai em toda moda. Gosta de tudo enorme, mas foge dos holofotes.

judgement-peregrine = Dom Peregrino de Alencastro
judgement-peregrine-epithet = O Herdeiro
judgement-peregrine-portrait = Herdou tudo, logo nunca pediu emprestado, e acha que nada de bom se inventou desde 1780. Jorra dinheiro como um chafariz e vive para ser visto. Demite às dúzias. Um cavalheiro não mente nem bisbilhota, mas vinga-se.

judgement-business-1 = Sua primeira semana nos picles. O carteiro traz, por engano, a receita secreta de um rival.
judgement-business-1a = Devolver sem abrir.
judgement-business-1b = Água no fogo. O vapor abre tudo.

judgement-business-12 = Seu primeiro dia de feira. Uma freguesa pergunta se a receita é mesmo da sua avó. Veio no rótulo do vinagre.
judgement-business-12a = “Ela a sussurrou no último suspiro.”
judgement-business-12b = “Não. Veio no rótulo do vinagre.”

judgement-business-2 = Um supermercado quer um milhão de frascos até a primavera. Você tem um barril. O banco adoraria financiar mais quarenta.
judgement-business-2a = Onde é que eu assino?
judgement-business-2b = Levam o que um barril der.

judgement-business-13 = O primeiro lucro, e você precisa de um escritório. Há um barracão em ótimo estado.
judgement-business-13a = Mármore, acho, com uma fonte de salmoura.
judgement-business-13b = O barracão tem um prego para o casaco.

judgement-business-3 = A última moda é um guru descalço que, por uma fortuna, ajuda a empresa a achar seu pepino interior.
judgement-business-3a = Reservem março inteiro.
judgement-business-3b = Mostrem-lhe a porta exterior.

judgement-business-14 = O velho Valdir aperta suas tampas desde o primeiro frasco. Hoje é mais lento que a conserva.
judgement-business-14a = Valeu, Valdir. Deixe o avental.
judgement-business-14b = O Valdir fica. Diremos que é maturado.

judgement-business-4 = A agência quer a sua cara em cada frasco, piscando o olho.
judgement-business-4a = Maior. E pode piscar os dois?
judgement-business-4b = O rótulo vai dizer “Picles”.

judgement-business-15 = Uma segunda fábrica levaria dez anos de poupança. Ou o banco resolve até quinta.
judgement-business-15a = Quinta.
judgement-business-15b = Então até daqui a dez anos.

judgement-business-5 = Uma máquina nova recheia azeitonas mais depressa que a Odete, a Arlete e todo o turno da noite.
judgement-business-5a = Liguem. E mandem um cartão à Odete.
judgement-business-5b = A Odete fica. Conhece cada azeitona pelo nome.

judgement-business-16 = A nova febre são picles que só existem no computador. Ninguém sabe dizer por quê.
judgement-business-16a = Reserve um milhão para mim.
judgement-business-16b = Dá para pôr no pão? Então não.

judgement-business-6 = Ardeu a fábrica do homem que tentou arruinar você. Ele pede seus barris emprestados aos domingos.
judgement-business-6a = Claro. São águas passadas.
judgement-business-6b = Mandem-lhe sardinhas para assar.

judgement-business-17 = Numa feira, sua maior rival esquece o diário no elevador. O cadeado é bem fraquinho.
judgement-business-17a = Ora essa. Abriu sozinho.
judgement-business-17b = Correr atrás dela, segurando-o fechado.

judgement-business-7 = “Colhidos à mão por monges”, diz o rótulo, graças a alguém do marketing. Um repórter quer conhecer os monges.
judgement-business-7a = Não há monges. Nunca houve.
judgement-business-7b = Aluguem doze hábitos. A contabilidade que cante.

judgement-business-18 = A televisão quer seguir você por um ano, para a série “Que Pepino!”.
judgement-business-18a = Comecem pelo meu lado esquerdo.
judgement-business-18b = Podem filmar os barris.

judgement-business-8 = A polícia quer saber onde estava seu motorista mais antigo na terça à noite. Ele olha para você como um cão sem dono.
judgement-business-8a = “Comigo, inspetor. Jogando dominó.”
judgement-business-8b = “Lamento, não faço ideia.”

judgement-business-19 = O vice que fugiu com seus melhores clientes está no portão, arruinado, na chuva.
judgement-business-19a = Entre. Sua caneca está onde a deixou.
judgement-business-19b = Ponham minha poltrona à janela, e biscoitos.

judgement-business-9 = Ano recorde. Seria 0,2% melhor sem a excursão do pessoal à praia, que sempre sai na primeira página.
judgement-business-9a = Cancelem o mar.
judgement-business-9b = Tragam o transporte, e uma fanfarra.

judgement-business-20 = Um lote inteiro saiu azul. É inofensivo, e ninguém sabe como aconteceu.
judgement-business-20a = “Antiga variedade real.” Dobrem o preço.
judgement-business-20b = No rótulo: “Ficou azul. Sei lá.”

judgement-business-10 = Há trinta anos, um crítico chamou seu molho de “argamassa”. Hoje o jornal dele está à venda.
judgement-business-10a = Compro, e ele vai para o horóscopo.
judgement-business-10b = Quem? Ah, mandem um frasco ao coitado.

judgement-business-21 = O país enjoou de vinagre. O conselho quer fechar a fábrica velha, com toda a tripulação.
judgement-business-21a = Fechem. Avisem por postal.
judgement-business-21b = Ninguém sai. Faremos conserva de outra coisa.

judgement-business-11 = Falta uma linha no seu testamento. O que vai marcar o túmulo?
judgement-business-11a = Uma pedrinha. Cobram por letra.
judgement-business-11b = Um pepino de trinta metros, iluminado.

judgement-business-22 = Você vai se aposentar, e a cidade gostaria de dar o seu nome a alguma coisa.
judgement-business-22a = À cidade.
judgement-business-22b = Por favor, não. Saio pela porta de carga.

judgement-politics = Política
judgement-politics-blurb = Do salão da vila ao topo, ida e volta.
judgement-politics-power = Sessão Noturna

judgement-augusta = Augusta Espinho
judgement-augusta-epithet = A Convicta
judgement-augusta-portrait = Mudou de ideia pela última vez aos nove anos, e arrepende-se. Desafia eleitores, jornais e o próprio partido com igual prazer, e nunca foge à luta. Venera todo costume antigo, lê cada página e paga os próprios biscoitos.

judgement-robin = Rubens Ventura
judgement-robin-epithet = O Cata-Vento
judgement-robin-portrait = Crê piamente no que subiu nas sondagens de hoje. Obedece ao líder, tem pavor de briga e pede desculpa às portas. Adora um estúdio e nunca passa do resumo. Teme tanto um escândalo que não aceita nem um pastel.

judgement-mungo = Comendador Pires
judgement-mungo-epithet = O Articulador
judgement-mungo-portrait = Para ele, não há briga que resista a um almoço. Diz a cada sala o que ela quer ouvir. Nunca recusou presente, contrariou o partido ou admitiu nada. Adora velhas cerimônias e estuda as letras miúdas, onde guarda suas coisas.

judgement-zadie = Zélia Brasa
judgement-zadie-epithet = A Incendiária
judgement-zadie-portrait = Vê para onde vai a multidão e corre na frente. Veio derrubar toda tradição, líder e acordo de bastidor, de preferência ao vivo na TV. Briga em jejum e nunca recua. Só lê cartazes. Aceita dinheiro de qualquer um, pela causa.

judgement-edith = Dra. Edite Prumo
judgement-edith-epithet = A Nota de Rodapé
judgement-edith-portrait = Lê todos os anexos e diz aos eleitores exatamente onde erram. Aboliria todo costume reprovado em auditoria. Obedece ao líder e prefere o conchavo mais sujo a uma briga. Pede desculpa na hora, com errata. Certa vez devolveu uma bala de hortelã.

judgement-hector = Coronel Heitor Bruto
judgement-hector-epithet = O Cavalo de Batalha
judgement-hector-portrait = Adora uma briga e todo costume que tenha chapéu. Obedece ao líder, berra com os eleitores e nunca pediu desculpa, nem a quem bombardeou. Leu pela última vez em 1974; era um mapa. Despreza conchavos, mas aceita tributos.

judgement-barney = Beto Boaventura
judgement-barney-epithet = O Boa-Praça
judgement-barney-portrait = Concorda com todo eleitor, embolsa todo presente e pede desculpa lindamente, quase toda semana. Não briga com quem aceita um chope e um cargo. Já desafiou três líderes, sorrindo. Boceja diante de velhos costumes e de página sem figura.

judgement-fern = Flora da Paz
judgement-fern-epithet = A Consciência
judgement-fern-portrait = Desafia com doçura os eleitores e o líder, e depois escreve pedindo desculpa. Não briga, não barganha nem aceita um chá de graça. Preza tudo o que é antigo, dos costumes aos cupins. Nunca termina um documento, mas fala em qualquer lugar, por horas.

judgement-politics-1 = Seu primeiro comício. O salão inteiro quer o viaduto. Você acha a ideia péssima.
judgement-politics-1a = Dizer isso, devagar, com gráficos.
judgement-politics-1b = “Amo viadutos desde criança.”

judgement-politics-12 = Você concorre à câmara da vila. Quarenta anos de atas jazem num baú úmido. A rádio local tem cinco minutos livres.
judgement-politics-12a = Tragam-me o baú.
judgement-politics-12b = Bom dia, ouvintes!

judgement-politics-2 = Um empreiteiro manda um cesto de iguarias à sua campanha. Debaixo do queijo há um cheque.
judgement-politics-2a = Que queijo atencioso.
judgement-politics-2b = Devolver tudo e pedir recibo.

judgement-politics-13 = No debate, o adversário chama você de pano de chão e se oferece para repetir lá fora.
judgement-politics-13a = Segure meus santinhos.
judgement-politics-13b = Panos de chão fazem muito bem ao país.

judgement-politics-3 = Vitória! Por um costume de 1386, os novos deputados entram no plenário de costas, levando uma enguia.
judgement-politics-3a = Por que ponta se segura a enguia?
judgement-politics-3b = Entrar de frente e soltar a enguia.

judgement-politics-14 = No discurso de estreia, você trocou Lodo de Cima por Lodo de Baixo. Não se falam desde 1640, e ambas exigem desculpas.
judgement-politics-14a = Mil perdões, Lodo de Cima. Ou de Baixo.
judgement-politics-14b = Ora, são iguaizinhas.

judgement-politics-4 = O partido manda você votar a favor de uma lei claramente idiota. O público nem reparou nela.
judgement-politics-4a = Pensando bem, é uma lei visionária.
judgement-politics-4b = Votar não, aos berros, se possível duas vezes.

judgement-politics-15 = Um cassino convida você para uma missão de apuração de fatos, a bordo do iate.
judgement-politics-15a = Fatos são difíceis de apurar. Digamos um mês.
judgement-politics-15b = Mandem os fatos pelo correio.

judgement-politics-5 = A Lei dos Esgotos tem 900 páginas e a votação é de madrugada. Um programa de TV tem um sofá livre hoje.
judgement-politics-5a = Façam café. Página um.
judgement-politics-5b = Ao sofá! O esgoto corre sozinho.

judgement-politics-16 = Nove em cada dez eleitores querem uma lua mais clara. É impossível.
judgement-politics-16a = Ir ao telejornal e mandá-los ter juízo.
judgement-politics-16b = Lua mais clara em cinco anos!

judgement-politics-6 = Enfim, um ministério. Os jornais exigem que você peça desculpa por um comentário sobre gansos.
judgement-politics-6a = Pedir desculpa aos gansos, um a um.
judgement-politics-6b = Não retiro uma vírgula.

judgement-politics-17 = O líder manda você defender um imposto sobre escadas. O povo ainda não tem opinião.
judgement-politics-17a = O andar de cima já teve moleza demais.
judgement-politics-17b = Recusar, do alto de uma escadaria.

judgement-politics-7 = Uma greve parou a ferrovia. O chefe do sindicato insinua que tudo se acalmaria se o sobrinho fosse embaixador.
judgement-politics-7a = Mesa para dois. O rapaz gosta do Peru?
judgement-politics-7b = Sem acordos. Ou falamos em público, ou nada.

judgement-politics-18 = Seu ministério tem um Guardião do Furão desde 1511. O furão morreu em 1512, e os eleitores querem o fim do cargo.
judgement-politics-18a = O cargo é sagrado. Calções novos para ele.
judgement-politics-18b = Extinga-se.

judgement-politics-8 = Seu líder, ainda estranhamente popular, passou a ouvir os conselhos de um cavalo.
judgement-politics-8a = É um cavalo de rara competência.
judgement-politics-8b = Disputar a liderança, contra os dois.

judgement-politics-19 = Falta um voto ao seu projeto. O voto está no bar e quer um farol para a mãe, que mora no sertão. Pegaria mal.
judgement-politics-19a = Mais uma? Fale-me da sua mãe.
judgement-politics-19b = Então que perca, à luz do dia.

judgement-politics-9 = Você chefia o governo! O velho teto do Parlamento está caindo. Os eleitores preferem um de vidro, com tobogã.
judgement-politics-9a = Restaurar cada viga, com o caruncho original.
judgement-politics-9b = Vidro, então. Eu desço primeiro.

judgement-politics-20 = Você chefia o governo! No primeiro dia, esquece os códigos nucleares no ônibus.
judgement-politics-20a = Falar à nação. Pedir perdão. Chorar um pouco.
judgement-politics-20b = Foi um teste planejado do ônibus.

judgement-politics-10 = Um país vizinho fincou a bandeira num rochedo que é seu na maré baixa.
judgement-politics-10a = Mandem a marinha. Os dois barcos.
judgement-politics-10b = Propor que seja deles na maré alta.

judgement-politics-21 = Vem aí a eleição, e o povo espera menos impostos. No tesouro há onze moedas e um botão.
judgement-politics-21a = Mostrar-lhes o botão.
judgement-politics-21b = Menos impostos! E um botão para cada criança!

judgement-politics-11 = Derrota nas urnas. Uma petrolífera oferece uma fortuna por um dia de consultoria por ano, e nem é preciso aparecer.
judgement-politics-11a = O petróleo sempre me comoveu.
judgement-politics-11b = Agradeço, mas tenho uma horta.

judgement-politics-22 = O partido quer que você saia sem barulho, e teve a gentileza de escrever sua carta de renúncia.
judgement-politics-22a = Assinar. É uma carta muito bonita.
judgement-politics-22b = Corrigir as vírgulas e fundar outro partido.

judgement-sport = Futebol
judgement-sport-blurb = De um teste na lama ao apito final.
judgement-sport-power = Mercado da Bola

judgement-marit = Marit Halvorsen
judgement-marit-epithet = A Máquina
judgement-marit-portrait = Deita-se às nove, depois de pesar a aveia. Obedece a médicos e dados, e riria da sorte, se risse. Vai aonde estão as taças, não cede o lugar a ninguém e faz tudo o que o árbitro não vê. Sua entrevista mais longa foi “Não”.

judgement-teo = Téo Belmonte
judgement-teo-epithet = O Pavão
judgement-teo-portrait = Prefere errar bonito a marcar sem graça, e tem orgulho demais para trapacear, brigar ou dividir o palco. Segue os holofotes, as noitadas e o microfone mais próximo. Viaja com onze amuletos. Já saiu de maca por uma unha lascada.

judgement-bram = Bento Oduya
judgement-bram-epithet = O Capitão
judgement-bram-portrait = Uma cidade, um clube, um par de meias da sorte. Primeiro na cama, primeiro no treino, último a pensar em si. Joga simples, acusa as próprias faltas e já acabou um jogo de perna quebrada. Desconfia de engenhocas e foge dos repórteres na rouparia.

judgement-jinx = Juju Malagueta
judgement-jinx-epithet = O Terror
judgement-jinx-portrait = Morde. Gosta de ganhar feio, trapaceia com alegria e diz a qualquer microfone o que pensa. Não sente dor nem crê na sorte. Nunca fez nada que um técnico ou médico pedisse. Jamais sairá da sua terra, nem de uma festa.

judgement-pip = Pipa Nakamura
judgement-pip-epithet = A Professora
judgement-pip-portrait = Usa seis sensores, obedece ao médico e dorme por planilha. Não vê evidência a favor de sorte, trapaça ou violência. Não pode ver um gol vazio sem tentar um experimento. Muda-se para qualquer lugar e cede a vez a qualquer um. Desmaia diante de microfones.

judgement-moose = Alce Lindqvist
judgement-moose-epithet = O Xerife
judgement-moose-portrait = Bate nas pessoas, mas sempre honestamente, e depois as leva para dançar até o sol raiar. Joga mesmo faltando peças. Tem um chute simples, um dente da sorte e nenhuma engenhoca. Vai para o clube que chamar, cede o lugar aos novos e nunca terminou uma frase.

judgement-lulu = Lulu Ferrante
judgement-lulu-epithet = A Ópera
judgement-lulu-portrait = Cava faltas com pirueta e meia, e nada faz de modo simples. Estapeia rivais, não divide nada e conta tudo a todo microfone. Crê igualmente em horóscopos, aparelhos e médicos. Precisa de onze horas de sono de beleza, na cidade que jamais deixará.

judgement-duffy = Dudu Mão-Leve
judgement-duffy-epithet = A Raposa Velha
judgement-duffy-portrait = Sabe todo truque sujo, e daria a um garoto o último deles, mais a vaga. Nunca enfeita, dá soco ou fala à imprensa. Joga para quem pagar, com qualquer lesão, direto da boate. Não confia em sorte nem em engenhocas.

judgement-sport-1 = Seu jogo de teste. Último minuto, baliza aberta e um olheiro na bancada.
judgement-sport-1a = Só empurrar para dentro.
judgement-sport-1b = Bicicleta de calcanhar, de olhos fechados.

judgement-sport-12 = A caminho do teste, um gato preto cruza o seu caminho, sob uma escada, olhando um espelho quebrado.
judgement-sport-12a = Dar a volta pelo anel viário.
judgement-sport-12b = Gato bonito.

judgement-sport-2 = A festa da sua melhor amiga é na véspera da sua estreia. “Só uma horinha”, diz ela.
judgement-sport-2a = Só uma horinha. Ou duas. Aquilo é o sol?
judgement-sport-2b = Mandar um cartão e ir dormir.

judgement-sport-13 = Sua estreia. Após uma dividida, seu dedo aponta para coisas atrás de você. O médico quer que você saia.
judgement-sport-13a = Prendam-no aos outros com fita.
judgement-sport-13b = A maca, por favor. E outra para o dedo.

judgement-sport-3 = Você decide o jogo marcando com a mão. Ninguém viu, só um pombo.
judgement-sport-3a = Festejar. O pombo não abre o bico.
judgement-sport-3b = Ir contar ao árbitro.

judgement-sport-14 = Seu primeiro gol! Um repórter pergunta se você tem um minutinho.
judgement-sport-14a = “Tudo começou quando eu tinha três anos…”
judgement-sport-14b = Sair pela casa das caldeiras.

judgement-sport-4 = Os campeões, na capital, oferecem o triplo do salário. O clube da sua terra oferece dar seu nome à cantina.
judgement-sport-4a = Quando sai o próximo avião?
judgement-sport-4b = É uma bela cantina.

judgement-sport-15 = Pênalti, e você já fez dois. O técnico grita para deixar o pontinha bater, pois ele nunca marcou.
judgement-sport-15a = Vai, é seu. O gol fica para lá.
judgement-sport-15b = Perder a audição de repente.

judgement-sport-5 = O novo técnico quer um chip na sua roupa, um sensor na sua cama e uma conversa sobre pudim.
judgement-sport-5a = Até que enfim. Posso ver os gráficos?
judgement-sport-5b = Pôr o chip no galgo do vizinho.

judgement-sport-16 = Um zagueiro passa a um metro de você. O árbitro está limpando os óculos.
judgement-sport-16a = Cair como quem leva um tiro e rolar até a bandeirinha.
judgement-sport-16b = Ficar de pé.

judgement-sport-6 = Nove vitórias seguidas, e sua camisa não é lavada desde a primeira. Já fica de pé sozinha.
judgement-sport-6a = Ninguém toca na camisa.
judgement-sport-6b = É só uma camisa. Fervam.

judgement-sport-17 = O clássico. O goleiro pulou cedo demais e está lá deitado, olhando para você.
judgement-sport-17a = No travessão e para dentro, de nuca.
judgement-sport-17b = Rolar para o lado vazio.

judgement-sport-7 = Alguém da defesa deles disse algo sobre a sua mãe. O árbitro está olhando bem para você.
judgement-sport-7a = Responder com a testa.
judgement-sport-7b = Virar as costas. A mãe já ouviu pior.

judgement-sport-18 = Concentração, dez da noite. Há um carnaval sob a sua janela, e uma calha ao lado dela.
judgement-sport-18a = Calha abaixo.
judgement-sport-18b = Tampões de ouvido.

judgement-sport-8 = Derrota por seis a zero. No túnel, um microfone ao vivo quer saber de quem foi a culpa.
judgement-sport-8a = Quanto tempo você tem?
judgement-sport-8b = Continuar andando.

judgement-sport-19 = O clube mais rico, brilhante e vitorioso do mundo mandou um jato. Sua cidade natal mandou uma empada.
judgement-sport-19a = Janela, por favor.
judgement-sport-19b = Empada de quê?

judgement-sport-9 = Final da taça, e seu tornozelo parece uma berinjela. O médico diz que não. O clube não tem mais ninguém.
judgement-sport-9a = Tragam uma chuteira maior.
judgement-sport-9b = O médico tem razão. Tragam gelo.

judgement-sport-20 = A semifinal. O mascote deles, um texugo de dois metros, imita o seu andar há uma hora.
judgement-sport-20a = Sair no braço com o texugo.
judgement-sport-20b = Até que está parecido.

judgement-sport-10 = As pernas já falham. O técnico pede que você ceda o lugar e ensine, sem alarde, a jovem promessa que quer sua camisa.
judgement-sport-10a = Vem cá, que eu te ensino a cruzar.
judgement-sport-10b = A criança que espere o meu enterro.

judgement-sport-21 = Você anda mais devagar. Um laboratório lhe dá mais dois anos, se dormir numa geladeira, com fios até um computador.
judgement-sport-21a = Podem me ligar.
judgement-sport-21b = Vovó confiava em banha de ganso.

judgement-sport-11 = Apito final. A TV oferece um programa noturno. Os sub-9 precisam de quem os treine, aos domingos, às sete.
judgement-sport-11a = Boa noite, e opinião é o que não falta!
judgement-sport-11b = Sete em ponto. Tragam os cones.

judgement-sport-22 = Seu jogo de despedida. A dez minutos do fim, o técnico quer pôr no seu lugar um garoto trêmulo de dezesseis anos.
judgement-sport-22a = Entra, garoto. É tudo seu.
judgement-sport-22b = Esconder-se atrás do goleiro.

judgement-stage = Espetáculo
judgement-stage-blurb = Da primeira audição às memórias.
judgement-stage-power = Bis

judgement-vivienne = Dona Viviane Roque
judgement-vivienne-epithet = A Lenda
judgement-vivienne-portrait = Serve à Arte, nunca ao dinheiro, e espera que todos a sirvam. Nunca perdeu uma fala, uma sessão ou uma entrega de prêmios. Não divide cartaz nem arrisca uma unha. Alimenta as colunas sociais na boca, quase só de ficção. Tem 39 anos há décadas.

judgement-caspar = Gaspar Pardal
judgement-caspar-epithet = O Método
judgement-caspar-portrait = Para um papel, já passou um ano sendo farol. Sofre tudo por um personagem e nada por dinheiro, e desaparece quando o trabalho vira rotina. Importa-lhe o filme, não a sua parte nele. Odeia fama, companhia e mentiras fora do palco.

judgement-dolly = Dodô Pimenta
judgement-dolly-epithet = A Veterana
judgement-dolly-portrait = Aceita todo trabalho pago, decora-o até de manhã e fica até varrerem o palco. Divide os holofotes e o lanche, e adora uma festa. Não tem vaidade nem conta lorotas. Só protege duas coisas: os joelhos e a vida privada.

judgement-nico = Nico Estrela
judgement-nico-epithet = A Marca
judgement-nico-portrait = Famoso por ser famoso. Vende tudo e, para ser falado, faz tudo, por mais arriscado ou feio que seja, menos estudar. Enjoa em uma semana. Filma a vida inteira, e nada ali é verdade. Só compartilha links.

judgement-rex = Rex Harlow
judgement-rex-epithet = O Queixo
judgement-rex-portrait = Faz as próprias cenas de risco, e nunca o dever de casa. Repete um papel para sempre se o cheque cair, mas nem um dia acima dos trinta. Ama festas, fotógrafos e a equipe, e dá um close a todos. Sua biografia é quase só explosões que ele inventou.

judgement-ilse = Ilse Noir
judgement-ilse-epithet = O Enigma
judgement-ilse-portrait = Faz um filme difícil por década, sem cachê nem preparo, e sai no meio. Quer ficar só, sobretudo no cartaz. Evita imprensa, festas, correntes de ar e todos os outros perigos. Nunca envelheceu, nem disse duas vezes a mesma cidade natal.

judgement-bunny = Bibi Adeyemi
judgement-bunny-epithet = A Querida
judgement-bunny-portrait = Adora todo mundo e conta tudo aos jornais, e é tudo verdade. Trabalha por amor, nunca por dinheiro, e desapaixona-se num mês. Dá as melhores falas aos amigos, pois não as decorou. Fica horrenda com gosto, mas teme banquinhos. É a última a sair da festa.

judgement-gordon = Gordon Lúcio
judgement-gordon-epithet = A Fatura
judgement-gordon-portrait = Sabe o texto, nunca falta e só está nisso pelo dinheiro. Pula de qualquer coisa e fica com qualquer cara, pela tabela. Conta as suas falas e manda cortar as alheias. Não recebe visitas nem fotógrafos, não vai a nada e diz a verdade: mentira é cobrada à parte.

judgement-stage-1 = Sua primeira audição. Há quarenta páginas para decorar até de manhã, ou você pode se filmar chorando por isso.
judgement-stage-1a = Decorar tudo, até as falas dos outros.
judgement-stage-1b = Achar uma boa luz e soluçar.

judgement-stage-12 = Seu primeiro agente pergunta se você sabe montar, esgrimir e falar norueguês. Você uma vez sentou num burro.
judgement-stage-12a = Os três ao mesmo tempo.
judgement-stage-12b = Uma vez sentei num burro.

judgement-stage-2 = Dois convites: uma grande tragédia num porão, de graça, ou um ano bem pago como voz de um desentupidor cantor.
judgement-stage-2a = O porão.
judgement-stage-2b = “Entra ano, sai ano, e eu no cano…”

judgement-stage-13 = Seu primeiro papel de verdade comove, paga bem e vai dar o que falar. Você faz um furúnculo. A maquiagem convence muito.
judgement-stage-13a = Vou estourar com este papel.
judgement-stage-13b = Não podia ser uma pinta charmosa?

judgement-stage-3 = Noite 400 de um sucesso. Você faria a peça dormindo, e na terça fez. Um expresso noturno parte para algum lugar.
judgement-stage-3a = Quatrocentas e uma. Todos em cena.
judgement-stage-3b = Deixar um bilhete na peruca.

judgement-stage-14 = Seu nome vai para o letreiro luminoso, ao lado do da sua colega. As lâmpadas só dão para um.
judgement-stage-14a = Ela sempre ficou bem no escuro.
judgement-stage-14b = Acendam o dela. Eu trago uma lanterna.

judgement-stage-4 = Seu primeiro grande filme, e uma desconhecida rouba a cena. O diretor propõe cortar o melhor momento dela.
judgement-stage-4a = Corta, corta. É para o bem dela.
judgement-stage-4b = A cena fica. É o melhor que temos.

judgement-stage-15 = Seu papel é de violoncelista. Você pode estudar seis meses, ou eles filmam os braços de outra pessoa.
judgement-stage-15a = Escalas ao amanhecer.
judgement-stage-15b = Arranjem-me uns braços bonitos.

judgement-stage-5 = O papel manda você saltar de um moinho em chamas. Um acrobata está a postos, com o seu vestido.
judgement-stage-5a = Abram alas. Quem salta sou eu.
judgement-stage-5b = Fica lindo nele. Pode saltar.

judgement-stage-16 = Você tem um leve resfriado. Seu assessor pode pô-lo em todas as capas até de manhã.
judgement-stage-16a = Mandem entrar os fotógrafos. Atchim.
judgement-stage-16b = É um resfriado particular.

judgement-stage-6 = Você vai casar. Uma revista não paga nada, mas dá doze páginas se puder escolher a data, o bolo e o padre.
judgement-stage-6a = Pode escolher até com quem eu caso.
judgement-stage-6b = Duas testemunhas e nenhuma câmera.

judgement-stage-17 = Um gênio quer você, sem cachê, num filme de nove horas sobre uma parede. Um cruzeiro quer você às quintas, e paga em ouro.
judgement-stage-17a = Vejo a parede como uma espécie de mãe.
judgement-stage-17b = Içar âncora!

judgement-stage-7 = Você ganhou a Lontra de Ouro. A cerimônia são seis horas de câmeras, beijinhos e champanhe.
judgement-stage-7a = Preparei umas breves palavras.
judgement-stage-7b = Mandem pelo correio.

judgement-stage-18 = O diretor acha que a cena seria mais verdadeira com um tigre real. Ninguém consultou o tigre.
judgement-stage-18a = Untem-me com molho.
judgement-stage-18b = Contraceno melhor com tapetes.

judgement-stage-8 = O estúdio quer você em Dentista Espacial VII. Não há história, mas há um número, e dos compridos.
judgement-stage-8a = Abra bem a boca, galáxia.
judgement-stage-8b = Prefiro a broca de verdade.

judgement-stage-19 = A turnê do seu grande sucesso está no terceiro ano e na nonagésima cidade. Querem acrescentar a Bélgica.
judgement-stage-19a = A Bélgica já esperou demais.
judgement-stage-19b = Sair pela janela do camarim.

judgement-stage-9 = Chove a cântaros na filmagem, e a tenda dos técnicos voou. No seu camarim cabem doze.
judgement-stage-9a = Entrem todos! Quem tem baralho?
judgement-stage-9b = Fechem a cortina. Preciso me concentrar.

judgement-stage-20 = O filme terminou. Há uma festa para trezentos, com trenzinho.
judgement-stage-20a = Eu sou a locomotiva.
judgement-stage-20b = Ir para casa e sentar no escuro.

judgement-stage-10 = O papel da sua vida, bem pago, e o mundo inteiro vai falar dele. Você teria de aparentar noventa anos.
judgement-stage-10a = Que venham as rugas.
judgement-stage-10b = Deve haver engano. Eu faço a filha.

judgement-stage-21 = Uma jovem estrela fará você no filme da sua vida e é, infelizmente, ótima. Ela pede um conselho.
judgement-stage-21a = “Faça vesga, querida. E resmungue.”
judgement-stage-21b = Ensinar-lhe tudo o que sei.

judgement-stage-11 = Hora das memórias. A verdade é que você passou quase a vida toda à espera, em estacionamentos.
judgement-stage-11a = Capítulo Um: Os Estacionamentos.
judgement-stage-11b = Capítulo Um: Cresci entre Panteras.

judgement-stage-22 = A galeria nacional revela o seu retrato. É honesto até a última papada.
judgement-stage-22a = Pendurem na entrada. Cada papada foi merecida.
judgement-stage-22b = Vai haver um pequeno incêndio.

judgement-card-parade = O Desfile das Tochas
judgement-card-parade-story = Vieram com tochas e, desta vez, sem forquilhas.

judgement-card-statue = Estátua na Praça
judgement-card-statue-story = Os pombos estão radiantes por você.

judgement-card-person = Figura do Ano
judgement-card-person-story = Foi um ano daqueles.

judgement-card-rose = Uma Rosa com Seu Nome
judgement-card-rose-story = Vistosa, espinhosa e dada a pulgões.

judgement-card-fan-club = O Fã-Clube
judgement-card-fan-club-story = Há um boletim. Há opiniões sobre o seu cabelo.

judgement-card-whip-round = A Vaquinha
judgement-card-whip-round-story = Passam o chapéu, e ele volta com outro chapéu.

judgement-card-bandwagon = A Claque
judgement-card-bandwagon-story = Nada atrai tanta gente como gente paga para vir.

judgement-card-tax = A Visita do Fisco
judgement-card-tax-story = A fiscal trouxe marmita. Pretende demorar.

judgement-card-rich-list = Os Mais Ricos
judgement-card-rich-list-story = Você acha a lista vulgar e compra quarenta exemplares.

judgement-card-benefit = Gala Beneficente
judgement-card-benefit-story = Nove horas de baladas, e você na primeira fila.

judgement-card-underdog = O Patinho Feio
judgement-card-underdog-story = Ninguém gosta de você, e o povo acha isso simpático.

judgement-card-biography = Biografia Autorizada
judgement-card-biography-story = Seiscentas páginas, e você se reconhece em várias.

judgement-card-diary = O Diário Aparece
judgement-card-diary-story = Pelo visto, era tudo da boca para fora.

judgement-card-ring = Soa a Verdade
judgement-card-ring-story = “Isso é a sua cara”, dizem, e alguns até como elogio.

judgement-card-new-leaf = Vida Nova
judgement-card-new-leaf-story = Você anda irreconhecível. Todos estão encantados.

judgement-card-silence = Um Silêncio Digno
judgement-card-silence-story = Uma semana sem dizer nada. Dizem que é a sua obra-prima.

judgement-card-overexposed = Fama a Mais
judgement-card-overexposed-story = Até a sua mãe muda de canal.

judgement-card-jury = Dever de Jurado
judgement-card-jury-story = O tribunal notou que você anda com tempo livre.

judgement-card-inquiry = O Inquérito
judgement-card-inquiry-story = Lições serão aprendidas, à sua custa.

judgement-card-poppy = Tudo o Que Sobe
judgement-card-poppy-story = Puseram você lá no alto. Como era o resto do ditado?

judgement-card-tour = A Turnê da Volta
judgement-card-tour-story = Achavam que você tinha morrido, e querem conferir.

judgement-card-changed = Outra Pessoa
judgement-card-changed-story = Você viu a luz. Era uma câmera.

judgement-card-rally = O Comício de Última Hora
judgement-card-rally-story = Lanche grátis. Descobre-se que o país crê em você.

judgement-card-wilderness = Os Anos no Deserto
judgement-card-wilderness-story = Você cultiva barba, ou abóboras. Chamam isso de sabedoria.

judgement-card-treasure = Patrimônio Nacional
judgement-card-treasure-story = Você existe há tanto tempo que tomam isso por mérito.

judgement-card-vindicated = Tinha Razão, Afinal
judgement-card-vindicated-story = Abrem-se os arquivos. Ninguém se espanta mais que você.
