<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.mazerace.Mazerace</id>
  <name>Mazerace</name>
  <summary>Generate mazes, walk them, and race searches through them</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>
      Mazerace generates mazes of up to 128 million cells, lets you walk them with the keyboard,
      and animates two search algorithms side by side with live counters.
    </p>
    <p>
      It runs experiments over thousands of mazes, opens maze files and pictures, and prints
      puzzle books with their answers.
    </p>
  </description>
  <launchable type="desktop-id">org.mazerace.Mazerace.desktop</launchable>
  <provides>
    <binary>mazerace</binary>
    <binary>mazerace-cli</binary>
    <mediatype>application/x-mazerace-maze</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2027-01-02"/>
  </releases>
</component>
