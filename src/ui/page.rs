//! The window in a browser's page: its address, its clipboard, and what is dropped on it.

use std::sync::mpsc::{Receiver, channel};
use std::sync::{Arc, Weak};

use eframe::{AppCreator, Frame, WebOptions, WebRunner};
use egui::{Context, FullOutput, OutputCommand, Ui, ViewportCommand};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;

use super::action::{Action, Destination, FileAction, ViewAction};
use super::app::{App, NAME, System};
use super::keeper::Keeper;
use crate::lesson::course::{Number, Origin};
use crate::lesson::{Lesson, Link, Start};
use crate::platform::{News, Store, host};
use crate::screen::Terms;
use crate::session::Moment;
use crate::text::Language;

/// So much of what a program has printed is offered to a screen reader.
const DESCRIBED_BYTES: usize = 4096;

/// Runs Snakestep in the page's canvas.
pub fn main() {
    // Nothing unwinds here, so a panic is the end.
    std::panic::set_hook(Box::new(|panic| host::fail(&panic.to_string())));
    spawn_local(async {
        let create: AppCreator = Box::new(|creation| Ok(Box::new(Page::new(&creation.egui_ctx))));
        let (canvas, options) = (host::canvas().unchecked_into(), WebOptions::default());
        if let Err(error) = WebRunner::new().start(canvas, options, create).await {
            host::fail(&format!("{error:?}"));
        }
    });
}

struct Page {
    app: App,
    news: Receiver<News>,
    /// What the page was last told of.
    described: Option<(Weak<Moment>, Language)>,
    /// What the address leads to, while it is a copied link.
    linked: Option<(Arc<Lesson>, Option<Start>)>,
    /// The lesson's number that it was last given otherwise, or that it has none.
    numbered: Option<Option<Number>>,
    is_busy: Option<bool>,
}

impl Page {
    fn new(context: &Context) -> Self {
        let system = System {
            site: host::site(),
            has_crashed: host::has_crashed(),
            ..System::new(context, Keeper::open(Some(Store)))
        };
        let link = host::take_link();
        let place = host::get_place().filter(|_| link.is_none());
        let mut app = App::new(context, system, link.map(Origin::Link));
        place.inspect(|place| app.resume(place));
        let ((sender, news), context) = (channel(), context.clone());
        spawn_local(async move {
            while News::next().await.is_some_and(|news| sender.send(news).is_ok()) {
                context.request_repaint();
            }
        });
        Self { app, news, described: None, linked: None, numbered: None, is_busy: None }
    }

    fn take_news(&mut self) {
        let (app, stop) = (&mut self.app, Action::View(ViewAction::TogglePresenting));
        for news in self.news.try_iter() {
            match news {
                News::Dropped(paths) => app.take_dropped(paths),
                News::Link(text) => {
                    (self.linked, self.numbered) = (None, None);
                    app.queue.push_back(Action::File(FileAction::Leave(Destination::Link(text))))
                }
                News::LeftFullScreen if !app.is_presenting() || app.queue.contains(&stop) => {}
                News::LeftFullScreen => app.queue.push_back(stop.clone()),
            }
        }
    }

    fn here(&self) -> (Arc<Lesson>, Option<Start>) {
        (self.app.bench.lesson().clone(), self.app.moment.as_ref().map(|it| it.place.clone()))
    }

    /// The address must never lead to something that is not on show.
    fn update_address(&mut self) {
        let here = self.here();
        self.linked.take_if(|linked| *linked != here);
        let number = self.app.built_in().filter(|_| !self.app.is_edited());
        if self.linked.is_none() && self.numbered.replace(number) != Some(number) {
            host::set_fragment(&number.map(|Number(it)| format!("#{it}")).unwrap_or_default());
        }
    }

    /// Keeps the title and the words behind the canvas true.
    fn describe(&mut self) {
        let (moment, language) = (self.app.moment.as_ref(), self.app.language());
        let shown = moment.map(Arc::downgrade).unwrap_or_default();
        let is_known = |(known, spoken): &(Weak<_>, _)| known.ptr_eq(&shown) && *spoken == language;
        if self.described.as_ref().is_some_and(is_known) || moment.is_some_and(|it| it.is_live()) {
            return;
        }
        self.described = Some((shown, language));
        let title = format!("{} – {NAME}", self.app.bench.lesson().title.get(language));
        let (step, output) = moment.map(|moment| in_words(moment, language)).unwrap_or_default();
        host::describe(language.code(), &title, &step, &output);
    }

    fn copy(&mut self, text: &str) {
        let is_here = |fragment: &&str| {
            Link::is_in(fragment) && self.app.fragment() == Some(Ok((*fragment).into()))
        };
        if let Some(fragment) = text.strip_prefix(&self.app.system.site).filter(is_here) {
            host::set_fragment(fragment);
            (self.linked, self.numbered) = (Some(self.here()), None);
        }
        host::copy(text);
    }
}

/// Where the moment lies and what its first lane has just done, and the end of what that has printed.
fn in_words(moment: &Moment, language: Language) -> (String, String) {
    let (lane, place) = (&moment.lanes[0], Terms::of(moment).place.say(language));
    let printed = lane.machine().console().output().bytes();
    let tail = &printed[printed.len().saturating_sub(DESCRIBED_BYTES)..];
    let output = lane.machine().program().encoding.decode(tail).0.into();
    (format!("{place}\n{}", lane.sentence(moment, language)), output)
}

impl eframe::App for Page {
    fn logic(&mut self, context: &Context, frame: &mut Frame) {
        self.app.logic(context, frame);
    }

    fn ui(&mut self, ui: &mut Ui, frame: &mut Frame) {
        self.app.ui(ui, frame);
        self.take_news();
        if !self.app.queue.is_empty() {
            ui.ctx().request_repaint_after_secs(0.1);
        }
        self.describe();
        let is_busy = self.app.is_busy();
        if !is_busy {
            self.update_address();
        }
        if self.is_busy.replace(is_busy) != Some(is_busy) {
            host::set_busy(is_busy);
        }
    }

    /// eframe fills no screen, and copies only on a page that came by HTTPS.
    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        let is_copy = |command: &mut _| matches!(command, OutputCommand::CopyText(_));
        for command in output.platform_output.commands.extract_if(.., is_copy) {
            if let OutputCommand::CopyText(text) = command {
                self.copy(&text);
            }
        }
        for command in output.viewport_output.values().flat_map(|viewport| &viewport.commands) {
            if let ViewportCommand::Fullscreen(fills) = command {
                host::fill_screen(*fills);
            }
        }
    }

    /// Called as the page loses the focus, and before it is left.
    fn save(&mut self, _: &mut dyn eframe::Storage) {
        self.app.keep();
        // Edits are in their slot, and would come back from here once they had been given up.
        if self.app.is_edited() {
            host::set_place(None);
        } else if let Some(fragment) = self.app.fragment() {
            host::set_place(fragment.ok().as_deref());
        }
    }

    fn persist_egui_memory(&self) -> bool {
        false
    }
}
