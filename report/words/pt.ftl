## The story

story = A história
story-secret = segredo
story-round = Rodada { $round }
story-lost = Daqui em diante, os segredos de { $name } não condizem mais com a partida e não são contados.

## The verdict

report-fair = limpa
report-cheated = trapaça
report-incomplete = incompleta
report-damaged = danificada
report-fair-means = A partida foi até o fim, todos os segredos foram abertos e está tudo certo.
report-cheated-means = Um computador assinou uma mentira, por isso a partida não tem vencedor.
report-incomplete-means = Nenhuma mentira foi encontrada, mas nem tudo pôde ser conferido. Isso não acusa ninguém.
report-damaged-means = Isto não é um registro tal como uma partida o gravou. Isso não acusa nenhum jogador.
report-lie = { $name } (selo { $key }) trapaceou no passo { $step }: { $what }
report-unfinished = { $round ->
        [0] O registro para antes da primeira rodada.
       *[other] O registro para na rodada { $round }, antes do fim da partida.
    }
report-unopened = Os segredos de { $names } nunca foram abertos, por isso ficaram por conferir.
report-did-not-open = A partida chegou ao fim, mas { $count ->
        [one] o computador de { $names } não abriu
       *[other] os computadores de { $names } não abriram
    } seus lugares, por isso nenhum deles pode vencer.
report-nobody-wins = Ninguém vence: quem ficou em primeiro nunca foi aberto e não pode ser conferido.
report-opened-winners = { $count ->
        [one] { $names } vence
       *[other] { $names } dividem a vitória
    }. Quem mais ficou em primeiro nunca foi aberto e não pode ser conferido.
report-unproved = A partida foi interrompida por uma acusação que o registro não prova.
report-table = “{ $title }”, para { $seats } jogadores: { $rounds ->
        [0] 0 rodadas
        [one] { $rounds } rodada
       *[other] { $rounds } rodadas
    }, em { $steps ->
        [one] { $steps } passo assinado
       *[other] { $steps } passos assinados
    }.

report-players = Jogadores
report-fingerprints-mean = Qualquer um pode usar qualquer nome. Ao lado dele está o selo do computador que assinou.
report-conduct-fair = jogou limpo
report-conduct-cheated = trapaceou
report-conduct-shared = num computador que mentiu
report-conduct-sealed = ainda sob selo
report-winner = venceu
report-bot = { $skill ->
        [random] bot ao acaso
        [easy] bot fácil
       *[hard] bot difícil
    }
report-bot-of = { report-bot } no computador de { $keeper }

report-remarks = Vale saber
report-taken-over = A partir do passo { $step } (rodada { $round }), um bot no computador de { $keeper } (selo { $key }) ocupou o lugar de { $name }.
report-returned = A partir do passo { $step } (rodada { $round }), o lugar de { $name } voltou ao seu próprio computador (selo { $key }).
report-own-content = Os tabuleiros ou as cartas não eram os que vêm neste Waxseal. Quem os escreveu já os conhecia.
report-strict = A mesa tinha sigilo total: ninguém guardava parte dos segredos de outro.
report-options = As opções da mesa: { $options }.

# Each of these follows its count.
report-checked = O que foi conferido
report-checked-signatures = { $count ->
        [one] assinatura,
       *[other] assinaturas, cada uma
    } sobre tudo o que veio antes
report-checked-seals = { $count ->
        [one] jogada selada
       *[other] jogadas seladas
    }, contra o selo e as regras
report-checked-rolls = { $count ->
        [one] lance de dado
       *[other] lances de dado
    }, que ninguém podia guiar nem prever
report-checked-shuffles = { $count ->
        [one] embaralhamento,
       *[other] embaralhamentos, cada um
    } com prova de que manteve as mesmas cartas
report-checked-cards = { $count ->
        [one] carta vista, mostrada ou virada
       *[other] cartas vistas, mostradas ou viradas
    }
report-checked-claims = { $count ->
        [one] afirmação sobre um segredo
       *[other] afirmações sobre segredos
    }, contra a verdade
report-checked-open-seals = { $count ->
        [one] jogada selada
       *[other] jogadas seladas
    }, mas só até onde houve abertura
report-checked-open-claims = { $count ->
        [one] afirmação sobre um segredo
       *[other] afirmações sobre segredos
    }, mas só de lugares abertos

report-dice = Os dados e o acaso
report-phrase-means = Quem tem esta mesma partida vê estas mesmas palavras.

## The page

page-title = { $game }: { $verdict }
page-verdict = O veredito da conferência
page-unread = não lida
page-phrase = Frase de conferência
page-board = O tabuleiro no fim do registro
page-board-at-lie = O tabuleiro logo antes da mentira
page-moments = Momentos
page-set-up = Preparação
page-known-to = Segredo de { $names }
page-dice-mean = As barras são as faces de 1 a 6, e a linha é o esperado. Com poucos dados, é comum ficar longe dela.
page-decimal = { $whole },{ $fraction }
page-dice = { $dice ->
        [one] { $dice } dado
       *[other] { $dice } dados
    }, média { $average } (esperada: 3,5)
page-trust = Não acredite só nesta página
page-trust-means = Qualquer um pode editar uma página, mas ninguém edita um registro assinado sem que se note. Salve o registro, confira-o você e compare a frase de conferência e os selos com os que os jogadores viram.
page-save = Salvar o registro
