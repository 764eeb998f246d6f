//! A question with its choices or its field, and then the verdict on the reply.

use emath::{Rect, vec2};

use super::input::Input;
use super::pane::{self, Pane, Part};
use super::passage::Advice;
use super::row::{Offer, Words};
use super::tokens::guide::{
    CHOICES_SHARE, LOWEST_CHOICE, TALLEST_CHOICE, TALLEST_CHOICE_IN_A_ROW, WIDE,
};
use super::tokens::{CONTROL_HEIGHT, HALF_GAP};
use crate::diagram::{Ink, cut_bottom};
use crate::lesson::{Answer, Choice, Question, Unit};
use crate::session::{Asked, Solution, Verdict};
use crate::text::msg;

pub fn pane(input: &Input, rect: Rect, asked: &Asked, question: &Question) -> Pane {
    let (mut pane, mut inner) = Pane::card(rect);
    if let Some(given) = &asked.verdict {
        return verdict(input, asked.index, question, given).place(input, pane, inner);
    }
    match &question.answer {
        Answer::Choice(list) => choices(input, &mut pane, &mut inner, list),
        _ if !input.takes_input() => {}
        answer => {
            let hint = input.say(match answer {
                Answer::Node(_) => "question-hint-node",
                Answer::Cell(_) | Answer::Path => "question-hint-cell",
                _ => "question-hint-number",
            });
            pane.add(cut_bottom(&mut inner, CONTROL_HEIGHT, HALF_GAP), Part::Field(hint));
        }
    }
    let count = input.moment.lesson.questions.len();
    let heading = msg!("question-heading", number = asked.index + 1, count = count);
    let advice = Advice {
        heading: Some(input.tell(heading)),
        ink: Ink::Read,
        paragraphs: vec![input.quote(Some(&question.ask))],
        offers: Vec::new(),
        urges: true,
    };
    advice.place(input, pane, inner)
}

/// Takes their room from the bottom of `rect`.
fn choices(input: &Input, pane: &mut Pane, rect: &mut Rect, choices: &[Choice]) {
    let across = if rect.width() > WIDE { choices.len().div_ceil(2).max(2) } else { 1 };
    let pitch = rect.height() * CHOICES_SHARE / choices.len().div_ceil(across).max(1) as f32;
    let tallest = if across > 1 { TALLEST_CHOICE_IN_A_ROW } else { TALLEST_CHOICE };
    let (width, height) =
        (rect.width() / across as f32, (pitch - HALF_GAP).clamp(LOWEST_CHOICE, tallest));
    let numbered: Vec<(usize, &Choice)> = (1..).zip(choices).collect();
    for line in numbered.chunks(across).rev() {
        let corner = cut_bottom(rect, height, HALF_GAP).min;
        for (column, &(number, choice)) in line.iter().enumerate() {
            let corner = corner + vec2(column as f32 * width, 0.0);
            let text = format!("{number}.  {}", choice.text.get(input.language));
            let choice = pane::Choice { number, words: Words::plain(text, input.tokens().choice) };
            let place = Rect::from_min_size(corner, vec2(width - HALF_GAP, height));
            pane.add(place, Part::Choice(choice));
        }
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
    Advice {
        heading: Some(input.say(heading)),
        ink,
        paragraphs: vec![Some(input.tell(said) + "\n" + &why)],
        offers: offers.into_iter().flatten().collect(),
        urges: true,
    }
}
