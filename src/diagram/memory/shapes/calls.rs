//! The globals, and then a line for each call with its small variables. Deep recursion folds in
//! the middle.

use std::collections::HashSet;
use std::ops::Range;

use emath::{Rect, pos2, vec2};

use super::flow;
use crate::diagram::handles::{Fold, Pin};
use crate::diagram::memory::focus::runs;
use crate::diagram::memory::graph::{Call, Home, Thing};
use crate::diagram::memory::items::Items;
use crate::diagram::memory::leaves::Leaf;
use crate::diagram::memory::panel::{CELL, Kit, PADDING, Panel};
use crate::diagram::memory::value::Setting;
use crate::diagram::shape::{Id, Label, text_width};
use crate::diagram::style::{Face, Ink};
use crate::machine::Location;
use crate::text::msg;

pub const LINE: f32 = 31.0;
const CHANNEL: f32 = 12.0;
const HEIGHT: f32 = 26.0;
/// From a name to its box, and from that to the next name.
const NAME_GAP: f32 = 5.0;
const GAP: f32 = 15.0;
/// The variables stand in a column of their own, unless the headings take more of the width.
const HEADING_SHARE: f32 = 0.3;
const VARIABLES_PER_DETAIL: usize = 3;
const MOST_CALLS: usize = 9;

pub struct Lister<'a> {
    pub kit: &'a Kit<'a>,
    pub is_figured: &'a [bool],
    /// The variables that are tags.
    pub tagged: &'a HashSet<Location>,
}

impl Lister<'_> {
    fn variables(&self, things: Range<usize>) -> Vec<&Thing> {
        let own = things.filter(|&index| !self.is_figured[index]);
        let own = own.map(|index| &self.kit.graph.things[index]);
        own.filter(|thing| !self.tagged.contains(&thing.object.at)).collect()
    }

    pub fn lay(&self) -> Panel {
        let (kit, graph, mut panel) = (self.kit, self.kit.graph, Panel::default());
        let (calls, language) = (&graph.calls, kit.scene.language);
        let is_listed = |&thing: &usize| {
            !self.is_figured[thing] && !self.tagged.contains(&graph.things[thing].object.at)
        };
        let homes = kit.focus.places().filter_map(|at| graph.thing_at(at)).filter(is_listed);
        let homes = homes.filter_map(|it| {
            if let Home::Call(depth) = graph.things[it].home { Some(depth) } else { None }
        });
        let pinned = kit
            .focus
            .pins
            .iter()
            .filter_map(|pin| if let Pin::Call(depth) = pin { Some(*depth) } else { None });
        let kept: Vec<usize> =
            calls.len().checked_sub(1).into_iter().chain(homes).chain(pinned).collect();
        let runs = runs(
            calls.len(),
            calls.len(),
            (kit.fit.detail * 2 / 3 + 1).clamp(2, MOST_CALLS),
            &kept,
        );
        let heading =
            |text: String, ink| Label { face: Face::Bold, ..kit.word(text, pos2(0.0, 0.0), ink) };
        let of_call = |depth: usize| {
            let ink = if depth + 1 == calls.len() { Ink::Normal } else { Ink::Muted };
            heading(format!("{}()", calls[depth].function.name), ink)
        };
        let globals = self.variables(graph.globals.clone());
        let title =
            (!globals.is_empty()).then(|| heading(language.say("memory-globals"), Ink::Muted));
        let headings = super::strip::shown(&runs).map(of_call).chain(title.clone());
        let widest = headings.map(|it| it.bounds().width()).fold(0.0, f32::max) + PADDING;
        let indent = if widest <= kit.width * HEADING_SHARE { widest } else { PADDING };
        if let Some(title) = title {
            self.line(&mut panel, (Id::of("globals"), title), &globals, indent);
        }
        for run in runs {
            match &calls[run.clone()] {
                [call] => {
                    let id = Id::of(("call", run.start, &call.function.name));
                    self.line(
                        &mut panel,
                        (id, of_call(run.start)),
                        &self.variables(call.things.clone()),
                        indent,
                    )
                }
                folded => self.fold(&mut panel, folded, run),
            }
        }
        panel
    }

    fn fold(&self, panel: &mut Panel, calls: &[Call], run: Range<usize>) {
        let (kit, name, count) = (self.kit, &calls[0].function.name, calls.len());
        let text = match calls.iter().all(|call| call.function.name == *name) {
            true => format!("{name}() × {count}"),
            false => msg!("memory-more-calls", count = count).say(kit.scene.language),
        };
        let variables = self.variables(calls[0].things.start..calls[count - 1].things.end);
        let fold = Fold {
            count,
            hides: Vec::new(),
            beyond: variables.into_iter().map(Thing::bytes).collect(),
            pins: run.clone().rev().take(Fold::OPENED).map(Pin::Call).collect(),
        };
        let size = vec2(text_width(&text, kit.word_size()) + PADDING, HEIGHT);
        let tile = panel.fold(kit, fold, Rect::from_min_size(pos2(0.0, panel.size.y), size));
        (tile.id, tile.text) = (Id::of(("calls", run.start)), text);
        panel.size = vec2(panel.size.x.max(size.x), panel.size.y + LINE);
        panel.is_cut |= kit.graph.calls.len() <= MOST_CALLS;
    }

    /// A variable's name, with those of the references to it.
    fn name(&self, thing: &Thing) -> String {
        let graph = self.kit.graph;
        let inner = graph.calls.last().map_or(0..0, |call| call.things.clone());
        let is_alias = |other: &&Thing| {
            other.object.ty.referent().is_some()
                && graph.target(&other.object) == Some(thing.bytes())
                && other.name != thing.name
        };
        let names = [thing].into_iter().chain(graph.things[inner].iter().filter(is_alias));
        names.filter_map(|it| it.name.as_deref()).collect::<Vec<_>>().join(" = ")
    }

    fn line(
        &self,
        panel: &mut Panel,
        (id, heading): (Id, Label),
        variables: &[&Thing],
        indent: f32,
    ) {
        let kit = self.kit;
        let kept = |at| variables.iter().position(|thing| thing.bytes().holds(at));
        let kept: Vec<usize> = kit.focus.places().filter_map(kept).collect();
        let runs =
            runs(variables.len(), variables.len(), kit.fit.detail * VARIABLES_PER_DETAIL, &kept);
        // A waiting call's array or struct is only counted.
        let folded = |thing: &Thing| match Items::of(kit.graph.machine, &thing.object) {
            _ if kit.graph.leaves.is_leaf(&thing.object.ty) => None,
            Some(items) => Some(items.fold(0..items.count)),
            None => Some(
                kit.graph.leaves.fold(&thing.object, 0..kit.graph.leaves.count(&thing.object.ty)),
            ),
        };
        let widths = |run: &Range<usize>| match variables[run.clone()] {
            [thing] => {
                let reading = || {
                    kit.width_of(
                        &kit.reader.read(&Leaf::whole(thing.object.clone()), Setting::Variable),
                    )
                };
                let value = folded(thing).map_or_else(reading, |fold| kit.fold_width(fold.count));
                [text_width(&self.name(thing), kit.word_size()) + NAME_GAP, value.max(CELL.x)]
            }
            _ => [0.0, kit.fold_width(run.len())],
        };
        let (mut top, start) = (panel.size.y, heading.bounds().width() + PADDING);
        let lead = (start - indent).max(0.0) - GAP;
        let all = [lead].into_iter().chain(runs.iter().map(|run| widths(run).iter().sum()));
        panel.size.x = panel.size.x.max(start);
        panel.say(id, Label { at: pos2(0.0, top + HEIGHT / 2.0), ..heading });
        for line in flow::lines(all, GAP, kit.width - indent) {
            let mut left = if line.start == 0 { indent + lead + GAP } else { indent };
            for run in &runs[line.start.saturating_sub(1)..line.end - 1] {
                let [name, value] = widths(run);
                let rect = Rect::from_min_size(pos2(left + name, top), vec2(value, HEIGHT));
                match variables[run.clone()] {
                    [thing] => {
                        let label =
                            kit.word(self.name(thing), pos2(left, rect.center().y), Ink::Normal);
                        panel.say(id.with((thing.object.at, &thing.name)), label);
                        match folded(thing) {
                            Some(fold) => panel.fold(kit, fold, rect),
                            None => panel.cell(
                                kit,
                                &Leaf::whole(thing.object.clone()),
                                Setting::Variable,
                                rect,
                            ),
                        };
                    }
                    ref things => {
                        panel.fold(
                            kit,
                            Fold::of_each(things.iter().map(|it| it.bytes()).collect()),
                            rect,
                        );
                        panel.is_cut = true;
                    }
                }
                left = rect.right() + GAP;
                panel.size.x = panel.size.x.max(rect.right());
            }
            // An arrow needs a way out.
            let has_arrow = panel.sockets.last().is_some_and(|socket| socket.from.y > top);
            top += LINE + if has_arrow { CHANNEL } else { 0.0 };
        }
        panel.size.y = top;
    }
}
