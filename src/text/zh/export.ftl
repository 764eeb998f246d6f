## Exporting

export-wrote = 已写入 { $file }。
export-wrote-steps = 已写入 { $file }：按{ $unit }前进，共 { $count } 步。
export-wrote-points = 已写入 { $file }：每个要点一页，共 { $count } 页。
export-wrote-sheets = 已写入 { $file }：共 { $count } 份，各不相同。
export-wrote-repeats = 已写入 { $file }：共 { $count } 份，但只有 { $different } 种，因为本课的局面难以变化。
export-wrote-questions = { $wrote }其中略去了 { $count } 道题：这次运行到不了它们的位置，或得不出答案。
export-move = 第 { $number } 次移动
export-paper-is-pdf = 练习卷和答案都是 PDF，文件名必须以 .pdf 结尾。
export-no-questions = 本课没有能通过运行得出答案的题目。
export-bad-format = 文件名必须以 .pdf、.svg、.png 或 .gif 结尾。
export-bad-place = 位置可以是某次移动（3）、其中的某一步（3:14）、其中带标签的一行（3:shift），或 `start`。
export-bad-unit = 可用的单位有 point、line、call、cell、layer、move 和 frame。
export-bad-size = 尺寸是以像素计的宽和高，例如 1280x720，各在 { $least } 到 { $most } 之间。
export-bad-speed = 速度应为每秒 { $least } 到 { $most } 步。
export-bad-variants = 份数应在 { $least } 到 { $most } 之间。
export-one-step = 一张图片只能容纳一步，请用 --at 指定。要导出一段过程，请用 .pdf 或 .gif。
export-no-move = 没有第 { $number } 次移动：本课只有 { $moves } 次。
export-no-step = 第 { $number } 次移动不到 { $step } 步就结束了。
export-no-label = 第 { $number } 次移动没有执行带标签 `{ $label }` 的行。
export-backwards = 范围的终点在起点之前。
export-points-are-whole = 按要点导出的是整节课或整份讲义，请去掉 --from 和 --to。
export-lecture-is-deck = 讲义只能按要点整体导出为 .pdf 或 .gif。要导出别的形式，请单独导出其中的一节课。
export-no-search = 只有包含搜索的课才能按格或按层前进。
export-too-long = 这样可能超过 { $limit } 步。请少选几次移动，或改用更大的单位。
export-too-long-flags = 这样可能超过 { $limit } 页。请缩小范围（如 `--from 1 --to 2` 或 `--to 1:200`），或改用更大的单位（如 `--by move`）。
export-many-points = 这样会有 { $count } 页，而最多只能有 { $limit } 页。请减少逐行讲解的段落。
export-no-font = 内容里有生僻字“{ $character }”，内置字体和系统字体都没有它。请安装微软雅黑或 Noto Sans CJK 等字体。导出 SVG 不需要字体。
export-failed = 无法生成图片：{ $detail }
control-export = 导出
export-title = 导出本课
export-lecture-title = 导出本讲义
export-kind = 类型
export-png = 图片（PNG）
export-svg = 矢量图（SVG）
export-pdf = 幻灯片（PDF）
export-gif = 动画（GIF）
export-png-about = 当前这一步，1920 × 1080 像素。
export-svg-about = 当前这一步，放大不失真，还可以再编辑。
export-pdf-about = 每步一页，带代码和讲解。
export-gif-about = 每秒一步，像窗口里一样平滑过渡。
export-points-about = 每个要点一页：目标、讲解、题目、答案和小结。
export-gif-points-about = 从目标到小结，每个要点停留五秒。
export-questions = 题目
export-worksheet = 练习卷（PDF）
export-key = 答案（PDF）
export-worksheet-about = 每道题都配有图和代码，A4 纸。
export-key-about = 练习卷的答案，由实际运行得出。
export-range = 范围
export-this-move = 本次移动
export-from-here = 从这里到结尾
export-whole = 整节课
export-moves = 指定移动
export-by = 单位
export-variants = 份数
export-variants-about = 每份的局面各不相同
export-seed = 种子
export-seed-about = 练习卷和答案须用同一个种子
export-go = 导出文件
export-progress = { $done } / { $count }

## Worksheets

sheet-name = 姓名、班级：
sheet-numbered = { $title }（第 { $number } 卷）
sheet-number-of = 第 { $number } 卷
sheet-how = 每道题各有自己的图，画的是加框的那一行即将执行时的状态。题目要求“点击”的，请在图中圈出。
sheet-node = 它的字母，或 NULL：
sheet-cell = 格子（列, 行）：
sheet-number = 数值：
sheet-path = 在棋盘上画出，或依次写出各格：
sheet-key = 答案：{ $title }
sheet-seed = 对应以种子 { $seed } 生成的练习卷。
sheet-other-paths = 长度相同的其他路径也算对。
sheet-takeaway = 小结

## Help

help-export-variants = 生成这么多份带编号的练习卷或答案，每份的局面各不相同
help-export-seed = 决定练习卷上的局面，答案须用同一个种子。学生也能运行默认值，所以请自己另选
help-export-by-point = 也可以是 point：整节课按要点导出，每个要点一页。讲义总是按要点导出
help-export-usual-speed = 默认为 1，按要点时为 0.2
help-export-source = 课程或讲义的文件，程序的文件或文件夹，内置课程的编号，或内置讲义：lists、search、bugs
