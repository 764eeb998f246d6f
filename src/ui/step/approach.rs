//! Playing the way to a point briskly.

use std::sync::Arc;

use crate::session::Moment;

/// For the whole way, and for one of its moments at most.
const SECONDS: f64 = 0.85;
const SECONDS_EACH: f64 = 0.2;

#[derive(Default)]
pub struct Approach {
    destination: Option<Arc<Moment>>,
    began_at: f64,
    /// Whether it came from a later point.
    is_back: bool,
}

/// What to show in one frame.
pub struct Frame {
    pub moment: Arc<Moment>,
    /// How long pictures may take to glide there, if there is a limit.
    pub most_seconds: Option<f64>,
}

impl Approach {
    /// Sets out for `moment`, wherever it had got to. Says whether that is at another place.
    pub fn head_for(&mut self, moment: &Arc<Moment>, now: f64) -> bool {
        let before = self.destination.replace(moment.clone());
        if before.as_ref().is_some_and(|before| Arc::ptr_eq(before, moment)) {
            return false;
        }
        let tours = before.as_ref().and_then(|before| before.tour).zip(moment.tour);
        self.is_back = tours.is_some_and(|(before, now)| now.passed < before.passed);
        let has_moved = before.is_some_and(|before| !is_same_place(&before, moment));
        self.began_at = if has_moved { now } else { f64::NEG_INFINITY };
        has_moved
    }

    pub fn frame(&self, moment: &Arc<Moment>, now: f64) -> Frame {
        let each = SECONDS_EACH.min(SECONDS / moment.approach.len() as f64);
        match moment.approach.get(((now - self.began_at) / each) as usize) {
            Some(passing) => Frame { moment: passing.clone(), most_seconds: Some(each) },
            None => {
                let last = (!moment.approach.is_empty()).then_some(SECONDS_EACH);
                Frame { moment: moment.clone(), most_seconds: self.is_back.then_some(0.0).or(last) }
            }
        }
    }
}

/// A session may send a place again, with no step taken.
fn is_same_place(one: &Moment, other: &Moment) -> bool {
    let point = |moment: &Moment| moment.tour.map(|tour| tour.passed);
    let steps = |moment: &Moment| moment.lanes.iter().map(|it| it.now.step()).collect::<Vec<_>>();
    (point(one), steps(one), &one.asked) == (point(other), steps(other), &other.asked)
}
