//! What a study finds: two or three lines, and one sentence.

use futures_lite::future::yield_now;

use super::{count, grouped};
use crate::game::Game;
use crate::game::bodies::Structure;
use crate::game::pilots::Pilot;
use crate::lesson::{Study, course};
use crate::session::program_title;
use crate::text::{Language, Message, Text, msg};

const LENGTHS: [usize; 5] = [10, 250, 500, 750, 1000];
/// How many points an arena's line has.
const SAMPLES: usize = 80;
const MOVES_IN_A_SLICE: usize = 50;

#[derive(Clone, Debug, PartialEq)]
pub struct Graph {
    pub title: Message,
    /// What is counted across, and up.
    pub axes: [Message; 2],
    pub series: Vec<Series>,
    pub sentence: Text,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Series {
    pub name: Text,
    /// From left to right.
    pub points: Vec<[f64; 2]>,
}

impl Series {
    /// Its last value.
    pub fn end(&self) -> f64 {
        self.points.last().map_or(0.0, |[_, value]| *value)
    }
}

impl Graph {
    /// Of a study that is valid.
    pub async fn of(study: &Study) -> Self {
        let mut series = Vec::new();
        let axes = match study {
            Study::Cost { structures } => {
                let named = |name| Structure::unbounded().find(|it| it.program() == name);
                for structure in structures.iter().filter_map(|name| named(name.as_str())) {
                    series.push(cost(structure).await);
                }
                [msg!("cost-axis-length"), msg!("study-operations")]
            }
            Study::Arena { pilots, rows, cols, games } => {
                let named = |name| Pilot::ALL.into_iter().find(|it| it.name() == name);
                let mut records = Vec::new();
                for pilot in pilots.iter().filter_map(|name| named(name.as_str())) {
                    records.push((pilot, meals(pilot, *rows, *cols, *games).await));
                }
                let longest = records.iter().filter_map(|(_, meals)| meals.last()).max();
                let longest = longest.copied().unwrap_or(1);
                let line = |(pilot, meals): &(Pilot, Vec<usize>)| Series {
                    name: Text::of(&pilot_name(*pilot)),
                    points: scores(meals, *games, longest),
                };
                series.extend(records.iter().map(line));
                [
                    msg!("study-moves"),
                    msg!("study-score", games = *games, rows = *rows, cols = *cols),
                ]
            }
        };
        let version = |language: Language| {
            let said = sentence(study, &series, language).map(|it| it.say(language));
            (language.code().into(), said.unwrap_or_default())
        };
        let sentence = Text::Translated(Language::ALL.map(version).into());
        Self { title: study.title(), axes, series, sentence }
    }
}

pub fn pilot_name(pilot: Pilot) -> Message {
    match pilot {
        Pilot::Bfs => msg!("pilot-bfs"),
        Pilot::Virtual => msg!("pilot-virtual"),
        Pilot::Cycle => msg!("pilot-cycle"),
        Pilot::Champion => msg!("pilot-champion"),
    }
}

async fn cost(structure: Structure) -> Series {
    let (name, mut points) = (structure.program(), Vec::new());
    for length in LENGTHS {
        let counted = count::on_machine(structure, length).await;
        points.extend(counted.map(|(operations, _)| [length as f64, operations as f64]));
        yield_now().await;
    }
    let title = course::program(name).and_then(program_title);
    Series { name: title.unwrap_or(Text::Plain(name.into())), points }
}

/// The number of every move that ate, over all the games, in order.
async fn meals(pilot: Pilot, rows: i32, cols: i32, games: usize) -> Vec<usize> {
    let mut meals = Vec::new();
    for seed in 1..=games as u64 {
        let mut game = Game::arena(rows, cols, seed);
        let Some(mut helm) = pilot.take_over(&game) else { continue };
        for number in 1.. {
            let Ok(made) = game.fly(&mut helm) else { break };
            meals.extend(made.grows.then_some(number));
            if number % MOVES_IN_A_SLICE == 0 {
                yield_now().await;
            }
        }
    }
    meals.sort();
    meals
}

/// The mean score, move by move. A game that is over keeps its score.
fn scores(meals: &[usize], games: usize, longest: usize) -> Vec<[f64; 2]> {
    let point = |nth| {
        let moves = longest * nth / SAMPLES;
        [moves as f64, meals.partition_point(|&meal| meal <= moves) as f64 / games as f64]
    };
    (0..=SAMPLES).map(point).collect()
}

/// The line that ends highest against the one that ends lowest.
fn sentence(study: &Study, series: &[Series], language: Language) -> Option<Message> {
    let by_end = |one: &&Series, other: &&Series| one.end().total_cmp(&other.end());
    let (high, low) = (series.iter().max_by(by_end)?, series.iter().min_by(by_end)?);
    let ([first, second], [most, least]) =
        ([high, low].map(|it| it.name.get(language)), [high, low].map(|it| grouped(it.end())));
    let length = grouped(LENGTHS[LENGTHS.len() - 1] as f64);
    // The move by which a pilot has all but a twentieth of its score.
    let pace = |it: &&Series| it.points.iter().position(|[_, score]| *score >= 0.95 * it.end());
    Some(match study {
        Study::Cost { .. } if most == least => {
            msg!("study-cost-same", length = length, most = most)
        }
        Study::Cost { .. } => msg!("study-cost", length = length, most = most, least = least),
        Study::Arena { .. } if low.end() >= 0.95 * high.end() => {
            let quickest = series.iter().min_by_key(pace)?.name.get(language);
            msg!("study-arena-close", most = most, first = quickest)
        }
        Study::Arena { .. } => {
            msg!("study-arena", first = first, most = most, second = second, least = least)
        }
    })
}
