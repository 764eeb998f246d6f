//! Small programs, each of which stands for a way in which a picture can mislead.

use super::*;
use crate::diagram::Tone;

fn source(name: &str) -> String {
    std::fs::read_to_string(format!("tests/cases/pictures/{name}.c")).unwrap()
}

/// So many steps in.
#[track_caller]
fn after(name: &str, then: u64) -> Picture {
    let start = Start { move_number: 1, then, ..Start::default() };
    Picture::of(Lesson { start, ..Lesson::of_program(name, source(name)) })
}

#[track_caller]
fn at_end(name: &str) -> Picture {
    Picture::at(&source(name), "return 0;")
}

#[test]
fn an_arrow_ends_on_the_very_field() {
    let picture = at_end("pointer-to-field");
    assert_eq!(
        ["q.end", "link", "key", "middle"].map(|it| picture.end_of(it)),
        ["∧", "", "6", "6"]
    );
}

#[test]
fn a_block_is_what_it_was_made_as() {
    let pupils = after("embedded-link", 22);
    assert!(
        ["mark", "hook.next", "10", "20", "30"].iter().all(|it| pupils.says(it))
            && !pupils.says("?")
    );
    assert!(after("void-pointer", 6).says("700") && after("void-pointer", 7).says("700"));
    let lost = after("leaked-node", 10);
    assert!(
        ["Leaked: no pointer leads here", "data", "42", "next", "∧"].iter().all(|it| lost.says(it))
    );
    assert!(lost.says("dangling") && lost.says("NULL") && !lost.says("front"));
}

#[test]
fn every_pointer_has_a_target_or_says_what_it_is() {
    let statics = at_end("static-local");
    assert_eq!([statics.end_of("a"), statics.end_of("b")], ["12", "504"]);
    assert!(after("function-pointer", 2).says("add"));
    let full = at_end("full-stack");
    for (pointer, last) in [("s.top", "30"), ("end", "30"), ("p", "3")] {
        let Shape::Arrow { points, target: None, .. } = full.arrow(pointer) else {
            panic!("{pointer}")
        };
        let past = points[points.len() - 1].x - full.rect(last).right();
        assert!((0.0..40.0).contains(&past), "{pointer} ends {past} past the last slot");
    }
}

#[test]
fn text_is_shown_as_text() {
    let picture = at_end("names");
    assert!(
        ["\"Bob\"", "\"张三\"", "\"hi 你好\"", "\"<b>&amp;</b>\""]
            .iter()
            .all(|it| picture.says(it))
    );
}

#[test]
fn what_the_step_wrote_is_never_folded() {
    let far = after("far-row", 2);
    let rows = labels(&far.diagram).filter(|it| it.align == emath::Align2::RIGHT_CENTER).count();
    assert!(far.says("250") && far.says("7"));
    assert_eq!(rows + far.folded().iter().sum::<usize>(), 300);
    let fields = Picture::at(&source("many-fields"), "r.n = 99;");
    let is_written = |(item, rect): (&Item, Rect)| {
        matches!(item.shape, Shape::Box { tone: Tone::Written, .. }) && rect == fields.rect("99")
    };
    assert!(fields.says("n") && boxes(&fields.diagram).any(is_written));
}

#[test]
fn the_folds_of_a_long_list_and_of_a_large_tree_add_up() {
    for name in ["long-list", "large-tree"] {
        let picture = at_end(name);
        let is_key = |(item, _): &(&Item, Rect)| {
            item.object.as_ref().is_some_and(|it| it.ty.int().is_some())
        };
        let shown = boxes(&picture.diagram).filter(is_key).count();
        assert_eq!(shown + picture.folded().iter().sum::<usize>(), 10_000);
        // One arrow into each but the first, so all of them hang together.
        let is_link = |item: &&Item| {
            matches!(item.shape, Shape::Arrow { .. })
                && item.object.as_ref().is_some_and(|it| it.at.block.is_some())
        };
        assert_eq!(
            picture.diagram.items.iter().filter(is_link).count() + 1,
            shown + picture.folded().len()
        );
    }
}

#[test]
fn deep_recursion_folds_between_whole_calls() {
    let start = Start { move_number: 1, steps: vec![u64::MAX], ..Start::default() };
    let picture = Picture::of(Lesson { start, ..Lesson::of_program("deep", source("deep-stack")) });
    let count = |text| picture.diagram.words().filter(|word| *word == text).count();
    assert_eq!(1 + count("fill()") + picture.folded()[0], 10_000);
    assert!(picture.says(&format!("fill() × {}", picture.folded()[0])));
    assert_eq!(
        count("fill()"),
        boxes(&picture.diagram)
            .filter(|(it, _)| it
                .object
                .as_ref()
                .is_some_and(|it| it.ty.int() == Some(crate::c::Int::I32)))
            .count()
            / 2
    );
}

#[test]
fn a_tree_with_parent_pointers_is_a_tree() {
    let picture = at_end("parent-pointers");
    let at = ["1", "2", "3", "4", "5", "6", "7"].map(|key| picture.rect(key).center());
    assert!(at.is_sorted_by(|one, next| one.x < next.x));
    assert!(at[3].y < at[1].y && at[1].y == at[5].y && at[1].y < at[0].y);
    assert_eq!(picture.end_of("root->left->parent"), "4");
}

#[test]
fn a_doubly_linked_circle_runs_along_next() {
    let picture = at_end("doubly-circular");
    let at = ["0", "1", "2", "3"].map(|key| picture.rect(key).center());
    assert!(at.is_sorted_by(|one, next| one.x < next.x && one.y == next.y));
}
