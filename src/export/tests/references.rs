//! A few pictures that must not change by accident. `INSTA_UPDATE=always` accepts a change.

use emath::{Pos2, Vec2, vec2};
use resvg::usvg::fontdb::Database;

use crate::diagram::{LIGHT, Scene, Subject};
use crate::export::fonts::Fonts;
use crate::export::sheet::{Sheet, Studio};
use crate::export::slide::Slideshow;
use crate::lesson::course;
use crate::session::tests::open;
use crate::session::{Command, Moment, Way};
use crate::text::Language;

/// So many steps after the opening of the lesson with this number.
fn moment(number: usize, steps: usize) -> Moment {
    let mut session = open(course::lessons().swap_remove(number - 1));
    (0..steps).for_each(|_| session.apply(Command::Step(Way::Forward)).unwrap());
    session.moment().unwrap()
}

/// With the built-in fonts alone, and an element to a line.
fn assert_looks_as(name: &str, paint: impl FnOnce(Studio) -> Sheet) {
    let fonts = Fonts::with(Database::new);
    let sheet = paint(Studio { fonts: &fonts, palette: &LIGHT, language: Language::English });
    let svg = sheet.to_svg(sheet.size).replace("><", ">\n<");
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!(name, svg)
    });
}

#[test]
fn each_kind_of_diagram_looks_as_it_did() {
    const ROW: Vec2 = vec2(680.0, 140.0);
    for (name, (number, steps), lane, subject, size) in [
        ("array", (2, 6), 0, Subject::Body, ROW),
        ("list", (2, 6), 1, Subject::Body, ROW),
        ("queue", (9, 26), 0, Subject::Frontier, vec2(600.0, 80.0)),
        ("search", (9, 26), 0, Subject::Board, vec2(480.0, 380.0)),
        ("memory", (22, 7), 0, Subject::Memory, vec2(760.0, 360.0)),
    ] {
        let (moment, language) = (&moment(number, steps), Language::English);
        let diagram = Scene { moment, lane: &moment.lanes[lane], language, size, least_text: 0.0 }
            .draw(subject);
        assert_looks_as(name, |studio| {
            let mut sheet = Sheet::new(studio, size);
            sheet.diagram(Pos2::ZERO, &diagram);
            sheet
        });
    }
}

#[test]
fn a_slide_looks_as_it_did() {
    assert_looks_as("slide", |studio| {
        Slideshow::new(studio, vec2(1366.0, 768.0), None).slide(moment(2, 6)).backdrop
    });
}
