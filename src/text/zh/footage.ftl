## A program that is a game of its own

unit-frame = 帧
unit-frame-tip = 前进到游戏画完新画面、开始休眠或等待的地方
footage-control = 暂停游戏，或接着玩
footage-console = 控制台
footage-picture = 控制台画面
footage-place = 第 { $frame }/{ $frames } 帧 · 第 { $step } 步 · { $seconds } 秒
footage-place-start = 第一帧之前
footage-playing = { $seconds } 秒 · 按键交给游戏
footage-ignored = 这些调用在这里不起作用：{ $calls }
footage-ignored-tip = 声音、窗口外观和外部程序都被略去。
footage-tape-full = 录像已满。请重新开始，或者后退几步再接着玩。
footage-say-waits = 录像到此结束，停在 `{ $code }` 中。
footage-say-printed = 在第 { $column } 列、第 { $row } 行输出 `{ $text }`。
footage-say-printed-rows = 从第 { $column } 列、第 { $row } 行起输出了 { $rows } 行。
footage-say-erased = 用空格擦掉第 { $column } 列、第 { $row } 行的 `{ $text }`。
footage-say-spaces = 在第 { $column } 列、第 { $row } 行输出 { $count } 个空格。
footage-say-cleared = 屏幕被清空。
footage-say-cursor = 光标移到第 { $column } 列、第 { $row } 行。
footage-say-frame = 游戏在 `{ $code }` 中等待，第 { $frame } 帧结束。
footage-paused = { $seconds } 秒 · 已暂停
footage-ended = { $seconds } 秒 · 游戏已结束
footage-stopped = { $seconds } 秒 · 因错误而停止
footage-time = { $seconds } 秒
footage-pause = 暂停并回看  F6
footage-play-on = 接着玩  F6
footage-again = 再玩一局  F6
footage-restart = 重新开始
footage-hint = 按 ← 后退；点击画面可找到对应的代码
footage-go-to-print = 跳到输出它的那一行
footage-this-frame = 本帧
footage-frames = 指定帧
footage-no-frame = 没有第 { $number } 帧：录像只有 { $frames } 帧。
footage-no-step = 第 { $number } 帧不到 { $step } 步就结束了。
footage-no-game = 只有你自己写的游戏才能按帧前进。
footage-carry-on = 忽略并继续  F6
footage-carry-on-wraps = 如果忽略，今后这一行的溢出都按回绕处理。
footage-carry-on-outside = 如果忽略，今后这一行越界读到的数都当作 0。
footage-carry-on-zero = 如果忽略，今后这一行未赋值的数都当作 0。
footage-passed = 已忽略 { $count } 处错误
footage-passed-times = { $said }共 { $count } 次。
footage-stop-again = 不再忽略

## Its graphics window

canvas-title = 绘图窗口
canvas-go-to-drawing = 转到画出它的那一行
canvas-forgotten = 图形太多，最早画的已不再显示
canvas-say-cleared = 整个窗口被重新涂满。
canvas-say-circle = 以 { $at } 为圆心画了一个圆。
canvas-say-box = 在 { $at } 画了一个 { $size } 像素的矩形。
canvas-say-line = 从 { $at } 到 { $to } 画了一条线。
canvas-say-shape = 以 { $at } 为中心画了一个图形。
canvas-say-shapes = 画了 { $count } 个图形。
canvas-say-text = 在 { $at } 写出 `{ $text }`。
canvas-say-picture = 图片不会被载入，{ $at } 处用一个方块代替 `{ $name }`。
footage-dropped = 按 Ctrl+Z 可找回刚才玩的那一局。
