<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>DailyDialog</name>
    <message numerus="yes">
        <source>Your streak: %Ln day(s). A maze counts if you finish it on its day.</source>
        <translation>
            <numerusform>Your streak: %Ln day. A maze counts if you finish it on its day.</numerusform>
            <numerusform>Your streak: %Ln days. A maze counts if you finish it on its day.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln move</numerusform>
            <numerusform>%Ln moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ExerciseDialog</name>
    <message numerus="yes">
        <source>A sheet takes about %Ln step(s).</source>
        <translation>
            <numerusform>A sheet takes about %Ln step.</numerusform>
            <numerusform>A sheet takes about %Ln steps.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ExperimentWindow</name>
    <message numerus="yes">
        <source>About %Ln second(s) left</source>
        <translation>
            <numerusform>About %Ln second left</numerusform>
            <numerusform>About %Ln seconds left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>About %Ln minute(s) left</source>
        <translation>
            <numerusform>About %Ln minute left</numerusform>
            <numerusform>About %Ln minutes left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stop Using %Ln &amp;File(s)</source>
        <translation>
            <numerusform>Stop Using %Ln &amp;File</numerusform>
            <numerusform>Stop Using %Ln &amp;Files</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FinishPanel</name>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln move</numerusform>
            <numerusform>%Ln moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>InspectorDock</name>
    <message numerus="yes">
        <source>%Ln cell(s) waiting, next first</source>
        <translation>
            <numerusform>%Ln cell waiting, next first</numerusform>
            <numerusform>%Ln cells waiting, next first</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LaneBanner</name>
    <message numerus="yes">
        <source>%Ln visit(s) repeated an earlier one.</source>
        <translation>
            <numerusform>%Ln visit repeated an earlier one.</numerusform>
            <numerusform>%Ln visits repeated an earlier one.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LegendBar</name>
    <message numerus="yes">
        <source>0 to %Ln move(s) from the start</source>
        <translation>
            <numerusform>0 to %Ln move from the start</numerusform>
            <numerusform>0 to %Ln moves from the start</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LevelsDialog</name>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln star</numerusform>
            <numerusform>%Ln stars</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MazeDisplay</name>
    <message numerus="yes">
        <source>You reached the goal in %Ln move(s).</source>
        <translation>
            <numerusform>You reached the goal in %Ln move.</numerusform>
            <numerusform>You reached the goal in %Ln moves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Pane</name>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln move</numerusform>
            <numerusform>%Ln moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln hint(s)</source>
        <translation>
            <numerusform>%Ln hint</numerusform>
            <numerusform>%Ln hints</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlayBar</name>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln move</numerusform>
            <numerusform>%Ln moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PrintStage</name>
    <message numerus="yes">
        <source>%Ln maze(s)</source>
        <translation>
            <numerusform>%Ln maze</numerusform>
            <numerusform>%Ln mazes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s)</source>
        <translation>
            <numerusform>%Ln page</numerusform>
            <numerusform>%Ln pages</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln move</numerusform>
            <numerusform>%Ln moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln trial(s) from seed %1</source>
        <translation>
            <numerusform>%Ln trial from seed %1</numerusform>
            <numerusform>%Ln trials from seed %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln short row(s) were padded with free cells.</source>
        <translation>
            <numerusform>%Ln short row was padded with free cells.</numerusform>
            <numerusform>%Ln short rows were padded with free cells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The two sides of %Ln wall(s) disagree; each is taken as a wall.</source>
        <translation>
            <numerusform>The two sides of %Ln wall disagree; each is taken as a wall.</numerusform>
            <numerusform>The two sides of %Ln walls disagree; each is taken as a wall.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s)</source>
        <translation>
            <numerusform>%Ln cell</numerusform>
            <numerusform>%Ln cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln step(s)</source>
        <translation>
            <numerusform>%Ln step</numerusform>
            <numerusform>%Ln steps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln maze(s)</source>
        <translation>
            <numerusform>%Ln maze</numerusform>
            <numerusform>%Ln mazes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Means with 95% intervals, each over %Ln maze(s)</source>
        <translation>
            <numerusform>Means with 95% intervals, each over %Ln maze</numerusform>
            <numerusform>Means with 95% intervals, each over %Ln mazes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln maze(s) from %2 to %3</source>
        <translation>
            <numerusform>%1: %Ln maze from %2 to %3</numerusform>
            <numerusform>%1: %Ln mazes from %2 to %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s) walked</source>
        <translation>
            <numerusform>%Ln move walked</numerusform>
            <numerusform>%Ln moves walked</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It marks no ends, and its outer wall has %Ln gap(s).</source>
        <translation>
            <numerusform>It marks no ends, and its outer wall has %Ln gap.</numerusform>
            <numerusform>It marks no ends, and its outer wall has %Ln gaps.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %Ln mark(s), and it is not clear which are the ends.</source>
        <translation>
            <numerusform>It has %Ln mark, and it is not clear which are the ends.</numerusform>
            <numerusform>It has %Ln marks, and it is not clear which are the ends.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln ring(s)</source>
        <translation>
            <numerusform>%Ln ring</numerusform>
            <numerusform>%Ln rings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln file</numerusform>
            <numerusform>%Ln files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln repeated visit(s)</source>
        <translation>
            <numerusform>%Ln repeated visit</numerusform>
            <numerusform>%Ln repeated visits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It found no route, but there is one of %Ln move(s).</source>
        <translation>
            <numerusform>It found no route, but there is one of %Ln move.</numerusform>
            <numerusform>It found no route, but there is one of %Ln moves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WinCard</name>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln star</numerusform>
            <numerusform>%Ln stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your streak: %Ln day(s).</source>
        <translation>
            <numerusform>Your streak: %Ln day.</numerusform>
            <numerusform>Your streak: %Ln days.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln move</numerusform>
            <numerusform>%Ln moves</numerusform>
        </translation>
    </message>
</context>
</TS>
