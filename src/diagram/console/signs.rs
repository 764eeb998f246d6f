//! The signs that games are built of, drawn as shapes, so that they fill their cells in any font.

use std::f32::consts::TAU;

use ecolor::Color32;
use emath::{Pos2, Rect, Vec2, lerp, pos2, vec2};

use crate::diagram::shape::Shape;
use crate::diagram::style::{Ink, Pen, Tone};

/// Of a cell's shorter side.
const SIGN_SHARE: f32 = 0.84;
const SMALL_SHARE: f32 = 0.45;
const OUTLINE_SHARE: f32 = 0.08;
const CORNER_SHARE: f32 = 0.1;
/// How far a star's dents are from its middle, with its tips at 1.
const STAR_DENT: f32 = 0.42;
/// Of a cell's height.
const RULE_SHARE: f32 = 0.06;

/// The box-drawing letters that reach each edge of their cell.
const ARMS: [(Vec2, &str); 4] = [
    (Vec2::UP, "│┃║└┗╚┘┛╝├┣╠┤┫╣┴┻╩┼╋╬╰╯┕┖┙┚┝┠┥┨┷┸┿╂╘╙╛╜╞╟╡╢╧╨╪╫"),
    (Vec2::DOWN, "│┃║┌┏╔┐┓╗├┣╠┤┫╣┬┳╦┼╋╬╭╮┍┎┑┒┝┠┥┨┯┰┿╂╒╓╕╖╞╟╡╢╤╥╪╫"),
    (Vec2::LEFT, "─━═┐┓╗┘┛╝┤┫╣┬┳╦┴┻╩┼╋╬╮╯┑┒┙┚┥┨┯┰┷┸┿╂╕╖╛╜╡╢╤╥╧╨╪╫"),
    (Vec2::RIGHT, "─━═┌┏╔└┗╚├┣╠┬┳╦┴┻╩┼╋╬╭╰┍┎┕┖┝┠┯┰┷┸┿╂╒╓╘╙╞╟╤╥╧╨╪╫"),
];
const HEAVY_ACROSS: &str = "━┏┓┗┛┣┫┳┻╋┍┑┕┙┝┥┯┷┿";
const HEAVY_UPRIGHT: &str = "┃┏┓┗┛┣┫┳┻╋┎┒┖┚┠┨┰┸╂";
const DOUBLE_ACROSS: &str = "═╔╗╚╝╠╣╦╩╬╒╕╘╛╞╡╤╧╪";
const DOUBLE_UPRIGHT: &str = "║╔╗╚╝╠╣╦╩╬╓╖╙╜╟╢╥╨╫";

/// A cell, and its colours.
#[derive(Clone, Copy)]
pub struct Stamp {
    pub rect: Rect,
    pub color: Color32,
    pub ground: Color32,
}

impl Stamp {
    /// None for a letter that is left to the fonts.
    pub fn sign(self, letter: char) -> Option<Vec<Shape>> {
        if letter.is_ascii() {
            return None;
        }
        self.figure(letter)
            .or_else(|| Some(vec![self.block(letter)?]))
            .or_else(|| self.rule(letter))
    }

    fn side(self) -> f32 {
        self.rect.size().min_elem() * SIGN_SHARE
    }

    fn figure(self, letter: char) -> Option<Vec<Shape>> {
        let (color, ground) = (self.color, self.ground);
        let hollow = 1.0 - 2.0 * OUTLINE_SHARE.max(1.0 / self.side());
        let ring = || vec![self.disc(1.0, color), self.disc(hollow, ground)];
        let eyes = |color| {
            let at = |x: f32| self.rect.center() + vec2(x, -0.1) * self.side();
            let radius = self.side() * CORNER_SHARE;
            [-0.18, 0.18].map(|x| Shape::Dot { at: at(x), radius, ink: Ink::Exact(color) }).to_vec()
        };
        let corners = |count: u8, turn: f32| {
            self.around((0..count).map(|nth| (turn + f32::from(nth) / f32::from(count), 1.0)))
        };
        let star = |dents: &[u8]| {
            let reach = |nth: u8| if nth.is_multiple_of(2) { 1.0 } else { STAR_DENT };
            self.around(dents.iter().map(|&nth| (f32::from(nth) / 10.0, reach(nth))))
        };
        Some(match letter {
            '■' | '◼' | '⬛' => vec![self.square(1.0, color)],
            '▪' => vec![self.square(SMALL_SHARE, color)],
            '□' | '◻' | '⬜' => vec![self.square(1.0, color), self.square(hollow, ground)],
            '●' | '⬤' => vec![self.disc(1.0, color)],
            '○' | '◯' => ring(),
            '⊙' => [ring(), vec![self.disc(SMALL_SHARE / 2.0, color)]].concat(),
            '◉' => [ring(), vec![self.disc(SMALL_SHARE, color)]].concat(),
            '◎' => {
                let inner = [(SMALL_SHARE + 1.0 - hollow, color), (SMALL_SHARE, ground)];
                [ring(), inner.map(|(share, color)| self.disc(share, color)).into()].concat()
            }
            '☺' => [ring(), eyes(color)].concat(),
            '☻' => [vec![self.disc(1.0, color)], eyes(ground)].concat(),
            '◆' | '♦' => vec![self.filled(corners(4, 0.0))],
            // In one column, a font's is the larger.
            '←'..='↓' if self.rect.aspect_ratio() < 0.75 => return None,
            '↑' => self.arrow(Vec2::UP),
            '↓' => self.arrow(Vec2::DOWN),
            '←' => self.arrow(Vec2::LEFT),
            '→' => self.arrow(Vec2::RIGHT),
            '◇' => vec![self.outlined(corners(4, 0.0))],
            '▲' => vec![self.filled(corners(3, 0.0))],
            '▶' | '►' => vec![self.filled(corners(3, 0.25))],
            '▼' => vec![self.filled(corners(3, 0.5))],
            '◀' | '◄' => vec![self.filled(corners(3, 0.75))],
            '△' => vec![self.outlined(corners(3, 0.0))],
            '▽' => vec![self.outlined(corners(3, 0.5))],
            // Only convex shapes can be filled, and three triangles cover a star.
            '★' => [[0, 3, 6], [0, 4, 7], [2, 5, 8]].map(|it| self.filled(star(&it))).into(),
            '☆' => vec![self.outlined(star(&[0, 1, 2, 3, 4, 5, 6, 7, 8, 9]))],
            _ => return None,
        })
    }

    fn square(self, share: f32, color: Color32) -> Shape {
        let side = self.side() * share;
        let rect = Rect::from_center_size(self.rect.center(), Vec2::splat(side));
        Shape::Box { rect, tone: Tone::Solid(color), radius: side * CORNER_SHARE }
    }

    fn disc(self, share: f32, color: Color32) -> Shape {
        let radius = self.side() * share / 2.0;
        Shape::Dot { at: self.rect.center(), radius, ink: Ink::Exact(color) }
    }

    /// Points about the middle, each so much of a turn from the top and so far out.
    fn around(self, points: impl Iterator<Item = (f32, f32)>) -> Vec<Pos2> {
        let radius = self.rect.size().min_elem() / 2.0;
        let point = |(turn, reach): (f32, f32)| Vec2::angled((turn - 0.25) * TAU) * reach * radius;
        points.map(|it| self.rect.center() + point(it)).collect()
    }

    fn filled(self, points: Vec<Pos2>) -> Shape {
        Shape::Polygon { points, ink: Ink::Exact(self.color) }
    }

    fn pen(self) -> Pen {
        Pen {
            ink: Ink::Exact(self.color),
            width: (self.side() * OUTLINE_SHARE).max(1.0),
            dashed: false,
        }
    }

    fn outlined(self, mut points: Vec<Pos2>) -> Shape {
        points.push(points[0]);
        Shape::Line { points, pen: self.pen() }
    }

    fn arrow(self, way: Vec2) -> Vec<Shape> {
        let (middle, reach) = (self.rect.center(), way * self.side() / 2.0);
        let barb = |side: f32| middle + reach / 4.0 + reach.rot90() * side / 2.0;
        let shaft =
            Shape::Line { points: vec![middle - reach, middle + reach / 2.0], pen: self.pen() };
        vec![shaft, self.filled(vec![middle + reach, barb(1.0), barb(-1.0)])]
    }

    /// A part of the cell, or all of it in a shade.
    fn block(self, letter: char) -> Option<Shape> {
        let eighths = |first: char| (u32::from(letter) - u32::from(first)) as f32 / 8.0;
        let ([left, top, right, bottom], shade) = match letter {
            '▀' => ([0.0, 0.0, 1.0, 0.5], 1.0),
            '▁'..='█' => ([0.0, 1.0 - eighths('▀'), 1.0, 1.0], 1.0),
            '▉'..='▏' => ([0.0, 0.0, 1.0 - eighths('█'), 1.0], 1.0),
            '▐' => ([0.5, 0.0, 1.0, 1.0], 1.0),
            '░'..='▓' => ([0.0, 0.0, 1.0, 1.0], 2.0 * eighths('▐')),
            '▔' => ([0.0, 0.0, 1.0, 0.125], 1.0),
            '▕' => ([0.875, 0.0, 1.0, 1.0], 1.0),
            _ => return None,
        };
        let at = |x, y| pos2(lerp(self.rect.x_range(), x), lerp(self.rect.y_range(), y));
        let rect = Rect::from_min_max(at(left, top), at(right, bottom));
        Some(solid(rect, self.ground.lerp_to_gamma(self.color, shade)))
    }

    /// A double line is a broad one with the ground down its middle, so its corners join.
    fn rule(self, letter: char) -> Option<Vec<Shape>> {
        let (middle, thin) =
            (self.rect.center(), (self.rect.height() * RULE_SHARE).round().max(1.0));
        let (mut bars, mut gaps) = (Vec::new(), Vec::new());
        for (way, _) in ARMS.into_iter().filter(|(_, letters)| letters.contains(letter)) {
            let (heavy, double) = match way.x == 0.0 {
                true => (HEAVY_UPRIGHT, DOUBLE_UPRIGHT),
                false => (HEAVY_ACROSS, DOUBLE_ACROSS),
            };
            let bar = |lines: f32, color| {
                let line = Rect::from_two_pos(middle, middle + way * self.rect.size());
                solid(line.expand(lines * thin / 2.0).intersect(self.rect), color)
            };
            let lines = match letter {
                _ if double.contains(letter) => 3.0,
                _ if heavy.contains(letter) => 2.0,
                _ => 1.0,
            };
            bars.push(bar(lines, self.color));
            gaps.extend(double.contains(letter).then(|| bar(1.0, self.ground)));
        }
        (!bars.is_empty()).then(|| [bars, gaps].concat())
    }
}

pub fn solid(rect: Rect, color: Color32) -> Shape {
    Shape::Box { rect, tone: Tone::Solid(color), radius: 0.0 }
}
