## The C library

library-no-argument = `{ $code }` has no argument left for its `{ $used }`.
library-print-type = `{ $code }` has type `{ $ty }`, which `{ $used }` cannot print. Use `{ $right }`.
library-print-pointer = `{ $code }` is an address, which `{ $used }` cannot print.
library-print-struct = `{ $code }` is a whole struct, which `{ $used }` cannot print. Print its members one by one.
library-no-address = `{ $used }` needs the address to store at, but `{ $code }` is a value. Write `&{ $code }`.
library-no-array = `{ $used }` needs an array of `char` to store in, but `{ $code }` is not one.
library-store-type = `{ $code }` points to type `{ $ty }`, which `{ $used }` cannot store. Use `{ $right }`.
library-store-pointer = `{ $code }` points to a pointer, which `{ $used }` would overwrite. Is there an `&` too many?
library-bad-conversion = `{ $code }` has a conversion that cannot be read with, so the rest is not read. A precision, as in `%.2f`, is only for printing.
library-unsupported = `{ $code }` uses `{ $used }`, which Snakestep does not run.
library-too-long = `{ $code }` stores { $size } bytes where there is room for only { $room }.
library-prints-on-itself = `{ $code }` writes over a string that it is still reading. Print into another array.
library-null-stream = `{ $code }` uses a `FILE *` that is NULL. Did `fopen` fail?
library-closed-stream = `{ $code }` uses a file that has been closed.
library-not-stream = `{ $code }` needs a `FILE *`, such as `stdout` or what `fopen` returns, and is given something else.
library-abort = The program calls `abort`.
library-input-full = The program reads more than its limit of { $limit } MB of input.
library-files-full = The program's files take more than their limit of { $limit } MB.
keys-form = `{ $word }` is not a time and a key, such as `250:s` or `650:Left`
keys-time = the time in `{ $word }` is not a whole number of milliseconds from 0 to { $limit }
keys-name = the key in `{ $word }` is neither one character nor a name such as Up, Down, Left, Right, Space, Enter, Esc or F1
keys-too-many = there are more than { $limit } keys
