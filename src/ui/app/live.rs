//! A game while it plays: the window's time and keys go to the session, one tick at a time.
//!
//! The session records them, and the workbench follows its recording. Whatever else is asked for
//! waits until the game has paused, so the two never hold different tapes when an edit is sent.

use std::time::Duration;

use egui::{Context, Event, FocusDirection};

use super::App;
use crate::console::{Awaited, Key};
use crate::game::Outcome;
use crate::lesson::{CarryOn, Lesson, Unit};
use crate::session::{Command, Moment, Playhead, Tick, Way};
use crate::text::msg;
use crate::ui::action::{Action, Edit, GameAction, Tab, ViewAction};
use crate::ui::gamepad;

/// The game holds still for so long before it goes on, so that the player can find the snake.
const LEAD_IN_SECONDS: f64 = 0.6;
const TICK_SECONDS: f64 = 1.0 / 120.0;
/// While a game waits for a key, only its clock has to be shown.
const IDLE_TICK_SECONDS: f64 = 0.1;
/// A window that was hidden or held up loses the rest, and the game does not leap.
const LONGEST_TICK_SECONDS: f64 = 0.25;
/// Keys that were meant for a game that has just stopped must not step it, or start it again.
const AFTERMATH_SECONDS: f64 = 0.7;

pub struct Live {
    /// Up to when the game has been given its time.
    ticked_at: f64,
    /// Those that it has yet to be given.
    keys: Vec<Key>,
    is_pausing: bool,
}

impl Action {
    /// Whether a game can play on through it.
    fn spares_play(&self) -> bool {
        use ViewAction::*;
        matches!(
            self,
            Self::Game(GameAction::Toggle | GameAction::Click { .. })
                | Self::View(Zoom(_) | ToggleLanguage | ToggleTheme | ToggleMotion | CancelWork)
        )
    }
}

/// Whether playing from `moment` loses more than the rest of the last frame.
fn would_drop(moment: &Moment) -> bool {
    let Playhead { position, moves: frames, .. } = moment.playhead;
    moment.outcome.is_some_and(|it| it != Outcome::Waiting) || position + 1.0 < frames as f64
}

impl App {
    pub(super) fn apply_game(&mut self, action: GameAction) {
        let Some(moment) = self.moment.as_ref().filter(|it| it.footage.is_some()) else { return };
        let (excusable, is_stopped) = (moment.excusable(), moment.lanes[0].now.is_stopped());
        match (action, &self.live) {
            (GameAction::Toggle, Some(_)) => self.pause(),
            (GameAction::Click { x, y }, _) => {
                self.live.iter_mut().for_each(|live| live.keys.push(Key::Click { x, y }))
            }
            (_, Some(_)) => {}
            _ if self.talk_off_lesson().is_some() => {}
            (GameAction::Toggle, None) if let Some(line) = excusable => self.carry_on(line),
            (GameAction::Resume, None) if is_stopped => {}
            (GameAction::Toggle | GameAction::Resume, None) => self.play(would_drop(moment)),
            (GameAction::GoToLine(step), None) => {
                if self.place().by == Unit::Frame {
                    self.apply(Command::SetUnit(Unit::Line));
                }
                self.apply(Command::GoToStep(0, step));
                self.has_clicked_screen = true;
            }
            (GameAction::Restart, None) => {
                self.apply(Command::Jump(Way::Back));
                self.play(true);
            }
        }
    }

    /// Whether the session has only a game's ticks to answer.
    pub(super) fn is_playing(&self) -> bool {
        self.live.as_ref().is_some_and(|live| !live.is_pausing)
            && self.moment.as_ref().is_some_and(|it| it.is_live())
    }

    /// `drops` says whether that will cut the recording short.
    fn play(&mut self, drops: bool) {
        if drops && self.bench.lesson().keys.horizon() != Some(0) {
            self.notify(msg!("footage-dropped"));
        }
        if self.tab != Tab::Present {
            self.tab = Tab::Step;
        }
        self.apply(Command::Play(Tick::default()));
        self.bench.begin_take();
        let ticked_at = self.now + LEAD_IN_SECONDS;
        self.live = Some(Live { ticked_at, keys: Vec::new(), is_pausing: false });
    }

    fn carry_on(&mut self, line: CarryOn) {
        let mut lesson = Box::new(Lesson::clone(self.bench.lesson()));
        lesson.carry_on.push(line);
        // Play would drop the rest of the tape that a lesson's notes are about.
        if lesson.anchors().count() == 0 {
            self.queue.push_front(Action::Game(GameAction::Resume));
        }
        self.queue.push_front(Action::Edit(Edit::Change(lesson, None)));
    }

    fn pause(&mut self) {
        if self.live.as_mut().is_some_and(|live| !std::mem::replace(&mut live.is_pausing, true)) {
            self.send(Command::Pause);
        }
    }

    /// While a game plays, the next action that need not wait for it to pause.
    pub(super) fn next_action_in_play(&mut self) -> Option<Action> {
        if !self.queue.iter().all(Action::spares_play) {
            self.pause();
        }
        match self.live.as_ref()?.is_pausing {
            true => {
                let cancel = Action::View(ViewAction::CancelWork);
                self.queue.remove(self.queue.iter().position(|it| *it == cancel)?)
            }
            false => self.queue.pop_front(),
        }
    }

    /// Gives a game that plays its keys, before the shortcuts or a focused button can take them.
    pub(super) fn take_game_keys(&mut self, context: &Context) {
        if self.live.is_none() && self.now >= self.stopped_at + AFTERMATH_SECONDS {
            return;
        }
        let is_taken = |it: &mut Event| {
            gamepad::is_for_game(it) || self.live.is_none() && gamepad::is_pause(it)
        };
        let events: Vec<_> =
            context.input_mut(|input| input.events.extract_if(.., is_taken).collect());
        match &mut self.live {
            Some(live) => live.keys.extend(events.iter().flat_map(gamepad::keys_of)),
            // A key that is still held stays the game's.
            None if events.iter().any(gamepad::is_repeat) => self.stopped_at = self.now,
            None => {}
        }
        context.memory_mut(|memory| {
            memory.move_focus(FocusDirection::None);
            // With no field in focus, the system's input method is off.
            memory.stop_text_input();
        });
    }

    pub(super) fn keep_playing(&mut self, context: &Context) {
        let is_free = !self.worker.is_busy();
        let awaited = self.moment.as_ref().and_then(|it| it.lanes[0].machine().console().awaited());
        let period = if awaited == Some(Awaited::Key) { IDLE_TICK_SECONDS } else { TICK_SECONDS };
        let Some(live) = self.live.as_mut().filter(|live| is_free && !live.is_pausing) else {
            return;
        };
        let elapsed = self.now - live.ticked_at;
        if elapsed < period && live.keys.is_empty() {
            return context.request_repaint_after(Duration::from_secs_f64(period - elapsed));
        }
        let milliseconds = (elapsed.min(LONGEST_TICK_SECONDS) * 1e3) as u32;
        // What is left of a millisecond goes with the next tick.
        live.ticked_at =
            (live.ticked_at + f64::from(milliseconds) / 1e3).max(self.now - TICK_SECONDS);
        let tick = Tick { milliseconds, keys: std::mem::take(&mut live.keys) };
        self.send(Command::Play(tick));
    }

    /// Run by frame, a recording goes at the pace at which it was played, and stops at its end.
    pub(super) fn keep_pace(&mut self, moment: &Moment) {
        let before = self.moment.as_ref().and_then(|before| before.footage.as_ref());
        let (Some(before), Some(now), Some(due)) =
            (before, &moment.footage, &mut self.next_step_at)
        else {
            return;
        };
        if moment.outcome.is_some() {
            self.next_step_at = None;
        } else if moment.place.by == Unit::Frame {
            *due += now.hold_after(before.time).as_secs_f64()
                - self.preferences.speed.seconds_per_step();
        }
    }

    /// Takes the recording from an answer, which may say that the game has stopped.
    pub(super) fn follow_play(&mut self, moment: &Moment) {
        let Some(live) = &self.live else { return };
        let (before, is_pausing) = (self.bench.lesson().clone(), live.is_pausing);
        self.bench.record(&moment.lesson.keys);
        // Nobody expects to be asked to save a game that they played, unless it is a lesson file's.
        if self.document.path.is_none() {
            self.document.follow(&before, self.bench.lesson());
        }
        if !moment.is_live() && !self.worker.is_busy() {
            self.live = None;
            self.notice.take_if(|(notice, _)| *notice == msg!("footage-dropped"));
            self.stopped_at = if is_pausing { self.stopped_at } else { self.now };
        }
    }
}
