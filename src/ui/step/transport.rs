//! The bar along the bottom: stepping, running, and the timeline.

use egui::{Button, Label, Rect, RichText, Sense, Stroke, Ui, WidgetInfo, lerp, pos2, vec2};

use crate::lesson::Unit;
use crate::screen::Terms;
use crate::screen::tokens::HALF_GAP;
use crate::session::{Command, Moment, Playhead};
use crate::text::msg;
use crate::ui::action::{Action, ViewAction};
use crate::ui::control::Control;
use crate::ui::fonts;
use crate::ui::preferences::Speed;
use crate::ui::theme::{CONTROL_HEIGHT, GAP, PADDING, SMALL, SMALL_BUTTON, padding};
use crate::ui::widgets::{Env, cut_top, menu, named, row, row_from_right};

const HEIGHT: f32 = 42.0;
/// A narrower bar has tighter buttons.
const WIDE: f32 = 1200.0;
const STEP_WIDTH: f32 = 72.0;
const RUN_WIDTH: f32 = 64.0;
const WORDS_HEIGHT: f32 = 18.0;
const TRACK_RADIUS: f32 = 3.0;
const KNOB_RADIUS: f32 = 8.0;
const KNOB_RING: f32 = 2.0;
/// Its width, and how far it reaches from the track's middle.
const TICK: egui::Vec2 = vec2(1.5, 7.0);
/// Closer ticks than this would be a smear.
const LEAST_TICK_GAP: f32 = 7.0;

/// `hint` is a key of the catalogue.
pub fn transport(
    ui: &mut Ui,
    env: &mut Env,
    moment: &Moment,
    running: bool,
    speed: Speed,
    hint: Option<&'static str>,
) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), HEIGHT));
    let terms = Terms::of(moment);
    if rect.width() < WIDE {
        ui.spacing_mut().button_padding.x = padding::SMALL.x;
    }
    let rect = row_from_right(ui, rect, |ui| {
        menu(ui, env.button(env.say("menu-debugger"), false), |ui| more(ui, env, &terms, speed));
    });
    let buttons_end = row(ui, rect, |ui| {
        ui.spacing_mut().item_spacing.x = HALF_GAP;
        stepping(ui, env, moment);
        ui.add_space(GAP);
        let run = env.button(env.say(if running { "control-pause" } else { "control-run" }), false);
        env.control_with(ui, Control::Run, run.min_size(vec2(RUN_WIDTH, CONTROL_HEIGHT)));
        ui.min_rect().right()
    });
    let mut rest = rect.with_min_x(buttons_end + PADDING);
    let words = cut_top(&mut rest, WORDS_HEIGHT, 0.0);
    let left =
        row_from_right(ui, words, |ui| drop(ui.label(env.muted(env.tell(terms.place), SMALL))));
    if let Some(hint) = hint {
        let hint = RichText::new(env.say(hint)).font(fonts::bold(SMALL_BUTTON));
        row(ui, left, |ui| ui.add(Label::new(hint.color(env.palette.read.strong)).truncate()));
    }
    timeline(ui, env, rest, moment.playhead);
}

fn more(ui: &mut Ui, env: &mut Env, terms: &Terms, speed: Speed) {
    use Control::*;
    for group in [
        &[ToStart, ToEnd][..],
        &[Into, Over, Out, OverBack],
        &[Continue, ContinueBack],
        &[Breakpoint, Watches],
    ] {
        group.iter().for_each(|&control| env.menu_control(ui, control));
        ui.separator();
    }
    if terms.has_moves {
        env.menu_control(ui, PlayFromHere);
        ui.separator();
    }
    ui.horizontal(|ui| speeds(ui, env, speed));
    ui.separator();
    ui.label(env.muted(env.say("trace-about"), SMALL));
}

fn stepping(ui: &mut Ui, env: &mut Env, moment: &Moment) {
    env.control(ui, Control::Back);
    let step =
        env.button(env.say(Control::Step.label()), true).min_size(vec2(STEP_WIDTH, CONTROL_HEIGHT));
    env.control_with(ui, Control::Step, step);
    ui.add_space(HALF_GAP / 2.0);
    units(ui, env, moment);
}

pub fn units(ui: &mut Ui, env: &mut Env, moment: &Moment) {
    ui.label(env.muted(env.say("unit-by"), SMALL));
    // A game that nobody has written about has no points but its ends.
    let has_points = moment.footage.is_none() || moment.lesson.anchors().count() > 0;
    let is_offered = |&unit: &Unit| unit != Unit::Point || has_points || unit == moment.place.by;
    for unit in moment.units.iter().copied().filter(is_offered) {
        let (label, tip) = match unit {
            Unit::Line => ("unit-line", "unit-line-tip"),
            Unit::Call => ("unit-call", "unit-call-tip"),
            Unit::Cell => ("unit-cell", "unit-cell-tip"),
            Unit::Layer => ("unit-layer", "unit-layer-tip"),
            Unit::Move => ("unit-move", "unit-move-tip"),
            Unit::Frame => ("unit-frame", "unit-frame-tip"),
            Unit::Point => ("unit-point", "unit-point-tip"),
        };
        let response =
            env.choice(ui, env.say(label), unit == moment.place.by).on_hover_text(env.say(tip));
        env.on_click(&response, || Action::Session(Command::SetUnit(unit)));
    }
}

fn speeds(ui: &mut Ui, env: &mut Env, chosen: Speed) {
    ui.label(env.muted(env.say("speed-title"), SMALL));
    for speed in Speed::ALL {
        let entry = ui.add(Button::new(speed.0.to_string()).selected(speed == chosen));
        let name = env.tell(msg!("speed-long", steps = u32::from(speed.0)));
        env.on_click(&named(entry, &name), || Action::View(ViewAction::SetSpeed(speed)));
    }
}

fn timeline(ui: &mut Ui, env: &mut Env, rect: Rect, Playhead { position, moves, .. }: Playhead) {
    let response = ui.interact(rect, ui.scope_id().with("timeline"), Sense::click_and_drag());
    response.widget_info(|| WidgetInfo::slider(true, position, env.say("timeline")));
    let (track, span, palette) =
        (rect.x_range().shrink(KNOB_RADIUS), moves.max(1) as f64, env.palette);
    let at = |moves: f64| pos2(lerp(track, (moves / span) as f32), rect.center().y);
    let has_moved = ui.input(|input| input.pointer.delta().x != 0.0 || input.pointer.any_pressed());
    if let Some(pointer) = response.interact_pointer_pos().filter(|_| has_moved) {
        let share = ((pointer.x - track.min) / track.span().max(1.0)).clamp(0.0, 1.0);
        env.actions.push(Action::Session(Command::Scrub(f64::from(share) * span)));
    }
    for (end, color) in [(span, palette.line), (position, palette.text)] {
        ui.painter().rect_filled(
            Rect::from_min_max(at(0.0), at(end)).expand(TRACK_RADIUS),
            TRACK_RADIUS,
            color,
        );
    }
    if track.span() / span as f32 >= LEAST_TICK_GAP {
        for tick in (1..moves).map(|number| at(number as f64)) {
            ui.painter().vline(
                tick.x,
                tick.y - TICK.y..=tick.y + TICK.y,
                Stroke::new(TICK.x, palette.muted),
            );
        }
    }
    let ring =
        if response.hovered() || response.has_focus() { palette.read.strong } else { palette.card };
    ui.painter().circle(at(position), KNOB_RADIUS, palette.text, Stroke::new(KNOB_RING, ring));
}
