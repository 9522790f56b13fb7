# What the check of content expected. Each completes `content-expected`, or is counted by `content-range`.

judgement-wants-turn-cards = cartas de rodada
judgement-wants-numbers = números
judgement-wants-figures = figuras
judgement-wants-questions = perguntas
judgement-wants-sets = { $sets } carreiras, uma para cada lugar
judgement-wants-coin-left = { $expected }, para que com quatro jogadores sobre uma moeda no banco
judgement-wants-enough = { $expected }, para que haja o bastante para quatro jogadores
judgement-wants-few-comebacks = { $expected }: não mais do que há cartas de recuperação, e menos que turn_cards_used
judgement-wants-few-turn-cards = { $expected }, e não mais do que há cartas de rodada
judgement-wants-falling-points = { $expected }, pois um nome dito depois não pode valer mais que um dito antes
judgement-wants-plain-turn-card = ao menos uma carta de rodada que não seja de recuperação
judgement-wants-differences = que { $one } e { $other } divirjam em ao menos { $least } perguntas, mas divergem em { $found }
judgement-wants-figure = uma das figuras desta carreira: { $keys }
judgement-wants-one-answer = uma resposta de { $key }, e não duas
judgement-wants-other-answer = uma resposta diferente da primeira
judgement-wants-said-by = { $key } no said_by de uma das duas respostas
judgement-wants-unused = um valor de { $key } ainda não usado acima
