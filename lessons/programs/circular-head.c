/* The body in a circular list, with a pointer only to its first node: the tail. */
#include <stdlib.h>
#include "snake.h"

typedef struct { int x, y; } Point;

typedef struct Node {
  Point cell;
  struct Node *next;
} Node;

Node *first;

Point beside(Point p, int direction) {
  if (direction == UP) p.y--;
  if (direction == DOWN) p.y++;
  if (direction == RIGHT) p.x++;
  if (direction == LEFT) p.x--;
  return p;
}

void draw(Point p) { draw_cell(p.x, p.y); }
void erase(Point p) { erase_cell(p.x, p.y); }

Node *new_node(Point cell) {
  Node *node = malloc(sizeof(Node));
  node->cell = cell;
  return node;
}

void snake_place(int x, int y) {
  static Node *placed; /* spares set-up the walk; moves cannot see it */
  Node *fresh = new_node((Point){x, y});
  if (first == NULL) first = fresh;
  else placed->next = fresh;
  fresh->next = first;
  placed = fresh;
}

void snake_move(int direction, int grow) {
  Node *last = first;
  while (last->next != first)
    last = last->next;
  Point to = beside(last->cell, direction);
  if (!grow) erase(first->cell);
  draw(to);
  Node *fresh = new_node(to);
  fresh->next = first;
  last->next = fresh;
  if (!grow) {
    Node *tail = first;
    first = tail->next;
    fresh->next = first;
    free(tail);
  }
}

/*snakestep
Program(
    title: {"en": "Circular list with a first pointer", "zh": "带头指针的循环单链表"},
    helpers: ["beside", "draw", "erase", "new_node"],
    body: List(start: "first", next: "next"),
    lines: [
        (code: "Node *last = first;", label: "walk",
         say: {"en": "The head is the last node, and no pointer leads there. last sets out from the first.",
               "zh": "蛇头是最后一个结点，却没有指针指向它。last 从第一个结点出发。"}),
        (code: "while (last->next != first)",
         yes: {"en": "{name last} does not close the ring, so last walks on.",
               "zh": "{name last} 不是环的末端，last 继续后移。"},
         no: {"en": "{name last} points back to the first node, so it is the head.",
              "zh": "{name last} 指回第一个结点，所以它就是蛇头。"}),
        (code: "last = last->next;",
         say: {"en": "last moves on to {name last}.",
               "zh": "last 后移到 {name last}。"}),
        (code: "Point to = beside(last->cell, direction);",
         say: {"en": "The new head goes one cell {direction direction}, to {to}.",
               "zh": "新蛇头向{direction direction}走一格，落在 {to}。"}),
        (code: "if (!grow) erase(first->cell);", label: "erase",
         say: {"en": "The tail {name first->cell} is erased from the picture. The data still holds it.",
               "zh": "蛇尾 {name first->cell} 已从画面上擦去，但数据里还有它。"},
         yes: {"en": "No food there, so the tail has to go.",
               "zh": "那里没有食物，所以蛇尾要去掉。"},
         no: {"en": "Food! The tail stays, so nothing is erased.",
              "zh": "吃到食物！蛇尾保留，不用擦除。"}),
        (code: "draw(to);", label: "draw",
         say: {"en": "The head {name to} is drawn. The picture is done; now the data must follow.",
               "zh": "画出蛇头 {name to}。画面已完成，接下来更新数据。"}),
        (code: "Node *fresh = new_node(to);", label: "new",
         say: {"en": "A new node {name fresh} appears. Nothing links to it yet, and its next is not set.",
               "zh": "新结点 {name fresh} 出现了。它还没有链入，next 也还没有赋值。"}),
        (code: "fresh->next = first;", label: "link",
         say: {"en": "{name fresh} points to the tail, {name first}.",
               "zh": "{name fresh} 指向蛇尾 {name first}。"}),
        (code: "last->next = fresh;", label: "splice",
         say: {"en": "{name last} now points to {name fresh}, which is in the ring.",
               "zh": "{name last} 改为指向 {name fresh}，{name fresh} 已在环中。"}),
        (code: "if (!grow) {",
         yes: {"en": "The snake does not grow, so its tail must leave the list.",
               "zh": "蛇没有变长，所以蛇尾要从链表中删除。"},
         no: {"en": "The snake grows, so its tail stays in the list.",
              "zh": "蛇变长了，蛇尾留在链表中。"}),
        (code: "Node *tail = first;",
         say: {"en": "The tail {name tail} is the first node.",
               "zh": "蛇尾 {name tail} 就是第一个结点。"}),
        (code: "first = tail->next;",
         say: {"en": "first moves on to {name first}, the new tail.",
               "zh": "first 后移到新蛇尾 {name first}。"}),
        (code: "free(tail);", label: "free",
         say: {"en": "Node {old name tail} is freed. The pointer tail now dangles, and must not be used again.",
               "zh": "结点 {old name tail} 被释放。指针 tail 成了悬空指针，不能再用。"}),
    ],
)
*/
