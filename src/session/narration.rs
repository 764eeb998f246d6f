//! What to say about a step.

use super::description::{Placeholder, Style, fill};
use super::lane::Status;
use super::problem::quote;
use super::spelling::{Spelling, exact_cell};
use super::{Activity, LaneView, Moment, Stage};
use crate::c::{Kind, Site, SiteKind, Span};
use crate::game::{Direction, Outcome};
use crate::machine::{Effect, Object, Value};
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
                None => self.general(moment, site, language),
            },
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
            (_, value) => moment.spell_value(machine, &value, language),
        })
    }

    /// A sentence from the record alone, so it is right for any code.
    fn general(&self, moment: &Moment, site: &Site, language: Language) -> Message {
        let (machine, program) = (self.machine(), &self.now.program.code);
        let quote = |span: Span| quote(program, span);
        let (function, code) = (program.function(site.function), quote(site.span));
        let name = &*function.name;
        match site.kind {
            SiteKind::Entry => return msg!("say-enters", name = name),
            SiteKind::Test if machine.top() != 0 => return msg!("say-true", code = code),
            SiteKind::Test => return msg!("say-false", code = code),
            SiteKind::Return => {
                return match &function.ty.kind {
                    Kind::Function(f) if let Some(int) = f.result.int() => {
                        msg!("say-returns-value", name = name, value = int.number(machine.top()))
                    }
                    _ => msg!("say-returns", name = name),
                };
            }
            SiteKind::Statement => {}
        }
        let frees = |&(effect, index): &(Effect, usize)| {
            matches!(effect, Effect::Freed(_)) && self.is_own(index)
        };
        let Some((target, object)) = self.assignment() else {
            let has_freed = self.effects.iter().any(frees);
            return if has_freed { msg!("say-freed") } else { msg!("say-ran", code = code) };
        };
        let pointee = moment
            .segment_at(machine, &object)
            .map(Spelling::Text)
            .or_else(|| Some(moment.spelling(machine, &machine.follow(&object)?, language)));
        match pointee {
            Some(Spelling::Text(value)) => msg!("say-points", target = target, value = value),
            Some(Spelling::Unset) => msg!("say-points-to-unset", target = target),
            Some(Spelling::Opaque) | None => {
                msg!(
                    "say-assigned",
                    target = target,
                    value = moment.spell(machine, &object, language)
                )
            }
        }
    }

    /// Whether an operation belongs to the statement on show, and not to something that it called.
    fn is_own(&self, operation: usize) -> bool {
        let span = self.now.program.code.spans[operation];
        let holds =
            |whole: Span| whole.file == span.file && whole.range().contains(&span.range().start);
        self.site().is_some_and(|site| holds(site.span))
    }

    /// What the statement on show assigned last: its C, and its memory.
    pub fn assignment(&self) -> Option<(String, Object)> {
        let program = &self.now.program.code;
        self.effects.iter().rev().find_map(|&(effect, index)| {
            let ty = program.assigned.get(&index).filter(|_| self.is_own(index))?.clone();
            Some((quote(program, program.spans[index]), Object { ty, at: effect.written()?.0 }))
        })
    }
}
