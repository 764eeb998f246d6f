//! The controls in a screen's rows, and what each asks for.

use egui::{Button, RichText, Ui};

use super::console;
use crate::lesson::SnakeChoice;
use crate::lesson::course::Number;
use crate::screen::{Offer, Widget, Words, marking_name, markings};
use crate::session::{Command, Moment, Way};
use crate::text::msg;
use crate::ui::action::{Action, Destination, FileAction, GameAction, StepAction, Tab, ViewAction};
use crate::ui::catalogue::{Catalogue, neighbour};
use crate::ui::control::Control;
use crate::ui::tabs;
use crate::ui::theme::{SMALL, SMALL_BUTTON, padding};
use crate::ui::widgets::{Env, menu};

pub fn show(ui: &mut Ui, env: &mut Env, widget: &Widget, moment: &Moment, catalogue: &Catalogue) {
    match *widget {
        Widget::LaneMenu { lane, ref title, shows_memory, is_alone } => {
            lane_menu(ui, env, (moment, catalogue), lane, title, [shows_memory, is_alone])
        }
        Widget::EditCode { lane } => edit_button(ui, env, moment, lane),
        Widget::Files { lane, shown } => {
            let clicked =
                tabs::show(ui, env, &moment.lanes[lane].now.program.sources.files, shown, None);
            env.actions.extend(clicked.map(|file| Action::Step(StepAction::ShowFile(lane, file))));
        }
        Widget::ShowList { mut is_on } => {
            let response = ui.checkbox(&mut is_on, env.muted(env.say("card-show-list"), SMALL));
            env.on_click(&response, || Action::Step(StepAction::ToggleList));
        }
        Widget::SnakeMenu { ref title } => snake_menu(ui, env, moment, title),
        Widget::ShowMemory { mut is_on } => {
            let response = ui.checkbox(&mut is_on, env.muted(env.say("found-show-memory"), SMALL));
            env.on_click(&response, || Action::Step(StepAction::ToggleMemory(0)));
        }
        Widget::Link { offer, ref words, ref tip } => {
            if ui.link(env.styled(words).underline()).on_hover_text(tip).clicked() {
                accept(env, offer);
            }
        }
        Widget::Marking(chosen) => {
            ui.spacing_mut().button_padding = padding::TITLE;
            ui.spacing_mut().interact_size.y = 0.0;
            let name = RichText::new(env.tell(marking_name(chosen))).size(SMALL);
            menu(ui, Button::new(name).frame_when_inactive(false), |ui| {
                for marking in markings(moment) {
                    let entry = Button::new(env.tell(marking_name(marking)));
                    let response = ui.add(entry.selected(marking == chosen));
                    env.on_click(&response, || Action::Step(StepAction::SetMarking(marking)));
                }
            });
        }
        Widget::PassedOver(ref title) => console::passed_over(ui, env, title, moment),
        Widget::Offer { offer, ref label, is_strong } => {
            ui.spacing_mut().button_padding = padding::NARROW;
            if ui.add(env.button(label.clone(), is_strong).truncate()).clicked() {
                accept(env, offer);
            }
        }
    }
}

/// Opens the editor on a lane's code.
fn edit_button(ui: &mut Ui, env: &mut Env, moment: &Moment, lane: usize) {
    ui.spacing_mut().button_padding = padding::SMALL;
    let is_unfinished = env.lesson.drafts.contains_key(&moment.lanes[lane].now.program.name);
    let word = env.say(if is_unfinished { "lane-edit-unfinished" } else { "lane-edit" });
    let button = Button::new(RichText::new(word).size(SMALL_BUTTON));
    if env.control_with(ui, Control::EditCode, button).clicked() {
        env.actions.extend([
            Action::Step(StepAction::Edit(lane)),
            Action::View(ViewAction::ShowTab(Tab::Step)),
        ]);
    }
}

pub fn next_lesson(env: &Env) -> Option<Number> {
    neighbour(env.built_in?, Way::Forward)
}

fn accept(env: &mut Env, offer: Offer) {
    let leave = |destination| Action::File(FileAction::Leave(destination));
    let actions = match offer {
        Offer::GoTo { lane, step } => vec![
            Action::Step(StepAction::Focus(lane)),
            Action::Session(Command::GoToStep(lane, step)),
        ],
        Offer::SwapLanes(one, other) => return env.edit(None, |it| it.programs.swap(one, other)),
        Offer::Pose(index) => vec![Action::Session(Command::Pose(index))],
        Offer::PoseFrom(index) => vec![Action::Session(Command::PoseFrom(index))],
        Offer::Watch(unit) => {
            vec![Action::Session(Command::SetUnit(unit)), Action::View(ViewAction::ToggleRunning)]
        }
        Offer::GoToPrompt => vec![Control::ToEnd.action()],
        Offer::EndInput => vec![Action::Type { text: String::new(), ends: true }],
        Offer::EditInput => vec![Action::View(ViewAction::ShowInput)],
        Offer::RunOn(limit) => return env.edit(None, |lesson| lesson.max_steps = Some(limit)),
        Offer::EditLesson => vec![Action::View(ViewAction::ShowTab(Tab::Edit))],
        Offer::NextLesson => Vec::from_iter(next_lesson(env).map(Destination::BuiltIn).map(leave)),
        Offer::Practise => vec![leave(Destination::Practice(crate::platform::fresh_seed()))],
        Offer::PlayOn => vec![Control::PlayOn.action()],
        Offer::Restart => vec![Action::Game(GameAction::Restart)],
        Offer::Steer => vec![Control::PlayFromHere.action()],
        Offer::Save => vec![Control::Save.action()],
    };
    env.actions.extend(actions);
}

fn lane_menu(
    ui: &mut Ui,
    env: &mut Env,
    (moment, catalogue): (&Moment, &Catalogue),
    lane: usize,
    title: &Words,
    [mut shows_memory, mut is_alone]: [bool; 2],
) {
    let lesson = &moment.lesson;
    ui.spacing_mut().button_padding = padding::TITLE;
    menu(ui, Button::new(env.styled(title)).frame_when_inactive(false).truncate(), |ui| {
        if moment.lanes.len() > 1 {
            let title = &title.text;
            for (way, label) in [
                (Way::Forward, msg!("lane-step", title = title)),
                (Way::Back, msg!("lane-back", title = title)),
            ] {
                let response = ui.button(env.tell(label));
                env.on_click(&response, || Action::Session(Command::StepLane(lane, way)));
            }
            ui.separator();
        }
        if moment.is_race() && moment.lanes[lane].now.chooses {
            let response = ui.checkbox(&mut is_alone, env.say("race-alone"));
            env.on_click(&response, || Action::Step(StepAction::ToggleAlone(lane)));
            let response = ui.button(env.say("lane-edit"));
            env.on_click(&response, || Action::Step(StepAction::Edit(lane)));
        }
        let response = ui.checkbox(&mut shows_memory, env.say("lanes-memory"));
        env.on_click(&response, || Action::Step(StepAction::ToggleMemory(lane)));
        ui.separator();
        ui.label(env.muted(env.say("lanes-swap"), SMALL));
        for program in lesson.available_programs() {
            let entry = catalogue.entry(env, lesson, program);
            if ui.add(entry.selected(program == lesson.programs[lane])).clicked() {
                env.edit(None, |edited| swap_in(&mut edited.programs, lane, program));
            }
        }
        ui.separator();
        let remove = Button::new(env.say("lanes-remove"));
        if ui.add_enabled(lesson.programs.len() > 1, remove).clicked() {
            env.edit(None, |edited| {
                if edited.programs.len() > lane.max(1) {
                    edited.programs.remove(lane);
                }
            });
        }
    });
}

/// The lesson remembers what is chosen.
fn snake_menu(ui: &mut Ui, env: &mut Env, moment: &Moment, title: &Words) {
    ui.spacing_mut().button_padding = padding::TITLE;
    menu(ui, Button::new(env.styled(title)).frame_when_inactive(false).truncate(), |ui| {
        ui.label(env.muted(env.say("found-choose"), SMALL));
        let names = moment.lanes[0].snakes.names.iter();
        let mut entries = vec![(env.say("found-likeliest"), SnakeChoice::Likeliest)];
        entries.extend(names.map(|name| (name.clone(), SnakeChoice::Named(name.clone()))));
        entries.push((env.say("found-nothing"), SnakeChoice::Nothing));
        for (label, choice) in entries {
            if ui.add(Button::new(label).selected(choice == env.lesson.body)).clicked() {
                env.edit(None, |lesson| lesson.body = choice);
            }
        }
    });
}

/// Puts `program` in `lane`. If it had a lane already, the two change places.
fn swap_in(programs: &mut [String], lane: usize, program: &str) {
    match programs.iter().position(|other| other == program) {
        _ if lane >= programs.len() => {}
        Some(other) => programs.swap(lane, other),
        None => programs[lane] = program.into(),
    }
}
