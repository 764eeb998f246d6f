/* The body in a ring buffer. One slot stays spare, to tell full from empty. */
#include <stdlib.h>
#include "snake.h"

typedef struct { int x, y; } Point;

Point *body;
int capacity = 1;
int front; /* the tail's slot */
int rear;  /* the slot after the head's */

Point beside(Point p, int direction) {
  if (direction == UP) p.y--;
  if (direction == DOWN) p.y++;
  if (direction == RIGHT) p.x++;
  if (direction == LEFT) p.x--;
  return p;
}

void draw(Point p) { draw_cell(p.x, p.y); }
void erase(Point p) { erase_cell(p.x, p.y); }

int after(int i) { return (i + 1) % capacity; }
int before(int i) { return (i + capacity - 1) % capacity; }

void enlarge(void) {
  body = realloc(body, 2 * capacity * sizeof(Point));
  if (rear < front) {
    for (int i = 0; i < rear; i++)
      body[capacity + i] = body[i];
    rear += capacity;
  }
  capacity *= 2;
}

void snake_place(int x, int y) {
  if (after(rear) == front) enlarge();
  body[rear] = (Point){x, y};
  rear = after(rear);
}

void snake_move(int direction, int grow) {
  Point to = beside(body[before(rear)], direction);
  if (!grow) erase(body[front]);
  draw(to);
  if (!grow) front = (front + 1) % capacity;
  if (after(rear) == front) enlarge();
  body[rear] = to;
  rear = (rear + 1) % capacity;
}

/*snakestep
Program(
    title: {"en": "Ring buffer", "zh": "循环队列"},
    helpers: ["beside", "draw", "erase", "after", "before"],
    body: Array(of: "body", first: "front", count: "(rear - front + capacity) % capacity",
                wrap: "capacity", show: ["capacity"], markers: ["front", "rear", "i"]),
    lines: [
        (code: "Point to = beside(body[before(rear)], direction);",
         say: {"en": "The new head goes one cell {direction direction}, to {to}.",
               "zh": "新蛇头向{direction direction}走一格，落在 {to}。"}),
        (code: "if (!grow) erase(body[front]);", label: "erase",
         say: {"en": "The tail {name body[front]} is erased from the picture. The data still holds it.",
               "zh": "蛇尾 {name body[front]} 已从画面上擦去，但数据里还有它。"},
         yes: {"en": "No food there, so the tail has to go.",
               "zh": "那里没有食物，所以蛇尾要去掉。"},
         no: {"en": "Food! The tail stays, so nothing is erased.",
              "zh": "吃到食物！蛇尾保留，不用擦除。"}),
        (code: "draw(to);", label: "draw",
         say: {"en": "The head {name to} is drawn. The picture is done; now the data must follow.",
               "zh": "画出蛇头 {name to}。画面已完成，接下来更新数据。"}),
        (code: "if (!grow) front = (front + 1) % capacity;", label: "front",
         yes: {"en": "The tail must go, but no element has to move.",
               "zh": "蛇尾要去掉，但不必移动任何元素。"},
         no: {"en": "The snake grows, so front stays at slot {front}.",
              "zh": "蛇变长了，front 留在 {front} 号位置。"},
         say: {"en": "front moves from slot {old front} to slot {front}. The old tail is simply left behind.",
               "zh": "front 从 {old front} 号位置移到 {front} 号位置，旧蛇尾原地作废。"}),
        (code: "if (after(rear) == front) enlarge();",
         yes: {"en": "The ring is full: rear would run into front.",
               "zh": "队列已满：rear 再走一步就追上 front 了。"},
         no: {"en": "There is room: slot {rear} is spare.",
              "zh": "还有空位：{rear} 号位置可用。"}),
        (code: "body[rear] = to;", label: "append",
         say: {"en": "The head {name to} goes into slot {rear}.",
               "zh": "蛇头 {name to} 写入 {rear} 号位置。"}),
        (code: "rear = (rear + 1) % capacity;", label: "rear",
         say: {"en": "rear moves from slot {old rear} to slot {rear}. After the last slot comes slot 0.",
               "zh": "rear 从 {old rear} 号位置移到 {rear} 号位置。最后一个位置之后是 0 号位置。"}),
        (code: "body = realloc(body, 2 * capacity * sizeof(Point));", label: "realloc",
         say: {"en": "realloc moves the elements to a block twice as big, and frees the old one.",
               "zh": "realloc 把元素搬到两倍大的内存块，并释放旧块。"}),
        (code: "body[capacity + i] = body[i];",
         say: {"en": "{name body[i]} had wrapped round to slot {i}. It is copied to slot {capacity + i}.",
               "zh": "{name body[i]} 之前绕回到了 {i} 号位置，现在复制到 {capacity + i} 号位置。"}),
    ],
)
*/
