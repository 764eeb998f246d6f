## Exporting

export-wrote = Wrote { $file }.
export-wrote-steps = Wrote { $file }: { $count } { $count ->
        [one] step
       *[other] steps
    }, by { $unit }.
export-bookmark = Move { $number }
export-bad-format = The name must end in .pdf, .svg, .png or .gif.
export-bad-place = A place is a move (3), a step in a move (3:14), a labelled line in a move (3:shift), or `start`.
export-bad-unit = The units are line, call, cell, layer and move.
export-bad-size = A size is width and height in pixels, such as 1280x720, each from { $least } to { $most }.
export-bad-speed = The speed is from { $least } to { $most } steps a second.
export-one-step = A picture holds one step: choose it with --at. For a range of steps, export a .pdf or a .gif.
export-no-move = There is no move { $number }: the lesson ends after { $moves }.
export-no-step = Move { $number } ends before its step { $step }.
export-no-label = Move { $number } runs no line with the label `{ $label }`.
export-backwards = The range ends before it begins.
export-no-search = Only a lesson with a search can be stepped by cell or by layer.
export-too-long = That would be more than { $limit } steps. Choose fewer moves, or a coarser unit.
export-too-long-flags = That would be more than { $limit } pages. Narrow the range, as in `--from 1 --to 2`, or take larger steps, as in `--by move`.
export-no-font = The text has Chinese in it, and no Chinese font is installed. Install one, such as Microsoft YaHei or Noto Sans CJK. An SVG needs none.
export-failed = The picture could not be made: { $detail }
control-export = Export
export-title = Export this lesson
export-kind = Kind
export-png = Picture (PNG)
export-svg = Drawing (SVG)
export-pdf = Slides (PDF)
export-gif = Animation (GIF)
export-png-about = The present step, 1920 × 1080 pixels.
export-svg-about = The present step, sharp at any size and open to editing.
export-pdf-about = A page for each step, with its code and its sentence.
export-gif-about = A step a second, gliding as in this window.
export-range = Range
export-this-move = This move
export-from-here = From here on
export-whole = Whole lesson
export-moves = Moves
export-by = Step by
export-go = Export file
export-progress = { $done } of { $count }
