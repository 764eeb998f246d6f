//! A row of numbered slots: what arrays, queues and stacks are all drawn with.

use std::collections::HashMap;
use std::ops::Range;

use emath::{Rect, Vec2, pos2, vec2};

use super::drawing::{Content, Diagram};
use super::fit::{Grid, fold, run_of};
use super::route::{Marker, arch};
use super::scene::Scene;
use super::shape::{Id, Label, Shape};
use super::style::{Face, Ink, Pen, Tone};
use super::tokens::{MARKER, MARKER_INSET, SLOT_INDEX};
use crate::machine::{Location, Machine, Object};
use crate::session::{Formula, Slots, cell_of};

pub const SLOT_WIDTH: f32 = 54.0;
const GAP: f32 = 4.0;
const INDEX_HEIGHT: f32 = 19.0;

/// The width of a slot, and the heights of a row's parts, at scale 1.
#[derive(Clone, Copy)]
pub struct Profile {
    pub width: f32,
    /// For the arch that shows a copy.
    pub above: f32,
    pub slot: f32,
    /// For markers, under the indices.
    pub below: f32,
}

impl Profile {
    pub fn pitch(self) -> Vec2 {
        vec2(self.width + GAP, self.above + self.slot + INDEX_HEIGHT + self.below)
    }
}

/// A name under a slot.
pub struct Pin {
    pub text: String,
    pub index: u32,
    /// None for a plain word.
    pub pen: Option<Pen>,
}

pub struct Strip<'a> {
    /// The memory that it is read from, which for a dying block is that of the step before.
    pub machine: &'a Machine,
    pub slots: Slots,
    pub range: Range<u32>,
    /// What is written under slot 0.
    pub numbered_from: u32,
    pub in_use: Tone,
    /// Whether segments' names are shown, and what was written past the end.
    pub is_body: bool,
    pub pins: Vec<Pin>,
}

/// Where each slot that has been drawn lies.
pub type Placed = HashMap<Location, Rect>;

impl Strip<'_> {
    pub fn draw(
        &self,
        scene: Scene,
        grid: Grid,
        profile: Profile,
        placed: &mut Placed,
        diagram: &mut Diagram,
    ) {
        let (runs, scale) = (self.runs(scene, grid.room()), grid.scale);
        let rect_of = |run: usize| {
            let corner = grid.place(run).min + vec2(GAP / 2.0, profile.above) * scale;
            Rect::from_min_size(corner, vec2(profile.width, profile.slot) * scale)
        };
        let slot_of = |run: &Range<usize>| self.slots.slot(self.range.start + run.start as u32);
        placed.extend(
            runs.iter()
                .enumerate()
                .filter(|(_, run)| run.len() == 1)
                .map(|(nth, run)| (slot_of(run).at, rect_of(nth))),
        );
        let (mut ids, small) = (Vec::new(), SLOT_INDEX.at(scale));
        for (nth, run) in runs.iter().enumerate() {
            let (rect, slot, index) =
                (rect_of(nth), slot_of(run), self.range.start + run.start as u32);
            if self.in_use == Tone::Frontier {
                let used = (index..index + run.len() as u32).filter(|&it| self.slots.in_use(it));
                let cells = used.filter_map(|it| cell_of(self.machine, &self.slots.slot(it)));
                diagram.slots.extend(cells.map(|cell| (cell, rect)));
            }
            if run.len() > 1 {
                let id = *ids.push_mut(Id::of(("fold", slot.at.block, nth)));
                let content = Content::plain(format!("+{}", run.len()));
                diagram.tile((scene, scale), id, rect, Tone::Fold, &content);
                continue;
            }
            let (content, tone) = self.appearance(scene, index);
            // A slot with new content is a new tile, which glides in from where it was copied.
            let (id, first_item) =
                (*ids.push_mut(Id::of((slot.at, &content.value))), diagram.items.len());
            diagram.tile((scene, scale), id, rect, tone, &content);
            diagram.items[first_item].object = Some(slot.clone());
            if let Some(&source) = scene
                .lane
                .source_of(&slot)
                .and_then(|from| placed.get(&from))
                .filter(|&&from| from != rect)
            {
                diagram.items[first_item..]
                    .iter_mut()
                    .for_each(|item| item.arrives_from = source.min - rect.min);
                if source.top() == rect.top() && profile.above > INDEX_HEIGHT / 2.0 {
                    let points = arch(
                        source.center_top(),
                        rect.center_top() - Vec2::Y,
                        (profile.above - 3.0) * scale,
                    );
                    diagram.add(
                        id.with("copy"),
                        Shape::Arrow { points, pen: Pen::WRITTEN, target: Some(id) },
                    );
                }
            }
            let under = pos2(rect.center().x, rect.bottom() + INDEX_HEIGHT * scale * 0.55);
            let number = u64::from(self.numbered_from) + u64::from(index);
            let label = Label::new(number.to_string(), under, small, Face::Mono, Ink::Muted);
            if let Some(label) = scene.fitted(label, rect.width()) {
                diagram.label(Id::of((slot.at, "index")), label);
            }
        }
        let marker = |pin: &Pin| {
            let run = run_of(&runs, pin.index.checked_sub(self.range.start)? as usize)
                .filter(|_| profile.below > 0.0)?;
            let rect = rect_of(run).with_max_y(rect_of(run).bottom() + INDEX_HEIGHT * scale);
            let line =
                grid.place(run).bottom() - (MARKER_INSET * scale).max(scene.least_text / 2.0);
            Some(Marker {
                id: Id::of(("pin", &pin.text)),
                text: pin.text.clone(),
                pen: pin.pen,
                target: ids[run],
                rect,
                line,
            })
        };
        diagram.markers(
            self.pins.iter().filter_map(marker).collect(),
            scene.legible(MARKER.at(scale)),
            scene.size.x,
        );
    }

    fn runs(&self, scene: Scene, room: usize) -> Vec<Range<usize>> {
        let wanted = scene
            .lane
            .touched()
            .filter_map(|at| self.slots.index_at(at))
            .filter(|index| self.range.contains(index))
            .take(3);
        let wanted = wanted.chain(self.pins.iter().map(|pin| pin.index));
        fold(
            self.range.len(),
            room,
            wanted.filter_map(|index| Some(index.checked_sub(self.range.start)? as usize)),
        )
    }

    fn appearance(&self, scene: Scene, index: u32) -> (Content, Tone) {
        let slot = self.slots.slot(index);
        let is_past_end = !self.is_body && index >= self.slots.first + self.slots.count;
        let Some(mut content) = scene.content(self.machine, &slot).filter(|_| !is_past_end) else {
            let value = if is_past_end {
                String::new()
            } else {
                scene.moment.spell(self.machine, &slot, scene.language)
            };
            let tone = if self.in_use == Tone::Freed { Tone::Freed } else { Tone::Vacant };
            return (
                Content::plain(value),
                if is_past_end { tone } else { scene.tone(&slot, tone) },
            );
        };
        let mut parts = scene.numbers(self.machine, &slot);
        parts.push(slot);
        let is_in = |at| parts.iter().any(|it| it.at.overlaps(self.machine.size_of(&it.ty), at, 1));
        let tone = match self.in_use {
            Tone::Freed => Tone::Freed,
            _ if !self.slots.in_use(index) && !scene.lane.touched().any(is_in) => Tone::Stale,
            tone => {
                scene.tone_of(&parts, if self.slots.in_use(index) { tone } else { Tone::Stale })
            }
        };
        if !self.is_body {
            content = Content::plain(content.value);
        }
        (content, tone)
    }
}

/// The pin of an index variable, amber if this step changed it.
pub fn index_pin(scene: Scene, formula: &Formula) -> Option<Pin> {
    let machine = scene.lane.machine();
    let index = u32::try_from(machine.number(&formula.expr)?).ok()?;
    let changed = machine.object(&formula.expr).is_some_and(|variable| scene.lane.wrote(&variable));
    Some(pin(&formula.text, index, changed))
}

/// The same for a variable that no description names.
pub fn variable_pin(scene: Scene, name: &str, variable: &Object) -> Option<Pin> {
    let index = u32::try_from(scene.lane.machine().number_in(variable)?).ok()?;
    Some(pin(name, index, scene.lane.wrote(variable)))
}

fn pin(text: &str, index: u32, has_changed: bool) -> Pin {
    let pen = if has_changed { Pen { width: 2.0, ..Pen::WRITTEN } } else { Pen::POINTER };
    Pin { text: text.into(), index, pen: Some(pen) }
}
