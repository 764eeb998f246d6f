/* The body in a circular list. rear is the head, and rear->next the tail. */
#include <stdlib.h>
#include "snake.h"

typedef struct { int x, y; } Point;

typedef struct Node {
  Point cell;
  struct Node *next;
} Node;

Node *rear;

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
  if (rear == NULL) {
    fresh->next = fresh;
  } else {
    fresh->next = rear->next;
    rear->next = fresh;
  }
  rear = fresh;
}

void snake_move(int direction, int grow) {
  Point to = beside(rear->cell, direction);
  if (!grow) erase(rear->next->cell);
  draw(to);
  Node *fresh = new_node(to);
  fresh->next = rear->next;
  rear->next = fresh;
  rear = fresh;
  if (!grow) {
    Node *tail = rear->next;
    rear->next = tail->next;
    free(tail);
  }
}

/*snakestep
Program(
    title: {"en": "Circular list with a rear pointer", "zh": "带尾指针的循环单链表"},
    helpers: ["beside", "draw", "erase", "new_node"],
    body: List(start: "rear->next", next: "next"),
    lines: [
        (code: "Point to = beside(rear->cell, direction);",
         say: {"en": "The new head goes one cell {direction direction}, to {to}.",
               "zh": "新蛇头向{direction direction}走一格，落在 {to}。"}),
        (code: "if (!grow) erase(rear->next->cell);", label: "erase",
         say: {"en": "The tail {name rear->next->cell} is erased from the picture. The data still holds it.",
               "zh": "蛇尾 {name rear->next->cell} 已从画面上擦去，但数据里还有它。"},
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
        (code: "fresh->next = rear->next;", label: "link",
         say: {"en": "{name fresh} points to the tail {name fresh->next} first, so that the way there is not lost.",
               "zh": "先让 {name fresh} 指向蛇尾 {name fresh->next}，以免找不到它。"}),
        (code: "rear->next = fresh;", label: "splice",
         say: {"en": "{name rear} now points to {name fresh} instead of {name fresh->next}. {name fresh} is in the ring, but rear has not moved yet.",
               "zh": "{name rear} 不再指向 {name fresh->next}，改为指向 {name fresh}。{name fresh} 已在环中，但 rear 还没有移动。"}),
        (code: "rear = fresh;", label: "advance",
         say: {"en": "rear moves to {name rear}, the new head.",
               "zh": "rear 移到新蛇头 {name rear}。"}),
        (code: "if (!grow) {",
         yes: {"en": "The snake does not grow, so its tail must leave the list.",
               "zh": "蛇没有变长，所以蛇尾要从链表中删除。"},
         no: {"en": "The snake grows, so its tail stays in the list.",
              "zh": "蛇变长了，蛇尾留在链表中。"}),
        (code: "Node *tail = rear->next;",
         say: {"en": "The tail {name tail} is right after rear: no walk is needed.",
               "zh": "蛇尾 {name tail} 紧跟在 rear 之后，不需要遍历。"}),
        (code: "rear->next = tail->next;", label: "unlink",
         say: {"en": "The ring now closes at {name tail->next}. {name tail} is out of it, but still allocated.",
               "zh": "环现在闭合于 {name tail->next}。{name tail} 已脱离环，但还占着内存。"}),
        (code: "free(tail);", label: "free",
         say: {"en": "Node {old name tail} is freed. The pointer tail now dangles, and must not be used again.",
               "zh": "结点 {old name tail} 被释放。指针 tail 成了悬空指针，不能再用。"}),
    ],
)
*/
