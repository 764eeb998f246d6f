## Files and lessons

refusal-file = { $file }: { $cause }
refusal-field = { $file }: { $field }: { $cause }
refusal-source = { $file }: { $field }, line { $line }, column { $column }: { $cause }
file-not-found = There is no such file or folder.
file-not-a-file = This is a folder or a device, not a file.
file-denied = Permission is denied. The file or its folder may be read-only.
file-error = The system reports: { $detail }
file-too-large = A lesson file is limited to { $limit } MB.
file-encoding = This text is neither UTF-8 nor UTF-16 with a byte order mark. Save the file as UTF-8.
ron-unknown-field = Unknown field `{ $name }`. The fields here are: { $known }.
ron-unknown-choice = Unknown word `{ $name }`. The choices here are: { $known }.
ron-missing-field = The field `{ $name }` is missing.
ron-repeated-field = The field `{ $name }` is given twice.
ron-number = A whole number within this field's range is needed here.
ron-bad-value = `{ $text }` cannot be understood.
ron-syntax = Syntax error: { $detail }.
lesson-newer = This lesson is of version { $found }, and needs a newer Snakestep. This one reads up to version { $known }.
lesson-version-zero = Versions start at 1.
lesson-side = { $found } is past the limit: a board's side is { $least } to { $most }.
lesson-moves = { $found } moves are past the limit of { $limit }.
lesson-lanes = { $found } lanes are past the limit: a lesson has 1 to { $limit }.
lesson-off-board = { $cell } is off the board, which has { $cols } columns and { $rows } rows. A cell is (column, row), counted from 0.
lesson-on-wall = { $cell } is on a wall.
lesson-snake-empty = The snake is empty. It needs at least one cell.
lesson-snake-overlaps = The snake overlaps itself at { $cell }.
lesson-snake-broken = The snake is broken: { $one } and { $next } are not neighbours.
lesson-snake-fills = The snake already fills the board.
lesson-unknown-program = Unknown program `{ $name }`. The programs are: { $known }.
lesson-no-pilot = `Pilot` needs a lane that can steer: one that defines `snake_choose`, such as `bfs`.
program-lacks = The program does not define `{ $prototype }`.
program-shape = This function must be `{ $prototype }`.
program-no-board = A program with `main` runs with no board, so it cannot call the functions of snake.h.

## Dialogs

answer-ok = OK
answer-cancel = Cancel
answer-open = Open file
answer-save = Save file
answer-discard = Don't save
answer-replace = Replace
answer-elsewhere = Choose another name
dialog-open = Open a lesson
dialog-save = Save the lesson, at this step
dialog-export = Export the measurements
dialog-path = Path
dialog-browse = Browse…
dialog-nothing-picked = No file was picked. If no dialog appeared, type the path.
dialog-drop = You can also drop a lesson file on the window.
dialog-recent = Drop a lesson file on the window, or pick a recent one:
dialog-unsaved = Save this lesson first?
dialog-unsaved-text = Its lanes or its current step have changed since it was opened or saved.
dialog-overwrite = Replace the file?
overwrite-other = { $file } already exists.
overwrite-changed = { $file } has been changed by another program since it was opened.
overwrite-comments = { $file } was edited by hand. Saving over it loses its comments and its layout.
dialog-cannot-open = The lesson could not be opened
dialog-cannot-save = Nothing was saved
dialog-cannot-change = The lanes were not changed
dialog-this-lesson = This lesson
dialog-no-font = No Chinese font is installed
dialog-no-font-text = Snakestep stays in English. To use Chinese, install a font such as Microsoft YaHei or Noto Sans CJK, and start it again.
file-nothing-open = No lesson is open.
file-is-c = This is a C file, not a lesson. Put it in a lesson's `sources`, or use `snakestep run`.
lesson-untitled = New lesson
lesson-entries = { $found } entries are past the limit of { $limit }.

## The course

chapter-moving = Moving
chapter-structures = Structures and cost
chapter-searching = Searching
chapter-pilots = Pilots
chapter-bugs = Find the bug
chapter-plain = Your own C
