# What the check of content expected. Each completes `content-expected`, or is counted by `content-range`.

manor-wants-weapons = armas
manor-wants-clocks = relógios
manor-wants-suspects = 6 suspeitos, um para cada poder
manor-wants-own-power = um poder que nenhum outro suspeito tenha
manor-wants-own-letter = uma letra que nenhuma outra sala tenha
manor-wants-letter = uma letra de a a z, exceto v
manor-wants-corners = duas salas de canto
manor-wants-own-name = um nome que nenhuma outra carta do tipo tenha
manor-wants-icon = nenhum ícone, ou um entre { $icons }
manor-wants-each-table = um número para 3, 4, 5 e 6 jogadores
manor-wants-size = de 1 a { $rows } linhas com 1 a { $squares } casas
manor-wants-width = { $width } casas, como na primeira linha
manor-wants-sign = um entre . ? # ~ ^ v < > 1-6 ou a letra de uma sala na coluna { $column }
manor-wants-passage = as letras de duas salas sem outra passagem
manor-wants-start = uma casa marcada com { $digit }, onde esse suspeito começa
manor-wants-few-keepers = no máximo 4 de cada trunfo
manor-wants-intrigue = ao menos um relógio ou trunfo
manor-wants-in-column = { $expected }, na coluna { $column }
manor-wants-arrow = uma seta que aponte para uma sala ou para a piscina
manor-wants-mapped-letter = uma letra que esteja no mapa
manor-wants-pool = uma piscina, desenhada com ~
manor-wants-rectangle = um só retângulo para cada sala e para a piscina
manor-wants-door = uma porta para a sala ou piscina que começa aqui
manor-wants-joined = um corredor ligado ao resto
manor-wants-near = um corredor a no máximo { $steps } passos da piscina
