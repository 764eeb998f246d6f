//! Has the screen arranged, and hands each part of it to its painter.

use std::collections::HashMap;
use std::sync::Arc;

use egui::{Rect, Sense, Ui};

use super::author::{Author, Authoring, Places};
use super::code::Scroll;
use super::editor::{Editor, SourceCard};
use super::picture::{Hit, ShownBoard};
use super::{chart, code, console, output, picture, prose, question, row, variables, widget};
use crate::diagram::Subject;
use crate::game::Cell;
use crate::screen::{Choices, Frame, Input, Listings, Medium, Pane, Part, Picture, Screen, tokens};
use crate::session::Moment;
use crate::ui::action::{Action, StepAction, Tab};
use crate::ui::canvas::{self, Canvas, Pointing};
use crate::ui::catalogue::Catalogue;
use crate::ui::widgets::{Env, named};
use crate::ui::workbench::Workbench;

/// What the painters keep from one frame to the next.
#[derive(Default)]
pub struct Painted {
    pointing: Pointing<usize>,
    cell: Pointing<Cell>,
    canvases: HashMap<(usize, Subject), Canvas>,
    scrolls: HashMap<usize, Scroll>,
    listings: Listings,
}

/// The tab while it is being shown.
pub struct View<'a, 'b> {
    pub editor: &'a mut Option<Editor>,
    pub author: &'a mut Author,
    pub choices: &'a mut Choices,
    pub painted: &'a mut Painted,
    pub env: &'a mut Env<'b>,
    pub moment: &'a Arc<Moment>,
    /// Where a passing moment leads, or else that moment itself.
    pub destination: &'a Moment,
    pub catalogue: &'a Catalogue,
    pub bench: &'a Workbench,
    pub mode: Tab,
    pub tween_seconds: f64,
}

impl View<'_, '_> {
    pub fn show(&mut self, ui: &mut Ui) {
        let rect = ui.max_rect();
        if self.mode == Tab::Edit {
            self.show_authoring(ui, rect);
        } else {
            let screen = Screen::arrange(&self.input(ui), rect);
            screen.panes.iter().for_each(|pane| self.pane(ui, pane));
        }
        // On a projector the pointer rests anywhere, and a way back may be a question's answer.
        let lights = self.mode != Tab::Present;
        let lights_cell = lights && !self.moment.is_asking() && !self.author.is_dragging();
        if self.painted.pointing.settle(lights) | self.painted.cell.settle(lights_cell) {
            ui.ctx().request_repaint();
        }
    }

    fn input<'a>(&'a self, ui: &'a Ui) -> Input<'a> {
        Input {
            moment: self.moment,
            destination: self.destination,
            lesson: self.env.lesson,
            original: self.bench.first(),
            has_next_lesson: widget::next_lesson(self.env).is_some(),
            language: self.env.language,
            medium: if self.mode == Tab::Present { Medium::Projector } else { Medium::Desk },
            choices: self.choices,
            is_editing: self.editor.is_some(),
            measure: ui.painter(),
            listings: &self.painted.listings,
        }
    }

    fn pane(&mut self, ui: &mut Ui, pane: &Pane) {
        frame(ui, self.env, pane);
        pane.parts.iter().for_each(|(rect, part)| self.part(ui, *rect, part));
    }

    fn part(&mut self, ui: &mut Ui, rect: Rect, part: &Part) {
        let (env, moment) = (&mut *self.env, &**self.moment);
        match part {
            Part::Row(it) => row::show(ui, env, rect, it, (moment, self.catalogue)),
            Part::Picture(it) => self.picture(ui, rect, it),
            Part::Code(it) => {
                let scroll = self.painted.scrolls.entry(it.lane).or_default();
                code::show(ui, env, rect, it, scroll);
            }
            Part::Sentence(it) => prose::sentence(ui, env, rect, it),
            Part::Passage(it) => prose::passage(ui, env, rect, it),
            Part::Output(it) => output::show(ui, env, rect, it, &mut self.choices.typing),
            Part::Variables(it) => variables::show(ui, env, rect, it, moment),
            Part::Choice(it) => question::choice(ui, env, rect, it),
            Part::Field(hint) => question::field(ui, env, rect, hint, &mut self.choices.reply),
            Part::Chart(it) => chart::show(ui, env, rect, it),
            Part::Editor(lane) => {
                if let Some(editor) = self.editor {
                    SourceCard { editor, env, moment, bench: self.bench, choices: self.choices }
                        .show(ui, rect, *lane)
                }
            }
            // The window has its timeline.
            Part::Progress(_) => {}
        }
    }

    /// What a click or a drag on it does depends on the question on show, and on the tool in hand.
    fn picture(&mut self, ui: &mut Ui, rect: Rect, picture: &Picture) {
        let (moment, &Picture { lane, subject, least_text, .. }) = (self.moment, picture);
        // Only the editor's board has anything to do with the keys.
        let sense = match (subject.kind(), self.mode) {
            (Subject::Board, Tab::Edit) => Sense::click_and_drag(),
            (_, Tab::Present) => Sense::CLICK,
            _ => Sense::CLICK | Sense::DRAG,
        };
        let glides = !self.author.is_dragging() && subject != Subject::Console;
        let tween_seconds = if glides { self.tween_seconds } else { 0.0 };
        let (language, name) = (self.env.language, picture.name.clone());
        let showing = canvas::Picture {
            moment,
            lane,
            subject,
            language,
            name,
            tween_seconds,
            sense,
            least_text,
        };
        let canvas = self.painted.canvases.entry((lane, subject.kind())).or_default();
        let response = canvas.show(ui, rect, &showing, &mut self.painted.pointing);
        canvas::paint(ui, rect, &picture.reply.over(canvas.diagram()), None);
        if subject == Subject::Console {
            return console::interact(ui, self.env, canvas.diagram(), response, moment);
        }
        let hit = Hit::of(canvas.diagram(), &response, moment, lane);
        let view = &moment.lanes[lane];
        if let Some(search) = view.search.as_ref().filter(|_| view.is_deciding(moment)) {
            let cell = self.painted.cell.lit;
            cell.inspect(|&it| canvas::paint(ui, rect, &canvas.diagram().lit(search, it), None));
            self.painted.cell.found = hit.cell.or(self.painted.cell.found);
        }
        if showing.is_memory() && picture::explore(ui, self.env, canvas, &response) {
            return;
        }
        let board = ShownBoard::of(canvas.diagram(), rect);
        match board {
            _ if moment.is_asking() => {
                question::reply_by_click(self.env, moment, &response, &hit, &mut self.choices.reply)
            }
            Some(board) if self.mode == Tab::Edit => {
                self.authoring().use_tool(ui, &response, board)
            }
            // There a drag is the pen's, and a slip of it must not lose the place.
            _ if self.mode == Tab::Present => {
                self.env.on_click(&response, || Action::Step(StepAction::Focus(lane)))
            }
            _ => {
                board.into_iter().for_each(|board| self.authoring().drag_things(&response, board));
                picture::trace_on_click(self.env, moment, &response, &hit, lane);
            }
        }
    }
}

/// The lesson's editor, which places some pieces of a screen for itself.
impl<'b> View<'_, 'b> {
    fn authoring(&mut self) -> Authoring<'_, 'b> {
        let (moment, catalogue, focused) = (self.moment, self.catalogue, self.choices.focused());
        Authoring { author: self.author, env: self.env, moment, catalogue, focused }
    }

    fn show_authoring(&mut self, ui: &mut Ui, rect: Rect) {
        let Places { lane, game, form } = Places::of(self.moment, rect);
        let pane = Screen::lane(&self.input(ui), lane, self.choices.focused());
        self.pane(ui, &pane);
        if let Some([tools, board]) = game {
            let tools = self.env.card(ui, tools);
            self.authoring().toolbox(ui, tools);
            let pane = Screen::board(&self.input(ui), board, false);
            pane.inspect(|pane| self.pane(ui, pane));
        }
        self.authoring().form(ui, form);
    }
}

/// A click on a lane's card gives it the focus.
fn frame(ui: &Ui, env: &mut Env, pane: &Pane) {
    if pane.frame != Frame::Bare {
        env.card(ui, pane.rect);
    }
    if let Frame::Lane { lane, stripe, ref name } = pane.frame {
        // On a projector, a lane's code has a card of its own.
        let has_code =
            pane.parts.iter().any(|(_, part)| matches!(part, Part::Code(_) | Part::Sentence(_)));
        let id = ui.scope_id().with(("lane", lane, has_code));
        let response = ui.interact(pane.rect, id, Sense::click());
        env.on_click(&named(response, name), || Action::Step(StepAction::Focus(lane)));
        ui.painter().rect_filled(stripe, tokens::lane::STRIPE.x / 2.0, env.palette.series[lane]);
    }
}
