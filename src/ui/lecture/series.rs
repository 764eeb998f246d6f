//! Choosing the two or three lines of a page of Cost or Arena.

use egui::{Checkbox, DragValue, Ui};

use crate::game::pilots::Pilot;
use crate::lab::pilot_name;
use crate::lesson::Study;
use crate::ui::catalogue::Catalogue;
use crate::ui::theme::{GAP, SMALL};
use crate::ui::widgets::Env;

fn names(study: &Study) -> &[String] {
    let (Study::Cost { structures: names } | Study::Arena { pilots: names, .. }) = study;
    names
}

fn title(env: &Env, catalogue: &Catalogue, study: &Study, name: &str) -> String {
    match (study, Pilot::ALL.into_iter().find(|pilot| pilot.name() == name)) {
        (Study::Arena { .. }, Some(pilot)) => env.tell(pilot_name(pilot)),
        _ => catalogue.title(name, env.language).into(),
    }
}

pub fn summary(env: &Env, catalogue: &Catalogue, study: &Study) -> String {
    let titles = names(study).iter().map(|name| title(env, catalogue, study, name));
    titles.collect::<Vec<_>>().join(" · ")
}

/// Gives the study as it has been changed.
pub fn form(ui: &mut Ui, env: &Env, catalogue: &Catalogue, study: &Study) -> Option<Study> {
    let (mut changed, count) = (study.clone(), names(study).len());
    let (Study::Cost { structures: chosen } | Study::Arena { pilots: chosen, .. }) = &mut changed;
    ui.label(env.muted(env.say("lecture-series-about"), SMALL));
    for name in study.choices() {
        let mut is_in = chosen.iter().any(|it| it == name);
        let is_free = Study::SERIES.contains(&if is_in { count - 1 } else { count + 1 });
        let checkbox = Checkbox::new(&mut is_in, title(env, catalogue, study, name));
        if ui.add_enabled(is_free, checkbox).changed() {
            chosen.retain(|it| it != name);
            chosen.extend(is_in.then(|| name.into()));
        }
    }
    if let Study::Arena { rows, cols, games, .. } = &mut changed {
        ui.add_space(GAP);
        ui.horizontal(|ui| {
            let mut field = |label, value: DragValue| {
                let label = ui.label(env.muted(env.say(label), SMALL));
                ui.add(value.speed(0.1)).labelled_by(label.id);
            };
            field("board-rows", DragValue::new(rows).range(Study::SIDES));
            field("board-cols", DragValue::new(cols).range(Study::SIDES));
            field("lecture-games", DragValue::new(games).range(Study::GAMES));
        });
    }
    (changed != *study).then_some(changed)
}
