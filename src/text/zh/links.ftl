## Links

link-copy = 复制链接
link-copied = 已复制指向这一步的链接，地址栏中也有。
link-cannot-copy = 没有复制链接
link-too-long = 内容太多，无法放进链接。请保存后发送文件。
link-cannot-open = 无法打开链接
link-this = 这个链接
link-damaged = 已损坏或被截断。请复制完整的链接，或请对方重新发送。
link-no-lesson = 没有这一课。内置课程的编号是 1 到 { $count }。
