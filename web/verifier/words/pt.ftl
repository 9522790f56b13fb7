# The verifier's own words. The page has no Fluent, so each is one line of plain text.

title = O jogo foi limpo?
purpose = Abra o registro de uma partida, um arquivo .waxseal. Cada selo é conferido, e a partida inteira é refeita com os segredos à mostra.
choose = Escolher um registro
drop = ou solte arquivos nesta página
checking = conferindo…
unchecked = não conferido
unreadable = O navegador não conseguiu ler este arquivo. Se for uma pasta, escolha os registros dentro dela.
stopped = A conferência parou antes do veredito, talvez por falta de memória. Isso não acusa ninguém: abra o registro no próprio Waxseal.
unsupported = Este navegador não consegue fazer a conferência, que precisa de WebAssembly: atualize-o ou abra esta página em outro.
no-script = Esta página precisa de JavaScript: abra-a num navegador, e não numa prévia.
private = A conferência é feita neste aparelho. A página não envia nada e funciona sem rede.
licences = Licenças
