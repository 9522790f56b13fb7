# Mistakes in a content file and in a table's set-up. `$english` is a library's own wording, so only English shows it.

list-or = { $first } ou { $last }

## Where, and what is wrong

content-at-line = linha { $line }: { $problem }
content-at-field = linha { $line }, { $field }: { $problem }
content-expected = o esperado é { $what }
content-not = { $expected }, e não { $found }
content-too-large = o conteúdo pode ter no máximo { $limit } KiB
content-not-unicode = o texto não é Unicode: salve o arquivo como UTF-8
content-syntax = isto não é TOML válido: o texto vai entre aspas retas ("), todo colchete se fecha e nenhuma chave se repete
content-unknown-key = chave desconhecida; use { $known }
content-missing-key = esta chave é obrigatória, mas está faltando
content-just-one = use apenas um entre { $names }
content-no-message = não existe o texto embutido @{ $id }: escreva com suas palavras
content-invisible = o texto só tem caracteres invisíveis
content-look-alike = isto pode ser confundido com { $other }
content-other-problem = este valor não serve aqui

## What was expected

content-range = de { $least } a { $most } { $what }
content-number = um número de { $least } a { $most }
content-whole-number = um número inteiro de { $least } a { $most }
content-count = um número inteiro, nem negativo nem enorme
content-string = um texto entre aspas
content-character = um caractere entre aspas
content-list = uma lista entre [ ]
content-list-of = uma lista de tamanho { $length }
content-table = uma tabela entre { "{ }" }
content-one-of = um entre { $names }
content-version = uma versão até { $newest }; se um Waxseal mais novo gravou o arquivo, atualize o Waxseal
content-at-most-characters = no máximo { $most } caracteres
content-label-length = um texto de 1 a { $limit } caracteres
content-label-harmful = um texto sem caracteres de controle nem marcas de direção
content-other-value = um valor de outro tipo

## What is counted in `content-range`

content-rounds = rodadas
content-spaces = casas
content-pips = pontos no dado
content-rooms = salas
content-characters = caracteres

## What was found

content-found-number = um número
content-found-fraction = um número com ponto decimal
content-found-huge = um número tão grande
content-found-date = uma data ou hora
content-found-list = uma lista
content-found-table = uma tabela

## A table's set-up

setup-seats = { $game } não pode ser jogado com { $seats } lugares: escolha de { $least } a { $most }
setup-unknown-option = { $game } não tem a opção { $key }: { $known }
setup-no-options = ele não tem nenhuma
setup-use = escolha { $keys }
setup-option-value = a opção { $key } não pode ser { $value }: use { $expected }
setup-volunteers = lots, ou lugares de 0 a { $last } separados por vírgulas
setup-rules-version = este Waxseal não conhece a versão { $version } das regras de { $game }
setup-content = há um erro no conteúdo, na { $mistake }
