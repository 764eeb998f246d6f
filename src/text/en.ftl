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

## Compile errors

c-too-long = A program's source is limited to { $limit } KB.
c-too-deep = This is nested past the limit of { $limit } levels.
c-too-large = This is far too large for a program's memory limit.
c-unsupported = Snakestep does not run { $feature }.
feature-floating-point = floating point (`float`, `double`)
feature-union = a `union`
feature-goto = `goto` and its labels
feature-bit-field = bit-fields
feature-variadic = functions that are defined with `...`
feature-variable-array = variable-length arrays; use a `#define` constant or `malloc`
feature-pointer-as-number = casts between pointers and integers
feature-conversion = the `printf` conversion `{ $text }`
c-reference = `&{ $name }` is a C++ reference. In C, declare `*{ $name }`, write `*{ $name }` where it is used, and pass an address with `&`.
c-open-comment = This comment is never closed with `*/`.
c-open-brace = This brace is never closed.
c-missing = A `{ $token }` is missing here.
c-unexpected = `{ $token }` does not belong here.
c-ends-early = The text ends too early.
c-needs-name = A name is needed here.
c-stray = `{ $found }` is not part of C. Chinese text in a file that is not UTF-8 can stand only in comments.
c-full-width = `{ $found }` is a full-width character from a Chinese keyboard. Type `{ $plain }` instead.
c-odd-space = This is a full-width or non-breaking space. Type a plain one instead.
c-bad-literal = `{ $text }` is not a valid number, character or string.
c-one-character = Single quotes hold one ASCII character. Use double quotes for text.
c-string-encoding = This text is not UTF-8. Save the file as UTF-8.
c-bad-directive = This `#{ $name }` is malformed, or is not one that Snakestep has.
c-unmatched-directive = This `#{ $name }` has no `#if` before it.
c-error-directive = `#error` { $text }
c-unknown-header = Snakestep does not have the header `{ $name }`.
c-macro-runaway = The macros here expand past the limit.
c-unknown-name = `{ $name }` has not been declared, and is not in Snakestep's library.
c-needs-header = `{ $name }` needs `#include <{ $header }>`.
c-undefined = `{ $name }` is declared but never defined.
c-redefined = `{ $name }` is already defined.
c-conflicting = `{ $name }` was declared earlier with another type.
c-bad-type = `{ $text }` is not a type.
c-incomplete = The size of `{ $ty }` is not known here.
c-empty-struct = A struct needs at least one member.
c-enum-range = An enumerator must fit in an `int`.
c-array-length = An array's length must be at least 1.
c-needs-constant = A constant is needed here.
c-needs-place = This has no place in memory, so it can be neither assigned nor pointed to.
c-assign-array = An array cannot be assigned as a whole. Copy it with a loop, `memcpy` or `strcpy`.
c-assign-const = This is `const`, so it cannot be changed.
c-mismatch = This is `{ $found }`, where `{ $wanted }` is needed.
c-wrong-operand = A value of type `{ $ty }` cannot be used like this.
c-not-pointer = This is `{ $ty }`, which cannot be followed with `*`, `->` or `[]`.
c-needs-arrow = This is a pointer: write `->{ $name }`.
c-no-member = `{ $ty }` has no member `{ $name }`.
c-not-function = `{ $name }` is not a function.
c-argument-count = `{ $name }` takes { $wanted } { $wanted ->
        [one] argument
       *[other] arguments
    }, and is given { $given }.
c-excess-initializer = This initializer does not fit what it initializes.

## Problems

fault-null = `{ $code }` follows a pointer that is NULL.
fault-dangling = `{ $code }` uses memory that is gone: it was freed, or its function has returned.
fault-double-free = `{ $code }` frees memory that is already gone.
fault-invalid-free = `{ $code }` frees something that `malloc` did not return.
fault-index = `{ $code }` asks for slot { $index }, but the array has only slots 0 to { $last }.
fault-outside = `{ $code }` reaches byte { $offset } of a block of { $size } bytes.
fault-wild = `{ $code }` points far outside any block.
fault-read-only = `{ $code }` writes into a string literal.
fault-unrelated = `{ $code }` compares or subtracts pointers into different blocks.
fault-overlap = `{ $code }` copies between areas that overlap. Use `memmove`.
fault-wrong-function = `{ $code }` calls something that is not a function of that type.
fault-unset = `{ $code }` is used before it has been given a value.
fault-no-result = The function ends without returning a value, but its result is used.
fault-format = The format of this `printf` does not match its arguments.
fault-division = `{ $code }` divides by zero.
fault-overflow = The result of `{ $code }` does not fit in its type.
fault-shift = `{ $code }` shifts by more bits than its type has, or by a negative count.
fault-too-deep = Calls are nested past the limit of { $limit }. Does the recursion end?
fault-memory = The program needs more than its limit of { $limit } MB of memory.
fault-output = The program prints more than its limit of { $limit } MB.
fault-steps = This call runs past the limit of { $limit } steps. Does the loop end?
fault-assertion = `{ $code }` fails.
diverged-exit = The program calls `exit` in the middle of the game.
diverged-answer = `snake_choose` answers { $answer }. It must answer a direction from 1 to 4, or 0.
diverged-unpainted = The snake covers { $cell }, but that cell is not painted.
diverged-painted = { $cell } is painted, but the snake is not there.
diverged-short = The structure holds { $found } of the snake's { $wanted } cells.
diverged-long = The structure holds more than the snake's { $wanted } cells.
diverged-cell = Cell { $nth } from the head is { $wanted }, but the structure holds { $found }.

## Narration

direction-up = up
direction-down = down
direction-right = right
direction-left = left
outcome-finished = The lesson's moves are used up.
outcome-won = The snake fills the board: it has won.
outcome-wall = Game over: the next move would hit a wall or the edge.
outcome-self = Game over: the next move would hit the body.
outcome-trapped = Game over: the pilot has no move left.
outcome-stalled = Stopped: the pilot keeps circling without eating.
outcome-problem = Stopped: a program has a problem.
value-dangling = dangling
value-wild = wild
value-heap = heap
value-variable = variable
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
say-enters = { $name } is called.
say-true = `{ $code }`: the test holds.
say-false = `{ $code }`: the test fails.
say-returns = { $name } returns.
say-returns-value = { $name } returns { $value }.
say-freed = A block is freed. Pointers to it now dangle.
say-assigned = `{ $target }` becomes { $value }.
say-ran = `{ $code }` has run.

## The command line

cli-ok = { $file }: ok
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

## The cost lab

cost-operations = Operations per move
cost-time = Time per move
cost-measuring = Measuring length { $length }…
cost-growth-unknown = too few points yet
cost-growth-constant = stays level (slope { $slope })
cost-growth-linear = grows like n (slope { $slope })
cost-growth-power = grows like n^{ $slope }
cost-compare = At { $length } cells a move takes { $array } in the array and { $list } in the circular list.
cost-frame = On this computer the array uses up a 60 Hz frame at about { $length } cells.
cost-frame-beyond = On this computer the array would use up a 60 Hz frame at about { $length } cells, scaling up from the longest point measured.
cost-about-operations = One operation is a read or write of an element or a node's field, a malloc or a free. The C is run and counted; past its 16 MB, its native twin counts.
cost-about-time = Native code is timed: the median of 13 batches, with quartiles. The array shifts with one memmove, which is its best case.
