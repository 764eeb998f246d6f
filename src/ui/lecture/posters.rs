//! A talk's pages of Cost and Arena, and its closing page.

use egui::{Rect, RichText, Spinner, Ui, vec2};

use crate::lab::Graph;
use crate::lesson::Study;
use crate::platform::Background;
use crate::screen::poster;
use crate::text::Text;
use crate::ui::job::Job;
use crate::ui::theme::{GAP, RADIUS};
use crate::ui::widgets::{Env, column, describe};
use crate::ui::{canvas, fonts};

const TITLE: f32 = 44.0;
const WORDS: f32 = 24.0;
/// The closing page recalls the pages of a lecture that has no more than these.
const MOST_RECALLED: usize = 10;

/// The graphs that talks have wanted. A study always gives the same one.
pub struct Posters {
    background: Background,
    graphs: Vec<Wanted>,
}

struct Wanted {
    study: Study,
    job: Option<Job<Graph>>,
    graph: Option<Graph>,
}

impl Posters {
    pub fn new(background: &Background) -> Self {
        Self { background: background.clone(), graphs: Vec::new() }
    }

    /// None until it is ready. The first call starts the work.
    pub fn graph(&mut self, study: &Study) -> Option<&Graph> {
        if !self.graphs.iter().any(|wanted| wanted.study == *study) {
            let own = study.clone();
            let job =
                Job::spawn(&self.background, async move |_, report| report(Graph::of(&own).await));
            self.graphs.push(Wanted { study: study.clone(), job: Some(job), graph: None });
        }
        let wanted = self.graphs.iter_mut().find(|wanted| wanted.study == *study)?;
        wanted.graph = Job::collect(&mut wanted.job).pop().or(wanted.graph.take());
        wanted.graph.as_ref()
    }

    pub fn is_at_work_on(&self, study: &Study) -> bool {
        self.graphs.iter().any(|it| it.study == *study && it.graph.is_none() && it.job.is_some())
    }

    pub fn show(&mut self, ui: &mut Ui, env: &Env, study: &Study) {
        let (rect, title) = (ui.max_rect(), env.tell(study.title()));
        let Some(graph) = self.graph(study) else {
            return centred(ui, env, rect, 2.0 * TITLE + WORDS, |ui| {
                ui.label(RichText::new(title).font(fonts::bold(TITLE)));
                ui.add(Spinner::new().size(TITLE).color(env.palette.muted));
            });
        };
        ui.painter().rect_filled(rect, RADIUS, env.palette.card);
        canvas::paint(ui, rect, &poster(graph, env.language, rect.size(), ui.painter()), None);
        describe(ui, rect, "poster", &format!("{title} {}", graph.sentence.get(env.language)));
    }
}

pub fn closing_page(ui: &mut Ui, env: &Env, title: &Text, pages: &[String]) {
    let recalled = if pages.len() <= MOST_RECALLED { pages } else { &[] };
    let height = 2.0 * TITLE + (recalled.len() + 2) as f32 * (WORDS * 1.25 + GAP);
    centred(ui, env, ui.max_rect(), height, |ui| {
        let end = RichText::new(env.say("lecture-end")).font(fonts::bold(WORDS));
        ui.label(end.color(env.palette.snake.strong));
        ui.label(RichText::new(title.get(env.language)).font(fonts::bold(TITLE)));
        ui.add_space(WORDS);
        for page in recalled {
            ui.add(egui::Label::new(env.muted(page.clone(), WORDS)).truncate());
        }
    });
}

/// A card with about `height` of words in its middle.
fn centred(ui: &mut Ui, env: &Env, rect: Rect, height: f32, content: impl FnOnce(&mut Ui)) {
    let room = env.card(ui, rect);
    let room = room.shrink2(vec2(TITLE, (room.height() - height).max(0.0) / 2.0));
    column(ui, room, |ui| {
        ui.spacing_mut().item_spacing.y = GAP;
        ui.vertical_centered(content);
    });
}
