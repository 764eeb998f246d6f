/* A textbook's singly linked list with a head node: Status codes and pointers to pointers. */
#include <stdio.h>
#include <malloc.h>
#include <stdlib.h>

#define TRUE 1
#define FALSE 0
#define OK 1
#define ERROR 0
#define OVERFLOW -2

typedef int Status;
typedef int ElemType;
typedef struct LNode {
    ElemType data;      // 数据域
    struct LNode *next; // 指针域
} LNode, *LinkList;

Status InitList(LinkList *L) {
    *L = (LinkList)malloc(sizeof(LNode));
    if (!(*L)) exit(OVERFLOW);
    (*L)->next = NULL;
    return OK;
}

Status ListInsert(LinkList L, int i, ElemType e) {
    LinkList p = L, s;
    int j = 0;
    while (p && j < i - 1) { p = p->next; ++j; }
    if (!p || j > i - 1) return ERROR;
    s = (LNode *)malloc(sizeof(LNode));
    s->data = e, s->next = p->next;
    p->next = s;
    return OK;
}

Status ListDelete(LinkList L, int i, ElemType *e) {
    LNode *p = L, *q;
    int j;
    for (j = 0; p->next && j < i - 1; j++) p = p->next;
    if (!(p->next) || j > i - 1) return ERROR;
    q = p->next;
    p->next = q->next;
    *e = q->data;
    free(q);
    return OK;
}

Status visit(ElemType e) { printf("%d ", e); } /* No result, and nobody asks for one. */
Status equal(ElemType a, ElemType b) { return a == b ? TRUE : FALSE; }

void ListTraverse(LinkList L, Status (*vi)(ElemType)) {
    for (L = L->next; L; L = L->next) (*vi)(L->data);
    printf("\n");
}

int LocateElem(LinkList L, ElemType e, Status compare(ElemType, ElemType)) {
    int i = 0;
    while ((L = L->next) != NULL)
        if (++i, compare(L->data, e)) return i;
    return 0;
}

void Reverse(LinkList L) {
    LNode *p = L->next, *r;
    L->next = NULL;
    while (p != NULL) { r = p->next; p->next = L->next; L->next = p; p = r; }
}

void RemoveMultiples(LNode **link, int of) {
    while (*link) {
        LNode *node = *link;
        if (node->data % of == 0) { *link = node->next; free(node); }
        else link = &node->next;
    }
}

LNode *Merge(LNode *a, LNode *b) {
    LNode dummy, *tail = &dummy;
    while (a && b) {
        LNode **least = a->data <= b->data ? &a : &b;
        tail = tail->next = *least;
        *least = (*least)->next;
    }
    tail->next = a ? a : b;
    return dummy.next;
}

LNode *Sort(LNode *first) {
    LNode *slow = first, *fast, *second;
    if (first == NULL || first->next == 0) return first;
    for (fast = first->next; fast && fast->next; fast = fast->next->next) slow = slow->next;
    second = slow->next;
    slow->next = NULL;
    return Merge(Sort(first), Sort(second));
}

void main() {
    LinkList L;
    ElemType e;
    int i;
    InitList(&L);
    for (i = 1; i <= 12; i++) ListInsert(L, i / 2 + 1, i * 7 % 13);
    ListTraverse(L, visit);
    printf("插入：%d\n", ListInsert(L, 40, 1));
    if (ListDelete(L, 3, &e) == OK) printf("删除了 %d\n", e);
    printf("%d %d\n", LocateElem(L, 9, equal), LocateElem(L, 99, &equal));
    Reverse(L);
    ListTraverse(L, visit);
    RemoveMultiples(&L->next, 3);
    L->next = Sort(L->next);
    ListTraverse(L, visit);
    e > 3 ? visit(e) : visit(-e);
    for (i = 0; i < 2; i++, visit(i)) visit(0), visit(1);
    while (L) { LinkList next = L->next; free(L); L = next; }
}
