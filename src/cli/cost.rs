//! `snakestep cost`.

use std::io::IsTerminal;

use indicatif::ProgressBar;
use serde_json::json;

use super::{CostArguments, Status, complain, print, print_json, say};
use crate::lab::{self, Measure, Report, grouped};
use crate::session::Cancel;
use crate::text::{Language, msg};

pub fn cost(arguments: &CostArguments, language: Language) -> Status {
    let longest = if arguments.longest { lab::LONGEST } else { lab::USUAL_LONGEST };
    let (plan, mut report) = (lab::plan(longest), Report::default());
    let bar = ProgressBar::new(plan.len() as u64);
    for (structure, length) in bar.wrap_iter(plan.into_iter()) {
        // A log gets a line for each length, since it cannot show the bar.
        if !std::io::stderr().is_terminal()
            && report.points.last().is_none_or(|last| last.length != length)
        {
            complain(&msg!("cost-measuring", length = grouped(length as f64)).say(language));
        }
        report.points.extend(futures_lite::future::block_on(lab::measure(
            structure,
            length,
            &Cancel::default(),
        )));
    }
    bar.finish_and_clear();
    if arguments.json {
        print_json(&json!({ "points": report.rows() }));
    } else if arguments.csv {
        print(&report.to_csv());
    } else {
        for (measure, title) in
            [(Measure::Operations, msg!("cost-operations")), (Measure::Time, msg!("cost-time"))]
        {
            say(&title, language);
            print(table(&report, measure, longest, language).as_bytes());
        }
        let notes = [msg!("cost-about-operations"), msg!("cost-about-time")];
        report.summary().iter().chain(&notes).for_each(|sentence| say(sentence, language));
    }
    Status::Done
}

fn table(report: &Report, measure: Measure, longest: usize, language: Language) -> String {
    let row = |name: &str, cells: Vec<String>, remark: String| {
        let cells: String = cells.iter().map(|cell| format!("{cell:>11}")).collect();
        format!("{name:<14}{cells}  {remark}").trim_end().to_owned() + "\n"
    };
    let mut table = row(
        "n",
        lab::lengths(longest).map(|length| grouped(length as f64)).collect(),
        String::new(),
    );
    for structure in lab::structures() {
        let cells =
            report.series(structure).map(|point| measure.spell(measure.of(point))).collect();
        table += &row(structure.program(), cells, report.growth(structure, measure).say(language));
    }
    table + "\n"
}
