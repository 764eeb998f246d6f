//! The Step tab: where the board, the lanes, the notes and the chart go.

mod chart;
mod code;
mod lane;
mod side;
mod transport;

use std::collections::HashMap;
use std::sync::Arc;

use egui::{Rect, Ui};

pub use transport::transport;

use super::canvas::{Canvas, Picture, Pointing};
use super::preferences::Speed;
use super::theme::GAP;
use super::top_bar::Catalogue;
use super::widgets::{Env, cut_bottom, cut_left, cut_top};
use crate::diagram::Subject;
use crate::session::{Moment, Stage};
use code::CodePane;

const TWEEN_SECONDS: f64 = 0.4;
const FOLDED_HEIGHT: f32 = 34.0;
const STRIP_HEIGHT: f32 = 116.0;
const LIST_HEIGHT: f32 = 168.0;

/// What the tab remembers. None of it is saved.
#[derive(Default)]
pub struct StepTab {
    /// The board shows this lane's painting.
    focused: usize,
    /// The other lane that shows in full.
    companion: usize,
    shows_list: bool,
    pointing: Pointing,
    canvases: HashMap<(usize, Subject), Canvas>,
    code: HashMap<usize, CodePane>,
}

/// The tab while it is being shown.
struct View<'a, 'b> {
    tab: &'a mut StepTab,
    env: &'a mut Env<'b>,
    moment: &'a Arc<Moment>,
    catalogue: &'a Catalogue,
    tween_seconds: f64,
}

impl StepTab {
    pub fn for_moment(moment: &Moment) -> Self {
        let focused = moment.lanes.iter().position(|lane| lane.now.steers).unwrap_or(0);
        Self { focused, companion: usize::from(focused == 0), ..Self::default() }
    }

    pub fn focus(&mut self, lane: usize) {
        if lane != self.focused {
            self.companion = std::mem::replace(&mut self.focused, lane);
        }
    }

    pub fn toggle_list(&mut self) {
        self.shows_list ^= true;
    }

    /// Brings into view a lane that has been added, or that has just met a problem.
    pub fn follow_lanes(&mut self, before: Option<&Moment>, now: &Moment) {
        let count = now.lanes.len();
        let has_problem =
            |moment: &Moment| moment.lanes.iter().position(|lane| lane.problem.is_some());
        let added = before.is_some_and(|before| before.lanes.len() < count).then(|| count - 1);
        if let Some(lane) =
            added.or(has_problem(now).filter(|_| before.and_then(has_problem).is_none()))
        {
            self.focus(lane);
        }
        self.focused = self.focused.min(count - 1);
        if self.companion >= count || self.companion == self.focused {
            self.companion = usize::from(self.focused == 0);
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        env: &mut Env,
        moment: &Arc<Moment>,
        catalogue: &Catalogue,
        running: Option<Speed>,
    ) {
        let tween_seconds = running
            .map_or(TWEEN_SECONDS, |speed| TWEEN_SECONDS.min(speed.seconds_per_step() * 0.85));
        let (rect, steers) = (ui.max_rect(), moment.lanes[self.focused].now.steers);
        let mut view = View { tab: self, env, moment, catalogue, tween_seconds };
        if steers {
            view.pilot_layout(ui, rect)
        } else {
            view.lanes_layout(ui, rect)
        }
        let found = self.pointing.found.take();
        if std::mem::replace(&mut self.pointing.lit, found) != found {
            ui.ctx().request_repaint();
        }
    }
}

impl View<'_, '_> {
    fn lanes_layout(&mut self, ui: &mut Ui, mut rect: Rect) {
        let width = rect.width() * 0.29;
        let mut left = cut_left(&mut rect, width, GAP);
        let board = &self.moment.lesson.board;
        let height = ((width - 40.0) * board.rows as f32 / board.cols as f32 + 62.0)
            .clamp(150.0, (left.height() * 0.5).max(150.0));
        self.board(ui, cut_top(&mut left, height, GAP), false);
        let height = (left.height() * 0.4).min(190.0);
        self.chart(ui, cut_bottom(&mut left, height, GAP));
        self.notes(ui, left);

        let is_full = |lane: &usize| [self.tab.focused, self.tab.companion].contains(lane);
        let (full, folded): (Vec<usize>, Vec<usize>) =
            (0..self.moment.lanes.len()).partition(is_full);
        self.folded_lanes(ui, &mut rect, &folded);
        let height = (rect.height() + GAP) / full.len() as f32 - GAP;
        for lane in full {
            self.lane(ui, cut_top(&mut rect, height, GAP), lane);
        }
    }

    fn pilot_layout(&mut self, ui: &mut Ui, mut rect: Rect) {
        let (lane, width) = (self.tab.focused, rect.width() * 0.53);
        let mut left = cut_left(&mut rect, width, GAP);
        let mut under = cut_bottom(&mut left, 150.0, GAP);
        let searches = self.moment.lanes[lane].search(self.moment).is_some();
        self.board(ui, left, searches);
        self.notes(ui, cut_left(&mut under, width * 0.64, GAP));
        self.chart(ui, under);

        let others: Vec<usize> =
            (0..self.moment.lanes.len()).filter(|&other| other != lane).collect();
        self.folded_lanes(ui, &mut rect, &others);
        // While the snake moves, it is the list that changes, and the queue that lies idle.
        let is_choosing = matches!(self.moment.stage, Stage::Choose(_));
        let shows_list = self.tab.shows_list || !is_choosing || !searches;
        if shows_list {
            self.structure(ui, cut_bottom(&mut rect, LIST_HEIGHT, GAP), Subject::Body);
        }
        // With the list as well, there is room for whichever of the two is at work.
        let has_path = self.moment.lanes[lane]
            .search(self.moment)
            .is_some_and(|search| search.stack.count > 0);
        for (subject, is_at_work) in [(Subject::Stack, has_path), (Subject::Queue, !has_path)] {
            if searches && (!shows_list || is_at_work) {
                self.structure(ui, cut_bottom(&mut rect, STRIP_HEIGHT, GAP), subject);
            }
        }
        self.pilot(ui, rect, lane);
    }

    /// Takes their room from the bottom of `rect`.
    fn folded_lanes(&mut self, ui: &mut Ui, rect: &mut Rect, lanes: &[usize]) {
        let across = if lanes.len() > 2 { 2 } else { 1 };
        for lanes in lanes.chunks(across).rev() {
            let mut row = cut_bottom(rect, FOLDED_HEIGHT, GAP / 2.0);
            let width = (row.width() + GAP / 2.0) / across as f32 - GAP / 2.0;
            lanes
                .iter()
                .for_each(|&lane| self.folded_lane(ui, cut_left(&mut row, width, GAP / 2.0), lane));
        }
    }

    fn picture(&mut self, ui: &mut Ui, rect: Rect, lane: usize, subject: Subject) {
        let language = self.env.language;
        let name = match subject {
            Subject::Board => language.say("picture-board"),
            Subject::Body | Subject::Memory => language.say("picture-body"),
            Subject::Queue => language.say("picture-queue"),
            Subject::Stack => language.say("picture-stack"),
        };
        let picture = Picture {
            moment: self.moment,
            lane,
            subject,
            language,
            name,
            tween_seconds: self.tween_seconds,
        };
        self.tab.canvases.entry((lane, subject)).or_default().show(
            ui,
            rect,
            &picture,
            &mut self.tab.pointing,
        );
    }
}
