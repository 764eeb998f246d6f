## Values

value-front = front { $item }
value-top = top { $item }
value-node = node { $key }
value-of-caller = { $code } in { $caller }
value-end = end

## What a pointer leads to

thing-itself = { $thing }
thing-code = `{ $code }`
thing-of-caller = `{ $code }` in { $caller }
thing-function = the function { $name }
thing-node = the node that holds `{ $key }`
thing-blank-node = a node whose `{ $field }` has no value
thing-holding = the `{ $ty }` that holds `{ $value }`
thing-item = the item `{ $value }`
thing-array = an array of { $count } `{ $ty }`
thing-slot = index { $index } of an array of { $count } `{ $ty }`
thing-unset = memory that has no value yet
thing-memory = a block of memory
thing-its-block = its block
thing-end = the place just past the end of { $whole }
thing-new = a new `{ $ty }` that holds `{ $value }`
thing-new-unset = a new `{ $ty }`, which has no value yet
thing-new-array = a new array of { $count } `{ $ty }`
thing-too-small = a new block that is too small for one `{ $ty }`

## What a step has done

say-both = { $first } { $second }
say-comma = { $first }, { $second }
say-assigned = `{ $target }` becomes `{ $value }`.
say-points = `{ $target }` now points to { $thing }.
say-names = `{ $target }` is another name for { $thing }.
say-holds = `{ $target }` now holds `{ $value }`.
say-unset = `{ $target }` has no value yet.
say-empty = `{ $target }` is now empty.
say-more-changes = { $count ->
    [one] There is 1 more change.
   *[other] There are { $count } more changes.
}
say-printed = `{ $text }` is printed.
say-freed = This frees { $thing }. Pointers to it now dangle.
say-and-more = { $first }, …
say-read = Read from the input: { $values }.
say-read-nothing = `{ $code }` reads from the input, and stores nothing.
say-switch = `{ $code }` is `{ $value }`, and the `switch` goes by that.
say-called = { $name } is called
say-method = { $name } is called on { $thing }
say-constructor = The constructor { $name } is called
say-destructor = The destructor { $name } is called for { $thing }
say-enters = { $called }.
say-enters-with = { $called } with { $arguments }.
say-equation = `{ $name } = { $value }`
say-reference = `{ $name }` as another name for { $thing }
say-returns-value = { $name } returns `{ $value }`.
say-returns-thing = { $name } returns a reference to { $thing }.
say-returns-pointer = { $name } returns a pointer to { $thing }.
say-returns-unset = { $name } returns a value that was never set. Its caller does not use it.
say-goto = `goto` jumps to the label `{ $label }`.
say-break = `break` leaves the nearest loop or `switch`.
say-continue = `continue` skips the rest of this turn of the loop.

## Faults, by names and elements

fault-past-array = `{ $code }` reaches index { $index }, in an array of { $count }.
fault-past-named = `{ $code }` reaches index { $index }, in an array of { $count }: { $array }.
fault-past-one = `{ $code }` reaches outside { $thing }, which is a single `{ $ty }`.
fault-too-small = `{ $code }` lies outside its block: one `{ $ty }` needs { $needed } bytes, and { $line } asked for only { $size }.
fault-part-of-item = The block from { $line } has { $size } bytes, and each `{ $ty }` needs { $needed }.
fault-unended = `{ $code }` reads on past the last character: { $text } has no closing `\0`.
fault-no-closing = There is no closing `\0` in it.
fault-unset-named = `{ $code }` uses { $thing } before it has been given a value.
fault-no-result-named = `{ $name }` ends on { $line } without returning a value, but its result is used.
cause-result-used = The call `{ $call }` on { $line } needs that result.
cause-returned = That was `{ $name }`, which ended when { $function } returned, { $place }.
cause-block-ended = That was `{ $name }`, which ended with its block on { $line }.
cause-measured-pointer = That block got its size { $place }, where `{ $code }` measured a pointer, and not what it points to.
