## A program's files

sources-none = There is no C or C++ source here: no file ends in .c, .cpp, .cc or .cxx.
sources-several = There are { $count } programs here, such as { $first } and { $second }. Open one of them.
sources-not-code = Only a program has several files, and this is no C or C++ source, header or data file.
sources-too-many = A program is limited to { $limit } files.
sources-too-large = Each of a program's files is limited to { $limit } KB.
sources-no-entry = The program defines neither `int main(void)` nor, as a snake's does, `snake_place` and `snake_move`.
sources-changed = Another program has changed this file since it was opened.
sources-damaged = This file has bytes that are not { $encoding }, and saving it would lose them.
sources-unfit = The file is in { $encoding }, which has no `{ $letter }`.
sources-save = { $count ->
        [one] Save { $file }
       *[other] Save { $count } files
    }
sources-more = More files
sources-line = line { $line }
sources-line-of = line { $line } of { $file }
sources-problem = { $file }, line { $line }: { $cause }
sources-untitled = New program
sources-paste = Paste code…
sources-paste-hint = Paste or type C or C++ here.
sources-blank = It runs as soon as it compiles.

## A program's input

input-and-output = Input and output
input-title = Input
input-prompt = Line of input
input-hint = Type, then press Enter
input-waiting = Waiting for input.
input-say-waits = `{ $code }` is waiting for input.
input-go-to-prompt = Run to input
input-end = End input
input-edit = All input…
input-about = All that the program reads, in order. Paste more ahead or change any line: the run follows at once.
input-clear = Clear
input-ends = The input ends here (EOF)
input-limit = At most { $limit } KB
input-too-long = A program's input is limited to { $limit } KB.
input-cut = … { $count } earlier bytes are not shown

## A long run

input-running = Running: step { $step }
input-step-limit = The program has taken { $limit } steps, which is the limit. It may need more, or it may never end.
input-limit-ahead = It runs up to the step limit
input-limit-title = Not finished yet
input-limit-advice = A slow program and an endless one look alike here. It can run on, { $times } times as far.
input-run-on = Run on
input-go-to-repetition = Where it began to repeat
