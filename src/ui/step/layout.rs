//! Where the board, the lanes, the notes and the chart go.

use egui::{Rect, Ui};

use super::View;
use crate::diagram::Subject;
use crate::session::Stage;
use crate::ui::action::Tab;
use crate::ui::theme::GAP;
use crate::ui::widgets::{cut_bottom, cut_left, cut_top};

const FOLDED_HEIGHT: f32 = 34.0;
const STRIP_HEIGHT: f32 = 116.0;
const LIST_HEIGHT: f32 = 168.0;

impl View<'_, '_> {
    pub(super) fn lay_out(&mut self, ui: &mut Ui) {
        let rect = ui.max_rect();
        match self.mode {
            Tab::Edit => self.author_layout(ui, rect),
            Tab::Present => self.present_layout(ui, rect),
            _ if self.tab.editor.is_some() || self.moment.snake().is_none() => {
                self.bench_layout(ui, rect)
            }
            _ if self.moment.lanes[self.tab.focused].now.steers => self.pilot_layout(ui, rect),
            _ => self.lanes_layout(ui, rect),
        }
    }

    /// How high the board's card is at `width`, if it may be `most`.
    pub(super) fn board_height(&self, width: f32, most: f32) -> f32 {
        let board = self.moment.lesson.board();
        ((width - 40.0) * board.rows as f32 / board.cols as f32 + 62.0)
            .clamp(150.0, most.max(150.0))
    }

    /// The lanes that show in full, and the others.
    pub(super) fn full_and_folded(&self) -> (Vec<usize>, Vec<usize>) {
        (0..self.moment.lanes.len())
            .partition(|lane| [self.tab.focused, self.tab.companion].contains(lane))
    }

    /// One lane, with all of its code beside it.
    fn bench_layout(&mut self, ui: &mut Ui, mut rect: Rect) {
        let (lane, width) = (self.tab.focused, (rect.width() * 0.4).max(440.0));
        let (mut left, height) = (cut_left(&mut rect, width, GAP), rect.height());
        if self.moment.snake().is_none() {
            let card = self.env.card(ui, cut_bottom(&mut left, height * 0.2, GAP));
            self.output(ui, card, lane);
            if self.guide_has_news() {
                self.guide(ui, cut_bottom(&mut rect, (height * 0.2).max(132.0), GAP));
            }
        } else {
            let (mut under, width) = (cut_bottom(&mut rect, height * 0.44, GAP), rect.width());
            self.board(ui, cut_left(&mut under, width * 0.47, GAP), false);
            self.guide(ui, under);
        }
        self.source_card(ui, left, lane);
        self.memory_card(ui, rect, lane);
    }

    fn lanes_layout(&mut self, ui: &mut Ui, mut rect: Rect) {
        let width = rect.width() * 0.29;
        let mut left = cut_left(&mut rect, width, GAP);
        let height = self.board_height(width, left.height() * 0.47);
        self.board(ui, cut_top(&mut left, height, GAP), false);
        if !self.guide_needs_room() {
            let height = (left.height() * 0.35).min(190.0);
            self.chart(ui, cut_bottom(&mut left, height, GAP));
        }
        self.guide(ui, left);

        let (full, folded) = self.full_and_folded();
        self.folded_lanes(ui, &mut rect, &folded);
        let height = (rect.height() + GAP) / full.len() as f32 - GAP;
        for lane in full {
            self.lane(ui, cut_top(&mut rect, height, GAP), lane);
        }
    }

    fn pilot_layout(&mut self, ui: &mut Ui, mut rect: Rect) {
        let (lane, width) = (self.tab.focused, rect.width() * 0.53);
        let mut left = cut_left(&mut rect, width, GAP);
        let mut under = cut_bottom(&mut left, 164.0, GAP);
        let searches = self.moment.lanes[lane].search(self.moment).is_some();
        self.board(ui, left, searches);
        if self.guide_needs_room() {
            self.guide(ui, under);
        } else {
            self.guide(ui, cut_left(&mut under, width * 0.7, GAP));
            self.chart(ui, under);
        }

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
}
