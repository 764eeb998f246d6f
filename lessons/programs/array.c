/* The body in a growing array: tail at index 0, head last. */
#include <stdlib.h>
#include "snake.h"

#define INCREMENT 5

typedef struct { int x, y; } Point;

Point *body;
int length, capacity;

Point beside(Point p, int direction) {
  if (direction == UP) p.y--;
  if (direction == DOWN) p.y++;
  if (direction == RIGHT) p.x++;
  if (direction == LEFT) p.x--;
  return p;
}

void draw(Point p) { draw_cell(p.x, p.y); }
void erase(Point p) { erase_cell(p.x, p.y); }

void enlarge(void) {
  int bigger = capacity + INCREMENT;
  body = realloc(body, bigger * sizeof(Point));
  capacity = bigger;
}

void snake_place(int x, int y) {
  if (length == capacity) enlarge();
  body[length++] = (Point){x, y};
}

void snake_move(int direction, int grow) {
  Point to = beside(body[length - 1], direction);
  if (!grow) erase(body[0]);
  draw(to);
  if (!grow) {
    for (int i = 0; i < length - 1; i++)
      body[i] = body[i + 1];
    length--;
  } else if (length == capacity) {
    enlarge();
  }
  body[length++] = to;
}

/*snakestep
Program(
    title: {"en": "Dynamic array", "zh": "动态数组"},
    helpers: ["beside", "draw", "erase"],
    body: Array(of: "body", count: "length", show: ["length", "capacity"], markers: ["i"]),
    lines: [
        (code: "Point to = beside(body[length - 1], direction);",
         say: {"en": "The new head goes one cell {direction direction}, to {to}.",
               "zh": "新蛇头向{direction direction}走一格，落在 {to}。"}),
        (code: "if (!grow) erase(body[0]);", label: "erase",
         say: {"en": "The tail {name body[0]} is erased from the picture. The data still holds it.",
               "zh": "蛇尾 {name body[0]} 已从画面上擦去，但数据里还有它。"},
         yes: {"en": "No food there, so the tail has to go.",
               "zh": "那里没有食物，所以蛇尾要去掉。"},
         no: {"en": "Food! The tail stays, so nothing is erased.",
              "zh": "吃到食物！蛇尾保留，不用擦除。"}),
        (code: "draw(to);", label: "draw",
         say: {"en": "The head {name to} is drawn. The picture is done; now the data must follow.",
               "zh": "画出蛇头 {name to}。画面已完成，接下来更新数据。"}),
        (code: "for (int i = 0; i < length - 1; i++)",
         yes: {"en": "i is {i}. Slot {i} is next to be overwritten.",
               "zh": "i 为 {i}，接下来覆盖 {i} 号位置。"},
         no: {"en": "i is {i}: all {i} elements have moved down.",
              "zh": "i 为 {i}：{i} 个元素都已前移。"}),
        (code: "body[i] = body[i + 1];", label: "shift",
         say: {"en": "Slot {i} takes a copy of slot {i + 1}. For the moment {name body[i]} is in the array twice.",
               "zh": "{i} 号位置复制了 {i + 1} 号位置的元素。此刻 {name body[i]} 在数组中出现了两次。"}),
        (code: "length--;",
         say: {"en": "length drops to {length}, which makes slot {length} spare.",
               "zh": "length 减为 {length}，{length} 号位置空了出来。"}),
        (code: "body[length++] = to;", label: "append",
         say: {"en": "The head {name to} goes into slot {length - 1}, and length becomes {length}.",
               "zh": "蛇头 {name to} 写入 {length - 1} 号位置，length 变为 {length}。"}),
        (code: "if (!grow) {",
         yes: {"en": "Slot 0 must lose the tail, so every other element has to move down.",
               "zh": "0 号位置的蛇尾要去掉，所以其余元素都得前移一位。"},
         no: {"en": "The snake grows, so nothing has to shift.",
              "zh": "蛇变长了，不需要移动元素。"}),
        (code: "} else if (length == capacity) {",
         yes: {"en": "All {capacity} slots are in use. The new head needs a bigger block.",
               "zh": "{capacity} 个位置都用完了，新蛇头需要更大的内存块。"},
         no: {"en": "Only {length} of {capacity} slots are in use, so there is room.",
              "zh": "{capacity} 个位置只用了 {length} 个，还放得下。"}),
        (code: "int bigger = capacity + INCREMENT;",
         say: {"en": "The new block will have {bigger} slots.",
               "zh": "新内存块将有 {bigger} 个位置。"}),
        (code: "body = realloc(body, bigger * sizeof(Point));", label: "realloc",
         say: {"en": "realloc copies all {length} elements to a new block, and frees the old one.",
               "zh": "realloc 把 {length} 个元素全部复制到新内存块，并释放旧块。"}),
        (code: "capacity = bigger;",
         say: {"en": "capacity is now {capacity}. The new slots are not set; length is still {length}.",
               "zh": "capacity 现在是 {capacity}。新位置还没有赋值，length 仍是 {length}。"}),
    ],
)
*/
