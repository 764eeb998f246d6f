//! The sizes that diagrams share, and that of every word in them.
//!
//! A shape's own proportions are at the top of its file. A `SHARE` is a part of a cell's side.

use emath::{Vec2, vec2};

/// The size of some text: so much for each unit of scale or of a cell's side, within bounds.
pub struct TextSize {
    pub each: f32,
    least: f32,
    most: f32,
}

impl TextSize {
    const fn new(each: f32, least: f32, most: f32) -> Self {
        Self { each, least, most }
    }

    pub fn at(&self, scale: f32) -> f32 {
        (self.each * scale).clamp(self.least, self.most)
    }
}

const ANY: f32 = f32::INFINITY;

// By the scale of a structure.
pub const TILE_NAME: TextSize = TextSize::new(20.0, 0.0, ANY);
pub const TILE_VALUE: TextSize = TextSize::new(14.0, 12.0, ANY);
pub const SLOT_INDEX: TextSize = TextSize::new(13.0, 11.5, ANY);
pub const MARKER: TextSize = TextSize::new(14.5, 12.5, ANY);
pub const POINTER_SIGN: TextSize = TextSize::new(17.0, 0.0, ANY);
pub const MEMORY_WORD: TextSize = TextSize::new(14.5, 0.0, ANY);
pub const FIELD_NAME: TextSize = TextSize::new(12.5, 0.0, ANY);
pub const FIELD_VALUE: TextSize = TextSize::new(16.5, 0.0, ANY);

// By the side of a cell.
pub const AXIS_NUMBER: TextSize = TextSize::new(0.32, 11.5, 14.0);
pub const SEGMENT_NAME: TextSize = TextSize::new(0.52, 11.0, 26.0);
pub const CYCLE_NUMBER: TextSize = TextSize::new(0.25, 9.5, 14.0);
pub const SEARCH_CODE: TextSize = TextSize::new(0.32, 11.0, ANY);
pub const SEARCH_NUMBER: TextSize = TextSize::new(0.46, 10.5, 26.0);
pub const COPIES: TextSize = TextSize::new(0.42, 0.0, ANY);

pub const NOTICE_SIZE: f32 = 15.0;
pub const NOTICE_PITCH: f32 = 1.3;
pub const CAPTION_SIZE: f32 = 14.5;
pub const TAG_SIZE: f32 = 14.0;
/// At size 1: close for the fixed-width face, and generous for the others.
pub const LETTER_WIDTH: f32 = 0.61;

/// A structure folds sooner than shrink further.
pub const LEAST_SCALE: f32 = 0.68;
pub const GREATEST_SCALE: f32 = 1.6;
/// The largest text for which a row of tiles has room at scale 1.
pub const TEXT_AT_SCALE_ONE: f32 = 19.0;
pub const TILE_PADDING: f32 = 5.0;

// At scale 1.
pub const TILE_RADIUS: f32 = 6.0;
pub const FIELD_RADIUS: f32 = 4.0;
/// From the edge of a row's place to the middle of its markers' text.
pub const MARKER_INSET: f32 = 9.0;

/// Room for a board's numbers on the left and at the top, and for an outline on the other sides.
pub const LEADING: Vec2 = vec2(21.0, 19.0);
pub const TRAILING: f32 = 7.0;
pub const LARGEST_SIDE: f32 = 96.0;
/// On cells with a smaller side, each of these is left out.
pub const LEAST_FOR_GRID: f32 = 7.0;
pub const LEAST_FOR_ARROWS: f32 = 13.0;
pub const LEAST_FOR_NAMES: f32 = 14.0;
pub const LEAST_FOR_AXIS: f32 = 17.0;
pub const LEAST_FOR_CODES: f32 = 26.0;
pub const LEAST_FOR_NUMBERS: f32 = 30.0;
/// The same, as multiples of a scene's least text.
pub const TEXTS_FOR_NAMES: f32 = 1.05;
pub const TEXTS_FOR_AXIS: f32 = 1.45;
pub const TEXTS_FOR_CODES: f32 = 1.72;
/// What its numbers take of a board's room, in the same measure.
pub const TEXTS_LEADING: Vec2 = vec2(1.6, 1.25);

pub const BODY_SHARE: f32 = 0.8;
pub const HEAD_SHARE: f32 = 0.92;
pub const FOOD_SHARE: f32 = 0.62;
pub const NAME_SHARE: f32 = 0.72;
pub const NUMBER_SHARE: f32 = 0.9;
pub const MISSING_SHARE: f32 = 0.94;
pub const GHOST_SHARE: f32 = 0.62;
pub const GHOST_HEAD_SHARE: f32 = 0.86;
/// Of a search's mark on a cell.
pub const MARK_INSET_SHARE: f32 = 0.05;
pub const MARK_RADIUS_SHARE: f32 = 0.13;
pub const OUTLINE_RADIUS: f32 = 3.0;
/// How large a Chinese character is on a game's screen, as a share of its row's height.
pub const WIDE_LETTER_SHARE: f32 = 0.9;
