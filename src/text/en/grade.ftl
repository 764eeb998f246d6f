## Grading

grade-summary = Wrote { $file }: { $passed } passed, { $failed } failed, { $refused } refused.
grade-marks = { $count ->
        [one] The total is { $mean } of { $most }.
       *[other] The mean of { $count } students is { $mean } of { $most }, each by their best program.
    }
grade-mistakes = Students, by mistake:
grade-mistake = { $count }  { $word }: { $meaning }
    {"      "}{ $names }
grade-names-and-more = { $names } and { $count } more
grade-is-no-program = nothing that can be read as a program
grade-is-uncompiled = does not compile, or lacks a function
grade-is-picture = paints another snake
grade-is-data = holds another snake
grade-is-output = prints something else
grade-is-structure = lacks the required structure
grade-is-budget = uses up its budget of steps
grade-is-leak = passes, but loses memory
grade-is-grows = passes, but a move costs more for a longer snake
grade-is-null = follows a null pointer
grade-is-dangling = uses memory that is gone
grade-is-double-free = frees a block twice
grade-is-invalid-free = frees what it may not
grade-is-outside = reaches outside an array or a block
grade-is-unset = uses a value that was never set
grade-is-division = divides by zero
grade-is-overflow = overflows a number
grade-is-too-deep = nests its calls too deep
grade-is-memory = uses too much memory, or prints too much
grade-is-endless = has a call that does not end
grade-is-assertion = fails an assertion
grade-is-diverged = does not keep to the game's rules
grade-not-csv = The table's name must end in .csv.
grade-no-c = There is no C or C++ program in this folder.
grade-not-code = This is not a C or C++ program, a folder or a zip.
grade-lone-part = This is not a whole program, and none here needs it.
grade-part = This is not a whole program. It was graded as a part of { $file }.
grade-link = This is a link that leads out of the student's own folder.
grade-sealed = A .{ $ending } archive cannot be opened, only a zip. Unpack it, and grade again.
grade-zip-damaged = The zip cannot be read. Unpack it, and grade again. The cause: { $detail }
grade-zip-locked = The zip needs a password. Unpack it, and grade again.
grade-zip-large = The zip holds more than can be unpacked in memory. Unpack it, and grade again.
grade-zip-deep = Zips inside zips are opened only { $limit } deep.
grade-no-moves = This lesson has no moves, so every program would pass. Give it `Moves([...])` or `Pilot(moves: N)`.
grade-no-cases = This lesson has no game and no cases, so every program would pass. Give it `grading: (cases: [(input: "...", output: "...")])`.
grade-cases-in-game = Cases are for plain programs, and this lesson has a game.
grade-game-only = This can be checked only in a game, and not in a plain program.
grade-plain-only = This can be checked only in a plain program, and not in a game.
grade-budget-zero = A budget must be at least 1 step.
grade-mark-range = A mark must be from 0 to { $most }.
grade-budget = The program has used up its budget of { $budget } steps for the whole grading. Is there a loop that only waits, or one that does not end?
grade-shape-array = an array
grade-shape-list = a linked list
grade-shape-circular = a circular linked list
grade-shape-doubly = a doubly linked list
grade-shape-tree = a tree of nodes and pointers
grade-not-held = The lesson requires { $shape }, but at the end of the game none holds the snake's cells in their order.
grade-not-built = The lesson requires { $shape }, but none with three nodes or more was seen in the program's memory.
grade-output-differs = The output has { $found } where { $wanted } is expected, on its line { $line }.
grade-output-short = The output ends where { $wanted } is expected.
grade-output-long = The output has { $found } where it is expected to end, on its line { $line }.
grade-output-quoted = “{ $text }”
grade-output-blank = a blank line
grade-leak = { $lost } { $count ->
        [one] It is never freed.
       *[other] In all, { $count } blocks are never freed.
    }
grade-leak-made = The last pointer to the block from { $place } is lost here.
grade-leak-lost = The last pointer to a block is lost here.
grade-line = line { $line }
grade-line-of = line { $line } of { $file }
grade-back-title = Where { $name } goes wrong
grade-back-heading = What went wrong
grade-back-leak-title = Where { $name } leaks
grade-back-leak-heading = It passes, but it leaks
grade-back-move = Move { $number }
grade-back-case = Case { $number }
grade-back-note =
    { $trial }: { $cause }

    Press ← to go back and see how it came about.
grade-back-note-at =
    { $trial }, { $place }: { $cause }

    Press ← to go back and see how it came about.
