//! A lesson's fields as its file has them: flat, with those of the game all there or all left out.

use std::collections::BTreeMap;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use super::sources::stored::{self, Programs, Texts};
use super::{
    Breakpoint, CarryOn, Form, Grading, Lesson, Note, Play, Question, Setup, SnakeChoice, Start,
    Typed, is_default,
};
use crate::console::Keys;
use crate::game::{Board, Cell};
use crate::text::{Language, Message, Text};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Lesson", deny_unknown_fields)]
pub struct Format {
    version: u32,
    title: Text,
    #[serde(default, skip_serializing_if = "is_default")]
    goal: Option<Text>,
    #[serde(default, skip_serializing_if = "is_default")]
    board: Option<Board>,
    #[serde(default, skip_serializing_if = "is_default")]
    snake: Option<Vec<Cell>>,
    #[serde(default, skip_serializing_if = "is_default")]
    food: Vec<Cell>,
    #[serde(default, skip_serializing_if = "is_default")]
    seed: Option<u64>,
    #[serde(default, skip_serializing_if = "is_default")]
    keeps_position: bool,
    programs: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    play: Option<Play>,
    #[serde(default, skip_serializing_if = "is_default")]
    compare: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    input: String,
    #[serde(default, skip_serializing_if = "is_default")]
    input_ends: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    keys: String,
    #[serde(default, skip_serializing_if = "is_default")]
    played: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    carry_on: Vec<CarryOn>,
    #[serde(default, skip_serializing_if = "is_default")]
    max_steps: Option<u64>,
    #[serde(default, skip_serializing_if = "is_default")]
    start: Start,
    #[serde(default, skip_serializing_if = "is_default")]
    notes: Vec<Note>,
    #[serde(default, skip_serializing_if = "is_default")]
    questions: Vec<Question>,
    #[serde(default, skip_serializing_if = "is_default")]
    takeaway: Option<Text>,
    #[serde(default, skip_serializing_if = "is_default")]
    breakpoints: Vec<Breakpoint>,
    #[serde(default, skip_serializing_if = "is_default")]
    watches: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    grading: Grading,
    #[serde(default, skip_serializing_if = "is_default")]
    shapes: BTreeMap<String, Form>,
    #[serde(default, skip_serializing_if = "is_default")]
    body: SnakeChoice,
    #[serde(default, skip_serializing_if = "is_default")]
    sources: Texts,
    #[serde(default, skip_serializing_if = "is_default")]
    files: Programs,
    #[serde(default, skip_serializing_if = "is_default")]
    drafts: Texts,
    #[serde(default, skip_serializing_if = "is_default")]
    draft_files: Programs,
}

impl From<Lesson> for Format {
    fn from(lesson: Lesson) -> Self {
        let game = lesson.game.as_ref();
        let (sources, files) = stored::split(lesson.sources);
        let (drafts, draft_files) = stored::split(lesson.drafts);
        Self {
            board: game.map(|game| game.board.clone()),
            snake: game.map(|game| game.snake.clone()),
            food: game.map(|game| game.food.clone()).unwrap_or_default(),
            seed: game.map(|game| game.seed),
            keeps_position: game.is_some_and(|game| game.keeps_position),
            play: game.map(|game| game.play.clone()),
            compare: game.is_some_and(|game| game.compare),
            version: lesson.version,
            title: lesson.title,
            goal: lesson.goal,
            programs: lesson.programs,
            input: lesson.input.text,
            input_ends: lesson.input.is_ended,
            keys: lesson.keys.to_string(),
            played: lesson.keys.horizon(),
            carry_on: lesson.carry_on,
            max_steps: lesson.max_steps,
            start: lesson.start,
            notes: lesson.notes,
            questions: lesson.questions,
            takeaway: lesson.takeaway,
            breakpoints: lesson.breakpoints,
            watches: lesson.watches,
            grading: lesson.grading,
            shapes: lesson.shapes,
            body: lesson.body,
            sources,
            files,
            drafts,
            draft_files,
        }
    }
}

impl<'de> Deserialize<'de> for Lesson {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let file = Format::deserialize(deserializer)?;
        let game = match (file.board, file.snake, file.play) {
            (None, None, None) if file.food.is_empty() => None,
            (board, snake, play) => Some(Setup {
                board: board.ok_or_else(|| D::Error::missing_field("board"))?,
                snake: snake.ok_or_else(|| D::Error::missing_field("snake"))?,
                food: file.food,
                seed: file.seed.unwrap_or(0),
                keeps_position: file.keeps_position,
                play: play.ok_or_else(|| D::Error::missing_field("play"))?,
                compare: file.compare,
            }),
        };
        let refused =
            |cause: Message| D::Error::custom(format!("keys: {}", cause.say(Language::English)));
        let mut keys: Keys = file.keys.parse().map_err(refused)?;
        keys.set_horizon(file.played);
        Ok(Self {
            game,
            keys,
            version: file.version,
            title: file.title,
            goal: file.goal,
            programs: file.programs,
            input: Typed { text: file.input, is_ended: file.input_ends },
            carry_on: file.carry_on,
            max_steps: file.max_steps,
            start: file.start,
            notes: file.notes,
            questions: file.questions,
            takeaway: file.takeaway,
            breakpoints: file.breakpoints,
            watches: file.watches,
            grading: file.grading,
            shapes: file.shapes,
            body: file.body,
            sources: stored::join(file.sources, file.files).map_err(D::Error::custom)?,
            drafts: stored::join(file.drafts, file.draft_files).map_err(D::Error::custom)?,
        })
    }
}
