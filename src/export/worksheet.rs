//! A lesson's questions on paper, and their key. The answers are found by running the lesson.

use emath::{Align2, Rect, Vec2, pos2, vec2};

use super::pose::Posed;
use super::prose::Paragraph;
use super::sheet::{Sheet, Studio};
use crate::diagram::{Face, Ink, Tone, cut_top};
use crate::lesson::{Answer, Lesson};
use crate::screen::tokens::paper::*;
use crate::screen::tokens::{GAP, SMALL_RADIUS, prose};
use crate::screen::{Choices, Input, Listings, Pane, Row, Screen, Words};
use crate::session::Moment;
use crate::text::{Language, msg};

/// A4, in points, and in the units that it is laid out in.
pub const PAPER: Vec2 = vec2(595.0, 842.0);
const PAGE: Vec2 = vec2(PAGE_WIDTH, PAGE_WIDTH * PAPER.y / PAPER.x);
const WIDTH: f32 = PAGE.x - 2.0 * MARGIN - INDENT;

/// Which of several sheets this is.
#[derive(Clone, Copy)]
pub struct Variant {
    pub number: usize,
    pub seed: u64,
}

/// What stands one under another on a page.
enum Block<'a> {
    Text(Paragraph, Ink),
    Choice(Paragraph),
    /// Words, and a line to write on.
    Blank(String),
    Figure(Pane, &'a Moment),
}

struct Booklet<'a> {
    studio: Studio<'a>,
    pages: Vec<Sheet<'a>>,
    /// What is left of the last page.
    room: Rect,
}

pub fn worksheet<'a>(
    lesson: &Lesson,
    questions: &[Posed],
    variant: Option<Variant>,
    studio: Studio<'a>,
) -> Vec<Sheet<'a>> {
    let language = studio.language;
    let (mut booklet, title) = (Booklet::new(studio), &title(lesson, variant, language));
    let mut opening = vec![booklet.text(Words::bold(title, TITLE))];
    opening.extend(
        lesson.goal.iter().map(|goal| booklet.text(Words::plain(goal.get(language), TEXT))),
    );
    opening.push(Block::Blank(language.say("sheet-name")));
    opening.push(booklet.text(Words::muted(language.say("sheet-how"), CAPTION)));
    booklet.add(None, opening);
    for (number, posed) in (1..).zip(questions) {
        let mut blocks = vec![booklet.text(Words::plain(posed.question().ask.get(language), TEXT))];
        blocks.extend(figure(&posed.moment, studio));
        let blank = |key| [Block::Blank(language.say(key))];
        match &posed.question().answer {
            Answer::Choice(choices) => blocks.extend(choices.iter().map(|choice| {
                Block::Choice(
                    booklet.wrap(&Words::plain(choice.text.get(language), TEXT), WIDTH - INDENT),
                )
            })),
            Answer::Node(_) => blocks.extend(blank("sheet-node")),
            Answer::Cell(_) => blocks.extend(blank("sheet-cell")),
            Answer::Path => blocks.extend(blank("sheet-path")),
            Answer::Number(_) | Answer::Count(_) => blocks.extend(blank("sheet-number")),
        }
        booklet.add(Some(number), blocks);
    }
    booklet.finish(title)
}

pub fn key<'a>(
    lesson: &Lesson,
    questions: &[Posed],
    variant: Option<Variant>,
    studio: Studio<'a>,
) -> Vec<Sheet<'a>> {
    let language = studio.language;
    let title = msg!("sheet-key", title = title(lesson, variant, language)).say(language);
    let mut booklet = Booklet::new(studio);
    let mut opening = vec![booklet.text(Words::bold(&title, TITLE))];
    // With the seed, a student could print the key, so only the key tells it.
    opening.extend(variant.map(|Variant { seed, .. }| {
        booklet.text(Words::muted(msg!("sheet-seed", seed = seed).say(language), CAPTION))
    }));
    booklet.add(None, opening);
    for (number, posed) in (1..).zip(questions) {
        let (question, solution) = (posed.question(), &posed.solution);
        let answer = Words::bold(solution.spell(question, language), ANSWER);
        let mut blocks = vec![
            booklet.text(Words::plain(question.ask.get(language), TEXT)),
            booklet.text(Words { ink: Ink::Path, ..answer }),
        ];
        let others = (question.answer == Answer::Path).then(|| language.say("sheet-other-paths"));
        let why = question.why.as_ref().map(|why| why.get(language)).or(others.as_deref());
        blocks.extend(why.map(|why| booklet.text(Words::muted(why, ASIDE))));
        booklet.add(Some(number), blocks);
    }
    if let Some(takeaway) = &lesson.takeaway {
        let heading = booklet.text(Words::bold(language.say("sheet-takeaway"), TEXT));
        booklet.add(None, vec![heading, booklet.text(Words::plain(takeaway.get(language), TEXT))]);
    }
    booklet.finish(&title)
}

fn title(lesson: &Lesson, variant: Option<Variant>, language: Language) -> String {
    let title = lesson.title.get(language);
    variant.map_or(title.into(), |Variant { number, .. }| {
        msg!("sheet-numbered", title = title, number = number).say(language)
    })
}

fn figure<'a>(moment: &'a Moment, studio: Studio) -> Option<Block<'a>> {
    let (choices, listings) = (Choices::default(), Listings::default());
    let input = Input::new(moment, &choices, studio.fonts, &listings);
    let pane = Screen::figure(&Input { language: studio.language, ..input }, WIDTH)?;
    Some(Block::Figure(pane, moment))
}

impl Block<'_> {
    fn height(&self) -> f32 {
        match self {
            Self::Text(paragraph, _) | Self::Choice(paragraph) => paragraph.height(),
            Self::Blank(_) => BLANK_HEIGHT,
            Self::Figure(pane, _) => pane.rect.height(),
        }
    }

    fn draw(self, sheet: &mut Sheet, mut rect: Rect) {
        let palette = sheet.studio.palette;
        match self {
            Self::Text(paragraph, ink) => sheet.paragraph(rect.min, &paragraph, palette.ink(ink)),
            Self::Choice(paragraph) => {
                let square = Rect::from_min_size(rect.min + TICK_BOX_INSET, Vec2::splat(TEXT));
                sheet.tile(square, SMALL_RADIUS, Tone::Plain, 1.0);
                sheet.paragraph(rect.min + vec2(INDENT, 0.0), &paragraph, palette.text);
            }
            Self::Blank(text) => {
                let words = Words::plain(text, ASIDE);
                rect.min.y += GAP;
                sheet.words(rect, &words);
                rect.min.x += sheet.measure(&words) + GAP;
                sheet.line(&[rect.left_bottom(), rect.right_bottom()], RULE_WIDTH, palette.muted);
            }
            Self::Figure(mut pane, moment) => {
                pane.parts.iter_mut().for_each(|(it, _)| *it = it.translate(rect.min.to_vec2()));
                for placed in sheet.pane(&pane, moment) {
                    sheet.diagram(placed.rect.min, &placed.diagram);
                }
            }
        }
    }
}

impl<'a> Booklet<'a> {
    fn new(studio: Studio<'a>) -> Self {
        Self { studio, pages: Vec::new(), room: Rect::NOTHING }
    }

    fn wrap(&self, words: &Words, width: f32) -> Paragraph {
        let mut paragraph = self.studio.wrap(&words.text, words.face, words.size, width);
        paragraph.shorten(PAGE.y - 2.0 * MARGIN);
        paragraph
    }

    fn text<'b>(&self, words: Words) -> Block<'b> {
        Block::Text(self.wrap(&words, WIDTH), words.ink)
    }

    /// Turns the page unless `height` fits on this one.
    fn make_room(&mut self, height: f32) {
        let whole = Rect::from_min_size(pos2(0.0, 0.0), PAGE).shrink(MARGIN);
        if height > self.room.height() && self.room != whole {
            self.pages.push(Sheet::new(self.studio, PAGE));
            self.room = whole;
        }
    }

    /// Keeps the blocks on one page, if any page can hold them.
    fn add(&mut self, mut number: Option<usize>, blocks: Vec<Block>) {
        self.make_room(blocks.iter().map(|block| block.height() + GAP).sum::<f32>() - GAP);
        let indent = if number.is_some() { INDENT } else { 0.0 };
        for block in blocks {
            self.make_room(block.height());
            let rect = cut_top(&mut self.room, block.height(), GAP);
            let sheet = self.pages.last_mut().expect("there was no room before the first page");
            if let Some(number) = number.take() {
                let at = rect.min + vec2(INDENT - GAP, TEXT * prose::LINE_HEIGHT / 2.0);
                sheet.text(
                    at,
                    Align2::RIGHT_CENTER,
                    &format!("{number}."),
                    self.studio.style(Face::Bold, TEXT),
                );
            }
            block.draw(sheet, rect.with_min_x(rect.left() + indent));
        }
        self.room.min.y += QUESTION_GAP;
    }

    fn finish(mut self, title: &str) -> Vec<Sheet<'a>> {
        let count = self.pages.len();
        for (number, sheet) in (1..).zip(&mut self.pages) {
            let mut footer = sheet.area().with_min_y(PAGE.y - MARGIN).shrink2(vec2(MARGIN, 0.0));
            footer.max.y -= MARGIN / 2.0;
            let right = vec![Words::muted(format!("{number} / {count}"), FOOTER).into()];
            sheet.row(footer, &Row { right, ..Row::of(Words::muted(title, FOOTER)) });
        }
        self.pages
    }
}
