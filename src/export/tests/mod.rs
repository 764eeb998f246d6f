mod chinese;
mod decks;
mod references;
mod worksheets;

use std::cell::RefCell;

use resvg::tiny_skia::Pixmap;
use resvg::usvg::fontdb::Database;
use resvg::usvg::roxmltree;

use super::*;
use crate::diagram::{Face, Subject};
use crate::game::Board;
use crate::lesson::{Play, course};
use crate::session;
use crate::text::Text;

const SMALL: Option<[u16; 2]> = Some([683, 384]);

fn request(format: Format) -> Request {
    Request { size: SMALL, ..Request::new(format, Language::English) }
}

fn range(format: Format, from: &str, to: &str, by: Unit) -> Request {
    Request { from: from.parse().ok(), to: to.parse().ok(), by: Some(by), ..request(format) }
}

/// As on a system that has no fonts at all.
fn make(request: &Request, lesson: &Lesson) -> Result<Exported, Failure> {
    let fonts = Fonts::with(Database::new).speaking(request.language);
    request.make(lesson, &fonts, &Cancel::default(), &|_| ())
}

fn refusal(request: &Request, lesson: &Lesson) -> String {
    match make(request, lesson).map(|made| made.contents) {
        Err(Failure::Request(cause)) => cause.say(Language::English),
        other => panic!("{other:?}"),
    }
}

/// All that an SVG of `lesson` says, with no spaces, since lines wrap at them.
fn words(request: &Request, lesson: &Lesson) -> String {
    words_of(&String::from_utf8(make(request, lesson).unwrap().bytes).unwrap())
}

fn words_of(svg: &str) -> String {
    let document = roxmltree::Document::parse(svg).unwrap();
    assert!(!document.descendants().any(|node| node.has_tag_name("script")));
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    texts.filter_map(|node| node.text()).collect::<String>().replace(' ', "")
}

#[track_caller]
fn assert_says(words: &str, phrases: &[&str]) {
    for phrase in phrases {
        assert!(words.contains(&phrase.replace(' ', "")), "no {phrase:?} in {words}");
    }
}

#[test]
fn a_picture_has_the_title_the_code_and_the_narration_of_its_step() {
    let (svg, lesson) = (request(Format::Svg), course::opening());
    let opening = words(&svg, &lesson);
    assert_says(
        &opening,
        &["Array against circular list", "if (!grow) erase(body[0]);", "Move 1 of 8"],
    );
    let later = words(&Request { from: "2:splice".parse().ok(), ..svg.clone() }, &lesson);
    assert_says(&later, &["rear has not moved yet", "Move 2 of 8"]);
    let counted = words(&Request { from: "3:4".parse().ok(), ..svg }, &lesson);
    assert_says(&counted, &["Move 3 of 8 · step 4"]);
}

#[test]
fn every_lesson_exports_whole_sentences_in_both_languages() {
    for (lesson, language) in course::lessons().iter().flat_map(|it| Language::ALL.map(|l| (it, l)))
    {
        let moment = session::tests::open(lesson.clone()).moment().unwrap();
        let said = words(&Request::new(Format::Svg, language), lesson);
        let sentences = moment.lanes.iter().map(|lane| lane.sentence(&moment, language));
        for text in sentences.chain(moment.note().map(|note| note.text.get(language).into())) {
            assert_says(&said, &[&text.replace(['\n', '`'], "")]);
        }
    }
}

#[test]
fn what_an_author_wrote_stays_text() {
    let mut lesson = course::opening();
    let title = r#"a < b && "c" </text><script>'d' &amp; ]]>"#;
    lesson.title = Text::Plain(format!("{title}\0\u{1b}\u{ffff}"));
    lesson.notes[0].text = lesson.title.clone();
    assert_eq!(words(&request(Format::Svg), &lesson).matches(&title.replace(' ', "")).count(), 2);
    for format in [Format::Png, Format::Pdf] {
        make(&range(format, "1", "1", Unit::Move), &lesson).unwrap();
    }
}

#[test]
fn a_png_has_the_size_and_the_theme_that_were_asked_for() {
    for (dark, palette) in [(false, &LIGHT), (true, &DARK)] {
        let from = "1:shift".parse().ok();
        let request = Request { dark, from, size: Some([800, 600]), ..request(Format::Png) };
        let png = Pixmap::decode_png(&make(&request, &course::opening()).unwrap().bytes).unwrap();
        assert_eq!((png.width(), png.height()), (800, 600));
        let colors = png.data().as_chunks::<4>().0;
        for color in [palette.page, palette.written.pale, palette.snake.pale, palette.food] {
            assert!(colors.contains(&color.to_array()), "{color:?}");
        }
    }
}

#[test]
fn slides_have_a_page_for_each_step_and_report_each() {
    let (reports, fonts) = (RefCell::new(Vec::new()), Fonts::with(Database::new));
    let note = |progress: Progress| reports.borrow_mut().push((progress.done, progress.pages));
    let request = range(Format::Pdf, "2", "4", Unit::Move);
    let pdf = request.make(&course::opening(), &fonts, &Cancel::default(), &note).unwrap().bytes;
    assert_eq!(reports.into_inner(), [(0, 4), (1, 4), (2, 4), (3, 4)]);
    assert_eq!(String::from_utf8_lossy(&pdf).matches("/MediaBox").count(), 4);
    let lines = make(&range(Format::Pdf, "2:3", "2:5", Unit::Line), &course::opening());
    assert_eq!(lines.unwrap().contents, Contents::Steps(3, Unit::Line));
}

#[test]
fn an_animation_glides_and_ends_on_the_picture_of_its_last_step() {
    let lesson = course::opening();
    let gif = make(&range(Format::Gif, "1:5", "1:8", Unit::Line), &lesson).unwrap().bytes;
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(&gif[..]).unwrap();
    let width = usize::from(decoder.width());
    let (mut screen, mut delays) =
        (vec![[0; 4]; width * usize::from(decoder.height())], Vec::new());
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let [left, top, across] = [frame.left, frame.top, frame.width].map(usize::from);
        for (index, pixel) in frame.buffer.as_chunks::<4>().0.iter().enumerate() {
            if pixel[3] > 0 {
                screen[(top + index / across) * width + left + index % across] = *pixel;
            }
        }
        delays.push(frame.delay);
    }
    assert!(delays.len() > 8);
    assert_eq!(delays.iter().sum::<u16>(), 600);
    let png = make(&Request { from: "1:8".parse().ok(), ..request(Format::Png) }, &lesson).unwrap();
    let png = Pixmap::decode_png(&png.bytes).unwrap();
    let errors = screen.as_flattened().iter().zip(png.data()).map(|(a, b)| a.abs_diff(*b));
    assert!(errors.max() < Some(32));
}

#[test]
fn a_slide_paints_the_watches_and_the_red_of_a_leak() {
    let lesson = Lesson { watches: vec!["4700 + 11".into()], ..course::lessons().swap_remove(15) };
    let leak = session::tests::open(lesson).walk().find(|it| it.lanes[0].lost > 0).unwrap();
    let lesson = Lesson { start: leak.place.clone(), ..leak.to_lesson() };
    let svg = String::from_utf8(make(&request(Format::Svg), &lesson).unwrap().bytes).unwrap();
    assert_says(&words_of(&svg), &["4700 + 11 4711"]);
    let (document, red) = (roxmltree::Document::parse(&svg).unwrap(), LIGHT.wrong.pale.to_hex());
    let widths = document.descendants().filter(|it| it.attribute("fill") == Some(&red[..7]));
    let widths = widths.filter_map(|it| it.attribute("width")?.parse::<f32>().ok());
    assert_eq!(widths.filter(|&width| width > 300.0).count(), 2, "the line and its sentence");
}

#[test]
fn slides_turn_from_the_chosen_lane_to_one_that_meets_a_problem() {
    let (fonts, mut lesson) = (Fonts::with(Database::new), course::lessons().swap_remove(17));
    lesson.programs.reverse();
    let studio = Studio { fonts: &fonts, palette: &LIGHT, language: Language::English };
    let mut slides = Slideshow::new(studio, vec2(1366.0, 768.0), Some(0));
    let board_of = |moment| {
        let diagrams = slides.slide(moment).diagrams;
        diagrams.iter().find(|it| it.of.1.kind() == Subject::Board).unwrap().of.0
    };
    let mut lanes: Vec<usize> = session::tests::open(lesson).walk().map(board_of).collect();
    lanes.dedup();
    assert_eq!(lanes, [0, 1]);
}

#[test]
fn any_step_of_a_long_move_can_be_exported() {
    let source = "int main(void) {\n int n = 0;\n while (n < 100000)\n  n++;\n return 0;\n}";
    let request = Request { from: "1:150000".parse().ok(), ..request(Format::Svg) };
    let said = words(&request, &Lesson::of_program("long", source.into()));
    assert_says(&said, &["Step 150000", "74999"]);
}

#[test]
fn a_range_that_is_not_there_is_refused_with_the_reason() {
    let lesson = course::opening();
    for (from, to, by, reason) in [
        ("9", "9", Unit::Line, "no move 9: the lesson ends after 8"),
        ("1", "18446744073709551615", Unit::Line, "ends after 8"),
        ("1:999", "2", Unit::Line, "before its step 999"),
        ("8:999", "8", Unit::Line, "before its step 999"),
        ("1:nowhere", "2", Unit::Line, "`nowhere`"),
        ("3", "1", Unit::Line, "ends before it begins"),
        ("1", "2", Unit::Cell, "with a search"),
    ] {
        let said = refusal(&range(Format::Pdf, from, to, by), &lesson);
        assert!(said.contains(reason), "{said}");
    }
    assert!(
        ["", "x", "-1", "1:", "1:18446744073709551616", "1.5"]
            .iter()
            .all(|text| text.parse::<Point>().is_err())
    );
}

#[test]
fn a_long_lesson_takes_larger_steps_and_a_longer_one_is_refused() {
    let piloted = |program: &str, moves| Lesson {
        programs: vec![program.into()],
        start: Default::default(),
        ..course::opening().with_game(|game| game.play = Play::pilot(moves))
    };
    let (never, pdf) = (Cancel::default(), request(Format::Pdf));
    let pace =
        |request: &Request, lesson: &Lesson| request.pace(lesson, &request.walk(lesson, &never)?);
    assert_eq!(pace(&pdf, &course::opening()).map(|(by, _)| by), Ok(Unit::Line));
    assert_eq!(pace(&pdf, &piloted("cycle", 400)), Ok((Unit::Move, 401)));
    assert_eq!(pace(&pdf, &piloted("cycle", 1100)), Err(Failure::TooLong));
    let vast = piloted("bfs", 100_000)
        .with_game(|game| game.board = Board { rows: 100, cols: 100, walls: Vec::new() });
    assert_eq!(pace(&pdf, &vast), Err(Failure::TooLong));
    let by_line = Request { by: Some(Unit::Line), ..pdf };
    assert_eq!(pace(&by_line, &piloted("bfs", 20)), Err(Failure::TooLong));
}

#[test]
fn a_cancelled_export_leaves_the_old_file_and_nothing_else() {
    let (folder, cancel) = (tempfile::tempdir().unwrap(), Cancel::default());
    let path = folder.path().join("slides.pdf");
    std::fs::write(&path, "old").unwrap();
    let stop = |progress: Progress| cancel.set(progress.done > 0);
    let lesson = Material::Lesson(course::opening().into());
    let written = request(Format::Pdf).write(&lesson, &path, &cancel, &stop);
    assert_eq!(written, Err(Failure::Cancelled));
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "old");
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn text_wraps_between_words_and_between_chinese_characters() {
    let fonts = Fonts::with(Database::new);
    let studio = Studio { fonts: &fonts, palette: &LIGHT, language: Language::English };
    let lines = |text| (studio.wrap(text, Face::Mono, 11.0, 62.0).height() / 14.3).round();
    assert_eq!(lines("0123456789"), 1.0);
    assert_eq!(lines("012345 012345 012345"), 3.0);
    assert_eq!(lines("012345678901234"), 2.0);
    assert_eq!(lines("一二三四五六七八九十一二三"), 3.0);
}

#[test]
fn a_plain_program_shows_its_memory_and_its_output() {
    let source = "#include <stdio.h>\nint main(void) {\n int answer = 41;\n printf(\"%d!\", answer + 1);\n return 0;\n}";
    let lesson = Lesson::of_program("mine", source.into());
    let at =
        |place: &str| words(&Request { from: place.parse().ok(), ..request(Format::Svg) }, &lesson);
    assert_says(&at("1:3"), &["mine.c", "Step 3", "42!"]);
    assert!(!at("1:2").contains("42!"));
    let slides = make(&request(Format::Pdf), &lesson).unwrap();
    assert!(matches!(slides.contents, Contents::Steps(5.., Unit::Line)));
}

#[test]
fn the_icon_is_drawn() {
    let (side, rgba) = icon().unwrap();
    assert_eq!(
        (rgba.len(), rgba[3], rgba[rgba.len() / 2 + 4 * 20 + 3]),
        ((4 * side * side) as usize, 0, 255)
    );
}

#[test]
fn a_game_is_exported_by_frame_and_its_gif_keeps_its_pace() {
    use crate::session::tests::{own_game, played};
    let game = played(&own_game().replace("delay = 100", "delay = 150"), "", 2000);
    let picture = Request { from: "5".parse().ok(), ..request(Format::Svg) };
    assert_says(&words(&picture, &game), &["Frame 5 of 14", "得分 0, moves 4", "Sleep(delay)"]);
    let made =
        make(&Request { by: None, ..range(Format::Gif, "3", "6", Unit::Frame) }, &game).unwrap();
    assert_eq!(made.contents, Contents::Steps(4, Unit::Frame));
    let mut gif = gif::Decoder::new(&made.bytes[..]).unwrap();
    let delays: Vec<u16> =
        std::iter::from_fn(|| Some(gif.read_next_frame().unwrap()?.delay)).collect();
    assert_eq!((delays.len(), &delays[1..3]), (4, &[15, 15][..]));
    assert!(refusal(&range(Format::Pdf, "3", "15", Unit::Frame), &game).contains("no frame 15"));
}

#[test]
fn a_canvas_is_cut_at_its_edge_and_its_words_stay_words() {
    let source = r#"#include <graphics.h>
        int main(void) { initgraph(100, 100); outtextxy(0, 0, "<script>"); Sleep(9);
        setfillcolor(RGB(255, 0, 255)); solidcircle(50, 50, 5000); Sleep(9); }"#;
    let lesson = session::tests::played(source, "", 100);
    let at = |place: &str, format| Request { from: place.parse().ok(), ..request(format) };
    // Once in the code, and once on the canvas.
    assert_eq!(words(&at("1", Format::Svg), &lesson).matches("<script>").count(), 2);
    let picture = Pixmap::decode_png(&make(&at("2", Format::Png), &lesson).unwrap().bytes).unwrap();
    let is_disc = |it: &&resvg::tiny_skia::PremultipliedColorU8| {
        [it.red(), it.green(), it.blue()] == [255, 0, 255]
    };
    let share =
        picture.pixels().iter().filter(is_disc).count() as f32 / picture.pixels().len() as f32;
    assert!((0.02..0.2).contains(&share), "{share}");
}
