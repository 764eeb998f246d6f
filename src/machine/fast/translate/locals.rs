//! Which locals have registers, and which of those are up to date.

use super::*;
use crate::c::{Extent, Place, Scalar};

/// A loop of more operations gains little from what is done before it.
const SHORT_LOOP: usize = 400;

/// The parameters that a function holds from its start, in the order of their registers.
pub fn held_parameters(frame: &FrameLayout) -> Vec<Local> {
    let local = |&(extent, scalar): &(Extent, _)| Some(Local::Scalar(extent.offset, scalar?));
    let locals = frame.parameters.iter().filter_map(local);
    locals.filter(|local| local.is_private(frame)).take(Register::LOCALS.into()).collect()
}

impl Local {
    fn overlaps(self, Extent { offset, size }: Extent) -> bool {
        matches!(self, Self::Scalar(start, scalar)
            if start < offset.saturating_add(size) && offset < start.saturating_add(scalar.size()))
    }

    fn is_private(self, frame: &FrameLayout) -> bool {
        !frame.addressed.iter().any(|&extent| self.overlaps(extent))
    }
}

impl Translator<'_> {
    /// The register that stands for a local, if one can.
    fn register_for(&mut self, local: Local) -> Option<Register> {
        let index = self.locals.iter().position(|&known| known == local).or_else(|| {
            let has_room = self.locals.len() < Register::LOCALS.into();
            (has_room && local.is_private(self.frame)).then(|| self.locals.push(local))?;
            Some(self.locals.len() - 1)
        })?;
        Some(Register(index as u8))
    }

    pub(super) fn local(&mut self, place: Place, scalar: Scalar) -> Option<Register> {
        let Place::Local(offset) = place else { return None };
        self.register_for(Local::Scalar(offset, scalar))
    }

    /// Pushes what `work` fetches, unless the local's register holds that already.
    pub(super) fn fetch(&mut self, local: Option<Register>, work: impl FnOnce(Register) -> Work) {
        if let Some(local) = local.filter(|local| self.held >> local.0 & 1 == 1) {
            return self.position.operands.push(Operand::In(local));
        }
        local.inspect(|&local| self.hold(local));
        let [] = self.take();
        let to = local.unwrap_or_else(|| self.result());
        self.position.operands.extend(local.map(Operand::In));
        self.emit(work(to));
    }

    pub(super) fn local_address(&mut self, index: u32) {
        let local = self.register_for(Local::Address(index));
        self.fetch(local, |to| Work::LocalAddress(to, index));
    }

    /// If a loop that makes no call follows this jump, fetches the addresses of the locals it uses.
    pub(super) fn prepare_loop(&mut self) {
        let (program, top) = (self.program, self.position.next + 1);
        let repeats =
            |(at, op): (usize, &Op)| matches!(*op, Op::JumpIf(by) if target(at, by) == top);
        let Some(length) = (top..).zip(&program.code[top..]).take(SHORT_LOOP).position(repeats)
        else {
            return;
        };
        let body = &program.code[top..top + length];
        let calls = |op: &Op| match *op {
            Op::Call(id, _) => matches!(program.function(id).body, Definition::Code(_)),
            _ => matches!(op, Op::CallPointer(_)),
        };
        if body.iter().any(calls) {
            return;
        }
        for op in body {
            if let Op::LocalAddress(index) = *op
                && !body.contains(&Op::Expire(index))
            {
                self.local_address(index);
                self.position.operands.pop();
            }
        }
    }

    /// The next instruction gives a local's register its value.
    pub(super) fn hold(&mut self, local: Register) {
        self.vacate(local);
        self.held |= 1 << local.0;
    }

    /// Lets go of whatever an operation changes.
    pub(super) fn forget(&mut self, op: Op) {
        let bytes = |offset, size| move |local: Local| local.overlaps(Extent { offset, size });
        match op {
            Op::Store(Place::Local(offset), scalar, _) => self.let_go(bytes(offset, scalar.size())),
            Op::Copy(Place::Local(offset), size)
            | Op::Zero(Place::Local(offset), size)
            | Op::Unset(Place::Local(offset), size) => self.let_go(bytes(offset, size)),
            Op::Expire(index) | Op::Extend(index) => self.let_go(|it| it == Local::Address(index)),
            _ => {}
        }
    }

    fn let_go(&mut self, changes: impl Fn(Local) -> bool) {
        for (index, &local) in self.locals.iter().enumerate() {
            self.held &= !(Held::from(changes(local)) << index);
        }
    }
}
