//! Fits the figures and the calls into the pane: as large as they can be, then wrapped, then folded.
//!
//! Scales come in steps, and tags take only room that is left, so that most steps move nothing.

use std::collections::HashSet;

use emath::{Pos2, Rect, Vec2, vec2};

use super::figure::{Figure, Shape};
use super::graph::Home;
use super::panel::{CELL, Fit, Kit, PADDING, Panel};
use super::shapes::calls::{LINE, Lister};
use super::shapes::{self, flow};
use super::survey::Survey;
use super::tags;
use crate::diagram::handles::Fold;
use crate::diagram::shape::text_width;
use crate::diagram::tokens::FIELD_VALUE;
use crate::text::msg;

/// Scales at which everything is whole, with each sequence on one line and then on several.
const STRAIGHT: [f32; 6] = [1.7, 1.45, 1.25, 1.1, 0.97, 0.86];
const WRAPPED: [f32; 5] = [1.25, 1.1, 0.97, 0.86, 0.76];
const WHOLE: usize = 32;
/// The scale at which figures fold, and to how much detail.
const FOLDED: f32 = 0.86;
const DETAILS: [usize; 9] = [24, 18, 14, 11, 9, 7, 5, 4, 3];
/// The same, where whole figures go too.
const SPARSE: f32 = 0.76;
const SPARSE_DETAILS: [usize; 6] = [11, 7, 5, 3, 2, 1];
/// Between figures.
const GAP: Vec2 = vec2(34.0, 12.0);
/// In a pane so much wider than high, the calls stand beside the figures and take this much.
const WIDE: f32 = 2.1;
const CALLS_SHARE: f32 = 0.32;
/// Under large figures, so many lines are kept for calls that may come.
const RESERVED_LINES: f32 = 3.0;

/// One way to fit a picture.
#[derive(Clone, Copy, Debug)]
pub struct Attempt {
    pub fit: Fit,
    may_cut: bool,
    may_drop: Spare,
}

/// The figures that an attempt may leave out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Spare {
    None,
    /// A struct whose like an inner call holds, as when a graph is passed by value.
    Doubles,
    Any,
}

pub struct Arranger<'a> {
    pub kit: Kit<'a>,
    pub survey: &'a Survey,
}

impl Arranger<'_> {
    /// The first attempt that fits, or else the last.
    pub fn best(&self) -> (Attempt, Panel) {
        let least = self.kit.scene.least_text / FIELD_VALUE.each;
        let attempt = |scale: f32, detail: usize, lines, may_cut, may_drop| Attempt {
            fit: Fit { scale: scale.max(least), detail, lines },
            may_cut,
            may_drop,
        };
        let straight = STRAIGHT.map(|scale| attempt(scale, WHOLE, 1, false, Spare::None));
        let wrapped =
            |spare| WRAPPED.map(move |scale| attempt(scale, WHOLE, WHOLE / 4, false, spare));
        let mut attempts = Vec::new();
        for whole in
            [[&straight[..], &wrapped(Spare::None)].concat(), wrapped(Spare::Doubles).into()]
        {
            if attempts.is_empty() && whole.last().is_some_and(|&it| self.lay(it, false).is_some())
            {
                attempts = whole;
            }
        }
        attempts.extend(DETAILS.map(|it| attempt(FOLDED, it, it / 3, true, Spare::Doubles)));
        attempts.extend(SPARSE_DETAILS.map(|it| attempt(SPARSE, it, 1, true, Spare::Any)));
        attempts.dedup_by_key(|it| (it.fit, it.may_cut, it.may_drop));
        let last = attempts[attempts.len() - 1];
        let found = attempts.into_iter().find_map(|it| Some((it, self.lay(it, false)?)));
        found.unwrap_or_else(|| (last, self.overflowing(last)))
    }

    /// The same attempt, whether or not it fits.
    pub fn overflowing(&self, attempt: Attempt) -> Panel {
        self.lay(attempt, true).unwrap_or_default()
    }

    fn lay(&self, attempt: Attempt, may_overflow: bool) -> Option<Panel> {
        let (figures, room) = (&self.survey.figures, self.kit.scene.size / attempt.fit.scale);
        let is_beside = room.x > WIDE * room.y && !figures.is_empty();
        let calls_width = if is_beside { room.x * CALLS_SHARE } else { room.x };
        let left = if is_beside { calls_width + PADDING } else { 0.0 };
        let kit = Kit { fit: attempt.fit, width: room.x - left, ..self.kit };
        let first_leak = figures.iter().position(|figure| figure.is_leaked);
        let (mut panels, spare) = (Vec::new(), self.spare(attempt.may_drop));
        for (index, figure) in figures.iter().enumerate() {
            let panel = shapes::lay(&kit, figure, first_leak == Some(index));
            let is_unfit = panel.size.x > kit.width + 0.1 || panel.size.y > room.y;
            let is_unfit = is_unfit && !spare.contains(&index);
            if !may_overflow && (panel.is_cut && !attempt.may_cut || is_unfit) {
                return None;
            }
            panels.push(Some(panel));
        }
        let mut spare = spare.into_iter();
        loop {
            let mut sheet = self.pack(&kit, &panels, attempt.fit.scale > 1.0);
            let is_low = sheet.size.y <= room.y && sheet.size.x <= kit.width + 0.1;
            let next = spare.next();
            if is_low || may_overflow && next.is_none() {
                let tagged = tags::place(&kit, &mut sheet, &self.survey.marks);
                let calls = self.calls(&Kit { width: calls_width, ..kit }, &tagged);
                let needed =
                    if is_beside { calls.size.y } else { sheet.size.y + self.band(&kit, &calls) };
                let fits = is_low && needed <= room.y && calls.size.x <= calls_width + 0.1;
                if fits && (attempt.may_cut || !calls.is_cut) || may_overflow && next.is_none() {
                    return Some(self.join(&kit, [sheet, calls], room, left));
                }
            }
            panels[next?] = None;
        }
    }

    /// The figures that may be left out, in the order in which they are.
    fn spare(&self, which: Spare) -> Vec<usize> {
        let (focus, figures) = (self.kit.focus, &self.survey.figures);
        let holds = |index: usize, at| figures[index].things.iter().any(|thing| thing.holds(at));
        let is_needed = |index| {
            focus.touched.iter().map(|it| it.at).chain(focus.pinned()).any(|at| holds(index, at))
        };
        let is_pointed = |index| focus.pointed.iter().any(|it| holds(index, it.at));
        let may_go = |&index: &usize| match which {
            Spare::None => false,
            Spare::Doubles => self.is_double(&figures[index]) && !is_pointed(index),
            Spare::Any => true,
        };
        let mut spare: Vec<usize> =
            (0..figures.len()).rev().filter(may_go).filter(|&it| !is_needed(it)).collect();
        spare.sort_by_cached_key(|&index| (is_pointed(index), !self.is_double(&figures[index])));
        // One figure, however folded, says more than a count of them all.
        spare.truncate(figures.len().saturating_sub(1));
        spare
    }

    fn is_double(&self, figure: &Figure) -> bool {
        let (graph, Shape::Record(record)) = (self.kit.graph, &figure.shape) else { return false };
        let Some(own) = graph.thing_at(record.whole.at).map(|it| &graph.things[it]) else {
            return false;
        };
        let Home::Call(depth) = own.home else { return false };
        let inner = graph.calls[depth + 1..].iter().rev().filter(|call| call.is_prominent);
        let mut things = inner.flat_map(|call| &graph.things[call.things.clone()]);
        !record.arrays.is_empty() && things.any(|it| it.object.ty.kind == own.object.ty.kind)
    }

    fn calls(&self, kit: &Kit, tagged: &HashSet<crate::machine::Location>) -> Panel {
        Lister { kit, is_figured: &self.survey.is_figured, tagged }.lay()
    }

    /// The height that the calls take under the figures.
    fn band(&self, kit: &Kit, calls: &Panel) -> f32 {
        let program = kit.graph.machine.program();
        let may_call = program.sites.iter().any(|site| site.function != program.sites[0].function);
        let lines = if may_call && kit.fit.scale > 1.0 { RESERVED_LINES } else { 0.0 };
        calls.size.y.max(lines * LINE)
            + if self.survey.figures.is_empty() { 0.0 } else { GAP.y / 2.0 }
    }

    /// On shelves. With room to spare, a list has one to itself, so that it can grow.
    fn pack(&self, kit: &Kit, panels: &[Option<Panel>], is_roomy: bool) -> Panel {
        let all = || self.survey.figures.iter().zip(panels);
        let is_list = |figure: &Figure| matches!(figure.shape, Shape::List(_));
        let shelved = |panels: Vec<(Panel, bool)>| {
            let size = |(panel, is_list): &(Panel, bool)| {
                vec2(if *is_list && is_roomy { kit.width } else { panel.size.x }, panel.size.y)
            };
            let corners = flow::shelve(panels.iter().map(size), GAP, kit.width);
            let (grows, mut packed) =
                (panels.iter().any(|&(_, is_list)| is_list), Panel::default());
            for ((panel, _), corner) in panels.into_iter().zip(corners) {
                packed.put(panel, corner.to_vec2());
            }
            (packed, grows)
        };
        let kept: Vec<_> = all().filter_map(|(figure, it)| Some((figure, it.as_ref()?))).collect();
        let groups = kept.chunk_by(|_, (next, _)| next.follows);
        let mut shown: Vec<(Panel, bool)> = groups
            .map(|group| {
                shelved(group.iter().map(|&(it, panel)| (panel.clone(), is_list(it))).collect())
            })
            .collect();
        let dropped = all().filter(|(_, panel)| panel.is_none()).flat_map(|(it, _)| &it.things);
        let others: Vec<_> = dropped.chain(&self.survey.others).copied().collect();
        if !others.is_empty() {
            let text = msg!("memory-more-objects", count = others.len()).say(kit.scene.language);
            let size = vec2(text_width(&text, kit.word_size()) + PADDING, CELL.y * 0.75);
            let mut panel = Panel { size, ..Panel::default() };
            panel.fold(kit, Fold::of_each(others), Rect::from_min_size(Pos2::ZERO, size)).text =
                text;
            shown.push((panel, false));
        }
        let (packed, grows) = shelved(shown);
        let indent = if grows { 0.0 } else { (kit.width - packed.size.x).max(0.0) / 2.0 };
        let mut sheet = Panel::default();
        sheet.put(packed, Vec2::X * indent);
        sheet
    }

    fn join(&self, kit: &Kit, [figures, calls]: [Panel; 2], room: Vec2, left: f32) -> Panel {
        let mut sheet = Panel::default();
        let band = if left > 0.0 { 0.0 } else { self.band(kit, &calls) };
        let slack = (room.y - band - figures.size.y).max(0.0);
        let top = match figures.size.y {
            height if left > 0.0 || height == 0.0 => 0.0,
            height => height + slack + GAP.y / 2.0,
        };
        sheet.put(figures, vec2(left, slack / 2.0));
        sheet.put(calls, Vec2::Y * top);
        sheet
    }
}
