//! C and C++ to typed, compact code with source spans. Knows nothing of snakes.
//!
//! `lex` → `preprocess` → `parse` → `compile` → [`Program`]. What each stage promises the next:
//!
//! - `lex` cuts any text into pieces that cover it, and judges none of them.
//! - `preprocess` leaves no directive, macro or stray character. A token keeps the [`Span`] of its
//!   own file, and one that a macro made takes the span where the macro was used. [`Source`] holds
//!   the files, and turns a span in one of our headers into the user's `#include`.
//! - `parse` never backtracks, and its tree is at most [`MAX_NESTING`] deep, so later stages may
//!   recurse. Of a name it knows only whether it is a type's.
//! - `compile` settles every name, type, conversion and offset. Each [`Op`] finds the operands that
//!   it needs, of the [`Scalar`] that it says, and every loop has an [`Op::Step`] or an
//!   [`Op::Charge`] in it.
//!
//! C++ has its own folder in `syntax`, `parse`, `compile` and `include`, and comes out as the same code.
//!
//! No text makes a stage panic or hang. The first error ends the work, and names a place that the
//! user can see.
//!
//! An [`Expression`] from outside, such as a watch, takes the same road in [`Program::probe`], with
//! the macros and names of the place where the machine stands. So it means what it would there.

mod absent;
mod compile;
mod file;
mod float;
mod habits;
mod headers;
mod int;
mod lex;
mod library;
mod literal;
mod macros;
mod math;
mod names;
mod outline;
mod parse;
mod preprocess;
mod probe;
mod program;
mod scalar;
mod source;
mod syntax;
#[cfg(test)]
mod tests;
mod types;

pub mod format;
pub mod wide;
pub mod windows;

pub use file::{Dialect, File};
pub use float::Float;
pub use habits::{Habits, System};
pub use headers::Header;
pub use int::{ArithmeticError, BinaryOp, Int};
pub use lex::{Piece, pieces};
pub use library::{
    CanvasCall, CellCall, ConsoleCall, Formatted, Library, Medium, Passing, StreamCall, TextCall,
};
pub use names::{CallPlace, Calls, NameId, Names, Storage};
pub use outline::parse_expression;
pub use probe::{Expression, ProbeCode};
pub use program::*;
pub use scalar::Scalar;
pub use source::{FileId, Source, Span, with_line_feeds};
pub use types::{Kind, Length, Member, Shown, Signature, StructId, Type, Types};

use crate::platform::on_deep_stack;
use crate::text::{Message, msg};

pub const MAX_SOURCE_BYTES: usize = 256 * 1024;
pub const MAX_FILES: usize = 64;
const MAX_NESTING: usize = 200;

/// Why a program is refused, and where. What [`compile`] blames is never inside a header.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CompileError {
    pub span: Span,
    pub message: Message,
}

type Result<T, E = CompileError> = std::result::Result<T, E>;

/// Compiles one file of C.
#[cfg(test)]
pub fn compile(text: &str, header: Option<&Header>) -> Result<Program> {
    compile_files(&[File::new("", text)], header)
}

/// Compiles a program's sources and headers, which may include `header` as well as the standard ones.
pub fn compile_files(files: &[File], header: Option<&Header>) -> Result<Program> {
    if !(1..=MAX_FILES).contains(&files.len()) {
        return Err(Span::default().error(msg!("c-file-count", limit = MAX_FILES)));
    }
    if let Some(index) = files.iter().position(|file| file.text.len() > MAX_SOURCE_BYTES) {
        let start = Span { file: FileId(index as u32), ..Span::default() };
        return Err(start.error(msg!("c-too-long", limit = MAX_SOURCE_BYTES / 1024)));
    }
    on_deep_stack(|| compile_for(System::Linux, files, header))
}

/// Starts again on meeting a header of Windows', since that changes what came before it too.
fn compile_for(system: System, files: &[File], header: Option<&Header>) -> Result<Program> {
    let (mut source, dialect) = (Source::of(files), Dialect::of_all(files));
    let mut preprocessor = preprocess::Preprocessor::new(&mut source, header, dialect, system);
    let units = file::units(files).into_iter().map(|unit| preprocessor.unit(FileId(unit as u32)));
    let units: Result<Vec<_>> = units.collect();
    if preprocessor.wanted_system() != system {
        return compile_for(System::Windows, files, header);
    }
    let has_foreign_strings = preprocessor.has_foreign_strings();
    let (macros, encoding) = preprocessor.finish();
    let parse = |tokens| parse::file(tokens, dialect);
    let units: Result<Vec<_>> = units.and_then(|units| units.into_iter().map(parse).collect());
    let units = units.map_err(|error| source.blame(error))?;
    let program = compile::compile(source, dialect, system, &units)?;
    let habits = Habits::of(&program);
    Ok(Program { macros, encoding, has_foreign_strings, habits, ..program })
}

fn unsupported(span: Span, feature: Message) -> CompileError {
    span.error(msg!("c-unsupported", feature = feature))
}

fn too_deep(span: Span) -> CompileError {
    span.error(msg!("c-too-deep", limit = MAX_NESTING))
}
