# The snake that is found in a game's memory.

found-title = Your snake: { $kind }
found-singly = a singly linked list, from { $name }
found-doubly = a doubly linked list, from { $name }
found-circular = a circular list, from { $name }
found-circular-doubly = a circular doubly linked list, from { $name }
found-array = an array, { $name }
found-parallel = parallel arrays, { $name }
found-ring = a circular queue, in { $name }
found-container = a { $ty }, { $name }
found-grid = numbered cells of a grid, { $name }
found-length = { $count } { $count ->
        [one] segment
       *[other] segments
    }
found-leaked = { $count } leaked
found-slots = slots { $first } to { $last } of { $room }
found-packed = each slot holds y × { $width } + x, shown as x,y
found-ages-key = under each cell is its number in the grid
found-printed = `{ $text }` is printed at column { $column }, row { $row }, where { $name } is.
found-show-memory = Show all memory
found-choose = Which is the snake?
found-likeliest = Let Snakestep choose
found-nothing = None of these

found-copies = Each move copies all { $count } cells; a list would write 3 pointers.
found-copies-nodes = Each move copies all { $count } cells; relinking the nodes would write 3 pointers.
found-ages = Each move renumbers all { $count } cells; a list would write 3 pointers.
found-walks-to-tail = Each move walks all { $count } nodes to reach the tail.
found-walks-to-head = Each move walks all { $count } nodes to reach the head.
found-constant = Each move stores a new head, and leaves the other cells where they are.
found-loses-node = One node is lost on every move, on { $line }.
found-loses-block = One block of memory is lost on every move, on { $line }.
found-loses-blocks = { $count } blocks of memory are lost on every move, the first on { $line }.
found-loss-tip = Go to the step at which the last pointer to it went
