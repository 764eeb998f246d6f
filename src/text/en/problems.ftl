## Problems

fault-null = `{ $code }` follows a pointer that is NULL.
fault-dangling = `{ $code }` uses memory that is gone: it was freed, or it was a variable whose block has ended.
fault-double-free = `{ $code }` frees memory that is already gone.
fault-invalid-free = `{ $code }` frees something that `malloc` did not return.
fault-index = `{ $code }` asks for slot { $index }, but the array has only slots 0 to { $last }.
fault-outside = `{ $code }` reaches byte { $offset } of a block of { $size } bytes.
fault-wild = `{ $code }` points far outside any block.
fault-read-only = `{ $code }` writes into a string literal.
fault-unrelated = `{ $code }` compares or subtracts pointers into different blocks.
fault-overlap = `{ $code }` copies between areas that overlap. Use `memmove`.
fault-wrong-function = `{ $code }` calls something that is not a function of that type.
fault-unset = `{ $code }` is used before it has been given a value.
fault-no-result = The function ends without returning a value, but its result is used.
fault-division = `{ $code }` divides by zero.
fault-overflow = The result of `{ $code }` does not fit in its type.
fault-shift = `{ $code }` shifts by more bits than its type has, or by a negative count.
fault-too-deep = Calls are nested past the limit of { $limit }. Does the recursion end?
fault-memory = The program needs more than its limit of { $limit } MB of memory.
fault-output = The program prints more than its limit of { $limit } MB.
fault-steps = This call runs past the limit of { $limit } steps. Does the loop end?
fault-assertion = `{ $code }` fails.
fault-wrong-free = `{ $code }` frees a block that `{ $made }` made, which needs `{ $freed }`.
fault-array-length = The length of `{ $code }` is negative, or far too large.
fault-empty = `{ $code }` asks for an item of something that is empty.
fault-no-item = `{ $code }` asks for item { $index }, but there are only items 0 to { $last }.
