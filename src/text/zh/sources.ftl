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
