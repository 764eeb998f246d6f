## A program that is a game of its own

unit-frame = Frame
unit-frame-tip = On to where the game next sleeps or waits, with something new on its screen
footage-control = Pause a game, or play on
footage-console = Console
footage-picture = Picture of the console
footage-place = Frame { $frame } of { $frames } · step { $step } · { $seconds } s
footage-place-start = Before the first frame
footage-playing = { $seconds } s · the keys go to the game
footage-ignored = These do nothing here: { $calls }
footage-ignored-tip = Sound, the window's looks and other programs are left out. 
footage-tape-full = The recording is full. Restart, or go back and play on from there.
footage-say-waits = The recording ends here, in `{ $code }`.
footage-say-printed = `{ $text }` is printed at column { $column }, row { $row }.
footage-say-printed-rows = { $rows } rows are printed, from column { $column }, row { $row }.
footage-say-erased = `{ $text }` at column { $column }, row { $row } is wiped out with spaces.
footage-say-spaces = { $count ->
        [one] A space is
       *[other] { $count } spaces are
    } printed at column { $column }, row { $row }.
footage-say-cleared = The screen is cleared.
footage-say-cursor = The cursor goes to column { $column }, row { $row }.
footage-say-frame = Frame { $frame } ends, as the game waits in `{ $code }`.
footage-paused = { $seconds } s · paused
footage-ended = { $seconds } s · the game has ended
footage-stopped = { $seconds } s · stopped by a problem
footage-time = { $seconds } s
footage-pause = Pause and rewind  F6
footage-play-on = Play on  F6
footage-again = Play again  F6
footage-restart = Restart
footage-hint = ← goes back. Click a cell for its line
footage-go-to-print = Go to the line that printed this
footage-this-frame = This frame
footage-frames = Frames
footage-no-frame = There is no frame { $number }: the recording ends after { $frames }.
footage-no-step = Frame { $number } ends before its step { $step }.
footage-no-game = Only a game of your own can be stepped by frame.
footage-carry-on = Carry on  F6
footage-carry-on-wraps = If you carry on, the result wraps round, on this line from now on.
footage-carry-on-outside = If you carry on, a number read from outside its array counts as 0, on this line from now on.
footage-carry-on-zero = If you carry on, an unset number counts as 0, on this line from now on.
footage-passed = { $count } { $count ->
        [one] mistake
       *[other] mistakes
    } passed over
footage-passed-times = { $said } { $count ->
        [one] Once.
       *[other] { $count } times.
    }
footage-stop-again = Stop there again

## Its graphics window

canvas-title = Graphics
canvas-go-to-drawing = Go to the line that drew this
canvas-forgotten = Too many shapes to keep: the oldest are missing
canvas-say-cleared = The whole window is painted over.
canvas-say-circle = A circle is drawn around { $at }.
canvas-say-box = A rectangle of { $size } pixels is drawn at { $at }.
canvas-say-line = A line is drawn from { $at } to { $to }.
canvas-say-shape = A shape is drawn around { $at }.
canvas-say-shapes = { $count } shapes are drawn.
canvas-say-text = `{ $text }` is written at { $at }.
canvas-say-picture = Pictures are not loaded, so a box stands for `{ $name }` at { $at }.
footage-dropped = Ctrl+Z brings back the game that you had played.
