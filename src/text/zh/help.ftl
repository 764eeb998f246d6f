## Help on the command line

help-about = 通过贪吃蛇讲解数据结构的单步调试器
help-examples =
    示例：
      snakestep                                  打开窗口
      snakestep mine.ron                         在窗口中打开一节课
      snakestep lessons                          列出内置课程
      snakestep run 2 --program mine.c           用内置的第 2 课试运行一个程序
      snakestep export 9 -o search.pdf           把第 9 课做成幻灯片
      snakestep grade 4 class -o marks.csv       批改文件夹 class 里每名学生的作业
help-open = 要在窗口中打开的课程文件、讲义、程序的文件或文件夹、链接，或内置课程的编号
help-lesson = 课程文件，或内置课程的编号
help-output = 要写入的文件
help-json = 输出一个 JSON 对象
help-language = 输出所用的语言，默认跟随系统
help-max-steps = 游戏的一次调用或 main 最多可执行的步数
help-lessons = 列出内置课程及其编号，编号可用于其他命令
help-check = 检查课程、讲义和程序，不打开窗口
help-run = 把一节课或带 main 的 C 或 C++ 程序运行到结束
help-run-file = 课程文件、内置课程的编号，或程序的文件或文件夹
help-run-keys = 要按的键，以及按下时程序时钟的毫秒数："250:s 650:Left"
help-run-for = 程序时钟走过这么多毫秒后停止
help-run-keep-going = 把未赋值的数当作 0，溢出时回绕，继续运行
help-run-program = 用这个程序（文件或文件夹）代替课程里的程序，可以重复指定
help-cost = 统计各种结构移动一次的操作数和耗时，蛇长从 10 到 1,000,000
help-cost-csv = 输出 CSV 表格
help-cost-longest = 一直测到蛇长 10,000,000
help-arena = 让自动驾驶程序按种子连玩多局
help-arena-pilot = bfs、dfs、greedy、astar、virtual、cycle、champion，或定义了 snake_choose 的 C 文件
help-arena-seed = 第一局的种子，以后各局依次加一
help-export = 把一节课做成图片、幻灯片或动画，不打开窗口
help-export-output = 要写入的文件：单步用 .png 或 .svg，多步用 .pdf 或 .gif
help-export-at = 图片所画的那一步，默认是课程打开时的位置
help-export-from = 范围的起点，默认是第一次移动
help-export-to = 范围的终点，默认是最后一次移动
help-export-by = line、call、cell、layer、move 或 frame；游戏默认按帧，其余用课程自己的单位，太长时改用更大的单位
help-export-size = 以像素计，默认 1920x1080，GIF 默认 1366x768
help-export-speed = GIF 每秒的步数
help-export-dark = 使用深色主题
help-export-worksheet = 把本课的题目做成可打印的 PDF
help-export-key = 把题目的答案做成 PDF
help-export-examples =
    PLACE 可以是某次移动（3）、其中按窗口计数的某一步（3:14）、其中带标签的一行
    （3:shift），或课程打开时的位置（start）。在你自己写的游戏里，用帧代替移动。

    示例：
      snakestep export 2 -o shift.png --at 1:shift
      snakestep export mine.ron -o slides.pdf --from 2 --to 3 --by line --lang zh
      snakestep export 9 -o search.gif --to 1 --by layer --size 960x540
      snakestep export 2 -o questions.pdf --worksheet
help-grade = 用一节课的局面或测试用例批改全班的程序，并写出成绩表
help-grade-programs = 全班作业的文件夹或 zip 压缩包，或者 C、C++ 文件
help-grade-hand-back = 为每份未通过或有泄漏的作业在这里保存一节课，打开即停在那一步；过时的会被删除
help-grade-variations = 另外再试多少种局面
help-grade-seed = 第一个变体的种子，以后各个依次加一
help-grade-budget = 每个程序在全部局面或用例中最多可用的步数
help-grade-examples =
    示例：
      snakestep grade assignment.ron class -o marks.csv --hand-back returned
      snakestep grade 4 ann.c bo.c -o marks.csv --variations 50
