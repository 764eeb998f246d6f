//! How the Play tab looks.

use egui::{Align, Align2, Area, Button, Frame, Label, Layout, Rect, RichText, Ui, vec2};

use super::round::State;
use super::{Field, PlayAction, PlayTab};
use crate::diagram::{Arcade, Subject};
use crate::game::Outcome;
use crate::lab::arena::Entrant;
use crate::session::outcome_sentence;
use crate::text::msg;
use crate::ui::action::Action;
use crate::ui::canvas::{self, Picture, Pointing};
use crate::ui::catalogue::Catalogue;
use crate::ui::fonts;
use crate::ui::preferences::Preferences;
use crate::ui::theme::{BODY, CONTROL_HEIGHT, GAP, HEADER_HEIGHT, LARGE, PADDING, RADIUS, SMALL};
use crate::ui::widgets::{
    Env, column, cut_left, cut_top, describe, fitted_text, menu, row, row_from_right,
};

const HASTES: [u32; 5] = [1, 3, 10, 50, 500];
/// A narrower bar has all the pilots in one menu.
const WIDE: f32 = 1200.0;
const SCORE: f32 = 24.0;

impl PlayTab {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        env: &mut Env,
        catalogue: &Catalogue,
        preferences: &mut Preferences,
    ) {
        self.tick(ui.ctx(), env, preferences);
        let mut rect = ui.max_rect();
        self.controls(
            ui,
            env,
            env.card(ui, cut_top(&mut rect, CONTROL_HEIGHT + 2.0 * GAP, GAP)),
            preferences.field,
        );
        let width = rect.width() * 0.6;
        let mut left = env.card(ui, cut_left(&mut rect, width, GAP));
        let best = preferences.best.get(&preferences.field).copied().unwrap_or(0);
        self.scores(ui, env, cut_top(&mut left, 34.0, 0.0), best);
        self.board(ui, env, left);
        self.helm(ui, env, env.card(ui, cut_top(&mut rect, 132.0, GAP)));
        self.structure(ui, env, catalogue, env.card(ui, rect));
    }

    fn controls(&self, ui: &mut Ui, env: &mut Env, rect: Rect, chosen: Field) {
        let rest = row_from_right(ui, rect, |ui| {
            let pause = ui.add(env.button(env.say("play-pause"), true));
            env.on_click(&pause, || Action::Play(PlayAction::Pause));
        });
        row(ui, rest, |ui| {
            env.on_click(&ui.add(env.button(env.say("play-new"), false)), || {
                Action::Play(PlayAction::NewGame)
            });
            menu(ui, env.button(env.say("play-board"), false), |ui| {
                for field in Field::ALL {
                    let entry = Button::new(env.tell(field.name())).selected(field == chosen);
                    env.on_click(&ui.add(entry), || Action::Play(PlayAction::SetField(field)));
                }
            });
            ui.add_space(PADDING);
            ui.label(env.muted(env.say("play-steered-by"), SMALL));
            self.pilots(ui, env, rect.width() >= WIDE);
            if self.round.helm.is_some() {
                menu(
                    ui,
                    env.button(env.tell(msg!("play-haste", times = self.haste)), false),
                    |ui| {
                        for haste in HASTES {
                            let entry = Button::new(env.tell(msg!("play-haste", times = haste)))
                                .selected(haste == self.haste);
                            env.on_click(&ui.add(entry), || {
                                Action::Play(PlayAction::SetHaste(haste))
                            });
                        }
                    },
                );
            }
        });
    }

    /// A button for each native pilot if there is room, and a menu of the others.
    fn pilots(&self, ui: &mut Ui, env: &mut Env, is_wide: bool) {
        let has_button = |it: &Entrant| is_wide && matches!(it, Entrant::Native(_));
        let (buttons, others): (Vec<_>, Vec<_>) = Entrant::built_in().partition(has_button);
        for pilot in std::iter::once(None).chain(buttons.into_iter().map(Some)) {
            let name = pilot.as_ref().map_or(env.say("pilot-you"), |it| it.title(env.language));
            let response = env.choice(ui, name, pilot.as_ref() == self.round.pilot());
            env.on_click(&response, || Action::Play(PlayAction::HandOver(pilot)));
        }
        let chosen = self.round.pilot().filter(|it| others.contains(it));
        let unchosen = env.say(if is_wide { "play-other-searches" } else { "play-a-pilot" });
        let name = chosen.map_or(unchosen, |it| it.title(env.language));
        menu(ui, env.button(name, false).selected(chosen.is_some()), |ui| {
            for pilot in others {
                let entry = Button::new(pilot.title(env.language)).selected(chosen == Some(&pilot));
                env.on_click(&ui.add(entry), || Action::Play(PlayAction::HandOver(Some(pilot))));
            }
        });
    }

    fn scores(&self, ui: &mut Ui, env: &Env, rect: Rect, best: usize) {
        let rest = row_from_right(ui, rect, |ui| {
            ui.spacing_mut().item_spacing.x = PADDING;
            let moves = msg!("play-moves", moves = self.moves_made());
            for fact in [moves, msg!("status-length", length = self.round.game.snake().len())] {
                ui.label(env.muted(env.tell(fact), BODY));
            }
        });
        row(ui, rest, |ui| {
            ui.label(
                RichText::new(env.tell(msg!("status-score", score = self.round.score)))
                    .font(fonts::bold(SCORE)),
            );
            ui.add_space(PADDING);
            ui.label(env.muted(env.tell(msg!("play-best", score = best)), LARGE));
        });
    }

    fn board(&self, ui: &mut Ui, env: &mut Env, rect: Rect) {
        let round = &self.round;
        let progress = if env.is_still { 1.0 } else { round.progress as f32 };
        let [path, cycle] = round.planner().map(|helm| helm.route()).unwrap_or_default();
        let arcade = Arcade {
            game: &round.game,
            old_tail: round.old_tail,
            progress,
            path,
            cycle,
            crash: round.crash,
        };
        canvas::paint(ui, rect, &arcade.draw(rect.size()), None);
        describe(ui, rect, "arcade", &env.say("picture-board"));
        if round.state == State::Running {
            return;
        }
        // Away from the food that is to be gone for, or from the head that has crashed.
        let food = round.game.food().filter(|_| round.state == State::Waiting);
        let is_low = food.unwrap_or(round.game.snake()[0]).y * 2 + 1 >= round.game.board().rows;
        let at = rect.center() + vec2(0.0, rect.height() * if is_low { -0.27 } else { 0.27 });
        let area = Area::new(egui::Id::unique("banner"))
            .order(egui::Order::Middle)
            .pivot(Align2::CENTER_CENTER);
        area.fixed_pos(at).show(ui.ctx(), |ui| {
            Frame::popup(ui.style()).inner_margin(18).corner_radius(RADIUS * 1.5).show(ui, |ui| {
                ui.set_width(450.0);
                ui.with_layout(Layout::top_down(Align::Center), |ui| match round.state {
                    State::Over(outcome) => self.game_over(ui, env, outcome),
                    _ => drop(ui.heading(env.say("play-waiting"))),
                });
            });
        });
    }

    fn game_over(&self, ui: &mut Ui, env: &mut Env, outcome: Outcome) {
        let (title, hue) = if outcome.is_mishap() {
            ("play-over", env.palette.wrong)
        } else {
            ("play-won", env.palette.snake)
        };
        ui.label(RichText::new(env.say(title)).font(fonts::bold(SCORE)).color(hue.strong));
        let cause = match outcome {
            Outcome::Wall => msg!("play-wall"),
            Outcome::Bitten => msg!("play-self"),
            other => outcome_sentence(other),
        };
        ui.label(RichText::new(env.tell(cause)).size(LARGE));
        ui.add_space(GAP);
        ui.columns(2, |columns| {
            let answers = [("play-again", PlayAction::NewGame), ("play-rewind", PlayAction::Pause)];
            for (ui, (label, action)) in columns.iter_mut().zip(answers) {
                let button = env.button(env.say(label), action == PlayAction::NewGame);
                env.on_click(&ui.add_sized([ui.available_width(), CONTROL_HEIGHT], button), || {
                    Action::Play(action)
                });
            }
        });
    }

    /// Who steers, and why that way.
    fn helm(&self, ui: &mut Ui, env: &Env, mut rect: Rect) {
        let motive = || self.round.planner()?.motive(env.language);
        let (title, text) = match (&self.declined, self.round.pilot()) {
            (Some(pilot), _) => {
                let title = msg!("play-declined", name = pilot.title(env.language));
                (env.tell(title), msg!("play-declined-why"))
            }
            (_, Some(pilot)) => {
                (pilot.title(env.language), motive().unwrap_or(msg!("play-no-plan")))
            }
            _ => (env.say("play-you"), msg!("play-help")),
        };
        let color =
            if self.declined.is_some() { env.palette.wrong.strong } else { env.palette.text };
        row(ui, cut_top(&mut rect, HEADER_HEIGHT, 0.0), |ui| {
            ui.add(Label::new(RichText::new(title).heading().color(color)).truncate())
        });
        column(ui, rect, |ui| {
            fitted_text(ui, "helm", &env.tell(text), &[LARGE, 15.0, SMALL], env.palette.text)
        });
    }

    fn structure(&mut self, ui: &mut Ui, env: &mut Env, catalogue: &Catalogue, mut rect: Rect) {
        let (header, language) = (cut_top(&mut rect, HEADER_HEIGHT, 0.0), env.language);
        row(ui, header, |ui| {
            ui.spacing_mut().button_padding.x = 0.0;
            let title =
                RichText::new(catalogue.title(&self.lesson.programs[0], language)).heading();
            menu(ui, Button::new(title).frame_when_inactive(false).truncate(), |ui| {
                for program in self.lesson.available_programs() {
                    let entry = ui.add(catalogue.entry(env, &self.lesson, program));
                    env.on_click(&entry, || Action::Play(PlayAction::SetProgram(program.into())));
                }
            });
        });
        let Some(moment) = &self.moment else { return };
        let sentence = moment.lanes[0].sentence(moment, language);
        column(ui, cut_top(&mut rect, 40.0, 0.0), |ui| {
            fitted_text(ui, "move", &sentence, &[BODY, SMALL], env.palette.muted)
        });
        let tween_seconds =
            if env.is_still || self.haste > 1 && self.round.helm.is_some() { 0.0 } else { 0.08 };
        let name = env.say("picture-body");
        let picture = Picture {
            moment,
            lane: 0,
            subject: Subject::Body,
            language,
            name,
            tween_seconds,
            sense: egui::Sense::hover(),
            least_text: 0.0,
        };
        self.structure.show(ui, rect, &picture, &mut Pointing::default());
    }
}
