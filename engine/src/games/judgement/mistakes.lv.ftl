# What the check of content expected. Each completes `content-expected`, or is counted by `content-range`.

judgement-wants-turn-cards = notikumu kāršu skaits
judgement-wants-numbers = skaitļu daudzums
judgement-wants-figures = slavenību skaits
judgement-wants-questions = jautājumu skaits
judgement-wants-sets = { $sets } komplekti, pa vienam katrai vietai
judgement-wants-coin-left = { $expected }, lai četratā bankā paliktu monēta
judgement-wants-enough = { $expected }, lai pietiktu četriem spēlētājiem
judgement-wants-few-comebacks = { $expected }: ne vairāk, cik ir panākšanas kāršu, un mazāk par turn_cards_used
judgement-wants-few-turn-cards = { $expected }, un ne vairāk, cik ir notikumu kāršu
judgement-wants-falling-points = { $expected }, jo vēlāks minējums nedrīkst dot vairāk par agrāku
judgement-wants-plain-turn-card = vismaz viena notikuma kārts, kas nav panākšanas kārts
judgement-wants-differences = vismaz { $least } jautājumi, kuros { $one } un { $other } atbild atšķirīgi, bet tādu ir { $found }
judgement-wants-figure = viena no šī komplekta slavenībām: { $keys }
judgement-wants-one-answer = viena { $key } atbilde, nevis divas
judgement-wants-other-answer = atbilde, kas atšķiras no pirmās
judgement-wants-said-by = { $key } vienas atbildes sarakstā said_by
judgement-wants-unused = { $key } vērtība, kas augstāk vēl nav lietota
