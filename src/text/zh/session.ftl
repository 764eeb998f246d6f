## The referee

diverged-exit = 程序在游戏中途调用了 `exit`。
diverged-answer = `snake_choose` 返回了 { $answer }，应返回 1 到 4 的方向或 0。
diverged-unpainted = 蛇占着 { $cell }，但这一格没有画出来。
diverged-painted = { $cell } 被画成了蛇，但蛇并不在那里。
diverged-formula = 描述中的 `{ $code }` 没有值，所以在这个程序的内存里找不到蛇。
diverged-short = 蛇有 { $wanted } 格，数据结构里却只有 { $found } 格。
diverged-long = 数据结构里的格子比蛇的 { $wanted } 格还多。
diverged-cell = 从蛇头数第 { $nth } 格应是 { $wanted }，数据结构里却是 { $found }。

## Narration

direction-up = 上
direction-down = 下
direction-right = 右
direction-left = 左
outcome-finished = 后面没有更多的移动了。
outcome-won = 蛇占满了棋盘，获胜！
outcome-wall = 游戏结束：下一步会撞到墙或边界。
outcome-self = 游戏结束：下一步会撞到蛇身。
outcome-trapped = 游戏结束：已经无路可走。
outcome-stalled = 已停止：蛇一直在绕圈，吃不到食物。
outcome-problem = 已停止：程序出了问题。
value-dangling = 悬空
value-wild = 野指针
say-problem = 第 { $line } 行：{ $cause }
say-ready = 蛇的 { $length } 格已经放好，还没有开始移动。
say-waits-for-pilot = 等待寻路程序选择方向。
say-not-begun = 这个程序还没有开始这一步。
say-chose = 寻路程序决定向{ $direction }走。
say-no-move = 寻路程序找不到可走的方向。
say-done = 这次移动完成，共执行 { $steps } 步，写入 { $writes } 次。
say-waits = 执行 { $steps } 步就完成了，正在等待其他程序。
say-true = `{ $code }`：条件成立。
say-false = `{ $code }`：条件不成立。
say-returns = { $name } 返回。
say-ran = 已执行 `{ $code }`。
say-leaks = { $said }内存泄漏：指向 { $count } 个内存块的最后一个指针丢失了。
say-before-main = 全局变量已就绪，`main` 还没有开始。
say-exited = 程序已结束，退出码为 { $status }。
remark-never-written = 在这一步之前，没有哪一步写过这个值。

## Causes

cause-line = { $line }
cause-line-and-move = 第 { $number } 次移动的{ $line }
cause-freed = 这块内存已在{ $place }被释放。
cause-allocated = 这块内存的大小是在{ $place }定下的。
cause-unset = 这块内存在{ $place }出现时没有值，之后也一直没有赋值。
cause-value = `{ $code }` 的值来自{ $place }。
cause-argument = `{ $code }` 的值来自{ $line }的调用 `{ $call }`。
cause-began = 这段重复始于{ $place }。
cause-leak = 指向某块内存的最后一个指针在{ $place }丢失了。
cause-painted = { $cell } 这一格的画面是在{ $place }变错的。
cause-parting = 这次调用开始时（{ $place }），数据还是正确的。
cause-declared = `{ $name }` 在{ $line }声明时没有初值；自函数在{ $place }开始以来，用到的这部分一直没有赋值。
remark-void-condition = 条件在这里没有值，所以停了下来：{ $code }
cause-flaw = 第一个出错的指针或元素是在{ $place }写入的。
cause-flaw-unset = 在{ $place }分配的内存块里，有一个指针或元素始终没有赋值。
