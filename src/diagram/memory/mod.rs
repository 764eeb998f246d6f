//! Any memory as a textbook would draw it, with no help from the program. There are four stages:
//!
//! 1. `graph` lists the variables and heap blocks, each with the type that the program gave it.
//!    `focus` says what the step touched, which is never folded.
//! 2. `survey` sorts them into figures: `linked` finds lists and trees, and `arrays` rows, rings,
//!    heaps, grids and records. `marks` finds the variables that will stand at a box as tags.
//! 3. `shapes` turns each figure into boxes, `arrange` fits those into the pane, and `tags` stands
//!    the marks by them.
//! 4. `router` takes arrows round the boxes, and `paint` colours what the step did.
//!
//! The second stage guesses, and so may only choose where things go. Every value and every arrow's
//! end is read from the machine, and whatever is not drawn is in a fold with its true count.

mod arrange;
mod arrays;
mod figure;
mod focus;
mod graph;
mod items;
mod leaves;
mod linked;
mod marks;
mod paint;
mod panel;
mod router;
mod shapes;
mod survey;
mod tags;
#[cfg(test)]
mod tests;
mod value;

use emath::Vec2;

use crate::diagram::drawing::Diagram;
use crate::diagram::handles::Pin;
use crate::diagram::scene::Scene;
use arrange::{Arranger, Attempt};
use focus::Focus;
use graph::Graph;
use panel::{Fit, Kit};
use survey::Survey;
use value::Reader;

pub fn draw(scene: Scene) -> Diagram {
    draw_opened(scene, &[])
}

/// What is pinned is shown at the scale that the picture would have had, and may overflow its room.
pub fn draw_opened(scene: Scene, pins: &[Pin]) -> Diagram {
    let graph = Graph::of(scene.lane);
    if graph.things.is_empty() && graph.calls.is_empty() {
        return scene.notice(scene.language.say("memory-nothing"));
    }
    let (attempt, closed) = draw_with(scene, &graph, &[], None);
    if pins.is_empty() { closed } else { draw_with(scene, &graph, pins, Some(attempt)).1 }
}

fn draw_with(
    scene: Scene,
    graph: &Graph,
    pins: &[Pin],
    attempt: Option<Attempt>,
) -> (Attempt, Diagram) {
    let focus = &Focus::of(scene.lane, graph, pins);
    let survey = &Survey::of(scene, graph, focus);
    let reader = &Reader::new(graph, survey, scene.language);
    let fit = Fit { scale: 1.0, detail: 0, lines: 0 };
    let kit = Kit { scene, graph, focus, reader, fit, width: scene.size.x };
    let arranger = Arranger { kit, survey };
    let (attempt, sheet) =
        attempt.map_or_else(|| arranger.best(), |it| (it, arranger.overflowing(it)));
    let room = sheet.size.max(scene.size / attempt.fit.scale);
    // Small is better than clipped, where nobody has asked for more than fits.
    let scale = if pins.is_empty() { (scene.size / room).min_elem() } else { attempt.fit.scale };
    let diagram = paint::paint(&Kit { fit: attempt.fit, ..kit }, &sheet, room);
    (attempt, diagram.moved(scale, Vec2::ZERO))
}
