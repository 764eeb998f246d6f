//! Directives: `#include`, `#define` and the conditionals.

use super::headers::{self, Header};
use super::lex::{self, Piece, Token};
use super::macros::{Budget, History, Macros};
use super::{CompileError, FileId, Result, Source, Span, absent, compile, parse, unsupported};
use crate::text::msg;

const PREDEFINED: &str = "#define __STDC__ 1\n#define __STDC_VERSION__ 201710L";

/// The tokens that the parser sees, and what became of each macro.
/// The headers that are read join `source`.
pub fn preprocess(source: &mut Source, header: Option<&Header>) -> Result<(Vec<Token>, History)> {
    let mut preprocessor = Preprocessor {
        source,
        header,
        macros: Macros::default(),
        history: History::default(),
        budget: Budget::new(),
        output: Vec::new(),
    };
    preprocessor.header("<predefined>", PREDEFINED, Span::default())?;
    preprocessor.file(FileId::default())?;
    preprocessor.output.iter().find_map(absent::token).map_or(Ok(()), Err)?;
    Ok((preprocessor.output, preprocessor.history))
}

struct Preprocessor<'a> {
    source: &'a mut Source,
    header: Option<&'a Header>,
    macros: Macros,
    history: History,
    budget: Budget,
    output: Vec<Token>,
}

/// An open `#if`.
struct Conditional {
    span: Span,
    keeping: bool,
    /// No later branch can be kept.
    settled: bool,
}

impl Preprocessor<'_> {
    fn file(&mut self, file: FileId) -> Result<()> {
        let tokens = lex::tokens(self.source.text_of(file), file)?;
        let mut open: Vec<Conditional> = Vec::new();
        let mut plain = Vec::new();
        for line in tokens.chunk_by(|_, next| !next.starts_line) {
            let keeping = open.last().is_none_or(|conditional| conditional.keeping);
            match line {
                [hash] if hash.is("#") => {}
                [hash, name, rest @ ..] if hash.is("#") => {
                    self.emit(std::mem::take(&mut plain))?;
                    if !self.conditional(name, rest, keeping, &mut open)? && keeping {
                        self.directive(name, rest)?;
                    }
                }
                _ if keeping => plain.extend_from_slice(line),
                _ => {}
            }
        }
        match open.last() {
            Some(unclosed) => Err(unclosed.span.error(msg!("c-missing", token = "#endif"))),
            None => self.emit(plain),
        }
    }

    fn emit(&mut self, tokens: Vec<Token>) -> Result<()> {
        refuse_foreign_characters(&tokens)?;
        self.output.extend(self.macros.expand(tokens, self.source, &mut self.budget)?);
        Ok(())
    }

    /// Obeys the directive if it is a conditional one, and says whether it was.
    fn conditional(
        &mut self,
        name: &Token,
        rest: &[Token],
        keeping: bool,
        open: &mut Vec<Conditional>,
    ) -> Result<bool> {
        let unmatched = || name.span.error(msg!("c-unmatched-directive", name = &*name.text));
        match &*name.text {
            "if" | "ifdef" | "ifndef" => {
                let holds = keeping && self.holds(name, rest)?;
                open.push(Conditional {
                    span: name.span,
                    keeping: holds,
                    settled: holds || !keeping,
                });
            }
            "elif" | "else" => {
                let last = open.last_mut().ok_or_else(unmatched)?;
                last.keeping = !last.settled && self.holds(name, rest)?;
                last.settled |= last.keeping;
            }
            "endif" => open.pop().map(drop).ok_or_else(unmatched)?,
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn holds(&mut self, name: &Token, rest: &[Token]) -> Result<bool> {
        match (&*name.text, rest) {
            ("else", _) => Ok(true),
            ("ifdef", [word, ..]) => Ok(self.macros.is_defined(&word.text)),
            ("ifndef", [word, ..]) => Ok(!self.macros.is_defined(&word.text)),
            (_, []) => Err(malformed(name)),
            _ => self.evaluate(name, rest),
        }
    }

    fn evaluate(&mut self, name: &Token, mut rest: &[Token]) -> Result<bool> {
        refuse_foreign_characters(rest)?;
        let mut tokens = Vec::new();
        while let Some(token) = rest.split_off_first() {
            if !token.is("defined") {
                tokens.push(token.clone());
                continue;
            }
            let (word, after) = match rest {
                [open, word, close, after @ ..] if open.is("(") && close.is(")") => (word, after),
                [word, after @ ..] if word.is_word() => (word, after),
                _ => return Err(malformed(name)),
            };
            let answer = if self.macros.is_defined(&word.text) { "1" } else { "0" };
            tokens.push(token.replaced(Piece::Number, answer));
            rest = after;
        }
        let mut tokens = self.macros.expand(tokens, self.source, &mut self.budget)?;
        if tokens.is_empty() {
            return Err(malformed(name));
        }
        // Here an unknown name is 0, and all arithmetic is in `long`.
        for token in &mut tokens {
            if token.is_word() {
                *token = token.replaced(Piece::Number, "0L");
            } else if token.piece == Piece::Number && !token.text.contains(['l', 'L']) {
                *token = token.replaced(Piece::Number, &format!("{}L", token.text));
            }
        }
        Ok(compile::constant(&parse::expression(tokens, Default::default())?)? != 0)
    }

    fn directive(&mut self, name: &Token, rest: &[Token]) -> Result<()> {
        if name.is("include") || name.is("define") {
            refuse_foreign_characters(rest)?;
        }
        match (&*name.text, rest) {
            ("define", [word, body @ ..]) if word.is_word() => {
                self.macros.define(word, body)?;
                self.record(word);
            }
            ("undef", [word, ..]) => {
                self.macros.undefine(&word.text);
                self.record(word);
            }
            ("include", [first, ..]) if first.is("<") || first.piece == Piece::String => {
                self.include(rest)?;
            }
            // Ignoring these would give other results than gcc's.
            ("pragma", [word, ..]) if word.is("pack") || word.is("push_macro") => {
                return Err(unsupported(
                    word.span,
                    msg!("feature-keyword", name = format!("#pragma {}", word.text)),
                ));
            }
            ("pragma" | "warning", _) => {}
            ("error", _) => {
                let words: Vec<&str> = rest.iter().map(|token| &*token.text).collect();
                return Err(name.span.error(msg!("c-error-directive", text = words.join(" "))));
            }
            _ => return Err(malformed(name)),
        }
        Ok(())
    }

    fn record(&mut self, name: &Token) {
        self.history.record(&name.text, self.source.shown(name.span), &self.macros);
    }

    /// Like gcc, this ignores what follows the header's name, such as a `;`.
    fn include(&mut self, rest: &[Token]) -> Result<()> {
        let last = rest.iter().position(|token| token.is(">") || token.piece == Piece::String);
        let last = last.ok_or_else(|| rest[0].span.error(msg!("c-missing", token = ">")))?;
        let span = rest[0].span.to(rest[last].span);
        let spell =
            |token: &Token| [if token.follows_space { " " } else { "" }, &token.text].concat();
        let spelling: String = rest[..=last].iter().map(spell).collect();
        let name = spelling.trim_start().trim_matches(['<', '>', '"']);
        let text = match self.header {
            Some(header) if header.name == name => Some(&*header.text),
            _ => headers::standard(name),
        };
        self.header(name, text.ok_or_else(|| absent::header(name, span))?, span)
    }

    /// Each of our headers is read only once.
    fn header(&mut self, name: &str, text: &str, included_at: Span) -> Result<()> {
        self.source.include(name, text, included_at).map_or(Ok(()), |file| self.file(file))
    }
}

/// Comes before expansion, which would only miss the `)` that a `）` stands for.
fn refuse_foreign_characters(tokens: &[Token]) -> Result<()> {
    tokens.iter().filter(|token| !token.text.is_ascii()).find_map(absent::token).map_or(Ok(()), Err)
}

fn malformed(name: &Token) -> CompileError {
    name.span.error(msg!("c-bad-directive", name = &*name.text))
}
