//! Sheets as pixels and as PDF.

use std::sync::Arc;

use emath::Vec2;
use krilla::destination::XyzDestination;
use krilla::geom::{Point, Size};
use krilla::metadata::Metadata;
use krilla::outline::{Outline, OutlineNode};
use krilla::page::PageSettings;
use krilla_svg::{SurfaceExt, SvgSettings};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{self, Tree, fontdb::Database};

use super::outcome::Failure;
use super::sheet::{Sheet, Studio, printable};
use crate::text::msg;

/// A sheet that is ready to be drawn, on any thread.
pub struct Drawing {
    svg: String,
    size: Vec2,
    fonts: Arc<Database>,
}

impl Drawing {
    pub fn of(sheet: &Sheet, size: Vec2) -> Result<Self, Failure> {
        let fonts = sheet.studio.fonts;
        if let Some(character) = fonts.lacking() {
            return Err(Failure::Request(msg!(
                "export-no-font",
                character = character.to_string()
            )));
        }
        Ok(Self { svg: sheet.to_svg(size), size, fonts: fonts.database() })
    }

    fn tree(&self) -> Result<Tree, Failure> {
        let options = usvg::Options { fontdb: self.fonts.clone(), ..usvg::Options::default() };
        Tree::from_str(&self.svg, &options).map_err(Failure::of_library)
    }

    pub fn to_pixels(&self) -> Result<Pixmap, Failure> {
        let blank = Pixmap::new(self.size.x as u32, self.size.y as u32);
        self.paint_over(blank.ok_or_else(|| Failure::of_library(self.size))?)
    }

    pub fn paint_over(&self, mut pixels: Pixmap) -> Result<Pixmap, Failure> {
        resvg::render(&self.tree()?, Transform::identity(), &mut pixels.as_mut());
        Ok(pixels)
    }
}

/// The side of the application's icon, and its pixels as RGBA.
pub fn icon() -> Option<(u32, Vec<u8>)> {
    let tree = Tree::from_str(include_str!("../../assets/icon.svg"), &Default::default()).ok()?;
    let side = tree.size().to_int_size().width();
    let mut pixels = Pixmap::new(side, side)?;
    resvg::render(&tree, Transform::identity(), &mut pixels.as_mut());
    Some((side, pixels.take_demultiplied()))
}

pub struct Pdf {
    document: krilla::Document,
    outline: Outline,
    pages: usize,
}

impl Pdf {
    pub fn new(title: &str, studio: Studio) -> Self {
        let (mut document, language) = (krilla::Document::new(), studio.language.code().into());
        let metadata = Metadata::new().title(printable(title)).creator("Snakestep".into());
        document.set_metadata(metadata.language(language));
        Self { document, outline: Outline::new(), pages: 0 }
    }

    /// Lists the next page in a reader's table of contents.
    pub fn bookmark(&mut self, name: &str) {
        let top = XyzDestination::new(self.pages, Point::from_xy(0.0, 0.0));
        self.outline.push_child(OutlineNode::new(printable(name), top));
    }

    /// The drawing's size is taken to be in points.
    pub fn add_page(&mut self, drawing: &Drawing) -> Result<(), Failure> {
        let Vec2 { x, y } = drawing.size;
        let size = Size::from_wh(x, y).ok_or_else(|| Failure::of_library(drawing.size))?;
        let (tree, mut page) =
            (drawing.tree()?, self.document.start_page_with(PageSettings::new(size)));
        page.surface().draw_svg(&tree, size, SvgSettings::default());
        self.pages += 1;
        Ok(())
    }

    pub fn finish(mut self) -> Result<Vec<u8>, Failure> {
        self.document.set_outline(self.outline);
        self.document.finish().map_err(Failure::of_library)
    }
}
