//! Paints text that wraps: a sentence and a passage.

use egui::{Rect, Ui};

use crate::screen::tokens::{RADIUS, guide, lane};
use crate::screen::{Paragraph, Passage, Sentence, Words};
use crate::ui::widgets::{Env, column, fitted_text, show_paragraph};

pub fn sentence(ui: &mut Ui, env: &Env, rect: Rect, sentence: &Sentence) {
    ui.painter().rect_filled(rect, RADIUS, sentence.mood.fill(env.palette));
    let salt = format!("sentence {}", sentence.lane);
    let mut room = rect.shrink2(lane::SENTENCE_PADDING);
    let height = Paragraph::fit(ui.painter(), &sentence.text, sentence.sizes, room.size()).height();
    room.min.y += (room.height() - height).max(0.0) * sentence.align.to_factor();
    column(ui, room, |ui| fitted_text(ui, &salt, &sentence.text, sentence.sizes, env.palette.text));
}

pub fn passage(ui: &mut Ui, env: &Env, rect: Rect, passage: &Passage) {
    column(ui, rect, |ui| {
        ui.spacing_mut().item_spacing.y = guide::HEADING_GAP;
        if let Some(heading) = &passage.heading {
            let (Words { text, face, size, ink }, width) = (heading, rect.width());
            let paragraph = Paragraph::wrap(ui.painter(), text, *face, *size, width);
            show_paragraph(ui, &paragraph, text, env.palette.ink(*ink));
        }
        fitted_text(ui, "guide", &passage.text, passage.sizes, env.palette.text);
    });
}
