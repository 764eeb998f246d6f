//! A game of the user's own: playing it, and going back in it.

use rand::Rng;
use rand_pcg::Pcg32;

use super::*;
use crate::console::Key;
use crate::game::Outcome;
use crate::lesson::{Breakpoint, Start};
use crate::machine::Machine;
use crate::text::Language;

const KEYS: &str = "350:Down 550:d 1250:Up 1450:Left";

fn tick(milliseconds: u32, keys: &[Key]) -> Command {
    Command::Play(Tick { milliseconds, keys: keys.into() })
}

fn screen(moment: &Moment) -> String {
    moment.lanes[0].machine().console().terminal().text().join("\n")
}

fn frame(moment: &Moment) -> u64 {
    moment.footage.as_ref().unwrap().frame
}

/// Its step, and its machine with the tape of its lesson.
fn state(moment: &Moment) -> (u64, Machine) {
    let mut machine = moment.lanes[0].machine().clone();
    machine.console_mut().set_keys(moment.lesson.keys.clone());
    (moment.lanes[0].now.step(), machine)
}

fn line_with(source: &str, code: &str) -> u32 {
    source.lines().position(|line| line.contains(code)).unwrap() as u32 + 1
}

#[test]
fn play_in_pieces_equals_a_run_of_its_whole_tape_saved_and_loaded() {
    let (mut session, mut dice) = (open(played(&own_game(), "", 0)), Pcg32::new(1, 1));
    for _ in 0..150 {
        let keys = [Key::Left, Key::Letter('d'), Key::Function(1)];
        let pressed = keys.get(dice.next_u32() as usize % 12).copied();
        assert!(session.after(tick(dice.next_u32() % 60, pressed.as_slice())).is_live());
    }
    let paused = session.after(Command::Pause);
    assert!(!paused.is_live() && frame(&paused) > 30 && paused.lesson.keys.presses().len() > 20);
    let saved = Lesson::parse(&paused.to_lesson().to_ron().unwrap()).unwrap();
    let reopened = open(saved).moment().unwrap();
    assert!(state(&reopened) == state(&paused));
    assert_eq!(reopened.footage, paused.footage);
}

#[test]
fn a_game_keeps_the_pace_of_its_ticks() {
    let mut session = open(played(&own_game(), "", 0));
    assert!(screen(&session.after(tick(0, &[]))).ends_with("moves 0"));
    assert!(screen(&session.after(tick(90, &[]))).ends_with("moves 0"));
    assert!(screen(&session.after(tick(20, &[]))).ends_with("moves 1"));
    assert!(screen(&session.after(tick(240, &[]))).ends_with("moves 3"));
}

#[test]
fn a_seek_to_any_frame_equals_stepping_there_and_back_then_forward_changes_nothing() {
    let lesson = played(&own_game(), KEYS, 9000);
    let start = Start { by: Unit::Frame, ..Start::default() };
    let frames: Vec<Moment> = open(Lesson { start, ..lesson.clone() }).walk().collect();
    assert!(frames.last().unwrap().lanes[0].now.step() > 2 * 50_000, "it has no snapshots");
    let (mut session, mut dice) = (open(lesson), Pcg32::new(2, 1));
    for _ in 0..8 {
        let number = 2 + dice.next_u32() as usize % (frames.len() - 2);
        let here = session.after(Command::Scrub(number as f64));
        assert!(state(&here) == state(&frames[number]) && frame(&here) == number as u64);
        assert_eq!(here.playhead.position, number as f64);
        for unit in [Unit::Frame, Unit::Line] {
            let before = session.after(Command::StepBy(unit, Way::Back));
            assert!(unit == Unit::Line || state(&before) == state(&frames[number - 1]));
            assert!(state(&session.after(Command::StepBy(unit, Way::Forward))) == state(&here));
        }
    }
}

#[test]
fn playing_on_from_an_earlier_frame_drops_the_later_keys_and_an_edit_brings_them_back() {
    let lesson = played(&own_game(), "350:Up", 2000);
    let mut session = open(lesson.clone());
    let death = session.after(Command::Jump(Way::Forward));
    assert!(screen(&death).ends_with("Game over"));
    // The key came while this frame was on show.
    session.after(Command::Scrub(4.0));
    session.after(tick(0, &[Key::Down]));
    session.after(tick(200, &[]));
    let alive = session.after(tick(200, &[Key::Right]));
    assert_eq!(
        alive.lesson.keys.presses().iter().map(|it| it.key).collect::<Vec<_>>(),
        [Key::Down, Key::Right]
    );
    assert!(alive.is_live() && screen(&alive).ends_with("得分 1, moves 7"), "{}", screen(&alive));
    session.after(Command::Pause);
    session.edit(lesson);
    assert!(state(&session.after(Command::Jump(Way::Forward))) == state(&death));
    // Once it is over, it starts again.
    let again = session.after(tick(0, &[]));
    assert!(screen(&again).ends_with("moves 0") && again.lesson.keys.presses().is_empty());
}

#[test]
fn a_breakpoint_stops_a_game_in_play_each_time() {
    let source = own_game();
    for code in ["moves++", "Sleep("] {
        let breakpoints = vec![Breakpoint::at("game", line_with(&source, code))];
        let mut session = open(Lesson { breakpoints, ..played(&source, "", 0) });
        for number in 1..=3 {
            let mut ticks = (0..20).map(|_| session.after(tick(20, &[])));
            let stopped = ticks.find(|moment| !moment.is_live()).unwrap();
            assert!(line_on_show(&stopped).contains(code) && stopped.place.by == Unit::Line);
            assert!(screen(&stopped).ends_with(&format!("moves {}", number - 1)));
        }
    }
}

#[test]
fn a_game_that_never_sleeps_or_only_floods_answers_every_tick() {
    for body in ["if (_kbhit()) _getch();", "printf(\"flood %d\\n\", ++n);", "n ^= 1;"] {
        let source = format!(
            "#include <conio.h>\n#include <stdio.h>\nint n; int main(void) {{ _kbhit(); for (;;) {{ {body} }} }}"
        );
        let (mut session, mut effort) = (open(played(&source, "", 0)), 0);
        for _ in 0..2 {
            let moment = session.after(tick(1, &[]));
            let before = std::mem::replace(&mut effort, moment.lanes[0].machine().effort());
            assert!(moment.is_live() && effort - before < 600_000, "{body}");
        }
    }
}

#[test]
fn the_step_limit_does_not_end_a_game_that_sleeps() {
    let lesson = Lesson { max_steps: Some(5000), ..played(&own_game(), "", 3000) };
    let end = open(lesson).after(Command::Jump(Way::Forward));
    assert!(end.lanes[0].now.step() > 20_000);
    assert_eq!(end.outcome, Some(Outcome::Waiting));
}

#[test]
fn a_step_says_what_it_has_done_to_the_screen() {
    let source = r#"#include <stdio.h>
#include <stdlib.h>
#include <windows.h>
int main(void) {
    COORD at = {26, 6};
    SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), at);
    printf("●");
    printf("\r");
    SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), at);
    printf("  ");
    printf("a\nb");
    Sleep(10);
    system("cls");
    Sleep(500);
}"#;
    let said = |moment: Moment| moment.lanes[0].sentence(&moment, Language::English);
    let said: Vec<String> = open(played(source, "", 100)).walk().skip(3).map(said).collect();
    let wanted = [
        "The cursor goes to column 26, row 6.",
        "`●` is printed at column 26, row 6.",
        "The cursor goes to column 0, row 6.",
        "The cursor goes to column 26, row 6.",
        "`●` at column 26, row 6 is wiped out with spaces.",
        "2 rows are printed, from column 28, row 6.",
        "Frame 1 ends, as the game waits in `Sleep(10)`.",
        "The screen is cleared.",
        "The recording ends here, in `Sleep(500)`.",
    ];
    assert_eq!(said, wanted);
}
