## The referee

diverged-exit = The program calls `exit` in the middle of the game.
diverged-answer = `snake_choose` answers { $answer }. It must answer a direction from 1 to 4, or 0.
diverged-unpainted = The snake covers { $cell }, but that cell is not painted.
diverged-painted = { $cell } is painted, but the snake is not there.
diverged-formula = The description's `{ $code }` has no value, so the snake cannot be found in this program's memory.
diverged-short = The structure holds { $found } of the snake's { $wanted } cells.
diverged-long = The structure holds more than the snake's { $wanted } cells.
diverged-cell = Cell { $nth } from the head is { $wanted }, but the structure holds { $found }.

## Narration

direction-up = up
direction-down = down
direction-right = right
direction-left = left
outcome-finished = There are no more moves.
outcome-won = The snake fills the board: it has won.
outcome-wall = Game over: the next move would hit a wall or the edge.
outcome-self = Game over: the next move would hit the body.
outcome-trapped = Game over: the pilot has no move left.
outcome-stalled = Stopped: the pilot keeps circling without eating.
outcome-problem = Stopped: a program has a problem.
value-dangling = dangling
value-wild = wild
say-problem = Line { $line }: { $cause }
say-ready = The snake's { $length } { $length ->
        [one] cell is
       *[other] cells are
    } in place. Nothing has moved yet.
say-waits-for-pilot = Waiting for the pilot to choose a move.
say-not-begun = This lane has not begun the move.
say-chose = The pilot has chosen: { $direction }.
say-no-move = The pilot has found no move.
say-done = The move is done, in { $steps } steps and { $writes } { $writes ->
        [one] write
       *[other] writes
    }.
say-waits = Done after { $steps } steps. Waiting for the others.
say-true = `{ $code }`: the test holds.
say-false = `{ $code }`: the test fails.
say-returns = { $name } returns.
say-ran = `{ $code }` has run.
say-leaks = { $said } Leak: the last pointer to { $count } { $count ->
        [one] block
       *[other] blocks
    } is lost.
say-before-main = The globals are set up. `main` has not begun.
say-exited = The program has ended, with status { $status }.
remark-never-written = No step before this one wrote this value.

## Causes

cause-line = on { $line }
cause-line-and-move = on { $line }, in move { $number }
cause-freed = That block was freed { $place }.
cause-allocated = That block got its size { $place }.
cause-unset = That memory came to be { $place }, with no value, and nothing has set it since.
cause-value = `{ $code }` got its value { $place }.
cause-argument = `{ $code }` got its value from the call `{ $call }` on { $line }.
cause-began = This repetition began { $place }.
cause-leak = The last pointer to a block was lost { $place }.
cause-painted = The picture at { $cell } went wrong { $place }.
cause-parting = The data was still right when this call began, { $place }.
cause-declared = `{ $name }` is declared on { $line } with no value, and nothing has set this part of it since its function began, { $place }.
remark-void-condition = Stopped because the condition has no value here: { $code }
cause-flaw = The first link or slot that is wrong was written { $place }.
cause-flaw-unset = A link or a value was never set in the block that was allocated { $place }.
