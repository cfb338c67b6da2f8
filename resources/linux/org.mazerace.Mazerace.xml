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
  <mime-type type="application/x-mazerace-lecture">
    <comment>Mazerace lecture</comment>
    <comment xml:lang="de">Mazerace-Vorlesung</comment>
    <comment xml:lang="es">Clase de Mazerace</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.mazerace.Mazerace"/>
    <glob pattern="*.lecture"/>
  </mime-type>
  <mime-type type="application/x-mazerace-book">
    <comment>Mazerace book</comment>
    <comment xml:lang="de">Mazerace-Buch</comment>
    <comment xml:lang="es">Libro de Mazerace</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.mazerace.Mazerace"/>
    <glob pattern="*.book"/>
  </mime-type>
</mime-info>
