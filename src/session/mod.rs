//! A lesson being stepped through.
//!
//! A [`World`] is what the programs run in. A [`Run`] plays it ahead, and a `Timeline` answers
//! questions about that run. A `Cursor` is one place in a timeline, and a `Quiz` asks the lesson's
//! questions on the way. A `Guide` leads from point to point. A `Session` holds one of each, and shows them as a [`Moment`].
//!
//! # Rounds, stages and clocks
//!
//! Take two lanes, `bfs` and `array`, with `play: Pilot(moves: 2, after: [Up])`. A **round** is one
//! call from the world to each lane, and its **stage** says what the call is for:
//!
//! | Round | Stage       | `bfs` runs               | `array` runs             |
//! |-------|-------------|--------------------------|--------------------------|
//! | 0     | `SetUp`     | `snake_place`, each cell | `snake_place`, each cell |
//! | 1     | `Move(1)`   | `snake_move(UP, 0)`      | `snake_move(UP, 0)`      |
//! | 2     | `Choose(2)` | `snake_choose()`         | nothing                  |
//! | 3     | `Move(2)`   | `snake_move`             | `snake_move`             |
//! | 4     | `Choose(3)` | `snake_choose()`         | nothing                  |
//! | 5     | `Move(3)`   | `snake_move`             | `snake_move`             |
//!
//! With `compare`, every other pilot runs `snake_choose()` in those rounds too, and is not obeyed.
//! A plain program has round 0 for its globals, and round 1, `Main`, for all the rest.
//!
//! Each lane counts its own progress on several **clocks**. Every step ticks `Step`; `Line` leaves
//! out the steps inside helpers; `Cell` ticks where a search turns to another cell. The end of a
//! round ticks them all. One press moves each lane on by a tick of the chosen clock. If round 1 is
//! 28 lines long for `array` and 14 for `bfs`, then `bfs` waits from press 15 to press 28, and press
//! 29 begins round 2. A place is therefore a round and a reading for each lane, and going there is
//! a replay from the nearest snapshot. Searches that are compared also wait for each other at the
//! end of each cell: see `lockstep`.
//!
//! # Resumable work
//!
//! Whatever may take long is an `async fn` that does one slice of the machine's work each time it
//! is polled, and waits for nothing else. A thread or a frame loop may poll it, and dropping it
//! calls it off. A command makes a new `Session` and leaves the old one as it was, so a command
//! that is called off, or that panics, has changed nothing.

mod autopilot;
mod changes;
mod command;
mod compiler;
mod cursor;
mod debugger;
mod description;
mod diagnosis;
mod drawing;
mod finder;
mod footage;
mod general;
mod guide;
mod history;
mod indexing;
mod lane;
mod live;
mod lockstep;
mod moment;
mod naming;
mod narration;
mod pointee;
mod points;
mod printing;
mod problem;
mod program;
mod quiz;
mod run;
mod search;
mod source_line;
mod spelling;
mod state;
mod stepper;
mod structure;
#[cfg(test)]
pub mod tests;
mod timeline;
mod transcript;
mod turn;
mod view;
mod views;
mod worker;
mod world;

pub use autopilot::{Autopilot, BuiltInSearch, Chosen};
pub use command::{Command, Stride, Way};
pub use compiler::Compiled;
pub use description::{
    ArrayBody, Body, End, Formula, Frontier, ListBody, Reason, program_title, search_title,
    split_description,
};
pub use finder::{Found, Linking, Remark, Snakes};
pub use footage::Footage;
pub use indexing::{ArrayRole, Hint, Indexing, QueueEnd, Usage};
pub use lane::{Clock, Lane, SLICE};
pub use live::Tick;
pub use moment::{Moment, Playhead};
pub use narration::{direction_word, outcome_sentence, outcome_word};
pub use points::{PointKind, Tour};
pub use problem::{Mismatch, Problem};
pub use program::{LaneProgram, Role};
pub use quiz::{Asked, Verdict};
pub use run::{Run, Track};
pub use search::{SearchState, Waiting};
pub use source_line::SourceLine;
pub use stepper::{Cancel, Cancelled, Failure, Stepper};
pub use structure::{Slots, cell_of, coordinates};
pub use timeline::{Finding, Solution, cells_in};
pub use transcript::Transcript;
pub use view::{Activity, LaneView, Phase};
pub use worker::{Event, News, Request, Resume, Revision, Worker};
pub use world::{Painting, Searched, Segment, SnakeView, SnakeWorld, Stage, World, WorldView};
