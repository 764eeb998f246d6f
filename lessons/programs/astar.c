/* A pilot that searches by A*: it is bfs.c, but the cell with the least sum is next. */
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
int steps[ROWS][COLS]; /* from the head, by the best way so far */
int sum[ROWS][COLS];   /* those steps, plus the distance to the goal */
Point heap[ROWS * COLS]; /* slot i has its children at 2i + 1 and 2i + 2 */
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
  steps[head->cell.y][head->cell.x] = 0;
  size = top = 0;
}

/* The steps from a to b, if nothing were in the way. */
int distance(Point a, Point b) {
  return abs(a.x - b.x) + abs(a.y - b.y);
}

/* Of two equal sums, the one that has come further is nearer to the goal. */
int is_before(int i, int j) {
  Point a = heap[i], b = heap[j];
  if (sum[a.y][a.x] != sum[b.y][b.x]) return sum[a.y][a.x] < sum[b.y][b.x];
  return steps[a.y][a.x] > steps[b.y][b.x];
}

/* Whichever is first, of slot i and its children. */
int least_of_family(int i) {
  int least = i;
  for (int child = 2 * i + 1; child <= 2 * i + 2; child++)
    if (child < size && is_before(child, least)) least = child;
  return least;
}

void swap(int i, int j) {
  Point kept = heap[i];
  heap[i] = heap[j];
  heap[j] = kept;
}

/* The slot in which p is waiting, or else a new one at the end. */
int slot_for(Point p, int is_seen) {
  int i = is_seen ? 0 : size;
  while (i < size && !same(heap[i], p)) i++;
  if (i == size) heap[size++] = p;
  return i;
}

void sift_up(int i) {
  while (i > 0 && is_before(i, (i - 1) / 2)) {
    swap(i, (i - 1) / 2);
    i = (i - 1) / 2;
  }
}

Point take_least(void) {
  Point least = heap[0];
  heap[0] = heap[--size];
  int i = 0, child;
  while ((child = least_of_family(i)) != i) {
    swap(i, child);
    i = child;
  }
  return least;
}

int search(Point goal) {
  clear_search();
  if (same(goal, head->cell)) return 0;
  Point start = head->cell;
  sum[start.y][start.x] = distance(start, goal);
  heap[size++] = start;
  while (size > 0) {
    Point at = take_least();
    for (int d = UP; d <= LEFT; d++) {
      Point to = beside(at, d);
      if (!on_board(to)) continue;
      if (is_wall(to.x, to.y)) continue;
      if (body_blocks(at, to, goal)) continue;
      int g = steps[at.y][at.x] + 1;
      int seen = chess[to.y][to.x] != 0;
      if (seen && steps[to.y][to.x] <= g) continue;
      steps[to.y][to.x] = g;
      sum[to.y][to.x] = g + distance(to, goal);
      chess[to.y][to.x] = opposite(d);
      if (same(to, goal)) return 1;
      int slot = slot_for(to, seen);
      sift_up(slot);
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
    title: {"en": "A* search pilot", "zh": "A* 搜索自动寻路"},
    short: {"en": "A*", "zh": "A*"},
    helpers: ["beside", "draw", "erase", "new_node", "last_node", "same", "on_board", "opposite",
              "direction_to", "in_body", "body_blocks", "is_free", "clear_search",
              "distance", "is_before", "least_of_family", "swap", "slot_for"],
    body: List(start: "head", next: "next", head: First),
    search: (grid: "chess", frontier: Heap(of: "heap", count: "size"), key: "sum",
             rule: {"en": "the least sum leaves", "zh": "估价最小的先出"},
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
         say: {"en": "chess is all 0 again, and the heap and the path stack are empty.",
               "zh": "chess 全部清零，堆和路径栈都已清空。"}),
        (code: "if (same(goal, head->cell)) return 0;",
         yes: {"en": "The goal is the head itself, which gives no move.",
               "zh": "目标就是蛇头本身，无从走起。"},
         no: {"en": "The goal is somewhere else, so the search goes ahead.",
              "zh": "目标不在蛇头上，开始搜索。"}),
        (code: "Point start = head->cell;",
         say: {"en": "The search sets out from {start}.",
               "zh": "搜索从 {start} 出发。"}),
        (code: "sum[start.y][start.x] = distance(start, goal);",
         say: {"en": "No steps have been taken, so its sum is its distance to the goal: {sum[start.y][start.x]}.",
               "zh": "还一步没走，所以它的估价就是到目标的距离：{sum[start.y][start.x]}。"}),
        (code: "heap[size++] = start;",
         say: {"en": "The head {start} is the first cell in the heap.",
               "zh": "蛇头 {start} 第一个入堆。"}),
        (code: "while (size > 0) {", label: "search", ends: Cell,
         yes: {"en": "Cells waiting in the heap: {size}. The root, {heap[0]}, has the least sum and is next.",
               "zh": "堆中有 {size} 个格子。堆顶的 {heap[0]} 估价最小，是下一个。"},
         no: {"en": "The heap is empty, and {goal} was never marked: there is no way there.",
              "zh": "堆已空，而 {goal} 始终没有被标记：无路可达。"}),
        (code: "Point take_least(void) {", label: "next",
         say: {"en": "The next cell is taken from the heap.",
               "zh": "从堆中取出下一个格子。"}),
        (code: "Point least = heap[0];", label: "root",
         say: {"en": "The root, {least}, has the least sum: {sum[least.y][least.x]}.",
               "zh": "堆顶的 {least} 估价最小，为 {sum[least.y][least.x]}。"}),
        (code: "heap[0] = heap[--size];", label: "fill",
         say: {"en": "The last slot is given up, and its cell goes to slot 0. Cells left: {size}.",
               "zh": "最后一个位置空出，其中的格子移到 0 号位置。还剩 {size} 格。"}),
        (code: "int i = 0, child;",
         say: {"en": "The cell at the root may have to sink.",
               "zh": "堆顶的格子可能需要下沉。"}),
        (code: "while ((child = least_of_family(i)) != i) {", label: "sink?",
         yes: {"en": "Its child {heap[child]} should leave before {heap[i]}.",
               "zh": "孩子 {heap[child]} 应该先于 {heap[i]} 出堆。"},
         no: {"en": "Slot {i} has no child that should leave sooner. The heap is in order.",
              "zh": "{i} 号位置没有应该更早出堆的孩子，堆已有序。"}),
        (code: "swap(i, child);", label: "sink",
         say: {"en": "{heap[child]} sinks, and {heap[i]} rises in its place.",
               "zh": "{heap[child]} 下沉，{heap[i]} 升到它的位置。"}),
        (code: "i = child;",
         say: {"en": "{heap[i]} is now in slot {i}.",
               "zh": "{heap[i]} 现在在 {i} 号位置。"}),
        (code: "return least;",
         say: {"en": "{least} has left the heap.",
               "zh": "{least} 已出堆。"}),
        (code: "Point at = take_least();", label: "take",
         say: {"en": "It is the turn of {at}. Its four neighbours are tried next.",
               "zh": "轮到 {at}，接下来依次尝试它的四个邻格。"}),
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
        (code: "int g = steps[at.y][at.x] + 1;",
         say: {"en": "Steps from the head to {to}, by way of {at}: {g}.",
               "zh": "经过 {at} 走到 {to} 要 {g} 步。"}),
        (code: "int seen = chess[to.y][to.x] != 0;",
         say: {"en": "The code of {to} is {chess[to.y][to.x]}. It is 0 for a cell that has not been seen.",
               "zh": "{to} 的标记是 {chess[to.y][to.x]}；没见过的格子是 0。"}),
        (code: "if (seen && steps[to.y][to.x] <= g) continue;", rejects: {"en": "no shorter", "zh": "没有更短"},
         yes: {"en": "Rejected: {to} has a way of {steps[to.y][to.x]} already, and {g} is no shorter.",
               "zh": "排除：{to} 已有 {steps[to.y][to.x]} 步的走法，{g} 步并不更短。"},
         no: {"en": "No way to {to} is known that is as short as {g}.",
              "zh": "还不知道有哪条路能在 {g} 步以内走到 {to}。"}),
        (code: "chess[to.y][to.x] = opposite(d);", label: "mark",
         say: {"en": "{to} is marked {chess[to.y][to.x]}: the way to its parent, {at}, is {direction chess[to.y][to.x]}.",
               "zh": "{to} 标记为 {chess[to.y][to.x]}：父结点 {at} 在它的{direction chess[to.y][to.x]}边。"}),
        (code: "steps[to.y][to.x] = g;",
         say: {"en": "The best way to {to} so far has length {g}.",
               "zh": "目前到 {to} 最短是 {g} 步。"}),
        (code: "sum[to.y][to.x] = g + distance(to, goal);", label: "estimate",
         say: {"en": "The sum of {to} is {sum[to.y][to.x]}: {g} behind it, and at least {sum[to.y][to.x] - g} to go.",
               "zh": "{to} 的估价是 {sum[to.y][to.x]}：已走 {g} 步，至少还要 {sum[to.y][to.x] - g} 步。"}),
        (code: "if (same(to, goal)) return 1;", label: "found", ends: Layer,
         yes: {"en": "{to} is the goal!",
               "zh": "{to} 就是目标！"},
         no: {"en": "{to} is not the goal.",
              "zh": "{to} 不是目标。"},
         say: {"en": "The goal {to} is marked, so the search stops at once.",
               "zh": "目标 {to} 已被标记，搜索立即结束。"}),
        (code: "int slot = slot_for(to, seen);", label: "add",
         say: {"en": "{to} waits in slot {slot} of the heap.",
               "zh": "{to} 在堆的 {slot} 号位置等待。"}),
        (code: "void sift_up(int i) {",
         say: {"en": "{heap[i]} may have to rise from slot {i}.",
               "zh": "{heap[i]} 可能需要从 {i} 号位置上浮。"}),
        (code: "while (i > 0 && is_before(i, (i - 1) / 2)) {", label: "rise?",
         yes: {"en": "{heap[i]} should leave before its parent, {heap[(i - 1) / 2]}.",
               "zh": "{heap[i]} 应该先于父结点 {heap[(i - 1) / 2]} 出堆。"},
         no: {"en": "{heap[i]} stays in slot {i}. The heap is in order.",
              "zh": "{heap[i]} 留在 {i} 号位置，堆已有序。"}),
        (code: "swap(i, (i - 1) / 2);", label: "rise",
         say: {"en": "{heap[(i - 1) / 2]} rises, and {heap[i]} sinks in its place.",
               "zh": "{heap[(i - 1) / 2]} 上浮，{heap[i]} 降到它的位置。"}),
        (code: "i = (i - 1) / 2;",
         say: {"en": "{heap[i]} is now in slot {i}.",
               "zh": "{heap[i]} 现在在 {i} 号位置。"}),
        (code: "sift_up(slot);",
         say: {"en": "{to} has found its place in the heap.",
               "zh": "{to} 在堆中就位。"}),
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
