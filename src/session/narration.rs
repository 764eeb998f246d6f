//! What to say about a step.

use super::description::{Placeholder, Style, fill};
use super::general::Teller;
use super::lane::Status;
use super::spelling::{Speller, exact_cell};
use super::{Activity, LaneView, Moment, Stage};
use crate::c::{Site, SiteKind};
use crate::game::{Direction, Outcome};
use crate::machine::Value;
use crate::text::{Language, Message, Text, msg};

pub fn direction_word(direction: Direction) -> Message {
    match direction {
        Direction::Up => msg!("direction-up"),
        Direction::Down => msg!("direction-down"),
        Direction::Right => msg!("direction-right"),
        Direction::Left => msg!("direction-left"),
    }
}

pub fn outcome_sentence(outcome: Outcome) -> Message {
    match outcome {
        Outcome::Finished => msg!("outcome-finished"),
        Outcome::Won => msg!("outcome-won"),
        Outcome::Wall => msg!("outcome-wall"),
        Outcome::Bitten => msg!("outcome-self"),
        Outcome::Trapped => msg!("outcome-trapped"),
        Outcome::Stalled => msg!("outcome-stalled"),
        Outcome::Problem => msg!("outcome-problem"),
        Outcome::Waiting => msg!("input-waiting"),
    }
}

/// An outcome in a word.
pub fn outcome_word(outcome: Outcome) -> Message {
    match outcome {
        Outcome::Finished => msg!("ending-finished"),
        Outcome::Won => msg!("ending-won"),
        Outcome::Wall => msg!("ending-wall"),
        Outcome::Bitten => msg!("ending-self"),
        Outcome::Trapped => msg!("ending-trapped"),
        Outcome::Stalled => msg!("ending-stalled"),
        Outcome::Problem => msg!("ending-problem"),
        Outcome::Waiting => msg!("input-waiting"),
    }
}

impl LaneView {
    /// One sentence on what this lane's last step did.
    pub fn sentence(&self, moment: &Moment, language: Language) -> String {
        if let Some(problem) = &self.problem {
            return problem.sentence(&self.now.program.code).say(language);
        }
        let said = self.turn_sentence(language).unwrap_or_else(|| self.narrate(moment, language));
        if self.lost == 0 {
            said
        } else {
            msg!("say-leaks", said = said, count = self.lost).say(language)
        }
    }

    fn narrate(&self, moment: &Moment, language: Language) -> String {
        let message = match (self.site(), self.activity, moment.stage) {
            (Some(site), ..) => match self.authored(moment, site, language) {
                Some(sentence) => return sentence,
                None => {
                    let speller = Speller { moment, machine: self.machine(), language };
                    Teller { view: self, speller }.sentence(site)
                }
            },
            _ if self.now.is_waiting() => {
                let code =
                    super::problem::quote(&self.now.program.code, self.machine().waiting_span());
                match moment.footage {
                    Some(_) => msg!("footage-say-waits", code = code),
                    None => msg!("input-say-waits", code = code),
                }
            }
            (_, _, Stage::Main) => {
                msg!("say-exited", status = u32::from(self.now.exit_code().unwrap_or(0)))
            }
            (_, _, Stage::SetUp) => match moment.snake() {
                Some(snake) => msg!("say-ready", length = snake.length),
                None => msg!("say-before-main"),
            },
            (_, Activity::Waiting, Stage::Choose(_)) => msg!("say-waits-for-pilot"),
            (_, Activity::Waiting, _) => msg!("say-not-begun"),
            (_, _, Stage::Choose(_)) => match self.now.status {
                Status::Idle(Some(code)) if let Some(direction) = Direction::from_code(code) => {
                    msg!("say-chose", direction = direction_word(direction))
                }
                _ => msg!("say-no-move"),
            },
            _ if moment.is_over => {
                msg!("say-done", steps = self.steps.total, writes = self.writes.total)
            }
            _ => msg!("say-waits", steps = self.steps.total),
        };
        message.say(language)
    }

    pub(super) fn authored_template(&self, site: &Site) -> Option<&Text> {
        let line = self.now.program.line(self.now.site()?)?;
        let sentence = match site.kind {
            SiteKind::Test if self.machine().top() != 0 => &line.yes,
            SiteKind::Test => &line.no,
            _ => &line.say,
        };
        Some(&sentence.as_ref()?.0)
    }

    /// The program's own sentence, if it has one and every placeholder has a value.
    pub(super) fn authored(
        &self,
        moment: &Moment,
        site: &Site,
        language: Language,
    ) -> Option<String> {
        let template = self.authored_template(site)?.get(language);
        fill(template, |placeholder| self.show(moment, placeholder, language)).ok()
    }

    fn show(
        &self,
        moment: &Moment,
        placeholder: &Placeholder,
        language: Language,
    ) -> Option<String> {
        let machine = if placeholder.old { &self.before } else { self.machine() };
        let expr = &placeholder.formula.expr;
        Some(match (placeholder.style, machine.evaluate(expr)?) {
            (Style::Direction, _) => {
                direction_word(Direction::from_code(machine.number(expr)?)?).say(language)
            }
            (Style::Name, Value::Object(object)) => {
                let object = machine.follow(&object).unwrap_or(object);
                let named = moment.segment_in(machine, &object).map(|segment| segment.name());
                named.or_else(|| Some(exact_cell(machine, &object)?.to_string()))?
            }
            (_, value) => Speller { moment, machine, language }.value(&value),
        })
    }
}
