/* A pilot that searches greedily: it is bfs.c, but the cell nearest to the goal is next. */
#include <stdlib.h>
#include <string.h>
#include "snake.h"

typedef struct { int x, y; } Point;

typedef struct Node {
  Point cell;
  struct Node *next;
} Node;

Node *head;
int chess[ROWS][COLS]; /* 0, or the way to the cell's parent */
int to_go[ROWS][COLS]; /* the distance from a marked cell to the goal */
Point pool[ROWS * COLS];
int size;
Point path[ROWS * COLS]; /* a stack */
int top;
enum { FOOD, TAIL, WANDER } reason;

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

int same(Point a, Point b) { return a.x == b.x && a.y == b.y; }

int on_board(Point p) {
  return p.x >= 0 && p.x < COLS && p.y >= 0 && p.y < ROWS;
}

int opposite(int direction) {
  return direction % 2 ? direction + 1 : direction - 1;
}

int direction_to(Point next) {
  int d = UP;
  while (!same(beside(head->cell, d), next)) d++;
  return d;
}

int in_body(Point cell) {
  for (Node *p = head; p != NULL; p = p->next)
    if (p->cell.x == cell.x && p->cell.y == cell.y)
      return 1;
  return 0;
}

/* The goal may be the tail, but never by turning into the neck. */
int body_blocks(Point at, Point to, Point goal) {
  if (!same(to, goal)) return in_body(to);
  return same(at, head->cell) && head->next != NULL
      && same(to, head->next->cell);
}

int is_free(Point p) {
  return on_board(p) && !is_wall(p.x, p.y) && !in_body(p);
}

void clear_search(void) {
  memset(chess, 0, sizeof chess);
  size = top = 0;
}

/* The steps from a to b, if nothing were in the way. */
int distance(Point a, Point b) {
  return abs(a.x - b.x) + abs(a.y - b.y);
}

/* It looks at every waiting cell. Of equals, the oldest leaves. */
Point take_nearest(void) {
  int best = 0;
  for (int i = 1; i < size; i++)
    if (to_go[pool[i].y][pool[i].x] < to_go[pool[best].y][pool[best].x])
      best = i;
  Point nearest = pool[best];
  size--;
  memmove(pool + best, pool + best + 1, (size - best) * sizeof(Point));
  return nearest;
}

int search(Point goal) {
  clear_search();
  if (same(goal, head->cell)) return 0;
  pool[size++] = head->cell;
  while (size > 0) {
    Point at = take_nearest();
    for (int d = UP; d <= LEFT; d++) {
      Point to = beside(at, d);
      if (!on_board(to)) continue;
      if (is_wall(to.x, to.y)) continue;
      if (body_blocks(at, to, goal)) continue;
      if (chess[to.y][to.x] != 0) continue;
      to_go[to.y][to.x] = distance(to, goal);
      chess[to.y][to.x] = opposite(d);
      if (same(to, goal)) return 1;
      pool[size++] = to;
    }
  }
  return 0;
}

int first_step(Point goal) {
  Point at = goal;
  while (!same(at, head->cell)) {
    path[top++] = at;
    at = beside(at, chess[at.y][at.x]);
  }
  return direction_to(path[top - 1]);
}

int snake_choose(void) {
  reason = FOOD;
  Point food = {food_x(), food_y()};
  if (search(food)) return first_step(food);
  reason = TAIL;
  Point tail = last_node()->cell;
  if (search(tail)) return first_step(tail);
  reason = WANDER;
  for (int way = UP; way <= LEFT; way++)
    if (is_free(beside(head->cell, way))) return way;
  return 0; /* trapped */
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
    title: {"en": "Greedy search pilot", "zh": "贪心搜索自动寻路"},
    short: {"en": "Greedy", "zh": "贪心搜索"},
    helpers: ["beside", "draw", "erase", "new_node", "last_node", "same", "on_board", "opposite",
              "direction_to", "in_body", "body_blocks", "is_free", "clear_search",
              "distance", "take_nearest"],
    body: List(start: "head", next: "next", head: First),
    search: (grid: "chess", frontier: Pool(of: "pool", count: "size"), key: "to_go",
             rule: {"en": "the nearest leaves", "zh": "离目标最近的先出"},
             stack: "path", top: "top", at: "at", to: "to", goal: "goal"),
    reasons: [
        (when: "reason == FOOD", name: "food",
         title: {"en": "Searching for the food",
                 "zh": "寻找食物"},
         why: {"en": "The food always comes first.",
               "zh": "食物总是首选目标。"}),
        (when: "reason == TAIL", name: "tail",
         title: {"en": "Following the tail",
                 "zh": "追随蛇尾"},
         why: {"en": "There is no way to the food.",
               "zh": "因为没有通往食物的路。"}),
        (when: "reason == WANDER", name: "wander",
         title: {"en": "Wandering",
                 "zh": "随便走一步"},
         why: {"en": "There is no way to the food or the tail.",
               "zh": "因为食物和蛇尾都到不了。"}),
    ],
    lines: [
        (code: "reason = FOOD;", label: "food",
         say: {"en": "Every move begins with a fresh search for the food.",
               "zh": "每一步都先重新搜索食物。"}),
        (code: "Point food = {food_x(), food_y()};",
         say: {"en": "The food is at {food}.",
               "zh": "食物在 {food}。"}),
        (code: "int search(Point goal) {",
         say: {"en": "The search starts at the head, {head->cell}. Its goal is {goal}.",
               "zh": "搜索从蛇头 {head->cell} 出发，目标是 {goal}。"}),
        (code: "clear_search();",
         say: {"en": "chess is all 0 again, and the pool and the path stack are empty.",
               "zh": "chess 全部清零，候选表和路径栈都已清空。"}),
        (code: "if (same(goal, head->cell)) return 0;",
         yes: {"en": "The goal is the head itself, which gives no move.",
               "zh": "目标就是蛇头本身，无从走起。"},
         no: {"en": "The goal is somewhere else, so the search goes ahead.",
              "zh": "目标不在蛇头上，开始搜索。"}),
        (code: "pool[size++] = head->cell;",
         say: {"en": "The head {head->cell} is the first cell in the pool.",
               "zh": "蛇头 {head->cell} 第一个进入候选表。"}),
        (code: "while (size > 0) {", label: "search", ends: Cell,
         yes: {"en": "Cells waiting in the pool: {size}. The nearest to the goal is next.",
               "zh": "候选表中有 {size} 个格子，离目标最近的是下一个。"},
         no: {"en": "The pool is empty, and {goal} was never marked: there is no way there.",
              "zh": "候选表已空，而 {goal} 始终没有被标记：无路可达。"}),
        (code: "Point at = take_nearest();", label: "take",
         say: {"en": "{at} leaves the pool: no waiting cell is nearer to the goal.",
               "zh": "{at} 离开候选表：没有哪个等待的格子比它离目标更近。"}),
        (code: "for (int d = UP; d <= LEFT; d++) {",
         yes: {"en": "Next direction from {at}: {direction d}.",
               "zh": "从 {at} 尝试下一个方向：{direction d}。"},
         no: {"en": "All four neighbours of {at} have been tried.",
              "zh": "{at} 的四个邻格都试过了。"}),
        (code: "Point to = beside(at, d);",
         say: {"en": "One cell {direction d} from {at} is {to}.",
               "zh": "{at} 向{direction d}一格是 {to}。"}),
        (code: "if (!on_board(to)) continue;", rejects: {"en": "edge", "zh": "越界"},
         yes: {"en": "Rejected: {to} is past the edge.",
               "zh": "排除：{to} 超出了边界。"},
         no: {"en": "{to} is on the board.",
              "zh": "{to} 在棋盘内。"}),
        (code: "if (is_wall(to.x, to.y)) continue;", rejects: {"en": "wall", "zh": "墙"},
         yes: {"en": "Rejected: {to} is a wall.",
               "zh": "排除：{to} 是墙。"},
         no: {"en": "{to} is not a wall.",
              "zh": "{to} 不是墙。"}),
        (code: "if (body_blocks(at, to, goal)) continue;", rejects: {"en": "body", "zh": "蛇身"},
         yes: {"en": "Rejected: a walk down the list finds {to} in the body.",
               "zh": "排除：遍历链表发现 {to} 是蛇身。"},
         no: {"en": "A walk down the list shows that the body does not block {to}.",
              "zh": "遍历链表后可知，蛇身没有挡住 {to}。"}),
        (code: "if (chess[to.y][to.x] != 0) continue;", rejects: {"en": "visited", "zh": "已访问"},
         yes: {"en": "Rejected: {to} was visited already; its code is {chess[to.y][to.x]}.",
               "zh": "排除：{to} 已经访问过，标记为 {chess[to.y][to.x]}。"},
         no: {"en": "{to} is still 0: nobody has visited it.",
              "zh": "{to} 的标记还是 0，尚未访问。"}),
        (code: "chess[to.y][to.x] = opposite(d);", label: "mark",
         say: {"en": "{to} is marked {chess[to.y][to.x]}: the way to its parent, {at}, is {direction chess[to.y][to.x]}.",
               "zh": "{to} 标记为 {chess[to.y][to.x]}：父结点 {at} 在它的{direction chess[to.y][to.x]}边。"}),
        (code: "if (same(to, goal)) return 1;", label: "found", ends: Layer,
         yes: {"en": "{to} is the goal!",
               "zh": "{to} 就是目标！"},
         no: {"en": "{to} is not the goal.",
              "zh": "{to} 不是目标。"},
         say: {"en": "The goal {to} is marked, so the search stops at once.",
               "zh": "目标 {to} 已被标记，搜索立即结束。"}),
        (code: "to_go[to.y][to.x] = distance(to, goal);", label: "estimate",
         say: {"en": "With nothing in the way, {to} would be {to_go[to.y][to.x]} from the goal.",
               "zh": "如果没有障碍，{to} 离目标 {to_go[to.y][to.x]} 步。"}),
        (code: "pool[size++] = to;", label: "add",
         say: {"en": "{to} joins the pool.",
               "zh": "{to} 加入候选表。"}),
        (code: "int first_step(Point goal) {",
         say: {"en": "The arrows lead from {goal} back to the head. Now they are followed.",
               "zh": "箭头从 {goal} 一路指回蛇头，现在沿着它们回溯。"}),
        (code: "Point at = goal;", label: "trace",
         say: {"en": "The walk back starts at the goal, {at}.",
               "zh": "回溯从目标 {at} 开始。"}),
        (code: "while (!same(at, head->cell)) {",
         yes: {"en": "{at} is not the head yet.",
               "zh": "{at} 还不是蛇头。"},
         no: {"en": "The walk has reached the head. Steps in the path: {top}.",
              "zh": "已回到蛇头，路径共 {top} 步。"}),
        (code: "path[top++] = at;", label: "push", ends: Cell,
         say: {"en": "{at} is pushed on the path stack.",
               "zh": "{at} 压入路径栈。"}),
        (code: "at = beside(at, chess[at.y][at.x]);",
         say: {"en": "The arrow in {old at} leads to its parent, {at}.",
               "zh": "沿 {old at} 的箭头走到它的父结点 {at}。"}),
        (code: "return direction_to(path[top - 1]);", label: "step", ends: Layer,
         say: {"en": "The top of the stack, {path[top - 1]}, is the next step.",
               "zh": "栈顶的 {path[top - 1]} 就是下一步。"}),
        (code: "if (search(food)) return first_step(food);",
         yes: {"en": "There is a way to the food.",
               "zh": "找到了通往食物的路。"},
         no: {"en": "There is no way to the food.",
              "zh": "没有通往食物的路。"}),
        (code: "reason = TAIL;", label: "tail",
         say: {"en": "The tail keeps moving away, so following it buys time.",
               "zh": "蛇尾总会让开，跟着它走可以争取时间。"}),
        (code: "Point tail = last_node()->cell;",
         say: {"en": "The tail is at {tail}.",
               "zh": "蛇尾在 {tail}。"}),
        (code: "if (search(tail)) return first_step(tail);",
         yes: {"en": "There is a way to the tail.",
               "zh": "找到了通往蛇尾的路。"},
         no: {"en": "There is no way to the tail either.",
              "zh": "也没有通往蛇尾的路。"}),
        (code: "reason = WANDER;", label: "wander", ends: Layer,
         say: {"en": "With no plan left, the first free neighbour will have to do.",
               "zh": "已经无计可施，只好走向第一个空着的邻格。"}),
        (code: "for (int way = UP; way <= LEFT; way++)",
         yes: {"en": "Next direction: {direction way}.",
               "zh": "下一个方向：{direction way}。"},
         no: {"en": "No neighbour is free: the snake is trapped.",
              "zh": "没有空着的邻格，蛇被困住了。"}),
        (code: "if (is_free(beside(head->cell, way))) return way;",
         yes: {"en": "Going {direction way} is free.",
               "zh": "向{direction way}可以走。"},
         no: {"en": "Going {direction way} is blocked.",
              "zh": "向{direction way}走不通。"},
         say: {"en": "The snake wanders {direction way}.",
               "zh": "蛇向{direction way}随便走一步。"}),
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
