<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>BookController</name>
    <message>
        <source>Mazerace book (*.book)</source>
        <translation>Mazerace-Buch (*.book)</translation>
    </message>
    <message>
        <source>The book in Print has changes that are not saved. Save them?</source>
        <translation>Das Buch unter „Drucken“ hat ungespeicherte Änderungen. Speichern?</translation>
    </message>
    <message>
        <source>The unsaved book has been restored, and waits in Print.</source>
        <translation>Das ungespeicherte Buch wurde wiederhergestellt und wartet unter „Drucken“.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Open Mazes</source>
        <translation>Labyrinthe öffnen</translation>
    </message>
    <message>
        <source>Save Puzzle Book</source>
        <translation>Rätselbuch speichern</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF-Dokument (*.pdf)</translation>
    </message>
    <message>
        <source>A new folder (*)</source>
        <translation>Ein neuer Ordner (*)</translation>
    </message>
    <message>
        <source>The pages have gone to the printer.</source>
        <translation>Die Seiten wurden an den Drucker geschickt.</translation>
    </message>
</context>
<context>
    <name>BookForm</name>
    <message>
        <source>Title:</source>
        <translation>Titel:</translation>
    </message>
    <message>
        <source>Instruction:</source>
        <translation>Anleitung:</translation>
    </message>
    <message>
        <source>Paper:</source>
        <translation>Papier:</translation>
    </message>
    <message>
        <source>Mazes:</source>
        <translation>Labyrinthe:</translation>
    </message>
    <message>
        <source>On a page:</source>
        <translation>Je Seite:</translation>
    </message>
    <message>
        <source>Cells across:</source>
        <translation>Zellen quer:</translation>
    </message>
    <message>
        <source>Cells across the easiest maze</source>
        <translation>Zellen quer durch das leichteste Labyrinth</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>Cells across the hardest maze</source>
        <translation>Zellen quer durch das schwerste Labyrinth</translation>
    </message>
    <message>
        <source>Outlines:</source>
        <translation>Umrisse:</translation>
    </message>
    <message>
        <source>Title page</source>
        <translation>Titelseite</translation>
    </message>
    <message>
        <source>Name and Date lines</source>
        <translation>Zeilen für Name und Datum</translation>
    </message>
    <message>
        <source>Answers at the back</source>
        <translation>Lösungen am Ende</translation>
    </message>
    <message>
        <source>Maze codes in small print</source>
        <translation>Codes im Kleingedruckten</translation>
    </message>
    <message>
        <source>Generator:</source>
        <translation>Generator:</translation>
    </message>
    <message>
        <source>Walls:</source>
        <translation>Wände:</translation>
    </message>
    <message>
        <source>% of a cell</source>
        <translation> % einer Zelle</translation>
    </message>
    <message>
        <source>Margin:</source>
        <translation>Rand:</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source>Gutter:</source>
        <translation>Bundsteg:</translation>
    </message>
    <message>
        <source>by the page count</source>
        <translation>nach Seitenzahl</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Arbeitsblatt</translation>
    </message>
    <message>
        <source>Class Set</source>
        <translation>Klassensatz</translation>
    </message>
    <message>
        <source>Book</source>
        <translation>Buch</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Ohne</translation>
    </message>
</context>
<context>
    <name>BookModel</name>
    <message>
        <source>My Book of Mazes</source>
        <translation>Mein Buch der Labyrinthe</translation>
    </message>
    <message>
        <source>Generating</source>
        <translation>Erzeugen</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Title page</source>
        <translation>Titelseite</translation>
    </message>
    <message>
        <source>Mazes %1 to %2</source>
        <translation>Labyrinthe %1 bis %2</translation>
    </message>
    <message>
        <source>Maze %1</source>
        <translation>Labyrinth %1</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Lösungen</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>Leer</translation>
    </message>
</context>
<context>
    <name>ChallengeDialog</name>
    <message>
        <source>Race an Algorithm</source>
        <translation>Gegen einen Algorithmus</translation>
    </message>
    <message>
        <source>&amp;Rival</source>
        <translation>&amp;Gegner</translation>
    </message>
    <message>
        <source>&amp;Pace</source>
        <translation>&amp;Tempo</translation>
    </message>
    <message>
        <source> steps a second</source>
        <translation> Schritte pro Sekunde</translation>
    </message>
    <message>
        <source>The algorithm starts with your first move. Two bars show who is ahead, and you can watch its search after the finish.</source>
        <translation>Der Algorithmus startet mit Ihrem ersten Zug. Zwei Balken zeigen, wer vorn liegt, und nach dem Ziel können Sie seine Suche ansehen.</translation>
    </message>
</context>
<context>
    <name>ChartView</name>
    <message>
        <source>Press Run to race the solvers on many mazes.</source>
        <translation>„Starten“ lässt die Suchverfahren auf vielen Labyrinthen antreten.</translation>
    </message>
    <message>
        <source>Click to watch such a race.</source>
        <translation>Klicken, um ein solches Rennen zu sehen.</translation>
    </message>
</context>
<context>
    <name>DailyDialog</name>
    <message>
        <source>Daily Maze</source>
        <translation>Labyrinth des Tages</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>S&amp;piel</translation>
    </message>
    <message numerus="yes">
        <source>Your streak: %Ln day(s). A maze counts if you finish it on its day.</source>
        <translation>
            <numerusform>Ihre Serie: %Ln Tag. Ein Labyrinth zählt, wenn Sie es an seinem Tag lösen.</numerusform>
            <numerusform>Ihre Serie: %Ln Tage. Ein Labyrinth zählt, wenn Sie es an seinem Tag lösen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not finished yet.</source>
        <translation>Noch nicht gelöst.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln Zug</numerusform>
            <numerusform>%Ln Züge</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DocumentKeeper</name>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>%1 cannot be opened. %2</source>
        <translation>%1 lässt sich nicht öffnen. %2</translation>
    </message>
    <message>
        <source>%1 has been changed elsewhere since it was opened here. Overwrite it?</source>
        <translation>%1 wurde seit dem Öffnen anderswo geändert. Überschreiben?</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Unsaved work cannot be restored. %1 %2</source>
        <translation>Ungespeicherte Arbeit lässt sich nicht wiederherstellen. %1 %2</translation>
    </message>
</context>
<context>
    <name>EditController</name>
    <message>
        <source>Cost of painted terrain</source>
        <translation>Kosten des gemalten Geländes</translation>
    </message>
    <message>
        <source>Cost </source>
        <translation>Kosten </translation>
    </message>
</context>
<context>
    <name>EmptyGridDialog</name>
    <message>
        <source>Empty Grid</source>
        <translation>Leeres Gitter</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Breite</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>&amp;Höhe</translation>
    </message>
</context>
<context>
    <name>ExerciseDialog</name>
    <message>
        <source>Exercise Sheets</source>
        <translation>Übungsblätter</translation>
    </message>
    <message>
        <source>Each sheet has another maze of about the same length, a blank table of steps, and a page in the key.</source>
        <translation>Jedes Blatt hat ein anderes Labyrinth etwa gleicher Länge, eine leere Schritttabelle und eine Seite in der Lösung.</translation>
    </message>
    <message>
        <source>&amp;Search:</source>
        <translation>&amp;Suche:</translation>
    </message>
    <message>
        <source>&amp;Number of sheets:</source>
        <translation>&amp;Anzahl der Blätter:</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Breite:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Höhe:</translation>
    </message>
    <message>
        <source>&amp;Loops:</source>
        <translation>S&amp;chleifen:</translation>
    </message>
    <message>
        <source>%</source>
        <translation> %</translation>
    </message>
    <message>
        <source>T&amp;errain:</source>
        <translation>&amp;Gelände:</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;Titel:</translation>
    </message>
    <message>
        <source>&amp;Paper:</source>
        <translation>&amp;Papier:</translation>
    </message>
    <message numerus="yes">
        <source>A sheet takes about %Ln step(s).</source>
        <translation>
            <numerusform>Ein Blatt braucht etwa %Ln Schritt.</numerusform>
            <numerusform>Ein Blatt braucht etwa %Ln Schritte.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ExperimentWindow</name>
    <message>
        <source>Experiment</source>
        <translation>Experiment</translation>
    </message>
    <message>
        <source>S&amp;olvers</source>
        <translation>&amp;Suchverfahren</translation>
    </message>
    <message>
        <source>&amp;Generators</source>
        <translation>&amp;Generatoren</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>×</source>
        <translation>×</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>&amp;Loops</source>
        <translation>S&amp;chleifen</translation>
    </message>
    <message>
        <source> %</source>
        <translation> %</translation>
    </message>
    <message>
        <source>T&amp;errain</source>
        <translation>G&amp;elände</translation>
    </message>
    <message>
        <source>En&amp;ds</source>
        <translation>Start &amp;und Ziel</translation>
    </message>
    <message>
        <source>At the corners</source>
        <translation>In den Ecken</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>Farthest apart</source>
        <translation>Am weitesten entfernt</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>&amp;Trials</source>
        <translation>&amp;Versuche</translation>
    </message>
    <message>
        <source>&amp;First seed</source>
        <translation>E&amp;rster Startwert</translation>
    </message>
    <message>
        <source>S&amp;weep</source>
        <translation>V&amp;ariieren</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Share of loops</source>
        <translation>Schleifenanteil</translation>
    </message>
    <message>
        <source>Neighbour order</source>
        <translation>Nachbarreihenfolge</translation>
    </message>
    <message>
        <source>&amp;Values</source>
        <translation>&amp;Werte</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>S&amp;tarten</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Kind of chart</source>
        <translation>Diagrammart</translation>
    </message>
    <message>
        <source>Histograms</source>
        <translation>Histogramme</translation>
    </message>
    <message>
        <source>One against another</source>
        <translation>Eins gegen das andere</translation>
    </message>
    <message>
        <source>Means with intervals</source>
        <translation>Mittelwerte mit Intervallen</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messgröße</translation>
    </message>
    <message>
        <source>Mazes</source>
        <translation>Labyrinthe</translation>
    </message>
    <message>
        <source>First solver of the race</source>
        <translation>Erstes Suchverfahren des Rennens</translation>
    </message>
    <message>
        <source>against</source>
        <translation>gegen</translation>
    </message>
    <message>
        <source>Second solver of the race</source>
        <translation>Zweites Suchverfahren des Rennens</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Click a row to watch its race</source>
        <translation>Eine Zeile anklicken, um ihr Rennen zu sehen</translation>
    </message>
    <message>
        <source>Show the &amp;Most Lopsided Race</source>
        <translation>Einseitigstes Rennen &amp;zeigen</translation>
    </message>
    <message>
        <source>&amp;Copy Summary</source>
        <translation>Übersicht &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Save Trials…</source>
        <translation>Versuc&amp;he speichern…</translation>
    </message>
    <message>
        <source>Save C&amp;hart…</source>
        <translation>&amp;Diagramm speichern…</translation>
    </message>
    <message>
        <source>Save Trials</source>
        <translation>Versuche speichern</translation>
    </message>
    <message>
        <source>Comma-separated values (*.csv)</source>
        <translation>Kommagetrennte Werte (*.csv)</translation>
    </message>
    <message>
        <source>Save Chart</source>
        <translation>Diagramm speichern</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message numerus="yes">
        <source>About %Ln second(s) left</source>
        <translation>
            <numerusform>Noch etwa %Ln Sekunde</numerusform>
            <numerusform>Noch etwa %Ln Sekunden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>About %Ln minute(s) left</source>
        <translation>
            <numerusform>Noch etwa %Ln Minute</numerusform>
            <numerusform>Noch etwa %Ln Minuten</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 trials</source>
        <translation>%1 von %2 Versuchen</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>Generator</source>
        <translation>Generator</translation>
    </message>
    <message>
        <source>As in this maze</source>
        <translation>Wie in diesem Labyrinth</translation>
    </message>
    <message>
        <source>The trials of the last experiment are not saved. Replace them?</source>
        <translation>Die Versuche des letzten Experiments sind nicht gespeichert. Ersetzen?</translation>
    </message>
    <message>
        <source>Experiment: %1</source>
        <translation>Experiment: %1</translation>
    </message>
    <message>
        <source>&amp;Add a Solver with Settings…</source>
        <translation>Verfahren mit &amp;Einstellungen…</translation>
    </message>
    <message>
        <source>Use My &amp;Files…</source>
        <translation>Eigene &amp;Dateien verwenden…</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Weight of h</source>
        <translation>Gewicht von h</translation>
    </message>
    <message>
        <source>Log axis</source>
        <translation>Log. Achse</translation>
    </message>
    <message>
        <source>Open Mazes</source>
        <translation>Labyrinthe öffnen</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Öffnen</translation>
    </message>
    <message numerus="yes">
        <source>Stop Using %Ln &amp;File(s)</source>
        <translation>
            <numerusform>%Ln &amp;Datei nicht mehr verwenden</numerusform>
            <numerusform>%Ln &amp;Dateien nicht mehr verwenden</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ExportController</name>
    <message>
        <source>Export Picture</source>
        <translation>Bild exportieren</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF-Dokument (*.pdf)</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>The picture is too large for the clipboard. Save it as a file.</source>
        <translation>Das Bild ist zu groß für die Zwischenablage. Speichern Sie es als Datei.</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>Das Bild ist in der Zwischenablage.</translation>
    </message>
    <message>
        <source>Export Race</source>
        <translation>Rennen exportieren</translation>
    </message>
    <message>
        <source>GIF animation (*.gif)</source>
        <translation>GIF-Animation (*.gif)</translation>
    </message>
    <message>
        <source>PDF with a page a step (*.pdf)</source>
        <translation>PDF mit einer Seite je Schritt (*.pdf)</translation>
    </message>
    <message>
        <source>Save Exercise Sheets</source>
        <translation>Übungsblätter speichern</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Export or Print</source>
        <translation>Exportieren oder drucken</translation>
    </message>
    <message>
        <source>S&amp;how</source>
        <translation>&amp;Inhalt</translation>
    </message>
    <message>
        <source>The puzzle</source>
        <translation>Das Rätsel</translation>
    </message>
    <message>
        <source>The puzzle with its solution</source>
        <translation>Das Rätsel mit Lösung</translation>
    </message>
    <message>
        <source>The view as it is now</source>
        <translation>Die aktuelle Ansicht</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Titel</translation>
    </message>
    <message>
        <source>&amp;Cell size</source>
        <translation>&amp;Zellengröße</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>On paper, 96 pixels are an inch</source>
        <translation>Auf Papier sind 96 Pixel ein Zoll</translation>
    </message>
    <message>
        <source>&amp;Wall thickness</source>
        <translation>&amp;Wandstärke</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Speichern…</translation>
    </message>
    <message>
        <source>C&amp;opy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>%1 pixels as PNG</source>
        <translation>%1 Pixel als PNG</translation>
    </message>
    <message>
        <source>The preview shows only a corner.</source>
        <translation>Die Vorschau zeigt nur eine Ecke.</translation>
    </message>
    <message>
        <source>Pap&amp;er</source>
        <translation>Papi&amp;er</translation>
    </message>
    <message>
        <source>For a PDF or a printer</source>
        <translation>Für ein PDF oder einen Drucker</translation>
    </message>
    <message>
        <source>This maze cannot be solved: no route leads from the start to a goal.</source>
        <translation>Dieses Labyrinth ist unlösbar: Kein Weg führt vom Start zu einem Ziel.</translation>
    </message>
</context>
<context>
    <name>FinishPanel</name>
    <message>
        <source>Finished</source>
        <translation>Am Ziel</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Your moves</source>
        <translation>Ihre Züge</translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation>Kürzester Weg</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>Ihr Rekord</translation>
    </message>
    <message>
        <source>Cells visited</source>
        <translation>Besuchte Zellen</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Next Maze</source>
        <translation>Nächstes Labyrinth</translation>
    </message>
    <message>
        <source>Copy Code</source>
        <translation>Code kopieren</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln Zug</numerusform>
            <numerusform>%Ln Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>Not one move too many.</source>
        <translation>Kein Zug zu viel.</translation>
    </message>
    <message>
        <source>A new personal best!</source>
        <translation>Neuer persönlicher Rekord!</translation>
    </message>
    <message>
        <source>Helped by a hint or a shown solution, so it is ranked with helped runs.</source>
        <translation>Mit Tipp oder gezeigter Lösung, daher bei den Läufen mit Hilfe gewertet.</translation>
    </message>
</context>
<context>
    <name>FinishReporter</name>
    <message>
        <source>Comparing with the searches</source>
        <translation>Vergleich mit den Suchen</translation>
    </message>
</context>
<context>
    <name>FrontierModel</name>
    <message>
        <source>Cell</source>
        <translation>Zelle</translation>
    </message>
    <message>
        <source>The way to the cell: its cost for Dijkstra and A*, otherwise its moves</source>
        <translation>Der Weg zur Zelle: seine Kosten bei Dijkstra und A*, sonst seine Züge</translation>
    </message>
    <message>
        <source>Its column and row, from the top left</source>
        <translation>Spalte und Zeile, von links oben</translation>
    </message>
    <message>
        <source>The estimate of the way left to the nearest goal</source>
        <translation>Die Schätzung des Restwegs zum nächsten Ziel</translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message>
        <source>Looking for a hint</source>
        <translation>Tipp wird gesucht</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>Your game and edits cannot be kept for the next launch. %1</source>
        <translation>Spiel und Änderungen lassen sich nicht für den nächsten Start sichern. %1</translation>
    </message>
</context>
<context>
    <name>HistoryController</name>
    <message>
        <source>There is no earlier maze.</source>
        <translation>Es gibt kein früheres Labyrinth.</translation>
    </message>
    <message>
        <source>There is no later maze.</source>
        <translation>Es gibt kein späteres Labyrinth.</translation>
    </message>
    <message>
        <source>Mazerace was stopped while a maze had unsaved edits. Restore that maze?</source>
        <translation>Mazerace wurde beendet, während ein Labyrinth ungespeicherte Änderungen hatte. Wiederherstellen?</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>&amp;Später</translation>
    </message>
    <message>
        <source>That maze is open in another window.</source>
        <translation>Dieses Labyrinth ist in einem anderen Fenster geöffnet.</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Is This the Maze?</source>
        <translation>Ist dies das Labyrinth?</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Start</translation>
    </message>
    <message>
        <source>x,y or click a cell</source>
        <translation>x,y oder Zelle anklicken</translation>
    </message>
    <message>
        <source>&amp;Goals</source>
        <translation>&amp;Ziele</translation>
    </message>
    <message>
        <source>x,y x,y or right-click a cell</source>
        <translation>x,y x,y oder Rechtsklick auf eine Zelle</translation>
    </message>
    <message>
        <source>%1 cells.</source>
        <translation>%1 Zellen.</translation>
    </message>
    <message>
        <source>Ways to read the file</source>
        <translation>Lesarten der Datei</translation>
    </message>
</context>
<context>
    <name>InspectorDock</name>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Search to inspect</source>
        <translation>Zu untersuchende Suche</translation>
    </message>
    <message>
        <source>Frontier</source>
        <translation>Front</translation>
    </message>
    <message>
        <source>Start a search to look inside it.</source>
        <translation>Starten Sie eine Suche, um hineinzusehen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s) waiting, next first</source>
        <translation>
            <numerusform>%Ln Zelle wartet</numerusform>
            <numerusform>%Ln Zellen warten, die nächste zuerst</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>JobIndicator</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>KeysDialog</name>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>In the maze</source>
        <translation>Im Labyrinth</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>Gehen</translation>
    </message>
    <message>
        <source>Arrows, or %1</source>
        <translation>Pfeiltasten oder %1</translation>
    </message>
    <message>
        <source>Run to the next junction</source>
        <translation>Zur nächsten Kreuzung laufen</translation>
    </message>
    <message>
        <source>Shift with a direction</source>
        <translation>Umschalt mit einer Richtung</translation>
    </message>
    <message>
        <source>Walk to a cell</source>
        <translation>Zu einer Zelle gehen</translation>
    </message>
    <message>
        <source>Click in a straight line or on the trail</source>
        <translation>Klick in gerader Linie oder auf die Spur</translation>
    </message>
    <message>
        <source>Zoom and pan</source>
        <translation>Zoomen und verschieben</translation>
    </message>
    <message>
        <source>Wheel and drag</source>
        <translation>Mausrad und Ziehen</translation>
    </message>
    <message>
        <source>Editing: apply the tool</source>
        <translation>Bearbeiten: Werkzeug anwenden</translation>
    </message>
    <message>
        <source>Enter, or click</source>
        <translation>Eingabe oder Klick</translation>
    </message>
    <message>
        <source>Editing: change a wall</source>
        <translation>Bearbeiten: Wand ändern</translation>
    </message>
</context>
<context>
    <name>LaneBanner</name>
    <message>
        <source>Smallest Example</source>
        <translation>Kleinstes Beispiel</translation>
    </message>
    <message numerus="yes">
        <source>%Ln visit(s) repeated an earlier one.</source>
        <translation>
            <numerusform>%Ln Besuch wiederholte einen früheren.</numerusform>
            <numerusform>%Ln Besuche wiederholten einen früheren.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LectureController</name>
    <message>
        <source>Mazerace lecture (*.lecture)</source>
        <translation>Mazerace-Vorlesung (*.lecture)</translation>
    </message>
    <message>
        <source>The lecture has changes that are not saved. Save them?</source>
        <translation>Die Vorlesung hat ungespeicherte Änderungen. Speichern?</translation>
    </message>
    <message>
        <source>The unsaved lecture has been restored.</source>
        <translation>Die ungespeicherte Vorlesung wurde wiederhergestellt.</translation>
    </message>
    <message>
        <source>This is the last stop.</source>
        <translation>Dies ist die letzte Station.</translation>
    </message>
    <message>
        <source>This is the first stop.</source>
        <translation>Dies ist die erste Station.</translation>
    </message>
    <message>
        <source>Lecture</source>
        <translation>Vorlesung</translation>
    </message>
    <message>
        <source>&amp;Edit Lecture</source>
        <translation>Vorlesung &amp;bearbeiten</translation>
    </message>
    <message>
        <source>A lecture cannot hold your program, so its lane is left out.</source>
        <translation>Eine Vorlesung kann Ihr Programm nicht enthalten, seine Bahn entfällt daher.</translation>
    </message>
</context>
<context>
    <name>LectureDock</name>
    <message>
        <source>Stops of the lecture</source>
        <translation>Stationen der Vorlesung</translation>
    </message>
    <message>
        <source>↑</source>
        <translation>↑</translation>
    </message>
    <message>
        <source>Move this stop up</source>
        <translation>Diese Station nach oben schieben</translation>
    </message>
    <message>
        <source>↓</source>
        <translation>↓</translation>
    </message>
    <message>
        <source>Move this stop down</source>
        <translation>Diese Station nach unten schieben</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove this stop</source>
        <translation>Diese Station entfernen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Undo the last change to the lecture</source>
        <translation>Die letzte Änderung der Vorlesung zurücknehmen</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Begleittext</translation>
    </message>
    <message>
        <source>Add Stop</source>
        <translation>Neue Station</translation>
    </message>
    <message>
        <source>Add what is on show as a new stop</source>
        <translation>Das Gezeigte als neue Station hinzufügen</translation>
    </message>
    <message>
        <source>Retake</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Replace this stop by what is on show, and keep its words</source>
        <translation>Diese Station durch das Gezeigte ersetzen und ihren Text behalten</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save the lecture</source>
        <translation>Die Vorlesung speichern</translation>
    </message>
    <message>
        <source>Lecture</source>
        <translation>Vorlesung</translation>
    </message>
</context>
<context>
    <name>LectureModel</name>
    <message>
        <source>A maze</source>
        <translation>Ein Labyrinth</translation>
    </message>
</context>
<context>
    <name>LegendBar</name>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Sie</translation>
    </message>
    <message>
        <source>Your trail</source>
        <translation>Ihre Spur</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Shortest route</source>
        <translation>Kürzester Weg</translation>
    </message>
    <message numerus="yes">
        <source>0 to %Ln move(s) from the start</source>
        <translation>
            <numerusform>0 bis %Ln Zug vom Start</numerusform>
            <numerusform>0 bis %Ln Züge vom Start</numerusform>
        </translation>
    </message>
    <message>
        <source>Not yet built</source>
        <translation>Noch nicht gebaut</translation>
    </message>
    <message>
        <source>Working here</source>
        <translation>Baustelle</translation>
    </message>
    <message>
        <source>One colour for each set</source>
        <translation>Eine Farbe je Menge</translation>
    </message>
    <message>
        <source>On the stack</source>
        <translation>Auf dem Stapel</translation>
    </message>
    <message>
        <source>The walk</source>
        <translation>Der Zufallsweg</translation>
    </message>
    <message>
        <source>May still grow</source>
        <translation>Kann noch wachsen</translation>
    </message>
    <message>
        <source>Hunted so far</source>
        <translation>Schon abgesucht</translation>
    </message>
    <message>
        <source>The next room</source>
        <translation>Der nächste Raum</translation>
    </message>
    <message>
        <source>The current run</source>
        <translation>Die aktuelle Strecke</translation>
    </message>
    <message>
        <source>Frontier</source>
        <translation>Front</translation>
    </message>
    <message>
        <source>Erased loops</source>
        <translation>Gelöschte Schleifen</translation>
    </message>
</context>
<context>
    <name>LevelsDialog</name>
    <message>
        <source>Fog</source>
        <translation>Nebel</translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln Stern</numerusform>
            <numerusform>%Ln Sterne</numerusform>
        </translation>
    </message>
    <message>
        <source>Levels: %1 of %2 Stars</source>
        <translation>Level: %1 von %2 Sternen</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>&amp;Maze</source>
        <translation>&amp;Labyrinth</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Tool</source>
        <translation>&amp;Werkzeug</translation>
    </message>
    <message>
        <source>&amp;Place Start and Goal</source>
        <translation>&amp;Start und Ziel setzen</translation>
    </message>
    <message>
        <source>&amp;Solver</source>
        <translation>&amp;Suche</translation>
    </message>
    <message>
        <source>Neighbour &amp;Order</source>
        <translation>&amp;Nachbarreihenfolge</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>L&amp;ektionen</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>S&amp;piel</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Neues Spiel</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Numbers in Cells</source>
        <translation>&amp;Zahlen in Zellen</translation>
    </message>
    <message>
        <source>Pane&amp;ls</source>
        <translation>&amp;Bereiche</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Farbschema</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Werkzeugleiste</translation>
    </message>
    <message>
        <source>Editing Tools</source>
        <translation>Bearbeitungswerkzeuge</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>&amp;New Maze…</source>
        <translation>&amp;Neues Labyrinth…</translation>
    </message>
    <message>
        <source>New Maze</source>
        <translation>Neues Labyrinth</translation>
    </message>
    <message>
        <source>&amp;Another Maze</source>
        <translation>Noch &amp;ein Labyrinth</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>Noch eins</translation>
    </message>
    <message>
        <source>Another maze with the same settings</source>
        <translation>Noch ein Labyrinth mit denselben Einstellungen</translation>
    </message>
    <message>
        <source>Empty &amp;Grid…</source>
        <translation>&amp;Leeres Gitter…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Sa&amp;ve As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Copy Maze Code</source>
        <translation>Labyrinthcode &amp;kopieren</translation>
    </message>
    <message>
        <source>Pas&amp;te Code or Maze</source>
        <translation>&amp;Code oder Labyrinth einfügen</translation>
    </message>
    <message>
        <source>&amp;Export Picture…</source>
        <translation>&amp;Bild exportieren…</translation>
    </message>
    <message>
        <source>Copy P&amp;icture</source>
        <translation>B&amp;ild kopieren</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>Puzzle &amp;Book…</source>
        <translation>&amp;Rätselbuch…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>W&amp;iederholen</translation>
    </message>
    <message>
        <source>&amp;Edit Maze</source>
        <translation>&amp;Labyrinth bearbeiten</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Walls</source>
        <translation>&amp;Wände</translation>
    </message>
    <message>
        <source>Solid &amp;Cells</source>
        <translation>&amp;Massive Zellen</translation>
    </message>
    <message>
        <source>&amp;Terrain</source>
        <translation>&amp;Gelände</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Start</translation>
    </message>
    <message>
        <source>&amp;Goals</source>
        <translation>&amp;Ziele</translation>
    </message>
    <message>
        <source>At the &amp;Corners</source>
        <translation>&amp;In die Ecken</translation>
    </message>
    <message>
        <source>At &amp;Random</source>
        <translation>&amp;Zufällig</translation>
    </message>
    <message>
        <source>&amp;Farthest Apart</source>
        <translation>&amp;Am weitesten entfernt</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Watch one search</source>
        <translation>Einer Suche zusehen</translation>
    </message>
    <message>
        <source>&amp;Race</source>
        <translation>&amp;Rennen</translation>
    </message>
    <message>
        <source>Race two searches side by side</source>
        <translation>Zwei Suchen nebeneinander antreten lassen</translation>
    </message>
    <message>
        <source>E&amp;xperiment…</source>
        <translation>&amp;Experiment…</translation>
    </message>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>&amp;Abspielen oder anhalten</translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation>&amp;Schritt vor</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>Schritt &amp;zurück</translation>
    </message>
    <message>
        <source>F&amp;irst Step</source>
        <translation>Ers&amp;ter Schritt</translation>
    </message>
    <message>
        <source>&amp;Last Step</source>
        <translation>&amp;Letzter Schritt</translation>
    </message>
    <message>
        <source>F&amp;aster</source>
        <translation>S&amp;chneller</translation>
    </message>
    <message>
        <source>&amp;Slower</source>
        <translation>Lan&amp;gsamer</translation>
    </message>
    <message>
        <source>&amp;Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Clear the search and keep the maze</source>
        <translation>Suche entfernen und Labyrinth behalten</translation>
    </message>
    <message>
        <source>Copy R&amp;esults</source>
        <translation>Ergebnisse &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Daily Maze</source>
        <translation>&amp;Labyrinth des Tages</translation>
    </message>
    <message>
        <source>Race an &amp;Algorithm…</source>
        <translation>&amp;Gegen einen Algorithmus…</translation>
    </message>
    <message>
        <source>&amp;Fog</source>
        <translation>N&amp;ebel</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Tipp</translation>
    </message>
    <message>
        <source>&amp;Take Back a Move</source>
        <translation>&amp;Zug zurücknehmen</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Von vorn</translation>
    </message>
    <message>
        <source>Movement &amp;Keys…</source>
        <translation>&amp;Bewegungstasten…</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Vergrößern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>V&amp;erkleinern</translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation>&amp;Ins Fenster einpassen</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>&amp;Keine</translation>
    </message>
    <message>
        <source>&amp;Visit Number</source>
        <translation>&amp;Besuchsnummer</translation>
    </message>
    <message>
        <source>&amp;Distance (g)</source>
        <translation>&amp;Entfernung (g)</translation>
    </message>
    <message>
        <source>&amp;Estimate (f = g + h)</source>
        <translation>&amp;Schätzung (f = g + h)</translation>
    </message>
    <message>
        <source>&amp;Arrows to Parents</source>
        <translation>&amp;Pfeile zum Vorgänger</translation>
    </message>
    <message>
        <source>Distance &amp;Heat Map</source>
        <translation>E&amp;ntfernungskarte</translation>
    </message>
    <message>
        <source>&amp;Presentation Mode</source>
        <translation>P&amp;räsentationsmodus</translation>
    </message>
    <message>
        <source>Follow the &amp;System</source>
        <translation>&amp;Wie das System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>Decorative &amp;Motion</source>
        <translation>&amp;Dekorative Bewegung</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Tasten</translation>
    </message>
    <message>
        <source>&amp;About Mazerace</source>
        <translation>Über &amp;Mazerace</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Über &amp;Qt</translation>
    </message>
    <message>
        <source>Mazerace %1

Generate mazes, walk them, and race searches through them.

The German and Spanish texts are model-translated.</source>
        <translation>Mazerace %1

Labyrinthe erzeugen, durchlaufen und Suchen darin antreten lassen.

Die deutschen und spanischen Texte hat ein Sprachmodell übersetzt.</translation>
    </message>
    <message>
        <source>A file is still being exported. Quit without it?</source>
        <translation>Eine Datei wird noch exportiert. Ohne sie beenden?</translation>
    </message>
    <message>
        <source>Mo&amp;ve the View</source>
        <translation>A&amp;usschnitt verschieben</translation>
    </message>
    <message>
        <source>Look &amp;Up</source>
        <translation>Blick nach &amp;oben</translation>
    </message>
    <message>
        <source>Look &amp;Right</source>
        <translation>Blick nach &amp;rechts</translation>
    </message>
    <message>
        <source>Look &amp;Down</source>
        <translation>Blick nach &amp;unten</translation>
    </message>
    <message>
        <source>Look &amp;Left</source>
        <translation>Blick nach &amp;links</translation>
    </message>
    <message>
        <source>&amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>Anordnung zu&amp;rücksetzen</translation>
    </message>
    <message>
        <source>Previous &amp;Maze</source>
        <translation>Vor&amp;heriges Labyrinth</translation>
    </message>
    <message>
        <source>Ne&amp;xt Maze</source>
        <translation>Nächstes Lab&amp;yrinth</translation>
    </message>
    <message>
        <source>The trials of the experiment are not saved. Quit without them?</source>
        <translation>Die Versuche des Experiments sind nicht gespeichert. Ohne sie beenden?</translation>
    </message>
    <message>
        <source>Add &amp;Lane</source>
        <translation>&amp;Bahn hinzufügen</translation>
    </message>
    <message>
        <source>Race A&amp;gain</source>
        <translation>Rennen &amp;wiederholen</translation>
    </message>
    <message>
        <source>Race the solvers that you last chose</source>
        <translation>Die zuletzt gewählten Verfahren antreten lassen</translation>
    </message>
    <message>
        <source>Fill F&amp;ree Cells with Maze</source>
        <translation>F&amp;reie Zellen mit Labyrinth füllen</translation>
    </message>
    <message>
        <source>&amp;Fill Solid Cells with Maze</source>
        <translation>Massive Zellen mit Labyrinth &amp;füllen</translation>
    </message>
    <message>
        <source>Remove All &amp;Walls</source>
        <translation>&amp;Alle Wände entfernen</translation>
    </message>
    <message>
        <source>&amp;Built-in Lessons</source>
        <translation>&amp;Mitgelieferte Lektionen</translation>
    </message>
    <message>
        <source>&amp;Next Stop</source>
        <translation>&amp;Nächste Station</translation>
    </message>
    <message>
        <source>&amp;Previous Stop</source>
        <translation>&amp;Vorige Station</translation>
    </message>
    <message>
        <source>O&amp;ne Line Forward</source>
        <translation>Eine &amp;Zeile vor</translation>
    </message>
    <message>
        <source>Q&amp;uiz</source>
        <translation>&amp;Quiz</translation>
    </message>
    <message>
        <source>&amp;Step by Step</source>
        <translation>&amp;Schritt für Schritt</translation>
    </message>
    <message>
        <source>Cells Where h Overestimates</source>
        <translation>Zellen, in denen h überschätzt</translation>
    </message>
    <message>
        <source>Export Race as GIF or PDF…</source>
        <translation>Rennen als GIF oder PDF exportieren…</translation>
    </message>
    <message>
        <source>E&amp;xercise Sheets…</source>
        <translation>Ü&amp;bungsblätter…</translation>
    </message>
    <message>
        <source>&amp;Add to Lecture</source>
        <translation>Zur Vorlesung &amp;hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Open Lecture…</source>
        <translation>Vorlesung ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Save Lecture</source>
        <translation>Vorlesung &amp;speichern</translation>
    </message>
    <message>
        <source>Sa&amp;ve Lecture As…</source>
        <translation>Vorlesung speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Close Lecture</source>
        <translation>Vorlesung s&amp;chließen</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Ne&amp;w Program</source>
        <translation>Ne&amp;ues Programm</translation>
    </message>
    <message>
        <source>&amp;My Program…</source>
        <translation>&amp;Mein Programm…</translation>
    </message>
    <message>
        <source>In &amp;Python…</source>
        <translation>In &amp;Python…</translation>
    </message>
    <message>
        <source>In &amp;C++…</source>
        <translation>In &amp;C++…</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Drucken</translation>
    </message>
    <message>
        <source>Workspaces</source>
        <translation>Arbeitsbereiche</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>P&amp;rint</source>
        <translation>&amp;Drucken</translation>
    </message>
    <message>
        <source>Pla&amp;y</source>
        <translation>Sp&amp;ielen</translation>
    </message>
    <message>
        <source>L&amp;earn</source>
        <translation>L&amp;ernen</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Rekorde</translation>
    </message>
    <message>
        <source>Rec&amp;ords…</source>
        <translation>Rek&amp;orde…</translation>
    </message>
    <message>
        <source>Daily &amp;Calendar…</source>
        <translation>Tages&amp;kalender…</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Täglich</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>&amp;Levels…</source>
        <translation>&amp;Level…</translation>
    </message>
    <message>
        <source>&amp;Next Level or Maze</source>
        <translation>Nä&amp;chstes Level oder Labyrinth</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>&amp;New Book</source>
        <translation>&amp;Neues Buch</translation>
    </message>
    <message>
        <source>&amp;Other Mazes</source>
        <translation>&amp;Andere Labyrinthe</translation>
    </message>
    <message>
        <source>O&amp;pen Book…</source>
        <translation>Buch ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Sa&amp;ve Book As…</source>
        <translation>Buch speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Save Book</source>
        <translation>Buch &amp;speichern</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>P&amp;rint…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>Export a Folder of SVGs…</source>
        <translation>Ordner mit SVGs exportieren…</translation>
    </message>
    <message>
        <source>&amp;Export a Folder of PNGs…</source>
        <translation>Ordner mit PNGs &amp;exportieren…</translation>
    </message>
    <message>
        <source>Add Maze &amp;Files…</source>
        <translation>Labyrinthdateien &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>Add Files</source>
        <translation>Dateien hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Add the Open Maze</source>
        <translation>&amp;Offenes hinzufügen</translation>
    </message>
    <message>
        <source>Add the maze that Learn and Play show</source>
        <translation>Das Labyrinth hinzufügen, das „Lernen“ und „Spielen“ zeigen</translation>
    </message>
</context>
<context>
    <name>MazeController</name>
    <message>
        <source>The maze code is on the clipboard.</source>
        <translation>Der Labyrinthcode ist in der Zwischenablage.</translation>
    </message>
    <message>
        <source>Click to copy. Whoever pastes this code gets the same maze.</source>
        <translation>Zum Kopieren klicken. Wer diesen Code einfügt, erhält dasselbe Labyrinth.</translation>
    </message>
    <message>
        <source>Code %1</source>
        <translation>Code %1</translation>
    </message>
    <message>
        <source>No code gives this maze</source>
        <translation>Kein Code ergibt dieses Labyrinth</translation>
    </message>
</context>
<context>
    <name>MazeDisplay</name>
    <message>
        <source>The start is the goal.</source>
        <translation>Der Start ist das Ziel.</translation>
    </message>
    <message numerus="yes">
        <source>You reached the goal in %Ln move(s).</source>
        <translation>
            <numerusform>Sie haben das Ziel in %Ln Zug erreicht.</numerusform>
            <numerusform>Sie haben das Ziel in %Ln Zügen erreicht.</numerusform>
        </translation>
    </message>
    <message>
        <source>Shift runs to the next junction, Backspace takes a move back, and H gives a hint.</source>
        <translation>Umschalt läuft zur nächsten Kreuzung, die Rücktaste nimmt einen Zug zurück, H gibt einen Tipp.</translation>
    </message>
    <message>
        <source>Walk to the star with the arrow keys, or press Race to see two searches compete.</source>
        <translation>Gehen Sie mit den Pfeiltasten zum Stern, oder lassen Sie mit „Rennen“ zwei Suchen antreten.</translation>
    </message>
    <message>
        <source>%1 won this time.</source>
        <translation>Diesmal hat %1 gewonnen.</translation>
    </message>
    <message>
        <source>You beat %1!</source>
        <translation>Sie haben %1 geschlagen!</translation>
    </message>
    <message>
        <source>%1 got there first. You can still finish.</source>
        <translation>%1 war zuerst da. Sie können trotzdem weitergehen.</translation>
    </message>
    <message>
        <source>%1 has stopped without a route.</source>
        <translation>%1 hat ohne Weg aufgehört.</translation>
    </message>
    <message>
        <source>%1 is on its way.</source>
        <translation>%1 ist unterwegs.</translation>
    </message>
    <message>
        <source>%1 starts with your first move.</source>
        <translation>%1 startet mit Ihrem ersten Zug.</translation>
    </message>
    <message>
        <source>Measuring distances</source>
        <translation>Entfernungen messen</translation>
    </message>
    <message>
        <source>Space: play or pause   ·   Comma and full stop: one step   ·   Esc: clear</source>
        <translation>Leertaste: abspielen oder anhalten   ·   Komma und Punkt: ein Schritt   ·   Esc: leeren</translation>
    </message>
    <message>
        <source>Click or drag to add and remove. By keyboard: arrows move, Enter applies the tool, Shift with an arrow changes a wall.</source>
        <translation>Klicken oder ziehen setzt und entfernt. Tastatur: Pfeile bewegen, Eingabe wendet an, Umschalt mit Pfeil ändert eine Wand.</translation>
    </message>
    <message>
        <source>Two doors lie that way. Press an arrow across it to choose one.</source>
        <translation>Dort liegen zwei Türen. Wählen Sie eine mit einem Pfeil quer dazu.</translation>
    </message>
    <message>
        <source>Space: play or pause   ·   Comma and full stop: one step   ·   N: one line   ·   U: quiz</source>
        <translation>Leertaste: Start oder Pause   ·   Komma und Punkt: ein Schritt   ·   N: eine Zeile   ·   U: Quiz</translation>
    </message>
    <message>
        <source>Click the cell that comes next.</source>
        <translation>Klicken Sie auf die nächste Zelle.</translation>
    </message>
    <message>
        <source>The quiz is over. U leaves it.</source>
        <translation>Das Quiz ist zu Ende. U verlässt es.</translation>
    </message>
    <message>
        <source>A quiz needs a search with one queue, stack or priority list, on up to %1 cells.</source>
        <translation>Ein Quiz braucht eine Suche mit einer Warteschlange, einem Stapel oder einer Prioritätsliste, auf bis zu %1 Zellen.</translation>
    </message>
    <message>
        <source>Score: %1 of %2</source>
        <translation>Punkte: %1 von %2</translation>
    </message>
    <message>
        <source>This maze cannot be solved: no route leads from the start to a goal.</source>
        <translation>Dieses Labyrinth ist unlösbar: Kein Weg führt vom Start zu einem Ziel.</translation>
    </message>
</context>
<context>
    <name>MazeModel</name>
    <message>
        <source>Generating</source>
        <translation>Erzeugen</translation>
    </message>
    <message>
        <source>Placing the ends</source>
        <translation>Start und Ziel setzen</translation>
    </message>
    <message>
        <source>Place Ends</source>
        <translation>Start und Ziel setzen</translation>
    </message>
    <message>
        <source>Fill with Maze</source>
        <translation>Mit Labyrinth füllen</translation>
    </message>
    <message>
        <source>Paint an outline with the tool for solid cells first.</source>
        <translation>Malen Sie zuerst mit dem Werkzeug für massive Zellen einen Umriss.</translation>
    </message>
    <message>
        <source>Remove All Walls</source>
        <translation>Alle Wände entfernen</translation>
    </message>
</context>
<context>
    <name>MovementKeysDialog</name>
    <message>
        <source>Movement Keys</source>
        <translation>Bewegungstasten</translation>
    </message>
    <message>
        <source>Choose a field and press a key. The arrow keys always work.</source>
        <translation>Wählen Sie ein Feld und drücken Sie eine Taste. Die Pfeiltasten gelten immer.</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>&amp;Oben</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>&amp;Links</translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation>&amp;Unten</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>&amp;Rechts</translation>
    </message>
    <message>
        <source>Each direction needs a key.</source>
        <translation>Jede Richtung braucht eine Taste.</translation>
    </message>
    <message>
        <source>%1 has another use already.</source>
        <translation>%1 ist schon belegt.</translation>
    </message>
</context>
<context>
    <name>NewMazeDialog</name>
    <message>
        <source>New Maze</source>
        <translation>Neues Labyrinth</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Breite</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>&amp;Höhe</translation>
    </message>
    <message>
        <source>&amp;Generator</source>
        <translation>&amp;Generator</translation>
    </message>
    <message>
        <source>&amp;Seed</source>
        <translation>&amp;Startwert</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>&amp;Loops</source>
        <translation>S&amp;chleifen</translation>
    </message>
    <message>
        <source> % of dead ends opened</source>
        <translation> % der Sackgassen geöffnet</translation>
    </message>
    <message>
        <source>&amp;Terrain</source>
        <translation>G&amp;elände</translation>
    </message>
    <message>
        <source> % of cells</source>
        <translation> % der Zellen</translation>
    </message>
    <message>
        <source>&amp;Ends</source>
        <translation>Start &amp;und Ziel</translation>
    </message>
    <message>
        <source>At the corners</source>
        <translation>In den Ecken</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>Farthest apart</source>
        <translation>Am weitesten entfernt</translation>
    </message>
    <message>
        <source>Or a co&amp;de</source>
        <translation>&amp;Oder ein Code</translation>
    </message>
    <message>
        <source>Paste a maze code</source>
        <translation>Labyrinthcode einfügen</translation>
    </message>
    <message>
        <source>Watch it being &amp;built</source>
        <translation>Beim Bau &amp;zusehen</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>&amp;Outline</source>
        <translation>&amp;Umriss</translation>
    </message>
    <message>
        <source>Te&amp;xt</source>
        <translation>Te&amp;xt</translation>
    </message>
    <message>
        <source>A name or a word</source>
        <translation>Ein Name oder ein Wort</translation>
    </message>
    <message>
        <source>C&amp;rossings</source>
        <translation>&amp;Kreuzungen</translation>
    </message>
    <message>
        <source> % of those possible</source>
        <translation> % der möglichen</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keiner</translation>
    </message>
    <message>
        <source>A text</source>
        <translation>Ein Text</translation>
    </message>
    <message>
        <source>A picture…</source>
        <translation>Ein Bild…</translation>
    </message>
    <message>
        <source>Choose a picture whose figure is dark or opaque.</source>
        <translation>Wählen Sie ein Bild, dessen Figur dunkel oder deckend ist.</translation>
    </message>
    <message>
        <source>Outline from a Picture</source>
        <translation>Umriss aus einem Bild</translation>
    </message>
    <message>
        <source>&amp;Rings</source>
        <translation>&amp;Ringe</translation>
    </message>
    <message>
        <source>A sample of %1</source>
        <translation>Eine Probe: %1</translation>
    </message>
</context>
<context>
    <name>OpenController</name>
    <message>
        <source>There is no maze code, maze text or picture to paste.</source>
        <translation>Es gibt keinen Labyrinthcode, keinen Labyrinthtext und kein Bild zum Einfügen.</translation>
    </message>
    <message>
        <source>Open Maze</source>
        <translation>Labyrinth öffnen</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Öffnen</translation>
    </message>
</context>
<context>
    <name>Pane</name>
    <message>
        <source>Solver of this pane</source>
        <translation>Suchverfahren dieser Ansicht</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Labyrinth</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Sie</translation>
    </message>
    <message>
        <source>%1 · seed %2</source>
        <translation>%1 · Startwert %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln Zug</numerusform>
            <numerusform>%Ln Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>You: %1</source>
        <translation>Sie: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln hint(s)</source>
        <translation>
            <numerusform>%Ln Tipp</numerusform>
            <numerusform>%Ln Tipps</numerusform>
        </translation>
    </message>
    <message>
        <source>Settings of this lane</source>
        <translation>Einstellungen dieser Bahn</translation>
    </message>
    <message>
        <source>Close this lane</source>
        <translation>Diese Bahn schließen</translation>
    </message>
</context>
<context>
    <name>PaperBox</name>
    <message>
        <source>Choose a size, or type any, such as 7x10in or 170x240mm.</source>
        <translation>Wählen Sie ein Format oder tippen Sie eines, etwa 7x10in oder 170x240mm.</translation>
    </message>
</context>
<context>
    <name>PlayBar</name>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln Zug</numerusform>
            <numerusform>%Ln Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>Use the arrow keys, or drag the face to the star.</source>
        <translation>Nehmen Sie die Pfeiltasten, oder ziehen Sie das Gesicht zum Stern.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Sie</translation>
    </message>
</context>
<context>
    <name>PlayController</name>
    <message>
        <source>No route leads from here to a goal.</source>
        <translation>Von hier führt kein Weg zu einem Ziel.</translation>
    </message>
</context>
<context>
    <name>Playback</name>
    <message>
        <source>Seeking</source>
        <translation>Spulen</translation>
    </message>
</context>
<context>
    <name>PrintStage</name>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <translation>PDF speichern…</translation>
    </message>
    <message>
        <source>Replace This Maze</source>
        <translation>Dieses Labyrinth ersetzen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message numerus="yes">
        <source>%Ln maze(s)</source>
        <translation>
            <numerusform>%Ln Labyrinth</numerusform>
            <numerusform>%Ln Labyrinthe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s)</source>
        <translation>
            <numerusform>%Ln Seite</numerusform>
            <numerusform>%Ln Seiten</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ProgramController</name>
    <message>
        <source>Python program (*.py)</source>
        <translation>Python-Programm (*.py)</translation>
    </message>
    <message>
        <source>C++ program (*.cpp)</source>
        <translation>C++-Programm (*.cpp)</translation>
    </message>
    <message>
        <source>Any search</source>
        <translation>Beliebige Suche</translation>
    </message>
    <message>
        <source>Choose a Program</source>
        <translation>Programm wählen</translation>
    </message>
    <message>
        <source>New Program</source>
        <translation>Neues Programm</translation>
    </message>
    <message>
        <source>Edit %1. It runs again each time that you save it.</source>
        <translation>Bearbeiten Sie %1. Es läuft nach jedem Speichern erneut.</translation>
    </message>
    <message>
        <source>Looking for a small maze</source>
        <translation>Suche nach einem kleinen Labyrinth</translation>
    </message>
    <message>
        <source>No smaller maze was found that shows a fault.</source>
        <translation>Kein kleineres Labyrinth gefunden, das einen Fehler zeigt.</translation>
    </message>
</context>
<context>
    <name>ProgramDialog</name>
    <message>
        <source>My Program</source>
        <translation>Mein Programm</translation>
    </message>
    <message>
        <source>Your program reads the maze on standard input, and prints “visit 3” for each step and “route 0 1 2 5” at the end. It runs with your rights, and again whenever its file is saved.</source>
        <translation>Ihr Programm liest das Labyrinth von der Standardeingabe und gibt je Schritt „visit 3“ und am Ende „route 0 1 2 5“ aus. Es läuft mit Ihren Rechten, und nach jedem Speichern seiner Datei erneut.</translation>
    </message>
    <message>
        <source>Command or file:</source>
        <translation>Befehl oder Datei:</translation>
    </message>
    <message>
        <source>python3 astar.py</source>
        <translation>python3 astar.py</translation>
    </message>
    <message>
        <source>Command or file</source>
        <translation>Befehl oder Datei</translation>
    </message>
    <message>
        <source>&amp;Choose…</source>
        <translation>&amp;Wählen…</translation>
    </message>
    <message>
        <source>Check it &amp;as:</source>
        <translation>&amp;Prüfen als:</translation>
    </message>
</context>
<context>
    <name>Race</name>
    <message>
        <source>Searching</source>
        <translation>Sucht</translation>
    </message>
    <message>
        <source>Generating</source>
        <translation>Erzeugen</translation>
    </message>
</context>
<context>
    <name>RecordsDialog</name>
    <message>
        <source>Records</source>
        <translation>Rekorde</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Labyrinth</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Bestzeit</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>Wenigste Züge</translation>
    </message>
    <message>
        <source>Helped</source>
        <translation>Mit Hilfe</translation>
    </message>
    <message>
        <source>Last played</source>
        <translation>Zuletzt gespielt</translation>
    </message>
    <message>
        <source>A maze</source>
        <translation>Ein Labyrinth</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
</context>
<context>
    <name>ResultsDock</name>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
</context>
<context>
    <name>SaveController</name>
    <message>
        <source>This maze has edits that are not saved. Save them?</source>
        <translation>Dieses Labyrinth hat ungespeicherte Änderungen. Speichern?</translation>
    </message>
    <message>
        <source>Save Maze</source>
        <translation>Labyrinth speichern</translation>
    </message>
    <message>
        <source>Mazerace maze (*.maze)</source>
        <translation>Mazerace-Labyrinth (*.maze)</translation>
    </message>
    <message>
        <source>Post-and-wall text (*.txt)</source>
        <translation>Text aus Pfosten und Wänden (*.txt)</translation>
    </message>
    <message>
        <source>Moving AI map (*.map)</source>
        <translation>Moving-AI-Karte (*.map)</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>%1 has been changed elsewhere since it was opened here. Overwrite it?</source>
        <translation>%1 wurde seit dem Öffnen anderswo geändert. Überschreiben?</translation>
    </message>
    <message>
        <source>%1 Only a .maze file keeps everything. Save in this format anyway?</source>
        <translation>%1 Nur eine .maze-Datei behält alles. Trotzdem in diesem Format speichern?</translation>
    </message>
    <message>
        <source>Graph for programs (*.graph)</source>
        <translation>Graph für Programme (*.graph)</translation>
    </message>
</context>
<context>
    <name>Scoreboard</name>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Visited</source>
        <translation>Besucht</translation>
    </message>
    <message>
        <source>Frontier</source>
        <translation>Front</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>Spitze</translation>
    </message>
    <message>
        <source>Above best</source>
        <translation>Mehrkosten</translation>
    </message>
    <message>
        <source>Explored</source>
        <translation>Erkundet</translation>
    </message>
    <message>
        <source>Cells that were expanded, the start and the goal included</source>
        <translation>Expandierte Zellen, einschließlich Start und Ziel</translation>
    </message>
    <message>
        <source>Cells that were found and are not yet expanded</source>
        <translation>Gefundene, noch nicht expandierte Zellen</translation>
    </message>
    <message>
        <source>The length of the route to the current cell</source>
        <translation>Die Länge des Wegs zur aktuellen Zelle</translation>
    </message>
    <message>
        <source>The sum of the costs of the cells that the route enters</source>
        <translation>Die Summe der Kosten aller Zellen, die der Weg betritt</translation>
    </message>
    <message>
        <source>The largest that the frontier has been</source>
        <translation>Der bisher größte Umfang der Front</translation>
    </message>
    <message>
        <source>How much more the route costs than the cheapest one</source>
        <translation>Wie viel mehr der Weg kostet als der günstigste</translation>
    </message>
    <message>
        <source>The share of the maze that was visited</source>
        <translation>Der besuchte Anteil des Labyrinths</translation>
    </message>
</context>
<context>
    <name>SerialWriter</name>
    <message>
        <source>Exporting</source>
        <translation>Exportieren</translation>
    </message>
</context>
<context>
    <name>Session</name>
    <message>
        <source>Resuming</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>The saved game or unsaved maze cannot be opened. %1 %2</source>
        <translation>Das gespeicherte Spiel oder ungespeicherte Labyrinth lässt sich nicht öffnen. %1 %2</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Öffnen</translation>
    </message>
</context>
<context>
    <name>SolverController</name>
    <message>
        <source>The results are on the clipboard.</source>
        <translation>Die Ergebnisse sind in der Zwischenablage.</translation>
    </message>
</context>
<context>
    <name>SolverSettingsDialog</name>
    <message>
        <source>Solver Settings</source>
        <translation>Einstellungen des Verfahrens</translation>
    </message>
    <message>
        <source>&amp;Preset:</source>
        <translation>&amp;Vorlage:</translation>
    </message>
    <message>
        <source>&amp;Solver:</source>
        <translation>Ver&amp;fahren:</translation>
    </message>
    <message>
        <source>&amp;Test for the goal:</source>
        <translation>Auf das &amp;Ziel prüfen:</translation>
    </message>
    <message>
        <source>when a cell is taken</source>
        <translation>wenn eine Zelle entnommen wird</translation>
    </message>
    <message>
        <source>when a cell is found</source>
        <translation>wenn eine Zelle gefunden wird</translation>
    </message>
    <message>
        <source>A waiting cell that is &amp;found again:</source>
        <translation>Eine &amp;erneut gefundene wartende Zelle:</translation>
    </message>
    <message>
        <source>is added again</source>
        <translation>wird erneut eingefügt</translation>
    </message>
    <message>
        <source>is left where it is</source>
        <translation>bleibt, wo sie ist</translation>
    </message>
    <message>
        <source>Depth &amp;limit:</source>
        <translation>&amp;Tiefengrenze:</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>&amp;Heuristic h:</source>
        <translation>&amp;Heuristik h:</translation>
    </message>
    <message>
        <source>Manhattan: moves without walls</source>
        <translation>Manhattan: Züge ohne Wände</translation>
    </message>
    <message>
        <source>Euclidean: a straight line</source>
        <translation>Euklidisch: Luftlinie</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>Null</translation>
    </message>
    <message>
        <source>&amp;Weight of h:</source>
        <translation>&amp;Gewicht von h:</translation>
    </message>
    <message>
        <source>Among &amp;equals, first:</source>
        <translation>Bei Gleichstand z&amp;uerst:</translation>
    </message>
    <message>
        <source>the newest</source>
        <translation>die neueste</translation>
    </message>
    <message>
        <source>the oldest</source>
        <translation>die älteste</translation>
    </message>
    <message>
        <source>&amp;Order of neighbours:</source>
        <translation>&amp;Reihenfolge der Nachbarn:</translation>
    </message>
    <message>
        <source>On the command line:</source>
        <translation>Auf der Kommandozeile:</translation>
    </message>
    <message>
        <source>Count as a course does…</source>
        <translation>Zählen wie ein Kurs…</translation>
    </message>
    <message>
        <source>the race&apos;s</source>
        <translation>die des Rennens</translation>
    </message>
</context>
<context>
    <name>StatisticsDock</name>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
</context>
<context>
    <name>StatisticsModel</name>
    <message>
        <source>Measuring the maze</source>
        <translation>Labyrinth vermessen</translation>
    </message>
</context>
<context>
    <name>StepPanel</name>
    <message>
        <source>Step by step</source>
        <translation>Schritt für Schritt</translation>
    </message>
</context>
<context>
    <name>SummaryModel</name>
    <message>
        <source>Measure</source>
        <translation>Messgröße</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>Choose at least one generator and one solver.</source>
        <translation>Wählen Sie mindestens einen Generator und ein Suchverfahren.</translation>
    </message>
    <message>
        <source>Generators times values of the sweep must come to between 1 and %1.</source>
        <translation>Generatoren mal variierte Werte müssen zwischen 1 und %1 ergeben.</translation>
    </message>
    <message>
        <source>An experiment keeps at most %1 results, which here allows %2 trials.</source>
        <translation>Ein Experiment fasst höchstens %1 Ergebnisse, hier also %2 Versuche.</translation>
    </message>
    <message>
        <source>%1% loops</source>
        <translation>%1 % Schleifen</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Zellen</translation>
    </message>
    <message>
        <source>Passages</source>
        <translation>Durchgänge</translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation>Sackgassen</translation>
    </message>
    <message>
        <source>Junctions</source>
        <translation>Kreuzungen</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Schleifen</translation>
    </message>
    <message>
        <source>Sealed regions</source>
        <translation>Abgeschlossene Gebiete</translation>
    </message>
    <message>
        <source>Shortest route</source>
        <translation>Kürzester Weg</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln Zug</numerusform>
            <numerusform>%Ln Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>No route</source>
        <translation>Kein Weg</translation>
    </message>
    <message>
        <source>Least cost</source>
        <translation>Geringste Kosten</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>Entscheidungen</translation>
    </message>
    <message>
        <source>Branch depth</source>
        <translation>Tiefe der Irrwege</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>A book has 1 to %1 mazes.</source>
        <translation>Ein Buch hat 1 bis %1 Labyrinthe.</translation>
    </message>
    <message>
        <source>There are not that many different mazes of so small a size.</source>
        <translation>So viele verschiedene Labyrinthe gibt es in so kleiner Größe nicht.</translation>
    </message>
    <message>
        <source>Mazes</source>
        <translation>Labyrinthe</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>± 95%</source>
        <translation>± 95 %</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>SD</source>
        <translation>Std.-Abw.</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>Min.</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>Max.</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Tied</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Best route</source>
        <translation>Bester Weg</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Gescheitert</translation>
    </message>
    <message>
        <source>Visited cells</source>
        <translation>Besuchte Zellen</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Peak frontier</source>
        <translation>Größte Front</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe zeigen.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Die Version zeigen.</translation>
    </message>
    <message>
        <source>One of %1.</source>
        <translation>Eines von %1.</translation>
    </message>
    <message>
        <source>The same seed gives the same maze (default: random).</source>
        <translation>Derselbe Startwert ergibt dasselbe Labyrinth (Vorgabe: zufällig).</translation>
    </message>
    <message>
        <source>The share of dead ends to open.</source>
        <translation>Der Anteil der zu öffnenden Sackgassen.</translation>
    </message>
    <message>
        <source>The share of cells that cost more than 1.</source>
        <translation>Der Anteil der Zellen, die mehr als 1 kosten.</translation>
    </message>
    <message>
        <source>Where the ends go: corners, random or farthest.</source>
        <translation>Wo Start und Ziel liegen: corners, random oder farthest.</translation>
    </message>
    <message>
        <source>A maze code, in place of all the above.</source>
        <translation>Ein Labyrinthcode, anstelle alles Obigen.</translation>
    </message>
    <message>
        <source>A maze file or picture in any known format.</source>
        <translation>Eine Labyrinthdatei oder ein Bild in einem bekannten Format.</translation>
    </message>
    <message>
        <source>The start, counted from 0,0 at the top left.</source>
        <translation>Der Start, gezählt ab 0,0 links oben.</translation>
    </message>
    <message>
        <source>A goal. May be given more than once.</source>
        <translation>Ein Ziel. Darf mehrfach angegeben werden.</translation>
    </message>
    <message>
        <source>The order in which neighbours are explored (default NESW).</source>
        <translation>Die Reihenfolge, in der Nachbarn erkundet werden (Vorgabe NESW).</translation>
    </message>
    <message>
        <source>%1 See --help.</source>
        <translation>%1 Siehe --help.</translation>
    </message>
    <message>
        <source>“%1” was not expected. See --help.</source>
        <translation>„%1“ wurde nicht erwartet. Siehe --help.</translation>
    </message>
    <message>
        <source>%1 is needed. See --help.</source>
        <translation>%1 fehlt. Siehe --help.</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be used together.</source>
        <translation>%1 und %2 schließen einander aus.</translation>
    </message>
    <message>
        <source>Give either a file or a recipe, not both.</source>
        <translation>Geben Sie eine Datei oder ein Rezept an, nicht beides.</translation>
    </message>
    <message>
        <source>There is no file “%1”. If it is a maze code, put --code before it.</source>
        <translation>Es gibt keine Datei „%1“. Ist es ein Labyrinthcode, setzen Sie --code davor.</translation>
    </message>
    <message>
        <source>The System&apos;s Language</source>
        <translation>Sprache des Systems</translation>
    </message>
    <message>
        <source>The share of loops</source>
        <translation>Der Schleifenanteil</translation>
    </message>
    <message>
        <source>%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>%1 verlangt eine ganze Zahl von %2 bis %3, nicht „%4“.</translation>
    </message>
    <message>
        <source>A seed is a whole number from 0 to %1, not “%2”.</source>
        <translation>Ein Startwert ist eine ganze Zahl von 0 bis %1, nicht „%2“.</translation>
    </message>
    <message>
        <source>A size is a width and a height from 1 to %1, as in 35x25, not “%2”.</source>
        <translation>Eine Größe besteht aus Breite und Höhe von 1 bis %1, etwa 35x25, nicht „%2“.</translation>
    </message>
    <message>
        <source>A cell is given as x,y from 0,0 at the top left, not “%1”.</source>
        <translation>Eine Zelle wird als x,y ab 0,0 links oben angegeben, nicht als „%1“.</translation>
    </message>
    <message>
        <source>%1 takes one of %2, not “%3”.</source>
        <translation>%1 verlangt eines von %2, nicht „%3“.</translation>
    </message>
    <message>
        <source>Makes a book of mazes from easy to hard, with an answer key.</source>
        <translation>Erstellt ein Buch mit Labyrinthen von leicht bis schwer, mit Lösungsteil.</translation>
    </message>
    <message>
        <source>How many mazes (default 20, at most 1000).</source>
        <translation>Wie viele Labyrinthe (Vorgabe 20, höchstens 1000).</translation>
    </message>
    <message>
        <source>1, 2, 4 or 6 mazes a page (default 2).</source>
        <translation>1, 2, 4 oder 6 Labyrinthe pro Seite (Vorgabe 2).</translation>
    </message>
    <message>
        <source>A title for each page.</source>
        <translation>Ein Titel für jede Seite.</translation>
    </message>
    <message>
        <source>The same seed gives the same book (default: random).</source>
        <translation>Derselbe Startwert ergibt dasselbe Buch (Vorgabe: zufällig).</translation>
    </message>
    <message>
        <source>The size of the smallest mazes.</source>
        <translation>Die Größe der kleinsten Labyrinthe.</translation>
    </message>
    <message>
        <source>The size of the largest mazes.</source>
        <translation>Die Größe der größten Labyrinthe.</translation>
    </message>
    <message>
        <source>The margin in millimetres (default 15).</source>
        <translation>Der Rand in Millimetern (Vorgabe 15).</translation>
    </message>
    <message>
        <source>The thickness of walls, as a share of a cell (default 10).</source>
        <translation>Die Wandstärke als Anteil einer Zelle (Vorgabe 10).</translation>
    </message>
    <message>
        <source>Leave out the answer key.</source>
        <translation>Den Lösungsteil weglassen.</translation>
    </message>
    <message>
        <source>pdf, or svg or png for a folder of numbered files.</source>
        <translation>pdf, oder svg oder png für einen Ordner nummerierter Dateien.</translation>
    </message>
    <message>
        <source>A book is a .pdf file. For a folder of pictures, add --format svg or --format png.</source>
        <translation>Ein Buch ist eine .pdf-Datei. Für einen Ordner mit Bildern ergänzen Sie --format svg oder --format png.</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>Schreiben</translation>
    </message>
    <message>
        <source>The seed of this book is %1</source>
        <translation>Der Startwert dieses Buchs ist %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln trial(s) from seed %1</source>
        <translation>
            <numerusform>%Ln Versuch ab Startwert %1</numerusform>
            <numerusform>%Ln Versuche ab Startwert %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Runs solvers on many mazes. Trial i uses the seed plus i, and --generator may list several.</source>
        <translation>Lässt Suchverfahren auf vielen Labyrinthen laufen. Versuch i nutzt den Startwert plus i, und --generator darf mehrere nennen.</translation>
    </message>
    <message>
        <source>How many mazes.</source>
        <translation>Wie viele Labyrinthe.</translation>
    </message>
    <message>
        <source>How many threads (default: all cores).</source>
        <translation>Wie viele Threads (Vorgabe: alle Kerne).</translation>
    </message>
    <message>
        <source>Write a row for each trial and solver.</source>
        <translation>Eine Zeile je Versuch und Suchverfahren schreiben.</translation>
    </message>
    <message>
        <source>Write a chart as .png, .svg or .pdf.</source>
        <translation>Ein Diagramm als .png, .svg oder .pdf schreiben.</translation>
    </message>
    <message>
        <source>histogram, scatter (of the first two solvers) or lines.</source>
        <translation>histogram, scatter (der ersten beiden Verfahren) oder lines.</translation>
    </message>
    <message>
        <source>What the chart shows: visited, moves, cost or peak-frontier.</source>
        <translation>Was das Diagramm zeigt: visited, moves, cost oder peak-frontier.</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>JSON ausgeben.</translation>
    </message>
    <message>
        <source>Running trials</source>
        <translation>Versuche laufen</translation>
    </message>
    <message>
        <source>Cannot write %1. %2</source>
        <translation>%1 lässt sich nicht schreiben. %2</translation>
    </message>
    <message>
        <source>the standard output</source>
        <translation>Die Standardausgabe</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Hinweis: %1</translation>
    </message>
    <message>
        <source>Reads a maze file, and prints it or writes it in another format.</source>
        <translation>Liest eine Labyrinthdatei und gibt sie aus oder schreibt sie in einem anderen Format.</translation>
    </message>
    <message>
        <source>Makes a maze, and prints it or writes it to a file.</source>
        <translation>Erzeugt ein Labyrinth und gibt es aus oder schreibt es in eine Datei.</translation>
    </message>
    <message>
        <source>Measures a maze: dead ends, junctions, loops, its route and its difficulty.</source>
        <translation>Vermisst ein Labyrinth: Sackgassen, Kreuzungen, Schleifen, Weg und Schwierigkeit.</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>Generating</source>
        <translation>Erzeugen</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>any of %1 goals</source>
        <translation>einem von %1 Zielen</translation>
    </message>
    <message>
        <source>%1, code %2</source>
        <translation>%1, Code %2</translation>
    </message>
    <message>
        <source>Make a maze</source>
        <translation>Ein Labyrinth erzeugen</translation>
    </message>
    <message>
        <source>Search a maze for a route</source>
        <translation>Einen Weg im Labyrinth suchen</translation>
    </message>
    <message>
        <source>Measure a maze</source>
        <translation>Ein Labyrinth vermessen</translation>
    </message>
    <message>
        <source>Write a maze file in another format</source>
        <translation>Eine Labyrinthdatei in einem anderen Format schreiben</translation>
    </message>
    <message>
        <source>Run solvers on many mazes</source>
        <translation>Suchverfahren auf vielen Labyrinthen laufen lassen</translation>
    </message>
    <message>
        <source>Make a puzzle book</source>
        <translation>Ein Rätselbuch erstellen</translation>
    </message>
    <message>
        <source>Generates, solves, measures and prints mazes. Each command has its own --help.</source>
        <translation>Erzeugt, löst, vermisst und druckt Labyrinthe. Jeder Befehl hat sein eigenes --help.</translation>
    </message>
    <message>
        <source>There is no command “%1”. The commands are: %2.</source>
        <translation>Es gibt keinen Befehl „%1“. Die Befehle sind: %2.</translation>
    </message>
    <message>
        <source>Draw the solution in a picture.</source>
        <translation>Die Lösung ins Bild zeichnen.</translation>
    </message>
    <message>
        <source>A title above a picture.</source>
        <translation>Ein Titel über dem Bild.</translation>
    </message>
    <message>
        <source>The width of a picture&apos;s cells; a pixel on paper is 1/96 inch.</source>
        <translation>Die Zellenbreite im Bild; auf Papier ist ein Pixel 1/96 Zoll.</translation>
    </message>
    <message>
        <source>The thickness of a picture&apos;s walls.</source>
        <translation>Die Wandstärke im Bild.</translation>
    </message>
    <message>
        <source>The name %1 must end in one of: %2.</source>
        <translation>Der Name %1 muss eine dieser Endungen haben: %2.</translation>
    </message>
    <message>
        <source>--%1 is for pictures: add -o with a .png, .svg or .pdf file.</source>
        <translation>--%1 gilt für Bilder: Ergänzen Sie -o mit einer .png-, .svg- oder .pdf-Datei.</translation>
    </message>
    <message>
        <source>The code of this maze is %1</source>
        <translation>Der Code dieses Labyrinths ist %1</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Am Ziel</translation>
    </message>
    <message>
        <source>Gave up</source>
        <translation>Aufgegeben</translation>
    </message>
    <message>
        <source>Searches a maze for a route. The exit status is 1 if a solver finds none.</source>
        <translation>Sucht einen Weg im Labyrinth. Der Rückgabewert ist 1, wenn ein Verfahren keinen findet.</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Visited</source>
        <translation>Besucht</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>There is not enough memory for a maze of this size.</source>
        <translation>Für ein Labyrinth dieser Größe reicht der Speicher nicht.</translation>
    </message>
    <message>
        <source>A maze has 1 to %1 cells a side, so %2x%3 is not possible.</source>
        <translation>Ein Labyrinth hat 1 bis %1 Zellen pro Seite, %2x%3 ist also nicht möglich.</translation>
    </message>
    <message>
        <source>A maze has at most %1 cells, and %2x%3 would have %4.</source>
        <translation>Ein Labyrinth hat höchstens %1 Zellen, und %2x%3 hätte %4.</translation>
    </message>
    <message>
        <source>This needs about %1 of memory, and only %2 is free.</source>
        <translation>Das braucht etwa %1 Speicher, und nur %2 sind frei.</translation>
    </message>
    <message>
        <source>The start %1 is outside the maze, which runs from 0,0 to %2.</source>
        <translation>Der Start %1 liegt außerhalb des Labyrinths, das von 0,0 bis %2 reicht.</translation>
    </message>
    <message>
        <source>The goal %1 is outside the maze, which runs from 0,0 to %2.</source>
        <translation>Das Ziel %1 liegt außerhalb des Labyrinths, das von 0,0 bis %2 reicht.</translation>
    </message>
    <message>
        <source>The start %1 is inside a wall.</source>
        <translation>Der Start %1 liegt in einer Wand.</translation>
    </message>
    <message>
        <source>The goal %1 is inside a wall.</source>
        <translation>Das Ziel %1 liegt in einer Wand.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>Es ist ein Ordner.</translation>
    </message>
    <message>
        <source>It is not a regular file.</source>
        <translation>Es ist keine gewöhnliche Datei.</translation>
    </message>
    <message>
        <source>The folder must be new or empty, so that nothing is overwritten.</source>
        <translation>Der Ordner muss neu oder leer sein, damit nichts überschrieben wird.</translation>
    </message>
    <message>
        <source>A puzzle needs at least 2 cells a side.</source>
        <translation>Ein Rätsel braucht mindestens 2 Zellen pro Seite.</translation>
    </message>
    <message>
        <source>More than %1 came through a pipe. Save it as a file first.</source>
        <translation>Durch die Pipe kamen mehr als %1. Speichern Sie die Daten zuerst als Datei.</translation>
    </message>
    <message>
        <source>Cannot open %1. %2</source>
        <translation>%1 lässt sich nicht öffnen. %2</translation>
    </message>
    <message>
        <source>Walls must be thinner than cells are wide.</source>
        <translation>Wände müssen dünner sein, als Zellen breit sind.</translation>
    </message>
    <message>
        <source>This maze has no solution to draw.</source>
        <translation>Dieses Labyrinth hat keine Lösung, die sich zeichnen ließe.</translation>
    </message>
    <message>
        <source>A picture of %1 pixels is too large. Choose smaller cells.</source>
        <translation>Ein Bild von %1 Pixeln ist zu groß. Wählen Sie kleinere Zellen.</translation>
    </message>
    <message>
        <source>Cells of %1 pixels do not fit on the page; up to %2 would.</source>
        <translation>Zellen von %1 Pixeln passen nicht auf die Seite; bis zu %2 würden passen.</translation>
    </message>
    <message>
        <source>An SVG can show up to %1 cells, or drawing programs cannot open it. Use PNG.</source>
        <translation>Ein SVG kann bis zu %1 Zellen zeigen, sonst öffnen Zeichenprogramme es nicht. Verwenden Sie PNG.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>It is larger than %1, which no maze is.</source>
        <translation>Die Datei ist größer als %1, und das ist kein Labyrinth.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln short row(s) were padded with free cells.</source>
        <translation>
            <numerusform>%Ln kurze Zeile wurde mit freien Zellen aufgefüllt.</numerusform>
            <numerusform>%Ln kurze Zeilen wurden mit freien Zellen aufgefüllt.</numerusform>
        </translation>
    </message>
    <message>
        <source>No maze was found in the text.</source>
        <translation>Im Text wurde kein Labyrinth gefunden.</translation>
    </message>
    <message>
        <source>The maze has no %1. Its symbols are %2.</source>
        <translation>Das Labyrinth enthält kein %1. Seine Zeichen sind %2.</translation>
    </message>
    <message>
        <source>%1 is taken as the wall.</source>
        <translation>%1 gilt als Wand.</translation>
    </message>
    <message>
        <source>by the marks %1</source>
        <translation>den Markierungen %1</translation>
    </message>
    <message>
        <source>There is a second start.</source>
        <translation>Hier ist ein zweiter Start.</translation>
    </message>
    <message>
        <source>These symbols are taken as free cells: %1.</source>
        <translation>Diese Zeichen gelten als freie Zellen: %1.</translation>
    </message>
    <message>
        <source>by the first and the last free cell</source>
        <translation>der ersten und der letzten freien Zelle</translation>
    </message>
    <message>
        <source>Every cell is a wall.</source>
        <translation>Jede Zelle ist eine Wand.</translation>
    </message>
    <message>
        <source>Going %1, the start is %2.</source>
        <translation>Nach %1 ist der Start %2.</translation>
    </message>
    <message>
        <source>Going %1, the goal is %2.</source>
        <translation>Nach %1 ist das Ziel %2.</translation>
    </message>
    <message>
        <source>Going %1, the start is %2 and the goal %3.</source>
        <translation>Nach %1 ist der Start %2 und das Ziel %3.</translation>
    </message>
    <message>
        <source>by the gaps in the outer wall</source>
        <translation>den Lücken in der Außenwand</translation>
    </message>
    <message>
        <source>by the custom of micromouse contests</source>
        <translation>dem Brauch der Micromouse-Wettbewerbe</translation>
    </message>
    <message>
        <source>The picture has no walls.</source>
        <translation>Das Bild hat keine Wände.</translation>
    </message>
    <message>
        <source>The picture has too many shades, as a photo has. Only drawn mazes can be read.</source>
        <translation>Das Bild hat zu viele Schattierungen, wie ein Foto. Nur gezeichnete Labyrinthe sind lesbar.</translation>
    </message>
    <message>
        <source>It is too long for a maze, which has at most %1 cells a side.</source>
        <translation>Sie ist zu lang für ein Labyrinth, das höchstens %1 Zellen pro Seite hat.</translation>
    </message>
    <message>
        <source>It is neither text nor a picture nor a maze in a known binary format. Text must be saved as UTF-8, or as UTF-16 with a byte-order mark.</source>
        <translation>Es ist weder Text noch ein Bild noch ein Labyrinth in einem bekannten Binärformat. Text muss als UTF-8 oder als UTF-16 mit Byte-Order-Mark gespeichert sein.</translation>
    </message>
    <message>
        <source>It has more than %1 lines, which is too many for a maze.</source>
        <translation>Die Datei hat mehr als %1 Zeilen, zu viele für ein Labyrinth.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>The two sides of %Ln wall(s) disagree; each is taken as a wall.</source>
        <translation>
            <numerusform>Die beiden Seiten von %Ln Wand widersprechen sich; sie gilt als Wand.</numerusform>
            <numerusform>Die beiden Seiten von %Ln Wänden widersprechen sich; jede gilt als Wand.</numerusform>
        </translation>
    </message>
    <message>
        <source>It looks like a binary micromouse maze, but those have exactly 256 bytes. It may be cut off.</source>
        <translation>Es sieht nach einem binären Micromouse-Labyrinth aus, doch diese haben genau 256 Bytes. Es ist vielleicht abgeschnitten.</translation>
    </message>
    <message>
        <source>It is not of the form “X Y N E S W”, with 0 or 1 for each wall.</source>
        <translation>Sie hat nicht die Form „X Y N E S W“ mit 0 oder 1 für jede Wand.</translation>
    </message>
    <message>
        <source>It lists only %1 of the %2 cells. It may be cut off.</source>
        <translation>Die Datei nennt nur %1 der %2 Zellen. Sie ist vielleicht abgeschnitten.</translation>
    </message>
    <message>
        <source>This cell was listed before.</source>
        <translation>Diese Zelle wurde schon genannt.</translation>
    </message>
    <message>
        <source>The maze ends here without its outer wall. The file may be cut off.</source>
        <translation>Das Labyrinth endet hier ohne Außenwand. Die Datei ist vielleicht abgeschnitten.</translation>
    </message>
    <message>
        <source>A Moving AI map begins with the lines “type octile”, “height H”, “width W” and “map”.</source>
        <translation>Eine Moving-AI-Karte beginnt mit den Zeilen „type octile“, „height H“, „width W“ und „map“.</translation>
    </message>
    <message>
        <source>The file ends after %1 of its %2 rows. It may be cut off.</source>
        <translation>Die Datei endet nach %1 ihrer %2 Zeilen. Sie ist vielleicht abgeschnitten.</translation>
    </message>
    <message>
        <source>The row has %1 cells, but the width is %2.</source>
        <translation>Die Zeile hat %1 Zellen, aber die Breite ist %2.</translation>
    </message>
    <message>
        <source>There are more rows than the height of %1.</source>
        <translation>Es gibt mehr Zeilen als die Höhe von %1.</translation>
    </message>
    <message>
        <source>%1 is not a symbol of Moving AI maps.</source>
        <translation>%1 ist kein Zeichen von Moving-AI-Karten.</translation>
    </message>
    <message>
        <source>A Moving AI map cannot hold terrain.</source>
        <translation>Eine Moving-AI-Karte kann kein Gelände speichern.</translation>
    </message>
    <message>
        <source>A Moving AI map cannot hold the ends, which are at %1 and %2 in it.</source>
        <translation>Eine Moving-AI-Karte kann Start und Ziel nicht speichern; sie liegen darin bei %1 und %2.</translation>
    </message>
    <message>
        <source>The file is damaged or cut off.</source>
        <translation>Die Datei ist beschädigt oder abgeschnitten.</translation>
    </message>
    <message>
        <source>It is in version %1 of the .maze format, from a newer Mazerace. This one reads up to version %2.</source>
        <translation>Die Datei hat Version %1 des .maze-Formats, aus einem neueren Mazerace. Dieses liest bis Version %2.</translation>
    </message>
    <message>
        <source>Its cells have the shape “%1”, which needs a newer Mazerace.</source>
        <translation>Die Zellen haben die Form „%1“, die ein neueres Mazerace braucht.</translation>
    </message>
    <message>
        <source>Its walls do not lie on a regular grid. Photos, hand drawings and round mazes cannot be read.</source>
        <translation>Die Wände liegen auf keinem regelmäßigen Gitter. Fotos, Handzeichnungen und runde Labyrinthe sind nicht lesbar.</translation>
    </message>
    <message>
        <source>No rectangular outer wall was found in the picture. Round, tilted and cropped mazes cannot be read.</source>
        <translation>Im Bild wurde keine rechteckige Außenwand gefunden. Runde, schiefe und beschnittene Labyrinthe sind nicht lesbar.</translation>
    </message>
    <message>
        <source>Each pixel is taken as a cell.</source>
        <translation>Jedes Pixel gilt als Zelle.</translation>
    </message>
    <message>
        <source>Each block of %1 pixels is taken as a cell.</source>
        <translation>Jeder Block von %1 Pixeln gilt als Zelle.</translation>
    </message>
    <message>
        <source>The picture is read as a grid of %1 cells.</source>
        <translation>Das Bild wird als Gitter von %1 Zellen gelesen.</translation>
    </message>
    <message>
        <source>The picture has %1 pixels, and at most %2 can be read.</source>
        <translation>Das Bild hat %1 Pixel, und höchstens %2 sind lesbar.</translation>
    </message>
    <message>
        <source>The picture is damaged or cut off.</source>
        <translation>Das Bild ist beschädigt oder abgeschnitten.</translation>
    </message>
    <message>
        <source>The wall of a picture is “dark” or “light”.</source>
        <translation>Die Wand eines Bilds ist „dark“ oder „light“.</translation>
    </message>
    <message>
        <source>The light parts are taken as the walls.</source>
        <translation>Die hellen Teile gelten als Wände.</translation>
    </message>
    <message>
        <source>The maze begins without its outer wall.</source>
        <translation>Das Labyrinth beginnt ohne Außenwand.</translation>
    </message>
    <message>
        <source>A line of posts was expected here.</source>
        <translation>Hier wurde eine Zeile mit Pfosten erwartet.</translation>
    </message>
    <message>
        <source>A line of cells was expected here. A file holds one maze.</source>
        <translation>Hier wurde eine Zeile mit Zellen erwartet. Eine Datei enthält ein Labyrinth.</translation>
    </message>
    <message>
        <source>The post or wall in column %1 is out of line with the others.</source>
        <translation>Der Pfosten oder die Wand in Spalte %1 fluchtet nicht mit den anderen.</translation>
    </message>
    <message>
        <source>These symbols were ignored: %1.</source>
        <translation>Diese Zeichen wurden übergangen: %1.</translation>
    </message>
    <message>
        <source>Post-and-wall text cannot hold terrain.</source>
        <translation>Text aus Pfosten und Wänden kann kein Gelände speichern.</translation>
    </message>
    <message>
        <source>In post-and-wall text, solid cells become cells with four walls.</source>
        <translation>In Text aus Pfosten und Wänden werden massive Zellen zu Zellen mit vier Wänden.</translation>
    </message>
    <message>
        <source>There are words here, where a row of a maze was expected.</source>
        <translation>Hier stehen Wörter, wo eine Labyrinthzeile erwartet wurde.</translation>
    </message>
    <message>
        <source>Line %1 was left out, because it is too short for a row.</source>
        <translation>Zeile %1 wurde ausgelassen, weil sie für eine Labyrinthzeile zu kurz ist.</translation>
    </message>
    <message>
        <source>There is a tab here, and it is not clear how many cells it stands for.</source>
        <translation>Hier steht ein Tabulator, und es ist unklar, für wie viele Zellen er steht.</translation>
    </message>
    <message>
        <source>Kruskal</source>
        <translation>Kruskal</translation>
    </message>
    <message>
        <source>Takes the walls in random order and opens those that join two separate sets. Many short dead ends.</source>
        <translation>Nimmt die Wände in zufälliger Folge und öffnet jene, die zwei getrennte Mengen verbinden. Viele kurze Sackgassen.</translation>
    </message>
    <message>
        <source>Recursive backtracker</source>
        <translation>Rekursives Backtracking</translation>
    </message>
    <message>
        <source>Carves onward until it is stuck, then backs up. Long winding corridors and few junctions.</source>
        <translation>Gräbt weiter, bis es feststeckt, und geht dann zurück. Lange gewundene Gänge und wenige Kreuzungen.</translation>
    </message>
    <message>
        <source>Prim</source>
        <translation>Prim</translation>
    </message>
    <message>
        <source>Grows outward by joining a random frontier cell. Direct routes and the most dead ends.</source>
        <translation>Wächst nach außen, indem es eine zufällige Zelle der Front anschließt. Direkte Wege und die meisten Sackgassen.</translation>
    </message>
    <message>
        <source>Wilson</source>
        <translation>Wilson</translation>
    </message>
    <message>
        <source>Adds random walks with their loops erased. Every possible maze is equally likely.</source>
        <translation>Fügt Zufallswege mit gelöschten Schleifen hinzu. Jedes mögliche Labyrinth ist gleich wahrscheinlich.</translation>
    </message>
    <message>
        <source>Aldous-Broder</source>
        <translation>Aldous-Broder</translation>
    </message>
    <message>
        <source>Wanders at random and carves into each new cell. Every maze is equally likely, but the last cells take long.</source>
        <translation>Irrt zufällig umher und gräbt in jede neue Zelle. Jedes Labyrinth ist gleich wahrscheinlich, doch das Ende dauert.</translation>
    </message>
    <message>
        <source>Hunt-and-kill</source>
        <translation>Hunt-and-Kill</translation>
    </message>
    <message>
        <source>Carves until it is stuck, then hunts row by row for a new start. Long corridors.</source>
        <translation>Gräbt, bis es feststeckt, und sucht dann zeilenweise einen neuen Anfang. Lange Gänge.</translation>
    </message>
    <message>
        <source>Growing tree</source>
        <translation>Wachsender Baum</translation>
    </message>
    <message>
        <source>Mostly extends the newest cell, sometimes a random one. Between the backtracker and Prim.</source>
        <translation>Verlängert meist die neueste Zelle, manchmal eine zufällige. Zwischen Backtracking und Prim.</translation>
    </message>
    <message>
        <source>Eller</source>
        <translation>Eller</translation>
    </message>
    <message>
        <source>Builds row by row, and remembers only which cells of one row are joined.</source>
        <translation>Baut Zeile für Zeile und merkt sich nur, welche Zellen einer Zeile verbunden sind.</translation>
    </message>
    <message>
        <source>Recursive division</source>
        <translation>Rekursive Teilung</translation>
    </message>
    <message>
        <source>Cuts an open room in two with a wall that has one door, again and again. Long straight walls.</source>
        <translation>Teilt einen offenen Raum immer wieder durch eine Wand mit einer Tür. Lange gerade Wände.</translation>
    </message>
    <message>
        <source>Binary tree</source>
        <translation>Binärbaum</translation>
    </message>
    <message>
        <source>Opens each cell to the north or the west. A strong diagonal grain, and easy to solve backward.</source>
        <translation>Öffnet jede Zelle nach Norden oder Westen. Stark diagonal gemasert und rückwärts leicht zu lösen.</translation>
    </message>
    <message>
        <source>Sidewinder</source>
        <translation>Sidewinder</translation>
    </message>
    <message>
        <source>Carves runs to the east and opens each once to the north. The top row is one corridor.</source>
        <translation>Gräbt Strecken nach Osten und öffnet jede einmal nach Norden. Die oberste Zeile ist ein einziger Gang.</translation>
    </message>
    <message>
        <source>There is no generator “%1”. The generators are: %2.</source>
        <translation>Es gibt keinen Generator „%1“. Die Generatoren sind: %2.</translation>
    </message>
    <message>
        <source>“%1” is not a maze code. A code looks like %2.</source>
        <translation>„%1“ ist kein Labyrinthcode. Ein Code sieht so aus: %2.</translation>
    </message>
    <message>
        <source>The maze code “%1” is mistyped: its last three characters do not match the rest.</source>
        <translation>Der Labyrinthcode „%1“ ist vertippt: Die letzten drei Zeichen passen nicht zum Rest.</translation>
    </message>
    <message>
        <source>The maze code “%1” needs a newer version of Mazerace.</source>
        <translation>Der Labyrinthcode „%1“ braucht eine neuere Version von Mazerace.</translation>
    </message>
    <message>
        <source>%1 is too slow for more than %2 cells. Wilson makes the same kind of maze at any size.</source>
        <translation>%1 ist für mehr als %2 Zellen zu langsam. Wilson erzeugt dieselbe Art Labyrinth in jeder Größe.</translation>
    </message>
    <message>
        <source>Loops and terrain are percentages from 0 to 100.</source>
        <translation>Schleifen und Gelände sind Prozentwerte von 0 bis 100.</translation>
    </message>
    <message>
        <source>First Maze</source>
        <translation>Erstes Labyrinth</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Klein</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Groß</translation>
    </message>
    <message>
        <source>Very Large</source>
        <translation>Sehr groß</translation>
    </message>
    <message>
        <source>Huge</source>
        <translation>Riesig</translation>
    </message>
    <message>
        <source>No step has been taken yet.</source>
        <translation>Es wurde noch kein Schritt gemacht.</translation>
    </message>
    <message>
        <source>%1 is the start.</source>
        <translation>%1 ist der Start.</translation>
    </message>
    <message>
        <source>%1 had waited longest in the queue.</source>
        <translation>%1 hatte am längsten in der Warteschlange gewartet.</translation>
    </message>
    <message>
        <source>%1 had waited longest in the queue that spreads from the goal.</source>
        <translation>%1 hatte am längsten in der Warteschlange gewartet, die vom Ziel ausgeht.</translation>
    </message>
    <message>
        <source>%1 was found from both sides, so the two searches meet there.</source>
        <translation>%1 wurde von beiden Seiten gefunden, also treffen sich die Suchen dort.</translation>
    </message>
    <message>
        <source>%1 lay straight ahead, and there was no wall to follow yet.</source>
        <translation>%1 lag geradeaus, und es gab noch keine Wand zum Folgen.</translation>
    </message>
    <message>
        <source>%1 keeps the wall on the right hand.</source>
        <translation>%1 hält die Wand zur Rechten.</translation>
    </message>
    <message>
        <source>%1 lay behind the first passage without a mark.</source>
        <translation>%1 lag hinter dem ersten Durchgang ohne Markierung.</translation>
    </message>
    <message>
        <source>The passage led to a place seen before, so the walk turned back to %1.</source>
        <translation>Der Durchgang führte an einen bekannten Ort, also ging es zurück zu %1.</translation>
    </message>
    <message>
        <source>No passage without a mark was left, so the walk went back to %1.</source>
        <translation>Kein Durchgang ohne Markierung war übrig, also ging es zurück zu %1.</translation>
    </message>
    <message>
        <source>%1 was a dead end, so no route can pass through it.</source>
        <translation>%1 war eine Sackgasse, also führt kein Weg hindurch.</translation>
    </message>
    <message>
        <source>Cell %1</source>
        <translation>Zelle %1</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Massiv</translation>
    </message>
    <message>
        <source>Costs %1 to enter</source>
        <translation>Betreten kostet %1</translation>
    </message>
    <message>
        <source>Visit number %1</source>
        <translation>Besuch Nummer %1</translation>
    </message>
    <message>
        <source>Reached from the %1</source>
        <translation>Erreicht von %1</translation>
    </message>
    <message>
        <source>Not found yet</source>
        <translation>Noch nicht gefunden</translation>
    </message>
    <message>
        <source>In the frontier</source>
        <translation>In der Front</translation>
    </message>
    <message>
        <source>You are at the goal, %1.</source>
        <translation>Sie sind am Ziel, %1.</translation>
    </message>
    <message>
        <source>You are at %1. Exits: %2. The goal is at %3.</source>
        <translation>Sie sind bei %1. Ausgänge: %2. Das Ziel ist bei %3.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>north</source>
        <translation>Norden</translation>
    </message>
    <message>
        <source>east</source>
        <translation>Osten</translation>
    </message>
    <message>
        <source>south</source>
        <translation>Süden</translation>
    </message>
    <message>
        <source>west</source>
        <translation>Westen</translation>
    </message>
    <message>
        <source>The records of this maze cannot be read. %1 %2</source>
        <translation>Die Rekorde dieses Labyrinths sind nicht lesbar. %1 %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s)</source>
        <translation>
            <numerusform>%Ln Zelle</numerusform>
            <numerusform>%Ln Zellen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln step(s)</source>
        <translation>
            <numerusform>%Ln Schritt</numerusform>
            <numerusform>%Ln Schritten</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 at cost %2</source>
        <translation>%1 mit Kosten %2</translation>
    </message>
    <message>
        <source>%1 went round in a circle and gave up after %2.</source>
        <translation>%1 lief im Kreis und gab nach %2 auf.</translation>
    </message>
    <message>
        <source>%1 found that there is no route, after %2.</source>
        <translation>%1 stellte nach %2 fest, dass es keinen Weg gibt.</translation>
    </message>
    <message>
        <source>%1 reached the goal after %2; the route is %3.</source>
        <translation>%1 erreichte das Ziel nach %2; der Weg hat %3.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Sie</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>Nicht gelaufen</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>Sucht</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Angehalten</translation>
    </message>
    <message>
        <source>Walking</source>
        <translation>Unterwegs</translation>
    </message>
    <message>
        <source>Its moves do not fit its maze.</source>
        <translation>Die Züge passen nicht zum Labyrinth.</translation>
    </message>
    <message>
        <source>Mazerace stopped the last time that it tried to open it.</source>
        <translation>Mazerace wurde beim letzten Versuch, es zu öffnen, beendet.</translation>
    </message>
    <message>
        <source>It was written by a newer version of Mazerace.</source>
        <translation>Die Datei stammt von einer neueren Version von Mazerace.</translation>
    </message>
    <message>
        <source>The file is damaged.</source>
        <translation>Die Datei ist beschädigt.</translation>
    </message>
    <message>
        <source>It is kept as %1.</source>
        <translation>Sie bleibt als %1 erhalten.</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Lösungen</translation>
    </message>
    <message>
        <source>%1: Answers</source>
        <translation>%1: Lösungen</translation>
    </message>
    <message>
        <source>Maze %1</source>
        <translation>Labyrinth %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln maze(s)</source>
        <translation>
            <numerusform>%Ln Labyrinth</numerusform>
            <numerusform>%Ln Labyrinthe</numerusform>
        </translation>
    </message>
    <message>
        <source>%1% terrain</source>
        <translation>%1 % Gelände</translation>
    </message>
    <message>
        <source>One maze</source>
        <translation>Ein Labyrinth</translation>
    </message>
    <message>
        <source>Generator</source>
        <translation>Generator</translation>
    </message>
    <message>
        <source>Cells in the maze</source>
        <translation>Zellen im Labyrinth</translation>
    </message>
    <message>
        <source>Dead ends opened (%)</source>
        <translation>Geöffnete Sackgassen (%)</translation>
    </message>
    <message>
        <source>Neighbour order</source>
        <translation>Nachbarreihenfolge</translation>
    </message>
    <message numerus="yes">
        <source>Means with 95% intervals, each over %Ln maze(s)</source>
        <translation>
            <numerusform>Mittelwerte mit 95-%-Intervallen, je über %Ln Labyrinth</numerusform>
            <numerusform>Mittelwerte mit 95-%-Intervallen, je über %Ln Labyrinthe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln maze(s) from %2 to %3</source>
        <translation>
            <numerusform>%1: %Ln Labyrinth von %2 bis %3</numerusform>
            <numerusform>%1: %Ln Labyrinthe von %2 bis %3</numerusform>
        </translation>
    </message>
    <message>
        <source>A maze of %1 cells is too fine for its page. With cells of at least 1 mm, %2 would fit.</source>
        <translation>Ein Labyrinth von %1 Zellen ist zu fein für seine Seite. Mit Zellen von mindestens 1 mm würde %2 passen.</translation>
    </message>
    <message>
        <source>BFS</source>
        <translation>BFS</translation>
    </message>
    <message>
        <source>Breadth-first search</source>
        <translation>Breitensuche</translation>
    </message>
    <message>
        <source>queue</source>
        <translation>Warteschlange</translation>
    </message>
    <message>
        <source>DFS</source>
        <translation>DFS</translation>
    </message>
    <message>
        <source>Depth-first search</source>
        <translation>Tiefensuche</translation>
    </message>
    <message>
        <source>stack</source>
        <translation>Stapel</translation>
    </message>
    <message>
        <source>A*</source>
        <translation>A*</translation>
    </message>
    <message>
        <source>A* search</source>
        <translation>A*-Suche</translation>
    </message>
    <message>
        <source>lowest g + h</source>
        <translation>kleinstes g + h</translation>
    </message>
    <message>
        <source>Dijkstra</source>
        <translation>Dijkstra</translation>
    </message>
    <message>
        <source>Dijkstra&apos;s algorithm</source>
        <translation>Dijkstras Algorithmus</translation>
    </message>
    <message>
        <source>lowest g</source>
        <translation>kleinstes g</translation>
    </message>
    <message>
        <source>Greedy</source>
        <translation>Gierig</translation>
    </message>
    <message>
        <source>Greedy best-first</source>
        <translation>Gierige Bestensuche</translation>
    </message>
    <message>
        <source>lowest h</source>
        <translation>kleinstes h</translation>
    </message>
    <message>
        <source>Bidirectional</source>
        <translation>Bidirektional</translation>
    </message>
    <message>
        <source>Bidirectional BFS</source>
        <translation>Bidirektionale Breitensuche</translation>
    </message>
    <message>
        <source>two queues</source>
        <translation>zwei Warteschlangen</translation>
    </message>
    <message>
        <source>Wall follower</source>
        <translation>Wandfolger</translation>
    </message>
    <message>
        <source>right hand</source>
        <translation>rechte Hand</translation>
    </message>
    <message>
        <source>Trémaux</source>
        <translation>Trémaux</translation>
    </message>
    <message>
        <source>Trémaux&apos;s algorithm</source>
        <translation>Trémaux-Algorithmus</translation>
    </message>
    <message>
        <source>chalk marks</source>
        <translation>Kreidestriche</translation>
    </message>
    <message>
        <source>Dead-end filling</source>
        <translation>Sackgassenfüllen</translation>
    </message>
    <message>
        <source>from above</source>
        <translation>von oben</translation>
    </message>
    <message>
        <source>There is no solver “%1”. The solvers are: %2.</source>
        <translation>Es gibt kein Suchverfahren „%1“. Die Verfahren sind: %2.</translation>
    </message>
    <message>
        <source>Change Walls</source>
        <translation>Wände ändern</translation>
    </message>
    <message>
        <source>Change Solid Cells</source>
        <translation>Massive Zellen ändern</translation>
    </message>
    <message>
        <source>Paint Terrain</source>
        <translation>Gelände malen</translation>
    </message>
    <message>
        <source>Move Start</source>
        <translation>Start verschieben</translation>
    </message>
    <message>
        <source>Change Goals</source>
        <translation>Ziele ändern</translation>
    </message>
    <message>
        <source>Move Goal</source>
        <translation>Ziel verschieben</translation>
    </message>
    <message>
        <source>Generates mazes, lets you walk them, and races searches through them.</source>
        <translation>Erzeugt Labyrinthe, lässt Sie hindurchgehen und Suchen darin antreten.</translation>
    </message>
    <message>
        <source>Start a search.</source>
        <translation>Eine Suche starten.</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG-Bild (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG-Zeichnung (*.svg)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF-Dokument (*.pdf)</translation>
    </message>
    <message>
        <source>A second maze seems to begin here. A file holds one maze.</source>
        <translation>Hier scheint ein zweites Labyrinth zu beginnen. Eine Datei enthält ein Labyrinth.</translation>
    </message>
    <message>
        <source>Line %1 was left out, although it looks much like a row.</source>
        <translation>Zeile %1 wurde ausgelassen, obwohl sie einer Labyrinthzeile ähnelt.</translation>
    </message>
    <message>
        <source>The paper of a PDF: a4, a5, letter, or a size such as 6x9in or 148x210mm.</source>
        <translation>Das Papier eines PDF: a4, a5, letter oder eine Größe wie 6x9in oder 148x210mm.</translation>
    </message>
    <message>
        <source>--paper is for a .pdf file.</source>
        <translation>--paper gilt für eine .pdf-Datei.</translation>
    </message>
    <message>
        <source>A paper is a3, a4, a5, letter, legal, or a size from 50 to 2000 mm a side such as 6x9in or 148x210mm, not “%1”.</source>
        <translation>Ein Papier ist a3, a4, a5, letter, legal oder eine Größe von 50 bis 2000 mm je Seite wie 6x9in oder 148x210mm, nicht „%1“.</translation>
    </message>
    <message>
        <source>CSV and JSON cannot both go to the standard output. Give --csv a file.</source>
        <translation>CSV und JSON können nicht beide auf die Standardausgabe gehen. Geben Sie --csv eine Datei.</translation>
    </message>
    <message>
        <source>--csv and --chart name the same file.</source>
        <translation>--csv und --chart nennen dieselbe Datei.</translation>
    </message>
    <message>
        <source>It is the file that is being read. Choose another name.</source>
        <translation>Es ist die Datei, die gerade gelesen wird. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Text cannot be drawn, because no font is installed. On Debian and Ubuntu, install fonts-dejavu-core.</source>
        <translation>Text kann nicht gezeichnet werden, weil keine Schrift installiert ist. Installieren Sie unter Debian und Ubuntu fonts-dejavu-core.</translation>
    </message>
    <message>
        <source>In a Moving AI map each wall takes a cell, and this one could not be opened again. %1</source>
        <translation>In einer Moving-AI-Karte belegt jede Wand eine Zelle, und diese ließe sich nicht wieder öffnen. %1</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>beendet</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s) walked</source>
        <translation>
            <numerusform>%Ln Zug gegangen</numerusform>
            <numerusform>%Ln Züge gegangen</numerusform>
        </translation>
    </message>
    <message>
        <source>against %1</source>
        <translation>gegen %1</translation>
    </message>
    <message>
        <source>unsaved edits</source>
        <translation>ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 gibt es bereits. Ersetzen?</translation>
    </message>
    <message>
        <source>A wall symbol of block text; dark or light for a picture. May be given more than once.</source>
        <translation>Ein Wandzeichen von Blocktext; dark oder light für ein Bild. Darf mehrmals angegeben werden.</translation>
    </message>
    <message>
        <source>The numbers of a matrix are costs from 1 to 9, and 0 is solid.</source>
        <translation>Die Zahlen einer Matrix sind Kosten von 1 bis 9, und 0 ist massiv.</translation>
    </message>
    <message>
        <source>No walls</source>
        <translation>Keine Wände</translation>
    </message>
    <message>
        <source>Walls: %1</source>
        <translation>Wände: %1</translation>
    </message>
    <message>
        <source>It has both two marks and two gaps in its outer wall, and either may be the ends.</source>
        <translation>Es hat zwei Markierungen und zwei Lücken in der Außenwand, und beide könnten Start und Ziel sein.</translation>
    </message>
    <message>
        <source>It marks the start, but no goal.</source>
        <translation>Es markiert den Start, aber kein Ziel.</translation>
    </message>
    <message>
        <source>It marks the goal, but no start.</source>
        <translation>Es markiert das Ziel, aber keinen Start.</translation>
    </message>
    <message>
        <source>The numbers beside the maze seem to give its ends, but can be read in more than one way.</source>
        <translation>Die Zahlen neben dem Labyrinth scheinen Start und Ziel anzugeben, lassen sich aber verschieden lesen.</translation>
    </message>
    <message numerus="yes">
        <source>It marks no ends, and its outer wall has %Ln gap(s).</source>
        <translation>
            <numerusform>Es markiert weder Start noch Ziel, und seine Außenwand hat %Ln Lücke.</numerusform>
            <numerusform>Es markiert weder Start noch Ziel, und seine Außenwand hat %Ln Lücken.</numerusform>
        </translation>
    </message>
    <message>
        <source>A route seems to be drawn in, but its ends are not marked.</source>
        <translation>Ein Weg scheint eingezeichnet, aber seine Enden sind nicht markiert.</translation>
    </message>
    <message>
        <source>An SVG drawing can be read only from a file whose name ends in .svg.</source>
        <translation>Eine SVG-Zeichnung lässt sich nur aus einer Datei lesen, deren Name auf .svg endet.</translation>
    </message>
    <message>
        <source>Dark walls</source>
        <translation>Dunkle Wände</translation>
    </message>
    <message>
        <source>Light walls</source>
        <translation>Helle Wände</translation>
    </message>
    <message>
        <source>Costs can be read only from a matrix of numbers.</source>
        <translation>Kosten lassen sich nur aus einer Zahlenmatrix lesen.</translation>
    </message>
    <message>
        <source>by the marks in the picture</source>
        <translation>den Markierungen im Bild</translation>
    </message>
    <message numerus="yes">
        <source>It has %Ln mark(s), and it is not clear which are the ends.</source>
        <translation>
            <numerusform>Es hat %Ln Markierung, und es ist unklar, wo Start und Ziel sind.</numerusform>
            <numerusform>Es hat %Ln Markierungen, und es ist unklar, welche Start und Ziel sind.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its numbers may be costs, or walls and marks.</source>
        <translation>Seine Zahlen können Kosten sein oder Wände und Markierungen.</translation>
    </message>
    <message>
        <source>It has only one row. A grid needs a line for each of its rows.</source>
        <translation>Es hat nur eine Reihe. Ein Gitter braucht eine Zeile für jede Reihe.</translation>
    </message>
    <message>
        <source>It is a Pacman layout without food, so it has no goal. “G” is a ghost.</source>
        <translation>Es ist ein Pacman-Plan ohne Futter und hat daher kein Ziel. „G“ ist ein Geist.</translation>
    </message>
    <message>
        <source>Its rows differ in length.</source>
        <translation>Seine Reihen sind verschieden lang.</translation>
    </message>
    <message>
        <source>Costs are 1 to 9, and 0 for a solid cell, but the matrix has %1.</source>
        <translation>Kosten sind 1 bis 9 und 0 für eine massive Zelle, aber die Matrix enthält %1.</translation>
    </message>
    <message>
        <source>Costs</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>It is not a cell “(row, column)” from 1, with 0 or 1 for each of its four sides.</source>
        <translation>Es ist keine Zelle „(Reihe, Spalte)“ ab 1 mit 0 oder 1 für jede ihrer vier Seiten.</translation>
    </message>
    <message>
        <source>It has too few inner walls to show how large its cells are.</source>
        <translation>Es hat zu wenige Innenwände, um die Größe seiner Zellen zu zeigen.</translation>
    </message>
    <message>
        <source>A mark hides whether there is a wall below its cell.</source>
        <translation>Eine Markierung verdeckt, ob unter ihrer Zelle eine Wand ist.</translation>
    </message>
    <message>
        <source>It is not clear what these marks mean: %1.</source>
        <translation>Es ist unklar, was diese Markierungen bedeuten: %1.</translation>
    </message>
    <message>
        <source>This looks like a list of edges or coordinates, and not like a grid of cells.</source>
        <translation>Das sieht nach einer Liste von Kanten oder Koordinaten aus, nicht nach einem Gitter.</translation>
    </message>
    <message>
        <source>This looks like JSON in a layout of its own. Only an array of rows can be read.</source>
        <translation>Das sieht nach JSON mit eigenem Aufbau aus. Nur ein Array von Reihen lässt sich lesen.</translation>
    </message>
    <message>
        <source>by the numbers beside the maze</source>
        <translation>den Zahlen neben dem Labyrinth</translation>
    </message>
    <message>
        <source>Line %1 may give the start or the goal, in a form that is not known.</source>
        <translation>Zeile %1 gibt vielleicht Start oder Ziel an, in einer unbekannten Form.</translation>
    </message>
    <message>
        <source>Line %1 is empty, and may be a row of free cells.</source>
        <translation>Zeile %1 ist leer und könnte eine Reihe freier Zellen sein.</translation>
    </message>
    <message>
        <source>The bits of each number are taken as the sides of a cell.</source>
        <translation>Die Bits jeder Zahl gelten als die Seiten einer Zelle.</translation>
    </message>
    <message>
        <source>It is not clear which parts are the walls.</source>
        <translation>Es ist unklar, welche Teile die Wände sind.</translation>
    </message>
    <message>
        <source>Read in the likeliest way, it falls apart into sealed regions.</source>
        <translation>In der wahrscheinlichsten Lesart zerfällt es in abgeschlossene Bereiche.</translation>
    </message>
    <message>
        <source>Settle it with %1.</source>
        <translation>Entscheiden Sie es mit %1.</translation>
    </message>
    <message>
        <source>Give the ends with --start X,Y and --goal X,Y.</source>
        <translation>Geben Sie Start und Ziel mit --start X,Y und --goal X,Y an.</translation>
    </message>
    <message>
        <source>or</source>
        <translation>oder</translation>
    </message>
    <message>
        <source>One or more of %1 (default %2). Settings may follow an id, as in dfs:order=WNES.</source>
        <translation>Eines oder mehrere von %1 (Vorgabe %2). Einer Kennung können Einstellungen folgen, etwa dfs:order=WNES.</translation>
    </message>
    <message>
        <source>%1 has no setting “%2”. Its settings are: %3.</source>
        <translation>%1 hat keine Einstellung „%2“. Es gibt: %3.</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>Aufwand</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Weg</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Least work</source>
        <translation>Geringster Aufwand</translation>
    </message>
    <message>
        <source>Least memory</source>
        <translation>Geringster Speicher</translation>
    </message>
    <message>
        <source>%1 waiting</source>
        <translation>%1 wartend</translation>
    </message>
    <message>
        <source>cost %1</source>
        <translation>Kosten %1</translation>
    </message>
    <message>
        <source>a tie</source>
        <translation>Gleichstand</translation>
    </message>
    <message>
        <source>Start a race of two to four solvers. Settings may follow an id, as in dfs:order=WNES.</source>
        <translation>Ein Rennen von zwei bis vier Verfahren starten. Einer Kennung können Einstellungen folgen, etwa dfs:order=WNES.</translation>
    </message>
    <message>
        <source>A race takes two to four solvers, as in --race bfs,dfs.</source>
        <translation>Ein Rennen braucht zwei bis vier Verfahren, etwa --race bfs,dfs.</translation>
    </message>
    <message>
        <source>Width and height in cells (default 35x25), or the rings of a circle.</source>
        <translation>Breite und Höhe in Zellen (Vorgabe 35x25) oder die Ringe eines Kreises.</translation>
    </message>
    <message>
        <source>The share of possible crossings to make, on squares.</source>
        <translation>Der Anteil der möglichen Kreuzungen, die angelegt werden, bei Quadraten.</translation>
    </message>
    <message>
        <source>A picture, or one of %1.</source>
        <translation>Ein Bild oder eines von %1.</translation>
    </message>
    <message>
        <source>A text for the maze to fill.</source>
        <translation>Ein Text, den das Labyrinth füllt.</translation>
    </message>
    <message>
        <source>The size of a circle</source>
        <translation>Die Größe eines Kreises</translation>
    </message>
    <message>
        <source>%1, from %2 to %3</source>
        <translation>%1, von %2 nach %3</translation>
    </message>
    <message>
        <source>Write a .maze, .txt, .map, .graph, .png, .svg or .pdf file, in place of printing text.</source>
        <translation>Eine Datei .maze, .txt, .map, .graph, .png, .svg oder .pdf schreiben, statt Text auszugeben.</translation>
    </message>
    <message>
        <source>The seed of this maze is %1</source>
        <translation>Der Startwert dieses Labyrinths ist %1</translation>
    </message>
    <message>
        <source>Give the route, as a letter for each move.</source>
        <translation>Den Weg angeben, mit einem Zeichen je Zug.</translation>
    </message>
    <message>
        <source>With a shape, a weave or an outline, a maze has at most %1 cells, and %2 a side.</source>
        <translation>Mit einer Form, einem Geflecht oder einem Umriss hat ein Labyrinth höchstens %1 Zellen und %2 je Seite.</translation>
    </message>
    <message>
        <source>The size of a circle is one number, its rings.</source>
        <translation>Die Größe eines Kreises ist eine Zahl: seine Ringe.</translation>
    </message>
    <message>
        <source>One cell wide, the rows of this shape do not touch. Make it wider.</source>
        <translation>Bei nur einer Zelle Breite berühren sich die Zeilen dieser Form nicht. Machen Sie es breiter.</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Quadrate</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>Sechsecke</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Dreiecke</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Kreis</translation>
    </message>
    <message>
        <source>Weave</source>
        <translation>Geflecht</translation>
    </message>
    <message>
        <source>There is no shape “%1”. The shapes are: %2.</source>
        <translation>Es gibt keine Form „%1“. Die Formen sind: %2.</translation>
    </message>
    <message>
        <source>%1 cells</source>
        <translation>%1 Zellen</translation>
    </message>
    <message>
        <source>%1 hexagons</source>
        <translation>%1 Sechsecke</translation>
    </message>
    <message>
        <source>%1 triangles</source>
        <translation>%1 Dreiecke</translation>
    </message>
    <message>
        <source>%1 cells, woven</source>
        <translation>%1 Zellen, geflochten</translation>
    </message>
    <message numerus="yes">
        <source>%Ln ring(s)</source>
        <translation>
            <numerusform>%Ln Ring</numerusform>
            <numerusform>%Ln Ringe</numerusform>
        </translation>
    </message>
    <message>
        <source>Text and maps hold only plain squares. Write this maze as a .maze, .graph, .png, .svg or .pdf file.</source>
        <translation>Text und Karten fassen nur einfache Quadrate. Schreiben Sie dieses Labyrinth als .maze, .graph, .png, .svg oder .pdf.</translation>
    </message>
    <message>
        <source>The text of an outline needs 1 to %1 characters.</source>
        <translation>Der Text eines Umrisses braucht 1 bis %1 Zeichen.</translation>
    </message>
    <message>
        <source>The outline is blank: nothing in it is dark or opaque.</source>
        <translation>Der Umriss ist leer: Nichts darin ist dunkel oder deckend.</translation>
    </message>
    <message>
        <source>The outline is too fine for a maze of this size. Make the maze larger, or the outline bolder.</source>
        <translation>Der Umriss ist zu fein für ein Labyrinth dieser Größe. Vergrößern Sie das Labyrinth, oder nehmen Sie einen kräftigeren Umriss.</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Herz</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Stern</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>Scheibe</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Raute</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Mond</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Katze</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Fisch</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Schmetterling</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Hase</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>House</source>
        <translation>Haus</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Rakete</translation>
    </message>
    <message>
        <source>There is no outline or picture “%1”. The outlines are: %2.</source>
        <translation>Es gibt keinen Umriss und kein Bild „%1“. Die Umrisse sind: %2.</translation>
    </message>
    <message>
        <source>Only squares can be woven, at a percentage from 0 to 100.</source>
        <translation>Nur Quadrate lassen sich flechten, mit einem Prozentsatz von 0 bis 100.</translation>
    </message>
    <message>
        <source>%1 works only on a whole rectangle of squares.</source>
        <translation>%1 geht nur auf einem ganzen Rechteck aus Quadraten.</translation>
    </message>
    <message>
        <source>“%1” is not an order. Give each side once, as in NESW, or 963147 for hexagons and OPCIA for a circle.</source>
        <translation>„%1“ ist keine Reihenfolge. Nennen Sie jede Seite einmal, etwa NESW, für Sechsecke 963147 und für einen Kreis OPCIA.</translation>
    </message>
    <message>
        <source>The order %1 is for another shape. The sides of this one are %2.</source>
        <translation>Die Reihenfolge %1 gehört zu einer anderen Form. Die Seiten dieser Form sind %2.</translation>
    </message>
    <message>
        <source>Outside the maze</source>
        <translation>Außerhalb des Labyrinths</translation>
    </message>
    <message>
        <source>north-east</source>
        <translation>Nordosten</translation>
    </message>
    <message>
        <source>north-west</source>
        <translation>Nordwesten</translation>
    </message>
    <message>
        <source>south-west</source>
        <translation>Südwesten</translation>
    </message>
    <message>
        <source>south-east</source>
        <translation>Südosten</translation>
    </message>
    <message>
        <source>A mix of any of %1.</source>
        <translation>Eine Mischung aus beliebigen von %1.</translation>
    </message>
    <message>
        <source>On files, only the order and the weight can be swept.</source>
        <translation>Bei Dateien lassen sich nur Reihenfolge und Gewicht variieren.</translation>
    </message>
    <message>
        <source>Only A* has a weight. Add it to the solvers.</source>
        <translation>Nur A* hat ein Gewicht. Nehmen Sie es zu den Verfahren hinzu.</translation>
    </message>
    <message>
        <source>weight %1</source>
        <translation>Gewicht %1</translation>
    </message>
    <message>
        <source>Maze files to use in place of generated mazes.</source>
        <translation>Labyrinthdateien anstelle erzeugter Labyrinthe.</translation>
    </message>
    <message>
        <source>The share of terrain</source>
        <translation>Der Anteil des Geländes</translation>
    </message>
    <message>
        <source>Each file is one trial, so --trials is not needed.</source>
        <translation>Jede Datei ist ein Versuch, --trials ist also unnötig.</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lesen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln Datei</numerusform>
            <numerusform>%Ln Dateien</numerusform>
        </translation>
    </message>
    <message>
        <source>Vary one quantity: size=10x10,20x20 or loops=0,50,100 or order=NESW,WNES or order=all or terrain=0,25,50 or weight=1,1.5,2.</source>
        <translation>Eine Größe variieren: size=10x10,20x20 oder loops=0,50,100 oder order=NESW,WNES oder order=all oder terrain=0,25,50 oder weight=1,1.5,2.</translation>
    </message>
    <message>
        <source>Give the chart a logarithmic axis.</source>
        <translation>Dem Diagramm eine logarithmische Achse geben.</translation>
    </message>
    <message>
        <source>Makes sheets on which students carry out a search by hand, each on another small maze, and a key.</source>
        <translation>Erstellt Blätter, auf denen Studierende eine Suche von Hand ausführen, jedes auf einem anderen kleinen Labyrinth, und eine Lösung.</translation>
    </message>
    <message>
        <source>The .pdf file to write.</source>
        <translation>Die zu schreibende .pdf-Datei.</translation>
    </message>
    <message>
        <source>The search, with its settings (default bfs).</source>
        <translation>Die Suche mit ihren Einstellungen (Standard: bfs).</translation>
    </message>
    <message>
        <source>How many sheets (default 1).</source>
        <translation>Anzahl der Blätter (Standard: 1).</translation>
    </message>
    <message>
        <source>The seed of these sheets is %1</source>
        <translation>Der Startwert dieser Blätter ist %1</translation>
    </message>
    <message>
        <source>Make exercise sheets with a key</source>
        <translation>Übungsblätter mit Lösung erstellen</translation>
    </message>
    <message>
        <source>This search takes %1 steps, and a table is for up to %2.</source>
        <translation>Diese Suche braucht %1 Schritte, eine Tabelle fasst bis zu %2.</translation>
    </message>
    <message>
        <source>Give the table of steps; in JSON, the cells in the order of expansion.</source>
        <translation>Die Schritttabelle ausgeben; in JSON die Zellen in Besuchsreihenfolge.</translation>
    </message>
    <message>
        <source>Write the search or race as a .gif, or as a .pdf with a page a step.</source>
        <translation>Die Suche oder das Rennen als .gif schreiben, oder als .pdf mit einer Seite je Schritt.</translation>
    </message>
    <message>
        <source>It is larger than %1.</source>
        <translation>Die Datei ist größer als %1.</translation>
    </message>
    <message>
        <source>It is damaged at line %1: %2.</source>
        <translation>Die Datei ist in Zeile %1 beschädigt: %2.</translation>
    </message>
    <message>
        <source>It does not have the format “%1”.</source>
        <translation>Die Datei hat nicht das Format „%1“.</translation>
    </message>
    <message>
        <source>“%1” has a value of the wrong kind.</source>
        <translation>„%1“ hat einen Wert der falschen Art.</translation>
    </message>
    <message>
        <source>It has no maze.</source>
        <translation>Das Labyrinth fehlt.</translation>
    </message>
    <message>
        <source>Cells with terrain (%)</source>
        <translation>Zellen mit Gelände (%)</translation>
    </message>
    <message>
        <source>Weight of h</source>
        <translation>Gewicht von h</translation>
    </message>
    <message>
        <source>Terrain, deeper once visited</source>
        <translation>Gelände, besucht kräftiger</translation>
    </message>
    <message>
        <source>Cost 2 to 9</source>
        <translation>Kosten 2 bis 9</translation>
    </message>
    <message>
        <source>Visited, early to recent</source>
        <translation>Besucht, früh bis spät</translation>
    </message>
    <message>
        <source>Frontier</source>
        <translation>Front</translation>
    </message>
    <message>
        <source>Just added</source>
        <translation>Eben eingefügt</translation>
    </message>
    <message>
        <source>Current cell</source>
        <translation>Aktuelle Zelle</translation>
    </message>
    <message>
        <source>h overestimates</source>
        <translation>h überschätzt</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Falsch</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>Entnommen</translation>
    </message>
    <message>
        <source>hidden during the quiz</source>
        <translation>während des Quiz verborgen</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>added at step %1</source>
        <translation>in Schritt %1 eingefügt</translation>
    </message>
    <message>
        <source>UCS</source>
        <translation>UCS</translation>
    </message>
    <message>
        <source>Uniform-cost search</source>
        <translation>Uniforme-Kosten-Suche</translation>
    </message>
    <message>
        <source>IDDFS</source>
        <translation>IDDFS</translation>
    </message>
    <message>
        <source>Iterative deepening</source>
        <translation>Iterative Tiefensuche</translation>
    </message>
    <message>
        <source>stack, rising limit</source>
        <translation>Stapel, steigende Grenze</translation>
    </message>
    <message>
        <source>IDA*</source>
        <translation>IDA*</translation>
    </message>
    <message>
        <source>IDA* search</source>
        <translation>IDA*-Suche</translation>
    </message>
    <message>
        <source>stack, rising limit on f</source>
        <translation>Stapel, steigende Grenze für f</translation>
    </message>
    <message>
        <source>%1 starts again for each round, so it is limited to %2 cells.</source>
        <translation>%1 beginnt jede Runde von vorn und ist daher auf %2 Zellen begrenzt.</translation>
    </message>
    <message>
        <source>“%1” is none of that setting&apos;s values: %2.</source>
        <translation>„%1“ ist keiner der Werte dieser Einstellung: %2.</translation>
    </message>
    <message>
        <source>“%1” is not a limit. Give a number of moves, from 0.</source>
        <translation>„%1“ ist keine Grenze. Geben Sie eine Zahl von Zügen ab 0 an.</translation>
    </message>
    <message>
        <source>lowest g + %1h</source>
        <translation>kleinstes g + %1h</translation>
    </message>
    <message>
        <source>early test</source>
        <translation>frühe Prüfung</translation>
    </message>
    <message>
        <source>adds once</source>
        <translation>fügt einmal ein</translation>
    </message>
    <message>
        <source>limit %1</source>
        <translation>Grenze %1</translation>
    </message>
    <message>
        <source>Euclidean</source>
        <translation>euklidisch</translation>
    </message>
    <message>
        <source>newest first</source>
        <translation>neueste zuerst</translation>
    </message>
    <message>
        <source>oldest first</source>
        <translation>älteste zuerst</translation>
    </message>
    <message>
        <source>“%1” is not a weight. Give 0 to 100 in tenths, as in 1.5.</source>
        <translation>„%1“ ist kein Gewicht. Geben Sie 0 bis 100 in Zehnteln an, etwa 1.5.</translation>
    </message>
    <message>
        <source>Route: %1. Cost: %2.</source>
        <translation>Weg: %1. Kosten: %2.</translation>
    </message>
    <message>
        <source>Route: %1   Cost: %2</source>
        <translation>Weg: %1   Kosten: %2</translation>
    </message>
    <message>
        <source>Key to sheet %1</source>
        <translation>Lösung zu Blatt %1</translation>
    </message>
    <message>
        <source>Sheet %1</source>
        <translation>Blatt %1</translation>
    </message>
    <message>
        <source>Name: %1   Date: %2</source>
        <translation>Name: %1   Datum: %2</translation>
    </message>
    <message>
        <source>Carry out the search below, from the start ▶ to the goal ★. For each step, write the cell that is taken and what is waiting afterwards.</source>
        <translation>Führen Sie die Suche unten vom Start ▶ zum Ziel ★ aus. Notieren Sie für jeden Schritt die entnommene Zelle und was danach wartet.</translation>
    </message>
    <message>
        <source>outward</source>
        <translation>nach außen</translation>
    </message>
    <message>
        <source>second outward</source>
        <translation>zweite nach außen</translation>
    </message>
    <message>
        <source>clockwise</source>
        <translation>im Uhrzeigersinn</translation>
    </message>
    <message>
        <source>inward</source>
        <translation>nach innen</translation>
    </message>
    <message>
        <source>anticlockwise</source>
        <translation>gegen den Uhrzeigersinn</translation>
    </message>
    <message>
        <source>An exercise is for a maze of up to %1 cells.</source>
        <translation>Eine Übung ist für Labyrinthe mit bis zu %1 Zellen.</translation>
    </message>
    <message>
        <source>Too few different mazes of this kind take at most %1 steps, which is what a page holds. Choose another size, or fewer sheets.</source>
        <translation>Zu wenige verschiedene Labyrinthe dieser Art brauchen höchstens %1 Schritte, und mehr fasst eine Seite nicht. Wählen Sie eine andere Größe oder weniger Blätter.</translation>
    </message>
    <message>
        <source>The order of neighbours is %1.</source>
        <translation>Die Reihenfolge der Nachbarn ist %1.</translation>
    </message>
    <message>
        <source>The first in that order ends up on top of the stack.</source>
        <translation>Der erste in dieser Reihenfolge liegt danach oben auf dem Stapel.</translation>
    </message>
    <message>
        <source>A waiting cell that is found again moves to the top.</source>
        <translation>Eine erneut gefundene wartende Zelle wandert nach oben.</translation>
    </message>
    <message>
        <source>Among equals, take the cell that was added last; of those added together, the first in that order.</source>
        <translation>Bei Gleichstand nehmen Sie die zuletzt eingefügte Zelle; von zugleich eingefügten die erste in dieser Reihenfolge.</translation>
    </message>
    <message>
        <source>Among equals, take the cell that was added first; of those added together, the first in that order.</source>
        <translation>Bei Gleichstand nehmen Sie die zuerst eingefügte Zelle; von zugleich eingefügten die erste in dieser Reihenfolge.</translation>
    </message>
    <message>
        <source>A waiting cell that is found again at the same g counts as added again.</source>
        <translation>Eine wartende Zelle, die mit demselben g erneut gefunden wird, gilt als neu eingefügt.</translation>
    </message>
    <message>
        <source>Entering a cell costs 1, or the digit in its corner.</source>
        <translation>Eine Zelle zu betreten kostet 1 oder die Ziffer in ihrer Ecke.</translation>
    </message>
    <message>
        <source>h is the Manhattan distance to the goal: columns plus rows.</source>
        <translation>h ist die Manhattan-Distanz zum Ziel: Spalten plus Zeilen.</translation>
    </message>
    <message>
        <source>Each cell shows its h.</source>
        <translation>Jede Zelle zeigt ihr h.</translation>
    </message>
    <message>
        <source>en</source>
        <extracomment>The code of this language, under which a lecture may hold its translation.</extracomment>
        <translation>de</translation>
    </message>
    <message>
        <source>A picture shows up to four solvers.</source>
        <translation>Ein Bild zeigt bis zu vier Verfahren.</translation>
    </message>
    <message>
        <source>Stop %1: %2</source>
        <translation>Station %1: %2</translation>
    </message>
    <message>
        <source>This search takes %1 steps, and a page a step is for up to %2. Choose a smaller maze, or a GIF.</source>
        <translation>Diese Suche braucht %1 Schritte, eine Seite je Schritt gibt es für bis zu %2. Wählen Sie ein kleineres Labyrinth oder ein GIF.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>%1 was first in the frontier.</source>
        <translation>%1 stand in der Front an erster Stelle.</translation>
    </message>
    <message>
        <source>%1 was the only cell waiting, with %2.</source>
        <translation>%1 war die einzige wartende Zelle, mit %2.</translation>
    </message>
    <message>
        <source>%1 was lowest, with %2; the next best, %3, had %4.</source>
        <translation>%1 lag mit %2 am niedrigsten; die nächstbeste, %3, hatte %4.</translation>
    </message>
    <message>
        <source>%1 tied with %3 at %2, and comes first in the order of neighbours.</source>
        <translation>%1 lag mit %3 gleichauf bei %2 und kommt in der Reihenfolge der Nachbarn zuerst.</translation>
    </message>
    <message>
        <source>%1 tied with %3 at %2, and the newest goes first.</source>
        <translation>%1 lag mit %3 gleichauf bei %2, und die neueste geht vor.</translation>
    </message>
    <message>
        <source>%1 tied with %3 at %2, and the oldest goes first.</source>
        <translation>%1 lag mit %3 gleichauf bei %2, und die älteste geht vor.</translation>
    </message>
    <message>
        <source>%1 is the start, where each round begins.</source>
        <translation>%1 ist der Start, an dem jede Runde beginnt.</translation>
    </message>
    <message>
        <source>%1 was on top of the stack.</source>
        <translation>%1 lag oben auf dem Stapel.</translation>
    </message>
    <message>
        <source>%1 had waited longest: it joined the queue at step %2.</source>
        <translation>%1 hatte am längsten gewartet: seit Schritt %2.</translation>
    </message>
    <message>
        <source>%1 was on top of the stack: it was put there at step %2.</source>
        <translation>%1 lag oben auf dem Stapel, seit Schritt %2.</translation>
    </message>
    <message>
        <source>put the start in the queue</source>
        <translation>stelle den Start in die Schlange</translation>
    </message>
    <message>
        <source>while the queue is not empty:</source>
        <translation>solange die Schlange nicht leer ist:</translation>
    </message>
    <message>
        <source>take the cell that has waited longest</source>
        <translation>nimm die am längsten wartende Zelle</translation>
    </message>
    <message>
        <source>for each neighbour not seen before:</source>
        <translation>für jeden noch nicht gesehenen Nachbarn:</translation>
    </message>
    <message>
        <source>note that it was reached from this cell</source>
        <translation>merke diese Zelle als seinen Vorgänger</translation>
    </message>
    <message>
        <source>add it to the back of the queue</source>
        <translation>stelle ihn hinten in die Schlange</translation>
    </message>
    <message>
        <source>put the start on the stack</source>
        <translation>lege den Start auf den Stapel</translation>
    </message>
    <message>
        <source>while the stack is not empty:</source>
        <translation>solange der Stapel nicht leer ist:</translation>
    </message>
    <message>
        <source>take the top cell</source>
        <translation>nimm die oberste Zelle</translation>
    </message>
    <message>
        <source>for each neighbour not yet visited:</source>
        <translation>für jeden unbesuchten Nachbarn:</translation>
    </message>
    <message>
        <source>put it on top of the stack</source>
        <translation>lege ihn oben auf den Stapel</translation>
    </message>
    <message>
        <source>skip it if it is over %1 moves deep</source>
        <translation>überspringe ihn, wenn tiefer als %1</translation>
    </message>
    <message>
        <source>for each f in turn as the limit, from the start:</source>
        <translation>für jedes f als Grenze, vom Start aus:</translation>
    </message>
    <message>
        <source>for limit = 0, 1, 2, …, from the start:</source>
        <translation>für Grenze = 0, 1, 2, …, vom Start aus:</translation>
    </message>
    <message>
        <source>for each neighbour with no better way known:</source>
        <translation>für jeden Nachbarn ohne besseren Weg:</translation>
    </message>
    <message>
        <source>skip it if g + h is over the limit</source>
        <translation>überspringe ihn, wenn g + h &gt; Grenze</translation>
    </message>
    <message>
        <source>skip it if it is deeper than the limit</source>
        <translation>überspringe ihn, wenn zu tief</translation>
    </message>
    <message>
        <source>put the start in the frontier, with g = 0</source>
        <translation>lege den Start in die Front, mit g = 0</translation>
    </message>
    <message>
        <source>put the start in the frontier</source>
        <translation>lege den Start in die Front</translation>
    </message>
    <message>
        <source>while the frontier is not empty:</source>
        <translation>solange die Front nicht leer ist:</translation>
    </message>
    <message>
        <source>take the cell with the lowest %1</source>
        <translation>nimm die Zelle mit kleinstem %1</translation>
    </message>
    <message>
        <source>for each neighbour that is new or cheaper:</source>
        <translation>für jeden neuen oder billigeren Nachbarn:</translation>
    </message>
    <message>
        <source>set its g to this cell&apos;s g + its cost</source>
        <translation>sein g = g dieser Zelle + seine Kosten</translation>
    </message>
    <message>
        <source>add it to the frontier</source>
        <translation>füge ihn in die Front ein</translation>
    </message>
    <message>
        <source>put the start in one queue, the goal in another
by turns, for a whole layer of one queue:
    take the cell that has waited longest
    add its new neighbours to that queue
stop at the first cell that both have found</source>
        <translation>stelle Start und Ziel in je eine Schlange
abwechselnd, für eine ganze Schicht:
    nimm die am längsten wartende Zelle
    stelle ihre neuen Nachbarn in diese Schlange
halte an der ersten von beiden gefundenen Zelle</translation>
    </message>
    <message>
        <source>enter the start
go straight on until there is a wall
until the goal is reached:
    take the first open way of: right, ahead, left, back
    give up if this very move was made before</source>
        <translation>betritt den Start
geh geradeaus bis zu einer Wand
bis das Ziel erreicht ist:
    nimm den ersten offenen Weg: rechts, vorn, links, zurück
    gib auf, wenn genau dieser Zug schon vorkam</translation>
    </message>
    <message>
        <source>enter the start
until the goal is reached:
    if a new passage led to an old place: turn back
    else if a passage has no mark: mark and take it
    else: go back the way that first led here</source>
        <translation>betritt den Start
bis das Ziel erreicht ist:
    führte ein neuer Gang an einen alten Ort: kehr um
    hat ein Gang keine Marke: markiere und nimm ihn
    sonst: geh zurück, wie du zuerst herkamst</translation>
    </message>
    <message>
        <source>while there is a dead end:
    fill it in
search the open cells breadth-first</source>
        <translation>solange es eine Sackgasse gibt:
    fülle sie auf
durchsuche die offenen Zellen mit BFS</translation>
    </message>
    <message>
        <source>if it is the goal: stop</source>
        <translation>ist sie das Ziel: halte an</translation>
    </message>
    <message>
        <source>put each cell in a set of its own
for each wall, in random order:
    if its two cells are in one set: leave it
    else:
        open it, and join the two sets</source>
        <translation>gib jeder Zelle eine eigene Menge
für jede Wand, in zufälliger Folge:
    liegen beide Zellen in einer Menge: lass sie stehen
    sonst:
        öffne sie und vereinige die Mengen</translation>
    </message>
    <message>
        <source>put a random cell on the stack
until all cells are in the maze:
    if the top cell has a new neighbour:
        open the wall to one, and put it on top
    else: take the top cell off</source>
        <translation>lege eine zufällige Zelle auf den Stapel
bis alle Zellen im Labyrinth sind:
    hat die oberste Zelle einen neuen Nachbarn:
        öffne die Wand zu einem und lege ihn obenauf
    sonst: nimm die oberste Zelle weg</translation>
    </message>
    <message>
        <source>start the maze with a random cell
while the frontier is not empty:
    take a random cell from the frontier
    open a wall from it into the maze
    add its new neighbours to the frontier</source>
        <translation>beginne mit einer zufälligen Zelle
solange die Front nicht leer ist:
    nimm eine zufällige Zelle der Front
    öffne eine Wand von ihr ins Labyrinth
    füge ihre neuen Nachbarn in die Front ein</translation>
    </message>
    <message>
        <source>start the maze with the middle cell
for each cell outside the maze:
    walk at random until the maze is reached
    erasing each loop as it closes
    open the walls along the walk</source>
        <translation>beginne mit der mittleren Zelle
für jede Zelle außerhalb des Labyrinths:
    laufe zufällig bis zum Labyrinth
    und lösche jede Schleife, die sich schließt
    öffne die Wände entlang des Laufs</translation>
    </message>
    <message>
        <source>start at a random cell
until all cells are in the maze:
    move to a random neighbour
    if it is new:
        open the wall that was crossed</source>
        <translation>beginne an einer zufälligen Zelle
bis alle Zellen im Labyrinth sind:
    geh zu einem zufälligen Nachbarn
    ist er neu:
        öffne die überquerte Wand</translation>
    </message>
    <message>
        <source>start at a random cell
until all cells are in the maze:
    if this cell has a new neighbour:
        open the wall to one, and move there
    else: hunt for a cell by the maze to join</source>
        <translation>beginne an einer zufälligen Zelle
bis alle Zellen im Labyrinth sind:
    hat diese Zelle einen neuen Nachbarn:
        öffne die Wand zu einem und geh dorthin
    sonst: suche eine Zelle am Labyrinth und verbinde sie</translation>
    </message>
    <message>
        <source>put a random cell in the list
until all cells are in the maze:
    choose the newest cell, or sometimes any
    if it has a new neighbour:
        open the wall to one, and add it
    else: remove the cell from the list</source>
        <translation>setze eine zufällige Zelle auf die Liste
bis alle Zellen im Labyrinth sind:
    wähle die neueste Zelle, manchmal irgendeine
    hat sie einen neuen Nachbarn:
        öffne die Wand zu einem und füge ihn an
    sonst: streiche die Zelle von der Liste</translation>
    </message>
    <message>
        <source>for each row:
    give each new cell a set of its own
    at random, open walls between different sets
    open at least one way down from each set
in the last row, join all sets</source>
        <translation>für jede Zeile:
    gib jeder neuen Zelle eine eigene Menge
    öffne zufällig Wände zwischen verschiedenen Mengen
    öffne aus jeder Menge mindestens einen Weg nach unten
vereinige in der letzten Zeile alle Mengen</translation>
    </message>
    <message>
        <source>start with one open room
while a room is more than a corridor:
    cut it in two across its longer side
    leave one door in the new wall</source>
        <translation>beginne mit einem offenen Raum
solange ein Raum mehr als ein Gang ist:
    teile ihn quer zu seiner längeren Seite
    lass eine Tür in der neuen Wand</translation>
    </message>
    <message>
        <source>for each cell, row by row:
    toss a coin
    open its north wall or its west wall</source>
        <translation>für jede Zelle, Zeile für Zeile:
    wirf eine Münze
    öffne ihre Nord- oder ihre Westwand</translation>
    </message>
    <message>
        <source>for each cell, row by row:
    add it to the run, and toss a coin
    open its east wall, or else end the run:
        open the north wall of one of its cells</source>
        <translation>für jede Zelle, Zeile für Zeile:
    füge sie dem Lauf an und wirf eine Münze
    öffne ihre Ostwand oder beende den Lauf:
        öffne die Nordwand einer seiner Zellen</translation>
    </message>
    <message>
        <source>No: %1 has been visited already.</source>
        <translation>Nein: %1 wurde schon besucht.</translation>
    </message>
    <message>
        <source>No: %1 is not waiting. The next cell is one of the frontier.</source>
        <translation>Nein: %1 wartet nicht. Die nächste Zelle stammt aus der Front.</translation>
    </message>
    <message>
        <source>Right: %1.</source>
        <translation>Richtig: %1.</translation>
    </message>
    <message>
        <source>Right: %1 ties with %2, which this lane takes first.</source>
        <translation>Richtig: %1 liegt gleichauf mit %2, die diese Bahn zuerst nimmt.</translation>
    </message>
    <message>
        <source>No: %1 lies deeper in the stack than %2.</source>
        <translation>Nein: %1 liegt tiefer im Stapel als %2.</translation>
    </message>
    <message>
        <source>No: %1 was %2, but %3 was %4, and a stack takes the latest.</source>
        <translation>Nein: %1 wurde %2, aber %3 wurde %4, und ein Stapel nimmt die jüngste.</translation>
    </message>
    <message>
        <source>No: %1 has %2, but %3 waits with %4.</source>
        <translation>Nein: %1 hat %2, aber %3 wartet und hat %4.</translation>
    </message>
    <message>
        <source>%1  ·  Visited %2  ·  Frontier %3  ·  Moves %4  ·  Cost %5</source>
        <translation>%1  ·  Besucht %2  ·  Front %3  ·  Züge %4  ·  Kosten %5</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>Frontier, %1 first; among equals, the newest</source>
        <translation>Front, %1 zuerst; bei Gleichstand die neueste</translation>
    </message>
    <message>
        <source>Frontier, %1 first; among equals, the oldest</source>
        <translation>Front, %1 zuerst; bei Gleichstand die älteste</translation>
    </message>
    <message>
        <source>Stack, top first</source>
        <translation>Stapel, oberste zuerst</translation>
    </message>
    <message>
        <source>Queue, oldest first</source>
        <translation>Warteschlange, älteste zuerst</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>%1 found no goal within its limit, after %2.</source>
        <translation>%1 fand innerhalb seiner Grenze kein Ziel, nach %2.</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Schritt %1 von %2</translation>
    </message>
    <message>
        <source>Your own solver: a command, or a .py or .cpp file.</source>
        <translation>Ihr eigenes Verfahren: ein Befehl oder eine .py- oder .cpp-Datei.</translation>
    </message>
    <message>
        <source>The rule that a program is checked by: one of %1.</source>
        <translation>Die Regel, nach der ein Programm geprüft wird: eine von %1.</translation>
    </message>
    <message>
        <source>The seconds that a program has for one maze (default 10).</source>
        <translation>Die Sekunden, die ein Programm je Labyrinth hat (Standard: 10).</translation>
    </message>
    <message>
        <source>--timeout takes a number of seconds, such as 2.5.</source>
        <translation>--timeout erwartet eine Zahl von Sekunden, etwa 2.5.</translation>
    </message>
    <message>
        <source>Submissions are run by one --program.</source>
        <translation>Abgaben werden von genau einem --program ausgeführt.</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programm</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Labyrinth</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Bemerkungen</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlerhaft</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>bestanden</translation>
    </message>
    <message>
        <source>all %1</source>
        <translation>alle %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln repeated visit(s)</source>
        <translation>
            <numerusform>%Ln wiederholter Besuch</numerusform>
            <numerusform>%Ln wiederholte Besuche</numerusform>
        </translation>
    </message>
    <message>
        <source>Checks your own solver, or a class&apos;s, on many mazes. Programs run with your rights. The exit status is 1 if one fails.</source>
        <translation>Prüft Ihr eigenes Verfahren oder die einer Klasse auf vielen Labyrinthen. Programme laufen mit Ihren Rechten. Der Rückgabewert ist 1, wenn eines durchfällt.</translation>
    </message>
    <message>
        <source>Files that are each run by --program, as its last argument.</source>
        <translation>Dateien, die --program jeweils als letztes Argument erhält.</translation>
    </message>
    <message>
        <source>A maze file, in place of the standard set. May be given more than once.</source>
        <translation>Eine Labyrinthdatei anstelle des Standardsatzes. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Write a row for each program.</source>
        <translation>Eine Zeile je Programm schreiben.</translation>
    </message>
    <message>
        <source>Check your own solver, or a class&apos;s</source>
        <translation>Das eigene Verfahren oder die einer Klasse prüfen</translation>
    </message>
    <message>
        <source>A cell of a weave cannot be shut.</source>
        <translation>Eine Zelle eines Geflechts lässt sich nicht verschließen.</translation>
    </message>
    <message>
        <source>A part of Mazerace, %1, cannot be started: %2</source>
        <translation>Ein Teil von Mazerace, %1, lässt sich nicht starten: %2</translation>
    </message>
    <message>
        <source>It had not ended after %1 s.</source>
        <translation>Es war nach %1 s nicht beendet.</translation>
    </message>
    <message>
        <source>It printed more than %1. Does it go round in circles?</source>
        <translation>Es gab mehr als %1 aus. Läuft es im Kreis?</translation>
    </message>
    <message>
        <source>It crashed.</source>
        <translation>Es ist abgestürzt.</translation>
    </message>
    <message>
        <source>It failed with exit status %1.</source>
        <translation>Es scheiterte mit dem Rückgabewert %1.</translation>
    </message>
    <message>
        <source>It ended without a line “route …” or “no-route”.</source>
        <translation>Es endete ohne eine Zeile „route …“ oder „no-route“.</translation>
    </message>
    <message numerus="yes">
        <source>It found no route, but there is one of %Ln move(s).</source>
        <translation>
            <numerusform>Es fand keinen Weg, aber es gibt einen mit %Ln Zug.</numerusform>
            <numerusform>Es fand keinen Weg, aber es gibt einen mit %Ln Zügen.</numerusform>
        </translation>
    </message>
    <message>
        <source>It said that there is no route while %1 was still waiting.</source>
        <translation>Es meldete, es gebe keinen Weg, während %1 noch wartete.</translation>
    </message>
    <message>
        <source>The route runs backward: it begins at %1, and the start is %2.</source>
        <translation>Der Weg läuft rückwärts: Er beginnt bei %1, und der Start ist %2.</translation>
    </message>
    <message>
        <source>The route begins at %1, but the start is %2.</source>
        <translation>Der Weg beginnt bei %1, aber der Start ist %2.</translation>
    </message>
    <message>
        <source>The route passes through %1, which was never visited.</source>
        <translation>Der Weg führt durch %1, das nie besucht wurde.</translation>
    </message>
    <message>
        <source>The route goes from %1 to %2, but no passage joins them.</source>
        <translation>Der Weg geht von %1 nach %2, aber kein Gang verbindet sie.</translation>
    </message>
    <message>
        <source>The route ends at %1, which is not a goal.</source>
        <translation>Der Weg endet bei %1, das kein Ziel ist.</translation>
    </message>
    <message>
        <source>The route costs %1, but there is one that costs %2.</source>
        <translation>Der Weg kostet %1, aber es gibt einen, der %2 kostet.</translation>
    </message>
    <message>
        <source>The route has %1 moves, but there is one with %2.</source>
        <translation>Der Weg hat %1 Züge, aber es gibt einen mit %2.</translation>
    </message>
    <message>
        <source>“%1” was taken for debugging: cells are given as plain numbers.</source>
        <translation>„%1“ galt als eigene Ausgabe: Zellen werden als bloße Zahlen angegeben.</translation>
    </message>
    <message>
        <source>“%1” cannot be started. Is it installed, and may it be run?</source>
        <translation>„%1“ lässt sich nicht starten. Ist es installiert und ausführbar?</translation>
    </message>
    <message>
        <source>A program cannot be checked as “%1”. The rules are: %2.</source>
        <translation>Ein Programm lässt sich nicht als „%1“ prüfen. Die Regeln sind: %2.</translation>
    </message>
    <message>
        <source>The command of the program is empty.</source>
        <translation>Der Befehl des Programms ist leer.</translation>
    </message>
    <message>
        <source>A program can be given a maze of up to %1 cells.</source>
        <translation>Ein Programm kann ein Labyrinth mit bis zu %1 Zellen erhalten.</translation>
    </message>
    <message>
        <source>It does not compile. %1</source>
        <translation>Es lässt sich nicht übersetzen. %1</translation>
    </message>
    <message>
        <source>Step %1 took cell %2, but the cells are numbered 0 to %3.</source>
        <translation>Schritt %1 nahm Zelle %2, aber die Zellen haben die Nummern 0 bis %3.</translation>
    </message>
    <message>
        <source>Step 1 took %1, but the start is %2.</source>
        <translation>Schritt 1 nahm %1, aber der Start ist %2.</translation>
    </message>
    <message>
        <source>Step %1 took %2, which no passage joins to a visited cell.</source>
        <translation>Schritt %1 nahm %2, das kein Gang mit einer besuchten Zelle verbindet.</translation>
    </message>
    <message>
        <source>Step %1 took %2, %3, while %4 was waiting, %5.</source>
        <translation>Schritt %1 nahm %2, %3, während %4 wartete, %5.</translation>
    </message>
    <message>
        <source>Step %1 took %2 with %3, while %4 was waiting with %5.</source>
        <translation>Schritt %1 nahm %2 (%3), während %4 wartete (%5).</translation>
    </message>
    <message>
        <source>%1 was found again by a cheaper way: do you lower its g?</source>
        <translation>%1 wurde auf einem billigeren Weg erneut gefunden: Senken Sie sein g?</translation>
    </message>
    <message>
        <source>It seems to ignore cost.</source>
        <translation>Es scheint die Kosten zu ignorieren.</translation>
    </message>
    <message>
        <source>This is a breadth-first order: is your stack a queue?</source>
        <translation>Das ist die Reihenfolge einer Breitensuche: Ist Ihr Stapel eine Warteschlange?</translation>
    </message>
    <message>
        <source>This is a breadth-first order: is your frontier sorted?</source>
        <translation>Das ist die Reihenfolge einer Breitensuche: Ist Ihre Front sortiert?</translation>
    </message>
    <message>
        <source>This is the order of the least g: it seems to ignore h.</source>
        <translation>Das ist die Reihenfolge des kleinsten g: Es scheint h zu ignorieren.</translation>
    </message>
    <message>
        <source>This is the order of the least cost, as in Dijkstra&apos;s algorithm.</source>
        <translation>Das ist die Reihenfolge der geringsten Kosten, wie bei Dijkstra.</translation>
    </message>
    <message>
        <source>This is the order of the least g + h, as in A*.</source>
        <translation>Das ist die Reihenfolge des kleinsten g + h, wie bei A*.</translation>
    </message>
    <message>
        <source>This is a greedy order, by h alone: it seems to forget g.</source>
        <translation>Das ist eine gierige Reihenfolge, nur nach h: Es scheint g zu vergessen.</translation>
    </message>
    <message>
        <source>This is a depth-first order: is your queue a stack?</source>
        <translation>Das ist die Reihenfolge einer Tiefensuche: Ist Ihre Warteschlange ein Stapel?</translation>
    </message>
    <message>
        <source>This is a depth-first order: is your frontier sorted?</source>
        <translation>Das ist die Reihenfolge einer Tiefensuche: Ist Ihre Front sortiert?</translation>
    </message>
    <message>
        <source>your program, checked as %1</source>
        <translation>Ihr Programm, geprüft als %1</translation>
    </message>
    <message>
        <source>your program</source>
        <translation>Ihr Programm</translation>
    </message>
    <message>
        <source>The program took %1.</source>
        <translation>Das Programm nahm %1.</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Gestoppt</translation>
    </message>
    <message>
        <source>Waiting, as its visits imply</source>
        <translation>Wartend, seinen Besuchen zufolge</translation>
    </message>
    <message>
        <source>%1 was stopped at its first mistake.</source>
        <translation>%1 wurde beim ersten Fehler gestoppt.</translation>
    </message>
    <message>
        <source>Follow the arrow in, and find your way through the maze.</source>
        <translation>Folge dem Pfeil hinein und finde den Weg durch das Labyrinth.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>This maze cannot be solved: no route leads from the start to a goal.</source>
        <translation>Dieses Labyrinth ist unlösbar: Kein Weg führt vom Start zu einem Ziel.</translation>
    </message>
    <message>
        <source>A saved book keeps its mazes, so --%1 does not apply.</source>
        <translation>Ein gespeichertes Buch behält seine Labyrinthe, --%1 gilt daher nicht.</translation>
    </message>
    <message>
        <source>%1 cannot be opened. %2</source>
        <translation>%1 lässt sich nicht öffnen. %2</translation>
    </message>
    <message>
        <source>The .pdf or .book file to write, or with --format a new folder.</source>
        <translation>Die zu schreibende .pdf- oder .book-Datei, mit --format ein neuer Ordner.</translation>
    </message>
    <message>
        <source>More margin on the side of the binding (default: 5, and more in a thick book).</source>
        <translation>Mehr Rand auf der Seite der Bindung (Standard: 5, in einem dicken Buch mehr).</translation>
    </message>
    <message>
        <source>A class set: different mazes of like difficulty, one a page.</source>
        <translation>Ein Klassensatz: verschiedene, ähnlich schwere Labyrinthe, eines je Seite.</translation>
    </message>
    <message>
        <source>Lines for a name and the date on each page.</source>
        <translation>Zeilen für Name und Datum auf jeder Seite.</translation>
    </message>
    <message>
        <source>A sentence under the title.</source>
        <translation>Ein Satz unter dem Titel.</translation>
    </message>
    <message>
        <source>Leave out the title page.</source>
        <translation>Die Titelseite weglassen.</translation>
    </message>
    <message>
        <source>Leave out the mazes&apos; codes.</source>
        <translation>Die Codes der Labyrinthe weglassen.</translation>
    </message>
    <message>
        <source>The resolution of PNGs (default 300).</source>
        <translation>Die Auflösung von PNGs (Standard: 300).</translation>
    </message>
    <message>
        <source>A saved .book file, in place of new mazes.</source>
        <translation>Eine gespeicherte .book-Datei anstelle neuer Labyrinthe.</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>Daily maze, %1</source>
        <translation>Labyrinth des Tages, %1</translation>
    </message>
    <message>
        <source>Your stars and your streak cannot be read. %1 %2</source>
        <translation>Ihre Sterne und Ihre Serie lassen sich nicht lesen. %1 %2</translation>
    </message>
    <message>
        <source>Paused. Press P or click to go on.</source>
        <translation>Pause. Weiter mit P oder einem Klick.</translation>
    </message>
    <message>
        <source>The printer cannot be reached.</source>
        <translation>Der Drucker ist nicht erreichbar.</translation>
    </message>
    <message>
        <source>The page has no room for a maze. Choose larger paper or smaller margins.</source>
        <translation>Die Seite hat keinen Platz für ein Labyrinth. Wählen Sie größeres Papier oder kleinere Ränder.</translation>
    </message>
</context>
<context>
    <name>TimelineBar</name>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>The order in which neighbours are explored</source>
        <translation>Die Reihenfolge, in der Nachbarn erkundet werden</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Schritt %1 von %2</translation>
    </message>
    <message>
        <source>%1 steps/s</source>
        <translation>%1 Schritte/s</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>Maximal</translation>
    </message>
</context>
<context>
    <name>TrialsModel</name>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
</context>
<context>
    <name>ViewController</name>
    <message>
        <source>The language changes when Mazerace is next started.</source>
        <translation>Die Sprache ändert sich beim nächsten Start von Mazerace.</translation>
    </message>
</context>
<context>
    <name>WinCard</name>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Your moves</source>
        <translation>Ihre Züge</translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation>Kürzester Weg</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Bestzeit</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Copy Result</source>
        <translation>Ergebnis kopieren</translation>
    </message>
    <message>
        <source>Watch Its Search</source>
        <translation>Seine Suche ansehen</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln Stern</numerusform>
            <numerusform>%Ln Sterne</numerusform>
        </translation>
    </message>
    <message>
        <source>You made it!</source>
        <translation>Geschafft!</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Gut gemacht!</translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation>Perfekt!</translation>
    </message>
    <message>
        <source>A new personal best!</source>
        <translation>Neuer persönlicher Rekord!</translation>
    </message>
    <message numerus="yes">
        <source>Your streak: %Ln day(s).</source>
        <translation>
            <numerusform>Ihre Serie: %Ln Tag.</numerusform>
            <numerusform>Ihre Serie: %Ln Tage.</numerusform>
        </translation>
    </message>
    <message>
        <source>The third star is for a walk without help.</source>
        <translation>Den dritten Stern gibt es nur ohne Hilfe.</translation>
    </message>
    <message>
        <source>Fewer moves earn more stars.</source>
        <translation>Weniger Züge bringen mehr Sterne.</translation>
    </message>
    <message>
        <source>Next Level (Enter)</source>
        <translation>Nächstes Level (Eingabe)</translation>
    </message>
    <message>
        <source>Next Maze (Enter)</source>
        <translation>Nächstes Labyrinth (Eingabe)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln Zug</numerusform>
            <numerusform>%Ln Züge</numerusform>
        </translation>
    </message>
</context>
</TS>
