<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES">
<context>
    <name>BookController</name>
    <message>
        <source>Mazerace book (*.book)</source>
        <translation>Libro de Mazerace (*.book)</translation>
    </message>
    <message>
        <source>The book in Print has changes that are not saved. Save them?</source>
        <translation>El libro de «Imprimir» tiene cambios sin guardar. ¿Guardarlos?</translation>
    </message>
    <message>
        <source>The unsaved book has been restored, and waits in Print.</source>
        <translation>Se ha restaurado el libro sin guardar, y espera en «Imprimir».</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>Open Mazes</source>
        <translation>Abrir laberintos</translation>
    </message>
    <message>
        <source>Save Puzzle Book</source>
        <translation>Guardar libro de laberintos</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>Documento PDF (*.pdf)</translation>
    </message>
    <message>
        <source>A new folder (*)</source>
        <translation>Una carpeta nueva (*)</translation>
    </message>
    <message>
        <source>The pages have gone to the printer.</source>
        <translation>Las páginas se han enviado a la impresora.</translation>
    </message>
</context>
<context>
    <name>BookForm</name>
    <message>
        <source>Title:</source>
        <translation>Título:</translation>
    </message>
    <message>
        <source>Instruction:</source>
        <translation>Instrucción:</translation>
    </message>
    <message>
        <source>Paper:</source>
        <translation>Papel:</translation>
    </message>
    <message>
        <source>Mazes:</source>
        <translation>Laberintos:</translation>
    </message>
    <message>
        <source>On a page:</source>
        <translation>Por página:</translation>
    </message>
    <message>
        <source>Cells across:</source>
        <translation>Celdas de ancho:</translation>
    </message>
    <message>
        <source>Cells across the easiest maze</source>
        <translation>Celdas de ancho del laberinto más fácil</translation>
    </message>
    <message>
        <source>to</source>
        <translation>a</translation>
    </message>
    <message>
        <source>Cells across the hardest maze</source>
        <translation>Celdas de ancho del laberinto más difícil</translation>
    </message>
    <message>
        <source>Outlines:</source>
        <translation>Siluetas:</translation>
    </message>
    <message>
        <source>Title page</source>
        <translation>Portada</translation>
    </message>
    <message>
        <source>Name and Date lines</source>
        <translation>Líneas de nombre y fecha</translation>
    </message>
    <message>
        <source>Answers at the back</source>
        <translation>Soluciones al final</translation>
    </message>
    <message>
        <source>Maze codes in small print</source>
        <translation>Códigos en letra pequeña</translation>
    </message>
    <message>
        <source>Generator:</source>
        <translation>Generador:</translation>
    </message>
    <message>
        <source>Walls:</source>
        <translation>Paredes:</translation>
    </message>
    <message>
        <source>% of a cell</source>
        <translation> % de una celda</translation>
    </message>
    <message>
        <source>Margin:</source>
        <translation>Margen:</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source>Gutter:</source>
        <translation>Medianil:</translation>
    </message>
    <message>
        <source>by the page count</source>
        <translation>según las páginas</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Ficha</translation>
    </message>
    <message>
        <source>Class Set</source>
        <translation>Para la clase</translation>
    </message>
    <message>
        <source>Book</source>
        <translation>Libro</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Sin silueta</translation>
    </message>
</context>
<context>
    <name>BookModel</name>
    <message>
        <source>My Book of Mazes</source>
        <translation>Mi libro de laberintos</translation>
    </message>
    <message>
        <source>Generating</source>
        <translation>Generando</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Abriendo</translation>
    </message>
    <message>
        <source>Title page</source>
        <translation>Portada</translation>
    </message>
    <message>
        <source>Mazes %1 to %2</source>
        <translation>Laberintos %1 a %2</translation>
    </message>
    <message>
        <source>Maze %1</source>
        <translation>Laberinto %1</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Soluciones</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>En blanco</translation>
    </message>
</context>
<context>
    <name>ChallengeDialog</name>
    <message>
        <source>Race an Algorithm</source>
        <translation>Competir con un algoritmo</translation>
    </message>
    <message>
        <source>&amp;Rival</source>
        <translation>&amp;Rival</translation>
    </message>
    <message>
        <source>&amp;Pace</source>
        <translation>R&amp;itmo</translation>
    </message>
    <message>
        <source> steps a second</source>
        <translation> pasos por segundo</translation>
    </message>
    <message>
        <source>The algorithm starts with your first move. Two bars show who is ahead, and you can watch its search after the finish.</source>
        <translation>El algoritmo arranca con su primer movimiento. Dos barras muestran quién va delante, y al terminar puede ver su búsqueda.</translation>
    </message>
</context>
<context>
    <name>ChartView</name>
    <message>
        <source>Press Run to race the solvers on many mazes.</source>
        <translation>Pulse Ejecutar para enfrentar los algoritmos en muchos laberintos.</translation>
    </message>
    <message>
        <source>Click to watch such a race.</source>
        <translation>Haga clic para ver una carrera así.</translation>
    </message>
</context>
<context>
    <name>DailyDialog</name>
    <message>
        <source>Daily Maze</source>
        <translation>Laberinto del día</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jugar</translation>
    </message>
    <message numerus="yes">
        <source>Your streak: %Ln day(s). A maze counts if you finish it on its day.</source>
        <translation>
            <numerusform>Su racha: %Ln día. Un laberinto cuenta si lo termina en su día.</numerusform>
            <numerusform>Su racha: %Ln días. Un laberinto cuenta si lo termina en su día.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not finished yet.</source>
        <translation>Aún sin terminar.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln movimiento</numerusform>
            <numerusform>%Ln movimientos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DocumentKeeper</name>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Abriendo</translation>
    </message>
    <message>
        <source>%1 cannot be opened. %2</source>
        <translation>No se puede abrir %1. %2</translation>
    </message>
    <message>
        <source>%1 has been changed elsewhere since it was opened here. Overwrite it?</source>
        <translation>%1 ha cambiado en otro lugar desde que se abrió aquí. ¿Sobrescribirlo?</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Guardando</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se ha guardado %1</translation>
    </message>
    <message>
        <source>Unsaved work cannot be restored. %1 %2</source>
        <translation>No se puede restaurar el trabajo sin guardar. %1 %2</translation>
    </message>
</context>
<context>
    <name>EditController</name>
    <message>
        <source>Cost of painted terrain</source>
        <translation>Coste del terreno pintado</translation>
    </message>
    <message>
        <source>Cost </source>
        <translation>Coste </translation>
    </message>
</context>
<context>
    <name>EmptyGridDialog</name>
    <message>
        <source>Empty Grid</source>
        <translation>Cuadrícula vacía</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Anchura</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>A&amp;ltura</translation>
    </message>
</context>
<context>
    <name>ExerciseDialog</name>
    <message>
        <source>Exercise Sheets</source>
        <translation>Hojas de ejercicios</translation>
    </message>
    <message>
        <source>Each sheet has another maze of about the same length, a blank table of steps, and a page in the key.</source>
        <translation>Cada hoja tiene otro laberinto de longitud parecida, una tabla de pasos en blanco y una página en el solucionario.</translation>
    </message>
    <message>
        <source>&amp;Search:</source>
        <translation>&amp;Búsqueda:</translation>
    </message>
    <message>
        <source>&amp;Number of sheets:</source>
        <translation>&amp;Número de hojas:</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Ancho:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>A&amp;lto:</translation>
    </message>
    <message>
        <source>&amp;Loops:</source>
        <translation>B&amp;ucles:</translation>
    </message>
    <message>
        <source>%</source>
        <translation> %</translation>
    </message>
    <message>
        <source>T&amp;errain:</source>
        <translation>T&amp;erreno:</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;Título:</translation>
    </message>
    <message>
        <source>&amp;Paper:</source>
        <translation>&amp;Papel:</translation>
    </message>
    <message numerus="yes">
        <source>A sheet takes about %Ln step(s).</source>
        <translation>
            <numerusform>Una hoja lleva cerca de %Ln paso.</numerusform>
            <numerusform>Una hoja lleva unos %Ln pasos.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ExperimentWindow</name>
    <message>
        <source>Experiment</source>
        <translation>Experimento</translation>
    </message>
    <message>
        <source>S&amp;olvers</source>
        <translation>&amp;Algoritmos</translation>
    </message>
    <message>
        <source>&amp;Generators</source>
        <translation>&amp;Generadores</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Anchura</translation>
    </message>
    <message>
        <source>×</source>
        <translation>×</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>&amp;Loops</source>
        <translation>&amp;Ciclos</translation>
    </message>
    <message>
        <source> %</source>
        <translation> %</translation>
    </message>
    <message>
        <source>T&amp;errain</source>
        <translation>&amp;Terreno</translation>
    </message>
    <message>
        <source>En&amp;ds</source>
        <translation>&amp;Extremos</translation>
    </message>
    <message>
        <source>At the corners</source>
        <translation>En las esquinas</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>Farthest apart</source>
        <translation>Lo más lejos posible</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>&amp;Trials</source>
        <translation>E&amp;nsayos</translation>
    </message>
    <message>
        <source>&amp;First seed</source>
        <translation>&amp;Primera semilla</translation>
    </message>
    <message>
        <source>S&amp;weep</source>
        <translation>&amp;Variar</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>Share of loops</source>
        <translation>Proporción de ciclos</translation>
    </message>
    <message>
        <source>Neighbour order</source>
        <translation>Orden de vecinos</translation>
    </message>
    <message>
        <source>&amp;Values</source>
        <translation>Va&amp;lores</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>E&amp;jecutar</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Kind of chart</source>
        <translation>Tipo de gráfico</translation>
    </message>
    <message>
        <source>Histograms</source>
        <translation>Histogramas</translation>
    </message>
    <message>
        <source>One against another</source>
        <translation>Uno contra otro</translation>
    </message>
    <message>
        <source>Means with intervals</source>
        <translation>Medias con intervalos</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Medida</translation>
    </message>
    <message>
        <source>Mazes</source>
        <translation>Laberintos</translation>
    </message>
    <message>
        <source>First solver of the race</source>
        <translation>Primer algoritmo de la carrera</translation>
    </message>
    <message>
        <source>against</source>
        <translation>contra</translation>
    </message>
    <message>
        <source>Second solver of the race</source>
        <translation>Segundo algoritmo de la carrera</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Gráfico</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Ensayos</translation>
    </message>
    <message>
        <source>Click a row to watch its race</source>
        <translation>Haga clic en una fila para ver su carrera</translation>
    </message>
    <message>
        <source>Show the &amp;Most Lopsided Race</source>
        <translation>Ver la carrera &amp;más desigual</translation>
    </message>
    <message>
        <source>&amp;Copy Summary</source>
        <translation>Copiar &amp;resumen</translation>
    </message>
    <message>
        <source>&amp;Save Trials…</source>
        <translation>G&amp;uardar ensayos…</translation>
    </message>
    <message>
        <source>Save C&amp;hart…</source>
        <translation>Guar&amp;dar gráfico…</translation>
    </message>
    <message>
        <source>Save Trials</source>
        <translation>Guardar ensayos</translation>
    </message>
    <message>
        <source>Comma-separated values (*.csv)</source>
        <translation>Valores separados por comas (*.csv)</translation>
    </message>
    <message>
        <source>Save Chart</source>
        <translation>Guardar gráfico</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message numerus="yes">
        <source>About %Ln second(s) left</source>
        <translation>
            <numerusform>Queda cerca de %Ln segundo</numerusform>
            <numerusform>Quedan unos %Ln segundos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>About %Ln minute(s) left</source>
        <translation>
            <numerusform>Queda cerca de %Ln minuto</numerusform>
            <numerusform>Quedan unos %Ln minutos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 trials</source>
        <translation>%1 de %2 ensayos</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Algoritmo</translation>
    </message>
    <message>
        <source>Generator</source>
        <translation>Generador</translation>
    </message>
    <message>
        <source>As in this maze</source>
        <translation>Como en este laberinto</translation>
    </message>
    <message>
        <source>The trials of the last experiment are not saved. Replace them?</source>
        <translation>Los ensayos del último experimento no están guardados. ¿Reemplazarlos?</translation>
    </message>
    <message>
        <source>Experiment: %1</source>
        <translation>Experimento: %1</translation>
    </message>
    <message>
        <source>&amp;Add a Solver with Settings…</source>
        <translation>&amp;Añadir con ajustes…</translation>
    </message>
    <message>
        <source>Use My &amp;Files…</source>
        <translation>Usar mis arc&amp;hivos…</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terreno</translation>
    </message>
    <message>
        <source>Weight of h</source>
        <translation>Peso de h</translation>
    </message>
    <message>
        <source>Log axis</source>
        <translation>Eje log.</translation>
    </message>
    <message>
        <source>Open Mazes</source>
        <translation>Abrir laberintos</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Abriendo</translation>
    </message>
    <message numerus="yes">
        <source>Stop Using %Ln &amp;File(s)</source>
        <translation>
            <numerusform>Dejar de usar %Ln arc&amp;hivo</numerusform>
            <numerusform>Dejar de usar %Ln arc&amp;hivos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ExportController</name>
    <message>
        <source>Export Picture</source>
        <translation>Exportar imagen</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>Documento PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exportando</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se ha guardado %1</translation>
    </message>
    <message>
        <source>The picture is too large for the clipboard. Save it as a file.</source>
        <translation>La imagen es demasiado grande para el portapapeles. Guárdela como archivo.</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>La imagen está en el portapapeles.</translation>
    </message>
    <message>
        <source>Export Race</source>
        <translation>Exportar carrera</translation>
    </message>
    <message>
        <source>GIF animation (*.gif)</source>
        <translation>Animación GIF (*.gif)</translation>
    </message>
    <message>
        <source>PDF with a page a step (*.pdf)</source>
        <translation>PDF con una página por paso (*.pdf)</translation>
    </message>
    <message>
        <source>Save Exercise Sheets</source>
        <translation>Guardar hojas de ejercicios</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Export or Print</source>
        <translation>Exportar o imprimir</translation>
    </message>
    <message>
        <source>S&amp;how</source>
        <translation>&amp;Mostrar</translation>
    </message>
    <message>
        <source>The puzzle</source>
        <translation>El laberinto</translation>
    </message>
    <message>
        <source>The puzzle with its solution</source>
        <translation>El laberinto con su solución</translation>
    </message>
    <message>
        <source>The view as it is now</source>
        <translation>La vista actual</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Título</translation>
    </message>
    <message>
        <source>&amp;Cell size</source>
        <translation>Tamaño &amp;de celda</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>On paper, 96 pixels are an inch</source>
        <translation>En papel, 96 píxeles son una pulgada</translation>
    </message>
    <message>
        <source>&amp;Wall thickness</source>
        <translation>&amp;Grosor de pared</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>G&amp;uardar…</translation>
    </message>
    <message>
        <source>C&amp;opy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimir…</translation>
    </message>
    <message>
        <source>%1 pixels as PNG</source>
        <translation>%1 píxeles como PNG</translation>
    </message>
    <message>
        <source>The preview shows only a corner.</source>
        <translation>La vista previa solo muestra una esquina.</translation>
    </message>
    <message>
        <source>Pap&amp;er</source>
        <translation>Pap&amp;el</translation>
    </message>
    <message>
        <source>For a PDF or a printer</source>
        <translation>Para un PDF o una impresora</translation>
    </message>
    <message>
        <source>This maze cannot be solved: no route leads from the start to a goal.</source>
        <translation>Este laberinto no tiene solución: ninguna ruta lleva de la salida a una meta.</translation>
    </message>
</context>
<context>
    <name>FinishPanel</name>
    <message>
        <source>Finished</source>
        <translation>Terminado</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Your moves</source>
        <translation>Sus movimientos</translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>Su récord</translation>
    </message>
    <message>
        <source>Cells visited</source>
        <translation>Celdas visitadas</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>Next Maze</source>
        <translation>Siguiente laberinto</translation>
    </message>
    <message>
        <source>Copy Code</source>
        <translation>Copiar código</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln movimiento</numerusform>
            <numerusform>%Ln movimientos</numerusform>
        </translation>
    </message>
    <message>
        <source>Not one move too many.</source>
        <translation>Ni un movimiento de más.</translation>
    </message>
    <message>
        <source>A new personal best!</source>
        <translation>¡Nuevo récord personal!</translation>
    </message>
    <message>
        <source>Helped by a hint or a shown solution, so it is ranked with helped runs.</source>
        <translation>Con una pista o la solución a la vista, así que cuenta entre las partidas con ayuda.</translation>
    </message>
</context>
<context>
    <name>FinishReporter</name>
    <message>
        <source>Comparing with the searches</source>
        <translation>Comparando con las búsquedas</translation>
    </message>
</context>
<context>
    <name>FrontierModel</name>
    <message>
        <source>Cell</source>
        <translation>Celda</translation>
    </message>
    <message>
        <source>The way to the cell: its cost for Dijkstra and A*, otherwise its moves</source>
        <translation>El camino hasta la celda: su coste en Dijkstra y A*; si no, sus movimientos</translation>
    </message>
    <message>
        <source>Its column and row, from the top left</source>
        <translation>Su columna y fila, desde arriba a la izquierda</translation>
    </message>
    <message>
        <source>The estimate of the way left to the nearest goal</source>
        <translation>La estimación de lo que falta hasta la meta más cercana</translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message>
        <source>Looking for a hint</source>
        <translation>Buscando una pista</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>Your game and edits cannot be kept for the next launch. %1</source>
        <translation>No se pueden conservar la partida y los cambios para el próximo inicio. %1</translation>
    </message>
</context>
<context>
    <name>HistoryController</name>
    <message>
        <source>There is no earlier maze.</source>
        <translation>No hay ningún laberinto anterior.</translation>
    </message>
    <message>
        <source>There is no later maze.</source>
        <translation>No hay ningún laberinto posterior.</translation>
    </message>
    <message>
        <source>Mazerace was stopped while a maze had unsaved edits. Restore that maze?</source>
        <translation>Mazerace se detuvo con cambios sin guardar en un laberinto. ¿Restaurarlo?</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Restaurar</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>&amp;Más tarde</translation>
    </message>
    <message>
        <source>That maze is open in another window.</source>
        <translation>Ese laberinto está abierto en otra ventana.</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Is This the Maze?</source>
        <translation>¿Es este el laberinto?</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Inicio</translation>
    </message>
    <message>
        <source>x,y or click a cell</source>
        <translation>x,y o clic en una celda</translation>
    </message>
    <message>
        <source>&amp;Goals</source>
        <translation>&amp;Metas</translation>
    </message>
    <message>
        <source>x,y x,y or right-click a cell</source>
        <translation>x,y x,y o clic derecho en una celda</translation>
    </message>
    <message>
        <source>%1 cells.</source>
        <translation>%1 celdas.</translation>
    </message>
    <message>
        <source>Ways to read the file</source>
        <translation>Formas de leer el archivo</translation>
    </message>
</context>
<context>
    <name>InspectorDock</name>
    <message>
        <source>Inspector</source>
        <translation>Inspector</translation>
    </message>
    <message>
        <source>Search to inspect</source>
        <translation>Búsqueda que inspeccionar</translation>
    </message>
    <message>
        <source>Frontier</source>
        <translation>Frontera</translation>
    </message>
    <message>
        <source>Start a search to look inside it.</source>
        <translation>Inicie una búsqueda para verla por dentro.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s) waiting, next first</source>
        <translation>
            <numerusform>%Ln celda en espera</numerusform>
            <numerusform>%Ln celdas en espera, por orden</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>JobIndicator</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>KeysDialog</name>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>In the maze</source>
        <translation>En el laberinto</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>Caminar</translation>
    </message>
    <message>
        <source>Arrows, or %1</source>
        <translation>Flechas o %1</translation>
    </message>
    <message>
        <source>Run to the next junction</source>
        <translation>Correr hasta el próximo cruce</translation>
    </message>
    <message>
        <source>Shift with a direction</source>
        <translation>Mayús con una dirección</translation>
    </message>
    <message>
        <source>Walk to a cell</source>
        <translation>Ir a una celda</translation>
    </message>
    <message>
        <source>Click in a straight line or on the trail</source>
        <translation>Clic en línea recta o en el rastro</translation>
    </message>
    <message>
        <source>Zoom and pan</source>
        <translation>Ampliar y desplazar</translation>
    </message>
    <message>
        <source>Wheel and drag</source>
        <translation>Rueda y arrastre</translation>
    </message>
    <message>
        <source>Editing: apply the tool</source>
        <translation>Edición: aplicar la herramienta</translation>
    </message>
    <message>
        <source>Enter, or click</source>
        <translation>Intro o clic</translation>
    </message>
    <message>
        <source>Editing: change a wall</source>
        <translation>Edición: cambiar una pared</translation>
    </message>
</context>
<context>
    <name>LaneBanner</name>
    <message>
        <source>Smallest Example</source>
        <translation>Ejemplo mínimo</translation>
    </message>
    <message numerus="yes">
        <source>%Ln visit(s) repeated an earlier one.</source>
        <translation>
            <numerusform>%Ln visita repitió una anterior.</numerusform>
            <numerusform>%Ln visitas repitieron una anterior.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LectureController</name>
    <message>
        <source>Mazerace lecture (*.lecture)</source>
        <translation>Clase de Mazerace (*.lecture)</translation>
    </message>
    <message>
        <source>The lecture has changes that are not saved. Save them?</source>
        <translation>La clase tiene cambios sin guardar. ¿Guardarlos?</translation>
    </message>
    <message>
        <source>The unsaved lecture has been restored.</source>
        <translation>Se ha restaurado la clase sin guardar.</translation>
    </message>
    <message>
        <source>This is the last stop.</source>
        <translation>Esta es la última parada.</translation>
    </message>
    <message>
        <source>This is the first stop.</source>
        <translation>Esta es la primera parada.</translation>
    </message>
    <message>
        <source>Lecture</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>&amp;Edit Lecture</source>
        <translation>&amp;Editar clase</translation>
    </message>
    <message>
        <source>A lecture cannot hold your program, so its lane is left out.</source>
        <translation>Una clase no puede contener su programa, así que se omite su calle.</translation>
    </message>
</context>
<context>
    <name>LectureDock</name>
    <message>
        <source>Stops of the lecture</source>
        <translation>Paradas de la clase</translation>
    </message>
    <message>
        <source>↑</source>
        <translation>↑</translation>
    </message>
    <message>
        <source>Move this stop up</source>
        <translation>Subir esta parada</translation>
    </message>
    <message>
        <source>↓</source>
        <translation>↓</translation>
    </message>
    <message>
        <source>Move this stop down</source>
        <translation>Bajar esta parada</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Remove this stop</source>
        <translation>Quitar esta parada</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Undo the last change to the lecture</source>
        <translation>Deshacer el último cambio de la clase</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Add Stop</source>
        <translation>Añadir parada</translation>
    </message>
    <message>
        <source>Add what is on show as a new stop</source>
        <translation>Añadir lo que se ve como parada nueva</translation>
    </message>
    <message>
        <source>Retake</source>
        <translation>Sustituir</translation>
    </message>
    <message>
        <source>Replace this stop by what is on show, and keep its words</source>
        <translation>Sustituir esta parada por lo que se ve y conservar su texto</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Save the lecture</source>
        <translation>Guardar la clase</translation>
    </message>
    <message>
        <source>Lecture</source>
        <translation>Clase</translation>
    </message>
</context>
<context>
    <name>LectureModel</name>
    <message>
        <source>A maze</source>
        <translation>Un laberinto</translation>
    </message>
</context>
<context>
    <name>LegendBar</name>
    <message>
        <source>Legend</source>
        <translation>Leyenda</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Usted</translation>
    </message>
    <message>
        <source>Your trail</source>
        <translation>Su rastro</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Shortest route</source>
        <translation>Ruta más corta</translation>
    </message>
    <message numerus="yes">
        <source>0 to %Ln move(s) from the start</source>
        <translation>
            <numerusform>De 0 a %Ln movimiento del inicio</numerusform>
            <numerusform>De 0 a %Ln movimientos del inicio</numerusform>
        </translation>
    </message>
    <message>
        <source>Not yet built</source>
        <translation>Sin construir</translation>
    </message>
    <message>
        <source>Working here</source>
        <translation>Trabajando aquí</translation>
    </message>
    <message>
        <source>One colour for each set</source>
        <translation>Un color por conjunto</translation>
    </message>
    <message>
        <source>On the stack</source>
        <translation>En la pila</translation>
    </message>
    <message>
        <source>The walk</source>
        <translation>El paseo</translation>
    </message>
    <message>
        <source>May still grow</source>
        <translation>Aún puede crecer</translation>
    </message>
    <message>
        <source>Hunted so far</source>
        <translation>Ya rastreado</translation>
    </message>
    <message>
        <source>The next room</source>
        <translation>La siguiente sala</translation>
    </message>
    <message>
        <source>The current run</source>
        <translation>El tramo actual</translation>
    </message>
    <message>
        <source>Frontier</source>
        <translation>Frontera</translation>
    </message>
    <message>
        <source>Erased loops</source>
        <translation>Ciclos borrados</translation>
    </message>
</context>
<context>
    <name>LevelsDialog</name>
    <message>
        <source>Fog</source>
        <translation>Niebla</translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln estrella</numerusform>
            <numerusform>%Ln estrellas</numerusform>
        </translation>
    </message>
    <message>
        <source>Levels: %1 of %2 Stars</source>
        <translation>Niveles: %1 de %2 estrellas</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>&amp;Maze</source>
        <translation>&amp;Laberinto</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Tool</source>
        <translation>&amp;Herramienta</translation>
    </message>
    <message>
        <source>&amp;Place Start and Goal</source>
        <translation>&amp;Colocar inicio y meta</translation>
    </message>
    <message>
        <source>&amp;Solver</source>
        <translation>&amp;Búsqueda</translation>
    </message>
    <message>
        <source>Neighbour &amp;Order</source>
        <translation>&amp;Orden de vecinos</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>Le&amp;cciones</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jugar</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Nueva partida</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Numbers in Cells</source>
        <translation>&amp;Números en las celdas</translation>
    </message>
    <message>
        <source>Pane&amp;ls</source>
        <translation>&amp;Paneles</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Ayuda</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Barra de herramientas</translation>
    </message>
    <message>
        <source>Editing Tools</source>
        <translation>Herramientas de edición</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>&amp;New Maze…</source>
        <translation>&amp;Nuevo laberinto…</translation>
    </message>
    <message>
        <source>New Maze</source>
        <translation>Nuevo laberinto</translation>
    </message>
    <message>
        <source>&amp;Another Maze</source>
        <translation>&amp;Otro laberinto</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>Otro</translation>
    </message>
    <message>
        <source>Another maze with the same settings</source>
        <translation>Otro laberinto con los mismos ajustes</translation>
    </message>
    <message>
        <source>Empty &amp;Grid…</source>
        <translation>&amp;Cuadrícula vacía…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>A&amp;brir…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Sa&amp;ve As…</source>
        <translation>G&amp;uardar como…</translation>
    </message>
    <message>
        <source>&amp;Copy Maze Code</source>
        <translation>Copiar código &amp;del laberinto</translation>
    </message>
    <message>
        <source>Pas&amp;te Code or Maze</source>
        <translation>&amp;Pegar código o laberinto</translation>
    </message>
    <message>
        <source>&amp;Export Picture…</source>
        <translation>&amp;Exportar imagen…</translation>
    </message>
    <message>
        <source>Copy P&amp;icture</source>
        <translation>Copiar &amp;imagen</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>I&amp;mprimir…</translation>
    </message>
    <message>
        <source>Puzzle &amp;Book…</source>
        <translation>&amp;Libro de laberintos…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>&amp;Edit Maze</source>
        <translation>&amp;Editar laberinto</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>&amp;Walls</source>
        <translation>&amp;Paredes</translation>
    </message>
    <message>
        <source>Solid &amp;Cells</source>
        <translation>&amp;Celdas macizas</translation>
    </message>
    <message>
        <source>&amp;Terrain</source>
        <translation>&amp;Terreno</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Inicio</translation>
    </message>
    <message>
        <source>&amp;Goals</source>
        <translation>&amp;Metas</translation>
    </message>
    <message>
        <source>At the &amp;Corners</source>
        <translation>&amp;En las esquinas</translation>
    </message>
    <message>
        <source>At &amp;Random</source>
        <translation>&amp;Al azar</translation>
    </message>
    <message>
        <source>&amp;Farthest Apart</source>
        <translation>&amp;Lo más lejos posible</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Resolver</translation>
    </message>
    <message>
        <source>Watch one search</source>
        <translation>Ver una búsqueda</translation>
    </message>
    <message>
        <source>&amp;Race</source>
        <translation>&amp;Carrera</translation>
    </message>
    <message>
        <source>Race two searches side by side</source>
        <translation>Enfrentar dos búsquedas lado a lado</translation>
    </message>
    <message>
        <source>E&amp;xperiment…</source>
        <translation>&amp;Experimento…</translation>
    </message>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>&amp;Reproducir o pausar</translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation>&amp;Paso adelante</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>Paso &amp;atrás</translation>
    </message>
    <message>
        <source>F&amp;irst Step</source>
        <translation>Pr&amp;imer paso</translation>
    </message>
    <message>
        <source>&amp;Last Step</source>
        <translation>Ú&amp;ltimo paso</translation>
    </message>
    <message>
        <source>F&amp;aster</source>
        <translation>&amp;Más rápido</translation>
    </message>
    <message>
        <source>&amp;Slower</source>
        <translation>Má&amp;s lento</translation>
    </message>
    <message>
        <source>&amp;Clear</source>
        <translation>&amp;Borrar</translation>
    </message>
    <message>
        <source>Clear the search and keep the maze</source>
        <translation>Borrar la búsqueda y conservar el laberinto</translation>
    </message>
    <message>
        <source>Copy R&amp;esults</source>
        <translation>Copiar res&amp;ultados</translation>
    </message>
    <message>
        <source>&amp;Daily Maze</source>
        <translation>&amp;Laberinto del día</translation>
    </message>
    <message>
        <source>Race an &amp;Algorithm…</source>
        <translation>&amp;Competir con un algoritmo…</translation>
    </message>
    <message>
        <source>&amp;Fog</source>
        <translation>N&amp;iebla</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Pista</translation>
    </message>
    <message>
        <source>&amp;Take Back a Move</source>
        <translation>&amp;Retirar un movimiento</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>R&amp;einiciar</translation>
    </message>
    <message>
        <source>Movement &amp;Keys…</source>
        <translation>&amp;Teclas de movimiento…</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Ampliar</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>&amp;Reducir</translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation>Ajustar a &amp;la ventana</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajustar</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>&amp;Ninguno</translation>
    </message>
    <message>
        <source>&amp;Visit Number</source>
        <translation>Número &amp;de visita</translation>
    </message>
    <message>
        <source>&amp;Distance (g)</source>
        <translation>Distancia (&amp;g)</translation>
    </message>
    <message>
        <source>&amp;Estimate (f = g + h)</source>
        <translation>&amp;Estimación (f = g + h)</translation>
    </message>
    <message>
        <source>&amp;Arrows to Parents</source>
        <translation>&amp;Flechas al predecesor</translation>
    </message>
    <message>
        <source>Distance &amp;Heat Map</source>
        <translation>&amp;Mapa de distancias</translation>
    </message>
    <message>
        <source>&amp;Presentation Mode</source>
        <translation>Modo &amp;de presentación</translation>
    </message>
    <message>
        <source>Follow the &amp;System</source>
        <translation>&amp;Como el sistema</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>C&amp;laro</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Oscuro</translation>
    </message>
    <message>
        <source>Decorative &amp;Motion</source>
        <translation>M&amp;ovimiento decorativo</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Teclas</translation>
    </message>
    <message>
        <source>&amp;About Mazerace</source>
        <translation>&amp;Acerca de Mazerace</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Acerca &amp;de Qt</translation>
    </message>
    <message>
        <source>Mazerace %1

Generate mazes, walk them, and race searches through them.

The German and Spanish texts are model-translated.</source>
        <translation>Mazerace %1

Genere laberintos, recórralos y enfrente búsquedas en ellos.

Los textos en alemán y español los ha traducido un modelo de lenguaje.</translation>
    </message>
    <message>
        <source>A file is still being exported. Quit without it?</source>
        <translation>Aún se está exportando un archivo. ¿Salir sin él?</translation>
    </message>
    <message>
        <source>Mo&amp;ve the View</source>
        <translation>&amp;Mover la vista</translation>
    </message>
    <message>
        <source>Look &amp;Up</source>
        <translation>Mirar &amp;arriba</translation>
    </message>
    <message>
        <source>Look &amp;Right</source>
        <translation>Mirar a la &amp;derecha</translation>
    </message>
    <message>
        <source>Look &amp;Down</source>
        <translation>Mirar a&amp;bajo</translation>
    </message>
    <message>
        <source>Look &amp;Left</source>
        <translation>Mirar a la &amp;izquierda</translation>
    </message>
    <message>
        <source>&amp;Recent</source>
        <translation>&amp;Recientes</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>&amp;Restablecer la disposición</translation>
    </message>
    <message>
        <source>Previous &amp;Maze</source>
        <translation>La&amp;berinto anterior</translation>
    </message>
    <message>
        <source>Ne&amp;xt Maze</source>
        <translation>Laberinto &amp;siguiente</translation>
    </message>
    <message>
        <source>The trials of the experiment are not saved. Quit without them?</source>
        <translation>Los ensayos del experimento no están guardados. ¿Salir sin ellos?</translation>
    </message>
    <message>
        <source>Add &amp;Lane</source>
        <translation>Añadir ca&amp;lle</translation>
    </message>
    <message>
        <source>Race A&amp;gain</source>
        <translation>Re&amp;petir la carrera</translation>
    </message>
    <message>
        <source>Race the solvers that you last chose</source>
        <translation>Hacer competir a los últimos algoritmos elegidos</translation>
    </message>
    <message>
        <source>Fill F&amp;ree Cells with Maze</source>
        <translation>Llenar de laberinto las celdas &amp;libres</translation>
    </message>
    <message>
        <source>&amp;Fill Solid Cells with Maze</source>
        <translation>Llenar de laberinto las celdas &amp;macizas</translation>
    </message>
    <message>
        <source>Remove All &amp;Walls</source>
        <translation>&amp;Quitar todas las paredes</translation>
    </message>
    <message>
        <source>&amp;Built-in Lessons</source>
        <translation>Lecciones &amp;incluidas</translation>
    </message>
    <message>
        <source>&amp;Next Stop</source>
        <translation>Parada &amp;siguiente</translation>
    </message>
    <message>
        <source>&amp;Previous Stop</source>
        <translation>Parada a&amp;nterior</translation>
    </message>
    <message>
        <source>O&amp;ne Line Forward</source>
        <translation>Avanzar una lí&amp;nea</translation>
    </message>
    <message>
        <source>Q&amp;uiz</source>
        <translation>Cuestionario</translation>
    </message>
    <message>
        <source>&amp;Step by Step</source>
        <translation>Pa&amp;so a paso</translation>
    </message>
    <message>
        <source>Cells Where h Overestimates</source>
        <translation>Celdas donde h sobrestima</translation>
    </message>
    <message>
        <source>Export Race as GIF or PDF…</source>
        <translation>Exportar carrera como GIF o PDF…</translation>
    </message>
    <message>
        <source>E&amp;xercise Sheets…</source>
        <translation>&amp;Hojas de ejercicios…</translation>
    </message>
    <message>
        <source>&amp;Add to Lecture</source>
        <translation>&amp;Añadir a la clase</translation>
    </message>
    <message>
        <source>&amp;Open Lecture…</source>
        <translation>A&amp;brir clase…</translation>
    </message>
    <message>
        <source>&amp;Save Lecture</source>
        <translation>&amp;Guardar clase</translation>
    </message>
    <message>
        <source>Sa&amp;ve Lecture As…</source>
        <translation>Guardar clase c&amp;omo…</translation>
    </message>
    <message>
        <source>&amp;Close Lecture</source>
        <translation>&amp;Cerrar clase</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Ne&amp;w Program</source>
        <translation>Programa nue&amp;vo</translation>
    </message>
    <message>
        <source>&amp;My Program…</source>
        <translation>&amp;Mi programa…</translation>
    </message>
    <message>
        <source>In &amp;Python…</source>
        <translation>En &amp;Python…</translation>
    </message>
    <message>
        <source>In &amp;C++…</source>
        <translation>En &amp;C++…</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>Workspaces</source>
        <translation>Espacios de trabajo</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>P&amp;rint</source>
        <translation>&amp;Imprimir</translation>
    </message>
    <message>
        <source>Pla&amp;y</source>
        <translation>&amp;Jugar</translation>
    </message>
    <message>
        <source>L&amp;earn</source>
        <translation>Ap&amp;render</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Récords</translation>
    </message>
    <message>
        <source>Rec&amp;ords…</source>
        <translation>Réc&amp;ords…</translation>
    </message>
    <message>
        <source>Daily &amp;Calendar…</source>
        <translation>&amp;Calendario diario…</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Diario</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>&amp;Levels…</source>
        <translation>Nive&amp;les…</translation>
    </message>
    <message>
        <source>&amp;Next Level or Maze</source>
        <translation>Si&amp;guiente nivel o laberinto</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>Pa&amp;usa</translation>
    </message>
    <message>
        <source>&amp;New Book</source>
        <translation>Libro &amp;nuevo</translation>
    </message>
    <message>
        <source>&amp;Other Mazes</source>
        <translation>&amp;Otros laberintos</translation>
    </message>
    <message>
        <source>O&amp;pen Book…</source>
        <translation>&amp;Abrir libro…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Sa&amp;ve Book As…</source>
        <translation>Guardar libro co&amp;mo…</translation>
    </message>
    <message>
        <source>&amp;Save Book</source>
        <translation>&amp;Guardar libro</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>P&amp;rint…</source>
        <translation>&amp;Imprimir…</translation>
    </message>
    <message>
        <source>Export a Folder of SVGs…</source>
        <translation>Exportar una carpeta de SVG…</translation>
    </message>
    <message>
        <source>&amp;Export a Folder of PNGs…</source>
        <translation>&amp;Exportar una carpeta de PNG…</translation>
    </message>
    <message>
        <source>Add Maze &amp;Files…</source>
        <translation>Añadir arc&amp;hivos de laberinto…</translation>
    </message>
    <message>
        <source>Add Files</source>
        <translation>Añadir archivos</translation>
    </message>
    <message>
        <source>&amp;Add the Open Maze</source>
        <translation>Aña&amp;dir el abierto</translation>
    </message>
    <message>
        <source>Add the maze that Learn and Play show</source>
        <translation>Añadir el laberinto que muestran «Aprender» y «Jugar»</translation>
    </message>
</context>
<context>
    <name>MazeController</name>
    <message>
        <source>The maze code is on the clipboard.</source>
        <translation>El código del laberinto está en el portapapeles.</translation>
    </message>
    <message>
        <source>Click to copy. Whoever pastes this code gets the same maze.</source>
        <translation>Haga clic para copiar. Quien pegue este código obtendrá el mismo laberinto.</translation>
    </message>
    <message>
        <source>Code %1</source>
        <translation>Código %1</translation>
    </message>
    <message>
        <source>No code gives this maze</source>
        <translation>Ningún código da este laberinto</translation>
    </message>
</context>
<context>
    <name>MazeDisplay</name>
    <message>
        <source>The start is the goal.</source>
        <translation>El inicio es la meta.</translation>
    </message>
    <message numerus="yes">
        <source>You reached the goal in %Ln move(s).</source>
        <translation>
            <numerusform>Ha llegado a la meta en %Ln movimiento.</numerusform>
            <numerusform>Ha llegado a la meta en %Ln movimientos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Shift runs to the next junction, Backspace takes a move back, and H gives a hint.</source>
        <translation>Mayús corre hasta el próximo cruce, Retroceso retira un movimiento y H da una pista.</translation>
    </message>
    <message>
        <source>Walk to the star with the arrow keys, or press Race to see two searches compete.</source>
        <translation>Camine hasta la estrella con las flechas, o pulse Carrera para ver competir dos búsquedas.</translation>
    </message>
    <message>
        <source>%1 won this time.</source>
        <translation>Esta vez ha ganado %1.</translation>
    </message>
    <message>
        <source>You beat %1!</source>
        <translation>¡Ha vencido a %1!</translation>
    </message>
    <message>
        <source>%1 got there first. You can still finish.</source>
        <translation>%1 ha llegado antes. Aún puede terminar.</translation>
    </message>
    <message>
        <source>%1 has stopped without a route.</source>
        <translation>%1 se ha detenido sin ruta.</translation>
    </message>
    <message>
        <source>%1 is on its way.</source>
        <translation>%1 está en camino.</translation>
    </message>
    <message>
        <source>%1 starts with your first move.</source>
        <translation>%1 arranca con su primer movimiento.</translation>
    </message>
    <message>
        <source>Measuring distances</source>
        <translation>Midiendo distancias</translation>
    </message>
    <message>
        <source>Space: play or pause   ·   Comma and full stop: one step   ·   Esc: clear</source>
        <translation>Espacio: reproducir o pausar   ·   Coma y punto: un paso   ·   Esc: borrar</translation>
    </message>
    <message>
        <source>Click or drag to add and remove. By keyboard: arrows move, Enter applies the tool, Shift with an arrow changes a wall.</source>
        <translation>Haga clic o arrastre para poner y quitar. Teclado: las flechas mueven, Intro aplica y Mayús con una flecha cambia una pared.</translation>
    </message>
    <message>
        <source>Two doors lie that way. Press an arrow across it to choose one.</source>
        <translation>Hay dos puertas por ahí. Elija una con una flecha perpendicular.</translation>
    </message>
    <message>
        <source>Space: play or pause   ·   Comma and full stop: one step   ·   N: one line   ·   U: quiz</source>
        <translation>Espacio: reproducir o pausar   ·   Coma y punto: un paso   ·   N: una línea   ·   U: cuestionario</translation>
    </message>
    <message>
        <source>Click the cell that comes next.</source>
        <translation>Haga clic en la celda que sigue.</translation>
    </message>
    <message>
        <source>The quiz is over. U leaves it.</source>
        <translation>El cuestionario ha terminado. U lo cierra.</translation>
    </message>
    <message>
        <source>A quiz needs a search with one queue, stack or priority list, on up to %1 cells.</source>
        <translation>Un cuestionario necesita una búsqueda con una cola, pila o lista de prioridad, en hasta %1 celdas.</translation>
    </message>
    <message>
        <source>Score: %1 of %2</source>
        <translation>Aciertos: %1 de %2</translation>
    </message>
    <message>
        <source>This maze cannot be solved: no route leads from the start to a goal.</source>
        <translation>Este laberinto no tiene solución: ninguna ruta lleva de la salida a una meta.</translation>
    </message>
</context>
<context>
    <name>MazeModel</name>
    <message>
        <source>Generating</source>
        <translation>Generando</translation>
    </message>
    <message>
        <source>Placing the ends</source>
        <translation>Colocando los extremos</translation>
    </message>
    <message>
        <source>Place Ends</source>
        <translation>Colocar extremos</translation>
    </message>
    <message>
        <source>Fill with Maze</source>
        <translation>Llenar de laberinto</translation>
    </message>
    <message>
        <source>Paint an outline with the tool for solid cells first.</source>
        <translation>Pinte antes una silueta con la herramienta de celdas macizas.</translation>
    </message>
    <message>
        <source>Remove All Walls</source>
        <translation>Quitar todas las paredes</translation>
    </message>
</context>
<context>
    <name>MovementKeysDialog</name>
    <message>
        <source>Movement Keys</source>
        <translation>Teclas de movimiento</translation>
    </message>
    <message>
        <source>Choose a field and press a key. The arrow keys always work.</source>
        <translation>Elija un campo y pulse una tecla. Las flechas funcionan siempre.</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>&amp;Arriba</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>&amp;Izquierda</translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation>A&amp;bajo</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>&amp;Derecha</translation>
    </message>
    <message>
        <source>Each direction needs a key.</source>
        <translation>Cada dirección necesita una tecla.</translation>
    </message>
    <message>
        <source>%1 has another use already.</source>
        <translation>%1 ya tiene otro uso.</translation>
    </message>
</context>
<context>
    <name>NewMazeDialog</name>
    <message>
        <source>New Maze</source>
        <translation>Nuevo laberinto</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Anchura</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>A&amp;ltura</translation>
    </message>
    <message>
        <source>&amp;Generator</source>
        <translation>&amp;Generador</translation>
    </message>
    <message>
        <source>&amp;Seed</source>
        <translation>&amp;Semilla</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>&amp;Loops</source>
        <translation>&amp;Ciclos</translation>
    </message>
    <message>
        <source> % of dead ends opened</source>
        <translation> % de callejones abiertos</translation>
    </message>
    <message>
        <source>&amp;Terrain</source>
        <translation>&amp;Terreno</translation>
    </message>
    <message>
        <source> % of cells</source>
        <translation> % de las celdas</translation>
    </message>
    <message>
        <source>&amp;Ends</source>
        <translation>&amp;Extremos</translation>
    </message>
    <message>
        <source>At the corners</source>
        <translation>En las esquinas</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>Farthest apart</source>
        <translation>Lo más lejos posible</translation>
    </message>
    <message>
        <source>Or a co&amp;de</source>
        <translation>&amp;O un código</translation>
    </message>
    <message>
        <source>Paste a maze code</source>
        <translation>Pegue un código de laberinto</translation>
    </message>
    <message>
        <source>Watch it being &amp;built</source>
        <translation>&amp;Ver cómo se construye</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>&amp;Outline</source>
        <translation>Sil&amp;ueta</translation>
    </message>
    <message>
        <source>Te&amp;xt</source>
        <translation>Te&amp;xto</translation>
    </message>
    <message>
        <source>A name or a word</source>
        <translation>Un nombre o una palabra</translation>
    </message>
    <message>
        <source>C&amp;rossings</source>
        <translation>C&amp;ruces</translation>
    </message>
    <message>
        <source> % of those possible</source>
        <translation> % de los posibles</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>A text</source>
        <translation>Un texto</translation>
    </message>
    <message>
        <source>A picture…</source>
        <translation>Una imagen…</translation>
    </message>
    <message>
        <source>Choose a picture whose figure is dark or opaque.</source>
        <translation>Elija una imagen cuya figura sea oscura u opaca.</translation>
    </message>
    <message>
        <source>Outline from a Picture</source>
        <translation>Silueta de una imagen</translation>
    </message>
    <message>
        <source>&amp;Rings</source>
        <translation>A&amp;nillos</translation>
    </message>
    <message>
        <source>A sample of %1</source>
        <translation>Una muestra: %1</translation>
    </message>
</context>
<context>
    <name>OpenController</name>
    <message>
        <source>There is no maze code, maze text or picture to paste.</source>
        <translation>No hay código, texto de laberinto ni imagen que pegar.</translation>
    </message>
    <message>
        <source>Open Maze</source>
        <translation>Abrir laberinto</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Abriendo</translation>
    </message>
</context>
<context>
    <name>Pane</name>
    <message>
        <source>Solver of this pane</source>
        <translation>Algoritmo de este panel</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Laberinto</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Usted</translation>
    </message>
    <message>
        <source>%1 · seed %2</source>
        <translation>%1 · semilla %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln movimiento</numerusform>
            <numerusform>%Ln movimientos</numerusform>
        </translation>
    </message>
    <message>
        <source>You: %1</source>
        <translation>Usted: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln hint(s)</source>
        <translation>
            <numerusform>%Ln pista</numerusform>
            <numerusform>%Ln pistas</numerusform>
        </translation>
    </message>
    <message>
        <source>Settings of this lane</source>
        <translation>Ajustes de esta calle</translation>
    </message>
    <message>
        <source>Close this lane</source>
        <translation>Cerrar esta calle</translation>
    </message>
</context>
<context>
    <name>PaperBox</name>
    <message>
        <source>Choose a size, or type any, such as 7x10in or 170x240mm.</source>
        <translation>Elija un tamaño o escriba cualquiera, como 7x10in o 170x240mm.</translation>
    </message>
</context>
<context>
    <name>PlayBar</name>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln movimiento</numerusform>
            <numerusform>%Ln movimientos</numerusform>
        </translation>
    </message>
    <message>
        <source>Use the arrow keys, or drag the face to the star.</source>
        <translation>Use las flechas, o arrastre la cara hasta la estrella.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Usted</translation>
    </message>
</context>
<context>
    <name>PlayController</name>
    <message>
        <source>No route leads from here to a goal.</source>
        <translation>Ninguna ruta lleva de aquí a una meta.</translation>
    </message>
</context>
<context>
    <name>Playback</name>
    <message>
        <source>Seeking</source>
        <translation>Saltando al paso</translation>
    </message>
</context>
<context>
    <name>PrintStage</name>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <translation>Guardar PDF…</translation>
    </message>
    <message>
        <source>Replace This Maze</source>
        <translation>Sustituir este laberinto</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message numerus="yes">
        <source>%Ln maze(s)</source>
        <translation>
            <numerusform>%Ln laberinto</numerusform>
            <numerusform>%Ln laberintos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s)</source>
        <translation>
            <numerusform>%Ln página</numerusform>
            <numerusform>%Ln páginas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ProgramController</name>
    <message>
        <source>Python program (*.py)</source>
        <translation>Programa en Python (*.py)</translation>
    </message>
    <message>
        <source>C++ program (*.cpp)</source>
        <translation>Programa en C++ (*.cpp)</translation>
    </message>
    <message>
        <source>Any search</source>
        <translation>Cualquier búsqueda</translation>
    </message>
    <message>
        <source>Choose a Program</source>
        <translation>Elegir un programa</translation>
    </message>
    <message>
        <source>New Program</source>
        <translation>Programa nuevo</translation>
    </message>
    <message>
        <source>Edit %1. It runs again each time that you save it.</source>
        <translation>Edite %1. Se ejecuta de nuevo cada vez que lo guarde.</translation>
    </message>
    <message>
        <source>Looking for a small maze</source>
        <translation>Buscando un laberinto pequeño</translation>
    </message>
    <message>
        <source>No smaller maze was found that shows a fault.</source>
        <translation>No se halló un laberinto menor que muestre un fallo.</translation>
    </message>
</context>
<context>
    <name>ProgramDialog</name>
    <message>
        <source>My Program</source>
        <translation>Mi programa</translation>
    </message>
    <message>
        <source>Your program reads the maze on standard input, and prints “visit 3” for each step and “route 0 1 2 5” at the end. It runs with your rights, and again whenever its file is saved.</source>
        <translation>Su programa lee el laberinto de la entrada estándar e imprime «visit 3» en cada paso y «route 0 1 2 5» al final. Se ejecuta con sus permisos, y de nuevo cada vez que se guarda su archivo.</translation>
    </message>
    <message>
        <source>Command or file:</source>
        <translation>Orden o archivo:</translation>
    </message>
    <message>
        <source>python3 astar.py</source>
        <translation>python3 astar.py</translation>
    </message>
    <message>
        <source>Command or file</source>
        <translation>Orden o archivo</translation>
    </message>
    <message>
        <source>&amp;Choose…</source>
        <translation>&amp;Elegir…</translation>
    </message>
    <message>
        <source>Check it &amp;as:</source>
        <translation>Com&amp;probar como:</translation>
    </message>
</context>
<context>
    <name>Race</name>
    <message>
        <source>Searching</source>
        <translation>Buscando</translation>
    </message>
    <message>
        <source>Generating</source>
        <translation>Generando</translation>
    </message>
</context>
<context>
    <name>RecordsDialog</name>
    <message>
        <source>Records</source>
        <translation>Récords</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Laberinto</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Mejor tiempo</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>Menos movimientos</translation>
    </message>
    <message>
        <source>Helped</source>
        <translation>Con ayuda</translation>
    </message>
    <message>
        <source>Last played</source>
        <translation>Última partida</translation>
    </message>
    <message>
        <source>A maze</source>
        <translation>Un laberinto</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sí</translation>
    </message>
</context>
<context>
    <name>ResultsDock</name>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
</context>
<context>
    <name>SaveController</name>
    <message>
        <source>This maze has edits that are not saved. Save them?</source>
        <translation>Este laberinto tiene cambios sin guardar. ¿Guardarlos?</translation>
    </message>
    <message>
        <source>Save Maze</source>
        <translation>Guardar laberinto</translation>
    </message>
    <message>
        <source>Mazerace maze (*.maze)</source>
        <translation>Laberinto de Mazerace (*.maze)</translation>
    </message>
    <message>
        <source>Post-and-wall text (*.txt)</source>
        <translation>Texto de postes y paredes (*.txt)</translation>
    </message>
    <message>
        <source>Moving AI map (*.map)</source>
        <translation>Mapa de Moving AI (*.map)</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Guardando</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se ha guardado %1</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>%1 has been changed elsewhere since it was opened here. Overwrite it?</source>
        <translation>%1 ha cambiado en otro lugar desde que se abrió aquí. ¿Sobrescribirlo?</translation>
    </message>
    <message>
        <source>%1 Only a .maze file keeps everything. Save in this format anyway?</source>
        <translation>%1 Solo un archivo .maze lo conserva todo. ¿Guardar en este formato de todos modos?</translation>
    </message>
    <message>
        <source>Graph for programs (*.graph)</source>
        <translation>Grafo para programas (*.graph)</translation>
    </message>
</context>
<context>
    <name>Scoreboard</name>
    <message>
        <source>Search</source>
        <translation>Búsqueda</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Visited</source>
        <translation>Visitadas</translation>
    </message>
    <message>
        <source>Frontier</source>
        <translation>Frontera</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Movim.</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coste</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>Pico</translation>
    </message>
    <message>
        <source>Above best</source>
        <translation>Exceso</translation>
    </message>
    <message>
        <source>Explored</source>
        <translation>Explorado</translation>
    </message>
    <message>
        <source>Cells that were expanded, the start and the goal included</source>
        <translation>Celdas expandidas, incluidos el inicio y la meta</translation>
    </message>
    <message>
        <source>Cells that were found and are not yet expanded</source>
        <translation>Celdas encontradas y aún sin expandir</translation>
    </message>
    <message>
        <source>The length of the route to the current cell</source>
        <translation>La longitud de la ruta hasta la celda actual</translation>
    </message>
    <message>
        <source>The sum of the costs of the cells that the route enters</source>
        <translation>La suma de los costes de las celdas en que entra la ruta</translation>
    </message>
    <message>
        <source>The largest that the frontier has been</source>
        <translation>El mayor tamaño que ha tenido la frontera</translation>
    </message>
    <message>
        <source>How much more the route costs than the cheapest one</source>
        <translation>Cuánto más cuesta la ruta que la más barata</translation>
    </message>
    <message>
        <source>The share of the maze that was visited</source>
        <translation>La parte del laberinto que se ha visitado</translation>
    </message>
</context>
<context>
    <name>SerialWriter</name>
    <message>
        <source>Exporting</source>
        <translation>Exportando</translation>
    </message>
</context>
<context>
    <name>Session</name>
    <message>
        <source>Resuming</source>
        <translation>Reanudando</translation>
    </message>
    <message>
        <source>The saved game or unsaved maze cannot be opened. %1 %2</source>
        <translation>No se puede abrir la partida guardada o el laberinto sin guardar. %1 %2</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Abriendo</translation>
    </message>
</context>
<context>
    <name>SolverController</name>
    <message>
        <source>The results are on the clipboard.</source>
        <translation>Los resultados están en el portapapeles.</translation>
    </message>
</context>
<context>
    <name>SolverSettingsDialog</name>
    <message>
        <source>Solver Settings</source>
        <translation>Ajustes del algoritmo</translation>
    </message>
    <message>
        <source>&amp;Preset:</source>
        <translation>&amp;Preajuste:</translation>
    </message>
    <message>
        <source>&amp;Solver:</source>
        <translation>&amp;Algoritmo:</translation>
    </message>
    <message>
        <source>&amp;Test for the goal:</source>
        <translation>&amp;Comprobar la meta:</translation>
    </message>
    <message>
        <source>when a cell is taken</source>
        <translation>al tomar una celda</translation>
    </message>
    <message>
        <source>when a cell is found</source>
        <translation>al encontrar una celda</translation>
    </message>
    <message>
        <source>A waiting cell that is &amp;found again:</source>
        <translation>Una celda en espera &amp;reencontrada:</translation>
    </message>
    <message>
        <source>is added again</source>
        <translation>se añade de nuevo</translation>
    </message>
    <message>
        <source>is left where it is</source>
        <translation>se queda donde está</translation>
    </message>
    <message>
        <source>Depth &amp;limit:</source>
        <translation>&amp;Límite de profundidad:</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguna</translation>
    </message>
    <message>
        <source>&amp;Heuristic h:</source>
        <translation>&amp;Heurística h:</translation>
    </message>
    <message>
        <source>Manhattan: moves without walls</source>
        <translation>Manhattan: movimientos sin paredes</translation>
    </message>
    <message>
        <source>Euclidean: a straight line</source>
        <translation>Euclídea: línea recta</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>Cero</translation>
    </message>
    <message>
        <source>&amp;Weight of h:</source>
        <translation>Pe&amp;so de h:</translation>
    </message>
    <message>
        <source>Among &amp;equals, first:</source>
        <translation>En &amp;empate, primero:</translation>
    </message>
    <message>
        <source>the newest</source>
        <translation>la más reciente</translation>
    </message>
    <message>
        <source>the oldest</source>
        <translation>la más antigua</translation>
    </message>
    <message>
        <source>&amp;Order of neighbours:</source>
        <translation>&amp;Orden de los vecinos:</translation>
    </message>
    <message>
        <source>On the command line:</source>
        <translation>En la línea de órdenes:</translation>
    </message>
    <message>
        <source>Count as a course does…</source>
        <translation>Contar como un curso…</translation>
    </message>
    <message>
        <source>the race&apos;s</source>
        <translation>el de la carrera</translation>
    </message>
</context>
<context>
    <name>StatisticsDock</name>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
</context>
<context>
    <name>StatisticsModel</name>
    <message>
        <source>Measuring the maze</source>
        <translation>Midiendo el laberinto</translation>
    </message>
</context>
<context>
    <name>StepPanel</name>
    <message>
        <source>Step by step</source>
        <translation>Paso a paso</translation>
    </message>
</context>
<context>
    <name>SummaryModel</name>
    <message>
        <source>Measure</source>
        <translation>Medida</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>Choose at least one generator and one solver.</source>
        <translation>Elija al menos un generador y un algoritmo.</translation>
    </message>
    <message>
        <source>Generators times values of the sweep must come to between 1 and %1.</source>
        <translation>Los generadores por los valores que se varían deben dar entre 1 y %1.</translation>
    </message>
    <message>
        <source>An experiment keeps at most %1 results, which here allows %2 trials.</source>
        <translation>Un experimento guarda como máximo %1 resultados, lo que aquí permite %2 ensayos.</translation>
    </message>
    <message>
        <source>%1% loops</source>
        <translation>%1 % de ciclos</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Celdas</translation>
    </message>
    <message>
        <source>Passages</source>
        <translation>Pasos entre celdas</translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation>Callejones sin salida</translation>
    </message>
    <message>
        <source>Junctions</source>
        <translation>Cruces</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Ciclos</translation>
    </message>
    <message>
        <source>Sealed regions</source>
        <translation>Regiones aisladas</translation>
    </message>
    <message>
        <source>Shortest route</source>
        <translation>Ruta más corta</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln movimiento</numerusform>
            <numerusform>%Ln movimientos</numerusform>
        </translation>
    </message>
    <message>
        <source>No route</source>
        <translation>Sin ruta</translation>
    </message>
    <message>
        <source>Least cost</source>
        <translation>Coste mínimo</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>Decisiones</translation>
    </message>
    <message>
        <source>Branch depth</source>
        <translation>Profundidad de los desvíos</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>A book has 1 to %1 mazes.</source>
        <translation>Un libro tiene de 1 a %1 laberintos.</translation>
    </message>
    <message>
        <source>There are not that many different mazes of so small a size.</source>
        <translation>No hay tantos laberintos distintos de un tamaño tan pequeño.</translation>
    </message>
    <message>
        <source>Mazes</source>
        <translation>Laberintos</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Algoritmo</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>± 95%</source>
        <translation>± 95 %</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Mediana</translation>
    </message>
    <message>
        <source>SD</source>
        <translation>DT</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>Mín.</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>Máx.</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gana</translation>
    </message>
    <message>
        <source>Tied</source>
        <translation>Empata</translation>
    </message>
    <message>
        <source>Best route</source>
        <translation>Mejor ruta</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Falla</translation>
    </message>
    <message>
        <source>Visited cells</source>
        <translation>Celdas visitadas</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Movim.</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coste</translation>
    </message>
    <message>
        <source>Peak frontier</source>
        <translation>Frontera máxima</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Muestra esta ayuda.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Muestra la versión.</translation>
    </message>
    <message>
        <source>One of %1.</source>
        <translation>Uno de %1.</translation>
    </message>
    <message>
        <source>The same seed gives the same maze (default: random).</source>
        <translation>La misma semilla da el mismo laberinto (por omisión, al azar).</translation>
    </message>
    <message>
        <source>The share of dead ends to open.</source>
        <translation>La proporción de callejones que se abren.</translation>
    </message>
    <message>
        <source>The share of cells that cost more than 1.</source>
        <translation>La proporción de celdas que cuestan más de 1.</translation>
    </message>
    <message>
        <source>Where the ends go: corners, random or farthest.</source>
        <translation>Dónde van los extremos: corners, random o farthest.</translation>
    </message>
    <message>
        <source>A maze code, in place of all the above.</source>
        <translation>Un código de laberinto, en lugar de todo lo anterior.</translation>
    </message>
    <message>
        <source>A maze file or picture in any known format.</source>
        <translation>Un archivo o imagen de laberinto en un formato conocido.</translation>
    </message>
    <message>
        <source>The start, counted from 0,0 at the top left.</source>
        <translation>El inicio, contado desde 0,0 arriba a la izquierda.</translation>
    </message>
    <message>
        <source>A goal. May be given more than once.</source>
        <translation>Una meta. Puede darse varias veces.</translation>
    </message>
    <message>
        <source>The order in which neighbours are explored (default NESW).</source>
        <translation>El orden en que se exploran los vecinos (por omisión, NESW).</translation>
    </message>
    <message>
        <source>%1 See --help.</source>
        <translation>%1 Consulte --help.</translation>
    </message>
    <message>
        <source>“%1” was not expected. See --help.</source>
        <translation>No se esperaba «%1». Consulte --help.</translation>
    </message>
    <message>
        <source>%1 is needed. See --help.</source>
        <translation>Falta %1. Consulte --help.</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be used together.</source>
        <translation>%1 y %2 no pueden usarse juntos.</translation>
    </message>
    <message>
        <source>Give either a file or a recipe, not both.</source>
        <translation>Indique un archivo o una receta, no ambos.</translation>
    </message>
    <message>
        <source>There is no file “%1”. If it is a maze code, put --code before it.</source>
        <translation>No existe el archivo «%1». Si es un código de laberinto, anteponga --code.</translation>
    </message>
    <message>
        <source>The System&apos;s Language</source>
        <translation>Idioma del sistema</translation>
    </message>
    <message>
        <source>The share of loops</source>
        <translation>La proporción de ciclos</translation>
    </message>
    <message>
        <source>%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>%1 requiere un número entero de %2 a %3, no «%4».</translation>
    </message>
    <message>
        <source>A seed is a whole number from 0 to %1, not “%2”.</source>
        <translation>Una semilla es un número entero de 0 a %1, no «%2».</translation>
    </message>
    <message>
        <source>A size is a width and a height from 1 to %1, as in 35x25, not “%2”.</source>
        <translation>Un tamaño es una anchura y una altura de 1 a %1, como 35x25, no «%2».</translation>
    </message>
    <message>
        <source>A cell is given as x,y from 0,0 at the top left, not “%1”.</source>
        <translation>Una celda se indica como x,y desde 0,0 arriba a la izquierda, no «%1».</translation>
    </message>
    <message>
        <source>%1 takes one of %2, not “%3”.</source>
        <translation>%1 requiere uno de %2, no «%3».</translation>
    </message>
    <message>
        <source>Makes a book of mazes from easy to hard, with an answer key.</source>
        <translation>Crea un libro de laberintos de fácil a difícil, con soluciones.</translation>
    </message>
    <message>
        <source>How many mazes (default 20, at most 1000).</source>
        <translation>Cuántos laberintos (por omisión, 20; como máximo, 1000).</translation>
    </message>
    <message>
        <source>1, 2, 4 or 6 mazes a page (default 2).</source>
        <translation>1, 2, 4 o 6 laberintos por página (por omisión, 2).</translation>
    </message>
    <message>
        <source>A title for each page.</source>
        <translation>Un título para cada página.</translation>
    </message>
    <message>
        <source>The same seed gives the same book (default: random).</source>
        <translation>La misma semilla da el mismo libro (por omisión, al azar).</translation>
    </message>
    <message>
        <source>The size of the smallest mazes.</source>
        <translation>El tamaño de los laberintos más pequeños.</translation>
    </message>
    <message>
        <source>The size of the largest mazes.</source>
        <translation>El tamaño de los laberintos más grandes.</translation>
    </message>
    <message>
        <source>The margin in millimetres (default 15).</source>
        <translation>El margen en milímetros (por omisión, 15).</translation>
    </message>
    <message>
        <source>The thickness of walls, as a share of a cell (default 10).</source>
        <translation>El grosor de las paredes, como parte de una celda (por omisión, 10).</translation>
    </message>
    <message>
        <source>Leave out the answer key.</source>
        <translation>Omite las soluciones.</translation>
    </message>
    <message>
        <source>pdf, or svg or png for a folder of numbered files.</source>
        <translation>pdf, o bien svg o png para una carpeta de archivos numerados.</translation>
    </message>
    <message>
        <source>A book is a .pdf file. For a folder of pictures, add --format svg or --format png.</source>
        <translation>Un libro es un archivo .pdf. Para una carpeta de imágenes, añada --format svg o --format png.</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>Escribiendo</translation>
    </message>
    <message>
        <source>The seed of this book is %1</source>
        <translation>La semilla de este libro es %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln trial(s) from seed %1</source>
        <translation>
            <numerusform>%Ln ensayo desde la semilla %1</numerusform>
            <numerusform>%Ln ensayos desde la semilla %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Runs solvers on many mazes. Trial i uses the seed plus i, and --generator may list several.</source>
        <translation>Ejecuta algoritmos en muchos laberintos. El ensayo i usa la semilla más i, y --generator admite varios.</translation>
    </message>
    <message>
        <source>How many mazes.</source>
        <translation>Cuántos laberintos.</translation>
    </message>
    <message>
        <source>How many threads (default: all cores).</source>
        <translation>Cuántos hilos (por omisión, todos los núcleos).</translation>
    </message>
    <message>
        <source>Write a row for each trial and solver.</source>
        <translation>Escribe una fila por ensayo y algoritmo.</translation>
    </message>
    <message>
        <source>Write a chart as .png, .svg or .pdf.</source>
        <translation>Escribe un gráfico como .png, .svg o .pdf.</translation>
    </message>
    <message>
        <source>histogram, scatter (of the first two solvers) or lines.</source>
        <translation>histogram, scatter (de los dos primeros algoritmos) o lines.</translation>
    </message>
    <message>
        <source>What the chart shows: visited, moves, cost or peak-frontier.</source>
        <translation>Qué muestra el gráfico: visited, moves, cost o peak-frontier.</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>Imprime JSON.</translation>
    </message>
    <message>
        <source>Running trials</source>
        <translation>Ejecutando ensayos</translation>
    </message>
    <message>
        <source>Cannot write %1. %2</source>
        <translation>No se puede escribir %1. %2</translation>
    </message>
    <message>
        <source>the standard output</source>
        <translation>la salida estándar</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Nota: %1</translation>
    </message>
    <message>
        <source>Reads a maze file, and prints it or writes it in another format.</source>
        <translation>Lee un archivo de laberinto y lo imprime o lo escribe en otro formato.</translation>
    </message>
    <message>
        <source>Makes a maze, and prints it or writes it to a file.</source>
        <translation>Crea un laberinto y lo imprime o lo escribe en un archivo.</translation>
    </message>
    <message>
        <source>Measures a maze: dead ends, junctions, loops, its route and its difficulty.</source>
        <translation>Mide un laberinto: callejones, cruces, ciclos, su ruta y su dificultad.</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>Midiendo</translation>
    </message>
    <message>
        <source>Generating</source>
        <translation>Generando</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Abriendo</translation>
    </message>
    <message>
        <source>any of %1 goals</source>
        <translation>cualquiera de %1 metas</translation>
    </message>
    <message>
        <source>%1, code %2</source>
        <translation>%1, código %2</translation>
    </message>
    <message>
        <source>Make a maze</source>
        <translation>Crea un laberinto</translation>
    </message>
    <message>
        <source>Search a maze for a route</source>
        <translation>Busca una ruta en un laberinto</translation>
    </message>
    <message>
        <source>Measure a maze</source>
        <translation>Mide un laberinto</translation>
    </message>
    <message>
        <source>Write a maze file in another format</source>
        <translation>Escribe un laberinto en otro formato</translation>
    </message>
    <message>
        <source>Run solvers on many mazes</source>
        <translation>Ejecuta algoritmos en muchos laberintos</translation>
    </message>
    <message>
        <source>Make a puzzle book</source>
        <translation>Crea un libro de laberintos</translation>
    </message>
    <message>
        <source>Generates, solves, measures and prints mazes. Each command has its own --help.</source>
        <translation>Genera, resuelve, mide e imprime laberintos. Cada orden tiene su propio --help.</translation>
    </message>
    <message>
        <source>There is no command “%1”. The commands are: %2.</source>
        <translation>No existe la orden «%1». Las órdenes son: %2.</translation>
    </message>
    <message>
        <source>Draw the solution in a picture.</source>
        <translation>Dibuja la solución en la imagen.</translation>
    </message>
    <message>
        <source>A title above a picture.</source>
        <translation>Un título sobre la imagen.</translation>
    </message>
    <message>
        <source>The width of a picture&apos;s cells; a pixel on paper is 1/96 inch.</source>
        <translation>La anchura de las celdas de la imagen; en papel, un píxel es 1/96 de pulgada.</translation>
    </message>
    <message>
        <source>The thickness of a picture&apos;s walls.</source>
        <translation>El grosor de las paredes de la imagen.</translation>
    </message>
    <message>
        <source>The name %1 must end in one of: %2.</source>
        <translation>El nombre %1 debe terminar en uno de estos: %2.</translation>
    </message>
    <message>
        <source>--%1 is for pictures: add -o with a .png, .svg or .pdf file.</source>
        <translation>--%1 es para imágenes: añada -o con un archivo .png, .svg o .pdf.</translation>
    </message>
    <message>
        <source>The code of this maze is %1</source>
        <translation>El código de este laberinto es %1</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminado</translation>
    </message>
    <message>
        <source>Gave up</source>
        <translation>Se rindió</translation>
    </message>
    <message>
        <source>Searches a maze for a route. The exit status is 1 if a solver finds none.</source>
        <translation>Busca una ruta en un laberinto. El estado de salida es 1 si un algoritmo no encuentra ninguna.</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Visited</source>
        <translation>Visitadas</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>There is not enough memory for a maze of this size.</source>
        <translation>No hay memoria suficiente para un laberinto de este tamaño.</translation>
    </message>
    <message>
        <source>A maze has 1 to %1 cells a side, so %2x%3 is not possible.</source>
        <translation>Un laberinto tiene de 1 a %1 celdas por lado, así que %2x%3 no es posible.</translation>
    </message>
    <message>
        <source>A maze has at most %1 cells, and %2x%3 would have %4.</source>
        <translation>Un laberinto tiene como máximo %1 celdas, y %2x%3 tendría %4.</translation>
    </message>
    <message>
        <source>This needs about %1 of memory, and only %2 is free.</source>
        <translation>Esto necesita unos %1 de memoria y solo hay %2 libres.</translation>
    </message>
    <message>
        <source>The start %1 is outside the maze, which runs from 0,0 to %2.</source>
        <translation>El inicio %1 está fuera del laberinto, que va de 0,0 a %2.</translation>
    </message>
    <message>
        <source>The goal %1 is outside the maze, which runs from 0,0 to %2.</source>
        <translation>La meta %1 está fuera del laberinto, que va de 0,0 a %2.</translation>
    </message>
    <message>
        <source>The start %1 is inside a wall.</source>
        <translation>El inicio %1 está dentro de una pared.</translation>
    </message>
    <message>
        <source>The goal %1 is inside a wall.</source>
        <translation>La meta %1 está dentro de una pared.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>Es una carpeta.</translation>
    </message>
    <message>
        <source>It is not a regular file.</source>
        <translation>No es un archivo normal.</translation>
    </message>
    <message>
        <source>The folder must be new or empty, so that nothing is overwritten.</source>
        <translation>La carpeta debe ser nueva o estar vacía, para no sobrescribir nada.</translation>
    </message>
    <message>
        <source>A puzzle needs at least 2 cells a side.</source>
        <translation>Un laberinto del libro necesita al menos 2 celdas por lado.</translation>
    </message>
    <message>
        <source>More than %1 came through a pipe. Save it as a file first.</source>
        <translation>Han llegado más de %1 por una tubería. Guárdelo antes como archivo.</translation>
    </message>
    <message>
        <source>Cannot open %1. %2</source>
        <translation>No se puede abrir %1. %2</translation>
    </message>
    <message>
        <source>Walls must be thinner than cells are wide.</source>
        <translation>Las paredes deben ser más finas que el ancho de las celdas.</translation>
    </message>
    <message>
        <source>This maze has no solution to draw.</source>
        <translation>Este laberinto no tiene solución que dibujar.</translation>
    </message>
    <message>
        <source>A picture of %1 pixels is too large. Choose smaller cells.</source>
        <translation>Una imagen de %1 píxeles es demasiado grande. Elija celdas más pequeñas.</translation>
    </message>
    <message>
        <source>Cells of %1 pixels do not fit on the page; up to %2 would.</source>
        <translation>Las celdas de %1 píxeles no caben en la página; cabrían de hasta %2.</translation>
    </message>
    <message>
        <source>An SVG can show up to %1 cells, or drawing programs cannot open it. Use PNG.</source>
        <translation>Un SVG puede mostrar hasta %1 celdas; con más, los programas de dibujo no lo abren. Use PNG.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Está vacío.</translation>
    </message>
    <message>
        <source>It is larger than %1, which no maze is.</source>
        <translation>Ocupa más de %1, y ningún laberinto ocupa tanto.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln short row(s) were padded with free cells.</source>
        <translation>
            <numerusform>Se ha completado %Ln fila corta con celdas libres.</numerusform>
            <numerusform>Se han completado %Ln filas cortas con celdas libres.</numerusform>
        </translation>
    </message>
    <message>
        <source>No maze was found in the text.</source>
        <translation>No se ha encontrado ningún laberinto en el texto.</translation>
    </message>
    <message>
        <source>The maze has no %1. Its symbols are %2.</source>
        <translation>El laberinto no contiene %1. Sus símbolos son %2.</translation>
    </message>
    <message>
        <source>%1 is taken as the wall.</source>
        <translation>Se toma %1 como pared.</translation>
    </message>
    <message>
        <source>by the marks %1</source>
        <translation>las marcas %1</translation>
    </message>
    <message>
        <source>There is a second start.</source>
        <translation>Hay un segundo inicio.</translation>
    </message>
    <message>
        <source>These symbols are taken as free cells: %1.</source>
        <translation>Estos símbolos se toman como celdas libres: %1.</translation>
    </message>
    <message>
        <source>by the first and the last free cell</source>
        <translation>la primera y la última celda libre</translation>
    </message>
    <message>
        <source>Every cell is a wall.</source>
        <translation>Todas las celdas son paredes.</translation>
    </message>
    <message>
        <source>Going %1, the start is %2.</source>
        <translation>Según %1, el inicio es %2.</translation>
    </message>
    <message>
        <source>Going %1, the goal is %2.</source>
        <translation>Según %1, la meta es %2.</translation>
    </message>
    <message>
        <source>Going %1, the start is %2 and the goal %3.</source>
        <translation>Según %1, el inicio es %2 y la meta, %3.</translation>
    </message>
    <message>
        <source>by the gaps in the outer wall</source>
        <translation>los huecos de la pared exterior</translation>
    </message>
    <message>
        <source>by the custom of micromouse contests</source>
        <translation>la costumbre de los concursos de micromouse</translation>
    </message>
    <message>
        <source>The picture has no walls.</source>
        <translation>La imagen no tiene paredes.</translation>
    </message>
    <message>
        <source>The picture has too many shades, as a photo has. Only drawn mazes can be read.</source>
        <translation>La imagen tiene demasiados tonos, como una foto. Solo se pueden leer laberintos dibujados.</translation>
    </message>
    <message>
        <source>It is too long for a maze, which has at most %1 cells a side.</source>
        <translation>Es demasiado larga para un laberinto, que tiene como máximo %1 celdas por lado.</translation>
    </message>
    <message>
        <source>It is neither text nor a picture nor a maze in a known binary format. Text must be saved as UTF-8, or as UTF-16 with a byte-order mark.</source>
        <translation>No es texto, ni una imagen, ni un laberinto en un formato binario conocido. El texto debe guardarse como UTF-8, o como UTF-16 con marca de orden de bytes.</translation>
    </message>
    <message>
        <source>It has more than %1 lines, which is too many for a maze.</source>
        <translation>Tiene más de %1 líneas, demasiadas para un laberinto.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>The two sides of %Ln wall(s) disagree; each is taken as a wall.</source>
        <translation>
            <numerusform>Los dos lados de %Ln pared no coinciden; se toma como pared.</numerusform>
            <numerusform>Los dos lados de %Ln paredes no coinciden; cada una se toma como pared.</numerusform>
        </translation>
    </message>
    <message>
        <source>It looks like a binary micromouse maze, but those have exactly 256 bytes. It may be cut off.</source>
        <translation>Parece un laberinto binario de micromouse, pero estos tienen exactamente 256 bytes. Puede estar cortado.</translation>
    </message>
    <message>
        <source>It is not of the form “X Y N E S W”, with 0 or 1 for each wall.</source>
        <translation>No tiene la forma «X Y N E S W», con 0 o 1 para cada pared.</translation>
    </message>
    <message>
        <source>It lists only %1 of the %2 cells. It may be cut off.</source>
        <translation>Solo enumera %1 de las %2 celdas. Puede estar cortado.</translation>
    </message>
    <message>
        <source>This cell was listed before.</source>
        <translation>Esta celda ya ha aparecido antes.</translation>
    </message>
    <message>
        <source>The maze ends here without its outer wall. The file may be cut off.</source>
        <translation>El laberinto termina aquí sin su pared exterior. El archivo puede estar cortado.</translation>
    </message>
    <message>
        <source>A Moving AI map begins with the lines “type octile”, “height H”, “width W” and “map”.</source>
        <translation>Un mapa de Moving AI empieza con las líneas «type octile», «height H», «width W» y «map».</translation>
    </message>
    <message>
        <source>The file ends after %1 of its %2 rows. It may be cut off.</source>
        <translation>El archivo termina tras %1 de sus %2 filas. Puede estar cortado.</translation>
    </message>
    <message>
        <source>The row has %1 cells, but the width is %2.</source>
        <translation>La fila tiene %1 celdas, pero la anchura es %2.</translation>
    </message>
    <message>
        <source>There are more rows than the height of %1.</source>
        <translation>Hay más filas que la altura de %1.</translation>
    </message>
    <message>
        <source>%1 is not a symbol of Moving AI maps.</source>
        <translation>%1 no es un símbolo de los mapas de Moving AI.</translation>
    </message>
    <message>
        <source>A Moving AI map cannot hold terrain.</source>
        <translation>Un mapa de Moving AI no puede guardar terreno.</translation>
    </message>
    <message>
        <source>A Moving AI map cannot hold the ends, which are at %1 and %2 in it.</source>
        <translation>Un mapa de Moving AI no puede guardar los extremos, que en él están en %1 y %2.</translation>
    </message>
    <message>
        <source>The file is damaged or cut off.</source>
        <translation>El archivo está dañado o cortado.</translation>
    </message>
    <message>
        <source>It is in version %1 of the .maze format, from a newer Mazerace. This one reads up to version %2.</source>
        <translation>Está en la versión %1 del formato .maze, de un Mazerace más reciente. Este lee hasta la versión %2.</translation>
    </message>
    <message>
        <source>Its cells have the shape “%1”, which needs a newer Mazerace.</source>
        <translation>Sus celdas tienen la forma «%1», que requiere un Mazerace más reciente.</translation>
    </message>
    <message>
        <source>Its walls do not lie on a regular grid. Photos, hand drawings and round mazes cannot be read.</source>
        <translation>Sus paredes no siguen una cuadrícula regular. No se pueden leer fotos, dibujos a mano ni laberintos redondos.</translation>
    </message>
    <message>
        <source>No rectangular outer wall was found in the picture. Round, tilted and cropped mazes cannot be read.</source>
        <translation>No se ha encontrado una pared exterior rectangular. No se pueden leer laberintos redondos, inclinados ni recortados.</translation>
    </message>
    <message>
        <source>Each pixel is taken as a cell.</source>
        <translation>Cada píxel se toma como una celda.</translation>
    </message>
    <message>
        <source>Each block of %1 pixels is taken as a cell.</source>
        <translation>Cada bloque de %1 píxeles se toma como una celda.</translation>
    </message>
    <message>
        <source>The picture is read as a grid of %1 cells.</source>
        <translation>La imagen se lee como una cuadrícula de %1 celdas.</translation>
    </message>
    <message>
        <source>The picture has %1 pixels, and at most %2 can be read.</source>
        <translation>La imagen tiene %1 píxeles y se pueden leer como máximo %2.</translation>
    </message>
    <message>
        <source>The picture is damaged or cut off.</source>
        <translation>La imagen está dañada o cortada.</translation>
    </message>
    <message>
        <source>The wall of a picture is “dark” or “light”.</source>
        <translation>La pared de una imagen es «dark» o «light».</translation>
    </message>
    <message>
        <source>The light parts are taken as the walls.</source>
        <translation>Las partes claras se toman como paredes.</translation>
    </message>
    <message>
        <source>The maze begins without its outer wall.</source>
        <translation>El laberinto empieza sin su pared exterior.</translation>
    </message>
    <message>
        <source>A line of posts was expected here.</source>
        <translation>Aquí se esperaba una línea de postes.</translation>
    </message>
    <message>
        <source>A line of cells was expected here. A file holds one maze.</source>
        <translation>Aquí se esperaba una línea de celdas. Un archivo contiene un solo laberinto.</translation>
    </message>
    <message>
        <source>The post or wall in column %1 is out of line with the others.</source>
        <translation>El poste o la pared de la columna %1 no se alinea con los demás.</translation>
    </message>
    <message>
        <source>These symbols were ignored: %1.</source>
        <translation>Se han ignorado estos símbolos: %1.</translation>
    </message>
    <message>
        <source>Post-and-wall text cannot hold terrain.</source>
        <translation>El texto de postes y paredes no puede guardar terreno.</translation>
    </message>
    <message>
        <source>In post-and-wall text, solid cells become cells with four walls.</source>
        <translation>En el texto de postes y paredes, las celdas macizas pasan a ser celdas con cuatro paredes.</translation>
    </message>
    <message>
        <source>There are words here, where a row of a maze was expected.</source>
        <translation>Aquí hay palabras donde se esperaba una fila del laberinto.</translation>
    </message>
    <message>
        <source>Line %1 was left out, because it is too short for a row.</source>
        <translation>Se ha omitido la línea %1 porque es demasiado corta para una fila.</translation>
    </message>
    <message>
        <source>There is a tab here, and it is not clear how many cells it stands for.</source>
        <translation>Aquí hay un tabulador y no está claro a cuántas celdas equivale.</translation>
    </message>
    <message>
        <source>Kruskal</source>
        <translation>Kruskal</translation>
    </message>
    <message>
        <source>Takes the walls in random order and opens those that join two separate sets. Many short dead ends.</source>
        <translation>Toma las paredes al azar y abre las que unen dos conjuntos separados. Muchos callejones cortos.</translation>
    </message>
    <message>
        <source>Recursive backtracker</source>
        <translation>Retroceso recursivo</translation>
    </message>
    <message>
        <source>Carves onward until it is stuck, then backs up. Long winding corridors and few junctions.</source>
        <translation>Excava hasta atascarse y entonces retrocede. Pasillos largos y sinuosos, y pocos cruces.</translation>
    </message>
    <message>
        <source>Prim</source>
        <translation>Prim</translation>
    </message>
    <message>
        <source>Grows outward by joining a random frontier cell. Direct routes and the most dead ends.</source>
        <translation>Crece uniendo una celda de la frontera al azar. Rutas directas y el mayor número de callejones.</translation>
    </message>
    <message>
        <source>Wilson</source>
        <translation>Wilson</translation>
    </message>
    <message>
        <source>Adds random walks with their loops erased. Every possible maze is equally likely.</source>
        <translation>Añade paseos aleatorios con sus ciclos borrados. Todos los laberintos son igual de probables.</translation>
    </message>
    <message>
        <source>Aldous-Broder</source>
        <translation>Aldous-Broder</translation>
    </message>
    <message>
        <source>Wanders at random and carves into each new cell. Every maze is equally likely, but the last cells take long.</source>
        <translation>Vaga al azar y excava en cada celda nueva. Todos los laberintos son igual de probables, pero el final tarda.</translation>
    </message>
    <message>
        <source>Hunt-and-kill</source>
        <translation>Cazar y matar</translation>
    </message>
    <message>
        <source>Carves until it is stuck, then hunts row by row for a new start. Long corridors.</source>
        <translation>Excava hasta atascarse y luego busca fila a fila un nuevo comienzo. Pasillos largos.</translation>
    </message>
    <message>
        <source>Growing tree</source>
        <translation>Árbol creciente</translation>
    </message>
    <message>
        <source>Mostly extends the newest cell, sometimes a random one. Between the backtracker and Prim.</source>
        <translation>Suele prolongar la celda más reciente y a veces una al azar. Entre el retroceso y Prim.</translation>
    </message>
    <message>
        <source>Eller</source>
        <translation>Eller</translation>
    </message>
    <message>
        <source>Builds row by row, and remembers only which cells of one row are joined.</source>
        <translation>Construye fila a fila y solo recuerda qué celdas de una fila están unidas.</translation>
    </message>
    <message>
        <source>Recursive division</source>
        <translation>División recursiva</translation>
    </message>
    <message>
        <source>Cuts an open room in two with a wall that has one door, again and again. Long straight walls.</source>
        <translation>Parte una sala en dos con una pared con puerta, una y otra vez. Paredes largas y rectas.</translation>
    </message>
    <message>
        <source>Binary tree</source>
        <translation>Árbol binario</translation>
    </message>
    <message>
        <source>Opens each cell to the north or the west. A strong diagonal grain, and easy to solve backward.</source>
        <translation>Abre cada celda al norte o al oeste. Fuerte veta diagonal, y fácil de resolver hacia atrás.</translation>
    </message>
    <message>
        <source>Sidewinder</source>
        <translation>Sidewinder</translation>
    </message>
    <message>
        <source>Carves runs to the east and opens each once to the north. The top row is one corridor.</source>
        <translation>Excava tramos hacia el este y abre cada uno una vez al norte. La fila superior es un solo pasillo.</translation>
    </message>
    <message>
        <source>There is no generator “%1”. The generators are: %2.</source>
        <translation>No existe el generador «%1». Los generadores son: %2.</translation>
    </message>
    <message>
        <source>“%1” is not a maze code. A code looks like %2.</source>
        <translation>«%1» no es un código de laberinto. Un código es como %2.</translation>
    </message>
    <message>
        <source>The maze code “%1” is mistyped: its last three characters do not match the rest.</source>
        <translation>El código «%1» está mal escrito: sus tres últimos caracteres no cuadran con el resto.</translation>
    </message>
    <message>
        <source>The maze code “%1” needs a newer version of Mazerace.</source>
        <translation>El código «%1» requiere una versión más reciente de Mazerace.</translation>
    </message>
    <message>
        <source>%1 is too slow for more than %2 cells. Wilson makes the same kind of maze at any size.</source>
        <translation>%1 es demasiado lento para más de %2 celdas. Wilson crea el mismo tipo de laberinto a cualquier tamaño.</translation>
    </message>
    <message>
        <source>Loops and terrain are percentages from 0 to 100.</source>
        <translation>Los ciclos y el terreno son porcentajes de 0 a 100.</translation>
    </message>
    <message>
        <source>First Maze</source>
        <translation>Primer laberinto</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Pequeño</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mediano</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Grande</translation>
    </message>
    <message>
        <source>Very Large</source>
        <translation>Muy grande</translation>
    </message>
    <message>
        <source>Huge</source>
        <translation>Enorme</translation>
    </message>
    <message>
        <source>No step has been taken yet.</source>
        <translation>Aún no se ha dado ningún paso.</translation>
    </message>
    <message>
        <source>%1 is the start.</source>
        <translation>%1 es el inicio.</translation>
    </message>
    <message>
        <source>%1 had waited longest in the queue.</source>
        <translation>%1 era la que más llevaba en la cola.</translation>
    </message>
    <message>
        <source>%1 had waited longest in the queue that spreads from the goal.</source>
        <translation>%1 era la que más llevaba en la cola que parte de la meta.</translation>
    </message>
    <message>
        <source>%1 was found from both sides, so the two searches meet there.</source>
        <translation>%1 se encontró desde ambos lados, así que las dos búsquedas se juntan ahí.</translation>
    </message>
    <message>
        <source>%1 lay straight ahead, and there was no wall to follow yet.</source>
        <translation>%1 quedaba de frente y aún no había pared que seguir.</translation>
    </message>
    <message>
        <source>%1 keeps the wall on the right hand.</source>
        <translation>%1 mantiene la pared a la derecha.</translation>
    </message>
    <message>
        <source>%1 lay behind the first passage without a mark.</source>
        <translation>%1 estaba tras el primer paso sin marca.</translation>
    </message>
    <message>
        <source>The passage led to a place seen before, so the walk turned back to %1.</source>
        <translation>El paso llevaba a un lugar ya visto, así que se volvió a %1.</translation>
    </message>
    <message>
        <source>No passage without a mark was left, so the walk went back to %1.</source>
        <translation>No quedaba ningún paso sin marca, así que se retrocedió a %1.</translation>
    </message>
    <message>
        <source>%1 was a dead end, so no route can pass through it.</source>
        <translation>%1 era un callejón sin salida, así que ninguna ruta pasa por ahí.</translation>
    </message>
    <message>
        <source>Cell %1</source>
        <translation>Celda %1</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Maciza</translation>
    </message>
    <message>
        <source>Costs %1 to enter</source>
        <translation>Entrar cuesta %1</translation>
    </message>
    <message>
        <source>Visit number %1</source>
        <translation>Visita número %1</translation>
    </message>
    <message>
        <source>Reached from the %1</source>
        <translation>Alcanzada desde el %1</translation>
    </message>
    <message>
        <source>Not found yet</source>
        <translation>Aún no encontrada</translation>
    </message>
    <message>
        <source>In the frontier</source>
        <translation>En la frontera</translation>
    </message>
    <message>
        <source>You are at the goal, %1.</source>
        <translation>Está en la meta, %1.</translation>
    </message>
    <message>
        <source>You are at %1. Exits: %2. The goal is at %3.</source>
        <translation>Está en %1. Salidas: %2. La meta está en %3.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguna</translation>
    </message>
    <message>
        <source>north</source>
        <translation>norte</translation>
    </message>
    <message>
        <source>east</source>
        <translation>este</translation>
    </message>
    <message>
        <source>south</source>
        <translation>sur</translation>
    </message>
    <message>
        <source>west</source>
        <translation>oeste</translation>
    </message>
    <message>
        <source>The records of this maze cannot be read. %1 %2</source>
        <translation>No se pueden leer los récords de este laberinto. %1 %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s)</source>
        <translation>
            <numerusform>%Ln celda</numerusform>
            <numerusform>%Ln celdas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln step(s)</source>
        <translation>
            <numerusform>%Ln paso</numerusform>
            <numerusform>%Ln pasos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 at cost %2</source>
        <translation>%1 con coste %2</translation>
    </message>
    <message>
        <source>%1 went round in a circle and gave up after %2.</source>
        <translation>%1 dio vueltas en círculo y se rindió tras %2.</translation>
    </message>
    <message>
        <source>%1 found that there is no route, after %2.</source>
        <translation>%1 comprobó que no hay ruta, tras %2.</translation>
    </message>
    <message>
        <source>%1 reached the goal after %2; the route is %3.</source>
        <translation>%1 llegó a la meta tras %2; la ruta tiene %3.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Usted</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>Sin ejecutar</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>Buscando</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Walking</source>
        <translation>En camino</translation>
    </message>
    <message>
        <source>Its moves do not fit its maze.</source>
        <translation>Sus movimientos no encajan en su laberinto.</translation>
    </message>
    <message>
        <source>Mazerace stopped the last time that it tried to open it.</source>
        <translation>Mazerace se detuvo la última vez que intentó abrirlo.</translation>
    </message>
    <message>
        <source>It was written by a newer version of Mazerace.</source>
        <translation>Lo escribió una versión más reciente de Mazerace.</translation>
    </message>
    <message>
        <source>The file is damaged.</source>
        <translation>El archivo está dañado.</translation>
    </message>
    <message>
        <source>It is kept as %1.</source>
        <translation>Se conserva como %1.</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Soluciones</translation>
    </message>
    <message>
        <source>%1: Answers</source>
        <translation>%1: soluciones</translation>
    </message>
    <message>
        <source>Maze %1</source>
        <translation>Laberinto %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln maze(s)</source>
        <translation>
            <numerusform>%Ln laberinto</numerusform>
            <numerusform>%Ln laberintos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1% terrain</source>
        <translation>%1 % de terreno</translation>
    </message>
    <message>
        <source>One maze</source>
        <translation>Un laberinto</translation>
    </message>
    <message>
        <source>Generator</source>
        <translation>Generador</translation>
    </message>
    <message>
        <source>Cells in the maze</source>
        <translation>Celdas del laberinto</translation>
    </message>
    <message>
        <source>Dead ends opened (%)</source>
        <translation>Callejones abiertos (%)</translation>
    </message>
    <message>
        <source>Neighbour order</source>
        <translation>Orden de vecinos</translation>
    </message>
    <message numerus="yes">
        <source>Means with 95% intervals, each over %Ln maze(s)</source>
        <translation>
            <numerusform>Medias con intervalos del 95 %, cada una sobre %Ln laberinto</numerusform>
            <numerusform>Medias con intervalos del 95 %, cada una sobre %Ln laberintos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln maze(s) from %2 to %3</source>
        <translation>
            <numerusform>%1: %Ln laberinto de %2 a %3</numerusform>
            <numerusform>%1: %Ln laberintos de %2 a %3</numerusform>
        </translation>
    </message>
    <message>
        <source>A maze of %1 cells is too fine for its page. With cells of at least 1 mm, %2 would fit.</source>
        <translation>Un laberinto de %1 celdas es demasiado fino para su página. Con celdas de al menos 1 mm cabría %2.</translation>
    </message>
    <message>
        <source>BFS</source>
        <translation>BFS</translation>
    </message>
    <message>
        <source>Breadth-first search</source>
        <translation>Búsqueda en anchura</translation>
    </message>
    <message>
        <source>queue</source>
        <translation>cola</translation>
    </message>
    <message>
        <source>DFS</source>
        <translation>DFS</translation>
    </message>
    <message>
        <source>Depth-first search</source>
        <translation>Búsqueda en profundidad</translation>
    </message>
    <message>
        <source>stack</source>
        <translation>pila</translation>
    </message>
    <message>
        <source>A*</source>
        <translation>A*</translation>
    </message>
    <message>
        <source>A* search</source>
        <translation>Búsqueda A*</translation>
    </message>
    <message>
        <source>lowest g + h</source>
        <translation>menor g + h</translation>
    </message>
    <message>
        <source>Dijkstra</source>
        <translation>Dijkstra</translation>
    </message>
    <message>
        <source>Dijkstra&apos;s algorithm</source>
        <translation>Algoritmo de Dijkstra</translation>
    </message>
    <message>
        <source>lowest g</source>
        <translation>menor g</translation>
    </message>
    <message>
        <source>Greedy</source>
        <translation>Voraz</translation>
    </message>
    <message>
        <source>Greedy best-first</source>
        <translation>Búsqueda voraz</translation>
    </message>
    <message>
        <source>lowest h</source>
        <translation>menor h</translation>
    </message>
    <message>
        <source>Bidirectional</source>
        <translation>Bidireccional</translation>
    </message>
    <message>
        <source>Bidirectional BFS</source>
        <translation>BFS bidireccional</translation>
    </message>
    <message>
        <source>two queues</source>
        <translation>dos colas</translation>
    </message>
    <message>
        <source>Wall follower</source>
        <translation>Seguidor de pared</translation>
    </message>
    <message>
        <source>right hand</source>
        <translation>mano derecha</translation>
    </message>
    <message>
        <source>Trémaux</source>
        <translation>Trémaux</translation>
    </message>
    <message>
        <source>Trémaux&apos;s algorithm</source>
        <translation>Algoritmo de Trémaux</translation>
    </message>
    <message>
        <source>chalk marks</source>
        <translation>marcas de tiza</translation>
    </message>
    <message>
        <source>Dead-end filling</source>
        <translation>Relleno de callejones</translation>
    </message>
    <message>
        <source>from above</source>
        <translation>desde arriba</translation>
    </message>
    <message>
        <source>There is no solver “%1”. The solvers are: %2.</source>
        <translation>No existe el algoritmo «%1». Los algoritmos son: %2.</translation>
    </message>
    <message>
        <source>Change Walls</source>
        <translation>Cambiar paredes</translation>
    </message>
    <message>
        <source>Change Solid Cells</source>
        <translation>Cambiar celdas macizas</translation>
    </message>
    <message>
        <source>Paint Terrain</source>
        <translation>Pintar terreno</translation>
    </message>
    <message>
        <source>Move Start</source>
        <translation>Mover el inicio</translation>
    </message>
    <message>
        <source>Change Goals</source>
        <translation>Cambiar metas</translation>
    </message>
    <message>
        <source>Move Goal</source>
        <translation>Mover la meta</translation>
    </message>
    <message>
        <source>Generates mazes, lets you walk them, and races searches through them.</source>
        <translation>Genera laberintos, le deja recorrerlos y enfrenta búsquedas en ellos.</translation>
    </message>
    <message>
        <source>Start a search.</source>
        <translation>Inicia una búsqueda.</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>Imagen PNG (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>Dibujo SVG (*.svg)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>Documento PDF (*.pdf)</translation>
    </message>
    <message>
        <source>A second maze seems to begin here. A file holds one maze.</source>
        <translation>Aquí parece empezar un segundo laberinto. Un archivo contiene uno solo.</translation>
    </message>
    <message>
        <source>Line %1 was left out, although it looks much like a row.</source>
        <translation>Se ha omitido la línea %1, aunque se parece mucho a una fila.</translation>
    </message>
    <message>
        <source>The paper of a PDF: a4, a5, letter, or a size such as 6x9in or 148x210mm.</source>
        <translation>El papel de un PDF: a4, a5, letter o un tamaño como 6x9in o 148x210mm.</translation>
    </message>
    <message>
        <source>--paper is for a .pdf file.</source>
        <translation>--paper es para un archivo .pdf.</translation>
    </message>
    <message>
        <source>A paper is a3, a4, a5, letter, legal, or a size from 50 to 2000 mm a side such as 6x9in or 148x210mm, not “%1”.</source>
        <translation>Un papel es a3, a4, a5, letter, legal o un tamaño de 50 a 2000 mm por lado como 6x9in o 148x210mm, no «%1».</translation>
    </message>
    <message>
        <source>CSV and JSON cannot both go to the standard output. Give --csv a file.</source>
        <translation>CSV y JSON no pueden ir ambos a la salida estándar. Indique un archivo en --csv.</translation>
    </message>
    <message>
        <source>--csv and --chart name the same file.</source>
        <translation>--csv y --chart nombran el mismo archivo.</translation>
    </message>
    <message>
        <source>It is the file that is being read. Choose another name.</source>
        <translation>Es el archivo que se está leyendo. Elija otro nombre.</translation>
    </message>
    <message>
        <source>Text cannot be drawn, because no font is installed. On Debian and Ubuntu, install fonts-dejavu-core.</source>
        <translation>No se puede dibujar texto porque no hay ninguna fuente instalada. En Debian y Ubuntu, instale fonts-dejavu-core.</translation>
    </message>
    <message>
        <source>In a Moving AI map each wall takes a cell, and this one could not be opened again. %1</source>
        <translation>En un mapa de Moving AI cada pared ocupa una celda, y este no se podría volver a abrir. %1</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>terminado</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s) walked</source>
        <translation>
            <numerusform>%Ln movimiento hecho</numerusform>
            <numerusform>%Ln movimientos hechos</numerusform>
        </translation>
    </message>
    <message>
        <source>against %1</source>
        <translation>contra %1</translation>
    </message>
    <message>
        <source>unsaved edits</source>
        <translation>cambios sin guardar</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 ya existe. ¿Reemplazarlo?</translation>
    </message>
    <message>
        <source>A wall symbol of block text; dark or light for a picture. May be given more than once.</source>
        <translation>Un símbolo de pared del texto en bloques; dark o light para una imagen. Puede indicarse varias veces.</translation>
    </message>
    <message>
        <source>The numbers of a matrix are costs from 1 to 9, and 0 is solid.</source>
        <translation>Los números de una matriz son costes de 1 a 9, y 0 es macizo.</translation>
    </message>
    <message>
        <source>No walls</source>
        <translation>Sin paredes</translation>
    </message>
    <message>
        <source>Walls: %1</source>
        <translation>Paredes: %1</translation>
    </message>
    <message>
        <source>It has both two marks and two gaps in its outer wall, and either may be the ends.</source>
        <translation>Tiene dos marcas y dos huecos en la pared exterior, y unas u otros pueden ser los extremos.</translation>
    </message>
    <message>
        <source>It marks the start, but no goal.</source>
        <translation>Marca la salida, pero ninguna meta.</translation>
    </message>
    <message>
        <source>It marks the goal, but no start.</source>
        <translation>Marca la meta, pero ninguna salida.</translation>
    </message>
    <message>
        <source>The numbers beside the maze seem to give its ends, but can be read in more than one way.</source>
        <translation>Los números junto al laberinto parecen dar sus extremos, pero se pueden leer de varias formas.</translation>
    </message>
    <message numerus="yes">
        <source>It marks no ends, and its outer wall has %Ln gap(s).</source>
        <translation>
            <numerusform>No marca los extremos, y su pared exterior tiene %Ln hueco.</numerusform>
            <numerusform>No marca los extremos, y su pared exterior tiene %Ln huecos.</numerusform>
        </translation>
    </message>
    <message>
        <source>A route seems to be drawn in, but its ends are not marked.</source>
        <translation>Parece haber una ruta dibujada, pero sus extremos no están marcados.</translation>
    </message>
    <message>
        <source>An SVG drawing can be read only from a file whose name ends in .svg.</source>
        <translation>Un dibujo SVG solo se puede leer de un archivo cuyo nombre termine en .svg.</translation>
    </message>
    <message>
        <source>Dark walls</source>
        <translation>Paredes oscuras</translation>
    </message>
    <message>
        <source>Light walls</source>
        <translation>Paredes claras</translation>
    </message>
    <message>
        <source>Costs can be read only from a matrix of numbers.</source>
        <translation>Los costes solo se pueden leer de una matriz de números.</translation>
    </message>
    <message>
        <source>by the marks in the picture</source>
        <translation>las marcas de la imagen</translation>
    </message>
    <message numerus="yes">
        <source>It has %Ln mark(s), and it is not clear which are the ends.</source>
        <translation>
            <numerusform>Tiene %Ln marca, y no está claro cuáles son los extremos.</numerusform>
            <numerusform>Tiene %Ln marcas, y no está claro cuáles son los extremos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its numbers may be costs, or walls and marks.</source>
        <translation>Sus números pueden ser costes, o paredes y marcas.</translation>
    </message>
    <message>
        <source>It has only one row. A grid needs a line for each of its rows.</source>
        <translation>Solo tiene una fila. Una cuadrícula necesita una línea por cada fila.</translation>
    </message>
    <message>
        <source>It is a Pacman layout without food, so it has no goal. “G” is a ghost.</source>
        <translation>Es un plano de Pacman sin comida, así que no tiene meta. «G» es un fantasma.</translation>
    </message>
    <message>
        <source>Its rows differ in length.</source>
        <translation>Sus filas tienen distinta longitud.</translation>
    </message>
    <message>
        <source>Costs are 1 to 9, and 0 for a solid cell, but the matrix has %1.</source>
        <translation>Los costes van de 1 a 9, y 0 es una celda maciza, pero la matriz contiene %1.</translation>
    </message>
    <message>
        <source>Costs</source>
        <translation>Costes</translation>
    </message>
    <message>
        <source>It is not a cell “(row, column)” from 1, with 0 or 1 for each of its four sides.</source>
        <translation>No es una celda «(fila, columna)» desde 1 con 0 o 1 para cada uno de sus cuatro lados.</translation>
    </message>
    <message>
        <source>It has too few inner walls to show how large its cells are.</source>
        <translation>Tiene muy pocas paredes interiores para mostrar el tamaño de sus celdas.</translation>
    </message>
    <message>
        <source>A mark hides whether there is a wall below its cell.</source>
        <translation>Una marca oculta si hay una pared bajo su celda.</translation>
    </message>
    <message>
        <source>It is not clear what these marks mean: %1.</source>
        <translation>No está claro qué significan estas marcas: %1.</translation>
    </message>
    <message>
        <source>This looks like a list of edges or coordinates, and not like a grid of cells.</source>
        <translation>Esto parece una lista de aristas o coordenadas, no una cuadrícula de celdas.</translation>
    </message>
    <message>
        <source>This looks like JSON in a layout of its own. Only an array of rows can be read.</source>
        <translation>Esto parece JSON con una estructura propia. Solo se puede leer una lista de filas.</translation>
    </message>
    <message>
        <source>by the numbers beside the maze</source>
        <translation>los números junto al laberinto</translation>
    </message>
    <message>
        <source>Line %1 may give the start or the goal, in a form that is not known.</source>
        <translation>La línea %1 puede dar la salida o la meta, en una forma desconocida.</translation>
    </message>
    <message>
        <source>Line %1 is empty, and may be a row of free cells.</source>
        <translation>La línea %1 está vacía y puede ser una fila de celdas libres.</translation>
    </message>
    <message>
        <source>The bits of each number are taken as the sides of a cell.</source>
        <translation>Los bits de cada número se toman como los lados de una celda.</translation>
    </message>
    <message>
        <source>It is not clear which parts are the walls.</source>
        <translation>No está claro qué partes son las paredes.</translation>
    </message>
    <message>
        <source>Read in the likeliest way, it falls apart into sealed regions.</source>
        <translation>Leído de la forma más probable, se deshace en regiones cerradas.</translation>
    </message>
    <message>
        <source>Settle it with %1.</source>
        <translation>Resuélvalo con %1.</translation>
    </message>
    <message>
        <source>Give the ends with --start X,Y and --goal X,Y.</source>
        <translation>Indique los extremos con --start X,Y y --goal X,Y.</translation>
    </message>
    <message>
        <source>or</source>
        <translation>o</translation>
    </message>
    <message>
        <source>One or more of %1 (default %2). Settings may follow an id, as in dfs:order=WNES.</source>
        <translation>Uno o varios de %1 (por omisión, %2). Un identificador puede llevar ajustes, como en dfs:order=WNES.</translation>
    </message>
    <message>
        <source>%1 has no setting “%2”. Its settings are: %3.</source>
        <translation>%1 no tiene el ajuste «%2». Sus ajustes son: %3.</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>Trabajo</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Ruta</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memoria</translation>
    </message>
    <message>
        <source>Least work</source>
        <translation>Menos trabajo</translation>
    </message>
    <message>
        <source>Least memory</source>
        <translation>Menos memoria</translation>
    </message>
    <message>
        <source>%1 waiting</source>
        <translation>%1 en espera</translation>
    </message>
    <message>
        <source>cost %1</source>
        <translation>coste %1</translation>
    </message>
    <message>
        <source>a tie</source>
        <translation>empate</translation>
    </message>
    <message>
        <source>Start a race of two to four solvers. Settings may follow an id, as in dfs:order=WNES.</source>
        <translation>Inicia una carrera de dos a cuatro algoritmos. Un identificador puede llevar ajustes, como en dfs:order=WNES.</translation>
    </message>
    <message>
        <source>A race takes two to four solvers, as in --race bfs,dfs.</source>
        <translation>Una carrera necesita de dos a cuatro algoritmos, como en --race bfs,dfs.</translation>
    </message>
    <message>
        <source>Width and height in cells (default 35x25), or the rings of a circle.</source>
        <translation>Ancho y alto en celdas (por omisión, 35x25), o los anillos de un círculo.</translation>
    </message>
    <message>
        <source>The share of possible crossings to make, on squares.</source>
        <translation>La proporción de los cruces posibles que se hacen, con cuadrados.</translation>
    </message>
    <message>
        <source>A picture, or one of %1.</source>
        <translation>Una imagen o uno de %1.</translation>
    </message>
    <message>
        <source>A text for the maze to fill.</source>
        <translation>Un texto que el laberinto llena.</translation>
    </message>
    <message>
        <source>The size of a circle</source>
        <translation>El tamaño de un círculo</translation>
    </message>
    <message>
        <source>%1, from %2 to %3</source>
        <translation>%1, de %2 a %3</translation>
    </message>
    <message>
        <source>Write a .maze, .txt, .map, .graph, .png, .svg or .pdf file, in place of printing text.</source>
        <translation>Escribe un archivo .maze, .txt, .map, .graph, .png, .svg o .pdf en lugar de mostrar texto.</translation>
    </message>
    <message>
        <source>The seed of this maze is %1</source>
        <translation>La semilla de este laberinto es %1</translation>
    </message>
    <message>
        <source>Give the route, as a letter for each move.</source>
        <translation>Da la ruta, con un carácter por movimiento.</translation>
    </message>
    <message>
        <source>With a shape, a weave or an outline, a maze has at most %1 cells, and %2 a side.</source>
        <translation>Con forma, entrelazado o silueta, un laberinto tiene como máximo %1 celdas, y %2 por lado.</translation>
    </message>
    <message>
        <source>The size of a circle is one number, its rings.</source>
        <translation>El tamaño de un círculo es un solo número: sus anillos.</translation>
    </message>
    <message>
        <source>One cell wide, the rows of this shape do not touch. Make it wider.</source>
        <translation>Con una celda de ancho, las filas de esta forma no se tocan. Hágalo más ancho.</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Cuadrados</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>Hexágonos</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Triángulos</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Círculo</translation>
    </message>
    <message>
        <source>Weave</source>
        <translation>Entrelazado</translation>
    </message>
    <message>
        <source>There is no shape “%1”. The shapes are: %2.</source>
        <translation>No existe la forma «%1». Las formas son: %2.</translation>
    </message>
    <message>
        <source>%1 cells</source>
        <translation>%1 celdas</translation>
    </message>
    <message>
        <source>%1 hexagons</source>
        <translation>%1 hexágonos</translation>
    </message>
    <message>
        <source>%1 triangles</source>
        <translation>%1 triángulos</translation>
    </message>
    <message>
        <source>%1 cells, woven</source>
        <translation>%1 celdas, entrelazadas</translation>
    </message>
    <message numerus="yes">
        <source>%Ln ring(s)</source>
        <translation>
            <numerusform>%Ln anillo</numerusform>
            <numerusform>%Ln anillos</numerusform>
        </translation>
    </message>
    <message>
        <source>Text and maps hold only plain squares. Write this maze as a .maze, .graph, .png, .svg or .pdf file.</source>
        <translation>El texto y los mapas solo admiten cuadrados simples. Escriba este laberinto como .maze, .graph, .png, .svg o .pdf.</translation>
    </message>
    <message>
        <source>The text of an outline needs 1 to %1 characters.</source>
        <translation>El texto de una silueta necesita de 1 a %1 caracteres.</translation>
    </message>
    <message>
        <source>The outline is blank: nothing in it is dark or opaque.</source>
        <translation>La silueta está en blanco: nada en ella es oscuro u opaco.</translation>
    </message>
    <message>
        <source>The outline is too fine for a maze of this size. Make the maze larger, or the outline bolder.</source>
        <translation>La silueta es demasiado fina para un laberinto de este tamaño. Agrande el laberinto o use una silueta más gruesa.</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Corazón</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Estrella</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>Disco</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Rombo</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Luna</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Gato</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Pez</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Mariposa</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Conejo</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Árbol</translation>
    </message>
    <message>
        <source>House</source>
        <translation>Casa</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Cohete</translation>
    </message>
    <message>
        <source>There is no outline or picture “%1”. The outlines are: %2.</source>
        <translation>No existe la silueta ni la imagen «%1». Las siluetas son: %2.</translation>
    </message>
    <message>
        <source>Only squares can be woven, at a percentage from 0 to 100.</source>
        <translation>Solo los cuadrados se pueden entrelazar, con un porcentaje de 0 a 100.</translation>
    </message>
    <message>
        <source>%1 works only on a whole rectangle of squares.</source>
        <translation>%1 solo funciona en un rectángulo entero de cuadrados.</translation>
    </message>
    <message>
        <source>“%1” is not an order. Give each side once, as in NESW, or 963147 for hexagons and OPCIA for a circle.</source>
        <translation>«%1» no es un orden. Indique cada lado una vez, como en NESW, 963147 para hexágonos u OPCIA para un círculo.</translation>
    </message>
    <message>
        <source>The order %1 is for another shape. The sides of this one are %2.</source>
        <translation>El orden %1 es de otra forma. Los lados de esta son %2.</translation>
    </message>
    <message>
        <source>Outside the maze</source>
        <translation>Fuera del laberinto</translation>
    </message>
    <message>
        <source>north-east</source>
        <translation>noreste</translation>
    </message>
    <message>
        <source>north-west</source>
        <translation>noroeste</translation>
    </message>
    <message>
        <source>south-west</source>
        <translation>suroeste</translation>
    </message>
    <message>
        <source>south-east</source>
        <translation>sureste</translation>
    </message>
    <message>
        <source>A mix of any of %1.</source>
        <translation>Una mezcla de cualesquiera de %1.</translation>
    </message>
    <message>
        <source>On files, only the order and the weight can be swept.</source>
        <translation>Con archivos solo se pueden variar el orden y el peso.</translation>
    </message>
    <message>
        <source>Only A* has a weight. Add it to the solvers.</source>
        <translation>Solo A* tiene peso. Añádalo a los algoritmos.</translation>
    </message>
    <message>
        <source>weight %1</source>
        <translation>peso %1</translation>
    </message>
    <message>
        <source>Maze files to use in place of generated mazes.</source>
        <translation>Archivos de laberinto en lugar de laberintos generados.</translation>
    </message>
    <message>
        <source>The share of terrain</source>
        <translation>La proporción de terreno</translation>
    </message>
    <message>
        <source>Each file is one trial, so --trials is not needed.</source>
        <translation>Cada archivo es una prueba, así que --trials sobra.</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Leyendo</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln archivo</numerusform>
            <numerusform>%Ln archivos</numerusform>
        </translation>
    </message>
    <message>
        <source>Vary one quantity: size=10x10,20x20 or loops=0,50,100 or order=NESW,WNES or order=all or terrain=0,25,50 or weight=1,1.5,2.</source>
        <translation>Variar una magnitud: size=10x10,20x20 o loops=0,50,100 u order=NESW,WNES u order=all o terrain=0,25,50 o weight=1,1.5,2.</translation>
    </message>
    <message>
        <source>Give the chart a logarithmic axis.</source>
        <translation>Dar al gráfico un eje logarítmico.</translation>
    </message>
    <message>
        <source>Makes sheets on which students carry out a search by hand, each on another small maze, and a key.</source>
        <translation>Crea hojas en las que el alumnado hace una búsqueda a mano, cada una en otro laberinto pequeño, y un solucionario.</translation>
    </message>
    <message>
        <source>The .pdf file to write.</source>
        <translation>El archivo .pdf que se escribe.</translation>
    </message>
    <message>
        <source>The search, with its settings (default bfs).</source>
        <translation>La búsqueda, con sus ajustes (por defecto, bfs).</translation>
    </message>
    <message>
        <source>How many sheets (default 1).</source>
        <translation>Cuántas hojas (por defecto, 1).</translation>
    </message>
    <message>
        <source>The seed of these sheets is %1</source>
        <translation>La semilla de estas hojas es %1</translation>
    </message>
    <message>
        <source>Make exercise sheets with a key</source>
        <translation>Crear hojas de ejercicios con solucionario</translation>
    </message>
    <message>
        <source>This search takes %1 steps, and a table is for up to %2.</source>
        <translation>Esta búsqueda lleva %1 pasos, y una tabla admite hasta %2.</translation>
    </message>
    <message>
        <source>Give the table of steps; in JSON, the cells in the order of expansion.</source>
        <translation>Dar la tabla de pasos; en JSON, las celdas en orden de expansión.</translation>
    </message>
    <message>
        <source>Write the search or race as a .gif, or as a .pdf with a page a step.</source>
        <translation>Escribir la búsqueda o carrera como .gif, o como .pdf con una página por paso.</translation>
    </message>
    <message>
        <source>It is larger than %1.</source>
        <translation>Ocupa más de %1.</translation>
    </message>
    <message>
        <source>It is damaged at line %1: %2.</source>
        <translation>Está dañado en la línea %1: %2.</translation>
    </message>
    <message>
        <source>It does not have the format “%1”.</source>
        <translation>No tiene el formato «%1».</translation>
    </message>
    <message>
        <source>“%1” has a value of the wrong kind.</source>
        <translation>«%1» tiene un valor de tipo incorrecto.</translation>
    </message>
    <message>
        <source>It has no maze.</source>
        <translation>No tiene laberinto.</translation>
    </message>
    <message>
        <source>Cells with terrain (%)</source>
        <translation>Celdas con terreno (%)</translation>
    </message>
    <message>
        <source>Weight of h</source>
        <translation>Peso de h</translation>
    </message>
    <message>
        <source>Terrain, deeper once visited</source>
        <translation>Terreno, más intenso si se visitó</translation>
    </message>
    <message>
        <source>Cost 2 to 9</source>
        <translation>Coste de 2 a 9</translation>
    </message>
    <message>
        <source>Visited, early to recent</source>
        <translation>Visitadas, de antes a ahora</translation>
    </message>
    <message>
        <source>Frontier</source>
        <translation>Frontera</translation>
    </message>
    <message>
        <source>Just added</source>
        <translation>Recién añadida</translation>
    </message>
    <message>
        <source>Current cell</source>
        <translation>Celda actual</translation>
    </message>
    <message>
        <source>h overestimates</source>
        <translation>h sobrestima</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Incorrecta</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Correcta</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>Tomada</translation>
    </message>
    <message>
        <source>hidden during the quiz</source>
        <translation>oculta durante el cuestionario</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vacía</translation>
    </message>
    <message>
        <source>added at step %1</source>
        <translation>añadida en el paso %1</translation>
    </message>
    <message>
        <source>UCS</source>
        <translation>UCS</translation>
    </message>
    <message>
        <source>Uniform-cost search</source>
        <translation>Búsqueda de coste uniforme</translation>
    </message>
    <message>
        <source>IDDFS</source>
        <translation>IDDFS</translation>
    </message>
    <message>
        <source>Iterative deepening</source>
        <translation>Profundización iterativa</translation>
    </message>
    <message>
        <source>stack, rising limit</source>
        <translation>pila, límite creciente</translation>
    </message>
    <message>
        <source>IDA*</source>
        <translation>IDA*</translation>
    </message>
    <message>
        <source>IDA* search</source>
        <translation>Búsqueda IDA*</translation>
    </message>
    <message>
        <source>stack, rising limit on f</source>
        <translation>pila, límite creciente de f</translation>
    </message>
    <message>
        <source>%1 starts again for each round, so it is limited to %2 cells.</source>
        <translation>%1 empieza de nuevo en cada ronda, por lo que se limita a %2 celdas.</translation>
    </message>
    <message>
        <source>“%1” is none of that setting&apos;s values: %2.</source>
        <translation>«%1» no es ninguno de los valores de ese ajuste: %2.</translation>
    </message>
    <message>
        <source>“%1” is not a limit. Give a number of moves, from 0.</source>
        <translation>«%1» no es un límite. Indique un número de movimientos, desde 0.</translation>
    </message>
    <message>
        <source>lowest g + %1h</source>
        <translation>menor g + %1h</translation>
    </message>
    <message>
        <source>early test</source>
        <translation>prueba temprana</translation>
    </message>
    <message>
        <source>adds once</source>
        <translation>añade una vez</translation>
    </message>
    <message>
        <source>limit %1</source>
        <translation>límite %1</translation>
    </message>
    <message>
        <source>Euclidean</source>
        <translation>euclídea</translation>
    </message>
    <message>
        <source>newest first</source>
        <translation>primero la reciente</translation>
    </message>
    <message>
        <source>oldest first</source>
        <translation>primero la antigua</translation>
    </message>
    <message>
        <source>“%1” is not a weight. Give 0 to 100 in tenths, as in 1.5.</source>
        <translation>«%1» no es un peso. Indique de 0 a 100 en décimas, como 1.5.</translation>
    </message>
    <message>
        <source>Route: %1. Cost: %2.</source>
        <translation>Ruta: %1. Coste: %2.</translation>
    </message>
    <message>
        <source>Route: %1   Cost: %2</source>
        <translation>Ruta: %1   Coste: %2</translation>
    </message>
    <message>
        <source>Key to sheet %1</source>
        <translation>Solución de la hoja %1</translation>
    </message>
    <message>
        <source>Sheet %1</source>
        <translation>Hoja %1</translation>
    </message>
    <message>
        <source>Name: %1   Date: %2</source>
        <translation>Nombre: %1   Fecha: %2</translation>
    </message>
    <message>
        <source>Carry out the search below, from the start ▶ to the goal ★. For each step, write the cell that is taken and what is waiting afterwards.</source>
        <translation>Realice la búsqueda de abajo, desde la salida ▶ hasta la meta ★. En cada paso, anote la celda tomada y lo que queda en espera.</translation>
    </message>
    <message>
        <source>outward</source>
        <translation>hacia fuera</translation>
    </message>
    <message>
        <source>second outward</source>
        <translation>segunda hacia fuera</translation>
    </message>
    <message>
        <source>clockwise</source>
        <translation>en sentido horario</translation>
    </message>
    <message>
        <source>inward</source>
        <translation>hacia dentro</translation>
    </message>
    <message>
        <source>anticlockwise</source>
        <translation>en sentido antihorario</translation>
    </message>
    <message>
        <source>An exercise is for a maze of up to %1 cells.</source>
        <translation>Un ejercicio es para un laberinto de hasta %1 celdas.</translation>
    </message>
    <message>
        <source>Too few different mazes of this kind take at most %1 steps, which is what a page holds. Choose another size, or fewer sheets.</source>
        <translation>Hay muy pocos laberintos distintos de este tipo con %1 pasos como máximo, que es lo que cabe en una página. Elija otro tamaño o menos hojas.</translation>
    </message>
    <message>
        <source>The order of neighbours is %1.</source>
        <translation>El orden de los vecinos es %1.</translation>
    </message>
    <message>
        <source>The first in that order ends up on top of the stack.</source>
        <translation>El primero en ese orden queda en la cima de la pila.</translation>
    </message>
    <message>
        <source>A waiting cell that is found again moves to the top.</source>
        <translation>Una celda en espera que se vuelve a encontrar sube a la cima.</translation>
    </message>
    <message>
        <source>Among equals, take the cell that was added last; of those added together, the first in that order.</source>
        <translation>En empate, tome la última celda añadida; de las añadidas a la vez, la primera en ese orden.</translation>
    </message>
    <message>
        <source>Among equals, take the cell that was added first; of those added together, the first in that order.</source>
        <translation>En empate, tome la primera celda añadida; de las añadidas a la vez, la primera en ese orden.</translation>
    </message>
    <message>
        <source>A waiting cell that is found again at the same g counts as added again.</source>
        <translation>Una celda en espera que se vuelve a encontrar con la misma g cuenta como añadida de nuevo.</translation>
    </message>
    <message>
        <source>Entering a cell costs 1, or the digit in its corner.</source>
        <translation>Entrar en una celda cuesta 1, o la cifra de su esquina.</translation>
    </message>
    <message>
        <source>h is the Manhattan distance to the goal: columns plus rows.</source>
        <translation>h es la distancia Manhattan a la meta: columnas más filas.</translation>
    </message>
    <message>
        <source>Each cell shows its h.</source>
        <translation>Cada celda muestra su h.</translation>
    </message>
    <message>
        <source>en</source>
        <extracomment>The code of this language, under which a lecture may hold its translation.</extracomment>
        <translation>es</translation>
    </message>
    <message>
        <source>A picture shows up to four solvers.</source>
        <translation>Una imagen muestra hasta cuatro algoritmos.</translation>
    </message>
    <message>
        <source>Stop %1: %2</source>
        <translation>Parada %1: %2</translation>
    </message>
    <message>
        <source>This search takes %1 steps, and a page a step is for up to %2. Choose a smaller maze, or a GIF.</source>
        <translation>Esta búsqueda lleva %1 pasos, y una página por paso admite hasta %2. Elija un laberinto menor o un GIF.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>%1 was first in the frontier.</source>
        <translation>%1 era la primera de la frontera.</translation>
    </message>
    <message>
        <source>%1 was the only cell waiting, with %2.</source>
        <translation>%1 era la única celda en espera, con %2.</translation>
    </message>
    <message>
        <source>%1 was lowest, with %2; the next best, %3, had %4.</source>
        <translation>%1 era la menor, con %2; la siguiente, %3, tenía %4.</translation>
    </message>
    <message>
        <source>%1 tied with %3 at %2, and comes first in the order of neighbours.</source>
        <translation>%1 empató con %3 en %2, y va antes en el orden de los vecinos.</translation>
    </message>
    <message>
        <source>%1 tied with %3 at %2, and the newest goes first.</source>
        <translation>%1 empató con %3 en %2, y va primero la más reciente.</translation>
    </message>
    <message>
        <source>%1 tied with %3 at %2, and the oldest goes first.</source>
        <translation>%1 empató con %3 en %2, y va primero la más antigua.</translation>
    </message>
    <message>
        <source>%1 is the start, where each round begins.</source>
        <translation>%1 es la salida, donde empieza cada ronda.</translation>
    </message>
    <message>
        <source>%1 was on top of the stack.</source>
        <translation>%1 estaba en la cima de la pila.</translation>
    </message>
    <message>
        <source>%1 had waited longest: it joined the queue at step %2.</source>
        <translation>%1 llevaba más tiempo esperando: entró en la cola en el paso %2.</translation>
    </message>
    <message>
        <source>%1 was on top of the stack: it was put there at step %2.</source>
        <translation>%1 estaba en la cima de la pila: se puso ahí en el paso %2.</translation>
    </message>
    <message>
        <source>put the start in the queue</source>
        <translation>poner la salida en la cola</translation>
    </message>
    <message>
        <source>while the queue is not empty:</source>
        <translation>mientras la cola no esté vacía:</translation>
    </message>
    <message>
        <source>take the cell that has waited longest</source>
        <translation>tomar la celda que más ha esperado</translation>
    </message>
    <message>
        <source>for each neighbour not seen before:</source>
        <translation>para cada vecina aún no vista:</translation>
    </message>
    <message>
        <source>note that it was reached from this cell</source>
        <translation>anotar que se llegó desde esta celda</translation>
    </message>
    <message>
        <source>add it to the back of the queue</source>
        <translation>añadirla al final de la cola</translation>
    </message>
    <message>
        <source>put the start on the stack</source>
        <translation>poner la salida en la pila</translation>
    </message>
    <message>
        <source>while the stack is not empty:</source>
        <translation>mientras la pila no esté vacía:</translation>
    </message>
    <message>
        <source>take the top cell</source>
        <translation>tomar la celda de la cima</translation>
    </message>
    <message>
        <source>for each neighbour not yet visited:</source>
        <translation>para cada vecina no visitada:</translation>
    </message>
    <message>
        <source>put it on top of the stack</source>
        <translation>ponerla en la cima de la pila</translation>
    </message>
    <message>
        <source>skip it if it is over %1 moves deep</source>
        <translation>saltarla si su profundidad supera %1</translation>
    </message>
    <message>
        <source>for each f in turn as the limit, from the start:</source>
        <translation>con cada f como límite, desde la salida:</translation>
    </message>
    <message>
        <source>for limit = 0, 1, 2, …, from the start:</source>
        <translation>para límite = 0, 1, 2, …, desde la salida:</translation>
    </message>
    <message>
        <source>for each neighbour with no better way known:</source>
        <translation>para cada vecina sin mejor camino:</translation>
    </message>
    <message>
        <source>skip it if g + h is over the limit</source>
        <translation>saltarla si g + h supera el límite</translation>
    </message>
    <message>
        <source>skip it if it is deeper than the limit</source>
        <translation>saltarla si pasa del límite</translation>
    </message>
    <message>
        <source>put the start in the frontier, with g = 0</source>
        <translation>poner la salida en la frontera, con g = 0</translation>
    </message>
    <message>
        <source>put the start in the frontier</source>
        <translation>poner la salida en la frontera</translation>
    </message>
    <message>
        <source>while the frontier is not empty:</source>
        <translation>mientras la frontera no esté vacía:</translation>
    </message>
    <message>
        <source>take the cell with the lowest %1</source>
        <translation>tomar la celda con menor %1</translation>
    </message>
    <message>
        <source>for each neighbour that is new or cheaper:</source>
        <translation>para cada vecina nueva o más barata:</translation>
    </message>
    <message>
        <source>set its g to this cell&apos;s g + its cost</source>
        <translation>su g = g de esta celda + su coste</translation>
    </message>
    <message>
        <source>add it to the frontier</source>
        <translation>añadirla a la frontera</translation>
    </message>
    <message>
        <source>put the start in one queue, the goal in another
by turns, for a whole layer of one queue:
    take the cell that has waited longest
    add its new neighbours to that queue
stop at the first cell that both have found</source>
        <translation>poner la salida en una cola y la meta en otra
por turnos, para una capa entera de una cola:
    tomar la celda que más ha esperado
    añadir sus vecinas nuevas a esa cola
parar en la primera celda hallada por ambas</translation>
    </message>
    <message>
        <source>enter the start
go straight on until there is a wall
until the goal is reached:
    take the first open way of: right, ahead, left, back
    give up if this very move was made before</source>
        <translation>entrar en la salida
seguir recto hasta una pared
hasta llegar a la meta:
    tomar el primer paso libre: derecha, frente, izquierda, atrás
    rendirse si este mismo movimiento ya se hizo</translation>
    </message>
    <message>
        <source>enter the start
until the goal is reached:
    if a new passage led to an old place: turn back
    else if a passage has no mark: mark and take it
    else: go back the way that first led here</source>
        <translation>entrar en la salida
hasta llegar a la meta:
    si un pasillo nuevo llevó a un sitio viejo: volver
    si un pasillo no tiene marca: marcarlo y tomarlo
    si no: volver por donde se llegó primero</translation>
    </message>
    <message>
        <source>while there is a dead end:
    fill it in
search the open cells breadth-first</source>
        <translation>mientras haya un callejón sin salida:
    rellenarlo
buscar en anchura por las celdas abiertas</translation>
    </message>
    <message>
        <source>if it is the goal: stop</source>
        <translation>si es la meta: parar</translation>
    </message>
    <message>
        <source>put each cell in a set of its own
for each wall, in random order:
    if its two cells are in one set: leave it
    else:
        open it, and join the two sets</source>
        <translation>poner cada celda en su propio conjunto
para cada pared, en orden aleatorio:
    si sus celdas están en un conjunto: dejarla
    si no:
        abrirla y unir los dos conjuntos</translation>
    </message>
    <message>
        <source>put a random cell on the stack
until all cells are in the maze:
    if the top cell has a new neighbour:
        open the wall to one, and put it on top
    else: take the top cell off</source>
        <translation>poner una celda al azar en la pila
hasta que todas estén en el laberinto:
    si la cima tiene una vecina nueva:
        abrir la pared hacia una y apilarla
    si no: quitar la celda de la cima</translation>
    </message>
    <message>
        <source>start the maze with a random cell
while the frontier is not empty:
    take a random cell from the frontier
    open a wall from it into the maze
    add its new neighbours to the frontier</source>
        <translation>empezar con una celda al azar
mientras la frontera no esté vacía:
    tomar una celda al azar de la frontera
    abrir una pared de ella al laberinto
    añadir sus vecinas nuevas a la frontera</translation>
    </message>
    <message>
        <source>start the maze with the middle cell
for each cell outside the maze:
    walk at random until the maze is reached
    erasing each loop as it closes
    open the walls along the walk</source>
        <translation>empezar con la celda central
para cada celda fuera del laberinto:
    andar al azar hasta llegar al laberinto
    borrando cada bucle al cerrarse
    abrir las paredes a lo largo del paseo</translation>
    </message>
    <message>
        <source>start at a random cell
until all cells are in the maze:
    move to a random neighbour
    if it is new:
        open the wall that was crossed</source>
        <translation>empezar en una celda al azar
hasta que todas estén en el laberinto:
    ir a una vecina al azar
    si es nueva:
        abrir la pared cruzada</translation>
    </message>
    <message>
        <source>start at a random cell
until all cells are in the maze:
    if this cell has a new neighbour:
        open the wall to one, and move there
    else: hunt for a cell by the maze to join</source>
        <translation>empezar en una celda al azar
hasta que todas estén en el laberinto:
    si esta celda tiene una vecina nueva:
        abrir la pared hacia una e ir allí
    si no: buscar una celda junto al laberinto y unirla</translation>
    </message>
    <message>
        <source>put a random cell in the list
until all cells are in the maze:
    choose the newest cell, or sometimes any
    if it has a new neighbour:
        open the wall to one, and add it
    else: remove the cell from the list</source>
        <translation>poner una celda al azar en la lista
hasta que todas estén en el laberinto:
    elegir la más reciente, o a veces cualquiera
    si tiene una vecina nueva:
        abrir la pared hacia una y añadirla
    si no: quitar la celda de la lista</translation>
    </message>
    <message>
        <source>for each row:
    give each new cell a set of its own
    at random, open walls between different sets
    open at least one way down from each set
in the last row, join all sets</source>
        <translation>para cada fila:
    dar a cada celda nueva su propio conjunto
    abrir al azar paredes entre conjuntos distintos
    abrir al menos una bajada desde cada conjunto
en la última fila, unir todos los conjuntos</translation>
    </message>
    <message>
        <source>start with one open room
while a room is more than a corridor:
    cut it in two across its longer side
    leave one door in the new wall</source>
        <translation>empezar con una sala abierta
mientras una sala sea más que un pasillo:
    partirla por su lado más largo
    dejar una puerta en la pared nueva</translation>
    </message>
    <message>
        <source>for each cell, row by row:
    toss a coin
    open its north wall or its west wall</source>
        <translation>para cada celda, fila a fila:
    lanzar una moneda
    abrir su pared norte o su pared oeste</translation>
    </message>
    <message>
        <source>for each cell, row by row:
    add it to the run, and toss a coin
    open its east wall, or else end the run:
        open the north wall of one of its cells</source>
        <translation>para cada celda, fila a fila:
    añadirla al tramo y lanzar una moneda
    abrir su pared este, o terminar el tramo:
        abrir la pared norte de una de sus celdas</translation>
    </message>
    <message>
        <source>No: %1 has been visited already.</source>
        <translation>No: %1 ya se ha visitado.</translation>
    </message>
    <message>
        <source>No: %1 is not waiting. The next cell is one of the frontier.</source>
        <translation>No: %1 no está en espera. La siguiente celda es una de la frontera.</translation>
    </message>
    <message>
        <source>Right: %1.</source>
        <translation>Correcto: %1.</translation>
    </message>
    <message>
        <source>Right: %1 ties with %2, which this lane takes first.</source>
        <translation>Correcto: %1 empata con %2, que esta calle toma primero.</translation>
    </message>
    <message>
        <source>No: %1 lies deeper in the stack than %2.</source>
        <translation>No: %1 está más abajo en la pila que %2.</translation>
    </message>
    <message>
        <source>No: %1 was %2, but %3 was %4, and a stack takes the latest.</source>
        <translation>No: %1 fue %2, pero %3 fue %4, y una pila toma la última.</translation>
    </message>
    <message>
        <source>No: %1 has %2, but %3 waits with %4.</source>
        <translation>No: %1 tiene %2, pero %3 espera con %4.</translation>
    </message>
    <message>
        <source>%1  ·  Visited %2  ·  Frontier %3  ·  Moves %4  ·  Cost %5</source>
        <translation>%1  ·  Visitadas %2  ·  Frontera %3  ·  Movimientos %4  ·  Coste %5</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>está vacía</translation>
    </message>
    <message>
        <source>Frontier, %1 first; among equals, the newest</source>
        <translation>Frontera, %1 primero; en empate, la más reciente</translation>
    </message>
    <message>
        <source>Frontier, %1 first; among equals, the oldest</source>
        <translation>Frontera, %1 primero; en empate, la más antigua</translation>
    </message>
    <message>
        <source>Stack, top first</source>
        <translation>Pila, la cima primero</translation>
    </message>
    <message>
        <source>Queue, oldest first</source>
        <translation>Cola, la más antigua primero</translation>
    </message>
    <message>
        <source>no</source>
        <translation>no</translation>
    </message>
    <message>
        <source>%1 found no goal within its limit, after %2.</source>
        <translation>%1 no halló ninguna meta dentro de su límite, tras %2.</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Paso %1 de %2</translation>
    </message>
    <message>
        <source>Your own solver: a command, or a .py or .cpp file.</source>
        <translation>Su propio algoritmo: una orden, o un archivo .py o .cpp.</translation>
    </message>
    <message>
        <source>The rule that a program is checked by: one of %1.</source>
        <translation>La regla con que se comprueba un programa: una de %1.</translation>
    </message>
    <message>
        <source>The seconds that a program has for one maze (default 10).</source>
        <translation>Los segundos que tiene un programa por laberinto (por defecto, 10).</translation>
    </message>
    <message>
        <source>--timeout takes a number of seconds, such as 2.5.</source>
        <translation>--timeout espera un número de segundos, como 2.5.</translation>
    </message>
    <message>
        <source>Submissions are run by one --program.</source>
        <translation>Las entregas se ejecutan con un solo --program.</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>Comprobando</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programa</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Laberinto</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Observaciones</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>falla</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>correcto</translation>
    </message>
    <message>
        <source>all %1</source>
        <translation>los %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln repeated visit(s)</source>
        <translation>
            <numerusform>%Ln visita repetida</numerusform>
            <numerusform>%Ln visitas repetidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Checks your own solver, or a class&apos;s, on many mazes. Programs run with your rights. The exit status is 1 if one fails.</source>
        <translation>Comprueba su algoritmo, o los de una clase, en muchos laberintos. Los programas se ejecutan con sus permisos. El estado de salida es 1 si alguno falla.</translation>
    </message>
    <message>
        <source>Files that are each run by --program, as its last argument.</source>
        <translation>Archivos que --program recibe, uno a uno, como último argumento.</translation>
    </message>
    <message>
        <source>A maze file, in place of the standard set. May be given more than once.</source>
        <translation>Un archivo de laberinto, en lugar del conjunto estándar. Puede repetirse.</translation>
    </message>
    <message>
        <source>Write a row for each program.</source>
        <translation>Escribir una fila por programa.</translation>
    </message>
    <message>
        <source>Check your own solver, or a class&apos;s</source>
        <translation>Comprobar su algoritmo, o los de una clase</translation>
    </message>
    <message>
        <source>A cell of a weave cannot be shut.</source>
        <translation>No se puede cerrar una celda de un entrelazado.</translation>
    </message>
    <message>
        <source>A part of Mazerace, %1, cannot be started: %2</source>
        <translation>No se puede iniciar una parte de Mazerace, %1: %2</translation>
    </message>
    <message>
        <source>It had not ended after %1 s.</source>
        <translation>No había terminado tras %1 s.</translation>
    </message>
    <message>
        <source>It printed more than %1. Does it go round in circles?</source>
        <translation>Imprimió más de %1. ¿Da vueltas en círculo?</translation>
    </message>
    <message>
        <source>It crashed.</source>
        <translation>Terminó con un fallo grave.</translation>
    </message>
    <message>
        <source>It failed with exit status %1.</source>
        <translation>Falló con el estado de salida %1.</translation>
    </message>
    <message>
        <source>It ended without a line “route …” or “no-route”.</source>
        <translation>Terminó sin una línea «route …» o «no-route».</translation>
    </message>
    <message numerus="yes">
        <source>It found no route, but there is one of %Ln move(s).</source>
        <translation>
            <numerusform>No halló ruta, pero hay una de %Ln movimiento.</numerusform>
            <numerusform>No halló ruta, pero hay una de %Ln movimientos.</numerusform>
        </translation>
    </message>
    <message>
        <source>It said that there is no route while %1 was still waiting.</source>
        <translation>Dijo que no hay ruta mientras %1 seguía en espera.</translation>
    </message>
    <message>
        <source>The route runs backward: it begins at %1, and the start is %2.</source>
        <translation>La ruta va al revés: empieza en %1, y la salida es %2.</translation>
    </message>
    <message>
        <source>The route begins at %1, but the start is %2.</source>
        <translation>La ruta empieza en %1, pero la salida es %2.</translation>
    </message>
    <message>
        <source>The route passes through %1, which was never visited.</source>
        <translation>La ruta pasa por %1, que nunca se visitó.</translation>
    </message>
    <message>
        <source>The route goes from %1 to %2, but no passage joins them.</source>
        <translation>La ruta va de %1 a %2, pero ningún pasillo las une.</translation>
    </message>
    <message>
        <source>The route ends at %1, which is not a goal.</source>
        <translation>La ruta termina en %1, que no es una meta.</translation>
    </message>
    <message>
        <source>The route costs %1, but there is one that costs %2.</source>
        <translation>La ruta cuesta %1, pero hay una que cuesta %2.</translation>
    </message>
    <message>
        <source>The route has %1 moves, but there is one with %2.</source>
        <translation>La ruta tiene %1 movimientos, pero hay una con %2.</translation>
    </message>
    <message>
        <source>“%1” was taken for debugging: cells are given as plain numbers.</source>
        <translation>«%1» se tomó por depuración: las celdas se dan como simples números.</translation>
    </message>
    <message>
        <source>“%1” cannot be started. Is it installed, and may it be run?</source>
        <translation>No se puede iniciar «%1». ¿Está instalado y es ejecutable?</translation>
    </message>
    <message>
        <source>A program cannot be checked as “%1”. The rules are: %2.</source>
        <translation>Un programa no se puede comprobar como «%1». Las reglas son: %2.</translation>
    </message>
    <message>
        <source>The command of the program is empty.</source>
        <translation>La orden del programa está vacía.</translation>
    </message>
    <message>
        <source>A program can be given a maze of up to %1 cells.</source>
        <translation>Un programa puede recibir un laberinto de hasta %1 celdas.</translation>
    </message>
    <message>
        <source>It does not compile. %1</source>
        <translation>No compila. %1</translation>
    </message>
    <message>
        <source>Step %1 took cell %2, but the cells are numbered 0 to %3.</source>
        <translation>El paso %1 tomó la celda %2, pero las celdas se numeran de 0 a %3.</translation>
    </message>
    <message>
        <source>Step 1 took %1, but the start is %2.</source>
        <translation>El paso 1 tomó %1, pero la salida es %2.</translation>
    </message>
    <message>
        <source>Step %1 took %2, which no passage joins to a visited cell.</source>
        <translation>El paso %1 tomó %2, que ningún pasillo une a una celda visitada.</translation>
    </message>
    <message>
        <source>Step %1 took %2, %3, while %4 was waiting, %5.</source>
        <translation>El paso %1 tomó %2, %3, mientras esperaba %4, %5.</translation>
    </message>
    <message>
        <source>Step %1 took %2 with %3, while %4 was waiting with %5.</source>
        <translation>El paso %1 tomó %2 con %3, mientras %4 esperaba con %5.</translation>
    </message>
    <message>
        <source>%1 was found again by a cheaper way: do you lower its g?</source>
        <translation>%1 se volvió a encontrar por un camino más barato: ¿baja su g?</translation>
    </message>
    <message>
        <source>It seems to ignore cost.</source>
        <translation>Parece ignorar el coste.</translation>
    </message>
    <message>
        <source>This is a breadth-first order: is your stack a queue?</source>
        <translation>Es un orden en anchura: ¿su pila es una cola?</translation>
    </message>
    <message>
        <source>This is a breadth-first order: is your frontier sorted?</source>
        <translation>Es un orden en anchura: ¿está ordenada su frontera?</translation>
    </message>
    <message>
        <source>This is the order of the least g: it seems to ignore h.</source>
        <translation>Es el orden de la menor g: parece ignorar h.</translation>
    </message>
    <message>
        <source>This is the order of the least cost, as in Dijkstra&apos;s algorithm.</source>
        <translation>Es el orden del menor coste, como en el algoritmo de Dijkstra.</translation>
    </message>
    <message>
        <source>This is the order of the least g + h, as in A*.</source>
        <translation>Es el orden de la menor g + h, como en A*.</translation>
    </message>
    <message>
        <source>This is a greedy order, by h alone: it seems to forget g.</source>
        <translation>Es un orden voraz, solo por h: parece olvidar g.</translation>
    </message>
    <message>
        <source>This is a depth-first order: is your queue a stack?</source>
        <translation>Es un orden en profundidad: ¿su cola es una pila?</translation>
    </message>
    <message>
        <source>This is a depth-first order: is your frontier sorted?</source>
        <translation>Es un orden en profundidad: ¿está ordenada su frontera?</translation>
    </message>
    <message>
        <source>your program, checked as %1</source>
        <translation>su programa, comprobado como %1</translation>
    </message>
    <message>
        <source>your program</source>
        <translation>su programa</translation>
    </message>
    <message>
        <source>The program took %1.</source>
        <translation>El programa tomó %1.</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Detenido</translation>
    </message>
    <message>
        <source>Waiting, as its visits imply</source>
        <translation>En espera, según sus visitas</translation>
    </message>
    <message>
        <source>%1 was stopped at its first mistake.</source>
        <translation>%1 se detuvo en su primer error.</translation>
    </message>
    <message>
        <source>Follow the arrow in, and find your way through the maze.</source>
        <translation>Entra por la flecha y encuentra el camino a través del laberinto.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>This maze cannot be solved: no route leads from the start to a goal.</source>
        <translation>Este laberinto no tiene solución: ninguna ruta lleva de la salida a una meta.</translation>
    </message>
    <message>
        <source>A saved book keeps its mazes, so --%1 does not apply.</source>
        <translation>Un libro guardado conserva sus laberintos, así que --%1 no se aplica.</translation>
    </message>
    <message>
        <source>%1 cannot be opened. %2</source>
        <translation>No se puede abrir %1. %2</translation>
    </message>
    <message>
        <source>The .pdf or .book file to write, or with --format a new folder.</source>
        <translation>El archivo .pdf o .book que se escribe o, con --format, una carpeta nueva.</translation>
    </message>
    <message>
        <source>More margin on the side of the binding (default: 5, and more in a thick book).</source>
        <translation>Más margen del lado de la encuadernación (por defecto 5, y más en un libro grueso).</translation>
    </message>
    <message>
        <source>A class set: different mazes of like difficulty, one a page.</source>
        <translation>Para una clase: laberintos distintos de dificultad parecida, uno por página.</translation>
    </message>
    <message>
        <source>Lines for a name and the date on each page.</source>
        <translation>Líneas para el nombre y la fecha en cada página.</translation>
    </message>
    <message>
        <source>A sentence under the title.</source>
        <translation>Una frase bajo el título.</translation>
    </message>
    <message>
        <source>Leave out the title page.</source>
        <translation>Omitir la portada.</translation>
    </message>
    <message>
        <source>Leave out the mazes&apos; codes.</source>
        <translation>Omitir los códigos de los laberintos.</translation>
    </message>
    <message>
        <source>The resolution of PNGs (default 300).</source>
        <translation>La resolución de los PNG (por defecto, 300).</translation>
    </message>
    <message>
        <source>A saved .book file, in place of new mazes.</source>
        <translation>Un archivo .book guardado, en lugar de laberintos nuevos.</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Nivel %1</translation>
    </message>
    <message>
        <source>Daily maze, %1</source>
        <translation>Laberinto del día, %1</translation>
    </message>
    <message>
        <source>Your stars and your streak cannot be read. %1 %2</source>
        <translation>No se pueden leer sus estrellas ni su racha. %1 %2</translation>
    </message>
    <message>
        <source>Paused. Press P or click to go on.</source>
        <translation>En pausa. Pulse P o haga clic para seguir.</translation>
    </message>
    <message>
        <source>The printer cannot be reached.</source>
        <translation>No se puede acceder a la impresora.</translation>
    </message>
    <message>
        <source>The page has no room for a maze. Choose larger paper or smaller margins.</source>
        <translation>La página no tiene sitio para un laberinto. Elija un papel más grande o márgenes menores.</translation>
    </message>
</context>
<context>
    <name>TimelineBar</name>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>The order in which neighbours are explored</source>
        <translation>El orden en que se exploran los vecinos</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Paso %1 de %2</translation>
    </message>
    <message>
        <source>%1 steps/s</source>
        <translation>%1 pasos/s</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>Máxima</translation>
    </message>
</context>
<context>
    <name>TrialsModel</name>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
</context>
<context>
    <name>ViewController</name>
    <message>
        <source>The language changes when Mazerace is next started.</source>
        <translation>El idioma cambiará la próxima vez que se inicie Mazerace.</translation>
    </message>
</context>
<context>
    <name>WinCard</name>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Your moves</source>
        <translation>Sus movimientos</translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Mejor tiempo</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>Copy Result</source>
        <translation>Copiar resultado</translation>
    </message>
    <message>
        <source>Watch Its Search</source>
        <translation>Ver su búsqueda</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln estrella</numerusform>
            <numerusform>%Ln estrellas</numerusform>
        </translation>
    </message>
    <message>
        <source>You made it!</source>
        <translation>¡Conseguido!</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>¡Bien hecho!</translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation>¡Perfecto!</translation>
    </message>
    <message>
        <source>A new personal best!</source>
        <translation>¡Nuevo récord personal!</translation>
    </message>
    <message numerus="yes">
        <source>Your streak: %Ln day(s).</source>
        <translation>
            <numerusform>Su racha: %Ln día.</numerusform>
            <numerusform>Su racha: %Ln días.</numerusform>
        </translation>
    </message>
    <message>
        <source>The third star is for a walk without help.</source>
        <translation>La tercera estrella es para un recorrido sin ayuda.</translation>
    </message>
    <message>
        <source>Fewer moves earn more stars.</source>
        <translation>Con menos movimientos hay más estrellas.</translation>
    </message>
    <message>
        <source>Next Level (Enter)</source>
        <translation>Siguiente nivel (Intro)</translation>
    </message>
    <message>
        <source>Next Maze (Enter)</source>
        <translation>Siguiente laberinto (Intro)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln movimiento</numerusform>
            <numerusform>%Ln movimientos</numerusform>
        </translation>
    </message>
</context>
</TS>
