//! C text to typed, compact code with source spans. Knows nothing of snakes.
//!
//! `lex` → `preprocess` → `parse` → `compile` → [`Program`].

mod absent;
mod compile;
mod headers;
mod int;
mod lex;
mod literal;
mod macros;
mod parse;
mod preprocess;
mod program;
mod scalar;
mod source;
pub mod syntax;
#[cfg(test)]
mod tests;
mod types;

pub mod format;

pub use headers::{Header, Library};
pub use int::{ArithmeticError, BinaryOp, Int};
pub use lex::{Piece, pieces};
pub use program::Definition as Body;
pub use program::*;
pub use scalar::Scalar;
pub use source::{FileId, Source, Span, with_line_feeds};
pub use syntax::Expr as Expression;
pub use types::{Kind, Type, Types};

use crate::platform::on_deep_stack;
use crate::text::{Message, msg};

pub const MAX_SOURCE_BYTES: usize = 256 * 1024;
const MAX_NESTING: usize = 200;

/// Why a program is refused, and where. What [`compile`] blames is never inside a header.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CompileError {
    pub span: Span,
    pub message: Message,
}

type Result<T, E = CompileError> = std::result::Result<T, E>;

/// Compiles one file, which may include `header` as well as the standard ones.
pub fn compile(text: &str, header: Option<&Header>) -> Result<Program> {
    if text.len() > MAX_SOURCE_BYTES {
        let limit = MAX_SOURCE_BYTES / 1024;
        return Err(Span::default().error(msg!("c-too-long", limit = limit)));
    }
    on_deep_stack(|| {
        let mut source = Source::new(text);
        let (items, macros) = preprocess::preprocess(&mut source, header)
            .and_then(|(tokens, macros)| Ok((parse::file(tokens)?, macros)))
            .map_err(|error| source.blame(error))?;
        compile::compile(source, &items, macros.numbers().collect())
    })
}

/// Parses an expression for the machine to evaluate from outside.
pub fn parse_expression(text: &str) -> Result<Expression> {
    parse::expression(lex::tokens(text, FileId::default())?)
}

fn unsupported(span: Span, feature: Message) -> CompileError {
    span.error(msg!("c-unsupported", feature = feature))
}

fn too_deep(span: Span) -> CompileError {
    span.error(msg!("c-too-deep", limit = MAX_NESTING))
}
