//! A pilot at the helm of a game: a native one, or a search in C that thinks over several frames.

use std::pin::Pin;
use std::task::{Context, Poll, Waker};

use crate::game::pilots::{Helm as NativeHelm, Motive, Plan};
use crate::game::{Cell, Direction, Game};
use crate::lab::arena::Entrant;
use crate::session::{Autopilot, Chosen};
use crate::text::{Language, Message, msg};

pub struct Helm {
    pub pilot: Entrant,
    steering: Steering,
}

enum Steering {
    Native {
        helm: NativeHelm,
        plan: Option<Plan>,
    },
    InC {
        autopilot: Autopilot,
        /// None once it has chosen for the present position.
        thinking: Option<Pin<Box<dyn Future<Output = Chosen>>>>,
        /// Its last choice.
        chosen: Option<Chosen>,
    },
}

impl Helm {
    /// None if it cannot steer from this position.
    pub fn take_over(pilot: Entrant, game: &Game) -> Option<Self> {
        let steering = match pilot {
            Entrant::Native(native) => {
                let helm = native.take_over(game)?;
                Steering::Native { plan: helm.plan(game), helm }
            }
            Entrant::BuiltIn(search) => {
                let autopilot = Autopilot::take_over(search, game)?;
                let thinking = Box::pin(autopilot.choose(game));
                Steering::InC { autopilot, thinking: Some(thinking), chosen: None }
            }
            Entrant::Program { .. } => return None,
        };
        Some(Self { pilot, steering })
    }

    /// Thinks while it `has_time`. True once it can choose.
    pub fn think(&mut self, has_time: impl Fn() -> bool) -> bool {
        let Steering::InC { thinking, chosen, .. } = &mut self.steering else { return true };
        while let Some(work) = thinking.as_mut().filter(|_| has_time()) {
            if let Poll::Ready(done) = work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
                (*thinking, *chosen) = (None, Some(done));
            }
        }
        thinking.is_none()
    }

    /// The next move, once it has thought.
    pub fn choose(&mut self, game: &Game) -> Option<Direction> {
        match &mut self.steering {
            Steering::Native { helm, .. } => helm.choose(game),
            Steering::InC { chosen, .. } => chosen.as_ref()?.direction,
        }
    }

    /// Its move has been made.
    pub fn follow(&mut self, game: &Game) {
        if let Steering::InC { autopilot, thinking, .. } = &mut self.steering {
            *thinking = Some(Box::pin(autopilot.choose(game)));
        }
    }

    /// Brings a native pilot's plan up to date, which takes as long as a move.
    pub fn replan(&mut self, game: &Game) {
        if let Steering::Native { helm, plan } = &mut self.steering {
            *plan = helm.plan(game);
        }
    }

    /// The cells that it means to go through, and the cycle that it keeps to.
    pub fn route(&self) -> [&[Cell]; 2] {
        match &self.steering {
            Steering::Native { plan: Some(plan), .. } => [&plan.path, &plan.cycle],
            Steering::InC { chosen: Some(chosen), thinking, .. } => {
                let walked = usize::from(thinking.is_some());
                [chosen.searched.path.get(walked..).unwrap_or_default(), &[]]
            }
            _ => [&[], &[]],
        }
    }

    /// Why it goes the way it does.
    pub fn motive(&self, language: Language) -> Option<Message> {
        let Chosen { reason, searched, .. } = match &self.steering {
            Steering::Native { plan, .. } => return plan.as_ref().map(motive_sentence),
            Steering::InC { chosen, .. } => chosen.as_ref()?,
        };
        let said = match searched.path.len() {
            0 => msg!("motive-searched-in-vain", count = searched.expanded),
            steps => msg!("motive-searched", count = searched.expanded, steps = steps),
        };
        Some(match reason {
            Some(reason) => msg!("motive-with-reason", reason = reason.get(language), said = said),
            None => said,
        })
    }
}

fn motive_sentence(plan: &Plan) -> Message {
    let steps = plan.path.len();
    match plan.motive {
        Motive::Food => msg!("motive-food", steps = steps),
        Motive::Tail => msg!("motive-tail"),
        Motive::Wander => msg!("motive-wander"),
        Motive::SafeFood => msg!("motive-safe-food", steps = steps),
        Motive::Detour => msg!("motive-detour"),
        Motive::Shortcut => msg!("motive-shortcut"),
        Motive::Follow => msg!("motive-follow"),
        Motive::Join => msg!("motive-join"),
        Motive::Reshape => msg!("motive-reshape", steps = steps),
    }
}
