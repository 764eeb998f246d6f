/* A pilot that keeps to a Hamiltonian cycle, with shortcuts that never pass its tail. */
#include <stdlib.h>
#include "snake.h"

#define COUNT (ROWS * COLS / 2 * 2) /* an odd board's cycle leaves one cell out */

typedef struct { int x, y; } Point;

typedef struct Node {
  Point cell;
  struct Node *next;
} Node;

Node *head;
int order[ROWS][COLS]; /* each cell's place on the cycle */
int sense = 1;         /* 1 or -1: which way round */
int walls;
enum { FOLLOW, SHORTCUT, JOIN, WALLED, TANGLED } reason;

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

/* Along the rows and home by column 0. With an odd count of rows the last two
   go up and down, and their corner shares a number with the cell across from it. */
int zigzag(int x, int y, int rows, int cols) {
  int odd = rows % 2, width = cols - 1;
  if (x == 0) return rows * width + (rows - 1 - y) - odd;
  if (odd && y >= rows - 2)
    return (rows - 2) * width + 2 * (width - x) + (x + y + 1) % 2;
  return y * width + (y % 2 ? width - x : x - 1);
}

void lay_cycle(void) {
  for (int y = 0; y < ROWS; y++)
    for (int x = 0; x < COLS; x++) {
      order[y][x] = ROWS % 2 && COLS % 2 == 0
          ? zigzag(y, x, COLS, ROWS) : zigzag(x, y, ROWS, COLS);
      walls += is_wall(x, y);
    }
}

/* Steps along the cycle from the head to p: 1 to a whole lap. */
int ahead(Point p) {
  int apart = order[p.y][p.x] - order[head->cell.y][head->cell.x];
  return (sense * apart - 1 + COUNT) % COUNT + 1;
}

int length(void) {
  int n = 0;
  for (Node *p = head; p != NULL; p = p->next) n++;
  return n;
}

/* In order, each cell lies behind the one before it, all within one lap.
   Otherwise each must at least be gone by the time the head gets there. */
int fits(int in_order) {
  int limit = COUNT, stay = length();
  for (Node *p = head->next; p != NULL; p = p->next) {
    int steps = ahead(p->cell);
    if (p == head->next && steps == 1) return 0;
    if (in_order ? steps >= limit : steps < --stay) return 0;
    limit = steps;
  }
  return 1;
}

int orient(int in_order) {
  sense = 1;
  if (!fits(in_order)) sense = -1;
  return fits(in_order);
}

int is_legal(Point to) {
  for (Node *p = head->next; p != NULL; p = p->next)
    if (same(p->cell, to))
      return p->next == NULL && p != head->next;
  return on_board(to);
}

/* Only a plain step, or the winning one, may go as far as the tail. */
int passes_tail(int skip, int eats) {
  int to_tail = ahead(last_node()->cell);
  if (skip != to_tail) return skip > to_tail;
  return (eats || skip > 1) && length() + 1 < ROWS * COLS;
}

int furthest(int may_skip) {
  Point food = {food_x(), food_y()};
  int best = 0, most = 0, meal = ahead(food);
  for (int d = UP; d <= LEFT; d++) {
    Point to = beside(head->cell, d);
    if (!is_legal(to)) continue;
    int skip = ahead(to), eats = same(to, food);
    if (passes_tail(skip, eats)) continue;
    if (skip > 1 && !eats && skip >= meal) continue;
    if (skip > 1 && !may_skip) continue;
    if (skip > most || eats) best = d, most = skip;
  }
  if (most > 1) reason = SHORTCUT;
  return best;
}

int snake_choose(void) {
  reason = walls ? WALLED : FOLLOW;
  if (walls) return 0;
  if (orient(1))
    return furthest(length() < COUNT / 2);
  reason = JOIN;
  if (orient(0)) return furthest(0);
  reason = TANGLED;
  return 0;
}

void snake_place(int x, int y) {
  if (head == NULL) lay_cycle();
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
    title: {"en": "Hamiltonian cycle pilot", "zh": "哈密顿回路自动寻路"},
    short: {"en": "Cycle", "zh": "哈密顿回路"},
    helpers: ["beside", "draw", "erase", "new_node", "last_node", "same", "on_board", "zigzag",
              "lay_cycle", "ahead", "length", "fits", "orient", "is_legal", "passes_tail"],
    body: List(start: "head", next: "next", head: First),
    cycle: (order: "order", to: "to"),
    reasons: [
        (when: "reason == FOLLOW", name: "follow",
         title: {"en": "Following the cycle", "zh": "沿回路前进"},
         why: {"en": "It visits every cell, behind the tail.",
               "zh": "回路经过每一格，而且总跟在蛇尾后面。"}),
        (when: "reason == SHORTCUT", name: "shortcut",
         title: {"en": "Taking a shortcut", "zh": "抄近路"},
         why: {"en": "It passes neither the tail nor the food.",
               "zh": "既不越过蛇尾，也不越过食物。"}),
        (when: "reason == JOIN", name: "join",
         title: {"en": "Joining the cycle", "zh": "并入回路"},
         why: {"en": "The body is not in order yet.",
               "zh": "蛇身还没有按回路的顺序排好。"}),
        (when: "reason == WALLED", name: "walled",
         title: {"en": "Cannot take over", "zh": "无法接管"},
         why: {"en": "The cycle needs a board without walls.",
               "zh": "回路需要没有墙的棋盘。"}),
        (when: "reason == TANGLED", name: "tangled",
         title: {"en": "Cannot take over", "zh": "无法接管"},
         why: {"en": "The body blocks the cycle both ways.",
               "zh": "蛇身把回路的两个方向都挡住了。"}),
    ],
    lines: [
        (code: "reason = walls ? WALLED : FOLLOW;", label: "choose",
         say: {"en": "The cycle never changes. Each cell has its number on it.",
               "zh": "回路固定不变，每一格都有自己的序号。"}),
        (code: "if (walls) return 0;",
         yes: {"en": "A wall lies on the cycle, so this pilot cannot steer.",
               "zh": "回路上有墙，无法自动寻路。"},
         no: {"en": "No wall lies on the cycle.",
              "zh": "回路上没有墙。"}),
        (code: "if (orient(1))",
         yes: {"en": "The body lies in the order of the cycle, so all from the head on to the tail is free.",
               "zh": "蛇身按回路的顺序排列，所以从蛇头往前直到蛇尾都是空格。"},
         no: {"en": "The body does not lie in the order of the cycle.",
              "zh": "蛇身没有按回路的顺序排列。"}),
        (code: "int furthest(int may_skip) {",
         say: {"en": "Which neighbour is furthest along the cycle, and still safe?",
               "zh": "哪个邻格在回路上最靠前，而且仍然安全？"}),
        (code: "Point food = {food_x(), food_y()};",
         say: {"en": "The food is at {food}.",
               "zh": "食物在 {food}。"}),
        (code: "int best = 0, most = 0, meal = ahead(food);",
         say: {"en": "Along the cycle, the food is {meal} ahead of the head.",
               "zh": "沿着回路，食物在蛇头前方 {meal} 格。"}),
        (code: "for (int d = UP; d <= LEFT; d++) {",
         yes: {"en": "Next direction: {direction d}.",
               "zh": "下一个方向：{direction d}。"},
         no: {"en": "All four neighbours have been tried.",
              "zh": "四个邻格都试过了。"}),
        (code: "Point to = beside(head->cell, d);",
         say: {"en": "One cell {direction d} is {to}.",
               "zh": "向{direction d}一格是 {to}。"}),
        (code: "if (!is_legal(to)) continue;", rejects: {"en": "blocked", "zh": "不通"},
         yes: {"en": "Rejected: {to} is the body or past the edge.",
               "zh": "排除：{to} 是蛇身或超出了边界。"},
         no: {"en": "{to} is a legal move.",
              "zh": "可以走到 {to}。"}),
        (code: "int skip = ahead(to), eats = same(to, food);", label: "skip",
         say: {"en": "Along the cycle, {to} is {skip} ahead of the head.",
               "zh": "沿着回路，{to} 在蛇头前方 {skip} 格。"}),
        (code: "if (passes_tail(skip, eats)) continue;", label: "tail", rejects: {"en": "passes the tail", "zh": "越过蛇尾"},
         yes: {"en": "Unsafe: jumping {skip} ahead would pass the tail, and land among the body.",
               "zh": "不安全：前跳 {skip} 格会越过蛇尾，落到蛇身之间。"},
         no: {"en": "Safe: {skip} ahead is still behind the tail, so the body stays in order.",
              "zh": "安全：前跳 {skip} 格仍在蛇尾之后，蛇身的顺序不变。"}),
        (code: "if (skip > 1 && !eats && skip >= meal) continue;", rejects: {"en": "passes the food", "zh": "越过食物"},
         yes: {"en": "Safe but wasteful: it would pass the food, and cost a whole lap.",
               "zh": "虽然安全，却会越过食物，白白多绕一圈。"},
         no: {"en": "It does not pass the food.",
              "zh": "它没有越过食物。"}),
        (code: "if (skip > 1 && !may_skip) continue;", rejects: {"en": "no skipping", "zh": "不抄近路"},
         yes: {"en": "No shortcuts now: food would land in the gaps that they leave.",
               "zh": "现在不抄近路：食物会落在近路留下的空隙里。"},
         no: {"en": "Nothing speaks against it.",
              "zh": "没有理由排除它。"}),
        (code: "if (skip > most || eats) best = d, most = skip;", label: "best",
         yes: {"en": "It gets further than any before it.",
               "zh": "它比之前的都走得远。"},
         no: {"en": "An earlier neighbour gets as far: {most}.",
              "zh": "之前的邻格已能前进 {most} 格。"},
         say: {"en": "Going {direction d} is the best so far.",
               "zh": "目前最好的走法是向{direction d}。"}),
        (code: "if (most > 1) reason = SHORTCUT;", label: "verdict",
         yes: {"en": "The best move is a shortcut.",
               "zh": "最好的走法是抄近路。"},
         no: {"en": "No shortcut helps, so the snake keeps to the cycle.",
              "zh": "没有可用的近路，沿回路前进。"},
         say: {"en": "Moves that the shortcut saves: {most - 1}.",
               "zh": "这条近路省下 {most - 1} 步。"}),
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
