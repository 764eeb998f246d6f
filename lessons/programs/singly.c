/* The body in a singly linked list, from the head. */
#include <stdlib.h>
#include "snake.h"

typedef struct { int x, y; } Point;

typedef struct Node {
  Point cell;
  struct Node *next;
} Node;

Node *head;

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

Node *last_node(void) {
  Node *p = head;
  while (p->next != NULL) p = p->next;
  return p;
}

void snake_place(int x, int y) {
  Node *fresh = new_node((Point){x, y});
  fresh->next = head;
  head = fresh;
}

void snake_move(int direction, int grow) {
  Point to = beside(head->cell, direction);
  if (!grow) erase(last_node()->cell);
  draw(to);
  Node *fresh = new_node(to);
  fresh->next = head;
  head = fresh;
  if (!grow) {
    Node *p = head;
    while (p->next->next != NULL)
      p = p->next;
    free(p->next);
    p->next = NULL;
  }
}

/*snakestep
Program(
    title: {"en": "Singly linked list", "zh": "单链表"},
    helpers: ["beside", "draw", "erase", "new_node", "last_node"],
    body: List(start: "head", next: "next", head: First),
    lines: [
        (code: "Point to = beside(head->cell, direction);",
         say: {"en": "The new head goes one cell {direction direction}, to {to}.",
               "zh": "新蛇头向{direction direction}走一格，落在 {to}。"}),
        (code: "if (!grow) erase(last_node()->cell);", label: "erase",
         yes: {"en": "No food there, so the tail has to go.",
               "zh": "那里没有食物，所以蛇尾要去掉。"},
         no: {"en": "Food! The tail stays, so nothing is erased.",
              "zh": "吃到食物！蛇尾保留，不用擦除。"},
         say: {"en": "The tail is erased from the picture. Even finding it took a walk down the list.",
               "zh": "蛇尾已从画面上擦去。光是找到它，就遍历了整个链表。"}),
        (code: "draw(to);", label: "draw",
         say: {"en": "The head {name to} is drawn. The picture is done; now the data must follow.",
               "zh": "画出蛇头 {name to}。画面已完成，接下来更新数据。"}),
        (code: "Node *fresh = new_node(to);", label: "new",
         say: {"en": "A new node {name fresh} appears. Nothing links to it yet, and its next is not set.",
               "zh": "新结点 {name fresh} 出现了。它还没有链入，next 也还没有赋值。"}),
        (code: "fresh->next = head;", label: "link",
         say: {"en": "{name fresh} now points to the old head, {name head}.",
               "zh": "{name fresh} 现在指向原来的蛇头 {name head}。"}),
        (code: "head = fresh;",
         say: {"en": "head moves to {name head}. Inserting at the front took two assignments.",
               "zh": "head 指向 {name head}。头插只用了两次赋值。"}),
        (code: "if (!grow) {",
         yes: {"en": "The snake does not grow, so its tail must leave the list.",
               "zh": "蛇没有变长，所以蛇尾要从链表中删除。"},
         no: {"en": "The snake grows, so its tail stays in the list.",
              "zh": "蛇变长了，蛇尾留在链表中。"}),
        (code: "Node *p = head;", label: "walk",
         say: {"en": "No pointer leads to the tail, so p sets out from the head.",
               "zh": "没有指针直接指向蛇尾，所以 p 从表头出发。"}),
        (code: "while (p->next->next != NULL)",
         yes: {"en": "{name p->next} is not the last node, so p walks on.",
               "zh": "{name p->next} 不是最后一个结点，p 继续后移。"},
         no: {"en": "{name p->next} is the last node, and p is just before it.",
              "zh": "{name p->next} 是最后一个结点，p 正好是它的前驱。"}),
        (code: "p = p->next;",
         say: {"en": "p moves on to {name p}.",
               "zh": "p 后移到 {name p}。"}),
        (code: "free(p->next);", label: "free",
         say: {"en": "Node {old name p->next} is freed. For the moment the next of {name p} dangles.",
               "zh": "结点 {old name p->next} 被释放。此刻 {name p} 的 next 是悬空指针。"}),
        (code: "p->next = NULL;",
         say: {"en": "{name p} is now the last node: its next is NULL.",
               "zh": "{name p} 成为最后一个结点，它的 next 为 NULL。"}),
    ],
)
*/
