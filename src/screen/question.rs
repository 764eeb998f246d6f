//! A question with its choices or its field, and then the verdict on the reply.

use emath::{Rect, vec2};

use super::input::Input;
use super::pane::{Choice, Pane, Part};
use super::passage::Advice;
use super::row::Offer;
use super::tokens::guide::{
    CHOICES_SHARE, LOWEST_CHOICE, TALLEST_CHOICE, TALLEST_CHOICE_IN_A_ROW, WIDE,
};
use super::tokens::{CONTROL_HEIGHT, HALF_GAP};
use crate::diagram::{Face, Ink, cut_bottom};
use crate::lesson::{Answer, Question, Unit};
use crate::session::{Asked, Solution, Verdict};
use crate::text::msg;

/// The question, and once it is answered the verdict too.
pub fn advice(input: &Input, asked: &Asked, question: &Question) -> Advice {
    if let Some(given) = &asked.verdict {
        return verdict(input, asked.index, question, given);
    }
    let count = input.moment.lesson.questions.len();
    let heading = msg!("question-heading", number = asked.index + 1, count = count);
    Advice::new(Some(input.tell(heading)), Ink::Read, vec![input.quote(Some(&question.ask))])
}

/// The answer that is being waited for.
fn awaited<'a>(input: &Input<'a>) -> Option<&'a Answer> {
    input.question().filter(|_| input.moment.is_asking()).map(|(_, question)| &question.answer)
}

/// For the reply, where one is typed.
pub fn field(input: &Input) -> Option<Part> {
    let hint = match awaited(input).filter(|_| input.takes_input())? {
        Answer::Choice(_) => return None,
        Answer::Node(_) => "question-hint-node",
        Answer::Cell(_) | Answer::Path => "question-hint-cell",
        _ => "question-hint-number",
    };
    Some(Part::Field(input.say(hint)))
}

/// What there is to choose from.
pub fn choices(input: &Input) -> Vec<Choice> {
    let Some(Answer::Choice(choices)) = awaited(input) else { return Vec::new() };
    let numbered = (1..).zip(choices).map(|(number, choice)| Choice {
        number,
        text: format!("{number}.  {}", choice.text.get(input.language)),
        sizes: input.tokens().choice,
    });
    numbered.collect()
}

/// Takes the room for a reply from the bottom of `rect`.
pub fn place_reply(input: &Input, pane: &mut Pane, rect: &mut Rect) {
    if let Some(field) = field(input) {
        pane.add(cut_bottom(rect, CONTROL_HEIGHT, HALF_GAP), field);
    }
    let choices = choices(input);
    let across = if rect.width() > WIDE { choices.len().div_ceil(2).max(2) } else { 1 };
    let pitch = rect.height() * CHOICES_SHARE / choices.len().div_ceil(across).max(1) as f32;
    let tallest = if across > 1 { TALLEST_CHOICE_IN_A_ROW } else { TALLEST_CHOICE };
    place_choices(pane, rect, choices, across, (pitch - HALF_GAP).clamp(LOWEST_CHOICE, tallest));
}

/// In rows of `height`, from the bottom of `rect`.
pub fn place_choices(
    pane: &mut Pane,
    rect: &mut Rect,
    choices: Vec<Choice>,
    across: usize,
    height: f32,
) {
    let pitch = vec2(rect.width() / across as f32, height + HALF_GAP);
    rect.max.y -= choices.len().div_ceil(across) as f32 * pitch.y;
    for (nth, choice) in choices.into_iter().enumerate() {
        let cell = vec2((nth % across) as f32, (nth / across) as f32);
        let corner = rect.left_bottom() + vec2(0.0, HALF_GAP) + cell * pitch;
        pane.add(
            Rect::from_min_size(corner, vec2(pitch.x - HALF_GAP, height)),
            Part::Choice(choice),
        );
    }
}

fn verdict(input: &Input, index: usize, question: &Question, verdict: &Verdict) -> Advice {
    let answer = verdict.solution.spell(question, input.language);
    let (heading, ink) = match verdict.reply {
        _ if verdict.is_right => ("question-right", Ink::Path),
        Some(_) => ("question-wrong", Ink::Wrong),
        None => ("question-shown", Ink::Read),
    };
    let said = match verdict.solution {
        Solution::Path { ref found, .. } => msg!("question-path", steps = found.len()),
        Solution::Node(_) | Solution::Number(_) | Solution::Cell(_)
            if let (Some(reply), false) = (&verdict.reply, verdict.is_right) =>
        {
            msg!("question-corrected", answer = answer, reply = reply.trim())
        }
        _ => msg!("question-answer", answer = answer),
    };
    let next = (index + 1 < input.moment.lesson.questions.len())
        .then(|| (msg!("question-next"), Offer::PoseFrom(index + 1)));
    let offers = if verdict.unfolds {
        let unit = if question.answer == Answer::Path { Unit::Layer } else { Unit::Line };
        [Some((msg!("question-watch"), Offer::Watch(unit))), next]
    } else {
        [next, Some((msg!("question-again"), Offer::Pose(index)))]
    };
    let why = input.quote(question.why.as_ref()).unwrap_or_default();
    let said = input.tell(said);
    // Where nobody replied, a short answer is itself the news.
    let is_headline = verdict.reply.is_none()
        && input.medium.is_projected()
        && input.measure.width(&said, Face::Bold, input.tokens().guide_heading) < WIDE;
    let (heading, ink, told) = match is_headline {
        true => (said, Ink::Path, why),
        false => (input.say(heading), ink, said + "\n" + &why),
    };
    Advice {
        heading: Some(heading),
        ink,
        paragraphs: vec![input.quote(Some(&question.ask)), Some(told)],
        offers: offers.into_iter().flatten().collect(),
        urges: true,
    }
}
