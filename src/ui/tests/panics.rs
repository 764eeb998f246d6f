use super::*;
use crate::session::Request;
use crate::ui::job::Job;

impl Window {
    /// An edit, then the panic that `fault` brings about, then Save and Quit.
    fn survives(fault: impl FnOnce(&mut Self), words: &str) {
        let folder = tempfile::tempdir().unwrap();
        let (mut window, path) = (Self::open(None), folder.path().join("a.ron"));
        fault(window.press(&[Key::F9]));
        window.until("Something went wrong inside Snakestep").shows(words).click("OK");
        let step = window.moment().playhead.step;
        assert_eq!(window.press(&[Key::ArrowRight]).moment().playhead.step, step + 1);
        assert!(!window.asks_to_close(false));
        window.click("Save file").fill("Path", path.to_str().unwrap()).0.key_down(Key::Enter);
        window.repeat(Self::frame, Self::is_closing);
        assert_eq!(Lesson::load(&path).unwrap().breakpoints.len(), 1);
    }

    fn is_closing(&self) -> bool {
        let mut commands = self.0.output().viewport_output.values().flat_map(|it| &it.commands);
        commands.any(|command| *command == egui::ViewportCommand::Close)
    }
}

#[test]
fn a_panic_in_the_session_is_reported_and_save_and_quit_still_work() {
    Window::survives(|window| _ = window.0.state_mut().worker.send(Request::Panic), "asked to");
}

#[test]
fn a_panic_in_a_job_is_reported_and_ends_it() {
    let mut job = None;
    let start = |window: &mut Window| {
        job = Some(Job::spawn(&window.0.state().system.background, async |_, report| {
            report(1);
            panic!("halfway");
        }));
    };
    Window::survives(start, "halfway");
    assert_eq!(Job::collect(&mut job), [1]);
    assert!(job.is_none());
}
