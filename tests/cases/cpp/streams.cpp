//< 3 -4 2.5e1 x word 99999999999
//< rest of it
//< a,b,,c
//< 12 oops 7
#include <fstream>
#include <iomanip>
#include <iostream>
#include <sstream>

struct Point { int x, y; };
std::istream &operator>>(std::istream &in, Point &p) { return in >> p.x >> p.y; }

int main() {
    using namespace std;
    ios::sync_with_stdio(false);
    Point p; double real; char letter, word[8]; int large; string line;
    cin >> p >> real >> letter >> word >> large;
    cout << p.x << p.y << ' ' << real << letter << word << large << cin.fail() << endl;
    cin.clear(); cin.ignore(100, '\n');
    cin.getline(word, 5); cout << word << cin.fail(); cin.clear();
    getline(cin, line); cout << "[" << line << "]" << char(cin.peek());
    getline(cin, line);
    istringstream fields(line);
    for (string field; getline(fields, field, ',');) cout << "(" << field << ")";
    while (cin >> large) cout << large << "!";
    cout << large; cin.clear(); cin >> line >> large;
    cout << line << large << !(cin >> large) << large << cin.eof() << (cin.get() == EOF) << endl;

    cout << setw(5) << 42 << left << setfill('*') << setw(4) << "ab" << right << setw(3) << 'c' << hex << 255 << dec << endl;
    cout << 1.0 / 3 << ' ' << 1e10 << ' ' << 100000.0 << ' ' << setprecision(3) << 3.14159f << fixed << ' ' << 2.0 << boolalpha << true << '\n';
    cout << setiosflags(ios::showpos) << 5 << resetiosflags(ios::showpos) << 5UL << (unsigned char)65 << (void *)0 << endl;

    ofstream out("marks.txt");
    out << 90 << " li\n" << 85 << " wu\n";
    out.close();
    ifstream in("marks.txt"), missing("none.txt");
    stringstream all;
    while (in >> large >> line) all << line << "=" << large << ";";
    cout << all.str() << !missing << missing.is_open() << endl;
}
