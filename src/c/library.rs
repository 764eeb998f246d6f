//! The functions that the machine itself provides. The rest of the library is in `include/`.

use super::Float;
use super::math::Math;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Library {
    Malloc,
    Calloc,
    Realloc,
    Free,
    /// For `new` and the containers. These take an [`Allocator`](super::Allocator)'s number last.
    Allocate,
    Release,
    /// The size of the heap block that a pointer is for.
    BlockSize,
    /// A container is asked for the item at an index, and has only so many.
    NoSuchItem,
    Text(TextCall),
    Print(Formatted),
    Scan(Formatted),
    Stream(StreamCall),
    Console(ConsoleCall),
    Canvas(CanvasCall),
    Cells(CellCall),
    /// `mbstowcs` or `wcstombs`.
    Recode {
        widens: bool,
    },
    Math(Math),
    Abs,
    AssertFail,
    Abort,
    Exit,
    Rand,
    Srand,
    Now,
    Sleep,
}

/// A function of bytes or of strings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextCall {
    Memcpy,
    Memmove,
    Memset,
    Memcmp,
    Memchr,
    Strlen,
    Strnlen,
    Strcmp,
    Strncmp,
    Strcpy,
    Strstr,
    ToInteger { signed: bool },
    ToFloat(Float),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StreamCall {
    Putchar,
    Fputc,
    Puts,
    Fputs,
    Fwrite,
    Getchar,
    Fgetc,
    Ungetc,
    Gets,
    Fgets,
    Fread,
    Fflush,
    Feof,
    Ferror,
    Clearerr,
    Open,
    Close,
    Remove,
    Rename,
    Seek,
    Tell,
}

/// One that concerns the keys or the screen. `include/__console` describes them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ConsoleCall {
    Kbhit,
    Getch,
    Ungetch,
    TakeKey,
    PeekKey,
    Prompt,
    KeyState,
    DropKeys,
    SetLineMode,
    Readable,
    HasUnread,
    SetAlarm,
    SetAlarmCall,
    IsGame,
    SetTitle,
    Ignore,
    System,
    Encode,
    Decode,
    OpenBox,
    CloseBox,
    AddScreen,
    ShowScreen,
    MoveCursor,
    ShowCursor,
    SetColors,
    Resize,
    Clear,
    SetCodePage,
    Print,
    WriteCell,
    WriteText,
    Fill,
    ReadText,
    ReadCell,
    Fact,
}

impl ConsoleCall {
    fn named(name: &str) -> Option<Self> {
        Some(match name {
            "kbhit" | "_kbhit" | "__kbhit" => Self::Kbhit,
            "getch" | "_getch" | "__getch" => Self::Getch,
            "__ungetch" => Self::Ungetch,
            "__take_key" => Self::TakeKey,
            "__peek_key" => Self::PeekKey,
            "__prompt" => Self::Prompt,
            "__key_state" => Self::KeyState,
            "__drop_keys" => Self::DropKeys,
            "__set_line_mode" => Self::SetLineMode,
            "__readable" => Self::Readable,
            "__has_unread" => Self::HasUnread,
            "__set_alarm" => Self::SetAlarm,
            "__set_alarm_call" => Self::SetAlarmCall,
            "__decode" => Self::Decode,
            "__open_box" => Self::OpenBox,
            "__close_box" => Self::CloseBox,
            "__fill" => Self::Fill,
            "__read_text" => Self::ReadText,
            "__is_game" => Self::IsGame,
            "__set_title" => Self::SetTitle,
            "__ignored" => Self::Ignore,
            "__system" => Self::System,
            "__encode" => Self::Encode,
            "__add_screen" => Self::AddScreen,
            "__show_screen" => Self::ShowScreen,
            "__move_cursor" => Self::MoveCursor,
            "__show_cursor" => Self::ShowCursor,
            "__set_colors" => Self::SetColors,
            "__resize" => Self::Resize,
            "__clear" => Self::Clear,
            "__set_code_page" => Self::SetCodePage,
            "__print" => Self::Print,
            "__write_cell" => Self::WriteCell,
            "__write_text" => Self::WriteText,
            "__read_cell" => Self::ReadCell,
            "__screen_fact" => Self::Fact,
            _ => return None,
        })
    }

    /// Whether it polls the keys, or draws at a place of the program's choice.
    pub(super) fn makes_game(self) -> bool {
        use ConsoleCall::*;
        let polls = matches!(self, Kbhit | TakeKey | PeekKey | KeyState | SetLineMode | Readable);
        polls || matches!(self, MoveCursor | WriteCell | WriteText | Fill | ShowScreen)
    }
}

/// One that concerns a graphics window. `include/__canvas` and `__messages` describe them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CanvasCall {
    Open,
    Show,
    Flush,
    Box,
    Path,
    Text,
    Picture,
    Flood,
    Recolor,
    Pixel,
    Columns,
    Fit,
    Press,
}

impl CanvasCall {
    fn named(name: &str) -> Option<Self> {
        Some(match name.strip_prefix("__canvas_")? {
            "open" => Self::Open,
            "show" => Self::Show,
            "flush" => Self::Flush,
            "box" => Self::Box,
            "path" => Self::Path,
            "text" => Self::Text,
            "picture" => Self::Picture,
            "flood" => Self::Flood,
            "recolor" => Self::Recolor,
            "pixel" => Self::Pixel,
            "columns" => Self::Columns,
            "fit" => Self::Fit,
            "press" => Self::Press,
            _ => return None,
        })
    }
}

/// One that concerns the cells of curses' windows. `include/__curses` describes them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellCall {
    Show,
    Step,
    Width,
    LackRoom,
}

/// One of the family of `printf`, or of `scanf`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Formatted {
    pub medium: Medium,
    pub passing: Passing,
}

/// What it prints to or reads from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    Standard,
    Stream,
    String,
    /// A string and its size.
    Buffer,
}

/// How it is given what follows the format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Passing {
    Dots,
    /// As for `scanf_s`: a size follows each array.
    WithSizes,
    VaList,
}

impl Formatted {
    /// Which of the arguments is the format.
    pub fn format_position(self) -> usize {
        match self.medium {
            Medium::Standard => 0,
            Medium::Stream | Medium::String => 1,
            Medium::Buffer => 2,
        }
    }

    /// From what comes before `printf` or `scanf` in a function's name.
    fn prefixed(prefix: &str, passing: Passing) -> Option<Self> {
        let medium = match prefix {
            "" => Medium::Standard,
            "f" => Medium::Stream,
            "s" => Medium::String,
            "sn" => Medium::Buffer,
            _ => return Self::prefixed(prefix.strip_prefix('v')?, Passing::VaList),
        };
        Some(Self { medium, passing })
    }
}

impl Library {
    pub(super) fn named(name: &str) -> Option<Self> {
        use {StreamCall::*, TextCall::*};
        let print = |prefix| Formatted::prefixed(prefix, Passing::Dots).map(Self::Print);
        let scan = |prefix, passing| Formatted::prefixed(prefix, passing).map(Self::Scan);
        Some(match name {
            "malloc" => Self::Malloc,
            "calloc" => Self::Calloc,
            "realloc" => Self::Realloc,
            "free" => Self::Free,
            "__allocate" => Self::Allocate,
            "__release" => Self::Release,
            "__block_size" => Self::BlockSize,
            "__no_such_item" => Self::NoSuchItem,
            "memcpy" | "__copy" => Self::Text(Memcpy),
            "memmove" => Self::Text(Memmove),
            "memset" => Self::Text(Memset),
            "memcmp" => Self::Text(Memcmp),
            "memchr" => Self::Text(Memchr),
            "strlen" => Self::Text(Strlen),
            "strnlen" => Self::Text(Strnlen),
            "strcmp" => Self::Text(Strcmp),
            "strncmp" => Self::Text(Strncmp),
            "strcpy" => Self::Text(Strcpy),
            "strstr" => Self::Text(Strstr),
            "__to_long" => Self::Text(ToInteger { signed: true }),
            "__to_unsigned" => Self::Text(ToInteger { signed: false }),
            "__to_float" => Self::Text(ToFloat(Float::F32)),
            "__to_double" => Self::Text(ToFloat(Float::F64)),
            "putchar" => Self::Stream(Putchar),
            "fputc" | "putc" => Self::Stream(Fputc),
            "puts" => Self::Stream(Puts),
            "fputs" => Self::Stream(Fputs),
            "fwrite" => Self::Stream(Fwrite),
            "getchar" => Self::Stream(Getchar),
            "fgetc" | "getc" => Self::Stream(Fgetc),
            "ungetc" => Self::Stream(Ungetc),
            "gets" => Self::Stream(Gets),
            "fgets" => Self::Stream(Fgets),
            "fread" => Self::Stream(Fread),
            "fflush" => Self::Stream(Fflush),
            "feof" => Self::Stream(Feof),
            "ferror" => Self::Stream(Ferror),
            "clearerr" => Self::Stream(Clearerr),
            "__open" => Self::Stream(Open),
            "__close" => Self::Stream(Close),
            "__remove" => Self::Stream(Remove),
            "__rename" => Self::Stream(Rename),
            "__seek" => Self::Stream(Seek),
            "__tell" => Self::Stream(Tell),
            "abs" => Self::Abs,
            "__assert_fail" => Self::AssertFail,
            "abort" => Self::Abort,
            "exit" => Self::Exit,
            "rand" => Self::Rand,
            "srand" => Self::Srand,
            "__now" => Self::Now,
            "__sleep" => Self::Sleep,
            "mbstowcs" => Self::Recode { widens: true },
            "wcstombs" => Self::Recode { widens: false },
            "__show_cells" => Self::Cells(CellCall::Show),
            "__this_step" => Self::Cells(CellCall::Step),
            "__lack_room" => Self::Cells(CellCall::LackRoom),
            "__letter_width" => Self::Cells(CellCall::Width),
            _ if let Some(call) = CanvasCall::named(name) => Self::Canvas(call),
            "sprintf_s" | "__spell" => print("sn")?,
            _ if let Some(call) = ConsoleCall::named(name) => Self::Console(call),
            _ if let Some((prefix, "" | "_s")) = name.split_once("printf") => print(prefix)?,
            _ if let Some(prefix) = name.strip_suffix("scanf") => scan(prefix, Passing::Dots)?,
            _ if let Some(prefix) = name.strip_suffix("scanf_s") => {
                scan(prefix, Passing::WithSizes)?
            }
            _ => Self::Math(Math::named(name)?),
        })
    }

    /// Whether it stores through the arguments that `...` takes. One that is no pointer is then not
    /// evaluated, so that the missing `&` can be blamed instead of the unset variable.
    pub(super) fn takes_addresses(self) -> bool {
        matches!(self, Self::Scan(_))
    }
}
