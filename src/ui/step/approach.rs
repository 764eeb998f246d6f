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
    /// Sets out for `moment`, wherever it had got to. Says whether that is a new one.
    pub fn head_for(&mut self, moment: &Arc<Moment>, now: f64) -> bool {
        let before = self.destination.replace(moment.clone());
        if before.as_ref().is_some_and(|before| Arc::ptr_eq(before, moment)) {
            return false;
        }
        let tours = before.as_ref().and_then(|before| before.tour).zip(moment.tour);
        self.is_back = tours.is_some_and(|(before, now)| now.passed < before.passed);
        // The way to a lesson's first moment on show was not asked for.
        self.began_at = if before.is_some() { now } else { f64::NEG_INFINITY };
        true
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
