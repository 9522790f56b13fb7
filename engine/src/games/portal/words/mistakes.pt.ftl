# What the check of content expected. Each completes `content-expected`, or is counted by `content-range`.

portal-wants-cards = cartas
portal-wants-revenants = Redivivos
portal-wants-resources = recursos
portal-wants-tokens = fichas
portal-wants-designs = tipos de carta
portal-wants-room-in-store = { $expected }, para que uma receita caiba num estoque
portal-wants-faces = de 2 a 4 faces diferentes, de 1 a 6
portal-wants-two-kinds = ao menos dois tipos de recurso
portal-wants-own-name = um nome que nenhuma outra carta deste baralho tenha
portal-wants-copy = ao menos uma cópia
portal-wants-effect = um efeito para uma carta do baralho { $name }
portal-wants-mark = { $value } para este efeito
portal-wants-blue = false, a menos que a carta seja azul
portal-wants-blue-unmarked = false, a menos que a carta seja azul e sem a marca do Salvador
