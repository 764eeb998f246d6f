//! Time travel: however a place is reached, it is the same place.

use proptest::prelude::*;

use super::super::history::History;
use super::super::lane::{Clock, Lane, ONWARD, Observer};
use super::*;
use crate::lesson::Start;
use crate::machine::DEFAULT_STEP_LIMIT;
use crate::text::Language;

/// All that is on show, memory included.
pub fn picture(moment: &Moment) -> String {
    let lane = |lane: &LaneView| {
        let machine = lane.machine();
        let locals = machine.calls().flat_map(|(_, locals)| locals);
        let spell = |(_, object)| moment.spell(machine, &object, Language::English);
        let values: Vec<String> = machine.globals().chain(locals).map(spell).collect();
        let cells = lane.now.program.description.body.as_ref().map(|body| body.cells(machine, 99));
        let said = lane.sentence(moment, Language::English);
        format!(
            "{:?}",
            (lane.line(), said, values, cells, &lane.effects, &lane.now.painting, lane.steps)
        )
    };
    let lanes: Vec<String> = moment.lanes.iter().map(lane).collect();
    format!(
        "{:?}",
        (
            moment.stage,
            moment.snake().map(|game| (game.food, &game.segments)),
            moment.note(),
            lanes
        )
    )
}

fn lesson(seed: u64) -> Lesson {
    if seed.is_multiple_of(2) {
        return random_lesson(&["array", "circular", "singly"], seed, 12);
    }
    random_lesson(&["ring", "bfs"], seed, 0).with_game(|game| game.play = Play::pilot(6))
}

fn unit() -> impl Strategy<Value = Unit> {
    proptest::sample::select(&[Unit::Line, Unit::Call, Unit::Cell, Unit::Layer, Unit::Move])
}

fn command() -> impl Strategy<Value = Command> {
    let way = || prop_oneof![Just(Way::Back), Just(Way::Forward), Just(Way::Forward)];
    prop_oneof![
        4 => way().prop_map(Command::Step),
        2 => (0..2usize, way()).prop_map(|(lane, way)| Command::StepLane(lane, way)),
        2 => (0.0..7.0).prop_map(Command::Scrub),
        1 => unit().prop_map(Command::SetUnit),
        1 => any::<bool>().prop_map(Command::ShowHelpers),
    ]
}

proptest! {
    #![proptest_config(crate::tests::seeded(40))]

    #[test]
    fn going_back_retraces_every_step(seed: u64, unit in unit(), helpers: bool) {
        let mut session = open(lesson(seed));
        session.after(Command::ShowHelpers(helpers));
        let mut trail = vec![session.after(Command::SetUnit(unit))];
        while trail.len() < 120 && trail.last().unwrap().outcome.is_none() {
            trail.push(session.after(Command::Step(Way::Forward)));
        }
        for earlier in trail.iter().rev().skip(1) {
            prop_assert_eq!(picture(&session.after(Command::Step(Way::Back))), picture(earlier));
        }
    }

    #[test]
    fn a_saved_lesson_reopens_where_it_was_left(seed: u64, commands in prop::collection::vec(command(), 1..25)) {
        let mut session = open(lesson(seed));
        for command in commands {
            let moment = session.after(command);
            let saved = Lesson::parse(&moment.to_lesson().to_ron().unwrap()).unwrap();
            prop_assert_eq!(picture(&open(saved).moment().unwrap()), picture(&moment));
        }
    }

    #[test]
    fn a_seek_equals_a_replay(seed: u64, nth in 0..150usize) {
        let mut session = open(lesson(seed));
        session.after(Command::Jump(Way::Forward));
        let stepped = open(lesson(seed)).walk().take(nth + 1).last().unwrap();
        prop_assert_eq!(picture(&session.after(Command::Scrub(stepped.playhead.position))), picture(&stepped));
    }
}

#[test]
fn a_lane_that_is_added_or_removed_leaves_the_others_where_they_were() {
    let mut session = open(course::opening());
    let before = session.moment().unwrap();
    let programs = vec!["doubly".into(), "array".into()];
    let after = session.edit(Lesson { programs, ..course::opening() });
    assert_eq!((after.stage, after.lanes[1].line()), (before.stage, before.lanes[0].line()));
    assert_eq!(after.lanes[0].steps.so_far, before.lanes[0].steps.so_far);
}

/// All of a lane that a replay could get wrong.
fn state(lane: &Lane) -> String {
    format!("{:?}", (&lane.machine, lane.progress, lane.status, &lane.painting))
}

/// Two lanes whose every move takes several snapshots' worth of steps.
fn long_lesson() -> Lesson {
    let work = "for (int n = 0; n < 30000; n++) free(malloc(1 + n % 7)); draw(to);";
    let mut lesson = edited("array", "draw(to);", work);
    lesson.programs.push("circular".into());
    lesson
}

#[test]
fn a_seek_across_snapshots_equals_one_replay_from_the_start() {
    let mut session = open(long_lesson());
    session.after(Command::Jump(Way::Forward));
    let timeline = session.session.timeline();
    let (mut replayed, last) = (Lane::clone(&timeline.first_lanes()[0]), timeline.last_step(0));
    let history = |step| timeline.run().tracks[0].history.snapshot_for((Clock::Step, step)).step();
    let mut snapshots: Vec<u64> = (0..last).step_by(10_000).map(history).collect();
    snapshots.dedup();
    assert!(snapshots.len() > 6, "{snapshots:?}");
    let beside = snapshots[1..].iter().flat_map(|&at| [at - 1, at, at + 1, at + 7_777]);
    for step in beside.filter(|&step| step < last).chain([last]) {
        block_on(timeline.replay(&mut replayed, (Clock::Step, step), &mut ()));
        assert!(state(&block_on(timeline.lane_at(0, step))) == state(&replayed), "step {step}");
    }
}

/// Takes no notice either, but hears of every step.
struct Listener;

impl Observer for Listener {}

#[test]
fn steps_counted_in_bulk_come_to_the_same_readings() {
    let source = "int fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }
        int main(void) { int sum = 0; for (int n = 0; n < 19; n++) sum += fib(n); }";
    let compiled = Compiled::new(Lesson::of_program("fib", source.into())).unwrap();
    let run = block_on(Run::start(&compiled, DEFAULT_STEP_LIMIT));
    let [mut counted, mut heard] = [(); 2].map(|()| run.tracks[0].lane.clone());
    for reading in [(Clock::Line, 50), (Clock::Call, 300), (Clock::AnyCall, 301), ONWARD, ONWARD] {
        counted.proceed(&run.world, reading, &mut ());
        heard.proceed(&run.world, reading, &mut Listener);
        assert!(state(&counted) == state(&heard), "{reading:?}");
    }
}

#[test]
fn a_step_back_from_a_waypoint_equals_one_replay_from_the_start() {
    let source =
        "char wide[4000000]; int main(void) { for (int n = 0; n < 200000; n++) wide[n]++; }";
    let mut session = open(Lesson::of_program("wide", source.into()));
    session.after(Command::Jump(Way::Forward));
    let timeline = session.session.timeline();
    let (mut replayed, last) = (Lane::clone(&timeline.first_lanes()[0]), timeline.last_step(0));
    for step in [last - 100_000, last - 20_001, last - 20_000, last - 1] {
        block_on(timeline.lane_at(0, last));
        block_on(timeline.replay(&mut replayed, (Clock::Step, step), &mut ()));
        let found = block_on(timeline.lane_at(0, step));
        assert!(found.step() == step && found.machine == replayed.machine, "step {step}");
    }
}

#[test]
fn thinned_history_stays_in_its_budget_and_reaches_every_step() {
    let lesson = edited("array", "draw(to);", "for (int n = 0; n < 900000; n++) capacity += 0;");
    let run = block_on(Run::start(&Compiled::new(lesson).unwrap(), DEFAULT_STEP_LIMIT));
    let first = &run.tracks[0].lane;
    let (mut lane, mut history, mut passed) =
        (first.clone(), History::new(first, 12_000), Vec::new());
    while lane.is_due(1, &run.world) {
        lane.proceed(&run.world, ONWARD, &mut ());
        history.consider(&lane);
        assert!(history.snapshot_bytes() <= 12_000);
        passed.push(lane.clone());
    }
    for wanted in passed.iter().step_by(17) {
        let reading = (Clock::Step, wanted.step());
        let mut found = Lane::clone(history.snapshot_for(reading));
        while found.step() < wanted.step() {
            found.proceed(&run.world, reading, &mut ());
        }
        assert!(state(&found) == state(wanted), "{reading:?}");
    }
}

#[test]
fn the_snapshots_of_a_large_memory_are_thinned_evenly() {
    let source = "char wide[1000000]; int main(void) { for (int n = 0; n < 1300000; n++) {} }";
    let compiled = Compiled::new(Lesson::of_program("wide", source.into())).unwrap();
    let run = block_on(Run::start(&compiled, DEFAULT_STEP_LIMIT));
    let mut lane = run.tracks[0].lane.clone();
    let mut history = History::new(&lane, 9_000_000);
    while lane.is_due(1, &run.world) {
        lane.proceed(&run.world, ONWARD, &mut ());
        history.consider(&lane);
    }
    let snapshot = |step| history.snapshot_for((Clock::Step, step)).step();
    let mut steps: Vec<u64> = (0..lane.step()).step_by(10_000).map(snapshot).collect();
    steps.dedup();
    let gaps: Vec<u64> = steps.windows(2).map(|pair| pair[1] - pair[0]).collect();
    assert!(gaps.len() > 2 && gaps.iter().all(|gap| (200_000..300_000).contains(gap)), "{gaps:?}");
}

#[test]
fn so_many_presses_at_once_lead_where_they_would_one_by_one() {
    for (seed, by) in [(2, Unit::Line), (2, Unit::Move), (3, Unit::Call), (3, Unit::Layer)] {
        let at = |then| {
            let start = Start { move_number: 1, then, by, ..Start::default() };
            open(Lesson { start, ..lesson(seed) })
        };
        let mut session = at(0);
        for presses in 1..70 {
            let stepped = session.after(Command::Step(Way::Forward));
            assert_eq!(at(presses).place(), stepped.place, "{by:?} {presses}");
        }
    }
}
