## Help on the command line

help-about = A step debugger that teaches data structures through the game Snake
help-examples =
    Examples:
      snakestep                                  open the window
      snakestep mine.ron                         open it on a lesson
      snakestep lessons                          list the built-in lessons
      snakestep run 2 --program mine.c           try a program in built-in lesson 2
      snakestep export 9 -o search.pdf           make slides of lesson 9
      snakestep grade 4 class -o marks.csv       grade every student in the folder "class"
help-open = A lesson, a lecture, a program's files or their folder, a link, or the number of a built-in lesson, to open in the window
help-lesson = A lesson file, or the number of a built-in lesson
help-output = The file to write
help-json = Print one JSON object
help-language = The language to write in; the system's by default
help-max-steps = The most steps that one call from the game, or main, may take
help-lessons = List the built-in lessons, with the numbers that other commands take
help-check = Validate lessons, lectures and programs, without a window
help-run = Run a lesson, or a C or C++ program with a main, to its end
help-run-file = A lesson file, the number of a built-in lesson, or a program's files or their folder
help-run-keys = Keys to press, each at so many milliseconds of the program's clock: "250:s 650:Left"
help-run-for = Stop after so many milliseconds of the program's clock
help-run-keep-going = Take an unset number as 0, and let an overflow wrap
help-run-program = A program's file or folder, to run in place of the lesson's lanes; may be repeated
help-cost = Count and time one move of each structure, at lengths from 10 to 1,000,000
help-cost-csv = Print a CSV table
help-cost-longest = Go on to a length of 10,000,000
help-arena = Let a pilot play many seeded games
help-arena-pilot = bfs, dfs, greedy, astar, virtual, cycle, champion, or a C file that defines snake_choose
help-arena-seed = The seed of the first game; the others count up from it
help-export = Make a picture, slides or an animation of a lesson, without a window
help-export-output = The file to write: .png or .svg for one step, .pdf or .gif for many
help-export-at = The step of a picture; where the lesson opens by default
help-export-from = Where the range begins; the first move by default
help-export-to = Where the range ends; the last move by default
help-export-by = line, call, cell, layer, move or frame; by default a game's frame or the lesson's own, or coarser if it is long
help-export-size = In pixels; 1920x1080 by default, and 1366x768 for a GIF
help-export-speed = Steps a second in a GIF
help-export-dark = Use the dark theme
help-export-worksheet = Make a PDF of the lesson's questions, to print
help-export-key = Make a PDF of their answers
help-export-examples =
    A PLACE is a move (3), a step in it as the window counts (3:14), a labelled line
    in it (3:shift), or where the lesson opens (start). In a game of your own,
    frames stand for moves.

    Examples:
      snakestep export 2 -o shift.png --at 1:shift
      snakestep export mine.ron -o slides.pdf --from 2 --to 3 --by line --lang zh
      snakestep export 9 -o search.gif --to 1 --by layer --size 960x540
      snakestep export 2 -o questions.pdf --worksheet
help-grade = Run a class's programs against a lesson's games or cases, and write a table of marks
help-grade-programs = The class's folder or zip, or C and C++ files
help-grade-hand-back = Save here, for each failure or leak, a lesson that opens on its step, and remove older ones
help-grade-variations = How many other positions to try
help-grade-seed = The seed of the first variation; the others count up from it
help-grade-budget = The most steps for one program, in all its games or cases
help-grade-examples =
    Examples:
      snakestep grade assignment.ron class -o marks.csv --hand-back returned
      snakestep grade 4 ann.c bo.c -o marks.csv --variations 50
