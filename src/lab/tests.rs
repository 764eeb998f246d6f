use futures_lite::future::block_on;

use super::*;
use crate::game::pilots::Pilot;
use crate::lesson::{Lesson, Study, course};
use crate::session::tests::open;
use crate::session::{Command, Way};
use crate::text::Language;

#[test]
fn the_machine_and_the_twin_count_alike() {
    for (structure, length) in plan(1000) {
        let counted = block_on(count::on_machine(structure, length));
        let mut twin = structure.build(Cell::default(), straight(length).skip(1));
        assert_eq!(counted.unwrap().0, twin.advance(HEADING, false), "{structure:?} {length}");
    }
}

#[test]
fn memory_is_split_into_use_spare_and_pointers() {
    let bytes = |structure| block_on(count::on_machine(structure, 12)).unwrap().1;
    assert_eq!(bytes(Structure::Array), Footprint { in_use: 96, spare: 24, pointers: 0 });
    assert_eq!(bytes(Structure::Ring), Footprint { in_use: 96, spare: 32, pointers: 0 });
    assert_eq!(bytes(Structure::Doubly), Footprint { in_use: 96, spare: 0, pointers: 192 });
}

#[test]
fn the_report_says_what_its_points_show() {
    let point = |(structure, length)| {
        let median = if structure == Structure::Array { length as f64 / 2.0 } else { 20.0 };
        let timing = Timing { low: median, median, high: median };
        Point { structure, length, operations: 1, footprint: None, timing }
    };
    let report = Report { points: plan(USUAL_LONGEST).into_iter().map(point).collect() };
    let growth = |structure| report.growth(structure, Measure::Time).say(Language::English);
    assert_eq!([Structure::Array, Structure::Ring].map(growth), ["grows like n", "stays level"]);
    assert!(report.summary()[1].say(Language::English).contains("about 33,000,000 cells"));
    let csv = String::from_utf8(report.to_csv()).unwrap();
    assert!(csv.lines().nth(1).unwrap().starts_with("array,10,1,5.0,"));
}

#[test]
fn a_noisy_timing_is_taken_again_and_owned_up_to_if_it_stays_so() {
    let timing = |high| Timing { low: 10.0, median: 10.0, high };
    let steadiest = |highs: &[f64]| {
        let mut highs = highs.iter();
        time::steadiest(|| Ok(timing(*highs.next().unwrap()))).unwrap()
    };
    assert_eq!(steadiest(&[30.0, 11.0]), timing(11.0));
    let timing = steadiest(&[30.0, 20.0, 40.0, 25.0]);
    let point =
        |(structure, length)| Point { structure, length, operations: 1, footprint: None, timing };
    let report = Report { points: plan(10_000).into_iter().map(point).collect() };
    assert_eq!(timing.high, 20.0);
    assert!(report.summary()[0].say(Language::English).contains("28 of the 28 timings"));
    let growth = |measure| report.growth(Structure::Ring, measure).say(Language::English);
    assert_eq!([Measure::Time, Measure::Operations].map(growth), ["stays level?", "stays level"]);
}

#[test]
fn a_study_says_what_its_lines_show() {
    let graph = |study| block_on(Graph::of(&study));
    let cost = graph(Study::cost());
    assert_eq!(cost.series.iter().map(|it| it.end()).collect::<Vec<_>>(), [2001.0, 12.0]);
    assert!(cost.sentence.get(Language::English).contains("2,001 operations, against 12"));

    let pilots = vec!["bfs".into(), "cycle".into()];
    let arena = graph(Study::Arena { pilots, rows: 6, cols: 6, games: 6 });
    for (series, pilot) in arena.series.iter().zip([Pilot::Bfs, Pilot::Cycle]) {
        let games = entry(arena::Entrant::Native(pilot), 6, 6).play_all(&Cancel::default(), drop);
        assert_eq!(series.end(), arena::Standings::of(&games.unwrap()).mean_score);
    }
    assert!(arena.sentence.get(Language::English).starts_with("“Cycle” scores 33"));
}

#[test]
fn a_measurement_can_be_cancelled() {
    let cancel = Cancel::default();
    cancel.set(true);
    assert_eq!(block_on(measure(Structure::Singly, 1000, &cancel)), Err(Cancelled));
}

fn entry(entrant: arena::Entrant, rows: i32, cols: i32) -> arena::Entry {
    arena::Entry::new(entrant, arena::Fixture { rows, cols, games: 6, seed: 1 }).unwrap()
}

#[test]
fn each_pilot_in_c_plays_as_its_twin() {
    for pilot in [Pilot::Bfs, Pilot::Virtual, Pilot::Cycle] {
        for (rows, cols) in [(4, 5), (5, 4), (5, 5), (2, 2), (3, 2)] {
            let (name, source) =
                (pilot.name().into(), course::program(pilot.name()).unwrap().into());
            let [native, in_c] =
                [arena::Entrant::Native(pilot), arena::Entrant::Program { name, source }]
                    .map(|entrant| entry(entrant, rows, cols).play_all(&Cancel::default(), drop));
            assert_eq!(native, in_c, "{pilot:?} {rows}×{cols}");
        }
    }
}

#[test]
fn the_arena_gives_the_same_result_on_any_number_of_threads() {
    let entry = entry(arena::Entrant::Native(Pilot::Bfs), 11, 14);
    let [one, five] = [1, 5].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| entry.play_all(&Cancel::default(), drop))
    });
    assert_eq!(one, five);
}

#[test]
fn a_replay_saves_opens_before_the_end_and_ends_as_the_game_did() {
    // The last is long enough to lose its beginning.
    for (pilot, side) in
        [(Pilot::Bfs, 8), (Pilot::Virtual, 6), (Pilot::Champion, 6), (Pilot::Cycle, 15)]
    {
        let entry = entry(arena::Entrant::Native(pilot), side, side);
        for played in entry.play_all(&Cancel::default(), drop).unwrap().iter().take(2) {
            let saved = block_on(entry.replay(played.seed)).to_ron().unwrap();
            let mut session = open(Lesson::parse(&saved).unwrap());
            assert_eq!(session.moment().unwrap().outcome, None);
            let end = session.after(Command::Jump(Way::Forward));
            assert_eq!((end.outcome, end.game().length), (Some(played.outcome), played.score + 3));
        }
    }
}

#[test]
fn every_built_in_search_plays_in_the_arena_and_its_replay_ends_as_the_game_did() {
    let in_c = arena::Entrant::built_in().filter(|it| matches!(it, arena::Entrant::BuiltIn(_)));
    let entries: Vec<_> = in_c.map(|entrant| entry(entrant, 4, 5)).collect();
    assert_eq!(entries.len(), 3);
    for entry in entries {
        let games = entry.play_all(&Cancel::default(), drop).unwrap();
        assert!(games.iter().all(|it| it.outcome != crate::game::Outcome::Problem));
        assert!(arena::Standings::of(&games).mean_score > 2.0);
        let replay = block_on(entry.replay(games[0].seed));
        let end = open(replay).after(Command::Jump(Way::Forward));
        assert_eq!((end.outcome, end.game().length), (Some(games[0].outcome), games[0].score + 3));
    }
}
