# What the check of content expected. Each completes `content-expected`, or is counted by `content-range`.

judgement-wants-turn-cards = число событий
judgement-wants-numbers = количество чисел
judgement-wants-figures = число персонажей
judgement-wants-questions = число вопросов
judgement-wants-sets = { $sets } набора, по одному на место
judgement-wants-coin-left = { $expected }, чтобы вчетвером в банке оставалась монета
judgement-wants-enough = { $expected }, чтобы хватило на четверых
judgement-wants-few-comebacks = { $expected }: не больше, чем событий для отстающих, и меньше turn_cards_used
judgement-wants-few-turn-cards = { $expected }, и не больше, чем событий
judgement-wants-falling-points = { $expected }, ведь поздняя догадка не может стоить больше ранней
judgement-wants-plain-turn-card = хотя бы одно событие не для отстающих
judgement-wants-differences = не меньше { $least } вопросов, где { $one } и { $other } отвечают по-разному, а их { $found }
judgement-wants-figure = один из персонажей этого набора: { $keys }
judgement-wants-one-answer = один ответ от { $key }, а не два
judgement-wants-other-answer = ответ, отличный от первого
judgement-wants-said-by = { $key } в списке said_by одного из двух ответов
judgement-wants-unused = значение { $key }, которого не было выше
