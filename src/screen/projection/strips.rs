//! The structures across the middle of the screen: which show, and how high each is.

use emath::{Rect, Vec2};

use super::stress::Stress;
use super::top;
use crate::diagram::{Ink, Subject, cut_top};
use crate::screen::input::Input;
use crate::screen::pane::{Pane, Part};
use crate::screen::row::{Inline, Row, Words};
use crate::screen::tokens::projector::*;
use crate::screen::tokens::{GAP, PADDING, lane::LIFT};
use crate::screen::{lane, side, state};
use crate::session::Frontier;

#[derive(Clone, Copy)]
pub enum Strip {
    Lane(usize),
    /// Only its title and its counts.
    Folded(usize),
    /// The focused pilot's queue, stack or list.
    Pilot(Subject),
}

/// The strips from the top, each with its height. What they leave of `room` is the top row's.
pub fn share(input: &Input, stress: Stress, room: Vec2) -> Vec<(Strip, f32)> {
    let heights = |strip: &Strip| strip.heights(input, room.x);
    let left =
        |strips: &[Strip]| room.y - strips.iter().map(|it| heights(it)[0] + GAP).sum::<f32>();
    let is_searched = |it: &Strip| matches!(it, Strip::Pilot(Subject::Frontier | Subject::Stack));
    let least_top = |strips: &[Strip]| match stress {
        Stress::Chart => LOWEST_CHART,
        Stress::Board if strips.iter().any(is_searched) && !side::is_vast(input) => LOWEST_TOP,
        Stress::Board => top::large_board_height(input, room.x),
        Stress::Data if strips.len() > 1 => -GAP,
        _ => LOWEST_TOP,
    };
    let fits = |strips: &Vec<Strip>| left(strips) >= least_top(strips);
    let strips = candidates(input, stress).into_iter().find(fits).unwrap_or_default();
    let left = left(&strips);
    let kept = match stress {
        _ if left < LOWEST_TOP => -GAP,
        Stress::Data => TOP_OVER_DATA,
        Stress::Even if !matches!(strips[..], [Strip::Pilot(_)]) => USUAL_TOP,
        Stress::Code => TOP_FOR_CODE,
        _ => left,
    };
    let growing = strips.iter().filter(|it| !matches!(it, Strip::Folded(_))).count();
    let spare = (left - kept).max(0.0) / growing.max(1) as f32;
    let grown = |strip: Strip| match (strip, heights(&strip)) {
        (Strip::Folded(_), [least, _]) => (strip, least),
        (_, [least, _]) if kept < 0.0 => (strip, least + spare),
        (_, [least, most]) => (strip, most.min(least + spare)),
    };
    strips.into_iter().map(grown).collect()
}

/// Whichever of the focused pilot's structures is at work.
pub fn of_pilot(input: &Input) -> Option<Strip> {
    let view = &input.moment.lanes[input.choices.focused()];
    let subject = match view.search.as_ref().filter(|_| input.is_searching()) {
        Some(search) if !search.path.is_empty() => Subject::Stack,
        Some(_) => Subject::Frontier,
        None => Subject::Body,
    };
    view.now.chooses.then_some(Strip::Pilot(subject))
}

/// From the most that could be shown to the least.
fn candidates(input: &Input, stress: Stress) -> Vec<Vec<Strip>> {
    let (moment, focused) = (input.moment, input.choices.focused());
    let (machine, count) = (moment.lanes[focused].machine(), moment.lanes.len());
    if let Some(strip) = of_pilot(input) {
        return vec![vec![strip]];
    }
    let is_over = moment.snake().is_none() && machine.calls().next().is_none();
    if is_over && machine.heap_blocks().next().is_none() && machine.globals().next().is_none() {
        return Vec::new();
    }
    let with = |full: Vec<usize>| {
        let strip =
            |lane| if full.contains(&lane) { Strip::Lane(lane) } else { Strip::Folded(lane) };
        (0..count).map(strip).collect::<Vec<_>>()
    };
    let (all, two) = (with((0..count).collect()), with(input.choices.full_and_folded(count, 2).0));
    let (one, alone) = (with(vec![focused]), vec![Strip::Lane(focused)]);
    match stress {
        Stress::Data | Stress::Even => vec![all, two, one, alone],
        Stress::Code => vec![one, alone],
        Stress::Board | Stress::Race => vec![all, alone],
        Stress::Chart => vec![all],
    }
}

impl Strip {
    /// Whether its picture is of all the memory, and not of one structure.
    pub fn shows_memory(self, input: &Input) -> bool {
        let lane = match self {
            Self::Folded(_) | Self::Pilot(Subject::Frontier | Subject::Stack) => return false,
            Self::Pilot(_) => input.choices.focused(),
            Self::Lane(lane) => lane,
        };
        input.moment.lanes[lane].now.program.description.body.is_none()
            || input.choices.shows_memory.contains(&lane)
    }

    pub fn is_heap(self, input: &Input) -> bool {
        let frontier = input.moment.lanes[input.choices.focused()].frontier();
        matches!((self, frontier), (Self::Pilot(Subject::Frontier), Some(Frontier::Heap(_))))
    }

    /// The least that it can be read in, and the most that it has a use for.
    fn heights(self, input: &Input, width: f32) -> [f32; 2] {
        match self {
            Self::Folded(_) => return [FOLDED_HEIGHT; 2],
            _ if self.is_heap(input) => return [QUEUE_HEIGHT, HEAP_HEIGHT],
            Self::Pilot(Subject::Frontier | Subject::Stack) => return [QUEUE_HEIGHT; 2],
            Self::Pilot(_) | Self::Lane(_) => {}
        }
        let frame = input.tokens().header_height + 2.0 * GAP - LIFT;
        let Some(snake) = input.moment.snake().filter(|_| !self.shows_memory(input)) else {
            return MEMORY_HEIGHT.map(|height| height + frame);
        };
        let scale = (width - 2.0 * PADDING) / (STRUCTURE.x * (snake.length + 1) as f32);
        let rows = if scale < 0.95 { 2.0 } else { scale.clamp(1.2, MOST_STRUCTURE_SCALE) };
        [1.0, rows].map(|rows| rows * STRUCTURE.y + frame)
    }

    pub fn pane(self, input: &Input, rect: Rect) -> Option<Pane> {
        let lane = match self {
            Self::Pilot(subject) => {
                return Some(side::structure(input, input.moment.snake()?, rect, subject, false));
            }
            Self::Lane(lane) | Self::Folded(lane) => lane,
        };
        let ((mut pane, mut inner), tokens) = (top::card(input, rect, lane), input.tokens());
        let ink = if lane == input.choices.focused() { Ink::Normal } else { Ink::Muted };
        let (title, counts) = match input.moment.snake() {
            Some(_) => (lane::title(input, lane).into(), state::counts(input, lane)),
            None => (input.say("card-memory"), None),
        };
        let title = Words { ink, ..Words::bold(title, tokens.lane_title) };
        let width = |it: &Words| input.measure.width(&it.text, it.face, it.size) + GAP;
        let fits = |it: &Inline| matches!(it, Inline::Words(it) if width(it) + width(&title) < inner.width());
        let counts = counts.filter(fits);
        let header = Part::Row(Row { right: Vec::from_iter(counts), ..Row::of(title) });
        if let Self::Folded(_) = self {
            return Some(pane.with(Rect::from_x_y_ranges(inner.x_range(), rect.y_range()), header));
        }
        pane.add(cut_top(&mut inner, tokens.header_height, 0.0), header);
        lane::picture_and_output(input, &mut pane, inner, lane);
        Some(pane)
    }
}
