# Searches: what is said of a cell's turn, of a frontier, and of several side by side.

turn-queue = 队列
turn-stack = 栈
turn-heap = 堆
turn-pool = 候选表
turn-list = 链表
turn-sentence = { $said }。
turn-both = { $first }；{ $second }
turn-comma = { $first }、{ $second }
turn-and = { $first } 和 { $second }
turn-starts = 搜索开始，{ $frontier }里是 { $cells }
turn-leaves = { $count ->
        [1] { $cells } 离开{ $frontier }
       *[other] { $cells } 先后离开{ $frontier }
    }
turn-many = 从{ $frontier }中取出了 { $count } 格
turn-joins = { $count ->
        [1] { $cells } 加入
       *[other] { $cells } 依次加入
    }
turn-none-joins = 没有新的邻格
turn-shortened = { $count ->
        [1] { $cells } 有了更短的路
       *[other] { $cells } 都有了更短的路
    }
turn-found = 目标 { $cell } 已被标记
turn-exhausted = { $frontier }已空，没有找到目标
turn-pushed = { $cell } 压入路径栈
turn-called = { $count ->
        [1] 对 { $cells } 的调用开始
       *[other] 对 { $cells } 的调用依次开始
    }
turn-returned = { $count ->
        [1] 对 { $cells } 的调用已返回
       *[other] 对 { $cells } 的调用都已返回
    }
turn-no-change = 等待的格子没有变化

frontier-stack = 栈
frontier-heap = 堆
frontier-pool = 候选表
frontier-list = 链表
frontier-calls = 未返回的调用
frontier-rule = { $name }：{ $rule }
diagram-queue-empty = 没有格子在等待。
diagram-front = 队头
diagram-top = 栈顶
diagram-root = 堆顶
picture-queue = 等待格子图
legend-frontier = 等待中
legend-codes = 父结点：1 在上　2 在下　3 在右　4 在左

marking-title = 格子显示：
marking-shown = 格子显示{ $what }
marking-too-small = 格子太小，写不下数字
marking-code = 父结点的方向
marking-steps = 离蛇头的步数
marking-order = 访问的次序
marking-key = 估价或距离
marking-usual = 默认的数字

race-taken = 已取出 { $count } 格
race-found = 取出 { $count } 格 · 路径 { $steps } 步
race-unseen = 另有 { $count } 个未显示
race-asked = 问的是这个搜索。
race-alone = 单独显示一个搜索
race-compare = 并排比较搜索

play-a-pilot = 自动寻路
play-other-searches = 其他搜索
motive-searched = 它的 C 程序取出了 { $count } 格，找到一条 { $steps } 步的路径。
motive-searched-in-vain = 它的 C 程序取出了 { $count } 格，没有找到路径。
motive-with-reason = { $reason }。{ $said }
arena-in-c = 它以 C 程序在带检查的机器上运行，所以比赛更费时间。
chapter-searches = 并排比较搜索
