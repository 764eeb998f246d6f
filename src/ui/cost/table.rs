//! The legend, which is also a table of slopes, times and memory.

use egui::{Button, Label, Rect, RichText, Ui, vec2};

use super::CostTab;
use super::charts::looks;
use crate::lab::{self, Measure, Point, grouped};
use crate::text::msg;
use crate::ui::catalogue::Catalogue;
use crate::ui::theme::{SMALL, TICK};
use crate::ui::widgets::{Env, cut_left, cut_top, menu, row, row_from_right};

/// Each column's share of the width: the legend, two slopes, the time, and three of bytes.
const COLUMNS: [f32; 7] = [0.36, 0.125, 0.115, 0.125, 0.085, 0.105, 0.085];

fn cells(mut line: Rect) -> [Rect; 7] {
    let width = line.width();
    COLUMNS.map(|share| cut_left(&mut line, width * share, 0.0))
}

impl CostTab {
    pub(super) fn table(&mut self, ui: &mut Ui, env: &Env, catalogue: &Catalogue, mut rect: Rect) {
        let height = rect.height() / (lab::structures().count() as f32 + 1.3);
        let [first, headings @ ..] = cells(cut_top(&mut rect, height * 1.3, 0.0));
        row(ui, first, |ui| self.length_menu(ui, env));
        let keys = [
            "cost-column-operations",
            "cost-column-time",
            "cost-column-median",
            "cost-column-used",
            "cost-column-spare",
            "cost-column-pointers",
        ];
        put(ui, headings, keys.map(|key| (env.muted(env.say(key), TICK), None)));
        for (nth, (structure, look)) in looks(env.palette).enumerate() {
            let line = cut_top(&mut rect, height, 0.0);
            if nth % 2 == 0 {
                ui.painter().rect_filled(line.expand2(vec2(4.0, 0.0)), 4.0, env.palette.well);
            }
            let [first, others @ ..] = cells(line);
            row(ui, first, |ui| {
                look.sample(ui, structure.program());
                let mut is_shown = !self.hidden.contains(&structure);
                let title =
                    RichText::new(catalogue.title(structure.program(), env.language)).size(SMALL);
                ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
                if ui.checkbox(&mut is_shown, title).changed() {
                    self.hidden.retain(|hidden| *hidden != structure);
                    self.hidden.extend((!is_shown).then_some(structure));
                }
            });
            let growth = |measure| {
                let slope = self
                    .report
                    .slope(structure, measure)
                    .map(|slope| msg!("cost-slope", slope = format!("{slope:.2}")));
                (
                    env.tell(self.report.growth(structure, measure)),
                    slope.map(|slope| env.tell(slope)),
                )
            };
            let [time, used, spare, pointers] =
                figures(self.report.point(structure, self.length)).map(|figure| (figure, None));
            let texts =
                [growth(Measure::Operations), growth(Measure::Time), time, used, spare, pointers];
            put(ui, others, texts.map(|(text, tip)| (RichText::new(text).size(SMALL), tip)));
        }
    }

    fn length_menu(&mut self, ui: &mut Ui, env: &Env) {
        let words =
            |length: usize| env.tell(msg!("cost-at-length", length = grouped(length as f64)));
        ui.spacing_mut().button_padding.y = 3.0;
        menu(ui, Button::new(RichText::new(words(self.length)).size(SMALL)), |ui| {
            let longest =
                self.report.points.last().map_or(0, |point| point.length).max(lab::USUAL_LONGEST);
            for length in lab::lengths(longest) {
                ui.selectable_value(&mut self.length, length, words(length));
            }
        });
    }
}

/// Words from the left of their cells, and figures from the right.
fn put(ui: &mut Ui, cells: [Rect; 6], texts: [(RichText, Option<String>); 6]) {
    for (column, (cell, (text, tip))) in cells.into_iter().zip(texts).enumerate() {
        let add = |ui: &mut Ui| {
            let response = ui.add(Label::new(text).truncate());
            tip.map(|tip| response.on_hover_text(tip));
        };
        if column < 2 {
            row(ui, cell, add);
        } else {
            row_from_right(ui, cell, add);
        }
    }
}

/// The time with its spread, and the bytes in use, spare and in pointers.
fn figures(point: Option<&Point>) -> [String; 4] {
    let time = point.map(|Point { timing, .. }| {
        format!(
            "{} ±{:.0}%",
            Measure::Time.spell(timing.median),
            (timing.high - timing.low) / timing.median * 50.0
        )
    });
    let bytes = point
        .and_then(|point| point.footprint)
        .map(|bytes| [bytes.in_use, bytes.spare, bytes.pointers]);
    let [used, spare, pointers] = [0, 1, 2].map(|nth| {
        bytes.map(|bytes| indicatif::DecimalBytes(bytes[nth]).to_string().replace(".00", ""))
    });
    [time, used, spare, pointers].map(|figure| figure.unwrap_or("–".into()))
}
