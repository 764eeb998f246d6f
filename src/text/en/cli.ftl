## The command line

cli-ok = { $file }: ok
cli-no-lesson = There is no such file, and the built-in lessons are 1 to { $count }. `snakestep lessons` lists them.
cli-summary = { $outcome } Moves { $moves }, score { $score }, length { $length }.
cli-lane = { $program }: { $steps } { $steps ->
        [one] step
       *[other] steps
    }, { $leaked } leaked { $leaked ->
        [one] block
       *[other] blocks
    }
cli-lane-problem = { $program }: line { $line }, move { $number }: { $cause }
cli-needs-lesson = A C file runs alone only if it defines `main`. To run a snake program: snakestep run LESSON.ron --program MINE.c
cli-is-lecture = This is a lecture, and this command takes one lesson.
cli-not-plain = --keys, --for and --keep-going are for a program with a `main`.
cli-passed-over = { $cause } Passed over { $count ->
        [one] once
       *[other] { $count } times
    }.
cli-ignored = These did nothing: { $calls }.
cli-running = The time is up, and the program is still running.
cli-waiting = The program waits for a key, and none is left. Give it keys with --keys.
