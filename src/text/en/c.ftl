## Compile errors

c-too-long = A program's source is limited to { $limit } KB.
c-too-deep = This is nested past the limit of { $limit } levels.
c-too-large = This is far too large for a program's memory limit.
c-unsupported = Snakestep does not run { $feature }.
feature-wide-text = wide characters and strings
feature-keyword = `{ $name }`
c-open-comment = This comment is never closed with `*/`.
c-open-brace = This brace is never closed.
c-missing = A `{ $token }` is missing here.
c-macro-semicolon = This macro's `#define` ends in a `;`, which does not belong here. Remove it.
c-nested-function = This function starts inside another. Is a `{ "}" }` missing above it?
c-body-after-semicolon = A `;` does not belong between a function's heading and its body. Remove it.
c-stray-else = This `else` has no `if`. Look for a `;` right after the `if (...)`, or for several statements that need braces around them.
c-late-initializer = A list in braces can give values only where a variable is declared. Here, assign them one by one.
c-typed-argument = A call passes values, without their types: `f(x)`, not `f(int x)`.
c-unexpected = `{ $token }` does not belong here.
c-ends-early = The text ends too early.
c-needs-name = A name is needed here.
c-stray = `{ $found }` is not part of C.
c-full-width-quote = This text is closed with a full-width quote from a Chinese keyboard. Type `{ $plain }` instead.
c-full-width = `{ $found }` is a full-width character from a Chinese keyboard. Type `{ $plain }` instead.
c-odd-space = This is a full-width or non-breaking space. Type a plain one instead.
c-bad-literal = `{ $text }` is not a valid number, character or string.
c-bad-directive = This `#{ $name }` is malformed, or is not one that Snakestep has.
c-unmatched-directive = This `#{ $name }` has no `#if` before it.
c-error-directive = `#error` { $text }
c-unknown-header = Snakestep does not have the header `{ $name }`.
c-macro-runaway = The macros here expand past the limit.
c-unknown-name = `{ $name }` has not been declared, and is not in Snakestep's library.
c-needs-header = `{ $name }` needs `#include <{ $header }>`.
c-needs-tag = In C this type is written `{ $keyword } { $name }`, unless a `typedef` gives it a shorter name.
c-needs-prototype = `{ $name }` is defined further down. Declare it above its first use, or move it up.
c-undefined = `{ $name }` is declared but never defined.
c-redefined = `{ $name }` is already defined.
c-conflicting = `{ $name }` was declared earlier with another type.
c-bad-type = `{ $text }` is not a type.
c-incomplete = The size of `{ $ty }` is not known here.
c-enum-range = An enumerator must fit in an `int`.
c-needs-constant = A constant is needed here.
c-needs-place = This has no place in memory, so it can be neither assigned nor pointed to.
c-assign-array = An array cannot be assigned as a whole. Copy it with a loop, `memcpy` or `strcpy`.
c-assign-const = This is `const`, so it cannot be changed.
c-mismatch = This is `{ $found }`, where `{ $wanted }` is needed.
c-wrong-operand = A value of type `{ $ty }` cannot be used like this.
c-not-pointer = This is `{ $ty }`, which cannot be followed with `*`, `->` or `[]`.
c-needs-arrow = This is a pointer: write `->{ $name }`.
c-no-member = `{ $ty }` has no member `{ $name }`.
c-undefined-struct = `{ $ty }` has not been defined here. Check the spelling, and that its definition starts with `{ $ty } { "{" }`.
c-not-function = `{ $name }` is not a function.
c-argument-count = `{ $name }` takes { $wanted } { $wanted ->
        [one] argument
       *[other] arguments
    }, and is given { $given }.
c-excess-initializer = This initializer does not fit what it initializes.
feature-index-range = a range of indices in an initializer; fill them with a loop
feature-long-double = `long double`; use `double`
feature-bit-field = bit-fields; leave out the `:` and the width
feature-variadic-struct = a struct as an argument for `...`; pass a pointer to it
feature-jump-in-expression = a label, `goto` or `return` inside `({ "{" } ... { "}" })`
c-plus-plus = `{ $name }` is C++, and this file is C. To run it as C++, end its name in `.cpp`.
c-reference = `&{ $name }` is a C++ reference, and this file is C. To run it as C++, end its name in `.cpp`. In C, declare `*{ $name }` and pass an address with `&`.
c-stray-encoding = This is not part of C: it is a character that the file's encoding does not have.
c-string-encoding = This text has a character that the file's encoding, { $encoding }, does not have. Save the file as UTF-8.
c-needs-parameters = `{ $name }` is called before its parameters are known, and these arguments do not fit them. List them in a declaration above.
c-array-length = An array's length cannot be negative.
c-file-count = A program has from 1 to { $limit } files.
c-includes-itself = Files include each other past the limit of { $limit } levels. Guard the header with `#pragma once`.
c-too-involved = This takes more work to compile than the limit allows.
c-assertion = This static assertion fails.
c-no-label = This function has no label `{ $name }`.
c-variable-array-initializer = An array whose length is a variable cannot have an initializer. Fill it with a loop or `memset`.

## C++

feature-exceptions = exceptions (`try`, `catch`, `throw`); print the message and return an error value
feature-virtual = virtual functions; where no derived class overrides one, leave out `virtual`
feature-lambda = lambdas; write a function with a name, and pass that
feature-rvalue-reference = `&&` references; use `const T &`
feature-specialization = specialized templates; write an overload, or a class of another name
feature-alias-template = a template of `using`; use a `typedef` for each type
feature-variable-template = a template of a variable
feature-auto-result = `auto` for a function's result or parameter; write the type
feature-multiple-inheritance = more than one base class; make the others members
c-no-overload = No `{ $name }` takes the arguments `({ $types })`.
c-no-operator = No operator `{ $symbol }` takes `{ $types }`.
c-ambiguous = `{ $name }` could mean more than one function here. Give the one you want a name of its own.
c-needs-call = `{ $name }` is a method. Call it, with `()`.
c-needs-object = `{ $name }` belongs to an object, and there is none here.
c-needs-initializer = `{ $name }` has to be given its value, with `=`, where it is declared.
c-reference-to-value = A reference that is not `const` has to name a variable, and this is only a value.
c-private = `{ $name }` is private to `{ $ty }`.
c-not-class = `{ $ty }` is not a class that has been defined here.
c-not-declared-in = `{ $ty }` declares nothing that matches `{ $name }`.
c-template-arguments = `{ $name }` is not given the right number of arguments in `<...>`.
feature-container = `std::{ $name }`; it has `vector`, `deque`, `queue`, `stack`, `priority_queue`, `pair` and `string`
feature-declaring-test = a declaration inside a test; declare the variable on the line above
