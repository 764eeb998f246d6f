//! What the viewer has chosen to see, and how the focus follows events.

use std::collections::HashSet;
use std::sync::Arc;

use crate::c::FileId;
use crate::lesson::Marking;
use crate::session::{Moment, PointKind, SourceLine};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Choices {
    /// The board shows this lane's painting.
    focused: usize,
    /// The other lane that shows in full.
    companion: usize,
    /// Whether a searching pilot's list shows too.
    pub shows_list: bool,
    /// The lanes that show all their memory, and not just their structure.
    pub shows_memory: HashSet<usize>,
    /// Whether the focused search shows alone and in full, although others are compared with it.
    pub is_alone: bool,
    /// What a search's cells show. With none, the lesson says.
    pub marking: Option<Marking>,
    /// The focused lane's file whose tab was chosen, until the next step.
    pub file: Option<FileId>,
    pub folds_code: bool,
    pub folds_notes: bool,
    /// What has been typed or clicked so far for the question on show.
    pub reply: String,
    /// The line of input that is being typed.
    pub typing: String,
}

impl Choices {
    /// With the focus on the point's lane, or else on the one that steers, or else on the first.
    pub fn for_moment(moment: &Moment) -> Self {
        let focused = moment.lanes.iter().position(|lane| lane.now.steers).unwrap_or(0);
        let mut choices = Self { focused, companion: usize::from(focused == 0), ..Self::default() };
        choices.focus(spoken_of(moment).unwrap_or(focused));
        choices
    }

    pub fn focused(&self) -> usize {
        self.focused
    }

    pub fn focus(&mut self, lane: usize) {
        if lane != self.focused {
            self.companion = std::mem::replace(&mut self.focused, lane);
            self.file = None;
        }
    }

    /// The file that a lane shows: the chosen one, or else the one that its step is in.
    pub fn file_of(&self, moment: &Moment, lane: usize) -> FileId {
        let (view, code) = (&moment.lanes[lane], &moment.lanes[lane].now.program.code);
        let exists = |file: &FileId| lane == self.focused && !code.source.is_header(*file);
        let asked = moment.asked.as_ref().filter(|it| it.lane == lane && moment.is_asking());
        let line = asked.and_then(|it| it.line).or(view.source_line());
        let entry = || SourceLine::of(code, code.function(view.entry(moment)).span);
        self.file.filter(exists).unwrap_or(line.unwrap_or_else(entry).file)
    }

    /// Brings into view a lane that has been added and, unless code is being edited, one that is
    /// asked about, spoken of or has just met a problem.
    pub fn follow(&mut self, before: Option<&Moment>, now: &Moment, is_editing: bool) {
        let count = now.lanes.len();
        let has_problem =
            |moment: &Moment| moment.lanes.iter().position(|lane| lane.problem.is_some());
        let added = before.is_some_and(|before| before.lanes.len() < count).then(|| count - 1);
        let asked = now.asked.as_ref().filter(|_| now.is_asking()).map(|asked| asked.lane);
        let troubled = has_problem(now).filter(|_| before.and_then(has_problem).is_none());
        if let Some(lane) = added.or(asked.or(spoken_of(now)).or(troubled).filter(|_| !is_editing))
        {
            self.focus(lane);
        }
        let lanes = before.iter().flat_map(|before| before.lanes.iter().zip(&now.lanes));
        let mut lanes = lanes.map(|(before, now)| (&before.now, &now.now));
        if lanes
            .any(|(old, new)| Arc::ptr_eq(&old.program, &new.program) && old.step() != new.step())
        {
            self.file = None;
        }
        // A note speaks of the numbers that it asks for.
        if now
            .note()
            .is_some_and(|note| note.cells.is_some() && before.and_then(Moment::note) != Some(note))
        {
            self.marking = None;
        }
        self.fit(now);
    }

    /// Drops what `moment` has no place for: lanes that are gone, and a reply to no question.
    pub fn fit(&mut self, moment: &Moment) {
        let count = moment.lanes.len();
        self.focused = self.focused.min(count - 1);
        if self.companion >= count || self.companion == self.focused {
            self.companion = usize::from(self.focused == 0);
        }
        if !moment.is_asking() {
            self.reply.clear();
        }
    }

    /// Of `count` lanes, those that show in full and the others.
    pub(super) fn full_and_folded(&self, count: usize, most: usize) -> (Vec<usize>, Vec<usize>) {
        (0..count).partition(|lane| count <= most || [self.focused, self.companion].contains(lane))
    }
}

/// The lane of the point on show. A lesson's goal is about the one that it opens on.
fn spoken_of(moment: &Moment) -> Option<usize> {
    let point = moment.tour?.point?;
    let opening = || moment.lanes.iter().position(|lane| lane.now.steers).unwrap_or(0);
    point.lane.or_else(|| (point.kind == PointKind::Goal).then(opening))
}
