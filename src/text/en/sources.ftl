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
