/* Arrays of several dimensions: graphs, a maze and matrices. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define MVNum 6
#define INF 0x3f3f3f3f

typedef int AdjMatrix[MVNum][MVNum];
typedef struct { char vexs[MVNum]; AdjMatrix arcs; int vexnum; } MGraph;
typedef struct ArcNode { int adjvex; struct ArcNode *nextarc; } ArcNode;
typedef struct VNode { char data; ArcNode *firstarc; } VNode, AdjList[MVNum];
typedef struct { AdjList vertices; enum { DG, UDG = 4, DN } kind; } ALGraph;

_Bool visited[MVNum];
int edges[][3] = {0, 2, 10, 0, 4, 30, {0, 5, 100}, 1, 2, 5, {2, 3, 50}, [6] = {4, 3, 20}, {4, 5, 60}, [5] = {3, 5, 10}};
char maze[5][8] = {"S.#....", ".##.##.", "....#..", "#.#.#.#", "..#...E"};
const int dir[4][2] = {{-1, 0}, {1, 0}, {0, 1}, {0, -1}};

void DFS(ALGraph *G, int v) {
    visited[v] = 7;
    putchar(G->vertices[v].data);
    for (ArcNode *p = G->vertices[v].firstarc; p; p = p->nextarc)
        if (!visited[p->adjvex]) DFS(G, p->adjvex);
}

void Floyd(MGraph G, int (*D)[MVNum]) {
    memcpy(D, G.arcs, sizeof G.arcs);
    for (int k = 0; k < G.vexnum; k++)
        for (int i = 0; i < G.vexnum; i++)
            for (int j = 0; j < G.vexnum; j++)
                if (D[i][k] + D[k][j] < *(*(D + i) + j)) D[i][j] = D[i][k] + D[k][j];
}

int walk(char m[][8], int r, int c) {
    if (r < 0 || r > 4 || c < 0 || c > 6 || m[r][c] == '#' || m[r][c] == '*') return 0;
    if (m[r][c] == 'E') return 1;
    m[r][c] = '*';
    for (int d = 0; d < 4; d++) if (walk(m, r + dir[d][0], c + dir[d][1])) return 1;
    m[r][c] = '.';
    return 0;
}

int main() {
    MGraph G = {"ABCDEF", .vexnum = MVNum};
    static ALGraph A = {.kind = DN};
    AdjMatrix D;
    short cube[2][3][4], *flat = &cube[0][0][0];
    memset(G.arcs, 0x3f, sizeof(G.arcs));
    for (int (*e)[3] = edges; e < edges + sizeof edges / sizeof *edges; e++) {
        ArcNode *arc = malloc(sizeof(ArcNode));
        G.arcs[(*e)[0]][e[0][1]] = (*e)[2];
        *arc = (ArcNode){(*e)[1], A.vertices[**e].firstarc};
        A.vertices[**e].firstarc = arc;
    }
    for (int v = 0; v < MVNum; v++) A.vertices[v].data = G.vexs[v];
    DFS(&A, 0);
    printf(" %d %d %zu %zu\n", visited[0], A.kind, sizeof G, sizeof A);
    Floyd(G, D);
    for (int *p = D[0]; p < D[0] + MVNum * MVNum; p++) printf("%d ", *p == INF ? -1 : *p);
    for (int i = 0, *p = G.arcs[0]; i < MVNum * MVNum; i++) putchar(p[i] == INF ? '.' : '+');
    printf("\n%d\n", walk(maze, 0, 0));
    for (int r = 0; r < 5; r++) puts(maze[r]);
    for (int i = 0; i < 24; i++) flat[i] = i * 3000;
    printf("%d %zu %zu %ld\n", cube[1][2][3], sizeof cube[0], sizeof **cube, &cube[1][2] - cube[1]);
    int **rows = (int **)malloc(8 * sizeof(int *));
    for (int i = 0; i < 8; i++) {
        rows[i] = (int *)calloc(i + 2, sizeof(int));
        for (int j = *rows[i] = 1; j <= i; j++) rows[i][j] = rows[i - 1][j - 1] + rows[i - 1][j];
    }
    printf("%d\n", rows[7][3]);
    return 0;
}
