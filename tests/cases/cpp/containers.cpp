#include <bits/stdc++.h>
using namespace std;

struct Item {
    int key, order;
    bool operator<(const Item &other) const { return key < other.key; }
};
struct Later { bool operator()(const Item &a, const Item &b) { return a.key > b.key; } };
struct Pupil { string name; vector<int> marks; };
struct Tree { int value; vector<Tree> children; };
bool by_name(const Pupil &a, const Pupil &b) { return a.name < b.name; }
template <class C> void show(const C &all) { for (auto x : all) cout << x << ' '; cout << '\n'; }
vector<int> neighbours[3];

int main() {
    vector<int> v = {5, 3, 8}, w(3, 7), none;
    for (int i = 0; i < 4; i++) v.push_back(v[i]), cout << v.capacity();
    v.insert(v.begin() + 1, 9); v.insert(v.end(), w.begin(), w.end()); v.erase(v.begin() + 2, v.begin() + 4); v.pop_back();
    show(v); sort(v.begin(), v.end(), greater<int>()); show(v);
    v.erase(unique(v.begin(), v.end()), v.end()); sort(v.rbegin(), v.rend()); reverse(v.begin(), v.end()); show(v);
    for (vector<int>::iterator it = none.begin(); it != none.end(); it++) cout << *it;
    cout << *max_element(v.begin(), v.end()) << accumulate(v.begin(), v.end(), 0) << (lower_bound(v.begin(), v.end(), 6) - v.begin()) << (v == w) << min(2, 3) << max(2.5, 1.0) << endl;
    vector<vector<int> > grid(2, vector<int>(3));
    grid[1][2] = 4; grid.push_back(w); grid.resize(5); swap(grid[0], grid[2]); neighbours[1] = grid[1];
    for (const auto &row : grid) show(row);
    show(neighbours[1]);

    vector<Item> items;
    priority_queue<Item> most; priority_queue<Item, vector<Item>, Later> least;
    for (int i = 0; i < 70; i++) { items.push_back({rand() % 6, i}); most.push(items.back()); least.push(items[i]); }
    vector<Item> stable = items;
    sort(items.begin(), items.end()); stable_sort(stable.begin(), stable.end());
    for (size_t i = 0; !most.empty(); most.pop(), least.pop(), i++)
        cout << items[i].order << "/" << stable[i].order << "/" << most.top().order << "/" << least.top().order << " ";

    queue<pair<int, string> > q; stack<char> s; deque<int> d;
    q.push(make_pair(1, "one"));
    pair<int, string> &first = q.front();
    for (int i = 2; i < 30; i++) q.push({i, to_string(i * i)}), s.push('a' + i % 26), i % 2 ? d.push_back(i) : d.push_front(i);
    cout << first.second << q.back().second << q.size() << s.top() << d[3] << endl;
    q.pop(); s.pop(); d.pop_front(); sort(d.begin(), d.end()); show(d);
    cout << q.front().first << s.top() << (make_pair(1, 2) < make_pair(1, 3)) << endl;

    Pupil pupils[] = {{"wu", {1, 2}}, {"li", {3}}, {"an"}};
    sort(pupils, pupils + 3, by_name);
    for (Pupil &p : pupils) cout << p.name << p.marks.size();
    Tree tree = {1}; tree.children.push_back(tree); tree.children.push_back(tree);
    cout << tree.children[1].children.size() << endl;

    string a = "snake", b(3, 'x'), c;
    c = a + "-" + b + '!'; c.insert(0, "<"); c.erase(3, 1); c.replace(1, 2, "SN"); c += c; c[0] = '[';
    cout << c << c.length() << c.find("xx") << c.rfind('!') << (c.find("no") == string::npos) << c.substr(2, 3) << (a < b) << (a == "snake") << endl;
    reverse(a.begin(), a.end()); printf("%s %d %s\n", a.c_str(), stoi("42x"), string(a.rbegin(), a.rend()).c_str());
    int digits[] = {1, 2, 3};
    do cout << digits[0] << digits[1] << digits[2] << ' '; while (next_permutation(digits, digits + 3));
    cout << abs(-2.5) << abs(-3) << sqrt(2) << pow(2, 10) << numeric_limits<int>::max() << endl;
}
