//! A lane's card: its picture, its code, its variables, and what its last step did.

use emath::{Align2, Rect, vec2};

use super::{Composer, GAP, LARGE, PADDING, RADIUS, SMALL};
use crate::diagram::{Face, Subject, cut_bottom, cut_left, cut_top};
use crate::export::sheet::Style;
use crate::session::{Activity, LaneView, Phase};
use crate::text::msg;

const HEADER_HEIGHT: f32 = 28.0;
const VARIABLE_ROW: f32 = 20.0;
/// A lower card gives most of its room to the picture, and shows no variables.
const ROOMY: f32 = 260.0;

impl Composer<'_, '_> {
    pub(super) fn lane(&mut self, rect: Rect, lane: usize) {
        let (mut inner, view) = (self.lane_card(rect, lane), &self.moment.lanes[lane]);
        let mut header = cut_top(&mut inner, HEADER_HEIGHT, 0.0);
        self.counts(&mut header, view);
        self.phases(&mut header, view);
        let title = view.now.program.title(self.studio.language);
        self.sheet.write_left(&mut header, title, self.studio.bold(LARGE));
        let (width, height) = (inner.width(), inner.height());
        let (share, variable_rows) = if rect.height() < ROOMY { (0.35, 0.0) } else { (0.47, 2.0) };
        let mut details = cut_bottom(&mut inner, (height * share).min(330.0), GAP / 2.0);
        self.picture(inner, lane, Subject::Body);
        self.sheet.code(cut_left(&mut details, width * 0.56, GAP), self.moment, view, None);
        let height = (details.height() - variable_rows * (VARIABLE_ROW + 2.0)).min(130.0);
        self.sentence(cut_top(&mut details, height, GAP / 2.0), view);
        self.variables(details, view);
    }

    /// The card of a pilot, whose pictures are elsewhere.
    pub(super) fn pilot(&mut self, rect: Rect, lane: usize) {
        let (mut inner, view) = (self.lane_card(rect, lane), &self.moment.lanes[lane]);
        let (reason, language) = (view.reason(self.moment), self.studio.language);
        let title = reason.map_or(view.now.program.title(language), |it| it.title.get(language));
        let why = reason.and_then(|reason| reason.why.as_ref()).map_or("", |why| why.get(language));
        let mut header = cut_top(&mut inner, HEADER_HEIGHT, 0.0);
        self.counts(&mut header, view);
        self.phases(&mut header, view);
        self.sheet.write_left(&mut header, title, self.studio.bold(LARGE));
        let row = cut_top(&mut inner, 20.0, GAP / 2.0);
        self.sheet.fit(row, Align2::LEFT_CENTER, why, self.studio.plain(14.0));
        self.variables(cut_bottom(&mut inner, VARIABLE_ROW, GAP / 2.0), view);
        self.sentence(cut_bottom(&mut inner, 54.0, GAP / 2.0), view);
        self.sheet.code(inner, self.moment, view, None);
    }

    /// The card of a plain C program, whose memory is elsewhere.
    pub(super) fn plain(&mut self, rect: Rect) {
        let (mut inner, view) = (self.card(rect), &self.moment.lanes[0]);
        self.sentence(cut_bottom(&mut inner, 76.0, GAP), view);
        self.sheet.code(inner, self.moment, view, None);
    }

    pub(super) fn folded_lane(&mut self, rect: Rect, lane: usize) {
        let (mut row, view) = (self.lane_card(rect, lane), &self.moment.lanes[lane]);
        let studio = self.studio;
        self.counts(&mut row, view);
        self.sheet.write_left(&mut row, view.now.program.title(studio.language), studio.bold(14.5));
        if row.width() > 150.0 {
            let sentence = view.sentence(self.moment, studio.language).replace('`', "");
            self.sheet.write_left(&mut row, &sentence, studio.muted(SMALL));
        }
    }

    /// A card with the lane's colour in the chart down its side.
    fn lane_card(&mut self, rect: Rect, lane: usize) -> Rect {
        let inner = self.card(rect);
        let stripe =
            Rect::from_min_size(rect.min + vec2(0.0, GAP), vec2(4.0, inner.height().min(26.0)));
        self.sheet.fill(stripe, 2.0, self.studio.palette.series[lane]);
        inner
    }

    fn counts(&mut self, row: &mut Rect, LaneView { steps, writes, .. }: &LaneView) {
        if steps.total > 0 {
            let counts = msg!(
                "lane-counts",
                step = steps.so_far,
                steps = steps.total,
                write = writes.so_far,
                writes = writes.total
            );
            self.sheet.write_right(row, &self.tell(counts), self.studio.muted(SMALL));
        }
    }

    /// From the right: the two phases of a move, with the present one marked.
    fn phases(&mut self, row: &mut Rect, view: &LaneView) {
        let (Some(present), studio) = (view.phase, self.studio) else {
            return;
        };
        for (phase, word) in [(Phase::Data, "phase-data"), (Phase::Picture, "phase-picture")] {
            let (word, mut style) = (self.say(word), studio.muted(SMALL));
            let size = vec2(studio.fonts.width(&word, Face::Sans, SMALL) + PADDING, 21.0);
            let chip = Align2::RIGHT_CENTER.anchor_size(row.right_center(), size);
            if phase == present {
                self.sheet.fill(chip, size.y, studio.palette.read.pale);
                style = studio.plain(SMALL);
            }
            self.sheet.text(chip.center(), Align2::CENTER_CENTER, &word, style);
            row.max.x = chip.left() - GAP / 2.0;
        }
    }

    fn sentence(&mut self, rect: Rect, view: &LaneView) {
        let (studio, palette) = (self.studio, self.studio.palette);
        let fill = match view.activity {
            _ if view.problem.is_some() => palette.wrong.pale,
            Activity::Working => palette.sentence,
            Activity::Waiting | Activity::Done => palette.well,
        };
        self.sheet.fill(rect, RADIUS, fill);
        let (room, text) =
            (rect.shrink2(vec2(10.0, 4.0)), view.sentence(self.moment, studio.language));
        self.sheet.fit(room, Align2::LEFT_CENTER, &text, studio.plain(17.0));
    }

    /// The innermost call's variables. Where they cannot all fit, the newest are given the room.
    fn variables(&mut self, rect: Rect, view: &LaneView) {
        let (Some((_, variables)), studio) = (view.machine().calls().next_back(), self.studio)
        else {
            return;
        };
        let style = studio.mono(SMALL);
        let width = |text: &str| studio.fonts.width(text, style.face, style.size);
        let chips = variables.iter().rev().take(40).rev().map(|(name, object)| {
            let value = self.moment.spell(view.machine(), object, studio.language);
            let name = studio.shorten(name, style, rect.width() / 3.0);
            let value = studio.shorten(&value, style, rect.width() / 2.0);
            (width(&name) + width(&value) + PADDING, name, value, view.wrote(object))
        });
        let chips: Vec<_> = chips.collect();
        let place_from = |first: usize| {
            let mut at = rect.min;
            let place = |&(width, ..): &(f32, _, _, _)| {
                if at.x + width > rect.right() {
                    at = [rect.left(), at.y + VARIABLE_ROW].into();
                }
                let chip = Rect::from_min_size(at, vec2(width, VARIABLE_ROW));
                at.x += width + GAP / 2.0;
                (chip.bottom() <= rect.bottom() + 0.5).then_some(chip)
            };
            Some((first, chips[first..].iter().map(place).collect::<Option<Vec<_>>>()?))
        };
        let (first, places) = (0..chips.len()).find_map(place_from).unwrap_or_default();
        for (chip, (_, name, value, is_written)) in places.into_iter().zip(&chips[first..]) {
            if *is_written {
                self.sheet.fill(chip, 4.0, studio.palette.written.pale);
            }
            let (inner, muted) = (chip.shrink(3.5), Style { color: studio.palette.muted, ..style });
            self.sheet.text(inner.left_center(), Align2::LEFT_CENTER, name, muted);
            self.sheet.text(inner.right_center(), Align2::RIGHT_CENTER, value, style);
        }
    }
}
