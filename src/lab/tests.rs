use super::*;
use crate::text::Language;

#[test]
fn the_machine_and_the_twin_count_alike() {
    for (structure, length) in plan(1000) {
        let counted = count::on_machine(structure, length, &Cancel::default()).unwrap();
        let mut twin = structure.build(Cell::default(), straight(length).skip(1));
        assert_eq!(counted.unwrap().0, twin.advance(HEADING, false), "{structure:?} {length}");
    }
}

#[test]
fn memory_is_split_into_use_spare_and_pointers() {
    let bytes =
        |structure| count::on_machine(structure, 12, &Cancel::default()).unwrap().unwrap().1;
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
    assert!(report.summary()[2].say(Language::English).contains("about 33,000,000 cells"));
    let csv = String::from_utf8(report.to_csv()).unwrap();
    assert!(csv.lines().nth(1).unwrap().starts_with("array,10,1,5.0,"));
}

#[test]
fn a_measurement_can_be_cancelled() {
    let cancel = Cancel::default();
    cancel.set(true);
    assert_eq!(measure(Structure::Singly, 1000, &cancel), Err(Cancelled));
}
