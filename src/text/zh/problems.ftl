## Problems

fault-null = `{ $code }` 使用了空指针 NULL。
fault-dangling = `{ $code }` 使用了已失效的内存：它已被释放，或是所在语句块已经结束的变量。
fault-double-free = `{ $code }` 释放了已经释放过的内存。
fault-invalid-free = `{ $code }` 释放的不是 `malloc` 返回的指针。
fault-index = `{ $code }` 要访问下标 { $index }，但数组的下标只有 0 到 { $last }。
fault-outside = `{ $code }` 访问了第 { $offset } 字节，但内存块只有 { $size } 字节。
fault-wild = `{ $code }` 指向了任何内存块之外。
fault-read-only = `{ $code }` 试图修改字符串常量。
fault-unrelated = `{ $code }` 对指向不同内存块的指针做了比较或相减。
fault-overlap = `{ $code }` 的源和目标有重叠，请改用 `memmove`。
fault-wrong-function = `{ $code }` 调用的不是这种类型的函数。
fault-unset = `{ $code }` 还没有赋值就被使用了。
fault-no-result = 函数结束时没有返回值，它的结果却被使用了。
fault-division = `{ $code }` 除以了零。
fault-overflow = `{ $code }` 的结果超出了类型的范围。
fault-shift = `{ $code }` 的移位位数为负，或超过了类型的位数。
fault-too-deep = 函数调用超过了 { $limit } 层的上限。递归有终止条件吗？
fault-memory = 程序使用的内存超过了 { $limit } MB 的上限。
fault-output = 程序的输出超过了 { $limit } MB 的上限。
fault-steps = 这次调用超过了 { $limit } 步的上限。循环能结束吗？
fault-assertion = 断言 `{ $code }` 不成立。
fault-wrong-free = `{ $code }` 释放的内存块是 `{ $made }` 分配的，应该用 `{ $freed }`。
fault-array-length = `{ $code }` 的长度是负数，或者大得离谱。
fault-empty = `{ $code }` 要取一个元素，但里面是空的。
fault-no-item = `{ $code }` 要取第 { $index } 个元素，但只有第 0 到第 { $last } 个。
