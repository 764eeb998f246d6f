//! The card that says what matters now: a question, a problem, the takeaway, or a note.

use egui::{Color32, Label, Rect, RichText, Ui};

use super::{StepAction, View};
use crate::c::SiteKind;
use crate::game::{Cell, Outcome};
use crate::session::{Command, Finding, Mismatch, Way, outcome_sentence};
use crate::text::{Message, Text, msg};
use crate::ui::action::{Action, Destination, Edit, FileAction, Tab, ViewAction};
use crate::ui::catalogue::neighbour;
use crate::ui::control::Control;
use crate::ui::fonts;
use crate::ui::theme::{BODY, CONTROL_HEIGHT, GAP};
use crate::ui::widgets::{column, cut_bottom, fitted_text, row, text_width};

/// How many cells of two snakes are compared.
const COMPARED: usize = 5;

/// A button, and what it asks for.
pub type Offer = (Message, Vec<Action>);

impl View<'_, '_> {
    /// Whether it has more to show than a note.
    pub(super) fn guide_needs_room(&self) -> bool {
        self.moment.asked.is_some()
            || self.moment.outcome.is_some()
            || self.trouble_here().is_some()
    }

    /// Whether it has anything to say, anywhere in the run.
    pub(super) fn guide_has_news(&self) -> bool {
        let lesson = &self.moment.lesson;
        self.moment.finding.is_some()
            || lesson.goal.is_some()
            || lesson.takeaway.is_some()
            || !lesson.notes.is_empty()
            || !lesson.questions.is_empty()
    }

    /// The finding, if its problem or its cause is on show.
    fn trouble_here(&self) -> Option<&Finding> {
        self.moment.finding.as_ref().filter(|finding| {
            let lane = &self.moment.lanes[finding.lane];
            lane.problem.is_some()
                || finding.cause.as_ref().is_some_and(|cause| cause.step == lane.now.step())
        })
    }

    pub(super) fn guide(&mut self, ui: &mut Ui, rect: Rect) {
        let (inner, moment) = (self.env.card(ui, rect), self.moment);
        match (&moment.asked, self.trouble_here().cloned()) {
            (Some(asked), _) => self.question(ui, inner, asked),
            (_, Some(finding)) => self.trouble(ui, inner, &finding),
            _ if moment.outcome.is_some() => self.ending(ui, inner),
            _ => self.note(ui, inner),
        }
    }

    pub(super) fn words(&self, text: Option<&Text>) -> Option<String> {
        text.map(|text| text.get(self.env.language).into())
    }

    /// A heading over paragraphs, and a row of buttons under them. The first is the one to press.
    pub(super) fn passage(
        &mut self,
        ui: &mut Ui,
        mut rect: Rect,
        (heading, ink): (Option<String>, Color32),
        paragraphs: &[Option<String>],
        offers: Vec<Offer>,
    ) {
        self.offer(ui, &mut rect, offers);
        let sizes = self.text_sizes();
        column(ui, rect, |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            if let Some(heading) = heading {
                let size = if self.mode == Tab::Present { sizes[1] } else { 16.0 };
                ui.add(
                    Label::new(RichText::new(heading).font(fonts::bold(size)).color(ink)).wrap(),
                );
            }
            let text = paragraphs.iter().flatten().cloned().collect::<Vec<_>>().join("\n\n");
            fitted_text(ui, "guide", &text, sizes, self.env.palette.text);
        });
    }

    /// Takes the buttons' room from the bottom of `rect`: one row if they fit, or else one each.
    fn offer(&mut self, ui: &mut Ui, rect: &mut Rect, offers: Vec<Offer>) {
        let offers: Vec<_> = offers
            .into_iter()
            .enumerate()
            .map(|(nth, (label, actions))| (nth, self.env.tell(label), actions))
            .collect();
        let width = |label: &String| text_width(ui, label, BODY) + 3.0 * GAP;
        let fits = offers.iter().map(|(_, label, _)| width(label)).sum::<f32>() <= rect.width();
        for line in offers.chunks(if fits { offers.len().max(1) } else { 1 }).rev() {
            row(ui, cut_bottom(rect, CONTROL_HEIGHT, GAP / 2.0), |ui| {
                ui.spacing_mut().button_padding.x = GAP;
                for (nth, label, actions) in line {
                    if ui
                        .add(
                            self.env
                                .button(label.clone(), *nth == 0 && self.guide_needs_room())
                                .truncate(),
                        )
                        .clicked()
                    {
                        self.env.actions.extend_from_slice(actions);
                    }
                }
            });
        }
    }

    fn go_to(lane: usize, step: u64) -> Vec<Action> {
        vec![Action::Step(StepAction::Focus(lane)), Action::Session(Command::GoToStep(lane, step))]
    }

    /// The way to what goes wrong elsewhere in the run.
    fn warning(&self) -> Option<Offer> {
        let Finding { lane, problem, step, leaked, cause } = self.moment.finding.as_ref()?;
        Some(match problem {
            Some(_) if self.moment.snake().is_none() => {
                (msg!("guide-problem-ahead"), Self::go_to(*lane, *step))
            }
            Some(problem) => {
                (msg!("guide-problem-in", number = problem.move_number), Self::go_to(*lane, *step))
            }
            None => {
                (msg!("guide-leaks", count = *leaked), Self::go_to(*lane, cause.as_ref()?.step))
            }
        })
    }

    /// Only one lane steers, so two pilots are compared by taking turns.
    fn other_pilot(&self) -> Option<Offer> {
        let lanes = &self.moment.lanes;
        let steering = lanes.iter().position(|lane| lane.now.steers)?;
        let other = lanes
            .iter()
            .position(|lane| !lane.now.steers && lane.now.program.choose().is_some())?;
        let mut lesson = Box::new(self.env.lesson.clone());
        (lesson.programs == self.moment.lesson.programs)
            .then(|| lesson.programs.swap(steering, other))?;
        let label = msg!("guide-other-pilot", name = &lanes[other].now.program.name);
        Some((label, vec![Action::Edit(Edit::Change(lesson, None))]))
    }

    fn missed(&self) -> Option<Offer> {
        let question = self.moment.missed_question.filter(|_| self.mode == Tab::Step)?;
        Some((msg!("guide-missed"), vec![Action::Session(Command::Pose(question))]))
    }

    fn note(&mut self, ui: &mut Ui, rect: Rect) {
        let (moment, env) = (self.moment, &*self.env);
        let (note, lesson) = (moment.note(), &moment.lesson);
        // Until the first steps have been taken, the goal stands under the note.
        let is_new = moment.stage.move_number() <= lesson.start.move_number.max(1);
        let goal = self.words(lesson.goal.as_ref()).filter(|_| is_new || note.is_none());
        let goal = goal.map(|goal| env.tell(msg!("guide-goal", goal = goal)));
        let text = self.words(note.map(|note| &note.text)).or_else(|| {
            goal.is_none().then(|| {
                env.say(if lesson.notes.is_empty() { "notes-none" } else { "notes-later" })
            })
        });
        let lost = moment.lost_notes.len() + moment.lost_questions.len();
        let lost = (lost > 0 && self.mode == Tab::Step).then(|| {
            (msg!("guide-lost", count = lost), vec![Action::View(ViewAction::ShowTab(Tab::Edit))])
        });
        let heading =
            (self.words(note.and_then(|note| note.title.as_ref())), env.palette.read.strong);
        // A lesson that is written around a bug lets it come as a surprise.
        let warning = self.warning().filter(|_| self.takeaway().is_none());
        self.passage(
            ui,
            rect,
            heading,
            &[text, goal],
            warning.or(lost).or(self.missed()).or(self.other_pilot()).into_iter().collect(),
        );
    }

    fn trouble(&mut self, ui: &mut Ui, rect: Rect, finding: &Finding) {
        let (env, is_there) = (&*self.env, self.moment.lanes[finding.lane].problem.is_some());
        let cause = finding.cause.as_ref().map(|cause| env.tell(cause.message.clone()));
        let effect = finding.problem.as_ref().map(|problem| {
            env.tell(msg!("say-problem", line = problem.line, cause = problem.message.clone()))
        });
        let (heading, paragraphs, offer) = if is_there {
            let compared = finding
                .problem
                .as_ref()
                .and_then(|problem| self.comparison(problem.mismatch.as_ref()?));
            let offer = finding
                .cause
                .as_ref()
                .map(|cause| (msg!("guide-go-to-cause"), Self::go_to(finding.lane, cause.step)));
            ("guide-problem", [compared, cause.or(effect), self.takeaway()], offer)
        } else {
            let offer = effect
                .is_some()
                .then(|| (msg!("guide-go-to-problem"), Self::go_to(finding.lane, finding.step)));
            let later = effect.map(|effect| env.tell(msg!("guide-later", effect = effect)));
            let is_call = self.moment.lanes[finding.lane]
                .site()
                .is_some_and(|site| site.kind == SiteKind::Entry);
            (if is_call { "guide-cause-call" } else { "guide-cause" }, [cause, later, None], offer)
        };
        let offers = offer
            .into_iter()
            .chain(self.next_lesson().filter(|_| is_there && self.takeaway().is_some()))
            .collect();
        self.passage(
            ui,
            rect,
            (Some(env.say(heading)), env.palette.wrong.strong),
            &paragraphs,
            offers,
        );
    }

    /// The true snake over the one that is held, from just before they part.
    fn comparison(&self, mismatch: &Mismatch) -> Option<String> {
        let Mismatch::Structure { wanted, held } = mismatch else { return None };
        let agreed =
            wanted.iter().zip(held).take_while(|(wanted, held)| Some(**wanted) == **held).count();
        let first = agreed.saturating_sub(COMPARED - 2);
        let spell = |cells: Vec<Option<Cell>>| {
            let shown = cells
                .iter()
                .skip(first)
                .take(COMPARED)
                .map(|cell| cell.map_or("?".into(), |cell| format!("{},{}", cell.x, cell.y)));
            let (before, after) = (
                (first > 0).then(|| "…".into()),
                (cells.len() > first + COMPARED).then(|| "…".into()),
            );
            let words: Vec<String> = before.into_iter().chain(shown).chain(after).collect();
            if words.is_empty() { "–".into() } else { words.join(" ") }
        };
        let said = [
            msg!("guide-wanted", cells = spell(wanted.iter().copied().map(Some).collect())),
            msg!("guide-held", cells = spell(held.clone())),
        ];
        Some(said.map(|line| self.env.tell(line)).join("\n"))
    }

    /// None once the user's edits may have made it untrue.
    fn takeaway(&self) -> Option<String> {
        let text = self.words(self.moment.lesson.takeaway.as_ref())?;
        let is_spoilt =
            self.moment.finding.is_some() && !self.bench.first().runs_as(&self.moment.lesson);
        (!is_spoilt).then(|| self.env.tell(msg!("guide-takeaway", text = text)))
    }

    fn next_lesson(&self) -> Option<Offer> {
        let next = neighbour(self.env.built_in?, Way::Forward)?;
        Some((
            msg!("guide-next-lesson"),
            vec![Action::File(FileAction::Leave(Destination::BuiltIn(next)))],
        ))
    }

    fn ending(&mut self, ui: &mut Ui, rect: Rect) {
        let (moment, env) = (self.moment, &*self.env);
        let Some(outcome) = moment.outcome else { return };
        let hue = if outcome.is_mishap() { env.palette.wrong } else { env.palette.snake };
        let heading = match outcome {
            Outcome::Finished if self.takeaway().is_some() => env.say("guide-lesson-ended"),
            Outcome::Finished
                if let Some(title) =
                    self.words(moment.note().and_then(|note| note.title.as_ref())) =>
            {
                title
            }
            _ if moment.snake().is_none() => env.say("guide-program-ended"),
            _ => env.tell(outcome_sentence(outcome)),
        };
        let (right, asked) = moment.marks;
        let marks =
            (asked > 0).then(|| env.tell(msg!("guide-marks", right = right, asked = asked)));
        let text = self.takeaway().or_else(|| self.words(moment.note().map(|note| &note.text)));
        let practise =
            (!moment.lesson.questions.is_empty() && moment.snake().is_some()).then(|| {
                (
                    msg!("guide-practise"),
                    vec![Action::File(FileAction::Leave(Destination::Practice(
                        crate::platform::fresh_seed(),
                    )))],
                )
            });
        let mut offers: Vec<_> =
            self.warning().into_iter().chain(self.next_lesson()).chain(practise).collect();
        if offers.is_empty() && moment.snake().is_some() && outcome != Outcome::Won {
            offers.extend([
                (msg!("guide-steer"), vec![Control::PlayFromHere.action()]),
                (msg!("control-save"), vec![Control::Save.action()]),
            ]);
        }
        self.passage(ui, rect, (Some(heading), hue.strong), &[text, marks], offers);
    }
}
