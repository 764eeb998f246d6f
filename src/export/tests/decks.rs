use super::*;
use crate::export::deck::Points;
use crate::lesson::Study;
use crate::lesson::course::Number;

fn by_point(format: Format) -> Request {
    Request { by: Some(Unit::Point), ..request(format) }
}

/// What each slide of a lesson's deck says.
fn slides(lesson: &Lesson, language: Language) -> Vec<String> {
    let (fonts, mut said) = (Fonts::with(Database::new).speaking(language), Vec::new());
    let studio = Studio { fonts: &fonts, palette: &LIGHT, language };
    let mut slides = Slideshow::new(studio, vec2(1920.0, 1080.0), None);
    let mut points = Points::of(lesson, &Cancel::default()).unwrap();
    for index in 0..points.count {
        let sheet = slides.slide(points.moment(index).unwrap()).flatten();
        said.push(words_of(&sheet.to_svg(sheet.size)));
    }
    said
}

#[test]
fn a_deck_says_all_that_its_lesson_does_and_asks_before_it_answers() {
    for (number, language) in [2, 9, 18, 22].into_iter().zip(Language::ALL.into_iter().cycle()) {
        let lesson = course::lesson(Number(number)).unwrap();
        let slides = slides(&lesson, language);
        let first = |text: &Text| {
            let text = text.get(language).replace([' ', '\n', '`'], "");
            slides.iter().position(|slide| slide.contains(&text)).expect(&text)
        };
        assert_eq!(first(lesson.goal.as_ref().unwrap()), 0);
        lesson.notes.iter().for_each(|note| _ = first(&note.text));
        for question in &lesson.questions {
            let asked = first(&question.ask);
            assert!(question.why.as_ref().is_none_or(|why| first(why) == asked + 1));
        }
        let takeaway = lesson.takeaway.as_ref().unwrap().get(language).replace(['\n', '`'], "");
        assert_says(slides.last().unwrap(), &[&takeaway]);
    }
}

#[test]
fn a_deck_has_a_page_for_each_point_and_takes_no_range() {
    let lesson = course::opening();
    let count = Points::of(&lesson, &Cancel::default()).unwrap().count;
    let deck = make(&by_point(Format::Pdf), &lesson).unwrap();
    assert_eq!(deck.contents, Contents::Steps(count, Unit::Point));
    assert_eq!(String::from_utf8_lossy(&deck.bytes).matches("/MediaBox").count(), count);
    let said = refusal(&range(Format::Pdf, "1", "2", Unit::Point), &lesson);
    assert!(said.contains("leave out --from"));
}

#[test]
fn a_lesson_that_opens_by_point_is_exported_by_line_unless_points_are_asked_for() {
    let [by_line, by_point] = [Unit::Line, Unit::Point].map(|by| {
        let mut lesson = course::opening();
        lesson.start.by = by;
        let slides = Request { to: "1:2".parse().ok(), ..request(Format::Pdf) };
        (words(&request(Format::Svg), &lesson), make(&slides, &lesson).unwrap().contents)
    });
    assert_eq!(by_line, by_point);
}

#[test]
fn a_lecture_s_deck_has_its_lessons_and_its_studies_under_their_bookmarks() {
    let (fonts, never) = (Fonts::with(Database::new), Cancel::default());
    let own = Lesson { title: Text::Plain("My own".into()), ..Lesson::blank() };
    let lessons = [course::lesson(Number(22)).unwrap(), own.clone()];
    let pages =
        vec![Page::Course(Number(22)), Page::Study(Study::cost()), Page::Lesson(own.into())];
    let mut lecture = Lecture { pages, ..course::lectures().remove(0) };
    let deck = request(Format::Pdf).make_lecture(&lecture, &fonts, &never, &|_| ()).unwrap();
    let points: usize = lessons.iter().map(|it| Points::of(it, &never).unwrap().count).sum();
    let pdf = String::from_utf8_lossy(&deck.bytes);
    assert_eq!(pdf.matches("/MediaBox").count(), points + 1);
    assert!(pdf.contains("(My own)"));

    let broken = Lesson::of_program("mine", "int main(".into());
    lecture.pages.push(Page::Lesson(broken.into()));
    match request(Format::Pdf).make_lecture(&lecture, &fonts, &never, &|_| ()) {
        Err(Failure::Lesson(it)) => {
            assert!(it.headline("a", Language::English).contains("pages[3]"))
        }
        other => panic!("{:?}", other.map(|made| made.contents)),
    }
}

#[test]
fn an_animation_by_point_plays_the_way_and_then_waits_to_be_read() {
    let lesson = Lesson { notes: Vec::new(), questions: Vec::new(), ..course::opening() };
    let gif = make(&by_point(Format::Gif), &lesson).unwrap().bytes;
    let mut decoder = gif::DecodeOptions::new().read_info(&gif[..]).unwrap();
    let delays: Vec<u16> =
        std::iter::from_fn(|| Some(decoder.read_next_frame().unwrap()?.delay)).collect();
    assert_eq!(delays[..13], [[500].as_slice(), &[10; 12]].concat());
    assert_eq!(delays[13..].iter().sum::<u16>(), 700);
}
