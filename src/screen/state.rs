//! What is said of a lane's state: its sentence, counts, phase, variables and output.

use emath::Align;

use super::input::Input;
use super::pane::{Chip, Mood, Output, Part, Picture, Sentence, Variables};
use super::row::{Inline, Words};
use super::terms::Terms;
use crate::diagram::{Ink, Reply, Subject};
use crate::machine::Object;
use crate::session::{Activity, LaneView, Phase, Transcript};
use crate::text::msg;

const MOST_VARIABLES: usize = 40;

pub fn picture(input: &Input, lane: usize, subject: Subject) -> Picture {
    let name = input.say(match subject {
        Subject::Board | Subject::Search(_) => "picture-board",
        Subject::Body => "picture-body",
        Subject::Memory => "picture-memory",
        Subject::Console => "footage-picture",
        Subject::Frontier | Subject::Waiting => "picture-queue",
        Subject::Stack => "picture-stack",
    });
    Picture { lane, subject, name, reply: Reply::default(), least_text: input.tokens().least_text }
}

/// Whatever holds a lane's snake, or all its memory.
pub fn structure(input: &Input, lane: usize) -> Part {
    let shows_memory = input.choices.shows_memory.contains(&lane);
    let subject = if shows_memory { Subject::Memory } else { Terms::of(input.moment).subject };
    Part::Picture(picture(input, lane, subject))
}

/// What a lane's last step did, unless that might give an answer away.
pub fn said(input: &Input, lane: usize) -> String {
    let moment = input.moment;
    match moment.asked.as_ref().filter(|_| moment.is_asking()) {
        Some(asked) if asked.lane == lane && input.medium.is_projected() => {
            input.say("question-line-in-blue")
        }
        Some(asked) if asked.lane == lane => input.say("question-next-line"),
        Some(_) => String::new(),
        // It would be gone before it could be read.
        None if moment.is_passing => String::new(),
        None => moment.lanes[lane].sentence(moment, input.language),
    }
}

pub fn sentence(input: &Input, lane: usize) -> Part {
    let view = &input.moment.lanes[lane];
    let mood = match view.activity {
        _ if input.moment.is_asking() || input.moment.is_passing => Mood::Idle,
        _ if view.problem.is_some() || view.lost > 0 => Mood::Wrong,
        Activity::Working => Mood::Working,
        Activity::Waiting | Activity::Done => Mood::Idle,
    };
    let is_centred = input.medium.is_projected() || input.moment.footage.is_some();
    let align = if is_centred { Align::Center } else { Align::Min };
    Part::Sentence(Sentence {
        align,
        lane,
        text: said(input, lane),
        mood,
        sizes: input.tokens().sentence,
    })
}

/// None while they would give an answer away.
pub fn counts(input: &Input, lane: usize) -> Option<Inline> {
    let LaneView { steps, writes, .. } = &input.moment.lanes[lane];
    (steps.total > 0 && !input.moment.is_asking()).then(|| {
        let counts = input.tell(msg!(
            "lane-counts",
            step = steps.so_far,
            steps = steps.total,
            write = writes.so_far,
            writes = writes.total
        ));
        let words = Words::muted(counts, input.tokens().small);
        match input.medium.is_projected() {
            true => words.into(),
            false => Inline::Explained(words, input.say("lane-counts-tip")),
        }
    })
}

/// Which of its two pictures a move is changing.
pub fn phase(input: &Input, lane: usize) -> Vec<Inline> {
    let pill = |phase| {
        let word = if phase == Phase::Picture { "phase-painting" } else { "phase-storing" };
        Inline::Pill(Words::plain(input.say(word), input.tokens().small))
    };
    Vec::from_iter(input.moment.lanes[lane].phase.map(pill))
}

/// The innermost call's variables, the newest last.
pub fn locals(input: &Input, lane: usize) -> Vec<Chip> {
    let machine = input.moment.lanes[lane].machine();
    let locals = machine.calls().next_back().map(|(_, locals)| locals).unwrap_or_default();
    let older = locals.len().saturating_sub(MOST_VARIABLES);
    let local = |(name, object): (&str, Object)| {
        let value = input.moment.spell(machine, &object, input.language);
        chip(input, lane, (name, Ink::Muted), (value, Some(object)))
    };
    locals.into_iter().skip(older).map(local).collect()
}

/// `chips`, and then the watches.
pub fn variables(input: &Input, lane: usize, mut chips: Vec<Chip>) -> Part {
    let (machine, tokens) = (input.moment.lanes[lane].machine(), input.tokens());
    let watches = input.lesson.watches.iter().filter(|watch| !watch.trim().is_empty());
    chips.extend(watches.map(|watch| {
        let value = input.moment.watch(machine, watch, input.language);
        chip(input, lane, (watch, Ink::Read), value.unwrap_or(("–".into(), None)))
    }));
    let (size, row_height) = (tokens.small, tokens.variable_height);
    Part::Variables(Variables { lane, chips, size, row_height })
}

fn chip(
    input: &Input,
    lane: usize,
    (name, ink): (&str, Ink),
    (value, object): (String, Option<Object>),
) -> Chip {
    let is_written = object.as_ref().is_some_and(|it| input.moment.lanes[lane].wrote(it));
    Chip { name: name.into(), ink, value, is_written, object }
}

pub fn output(input: &Input, lane: usize, heading: Option<Words>) -> Part {
    let (Transcript { text, typed, cut }, tokens) =
        (&input.moment.lanes[lane].transcript, input.tokens());
    let has_prompt = input.moment.is_at_prompt() && input.takes_input();
    let lead =
        if *cut > 0 { input.tell(msg!("input-cut", count = *cut)) + "\n" } else { String::new() };
    let shown = text.strip_suffix('\n').filter(|_| !has_prompt).unwrap_or(text);
    let place = |at: usize| lead.len() + at.min(shown.len());
    let typed = typed.iter().map(|it| place(it.start)..place(it.end)).collect();
    let text = match text.is_empty() && !has_prompt {
        true => Words::muted(input.say("card-no-output"), tokens.small),
        false => Words::mono(format!("{lead}{shown}"), tokens.body),
    };
    Part::Output(Output { lane, heading, text, typed, has_prompt })
}

pub fn output_heading(input: &Input) -> Words {
    let title = if input.moment.has_input() { "input-and-output" } else { "card-output" };
    Words::bold(input.say(title), input.tokens().body)
}
