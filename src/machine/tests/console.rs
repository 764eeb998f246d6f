//! Programs that use the screen, the keys and the clock.

use super::*;
use crate::c::FileId;
use crate::console::{Awaited, Color, Console, Keys, Position, Size};
use crate::machine::Lenience;

const WINDOWS: &str = "#include <stdio.h>\n#include <stdlib.h>\n#include <time.h>\n\
    #include <conio.h>\n#include <windows.h>\n#define OUT GetStdHandle(STD_OUTPUT_HANDLE)\n\
    void at(int x, int y) { COORD to = {(short)x, (short)y}; SetConsoleCursorPosition(OUT, to); }\n";
const UNIX: &str = "#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>\n\
    #include <fcntl.h>\n#include <termios.h>\n#include <signal.h>\n#include <poll.h>\n\
    #include <sys/ioctl.h>\n#include <sys/select.h>\n\
    void raw(int least) { struct termios it; tcgetattr(0, &it); it.c_lflag &= ~(ICANON | ECHO);\
    it.c_cc[VMIN] = least; tcsetattr(0, TCSANOW, &it); }\n";

pub(super) fn with_main(headers: &str, code: &str) -> String {
    match code.contains("main(") {
        true => format!("{headers}{code}"),
        false => format!("{headers}int main(void) {{\n{code}\n}}"),
    }
}

fn tape(keys: &str, horizon: Option<u32>) -> Keys {
    let mut keys: Keys = keys.parse().unwrap();
    keys.set_horizon(horizon);
    keys
}

pub(super) fn begun(source: &str, keys: &str, horizon: Option<u32>) -> Machine {
    let mut machine = at_main(source, DEFAULT_STEP_LIMIT);
    machine.console_mut().set_keys(tape(keys, horizon));
    machine
}

fn windows(code: &str, keys: &str) -> Run {
    Run::from(begun(&with_main(WINDOWS, code), keys, None), code)
}

fn unix(code: &str, keys: &str) -> Run {
    Run::from(begun(&with_main(UNIX, code), keys, None), code)
}

pub(super) fn run_on(machine: &mut Machine) -> Result<Stop, Fault> {
    machine.run(&mut Pacer::<false> { steps: 0, pace: u64::MAX })
}

impl Run {
    pub(super) fn console(&self) -> &Console {
        self.machine.console()
    }

    /// Its rows, with a `|` between them.
    pub(super) fn screen(&self) -> String {
        assert!(self.ending.is_ok(), "{:?}", self.problem());
        self.console().terminal().text().join("|")
    }

    pub(super) fn colors(&self, column: usize, row: usize) -> u8 {
        self.console().terminal().cell(Position { column, row }).style.attribute()
    }
}

#[test]
fn a_header_of_windows_gives_its_values_to_all_that_came_before() {
    let code = r#"long n = 2147483647L; unsigned long int u = -1; long long big = 1LL << 40; srand(1);
        int first = rand(); Sleep(1500); sscanf("-7", "%ld", &n);
        printf("%d %d %d %d %d %ld %lu %I64d %ld", RAND_MAX, first, rand(), (int)sizeof n,
            (int)sizeof big, n, u, big, clock() * 1000 / CLOCKS_PER_SEC);"#;
    assert_eq!(windows(code, "").screen(), "32767 41 18467 4 8 -7 4294967295 1099511627776 1500");
    assert_eq!(
        unix(r#"printf("%d %d", RAND_MAX, (int)sizeof(long));"#, "").screen(),
        "2147483647 8"
    );
}

#[test]
fn getch_gives_two_bytes_for_a_key_with_no_letter_and_moves_the_clock_to_it() {
    let code = r#"at(0, 0); for (;;) printf("%d ", getch());"#;
    let run = windows(code, "9:a 10:Up 20:Down 30:Left 40:Right 50:F1 60:Enter 70:Esc 900:Space");
    assert_eq!(run.screen(), "97 224 72 224 80 224 75 224 77 0 59 13 27 32");
    assert_eq!((run.ending, run.console().awaited()), (Ok(Stop::Waiting), Some(Awaited::Key)));
    assert_eq!(run.machine.time().as_millis(), 900);
}

#[test]
fn busy_waits_end_and_one_for_a_key_that_never_comes_is_waiting() {
    let code = r#"while (!kbhit()); printf("%c %ld ", getch(), clock());
        for (time_t start = time(NULL); time(NULL) == start;); printf("%ld", clock());
        while (!kbhit()) Sleep(10);"#;
    let run = windows(code, "250:s");
    assert_eq!((&*run.screen(), run.ending), ("s 250 1000", Ok(Stop::Waiting)));
}

#[test]
fn a_game_that_counts_to_pass_the_time_does_not_crawl() {
    let run = windows("kbhit(); for (int i = 0; i < 100000; i++);", "");
    assert!((2..5).contains(&run.machine.time().as_millis()), "{:?}", run.machine.time());
}

#[test]
fn a_key_is_down_for_a_while_and_its_press_is_told_once() {
    let code = r#"for (int i = 0; i < 5; i++) { printf("%d ", GetAsyncKeyState(VK_LEFT)); Sleep(50); }
        Sleep(300); printf("%d ", GetAsyncKeyState('W')); Sleep(2000); printf("%d", GetAsyncKeyState('W'));"#;
    let run = windows(code, "90:Left 260:w 600:W");
    assert_eq!(run.screen(), "0 0 -32767 -32768 0 -32767 1");
}

#[test]
fn the_keys_that_steered_do_not_answer_pause() {
    let code = r#"Sleep(100); GetAsyncKeyState(VK_UP); system("pause"); printf("%ld", clock());"#;
    assert_eq!(windows(code, "50:Up 400:x").screen(), "Press any key to continue . . .|400");
}

#[test]
fn console_input_has_a_press_and_a_release() {
    let code = r#"INPUT_RECORD it; DWORD count; HANDLE in = GetStdHandle(STD_INPUT_HANDLE);
        GetNumberOfConsoleInputEvents(in, &count); printf("%lu", count);
        while (ReadConsoleInput(in, &it, 1, &count)) printf(" %d,%d,%d", it.Event.KeyEvent.bKeyDown,
            it.Event.KeyEvent.wVirtualKeyCode, it.Event.KeyEvent.uChar.AsciiChar);"#;
    assert_eq!(windows(code, "5:a 9:Up").screen(), "0 1,65,97 0,65,97 1,38,0 0,38,0");
}

#[test]
fn a_menu_reads_lines_that_the_keys_type_and_the_screen_echoes() {
    let code = r#"int a, b; char c; at(0, 0); printf("? "); scanf("%d%d", &a, &b); fflush(stdin);
        scanf("%c", &c); printf("%d %c", a + b, c);"#;
    let keys = "1:4 2:9 3:Backspace 4:0 5:Left 6:Enter 7:2 8:Space 9:x 10:Enter 11:y 12:Enter";
    assert_eq!(windows(code, keys).screen(), "? 40|2 x|y|42 y");
    assert_eq!(windows(&format!("{code}\n//<1 2 x\n//<z\n"), keys).screen(), "? 3 z");
}

#[test]
fn squares_are_wide_on_windows_and_half_of_a_wide_letter_is_wiped() {
    let code = r#"printf("■●★─|\n■■■"); at(3, 1); printf("x"); at(6, 0); printf("+");"#;
    assert_eq!(windows(code, "").screen(), "■●★+||■ x■");
    let extent = |run: Run| run.console().terminal().extent();
    assert_eq!(extent(windows(r#"printf("蛇─■");"#, "")), Size { columns: 6, rows: 1 });
    assert_eq!(extent(unix(r#"printf("蛇─■");"#, "")), Size { columns: 4, rows: 1 });
}

#[test]
fn bytes_are_read_in_the_code_page_even_if_a_letter_is_split() {
    let code = r#"printf("%c%c%c%c", 27, 219, 178, 2); system("chcp 936"); putchar(0xa1); putchar(0xf6);
        SetConsoleOutputCP(CP_UTF8); printf("\xe2\x98"); printf("\x85\xff!");"#;
    assert_eq!(windows(code, "").screen(), "←█▓☻■★ !");
}

#[test]
fn commands_clear_colour_size_and_name_the_console_and_others_do_nothing() {
    let code = r#"printf("gone"); system("mode con: cols=4 lines=2 & title My game"); printf("abcdefghi");
        system("color 1E"); SetConsoleTextAttribute(OUT, FOREGROUND_RED); printf("j"); at(9, 0);
        printf("k"); system("del *.*"); Beep(440, 10); Beep(880, 10);"#;
    let run = windows(code, "");
    assert_eq!((&*run.screen(), run.console().terminal().title()), ("efgh|ijk", "My game"));
    assert_eq!([run.colors(0, 0), run.colors(1, 1), run.colors(3, 1)], [0x1e, 4, 0x1e]);
    assert_eq!(run.console().ignored(), ["system(\"del\")", "Beep"]);
}

#[test]
fn a_second_screen_is_drawn_out_of_sight() {
    let code = r#"HANDLE back = CreateConsoleScreenBuffer(GENERIC_WRITE, 0, NULL, CONSOLE_TEXTMODE_BUFFER, NULL);
        COORD home = {0, 0}, below = {1, 1}; DWORD count; char copy[3]; printf("abcd");
        ReadConsoleOutputCharacterA(OUT, copy, 3, home, &count);
        FillConsoleOutputCharacter(back, '.', 125, home, &count);
        WriteConsoleOutputCharacter(back, copy, 3, below, &count);
        FillConsoleOutputAttribute(back, 0x2f, 2, below, &count);
        getch(); SetConsoleActiveScreenBuffer(back);"#;
    assert_eq!(windows(code, "").screen(), "abcd");
    let run = windows(code, "1:a");
    assert_eq!(run.screen(), ".".repeat(120) + "|.abc.");
    assert_eq!([run.colors(2, 1), run.colors(3, 1)], [0x2f, 7]);
}

#[test]
fn a_message_box_lies_over_the_screen_until_it_is_answered() {
    let code = r#"at(0, 0); printf("x"); printf("%d", MessageBox(NULL, TEXT("Again?"), TEXT("Over"), MB_YESNO) == IDNO);"#;
    assert_eq!(windows(code, "1:q").screen(), "x|||||      Over||      Again?||      [Y] [N]");
    assert_eq!(windows(code, "1:q 2:n").screen(), "x1");
}

#[test]
fn turbo_c_counts_from_one_unless_the_program_has_its_own_gotoxy() {
    let code = r#"int main() { clrscr(); textcolor(YELLOW); gotoxy(2, 2); printf("x"); }"#;
    let run = windows(code, "");
    assert_eq!((&*run.screen(), run.colors(1, 1)), ("| x", 14));
    let own = format!("{code} void gotoxy(int x, int y) {{ at(2 * x, y); }}");
    assert_eq!(windows(&own, "").screen(), "||    x");
    let overload = format!("{CPP}{WINDOWS} void gotoxy(short x, short y) {{ at(x, y); }} {code}");
    assert_eq!(Run::of(&overload).screen(), "||  x");
}

#[test]
fn escapes_move_wipe_and_colour_even_if_they_are_split() {
    let code = r#"printf("old\033[2J\033[H1234\n5678\033[1;3H\033[K\033[2;"); printf("2H\033[1;32mx");
        printf("\033[0;48;2;1;2;3my\033[m\033[?25l\033]0;Name\a\033(B\033[A!");"#;
    let run = unix(code, "");
    let terminal = run.console().terminal();
    assert_eq!(
        (&*run.screen(), terminal.title(), terminal.shows_cursor()),
        ("12 !|5xy8", "Name", false)
    );
    let style = |column| terminal.cell(Position { column, row: 1 }).style;
    assert_eq!(
        (style(1).foreground, style(2).background),
        (Color::Indexed(10), Color::Rgb([1, 2, 3]))
    );
}

#[test]
fn a_raw_terminal_is_polled_in_each_of_the_usual_ways() {
    let polls = [
        "raw(0); char c; if (read(0, &c, 1) == 1) key = c;",
        "raw(1); fcntl(0, F_SETFL, fcntl(0, F_GETFL) | O_NONBLOCK); key = getchar();",
        "raw(1); int count; ioctl(0, FIONREAD, &count); if (count) key = getchar();",
        "raw(1); struct pollfd it = {0, POLLIN}; if (poll(&it, 1, 0) > 0) key = getchar();",
        r#"system("stty raw -echo"); fd_set set; struct timeval none = {0, 0}; FD_ZERO(&set); FD_SET(0, &set);
            if (select(1, &set, NULL, NULL, &none) > 0) key = getchar();"#,
    ];
    for poll in polls {
        let code = format!(
            r#"for (int i = 0; i < 7; i++) {{ int key = -1; {poll} printf("%d ", key); usleep(100000); }}"#
        );
        assert_eq!(unix(&code, "50:a 250:Up").screen(), "-1 97 -1 27 91 65 -1", "{poll}");
    }
}

const TICKING: &str = r#"int ticks; void tick(int number) { printf("%d", ++ticks); }
    int main() { struct itimerval every = {{0, 100000}, {0, 100000}}; raw(1);
        signal(SIGALRM, tick); setitimer(ITIMER_REAL, &every, NULL);
        putchar(getchar()); sleep(9); putchar('.'); while (ticks < 5) pause(); }"#;

#[test]
fn the_alarm_rings_during_a_read_and_cuts_a_sleep_short() {
    assert_eq!(unix(TICKING, "250:k").screen(), "12k3.45");
}

#[test]
fn a_run_that_waited_at_every_millisecond_equals_one_that_had_the_whole_tape() {
    let game = r#"int n, x = 0; at(0, 0); scanf("%d", &n); system("cls & pause");
        while (x < 9) { if (kbhit()) x += getch() == 'a'; x += !!GetAsyncKeyState(VK_UP);
            at(x++, 2); printf("%d", n); Sleep(30); for (long end = clock() + 5; clock() < end;); }"#;
    let keys = "3:7 9:Enter 20:Space 55:a 56:a 100:Up 250:k";
    for source in [with_main(WINDOWS, game), with_main(UNIX, TICKING)] {
        let (mut whole, mut live) = (begun(&source, keys, Some(600)), begun(&source, keys, None));
        assert!(matches!(run_on(&mut whole), Ok(Stop::Returned(_))));
        let is_over = (0..600).any(|now| {
            let mut known = tape(keys, None);
            known.cut(now);
            live.console_mut().set_keys(known);
            run_on(&mut live) != Ok(Stop::Waiting)
        });
        live.console_mut().set_keys(tape(keys, Some(600)));
        assert!(is_over && whole.console().frames() > 4 && live == whole, "{source}");
    }
}

#[test]
fn a_frame_ends_where_the_program_has_drawn_and_then_waits() {
    let frames = |wait: &str| {
        let code = format!(
            r#"for (int i = 0; i < 5; i++) {{ at(i, 0); kbhit(); printf("o"); kbhit(); {wait} }}"#
        );
        windows(&code, "1:a 2:a 3:a 4:a 5:a").console().frames()
    };
    let busy = "for (long end = clock() + 200; clock() < end;);";
    assert_eq!(["Sleep(100); Sleep(5);", busy, ""].map(frames), [5, 5, 0]);
    let counting = r#"for (int i = 0; i < 3; i++) { at(i, 0); printf("o"); for (int n = 0; n < 60000; n++); }"#;
    assert_eq!(windows(counting, "").console().frames(), 2);
    let restless =
        r#"for (int i = 0; i < 5; i++) { system("cls||clear"); printf("%d", i); kbhit(); }"#;
    let run = windows(restless, "");
    assert_eq!((run.console().frames(), run.machine.time().as_millis()), (4, 150));
}

#[test]
fn a_game_outlasts_the_limits_on_output_and_steps_and_stays_small() {
    let code = r#"for (;;) { system("cls"); for (int y = 0; y < 25; y++) printf("%79d\n", y); Sleep(10); }"#;
    let mut machine = at_main(&with_main(WINDOWS, code), 1000);
    machine.console_mut().set_keys(tape("", Some(6000)));
    assert_eq!(run_on(&mut machine), Ok(Stop::Waiting));
    assert!(machine.console().output().dropped() > 1 << 20 && machine.footprint() < 150_000);
}

#[test]
fn a_program_is_a_game_by_what_it_calls() {
    let is_game = |code| {
        let source = with_main(&WINDOWS[..WINDOWS.find("#define").unwrap()], code);
        c::compile(&source, None).unwrap().is_game()
    };
    let games = [
        "kbhit();",
        "gotoxy(1, 1);",
        r#"for (;;) system("clear || cls");"#,
        r#"system("cls"); Sleep(9);"#,
        r#"system("cls"); return getch();"#,
    ];
    assert!(games.into_iter().all(is_game));
    let menu =
        r#"int n; scanf("%d", &n); system("color 0A"); system("cls"); Sleep(9); system("pause");"#;
    assert!(
        !["getch();", r#"system("pause");"#, r#"system("cls");"#, menu].into_iter().any(is_game)
    );
}

#[test]
fn keys_are_written_as_they_are_read_and_bad_ones_are_refused() {
    assert_eq!(
        tape("650:left 250:s 7:: 9:Space 9:F12", None).to_string(),
        "7:: 9:Space 9:F12 250:s 650:Left"
    );
    for bad in ["s", "250", "x:s", "-1:s", "5:", "5:Sideways", "99999999999:s"] {
        assert!(bad.parse::<Keys>().unwrap_err().say(Language::English).contains(bad));
    }
}

#[test]
fn carrying_on_takes_an_unset_number_as_zero_wraps_an_overflow_and_lists_both() {
    let source = "#include <stdio.h>\nint none(void) {}\nint main(void) { int unset, most = 2147483647, *wild; char text[4];\n\
        for (int i = 0; i < 3; i++) printf(\"%d \", unset + i);\n\
        printf(\"%d %d \", most + 1, 1 << (most - 2147483614));\n\
        text[0] = 'a'; printf(\"%s %d %d\", text, unset++, none());\n\
        return *wild; }";
    let lenient = |lenience| {
        let mut machine = at_main(source, DEFAULT_STEP_LIMIT);
        machine.set_lenience(lenience);
        Run::from(machine, source)
    };
    let run = lenient(Lenience { is_everywhere: true, ..Lenience::default() });
    assert_eq!(run.output(), "0 1 2 -2147483648 2 a 0 0");
    assert_eq!(
        (run.problem(), run.machine.could_carry_on()),
        (Some((ProblemKind::Uninitialized, 7)), false)
    );
    let passed: Vec<_> = run.machine.passed_over().iter().map(|it| (it.line, it.count)).collect();
    assert_eq!(passed, [(4, 3), (5, 1), (5, 1), (2, 1), (6, 3)]);
    let run = lenient(Lenience { lines: [(FileId(0), 4)].into(), is_everywhere: false });
    assert_eq!(
        (run.problem(), run.machine.could_carry_on()),
        (Some((ProblemKind::Overflow, 5)), true)
    );
}

#[test]
fn only_a_number_read_outside_its_array_is_carried_on_past_and_only_on_a_chosen_line() {
    let run = |code: &str, lines: &[(FileId, u32)]| {
        let source = format!(
            "#include <stdio.h>\n#include <stdlib.h>\n\
            struct {{ int length; struct {{ int x, y, *link; }} body[3]; }} s = {{ 7 }};\n\
            int main(void) {{ int a[2] = {{ 5, 6 }}, *heap = calloc(2, 4), n = -1;\n{code} }}"
        );
        let mut machine = at_main(&source, DEFAULT_STEP_LIMIT);
        machine.set_lenience(Lenience { lines: lines.into(), is_everywhere: true });
        Run::from(machine, &source)
    };
    let (chosen, stopped) = (&[(FileId(0), 5)], Some((ProblemKind::OutOfBounds, 5)));
    let reads = r#"for (; n < 3; n++) printf("%d ", 1 + a[n] + s.body[n].y + heap[n]);"#;
    let (passed, unchosen) = (run(reads, chosen), run(reads, &[]));
    assert_eq!((passed.problem(), &*passed.output()), (None, "1 6 7 1 "));
    assert_eq!(Vec::from_iter(passed.machine.passed_over().iter().map(|it| it.count)), [5]);
    assert_eq!((unchosen.problem(), unchosen.machine.could_carry_on()), (stopped, true));
    for harmful in ["a[n] = 1;", "a[n]++;", "a[n] += 1;", "heap[n]++;", "heap = s.body[n].link;"] {
        let run = run(harmful, chosen);
        assert_eq!(run.problem(), stopped, "{harmful}");
    }
}

#[test]
fn the_clock_stops_short_of_overflowing() {
    let run = unix("for (int i = 0; i < 9; i++) sleep(-1);", "");
    assert_eq!(run.machine.time().as_secs(), u64::from(u32::MAX));
}

#[test]
fn wiping_and_recolouring_are_charged_by_the_cell() {
    let effort = |code: &str| {
        let run =
            unix(&format!(r#"printf("\033[8;200;300t\033[200;1H\033[41m\033[1J"); {code}"#), "");
        assert_eq!(run.colors(299, 198) >> 4, 4);
        run.machine.effort()
    };
    assert!(effort(r#"system("color 47");"#) > effort("") + 3000);
    assert!(effort(r#"printf("\033[1J\033[2K");"#) > effort(r#"printf("\033[1m\033[1m");"#) + 40);
}

#[test]
fn a_size_of_nothing_or_less_is_not_obeyed() {
    let code = r#"printf("hello"); system("mode con cols=0 lines=0"); COORD size = {-1, 0};
        SetConsoleScreenBufferSize(OUT, size); printf("\033[8;40t");"#;
    let run = windows(code, "");
    assert_eq!(run.screen(), "hello");
    assert_eq!(run.console().terminal().size(), Size { columns: 120, rows: 40 });
}

#[test]
fn a_wide_letter_fills_every_other_cell() {
    let code =
        "COORD from = {1, 0}; DWORD n; FillConsoleOutputCharacterW(OUT, 0x4e2d, 6, from, &n);";
    assert_eq!(windows(code, "").screen(), " 中中中");
}

#[test]
fn an_escape_reaches_any_row_and_ends_with_its_line() {
    assert_eq!(unix(r#"printf("\033[81;1HB");"#, "").screen(), "|".repeat(80) + "B");
    assert_eq!(unix(r#"printf("A\033Pabc\nB\033]0;x\nC\033[\nD");"#, "").screen(), "A|B|C|D");
}

#[test]
fn a_game_that_only_polls_runs_out_of_renewals() {
    let source = with_main(WINDOWS, "for (;;) { kbhit(); Sleep(0); }");
    let mut machine = at_main(&source, 1000);
    machine.console_mut().set_keys(tape("", Some(60_000)));
    machine.limit_renewals(10);
    assert_eq!(run_on(&mut machine), Err(Fault::StepLimit(1000)));
    assert!((10_000..12_000).contains(&machine.effort()));
}
