//! What a game's last line did to its screen.

use super::LaneView;

use crate::console::{Position, Terminal};
use crate::text::{Message, msg};

/// The most letters that a sentence quotes.
const QUOTED: usize = 40;

/// A cut is marked, and a backtick would end the quotation.
pub(super) fn quoted(text: &str) -> String {
    let mut letters = text.chars().map(|it| if it == '`' { '\'' } else { it });
    let start: String = letters.by_ref().take(QUOTED).collect();
    start + if letters.next().is_some() { "…" } else { "" }
}

impl LaneView {
    /// The cells that the last line printed, in reading order.
    pub fn printed_cells(&self) -> Vec<Position> {
        let rows = self.machine().console().terminal().rows().enumerate();
        let cells = rows.flat_map(|(row, cells)| {
            let is_new = |&column: &usize| {
                cells[column].width > 0 && self.has_just_drawn(cells[column].step)
            };
            (0..cells.len()).filter(is_new).map(move |column| Position { column, row })
        });
        cells.collect()
    }

    /// The letter that the picture puts on a cell.
    fn segment_named_at(&self, Position { column, row }: Position) -> Option<String> {
        let mut shown = self.snakes.found.as_ref()?.on_screen(self.machine()).into_iter();
        shown
            .find(|(at, _)| (at.x as usize, at.y as usize) == (column, row))
            .map(|(_, it)| it.name())
    }

    /// None if it has left the screen and its cursor alone.
    pub(super) fn printing(&self) -> Option<Message> {
        let [before, now] = [&self.before, self.machine()].map(|it| it.console().terminal());
        let cells = self.printed_cells();
        let is_blank = |terminal: &Terminal| terminal.extent().rows == 0;
        let (Some(&Position { column, row }), Some(last)) = (cells.first(), cells.last()) else {
            let Position { column, row } = now.cursor();
            return match () {
                () if is_blank(now) && !is_blank(before) => Some(msg!("footage-say-cleared")),
                () if now.cursor() == before.cursor() => None,
                () => Some(msg!("footage-say-cursor", column = column, row = row)),
            };
        };
        let text = |terminal: &Terminal| -> String {
            cells
                .iter()
                .map(|&at| terminal.cell(at))
                .filter(|it| it.width > 0)
                .map(|it| it.letter)
                .collect()
        };
        let (old, new) = (text(before), text(now));
        // Spaces in another colour draw something, and wipe out nothing.
        let is_plain = now.cell(cells[0]).style.background == now.blank().background;
        Some(match (old.trim(), new.trim()) {
            _ if last.row > row => {
                msg!(
                    "footage-say-printed-rows",
                    rows = cells.chunk_by(|one, next| one.row == next.row).count(),
                    column = column,
                    row = row
                )
            }
            (old, "") if is_plain && !old.is_empty() => {
                msg!("footage-say-erased", text = quoted(old), column = column, row = row)
            }
            (_, "") => {
                msg!("footage-say-spaces", count = new.chars().count(), column = column, row = row)
            }
            _ if let Some(name) = self.segment_named_at(cells[0]).filter(|_| cells.len() == 1) => {
                msg!("found-printed", text = quoted(&new), column = column, row = row, name = name)
            }
            _ => msg!(
                "footage-say-printed",
                text = quoted(new.trim_end()),
                column = column,
                row = row
            ),
        })
    }
}
