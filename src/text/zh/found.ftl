# 在游戏的内存里找到的蛇。

found-title = 你的蛇：{ $kind }
found-singly = 单链表，从 { $name } 开始
found-doubly = 双向链表，从 { $name } 开始
found-circular = 循环链表，从 { $name } 开始
found-circular-doubly = 双向循环链表，从 { $name } 开始
found-array = 数组 { $name }
found-parallel = 平行数组 { $name }
found-ring = 循环队列，存放在 { $name }
found-container = { $ty } 容器 { $name }
found-grid = 二维数组 { $name } 中编了号的格子
found-length = { $count } 节
found-leaked = 已泄漏 { $count } 块
found-slots = 共 { $room } 个位置，这里是下标 { $first } 到 { $last }
found-packed = 每个位置存的是 y × { $width } + x，图中写成 x,y
found-ages-key = 格子下面是它在二维数组中的编号
found-printed = 在第 { $column } 列、第 { $row } 行输出 `{ $text }`，这正是 { $name } 的位置。
found-show-memory = 显示全部内存
found-choose = 哪一个是蛇？
found-likeliest = 让 Snakestep 来选
found-nothing = 都不是

found-copies = 每走一格都要复制全部 { $count } 节；用链表只需写 3 个指针。
found-copies-nodes = 每走一格都要复制全部 { $count } 节；改为重新链接结点，只需写 3 个指针。
found-ages = 每走一格都要给全部 { $count } 节重新编号；用链表只需写 3 个指针。
found-walks-to-tail = 每走一格都要遍历全部 { $count } 个结点，才能找到蛇尾。
found-walks-to-head = 每走一格都要遍历全部 { $count } 个结点，才能找到蛇头。
found-constant = 每走一格只存入新的蛇头，其余各节原地不动。
found-loses-node = 每走一格都在{ $line }泄漏一个结点。
found-loses-block = 每走一格都在{ $line }泄漏一块内存。
found-loses-blocks = 每走一格都泄漏 { $count } 块内存，第一块在{ $line }。
found-loss-tip = 转到最后一个指向它的指针消失的那一步
