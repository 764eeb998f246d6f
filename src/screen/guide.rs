//! The card that says what matters now: a question, a problem, the takeaway, or a note.

use emath::Rect;

use super::input::Input;
use super::pane::Pane;
use super::passage::{Advice, Labelled};
use super::question;
use super::row::Offer;
use super::terms::Terms;
use super::tokens::Medium;
use crate::c::SiteKind;
use crate::diagram::Ink;
use crate::game::{Cell, Outcome};
use crate::lesson::Note;
use crate::machine::{ProblemKind, Target};
use crate::session::{Finding, Mismatch, Moment, PointKind};
use crate::text::msg;

/// How many cells of two snakes are compared.
const COMPARED: usize = 5;
/// By how much running on raises the step limit.
const RUN_ON: u64 = 20;

pub fn pane(input: &Input, rect: Rect) -> Pane {
    let (mut pane, mut inner) = Pane::card(rect);
    question::place_reply(input, &mut pane, &mut inner);
    advice(input).place(input, pane, inner)
}

/// The words of the point on show. Between points, those that still hold.
pub fn advice(input: &Input) -> Advice {
    let (moment, lesson) = (input.moment, &input.moment.lesson);
    if let Some((asked, question)) = input.question() {
        return question::advice(input, asked, question);
    }
    let pinned = |index: usize| lesson.notes.get(index);
    match (input.point(), trouble_here(moment), moment.outcome) {
        _ if moment.is_passing => Advice::new(None, Ink::Read, Vec::new()),
        (Some(PointKind::Goal), ..) => {
            let paragraphs = vec![input.quote(lesson.goal.as_ref()), pictures(input)];
            Advice::new(input.quote(Some(&lesson.title)), Ink::Normal, paragraphs)
        }
        (Some(PointKind::Note(index) | PointKind::Line(index)), ..) => note(input, pinned(index)),
        (Some(PointKind::Takeaway), ..) if takeaway(input).is_some() => lesson_learnt(input),
        (_, Some(finding), _) if is_at_limit(moment, finding) => limit(input, finding),
        (_, Some(finding), _) => trouble(input, finding),
        (.., Some(outcome)) if !moment.is_at_prompt() => ending(input, outcome),
        _ => note(input, moment.note()),
    }
}

/// Whether it has more to show than a note.
pub fn needs_room(moment: &Moment) -> bool {
    let point = moment.tour.and_then(|tour| tour.point);
    // A note at the very end may well speak of the chart.
    !point.is_some_and(|it| matches!(it.kind, PointKind::Note(_) | PointKind::Line(_)))
        && (moment.asked.is_some()
            || moment.outcome.is_some() && !moment.is_at_prompt()
            || trouble_here(moment).is_some())
}

/// Whether it has anything to say, anywhere in the run. Only a desk offers the way to a finding.
pub fn has_news(input: &Input) -> bool {
    let (moment, lesson) = (input.moment, &input.moment.lesson);
    moment.finding.is_some()
        && (input.medium == Medium::Desk
            || trouble_here(moment).is_some()
            || moment.outcome.is_some())
        || lesson.goal.is_some()
        || lesson.takeaway.is_some()
        || !lesson.notes.is_empty()
        || !lesson.questions.is_empty()
}

/// The finding, if its problem or its cause is on show.
fn trouble_here(moment: &Moment) -> Option<&Finding> {
    moment.finding.as_ref().filter(|finding| {
        let lane = &moment.lanes[finding.lane];
        lane.problem.is_some()
            || finding.cause.as_ref().is_some_and(|cause| cause.step == lane.now.step())
    })
}

/// What the two pictures are, for someone who is on their own.
fn pictures(input: &Input) -> Option<String> {
    let is_game = input.moment.snake().is_some();
    (input.medium == Medium::Desk && is_game && !input.moment.is_race())
        .then(|| input.say("guide-pictures"))
}

fn note(input: &Input, note: Option<&Note>) -> Advice {
    let (moment, is_at_desk) = (input.moment, input.medium == Medium::Desk);
    let lesson = &moment.lesson;
    // Until the first steps have been taken, the goal stands under the note, unless it is a point.
    let is_new = moment.stage.move_number() <= lesson.start.move_number.max(1)
        && moment.tour.is_none()
        && !input.medium.is_projected()
        && !moment.is_race();
    let goal = input.quote(lesson.goal.as_ref()).filter(|_| is_new || note.is_none());
    let goal = goal.map(|goal| input.tell(msg!("guide-goal", goal = goal)));
    let has_later = !lesson.notes.is_empty();
    let text = input.quote(note.map(|note| &note.text)).or_else(|| {
        goal.is_none().then(|| input.say(if has_later { "notes-later" } else { "notes-none" }))
    });
    // A lesson that is written around a bug lets it come as a surprise.
    let warning = warning(moment).filter(|_| takeaway(input).is_none());
    let lost = moment.lost_notes.len() + moment.lost_questions.len();
    let lost = (lost > 0).then(|| (msg!("guide-lost", count = lost), Offer::EditLesson));
    let missed = moment.missed_question.map(|index| (msg!("guide-missed"), Offer::Pose(index)));
    let offer = warning.or(lost.or(missed).filter(|_| is_at_desk)).or_else(|| other_pilot(input));
    Advice {
        heading: input.quote(note.and_then(|note| note.title.as_ref())),
        ink: Ink::Read,
        paragraphs: vec![text, goal, pictures(input).filter(|_| is_new)],
        offers: Vec::from_iter(offer),
        urges: false,
    }
}

fn trouble(input: &Input, finding: &Finding) -> Advice {
    let (&Finding { lane, step, .. }, view) = (finding, &input.moment.lanes[finding.lane]);
    let (cause, problem) = (finding.cause.as_ref(), finding.problem.as_ref());
    let why = cause.map(|cause| input.tell(cause.message.clone()));
    let effect = problem.map(|it| input.tell(it.sentence(&view.now.program.code)));
    let (heading, paragraphs, offers) = if view.problem.is_some() {
        let compared = problem.and_then(|it| comparison(input, lane, it.mismatch.as_ref()?));
        let back = cause.map(|it| (msg!("guide-go-to-cause"), Offer::GoTo { lane, step: it.step }));
        // Told by point, each of the cause and the takeaway has its own.
        let takeaway = takeaway(input).filter(|_| input.point().is_none());
        let why = why.filter(|_| input.point().is_none());
        let effect = effect.filter(|_| compared.is_none() || input.point().is_none());
        let next = next_lesson(input).filter(|_| takeaway.is_some());
        if input.moment.excusable().is_some() {
            let what = input.say(match view.problem.as_ref().map(|it| it.kind) {
                Some(ProblemKind::Overflow) => "footage-carry-on-wraps",
                Some(ProblemKind::OutOfBounds) => "footage-carry-on-outside",
                _ => "footage-carry-on-zero",
            });
            let on = (msg!("footage-carry-on"), Offer::PlayOn);
            ("guide-problem", vec![why, Some(what), takeaway], [Some(on), back])
        } else {
            ("guide-problem", vec![compared, why.or(effect), takeaway], [back, next])
        }
    } else {
        let on = problem.map(|_| (msg!("guide-go-to-problem"), Offer::GoTo { lane, step }));
        let later = effect.map(|effect| input.tell(msg!("guide-later", effect = effect)));
        let is_call = view.site().is_some_and(|site| site.kind == SiteKind::Entry);
        (if is_call { "guide-cause-call" } else { "guide-cause" }, vec![why, later], [on, None])
    };
    let offers = offers.into_iter().flatten().collect();
    Advice { heading: Some(input.say(heading)), ink: Ink::Wrong, paragraphs, offers, urges: true }
}

/// Whether a plain program has just used up its steps, which need not be a mistake.
fn is_at_limit(moment: &Moment, finding: &Finding) -> bool {
    let problem = moment.lanes[finding.lane].problem.as_ref();
    moment.snake().is_none() && problem.is_some_and(|it| it.kind == ProblemKind::StepLimit)
}

fn limit(input: &Input, finding: &Finding) -> Advice {
    let (lane, higher) = (finding.lane, input.moment.lesson.step_limit().saturating_mul(RUN_ON));
    let text = input.tell(msg!("input-limit-advice", times = RUN_ON));
    let back = finding
        .cause
        .as_ref()
        .map(|it| (msg!("input-go-to-repetition"), Offer::GoTo { lane, step: it.step }));
    let offers = [(msg!("input-run-on"), Offer::RunOn(higher))].into_iter().chain(back).collect();
    let advice = Advice::new(
        Some(input.say("input-limit-title")),
        Ink::Normal,
        vec![Some(text), takeaway(input)],
    );
    Advice { offers, urges: true, ..advice }
}

fn lesson_learnt(input: &Input) -> Advice {
    let text = input.quote(input.moment.lesson.takeaway.as_ref());
    let offers = match input.moment.outcome {
        Some(outcome) if input.moment.finding.is_none() => ending(input, outcome).offers,
        _ => Vec::from_iter(next_lesson(input)),
    };
    let advice =
        Advice::new(Some(input.say("guide-to-remember")), Ink::Path, vec![text, marks(input)]);
    Advice { offers, urges: true, ..advice }
}

fn marks(input: &Input) -> Option<String> {
    let (right, asked) = input.moment.marks;
    (asked > 0).then(|| input.tell(msg!("guide-marks", right = right, asked = asked)))
}

fn ending(input: &Input, outcome: Outcome) -> Advice {
    let (moment, terms, takeaway) = (input.moment, Terms::of(input.moment), takeaway(input));
    let title = input.quote(moment.note().and_then(|note| note.title.as_ref()));
    let heading = match outcome {
        Outcome::Finished if takeaway.is_some() => Some(input.say("guide-lesson-ended")),
        Outcome::Finished if title.is_some() => title,
        _ => terms.ending.map(|ending| input.tell(ending)),
    };
    let text = takeaway.or_else(|| input.quote(moment.note().map(|note| &note.text)));
    let practise = (!moment.lesson.questions.is_empty() && terms.has_moves)
        .then(|| (msg!("guide-practise"), Offer::Practise));
    let mut offers: Vec<_> =
        [warning(moment), next_lesson(input), practise].into_iter().flatten().collect();
    if offers.is_empty() && terms.has_moves && outcome != Outcome::Won {
        offers = vec![(msg!("guide-steer"), Offer::Steer), (msg!("control-save"), Offer::Save)];
    }
    let ink = if outcome.is_mishap() { Ink::Wrong } else { Ink::Path };
    Advice { heading, ink, paragraphs: vec![text, marks(input)], offers, urges: true }
}

/// The way to what goes wrong elsewhere in the run.
fn warning(moment: &Moment) -> Option<Labelled> {
    let Finding { lane, step, leaked, ref cause, .. } = *moment.finding.as_ref()?;
    let (label, step) = match Terms::of(moment).to_problem {
        Some(label) => (label, step),
        None => (msg!("guide-leaks", count = leaked), cause.as_ref()?.step),
    };
    Some((label, Offer::GoTo { lane, step }))
}

fn other_pilot(input: &Input) -> Option<Labelled> {
    let lanes = &input.moment.lanes;
    let steering = lanes.iter().position(|lane| lane.now.steers)?;
    let other =
        lanes.iter().position(|lane| !lane.now.chooses && lane.now.program.choose().is_some())?;
    let label = msg!("guide-other-pilot", name = &lanes[other].now.program.name);
    let is_current = input.lesson.programs == input.moment.lesson.programs;
    is_current.then_some((label, Offer::SwapLanes(steering, other)))
}

fn next_lesson(input: &Input) -> Option<Labelled> {
    input.has_next_lesson.then(|| (msg!("guide-next-lesson"), Offer::NextLesson))
}

/// None once the user's edits may have made it untrue.
fn takeaway(input: &Input) -> Option<String> {
    let moment = input.moment;
    let text = input.quote(moment.lesson.takeaway.as_ref())?;
    let is_spoilt = moment.finding.is_some() && !input.original.runs_as(&moment.lesson);
    (!is_spoilt).then(|| input.tell(msg!("guide-takeaway", text = text)))
}

/// The true snake over the one that is held, from just before they part.
fn comparison(input: &Input, lane: usize, mismatch: &Mismatch) -> Option<String> {
    let Mismatch::Structure { wanted, held } = mismatch else { return None };
    let agreed =
        wanted.iter().zip(held).take_while(|(wanted, held)| Some(**wanted) == **held).count();
    let first = agreed.saturating_sub(COMPARED - 2);
    let spell = |cells: Vec<Option<Cell>>| {
        let shown = cells.iter().skip(first).take(COMPARED);
        let shown = shown.map(|cell| cell.map_or("?".into(), |it| format!("{},{}", it.x, it.y)));
        let [before, after] =
            [first > 0, cells.len() > first + COMPARED].map(|is_cut| is_cut.then(|| "…".into()));
        let words: Vec<String> = before.into_iter().chain(shown).chain(after).collect();
        words.join(" ")
    };
    let machine = input.moment.lanes[lane].machine();
    let dangling = machine.globals().find(|(_, global)| {
        global.ty.pointee().is_some() && matches!(machine.target(global), Target::Dangling(_))
    });
    let said = [
        msg!("guide-wanted", cells = spell(wanted.iter().copied().map(Some).collect())),
        match dangling {
            _ if !held.is_empty() => msg!("guide-held", cells = spell(held.clone())),
            Some((name, _)) => msg!("guide-held-dangles", name = name),
            None => msg!("guide-held-nothing"),
        },
    ];
    Some(said.map(|line| input.tell(line)).join("\n"))
}
