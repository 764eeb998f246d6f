//! Leaving blocks, by their end or by a jump, and what ends with them.

use super::function::Builder;
use super::*;

/// What has to be done when a block is left.
#[derive(Clone)]
pub enum Ending {
    Local(Extent),
    /// A variable array, by its index among the addressed locals.
    Extension(u32),
    /// One with a destructor.
    Object(cpp::Target, Type),
}

/// All that is alive at a point in a function: the newest ending, which leads to the one before it.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Alive(Option<usize>);

#[derive(Default)]
pub struct Lives {
    endings: Vec<(Ending, Alive)>,
    pub now: Alive,
    labels: HashMap<Arc<str>, (i32, Alive)>,
    gotos: Vec<(Name, i32, Alive)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Departure {
    Block,
    /// It may go back over a declaration, and that ends no plain variable.
    Goto,
    /// The frame goes as a whole.
    Return,
}

impl Builder {
    pub fn ends_with(&mut self, ending: Ending) {
        let lives = &mut self.lives;
        lives.endings.push((ending, lives.now));
        lives.now = Alive(Some(lives.endings.len() - 1));
    }
}

impl Compiler {
    /// Compiles a block, and ends what it declares at its last character.
    pub(super) fn block(
        &mut self,
        span: Span,
        compile: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        let outside = self.body.lives.now;
        self.scoped(span, compile)?;
        let end = Span { start: span.end.saturating_sub(1), ..span };
        let code = self.departure(self.body.lives.now, outside, Departure::Block, end)?;
        self.body.emit(code, end);
        self.body.lives.now = outside;
        Ok(())
    }

    /// Ends whatever is alive at `from` and not at `to`, newest first.
    pub(super) fn departure(
        &mut self,
        mut from: Alive,
        mut to: Alive,
        how: Departure,
        span: Span,
    ) -> Result<Code> {
        let mut code = Code::default();
        while let Alive(Some(index)) = from.max(to)
            && from != to
        {
            self.spend(1, span)?;
            let (ending, before) = self.body.lives.endings[index].clone();
            if from < to {
                to = before;
                continue;
            }
            from = before;
            let handle = match (ending, how) {
                (Ending::Object(target, ty), _) => {
                    let destruction = self.destroyed(target.value(&ty, span))?;
                    self.spend(destruction.0.len(), span)?;
                    code.append(destruction);
                    None
                }
                (_, Departure::Return) | (Ending::Local(_), Departure::Goto) => None,
                (Ending::Local(extent), _) => self.body.addresses.get(&extent).copied(),
                (Ending::Extension(handle), _) => Some(handle),
            };
            if let Some(handle) = handle {
                code.push(Op::Expire(handle), span);
            }
        }
        Ok(code)
    }

    pub(super) fn label(&mut self, name: &Name) -> Result<()> {
        let here = (self.body.code.length(), self.body.lives.now);
        match self.body.lives.labels.insert(name.text.clone(), here) {
            Some(_) => Err(redefined(name)),
            None => Ok(()),
        }
    }

    pub(super) fn goto(&mut self, name: &Name) {
        let jump = self.body.jump(Op::Jump(0), name.span);
        self.body.lives.gotos.push((name.clone(), jump, self.body.lives.now));
    }

    /// After the function's last operation: each `goto` passes here, to end what it leaves.
    pub(super) fn land_gotos(&mut self) -> Result<()> {
        for (name, jump, alive) in std::mem::take(&mut self.body.lives.gotos) {
            let label = self.body.lives.labels.get(&name.text).copied();
            let missing = || name.span.error(msg!("c-no-label", name = &*name.text));
            let (target, there) = label.ok_or_else(missing)?;
            self.body.land([jump]);
            let code = self.departure(alive, there, Departure::Goto, name.span)?;
            self.body.code.append(code);
            let onward = self.body.jump(Op::Jump(0), name.span);
            self.body.aim(onward, target);
        }
        Ok(())
    }
}
