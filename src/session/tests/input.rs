//! Plain programs that read, and those that run long.

use encoding_rs::GBK;
use proptest::prelude::*;

use super::*;
use crate::c::File;
use crate::game::Outcome;
use crate::lesson::{Breakpoint, Typed};
use crate::machine::ProblemKind;

/// Each number is a delay, so that large ones put snapshots between the reads.
const SUM: &str = r#"#include <stdio.h>
int main(void) {
  int n, sum = 0;
  while (printf("n? "), scanf("%d", &n) == 1) {
    for (int i = 0; i < n; i++) sum++;
    printf("sum %d\n", sum);
  }
  return 0;
}"#;

fn with_input(source: &str, text: &str, is_ended: bool) -> Lesson {
    let input = Typed { text: text.into(), is_ended };
    Lesson { input, ..Lesson::of_program("mine", source.into()) }
}

fn shown(moment: &Moment) -> &str {
    &moment.lanes[0].transcript.text
}

#[test]
fn a_read_waits_at_its_line_and_what_is_typed_is_echoed_where_it_was_read() {
    let mut session = open(with_input(SUM, "", false));
    let prompt = session.after(Command::Jump(Way::Forward));
    assert!(prompt.is_at_prompt() && prompt.lanes[0].line() == Some(4) && shown(&prompt) == "n? ");
    let read = session.edit(with_input(SUM, "2\n3", false));
    assert_eq!((read.playhead.step, shown(&read)), (prompt.playhead.step, "n? 2\n"));
    assert_eq!(shown(&session.after(Command::Step(Way::Back))), "");
    assert_eq!(shown(&session.after(Command::Follow)), "n? 2\nsum 2\nn? 3\nsum 5\nn? ");
    assert_eq!(session.edit(with_input(SUM, "2\n3\n", true)).outcome, Some(Outcome::Finished));
}

#[test]
fn after_input_it_runs_on_to_the_next_breakpoint_if_it_ran_to_the_prompt() {
    let armed = |text| Lesson {
        breakpoints: vec![Breakpoint::at("mine", 6)],
        ..with_input(SUM, text, false)
    };
    let mut session = open(armed(""));
    assert!(session.after(Command::Continue(Way::Forward)).is_at_prompt());
    assert_eq!(shown(&session.edit(armed("1\n2\n"))), "n? 1\nsum 1\n");
}

#[test]
fn input_output_and_data_files_are_in_the_program_s_encoding() {
    let source = r#"#include <stdio.h>
        #include <string.h>
        int main(void) {
          char name[9], greeting[9];
          fscanf(fopen("问候.txt", "r"), "%s", greeting);
          scanf("%s", name);
          printf("%s，%s %d", greeting, name, (int)strlen(name));
        }"#;
    let files = vec![File { encoding: GBK, ..File::new("a.c", source) }];
    let data = [("问候.txt".into(), GBK.encode("你好").0.into())].into();
    let mut lesson = Lesson::of_sources("a", Sources { files, data });
    lesson.input.add("小蛇🐍\n");
    assert_eq!(shown(&open(lesson).after(Command::Follow)), "小蛇?\n你好，小蛇? 5");
}

#[test]
fn the_end_of_long_output_is_shown_with_a_true_count_of_the_rest() {
    let source = r#"#include <stdio.h>
        int main(void) { getchar(); for (int i = 0; i < 3000; i++) puts("蛇蛇蛇"); }"#;
    let end = open(with_input(source, "go\n", true)).after(Command::Jump(Way::Forward));
    let Transcript { text, typed, cut } = &end.lanes[0].transcript;
    assert!(text.starts_with("蛇蛇蛇\n") && typed.is_empty() && *cut > 0);
    assert_eq!(cut + text.len(), 3 + 3000 * 10);
}

#[test]
fn a_slow_program_runs_on_past_its_limit_as_if_it_had_had_none() {
    let limited = |limit| Lesson { max_steps: Some(limit), ..with_input(SUM, "60000", true) };
    let mut session = open(limited(120_000));
    let stopped = session.after(Command::Jump(Way::Forward));
    assert_eq!(stopped.lanes[0].problem.as_ref().unwrap().kind, ProblemKind::StepLimit);
    let end = session.edit(limited(900_000));
    let whole = open(limited(900_000)).after(Command::Jump(Way::Forward));
    assert_eq!((end.outcome, end.playhead), (Some(Outcome::Finished), whole.playhead));
    let there = session.after(Command::GoToStep(0, stopped.playhead.step + 5));
    assert!(there.lanes[0].now.site().is_some());
}

proptest! {
    #![proptest_config(crate::tests::seeded(12))]

    #[test]
    fn a_seek_after_typing_line_by_line_equals_a_replay_of_the_saved_lesson(
        lines in prop::collection::vec("[0-9]|[12][0-9]{4}|[0-9] [0-9]|", 1..5),
        is_ended: bool,
        shares in prop::collection::vec(0.0..=1.0, 3),
    ) {
        let mut lesson = with_input(SUM, "", false);
        let mut typed = open(lesson.clone());
        typed.after(Command::Follow);
        for line in lines {
            lesson.input.add(&format!("{line}\n"));
            prop_assert!(typed.edit(lesson.clone()).is_at_prompt());
        }
        lesson.input.is_ended = is_ended;
        let last = typed.edit(lesson.clone()).playhead.step;
        let loaded = Lesson::parse(&lesson.to_ron().unwrap()).unwrap();
        prop_assert_eq!(&loaded, &lesson);
        for step in shares.into_iter().map(|share| (share * last as f64) as u64).chain([last]) {
            let sought = typed.after(Command::GoToStep(0, step));
            let replayed = open(Lesson { start: sought.place.clone(), ..loaded.clone() });
            let [one, other] = [&sought, &replayed.moment().unwrap()].map(|moment| {
                let (lane, sum) = (&moment.lanes[0], crate::c::Expression::new("sum"));
                (lane.now.step(), lane.line(), lane.transcript.clone(), lane.machine().number(&sum))
            });
            prop_assert_eq!(one, other);
        }
    }
}
