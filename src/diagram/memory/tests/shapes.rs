//! That each structure takes its textbook shape, with no word from its program.

use super::*;
use crate::c::File;
use crate::diagram::Tone;
use crate::lesson::{Form, Sources};
use crate::session::Way;

const SEARCH: &str = "int find(int *a, int low, int high) {
    int mid = (low + high) / 2;
    return a[mid];
    }
    int main(void) { int a[] = {10, 20, 30, 40, 50}; int other = 2;
    a[other - 2] = a[4];
    return find(a + 1, 0, 2) - 30; }";

const QUEUE: &str = "typedef struct { int data[8]; int front, rear; } Queue;
    void put(Queue *q, int x) { q->data[q->rear] = x; q->rear = (q->rear + 1) % 8; }
    int take(Queue *q) { int x = q->data[q->front]; q->front = (q->front + 1) % 8; return x; }
    int main(void) { Queue Q; Q.front = Q.rear = 6;
    for (int i = 11; i < 15; i++) put(&Q, i);
    take(&Q);
    return 0;
    }";

fn tone_of(picture: &Picture, text: &str) -> Tone {
    let found = picture.diagram.boxes_at(picture.rect(text).center()).next().unwrap();
    let Shape::Box { tone, .. } = found.shape else { unreachable!() };
    tone
}

#[test]
fn indices_stand_at_their_slots_even_through_a_pointer_into_the_middle() {
    let picture = Picture::at(SEARCH, "return a[mid];");
    assert_eq!(["low", "mid", "high"].map(|it| picture.end_of(it)), ["20", "30", "40"]);
}

#[test]
fn a_copy_between_slots_glides_under_an_arch() {
    let picture = Picture::at(SEARCH, "a[other - 2] = a[4];");
    let setting_out = picture.diagram.tween(&Diagram::default(), 0.0);
    let copies: Vec<_> =
        labels(&setting_out).filter(|it| it.text == "50").map(|it| it.at).collect();
    assert!(copies.len() == 2 && copies[0].distance(copies[1]) < 0.1);
    let is_arch = |item: &Item| item.object.is_none() && matches!(item.shape, Shape::Arrow { .. });
    assert!(picture.diagram.items.iter().any(is_arch));
}

#[test]
fn indices_that_wrap_make_a_ring_unless_the_lesson_says_otherwise() {
    let ring = Picture::at(QUEUE, "return 0;");
    assert_eq!([ring.end_of("Q.front"), ring.end_of("Q.rear")], ["12", "?"]);
    assert!(
        ring.rect("13").top() < ring.rect("12").top()
            && ring.rect("12").top() < ring.rect("11").top()
    );
    assert_eq!(
        ["11", "12", "14"].map(|it| tone_of(&ring, it)),
        [Tone::Filled, Tone::Snake, Tone::Snake]
    );
    let shapes = [(ring.diagram.handles.menus[0].1.name.clone(), Form::Row)].into();
    let row = Picture::of(Lesson { shapes, ..lesson_at(QUEUE, "return 0;") });
    assert_eq!(row.rect("13").top(), row.rect("11").top());
}

#[test]
fn an_array_indexed_by_doubling_is_a_heap_for_its_caller_too() {
    let source = "int child(int *a, int i) { int left = 2 * i + 1; return a[left]; }
        int main(void) { int a[] = {16, 18, 17, 22};
        child(a, 0);
        return 0;
        }";
    let picture = Picture::at(source, "return 0;");
    let places = |text| {
        Vec::from_iter(labels(&picture.diagram).filter(|it| it.text == text).map(|it| it.at))
    };
    let [root, left, right] = ["16", "18", "17"].map(|text| places(text)[1]);
    assert!(left.x < root.x && root.x < right.x && root.y < left.y && left.y < places("16")[0].y);
}

#[test]
fn chains_hang_from_their_own_slots() {
    let source = "#include <stdlib.h>
        typedef struct Arc { int to; struct Arc *next; } Arc;
        struct { struct { char name; Arc *first; } vertices[3]; } G;
        int main(void) { for (int i = 0; i < 6; i++) {
            Arc *p = malloc(sizeof *p); p->to = 10 + i;
            G.vertices[i % 3].name = 'A' + i % 3; p->next = G.vertices[i % 3].first;
            G.vertices[i % 3].first = p; }
        return 0;
        }";
    let picture = Picture::at(source, "return 0;");
    for line in [["'A'", "13", "10"], ["'B'", "14", "11"], ["'C'", "15", "12"]] {
        let at = line.map(|text| picture.rect(text).center());
        assert!(at.is_sorted_by(|one, next| one.x < next.x && one.y == next.y), "{line:?}");
    }
}

#[test]
fn nodes_on_the_stack_and_in_an_array_make_trees_and_a_rotation_only_moves_them() {
    let source = "typedef struct T { int key; struct T *child[2]; } T;
        int main(void) { T pool[40] = {{11}, {12}}, top = {13, {&pool[1]}}, *root = &top;
        pool[1].child[0] = &pool[0];
        root = &pool[1], top.child[0] = 0, root->child[1] = &top;
        return 0;
        }";
    let before = Picture::at(source, "pool[1].child[0] = &pool[0];");
    let after = Picture::at(source, "return 0;");
    assert!(
        before.rect("13").top() < before.rect("12").top()
            && after.rect("12").top() < after.rect("13").top()
    );
    let id = |it: &Picture, key| it.diagram.boxes_at(it.rect(key).center()).next().unwrap().id;
    assert!(["11", "12", "13"].iter().all(|key| id(&before, key) == id(&after, key)));
    assert_eq!(after.folded(), [38]);
}

#[test]
fn a_maze_has_walls_and_a_long_unset_tail_folds() {
    let source = "char maze[3][5] = {\"####\", \"#S.#\", \"####\"};
        int main(void) { int stack[100], y = 1, x = 1; stack[0] = maze[y][x];
        return 0;
        }";
    let picture = Picture::at(source, "return 0;");
    assert_eq!((tone_of(&picture, "#"), picture.folded()), (Tone::Wall, vec![92]));
    assert_eq!(picture.rect("S").top(), picture.rect(".").top());
}

#[test]
fn floats_and_unions_are_read_as_their_types() {
    let source =
        "int main(void) { double half = 0.5; union { int whole; float real; } u; u.real = 1.5f;
        return 0;
        }";
    let picture = Picture::at(source, "return 0;");
    assert!(["0.5", "1.5", "whole", "or real"].iter().all(|it| picture.says(it)));
}

#[test]
fn a_fold_opens_at_the_same_scale() {
    let source =
        "int main(void) { int a[900];\nfor (int i = 0; i < 900; i++) a[i] = i;\nreturn 0;\n}";
    let picture = Picture::at(source, "return 0;");
    let (_, fold) = &picture.diagram.handles.folds[0];
    let opened = scene(&picture.moment, SIZES[0]).draw_opened(&fold.pins);
    let shown = |diagram| {
        boxes(diagram)
            .filter_map(|(item, _)| item.object.as_ref())
            .map(|it| Pin::At(it.at))
            .collect::<Vec<_>>()
    };
    assert!(
        fold.pins
            .iter()
            .all(|pin| shown(&opened).contains(pin) && !shown(&picture.diagram).contains(pin))
    );
    assert_eq!(boxes(&opened).next().unwrap().1.height(), picture.rect("0").height());
}

#[test]
fn an_array_stays_put_while_it_is_sorted() {
    let source = "void swap(int *x, int *y) { int t = *x; *x = *y; *y = t; }
        int main(void) { int a[] = {5, 3, 4, 1, 2};
        for (int i = 1; i < 5; i++)
            for (int j = i - 1; j >= 0 && a[j] > a[j + 1]; j--) swap(&a[j], &a[j + 1]);
        return 0;
        }";
    let mut session = open(lesson_at(source, "for (int i = 1; i < 5; i++)"));
    let mut first_slot = || {
        let moment = session.after(Command::Step(Way::Forward));
        boxes(&scene(&moment, SIZES[0]).draw(Subject::Memory)).next().unwrap().1
    };
    let start = first_slot();
    assert!((0..40).all(|_| first_slot() == start));
}

#[test]
fn a_literal_that_is_indexed_gets_slots_and_a_point_is_one_box() {
    let source = "struct { int x, y; } head = {3, 4};
        int main(void) { char *text = \"abc\", *other = \"xyz\"; int i = 1;
        return text[i] - 'b';
        }";
    let picture = Picture::at(source, "return text[i] - 'b';");
    assert!(picture.end_of("i") == "'b'" && picture.says("\"xyz\"") && picture.says("3,4"));
}

#[test]
fn a_reference_is_another_name_and_a_container_is_its_items() {
    let source = "#include <queue>
        #include <string>
        #include <vector>
        void mark(int &count, std::vector<int> &marks) { int i = 1;
        marks[i] = ++count;
        }
        int main() { int n = 40; std::vector<int> v(3, 77); std::string name = \"Ann\";
        std::queue<int> q; for (int k = 11; k < 15; k++) q.push(k); q.pop();
        mark(n, v);
        }";
    let lesson = Lesson::of_sources("mine", Sources::of(vec![File::new("mine.cpp", source)]));
    let picture =
        Picture::of(Lesson { start: lesson_at("", "marks[i] = ++count;").start, ..lesson });
    assert!(
        ["n = count", "marks", "\"Ann\""].iter().all(|it| picture.says(it)) && !picture.says("11")
    );
    assert_eq!(picture.end_of("i"), "41");
    for (end, item) in [("front", "12"), ("back", "14")] {
        let tag = labels(&picture.diagram).find(|label| label.text == end).unwrap();
        assert!(picture.rect(item).x_range().contains(tag.at.x), "{end}");
    }
}

#[test]
fn a_tail_of_one_value_folds_and_a_copied_struct_names_the_array_that_it_shares() {
    let source = "#include <stdlib.h>
        struct List { int *elem, length; };
        int first(struct List copy) {
        return copy.length;
        }
        int main(void) { struct List a = {malloc(400), 2}; unsigned char s[] = {2, 'h', 'i'};
        for (int i = 0; i < 100; i++) a.elem[i] = i < 2 ? i : 9999;
        return first(a); }";
    let picture = Picture::at(source, "return copy.length;");
    assert_eq!((picture.folded(), picture.end_of("a.elem")), (vec![92], "0"));
    assert!(picture.says("→a.elem") && picture.says("'h'"));
}

#[test]
fn a_large_struct_passed_by_value_is_drawn_once_and_whole() {
    let source = "typedef struct { int arc[9][9]; int count; } Graph;
        int sum(Graph g) { int low[3] = {701, 702, 703};
        g.count = 9;
        return low[0]; }
        int main(void) { Graph first;
        for (int i = 0; i < 81; i++) first.arc[i / 9][i % 9] = 65500 + i;
        return sum(first) - 701; }";
    let picture = Picture::at(source, "g.count = 9;");
    let times = |text: &str| labels(&picture.diagram).filter(|it| it.text == text).count();
    assert!((65500..65581).chain(701..704).all(|value| times(&value.to_string()) == 1));
    assert_eq!(times("1 more object"), 1);
}

#[test]
fn a_waiting_calls_pointer_to_a_variable_is_named() {
    let source = "void set(int *flag, int depth) {
        if (depth) set(flag, depth - 1);
        *flag = 77;
        }
        int main(void) { int done; set(&done, 1); }";
    let picture = Picture::at(source, "*flag = 77;");
    assert!(labels(&picture.diagram).any(|it| it.text == "→main:done"));
}
