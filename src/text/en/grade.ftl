## Grading

grade-summary = Wrote { $file }: { $passed } passed, { $failed } failed, { $refused } refused.
grade-not-csv = The table's name must end in .csv.
grade-no-c = No C file can be read in this folder.
grade-no-moves = This lesson has no moves, so every program would pass. Give it `Moves([...])` or `Pilot(moves: N)`.
grade-back-title = Where { $name }.c goes wrong
grade-back-heading = What went wrong
grade-back-note =
    Move { $number }, line { $line }: { $cause }

    Press ← to go back and see how it came about.
