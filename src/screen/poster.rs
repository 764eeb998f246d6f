//! A study's page: its graph in words and round numbers.

use emath::Vec2;

use super::chart::round_step;
use super::input::Measure;
use crate::diagram::{Axis, Curve, Diagram, Poster};
use crate::lab::{Graph, grouped};
use crate::text::Language;

const MOST_TICKS: f64 = 5.5;

pub fn poster(graph: &Graph, language: Language, size: Vec2, measure: &dyn Measure) -> Diagram {
    let axis = |index: usize| {
        let values = graph.series.iter().flat_map(|series| &series.points).map(|it| it[index]);
        let end = values.fold(1.0, f64::max);
        let ticks = (0..).map(|nth| f64::from(nth) * round_step(end, MOST_TICKS));
        let ticks = ticks.take_while(|&tick| tick <= end).map(|tick| (tick, grouped(tick)));
        Axis { name: graph.axes[index].say(language), end, ticks: ticks.collect() }
    };
    let curves = graph.series.iter().map(|series| Curve {
        name: series.name.get(language),
        value: grouped(series.end()),
        points: &series.points,
    });
    let poster = Poster {
        title: graph.title.say(language),
        sentence: graph.sentence.get(language).into(),
        axes: [0, 1].map(axis),
        curves: curves.collect(),
        width: &|text, face, size| measure.width(text, face, size),
    };
    poster.draw(size)
}

#[cfg(test)]
mod tests {
    use emath::{Pos2, Rect, vec2};
    use futures_lite::future::block_on;
    use unicode_width::UnicodeWidthStr;

    use crate::diagram::{Face, Shape};
    use crate::lesson::Study;
    use crate::screen::poster::*;

    struct Even;

    impl Measure for Even {
        fn width(&self, text: &str, _: Face, size: f32) -> f32 {
            text.width() as f32 * size * 0.56
        }
    }

    #[test]
    fn a_page_names_each_line_in_large_letters_that_keep_apart_and_on_the_page() {
        let structures = ["circular", "circular-both", "circular-head"].map(String::from).into();
        let pilots = ["virtual", "cycle", "champion"].map(String::from).into();
        let close = Study::Arena { pilots, rows: 6, cols: 6, games: 3 };
        for study in [Study::cost(), Study::Cost { structures }, close] {
            let graph = block_on(Graph::of(&study));
            for language in Language::ALL {
                let size = vec2(1024.0, 768.0);
                let page = poster(&graph, language, size, &Even);
                let mut taken: Vec<Rect> = Vec::new();
                for item in &page.items {
                    let Shape::Label(label) = &item.shape else { continue };
                    let extent = vec2(Even.width(&label.text, label.face, label.size), label.size);
                    let rect = label.align.anchor_size(label.at, extent);
                    assert!(label.size >= 18.0, "{label:?}");
                    assert!(Rect::from_min_size(Pos2::ZERO, size).contains_rect(rect), "{label:?}");
                    assert!(!taken.iter().any(|other| other.intersects(rect)), "{label:?}");
                    taken.push(rect);
                }
                let words = page.words().collect::<String>().replace(' ', "");
                for series in &graph.series {
                    assert!(words.contains(&series.name.get(language).replace(' ', "")));
                }
            }
        }
    }
}
