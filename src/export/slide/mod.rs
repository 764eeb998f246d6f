//! One moment as a slide: where the board, the lanes, the notes and the chart go.

mod lane;
mod side;

use emath::{Rect, Vec2, vec2};

use super::Failure;
use super::render::{Drawing, Pdf};
use super::sheet::{Sheet, Studio};
use crate::diagram::{Diagram, Scene, Subject, cut_bottom, cut_left, cut_top};
use crate::session::{Moment, Playhead, Stage};
use crate::text::{Message, msg};

/// A slide of any size is laid out in at least this much room, and then scaled.
const DESIGN: Vec2 = vec2(1366.0, 768.0);
const GAP: f32 = 8.0;
const PADDING: f32 = 12.0;
const RADIUS: f32 = 7.0;
const SMALL: f32 = 13.5;
const LARGE: f32 = 17.5;
const FOLDED_HEIGHT: f32 = 34.0;
const STRIP_HEIGHT: f32 = 116.0;
const LIST_HEIGHT: f32 = 180.0;
/// Further lanes get a row each.
const FULL_LANES: usize = 3;

pub struct Slide<'a> {
    /// Everything but the pictures, which an animation paints many times.
    pub backdrop: Sheet<'a>,
    pub pictures: Vec<Picture>,
}

pub struct Picture {
    /// The lane and the subject.
    pub of: (usize, Subject),
    pub rect: Rect,
    pub diagram: Diagram,
}

/// A slide while it is being laid out.
struct Composer<'a, 'b> {
    studio: Studio<'a>,
    sheet: Sheet<'a>,
    pictures: Vec<Picture>,
    moment: &'b Moment,
    /// The board shows this lane's painting.
    focused: usize,
}

impl<'a> Slide<'a> {
    /// A slide in the shape of `size`.
    pub fn of(moment: &Moment, focus: Option<usize>, studio: Studio<'a>, size: Vec2) -> Self {
        let lanes = || moment.lanes.iter();
        let focus = focus.filter(|&lane| lane < moment.lanes.len());
        let focused = focus.or(lanes().position(|lane| lane.problem.is_some()));
        let focused = focused.or(lanes().position(|lane| lane.now.steers)).unwrap_or(0);
        let sheet = Sheet::new(studio, size / (size / DESIGN).min_elem());
        let mut rect = sheet.area();
        let mut composer = Composer { studio, sheet, pictures: Vec::new(), moment, focused };
        composer.sheet.fill(rect, 0.0, studio.palette.page);
        composer.heading(cut_top(&mut rect, 48.0, 0.0));
        if moment.snake().is_none() {
            composer.plain_layout(rect.shrink(GAP))
        } else if moment.lanes[focused].now.steers {
            composer.pilot_layout(rect.shrink(GAP))
        } else {
            composer.lanes_layout(rect.shrink(GAP))
        }
        Self { backdrop: composer.sheet, pictures: composer.pictures }
    }

    pub fn flatten(mut self) -> Sheet<'a> {
        for picture in &self.pictures {
            self.backdrop.diagram(picture.rect.min, &picture.diagram);
        }
        self.backdrop
    }
}

/// A PDF with a slide for each moment, and a bookmark for each move.
pub fn deck(
    title: &str,
    moments: impl Iterator<Item = Result<Moment, Failure>>,
    focus: Option<usize>,
    studio: Studio,
    size: Vec2,
) -> Result<Vec<u8>, Failure> {
    let (mut pdf, mut marked) = (Pdf::new(title, studio), 0);
    for moment in moments {
        let moment = moment?;
        let number = moment.stage.move_number();
        if std::mem::replace(&mut marked, number) != number && moment.snake().is_some() {
            pdf.bookmark(msg!("export-move", number = number).say(studio.language));
        }
        pdf.add_page(&Drawing::of(
            &Slide::of(&moment, focus, studio, size).flatten(),
            size / 2.0,
        )?)?;
    }
    pdf.finish()
}

/// Where a moment lies in its lesson.
fn place(moment: &Moment) -> Message {
    let Playhead { moves, is_whole, step, .. } = moment.playhead;
    let moves = format!("{moves}{}", if is_whole { "" } else { "+" });
    match moment.stage.move_number() {
        _ if moment.snake().is_none() => msg!("export-step", step = step),
        0 => msg!("place-start", moves = moves),
        number => msg!("place-move", number = number, moves = moves, step = step),
    }
}

impl Composer<'_, '_> {
    fn heading(&mut self, rect: Rect) {
        let (studio, timeline) = (self.studio, self.moment.playhead);
        self.sheet.fill(rect, 0.0, studio.palette.card);
        let mut row = rect.shrink2(vec2(GAP + PADDING, 0.0));
        let track = Rect::from_center_size(row.right_center() - vec2(90.0, 0.0), vec2(180.0, 6.0));
        let share = (timeline.position / timeline.moves.max(1) as f64) as f32;
        self.sheet.fill(track, 3.0, studio.palette.line);
        self.sheet.fill(track.split_left_right_at_fraction(share).0, 3.0, studio.palette.text);
        row.max.x = track.left() - PADDING;
        self.sheet.write_right(&mut row, &self.tell(place(self.moment)), studio.muted(15.0));
        self.sheet.write_left(
            &mut row,
            self.moment.lesson.title.get(studio.language),
            studio.bold(21.0),
        );
    }

    fn lanes_layout(&mut self, mut rect: Rect) {
        let (width, board) = (rect.width() * 0.29, self.moment.lesson.board());
        let mut left = cut_left(&mut rect, width, GAP);
        let height = (width - 40.0) * board.rows as f32 / board.cols as f32 + 62.0;
        let height = height.clamp(150.0, left.height() * 0.5);
        self.board(cut_top(&mut left, height, GAP), false);
        self.chart(cut_bottom(&mut left, 140.0, GAP));
        self.notes(left);

        let count = self.moment.lanes.len();
        let shown = if count > FULL_LANES { FULL_LANES - 1 } else { count };
        let last_shown = self.focused.max(shown - 1);
        let (full, folded): (Vec<usize>, Vec<usize>) =
            (0..count).partition(|&lane| lane < shown - 1 || lane == last_shown);
        self.folded_lanes(&mut rect, &folded);
        let height = (rect.height() + GAP) / shown as f32 - GAP;
        full.into_iter().for_each(|lane| self.lane(cut_top(&mut rect, height, GAP), lane));
    }

    fn pilot_layout(&mut self, mut rect: Rect) {
        let (lane, width) = (self.focused, rect.width() * 0.53);
        let search = self.moment.lanes[lane].search(self.moment);
        let mut left = cut_left(&mut rect, width, GAP);
        self.notes(cut_bottom(&mut left, 130.0, GAP));
        self.board(left, search.is_some());

        let others: Vec<usize> = (0..self.moment.lanes.len()).filter(|&it| it != lane).collect();
        self.folded_lanes(&mut rect, &others);
        // While the snake moves, it is the list that changes, and the queue that lies idle.
        if search.is_some() && matches!(self.moment.stage, Stage::Choose(_)) {
            self.structure(cut_bottom(&mut rect, STRIP_HEIGHT, GAP), Subject::Stack);
            self.structure(cut_bottom(&mut rect, STRIP_HEIGHT, GAP), Subject::Queue);
        } else {
            let height = if search.is_some() { 2.0 * STRIP_HEIGHT + GAP } else { LIST_HEIGHT };
            self.structure(cut_bottom(&mut rect, height, GAP), Subject::Body);
        }
        self.pilot(rect, lane);
    }

    fn plain_layout(&mut self, mut rect: Rect) {
        let width = rect.width() * 0.42;
        let mut left = cut_left(&mut rect, width, GAP);
        if self.moment.note().is_some() {
            self.notes(cut_bottom(&mut left, 150.0, GAP));
        }
        self.plain(left);
        self.output(cut_bottom(&mut rect, 104.0, GAP));
        let memory = self.card(rect);
        self.picture(memory, 0, Subject::Memory);
    }

    /// Takes their room from the bottom of `rect`.
    fn folded_lanes(&mut self, rect: &mut Rect, lanes: &[usize]) {
        let across = if lanes.len() > 2 { 2 } else { 1 };
        for lanes in lanes.chunks(across).rev() {
            let mut row = cut_bottom(rect, FOLDED_HEIGHT, GAP / 2.0);
            let width = (row.width() + GAP / 2.0) / across as f32 - GAP / 2.0;
            for &lane in lanes {
                self.folded_lane(cut_left(&mut row, width, GAP / 2.0), lane);
            }
        }
    }

    fn picture(&mut self, rect: Rect, lane: usize, subject: Subject) {
        let (moment, language, size) = (self.moment, self.studio.language, rect.size());
        let diagram = Scene { moment, lane: &moment.lanes[lane], language, size }.draw(subject);
        self.pictures.push(Picture { of: (lane, subject), rect, diagram });
    }

    /// Paints a card, and gives the room inside it.
    fn card(&mut self, rect: Rect) -> Rect {
        self.sheet.fill(rect, RADIUS, self.studio.palette.card);
        rect.shrink2(vec2(PADDING, GAP))
    }

    fn say(&self, key: &'static str) -> String {
        self.studio.language.say(key)
    }

    fn tell(&self, message: Message) -> String {
        message.say(self.studio.language)
    }
}
