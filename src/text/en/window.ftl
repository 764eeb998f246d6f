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
tab-play = Play
tab-arena = Arena
menu-file = File
control-play = Steer

## Playing

play-title = Play, and pause into any move
play-lesson = My game
play-new = New game
play-board = Board
play-pause = Pause and debug
play-steered-by = Steered by
play-haste = Speed ×{ $times }
play-best = Best { $score }
play-moves = Moves { $moves }
play-waiting = Press an arrow key or W A S D to go
play-over = Game over
play-won = You win!
play-wall = The snake ran into a wall.
play-self = The snake ran into its own body.
play-again = Play again (N)
play-rewind = Rewind and debug (Space)
play-you = You are steering
play-help = Space pauses into the debugger, with the whole game behind you. Go back to any move there, and press Steer to play on from it.
play-declined = { $name } cannot take over
play-declined-why = It needs a cycle through the whole board that the body lies along, and finds none here. Steer on a little, and try again.
play-no-plan = It has nothing more to plan.
board-size = { $rows } × { $cols }
board-walled = { $rows } × { $cols }, with walls
board-rows = Rows
board-cols = Columns
pilot-you = You
pilot-bfs = Search
pilot-virtual = Virtual snake
pilot-cycle = Cycle
pilot-champion = Champion
motive-food = It takes the shortest path to the food, { $steps } { $steps ->
        [one] step
       *[other] steps
    } away, with no thought for what comes after.
motive-tail = There is no way to the food, so it follows its tail.
motive-wander = It can reach neither the food nor its tail, so it takes any free cell.
motive-safe-food = The food is { $steps } { $steps ->
        [one] step
       *[other] steps
    } away. A ghost has been there, eaten, and could still reach its tail.
motive-detour = There is no safe way to eat, so it goes the long way to its tail.
motive-shortcut = It cuts across the cycle, passing neither its tail nor the food.
motive-follow = It keeps to the cycle, which visits every cell and never catches the tail.
motive-join = It follows the cycle until its whole body lies along it.
motive-reshape = The cycle runs through its body and every other cell, so it cannot lose. It bends the cycle toward the food, now { $steps } { $steps ->
        [one] step
       *[other] steps
    } along it.
diagram-globals = Globals
diagram-no-memory = There are no variables now.
diagram-more = … { $count } more
diagram-leaked = leaked
diagram-leaked-rows = Leaked: no pointer leads here
