/* The body in a doubly linked list, from the head. */
#include <stdlib.h>
#include "snake.h"

typedef struct { int x, y; } Point;

typedef struct Node {
  Point cell;
  struct Node *prev, *next;
} Node;

Node *head, *tail;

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
  fresh->prev = NULL;
  fresh->next = head;
  if (head == NULL) tail = fresh;
  else head->prev = fresh;
  head = fresh;
}

void snake_move(int direction, int grow) {
  Point to = beside(head->cell, direction);
  if (!grow) erase(tail->cell);
  draw(to);
  Node *fresh = new_node(to);
  fresh->prev = NULL;
  fresh->next = head;
  head->prev = fresh;
  head = fresh;
  if (!grow) {
    tail = tail->prev;
    free(tail->next);
    tail->next = NULL;
  }
}

/*snakestep
Program(
    title: {"en": "Doubly linked list", "zh": "双向链表"},
    helpers: ["beside", "draw", "erase", "new_node"],
    body: List(start: "head", next: "next", previous: "prev", head: First),
    lines: [
        (code: "Point to = beside(head->cell, direction);",
         say: {"en": "The new head goes one cell {direction direction}, to {to}.",
               "zh": "新蛇头向{direction direction}走一格，落在 {to}。"}),
        (code: "if (!grow) erase(tail->cell);", label: "erase",
         say: {"en": "The tail {name tail->cell} is erased from the picture. The data still holds it.",
               "zh": "蛇尾 {name tail->cell} 已从画面上擦去，但数据里还有它。"},
         yes: {"en": "No food there, so the tail has to go.",
               "zh": "那里没有食物，所以蛇尾要去掉。"},
         no: {"en": "Food! The tail stays, so nothing is erased.",
              "zh": "吃到食物！蛇尾保留，不用擦除。"}),
        (code: "draw(to);", label: "draw",
         say: {"en": "The head {name to} is drawn. The picture is done; now the data must follow.",
               "zh": "画出蛇头 {name to}。画面已完成，接下来更新数据。"}),
        (code: "Node *fresh = new_node(to);", label: "new",
         say: {"en": "A new node {name fresh} appears. Neither of its pointers is set yet.",
               "zh": "新结点 {name fresh} 出现了，它的两个指针都还没有赋值。"}),
        (code: "fresh->prev = NULL;",
         say: {"en": "Nothing comes before {name fresh}, so its prev is NULL.",
               "zh": "{name fresh} 没有前驱，所以 prev 为 NULL。"}),
        (code: "fresh->next = head;", label: "link",
         say: {"en": "{name fresh} now points to the old head, {name head}.",
               "zh": "{name fresh} 现在指向原来的蛇头 {name head}。"}),
        (code: "head->prev = fresh;",
         say: {"en": "{name head} points back to {name fresh}. Every link needs both its directions.",
               "zh": "{name head} 反过来指向 {name fresh}。每个连接都要维护两个方向。"}),
        (code: "head = fresh;",
         say: {"en": "head moves to {name head}.",
               "zh": "head 指向 {name head}。"}),
        (code: "if (!grow) {",
         yes: {"en": "The snake does not grow, so its tail must leave the list.",
               "zh": "蛇没有变长，所以蛇尾要从链表中删除。"},
         no: {"en": "The snake grows, so its tail stays in the list.",
              "zh": "蛇变长了，蛇尾留在链表中。"}),
        (code: "tail = tail->prev;", label: "back",
         say: {"en": "prev leads straight to {name tail}, the new tail: no walk is needed.",
               "zh": "沿 prev 直接到达新蛇尾 {name tail}，不需要遍历。"}),
        (code: "free(tail->next);", label: "free",
         say: {"en": "Node {old name tail->next} is freed. For the moment the next of {name tail} dangles.",
               "zh": "结点 {old name tail->next} 被释放。此刻 {name tail} 的 next 是悬空指针。"}),
        (code: "tail->next = NULL;",
         say: {"en": "{name tail} is now the last node: its next is NULL.",
               "zh": "{name tail} 成为最后一个结点，它的 next 为 NULL。"}),
    ],
)
*/
