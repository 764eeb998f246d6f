//! What to say about a step, and how values are spelled.

use super::description::{Placeholder, Style, fill};
use super::lane::Status;
use super::problem::quote;
use super::structure::cell_of;
use super::{Activity, LaneView, Moment, Stage};
use crate::c::{Expression, Kind, Site, SiteKind, Span};
use crate::game::{Direction, Outcome};
use crate::machine::{Effect, Machine, Object, Target, Value};
use crate::text::{Language, Message, Text, msg};

/// How many parts of a struct or an array are spelled out.
const SPELLED_PARTS: usize = 4;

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

impl Moment {
    /// A value in a few characters. What is not set is `?`.
    pub fn spell(&self, machine: &Machine, object: &Object, language: Language) -> String {
        self.spell_nested(machine, object, language, 2)
    }

    /// The value of a C expression, if it has one now.
    pub fn watch(
        &self,
        machine: &Machine,
        expression: &str,
        language: Language,
    ) -> Option<(String, Option<Object>)> {
        let value = machine.evaluate(&Expression::new(expression))?;
        let spelled = self.spell_value(machine, &value, language);
        Some((spelled, if let Value::Object(object) = value { Some(object) } else { None }))
    }

    fn spell_value(&self, machine: &Machine, value: &Value, language: Language) -> String {
        match value {
            Value::Number(number, int) => int.spell(*number),
            Value::Object(object) => self.spell(machine, object, language),
            Value::Address(target) => {
                let spell = |target| self.spell_nested(machine, target, language, 1);
                format!("→{}", target.as_ref().map_or("?".into(), spell))
            }
            Value::Nowhere(Target::Null) => "NULL".into(),
            Value::Nowhere(Target::Dangling(_)) => language.say("value-dangling"),
            Value::Nowhere(_) => language.say("value-wild"),
        }
    }

    fn spell_nested(
        &self,
        machine: &Machine,
        object: &Object,
        language: Language,
        depth: usize,
    ) -> String {
        let parts: Vec<Object> = match &object.ty.kind {
            Kind::Pointer(_) if depth < 2 && machine.follow(object).is_some() => return "→".into(),
            Kind::Pointer(_) => return self.spell_pointer(machine, object, language),
            Kind::Int(int) => {
                return machine.read(object).map_or("?".into(), |bits| int.spell(bits));
            }
            Kind::Array(..) => (0..=SPELLED_PARTS as i64)
                .map_while(|index| machine.element(object, index))
                .collect(),
            Kind::Struct(_) => {
                let members = machine.program().types.members(&object.ty);
                if let Some(cell) = cell_of(machine, object)
                    .filter(|_| members.len() == 2 && members[0].ty.int().is_some())
                {
                    return cell.to_string();
                }
                members
                    .iter()
                    .take(SPELLED_PARTS + 1)
                    .filter_map(|member| machine.member(object, &member.name))
                    .collect()
            }
            Kind::Void | Kind::Function(_) => return "?".into(),
        };
        let spell = |(index, part)| match depth {
            1.. if index < SPELLED_PARTS => self.spell_nested(machine, part, language, depth - 1),
            _ => "…".into(),
        };
        let mut spelled: Vec<String> = parts.iter().enumerate().map(spell).collect();
        spelled.dedup_by(|one, other| one == "…" && other == "…");
        if spelled.iter().all(|part| part == "?") {
            "?".into()
        } else {
            format!("{{{}}}", spelled.join(", "))
        }
    }

    fn spell_pointer(&self, machine: &Machine, pointer: &Object, language: Language) -> String {
        match machine.target(pointer) {
            Target::Unset => "?".into(),
            Target::Null => "NULL".into(),
            Target::Dangling(_) => language.say("value-dangling"),
            Target::Wild => language.say("value-wild"),
            Target::Live(at) => {
                let is_single = machine.elements(pointer).is_some_and(|(_, count)| count == 1);
                let segment =
                    machine.follow(pointer).and_then(|target| self.segment_in(machine, &target));
                let place = || {
                    language.say(if at.block.is_some() { "value-heap" } else { "value-variable" })
                };
                format!(
                    "→{}",
                    segment.filter(|_| is_single).map_or_else(place, |segment| segment.name())
                )
            }
        }
    }
}

impl LaneView {
    /// One sentence on what this lane's last step did.
    pub fn sentence(&self, moment: &Moment, language: Language) -> String {
        if let Some(problem) = &self.problem {
            return msg!("say-problem", line = problem.line, cause = problem.message.clone())
                .say(language);
        }
        let said = self.narrate(moment, language);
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
                named.or_else(|| Some(cell_of(machine, &object)?.to_string()))?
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
                    Kind::Function(f) if f.result.int().is_some() => {
                        msg!("say-returns-value", name = name, value = machine.top())
                    }
                    _ => msg!("say-returns", name = name),
                };
            }
            SiteKind::Statement => {}
        }
        let frees = |&(effect, index): &(Effect, usize)| {
            matches!(effect, Effect::Freed(_)) && self.is_own(index)
        };
        match self.assignment() {
            Some((target, pointer)) if let Some(object) = machine.follow(&pointer) => {
                let named = moment
                    .segment_in(machine, &object)
                    .filter(|_| machine.elements(&pointer).is_some_and(|(_, count)| count == 1));
                match named.map_or_else(
                    || moment.spell(machine, &object, language),
                    |segment| segment.name(),
                ) {
                    value if value == "?" => msg!("say-points-to-unset", target = target),
                    value => msg!("say-points", target = target, value = value),
                }
            }
            Some((target, object)) => msg!(
                "say-assigned",
                target = target,
                value = moment.spell(machine, &object, language)
            ),
            None if self.effects.iter().any(frees) => msg!("say-freed"),
            None => msg!("say-ran", code = code),
        }
    }

    /// Whether an operation belongs to the statement on show, and not to something that it called.
    fn is_own(&self, operation: usize) -> bool {
        let start = self.now.program.code.spans[operation].range().start;
        self.site().is_some_and(|site| site.span.range().contains(&start))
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
