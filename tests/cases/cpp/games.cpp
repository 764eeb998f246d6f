// What games use beyond the usual containers.
#include <algorithm>
#include <array>
#include <iostream>
#include <list>
#include <random>
#include <vector>
using namespace std;

enum class Heading : char { Up = 'w', Down = 's' };
struct Cell {
    int x, y;
    Cell(int x, int y) : x(x), y(y) {}
    virtual ~Cell() {}
    virtual int sum() const { return x + y; }
    bool operator==(const Cell &other) const { return x == other.x && y == other.y; }
};

int main() {
    list<Cell> body = {Cell(1, 1), Cell(2, 1)};
    list<Cell>::iterator kept = body.begin();
    for (int x = 0; x < 20; x++) body.emplace_front(x, 0);
    for (auto at = body.begin(); at != body.end();) {
        if (at->x % 3 == 0) body.erase(at++); else ++at;
    }
    body.insert(kept, Cell(7, 7));
    body.pop_back();
    body.remove(Cell(4, 0));
    for (const Cell &cell : body) cout << cell.sum() << ' ';
    for (auto at = body.rbegin(); at != body.rend(); ++at) cout << at->x;
    cout << ' ' << kept->y << (--body.end())->x << next(body.begin())->x << body.size();
    cout << (find(body.begin(), body.end(), Cell(7, 7)) != body.end()) << '\n';

    array<array<int, 3>, 2> grid = {};
    grid[1].fill(4);
    vector<array<int, 2>> corners;
    corners.push_back({5, 6});
    for (auto &row : grid) for (int number : row) cout << number;
    cout << corners[0][1] << grid.size() << (grid[0] == grid[1]) << (char)Heading::Down << '\n';

    mt19937 twister(7);
    default_random_engine plain(7);
    uniform_int_distribution<> column(-3, 40);
    for (int i = 0; i < 700; i++) twister();
    for (int i = 0; i < 9; i++) cout << column(twister) << ' ' << column(plain) << ' ';
    random_device device;
    mt19937 seeded(device());
    cout << (uniform_int_distribution<int>(1, 6)(seeded) < 7) << '\n';
}
