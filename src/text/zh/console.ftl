## The C library

library-no-argument = `{ $code }` 中的 `{ $used }` 没有对应的参数。
library-print-type = `{ $code }` 的类型是 `{ $ty }`，不能用 `{ $used }` 输出，请改用 `{ $right }`。
library-print-pointer = `{ $code }` 是一个地址，不能用 `{ $used }` 输出。
library-print-struct = `{ $code }` 是整个结构体，不能用 `{ $used }` 输出，请逐个输出它的成员。
library-no-address = `{ $used }` 需要存放结果的地址，但 `{ $code }` 是一个值。请写成 `&{ $code }`。
library-no-array = `{ $used }` 需要一个 `char` 数组来存放结果，但 `{ $code }` 不是。
library-store-type = `{ $code }` 指向的类型是 `{ $ty }`，不能用 `{ $used }` 读入，请改用 `{ $right }`。
library-store-pointer = `{ $code }` 指向的是一个指针，`{ $used }` 会把它覆盖。是不是多写了一个 `&`？
library-bad-conversion = `{ $code }` 中有不能用于读入的格式，后面的数据不会被读入。`%.2f` 这样的精度只能用于输出。
library-unsupported = `{ $code }` 使用了 `{ $used }`，Snakestep 不支持这种格式。
library-too-long = `{ $code }` 要存入 { $size } 字节，但那里只能容纳 { $room } 字节。
library-prints-on-itself = `{ $code }` 覆盖了它还在读取的字符串，请输出到另一个数组。
library-null-stream = `{ $code }` 使用的 `FILE *` 是 NULL。`fopen` 是不是失败了？
library-closed-stream = `{ $code }` 使用了已经关闭的文件。
library-not-stream = `{ $code }` 需要 `stdout` 或 `fopen` 的返回值这样的 `FILE *`，得到的却不是。
library-abort = 程序调用了 `abort`。
library-input-full = 程序读入的数据超过了 { $limit } MB 的上限。
library-files-full = 程序的文件超过了 { $limit } MB 的上限。
keys-form = `{ $word }` 不是“时间:按键”的形式，例如 `250:s` 或 `650:Left`
keys-time = `{ $word }` 中的时间应是 0 到 { $limit } 之间的整数毫秒
keys-name = `{ $word }` 中的按键既不是单个字符，也不是 Up、Down、Left、Right、Space、Enter、Esc、F1 这样的名称
keys-too-many = 按键超过了 { $limit } 个
