//! The cards around the lanes: the board, and a search's structures.

use egui::{Label, Rect, RichText, Sense, StrokeKind, Ui, vec2};

use super::{StepAction, View};
use crate::diagram::{Subject, Tone};
use crate::lesson::Answer;
use crate::session::{Stage, direction_word};
use crate::text::msg;
use crate::ui::action::{Action, Tab};
use crate::ui::fonts;
use crate::ui::theme::{GAP, HEADER_HEIGHT, LARGE, PADDING, SMALL};
use crate::ui::widgets::{cut_bottom, cut_top, row, row_from_right};

const LINE_HEIGHT: f32 = 20.0;

impl View<'_, '_> {
    pub(super) fn board(&mut self, ui: &mut Ui, rect: Rect, searches: bool) {
        let Some(game) = self.moment.snake() else { return };
        let mut inner = self.env.card(ui, rect).expand2(vec2(GAP / 2.0, 2.0));
        let line = cut_bottom(&mut inner, LINE_HEIGHT, 0.0).shrink2(vec2(GAP, 0.0));
        let mut facts = vec![
            msg!("status-length", length = game.length),
            msg!("status-score", score = game.score),
        ];
        if searches {
            let codes = cut_bottom(&mut inner, LINE_HEIGHT, 0.0).shrink2(vec2(GAP, 0.0));
            row(ui, codes, |ui| {
                ui.add(
                    Label::new(RichText::new(self.env.say("legend-codes")).size(SMALL)).truncate(),
                )
            });
            row_from_right(ui, line, |ui| self.legend(ui));
        } else {
            facts.extend(
                game.heading
                    .map(|heading| msg!("status-heading", direction = direction_word(heading))),
            );
        }
        row(ui, line, |ui| {
            ui.spacing_mut().item_spacing.x = PADDING;
            for fact in facts {
                ui.label(self.env.muted(self.env.tell(fact), SMALL));
            }
        });
        self.picture(ui, inner, self.tab.focused, Subject::Board);
    }

    fn legend(&self, ui: &mut Ui) {
        for (tone, word) in [
            (Tone::Path, "legend-path"),
            (Tone::Current, "legend-current"),
            (Tone::Frontier, "legend-frontier"),
            (Tone::Written, "legend-new"),
        ] {
            ui.label(self.env.muted(self.env.say(word), SMALL));
            let (paint, (swatch, _)) = (
                self.env.palette.paint(tone),
                ui.allocate_exact_size(vec2(14.0, 14.0), Sense::hover()),
            );
            ui.painter().rect(
                swatch,
                3.0,
                paint.fill,
                (paint.edge.width * 0.7, paint.edge.color),
                StrokeKind::Inside,
            );
            ui.add_space(GAP / 2.0);
        }
    }

    /// The pilot's queue, stack or list, in a card of its own.
    pub(super) fn structure(&mut self, ui: &mut Ui, rect: Rect, subject: Subject) {
        let (lane, mut inner) = (self.tab.focused, self.env.card(ui, rect).expand2(vec2(0.0, 3.0)));
        let search = self.moment.lanes[lane].search(self.moment);
        let (waiting, pushed) =
            search.as_ref().map_or((0, 0), |search| (search.queue.count, search.stack.count));
        let (title, count) = match subject {
            Subject::Queue => ("card-queue", msg!("count-waiting", count = waiting)),
            Subject::Stack => ("card-stack", msg!("count-cells", count = pushed)),
            Subject::Body | Subject::Board | Subject::Memory => (
                "card-list",
                msg!("count-cells", count = self.moment.snake().map_or(0, |game| game.length)),
            ),
        };
        let header = cut_top(&mut inner, HEADER_HEIGHT - 2.0, 0.0);
        let offers_list = search.is_some()
            && self.mode != Tab::Present
            && matches!(self.moment.stage, Stage::Choose(_))
            && subject == if self.tab.shows_list { Subject::Body } else { Subject::Stack };
        if offers_list {
            row_from_right(ui, header, |ui| {
                let response = ui.checkbox(
                    &mut self.tab.shows_list.clone(),
                    self.env.muted(self.env.say("card-show-list"), SMALL),
                );
                self.env.on_click(&response, || Action::Step(StepAction::ToggleList));
            });
        }
        row(ui, header, |ui| {
            ui.label(RichText::new(self.env.say(title)).font(fonts::bold(LARGE - 1.0)));
            ui.add_space(GAP / 2.0);
            if !self.moment.is_asking() {
                ui.label(self.env.muted(self.env.tell(count), SMALL));
            }
        });
        // The last search's path is still in memory.
        if self.moment.is_asking()
            && self.question_on_show().is_some_and(|question| question.answer == Answer::Path)
            && subject != Subject::Body
        {
            return;
        }
        if subject == Subject::Body {
            self.structure_of(ui, inner, lane)
        } else {
            self.picture(ui, inner, lane, subject)
        }
    }
}
