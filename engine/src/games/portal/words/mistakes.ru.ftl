# What the check of content expected. Each completes `content-expected`, or is counted by `content-range`.

portal-wants-cards = число карт
portal-wants-revenants = число Скитальцев
portal-wants-resources = число ресурсов
portal-wants-tokens = число жетонов
portal-wants-designs = число видов карт
portal-wants-room-in-store = { $expected }, чтобы рецепт помещался на складе
portal-wants-faces = от 2 до 4 разных граней от 1 до 6
portal-wants-two-kinds = не меньше двух видов ресурсов
portal-wants-own-name = название, которого нет у других карт этой колоды
portal-wants-copy = хотя бы один экземпляр
portal-wants-effect = эффект для карты из колоды { $name }
portal-wants-mark = { $value } для этого эффекта
portal-wants-blue = false, если только карта не синяя
portal-wants-blue-unmarked = false, если только карта не синяя и без знака Спасителя
