//! The words of the point, along the bottom, and its place in the lesson.

use emath::{Rect, vec2};

use crate::diagram::{Face, Ink, cut_bottom, cut_left, cut_top};
use crate::screen::input::Input;
use crate::screen::pane::{Choice, Pane, Part, Passage};
use crate::screen::prose::Paragraph;
use crate::screen::row::{Dots, Inline, Row, Words};
use crate::screen::terms::Terms;
use crate::screen::tokens::projector::*;
use crate::screen::tokens::{CONTROL_HEIGHT, GAP, HALF_GAP, PADDING};
use crate::screen::{guide, question};
use crate::session::PointKind;
use crate::text::msg;

pub struct Band {
    heading: Words,
    text: String,
    text_height: f32,
    choices: Choices,
    offers: Vec<Row>,
}

/// A question's, in rows.
struct Choices {
    all: Vec<Choice>,
    across: usize,
    height: f32,
}

impl Band {
    pub fn of(input: &Input, width: f32) -> Self {
        let (moment, tokens, width) = (input.moment, input.tokens(), width - 2.0 * PADDING);
        let advice = guide::advice(input);
        // Told by point, the next press is all that there is to offer.
        let is_told = moment.tour.is_some() || moment.is_passing;
        let offers = if is_told { Vec::new() } else { advice.rows(input, width) };
        let is_folded = input.choices.folds_notes && !guide::needs_room(moment);
        let size = if input.point() == Some(PointKind::Goal) {
            tokens.title
        } else {
            tokens.guide_heading
        };
        let title = moment.lesson.title.get(input.language);
        let (heading, ink) = match advice.heading.as_deref().filter(|_| !is_folded) {
            Some(heading) => (heading, advice.ink),
            None => (title, Ink::Muted),
        };
        let heading =
            Words { ink, ..Words::bold(heading.replace('\n', " ").replace('`', ""), size) };
        let paragraphs = advice.paragraphs.iter().flatten().filter(|_| !is_folded);
        let lines: Vec<_> =
            paragraphs.flat_map(|it| it.lines()).filter(|it| !it.is_empty()).collect();
        let (text, choices) = (lines.join("\n"), Choices::of(input, width));
        let is_crowded = moment.lanes.len() > 1 || !choices.all.is_empty();
        let room = vec2(width, if is_crowded { TEXT_HEIGHT_UNDER_LANES } else { TEXT_HEIGHT });
        // The least size is for words that would otherwise crowd the pictures out.
        let ample = &tokens.prose[..tokens.prose.len() - 1];
        let mut height = Paragraph::fit(input.measure, &text, ample, room).height();
        if height > TEXT_HEIGHT + GAP + GAP {
            height = Paragraph::fit(input.measure, &text, tokens.prose, room).height();
        }
        let least = if is_folded || !choices.all.is_empty() { 0.0 } else { LOWEST_TEXT };
        Self { heading, text, text_height: height.max(least), choices, offers }
    }

    pub fn height(&self) -> f32 {
        let Choices { all, across, height } = &self.choices;
        let choices = all.len().div_ceil(*across) as f32 * (height + HALF_GAP);
        let offers = self.offers.len() as f32 * (CONTROL_HEIGHT + HALF_GAP);
        2.0 * GAP + HEADING_HEIGHT + self.text_height + choices + offers
    }

    pub fn pane(self, input: &Input, rect: Rect) -> Pane {
        let (mut pane, mut inner) = Pane::card(rect);
        let mut line = cut_top(&mut inner, HEADING_HEIGHT, 0.0).translate(vec2(0.0, -2.0));
        let width = |words: &Words| input.measure.width(&words.text, words.face, words.size);
        let (mut heading, field) = (self.heading, question::field(input));
        let (tour, tour_width) = tour(input, line.width());
        let place = Words::muted(input.tell(Terms::of(input.moment).place), input.tokens().small);
        let room = line.width() - tour_width - 2.0 * PADDING;
        let has_place = field.is_none() && width(&heading) + width(&place) + PADDING < room;
        let fitting = (heading.size * room / width(&heading)).floor();
        heading.size = heading.size.min(fitting).max(input.tokens().least_text);
        let right = has_place.then(|| [place.into(), Inline::Space(PADDING)]).into_iter().flatten();
        let mut row = Row { left: Vec::new(), right: right.chain(tour).collect() };
        if let Some(field) = field {
            let left = cut_left(&mut line, width(&heading) + PADDING, GAP);
            pane.add(left, Part::Row(Row::of(heading)));
            pane.add(cut_left(&mut line, FIELD_WIDTH, GAP), field);
        } else {
            row.left.push(heading.into());
        }
        pane.add(line, Part::Row(row));
        for row in self.offers.into_iter().rev() {
            pane.add(cut_bottom(&mut inner, CONTROL_HEIGHT, HALF_GAP), Part::Row(row));
        }
        let Choices { all, across, height } = self.choices;
        question::place_choices(&mut pane, &mut inner, all, across, height);
        if !self.text.is_empty() {
            let passage = Passage { heading: None, text: self.text, sizes: input.tokens().prose };
            pane.add(inner, Part::Passage(passage));
        }
        pane
    }
}

impl Choices {
    /// All in one size, and as many abreast as keeps them lowest.
    fn of(input: &Input, width: f32) -> Self {
        let (mut all, sizes) = (question::choices(input), input.tokens().choice);
        let height_of = |across: usize, size: f32| {
            let room = width / across as f32 - HALF_GAP - 2.0 * GAP;
            let wrap =
                |it: &Choice| Paragraph::wrap(input.measure, &it.text, Face::Sans, size, room);
            all.iter().map(|it| wrap(it).height()).fold(0.0, f32::max) + 2.0 * CHOICE_PADDING
        };
        let total = |&(across, _, height): &(usize, usize, f32)| {
            all.len().div_ceil(across) as f32 * (height + HALF_GAP)
        };
        let layouts = (0..sizes.len() - 1).flat_map(|nth| {
            (1..=all.len().clamp(1, 4))
                .map(move |across| (across, nth, height_of(across, sizes[nth])))
        });
        // A smaller size must save a whole line.
        let cost = |it: &(usize, usize, f32)| total(it) + it.1 as f32 * PADDING;
        let best = layouts.min_by(|one, other| cost(one).total_cmp(&cost(other)));
        let (across, nth, height) = best.unwrap_or((1, 0, 0.0));
        all.iter_mut().for_each(|choice| choice.sizes = &sizes[nth..]);
        Self { all, across, height }
    }
}

/// Dots or a count, and its width.
fn tour(input: &Input, room: f32) -> (Option<Inline>, f32) {
    let Some(tour) = input.destination.tour else { return (None, 0.0) };
    let (count, passed) = (tour.count, tour.passed);
    if count as f32 * DOT_PITCH <= room * DOTS_SHARE {
        let name = input.tell(msg!("place-point", number = passed, count = count));
        let dots = Dots { count, passed, name };
        return (Some(Inline::Dots(dots.clone())), dots.width());
    }
    let words = Words::bold(format!("{passed} / {count}"), input.tokens().small);
    let width = input.measure.width(&words.text, words.face, words.size);
    (Some(words.into()), width)
}
