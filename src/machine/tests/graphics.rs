//! Programs that draw with EasyX, EGE or Borland's graphics.

use super::console::{begun, run_on, with_main};
use super::*;
use crate::console::{Awaited, Bounds, Form, Keys};

const HEADERS: &str = "#include <graphics.h>\n#include <stdio.h>\n";

fn in_c(code: &str, keys: &str) -> Run {
    Run::from(begun(&with_main(HEADERS, code), keys, None), code)
}

fn in_cpp(code: &str, keys: &str) -> Run {
    Run::from(begun(&with_main(&format!("{CPP}{HEADERS}"), code), keys, None), code)
}

impl Run {
    /// The colours on show at these pixels.
    fn pixels<const N: usize>(&self, places: [(i32, i32); N]) -> [u32; N] {
        assert!(self.ending.is_ok(), "{:?}", self.problem());
        places.map(|(x, y)| self.console().canvas().unwrap().pixel(x, y).0.0)
    }

    fn texts(&self) -> String {
        assert!(self.ending.is_ok(), "{:?}", self.problem());
        self.console().text().join("|")
    }
}

#[test]
fn easyx_fills_outlines_and_clears_alike_in_c_and_cpp() {
    let code = "initgraph(100, 60); setbkcolor(BLUE); cleardevice(); setlinecolor(RGB(1, 2, 3));
        setfillcolor(RED); fillrectangle(0, 0, 20, 20); clearcircle(10, 10, 3); solidcircle(40, 10, 9);
        setlinestyle(PS_SOLID, 3); circle(70, 10, 8); setlinestyle(PS_SOLID);
        POINT corners[] = {{0, 30}, {20, 30}, {0, 50}}; solidpolygon(corners, 3);
        setfillcolor(HSVtoRGB(120, 1, 1)); floodfill(70, 10, RGB(1, 2, 3));
        putpixel(99, 59, getpixel(20, 20));";
    let (red, blue, line) = (0xaa0000, 0xaa, 0x010203);
    for run in [in_c(code, ""), in_cpp(code, "")] {
        assert_eq!(run.pixels([(20, 20), (21, 20), (3, 3), (10, 10)]), [line, blue, red, blue]);
        assert_eq!(run.pixels([(49, 10), (48, 2), (79, 10), (70, 10)]), [red, blue, line, 0xff00]);
        assert_eq!(run.pixels([(5, 35), (15, 45), (99, 59)]), [red, blue, line]);
        assert!(run.machine.program().is_game() && run.machine.program().system.is_windows());
    }
}

#[test]
fn the_names_that_a_program_uses_choose_its_library() {
    let ege = "void gotoxy(int x, int y) {} int main() { initgraph(50, 50); gotoxy(1, 1); setbkcolor(EGERGB(1, 2, 3));
        setfillcolor(RED); bar(0, 0, 10, 10); fillellipse(30, 30, 5, 5); delay_fps(60); }";
    let places = [(9, 9), (10, 10), (30, 30)];
    assert_eq!(in_cpp(ege, "").pixels(places), [0xff0000, 0x010203, 0xff0000]);
    let old = "initgraph(50, 50); setfillstyle(RED); bar(0, 0, 10, 10);";
    assert_eq!(in_cpp(old, "").pixels(places), [0xaa0000, 0xaa0000, 0]);
    let borland = "int driver = DETECT, mode; initgraph(&driver, &mode, \"\"); randomize(); delay(5);
        setfillstyle(SOLID_FILL, YELLOW); bar(0, 0, 9, 9); gotoxy(1, 1); putpixel(30, 30, getpixel(1, 1) - 10);";
    assert_eq!(in_c(borland, "").pixels(places), [0xffff55, 0, 0xaa0000]);
}

#[test]
fn text_is_measured_wrapped_and_painted_over_whether_wide_or_narrow() {
    let code = r#"initgraph(200, 200); TCHAR text[30]; settextstyle(20, 0, _T("宋体"));
        for (int score = 8; score < 12; score++) { _stprintf(text, _T("得分 %d"), score); outtextxy(0, 0, text); }
        wsprintf(text, _T("%d %s"), textwidth(text), _T("wide")); outtextxy(0, 30, text);
        RECT area = {0, 60, 100, 200}; drawtext(_T("one two three\nfour"), &area, DT_CENTER | DT_WORDBREAK);"#;
    for code in [code.to_owned(), code.replace("_T(\"宋体\")", "L\"宋体\"")] {
        for run in [in_c(&code, ""), in_cpp(&code, "")] {
            assert_eq!(run.texts(), "得分 11|70 wide|one two |three|four");
            let last = *run.console().canvas().unwrap().shapes().last().unwrap();
            assert_eq!(last.bounds, Bounds::new(30, 100, 70, 120));
        }
    }
}

#[test]
fn text_from_files_of_two_encodings_is_read_in_each() {
    let code = r#"initgraph(99, 99); outtextxy(0, 0, "蛇"); outtextxy(0, 20, "\xc9\xdf");"#;
    assert_eq!(in_c(code, "").texts(), "蛇|蛇");
}

#[test]
fn a_batch_makes_one_frame_of_what_it_flushes() {
    let code = r#"initgraph(50, 50); BeginBatchDraw();
        for (char turn = '1'; turn < '4'; turn++) { cleardevice(); outtextxy(0, 0, turn); FlushBatchDraw(); Sleep(9); }
        cleardevice(); Sleep(9);"#;
    let run = in_cpp(code, "");
    assert_eq!((run.texts(), run.console().frames()), ("3".into(), 3));
}

const MESSAGES: &str = r#"initgraph(50, 50); ExMessage it;
    for (int turn = 0; turn < 60; turn++, Sleep(10))
        while (peekmessage(&it, EX_KEY | EX_MOUSE)) printf("%d:%x,%d,%d ", turn / 5, it.message, it.vkcode, it.x);
    printf("%c", _getch());"#;

#[test]
fn a_press_is_a_message_and_then_a_release_and_getch_passes_over_clicks() {
    let keys = "5:Click(7,9) 305:w 335:Left";
    let run = in_c(MESSAGES, keys);
    let expected = "0:200,0,7 0:201,0,7 2:202,0,7 6:100,87,0 6:101,87,0 6:100,37,0 8:101,37,0 w";
    assert_eq!(run.screen(), expected);
    assert_eq!(keys.parse::<Keys>().unwrap().to_string(), keys);
    assert!(
        ["1:Click(7)", "1:Click(-1,2)", "1:Click(7,9"].iter().all(|it| it.parse::<Keys>().is_err())
    );
}

#[test]
fn a_drawing_game_that_waited_for_its_keys_equals_one_that_had_them_all() {
    let source =
        with_main(HEADERS, &MESSAGES.replace("Sleep(10)", "circle(turn, 9, 5), Sleep(10)"));
    let whole = begun(&source, "5:Click(7,9) 305:w", Some(900));
    let (mut whole, mut live) = (whole.clone(), whole);
    let tape = whole.console().keys().clone();
    for horizon in (0..=900).step_by(9) {
        let mut known = tape.clone();
        known.cut(horizon);
        live.console_mut().set_keys(known);
        if run_on(&mut live) != Ok(Stop::Waiting) {
            break;
        }
    }
    live.console_mut().set_keys(tape);
    assert_eq!(run_on(&mut whole), Ok(Stop::Returned(None)));
    assert!(live == whole);
}

#[test]
fn ege_has_its_own_keys_mouse_and_pace() {
    let code = r#"initgraph(300, 99); int arrow = getch(), letter = getch(); mouse_msg click;
        do click = getmouse(); while (!click.is_down());
        double start = fclock(); for (int turn = 0; turn < 50; turn++) delay_fps(50);
        xyprintf(0, 0, "%d %c %d %d %.1f", arrow, letter, click.x, kbhit(), fclock() - start);"#;
    assert_eq!(in_cpp(code, "5:Up 9:d 20:Click(3,4)").texts(), "294 d 3 0 1.0");
}

#[test]
fn a_picture_is_a_named_box_and_is_owned_up_to() {
    let code = r#"initgraph(99, 99); IMAGE head; loadimage(&head, _T("art/head.png"), 10, 12); putimage(5, 6, &head);"#;
    for run in [in_c(code, ""), in_cpp(code, "")] {
        let shape = *run.console().canvas().unwrap().shapes().last().unwrap();
        assert_eq!(
            (&shape.form, shape.bounds),
            (&Form::Picture("head.png".into()), Bounds::new(5, 6, 15, 18))
        );
        assert_eq!(run.console().ignored(), ["loadimage"]);
    }
}

#[test]
fn a_message_box_lies_over_the_canvas_and_printing_ends_a_closed_one() {
    let code = r#"initgraph(400, 300); outtextxy(0, 0, "Score"); MessageBox(GetHWnd(), "Over", "", MB_OK); closegraph();"#;
    let asking = in_c(code, "");
    assert_eq!(
        (asking.texts(), asking.console().awaited()),
        ("Score|Over|[Enter]".into(), Some(Awaited::Key))
    );
    assert_eq!(in_c(code, "9:Enter").texts(), "Score");
    assert_eq!(in_c(&format!("{code} puts(\"Bye\");"), "9:Enter").texts(), "Bye");
}

#[test]
fn wild_sizes_draw_what_they_can() {
    let code = "initgraph(1 << 30, -5); setlinestyle(PS_DASH, 1 << 30); line(-2000000000, 5, 2000000000, -9);
        fillcircle(0, 0, 1 << 29); fillroundrect(9, 9, -9, -9, -1, 1 << 30); floodfill(-1, 1 << 30, 0);
        POINT one = {1, 1}; fillpolygon(&one, 0); fillpolygon(&one, 1); polyline(&one, -3); getpixel(-1, -1);
        fillpolygon(&one, 2);";
    assert_eq!(in_c(code, "").problem(), Some((ProblemKind::OutOfBounds, 7)));
}

#[test]
fn what_reaches_far_off_the_canvas_keeps_its_shape() {
    let code =
        "initgraph(640, 480); line(0, 0, 2000000000, 1000000000); putpixel(2147483647, 5, RED);
        circle(2147483647, 5, 9); setfillcolor(RED); solidcircle(320, 100400, 100000);";
    let places = [(200, 100), (200, 200), (20, 402), (20, 398)];
    assert_eq!(in_c(code, "").pixels(places), [0xffffff, 0, 0xaa0000, 0]);
}

#[test]
fn one_heavy_shape_has_nothing_forgotten() {
    let code = r#"initgraph(640, 480); outtextxy(600, 5, "s"); static POINT all[3000];
        all[5].y = 99999; polyline(all, 3000);"#;
    let run = in_c(code, "");
    assert_eq!((run.texts(), run.console().canvas().unwrap().has_forgotten()), ("s".into(), false));
}

#[test]
fn text_is_wrapped_within_its_bytes_whatever_they_are() {
    let code = r#"initgraph(300, 99); RECT area = {0, 0, 300, 99};
        drawtext("\xd6\xd0\xff\n\xd6\xd0\xce\xc4", &area, DT_WORDBREAK);"#;
    assert_eq!(in_c(code, "").texts(), "中\u{fffd}|中文");
}
