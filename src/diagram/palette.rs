//! Every colour, for the window and for exported pictures alike.

use ecolor::Color32;
use emath::Rect;

use super::style::{Ink, Tone};
use crate::c::Piece;

const fn hex(rgb: u32) -> Color32 {
    Color32::from_rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

/// A pale fill, and the strong colour of its edge or its text.
#[derive(Clone, Copy)]
pub struct Hue {
    pub pale: Color32,
    pub strong: Color32,
}

const fn hue(pale: u32, strong: u32) -> Hue {
    Hue { pale: hex(pale), strong: hex(strong) }
}

pub struct Palette {
    pub page: Color32,
    pub card: Color32,
    pub well: Color32,
    pub line: Color32,
    pub text: Color32,
    pub muted: Color32,
    pub sentence: Color32,
    pub written: Hue,
    pub read: Hue,
    pub snake: Hue,
    pub frontier: Hue,
    pub wrong: Hue,
    pub food: Color32,
    /// For lanes and structures in charts.
    pub series: [Color32; 8],
}

pub const LIGHT: Palette = Palette {
    page: hex(0xeff1f6),
    card: hex(0xffffff),
    well: hex(0xf1f3f7),
    line: hex(0xd3d8e0),
    text: hex(0x1c2330),
    muted: hex(0x566071),
    sentence: hex(0xfff6e3),
    written: hue(0xffe1ad, 0xa85400),
    read: hue(0xd6e8fb, 0x0d5fae),
    snake: hue(0xbfe6d7, 0x00755a),
    frontier: hue(0xe6dcfb, 0x6737bd),
    wrong: hue(0xfde3df, 0xbb2418),
    food: hex(0xe2542a),
    series: [
        hex(0xc2410c),
        hex(0x0d5fae),
        hex(0x6737bd),
        hex(0x00755a),
        hex(0xb0256d),
        hex(0x7a6a00),
        hex(0x1c2330),
        hex(0x0b7a8c),
    ],
};

pub const DARK: Palette = Palette {
    page: hex(0x11151c),
    card: hex(0x1c222c),
    well: hex(0x272e3a),
    line: hex(0x3d4656),
    text: hex(0xebeff5),
    muted: hex(0xb4bdcb),
    sentence: hex(0x352e20),
    written: hue(0x5c4213, 0xffbd59),
    read: hue(0x1b3c60, 0x7fbcff),
    snake: hue(0x1d5344, 0x52d6ab),
    frontier: hue(0x3f3068, 0xc3a6ff),
    wrong: hue(0x55241f, 0xff9084),
    food: hex(0xe2542a),
    series: [
        hex(0xff9a62),
        hex(0x7fbcff),
        hex(0xc3a6ff),
        hex(0x52d6ab),
        hex(0xff8cc3),
        hex(0xdccb52),
        hex(0xebeff5),
        hex(0x5fd3e6),
    ],
};

/// How a box is painted.
pub struct Paint {
    pub fill: Color32,
    pub edge: Edge,
    pub dashed: bool,
}

#[derive(Clone, Copy)]
pub struct Edge {
    pub width: f32,
    pub color: Color32,
}

impl Paint {
    /// Thinner on a small box, which the edge would otherwise fill.
    pub fn edge_width(&self, rect: Rect) -> f32 {
        self.edge.width.min(rect.size().max_elem() / 6.0)
    }
}

impl Palette {
    /// Written has a thick edge and read a thin one, so that nothing rests on colour alone.
    pub fn paint(&self, tone: Tone) -> Paint {
        let none = Color32::TRANSPARENT;
        let (fill, width, edge) = match tone {
            Tone::Plain => (self.card, 1.0, self.muted.gamma_multiply(0.6)),
            Tone::Filled => (self.well, 1.0, self.muted.gamma_multiply(0.6)),
            Tone::Snake => (self.snake.pale, 0.0, none),
            Tone::Lively => (self.snake.pale.lerp_to_gamma(self.snake.strong, 0.55), 0.0, none),
            Tone::Ghost => (self.read.pale.lerp_to_gamma(self.read.strong, 0.3), 0.0, none),
            Tone::GhostHead => (self.read.strong, 0.0, none),
            Tone::Head => (self.snake.strong, 0.0, none),
            Tone::Food => (self.food, 0.0, none),
            Tone::Wall => (self.muted, 0.0, none),
            Tone::Written => (self.written.pale, 2.8, self.written.strong),
            Tone::Read => (self.read.pale, 1.3, self.read.strong),
            Tone::Vacant => (none, 1.2, self.muted),
            Tone::Stale => (self.well, 0.0, none),
            Tone::Freed => (self.wrong.pale.gamma_multiply(0.6), 1.3, self.wrong.strong),
            Tone::Leaked => (self.wrong.pale, 2.2, self.wrong.strong),
            Tone::Frontier => (self.frontier.pale, 1.8, self.frontier.strong),
            Tone::Path => (self.snake.pale, 2.2, self.snake.strong),
            Tone::Layer(depth) => {
                let share = emath::lerp(0.06..=0.42, f32::from(depth) / 255.0);
                (self.card.lerp_to_gamma(self.read.strong, share), 0.0, none)
            }
            Tone::Fold => (self.well, 1.0, self.line),
            Tone::Current => (none, 3.2, self.text),
            Tone::Tried => (none, 2.2, self.read.strong),
            Tone::Wrong => (none, 2.6, self.wrong.strong),
            Tone::Tag => (self.wrong.strong, 0.0, none),
            Tone::Solid(color) => (color, 0.0, none),
            Tone::Reply(ink) => (self.ink(ink).gamma_multiply(0.2), 2.5, self.ink(ink)),
        };
        Paint {
            fill,
            edge: Edge { width, color: edge },
            dashed: matches!(tone, Tone::Vacant | Tone::Freed | Tone::Tried),
        }
    }

    pub fn ink(&self, ink: Ink) -> Color32 {
        match ink {
            Ink::Normal => self.text,
            Ink::Muted => self.muted,
            Ink::Tour => self.frontier.pale.lerp_to_gamma(self.frontier.strong, 0.3),
            Ink::Grid => self.line,
            Ink::OnStrong => self.card,
            Ink::Written => self.written.strong,
            Ink::Read => self.read.strong,
            Ink::Frontier => self.frontier.strong,
            Ink::Path => self.snake.strong,
            Ink::Wrong => self.wrong.strong,
            Ink::Exact(color) => color,
        }
    }

    /// The colour of a piece of C.
    pub fn syntax(&self, piece: Piece, text: &str, is_called: bool) -> Color32 {
        match piece {
            Piece::Keyword => self.frontier.strong,
            Piece::Comment => self.muted,
            Piece::Number | Piece::Character | Piece::String => self.snake.strong,
            Piece::Name if is_called => self.read.strong,
            Piece::Name if text.starts_with(char::is_uppercase) => self.snake.strong,
            _ => self.text,
        }
    }
}
