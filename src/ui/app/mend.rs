//! A lesson that cannot run. It is open all the same, with no moment, and each edit tries again.

use std::borrow::Cow;
use std::sync::Arc;

use super::App;
use super::opening::Opening;
use super::programs::joined;
use super::session::Awaited;
use crate::lesson::{Lesson, Refusal, Setup, course};
use crate::session::{Moment, Request, Role};
use crate::text::msg;
use crate::ui::action::{Action, GameAction, StepAction, Tab, ViewAction};
use crate::ui::mending::Mending;
use crate::ui::workbench::Workbench;

impl App {
    pub(super) fn open_broken(&mut self, opening: Opening, program: String, refusal: Refusal) {
        let lesson = opening.lesson.clone();
        let has_draft = lesson.drafts.contains_key(&program);
        self.replace_document(opening, lesson.clone());
        self.mend(program, refusal);
        if has_draft {
            // That error is the last version's, and it is the draft that shows.
            self.is_from_file = true;
            self.try_mended(lesson);
        }
    }

    /// In the editor, since running it may be what made the last launch fail.
    pub(super) fn open_unrun(&mut self, opening: Opening) {
        let lesson = opening.lesson.clone();
        let is_own = |name: &&String| lesson.drafts.contains_key(*name);
        let program = lesson.programs.iter().find(is_own).unwrap_or(&lesson.programs[0]).clone();
        self.replace_document(opening, lesson);
        self.mend(program, Refusal::of_file(msg!("editor-after-crash")));
    }

    pub(super) fn mend(&mut self, program: String, refusal: Refusal) {
        (self.mending, self.moment) = (Some(Mending::new(program, refusal)), None);
        self.is_from_file = false;
        self.queue.push_front(Action::View(ViewAction::ShowTab(Tab::Step)));
    }

    /// The game that a C file joins, should it turn out to be a snake's.
    fn host_lesson(&self) -> Arc<Lesson> {
        self.host.as_ref().map_or_else(|| course::opening().into(), |(lesson, _)| lesson.clone())
    }

    pub(super) fn try_mended(&mut self, sent: Arc<Lesson>) {
        if sent.game.is_some() {
            return self.open_mended(sent);
        }
        let name = sent.programs[0].clone();
        let Some(sources) = sent.typed(&name).map(Cow::into_owned) else { return };
        let board = self.host_lesson().board().clone();
        self.ask(Request::Compile { name, sources, board }, Awaited::Kind(sent));
    }

    fn open_mended(&mut self, sent: Arc<Lesson>) {
        // No version has compiled that could run while a draft does not.
        let mut lesson = Lesson::clone(&sent);
        let program = self.mending.as_ref().map(|mending| &mending.program);
        for (name, draft) in &sent.drafts {
            if Some(name) == program || !self.bench.first().drafts.contains_key(name) {
                lesson.set_files(name, draft.clone());
            }
        }
        self.ask(Request::Open(lesson.into()), Awaited::Mended(sent));
    }

    pub(super) fn place_mended(&mut self, sent: Arc<Lesson>, role: Role) {
        if !self.is_latest(&sent) {
            return;
        } else if let Role::Main(_) = role {
            return self.open_mended(sent);
        }
        let (host, name) = (self.host_lesson(), &sent.programs[0]);
        let Some(typed) = sent.typed(name).map(Cow::into_owned) else { return };
        let Lesson { title, sources, drafts, start, .. } = Lesson::clone(&sent);
        let bare = Lesson::of_sources(name, typed.clone());
        let title = if self.document.path.is_none() { title } else { bare.title.clone() };
        let is_bare = *sent == Lesson { title, sources, drafts, start, ..bare };
        // A C file joins the game that was open. A lesson keeps all that it has, and gets a game.
        let with_lane = |lesson: &Lesson| match is_bare {
            true => {
                let sources = lesson.typed(name).map_or_else(|| typed.clone(), Cow::into_owned);
                joined(&host, name, sources).map(Arc::new)
            }
            false => Ok(Lesson { game: Some(Setup::default()), ..lesson.clone() }.into()),
        };
        let lesson = match with_lane(&sent) {
            Ok(lesson) => lesson,
            Err(refusal) => {
                return self
                    .mending
                    .iter_mut()
                    .for_each(|it| it.update(name.clone(), refusal.clone(), true));
            }
        };
        // If it has been saved as a lesson meanwhile, that file stays its own.
        if let Some((_, mut host)) =
            self.host.take().filter(|_| is_bare && self.document.path.is_none())
        {
            self.document.links().iter().for_each(|link| host.link(link.clone()));
            self.document = host;
        } else {
            self.document.saved = self.document.saved.as_deref().and_then(|it| with_lane(it).ok());
        }
        self.bench = Workbench::of(lesson.clone());
        self.open_mended(lesson);
    }

    pub(super) fn mended(&mut self, sent: &Arc<Lesson>, moment: Arc<Moment>) {
        let Some(mending) = self.mending.take() else { return };
        // Whoever is typing goes on typing.
        let lane = moment.lesson.programs.iter().position(|name| *name == mending.program);
        let editing = lane.filter(|_| !self.is_from_file).map(StepAction::Edit);
        self.accept(sent, &moment);
        self.bench.set_first(moment.lesson.clone());
        if editing.is_none() && moment.footage.as_ref().is_some_and(|it| it.frames <= 1) {
            self.queue.push_front(Action::Game(GameAction::Restart));
        }
        self.show_first(moment.clone());
        self.tab = Tab::Step;
        let file = lane.zip(mending.file).map(|(lane, file)| StepAction::ShowFile(lane, file));
        for action in editing.into_iter().chain(editing.and(file)) {
            self.step.apply(action, &moment, &moment.lesson);
        }
    }
}
