<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-mazerace-maze">
    <comment>Mazerace maze</comment>
    <comment xml:lang="de">Mazerace-Labyrinth</comment>
    <comment xml:lang="es">Laberinto de Mazerace</comment>
    <icon name="org.mazerace.Mazerace"/>
    <glob pattern="*.maze"/>
    <magic>
      <match type="string" offset="0" value="\x89MAZE"/>
    </magic>
  </mime-type>
</mime-info>
