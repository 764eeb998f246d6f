//! The cards around the lanes: the board, the notes, the chart, and a search's structures.

use emath::{Align2, Rect, Vec2, pos2, vec2};

use super::{Composer, GAP, LARGE, SMALL};
use crate::diagram::{Face, Subject, Tone, cut_bottom, cut_top};
use crate::export::sheet::Style;
use crate::session::{direction_word, outcome_sentence};
use crate::text::msg;

const ROW_HEIGHT: f32 = 20.0;

impl Composer<'_, '_> {
    pub(super) fn board(&mut self, rect: Rect, searches: bool) {
        let Some(game) = self.moment.snake() else { return };
        let studio = self.studio;
        let mut inner = self.card(rect).expand2(vec2(GAP / 2.0, 2.0));
        let mut row = cut_bottom(&mut inner, ROW_HEIGHT, 0.0).shrink2(vec2(GAP, 0.0));
        let mut facts = vec![
            msg!("status-length", length = game.length),
            msg!("status-score", score = game.score),
        ];
        if searches {
            let mut codes = cut_bottom(&mut inner, ROW_HEIGHT, 0.0).shrink2(vec2(GAP, 0.0));
            self.sheet.write_left(&mut codes, &self.say("legend-codes"), studio.plain(SMALL));
            self.legend(&mut row);
        } else if let Some(heading) = game.heading {
            facts.push(msg!("status-heading", direction = direction_word(heading)));
        }
        for fact in facts {
            self.sheet.write_left(&mut row, &self.tell(fact), studio.muted(SMALL));
        }
        self.picture(inner, self.focused, Subject::Board);
    }

    fn legend(&mut self, row: &mut Rect) {
        for (tone, word) in [
            (Tone::Path, "legend-path"),
            (Tone::Current, "legend-current"),
            (Tone::Frontier, "legend-frontier"),
            (Tone::Written, "legend-new"),
        ] {
            self.sheet.write_right(row, &self.say(word), self.studio.muted(SMALL));
            let swatch =
                Rect::from_center_size(row.right_center() - vec2(2.0, 0.0), Vec2::splat(14.0));
            self.sheet.tile(swatch, 3.0, tone, 1.0);
            row.max.x = swatch.left() - 1.5 * GAP;
        }
    }

    pub(super) fn notes(&mut self, rect: Rect) {
        let (mut inner, studio, note) = (self.card(rect), self.studio, self.moment.note());
        if let Some(outcome) = self.moment.outcome {
            let hue = if outcome.is_mishap() { studio.palette.wrong } else { studio.palette.snake };
            let text =
                studio.wrap(&self.tell(outcome_sentence(outcome)), Face::Bold, 14.5, inner.width());
            self.sheet.paragraph(cut_top(&mut inner, text.height(), 2.0).min, &text, hue.strong);
        }
        if let Some(title) = note.and_then(|note| note.title.as_ref()) {
            let mut row = cut_top(&mut inner, 26.0, 2.0);
            self.sheet.write_left(&mut row, title.get(studio.language), studio.bold(LARGE - 1.0));
        }
        let (text, style) = match note {
            Some(note) => (note.text.get(studio.language).into(), studio.plain(17.0)),
            None => (self.say("notes-none"), studio.muted(15.0)),
        };
        self.sheet.fit(inner, Align2::LEFT_TOP, &text, style);
    }

    /// The last lines that a plain C program has printed.
    pub(super) fn output(&mut self, rect: Rect) {
        let (mut inner, studio) = (self.card(rect), self.studio);
        let mut title = cut_top(&mut inner, 26.0, 0.0);
        self.sheet.write_left(&mut title, &self.say("export-output"), studio.bold(LARGE - 1.0));
        let printed = String::from_utf8_lossy(self.moment.lanes[0].machine().output());
        let last: Vec<&str> =
            printed.lines().rev().take((inner.height() / ROW_HEIGHT) as usize).collect();
        for line in last.into_iter().rev() {
            self.sheet.write_left(
                &mut cut_top(&mut inner, ROW_HEIGHT, 0.0),
                line,
                studio.mono(15.0),
            );
        }
    }

    /// The pilot's queue, stack or list, in a card of its own.
    pub(super) fn structure(&mut self, rect: Rect, subject: Subject) {
        let (lane, mut inner) = (self.focused, self.card(rect).expand2(vec2(0.0, 3.0)));
        let search = self.moment.lanes[lane].search(self.moment);
        let (waiting, pushed) = search.map_or((0, 0), |it| (it.queue.count, it.stack.count));
        let (title, count) = match subject {
            Subject::Queue => ("card-queue", msg!("count-waiting", count = waiting)),
            Subject::Stack => ("card-stack", msg!("count-cells", count = pushed)),
            _ => (
                "card-list",
                msg!("count-cells", count = self.moment.snake().map_or(0, |game| game.length)),
            ),
        };
        let mut row = cut_top(&mut inner, 26.0, 0.0);
        self.sheet.write_left(&mut row, &self.say(title), self.studio.bold(LARGE - 1.0));
        self.sheet.write_left(&mut row, &self.tell(count), self.studio.muted(SMALL));
        self.picture(inner, lane, subject);
    }

    /// Writes per move. Bars fill in as the lanes write, and what is still to come is pale.
    pub(super) fn chart(&mut self, rect: Rect) {
        let Some(game) = self.moment.snake() else { return };
        let (mut plot, studio, moment) = (self.card(rect), self.studio, self.moment);
        let mut title = cut_top(&mut plot, ROW_HEIGHT, GAP);
        self.sheet.write_left(&mut title, &self.say("chart-writes"), studio.bold(14.5));
        let writes = moment.lanes.iter().flat_map(|lane| &lane.writes_per_move);
        let (most, tick) = (writes.copied().max().unwrap_or(0).max(2), studio.muted(12.0));
        let numbers = cut_bottom(&mut plot, 14.0, 2.0);
        plot.min.x += studio.fonts.width(&most.to_string(), Face::Sans, tick.size) + GAP;
        let level = |writes: u64| plot.bottom() - plot.height() * writes as f32 / most as f32;
        for mark in [0, most / 2, most] {
            let [left, right] = [plot.left(), plot.right()].map(|x| pos2(x, level(mark)));
            self.sheet.line(&[left, right], 1.0, studio.palette.line);
            self.sheet.text(left - vec2(5.0, 0.0), Align2::RIGHT_CENTER, &mark.to_string(), tick);
        }
        let pitch = plot.width() / game.charted.clone().count().max(1) as f32;
        let (present, width) =
            (moment.stage.move_number(), 0.8 * pitch / moment.lanes.len() as f32);
        for (nth, number) in game.charted.clone().enumerate() {
            let left = plot.left() + pitch * nth as f32;
            let style: Style = if number == present { studio.bold(tick.size) } else { tick };
            if number == present || number < 1000 {
                let at = pos2(left + pitch / 2.0, numbers.center().y);
                self.sheet.text(at, Align2::CENTER_CENTER, &number.to_string(), style);
            }
            for (index, lane) in moment.lanes.iter().enumerate() {
                let (left, color) =
                    (left + 0.1 * pitch + width * index as f32, studio.palette.series[index]);
                let bar = |writes| {
                    Rect::from_x_y_ranges(left..=left + 0.88 * width, level(writes)..=level(0))
                };
                let whole = lane.writes_per_move[nth];
                self.sheet.fill(bar(whole), 0.0, color.gamma_multiply(0.22));
                if number <= present {
                    let done = if number < present { whole } else { lane.writes.so_far };
                    self.sheet.fill(bar(done), 0.0, color);
                }
            }
        }
    }
}
