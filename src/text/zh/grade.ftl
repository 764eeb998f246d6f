## Grading

grade-summary = 已写入 { $file }：通过 { $passed } 份，未通过 { $failed } 份，无法运行 { $refused } 份。
grade-not-csv = 成绩表的文件名必须以 .csv 结尾。
grade-no-c = 这个文件夹里没有可读取的 C 文件。
grade-no-moves = 本课没有任何移动，所有程序都会通过。请给它写上 `Moves([...])` 或 `Pilot(moves: N)`。
grade-back-title = { $name }.c 出错的地方
grade-back-heading = 哪里出了错
grade-back-note =
    第 { $number } 次移动，第 { $line } 行：{ $cause }

    按 ← 后退，看看错误是怎样发生的。
