//! `snakestep arena`.

use std::path::Path;

use clap::value_parser;
use indicatif::ProgressBar;

use super::{Refused, Status, help, print_json, say};
use crate::game::Outcome;
use crate::lab::arena::{Entrant, Entry, Fixture, Standings};
use crate::lesson::{Refusal, SIDES, file};
use crate::session::{Cancel, outcome_word};
use crate::text::{Language, msg};

fn side() -> impl clap::builder::TypedValueParser<Value = i32> {
    value_parser!(i32).range(i64::from(*SIDES.start())..=i64::from(*SIDES.end()))
}

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(long, value_name = "NAME", help = help("help-arena-pilot"))]
    pilot: String,
    #[arg(long, default_value_t = 11, value_parser = side())]
    rows: i32,
    #[arg(long, default_value_t = 14, value_parser = side())]
    cols: i32,
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    #[arg(long, default_value_t = 1, help = help("help-arena-seed"))]
    seed: u64,
    #[arg(long, help = help("help-json"))]
    json: bool,
}

fn entrant(name: &str) -> Result<Entrant, Refusal> {
    let path = Path::new(name);
    match Entrant::built_in().find(|entrant| entrant.name() == name) {
        Some(entrant) => Ok(entrant),
        None if file::is_c(path) => {
            Ok(Entrant::Program { name: file::stem(path), source: file::read_source(path)? })
        }
        None => Err(Refusal::of_file(msg!(
            "arena-unknown",
            known =
                Entrant::built_in().map(|it| it.name().to_owned()).collect::<Vec<_>>().join(", ")
        ))),
    }
}

pub fn arena(arguments: &Arguments, language: Language) -> Result<Status, Refused> {
    let Arguments { ref pilot, rows, cols, games, seed, json } = *arguments;
    let fixture = Fixture { rows, cols, games: games as usize, seed };
    let entry = entrant(pilot).and_then(|entrant| Entry::new(entrant, fixture));
    let (entry, bar) =
        (entry.map_err(Refused::at(Path::new(pilot)))?, ProgressBar::new(games.into()));
    let standings =
        Standings::of(&entry.play_all(&Cancel::default(), |_| bar.inc(1)).expect("nobody cancels"));
    bar.finish_and_clear();
    if json {
        print_json(&serde_json::json!(standings));
    } else {
        let moves = standings.mean_moves_to_win.map_or("–".into(), |moves| format!("{moves:.0}"));
        let score = format!("{:.1}", standings.mean_score);
        say(
            &msg!(
                "arena-summary",
                games = games,
                won = standings.won,
                score = score,
                moves = moves
            ),
            language,
        );
        for (&outcome, &count) in &standings.outcomes {
            say(&msg!("arena-ending", outcome = outcome_word(outcome), count = count), language);
        }
    }
    Ok(if standings.outcomes.contains_key(&Outcome::Problem) {
        Status::Problem
    } else {
        Status::Done
    })
}
