# What the check of content expected. Each completes `content-expected`, or is counted by `content-range`.

judgement-wants-turn-cards = Rundenkarten
judgement-wants-numbers = Zahlen
judgement-wants-figures = Figuren
judgement-wants-questions = Fragen
judgement-wants-sets = { $sets } Laufbahnen, eine je Platz
judgement-wants-coin-left = { $expected }, damit zu viert eine Münze in der Bank bleibt
judgement-wants-enough = { $expected }, damit es für vier reicht
judgement-wants-few-comebacks = { $expected }: nicht mehr, als es Aufholkarten gibt, und weniger als turn_cards_used
judgement-wants-few-turn-cards = { $expected }, und nicht mehr, als es Rundenkarten gibt
judgement-wants-falling-points = { $expected }, denn ein späterer Name darf nicht mehr bringen als ein früherer
judgement-wants-plain-turn-card = mindestens eine Rundenkarte, die keine Aufholkarte ist
judgement-wants-differences = mindestens { $least } Fragen, bei denen { $one } und { $other } verschieden antworten, aber es sind { $found }
judgement-wants-figure = eine Figur dieser Laufbahn: { $keys }
judgement-wants-one-answer = eine Antwort von { $key }, nicht zwei
judgement-wants-other-answer = eine Antwort, die sich von der ersten unterscheidet
judgement-wants-said-by = { $key } im said_by einer der beiden Antworten
judgement-wants-unused = ein Wert für { $key }, der oben noch nicht vorkommt
