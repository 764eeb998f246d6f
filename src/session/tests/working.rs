//! Work in the background: its slices, its revisions, and calling it off.

use std::pin::Pin;
use std::sync::Arc;

use futures_lite::future::poll_once;

use super::travel::picture;
use super::*;

/// A worker whose server is polled by the test.
struct Driven {
    worker: Worker,
    server: Pin<Box<dyn Future<Output = ()>>>,
}

impl Driven {
    fn open(lesson: Lesson) -> (Self, Arc<Moment>) {
        let (worker, server) = Worker::new(|| ());
        let mut driven = Self { worker, server: Box::pin(server.serve()) };
        let moment = driven.moment_after(Request::Open(lesson.into()));
        (driven, moment)
    }

    /// The first answer that comes within so many slices.
    fn work(&mut self, slices: usize) -> Option<Event> {
        (0..slices).find_map(|_| {
            block_on(poll_once(&mut self.server));
            std::iter::from_fn(|| self.worker.poll())
                .find(|event| !matches!(event.news, News::LookedAhead(_)))
        })
    }

    fn ask(&mut self, request: Request) -> News {
        let revision = self.worker.send(request);
        let event = self.work(100_000).expect("an answer");
        assert_eq!(event.revision, revision);
        event.news
    }

    fn moment_after(&mut self, request: Request) -> Arc<Moment> {
        match self.ask(request) {
            News::Opened(moment) | News::Moved(moment) => moment,
            news => panic!("{news:?}"),
        }
    }

    /// By a command that goes nowhere.
    fn moment(&mut self) -> Arc<Moment> {
        self.moment_after(Request::Apply(Command::ShowHelpers(false)))
    }
}

#[test]
fn a_request_that_is_called_off_after_any_slice_changes_nothing() {
    let slow = edited("array", "draw(to);", "for (int n = 0; n < 12000; n++); draw(to);");
    let lesson = Lesson { start: course::opening().start, ..course::opening() };
    let requests: [&dyn Fn() -> Request; 4] = [
        &|| Request::Apply(Command::Jump(Way::Forward)),
        &|| Request::Apply(Command::Pose(2)),
        &|| Request::Edit(slow.clone().into(), Resume::Here),
        &|| Request::Open(slow.clone().into()),
    ];
    for request in requests {
        let (mut driven, before) = Driven::open(lesson.clone());
        let called_off = (1..).take_while(|&slices| {
            let revision = driven.worker.send(request());
            if driven.work(slices).is_some() {
                return false;
            }
            driven.worker.cancel();
            let event = driven.work(1).unwrap();
            assert!(matches!(event.news, News::Failed(Failure::Cancelled)));
            assert_eq!(event.revision, revision);
            let after = driven.moment();
            assert_eq!((picture(&after), &after.lesson), (picture(&before), &before.lesson));
            true
        });
        assert!(called_off.count() > 1, "{:?}", request());
        assert_ne!(picture(&driven.moment()), picture(&before));
    }
}

#[test]
fn a_slice_is_short_however_long_a_step_or_the_set_up_takes() {
    let bulk = "#include <string.h>\nchar big[8000000];\nint main(void) { for (;;) memset(big, 1, sizeof big); }";
    let (mut driven, _) = Driven::open(Lesson::of_program("bulk", bulk.into()));
    driven.worker.send(Request::Apply(Command::Step(Way::Forward)));
    assert!(driven.work(20).is_none(), "it came to the step limit in a few slices");

    driven.worker.cancel();
    driven.work(1).unwrap();
    let endless = edited(
        "array",
        "void snake_place(int x, int y) {",
        "void snake_place(int x, int y) { for (;;);",
    );
    driven.worker.send(Request::Open(endless.into()));
    assert!(driven.work(20).is_none() && driven.worker.is_busy());
}

#[test]
fn calling_off_spares_what_is_asked_afterwards() {
    let (mut driven, before) = Driven::open(course::opening());
    let step = || Request::Apply(Command::Step(Way::Forward));
    let first = driven.worker.send(step());
    driven.worker.cancel();
    let second = driven.worker.send(step());
    let [one, other] = [(); 2].map(|()| driven.work(1000).unwrap());
    assert!(matches!(one.news, News::Failed(Failure::Cancelled)));
    assert!(matches!(other.news, News::Moved(it) if it.playhead.step == before.playhead.step + 1));
    assert_eq!((one.revision, other.revision, driven.worker.is_busy()), (first, second, false));
}

#[test]
fn a_panic_is_reported_and_the_session_goes_on() {
    let (mut driven, before) = Driven::open(course::opening());
    let news = driven.ask(Request::Panic);
    assert!(matches!(news, News::Failed(Failure::Panicked(text)) if text == "asked to"));
    assert_eq!(picture(&driven.moment()), picture(&before));
}

#[test]
fn a_draft_takes_its_programs_place_once_it_compiles_and_nothing_is_compiled_twice() {
    let (mut driven, before) = Driven::open(course::opening());
    let mut with_draft = |draft: String| {
        let drafts = [("array".into(), Sources::single("array", &draft))].into();
        let lesson = Lesson { drafts, ..course::opening() };
        driven.moment_after(Request::Edit(lesson.into(), Resume::Here))
    };
    let broken = with_draft("int x = ;".into());
    assert!(broken.draft_errors.contains_key("array") && broken.lesson.sources.is_empty());

    let source = format!("// mine\n{}", course::program("array").unwrap());
    let mended = with_draft(source.clone());
    assert!(mended.draft_errors.is_empty() && mended.lesson.drafts.is_empty());
    assert_eq!(mended.lesson.sources["array"].text(), source);
    let [old, new] = [&before, &mended].map(|moment| &moment.lanes[1].now.program);
    assert!(Arc::ptr_eq(old, new));
}

#[test]
fn an_edit_that_never_ends_can_still_be_taken_up_at_its_start() {
    let (mut driven, _) = Driven::open(course::opening());
    let endless = edited("array", "draw(to);", "for (;;);");
    driven.worker.send(Request::Edit(endless.into(), Resume::AtStart));
    let Some(Event { news: News::Moved(moment), .. }) = driven.work(100) else { panic!() };
    assert_eq!(moment.stage, Stage::SetUp);
}

#[test]
fn a_long_plain_program_is_stepped_and_shown_before_it_has_ended() {
    let source = "int main(void) { for (int n = 0; n < 2000000; n++) n = n; return 0; }";
    let (mut driven, _) = Driven::open(Lesson::of_program("slow", source.into()));
    let first = driven.moment_after(Request::Apply(Command::Step(Way::Forward)));
    assert!(first.playhead.step == 1 && !first.playhead.is_whole);
    let mut moment = driven.moment_after(Request::Apply(Command::Jump(Way::Forward)));
    assert!(moment.is_following && moment.outcome.is_none() && !moment.is_over);
    while moment.outcome.is_none() {
        block_on(poll_once(&mut driven.server));
        if let Some(Event { news: News::LookedAhead(later), .. }) = driven.worker.poll() {
            assert!(later.playhead.step > moment.playhead.step);
            moment = later;
        }
    }
    assert!(!moment.is_following && moment.lanes[0].now.exit_code() == Some(0));
}
