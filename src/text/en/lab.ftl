## The cost lab

cost-operations = Operations per move
cost-time = Time per move
cost-measuring = Measuring length { $length }…
cost-growth-unknown = –
cost-growth-constant = stays level
cost-growth-linear = grows like n
cost-growth-power = grows like n^{ $slope }
cost-growth-noisy = { $growth }?
cost-noisy = This computer was busy: { $count } of the { $all } timings stayed unsteady when they were taken again, so take the times as rough. The operations are exact.
cost-compare = At { $length } cells a move takes { $array } in the array and { $list } in the circular list.
cost-frame = On this computer the array uses up a 60 Hz frame at about { $length } cells.
cost-frame-beyond = On this computer the array would use up a 60 Hz frame at about { $length } cells, scaling up from the longest point measured.
cost-about-operations = One operation is a read or write of an element or a node's field, a malloc or a free. The C is run and counted; past its 16 MB, its native twin counts.
cost-about-time = Native code is timed: the median of 13 batches, with quartiles. The array shifts with one memmove, which is its best case.
    .browser = WebAssembly is timed: the median of 13 batches, with quartiles. The array shifts with one memmove, which is its best case.
cost-title = What does a move cost?
cost-measure = Measure again
cost-longest = Go on to { $length } cells (about 700 MB of memory)
cost-export = Export CSV
cost-linear = Linear axes
cost-logarithmic = Log axes
cost-axis-length = length n, in cells
cost-mark = the usual claim: { $length }
cost-claim = The usual claim: the array is fine up to { $length } cells, and the list stays under 1 ms.
cost-tip = { $title }: { $value } at { $length } cells
cost-slope = Fitted slope on log axes: { $slope }
cost-at-length = At { $length } cells
cost-column-operations = Operations
cost-column-time = Time
cost-column-median = One move
cost-column-used = In use
cost-column-spare = Spare
cost-column-pointers = Pointers

## The arena

arena-lesson = Arena: { $name }, seed { $seed }
arena-unknown = Unknown pilot. Give a C file, or one of: { $known }.
arena-summary = Games { $games }, won { $won }, mean score { $score }, mean moves to win { $moves }.
arena-ending = { $outcome } { $count }
ending-finished = finished
ending-won = won
ending-wall = hit a wall
ending-self = bit itself
ending-trapped = trapped
ending-stalled = stalled
ending-problem = problem
arena-title = Which pilot is best?
arena-start = Race again
arena-replaying = Replaying that game…
arena-games = { $games } games
arena-scores = Score of each game
arena-about-scores = A dot has won, a triangle stalled, a cross died. Click one to debug its end.
arena-moves = Moves to win
arena-about-moves = Only the games that filled the board. Fewer is better.
arena-tip = Seed { $seed }: { $outcome }, score { $score }, { $moves } moves
arena-pilot = Pilot
arena-won = Won
arena-mean-score = Mean score
arena-mean-moves = Mean moves to win
arena-endings = How the games ended
arena-worst = Open its worst game

## Lectures, and their studies

lecture-pages = A lecture has from 1 to { $limit } pages, and this one has { $found }.
lecture-no-lesson = There is no lesson { $number }. The course has lessons 1 to { $count }.
study-series = Name two or three different ones of: { $known }.
study-range = It must be from { $least } to { $most }.
study-moves = moves made
study-score = Mean score of { $games } { $games ->
        [one] game
       *[other] games
    } on a board of { $rows } × { $cols }
study-operations = Operations per move: reads, writes, malloc and free
study-cost = At { $length } cells, one move takes { $most } operations, against { $least }.
study-cost-same = At { $length } cells, one move takes { $most } operations in each.
study-arena = “{ $first }” scores { $most } on average, and “{ $second }” only { $least }.
study-arena-close = Each scores about { $most }, and “{ $first }” gets there first.
