/* Circular, linked and double-ended queues, and the Josephus ring. */
#include <stdio.h>
#include <stdlib.h>
#include <stdbool.h>
#define MAXQSIZE 5

typedef struct { int x, y; } Point;
typedef struct { Point base[MAXQSIZE]; unsigned front, rear; } SqQueue;
typedef struct QNode { char data; struct QNode *next; } QNode, *QueuePtr;
typedef struct { QueuePtr front, rear; } LinkQueue;
struct DuLNode;
typedef struct DuLNode *DuLinkList;
struct DuLNode { int data; DuLinkList prior, next; };

bool EnQueue(SqQueue *Q, Point e) {
    if ((Q->rear + 1) % MAXQSIZE == Q->front) return false;
    Q->base[Q->rear] = e;
    Q->rear = (Q->rear + 1) % MAXQSIZE;
    return true;
}

Point DeQueue(SqQueue *Q) {
    unsigned at = Q->front++;
    Q->front %= MAXQSIZE;
    return Q->base[at];
}

static void append(LinkQueue *Q, char c) {
    QueuePtr p = calloc(1, sizeof *p);
    p->data = c;
    Q->rear->next = p;
    Q->rear = p;
}

static char take(LinkQueue *Q) {
    QueuePtr p = Q->front->next;
    char c = p->data;
    Q->front->next = p->next;
    if (Q->rear == p) Q->rear = Q->front;
    free(p);
    p = NULL;
    return c;
}

void josephus(int n, int m) {
    DuLinkList p = NULL, new;
    for (int i = 1; i <= n; i++) {
        new = (struct DuLNode *)malloc(sizeof(struct DuLNode));
        *new = (struct DuLNode){.data = i, .prior = p ? p : new, .next = p ? p->next : new};
        new->prior->next = new;
        new->next->prior = new;
        p = new;
    }
    for (; n > 0; n--) {
        for (int i = 0; i < m; i++) p = p->next;
        DuLinkList delete = p;
        p->prior->next = p->next;
        p->next->prior = p->prior;
        p = p->prior;
        printf("%d%s", delete->data, n > 1 ? " -> " : "\n");
        free(delete);
    }
}

int main(void) {
    SqQueue Q;
    LinkQueue L;
    Q.front = Q.rear = 0;
    for (int i = 0; i < 14; i++) {
        if (!EnQueue(&Q, (Point){i, -i})) {
            Point p = DeQueue(&Q);
            printf("(%d,%d) %d %u\n", p.x, p.y, DeQueue(&Q).y, Q.front);
        }
    }
    L.front = L.rear = (QueuePtr)malloc(sizeof(QNode));
    for (const char *s = "snake"; *s; append(&L, *s++)) {}
    while (L.front != L.rear) putchar(take(&L) - 'a' + 'A');
    puts("");
    josephus(9, 4);
    exit(3);
}
