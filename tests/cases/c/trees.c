/* Binary, search and AVL trees, and a Huffman table counted from 1. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <limits.h>
#define max(a, b) ((a) > (b) ? (a) : (b))

typedef struct BiTNode {
    int data, height;
    struct BiTNode *lchild, *rchild;
} BiTNode, *BiTree;
typedef struct { unsigned int weight, parent, lchild, rchild; } HTNode, *HuffmanTree;

int count;
int Depth(BiTree);
void Levels();

void Create(BiTree *T, char **text) {
    char ch = *(*text)++;
    if (ch == '#') { *T = NULL; return; }
    if (!(*T = (BiTNode *)malloc(sizeof(BiTNode)))) exit(-1);
    (*T)->data = ch;
    Create(&(*T)->lchild, text);
    Create(&((*T)->rchild), text);
}

void InOrder(BiTree T, const char *format) {
    BiTree stack[32], p = T;
    int top = -1;
    while (p || top != -1)
        if (p) stack[++top] = p, p = p->lchild;
        else { p = stack[top--]; printf(format, p->data); p = p->rchild; }
    printf("\n");
}

int Depth(BiTree T) { return T == NULL ? 0 : 1 + max(Depth(T->lchild), Depth(T->rchild)); }

void Levels(BiTree T) {
    BiTree queue[32], *front = queue, *rear = queue;
    for (*rear++ = T; front < rear; front++) {
        printf("%d ", (*front)->data);
        if (front[0]->lchild) *rear++ = front[0]->lchild;
        if ((**front).rchild) *rear++ = (**front).rchild;
    }
    printf("| %td\n", rear - queue);
}

/* The call changes the very variable that it is added to. */
int Visit(BiTree T) {
    if (!T) return 0;
    count += Visit(T->lchild);
    count -= Visit(T->rchild) - 2;
    return 1;
}

static inline int height(BiTree T) { return T ? T->height : 0; }
static BiTree updated(BiTree T) { T->height = max(height(T->lchild), height(T->rchild)) + 1; return T; }
BiTree Right(BiTree y) { BiTree x = y->lchild; y->lchild = x->rchild; x->rchild = updated(y); return updated(x); }
BiTree Left(BiTree x) { BiTree y = x->rchild; x->rchild = y->lchild; y->lchild = updated(x); return updated(y); }

BiTree Insert(BiTree T, int key) {
    if (!T) {
        T = malloc(sizeof *T);
        memset(T, 0, sizeof *T);
        T->data = key;
    } else if (key < T->data) T->lchild = Insert(T->lchild, key);
    else if (key > T->data) T->rchild = Insert(T->rchild, key);
    switch (height(T->lchild) - height(T->rchild)) {
    case 2:
        if (key > T->lchild->data) T->lchild = Left(T->lchild);
        return Right(T);
    case -2:
        if (key < T->rchild->data) T->rchild = Right(T->rchild);
        return Left(T);
    }
    return updated(T);
}

void Destroy(BiTree *T) { if (*T) { Destroy(&(*T)->lchild); Destroy(&(*T)->rchild); free(*T); *T = 0; } }

void Huffman(const int w[], int n) {
    int m = 2 * n - 1, i;
    HuffmanTree HT = (HuffmanTree)malloc((m + 1) * sizeof(HTNode));
    char **HC = (char **)malloc((n + 1) * sizeof(char *)), *cd = (char *)malloc(n * sizeof(char));
    for (i = 1; i <= m; ++i) HT[i] = (HTNode){i <= n ? w[i - 1] : 0};
    for (i = n + 1; i <= m; ++i)
        for (int side = 0; side < 2; side++) {
            unsigned least = UINT_MAX, s;
            for (int j = 1; j < i; j++) if (!HT[j].parent && HT[j].weight < least) least = HT[s = j].weight;
            HT[s].parent = i;
            *(side ? &HT[i].rchild : &HT[i].lchild) = s;
            HT[i].weight += least;
        }
    cd[n - 1] = '\0';
    for (i = 1; i <= n; ++i) {
        int start = n - 1, c, f;
        for (c = i, f = HT[i].parent; f != 0; c = f, f = HT[f].parent) cd[--start] = "10"[HT[f].lchild == c];
        HC[i] = (char *)malloc(n - start);
        printf("%-4d%8s\n", w[i - 1], strcpy(HC[i], &cd[start]));
    }
}

int main() {
    BiTree T;
    char *text = "ABC##DE#G##F###";
    Create(&T, &text);
    InOrder(T, "%c");
    Visit(T);
    printf("%d %d\n", Depth(T), count);
    Destroy(&T);
    for (int i = 0; i < 20; i++) T = Insert(T, i * 37 % 23);
    InOrder(T, "%d,");
    Levels(T);
    Huffman((int[]){5, 29, 7, 8, 14, 23, 3, 11}, 8);
}
