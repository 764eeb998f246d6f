## The window

window-no-display = Snakestep cannot open its window, because there is no display. `snakestep run` and `snakestep check` work without one.
window-no-graphics = Snakestep cannot open its window: it found no usable graphics, or a system library is missing. Updating the graphics driver may help. { $detail }
language-name = English
language-chinese = Chinese
tab-step = Debug
tab-cost = Cost
tab-lessons = Lessons
menu-lanes = Lanes
control-back = Back
control-step = Step
control-run = Run
control-pause = Pause
control-start = To the start
control-end = To the end
control-open = Open
control-save = Save
    .browser = Save as a download
control-save-as = Save as
hint-step = Press → to step
hint-back = Press ← to go back
hint-unit = For longer steps, choose Call or Point
control-previous = Clicker: back
control-next = Clicker: on
unit-by = by
unit-line = Line
unit-call = Call
unit-cell = Cell
unit-layer = Layer
unit-move = Move
unit-point = Point
unit-point-tip = On to the next thing that the lesson has to say
unit-line-tip = One statement or test at a time
unit-call-tip = On to the next line that calls a function
unit-cell-tip = One cell of the search at a time
unit-layer-tip = All the cells at one distance from the head
unit-move-tip = One whole move of the snake
speed-title = Steps a second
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
legend-new = just marked
legend-current = current
legend-path = path
notes-none = Amber marks what a step wrote, and blue what it read.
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
diagram-stack-empty = Empty. Once the goal is marked, its path is pushed here.
picture-board = Picture of the board
picture-body = Picture of what holds the snake
picture-stack = Picture of the path stack
picture-chart = Chart of writes per move
picture-cost = Chart: { $title }
notice-saved = Saved { $file }
    .browser = Downloaded { $file }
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
play-help = Space pauses into the debugger, with the whole game behind you. Go back to any move there, and press P to play on from it.
play-declined = { $name } cannot take over
play-declined-why = It needs a cycle through the whole board that the body lies along, and finds none here. Steer on a little, and try again.
play-no-plan = It has nothing more to plan.
board-size = { $rows } × { $cols }
board-walled = { $rows } × { $cols }, with walls
board-rows = Rows
board-cols = Columns
pilot-you = You
pilot-bfs = Breadth-first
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
diagram-leaked = leaked

## Controls

tab-edit = Edit
menu-view = View
menu-debugger = More
view-questions = Pause at questions
view-motion = Motion
view-dark = Dark theme
lesson-done = done
control-continue = Continue to a breakpoint
control-continue-back = Continue backwards
control-breakpoint = Breakpoint on this line
control-over = Step over
control-over-back = Step over, backwards
control-into = Step into
control-out = Step out
control-watches = Watches and conditions
control-edit-code = Edit the code
control-present = Present
present-back = Back
present-on = Next
control-stop-presenting = Stop presenting
control-fold-code = Fold the code, in a talk
control-fold-notes = Fold the notes, in a talk
control-new = New lesson
control-new-here = New lesson from here
control-undo = Undo
control-redo = Redo
control-zoom-in = Zoom in
control-zoom-out = Zoom out
control-zoom-reset = Usual size
control-keys = Keys
control-remove = Remove
keys-more = Tab reaches every control, and Enter presses it. At a question, just type the answer, or step to be shown it.
present-code = Code
present-notes = Notes
place-step = Step { $step }

## The Lessons page

lessons-title = Data structures, one move at a time
lessons-progress = { $done } of { $count } lessons done
lessons-own-code = Open your own code
lessons-own-code-about = C or C++, a lesson or a lecture.
lessons-own-code-drop = C or C++, a lesson or a lecture. Or drop files or a folder here.
lessons-lectures = Lectures
lessons-open-lecture = Open the lecture { $title }
lessons-present-lecture = Present { $title }
lessons-pages = { $count } { $count ->
        [one] page
       *[other] pages
    }
lessons-recent = Recent files
lessons-open-file = Open { $file }

## Lectures

lecture-title = Lecture
lecture-new = New lecture
lecture-empty = Add lessons from the right. A clicker will walk them in order.
lecture-empty-drop = Add lessons from the right, or drop lesson files here. A clicker will walk them in order.
lecture-add = Add a page
lecture-add-open = The open lesson
lecture-add-file = A lesson file…
lecture-add-cost = A Cost page
lecture-add-arena = An Arena page
lecture-add-lesson = Add { $title }
lecture-course-page = Lesson { $number } · { $goal }
lecture-own-page = Your own lesson, kept whole in the lecture
lecture-series = Compare
lecture-series-about = Choose two or three
lecture-games = Games
lecture-from-here = From here
lecture-present-from = Present from page { $number }
lecture-up = Move page { $number } up
lecture-down = Move page { $number } down
lecture-remove = Remove page { $number }
lecture-end = End of the lecture

## Debugging

card-memory = Memory
card-output = Output
card-no-output = Nothing has been printed.
picture-memory = Picture of the memory
picture-board-says = Snake, head first: { $snake }. Food: { $food }.
lanes-memory = Show all its memory
lane-edit = Edit C
lane-edit-unfinished = Edit C: not compiled
editor-field = C source
editor-done = Done
editor-original = Original
editor-hint = Change anything: it runs again at once, to the same place. Esc gives the arrow keys back to stepping.
editor-after-crash = This was open when Snakestep stopped, so it has not been run. Change it to try again, or save it.
editor-stopped = This version was stopped before it ran. Change it to try again.
mending-hint = It runs as soon as it is mended, here or in another editor.
    .browser = It runs as soon as it is mended.
mending-error = Line { $line }: { $cause }
trace-tip = Go to the step that wrote it
trace-about = Click any value to go to the step that wrote it.
watches-about = A watch is a C expression, shown beside each lane's variables.
watches-field = Expression to watch
breakpoints-about = Click a line's number to set a breakpoint. With a condition, such as grow == 1, it stops only when that holds after the line has run.
breakpoints-field = Condition
breakpoints-place = { $program }, line { $line }
breakpoints-tip = Click for a breakpoint, right-click for its condition

## The guide

guide-goal = Goal: { $goal }
guide-takeaway = Takeaway: { $text }
guide-problem = The program has a problem
guide-cause = This step is the cause
guide-later = It ends like this. { $effect }
guide-wanted = Expected: `{ $cells }`
guide-held = Your data: `{ $cells }`
guide-go-to-cause = Go to the cause
guide-go-to-problem = Go to the problem
guide-problem-ahead = A problem lies ahead: go there
guide-problem-in = Problem in move { $number }: go there
guide-leaks = { $count } { $count ->
        [one] block leaks
       *[other] blocks leak
    }: go there
guide-lost = { $count } { $count ->
        [one] note or question has lost its place
       *[other] notes or questions have lost their places
    }
guide-next-lesson = Next lesson
guide-practise = Practise
guide-program-ended = The program has ended.
guide-marks = { $right } of { $asked } correct

## Questions

question-heading = Predict ({ $number } of { $count })
question-next-line = The line in blue runs next. Answer, or step to be shown.
question-field = Your answer
question-hint-node = Its letter
question-hint-cell = Its x,y
question-hint-number = A number
question-check = Check
question-show = Show me
question-right = Right!
question-wrong = Not quite
question-shown = Here is what happens
question-answer = Answer: { $answer }
question-path = The shortest takes { $steps } { $steps ->
        [one] step
       *[other] steps
    }. The search's own is drawn in green.
question-watch = Watch it happen
question-again = Back to before
question-next = Next question

## The lesson's editor

tool-snake = Snake
tool-walls = Walls
tool-food = Food
tool-moves = Moves
tool-snake-about = Drag from the tail to the head. With the keys: Tab to the board, then Enter, arrows, Enter.
tool-walls-about = Drag to paint walls. Start on a wall to wipe them.
tool-food-about = Click to add food to the list, or to take it off. Drag the present food to move it.
tool-moves-about = Press the arrow keys to record moves. Backspace takes one back. So far: { $count }.
form-title = Title
form-goal = Goal
form-takeaway = Takeaway
form-bilingual = Write in English and Chinese
form-recorded = Recorded moves
form-pilot = A pilot
form-add-note = Pin a note to this step
form-add-question = Pin a question
form-step-first = To ask about a line, step back to it.
form-note = Note, move { $number }
form-question = Question, move { $number }
form-go = Go
form-try = Try
form-pin-here = Pin here
form-note-lost = Its move or its line does not come up any more. Step to a new place, and press Pin here.
form-question-lost = It cannot be asked: its line does not come up, or its answer has no value there.
form-heading = Heading
form-text = Text
form-ask = Ask
form-answer = Answer
form-why = Why
form-expression = C expression, or line
form-choice = Choice
form-right = Right, when
form-add-choice = Add a choice
form-kind-node = A node
form-kind-cell = A cell
form-kind-number = A number
form-kind-count = How often a line runs
form-kind-path = A shortest path
form-kind-choice = Multiple choice
form-ask-node = After the next line, which segment is `{ $code }`? Click it.
form-ask-cell = After the next line, which cell is `{ $code }`? Click it.
form-ask-number = What will `{ $code }` be after the next line?
form-ask-choice = What will the next line do?
guide-lesson-ended = The lesson is complete
question-corrected = Answer: { $answer }, not { $reply }
place-no-moves = No moves yet
notes-later = No note here yet. Step on.
guide-missed = Back to a question that was passed
guide-steer = Steer from here
guide-cause-call = It goes wrong during this call
form-opens-here = It will open at the step where you save it.
editor-error = Line { $line }: { $cause } The picture is of the last version that compiled.
guide-other-pilot = Let { $name } steer
