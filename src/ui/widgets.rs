//! Small pieces that several views share.

use egui::containers::menu::MenuButton;
use egui::{Align, Button, Color32, FontId, Layout, Rect, Response, RichText, Ui, UiBuilder, vec2};

use super::action::{Action, Edit};
use super::control::Control;
use super::fonts;
use super::theme::{CONTROL_HEIGHT, GAP, PADDING, Palette, RADIUS, SMALL, padding};
pub use crate::diagram::{cut_bottom, cut_left, cut_top};
use crate::lesson::course::Number;
use crate::lesson::{Lesson, Setup};
use crate::screen::{Paragraph, Run, Words};
use crate::text::{Language, Message};

/// What every view is handed: how to speak and paint, and where to put what the user asks for.
pub struct Env<'a> {
    pub language: Language,
    pub palette: &'static Palette,
    /// Whether motion is turned off.
    pub is_still: bool,
    pub takes_drops: bool,
    /// With every edit so far, which the moment on show may not have yet.
    pub lesson: &'a Lesson,
    /// Its number, if it is one of the course.
    pub built_in: Option<Number>,
    /// The files that its programs were read from.
    pub links: &'a [crate::lesson::OnDisk],
    pub actions: &'a mut Vec<Action>,
}

impl Env<'_> {
    pub fn say(&self, key: &'static str) -> String {
        self.language.say(key)
    }

    pub fn tell(&self, message: Message) -> String {
        message.say(self.language)
    }

    pub fn on_click(&mut self, response: &Response, action: impl FnOnce() -> Action) {
        if response.clicked() {
            self.actions.push(action());
        }
    }

    /// Changes the lesson. What one `gesture` changes is undone at once.
    pub fn edit(&mut self, gesture: Option<egui::Id>, change: impl FnOnce(&mut Lesson)) {
        let earlier = self.actions.iter().rev().find_map(|action| match action {
            Action::Edit(Edit::Change(lesson, _)) => Some(&**lesson),
            _ => None,
        });
        let mut lesson = Box::new(earlier.unwrap_or(self.lesson).clone());
        change(&mut lesson);
        self.actions.push(Action::Edit(Edit::Change(lesson, gesture)));
    }

    /// The same, for its game.
    pub fn edit_game(&mut self, gesture: Option<egui::Id>, change: impl FnOnce(&mut Setup)) {
        self.edit(gesture, |lesson| lesson.game.as_mut().map_or((), change));
    }

    /// A button, dark if it is `strong`: chosen, or the one to press.
    pub fn button(&self, text: String, strong: bool) -> Button<'static> {
        let button = match strong {
            true => {
                Button::new(RichText::new(text).color(self.palette.card)).fill(self.palette.text)
            }
            false => Button::new(text),
        };
        button.min_size(vec2(0.0, CONTROL_HEIGHT))
    }

    /// One of several buttons, of which one is chosen.
    pub fn choice(&self, ui: &mut Ui, text: String, chosen: bool) -> Response {
        let response = ui.add(self.button(text.clone(), chosen));
        response.widget_info(|| {
            egui::WidgetInfo::selected(egui::Role::RadioButton, true, chosen, &text)
        });
        response
    }

    pub fn control(&mut self, ui: &mut Ui, control: Control) {
        let button = self.button(self.say(control.label()), false);
        self.control_with(ui, control, button);
    }

    /// A control as an entry of a menu, with its keys.
    pub fn menu_control(&mut self, ui: &mut Ui, control: Control) {
        let keys = control.key_names(ui.ctx()).into_iter().next();
        let label = self.say(control.label());
        let entry = Button::new(&label).right_text(self.muted(keys.unwrap_or_default(), SMALL));
        self.on_click(&named(ui.add(entry), &label), || control.action());
    }

    /// Shows `button` for a control, with the keys as its tooltip.
    pub fn control_with(&mut self, ui: &mut Ui, control: Control, button: Button) -> Response {
        let keys = control.key_names(ui.ctx());
        let response = ui.add(button).on_hover_text(format!(
            "{}  ({})",
            self.say(control.label()),
            keys.join(", ")
        ));
        self.on_click(&response, || control.action());
        response
    }

    /// Paints a card, and gives the room inside it.
    pub fn card(&self, ui: &Ui, rect: Rect) -> Rect {
        ui.painter().rect_filled(rect, RADIUS, self.palette.card);
        rect.shrink2(vec2(PADDING, GAP))
    }

    pub fn styled(&self, Words { text, face, size, ink }: &Words) -> RichText {
        RichText::new(text).font(fonts::of(*face, *size)).color(self.palette.ink(*ink))
    }

    pub fn muted(&self, text: String, size: f32) -> RichText {
        RichText::new(text).size(size).color(self.palette.muted)
    }
}

/// A button that opens a menu.
pub fn menu(ui: &mut Ui, button: Button, content: impl FnOnce(&mut Ui)) -> Response {
    let padded = |ui: &mut Ui| {
        ui.spacing_mut().button_padding = padding::NARROW;
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        egui::ScrollArea::vertical().max_height(600.0).min_scrolled_height(600.0).show(ui, content);
    };
    MenuButton::from_button(button.right_text("▾")).ui(ui, padded).0
}

/// Gives a button that shows only a sign its name.
pub fn named(response: Response, name: &str) -> Response {
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, name));
    response
}

/// A one-line field for some C, in red while it is not an expression. Gives the changed text.
pub fn expression_field(
    ui: &mut Ui,
    env: &Env,
    name: &str,
    text: &str,
    width: f32,
) -> Option<(egui::Id, String)> {
    let (mut text, is_sound) = (text.to_owned(), crate::c::parse_expression(text).is_ok());
    let field = egui::TextEdit::singleline(&mut text)
        .font(FontId::monospace(SMALL + 1.0))
        .hint_text(name)
        .char_limit(400);
    let color = if is_sound { env.palette.text } else { env.palette.wrong.strong };
    let response = ui.add(field.text_color(color).desired_width(width).margin(padding::NARROW));
    name_field(&response, name);
    response.changed().then_some((response.id, text))
}

/// Gives a field that has no label beside it its name.
pub fn name_field(response: &Response, name: &str) {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_label(name));
}

/// A small button that takes something away.
pub fn remove_button(ui: &mut Ui, env: &Env) -> bool {
    let name = env.say("control-remove");
    named(ui.add(Button::new("×").frame_when_inactive(false)), &name).on_hover_text(name).clicked()
}

/// Tells screen readers what is painted in `rect`.
pub fn describe(ui: &Ui, rect: Rect, salt: &str, name: &str) {
    let response = ui.interact(rect, ui.scope_id().with(salt), egui::Sense::hover());
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, name));
}

/// Lays `content` out in `rect`, without moving the parent's cursor.
pub fn within<R>(ui: &mut Ui, rect: Rect, layout: Layout, content: impl FnOnce(&mut Ui) -> R) -> R {
    let size = rect.size().max(vec2(1.0, 1.0));
    content(
        &mut ui.new_child(
            UiBuilder::new().max_rect(Rect::from_min_size(rect.min, size)).layout(layout),
        ),
    )
}

pub fn column<R>(ui: &mut Ui, rect: Rect, content: impl FnOnce(&mut Ui) -> R) -> R {
    within(ui, rect, Layout::top_down(Align::Min), content)
}

pub fn row<R>(ui: &mut Ui, rect: Rect, content: impl FnOnce(&mut Ui) -> R) -> R {
    within(ui, rect, Layout::left_to_right(Align::Center), content)
}

/// Fills `rect` from the right, and gives what is left of it.
pub fn row_from_right(ui: &mut Ui, rect: Rect, content: impl FnOnce(&mut Ui)) -> Rect {
    within(ui, rect, Layout::right_to_left(Align::Center), |ui| {
        content(ui);
        rect.with_max_x(ui.min_rect().left() - GAP)
    })
}

/// Text at the largest of `sizes` that fits the room that is left, and scrolling if none does.
/// What stands between backticks is code.
pub fn fitted_text(ui: &mut Ui, salt: &str, text: &str, sizes: &[f32], color: Color32) {
    let paragraph = Paragraph::fit(ui.painter(), text, sizes, ui.available_size());
    let fits = paragraph.height() <= ui.available_height() + 0.5;
    let show = |ui: &mut Ui| show_paragraph(ui, &paragraph, text, color);
    if fits {
        show(ui)
    } else {
        egui::ScrollArea::vertical().id_salt(salt).min_scrolled_height(0.0).show(ui, show);
    }
}

/// Screen readers are given `text`, which it was made from.
pub fn show_paragraph(ui: &mut Ui, paragraph: &Paragraph, text: &str, color: Color32) {
    let size = vec2(ui.available_width(), paragraph.height());
    let (rect, response) = ui.allocate_exact_size(size, egui::Sense::hover());
    response
        .widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, text.replace('`', "")));
    paint_paragraph(ui, rect.min, paragraph, color);
}

pub fn paint_paragraph(ui: &Ui, mut corner: egui::Pos2, paragraph: &Paragraph, color: Color32) {
    for (height, runs) in paragraph.lines() {
        let mut at = corner + vec2(0.0, height / 2.0);
        for Run { text, face, size } in runs {
            let font = fonts::of(face, size);
            at.x = ui.painter().text(at, egui::Align2::LEFT_CENTER, text, font, color).right();
        }
        corner.y += height;
    }
}
