## 程序的文件

sources-none = 这里没有 C 或 C++ 源文件：没有以 .c、.cpp、.cc 或 .cxx 结尾的文件。
sources-several = 这里有 { $count } 个程序，例如 { $first } 和 { $second }。请打开其中一个。
sources-not-code = 只有程序才能由多个文件组成，而这个文件不是 C 或 C++ 的源文件、头文件或数据文件。
sources-too-many = 一个程序最多只能有 { $limit } 个文件。
sources-too-large = 程序的每个文件不能超过 { $limit } KB。
sources-no-entry = 程序既没有定义 `int main(void)`，也没有像贪吃蛇程序那样定义 `snake_place` 和 `snake_move`。
sources-changed = 这个文件打开之后被其他程序修改过。
sources-damaged = 这个文件里有不属于 { $encoding } 编码的字节，保存会丢失它们。
sources-unfit = 这个文件的编码是 { $encoding }，其中没有 `{ $letter }` 这个字符。
sources-save = { $count ->
        [1] 保存 { $file }
       *[other] 保存 { $count } 个文件
    }
sources-more = 更多文件
sources-line = 第 { $line } 行
sources-line-of = { " " }{ $file } 第 { $line } 行
sources-problem = { $file } 第 { $line } 行：{ $cause }
sources-untitled = 新建程序
sources-paste = 粘贴代码…
sources-paste-hint = 在这里粘贴或输入 C 或 C++ 代码。
sources-blank = 编译通过后立即运行。

## 程序的输入

input-and-output = 输入与输出
input-title = 输入
input-prompt = 一行输入
input-hint = 输入后按回车
input-waiting = 等待输入。
input-say-waits = `{ $code }` 正在等待输入。
input-go-to-prompt = 运行到输入处
input-end = 结束输入
input-edit = 全部输入…
input-about = 程序依次读取的全部内容。可以提前粘贴，也可以修改任何一行，运行结果会立即更新。
input-clear = 清空
input-ends = 输入到此结束（EOF）
input-limit = 最多 { $limit } KB
input-too-long = 程序的输入不能超过 { $limit } KB。
input-cut = … 前面还有 { $count } 字节未显示

## 长时间运行

input-running = 正在运行：第 { $step } 步
input-step-limit = 程序已执行 { $limit } 步，达到了上限。它可能需要更多步，也可能永远不会结束。
input-limit-ahead = 程序会运行到步数上限
input-limit-title = 还没有运行完
input-limit-advice = 在这里还分不清程序是运行得慢，还是永远不会结束。可以把上限提高到 { $times } 倍，继续运行。
input-run-on = 继续运行
input-go-to-repetition = 重复开始的地方
