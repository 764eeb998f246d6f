## Files and lessons

refusal-file = { $file }：{ $cause }
refusal-field = { $file }：{ $field }：{ $cause }
refusal-source = { $file }：{ $field } 第 { $line } 行第 { $column } 列：{ $cause }
file-not-found = 找不到这个文件或文件夹。
file-not-a-file = 这是文件夹或设备，不是文件。
file-denied = 没有权限。文件或所在的文件夹可能是只读的。
file-error = 系统报告：{ $detail }
file-too-large = 课程文件不能超过 { $limit } MB。
file-encoding = 文本既不是 UTF-8，也不是带字节序标记的 UTF-16。请把文件另存为 UTF-8。
ron-unknown-field = 未知字段 `{ $name }`。这里可用的字段有：{ $known }。
ron-unknown-choice = 未知的词 `{ $name }`。这里可选：{ $known }。
ron-missing-field = 缺少字段 `{ $name }`。
ron-repeated-field = 字段 `{ $name }` 出现了两次。
ron-number = 这里需要一个在该字段范围内的整数。
ron-bad-value = 无法理解 `{ $text }`。
ron-syntax = 语法错误：{ $detail }。
lesson-newer = 这个课程的版本是 { $found }，需要更新的 Snakestep。当前程序最高支持版本 { $known }。
lesson-version-zero = 版本号从 1 开始。
lesson-side = { $found } 超出了限制：棋盘边长须在 { $least } 到 { $most } 之间。
lesson-moves = { $found } 步超出了 { $limit } 步的上限。
lesson-lanes = { $found } 个程序超出了限制：一个课程可以有 1 到 { $limit } 个。
lesson-off-board = { $cell } 在棋盘之外。棋盘有 { $cols } 列 { $rows } 行，格子写作（列, 行），从 0 算起。
lesson-on-wall = { $cell } 在墙上。
lesson-snake-empty = 蛇是空的，至少需要一格。
lesson-snake-overlaps = 蛇在 { $cell } 与自身重叠。
lesson-snake-broken = 蛇断开了：{ $one } 和 { $next } 不相邻。
lesson-snake-fills = 蛇已经占满了棋盘。
lesson-unknown-program = 未知程序 `{ $name }`。可用的程序有：{ $known }。
lesson-no-pilot = `Pilot` 需要一个能寻路的程序，即定义了 `snake_choose` 的程序，例如 `bfs`。
program-lacks = 程序没有定义 `{ $prototype }`。
program-shape = 这个函数必须写成 `{ $prototype }`。
program-no-board = 带 `main` 的程序没有棋盘，不能调用 snake.h 中的函数。

## Compile errors

c-too-long = 程序源码不能超过 { $limit } KB。
c-too-deep = 这里的嵌套超过了 { $limit } 层的上限。
c-too-large = 这个对象远远超出了程序的内存上限。
c-unsupported = Snakestep 不支持{ $feature }。
feature-floating-point = 浮点数（`float`、`double`）
feature-union = 共用体（`union`）
feature-goto = 跳转语句 `goto` 及其标号
feature-bit-field = 位域
feature-variadic = 用 `...` 定义的可变参数函数
feature-variable-array = 变长数组，请改用 `#define` 常量或 `malloc`
feature-pointer-as-number = 指针与整数之间的强制转换
feature-conversion = 格式说明符 `{ $text }`
c-reference = `&{ $name }` 是 C++ 的引用。在 C 中应声明为 `*{ $name }`，使用时写 `*{ $name }`，调用时用 `&` 传入地址。
c-open-comment = 这个注释缺少结尾的 `*/`。
c-open-brace = 这个花括号没有配对。
c-missing = 这里缺少 `{ $token }`。
c-unexpected = 这里不应出现 `{ $token }`。
c-ends-early = 文本意外结束。
c-needs-name = 这里需要一个名字。
c-stray = `{ $found }` 不是 C 语言的字符。如果文件不是 UTF-8 编码，中文只能出现在注释里。
c-full-width = `{ $found }` 是中文输入法的全角字符，请改用半角的 `{ $plain }`。
c-odd-space = 这是全角空格或不换行空格，请改用半角空格。
c-bad-literal = `{ $text }` 不是合法的数、字符或字符串。
c-one-character = 单引号里只能有一个 ASCII 字符，字符串请用双引号。
c-string-encoding = 这段文字不是 UTF-8 编码，请把文件另存为 UTF-8。
c-bad-directive = 这条 `#{ $name }` 写法有误，或者 Snakestep 不支持它。
c-unmatched-directive = 这条 `#{ $name }` 前面没有对应的 `#if`。
c-error-directive = `#error` { $text }
c-unknown-header = Snakestep 没有头文件 `{ $name }`。
c-macro-runaway = 这里的宏展开超出了上限。
c-unknown-name = `{ $name }` 没有声明过，也不在 Snakestep 的函数库中。
c-needs-header = 使用 `{ $name }` 需要 `#include <{ $header }>`。
c-undefined = `{ $name }` 只有声明，没有定义。
c-redefined = `{ $name }` 已经定义过了。
c-conflicting = `{ $name }` 之前声明的类型与这里不同。
c-bad-type = `{ $text }` 不是合法的类型。
c-incomplete = 在这里还不知道 `{ $ty }` 的大小。
c-empty-struct = 结构体至少要有一个成员。
c-enum-range = 枚举常量必须在 `int` 的范围内。
c-array-length = 数组长度至少为 1。
c-needs-constant = 这里需要一个常量。
c-needs-place = 它不是内存中的对象，不能被赋值，也不能取地址。
c-assign-array = 数组不能整体赋值，请用循环、`memcpy` 或 `strcpy` 复制。
c-assign-const = 它是 `const`，不能修改。
c-mismatch = 这里需要 `{ $wanted }`，给出的却是 `{ $found }`。
c-wrong-operand = `{ $ty }` 类型的值不能这样使用。
c-not-pointer = 它的类型是 `{ $ty }`，不能对它使用 `*`、`->` 或 `[]`。
c-needs-arrow = 这是指针，应写成 `->{ $name }`。
c-no-member = `{ $ty }` 没有成员 `{ $name }`。
c-not-function = `{ $name }` 不是函数。
c-argument-count = `{ $name }` 需要 { $wanted } 个参数，这里给了 { $given } 个。
c-excess-initializer = 初始值与被初始化的对象不匹配，或者数量太多。

## Problems

fault-null = `{ $code }` 使用了空指针 NULL。
fault-dangling = `{ $code }` 使用了已失效的内存：它已被释放，或所在的函数已经返回。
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
fault-format = 这个 `printf` 的格式串与参数不匹配。
fault-division = `{ $code }` 除以了零。
fault-overflow = `{ $code }` 的结果超出了类型的范围。
fault-shift = `{ $code }` 的移位位数为负，或超过了类型的位数。
fault-too-deep = 函数调用超过了 { $limit } 层的上限。递归有终止条件吗？
fault-memory = 程序使用的内存超过了 { $limit } MB 的上限。
fault-output = 程序的输出超过了 { $limit } MB 的上限。
fault-steps = 这次调用超过了 { $limit } 步的上限。循环能结束吗？
fault-assertion = 断言 `{ $code }` 不成立。
diverged-exit = 程序在游戏中途调用了 `exit`。
diverged-answer = `snake_choose` 返回了 { $answer }，应返回 1 到 4 的方向或 0。
diverged-unpainted = 蛇占着 { $cell }，但这一格没有画出来。
diverged-painted = { $cell } 被画成了蛇，但蛇并不在那里。
diverged-short = 蛇有 { $wanted } 格，数据结构里却只有 { $found } 格。
diverged-long = 数据结构里的格子比蛇的 { $wanted } 格还多。
diverged-cell = 从蛇头数第 { $nth } 格应是 { $wanted }，数据结构里却是 { $found }。

## Narration

direction-up = 上
direction-down = 下
direction-right = 右
direction-left = 左
outcome-finished = 本课的步数已经走完。
outcome-won = 蛇占满了棋盘，获胜！
outcome-wall = 游戏结束：下一步会撞到墙或边界。
outcome-self = 游戏结束：下一步会撞到蛇身。
outcome-trapped = 游戏结束：已经无路可走。
outcome-stalled = 已停止：蛇一直在绕圈，吃不到食物。
outcome-problem = 已停止：程序出了问题。
value-dangling = 悬空
value-wild = 野指针
value-heap = 堆
value-variable = 变量
say-problem = 第 { $line } 行：{ $cause }
say-ready = 蛇的 { $length } 格已经放好，还没有开始移动。
say-waits-for-pilot = 等待寻路程序选择方向。
say-not-begun = 这个程序还没有开始这一步。
say-chose = 寻路程序决定向{ $direction }走。
say-no-move = 寻路程序找不到可走的方向。
say-done = 这次移动完成，共执行 { $steps } 步，写入 { $writes } 次。
say-waits = 执行 { $steps } 步就完成了，正在等待其他程序。
say-enters = 调用 { $name }。
say-true = `{ $code }`：条件成立。
say-false = `{ $code }`：条件不成立。
say-returns = { $name } 返回。
say-returns-value = { $name } 返回 { $value }。
say-freed = 释放了一个内存块，指向它的指针都成了悬空指针。
say-assigned = `{ $target }` 变为 { $value }。
say-ran = 已执行 `{ $code }`。

## The command line

cli-ok = { $file }：没有问题
cli-summary = { $outcome }共走 { $moves } 步，得分 { $score }，长度 { $length }。
cli-lane = { $program }：执行 { $steps } 步，泄漏 { $leaked } 个内存块
cli-lane-problem = { $program }：第 { $line } 行，第 { $number } 次移动：{ $cause }
cli-needs-lesson = 只有定义了 `main` 的 C 文件才能单独运行。运行贪吃蛇程序请用：snakestep run LESSON.ron --program MINE.c

## The cost lab

cost-operations = 每次移动的操作数
cost-time = 每次移动的耗时
cost-measuring = 正在测量长度 { $length }…
cost-growth-unknown = 数据点还不够
cost-growth-constant = 保持不变（斜率 { $slope }）
cost-growth-linear = 随 n 线性增长（斜率 { $slope }）
cost-growth-power = 按 n^{ $slope } 增长
cost-compare = 长度为 { $length } 时，移动一次数组要 { $array }，循环链表要 { $list }。
cost-frame = 在这台电脑上，长度约为 { $length } 时，数组移动一次就会用完 60 Hz 的一帧。
cost-frame-beyond = 按测得的最长一点推算，在这台电脑上长度约为 { $length } 时，数组移动一次就会用完 60 Hz 的一帧。
cost-about-operations = 读写一个元素或结点的一个域、一次 malloc 或 free，各算一次操作。次数由运行 C 程序得出；超过 16 MB 内存时改由原生实现计数。
cost-about-time = 计时的是原生代码：取 13 批的中位数，并给出四分位数。数组用一次 memmove 完成移动，这是它最快的做法。
