// Every constructor, copy and destructor prints, so their order is judged too.
#include <iostream>
#include <cstdlib>
using std::cout;

class Noisy {
    int id;
    static int made;
    friend std::ostream &operator<<(std::ostream &, const Noisy &);
    friend class Box;
public:
    Noisy() : id(++made) { cout << "+" << id; }
    Noisy(int id) : id(id) { cout << "+" << id; }
    Noisy(const Noisy &other) : id(other.id + 100) { cout << "c" << id; }
    ~Noisy();
    Noisy &operator=(const Noisy &other) { id = other.id + 1000; cout << "=" << id; return *this; }
    Noisy operator+(const Noisy &other) const { return Noisy(id + other.id); }
    Noisy &operator++() { ++id; return *this; }
    Noisy operator++(int) { Noisy old(*this); id++; return old; }
    int operator[](int times) const { return id * times; }
    int operator()(int a, int b) { return id + a * b; }
    explicit operator bool() const { return id > 0; }
    friend bool operator<(const Noisy &a, const Noisy &b) { return a.id < b.id; }
    static int count() { return made; }
    int get() { return id; }
    int get() const { return -id; }
};
int Noisy::made = 0;
Noisy::~Noisy() { cout << "-" << id; }
std::ostream &operator<<(std::ostream &out, const Noisy &n) { return out << "<" << n.id << ">"; }

class Box {
public:
    struct Lid { int size; Lid(int size = 3) : size(size) {} };
    Box() : Box(50) { cout << "b"; }
    explicit Box(int id);
    Lid *lid();
protected:
    Noisy first, pair[2];
    Lid top;
};
Box::Box(int id) : first(id), top(first.id + 1) {}
Box::Lid *Box::lid() { return &top; }
struct Crate : public Box {
    Noisy label;
    Crate(int id) : Box(id), label(id + 1) { cout << first; }
};
struct Plain { Noisy inner; int number; };

Noisy global(9);
Noisy named() { Noisy one(20); ++one; return one; }
Noisy either(bool which) { Noisy a(21), b(22); if (which) return a; return b; }
int take(Noisy n) { return n.get(); }
void keep() { static Noisy kept(30); }

int main() {
    { Noisy a, b = a, c = 5; a = c; cout << a + b << a++ << b[2] << c(2, 3) << (a < b) << Noisy::count(); }
    cout << "\n";
    { Noisy n = named(); Noisy e = either(false); cout << take(n) << take(Noisy(4)) << take(6); }
    cout << "\n";
    { const Noisy &r = Noisy(7); cout << r.get(); if (r && Noisy(8).get() == 0 && Noisy(10)) cout << "?"; }
    cout << "\n";
    { Box box, copy = box; copy = box; Crate crate(60); Box &base = crate; cout << base.lid()->size; }
    cout << "\n";
    { Plain p = {Noisy(11), 1}, q[2] = {{12, 2}}; Plain *r = new Plain[2]; delete[] r; delete new Noisy(p.inner); }
    cout << "\n";
    for (int i = 0; i < 3; i++) { Noisy loop(40 + i); if (i == 0) continue; keep(); if (i == 1) goto done; }
done:
    Noisy last(70);
    if (last) exit(3);
}
