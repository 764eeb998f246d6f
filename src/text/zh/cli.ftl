## The command line

cli-ok = { $file }：没有问题
cli-no-lesson = 没有这个文件；内置课程的编号是 1 到 { $count }，可用 `snakestep lessons` 查看。
cli-summary = { $outcome }共走 { $moves } 步，得分 { $score }，长度 { $length }。
cli-lane = { $program }：执行 { $steps } 步，泄漏 { $leaked } 个内存块
cli-lane-problem = { $program }：第 { $line } 行，第 { $number } 次移动：{ $cause }
cli-needs-lesson = 只有定义了 `main` 的 C 文件才能单独运行。运行贪吃蛇程序请用：snakestep run LESSON.ron --program MINE.c
cli-is-lecture = 这是一份讲义，而此命令需要的是单个课程。
cli-not-plain = --keys、--for 和 --keep-going 只用于带 `main` 的程序。
cli-passed-over = { $cause }已略过 { $count } 次。
cli-ignored = 这些调用没有效果：{ $calls }。
cli-running = 时间已到，程序仍在运行。
cli-waiting = 程序在等待按键，但按键已用完。可以用 --keys 给出按键。
