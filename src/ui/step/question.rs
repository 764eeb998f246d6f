//! Asking a question, taking its reply by click or by key, and giving the verdict.

use egui::{
    Button, CursorIcon, Key, Modifiers, Rect, Response, RichText, StrokeKind, TextEdit, Ui, vec2,
};

use super::View;
use super::picture::{Hit, ShownBoard};
use crate::lesson::{Answer, Choice, Question, Unit};
use crate::session::{Asked, Command, Solution, Verdict, cells_in};
use crate::text::msg;
use crate::ui::action::{Action, ViewAction};
use crate::ui::theme::{CONTROL_HEIGHT, GAP};
use crate::ui::widgets::{cut_bottom, name_field, row, row_from_right};

const DIGITS: [Key; 9] = [
    Key::Num1,
    Key::Num2,
    Key::Num3,
    Key::Num4,
    Key::Num5,
    Key::Num6,
    Key::Num7,
    Key::Num8,
    Key::Num9,
];

impl View<'_, '_> {
    pub(super) fn question_on_show(&self) -> Option<&Question> {
        self.moment.lesson.questions.get(self.moment.asked.as_ref()?.index)
    }

    fn reply(&mut self, reply: Option<String>) {
        self.env.actions.push(Action::Session(Command::Answer(reply)));
    }

    pub(super) fn question(&mut self, ui: &mut Ui, mut rect: Rect, asked: &Asked) {
        let Some(question) = self.question_on_show().cloned() else { return };
        if let Some(verdict) = &asked.verdict {
            return self.verdict(ui, rect, (asked.index, &question), verdict);
        }
        match &question.answer {
            Answer::Choice(choices) => self.choices(ui, &mut rect, choices),
            answer => {
                self.reply_field(ui, cut_bottom(&mut rect, CONTROL_HEIGHT, GAP / 2.0), answer)
            }
        }
        let heading = msg!(
            "question-heading",
            number = asked.index + 1,
            count = self.moment.lesson.questions.len()
        );
        let heading = (Some(self.env.tell(heading)), self.env.palette.read.strong);
        self.passage(ui, rect, heading, &[self.words(Some(&question.ask))], Vec::new());
    }

    /// Takes their room from the bottom of `rect`.
    fn choices(&mut self, ui: &mut Ui, rect: &mut Rect, choices: &[Choice]) {
        let across = if rect.width() > 500.0 { choices.len().div_ceil(2).max(2) } else { 1 };
        let numbered: Vec<(usize, &Choice)> = (1..).zip(choices).collect();
        let height = (rect.height() * 0.6 / choices.len().div_ceil(across).max(1) as f32 - 4.0)
            .clamp(16.0, 44.0)
            .min(if across > 1 { 30.0 } else { 44.0 });
        for line in numbered.chunks(across).rev() {
            let (place, width) = (cut_bottom(rect, height, 4.0), rect.width() / across as f32);
            for (column, &(number, choice)) in line.iter().enumerate() {
                let place = Rect::from_min_size(
                    place.min + vec2(column as f32 * width, 0.0),
                    vec2(width - 4.0, height),
                );
                let text =
                    RichText::new(format!("{number}.  {}", choice.text.get(self.env.language)))
                        .size(self.text_sizes()[2]);
                let is_keyed = DIGITS.get(number - 1).is_some_and(|&key| {
                    !ui.ctx().text_edit_focused()
                        && ui.input_mut(|input| input.consume_key(Modifiers::NONE, key))
                });
                let is_clicked = row(ui, place, |ui| {
                    ui.spacing_mut().button_padding = vec2(GAP, 1.0);
                    ui.add(Button::new(text).right_text("").wrap().min_size(place.size())).clicked()
                });
                if is_clicked || is_keyed {
                    self.reply(Some(number.to_string()));
                }
            }
        }
    }

    fn reply_field(&mut self, ui: &mut Ui, rect: Rect, answer: &Answer) {
        let mut is_sent = false;
        let rest = row_from_right(ui, rect, |ui| {
            ui.spacing_mut().button_padding.x = GAP;
            if ui.add(self.env.button(self.env.say("question-show"), false)).clicked() {
                self.reply(None);
            }
            is_sent = ui
                .add_enabled(
                    !self.tab.reply.trim().is_empty(),
                    self.env.button(self.env.say("question-check"), true),
                )
                .clicked();
        });
        let hint = self.env.say(match answer {
            Answer::Node(_) => "question-hint-node",
            Answer::Cell(_) | Answer::Path => "question-hint-cell",
            _ => "question-hint-number",
        });
        // The field takes the keys only once a reply is begun, so that stepping on still works.
        let id = ui.scope_id().with("reply");
        let begins = |event: &egui::Event| matches!(event, egui::Event::Text(text) if text.chars().all(char::is_alphanumeric));
        if !ui.ctx().text_edit_focused() && ui.input(|input| input.events.iter().any(begins)) {
            ui.memory_mut(|memory| memory.request_focus(id));
        }
        let field = TextEdit::singleline(&mut self.tab.reply)
            .id(id)
            .char_limit(4000)
            .hint_text(hint)
            .margin(vec2(GAP, 7.0))
            .desired_width(f32::INFINITY);
        let response = row(ui, rest, |ui| ui.add(field));
        name_field(&response, &self.env.say("question-field"));
        is_sent |= response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        if is_sent && !self.tab.reply.trim().is_empty() {
            self.reply(Some(self.tab.reply.clone()));
        }
    }

    pub(super) fn reply_by_click(&mut self, response: &Response, hit: &Hit) {
        let segment = self
            .moment
            .snake()
            .iter()
            .flat_map(|game| &game.segments)
            .find(|segment| Some(segment.number) == hit.segment);
        let answer = self.question_on_show().map(|question| question.answer.clone());
        let reply = match &answer {
            Some(Answer::Node(_)) => segment.map(|segment| segment.name()),
            Some(Answer::Cell(_) | Answer::Path) => hit.cell.map(|cell| cell.to_string()),
            _ => None,
        };
        let Some(reply) = reply else { return };
        response.ctx.set_cursor_icon(CursorIcon::PointingHand);
        if response.clicked() && answer != Some(Answer::Path) {
            self.reply(Some(reply));
        } else if response.clicked() {
            // A click on a cell of the path takes it back to before that cell.
            let mut path = cells_in(&self.tab.reply);
            match path.iter().position(|&cell| Some(cell) == hit.cell) {
                Some(nth) => path.truncate(nth),
                None => path.extend(hit.cell),
            }
            self.tab.reply = path.iter().map(|cell| format!("{cell} ")).collect();
            if path
                .last()
                .is_some_and(|&last| Some(last) == self.moment.snake().and_then(|game| game.food))
            {
                self.reply(Some(self.tab.reply.clone()));
            }
        }
    }

    /// Outlines the cells of a reply. Once a path is judged, draws the one that the search finds.
    pub(super) fn mark_reply(&self, ui: &Ui, board: ShownBoard) {
        let Some(Answer::Cell(_) | Answer::Path) =
            self.question_on_show().map(|question| &question.answer)
        else {
            return;
        };
        let (verdict, palette) =
            (self.moment.asked.as_ref().and_then(|asked| asked.verdict.as_ref()), self.env.palette);
        let (reply, hue) = match verdict {
            Some(Verdict { reply, is_right, .. }) => (
                reply.as_deref().unwrap_or_default(),
                if *is_right { palette.snake } else { palette.wrong },
            ),
            None => (&*self.tab.reply, palette.read),
        };
        let on_board = |cell: &_| self.moment.lesson.board().contains(*cell);
        for rect in cells_in(reply).into_iter().filter(on_board).map(|cell| board.rect(cell)) {
            ui.painter().rect(
                rect,
                4.0,
                hue.strong.gamma_multiply(0.2),
                (2.5, hue.strong),
                StrokeKind::Inside,
            );
        }
        if let Some(Verdict { solution: Solution::Path { head, found, .. }, .. }) = verdict {
            let points = std::iter::once(head).chain(found).map(|&cell| board.rect(cell).center());
            ui.painter().line(points.collect(), (3.0, palette.snake.strong));
        }
    }

    fn verdict(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        (index, question): (usize, &Question),
        verdict: &Verdict,
    ) {
        let (env, answer) = (&*self.env, verdict.solution.spell(question, self.env.language));
        let (heading, hue) = match verdict.reply {
            _ if verdict.is_right => ("question-right", env.palette.snake),
            Some(_) => ("question-wrong", env.palette.wrong),
            None => ("question-shown", env.palette.read),
        };
        let said = match verdict.solution {
            Solution::Path { ref found, .. } => msg!("question-path", steps = found.len()),
            Solution::Node(_) | Solution::Number(_) | Solution::Cell(_)
                if let (Some(reply), false) = (&verdict.reply, verdict.is_right) =>
            {
                msg!("question-corrected", answer = answer, reply = reply.trim())
            }
            _ => msg!("question-answer", answer = answer),
        };
        let watch = match verdict.unfolds {
            true => {
                let unit = if question.answer == Answer::Path { Unit::Layer } else { Unit::Line };
                (
                    msg!("question-watch"),
                    vec![
                        Action::Session(Command::SetUnit(unit)),
                        Action::View(ViewAction::ToggleRunning),
                    ],
                )
            }
            false => (msg!("question-again"), vec![Action::Session(Command::Pose(index))]),
        };
        let next = (index + 1 < self.moment.lesson.questions.len())
            .then(|| (msg!("question-next"), vec![Action::Session(Command::PoseFrom(index + 1))]));
        let offers = if verdict.unfolds { [Some(watch), next] } else { [next, Some(watch)] };
        let text = env.tell(said) + "\n" + &self.words(question.why.as_ref()).unwrap_or_default();
        self.passage(
            ui,
            rect,
            (Some(env.say(heading)), hue.strong),
            &[Some(text)],
            offers.into_iter().flatten().collect(),
        );
    }
}
