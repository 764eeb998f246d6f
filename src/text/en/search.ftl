# Searches: what is said of a cell's turn, of a frontier, and of several side by side.

turn-queue = the queue
turn-stack = the stack
turn-heap = the heap
turn-pool = the pool
turn-list = the list
turn-sentence = { $said }.
turn-both = { $first }; { $second }
turn-comma = { $first }, { $second }
turn-and = { $first } and { $second }
turn-starts = the search starts with { $cells } in { $frontier }
turn-leaves = { $cells } { $count ->
        [one] leaves
       *[other] leave
    } { $frontier }
turn-many = { $count } { $count ->
        [one] cell is
       *[other] cells are
    } taken from { $frontier }
turn-joins = { $cells } { $count ->
        [one] joins
       *[other] join
    } it
turn-none-joins = it has no new neighbour
turn-shortened = { $cells } { $count ->
        [one] gets a shorter way
       *[other] get shorter ways
    }
turn-found = the goal { $cell } is marked
turn-exhausted = { $frontier } is empty, and the goal has not been found
turn-pushed = { $cell } is pushed on the path stack
turn-called = { $count ->
        [one] a call begins
       *[other] calls begin
    } for { $cells }
turn-returned = { $count ->
        [one] the call for { $cells } has returned
       *[other] the calls for { $cells } have returned
    }
turn-no-change = the same cells are waiting as before

frontier-stack = Stack
frontier-heap = Heap
frontier-pool = Pool
frontier-list = Linked list
frontier-calls = Calls under way
frontier-rule = { $name }: { $rule }
diagram-queue-empty = No cell is waiting.
diagram-front = front
diagram-top = top
diagram-root = root
picture-queue = Picture of the waiting cells
legend-frontier = waiting
legend-codes = parent: 1 above  2 below  3 right  4 left

marking-title = Cells show:
marking-shown = Cells show { $what }
marking-too-small = The cells are too small for numbers
marking-code = the way to the parent
marking-steps = steps from the head
marking-order = the order of visit
marking-key = the sum or distance
marking-usual = the usual numbers

race-taken = { $count } { $count ->
        [one] cell
       *[other] cells
    } taken
race-found = { $count } { $count ->
        [one] cell
       *[other] cells
    } taken · path of { $steps }
race-unseen = { $count } more not shown
race-asked = The question is about this search.
race-alone = Show one search alone
race-compare = Searches side by side

play-a-pilot = A pilot
play-other-searches = Other searches
motive-searched = Its C took { $count } { $count ->
        [one] cell
       *[other] cells
    } from the frontier, and found a path of { $steps }.
motive-searched-in-vain = Its C took { $count } { $count ->
        [one] cell
       *[other] cells
    } from the frontier, and found no path.
motive-with-reason = { $reason }. { $said }
arena-in-c = It plays as C on the checked machine, so its games take longer.
chapter-searches = Searches side by side
