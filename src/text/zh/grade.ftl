## Grading

grade-summary = 已写入 { $file }：通过 { $passed } 份，未通过 { $failed } 份，无法运行 { $refused } 份。
grade-marks = { $count } 名学生平均 { $mean } 分（每人取最高的一份），满分 { $most } 分。
grade-mistakes = 各类错误的人数：
grade-mistake = { $count }  { $word }：{ $meaning }
    {"      "}{ $names }
grade-names-and-more = { $names } 及另外 { $count } 份
grade-is-no-program = 没有可读取的程序
grade-is-uncompiled = 无法编译，或缺少函数
grade-is-picture = 画出的蛇不对
grade-is-data = 数据里的蛇不对
grade-is-output = 输出不对
grade-is-structure = 没有使用要求的结构
grade-is-budget = 用完了步数预算
grade-is-leak = 通过，但有内存泄漏
grade-is-grows = 通过，但蛇越长，每次移动的代价越大
grade-is-null = 使用了空指针
grade-is-dangling = 使用了已释放的内存
grade-is-double-free = 重复释放
grade-is-invalid-free = 释放了不该释放的内存
grade-is-outside = 越界访问
grade-is-unset = 使用了没有赋过值的变量
grade-is-division = 除以零
grade-is-overflow = 数值溢出
grade-is-too-deep = 调用层数过深
grade-is-memory = 内存或输出超出上限
grade-is-endless = 有一次调用没有结束
grade-is-assertion = 断言不成立
grade-is-diverged = 不符合游戏的规则
grade-not-csv = 成绩表的文件名必须以 .csv 结尾。
grade-no-c = 这个文件夹里没有 C 或 C++ 程序。
grade-not-code = 这不是 C 或 C++ 程序，也不是文件夹或 zip 压缩包。
grade-lone-part = 这不是完整的程序，这里也没有程序用到它。
grade-part = 这不是完整的程序，已作为 { $file } 的一部分批改。
grade-link = 这是一个链接，指向该学生的文件夹之外。
grade-sealed = 无法打开 .{ $ending } 压缩包，只支持 zip。请解压后重新批改。
grade-zip-damaged = 无法读取这个 zip 压缩包，请解压后重新批改。原因：{ $detail }
grade-zip-locked = 这个 zip 压缩包需要密码，请解压后重新批改。
grade-zip-large = 这个 zip 压缩包太大，无法在内存中解开。请解压后重新批改。
grade-zip-deep = 嵌套的 zip 压缩包最多打开 { $limit } 层。
grade-no-moves = 本课没有任何移动，所有程序都会通过。请给它写上 `Moves([...])` 或 `Pilot(moves: N)`。
grade-no-cases = 本课既没有游戏，也没有测试用例，所有程序都会通过。请给它写上 `grading: (cases: [(input: "...", output: "...")])`。
grade-cases-in-game = 测试用例只用于普通程序，而本课有游戏。
grade-game-only = 这一项只能在游戏中检查，不能用于普通程序。
grade-plain-only = 这一项只能在普通程序中检查，不能用于游戏。
grade-budget-zero = 步数预算至少为 1。
grade-mark-range = 分值必须在 0 到 { $most } 之间。
grade-budget = 程序用完了整次批改的 { $budget } 步预算。是不是有只为延时的循环，或者不会结束的循环？
grade-shape-array = 数组
grade-shape-list = 链表
grade-shape-circular = 循环链表
grade-shape-doubly = 双向链表
grade-shape-tree = 由结点和指针构成的树
grade-not-held = 本课要求使用{ $shape }，但游戏结束时，没有哪个{ $shape }按顺序保存着蛇身的各格。
grade-not-built = 本课要求使用{ $shape }，但程序的内存里没有出现过至少有三个结点的{ $shape }。
grade-output-differs = 输出的第 { $line } 行是{ $found }，应为{ $wanted }。
grade-output-short = 输出提前结束了，接下来应为{ $wanted }。
grade-output-long = 输出本应结束，第 { $line } 行却还有{ $found }。
grade-output-quoted = “{ $text }”
grade-output-blank = 空行
grade-leak = { $lost }一共有 { $count } 块内存始终没有释放。
grade-leak-made = { $place }分配的内存块，在这里失去了最后一个指向它的指针。
grade-leak-lost = 有一块内存在这里失去了最后一个指向它的指针。
grade-line = 第 { $line } 行
grade-line-of = { $file } 第 { $line } 行
grade-back-title = { $name } 出错的地方
grade-back-heading = 哪里出了错
grade-back-leak-title = { $name } 泄漏内存的地方
grade-back-leak-heading = 通过了，但有内存泄漏
grade-back-move = 第 { $number } 次移动
grade-back-case = 第 { $number } 个用例
grade-back-note =
    { $trial }：{ $cause }

    按 ← 后退，看看错误是怎样发生的。
grade-back-note-at =
    { $trial }，{ $place }：{ $cause }

    按 ← 后退，看看错误是怎样发生的。
