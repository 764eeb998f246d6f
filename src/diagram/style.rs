//! How things look, by what they mean. The palette gives the colours.

use std::sync::LazyLock;

use ecolor::Color32;
use emath::Pos2;

/// What a box means. The theme gives each a fill and an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    /// Holds a number or a text, in a picture of memory.
    Filled,
    Snake,
    /// The snake in play, where nothing is written on it.
    Lively,
    Head,
    Ghost,
    GhostHead,
    Food,
    Wall,
    Written,
    Read,
    /// Never set, or not there any more.
    Vacant,
    /// Holds a value that is no longer in use.
    Stale,
    Freed,
    Leaked,
    Frontier,
    Path,
    /// A cell that a search is done with, the deeper the further it is from the head.
    Layer(u8),
    /// Stands for what is folded away.
    Fold,
    /// Outlines only.
    Current,
    Tried,
    Wrong,
    /// Behind a word on the board.
    Tag,
    /// Over a cell of a reply, in the colour of its verdict.
    Reply(Ink),
    /// A colour that a program has chosen, in either theme.
    Solid(Color32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Normal,
    Muted,
    Grid,
    Tour,
    OnStrong,
    Written,
    Read,
    Frontier,
    Path,
    Wrong,
    /// A colour that a program has chosen, in either theme.
    Exact(Color32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Sans,
    Bold,
    Mono,
}

impl Face {
    /// The font file for all but Chinese.
    pub fn font(self) -> &'static [u8] {
        match self {
            Self::Sans => include_bytes!("../../assets/fonts/Inter-Regular.otf"),
            Self::Bold => include_bytes!("../../assets/fonts/Inter-SemiBold.otf"),
            Self::Mono => epaint_default_fonts::HACK_REGULAR,
        }
    }

    /// The font file with everyday Simplified Chinese, which is GB 2312, to go with it.
    pub fn chinese_font(self) -> &'static [u8] {
        // A page fetches these apart from its code, and so not again for each new release.
        macro_rules! font {
            ($name:literal) => {
                LazyLock::new(|| {
                    cfg_select! {
                        target_family = "wasm" => &*crate::platform::host::font($name).leak(),
                        _ => &include_bytes!(concat!("../../assets/fonts/", $name))[..],
                    }
                })
            };
        }
        static REGULAR: LazyLock<&[u8]> = font!("NotoSansSC-Regular.otf");
        static BOLD: LazyLock<&[u8]> = font!("NotoSansSC-Bold.otf");
        if self == Self::Bold { *BOLD } else { *REGULAR }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pen {
    pub ink: Ink,
    pub width: f32,
    pub dashed: bool,
}

impl Pen {
    pub(super) const POINTER: Self = Self { ink: Ink::Normal, width: 1.7, dashed: false };
    pub(super) const WRITTEN: Self = Self { ink: Ink::Written, width: 2.8, dashed: false };
    pub(super) const EDGE: Self = Self { ink: Ink::Muted, width: 1.5, dashed: false };
    pub(super) const OUTLINE: Self = Self { ink: Ink::Grid, width: 1.5, dashed: false };
    pub(super) const GHOST: Self = Self { ink: Ink::Muted, width: 1.3, dashed: true };
    pub(super) const DANGLING: Self = Self { ink: Ink::Wrong, width: 1.7, dashed: true };
    pub(super) const ANSWER: Self = Self { ink: Ink::Path, width: 3.0, dashed: false };
    pub const GRID: Self = Self { ink: Ink::Grid, width: 1.0, dashed: false };

    /// The lengths of a dash and of the gap after it.
    pub const DASH: [f32; 2] = [4.0, 3.0];

    /// The shaft and the head of an arrow along `points`.
    pub fn arrow(self, mut points: Vec<Pos2>) -> Option<(Vec<Pos2>, [Pos2; 3])> {
        let (&start, &tip) = (points.first()?, points.last()?);
        let reach = points.iter().map(|point| point.distance(tip)).fold(0.0, f32::max);
        let length = (5.5 + 1.6 * self.width).min(reach * 0.6);
        // The shaft stops at the head's base, so that the tip stays sharp.
        while points.pop_if(|point| point.distance(tip) < length).is_some() {}
        let along = (tip - points.last().copied().unwrap_or(start)).normalized();
        let (base, across) = (tip - along * length, along.rot90() * length * 0.55);
        points.push(base + along);
        Some((points, [tip, base + across, base - across]))
    }
}
