## Pictures of memory

memory-globals = Globals
memory-nothing = There are no variables now.
memory-leaked = Leaked: no pointer leads here
memory-more-calls = { $count } more calls
memory-more-objects = { $count ->
    [one] 1 more object
   *[other] { $count } more objects
}
memory-bytes = { $count ->
    [one] 1 byte
   *[other] { $count } bytes
}
memory-dangling = dangling
memory-wild = wild
memory-past-end = past the end
memory-unnamed = unnamed
memory-opaque = library object
memory-or = or { $name }
memory-empty = empty
memory-front = front
memory-back = back
memory-top = top
memory-open = Click to open
memory-fit = Fit
memory-fit-tip = Closes the folds, and fits the picture to its pane
memory-show-as = Show { $name } as
memory-row = A row
memory-column = A column
memory-ring = A ring
memory-heap = A heap
memory-grid = A grid
memory-text = Text
memory-list = A list
memory-tree = A tree
memory-zoom-in = Zoom in
memory-zoom-out = Zoom out
