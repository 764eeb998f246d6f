//! What is said of the steps and the values of C++.

use super::sentences::assert_lesson_says;
use super::*;
use crate::c::File;
use crate::lesson::{Sources, Typed};
use crate::text::Language;

fn program(code: &str) -> Lesson {
    let text = format!("#include <bits/stdc++.h>\nusing namespace std;\n{code}");
    Lesson::of_sources("mine", Sources::of(vec![File::new("mine.cpp", &text)]))
}

#[test]
fn a_reference_is_another_name() {
    assert_lesson_says(
        program(
            "int &larger(int &a, int &b) { return a > b ? a : b; }
            int main() {
                int x = 1, y[2] = {2, 3};
                int &r = y[1];
                r = 4;
                larger(x, r) = 0;
                swap(x, y[0]);
                bool is_done = x > 0;
            }",
        ),
        &[
            "`r` is another name for `y[1]`.",
            "`r` becomes `4`.",
            "larger is called with `a` as another name for `x` in main, \
            `b` as another name for `y[1]` in main.",
            "larger returns a reference to `y[1]` in main.",
            "`x` becomes `2`. `y[0]` becomes `1`.",
            "`is_done` becomes `true`.",
        ],
    );
}

#[test]
fn an_object_is_made_used_and_ended() {
    assert_lesson_says(
        program(
            "struct Node { int data; Node *next; Node(int d) : data(d), next(nullptr) {} };
            template <class T> class Stack {
                Node *top;
            public:
                Stack() { top = nullptr; }
                ~Stack() { delete top; }
                void push(T x) { top = new Node(x); }
            };
            int main() {
                Stack<int> s;
                s.push(7);
                int *row = new int[4];
                delete[] row;
            }",
        ),
        &[
            "The constructor Stack<int>::Stack is called.",
            "`s` becomes `{top: NULL}`.",
            "Stack<int>::push is called on `s` in main with `x = 7`.",
            "The constructor Node::Node is called with `d = 7`.",
            "`top` now points to the node that holds `7`.",
            "`row` now points to a new array of 4 `int`.",
            "This frees an array of 4 `int`. Pointers to it now dangle.",
            "The destructor Stack<int>::~Stack is called for `s` in main.",
            "This frees the node that holds `7`. Pointers to it now dangle.",
        ],
    );
}

const CONTAINERS: &str = r#"vector<int> near[3];
    struct Game { deque<pair<int, int>> body; } game;
    int main() {
        queue<int> q;
        q.push(3);
        q.push(4);
        q.pop();
        stack<char> s;
        s.push('(');
        priority_queue<int> best;
        best.push(1);
        best.push(9);
        near[2].push_back(5);
        game.body.push_front({1, 2});
        vector<int> v = {3, 1, 2};
        sort(v.begin(), v.end());
        v[0] = 8;
        auto it = v.begin() + 1;
        vector<vector<int>> g(2);
        g[1].push_back(6);
        vector<vector<int>> wide(40, vector<int>(1));
        string name;
        int n;
        cin >> name >> n;
        name += "!";
        vector<string> names;
        names.push_back(name);
        cout << name << n << endl;
        for (int item : v)
            n += item;
        return 0;
    }"#;

fn containers() -> Lesson {
    Lesson { input: Typed { text: "Ann 12".into(), is_ended: true }, ..program(CONTAINERS) }
}

#[test]
fn a_container_says_what_it_holds_now() {
    assert_lesson_says(
        containers(),
        &[
            "`q` is now empty.",
            "`q` now holds `{front 3, 4}`.",
            "`q` now holds `{front 4}`.",
            "`s` now holds `{top '('}`.",
            "`best` now holds `{top 9, 1}`.",
            "`near[2]` now holds `{5}`.",
            "`game.body` now holds `{{first: 1, second: 2}}`.",
            "`v` now holds `{3, 1, 2}`.",
            "`v` now holds `{1, 2, 3}`.",
            "`v[0]` becomes `8`.",
            "`it` now points to the item `2`.",
            "`g[1]` now holds `{6}`.",
            "`wide` now holds `{{0}, {0}, {0}, {0}, {0}, …, {0}}`.",
            "Read from the input: `name = \"Ann\"`, `n = 12`.",
            "`name` now holds `\"Ann!\"`.",
            "`names` now holds `{\"Ann!\"}`.",
            "`\"Ann!12\\n\"` is printed.",
        ],
    );
}

#[test]
fn a_watch_spells_a_container_as_what_it_is() {
    let has_printed = |moment: &Moment| !moment.lanes[0].machine().output().is_empty();
    let moment = open(containers()).walk().find(has_printed).unwrap();
    let watch = |text| moment.watch(moment.lanes[0].machine(), text, Language::English).unwrap().0;
    assert_eq!(
        ["name", "q", "g", "near"].map(watch),
        ["\"Ann!\"", "{front 4}", "{{}, {6}}", "{{}, {}, {5}}"]
    );
}
