use proptest::prelude::*;

use super::*;

/// Parts of letters and of escapes, to be put together in any order.
const PIECES: [&[u8]; 24] = [
    b"\x1b",
    b"\x1b[",
    b"\x1b[8;3;5t",
    b"\x1b[41m",
    b"\x1b]0;",
    b"1",
    b"2",
    b"999",
    b";",
    b"H",
    b"J",
    b"K",
    b"X",
    b"C",
    b"m",
    b"\n",
    b"\t",
    b"\x08",
    b"\x07",
    b"x",
    b"\xa1",
    b"\xf6",
    b"\xe8\x9b",
    b"\x87",
];

proptest! {
    #![proptest_config(crate::tests::seeded(200))]

    #[test]
    fn any_bytes_leave_whole_letters_within_the_screen_however_they_are_split(
        pieces in prop::collection::vec(prop::sample::select(&PIECES[..]), 0..80),
        page in prop::sample::select(&[CodePage::Utf8, CodePage::Gbk, CodePage::Dos][..]),
        is_windows: bool,
    ) {
        let mut charset = Charset::default();
        (charset.page, charset.is_windows) = (page, is_windows);
        let (mut whole, mut split) = (Terminal::new(charset), Terminal::new(charset));
        whole.print(&pieces.concat());
        pieces.concat().chunks(1).for_each(|byte| split.print(byte));
        prop_assert_eq!(&whole, &split);
        for row in whole.rows() {
            let covered = row.iter().map(|cell| cell.width == 0).chain([false]);
            let follows_wide = [false].into_iter().chain(row.iter().map(|cell| cell.width == 2));
            prop_assert!(covered.eq(follows_wide) && row.len() <= whole.size().columns);
        }
    }
}
