//! Programs that use curses. The screens are those that ncurses 6.4 shows.

use super::console::{begun, with_main};
use super::*;

fn curses(code: &str, keys: &str) -> Run {
    let code = format!("initscr(); noecho(); start_color(); {code}");
    Run::from(begun(&with_main("#include <ncurses.h>\n", &code), keys, None), &code)
}

#[test]
fn nothing_shows_before_a_refresh_and_that_leaves_alone_what_it_has_not_touched() {
    let code = r#"refresh(); WINDOW *win = newwin(3, 6, 0, 2), *never = newwin(3, 3, 0, 0);
        box(win, 0, 0); box(never, 0, 0); mvwaddstr(win, 1, 1, "hi"); wrefresh(win);
        mvaddch(1, 0, 'x'); mvaddch(2, 0, 'y'); mvaddch(2, 4, 'z'); refresh(); addstr("late");"#;
    assert_eq!(curses(code, "").screen(), "  ┌────┐|x │hi  │|y   z──┘");
}

#[test]
fn text_wraps_scrolls_and_stops_at_the_last_cell() {
    let code = r#"WINDOW *log = newwin(2, 4, 0, 0), *full = newwin(2, 3, 0, 5); scrollok(log, TRUE);
        for (int line = 0; line < 4; line++) wprintw(log, "\nL%d", line);
        int end = waddstr(full, "1234567"); refresh(); wrefresh(log); wrefresh(full);
        mvprintw(2, 0, "a\tb%c蛇%d %d", 1, end, mvaddch(LINES, 0, 'x')); refresh();"#;
    assert_eq!(curses(code, "").screen(), "L2   123|L3   456|a       b^A蛇-1 -1");
}

#[test]
fn a_subwindow_shares_its_cells_and_inch_reads_them_with_their_looks() {
    let code = r#"init_pair(1, COLOR_RED, COLOR_BLUE); init_pair(2, COLOR_GREEN, COLOR_BLACK);
        WINDOW *win = newwin(1, 4, 0, 0); wbkgd(win, '.' | COLOR_PAIR(1)); WINDOW *part = derwin(win, 1, 2, 0, 1);
        wattron(part, A_BOLD | COLOR_PAIR(2)); waddch(part, '0'); refresh(); wrefresh(win); attron(A_REVERSE);
        mvprintw(1, 0, "%x %x %d", mvwinch(win, 0, 1), mvwinch(win, 0, 0), !derwin(win, 2, 2, 0, 0)); refresh();"#;
    let run = curses(code, "");
    assert_eq!(run.screen(), ".0..|200230 12e 1");
    assert_eq!([run.colors(0, 0), run.colors(1, 0), run.colors(0, 1)], [0x14, 0x0a, 0x70]);
}

#[test]
fn getch_waits_as_long_as_it_is_told_and_names_keys_only_with_a_keypad() {
    let code = r#"for (int at = 0; at < 3; at++) printw("%d ", getch());
        keypad(stdscr, TRUE); printw("%d ", getch() == KEY_LEFT); ungetch('u'); printw("%c ", getch());
        timeout(100); printw("%d ", getch()); halfdelay(5); printw("%d ", getch());
        cbreak(); nodelay(stdscr, TRUE); napms(500); flushinp(); printw("%d", getch()); refresh();"#;
    assert_eq!(curses(code, "5:Up 9:Left 300:Enter 400:a").screen(), "27 91 65 1 u -1 10 -1");
}

#[test]
fn a_line_is_echoed_corrected_and_scanned() {
    let code = r#"char name[9]; int level; echo(); getnstr(name, 2); scanw("%d", &level);
        printw("%s %d", name, level); refresh(); endwin(); printf("Bye");"#;
    let keys = "1:a 2:x 3:Backspace 4:b 5:c 6:Enter 7:4 8:Enter";
    assert_eq!(curses(code, keys).screen(), "ab|4|ab 4|Bye");
}

#[test]
fn a_window_that_could_not_be_made_does_nothing_and_one_made_each_frame_takes_little_room() {
    let code = r#"WINDOW *none = newwin(LINES - 99, 5, 0, 0); box(none, 0, 0); wbkgd(none, 1); wrefresh(none);
        for (int frame = 0; frame < 40; frame++) { WINDOW *all = newwin(0, 0, 0, 0); derwin(all, 2, 2, 0, 0); delwin(all); }
        printw("%d %d", wprintw(none, "a"), delwin(none)); refresh();"#;
    let run = curses(code, "");
    assert_eq!(
        (run.screen(), run.console().ignored()),
        ("-1 -1".into(), &["newwin".to_owned()][..])
    );
    assert!(run.machine.footprint() < 600_000);
}

#[test]
fn a_game_in_cpp_keeps_time_with_chrono() {
    let source = "// C++\n#include <curses.h>\n#include <thread>\n#include <vector>\nusing namespace std;
        int main() { initscr(); auto start = chrono::steady_clock::now();
        vector<vector<char>> grid; grid = std::vector<std::vector<char>>(3, std::vector<char>(2, '*'));
        std::this_thread::sleep_for(std::chrono::milliseconds(250));
        chrono::duration<double> passed = chrono::steady_clock::now() - start;
        printw(\"%c %.2f %ld\", grid[2][1], passed.count(), chrono::duration_cast<chrono::milliseconds>(passed).count());
        refresh(); }";
    assert_eq!(Run::from(begun(source, "", None), source).screen(), "* 0.25 250");
}

#[test]
fn a_program_gets_the_smallest_screen_that_it_fits_or_else_the_usual_one() {
    for (code, size) in [
        ("", "120 30"),
        ("mvaddch(39, 0, 'a');", "120 45"),
        ("if (COLS < 150) return 1;", "160 50"),
        ("mvwaddch(newwin(9, COLS - 150, 0, 0), 0, 25, 'a');", "220 56"),
        ("mvaddch(LINES, 0, 'a');", "120 30"),
    ] {
        let code = format!(r#"{code} erase(); printw("%d %d", COLS, LINES); getch();"#);
        assert_eq!(curses(&code, "").screen(), size);
    }
}
