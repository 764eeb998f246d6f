//! Every size and gap of a screen, by name. A diagram's own are in `diagram::tokens`.
//!
//! [`Tokens`] has those that differ from one [`Medium`] to another: the sizes of text, and the
//! heights that go with them. A `SHARE` is a part of the room that is being cut.

pub const GAP: f32 = 8.0;
pub const HALF_GAP: f32 = GAP / 2.0;
/// Between the things in a row.
pub const ITEM_GAP: f32 = 5.0;
pub const PADDING: f32 = 12.0;
pub const RADIUS: f32 = 7.0;
/// Of a chip, or a breakpoint.
pub const SMALL_RADIUS: f32 = 4.0;
pub const CONTROL_HEIGHT: f32 = 32.0;
pub const HEADER_HEIGHT: f32 = 28.0;

pub const TICK: f32 = 12.0;
pub const SMALL: f32 = 13.0;
pub const BODY: f32 = 14.5;
pub const LARGE: f32 = 17.0;
pub const HEADING: f32 = 17.5;
/// On a projector of 1024×768, the back row can read nothing smaller.
pub const LEAST_PROJECTED: f32 = 18.0;

/// What a screen is seen on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    Desk,
    /// Little, and large.
    Projector,
    /// Laid out as the desk is, but nothing on it can be pressed or scrolled.
    Slide,
    /// Laid out as the projector is, but nothing on it can be pressed or scrolled.
    Deck,
}

pub struct Tokens {
    /// The lesson's.
    pub title: f32,
    pub lane_title: f32,
    pub card_title: f32,
    pub guide_heading: f32,
    /// A passage, a sentence or a choice takes the first that fits.
    pub prose: &'static [f32],
    pub sentence: &'static [f32],
    pub choice: &'static [f32],
    pub body: f32,
    /// A pilot's reason, and the chart's title.
    pub caption: f32,
    pub small: f32,
    pub tick: f32,
    /// Of any word, those in diagrams included.
    pub least_text: f32,
    /// The least and the greatest. Between them, code fills its width.
    pub code: [f32; 2],
    pub header_height: f32,
    /// Of a row of small text.
    pub line_height: f32,
    pub variable_height: f32,
    /// With more lanes than this, two show in full.
    pub most_full_lanes: usize,
    /// What a low lane gives to its code, and how many rows to its variables.
    pub low_lane: (f32, f32),
    /// Of a card among searches side by side: its least width, its line of waiting cells, and its
    /// sentence.
    pub narrowest_racer: f32,
    pub racer_strip: f32,
    pub racer_sentence: f32,
}

const DESK: Tokens = Tokens {
    title: HEADING,
    lane_title: HEADING,
    card_title: 16.0,
    guide_heading: 16.0,
    prose: &[LARGE, 16.0, 15.0, 14.0, SMALL],
    sentence: &[LARGE, 16.0, 15.0, 14.0, SMALL],
    choice: &[15.0, SMALL, 11.0],
    body: BODY,
    caption: 14.0,
    small: SMALL,
    tick: TICK,
    least_text: 0.0,
    code: [12.0, 16.0],
    header_height: HEADER_HEIGHT,
    line_height: 20.0,
    variable_height: 19.0,
    most_full_lanes: 2,
    low_lane: (lane::DETAILS_SHARE, 2.0),
    narrowest_racer: 240.0,
    racer_strip: 28.0,
    racer_sentence: 44.0,
};

const PROJECTOR: Tokens = Tokens {
    title: 26.0,
    lane_title: 20.0,
    card_title: 20.0,
    guide_heading: 23.0,
    prose: &[26.0, 24.0, 22.0, 20.0, LEAST_PROJECTED],
    sentence: &[22.0, 20.0, LEAST_PROJECTED],
    choice: &[22.0, 20.0, LEAST_PROJECTED],
    body: 20.0,
    caption: 20.0,
    small: LEAST_PROJECTED,
    tick: 20.0,
    least_text: LEAST_PROJECTED,
    code: [LEAST_PROJECTED, 24.0],
    header_height: 26.0,
    line_height: 24.0,
    variable_height: 24.0,
    narrowest_racer: 325.0,
    racer_strip: 32.0,
    racer_sentence: 58.0,
    ..DESK
};

const SLIDE: Tokens = Tokens {
    title: 21.0,
    prose: &[LARGE, 16.0, 15.0, 14.0, SMALL, 12.0, 11.0],
    sentence: &[LARGE, 16.0, 15.0, 14.0, SMALL, 12.0, 11.0],
    most_full_lanes: 3,
    low_lane: (0.38, 1.0),
    ..DESK
};

impl Medium {
    pub fn tokens(self) -> &'static Tokens {
        match self {
            Self::Desk => &DESK,
            Self::Projector | Self::Deck => &PROJECTOR,
            Self::Slide => &SLIDE,
        }
    }

    pub fn is_projected(self) -> bool {
        matches!(self, Self::Projector | Self::Deck)
    }

    /// A page of any size is laid out in at least this much room, and then scaled.
    pub fn design(self) -> emath::Vec2 {
        if self.is_projected() { projector::DESIGN } else { slide::DESIGN }
    }
}

/// The panes of the desk, and of a slide.
pub mod desk {
    /// The column of the board, the guide and the chart.
    pub const SIDE_SHARE: f32 = 0.29;
    pub const BOARD_SHARE: f32 = 0.47;
    pub const CHART_SHARE: f32 = 0.35;
    pub const TALLEST_CHART: f32 = 190.0;
    pub const FOLDED_HEIGHT: f32 = 34.0;

    pub const PILOT_SIDE_SHARE: f32 = 0.53;
    pub const PILOT_GUIDE_HEIGHT: f32 = 164.0;
    pub const PILOT_GUIDE_SHARE: f32 = 0.7;
    /// Under a searching pilot's board, while it has only a note.
    pub const LOW_GUIDE_HEIGHT: f32 = 112.0;
    /// What a pilot's code keeps before a second structure gets any room.
    pub const PILOT_CODE_HEIGHT: f32 = 330.0;
    pub const STRIP_HEIGHT: f32 = 116.0;
    pub const HEAP_SHARE: f32 = 0.5;
    pub const LIST_HEIGHT: f32 = 168.0;

    /// A whole source, beside its memory.
    pub const SOURCE_SHARE: f32 = 0.4;
    pub const NARROWEST_SOURCE: f32 = 440.0;
    /// The board and the guide, under that memory.
    pub const UNDER_SHARE: f32 = 0.44;
    pub const UNDER_BOARD_SHARE: f32 = 0.47;
    pub const OUTPUT_SHARE: f32 = 0.2;
    /// The same, with room for a menu and what is typed to it.
    pub const TERMINAL_SHARE: f32 = 0.38;
    pub const GUIDE_SHARE: f32 = 0.2;
    pub const LOWEST_GUIDE: f32 = 132.0;
}

/// A program that is a game of its own, while it is paused.
pub mod game {
    use emath::{Vec2, vec2};

    /// The row under the console and the code, with the snake and with all memory.
    pub const UNDER_SHARE: f32 = 0.33;
    pub const MEMORY_SHARE: f32 = 0.44;
    /// On a projector, while a note is about all memory.
    pub const STRESSED_MEMORY_SHARE: f32 = 0.52;
    pub const LOWEST_TOP: f32 = 340.0;
    pub const LOWEST_UNDER: f32 = 150.0;
    pub const GUIDE_SHARE: f32 = 0.33;
    pub const NARROWEST_GUIDE: f32 = 380.0;
    /// The least and the most of its row that the console takes.
    pub const CONSOLE_SHARES: [f32; 2] = [0.44, 0.56];
    /// What its card has besides the cells and the header.
    pub const CONSOLE_MARGINS: Vec2 = vec2(44.0, 48.0);
    /// A narrower header has one button.
    pub const WITH_RESTART: f32 = 400.0;
    pub const SENTENCE_LINES: f32 = 2.5;
    /// The calls, beside the file's name.
    pub const CALLS_SHARE: f32 = 0.35;
    pub const MOST_CALLS: usize = 4;
}

/// Searches side by side.
pub mod race {
    use emath::{Vec2, vec2};

    pub const MOST_CARDS: usize = 4;
    /// What a card has beside its board's cells, and what the board has above and under them.
    pub const BOARD_MARGINS: Vec2 = vec2(36.0, 28.0);
    pub const CODE_ROWS: f32 = 3.0;
    /// With less height, a heap is a line like any other frontier.
    pub const LOWEST_TREE: f32 = 230.0;
    /// A sentence takes so much more height in a narrow card.
    pub const NARROW_SENTENCE: f32 = 1.4;
    /// Under the cards: the guide with only a note and with more, and the card beside it.
    pub const GUIDE: f32 = 88.0;
    pub const ROOMY_GUIDE: f32 = 136.0;
    pub const MARKING_WIDTH: f32 = 370.0;
    /// The row under cards that have no code, and the code in it.
    pub const UNDER_SHARE: f32 = 0.32;
    pub const CODE_SHARE: f32 = 0.44;
}

/// The panes of a projector, and of a deck.
pub mod projector {
    use emath::{Vec2, vec2};

    pub const DESIGN: Vec2 = vec2(1024.0, 768.0);

    /// The band of words along the bottom: its first row, and what its text aims to keep within.
    pub const HEADING_HEIGHT: f32 = 32.0;
    pub const TEXT_HEIGHT: f32 = 96.0;
    pub const TEXT_HEIGHT_UNDER_LANES: f32 = 66.0;
    /// So that a short note and a longer one leave the pictures where they are.
    pub const LOWEST_TEXT: f32 = 64.0;
    pub const MOST_BAND_SHARE: f32 = 0.45;
    pub const FIELD_WIDTH: f32 = 400.0;
    pub const CHOICE_PADDING: f32 = 4.0;
    /// Points whose dots would take more of the band than this are counted in figures.
    pub const DOTS_SHARE: f32 = 0.3;
    pub const DOT_PITCH: f32 = 14.0;
    pub const DOT: f32 = 9.0;
    pub const PRESENT_DOT: f32 = 13.0;

    /// A structure's picture at scale 1: the height of a row, and the width of a segment.
    pub const STRUCTURE: Vec2 = vec2(80.0, 140.0);
    pub const MOST_STRUCTURE_SCALE: f32 = 1.6;
    pub const MEMORY_HEIGHT: [f32; 2] = [170.0, 400.0];
    pub const QUEUE_HEIGHT: f32 = 128.0;
    pub const HEAP_HEIGHT: f32 = 300.0;
    pub const FOLDED_HEIGHT: f32 = 34.0;

    /// The row of the board and the code: the least, and what it keeps when the point is about
    /// the data, about nothing in particular, and about the code.
    pub const LOWEST_TOP: f32 = 164.0;
    pub const TOP_OVER_DATA: f32 = 246.0;
    pub const USUAL_TOP: f32 = 330.0;
    pub const TOP_FOR_CODE: f32 = 370.0;
    pub const LOWEST_CHART: f32 = 340.0;
    /// What the board may take of that row even if lines of code must then wrap.
    pub const BOARD_SHARE: f32 = 0.38;
    pub const BOARD_SHARE_FOR_CODE: f32 = 0.3;
    pub const PILOT_BOARD_SHARE: f32 = 0.5;
    pub const LARGE_BOARD_SHARE: f32 = 0.61;
    pub const OUTPUT_SHARE: f32 = 0.3;
    /// A smaller board's card has no line of facts, and a narrower one no legend.
    pub const BOARD_WITH_FACTS: Vec2 = vec2(370.0, 330.0);
    pub const BOARD_WITH_LEGEND: f32 = 470.0;
    /// What a board's card has besides its cells and that line.
    pub const BOARD_MARGINS: Vec2 = vec2(52.0, 42.0);
    /// A board of more cells gets the room unless a note says otherwise.
    pub const MANY_CELLS: i32 = 400;

    /// So many lines of code are seen together at least, and so many before it grows larger.
    pub const FEWEST_CODE_ROWS: f32 = 6.0;
    pub const AMPLE_CODE_ROWS: f32 = 8.0;
    /// But so many when the point is about the board.
    pub const CODE_ROWS_UNDER_BOARD: f32 = 4.0;
    pub const SENTENCE_BESIDE_BOARD: f32 = 98.0;
    pub const NARROWEST_SENTENCE: f32 = 270.0;
    pub const WIDEST_SENTENCE: f32 = 340.0;
    pub const LOWEST_SENTENCE: f32 = 58.0;
    pub const SENTENCE_SHARE: f32 = 0.2;
}

pub mod slide {
    use emath::{Vec2, vec2};

    /// A slide of any size is laid out in at least this much room, and then scaled.
    pub const DESIGN: Vec2 = vec2(1366.0, 768.0);
    pub const HEADING_HEIGHT: f32 = 48.0;
    pub const PROGRESS: Vec2 = vec2(180.0, 6.0);
}

/// A worksheet, on a page that is 1,000 wide.
pub mod paper {
    use emath::{Vec2, vec2};

    pub const PAGE_WIDTH: f32 = 1000.0;
    pub const MARGIN: f32 = 64.0;
    /// For a question's number.
    pub const INDENT: f32 = 34.0;
    pub const QUESTION_GAP: f32 = 20.0;
    pub const BLANK_HEIGHT: f32 = 34.0;
    pub const RULE_WIDTH: f32 = 1.0;
    pub const TICK_BOX_INSET: Vec2 = vec2(2.0, 3.0);
    pub const CAPTION_HEIGHT: f32 = 22.0;

    pub const TITLE: f32 = 28.0;
    pub const ANSWER: f32 = 20.0;
    pub const TEXT: f32 = 18.0;
    pub const ASIDE: f32 = 17.0;
    pub const CAPTION: f32 = 14.5;
    pub const LOCALS: f32 = 13.5;
    pub const FOOTER: f32 = 13.0;

    pub const MEMORY: Vec2 = vec2(440.0, 340.0);
    pub const LARGE_BOARD: Vec2 = vec2(420.0, 335.0);
    pub const SMALL_BOARD: Vec2 = vec2(300.0, 235.0);
    pub const QUEUE_HEIGHT: f32 = 84.0;
    pub const HEAP_HEIGHT: f32 = 210.0;
    pub const BODY_HEIGHT: f32 = 150.0;
}

/// Inside a lane's card.
pub mod lane {
    use emath::{Vec2, vec2};

    /// Its colour, down its side.
    pub const STRIPE: Vec2 = vec2(4.0, 26.0);
    /// How far its header reaches into the card's padding.
    pub const LIFT: f32 = 2.0;
    /// A narrower header leaves out the phase.
    pub const WIDE_HEADER: f32 = 680.0;
    /// What a folded lane needs to have left, to show its sentence.
    pub const NARROWEST_ASIDE: f32 = 150.0;
    pub const PICTURE_BESIDE_OUTPUT_SHARE: f32 = 0.76;

    /// The code, the sentence and the variables, under the picture.
    pub const DETAILS_SHARE: f32 = 0.47;
    pub const TALLEST_DETAILS: f32 = 330.0;
    pub const ROOMY_DETAILS: f32 = 200.0;
    pub const LOW: f32 = 260.0;
    pub const CODE_SHARE: f32 = 0.56;
    pub const NARROWEST_CODE: f32 = 405.0;
    pub const MOST_CODE_SHARE: f32 = 0.7;

    pub const TALLEST_SENTENCE: f32 = 130.0;
    pub const MEMORY_SENTENCE_HEIGHT: f32 = 54.0;
    pub const PILOT_SENTENCE_HEIGHT: f32 = 50.0;
    pub const SENTENCE_PADDING: Vec2 = vec2(10.0, 5.0);
    /// Of a pilot's counts, which run to four digits.
    pub const COUNTS_WIDTH: f32 = 220.0;
    /// With this much room, a pilot's code can spare a second row for its variables.
    pub const ROOMY_PILOT: f32 = 340.0;

    pub const PHASE_HEIGHT: f32 = 21.0;
    pub const CHIP_EDGE: f32 = 1.0;
    pub const CHIP_GAP: f32 = 3.0;
    pub const CHIP_PADDING: f32 = 4.0;
}

/// Inside the cards around the lanes.
pub mod side {
    use emath::{Vec2, vec2};

    /// What a board's card has besides its cells.
    pub const BOARD_MARGINS: Vec2 = vec2(40.0, 62.0);
    pub const LOWEST_BOARD: f32 = 150.0;
    /// How far these reach into their cards' padding.
    pub const BOARD_REACH: Vec2 = vec2(4.0, 2.0);
    pub const STRUCTURE_REACH: Vec2 = vec2(0.0, 3.0);
    pub const CHART_REACH: Vec2 = vec2(0.0, 2.0);
    pub const SWATCH: f32 = 14.0;
    pub const SWATCH_RADIUS: f32 = 3.0;
    pub const SWATCH_EDGE_SHARE: f32 = 0.7;
}

pub mod chart {
    /// Of a move's width, its bars take this much, and each fills this much of its own place.
    pub const BARS_SHARE: f64 = 0.8;
    pub const BAR_SHARE: f64 = 0.88;
    pub const HEADROOM: f64 = 1.12;
    pub const MOST_LEVELS: f64 = 3.5;
    pub const AXIS_WIDTH: f32 = 22.0;
    /// What is still to come is only tinted and outlined.
    pub const TINT: f32 = 0.16;
    pub const EDGE_TINT: f32 = 0.6;
    pub const EDGE: f32 = 0.7;
}

pub mod guide {
    pub const HEADING_GAP: f32 = 3.0;
    /// A wider card sets a question's choices side by side.
    pub const WIDE: f32 = 500.0;
    pub const CHOICES_SHARE: f32 = 0.6;
    pub const LOWEST_CHOICE: f32 = 16.0;
    pub const TALLEST_CHOICE: f32 = 44.0;
    pub const TALLEST_CHOICE_IN_A_ROW: f32 = 30.0;
}

/// Text that wraps.
pub mod prose {
    /// At size 1. A blank line takes less room than a line of text.
    pub const LINE_HEIGHT: f32 = 1.3;
    pub const BLANK_LINE_HEIGHT: f32 = 0.45;
    /// Code looks larger than text of the same size.
    pub const CODE_IS_SMALLER_BY: f32 = 1.0;
}

pub mod code {
    use emath::{Vec2, vec2};

    /// At size 1.
    pub const CHARACTER_WIDTH: f32 = 0.602;
    pub const LINE_HEIGHT: f32 = 1.27;
    /// In characters: for the line numbers, and after the longest line.
    pub const GUTTER: f32 = 4.8;
    /// The same on a projector, besides the digits. No breakpoint is set there.
    pub const PROJECTED_GUTTER: f32 = 1.6;
    /// The desk's code is no larger than lets so many fit.
    pub const FEWEST_COLUMNS: usize = 50;
    pub const MARGIN: f32 = 0.5;
    pub const PADDING: f32 = 4.0;
    pub const NUMBER_IS_SMALLER_BY: f32 = 1.5;
    pub const NUMBER_GAP: f32 = 9.0;
    /// Beside the line that has run, and around the one that is next.
    pub const BAR_WIDTH: f32 = 4.0;
    pub const OUTLINE: f32 = 1.5;
    pub const OUTLINE_RADIUS: f32 = 3.0;
    pub const BREAKPOINT_INSET: Vec2 = vec2(5.5, 1.0);
    pub const BREAKPOINT_EDGE: f32 = 1.2;
}
