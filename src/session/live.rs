//! Playing a game: moving its tape's horizon with the window's clock, and running it up to there.
//!
//! Playing on from the middle of a recording is an edit that cuts the tape. After that the tape only
//! grows, so one timeline serves until the game pauses.

use std::time::Duration;

use futures_lite::future::yield_now;

use super::cursor::Cursor;
use super::debugger;
use super::lane::{Lane, SLICE};
use super::timeline::search;
use crate::console::{Key, Keys, MAX_PRESSES, MAX_TIME};
use crate::lesson::Lesson;

/// A game that cannot keep its pace still answers after so much effort, and its clock runs slow.
const TICK_EFFORT: u64 = 500_000;
/// One that counts to pass the time never waits, so it is stopped this far past the horizon.
const LEAD: Duration = Duration::from_millis(25);

/// What has happened in the window since the game last ran.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tick {
    pub milliseconds: u32,
    pub keys: Vec<Key>,
}

/// Why a game has stopped playing.
pub enum Halt {
    Ended,
    Breakpoint,
    TapeFull,
}

/// The step to play on from, and the tape up to there. A game that is over starts again.
pub async fn fork(cursor: &Cursor, lesson: &Lesson) -> (u64, Keys) {
    let (lane, mut keys) = (&cursor.lanes()[0], lesson.keys.clone());
    let is_at_breakpoint = debugger::breakpoints(lesson, lane).is_some_and(|it| it.stops_at(lane));
    let step = match lane.site() {
        _ if lane.is_waiting() && keys.horizon().is_some() => {
            return (lane.step().saturating_sub(1), keys);
        }
        None if !lane.is_waiting() => 0,
        // The wait that ends a frame is played again, without the keys that came during it.
        _ if lane.progress.is_at_frame_end() && !is_at_breakpoint => lane.step() - 1,
        _ => lane.step(),
    };
    let then = cursor.timeline().lane_at(0, step).await;
    keys.cut(if step == 0 { 0 } else { then.millisecond().saturating_add(1) });
    (step, keys)
}

/// Records a tick on the lesson's tape, and takes the cursor as far as the game then gets.
pub async fn play(cursor: &mut Cursor, lesson: &mut Lesson, tick: Tick) -> Option<Halt> {
    let (timeline, keys) = (cursor.timeline(), &mut lesson.keys);

    let horizon = keys.horizon().unwrap_or(0);
    let is_level = timeline.run().is_waiting() || timeline.time().as_millis() >= horizon.into();
    // The earliest time that is still open gives the game its keys soonest.
    tick.keys.into_iter().for_each(|key| _ = keys.press(horizon, key));
    let later = horizon.saturating_add(if is_level { tick.milliseconds } else { 0 });
    keys.set_horizon(keys.horizon().max(Some(later)));
    timeline.record(keys.clone());
    let (effort, time) =
        (timeline.effort() + TICK_EFFORT, Duration::from_millis(later.into()) + LEAD);
    let mut rest_at = timeline.effort() + SLICE;
    while timeline.time() <= time && timeline.effort() < effort && timeline.look_ahead() {
        if timeline.effort() >= rest_at {
            rest_at = timeline.effort() + SLICE;
            yield_now().await;
        }
    }
    let (mut lane, front) =
        (Lane::clone(&cursor.lanes()[0]), timeline.run().tracks[0].lane.clone());
    if let Some(query) = debugger::breakpoints(lesson, &lane)
        && search::next(timeline, &mut lane, front.step(), &query).await
    {
        cursor.go_to_lane(lane).await;
        return Some(Halt::Breakpoint);
    }
    let is_over = timeline.run().outcome.is_some();
    cursor.stand_at(front);
    let is_full = lesson.keys.presses().len() >= MAX_PRESSES || later >= MAX_TIME;
    is_over.then_some(Halt::Ended).or(is_full.then_some(Halt::TapeFull))
}
