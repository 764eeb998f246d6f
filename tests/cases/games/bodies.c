// One game, with as many ways of holding its snake. A test defines one of the names.
// It starts with three cells, and follows ROUTE, where a capital letter is a meal and ! a new game.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

#ifndef ROUTE
#define ROUTE "rrrddRrruuuRrddddllLllllluuu"
#endif
#ifndef PLACE
#define PLACE(x, y) 2 * x, y
#endif

typedef struct { int x, y; } Point;

#if defined SINGLY || defined LEAKY || defined PILOT
typedef struct Node { int colour; Point at; struct Node *next; } Node;
struct { Node *head; int score; } snake;
Node *food, *cursor;
Point wall[20], path[20], copy[20];

void empty(void) { snake.head = NULL; }
void advance(int x, int y, int grows) {
    Node *p = (Node *)malloc(sizeof(Node));
    p->colour = 1;
    p->at.x = x;
    p->at.y = y;
    p->next = snake.head;
    snake.head = p;
    if (grows) return;
    while (p->next->next) p = p->next;
#ifndef LEAKY
    free(p->next);
#endif
    p->next = NULL; // the tail goes
    cursor = p;
#ifdef PILOT
    for (int i = 0; i < 20; i++) {
        wall[i] = (Point){i, 1};
        path[i] = (Point){x + 1 + i, y};
    }
    int count = 0;
    for (p = snake.head->next; p; p = p->next) copy[count++] = p->at;
#endif
}

#elif defined FOLLOWING
typedef struct Node { short y, x; struct Node *next; } Node;
Node dummy;

void empty(void) { dummy.next = NULL; }
void advance(int x, int y, int grows) {
    Node *last = &dummy;
    for (Node *p = dummy.next; p; last = p, p = p->next) {
        int old_x = p->x, old_y = p->y;
        p->x = x, p->y = y;
        x = old_x, y = old_y;
    }
    if (!grows) return;
    last = last->next = (Node *)calloc(1, sizeof(Node));
    last->x = x, last->y = y;
}

#elif defined DOUBLY
typedef struct Node { struct Node *older, *newer; COORD at; } Node;
Node *sentinel;

void empty(void) {
    sentinel = (Node *)malloc(sizeof(Node));
    sentinel->older = sentinel->newer = sentinel;
}
void advance(int x, int y, int grows) {
    Node *p = (Node *)malloc(sizeof(Node));
    p->at.X = x, p->at.Y = y;
    p->older = sentinel->older, p->newer = sentinel;
    p->older->newer = p, sentinel->older = p;
    if (grows) return;
    p = sentinel->newer;
    sentinel->newer = p->newer, p->newer->older = sentinel;
    free(p);
}

#elif defined CIRCULAR
typedef struct Node { Point *at; struct Node *next; } Node;
Node *rear;

void empty(void) { rear = NULL; }
void advance(int x, int y, int grows) {
    if (grows) {
        Node *p = (Node *)malloc(sizeof(Node));
        p->at = (Point *)malloc(sizeof(Point));
        p->next = rear ? rear->next : p;
        if (rear) rear->next = p; else rear = p;
    }
    rear = rear->next;
    rear->at->x = x, rear->at->y = y;
}

#elif defined FROM_ONE || defined SPARE
#ifdef SPARE
#define MORE 1
#else
#define MORE 0
#endif
struct { int length; Point body[200]; } snake;

void empty(void) { snake.length = 0; }
void advance(int x, int y, int grows) {
    snake.length += grows;
    for (int i = snake.length + MORE; i > 1; i--) snake.body[i] = snake.body[i - 1];
    snake.body[1] = (Point){x, y};
}

#elif defined HEAD_LAST
Point *body;
int length;

void empty(void) { length = 0; }
void advance(int x, int y, int grows) {
    if (grows) body = (Point *)realloc(body, ++length * sizeof(Point));
    else memmove(body, body + 1, (length - 1) * sizeof(Point));
    body[length - 1] = (Point){x, y};
}

#elif defined POINTERS
int **body, length;

void empty(void) { length = 0; }
void advance(int x, int y, int grows) {
    if (grows) {
        body = (int **)realloc(body, ++length * sizeof(int *));
        body[length - 1] = (int *)malloc(2 * sizeof(int));
    }
    for (int i = length - 1; i > 0; i--) memcpy(body[i], body[i - 1], 2 * sizeof(int));
    body[0][0] = x, body[0][1] = y;
}

#elif defined RING
int cells[2][12], front, rear;

void empty(void) { front = rear = 0; }
void advance(int x, int y, int grows) {
    cells[0][rear] = x, cells[1][rear] = y;
    rear = (rear + 1) % 10;
    if (!grows) front = (front + 1) % 10;
}

#elif defined PARALLEL
int walls[50], ys[50], xs[50], length;

void empty(void) { length = 0; }
void advance(int x, int y, int grows) {
    length += grows;
    for (int i = length - 1; i > 0; i--) {
        xs[i] = xs[i - 1];
        ys[i] = ys[i - 1];
    }
    xs[0] = x;
    ys[0] = y;
}

#elif defined APART
int tail[40][2], count;
Point head;

void empty(void) { count = -1; }
void advance(int x, int y, int grows) {
    count += grows;
    memmove(tail + 1, tail, 39 * sizeof tail[0]);
    tail[0][0] = head.x, tail[0][1] = head.y;
    head = (Point){x, y};
}

#elif defined PACKED
int body[100], length;

void empty(void) { length = 0; }
void advance(int x, int y, int grows) {
    length += grows;
    for (int i = length - 1; i > 0; i--) body[i] = body[i - 1];
    body[0] = y * 30 + x;
}

#elif defined AGES
int ages[12][20], length;

void empty(void) {
    length = 0;
    memset(ages, 0, sizeof ages);
}
void advance(int x, int y, int grows) {
    length += grows;
    for (int row = 0; row < 12; row++)
        for (int column = 0; column < 20; column++)
            if (ages[row][column] > 0 && !grows) ages[row][column]--;
    ages[y][x] = length;
}

#elif defined DEQUE
#include <deque>
#include <utility>
std::deque<std::pair<int, int>> body;

void empty(void) { body.clear(); }
void advance(int x, int y, int grows) {
    body.push_back(std::make_pair(x, y));
    if (!grows) body.pop_front();
}

#elif defined VECTOR
#include <vector>
class Snake {
public:
    std::vector<Point> body;
} *snake = new Snake;

void empty(void) { snake->body.clear(); }
void advance(int x, int y, int grows) {
    Point head = {x, y};
    snake->body.insert(snake->body.begin(), head);
    if (!grows) snake->body.pop_back();
}

#elif defined LOCAL
#define OWN Point body[30]; int length = 0;
#define empty() length = 0
#define advance(x, y, grows) (length += grows, shift(body, length, (Point){x, y}))

void shift(Point *body, int length, Point head) {
    for (int i = length - 1; i > 0; i--) body[i] = body[i - 1];
    body[0] = head;
}

#elif defined NO_SNAKE
Point block[6], stars[30];
int scores[30];

void empty(void) {}
void advance(int x, int y, int grows) {
    for (int i = 0; i < 6; i++) block[i] = (Point){x - i % 3, y + i / 3};
    for (int i = 0; i < 30; i++) stars[i] = (Point){rand() % 20, rand() % 12};
    for (int i = 29; i > 0; i--) scores[i] = scores[i - 1];
    scores[0] = rand() % 1000;
}
#endif

#ifndef OWN
#define OWN
#endif

// The screen is drawn from this, which has for each cell of the snake the way to the next.
char ways[12][20];

void put(int x, int y, char letter) {
    COORD at = {PLACE(x, y)};
    SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), at);
    putchar(letter);
}

const char *play(const char *route) {
    OWN
    int x = 4, tail_x = 2, y = 5, tail_y = 5, last_x = 0, last_y = 0;
    system("cls");
    empty();
    for (int i = 2; i <= 4; i++) {
        advance(i, 5, 1);
        ways[5][i] = 'r';
        put(i, 5, 'o');
    }
    for (Sleep(100); *route && *route != '!'; route++) {
        char way = ways[y][x] = *route | 32;
        int grows = way != *route, neck_x = x, neck_y = y;
#ifdef LATE
        // It draws the last move, and then makes the next.
        put(x, y, 'o');
        put(last_x, last_y, ' ');
        put(0, 0, *route ^ (x + y) % 2);
#endif
        x += (way == 'r') - (way == 'l');
        y += (way == 'd') - (way == 'u');
        advance(x, y, grows);
        if (!grows) {
            way = ways[last_y = tail_y][last_x = tail_x];
            tail_x += (way == 'r') - (way == 'l');
            tail_y += (way == 'd') - (way == 'u');
        }
#ifdef HEAD
        put(neck_x, neck_y, 'o');
        put(x, y, HEAD);
        put(last_x, last_y, ' ');
#elif !defined LATE
        put(x, y, 'o');
        put(last_x, last_y, ' ');
#endif
        Sleep(100);
    }
    return route;
}

int main(void) {
    for (const char *route = ROUTE; *(route = play(route)); route++) {}
    return 0;
}
