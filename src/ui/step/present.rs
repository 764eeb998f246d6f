//! The lesson on a projector: little, and large.

use egui::{Button, Label, Rect, RichText, Ui, vec2};

use super::View;
use super::transport::{place, units};
use crate::diagram::Subject;
use crate::session::Stage;
use crate::ui::control::Control;
use crate::ui::fonts;
use crate::ui::theme::{BODY, GAP, HEADER_HEIGHT, HEADING};
use crate::ui::widgets::{cut_bottom, cut_left, cut_top, row, row_from_right};

const FOOTER_HEIGHT: f32 = 32.0;
const CODE_ROW: f32 = 26.0;
const SENTENCE_HEIGHT: f32 = 62.0;

impl View<'_, '_> {
    pub(super) fn present_layout(&mut self, ui: &mut Ui, mut rect: Rect) {
        self.footer(ui, cut_bottom(&mut rect, FOOTER_HEIGHT, GAP / 2.0));
        let (lane, size) = (self.tab.focused, rect.size());
        let shows_guide = !self.tab.folds_notes || self.guide_needs_room();
        if self.moment.snake().is_some() && !self.moment.lanes[lane].now.steers {
            let mut left = cut_left(&mut rect, size.x * 0.305, GAP);
            let height =
                if shows_guide { self.board_height(left.width(), size.y * 0.45) } else { size.y };
            self.board(ui, cut_top(&mut left, height, GAP), false);
            shows_guide.then(|| self.guide(ui, left));
            let (full, _) = self.full_and_folded();
            let height = (size.y + GAP) / full.len() as f32 - GAP;
            return full
                .into_iter()
                .for_each(|lane| self.large_lane(ui, cut_top(&mut rect, height, GAP), lane, true));
        }
        if self.moment.snake().is_none() {
            let mut side = cut_left(&mut rect, size.x * 0.25, GAP);
            shows_guide.then(|| self.guide(ui, cut_top(&mut side, size.y * 0.66, GAP)));
            let card = self.env.card(ui, side);
            self.output(ui, card, lane);
            return self.large_lane(ui, rect, lane, true);
        }
        let code = if self.tab.folds_code { 0.0 } else { 4.0 * CODE_ROW + GAP * 1.5 };
        let height = HEADER_HEIGHT + code + SENTENCE_HEIGHT + GAP * 2.5;
        self.large_lane(ui, cut_bottom(&mut rect, height, GAP), lane, false);
        let search = self.moment.lanes[lane].search(self.moment);
        self.board(ui, cut_left(&mut rect, size.x * 0.58, GAP), search.is_some());
        let subject = match search.filter(|_| matches!(self.moment.stage, Stage::Choose(_))) {
            Some(search) if search.stack.count > 0 => Subject::Stack,
            Some(_) => Subject::Queue,
            None => Subject::Body,
        };
        let height = if !shows_guide {
            rect.height()
        } else if subject == Subject::Body {
            168.0
        } else {
            130.0
        };
        self.structure(ui, cut_bottom(&mut rect, height, GAP), subject);
        shows_guide.then(|| self.guide(ui, rect));
    }

    fn large_lane(&mut self, ui: &mut Ui, rect: Rect, lane: usize, has_picture: bool) {
        let mut inner = self.lane_card(ui, rect, lane);
        let (view, language) = (&self.moment.lanes[lane], self.env.language);
        let title = view
            .reason(self.moment)
            .map_or(view.now.program.title(language), |reason| reason.title.get(language));
        let rest =
            row_from_right(ui, cut_top(&mut inner, HEADER_HEIGHT, 0.0), |ui| self.counts(ui, lane));
        row(ui, rest, |ui| {
            ui.add(Label::new(RichText::new(title).font(fonts::bold(HEADING + 2.0))).truncate())
        });
        self.sentence(ui, cut_bottom(&mut inner, SENTENCE_HEIGHT, GAP / 2.0), lane);
        if !self.tab.folds_code {
            let rows =
                if has_picture { (inner.height() * 0.42 / CODE_ROW).floor().max(3.0) } else { 4.0 };
            self.code(ui, cut_bottom(&mut inner, rows * CODE_ROW + GAP, GAP / 2.0), lane);
        }
        has_picture.then(|| self.structure_of(ui, inner, lane));
    }

    fn footer(&mut self, ui: &mut Ui, rect: Rect) {
        let env = &mut *self.env;
        let rest = row_from_right(ui, rect, |ui| {
            ui.spacing_mut().button_padding = vec2(GAP, 3.0);
            for (control, label, is_shown) in [
                (Control::StopPresenting, "control-stop-presenting", false),
                (Control::FoldNotes, "present-notes", !self.tab.folds_notes),
                (Control::FoldCode, "present-code", !self.tab.folds_code),
            ] {
                env.control_with(ui, control, Button::new(env.say(label)).selected(is_shown));
            }
            ui.add_space(GAP);
            ui.label(env.muted(place(env, self.moment), BODY));
        });
        let title = RichText::new(env.lesson.title.get(env.language).replace('\n', " ")).heading();
        row(ui, rest, |ui| {
            ui.spacing_mut().button_padding.x = GAP;
            units(ui, env, self.moment);
            ui.add_space(GAP);
            ui.add(Label::new(title).truncate())
        });
    }
}
