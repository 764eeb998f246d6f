## Values

value-front = 队头 { $item }
value-top = 顶 { $item }
value-node = 结点 { $key }
value-of-caller = { $caller } 的 { $code }
value-end = 末尾

## What a pointer leads to

thing-itself = {" "}{ $thing }
thing-code = {" "}`{ $code }`
thing-of-caller = {" "}{ $caller } 中的 `{ $code }`
thing-function = 函数 { $name }
thing-node = 存放 `{ $key }` 的结点
thing-blank-node = 一个 `{ $field }` 还没有值的结点
thing-holding = 存放 `{ $value }` 的 `{ $ty }`
thing-item = 元素 `{ $value }`
thing-array = 有 { $count } 个 `{ $ty }` 的数组
thing-slot = 有 { $count } 个 `{ $ty }` 的数组中下标为 { $index } 的元素
thing-unset = 一块还没有值的内存
thing-memory = 一块内存
thing-its-block = 所在内存块
thing-end = { $whole } 末尾之后的位置
thing-new = 新的 `{ $ty }`，内容是 `{ $value }`
thing-new-unset = 新的 `{ $ty }`，它还没有值
thing-new-array = 有 { $count } 个 `{ $ty }` 的新数组
thing-too-small = 一块新内存，它连一个 `{ $ty }` 也放不下

## What a step has done

say-both = { $first }{ $second }
say-comma = { $first }，{ $second }
say-assigned = `{ $target }` 变为 `{ $value }`。
say-points = `{ $target }` 现在指向{ $thing }。
say-names = `{ $target }` 是{ $thing } 的别名。
say-holds = `{ $target }` 现在是 `{ $value }`。
say-unset = `{ $target }` 还没有值。
say-empty = `{ $target }` 现在是空的。
say-more-changes = 另有 { $count } 处变化。
say-printed = 输出 `{ $text }`。
say-freed = 释放了{ $thing }，指向它的指针都成了悬空指针。
say-and-more = { $first }……
say-read = 从输入读到 { $values }。
say-read-nothing = `{ $code }` 读了输入，但没有存入任何变量。
say-switch = `{ $code }` 是 `{ $value }`，`switch` 按它选择分支。
say-called = 调用 { $name }
say-method = 对{ $thing } 调用 { $name }
say-constructor = 调用构造函数 { $name }
say-destructor = 对{ $thing } 调用析构函数 { $name }
say-enters = { $called }。
say-enters-with = { $called }：{ $arguments }。
say-equation = `{ $name } = { $value }`
say-reference = `{ $name }` 是{ $thing } 的别名
say-returns-value = { $name } 返回 `{ $value }`。
say-returns-thing = { $name } 返回{ $thing } 的引用。
say-returns-pointer = { $name } 返回一个指针，指向{ $thing }。
say-returns-unset = { $name } 返回的值从未赋过，不过调用者没有使用它。
say-goto = `goto` 跳到标号 `{ $label }`。
say-break = `break` 跳出最内层的循环或 `switch`。
say-continue = `continue` 跳过本轮循环的剩余部分。

## Faults, by names and elements

fault-past-array = `{ $code }` 访问了下标 { $index }，而数组只有 { $count } 个元素。
fault-past-named = `{ $code }` 访问了下标 { $index }，而{ $array } 只有 { $count } 个元素。
fault-past-one = `{ $code }` 访问到了{ $thing } 之外，那里只有一个 `{ $ty }`。
fault-too-small = `{ $code }` 超出了内存块：一个 `{ $ty }` 需要 { $needed } 字节，{ $line }却只申请了 { $size } 字节。
fault-part-of-item = { $line }申请的内存块有 { $size } 字节，每个 `{ $ty }` 需要 { $needed } 字节。
fault-unended = `{ $code }` 读过了最后一个字符：{ $text } 没有结束符 `\0`。
fault-no-closing = 其中没有结束符 `\0`。
fault-unset-named = `{ $code }` 用到了{ $thing }，而它还没有赋值。
fault-no-result-named = `{ $name }` 在{ $line }结束时没有返回值，它的结果却被使用了。
cause-result-used = { $line }的调用 `{ $call }` 需要这个结果。
cause-returned = 那是变量 `{ $name }`，{ $function } 在{ $place }返回时它就不存在了。
cause-block-ended = 那是变量 `{ $name }`，它已随语句块在{ $line }结束。
cause-measured-pointer = 这块内存的大小是在{ $place }定下的：`{ $code }` 求的是指针的大小，而不是它所指对象的大小。
