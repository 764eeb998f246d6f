## Compile errors

c-too-long = A program's source is limited to { $limit } KB.
c-too-deep = This is nested past the limit of { $limit } levels.
c-too-large = This is far too large for a program's memory limit.
c-unsupported = Snakestep does not run { $feature }.
feature-floating-point = floating point (`float`, `double`)
feature-union = a `union`
feature-goto = `goto` and its labels
feature-bit-field = bit-fields
feature-variadic = functions that are defined with `...`
feature-variable-array = variable-length arrays; use a `#define` constant or `malloc`
feature-pointer-as-number = casts between pointers and integers
feature-conversion = the `printf` conversion `{ $text }`
c-reference = `&{ $name }` is a C++ reference. In C, declare `*{ $name }`, write `*{ $name }` where it is used, and pass an address with `&`.
c-open-comment = This comment is never closed with `*/`.
c-open-brace = This brace is never closed.
c-missing = A `{ $token }` is missing here.
c-unexpected = `{ $token }` does not belong here.
c-ends-early = The text ends too early.
c-needs-name = A name is needed here.
c-stray = `{ $found }` is not part of C. Chinese text in a file that is not UTF-8 can stand only in comments.
c-full-width = `{ $found }` is a full-width character from a Chinese keyboard. Type `{ $plain }` instead.
c-odd-space = This is a full-width or non-breaking space. Type a plain one instead.
c-bad-literal = `{ $text }` is not a valid number, character or string.
c-one-character = Single quotes hold one ASCII character. Use double quotes for text.
c-string-encoding = This text is not UTF-8. Save the file as UTF-8.
c-bad-directive = This `#{ $name }` is malformed, or is not one that Snakestep has.
c-unmatched-directive = This `#{ $name }` has no `#if` before it.
c-error-directive = `#error` { $text }
c-unknown-header = Snakestep does not have the header `{ $name }`.
c-macro-runaway = The macros here expand past the limit.
c-unknown-name = `{ $name }` has not been declared, and is not in Snakestep's library.
c-needs-header = `{ $name }` needs `#include <{ $header }>`.
c-undefined = `{ $name }` is declared but never defined.
c-redefined = `{ $name }` is already defined.
c-conflicting = `{ $name }` was declared earlier with another type.
c-bad-type = `{ $text }` is not a type.
c-incomplete = The size of `{ $ty }` is not known here.
c-empty-struct = A struct needs at least one member.
c-enum-range = An enumerator must fit in an `int`.
c-array-length = An array's length must be at least 1.
c-needs-constant = A constant is needed here.
c-needs-place = This has no place in memory, so it can be neither assigned nor pointed to.
c-assign-array = An array cannot be assigned as a whole. Copy it with a loop, `memcpy` or `strcpy`.
c-assign-const = This is `const`, so it cannot be changed.
c-mismatch = This is `{ $found }`, where `{ $wanted }` is needed.
c-wrong-operand = A value of type `{ $ty }` cannot be used like this.
c-not-pointer = This is `{ $ty }`, which cannot be followed with `*`, `->` or `[]`.
c-needs-arrow = This is a pointer: write `->{ $name }`.
c-no-member = `{ $ty }` has no member `{ $name }`.
c-not-function = `{ $name }` is not a function.
c-argument-count = `{ $name }` takes { $wanted } { $wanted ->
        [one] argument
       *[other] arguments
    }, and is given { $given }.
c-excess-initializer = This initializer does not fit what it initializes.

## Problems

fault-null = `{ $code }` follows a pointer that is NULL.
fault-dangling = `{ $code }` uses memory that is gone: it was freed, or its function has returned.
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
fault-format = The format of this `printf` does not match its arguments.
fault-division = `{ $code }` divides by zero.
fault-overflow = The result of `{ $code }` does not fit in its type.
fault-shift = `{ $code }` shifts by more bits than its type has, or by a negative count.
fault-too-deep = Calls are nested past the limit of { $limit }. Does the recursion end?
fault-memory = The program needs more than its limit of { $limit } MB of memory.
fault-output = The program prints more than its limit of { $limit } MB.
fault-steps = This call runs past the limit of { $limit } steps. Does the loop end?
fault-assertion = `{ $code }` fails.
