//! Which panes a moment has, where they go, and what each says.
//!
//! A [`Screen`] is pure data. `ui` paints it with egui and `export` paints it as SVG, and neither
//! decides anything but how to draw, so the window, the projector and slides cannot drift apart.
//!
//! ```text
//! Input: moment, medium, choices ─► Screen ─► Pane (a card) ─► Part (a row, a picture, code…)
//! ```
//!
//! - `snake` and `console` each cut the room into panes for their world, and `game` for a console's
//!   program that is played. `terms` has what else differs between the worlds.
//! - `lane`, `side`, `guide` and `chart` each fill a pane. Any of them takes any rectangle on any
//!   medium, so `chart::pane(input, rect)` is all that a layout needs for a chart.
//! - `race` sets several searches side by side, on any medium.
//! - `projection` does so for the back row, in either world, by what the point is about.
//! - `prose` breaks text into lines for both painters.
//! - `tokens` has every size, for each [`Medium`].

mod chart;
mod choices;
mod code;
mod console;
mod files;
mod found;
mod game;
mod guide;
mod input;
mod lane;
mod listing;
mod marking;
mod pane;
mod paper;
mod passage;
mod poster;
mod projection;
mod prose;
mod question;
mod race;
mod row;
mod side;
mod snake;
mod state;
mod terms;
#[cfg(test)]
mod tests;
pub mod tokens;

use emath::{Rect, Vec2, vec2};

pub use chart::round_step;
pub use choices::Choices;
pub use code::{Code, Mark, Marks};
pub use input::{Input, Measure};
pub use listing::{Listings, coloured};
pub use marking::{marking_name, markings};
pub use pane::{
    Chart, Chip, Choice, Frame, Output, Pane, Part, Passage, Picture, Sentence, Variables,
};
pub use poster::poster;
pub use prose::{Paragraph, Run};
pub use row::{Inline, Offer, Row, Widget, Words};
pub use terms::Terms;
pub use tokens::Medium;

use crate::diagram::cut_top;
use crate::session::WorldView;
use tokens::{GAP, PADDING, slide};

/// Its panes lie within its room, and do not overlap.
pub struct Screen {
    pub panes: Vec<Pane>,
}

impl Screen {
    pub fn arrange(input: &Input, mut rect: Rect) -> Self {
        let mut panes = Vec::new();
        match input.medium {
            Medium::Desk => {}
            Medium::Projector => return Self { panes: projection::panes(input, rect) },
            Medium::Deck => return Self { panes: projection::panes(input, rect.shrink(GAP)) },
            Medium::Slide => {
                panes.push(heading(input, cut_top(&mut rect, slide::HEADING_HEIGHT, 0.0)));
                rect = rect.shrink(GAP);
            }
        }
        panes.extend(match &input.moment.world {
            WorldView::Snake(view) => snake::panes(input, view, rect),
            WorldView::Console if let Some(it) = &input.moment.footage => {
                game::panes(input, it, rect)
            }
            WorldView::Console => console::panes(input, rect),
        });
        Self { panes }
    }

    /// What the lesson's editor shows beside its tools: a lane, and the board if there is one.
    pub fn lane(input: &Input, rect: Rect, lane: usize) -> Pane {
        lane::full(input, rect, lane)
    }

    pub fn board(input: &Input, rect: Rect, has_legend: bool) -> Option<Pane> {
        Some(side::board(input, input.moment.snake()?, rect, has_legend))
    }

    /// What a worksheet prints under the question on show. Its corner is at the origin.
    pub fn figure(input: &Input, width: f32) -> Option<Pane> {
        let asked = input.moment.asked.as_ref()?;
        let pictures = match &input.moment.world {
            WorldView::Snake(_) => snake::on_paper(input, asked.lane),
            WorldView::Console => console::ON_PAPER,
        };
        Some(paper::figure(input, asked, pictures, width))
    }
}

fn title(input: &Input) -> Inline {
    let title = input.lesson.title.get(input.language).replace('\n', " ");
    Words::bold(title, input.tokens().title).into()
}

fn place(input: &Input) -> Inline {
    Words::muted(input.tell(Terms::of(input.moment).place), input.tokens().body).into()
}

/// Over a slide.
fn heading(input: &Input, rect: Rect) -> Pane {
    let (playhead, line) = (input.moment.playhead, rect.shrink2(vec2(GAP + PADDING, 0.0)));
    let share = (playhead.position / playhead.moves.max(1) as f64) as f32;
    let middle = line.right_center() - Vec2::X * slide::PROGRESS.x / 2.0;
    let track = Rect::from_center_size(middle, slide::PROGRESS);
    let row = Row { left: vec![title(input)], right: vec![place(input)] };
    let parts = vec![
        (line.with_max_x(track.left() - PADDING), Part::Row(row)),
        (track, Part::Progress(share)),
    ];
    Pane { rect, frame: Frame::Bar, parts }
}
