use super::clip::clip;
use super::*;
use crate::console::Bounds;
use crate::session::tests::{open, played};
use crate::session::{Command, Moment, Way};
use crate::text::Language;

const SIZE: Vec2 = vec2(600.0, 400.0);

/// One step before the end of a game that prints `first`, and then `last`.
fn after_printing(first: &str, last: &str) -> Moment {
    let source = format!(
        r#"#include <conio.h>
        #include <stdio.h>
        int main(void) {{ _kbhit(); printf("\x1b[?25l" "{first}"); printf("{last}"); _getch(); }}"#
    );
    let mut session = open(played(&source, "", 10));
    session.after(Command::Jump(Way::Forward));
    session.after(Command::Step(Way::Back))
}

fn picture(moment: &Moment) -> Diagram {
    let (lane, language) = (&moment.lanes[0], Language::English);
    draw(Scene { moment, lane, language, size: SIZE, least_text: 0.0 })
}

fn bounds(shape: &Shape) -> Rect {
    match shape {
        Shape::Box { rect, .. } => *rect,
        Shape::Dot { at, radius, .. } => Rect::from_center_size(*at, Vec2::splat(2.0 * radius)),
        Shape::Line { points, .. } | Shape::Polygon { points, .. } => Rect::from_points(points),
        Shape::Label(label) => Rect::from_pos(label.at),
        other => panic!("{other:?}"),
    }
}

#[test]
fn the_signs_of_games_need_no_font_and_stay_in_their_cells() {
    let (rect, color, ground) =
        (Rect::from_min_size(emath::Pos2::ZERO, Vec2::splat(20.0)), Color32::WHITE, Color32::BLACK);
    for letter in "■□●○⊙◎★☆◆◇▲△▼☺☻←↓█▇▀▍▓░─│┌┘┼━┃┏┛╋═║╔╝╬".chars()
    {
        let shapes = Stamp { rect, color, ground }.sign(letter).unwrap();
        assert!(shapes.iter().all(|it| rect.expand(0.01).contains_rect(bounds(it))), "{letter}");
    }
    let corner = Stamp { rect, color, ground }.sign('┌').unwrap();
    let covered = corner.iter().map(bounds).reduce(|one, other| one.union(other)).unwrap();
    assert!(covered.max == rect.max && covered.min.x > 8.0 && covered.min.y > 8.0);
}

#[test]
fn a_screen_fills_its_room_and_has_each_letter_in_its_cell_and_colour() {
    let moment = after_printing(&format!(r"{}\n\x1b[91m得a", "#".repeat(70)), "");
    let diagram = picture(&moment);
    let cells = diagram.cells.unwrap();
    assert!((cells.rect(0, 0, 70).width() - (SIZE.x - 2.0 * MARGIN)).abs() < 0.1);
    let label = |text: &str| {
        let found = diagram.items.iter().find_map(|item| match &item.shape {
            Shape::Label(label) if label.text == text => Some((label.at, label.ink)),
            _ => None,
        });
        found.unwrap()
    };
    let red = Ink::Exact(rgb(Color::Indexed(9)));
    assert_eq!(label("得"), (cells.rect(0, 1, 2).center(), red));
    assert_eq!(cells.cell_at(label("a").0), Some((2, 1)));
}

#[test]
fn only_what_the_last_line_printed_is_outlined() {
    let diagram = picture(&after_printing("ab", "●c"));
    let is_mark = |shape: &&Shape| matches!(shape, Shape::Line { pen, .. } if *pen == MARK);
    let marks: Vec<Rect> =
        diagram.items.iter().map(|it| &it.shape).filter(is_mark).map(bounds).collect();
    assert_eq!(marks, [diagram.cells.unwrap().rect(2, 0, 3).expand(MARK.width / 2.0)]);
}

#[test]
fn a_line_keeps_its_slope_and_is_broken_where_it_leaves() {
    let points = [[2.0, 2.0], [0.0, 0.0], [1024.0, 512.0], [1024.0, 4.0], [0.0, 4.0]];
    let parts = [vec![[2.0, 2.0], [0.0, 0.0], [16.0, 8.0]], vec![[16.0, 4.0], [0.0, 4.0]]];
    assert_eq!(clip(&points, Bounds::new(0, 0, 16, 16)), parts);
}
