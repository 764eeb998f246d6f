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

## Dialogs

answer-ok = 确定
answer-cancel = 取消
answer-open = 打开文件
answer-save = 保存文件
answer-discard = 不保存
answer-replace = 覆盖
answer-elsewhere = 换个名字
dialog-open = 打开课程
dialog-save = 保存课程和当前位置
dialog-export = 导出测量结果
dialog-path = 路径
dialog-browse = 浏览…
dialog-nothing-picked = 没有选择文件。如果没有弹出对话框，请直接输入路径。
dialog-drop = 也可以把课程文件拖到窗口里。
dialog-recent = 把课程文件拖到窗口里，或选择最近用过的文件：
dialog-unsaved = 要先保存这个课程吗？
dialog-unsaved-text = 打开或保存之后，它的程序或当前位置已经改变。
dialog-overwrite = 要覆盖文件吗？
overwrite-other = { $file } 已经存在。
overwrite-changed = { $file } 在打开之后被其他程序修改过。
overwrite-comments = { $file } 是手工编辑的，覆盖后其中的注释和排版都会丢失。
dialog-cannot-open = 无法打开课程
dialog-cannot-save = 没有保存成功
dialog-cannot-change = 程序没有改变
dialog-this-lesson = 本课
dialog-no-font = 没有安装中文字体
dialog-no-font-text = Snakestep 将继续使用英文。要使用中文，请安装微软雅黑或 Noto Sans CJK 等字体后重新启动。
file-nothing-open = 没有打开的课程。
file-is-c = 这是 C 文件，不是课程。请把它写进课程的 `sources`，或使用 `snakestep run`。
lesson-untitled = 新课程
lesson-entries = { $found } 项超出了 { $limit } 项的上限。

## The course

chapter-moving = 移动
chapter-structures = 结构与代价
chapter-searching = 搜索
chapter-pilots = 自动寻路
chapter-bugs = 找错误
chapter-plain = 你自己的 C 程序
