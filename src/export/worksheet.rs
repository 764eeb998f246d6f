//! A lesson's questions on paper, and their key. The answers are found by running the lesson.

use emath::{Align2, Rect, Vec2, pos2, vec2};

use super::prose::Paragraph;

use super::sheet::{Sheet, Studio, Style};
use super::{Failure, Progress};
use crate::diagram::{Scene, Subject, Tone, cut_left, cut_top};
use crate::lesson::{Answer, Lesson, Question};
use crate::session::{Asked, Cancel, Command, Moment, Solution, Stage, Stepper};
use crate::text::msg;

/// A4, in points, and in the units that it is laid out in.
pub const PAPER: Vec2 = vec2(595.0, 842.0);
const PAGE: Vec2 = vec2(1000.0, 1000.0 * PAPER.y / PAPER.x);
const MARGIN: f32 = 64.0;
/// For a question's number.
const INDENT: f32 = 34.0;
const WIDTH: f32 = PAGE.x - 2.0 * MARGIN - INDENT;
const GAP: f32 = 8.0;
const TEXT: f32 = 18.0;
const SMALL: f32 = 14.5;

/// A question that has an answer in this run.
pub struct Posed<'a> {
    question: &'a Question,
    /// Just before the step that is asked about.
    moment: Moment,
    asked: Asked,
    solution: Solution,
}

/// What stands one under another on a page.
enum Block<'a> {
    Text(Paragraph, Style),
    Choice(Paragraph),
    /// Words, and a line to write on.
    Blank(String),
    Scene(&'a Posed<'a>),
}

struct Booklet<'a> {
    studio: Studio<'a>,
    pages: Vec<Sheet<'a>>,
    /// What is left of the last page.
    room: Rect,
}

pub fn pose<'a>(
    lesson: &'a Lesson,
    cancel: &Cancel,
    report: &dyn Fn(Progress),
) -> Result<Vec<Posed<'a>>, Failure> {
    let (mut session, mut posed) = (Stepper::open(lesson.clone(), cancel.clone())?, Vec::new());
    // What a coarser unit marks as written would reach back before the question.
    session.apply(Command::SetUnit(Default::default()))?;
    for (index, question) in lesson.questions.iter().enumerate() {
        report(Progress { done: index, pages: lesson.questions.len() });
        session.apply(Command::Pose(index))?;
        let moment = session.moment()?;
        session.apply(Command::Answer(None))?;
        if let Some(mut asked) = session.moment()?.asked.filter(|asked| asked.index == index)
            && let Some(verdict) = asked.verdict.take()
        {
            posed.push(Posed { question, moment, asked, solution: verdict.solution });
        }
    }
    if posed.is_empty() { Err(Failure::Request(msg!("export-no-questions"))) } else { Ok(posed) }
}

pub fn worksheet<'a>(lesson: &Lesson, questions: &[Posed], studio: Studio<'a>) -> Vec<Sheet<'a>> {
    let language = studio.language;
    let (mut booklet, title) = (Booklet::new(studio), lesson.title.get(language));
    let mut opening = vec![booklet.text(title, studio.bold(28.0))];
    opening.extend(
        lesson.goal.iter().map(|goal| booklet.text(goal.get(language), studio.plain(TEXT))),
    );
    opening.push(Block::Blank(language.say("sheet-name")));
    opening.push(booklet.text(&language.say("sheet-how"), studio.muted(SMALL)));
    booklet.add(None, opening);
    for (number, posed) in (1..).zip(questions) {
        let mut blocks = vec![
            booklet.text(posed.question.ask.get(language), studio.plain(TEXT)),
            Block::Scene(posed),
        ];
        let blank = |key| [Block::Blank(language.say(key))];
        match &posed.question.answer {
            Answer::Choice(choices) => blocks.extend(choices.iter().map(|choice| {
                Block::Choice(booklet.wrap(
                    choice.text.get(language),
                    studio.plain(TEXT),
                    WIDTH - INDENT,
                ))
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

pub fn key<'a>(lesson: &Lesson, questions: &[Posed], studio: Studio<'a>) -> Vec<Sheet<'a>> {
    let language = studio.language;
    let title = msg!("sheet-key", title = lesson.title.get(language)).say(language);
    let mut booklet = Booklet::new(studio);
    booklet.add(None, vec![booklet.text(&title, studio.bold(28.0))]);
    for (number, Posed { question, solution, .. }) in (1..).zip(questions) {
        let strong = Style { color: studio.palette.snake.strong, ..studio.bold(TEXT + 2.0) };
        let mut blocks = vec![
            booklet.text(question.ask.get(language), studio.plain(TEXT)),
            booklet.text(&solution.spell(question, language), strong),
        ];
        let others = (question.answer == Answer::Path).then(|| language.say("sheet-other-paths"));
        let why = question.why.as_ref().map(|why| why.get(language)).or(others.as_deref());
        blocks.extend(why.map(|why| booklet.text(why, studio.muted(TEXT - 1.0))));
        booklet.add(Some(number), blocks);
    }
    if let Some(takeaway) = &lesson.takeaway {
        let heading = booklet.text(&language.say("sheet-takeaway"), studio.bold(TEXT));
        booklet.add(None, vec![heading, booklet.text(takeaway.get(language), studio.plain(TEXT))]);
    }
    booklet.finish(&title)
}

impl Posed<'_> {
    /// The picture beside the code with its size, and the one under both with its height.
    fn pictures(&self) -> ((Subject, Vec2), Option<(Subject, f32)>) {
        let searches = self.moment.lanes[self.asked.lane].search(&self.moment).is_some();
        let large_board = (Subject::Board, vec2(420.0, 335.0));
        match () {
            () if self.moment.snake().is_none() => ((Subject::Memory, vec2(440.0, 340.0)), None),
            () if searches && self.is_choosing() => (large_board, Some((Subject::Queue, 84.0))),
            () if self.is_choosing() => (large_board, None),
            () => ((Subject::Board, vec2(300.0, 235.0)), Some((Subject::Body, 150.0))),
        }
    }

    /// Whether the step that is asked about is a pilot's choosing, and not yet its move.
    fn is_choosing(&self) -> bool {
        let is_choose = matches!(self.moment.stage, Stage::Choose(_));
        self.moment.lanes[self.asked.lane].now.steers && is_choose != self.moment.is_over
    }

    fn draw(&self, sheet: &mut Sheet, mut rect: Rect) {
        let (moment, studio) = (&self.moment, sheet.studio);
        let (lane, language) = (&moment.lanes[self.asked.lane], studio.language);
        let mut caption = cut_top(&mut rect, 22.0, GAP / 2.0);
        sheet.write_left(&mut caption, lane.now.program.title(language), studio.bold(SMALL));
        if moment.snake().is_some() {
            let number = msg!("export-move", number = self.question.move_number);
            sheet.write_left(&mut caption, &number.say(language), studio.muted(SMALL));
            let locals =
                lane.machine().calls().next_back().into_iter().flat_map(|(_, locals)| locals);
            let spell = |(name, object)| {
                format!("{name}={}", moment.spell(lane.machine(), &object, language))
            };
            let locals: Vec<String> = locals.take(20).map(spell).collect();
            sheet.write_right(&mut caption, &locals.join("  "), studio.mono(SMALL - 1.0));
        }
        let ((beside, size), under) = self.pictures();
        let mut code = cut_top(&mut rect, size.y, GAP);
        let pictures = [(beside, cut_left(&mut code, size.x, GAP))];
        sheet.code(code, moment, lane, self.asked.line);
        for (subject, rect) in pictures.into_iter().chain(under.map(|(subject, _)| (subject, rect)))
        {
            sheet.diagram(
                rect.min,
                &Scene { moment, lane, language, size: rect.size() }.draw(subject),
            );
        }
    }
}

impl Block<'_> {
    fn height(&self) -> f32 {
        match self {
            Self::Text(paragraph, _) | Self::Choice(paragraph) => paragraph.height(),
            Self::Blank(_) => 34.0,
            Self::Scene(posed) => {
                let ((_, size), under) = posed.pictures();
                26.0 + size.y + under.map_or(0.0, |(_, height)| GAP + height)
            }
        }
    }

    fn draw(&self, sheet: &mut Sheet, mut rect: Rect) {
        let studio = sheet.studio;
        match self {
            Self::Text(paragraph, style) => sheet.paragraph(rect.min, paragraph, style.color),
            Self::Choice(paragraph) => {
                let square = Rect::from_min_size(rect.min + vec2(2.0, 3.0), Vec2::splat(TEXT));
                sheet.tile(square, 4.0, Tone::Plain, 1.0);
                sheet.paragraph(rect.min + vec2(INDENT, 0.0), paragraph, studio.palette.text);
            }
            Self::Blank(words) => {
                rect.min.y += GAP;
                sheet.write_left(&mut rect, words, studio.plain(TEXT - 1.0));
                sheet.line(&[rect.left_bottom(), rect.right_bottom()], 1.0, studio.palette.muted);
            }
            Self::Scene(posed) => posed.draw(sheet, rect),
        }
    }
}

impl<'a> Booklet<'a> {
    fn new(studio: Studio<'a>) -> Self {
        Self { studio, pages: Vec::new(), room: Rect::NOTHING }
    }

    fn wrap(&self, text: &str, style: Style, width: f32) -> Paragraph {
        let mut paragraph = self.studio.wrap(text, style.face, style.size, width);
        paragraph.shorten(PAGE.y - 2.0 * MARGIN);
        paragraph
    }

    fn text<'b>(&self, text: &str, style: Style) -> Block<'b> {
        Block::Text(self.wrap(text, style, WIDTH), style)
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
                let at = rect.min + vec2(INDENT - GAP, TEXT * 0.65);
                sheet.text(at, Align2::RIGHT_CENTER, &format!("{number}."), self.studio.bold(TEXT));
            }
            block.draw(sheet, rect.with_min_x(rect.left() + indent));
        }
        self.room.min.y += 2.5 * GAP;
    }

    fn finish(mut self, title: &str) -> Vec<Sheet<'a>> {
        let (count, style) = (self.pages.len(), self.studio.muted(13.0));
        for (number, sheet) in (1..).zip(&mut self.pages) {
            let mut footer = sheet.area().with_min_y(PAGE.y - MARGIN).shrink2(vec2(MARGIN, 0.0));
            footer.max.y -= MARGIN / 2.0;
            sheet.write_right(&mut footer, &format!("{number} / {count}"), style);
            sheet.write_left(&mut footer, title, style);
        }
        self.pages
    }
}
