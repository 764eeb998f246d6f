//! What is to be exported, and the rows in which that is chosen.

use egui::{Align, DragValue, Layout, Ui, vec2};

use crate::export::{Format, Material, Point, Request, USUAL_SEED, VARIANTS, unit_word};
use crate::lesson::{Lecture, Lesson, Start, Unit};
use crate::session::Moment;
use crate::text::Language;
use crate::ui::theme::{CONTROL_HEIGHT, GAP, SMALL};
use crate::ui::widgets::Env;

const LABEL_WIDTH: f32 = 76.0;
/// So many frames of a game are offered, up to the one on show.
const USUAL_FRAMES: usize = 50;

pub struct Form {
    pub format: Format,
    material: Material,
    /// The step that the window shows.
    here: Start,
    focused: usize,
    units: Vec<Unit>,
    /// The present move, and the last. A game of the user's own has frames in their place.
    moves: (usize, Option<usize>),
    range: Range,
    chosen_moves: [usize; 2],
    by: Unit,
    dark: bool,
    sheets: usize,
    seed: u64,
}

#[derive(Clone, Copy, PartialEq)]
enum Range {
    ThisMove,
    FromHere,
    Whole,
    Moves,
}

impl Form {
    /// It offers a deck by point, unless the lesson has nothing to tell.
    pub fn of_lesson(moment: &Moment, focused: usize, dark: bool) -> Self {
        let frame = moment.footage.as_ref().map(|footage| footage.frame as usize);
        let (present, timeline) =
            (frame.unwrap_or(moment.stage.move_number()).max(1), moment.playhead);
        let first =
            if frame.is_some() { present.saturating_sub(USUAL_FRAMES) + 1 } else { present };
        let lesson = Lesson::clone(&moment.lesson);
        let is_silent = lesson.anchors().next().is_none() && lesson.takeaway.is_none();
        let mut units = moment.units.clone();
        units.sort_by_key(|&unit| unit != Unit::Point);
        let by = Some(moment.place.by).filter(|&by| by != Unit::Point).unwrap_or_default();
        let (format, by) = if is_silent { (Format::Png, by) } else { (Format::Pdf, Unit::Point) };
        Self {
            format,
            by,
            here: moment.place.clone(),
            focused,
            units,
            moves: (present, timeline.is_whole.then_some(timeline.moves.max(1))),
            range: if by == Unit::Frame { Range::Moves } else { Range::ThisMove },
            chosen_moves: [first, present],
            ..Self::of(Material::Lesson(lesson.into()), dark)
        }
    }

    pub fn of_lecture(lecture: &Lecture, dark: bool) -> Self {
        Self::of(Material::Lecture(lecture.clone()), dark)
    }

    fn of(material: Material, dark: bool) -> Self {
        Self {
            format: Format::Pdf,
            material,
            here: Start::default(),
            focused: 0,
            units: Vec::new(),
            moves: (1, None),
            range: Range::ThisMove,
            chosen_moves: [1; 2],
            by: Unit::Point,
            dark,
            sheets: 1,
            seed: USUAL_SEED,
        }
    }

    pub fn offers(&self, format: Format) -> bool {
        match &self.material {
            Material::Lesson(lesson) => !format.is_paper() || !lesson.questions.is_empty(),
            Material::Lecture(_) => format.is_range(),
        }
    }

    fn is_deck(&self) -> bool {
        self.format.is_range() && self.by == Unit::Point
    }

    /// A key of the catalogue.
    pub fn title(&self) -> &'static str {
        match self.material {
            Material::Lesson(_) => "export-title",
            Material::Lecture(_) => "export-lecture-title",
        }
    }

    /// The catalogue's key for what the file will hold.
    pub fn about(&self) -> &'static str {
        match self.format {
            Format::Pdf if self.is_deck() => "export-points-about",
            Format::Gif if self.is_deck() => "export-gif-points-about",
            format => words(format).1,
        }
    }

    /// A lesson has as many rows for every format, so that nothing moves under the pointer.
    pub fn show(&mut self, ui: &mut Ui, env: &Env) {
        self.formats(ui, env, "export-kind", &[Format::Pdf, Format::Gif, Format::Png, Format::Svg]);
        if self.offers(Format::Worksheet) {
            self.formats(ui, env, "export-questions", &[Format::Worksheet, Format::Key]);
        }
        if self.format.is_paper() {
            self.sheets(ui, env);
        } else if let Material::Lesson(_) = self.material {
            ui.add_enabled_ui(self.format.is_range(), |ui| self.unit(ui, env));
            ui.add_enabled_ui(self.format.is_range() && !self.is_deck(), |ui| self.range(ui, env));
        }
    }

    fn formats(&mut self, ui: &mut Ui, env: &Env, label: &'static str, formats: &[Format]) {
        field(ui, env, label, |ui, _| {
            for &format in formats {
                if self.offers(format)
                    && env.choice(ui, env.say(words(format).0), self.format == format).clicked()
                {
                    self.format = format;
                }
            }
        });
    }

    fn sheets(&mut self, ui: &mut Ui, env: &Env) {
        for (label, number, about) in [
            (
                "export-variants",
                DragValue::new(&mut self.sheets).range(VARIANTS),
                "export-variants-about",
            ),
            ("export-seed", DragValue::new(&mut self.seed), "export-seed-about"),
        ] {
            field(ui, env, label, |ui, label| {
                ui.add(number).labelled_by(label);
                ui.label(env.muted(env.say(about), SMALL));
            });
        }
    }

    fn unit(&mut self, ui: &mut Ui, env: &Env) {
        field(ui, env, "export-by", |ui, _| {
            for &unit in &self.units {
                if env.choice(ui, env.say(unit_word(unit)), self.by == unit).clicked() {
                    self.by = unit;
                }
            }
        });
    }

    fn range(&mut self, ui: &mut Ui, env: &Env) {
        let shown = if self.is_deck() { Range::Whole } else { self.range };
        let [this, several] = match self.units.contains(&Unit::Frame) {
            true => ["footage-this-frame", "footage-frames"],
            false => ["export-this-move", "export-moves"],
        };
        field(ui, env, "export-range", |ui, _| {
            for (range, word) in [
                (Range::ThisMove, this),
                (Range::FromHere, "export-from-here"),
                (Range::Whole, "export-whole"),
                (Range::Moves, several),
            ] {
                if env.choice(ui, env.say(word), shown == range).clicked() {
                    self.range = range;
                }
            }
            if shown == Range::Moves {
                let (most, [first, last]) =
                    (self.moves.1.unwrap_or(usize::MAX), &mut self.chosen_moves);
                ui.add(DragValue::new(first).range(1..=most));
                ui.label("–");
                ui.add(DragValue::new(last).range(*first..=most));
            }
        });
    }

    pub fn material(&self) -> Material {
        let mut material = self.material.clone();
        if let Material::Lesson(lesson) = &mut material
            && !self.is_deck()
        {
            lesson.start = self.here.clone();
        }
        material
    }

    pub fn request(&self, language: Language) -> Request {
        let moves = |[first, last]: [usize; 2]| (Some(Point::Move(first)), Some(Point::Move(last)));
        let (from, to) = match self.range {
            _ if !self.format.is_range() || self.is_deck() => (None, None),
            Range::ThisMove => moves([self.moves.0; 2]),
            Range::FromHere => (Some(Point::Opening), None),
            Range::Whole => (None, None),
            Range::Moves => moves(self.chosen_moves),
        };
        Request {
            from,
            to,
            by: Some(self.by),
            focus: Some(self.focused),
            dark: self.dark,
            variants: Some(self.sheets).filter(|&sheets| sheets > 1),
            seed: self.seed,
            ..Request::new(self.format, language)
        }
    }
}

/// The catalogue's keys for a format's name, and for what it is good for.
fn words(format: Format) -> (&'static str, &'static str) {
    match format {
        Format::Png => ("export-png", "export-png-about"),
        Format::Svg => ("export-svg", "export-svg-about"),
        Format::Pdf => ("export-pdf", "export-pdf-about"),
        Format::Gif => ("export-gif", "export-gif-about"),
        Format::Worksheet => ("export-worksheet", "export-worksheet-about"),
        Format::Key => ("export-key", "export-key-about"),
    }
}

/// A row of the form. `content` is given the id of its label.
pub fn field(ui: &mut Ui, env: &Env, label: &'static str, content: impl FnOnce(&mut Ui, egui::Id)) {
    let (size, layout) =
        (vec2(ui.available_width(), CONTROL_HEIGHT), Layout::left_to_right(Align::Center));
    ui.allocate_ui_with_layout(size, layout, |ui| {
        ui.spacing_mut().item_spacing.x = GAP / 2.0;
        let label = ui.label(env.say(label));
        ui.add_space((LABEL_WIDTH - label.rect.width()).max(0.0));
        content(ui, label.id);
    });
}
