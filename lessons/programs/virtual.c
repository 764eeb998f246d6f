/* A pilot that sends a ghost to the food first, and follows only if the ghost survives. */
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
Point queue[ROWS * COLS];
int front, rear;
Point path[ROWS * COLS]; /* a stack */
int top;
Point ghost[2 * ROWS * COLS]; /* from ghost[first], its tail, to ghost[last] */
int first, last, walked;
enum { SEEK, TRY, FOOD, DETOUR, WANDER } reason;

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

int in_ghost(Point cell) {
  for (int i = first; i <= last; i++)
    if (same(ghost[i], cell)) return 1;
  return 0;
}

/* The goal may be the tail, but never by turning into the neck. */
int body_blocks(Point at, Point to, Point goal) {
  if (!same(to, goal)) return in_ghost(to);
  return same(at, ghost[last]) && last > first
      && same(to, ghost[last - 1]);
}

void clear_search(void) {
  memset(chess, 0, sizeof chess);
  front = rear = top = 0;
}

void copy_snake(void) {
  clear_search();
  first = walked = 0;
  last = -1;
  for (Node *p = head; p != NULL; p = p->next) last++;
  int i = last;
  for (Node *p = head; p != NULL; p = p->next)
    ghost[i--] = p->cell;
}

int is_legal(int direction) {
  Point to = beside(head->cell, direction);
  return on_board(to) && !is_wall(to.x, to.y)
      && !body_blocks(head->cell, to, ghost[first]);
}

void walk(Point to) {
  if (to.x != food_x() || to.y != food_y()) first++;
  ghost[++last] = to;
  walked++;
}

void trace(Point at) {
  while (!same(at, ghost[last])) {
    path[top++] = at;
    at = beside(at, chess[at.y][at.x]);
  }
}

int search(Point goal) {
  clear_search();
  if (same(goal, ghost[last])) return 0;
  queue[rear++] = ghost[last];
  while (front < rear) {
    Point at = queue[front++];
    for (int d = UP; d <= LEFT; d++) {
      Point to = beside(at, d);
      if (!on_board(to)) continue;
      if (is_wall(to.x, to.y)) continue;
      if (body_blocks(at, to, goal)) continue;
      if (chess[to.y][to.x] != 0) continue;
      chess[to.y][to.x] = opposite(d);
      if (same(to, goal)) return 1;
      queue[rear++] = to;
    }
  }
  return 0;
}

int detour(void) {
  int best = 0, longest = -1;
  for (int way = UP; way <= LEFT; way++) {
    copy_snake();
    if (!is_legal(way)) continue;
    walk(beside(head->cell, way));
    if (search(ghost[first])) trace(ghost[first]);
    if (top > longest) best = way, longest = top;
  }
  copy_snake();
  if (longest <= 0) reason = WANDER;
  return best;
}

int snake_choose(void) {
  reason = SEEK;
  copy_snake();
  Point food = {food_x(), food_y()};
  if (search(food)) {
    trace(food);
    int step = direction_to(path[top - 1]);
    reason = TRY;
    while (top > 0) walk(path[--top]);
    if (search(ghost[first])) {
      reason = FOOD;
      return step;
    }
  }
  reason = DETOUR;
  return detour();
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
    title: {"en": "Virtual snake pilot", "zh": "虚拟蛇自动寻路"},
    short: {"en": "Virtual snake", "zh": "虚拟蛇"},
    helpers: ["beside", "draw", "erase", "new_node", "last_node", "same", "on_board", "opposite",
              "direction_to", "in_ghost", "body_blocks", "clear_search", "copy_snake", "is_legal",
              "walk", "trace"],
    body: List(start: "head", next: "next", head: First),
    ghost: (of: "ghost", first: "first", count: "walked ? last - first + 1 : 0"),
    search: (grid: "chess", queue: "queue", front: "front", rear: "rear", stack: "path", top: "top",
             at: "at", to: "to", goal: "goal"),
    reasons: [
        (when: "reason == SEEK", name: "seek",
         title: {"en": "Searching for the food", "zh": "寻找食物"},
         why: {"en": "First a path, as before.",
               "zh": "和以前一样，先找一条路。"}),
        (when: "reason == TRY", name: "try",
         title: {"en": "The ghost tries the path", "zh": "虚拟蛇先试走"},
         why: {"en": "After eating, can it reach its tail?",
               "zh": "吃完以后，它还能到达蛇尾吗？"}),
        (when: "reason == FOOD", name: "food",
         title: {"en": "Verdict: safe", "zh": "结论：安全"},
         why: {"en": "The ghost can still reach its tail.",
               "zh": "虚拟蛇仍然能到达蛇尾。"}),
        (when: "reason == DETOUR", name: "detour",
         title: {"en": "Verdict: no safe way to eat", "zh": "结论：不能安全地吃到"},
         why: {"en": "So it goes the long way to its tail.",
               "zh": "所以绕远路去追蛇尾。"}),
        (when: "reason == WANDER", name: "wander",
         title: {"en": "Wandering", "zh": "随便走一步"},
         why: {"en": "No move keeps the tail in reach.",
               "zh": "怎么走都到不了蛇尾。"}),
    ],
    lines: [
        (code: "reason = SEEK;", label: "food",
         say: {"en": "Every move begins with a fresh search for the food.",
               "zh": "每一步都先重新搜索食物。"}),
        (code: "copy_snake();",
         say: {"en": "The ghost is an exact copy of the snake again.",
               "zh": "虚拟蛇重新成为真蛇的副本。"}),
        (code: "Point food = {food_x(), food_y()};",
         say: {"en": "The food is at {food}.",
               "zh": "食物在 {food}。"}),
        (code: "int search(Point goal) {",
         say: {"en": "The search starts at the head, {ghost[last]}. Its goal is {goal}.",
               "zh": "搜索从蛇头 {ghost[last]} 出发，目标是 {goal}。"}),
        (code: "clear_search();",
         say: {"en": "chess is all 0 again, and the queue and the path stack are empty.",
               "zh": "chess 全部清零，队列和路径栈都已清空。"}),
        (code: "if (same(goal, ghost[last])) return 0;",
         yes: {"en": "The goal is the head itself, which gives no move.",
               "zh": "目标就是蛇头本身，无从走起。"},
         no: {"en": "The goal is somewhere else, so the search goes ahead.",
              "zh": "目标不在蛇头上，开始搜索。"}),
        (code: "queue[rear++] = ghost[last];",
         say: {"en": "The head {ghost[last]} is the first cell in the queue.",
               "zh": "蛇头 {ghost[last]} 第一个入队。"}),
        (code: "while (front < rear) {", label: "search", ends: Dequeue,
         yes: {"en": "Cells waiting in the queue: {rear - front}. The oldest, {queue[front]}, is next.",
               "zh": "队列中有 {rear - front} 个格子，最早入队的 {queue[front]} 是下一个。"},
         no: {"en": "The queue is empty, and {goal} was never marked: there is no way there.",
              "zh": "队列已空，而 {goal} 始终没有被标记：无路可达。"}),
        (code: "Point at = queue[front++];", label: "dequeue",
         say: {"en": "{at} leaves the queue. Its four neighbours are tried next.",
               "zh": "{at} 出队，接下来依次尝试它的四个邻格。"}),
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
        (code: "queue[rear++] = to;", label: "enqueue",
         say: {"en": "{to} joins the queue, to wait for its turn.",
               "zh": "{to} 入队，等待轮到它。"}),
        (code: "if (search(food)) {",
         yes: {"en": "There is a way to the food. But is it safe?",
               "zh": "有通往食物的路，但它安全吗？"},
         no: {"en": "There is no way to the food.",
              "zh": "没有通往食物的路。"}),
        (code: "trace(food);", label: "trace", ends: Layer,
         say: {"en": "The arrows give the path. Steps to the food: {top}.",
               "zh": "沿箭头得到路径，到食物共 {top} 步。"}),
        (code: "int step = direction_to(path[top - 1]);",
         say: {"en": "The path starts by going {direction step}. The real snake waits.",
               "zh": "路径的第一步向{direction step}，真蛇先不动。"}),
        (code: "reason = TRY;", label: "try",
         say: {"en": "The ghost will walk the path first.",
               "zh": "让虚拟蛇先走一遍。"}),
        (code: "while (top > 0) walk(path[--top]);", label: "ghost", ends: Layer,
         yes: {"en": "Steps left for the ghost: {top}.",
               "zh": "虚拟蛇还要走 {top} 步。"},
         no: {"en": "The ghost has eaten. Now it looks for its own tail, at {ghost[first]}.",
              "zh": "虚拟蛇吃到了食物，现在寻找它自己的蛇尾 {ghost[first]}。"},
         say: {"en": "The ghost walks on to {ghost[last]}.",
               "zh": "虚拟蛇走到 {ghost[last]}。"}),
        (code: "if (search(ghost[first])) {", label: "verdict", ends: Layer,
         yes: {"en": "The ghost can reach its tail, so it could follow it for ever.",
               "zh": "虚拟蛇能到达蛇尾，所以可以一直跟着它走。"},
         no: {"en": "The ghost is cut off from its tail: that meal is a trap.",
              "zh": "虚拟蛇与蛇尾被隔开了：这口食物是陷阱。"}),
        (code: "reason = FOOD;", label: "safe", ends: Layer,
         say: {"en": "The meal is safe, so the real snake takes the first step.",
               "zh": "这口食物是安全的，真蛇迈出第一步。"}),
        (code: "reason = DETOUR;", label: "detour", ends: Layer,
         say: {"en": "The food must wait. The ghost now tries each single move.",
               "zh": "食物只好先等等。虚拟蛇逐个试走每个方向。"}),
        (code: "if (!is_legal(way)) continue;",
         yes: {"en": "Going {direction way} is blocked.",
               "zh": "向{direction way}走不通。"},
         no: {"en": "Going {direction way} is legal.",
              "zh": "向{direction way}可以走。"}),
        (code: "walk(beside(head->cell, way));", ends: Layer,
         say: {"en": "The ghost goes {direction way}, to {ghost[last]}.",
               "zh": "虚拟蛇向{direction way}走到 {ghost[last]}。"}),
        (code: "if (search(ghost[first])) trace(ghost[first]);", ends: Layer,
         yes: {"en": "From there the tail can be reached.",
               "zh": "从那里能到达蛇尾。"},
         no: {"en": "From there the tail is out of reach.",
              "zh": "从那里到不了蛇尾。"},
         say: {"en": "Steps from there to the tail: {top}.",
               "zh": "从那里到蛇尾共 {top} 步。"}),
        (code: "if (top > longest) best = way, longest = top;",
         yes: {"en": "{top} is the longest so far.",
               "zh": "{top} 步是目前最长的。"},
         no: {"en": "{top} is no longer than {longest}.",
              "zh": "{top} 步不比 {longest} 步长。"},
         say: {"en": "Going {direction way} is now the best move.",
               "zh": "目前最好的走法是向{direction way}。"}),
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
