#include <iostream>
#include <string>
using namespace std;

template <class T> class List;
template <typename T> struct Node {
    T value;
    Node<T> *next;
    Node(const T &value, Node *next = NULL) : value(value), next(next) {}
};
template <class T> class List {
public:
    class iterator {
        Node<T> *at;
    public:
        iterator(Node<T> *at) : at(at) {}
        T &operator*() { return at->value; }
        iterator &operator++() { at = at->next; return *this; }
        bool operator!=(const iterator &other) const { return at != other.at; }
    };
    List();
    ~List() { while (head) { Node<T> *old = head; head = head->next; delete old; } }
    void push(const T &value);
    Node<T> *find(T value) const;
    iterator begin();
    iterator end() { return iterator(0); }
    void each(void (*visit)(T &)) { for (T &value : *this) visit(value); }
    template <class U> friend ostream &operator<<(ostream &, List<U> &);
    static int lists;
private:
    Node<T> *head;
    int size;
};
template <class T> int List<T>::lists = 0;
template <class T> List<T>::List() : head(nullptr), size(0) { lists++; }
template <class E> void List<E>::push(const E &value) { head = new Node<E>(value, head); size++; }
template <class T> Node<T> *List<T>::find(T value) const {
    Node<T> *p = head;
    while (p && p->value != value) p = p->next;
    return p;
}
template <class T> typename List<T>::iterator List<T>::begin() { return iterator(head); }
template <class U> ostream &operator<<(ostream &out, List<U> &list) {
    for (typename List<U>::iterator at = list.begin(); at != list.end(); ++at) out << *at << ">";
    return out << list.size;
}

template <class T, int Room = 2> struct Ring { T slots[Room]; int room() const { return Room; } };
template <class T> T twice(T value);
template <class T> const char *shape(T) { return "any"; }
template <class T> const char *shape(T *) { return "pointer"; }
const char *shape(int) { return "int"; }
template <class T, int N> int length(T (&)[N]) { return N; }
template <class T> void show(T &value) { cout << "[" << value << "]"; }
template <class T> T sum(T values[], int count) { return count ? values[0] + sum(values + 1, count - 1) : T(); }

int main() {
    List<int> numbers, more;
    List<string> words;
    for (int i = 0; i < 3; i++) numbers.push(twice(i)), words.push(twice<string>("ab") + char('0' + i));
    cout << numbers << " " << words << " " << List<int>::lists << (numbers.find(2) != 0) << (words.find("x") != 0) << endl;
    words.each(show<string>);
    Ring<Ring<char, 5>> rings;
    double reals[] = {0.5, 1.25};
    cout << rings.room() << rings.slots[0].room() << shape(1) << shape(1.0) << shape(reals) << length(reals) << sum(reals, 2) << endl;
}
template <class T> T twice(T value) { return value + value; }
