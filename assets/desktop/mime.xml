<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-nevasca-game">
    <comment>Nevasca saved game</comment>
    <comment xml:lang="es">Partida guardada de Nevasca</comment>
    <comment xml:lang="pt">Partida salva de Nevasca</comment>
    <sub-class-of type="application/json"/>
    <icon name="nevasca"/>
    <glob pattern="*.nevasca"/>
    <magic>
      <match type="string" offset="0:32" value="&quot;format&quot;: &quot;nevasca-game&quot;"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-nevasca-pack">
    <comment>Nevasca card pack</comment>
    <comment xml:lang="es">Paquete de cartas de Nevasca</comment>
    <comment xml:lang="pt">Pacote de cartas de Nevasca</comment>
    <sub-class-of type="application/json"/>
    <icon name="nevasca"/>
    <glob pattern="*.nevascapack"/>
  </mime-type>
</mime-info>
