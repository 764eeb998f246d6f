## The cost lab

cost-operations = 每次移动的操作数
cost-time = 每次移动的耗时
cost-measuring = 正在测量长度 { $length }…
cost-growth-unknown = –
cost-growth-constant = 保持不变
cost-growth-linear = 随 n 线性增长
cost-growth-power = 按 n^{ $slope } 增长
cost-growth-noisy = { $growth }？
cost-noisy = 这台电脑正忙：{ $all } 次计时中有 { $count } 次重测后仍不稳定，时间仅供参考。操作数是精确的。
cost-compare = 长度为 { $length } 时，移动一次数组要 { $array }，循环链表要 { $list }。
cost-frame = 在这台电脑上，长度约为 { $length } 时，数组移动一次就会用完 60 Hz 的一帧。
cost-frame-beyond = 按测得的最长一点推算，在这台电脑上长度约为 { $length } 时，数组移动一次就会用完 60 Hz 的一帧。
cost-about-operations = 读写一个元素或结点的一个域、一次 malloc 或 free，各算一次操作。次数由运行 C 程序得出；超过 16 MB 内存时改由原生实现计数。
cost-about-time = 计时的是原生代码：取 13 批的中位数，并给出四分位数。数组用一次 memmove 完成移动，这是它最快的做法。
    .browser = 计时的是 WebAssembly 代码：取 13 批的中位数，并给出四分位数。数组用一次 memmove 完成移动，这是它最快的做法。
cost-title = 一次移动的代价有多大？
cost-measure = 重新测量
cost-longest = 一直测到 { $length } 格（约需 700 MB 内存）
cost-export = 导出 CSV
cost-linear = 线性坐标
cost-logarithmic = 对数坐标
cost-axis-length = 蛇的长度 n（格）
cost-mark = 常见说法：{ $length }
cost-claim = 常见的说法是：长度不超过 { $length } 时数组还够用，而链表始终不到 1 毫秒。
cost-tip = { $title }：长度 { $length } 时为 { $value }
cost-slope = 对数坐标下的拟合斜率：{ $slope }
cost-at-length = 长度 { $length } 时
cost-column-operations = 操作数
cost-column-time = 耗时
cost-column-median = 移动一次
cost-column-used = 已用
cost-column-spare = 空闲
cost-column-pointers = 指针开销

## The arena

arena-lesson = 竞技场：{ $name }，种子 { $seed }
arena-unknown = 未知的寻路程序。请给出一个 C 文件，或以下之一：{ $known }。
arena-summary = 共 { $games } 局，获胜 { $won } 局，平均得分 { $score }，获胜平均步数 { $moves }。
arena-ending = { $outcome } { $count }
ending-finished = 走完
ending-won = 获胜
ending-wall = 撞墙
ending-self = 撞到自己
ending-trapped = 被困
ending-stalled = 兜圈
ending-problem = 程序出错
arena-title = 哪个寻路程序最强？
arena-start = 重新比赛
arena-replaying = 正在重放这一局……
arena-games = { $games } 局
arena-scores = 每局的得分
arena-about-scores = 圆点是获胜，三角是兜圈，叉是死亡。点击可调试该局的结尾。
arena-moves = 获胜所用的步数
arena-about-moves = 只统计填满棋盘的对局，越少越好。
arena-tip = 种子 { $seed }：{ $outcome }，得分 { $score }，共 { $moves } 步
arena-pilot = 寻路程序
arena-won = 获胜
arena-mean-score = 平均得分
arena-mean-moves = 获胜平均步数
arena-endings = 结局
arena-worst = 打开最差的一局

## Lectures, and their studies

lecture-pages = 一份讲义可以有 1 到 { $limit } 页，而这份有 { $found } 页。
lecture-no-lesson = 没有第 { $number } 课。内置课程是第 1 到 { $count } 课。
study-series = 请从下列名称中选两个或三个，不要重复：{ $known }。
study-range = 必须在 { $least } 到 { $most } 之间。
study-moves = 移动次数
study-score = { $rows } × { $cols } 棋盘上 { $games } 局的平均得分
study-operations = 每次移动的操作数：读、写、malloc 和 free
study-cost = 蛇长 { $length } 格时，一次移动多的要 { $most } 次操作，少的只要 { $least } 次。
study-cost-same = 蛇长 { $length } 格时，一次移动都是 { $most } 次操作。
study-arena = “{ $first }”平均得 { $most } 分，“{ $second }”只得 { $least } 分。
study-arena-close = 得分都在 { $most } 左右，“{ $first }”到得最快。
