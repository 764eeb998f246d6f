//! Slides as an animated GIF, which glides from step to step as the window does.

use std::collections::HashMap;
use std::time::Duration;

use emath::{Vec2, easing};
use gif::{DisposalMethod, Encoder, Frame, Repeat};
use rayon::prelude::*;
use resvg::tiny_skia::Pixmap;

use super::outcome::Failure;
use super::paint::Placed;
use super::render::Drawing;
use super::sheet::Sheet;
use super::slide::Slide;
use crate::diagram::Subject;

/// Times are in hundredths of a second.
const GLIDE_DELAY: u16 = 6;
const PASSING_DELAY: u16 = 10;
/// Viewers make a shorter one longer.
const LEAST_DELAY: u16 = 2;
const MOST_GLIDING_FRAMES: u16 = 5;
/// The last step stays for longer, so that it is plain where the loop begins again.
const REST: u16 = 200;
/// The palette's index for a pixel that stays as it is.
const UNCHANGED: u8 = 0;

pub struct Animation {
    encoder: Encoder<Vec<u8>>,
    size: Vec2,
    step_delay: u16,
    shown: Option<Pixmap>,
    earlier: Vec<Placed>,
}

impl Animation {
    pub fn new(size: Vec2, steps_a_second: f32) -> Result<Self, Failure> {
        let mut encoder = Encoder::new(Vec::new(), size.x as u16, size.y as u16, &[])
            .map_err(Failure::of_library)?;
        encoder.set_repeat(Repeat::Infinite).map_err(Failure::of_library)?;
        let step_delay = (100.0 / steps_a_second).round() as u16;
        Ok(Self { encoder, size, step_delay, shown: None, earlier: Vec::new() })
    }

    /// The next step is shown for so long, and nothing glides to it.
    pub fn set_pace(&mut self, hold: Duration) {
        self.step_delay = u16::try_from(hold.as_millis() / 10).unwrap_or(REST).max(LEAST_DELAY);
        self.earlier.clear();
    }

    pub fn add(&mut self, slide: Slide, is_last: bool) -> Result<(), Failure> {
        self.show(slide, self.step_delay, if is_last { REST } else { 0 })
    }

    /// Shows a slide briefly, on the way to a point.
    pub fn pass(&mut self, slide: Slide) -> Result<(), Failure> {
        self.show(slide, PASSING_DELAY.min(self.step_delay), 0)
    }

    fn show(&mut self, slide: Slide, time: u16, rest: u16) -> Result<(), Failure> {
        let Slide { mut backdrop, diagrams } = slide;
        let mut changing = Vec::new();
        for new in &diagrams {
            match self.earlier.iter().find(|old| (old.of, old.rect) == (new.of, new.rect)) {
                Some(old) if old.diagram != new.diagram && new.of.1 != Subject::Console => {
                    changing.push((new, old))
                }
                _ => backdrop.diagram(new.rect.min, &new.diagram),
            }
        }
        let room = (time / 2 / GLIDE_DELAY).min(MOST_GLIDING_FRAMES);
        let gliding = if changing.is_empty() { 0 } else { room };
        let overlay = |nth: u16| {
            let mut sheet = Sheet::new(backdrop.studio, backdrop.size);
            let progress = easing::cubic_in_out(f32::from(nth + 1) / f32::from(gliding + 1));
            for (new, old) in &changing {
                let tween = (nth < gliding).then(|| new.diagram.tween(&old.diagram, progress));
                sheet.diagram(new.rect.min, tween.as_ref().unwrap_or(&new.diagram));
            }
            Drawing::of(&sheet, self.size)
        };
        let overlays: Vec<Drawing> = (0..=gliding).map(overlay).collect::<Result<_, _>>()?;
        let still = Drawing::of(&backdrop, self.size)?.to_pixels()?;
        let painted = overlays.par_iter().map(|overlay| overlay.paint_over(still.clone()));
        let hold = time - gliding * GLIDE_DELAY + rest;
        for (nth, pixels) in (0..).zip(painted.collect::<Result<Vec<_>, _>>()?) {
            let delay = if nth < gliding { GLIDE_DELAY } else { hold };
            let frame = Frame { delay, ..difference(self.shown.as_ref(), &pixels) };
            self.encoder.write_frame(&frame).map_err(Failure::of_library)?;
            self.shown = Some(pixels);
        }
        self.earlier = diagrams;
        Ok(())
    }

    pub fn finish(self) -> Result<Vec<u8>, Failure> {
        self.encoder.into_inner().map_err(Failure::of_library)
    }
}

/// A frame that holds only what has changed.
fn difference(old: Option<&Pixmap>, new: &Pixmap) -> Frame<'static> {
    let (width, pixels) = (new.width() as usize, new.pixels());
    let changes: Vec<(usize, usize, [u8; 3])> = (pixels.iter().enumerate())
        .filter(|&(index, pixel)| old.is_none_or(|old| old.pixels()[index] != *pixel))
        .map(|(index, it)| (index % width, index / width, [it.red(), it.green(), it.blue()]))
        .collect();
    let extent = |of: fn(&(usize, usize, [u8; 3])) -> usize| {
        let least = changes.iter().map(of).min().unwrap_or(0);
        (least, changes.iter().map(of).max().unwrap_or(0) + 1 - least)
    };
    let ((left, width), (top, height)) = (extent(|it| it.0), extent(|it| it.1));
    let (palette, indices) = choose_colors(changes.iter().map(|&(.., color)| color));
    let mut buffer = vec![UNCHANGED; width * height];
    for run in changes.chunk_by(|one, next| one.2 == next.2) {
        let index = indices[&run[0].2];
        run.iter().for_each(|(x, y, _)| buffer[(y - top) * width + x - left] = index);
    }
    Frame {
        left: left as u16,
        top: top as u16,
        width: width as u16,
        height: height as u16,
        dispose: DisposalMethod::Keep,
        transparent: Some(UNCHANGED),
        palette: Some(palette.concat()),
        buffer: buffer.into(),
        ..Frame::default()
    }
}

/// A palette, and each colour's nearest in it. It keeps the commonest colours exactly: a general
/// quantizer would shift the flat fills a little in each frame, and they would flicker.
fn choose_colors(pixels: impl Iterator<Item = [u8; 3]>) -> (Vec<[u8; 3]>, HashMap<[u8; 3], u8>) {
    let mut counts = HashMap::<_, usize>::new();
    pixels.for_each(|color| *counts.entry(color).or_default() += 1);
    let mut colors: Vec<[u8; 3]> = counts.keys().copied().collect();
    colors.sort_by_cached_key(|color| (std::cmp::Reverse(counts[color]), *color));
    let distance = |one: [u8; 3], other: [u8; 3]| -> u32 {
        one.into_iter().zip(other).map(|(one, other)| u32::from(one.abs_diff(other)).pow(2)).sum()
    };
    // The rarer colours are the soft edges of things, and only distinct ones are worth a place.
    let mut palette = vec![[0; 3]];
    for (rank, &color) in colors.iter().enumerate() {
        let is_distinct = || palette[1..].iter().all(|&kept| distance(kept, color) > 150);
        if palette.len() < 256 && (rank < 48 || is_distinct()) {
            palette.push(color);
        }
    }
    let nearest = |color| {
        let kept = (1..=u8::MAX).zip(&palette[1..]);
        kept.min_by_key(|(_, kept)| distance(**kept, color)).map_or(UNCHANGED, |(index, _)| index)
    };
    let indices = colors.into_iter().map(|color| (color, nearest(color))).collect();
    (palette, indices)
}
