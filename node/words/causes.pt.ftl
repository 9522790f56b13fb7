# Why the system refused something. `$english` is its own wording, or a library's, so only English shows it.

cause-not-found = não foi encontrado
cause-no-folder = parte do caminho não é uma pasta
cause-folder = é uma pasta
cause-denied = acesso negado
cause-read-only = o disco é somente leitura
cause-full = o disco está cheio
cause-too-large = o arquivo é grande demais
cause-exists = esse nome já existe
cause-bad-name = o nome é longo demais ou não é permitido
cause-busy = está em uso
cause-no-memory = falta memória
cause-timed-out = demorou demais
cause-address-in-use = o endereço já está em uso
cause-foreign-address = este computador não tem esse endereço
cause-network-down = a rede está fora do ar
cause-system = erro { $code } do sistema
cause-unknown = um erro inesperado
cause-bad-line = erro na linha { $number }: `{ $line }`
