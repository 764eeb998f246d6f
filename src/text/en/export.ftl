## Exporting

export-wrote = Wrote { $file }.
export-wrote-steps = Wrote { $file }: { $count } { $count ->
        [one] step
       *[other] steps
    }, by { $unit }.
export-wrote-points = Wrote { $file }: { $count } slides, one for each point.
export-wrote-sheets = Wrote { $file }: { $count } { $count ->
        [one] sheet
       *[other] sheets, all different
    }.
export-wrote-repeats = Wrote { $file }: { $count } sheets, but only { $different } different, as this lesson can hardly be varied.
export-wrote-questions = { $wrote } It leaves out { $count } of the questions: this run does not reach them, or gives them no answer.
export-move = Move { $number }
export-paper-is-pdf = A worksheet and its key are PDFs: the name must end in .pdf.
export-no-questions = This lesson has no questions that its run answers.
export-bad-format = The name must end in .pdf, .svg, .png or .gif.
export-bad-place = A place is a move (3), a step in a move (3:14), a labelled line in a move (3:shift), or `start`.
export-bad-unit = The units are point, line, call, cell, layer, move and frame.
export-bad-size = A size is width and height in pixels, such as 1280x720, each from { $least } to { $most }.
export-bad-speed = The speed is from { $least } to { $most } steps a second.
export-bad-variants = There can be from { $least } to { $most } sheets.
export-one-step = A picture holds one step: choose it with --at. For a range of steps, export a .pdf or a .gif.
export-no-move = There is no move { $number }: the lesson ends after { $moves }.
export-no-step = Move { $number } ends before its step { $step }.
export-no-label = Move { $number } runs no line with the label `{ $label }`.
export-backwards = The range ends before it begins.
export-points-are-whole = Slides by point tell all of a lesson or a lecture: leave out --from and --to.
export-lecture-is-deck = A lecture is exported whole and by point, as a .pdf or a .gif. For anything else, export one of its lessons.
export-no-search = Only a lesson with a search can be stepped by cell or by layer.
export-too-long = That could be more than { $limit } steps. Choose fewer moves, or a coarser unit.
export-too-long-flags = That could be more than { $limit } pages. Narrow the range, as in `--from 1 --to 2` or `--to 1:200`, or take larger steps, as in `--by move`.
export-many-points = That would be { $count } slides, and { $limit } is the most. Let fewer notes go line by line.
export-no-font = The text has the rare character { $character }, and no font here has it. Install one that does, such as Microsoft YaHei or Noto Sans CJK. An SVG needs none.
export-failed = The picture could not be made: { $detail }
control-export = Export
export-title = Export this lesson
export-lecture-title = Export this lecture
export-kind = Kind
export-png = Picture (PNG)
export-svg = Drawing (SVG)
export-pdf = Slides (PDF)
export-gif = Animation (GIF)
export-png-about = The present step, 1920 × 1080 pixels.
export-svg-about = The present step, sharp at any size and open to editing.
export-pdf-about = A page for each step, with its code and its sentence.
export-gif-about = A step a second, gliding as in this window.
export-points-about = A slide for each point: the goal, notes, questions, answers and takeaway.
export-gif-points-about = Each point for five seconds, from the goal to the takeaway.
export-questions = Questions
export-worksheet = Worksheet (PDF)
export-key = Answer key (PDF)
export-worksheet-about = Each question with its picture and its code, on A4.
export-key-about = The answers to the worksheet, found by running the lesson.
export-range = Range
export-this-move = This move
export-from-here = From here on
export-whole = Whole lesson
export-moves = Moves
export-by = Step by
export-variants = Sheets
export-variants-about = each with positions of its own
export-seed = Seed
export-seed-about = sheets and their key need the same one
export-go = Export file
export-progress = { $done } of { $count }

## Worksheets

sheet-name = Name and class:
sheet-numbered = { $title } · Sheet { $number }
sheet-number-of = Sheet { $number }
sheet-how = Each picture is from just before its outlined line runs. Where it says to click, circle it in the picture.
sheet-node = Its letter, or NULL:
sheet-cell = The cell (column, row):
sheet-number = The number:
sheet-path = Draw it on the board, or list its cells:
sheet-key = Answer key: { $title }
sheet-seed = For the sheets made with seed { $seed }.
sheet-other-paths = Any other path of the same length is right too.
sheet-takeaway = To take away

## Help

help-export-variants = So many numbered worksheets or keys, each with positions of its own
help-export-seed = It decides the positions on worksheets; give the key the same. Students can run the default, so choose your own
help-export-by-point = Or point: all of the lesson, a slide for each teaching point. A lecture is always by point
help-export-usual-speed = By default 1, and 0.2 by point
help-export-source = A lesson, a lecture, or a program's files or their folder; the number of a built-in lesson; or a built-in lecture: lists, search or bugs
