//! The Cost tab: what a move costs in each structure, measured on this computer.

mod charts;
mod table;

use egui::{Rect, Ui};
use futures_lite::future::yield_now;

use super::action::{Action, Contents, FileAction, Purpose};
use super::catalogue::Catalogue;
use super::job::Job;
use super::theme::{BODY, CONTROL_HEIGHT, GAP, PADDING, SMALL};
use super::widgets::{
    Env, column, cut_bottom, cut_left, cut_top, fitted_text, row, row_from_right,
};
use crate::game::bodies::Structure;
use crate::lab::{self, Measure, Point, Report, grouped};
use crate::lesson::Study;
use crate::platform::Background;
use crate::text::msg;

const TABLE_HEIGHT: f32 = 218.0;

pub struct CostTab {
    background: Background,
    report: Report,
    measuring: Option<Job<Point>>,
    has_started: bool,
    goes_longest: bool,
    is_logarithmic: bool,
    hidden: Vec<Structure>,
    /// The length that the table is about.
    length: usize,
}

impl CostTab {
    pub fn new(background: &Background) -> Self {
        let (report, hidden) = Default::default();
        Self {
            background: background.clone(),
            report,
            hidden,
            measuring: None,
            has_started: false,
            goes_longest: false,
            is_logarithmic: true,
            length: lab::CLAIMED_LIMIT,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, env: &mut Env, catalogue: &Catalogue) {
        if !std::mem::replace(&mut self.has_started, true) {
            self.start();
        }
        self.report.points.extend(Job::collect(&mut self.measuring));
        let mut rect = ui.max_rect();
        let bar = env.card(ui, cut_top(&mut rect, CONTROL_HEIGHT + 2.0 * GAP, GAP));
        self.controls(ui, env, bar);
        let mut lower = cut_bottom(&mut rect, TABLE_HEIGHT, GAP);
        let width = (lower.width() * 0.7).max(770.0).min(lower.width() - 100.0);
        self.table(ui, env, catalogue, env.card(ui, cut_left(&mut lower, width, GAP)));
        self.summary(ui, env, env.card(ui, lower));
        let width = (rect.width() - GAP) / 2.0;
        for measure in [Measure::Operations, Measure::Time] {
            self.chart(ui, env, catalogue, env.card(ui, cut_left(&mut rect, width, GAP)), measure);
        }
    }

    /// Its page for the projector: the structures on show, if they are few enough.
    pub fn study(&self) -> Study {
        let shown = lab::structures().filter(|structure| !self.hidden.contains(structure));
        let study = Study::Cost { structures: shown.map(|it| it.program().into()).collect() };
        if study.validate().is_ok() { study } else { Study::cost() }
    }

    fn plan(&self) -> Vec<(Structure, usize)> {
        lab::plan(if self.goes_longest { lab::LONGEST } else { lab::USUAL_LONGEST })
    }

    fn start(&mut self) {
        let plan = self.plan();
        self.report = Report::default();
        self.measuring = Some(Job::spawn(&self.background, async move |cancel, report| {
            for (structure, length) in plan {
                let Ok(point) = lab::measure(structure, length, cancel).await else { return };
                report(point);
                yield_now().await;
            }
        }));
    }

    fn controls(&mut self, ui: &mut Ui, env: &mut Env, rect: Rect) {
        let rest = row_from_right(ui, rect, |ui| {
            let export = ui.add_enabled(
                !self.report.points.is_empty(),
                env.button(env.say("cost-export"), false),
            );
            env.on_click(&export, || {
                Action::File(FileAction::Choose(Purpose::Write(Contents::Table(
                    self.report.to_csv(),
                ))))
            });
            ui.add_space(PADDING);
            for (is_logarithmic, label) in [(false, "cost-linear"), (true, "cost-logarithmic")] {
                if env.choice(ui, env.say(label), self.is_logarithmic == is_logarithmic).clicked() {
                    self.is_logarithmic = is_logarithmic;
                }
            }
        });
        row(ui, rest, |ui| match &self.measuring {
            Some(_) => {
                let (done, plan) = (self.report.points.len(), self.plan());
                Job::show_progress(&mut self.measuring, ui, env, done as f32 / plan.len() as f32);
                let length = grouped(plan[done.min(plan.len() - 1)].1 as f64);
                ui.label(env.muted(env.tell(msg!("cost-measuring", length = length)), BODY));
            }
            None => {
                if ui.add(env.button(env.say("cost-measure"), true)).clicked() {
                    self.start();
                }
                ui.add_space(GAP);
                ui.checkbox(
                    &mut self.goes_longest,
                    env.tell(msg!("cost-longest", length = grouped(lab::LONGEST as f64))),
                );
            }
        });
    }

    fn summary(&self, ui: &mut Ui, env: &Env, rect: Rect) {
        let claim = msg!("cost-claim", length = grouped(lab::CLAIMED_LIMIT as f64));
        let sentences: Vec<String> = [claim]
            .into_iter()
            .chain(self.report.summary())
            .map(|sentence| env.tell(sentence))
            .collect();
        column(ui, rect, |ui| {
            fitted_text(
                ui,
                "summary",
                &sentences.join("\n\n"),
                &[16.0, 15.0, 14.0, SMALL, 12.0],
                env.palette.text,
            )
        });
    }
}
