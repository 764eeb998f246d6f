//! The cards around a game's lanes: the board, and a pilot's structures.

use emath::{Rect, vec2};

use super::input::Input;
use super::pane::{Pane, Part, Picture};
use super::row::{Inline, Row, Widget, Words};
use super::tokens::projector::{BOARD_WITH_FACTS, BOARD_WITH_LEGEND, MANY_CELLS, QUEUE_HEIGHT};
use super::tokens::side::{BOARD_MARGINS, BOARD_REACH, LOWEST_BOARD, STRUCTURE_REACH};
use super::tokens::{GAP, HALF_GAP, ITEM_GAP, Medium, PADDING, lane};
use super::{marking, state};
use crate::diagram::{Ink, Reply, Subject, Tone, cut_bottom, cut_top};
use crate::lesson::Answer;
use crate::session::{Frontier, SnakeView, Solution, Stage, Verdict, cells_in, direction_word};
use crate::text::msg;

/// How high the board's card is at `width`, if it may be `most`.
pub fn board_height(snake: &SnakeView, width: f32, most: f32) -> f32 {
    let cells = (width - BOARD_MARGINS.x) * snake.board.rows as f32 / snake.board.cols as f32;
    (cells + BOARD_MARGINS.y).clamp(LOWEST_BOARD, most.max(LOWEST_BOARD))
}

pub fn is_vast(input: &Input) -> bool {
    input.moment.snake().is_some_and(|it| it.board.rows * it.board.cols > MANY_CELLS)
}

/// The focused lane's painting. The legend is that of a search.
pub fn board(input: &Input, snake: &SnakeView, rect: Rect, has_legend: bool) -> Pane {
    let ((mut pane, inner), tokens) = (Pane::card(rect), input.tokens());
    let mut inner = inner.expand2(BOARD_REACH);
    if input.medium.is_projected() {
        let row = match has_legend {
            true if rect.width() >= BOARD_WITH_LEGEND => Some(legend(input)),
            _ if (rect.size() - BOARD_WITH_FACTS).min_elem() >= 0.0 => {
                Some(facts(input, snake, true))
            }
            _ => None,
        };
        if let Some(left) = row {
            let line = cut_bottom(&mut inner, tokens.line_height, 0.0).shrink2(vec2(HALF_GAP, 0.0));
            pane.add(line, Part::Row(Row { left, right: Vec::new() }));
        }
        return pane.with(inner, painting(input, snake, input.choices.focused()));
    }
    let mut line = || cut_bottom(&mut inner, tokens.line_height, 0.0).shrink2(vec2(GAP, 0.0));
    let left = facts(input, snake, !has_legend);
    let right = if has_legend { legend(input) } else { Vec::new() };
    pane.add(line(), Part::Row(Row { left, right }));
    if has_legend {
        pane.add(line(), Part::Row(marking::row(input, input.choices.focused())));
    }
    pane.with(inner, painting(input, snake, input.choices.focused()))
}

pub fn painting(input: &Input, snake: &SnakeView, lane: usize) -> Part {
    let searches = input.moment.lanes[lane].search.is_some();
    let subject = if searches { Subject::Search(marking::of(input)) } else { Subject::Board };
    let picture = state::picture(input, lane, subject);
    Part::Picture(Picture { reply: reply(input, snake), ..picture })
}

fn facts(input: &Input, snake: &SnakeView, with_heading: bool) -> Vec<Inline> {
    let heading = snake.heading.filter(|_| with_heading);
    let facts = [
        Some(msg!("status-length", length = snake.length)),
        Some(msg!("status-score", score = snake.score)),
        heading.map(|heading| msg!("status-heading", direction = direction_word(heading))),
    ];
    let fact = |fact| {
        let words = Words::muted(input.tell(fact), input.tokens().small);
        [words.into(), Inline::Space(PADDING - ITEM_GAP)]
    };
    facts.into_iter().flatten().flat_map(fact).collect()
}

/// What the tones of a search mean.
pub fn legend(input: &Input) -> Vec<Inline> {
    let entry = |(tone, word)| {
        let word = Words::muted(input.say(word), input.tokens().small);
        [Inline::Space(HALF_GAP), Inline::Swatch(tone), word.into()]
    };
    let tones = [
        (Tone::Written, "legend-new"),
        (Tone::Frontier, "legend-frontier"),
        (Tone::Current, "legend-current"),
        (Tone::Path, "legend-path"),
    ];
    tones.into_iter().flat_map(entry).collect()
}

/// Marks the cells of a reply and, once a path is judged, the one that the search finds.
fn reply(input: &Input, snake: &SnakeView) -> Reply {
    let on_board = |answer: &Answer| matches!(answer, Answer::Cell(_) | Answer::Path);
    let Some((asked, _)) = input.question().filter(|(_, it)| on_board(&it.answer)) else {
        return Reply::default();
    };
    let (reply, ink) = match &asked.verdict {
        Some(Verdict { reply, is_right, .. }) => {
            (reply.as_deref().unwrap_or_default(), if *is_right { Ink::Path } else { Ink::Wrong })
        }
        None => (&*input.choices.reply, Ink::Read),
    };
    let cells = cells_in(reply).into_iter().filter(|&cell| snake.board.contains(cell));
    let path = match asked.verdict.as_ref().map(|verdict| &verdict.solution) {
        Some(Solution::Path { head, found, .. }) => [&[*head][..], found].concat(),
        _ => Vec::new(),
    };
    Reply { cells: cells.map(|cell| (cell, ink)).collect(), path }
}

/// What holds a lane's waiting cells, in a word.
pub fn frontier_title(input: &Input, lane: usize) -> String {
    input.say(match input.moment.lanes[lane].frontier() {
        Some(Frontier::Queue(_)) | None => "card-queue",
        Some(Frontier::Stack(_)) => "frontier-stack",
        Some(Frontier::Heap(_)) => "frontier-heap",
        Some(Frontier::Pool(_)) => "frontier-pool",
        Some(Frontier::List(_)) => "frontier-list",
        Some(Frontier::Calls(_)) => "frontier-calls",
    })
}

/// That word, and which cell leaves, if the program says.
pub fn rule(input: &Input, lane: usize) -> Option<String> {
    let search = input.moment.lanes[lane].now.program.description.search.as_ref()?;
    let (name, rule) = (frontier_title(input, lane), input.quote(search.rule.as_ref())?);
    Some(input.tell(msg!("frontier-rule", name = name, rule = rule)))
}

/// The focused pilot's frontier, stack or list. One card `offers` the choice of the list.
pub fn structure(
    input: &Input,
    snake: &SnakeView,
    rect: Rect,
    subject: Subject,
    offers: bool,
) -> Pane {
    let ((mut pane, inner), tokens) = (Pane::card(rect), input.tokens());
    let (moment, focused, mut inner) =
        (input.moment, input.choices.focused(), inner.expand2(STRUCTURE_REACH));
    let search = moment.lanes[focused].search.as_ref();
    let (waiting, pushed) = search.map_or((0, 0), |it| (it.waiting.len(), it.path.len()));
    let (title, count) = match subject {
        Subject::Frontier => {
            (frontier_title(input, focused), msg!("count-waiting", count = waiting))
        }
        Subject::Stack => (input.say("card-stack"), msg!("count-cells", count = pushed)),
        _ => (input.say("card-list"), msg!("count-cells", count = snake.length)),
    };
    let mut header = Row::of(Words::bold(title, tokens.card_title));
    if !moment.is_asking() {
        let count = Words::muted(input.tell(count), tokens.small);
        header.left.extend([Inline::Space(HALF_GAP), count.into()]);
    }
    let is_on = input.choices.shows_list;
    let offers_list = offers
        && search.is_some()
        && input.medium == Medium::Desk
        && matches!(moment.stage, Stage::Choose(_));
    header.right.extend(offers_list.then(|| Widget::ShowList { is_on }.into()));
    if let Some(codes) = codes(input).filter(|_| subject != Subject::Body) {
        let width = input.measure.width(&codes.text, codes.face, codes.size);
        if 2.0 * width <= inner.width() {
            header.right.push(codes.into());
        } else if width <= inner.width() && rect.height() >= QUEUE_HEIGHT + tokens.line_height {
            pane.add(cut_bottom(&mut inner, tokens.line_height, 0.0), Part::Row(Row::of(codes)));
        }
    }
    pane.add(cut_top(&mut inner, tokens.header_height - lane::LIFT, 0.0), Part::Row(header));
    match subject {
        Subject::Body => pane.with(inner, state::structure(input, focused)),
        _ => pane.with(inner, Part::Picture(state::picture(input, focused, subject))),
    }
}

/// What a search's cells show, where the board cannot spare a line for it.
fn codes(input: &Input) -> Option<Words> {
    let words = marking::words(input, input.choices.focused());
    words.filter(|_| input.medium.is_projected() && !is_vast(input))
}
