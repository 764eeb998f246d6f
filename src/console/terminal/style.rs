//! The colours of a cell.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Color {
    /// As xterm counts them: black, red, green, yellow, blue, magenta, cyan and white, the same
    /// eight bright, a cube of 216, and 24 greys.
    Indexed(u8),
    Rgb([u8; 3]),
}

/// Those of Windows' console.
const SIXTEEN: [u32; 16] = [
    0x0c0c0c, 0xc50f1f, 0x13a10e, 0xc19c00, 0x0037da, 0x881798, 0x3a96dd, 0xcccccc, 0x767676,
    0xe74856, 0x16c60c, 0xf9f1a5, 0x3b78ff, 0xb4009e, 0x61d6d6, 0xf2f2f2,
];

impl Color {
    pub fn rgb(self) -> [u8; 3] {
        match self {
            Self::Rgb(rgb) => rgb,
            Self::Indexed(index @ ..16) => {
                [16, 8, 0].map(|shift| (SIXTEEN[usize::from(index)] >> shift) as u8)
            }
            Self::Indexed(index @ ..232) => [36, 6, 1]
                .map(|unit| (index - 16) / unit % 6)
                .map(|level| if level == 0 { 0 } else { 55 + 40 * level }),
            Self::Indexed(index) => [8 + 10 * (index - 232); 3],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Style {
    pub foreground: Color,
    pub background: Color,
}

impl Default for Style {
    fn default() -> Self {
        Self::of_attribute(7)
    }
}

/// Windows has blue in the bit where xterm has red.
fn swapped(color: u8) -> u8 {
    color & 0b1010 | (color & 1) << 2 | color >> 2 & 1
}

impl Style {
    /// From Windows' attribute, which has the background in its high four bits.
    pub fn of_attribute(attribute: u8) -> Self {
        let [foreground, background] =
            [attribute & 15, attribute >> 4].map(|it| Color::Indexed(swapped(it)));
        Self { foreground, background }
    }

    /// A colour that Windows lacks counts as the usual one.
    pub fn attribute(self) -> u8 {
        let bits = |color, usual| match color {
            Color::Indexed(index @ ..16) => swapped(index),
            _ => usual,
        };
        bits(self.foreground, 7) | bits(self.background, 0) << 4
    }
}

/// What the next letter is printed with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Pen {
    pub colors: Style,
    pub is_bold: bool,
    pub is_reversed: bool,
}

impl Pen {
    pub fn style(self) -> Style {
        let Style { mut foreground, background } = self.colors;
        if let (Color::Indexed(index @ ..8), true) = (&mut foreground, self.is_bold) {
            *index += 8;
        }
        match self.is_reversed {
            true => Style { foreground: background, background: foreground },
            false => Style { foreground, background },
        }
    }
}
