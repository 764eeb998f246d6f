/* A base/top stack that grows with realloc, a sequential list, and their usual exercises. */
#include "stdio.h"
#include "stdlib.h"
#include "string.h"

#define STACK_INIT_SIZE 2
#define STACKINCREMENT 3
#define MaxSize 20
typedef enum { ERROR, OK } Status;
typedef long SElemType;
typedef struct { SElemType *base; SElemType *top; int stacksize; } SqStack;
typedef struct { int data[MaxSize]; int length; } SqList;

void InitStack(SqStack *S) {
    (*S).top = (*S).base = (SElemType *)malloc(STACK_INIT_SIZE * sizeof(SElemType));
    S->stacksize = STACK_INIT_SIZE;
}

int StackEmpty(SqStack S) { return S.top == S.base; }
SElemType GetTop(SqStack S) { return *(S.top - 1); }

Status Push(SqStack *S, SElemType e) {
    if (S->top - S->base >= S->stacksize) {
        S->base = (SElemType *)realloc(S->base, (S->stacksize + STACKINCREMENT) * sizeof(SElemType));
        if (!S->base) return ERROR;
        S->top = S->base + S->stacksize;
        S->stacksize += STACKINCREMENT;
    }
    *S->top++ = e;
    return OK;
}

SElemType Pop(SqStack *S) { return *--S->top; }

int rank(int op) {
    switch (op) {
    case '+': case '-': return 1;
    case '*':
    case '/': return 2;
    default: return 0;
    }
}

void reduce(SqStack *numbers, SqStack *ops) {
    long b = Pop(numbers), a = Pop(numbers);
    switch (Pop(ops)) {
    case '+': a += b; break;
    case '-': a -= b; break;
    case '*': a *= b; break;
    case '/': a /= b;
    }
    Push(numbers, a);
}

long evaluate(const char *s) {
    SqStack numbers, ops;
    long n;
    InitStack(&numbers); InitStack(&ops);
    while (*s != '\0') {
        if (*s >= '0' && *s <= '9') {
            for (n = 0; *s >= '0' && *s <= '9'; s++) n = n * 10 + (*s - '0');
            Push(&numbers, n);
            continue;
        } else if (*s == '(') Push(&ops, *s);
        else if (*s == ')') {
            while (GetTop(ops) != '(') reduce(&numbers, &ops);
            Pop(&ops);
        } else {
            while (!StackEmpty(ops) && rank(GetTop(ops)) >= rank(*s)) reduce(&numbers, &ops);
            Push(&ops, *s);
        }
        s++;
    }
    while (!StackEmpty(ops)) reduce(&numbers, &ops);
    n = Pop(&numbers);
    free(numbers.base); free(ops.base);
    return n;
}

void Insert(SqList *L, int i, int e) {
    int *p, *q = &(L->data[i - 1]);
    for (p = L->data + L->length - 1; p >= q; --p) *(p + 1) = *p;
    *q = e;
    ++L->length;
}

void Print(SqList L) { /* Most of the copy is unset. */
    for (int *p = L.data; p != &L.data[L.length]; p++) printf("%3d", *p);
    putchar('\n');
}

int main(int argc, char *argv[]) {
    SqStack S;
    SqList L, copy;
    int n = 1348;
    InitStack(&S);
    do Push(&S, n % 8); while (n /= 8);
    printf("%ld %ld ", Pop(&S), Pop(&S));
    while (!StackEmpty(S)) printf("%ld", Pop(&S));
    printf("\n%ld %ld\n", evaluate("3*(7-2)+((100))/7"), evaluate("1-2-3*(4-(5-(6-(7*8))))"));
    L.length = 0;
    for (n = 0; n < 6; n++) Insert(&L, n / 2 + 1, n * n);
    copy = L;
    Insert(&copy, 1, -1);
    Print(L); Print(copy);
    return argc + (argv[argc] == NULL) + 256;
}
