//! Each of a lesson's questions on a position of its own, so that no picture answers another.
//!
//! A question's words were written for one run. A varied position is therefore taken only if it
//! has the same [`Gist`]: where the snake was about to eat, or the food was cut off, it still is.

use std::collections::HashSet;

use rand::Rng;
use rand_pcg::Pcg32;

use super::outcome::Failure;
use crate::game::{Cell, Outcome};
use crate::lesson::{Answer, Lesson, Play, Question, Setup, Start, Stretch, Unit};
use crate::session::{Cancel, Command, Moment, Solution, Stage, Stepper, Way};
use crate::text::{Language, msg};

/// How many positions are tried for one question.
const TRIES: usize = 40;
const MOST_EXTRA_SEGMENTS: usize = 3;
const MOST_EXTRA_MOVES: u64 = 9;

/// A question that has an answer on its position.
pub struct Posed {
    /// Just before the step that is asked about, in a lesson with this question alone.
    pub moment: Moment,
    pub solution: Solution,
    /// Whether it is asked while a pilot searches.
    is_of_a_search: bool,
    gist: Gist,
}

/// What the words of a question may take for granted.
#[derive(PartialEq)]
struct Gist {
    lane: usize,
    line: Option<u32>,
    /// The right choices, or whether the answer is NULL.
    answer: Option<Solution>,
    /// These three are as the question's move ends.
    score: usize,
    reason: Option<String>,
    outcome: Option<Outcome>,
    /// How the lesson ends, if it is built on its position.
    ending: Option<Outcome>,
}

/// The snake and the food, which tell one position from another.
type Position = (Vec<Cell>, Vec<Cell>);

/// Deals one sheet after another. The same seed deals the same sheets, however many are taken.
pub struct Dealer<'a> {
    lesson: &'a Lesson,
    cancel: &'a Cancel,
    dice: Pcg32,
    /// The present sheet's extra segments. Neighbours never have as many.
    segments: usize,
    /// The questions that have an answer on the lesson's own position.
    originals: Vec<Posed>,
    /// For each sheet so far, the position of each question.
    dealt: Vec<Vec<Position>>,
}

impl Posed {
    pub fn question(&self) -> &Question {
        &self.moment.lesson.questions[0]
    }

    /// None if the question has no answer in that game.
    fn on(
        lesson: &Lesson,
        game: Option<Setup>,
        question: Question,
        cancel: &Cancel,
    ) -> Result<Option<Self>, Failure> {
        let keeps_position = game.as_ref().is_some_and(|game| game.keeps_position);
        let start = Start { helpers: lesson.start.helpers, ..Start::default() };
        let alone =
            Lesson { game, start, questions: vec![question], notes: vec![], ..lesson.clone() };
        let mut session = Stepper::open(alone, cancel.clone())?;
        let mut after = |command| {
            session.apply(command)?;
            Ok::<_, Failure>(session.moment()?)
        };
        let (moment, answered) = (after(Command::Pose(0))?, after(Command::Answer(None))?);
        let Some(asked) = &answered.asked else { return Ok(None) };
        let Some(solution) = asked.verdict.clone().map(|it| it.solution) else { return Ok(None) };
        let moved = after(Command::StepBy(Unit::Move, Way::Forward))?;
        let is_fixed = |solution: &Solution| match solution {
            Solution::Node(name) => name == "NULL",
            solution => matches!(solution, Solution::Choices(_)),
        };
        let gist = Gist {
            lane: asked.lane,
            line: asked.line.map(|line| line.number),
            answer: Some(solution.clone()).filter(is_fixed),
            score: moved.snake().map_or(0, |snake| snake.score),
            reason: moved.lanes[asked.lane].reason(&moved).map(|reason| reason.name.clone()),
            outcome: moved.outcome,
            ending: if keeps_position { after(Command::Jump(Way::Forward))?.outcome } else { None },
        };
        let is_of_a_search = matches!(answered.stage, Stage::Choose(_))
            && answered.lanes[asked.lane].search.is_some();
        Ok(Some(Self { moment, solution, is_of_a_search, gist }))
    }

    /// The same in a game that begins at its move, so that no earlier search has left anything.
    fn afresh(self, cancel: &Cancel) -> Result<Self, Failure> {
        let lesson = &self.moment.lesson;
        let Some((game, now)) = lesson.game.as_ref().zip(self.moment.snake()) else {
            return Ok(self);
        };
        if !self.is_of_a_search || self.question().move_number <= 1 {
            return Ok(self);
        }
        let game = Setup {
            snake: now
                .segments
                .iter()
                .skip(now.drops_tail.into())
                .rev()
                .map(|segment| segment.cell)
                .collect(),
            food: Vec::from_iter(now.food),
            play: Play::pilot(1),
            ..game.clone()
        };
        let question = Question { move_number: 1, ..self.question().clone() };
        let fresh = Self::on(lesson, Some(game), question, cancel)?;
        // A pilot that remembers its last search would answer otherwise.
        Ok(fresh.filter(|fresh| fresh.solution == self.solution).unwrap_or(self))
    }
}

impl<'a> Dealer<'a> {
    pub fn new(lesson: &'a Lesson, seed: u64, cancel: &'a Cancel) -> Result<Self, Failure> {
        let mut originals = Vec::new();
        for question in &lesson.questions {
            originals.extend(Posed::on(lesson, lesson.game.clone(), question.clone(), cancel)?);
        }
        if originals.is_empty() {
            return Err(Failure::Request(msg!("export-no-questions")));
        }
        let mut dice = Pcg32::new(seed, 0);
        let segments = dice.next_u32() as usize % (MOST_EXTRA_SEGMENTS + 1);
        Ok(Self { lesson, cancel, dice, segments, originals, dealt: Vec::new() })
    }

    /// How many of the sheets so far differ from each other.
    pub fn different(&self) -> usize {
        self.dealt.iter().collect::<HashSet<_>>().len()
    }

    pub fn questions(&self) -> usize {
        self.originals.len()
    }

    pub fn deal(&mut self) -> Result<Vec<Posed>, Failure> {
        // One question that counts may build on another, so on one sheet their snakes grow alike.
        self.segments = (self.segments + 1) % (MOST_EXTRA_SEGMENTS + 1);
        let (mut sheet, mut positions) = (Vec::new(), Vec::new());
        for nth in 0..self.originals.len() {
            let mut games = self.games(nth, &sheet);
            let uses = |it: &Position| self.dealt.iter().filter(|sheet| sheet[nth] == *it).count();
            games.sort_by_cached_key(|(game, _)| {
                let position = position(game.as_ref());
                (positions.contains(&position), *game == self.lesson.game, uses(&position))
            });
            let original = &self.originals[nth];
            for (game, moves) in games {
                let (position, mut question) =
                    (position(game.as_ref()), original.question().clone());
                question.move_number += moves;
                let posed = Posed::on(self.lesson, game, question, self.cancel)?;
                if let Some(posed) = posed.filter(|posed| posed.gist == original.gist) {
                    sheet.push(posed.afresh(self.cancel)?);
                    positions.push(position);
                    break;
                }
            }
        }
        self.dealt.push(positions);
        Ok(sheet)
    }

    /// The games to try a question in, each with how many moves later it is asked there.
    /// The last is the lesson's own, which cannot fail.
    ///
    /// Another position alone would leave a count and a segment's letter as they were. So a
    /// count gets a longer snake, and a letter gets some moves beforehand.
    fn games(&mut self, nth: usize, sheet: &[Posed]) -> Vec<(Option<Setup>, usize)> {
        let question = self.originals[nth].question();
        let (mut games, mut seen) = (Vec::new(), HashSet::new());
        let words = words(question);
        let own = self.lesson.game.as_ref().filter(|_| !words.iter().any(|it| names_a_cell(it)));
        // A picture of the same move would have the same letters.
        let is_shown = |number| {
            self.originals.iter().chain(sheet).any(|it| it.question().move_number == number)
        };
        for (attempt, own) in (0..TRIES).zip(own.into_iter().cycle()) {
            let seed = self.dice.next_u64();
            let moves = 1 + (self.dice.next_u64() % MOST_EXTRA_MOVES) as usize;
            let stretch = match question.answer {
                _ if attempt >= TRIES / 2 || words.iter().any(|it| names_a_segment(it)) => None,
                Answer::Node(_) if is_shown(question.move_number + moves) => continue,
                Answer::Node(_) if question.move_number > 0 => Some(Stretch { segments: 0, moves }),
                Answer::Count(_) => Some(Stretch { segments: self.segments, moves: 0 }),
                _ => None,
            };
            let stretched = stretch.and_then(|it| Some((own.stretched(seed, it)?, it.moves)));
            let (game, moves) = stretched.unwrap_or_else(|| (own.varied(seed), 0));
            if seen.insert(position(Some(&game))) {
                games.push((Some(game), moves));
            }
        }
        games.push((self.lesson.game.clone(), 0));
        games
    }
}

fn position(game: Option<&Setup>) -> Position {
    game.map(|game| (game.snake.clone(), game.food.clone())).unwrap_or_default()
}

/// All that a question says, in every language, so that the sheets of each are alike.
fn words(question: &Question) -> Vec<&str> {
    let choices = if let Answer::Choice(choices) = &question.answer { &choices[..] } else { &[] };
    let texts = choices.iter().map(|it| &it.text).chain([&question.ask]).chain(&question.why);
    texts.flat_map(|text| Language::ALL.map(|language| text.get(language))).collect()
}

/// Whether `text` has something like "(3, 4)".
fn names_a_cell(text: &str) -> bool {
    text.split(['(', '（']).skip(1).any(|rest| {
        let inside = rest.split([')', '）']).next().unwrap_or_default();
        let pair = inside.split_once([',', '，']);
        pair.is_some_and(|(x, y)| [x, y].iter().all(|it| it.trim().parse::<u32>().is_ok()))
    })
}

/// Whether a capital stands alone in `text`, other than as the article that opens a sentence.
fn names_a_segment(text: &str) -> bool {
    let sentences = text.split(['.', '?', '!']).map(|it| it.trim_start().trim_start_matches("A "));
    let mut words = sentences.flat_map(|it| it.split(|it: char| !it.is_ascii_alphanumeric()));
    words.any(|word| matches!(word.as_bytes(), [b'A'..=b'Z']))
}
