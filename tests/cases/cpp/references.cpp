// A textbook's list: references, new and delete, overloads and default arguments.
#include <iostream>
#include <cstdio>
using namespace std;

typedef struct LNode { int data; struct LNode *next; } LNode, *LinkList;
const int MaxSize = 4;
enum Colour { Red, Green = 5, Blue };
enum class Side { Left, Right };
struct Table { int slots[MaxSize]; int length = 0; Table *other = nullptr; };

bool Init(LinkList &L) { L = new LNode; L->next = NULL; return true; }
void Push(LinkList &L, int value = 7, bool twice = false) {
    L->next = new LNode{value, L->next};
    if (twice) Push(L, value + 1);
}
void Destroy(LinkList &L) { while (L) { LNode *p = L; L = L->next; delete p; } }
void Walk(LinkList L, void (Visit)(int &)) { for (L = L->next; L; L = L->next) Visit(L->data); }
void Show(int &value) { cout << value++ << ' '; }
int &Larger(int &a, int &b) { return a > b ? a : b; }
const char *Kind(int) { return "int"; }
const char *Kind(char) { return "char"; }
const char *Kind(double) { return "double"; }
const char *Kind(const char *) { return "text"; }
const char *Kind(bool) { return "bool"; }
int Count() { static int calls = MaxSize * 2, *first = new int(calls); return calls++ + *first; }
int Next() { static int n; return ++n; }
int early = Next() * 10;

int main() {
    LinkList L;
    Init(L);
    Push(L); Push(L, 1); Push(L, 3, true);
    Walk(L, Show); Walk(L, Show);
    Destroy(L);
    int a = 1, b = 2, &r = a;
    Larger(a, b) += 10;
    r++;
    cout << a << b << endl;
    short small = 1;
    cout << Kind(small) << Kind('a') << Kind(1.5f) << Kind("s") << Kind(a < b) << Kind(a ? 'x' : 'y') << Kind(Blue) << '\n';
    int n = 3, *zeros = new int[n](), *some = new int[4]{1, 2}, **rows = new int *[n];
    int (*grid)[2] = new int[n][2]();
    rows[0] = zeros;
    printf("%d %d %d %d %d\n", rows[0][2], some[1], some[3], grid[2][1], (int)sizeof(Table));
    delete[] zeros; delete[] some; delete[] rows; delete[] grid;
    Table t, u = {{1, 2}}, *v = new Table();
    cout << t.length << u.slots[1] << u.slots[3] << u.length << v->slots[0] << (v->other == nullptr) << endl;
    delete v;
    int cells[] = {4, 5, 6}, sized[n] = {9};
    for (int &cell : cells) cell *= 2;
    for (auto cell : cells) cout << cell << ",";
    cells[Next() - 1] = Next();
    Side side = Side::Right;
    cout << cells[1] << cells[2] << Count() << Count() << early << sized[0] << sized[2] << (side == Side::Right) << int(2.9) << static_cast<double>(n) / 2 << endl;
    cout << Next() << Next() << endl;
}
