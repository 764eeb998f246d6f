//! Whether a text has the form of an expression, with no program to say which of its names are
//! types or macros.

use super::lex::{self, Piece, Token};
use super::{Dialect, Expression, FileId, Result, parse};

/// Refuses a text that is malformed whatever its names mean.
pub fn parse_expression(text: &str) -> Result<Expression> {
    let tokens = lex::tokens(text, FileId::default())?;
    parse::expression(outline(&tokens), Dialect::C, Default::default())
        .map(|_| Expression::new(text))
}

/// The tokens, with a stand-in for each name that only a type or a macro could be.
fn outline(mut rest: &[Token]) -> Vec<Token> {
    let mut outline: Vec<Token> = Vec::new();
    while let Some(token) = rest.split_off_first() {
        let before = outline.last();
        let follows = |texts: &[&str]| before.is_some_and(|before| texts.contains(&&*before.text));
        let stand_in =
            if token.piece != Piece::Name || follows(&[".", "->", "struct", "union", "enum"]) {
                token.clone()
            } else if follows(&["const"]) || follows(&["("]) && goes_on_as_type(rest) {
                token.replaced(Piece::Keyword, "int")
            } else if ends_operand(&outline) && starts_operand(rest) {
                token.replaced(Piece::Punctuation, "+")
            } else {
                // A macro's arguments may be anything.
                rest = after_parentheses(rest).unwrap_or(rest);
                token.clone()
            };
        outline.push(stand_in);
    }
    outline
}

/// After `(T`: the rest of `(T *)`, `(T (*)[2])` or `(T)x`.
fn goes_on_as_type(rest: &[Token]) -> bool {
    if let [close, after @ ..] = rest
        && close.is(")")
    {
        return starts_operand(after);
    }
    let is_filler = |token: &&Token| ["(", "*", "const"].contains(&&*token.text);
    let (filler, after) = rest.split_at(rest.iter().take_while(is_filler).count());
    filler.iter().any(|token| !token.is("(")) && after.first().is_some_and(|next| next.is(")"))
}

fn starts_operand(tokens: &[Token]) -> bool {
    let opens = |token: &Token| ["(", "!", "~"].contains(&&*token.text);
    tokens.first().is_some_and(|first| first.piece != Piece::Punctuation || opens(first))
}

fn ends_operand(tokens: &[Token]) -> bool {
    match tokens {
        [.., inside, close] if close.is(")") => inside.piece != Piece::Keyword && !inside.is("*"),
        [.., last] => last.is("]") || !matches!(last.piece, Piece::Punctuation | Piece::Keyword),
        [] => false,
    }
}

/// What follows the parentheses that `tokens` start with.
fn after_parentheses(tokens: &[Token]) -> Option<&[Token]> {
    tokens.first().filter(|first| first.is("("))?;
    let mut open = 0;
    let close = tokens.iter().position(|token| {
        open += i32::from(token.is("(")) - i32::from(token.is(")"));
        open == 0
    })?;
    Some(&tokens[close + 1..])
}
