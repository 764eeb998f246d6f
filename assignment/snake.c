/* Name / 姓名:
 *
 * The snake's body as a queue: a linked list from the tail to the head.
 * 用队列保存蛇身：一条从蛇尾指向蛇头的链表。 */
#include <stdlib.h>
#include "snake.h"

typedef struct { int x, y; } Point;

typedef struct Node {
  Point cell;
  struct Node *next;
} Node;

Node *tail; /* the first node / 第一个结点 */
Node *head; /* the last node / 最后一个结点 */

Point beside(Point p, int direction) {
  if (direction == UP) p.y--;
  if (direction == DOWN) p.y++;
  if (direction == RIGHT) p.x++;
  if (direction == LEFT) p.x--;
  return p;
}

/* Called once for each cell of the starting snake, tail first.
 * 对初始蛇身的每一格调用一次，从蛇尾开始。 */
void snake_place(int x, int y) {
  Node *fresh = malloc(sizeof(Node));
  fresh->cell = (Point){x, y};
  fresh->next = NULL;
  if (head == NULL) tail = fresh;
  else head->next = fresh;
  head = fresh;
}

/* One legal move. grow is 1 if the snake eats.
 * 一次合法的移动。吃到食物时 grow 为 1。 */
void snake_move(int direction, int grow) {
  Point to = beside(head->cell, direction);

  /* 1. The picture: erase_cell and draw_cell.
   *    画面：用 erase_cell 和 draw_cell。 */

  /* 2. The data: a new head, and perhaps one node less.
   *    数据：加入新蛇头，必要时删去旧蛇尾。 */
}

/*snakestep
Program(
    helpers: ["beside"],
    body: List(start: "tail", next: "next"),
)
*/
