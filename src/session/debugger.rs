//! Going to the step that a user is after: a breakpoint, a call's end, a value's origin.

use super::cursor::Cursor;
use super::lane::{Clock, Lane};
use super::timeline::{Query, Spot, search};
use super::{Stride, Way};
use crate::c::Expression;
use crate::lesson::{Breakpoint, Lesson};
use crate::machine::Location;
use crate::text::{Message, msg};

fn set_in<'a>(lesson: &'a Lesson, lane: &Lane) -> impl Iterator<Item = &'a Breakpoint> {
    lesson.breakpoints.iter().filter(|found| found.program == lane.program.name)
}

/// The steps at which a lane's breakpoints stop it, if it has any.
pub fn breakpoints(lesson: &Lesson, lane: &Lane) -> Option<Query> {
    let site = |breakpoint: &Breakpoint| {
        let condition = breakpoint.when.as_deref().map(Expression::new);
        Some((lane.program.site_of(breakpoint)?, condition))
    };
    let sites: Vec<_> = set_in(lesson, lane).filter_map(site).collect();
    (!sites.is_empty()).then_some(Query::Sites(sites))
}

/// To the nearest breakpoint, or else to that end of the run. It may have a word to say.
pub async fn resume(cursor: &mut Cursor, lesson: &Lesson, way: Way) -> Option<Message> {
    let armed = |lane: &Lane| Some((lane.clone(), breakpoints(lesson, lane)?));
    let lanes: Vec<_> = cursor.lanes().iter().filter_map(|lane| armed(lane)).collect();
    let found = match way {
        Way::Back => last_break(cursor, lanes).await,
        Way::Forward => next_break(cursor, lanes).await,
    };
    let Some(spot) = found else {
        cursor.go_to_end_of(if way == Way::Back { 0 } else { usize::MAX }).await;
        return None;
    };
    cursor.go_to_spot(spot).await;
    void_condition(lesson, &cursor.lanes()[spot.lane])
}

/// A word about a condition that has stopped a lane only because it has no value.
fn void_condition(lesson: &Lesson, lane: &Lane) -> Option<Message> {
    let is_here = |found: &&Breakpoint| lane.program.site_of(found) == lane.site();
    let when = set_in(lesson, lane).find(is_here)?.when.as_ref()?;
    let value = lane.machine.number(&Expression::new(when));
    value.is_none().then(|| msg!("remark-void-condition", code = when))
}

async fn last_break(cursor: &Cursor, lanes: Vec<(Lane, Query)>) -> Option<Spot> {
    let (timeline, mut latest) = (cursor.timeline(), None);
    for (lane, query) in lanes {
        let before = lane.step().saturating_sub(1);
        if let Some(step) = search::last(timeline, lane.index, before, &query).await {
            latest = latest.max(Some(timeline.spot(&timeline.lane_at(lane.index, step).await)));
        }
    }
    latest
}

/// Looks ever further ahead, so that a near breakpoint does not wait for a long run to end.
async fn next_break(cursor: &Cursor, mut lanes: Vec<(Lane, Query)>) -> Option<Spot> {
    let (timeline, mut ahead) = (cursor.timeline(), 1);
    loop {
        let wanted = cursor.move_number().saturating_add(ahead);
        let searched = lanes.first().map_or(u64::MAX, |(lane, _)| lane.step());
        let (number, mut spots) =
            (timeline.reach_past(wanted, (Clock::Step, searched)).await, Vec::new());
        for (lane, query) in &mut lanes {
            let last = timeline.steps_in(lane.index, number).end;
            if search::next(timeline, lane, last, query).await {
                spots.push(timeline.spot(lane));
            }
        }
        if !spots.is_empty() || number < wanted && !timeline.is_under_way() {
            return spots.into_iter().min();
        }
        ahead = ahead.saturating_mul(2);
    }
}

pub async fn stride(cursor: &mut Cursor, index: usize, stride: Stride, way: Way) {
    let Some(mut lane) = cursor.lanes().get(index).map(|lane| Lane::clone(lane)) else { return };
    let query = Query::Shallow(match stride {
        Stride::Into => usize::MAX,
        Stride::Over => lane.machine.depth().max(1),
        Stride::Out => lane.machine.depth().saturating_sub(1),
    });
    let timeline = cursor.timeline();
    if way == Way::Back {
        let step = search::last(timeline, index, lane.step().saturating_sub(1), &query).await;
        return cursor.go_to_step(index, step.unwrap_or(0)).await;
    }
    loop {
        let number =
            timeline.reach_past(cursor.move_number() + 1, (Clock::Step, lane.step())).await;
        if search::next(timeline, &mut lane, timeline.steps_in(index, number).end, &query).await {
            return cursor.go_to_lane(lane).await;
        } else if !timeline.is_under_way() {
            return;
        }
    }
}

/// To the step that gave these bytes their value or, from that step, to the one before it.
pub async fn trace(cursor: &mut Cursor, index: usize, at: Location, size: u32) -> Option<Message> {
    let lane = cursor.lanes().get(index)?;
    let before = lane.step().saturating_sub(1);
    let Some(origin) = search::origin(cursor.timeline(), lane, before, at, size).await else {
        return Some(msg!("remark-never-written"));
    };
    cursor.go_to_step(index, origin.step).await;
    None
}
