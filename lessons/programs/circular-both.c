/* The body in a circular list. first is the tail, and last the head. */
#include <stdlib.h>
#include "snake.h"

typedef struct { int x, y; } Point;

typedef struct Node {
  Point cell;
  struct Node *next;
} Node;

Node *first, *last;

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
  Node *fresh = new_node((Point){x, y});
  if (first == NULL) first = fresh;
  else last->next = fresh;
  fresh->next = first;
  last = fresh;
}

void snake_move(int direction, int grow) {
  Point to = beside(last->cell, direction);
  if (!grow) erase(first->cell);
  draw(to);
  Node *fresh = new_node(to);
  fresh->next = first;
  last->next = fresh;
  last = fresh;
  if (!grow) {
    Node *tail = first;
    first = tail->next;
    last->next = first;
    free(tail);
  }
}

/*snakestep
Program(
    title: {"en": "Circular list with both pointers", "zh": "带头尾指针的循环单链表"},
    helpers: ["beside", "draw", "erase", "new_node"],
    body: List(start: "first", next: "next"),
    lines: [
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
        (code: "last = fresh;", label: "advance",
         say: {"en": "last moves to {name last}, the new head.",
               "zh": "last 移到新蛇头 {name last}。"}),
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
        (code: "last->next = first;", label: "unlink",
         say: {"en": "The ring closes at {name first}. Now first and last->next agree again.",
               "zh": "环闭合于 {name first}。first 与 last->next 又一致了。"}),
        (code: "free(tail);", label: "free",
         say: {"en": "Node {old name tail} is freed. The pointer tail now dangles, and must not be used again.",
               "zh": "结点 {old name tail} 被释放。指针 tail 成了悬空指针，不能再用。"}),
    ],
)
*/
