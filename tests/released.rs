//! Lessons that earlier releases saved still run as they did.

#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

use std::path::Path;
use std::process::Command;

use serde_json::Value;

fn run(lesson: &Path) -> Value {
    let mut command = Command::new(env!("CARGO_BIN_EXE_snakestep"));
    command.env("SNAKESTEP_LANG", "en");
    serde_json::from_slice(&command.arg("run").arg(lesson).arg("--json").output().unwrap().stdout)
        .unwrap()
}

/// Whether `found` has all that `expected` has. A report may gain keys.
fn has(found: &Value, expected: &Value) -> bool {
    match (found, expected) {
        (_, Value::Object(keys)) => {
            keys.iter().all(|(key, value)| found.get(key).is_some_and(|found| has(found, value)))
        }
        (Value::Array(found), Value::Array(items)) => {
            found.len() == items.len()
                && found.iter().zip(items).all(|(one, other)| has(one, other))
        }
        _ => found == expected,
    }
}

#[test]
fn every_released_lesson_gives_its_report() {
    let files = Path::new("tests/cases/released").read_dir().unwrap().map(|it| it.unwrap().path());
    let reports: Vec<_> = files.filter(|path| path.extension().unwrap() == "json").collect();
    assert_eq!(reports.len(), 7);
    for path in reports {
        let mut expected: Value = serde_json::from_slice(&std::fs::read(&path).unwrap()).unwrap();
        expected.as_object_mut().unwrap().remove("opens_at");
        let found = run(&path.with_extension("ron"));
        assert!(has(&found, &expected), "{path:?}: {found}");
    }
}

#[test]
fn a_lesson_of_a_plain_program_reports_its_output() {
    let report = run(Path::new("22"));
    assert_eq!((&report["stdout"], &report["exit_code"]), (&"7\n5\n3\n2\n".into(), &0.into()));
}
