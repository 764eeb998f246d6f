//! Directives: `#include`, `#define` and the conditionals.

use std::collections::HashSet;

use encoding_rs::{Encoding, UTF_8};

use super::headers::{self, Header};
use super::lex::{self, Piece, Token};
use super::macros::{Budget, History, Macros};
use super::*;

pub struct Preprocessor<'a> {
    source: &'a mut Source,
    header: Option<&'a Header>,
    dialect: Dialect,
    system: System,
    /// Whether the program has included a header that only Windows has.
    wants_windows: bool,
    history: History,
    budget: Budget,
    /// That of the first string which is not ASCII.
    encoding: Option<&'static Encoding>,
    depth: usize,
    /// Every name in the program's own files, once a header has asked.
    mentioned: Option<HashSet<String>>,
    // The rest starts afresh with each unit.
    macros: Macros,
    /// Those that our headers define, which are all that expand there.
    own_macros: Macros,
    /// The files that are read only once: ours, and those with `#pragma once`.
    once: HashSet<FileId>,
    output: Vec<Token>,
}

/// An open `#if`.
struct Conditional {
    span: Span,
    keeping: bool,
    /// No later branch can be kept.
    settled: bool,
}

impl<'a> Preprocessor<'a> {
    /// The headers that are read join `source`.
    pub fn new(
        source: &'a mut Source,
        header: Option<&'a Header>,
        dialect: Dialect,
        system: System,
    ) -> Self {
        let (history, encoding, depth, macros, own_macros, once, output) = Default::default();
        let budget = Budget::new();
        Self {
            source,
            header,
            dialect,
            system,
            wants_windows: false,
            mentioned: None,
            history,
            budget,
            encoding,
            depth,
            macros,
            own_macros,
            once,
            output,
        }
    }

    /// The tokens that the parser sees of a source file and all that it includes.
    pub fn unit(&mut self, file: FileId) -> Result<Vec<Token>> {
        self.begin(file)?;
        self.file(file)?;
        let mut tokens = std::mem::take(&mut self.output);
        // gcc knows the library's functions without their headers, and only warns.
        let called = tokens.windows(2).filter(|pair| pair[1].is("(")).map(|pair| &*pair[0].text);
        let known = self.library_functions(&tokens);
        let called = called.filter(|name| !known.contains(name));
        let mut lacking: Vec<&str> = called.filter_map(headers::declaring_function).collect();
        lacking.sort_unstable();
        lacking.dedup();
        let is_read = |text| self.once.iter().any(|&it| self.source.text_of(it) == text);
        lacking.retain(|name| !headers::standard(name, self.dialect).is_some_and(is_read));
        if !lacking.is_empty() {
            self.begin(file)?;
            for name in lacking {
                self.standard(name, Span { file, ..Span::default() })?;
            }
            tokens.splice(..0, std::mem::take(&mut self.output));
        }
        self.dialect.mark_keywords(&mut tokens);
        let is_foreign = |it: &&Token| match it.is_wide() {
            true => literal::letters(it).is_ok_and(|all| all.iter().any(|&code| code > 127)),
            false => it.piece == Piece::String && !it.text.is_ascii(),
        };
        let is_users = |it: &&Token| !self.source.is_header(it.span.file);
        let foreign = tokens.iter().filter(is_users).find(is_foreign);
        self.encoding = self.encoding.or(foreign.map(|token| token.encoding));
        tokens.iter().find_map(absent::token).map_or(Ok(()), Err)?;
        without_attributes(tokens)
    }

    /// Those that our headers declare among `tokens`. Two headers may each have their own `delay`.
    fn library_functions<'t>(&self, tokens: &'t [Token]) -> HashSet<&'t str> {
        let mut depth = 0;
        let is_declared = |pair: &&[Token]| {
            depth += i32::from(pair[0].is("{")) - i32::from(pair[0].is("}"));
            depth == 0 && pair[1].is("(") && self.source.is_header(pair[0].span.file)
        };
        tokens.windows(2).filter(is_declared).map(|pair| &*pair[0].text).collect()
    }

    pub fn wanted_system(&self) -> System {
        if self.wants_windows { System::Windows } else { self.system }
    }

    pub fn has_foreign_strings(&self) -> bool {
        self.encoding.is_some()
    }

    /// What became of each macro, and the program's encoding.
    pub fn finish(self) -> (History, &'static Encoding) {
        let mut stored = self.source.files().iter().map(|file| file.encoding.output_encoding());
        let encoding = self.encoding.or_else(|| stored.find(|&it| it != UTF_8));
        (self.history, encoding.unwrap_or(UTF_8).output_encoding())
    }

    fn begin(&mut self, file: FileId) -> Result<()> {
        (self.macros, self.own_macros, self.once) = Default::default();
        let start = Span { file, ..Span::default() };
        self.standard(if self.system.is_windows() { "__windows" } else { "__linux" }, start)?;
        self.header("<prelude>", headers::prelude(self.dialect), start)
    }

    fn file(&mut self, file: FileId) -> Result<()> {
        let (start, encoding) = (Span { file, ..Span::default() }, self.source.file(file).encoding);
        let mut tokens = lex::tokens(self.source.text_of(file), file)?;
        tokens.iter_mut().for_each(|token| token.encoding = encoding);
        self.budget.spend(&tokens, start)?;
        self.history.mark(start);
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
                        self.history.mark(name.span);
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
        let is_ours = tokens.first().is_some_and(|first| self.source.is_header(first.span.file));
        let macros = if is_ours { &self.own_macros } else { &self.macros };
        let tokens = macros.expand(tokens, self.source, &mut self.budget)?;
        let is_narrowed = self.system.is_windows() && !is_ours;
        self.output.extend(if is_narrowed { windows::narrowed(tokens) } else { tokens });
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
            if token.is("__mentions") && self.source.is_header(token.span.file) {
                let end = rest.iter().position(|it| it.is(")")).ok_or_else(|| malformed(name))?;
                let answer = if self.mentions(&rest[..end]) { "1" } else { "0" };
                tokens.push(token.replaced(Piece::Number, answer));
                rest = &rest[end + 1..];
                continue;
            }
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
            if token.is("true") && self.dialect == Dialect::Cpp {
                *token = token.replaced(Piece::Number, "1L");
            } else if token.is_word() {
                *token = token.replaced(Piece::Number, "0L");
            } else if token.piece == Piece::Number && !token.text.contains(['l', 'L']) {
                *token = token.replaced(Piece::Number, &format!("{}L", token.text));
            }
        }
        Ok(compile::constant(&parse::expression(tokens, self.dialect, Default::default())?)? != 0)
    }

    /// Whether the program has any of these names, where `L""` stands for any wide string. Our
    /// headers ask with `__mentions(a b c)`, in place of a project's settings.
    fn mentions(&mut self, names: &[Token]) -> bool {
        let mentioned = self.mentioned.get_or_insert_with(|| {
            let texts = self.source.files().iter().map(|file| &*file.text);
            let pieces =
                texts.flat_map(|text| lex::pieces(text).map(move |it| (it.0, &text[it.1.range()])));
            let name = |(piece, text): (Piece, &str)| match piece {
                Piece::Name => Some(text.to_owned()),
                Piece::String if text.starts_with('L') => Some("L\"\"".to_owned()),
                _ => None,
            };
            pieces.filter_map(name).collect()
        });
        names.iter().any(|name| mentioned.contains(&*name.text))
    }

    fn directive(&mut self, name: &Token, rest: &[Token]) -> Result<()> {
        if name.is("include") && rest.first().is_some_and(|first| !first.is("<")) {
            refuse_foreign_characters(&rest[..1])?;
        }
        match (&*name.text, rest) {
            ("define", [word, body @ ..]) if word.is_word() => {
                self.macros.define(word, body)?;
                if self.source.is_header(word.span.file) {
                    self.own_macros.define(word, body)?;
                }
                self.history.record(&word.text, &self.macros);
            }
            ("undef", [word, ..]) => {
                self.macros.undefine(&word.text);
                if self.source.is_header(word.span.file) {
                    self.own_macros.undefine(&word.text);
                }
                self.history.record(&word.text, &self.macros);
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
            ("pragma", [word, ..]) if word.is("once") => drop(self.once.insert(word.span.file)),
            ("pragma" | "warning", _) => {}
            ("error", _) => {
                let words: Vec<&str> = rest.iter().map(|token| &*token.text).collect();
                return Err(name.span.error(msg!("c-error-directive", text = words.join(" "))));
            }
            _ => return Err(malformed(name)),
        }
        Ok(())
    }

    /// Like gcc, this ignores what follows the header's name, such as a `;`.
    fn include(&mut self, rest: &[Token]) -> Result<()> {
        let last = rest.iter().position(|token| token.is(">") || token.piece == Piece::String);
        let last = last.ok_or_else(|| rest[0].span.error(msg!("c-missing", token = ">")))?;
        let span = rest[0].span.to(rest[last].span);
        let spell =
            |token: &Token| [if token.follows_space { " " } else { "" }, &token.text].concat();
        let spelling: String = rest[..=last].iter().map(spell).collect();
        let name = spelling.trim_start().trim_matches(['<', '>', '"']).trim_end();
        let beside = self.source.file(span.file).beside(name);
        let own = file::find(self.source.files(), &beside).map(|index| FileId(index as u32));
        let is_quoted = !rest[0].is("<") && !self.source.is_header(span.file);
        // A `string.h` that includes "string.h" means the standard one.
        match own.filter(|&own| own != span.file || headers::standard(name, self.dialect).is_none())
        {
            Some(own) if is_quoted => self.nested(own, span),
            _ if self.standard(name, span)? => {
                self.wants_windows |= windows::is_header(name);
                Ok(())
            }
            Some(own) => self.nested(own, span),
            None => Err(absent::header(name, self.dialect, span)),
        }
    }

    /// Reads one of our headers, if there is one of this name.
    fn standard(&mut self, name: &str, included_at: Span) -> Result<bool> {
        let text = match self.header {
            Some(header) if header.name == name => Some(&*header.text),
            _ => headers::standard(name, self.dialect),
        };
        text.map_or(Ok(false), |text| self.header(name, text, included_at).map(|()| true))
    }

    fn header(&mut self, name: &str, text: &str, included_at: Span) -> Result<()> {
        let file = self.source.include(name, text, included_at);
        if self.once.insert(file) { self.file(file) } else { Ok(()) }
    }

    fn nested(&mut self, file: FileId, included_at: Span) -> Result<()> {
        if self.depth == MAX_NESTING {
            return Err(included_at.error(msg!("c-includes-itself", limit = MAX_NESTING)));
        }
        self.depth += 1;
        let read = if self.once.contains(&file) { Ok(()) } else { self.file(file) };
        self.depth -= 1;
        read
    }
}

/// Drops each `__attribute__((...))`, unless it would change what the program does.
fn without_attributes(tokens: Vec<Token>) -> Result<Vec<Token>> {
    const BINDING: [&str; 7] =
        ["packed", "aligned", "cleanup", "constructor", "destructor", "vector_size", "mode"];
    let (mut kept, mut tokens) = (Vec::with_capacity(tokens.len()), tokens.into_iter());
    while let Some(token) = tokens.next() {
        if !token.is("__attribute__") {
            kept.push(token);
            continue;
        }
        let mut open = 0;
        for token in tokens.by_ref() {
            if BINDING.contains(&token.text.trim_matches('_')) {
                let name = format!("__attribute__(({}))", token.text);
                return Err(unsupported(token.span, msg!("feature-keyword", name = name)));
            }
            open += i32::from(token.is("(")) - i32::from(token.is(")"));
            if open <= 0 {
                break;
            }
        }
    }
    Ok(kept)
}

/// Comes before expansion, which would only miss the `)` that a `）` stands for.
fn refuse_foreign_characters(tokens: &[Token]) -> Result<()> {
    tokens.iter().filter(|token| !token.text.is_ascii()).find_map(absent::token).map_or(Ok(()), Err)
}

fn malformed(name: &Token) -> CompileError {
    name.span.error(msg!("c-bad-directive", name = &*name.text))
}
