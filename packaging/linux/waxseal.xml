<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-waxseal">
    <comment>Waxseal game record</comment>
    <comment xml:lang="de">Waxseal-Aufzeichnung</comment>
    <comment xml:lang="lv">Waxseal spēles ieraksts</comment>
    <comment xml:lang="pt">Registro de partida do Waxseal</comment>
    <comment xml:lang="ru">Запись игры Waxseal</comment>
    <icon name="waxseal"/>
    <magic><match type="string" offset="0" value="WAXSEAL\n"/></magic>
    <glob pattern="*.waxseal"/>
  </mime-type>
</mime-info>
