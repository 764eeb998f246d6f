//! The Arena tab: pilots on the same seeds, side by side.

mod results;

use egui::{Button, DragValue, Rect, Ui};

use super::action::{Action, Destination, FileAction};
use super::job::Job;
use super::theme::{BODY, CONTROL_HEIGHT, GAP, SMALL};
use super::widgets::{Env, cut_bottom, cut_left, cut_top, menu, row, row_from_right};
use crate::game::Board;
use crate::game::pilots::Pilot;
use crate::lab::arena::{Entrant, Entry, Fixture, Played};
use crate::lesson::{Lesson, SIDES, Study};
use crate::platform::Background;
use crate::session::Moment;
use crate::text::msg;
use results::{Measure, ROW_HEIGHT};

const GAMES: [usize; 5] = [10, 30, 100, 300, 1000];

pub struct ArenaTab {
    background: Background,
    fixture: Fixture,
    left_out: Vec<String>,
    rows: Vec<Row>,
    has_started: bool,
    playing: Option<Job<Report>>,
    replaying: Option<Job<Lesson>>,
}

enum Report {
    /// It has been compiled, and has the next row.
    Entered(Box<Entry>),
    /// With the index of its row.
    Played(usize, Played),
}

struct Row {
    entry: Entry,
    games: Vec<Played>,
}

impl ArenaTab {
    pub fn new(background: &Background) -> Self {
        let fixture =
            Fixture { rows: Board::CLASSIC.rows, cols: Board::CLASSIC.cols, games: 100, seed: 1 };
        Self {
            background: background.clone(),
            has_started: false,
            fixture,
            // The first race is over at once, and C would make it take a minute.
            left_out: Entrant::built_in().filter(is_in_c).map(|it| key(&it)).collect(),
            rows: Vec::new(),
            playing: None,
            replaying: None,
        }
    }

    /// Its page for the projector: the race on show, if it is small enough.
    pub fn study(&self) -> Study {
        let Fixture { rows, cols, games, .. } = self.fixture;
        let names = Pilot::ALL.into_iter().map(|pilot| pilot.name().to_owned());
        let pilots = names.filter(|name| !self.left_out.contains(name)).collect();
        let study = Study::Arena { pilots, rows, cols, games };
        if study.validate().is_ok() { study } else { Study::arena() }
    }
}

/// The built-in pilots, and the open lesson's own.
fn entrants(moment: Option<&Moment>) -> Vec<Entrant> {
    let own = moment.and_then(|moment| {
        moment.lanes.iter().map(|lane| &lane.now.program).find_map(|program| {
            let source = moment
                .lesson
                .sources
                .get(&program.name)
                .filter(|it| program.choose().is_some() && it.files.len() == 1)?;
            Some(Entrant::Program { name: program.name.clone(), source: source.text().into() })
        })
    });
    Entrant::built_in().chain(own).collect()
}

impl ArenaTab {
    pub fn show(&mut self, ui: &mut Ui, env: &mut Env, moment: Option<&Moment>) {
        let entrants = entrants(moment);
        if !std::mem::replace(&mut self.has_started, true) {
            self.start(&entrants);
        }
        for report in Job::collect(&mut self.playing) {
            match report {
                Report::Entered(entry) => self.rows.push(Row { entry: *entry, games: Vec::new() }),
                Report::Played(row, game) => self.rows[row].games.push(game),
            }
        }
        let replays = Job::collect(&mut self.replaying).into_iter();
        env.actions.extend(
            replays
                .map(|lesson| Action::File(FileAction::Leave(Destination::Debug(lesson.into())))),
        );

        let mut rect = ui.max_rect();
        let mut top = env.card(ui, cut_top(&mut rect, 2.0 * (CONTROL_HEIGHT + GAP), GAP));
        self.pilots(ui, env, cut_top(&mut top, CONTROL_HEIGHT, 0.0), &entrants);
        self.controls(ui, env, top, &entrants);
        let table =
            cut_bottom(&mut rect, ROW_HEIGHT * (self.rows.len() + 1) as f32 + 2.0 * GAP, GAP);
        let mut chosen = results::table(ui, env, env.card(ui, table), &self.rows);
        let width = (rect.width() - GAP) / 2.0;
        for measure in [Measure::Score, Measure::MovesToWin] {
            let card = env.card(ui, cut_left(&mut rect, width, GAP));
            chosen = results::chart(ui, env, card, &self.rows, measure).or(chosen);
        }
        if let Some((row, seed)) = chosen {
            let entry = self.rows[row].entry.clone();
            self.replaying = Some(Job::spawn(&self.background, async move |_, report| {
                report(entry.replay(seed).await)
            }));
        }
    }

    fn start(&mut self, entrants: &[Entrant]) {
        let (mut entrants, fixture) = (entrants.to_vec(), self.fixture);
        entrants.retain(|entrant| !self.left_out.contains(&key(entrant)));
        let has_threads = self.background.has_threads();
        self.rows.clear();
        self.playing = Some(Job::spawn(&self.background, async move |cancel, report| {
            let entries: Vec<_> =
                entrants.into_iter().filter_map(|it| Entry::new(it, fixture).ok()).collect();
            entries.iter().for_each(|entry| report(Report::Entered(entry.clone().into())));
            for (row, entry) in entries.into_iter().enumerate() {
                if has_threads {
                    _ = entry.play_all(cancel, |game| report(Report::Played(row, game)));
                    continue;
                }
                for nth in 0..fixture.games {
                    report(Report::Played(row, entry.play_nth(nth).await));
                }
            }
        }));
    }

    fn pilots(&mut self, ui: &mut Ui, env: &Env, rect: Rect, entrants: &[Entrant]) {
        row(ui, rect, |ui| {
            let entered =
                entrants.iter().filter(|entrant| !self.left_out.contains(&key(entrant))).count();
            for entrant in entrants {
                let mut is_in = !self.left_out.contains(&key(entrant));
                let checkbox = ui.add_enabled(
                    entered > 1 || !is_in,
                    egui::Checkbox::new(&mut is_in, entrant.title(env.language)),
                );
                if is_in_c(entrant) {
                    checkbox.clone().on_hover_text(env.say("arena-in-c"));
                }
                if checkbox.changed() {
                    self.left_out.retain(|other| *other != key(entrant));
                    self.left_out.extend((!is_in).then(|| key(entrant)));
                }
                ui.add_space(GAP / 2.0);
            }
        });
    }

    fn controls(&mut self, ui: &mut Ui, env: &Env, rect: Rect, entrants: &[Entrant]) {
        let rest = row_from_right(ui, rect, |ui| {
            let games = self.rows.iter().map(|row| (row.games.len(), row.entry.fixture.games));
            let (done, all) = games.fold((0, 0), |sum, row| (sum.0 + row.0, sum.1 + row.1));
            if self.replaying.is_some() {
                Job::show_progress(&mut self.replaying, ui, env, 1.0);
                ui.label(env.muted(env.say("arena-replaying"), BODY));
            } else if self.playing.is_some() {
                Job::show_progress(&mut self.playing, ui, env, done as f32 / all.max(1) as f32);
            } else if ui.add(env.button(env.say("arena-start"), true)).clicked() {
                self.start(entrants);
            }
        });
        row(ui, rest, |ui| {
            for (label, side) in
                [("board-rows", &mut self.fixture.rows), ("board-cols", &mut self.fixture.cols)]
            {
                let label = ui.label(env.muted(env.say(label), SMALL));
                ui.add(DragValue::new(side).range(SIDES).speed(0.1)).labelled_by(label.id);
            }
            let words = |games: usize| env.tell(msg!("arena-games", games = games));
            menu(ui, Button::new(words(self.fixture.games)), |ui| {
                for games in GAMES {
                    ui.selectable_value(&mut self.fixture.games, games, words(games));
                }
            });
        });
    }
}

fn is_in_c(entrant: &Entrant) -> bool {
    !matches!(entrant, Entrant::Native(_))
}

/// Tells an edited program from the built-in pilot of the same name.
fn key(entrant: &Entrant) -> String {
    let is_own = matches!(entrant, Entrant::Program { .. });
    format!("{}{}", entrant.name(), if is_own { ".c" } else { "" })
}
