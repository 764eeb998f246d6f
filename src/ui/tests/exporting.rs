use super::*;

impl Window {
    fn export_to(&mut self, path: &Path) -> &mut Self {
        self.fill("Path", path.to_str().unwrap()).click("Export file")
    }
}

#[test]
fn it_exports_the_step_on_show_and_asks_before_replacing() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("my café.svg");
    std::fs::write(&path, "old").unwrap();
    let mut window = Window::open(None);
    window.press(&[Key::ArrowRight; 8]).click("File ▾").click("Export");
    window.export_to(&path).press(&[Key::Enter]).shows("already exists");
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "old");
    window.click("Replace").until("Wrote").click("OK");
    assert!(std::fs::read_to_string(&path).unwrap().contains("Slot 1 takes a copy of slot 2"));
    assert!(!window.has("Export this lesson"));
}

#[test]
fn the_picture_is_of_the_focused_lane() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::open(None);
    window.open_lesson("The head that vanishes");
    window.press(&[Key::End]);
    let lanes = [(0, "The suspect"), (1, "Circular list with a rear pointer"), (2, "The suspect")];
    let [wrong, right, again] = lanes.map(|(nth, title)| {
        let path = folder.path().join(format!("{nth}.svg"));
        window.click(&format!("Show {title} on the board")).click("File ▾").click("Export");
        window.export_to(&path).until("Wrote").click("OK");
        std::fs::read_to_string(&path).unwrap()
    });
    assert!(wrong != right && wrong == again);
}

#[test]
fn slides_follow_the_range_and_the_unit_and_a_failure_can_be_mended() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::open(None);
    window.click("File ▾").click("Export").click("Slides (PDF)").click("Move");
    window.export_to(&folder.path().join("nowhere").join("a")).until("no such file or folder");
    window.export_to(&folder.path().join("a")).until("a.pdf: 2 steps");
    assert!(std::fs::read(folder.path().join("a.pdf")).unwrap().starts_with(b"%PDF"));
}

#[test]
fn a_deck_by_point_is_offered_first() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::open(None);
    window.click("File ▾").click("Export").shows("A slide for each point");
    window.export_to(&folder.path().join("a")).until("slides, one for each point");
}
