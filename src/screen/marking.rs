//! What a search's cells show, and the choice of it.

use emath::Rect;

use super::input::Input;
use super::pane::{Pane, Part};
use super::row::{Inline, Row, Widget, Words};
use super::tokens::Medium;
use crate::diagram::cut_top;
use crate::lesson::Marking;
use crate::session::Moment;
use crate::text::{Message, msg};

/// Those that some lane has something to show for.
pub fn markings(moment: &Moment) -> Vec<Marking> {
    let choosers = moment.lanes.iter().filter(|lane| lane.now.chooses);
    let searches = || choosers.clone().filter_map(|it| it.now.program.description.search.as_ref());
    let always = [Marking::Code, Marking::Steps, Marking::Order];
    let key = searches().any(|search| search.key.is_some()).then_some(Marking::Key);
    always.into_iter().chain(key).filter(|_| searches().next().is_some()).collect()
}

pub fn marking_name(marking: Marking) -> Message {
    match marking {
        Marking::Code => msg!("marking-code"),
        Marking::Steps => msg!("marking-steps"),
        Marking::Order => msg!("marking-order"),
        Marking::Key => msg!("marking-key"),
    }
}

/// The viewer's choice, or else the note's.
pub fn of(input: &Input) -> Marking {
    let (moment, noted) = (input.destination, || input.destination.note()?.cells);
    let offered = markings(moment);
    let usual = match offered.contains(&Marking::Key) {
        _ if moment.is_race() => Marking::Steps,
        true => Marking::Key,
        false => Marking::Code,
    };
    let chosen = input.choices.marking.or_else(noted);
    chosen.filter(|marking| offered.contains(marking)).unwrap_or(usual)
}

/// In words. For the codes, what each means.
pub fn words(input: &Input, lane: usize) -> Option<Words> {
    let grid = &input.moment.lanes[lane].now.program.description.search.as_ref()?.grid.text;
    let said = match of(input) {
        Marking::Code => msg!("legend-ways", grid = grid),
        other => msg!("marking-shown", what = marking_name(other)),
    };
    Some(Words::muted(input.tell(said), input.tokens().small))
}

/// At the desk, it is a menu.
pub fn row(input: &Input, lane: usize) -> Row {
    let (marking, small) = (of(input), |text| Words::muted(text, input.tokens().small));
    if input.medium != Medium::Desk || markings(input.moment).is_empty() {
        return Row { left: Vec::from_iter(words(input, lane).map(Into::into)), right: Vec::new() };
    }
    let codes = (marking == Marking::Code).then(|| small(input.say("legend-codes")).into());
    let left = vec![small(input.say("marking-title")).into(), Widget::Marking(marking).into()];
    Row { left, right: Vec::from_iter(codes) }
}

/// A card with that row, over what the tones mean.
pub fn pane(input: &Input, rect: Rect, tones: Vec<Inline>) -> Pane {
    let ((mut pane, mut inner), tokens) = (Pane::card(rect), input.tokens());
    let Row { left, right } = row(input, input.choices.focused());
    for left in [left, right, tones].into_iter().filter(|it| !it.is_empty()) {
        let line = cut_top(&mut inner, tokens.line_height, 0.0);
        pane.add(line, Part::Row(Row { left, right: Vec::new() }));
    }
    pane
}
