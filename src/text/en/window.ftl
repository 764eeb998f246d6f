## The window

window-no-display = Snakestep cannot open its window, because there is no display. `snakestep run` and `snakestep check` work without one.
window-no-graphics = Snakestep cannot open its window: it found no usable graphics, or a system library is missing. Updating the graphics driver may help. { $detail }
language-name = English
language-chinese = Chinese
theme-dark = Dark
theme-light = Light
tab-step = Debug
tab-cost = Cost
menu-lessons = Lessons
menu-lanes = Lanes
control-back = Back
control-step = Step
control-run = Run
control-pause = Pause
control-start = To the start
control-end = To the end
control-open = Open
control-save = Save
control-save-as = Save as
hint-keys = Press → to step, ← to go back
unit-by = by
unit-line = Line
unit-call = Call
unit-cell = Cell
unit-layer = Layer
unit-move = Move
unit-line-tip = One statement or test at a time
unit-call-tip = On to the next line that calls a function
unit-cell-tip = One cell of the search at a time
unit-layer-tip = All the cells at one distance from the head
unit-move-tip = One whole move of the snake
speed-short = { $steps }/s
speed-long = { $steps } { $steps ->
        [one] step
       *[other] steps
    } a second
timeline = Timeline
place-start = Before move 1 of { $moves }
place-move = Move { $number } of { $moves } · step { $step }
status-length = Length { $length }
status-score = Score { $score }
status-heading = Heading { $direction }
legend-codes = chess:  0 unvisited    1 parent above    2 below    3 right    4 left
legend-new = just marked
legend-frontier = in the queue
legend-current = current
legend-path = path
notes-none = This lesson has no notes. Amber marks what a step wrote, and blue what it read.
chart-writes = Writes per move
chart-tip = { $title }, move { $number }: { $writes } { $writes ->
        [one] write
       *[other] writes
    }
card-queue = Queue
card-stack = Path stack
card-list = The snake's list
card-show-list = Show the snake's list
count-waiting = { $count } waiting
count-cells = { $count } { $count ->
        [one] cell
       *[other] cells
    }
phase-picture = 1 Picture
phase-data = 2 Data
lane-counts = step { $step }/{ $steps } · writes { $write }/{ $writes }
lane-counts-tip = So far in this move, out of all that it takes. A write changes a global or the heap, 8 bytes at most.
lane-focus = Show { $title } on the board
lane-step = Step only { $title }
lane-back = Step only { $title } back
lanes-add = Add a lane
lanes-swap = Swap this lane for
lanes-remove = Remove this lane
lanes-own = this lesson's
lanes-helpers = Step into helper functions
diagram-head = head
diagram-tail = tail
diagram-was = was
diagram-old-block = the old block, above, is freed
diagram-queue-empty = Empty. A search starts by putting the head's cell here.
diagram-stack-empty = Empty. Once the goal is marked, its path is pushed here.
picture-board = Picture of the board
picture-body = Picture of what holds the snake
picture-queue = Picture of the queue
picture-stack = Picture of the path stack
picture-chart = Chart of writes per move
picture-cost = Chart: { $title }
notice-saved = Saved { $file }
notice-working = Running the C… { $seconds } s
