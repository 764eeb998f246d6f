//! Painting shapes and diagrams, as SVG. Every other format is made from that.

use base64::prelude::{BASE64_STANDARD, Engine};
use ecolor::Color32;
use emath::{Align, Align2, Pos2, Rect, Vec2};
use quick_xml::escape::escape;

use super::fonts::{BUILT_IN, Fonts, weight};
use crate::diagram::{Diagram, Face, Item, Palette, Pen, Shape, Tone};
use crate::text::Language;

/// How far the baseline lies below the middle of a line, at size 1.
const BASELINE: f32 = 0.355;
const LINE_HEIGHT: f32 = 1.2;

/// How to speak and paint.
#[derive(Clone, Copy)]
pub struct Studio<'a> {
    pub fonts: &'a Fonts,
    pub palette: &'static Palette,
    pub language: Language,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Style {
    pub face: Face,
    pub size: f32,
    pub color: Color32,
}

#[derive(Clone)]
pub struct Sheet<'a> {
    pub studio: Studio<'a>,
    pub size: Vec2,
    elements: String,
}

/// The attributes that give a `fill` or a `stroke` its colour.
fn colored(part: &str, color: Color32) -> String {
    match color.to_srgba_unmultiplied() {
        [.., 0] => format!(r#"{part}="none""#),
        [r, g, b, 255] => format!(r##"{part}="#{r:02x}{g:02x}{b:02x}""##),
        [r, g, b, alpha] => {
            let opacity = f32::from(alpha) / 255.0;
            format!(r##"{part}="#{r:02x}{g:02x}{b:02x}" {part}-opacity="{opacity:.2}""##)
        }
    }
}

fn stroked(width: f32, color: Color32, dashed: bool) -> String {
    let [dash, gap] = Pen::DASH;
    let dashes =
        if dashed { format!(r#" stroke-dasharray="{dash} {gap}""#) } else { String::new() };
    format!(r#"fill="none" {} stroke-width="{width:.2}"{dashes}"#, colored("stroke", color))
}

/// XML has no way to hold most control characters, and a line has no room for a break.
pub fn printable(text: &str) -> String {
    text.replace(
        |letter: char| letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}'),
        " ",
    )
}

impl<'a> Sheet<'a> {
    pub fn new(studio: Studio<'a>, size: Vec2) -> Self {
        Self { studio, size, elements: String::new() }
    }

    pub fn area(&self) -> Rect {
        Rect::from_min_size(Pos2::ZERO, self.size)
    }

    fn rect(&mut self, rect: Rect, radius: f32, paint: String) {
        let (Pos2 { x, y }, Vec2 { x: width, y: height }) = (rect.min, rect.size());
        let radius = radius.min(rect.size().min_elem() / 2.0).max(0.0);
        if rect.is_positive() {
            self.elements += &format!(
                r#"<rect x="{x:.2}" y="{y:.2}" width="{width:.2}" height="{height:.2}" rx="{radius:.2}" {paint}/>"#
            );
        }
    }

    fn polyline(&mut self, points: &[Pos2], paint: String) {
        let points: Vec<_> = points.iter().map(|Pos2 { x, y }| format!("{x:.2},{y:.2}")).collect();
        self.elements += &format!(r#"<polyline points="{}" {paint}/>"#, points.join(" "));
    }

    pub fn fill(&mut self, rect: Rect, radius: f32, color: Color32) {
        if color.a() > 0 {
            self.rect(rect, radius, colored("fill", color));
        }
    }

    pub fn line(&mut self, points: &[Pos2], width: f32, color: Color32) {
        self.polyline(points, stroked(width, color, false));
    }

    /// On the inside.
    pub fn outline(&mut self, rect: Rect, radius: f32, width: f32, color: Color32) {
        self.rect(rect.shrink(width / 2.0), radius - width / 2.0, stroked(width, color, false));
    }

    /// A box with its edge on the inside.
    pub fn tile(&mut self, rect: Rect, radius: f32, tone: Tone, opacity: f32) {
        let paint = self.studio.palette.paint(tone);
        self.fill(rect, radius, paint.fill.gamma_multiply(opacity));
        let (width, color) = (paint.edge_width(rect), paint.edge.color.gamma_multiply(opacity));
        if width > 0.0 {
            let edge = stroked(width, color, paint.dashed);
            self.rect(rect.shrink(width / 2.0), radius - width / 2.0, edge);
        }
    }

    /// One line of text. Gives its width.
    pub fn text(&mut self, at: Pos2, align: Align2, text: &str, style: Style) -> f32 {
        let (fonts, Style { face, size, color }) = (self.studio.fonts, style);
        let letters: Vec<_> =
            printable(text).chars().map(|letter| (letter, fonts.glyph(face, letter))).collect();
        let width = |letters: &[(char, super::fonts::Glyph)]| {
            letters.iter().map(|(_, glyph)| glyph.advance * size).sum::<f32>()
        };
        let whole = align.anchor_size(at, Vec2::new(width(&letters), size * LINE_HEIGHT));
        let (mut left, y) = (whole.left(), whole.center().y + size * BASELINE);
        // A run for each font, so that no viewer has to guess at a fallback.
        for run in letters.chunk_by(|(_, one), (_, next)| one.font == next.font) {
            let text: String = run.iter().map(|(letter, _)| letter).collect();
            let (families, weight) = fonts.name(run[0].1.font);
            let (x, anchor) = match align.x() {
                Align::Min => (left, "start"),
                Align::Center => (left + width(run) / 2.0, "middle"),
                Align::Max => (left + width(run), "end"),
            };
            left += width(run);
            if !text.trim().is_empty() {
                self.elements += &format!(
                    r#"<text x="{x:.2}" y="{y:.2}" text-anchor="{anchor}" font-family="{}" font-weight="{weight}" font-size="{size:.2}" {} xml:space="preserve">{}</text>"#,
                    escape(families),
                    colored("fill", color),
                    escape(text),
                );
            }
        }
        whole.width()
    }

    /// Paints `diagram` with its corner at `origin`.
    pub fn diagram(&mut self, origin: Pos2, diagram: &Diagram) {
        self.elements += &format!(r#"<g transform="translate({:.2} {:.2})">"#, origin.x, origin.y);
        if let Some(clip) = diagram.clip {
            let (Pos2 { x, y }, Vec2 { x: width, y: height }) = (clip.min, clip.size());
            self.elements += &format!(
                r#"<svg x="{x:.2}" y="{y:.2}" width="{width:.2}" height="{height:.2}" viewBox="{x:.2} {y:.2} {width:.2} {height:.2}">"#
            );
        }
        diagram.items.iter().for_each(|item| self.item(item));
        self.elements += diagram.clip.map_or("", |_| "</svg>");
        self.elements += "</g>\n";
    }

    fn item(&mut self, item: &Item) {
        let palette = self.studio.palette;
        let ink = |ink| palette.ink(ink).gamma_multiply(item.opacity);
        let stroke = |pen: &Pen| stroked(pen.width, ink(pen.ink), pen.dashed);
        match &item.shape {
            Shape::Box { rect, tone, radius } => self.tile(*rect, *radius, *tone, item.opacity),
            Shape::Label(label) => {
                let style = Style { face: label.face, size: label.size, color: ink(label.ink) };
                self.text(label.at, label.align, &label.text, style);
            }
            Shape::Line { points, pen } => self.polyline(points, stroke(pen)),
            Shape::Arrow { points, pen, .. } => {
                if let Some((shaft, head)) = pen.arrow(points.clone()) {
                    self.polyline(&shaft, stroke(pen));
                    self.polyline(&head, colored("fill", ink(pen.ink)));
                }
            }
            Shape::Polygon { points, ink: color } => {
                self.polyline(points, colored("fill", ink(*color)))
            }
            Shape::Dot { at, radius, ink: color } => {
                let square = Rect::from_center_size(*at, Vec2::splat(2.0 * radius));
                self.fill(square, *radius, ink(*color));
            }
        }
    }

    /// For drawing with [`Fonts::database`].
    pub fn to_svg(&self, size: Vec2) -> String {
        self.document(size, "")
    }

    /// For other programs. It carries the text faces, whose widths the line breaks depend on.
    /// Chinese is as wide in any font, and its own would add megabytes.
    pub fn to_svg_file(&self, size: Vec2, title: &str) -> String {
        let embed = |&(face, family, _): &(Face, &str, &str)| {
            let (weight, data) = (weight(face).0, BASE64_STANDARD.encode(face.font()));
            format!(
                "@font-face{{font-family:'{family}';font-weight:{weight};src:url(data:font/otf;base64,{data})}}\n"
            )
        };
        let faces: String =
            BUILT_IN.iter().filter(|(face, ..)| *face != Face::Mono).map(embed).collect();
        let head = format!("<title>{}</title>\n<style>{faces}</style>\n", escape(printable(title)));
        self.document(size, &head)
    }

    fn document(&self, Vec2 { x: width, y: height }: Vec2, head: &str) -> String {
        let (Vec2 { x, y }, language) = (self.size, self.studio.language.code());
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {x} {y}" xml:lang="{language}" stroke-linejoin="round">
{head}{}
</svg>
"#,
            self.elements
        )
    }
}
