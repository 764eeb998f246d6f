//! Wide text.

use super::*;

const CODE: &str = r#"#include <wchar.h>
    #define WIDE(text) L##text
    int main(void) { int L = 3; wchar_t text[20] = L"蛇" "a\x41\u25a0", short_one[] = WIDE("hi"), made[9];
    wprintf(L"%lc%ls %d %d ", L'□', text, (int)wcslen(text), (int)sizeof short_one);
    printf("%d ", swprintf(made, 9, L"%ls%d", short_one, L));
    printf("%ls %d", made, swprintf(text, 2, L"%d", 123)); }"#;

#[test]
fn a_wide_letter_has_four_bytes_or_two_on_windows() {
    for start in ["", CPP] {
        assert_eq!(Run::of(&format!("{start}{CODE}")).output(), "□蛇aA■ 4 12 3 hi3 -1");
        let on_windows =
            format!("{start}#include <windows.h>\n{}", CODE.replace("L\"%ls", "L\"%s"));
        assert_eq!(Run::of(&on_windows).output(), "□蛇aA■ 4 6 3 hi3 -1");
    }
}

#[test]
fn wide_text_is_checked_as_any_other() {
    for (code, kind) in [
        (r#"wchar_t text[3]; swprintf(text, 9, L"%d", 123);"#, ProblemKind::OutOfBounds),
        (r#"wchar_t text[3]; wcscpy(text, L"abc");"#, ProblemKind::OutOfBounds),
        (r#"wchar_t text[3]; text[0] = 'a'; printf("%ls", text);"#, ProblemKind::Uninitialized),
    ] {
        assert_eq!(Run::of(&program(code)).problem(), Some((kind, 7)), "{code}");
    }
}
