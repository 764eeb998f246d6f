//! The chapters, with a picture and a goal for each lesson.

use std::sync::Arc;

use egui::{Align2, Color32, FontId, Galley, Pos2, ProgressBar, Rect, RichText, Stroke, Ui, vec2};

use super::{LessonsPage, card};
use crate::lesson::Lesson;
use crate::lesson::course::{Chapter, Number};
use crate::text::msg;
use crate::ui::action::{Action, Destination, FileAction};
use crate::ui::theme::{BODY, GAP, HEADER_HEIGHT, SMALL};
use crate::ui::widgets::{Env, row, row_from_right};
use crate::ui::{fonts, thumbnail};

const MOST_COLUMNS: usize = 4;
const LEAST_CARD_WIDTH: f32 = 160.0;
/// A picture's height: a share of its card's width, between the least and the most.
const PICTURE: (f32, [f32; 2]) = (0.56, [122.0, 140.0]);
/// Between a card's edge and its picture, and its words.
const INSET: [f32; 2] = [6.0, 10.0];
/// How much of its chapter's colour a picture's ground has.
const TINT: f32 = 0.13;
const BADGE_RADIUS: f32 = 11.0;
const BAR: egui::Vec2 = vec2(120.0, 8.0);

/// A lesson, with its title and its goal laid out.
struct Card<'a> {
    number: Number,
    lesson: &'a Lesson,
    picture_height: f32,
    words: [Arc<Galley>; 2],
}

impl LessonsPage<'_> {
    pub(super) fn course(&self, ui: &mut Ui, env: &mut Env) {
        let columns = ((ui.available_width() / LEAST_CARD_WIDTH) as usize).clamp(1, MOST_COLUMNS);
        let width = (ui.available_width() + GAP) / columns as f32 - GAP;
        for (index, chapter) in self.catalogue.chapters.iter().enumerate() {
            let color = env.palette.series[index % env.palette.series.len()];
            let (_, header) = ui.allocate_space(vec2(ui.available_width(), HEADER_HEIGHT));
            let rest = if index == 0 { self.progress(ui, env, header) } else { header };
            self.heading(ui, env, rest, chapter, color);
            for lessons in chapter.lessons.chunks(columns) {
                let cards: Vec<_> = lessons.iter().map(|it| Card::of(ui, env, it, width)).collect();
                let height = cards.iter().map(Card::height).fold(0.0, f32::max);
                let (_, band) = ui.allocate_space(vec2(ui.available_width(), height));
                for (nth, card) in cards.iter().enumerate() {
                    let corner = band.min + vec2(nth as f32 * (width + GAP), 0.0);
                    let is_done = self.preferences.finished.contains(&card.number);
                    card.show(
                        ui,
                        env,
                        Rect::from_min_size(corner, vec2(width, height)),
                        color,
                        is_done,
                    );
                }
            }
            ui.add_space(GAP / 2.0);
        }
    }

    /// How many of a chapter's lessons are done, and how many it has.
    fn done_in(&self, chapter: &Chapter) -> (usize, usize) {
        let done = chapter.lessons.iter().filter(|it| self.preferences.finished.contains(&it.0));
        (done.count(), chapter.lessons.len())
    }

    /// Gives what is left of `rect`.
    fn progress(&self, ui: &mut Ui, env: &Env, rect: Rect) -> Rect {
        let counts = self.catalogue.chapters.iter().map(|chapter| self.done_in(chapter));
        let (done, count) = counts.fold((0, 0), |sum, it| (sum.0 + it.0, sum.1 + it.1));
        row_from_right(ui, rect, |ui| {
            if done > 0 {
                ui.visuals_mut().extreme_bg_color = env.palette.line;
                let bar =
                    ProgressBar::new(done as f32 / count as f32).fill(env.palette.snake.strong);
                ui.add(bar.desired_width(BAR.x).desired_height(BAR.y));
            }
            ui.label(
                env.muted(env.tell(msg!("lessons-progress", done = done, count = count)), SMALL),
            );
        })
    }

    fn heading(&self, ui: &mut Ui, env: &Env, rect: Rect, chapter: &Chapter, color: Color32) {
        row(ui, rect, |ui| {
            let (_, stripe) = ui.allocate_space(vec2(GAP / 2.0, HEADER_HEIGHT - GAP));
            ui.painter().rect_filled(stripe, GAP / 4.0, color);
            ui.label(RichText::new(env.say(chapter.title)).heading());
        });
    }
}

impl<'a> Card<'a> {
    fn of(ui: &Ui, env: &Env, (number, lesson): &'a (Number, Lesson), width: f32) -> Self {
        let lay_out = |text: &str, font, color| {
            ui.painter().layout(text.into(), font, color, width - 2.0 * INSET[1])
        };
        let goal = lesson.goal.as_ref().map_or("", |goal| goal.get(env.language));
        let words = [
            lay_out(lesson.title.get(env.language), fonts::bold(BODY), env.palette.text),
            lay_out(&goal.replace('`', ""), FontId::proportional(SMALL), env.palette.muted),
        ];
        let (share, [least, most]) = PICTURE;
        Self { number: *number, lesson, picture_height: (width * share).clamp(least, most), words }
    }

    fn height(&self) -> f32 {
        let words: f32 = self.words.iter().map(|it| it.size().y + GAP / 2.0).sum();
        INSET[0] + self.picture_height + words + GAP / 2.0 + INSET[1]
    }

    fn show(&self, ui: &Ui, env: &mut Env, rect: Rect, color: Color32, is_done: bool) {
        let (Self { number, lesson, picture_height, words }, palette) = (self, env.palette);
        let name = format!("{}.  {}", number.0, words[0].text());
        let id = ui.scope_id().with(("lesson", number.0));
        let response = card(ui, env, rect, id, &name, env.built_in == Some(*number));
        let done = if is_done { env.say("lesson-done") } else { String::new() };
        ui.ctx().accesskit_node_builder(id, |node| {
            node.set_description(format!("{} {done}", words[1].text()))
        });
        env.on_click(&response, || Action::File(FileAction::Leave(Destination::BuiltIn(*number))));

        let picture = rect.shrink(INSET[0]).with_max_y(rect.top() + INSET[0] + picture_height);
        thumbnail::paint(ui, picture, Some(lesson), palette.card.lerp_to_gamma(color, TINT));
        let (painter, inward) = (ui.painter(), BADGE_RADIUS + GAP / 2.0);
        let badge = picture.left_top() + vec2(inward, inward);
        painter.circle_filled(badge, BADGE_RADIUS, color);
        painter.text(
            badge,
            Align2::CENTER_CENTER,
            number.0,
            fonts::bold(SMALL - 1.0),
            palette.card,
        );
        if is_done {
            tick(ui, env, picture.right_top() + vec2(-inward, inward));
        }
        let mut corner = Pos2::new(rect.left() + INSET[1], picture.bottom() + GAP);
        for galley in words {
            painter.galley(corner, galley.clone(), palette.text);
            corner.y += galley.size().y + GAP / 2.0;
        }
    }
}

fn tick(ui: &Ui, env: &Env, at: Pos2) {
    let strokes = [vec2(-0.45, 0.0), vec2(-0.12, 0.35), vec2(0.45, -0.32)];
    ui.painter().circle_filled(at, BADGE_RADIUS, env.palette.snake.strong);
    let points = strokes.map(|point| at + point * BADGE_RADIUS);
    ui.painter().line(points.into(), Stroke::new(2.0, env.palette.card));
}
