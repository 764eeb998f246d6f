//! Follows each function's ways through its code, and writes a block of instructions for each.
//!
//! A block runs on through jumps to the next branch, so what follows a join is written once for each
//! way into it, up to a limit. It relies on some locals being held. A way that holds fewer of them
//! gets another version of the block.

mod access;
mod flow;
mod locals;
mod operands;
mod operation;

use std::collections::{BTreeSet, HashMap};

use super::code::*;
use super::fuel::Cost;
use super::work::*;
use crate::c::{Definition, FrameLayout, FunctionId, Op, Program};

/// An operation that has been translated so often is shared by all further ways to it.
const MOST_COPIES: u8 = 6;
/// The version of a block after so many relies on no local.
const MOST_VERSIONS: u8 = 3;

/// Until all is written, a jump's target is the index of one of these.
struct Block {
    position: Position,
    held: Held,
    version: u8,
    start: Option<u32>,
}

struct Translator<'a> {
    program: &'a Program,
    code: Code,
    constants: HashMap<i64, Register>,
    /// For each operation, whether ways may meet there, and how often it has been translated.
    joins: Vec<bool>,
    copies: Vec<u8>,
    blocks: Vec<Block>,
    /// The latest version of the block that starts at an operation, with no operand in a register.
    shared: HashMap<usize, u32>,
    /// Blocks to write, earliest in the code first, so that most ways to one are known by then.
    waiting: BTreeSet<(usize, u32)>,

    frame: &'a FrameLayout,
    locals: Vec<Local>,
    /// The operation at hand, and the state of the registers there.
    position: Position,
    held: Held,
    /// Where the plain loop starts again if the next instruction fails.
    before: Position,
    /// Whether the last instruction is this block's, and may take on more.
    is_open: bool,
}

pub fn translate(program: &Program) -> Code {
    let length = program.code.len();
    let mut translator = Translator {
        program,
        code: Code {
            instructions: Vec::new(),
            exits: Vec::new(),
            entries: vec![None; length],
            locals: Vec::new(),
            calls: Vec::new(),
            registers: Registers([0; _]),
        },
        constants: HashMap::from([(0, Register::ZERO)]),
        joins: joins(&program.code),
        copies: vec![0; length],
        blocks: Vec::new(),
        shared: HashMap::new(),
        waiting: BTreeSet::new(),
        frame: &program.function(program.startup).frame,
        locals: Vec::new(),
        position: Position::default(),
        held: 0,
        before: Position::default(),
        is_open: false,
    };
    for (index, function) in program.functions.iter().enumerate() {
        match function.body {
            // It runs once, and its constants would crowd out the others.
            _ if FunctionId(index as u32) == program.startup => {}
            Definition::Code(start) => translator.function(start, &function.frame),
            _ => {}
        }
        translator.code.locals.push(std::mem::take(&mut translator.locals));
    }
    translator.link()
}

fn target(at: usize, by: i32) -> usize {
    (at + 1).wrapping_add_signed(by as isize)
}

fn joins(code: &[Op]) -> Vec<bool> {
    let mut joins = vec![false; code.len() + 1];
    for (at, op) in code.iter().enumerate() {
        if let Op::Jump(by) | Op::JumpIf(by) | Op::JumpUnless(by) | Op::Case(_, by) = *op {
            (joins[at + 1], joins[target(at, by)]) = (true, true);
        }
    }
    joins
}

impl<'a> Translator<'a> {
    fn function(&mut self, start: usize, frame: &'a FrameLayout) {
        (self.frame, self.locals) = (frame, locals::held_parameters(frame));
        self.held = (0..self.locals.len()).map(|local| 1 << local).sum();
        self.position.operands.clear();
        self.block_at(start);
        while let Some((_, block)) = self.waiting.pop_first() {
            let block = &mut self.blocks[block as usize];
            block.start = Some(self.code.instructions.len() as u32);
            (self.position, self.held, self.is_open) = (block.position.clone(), block.held, false);
            self.write_block();
        }
    }

    fn write_block(&mut self) {
        // One that begins with operands is itself a copy.
        let mut may_stop = !self.position.operands.is_empty();
        loop {
            let at = self.position.next;
            if may_stop && self.joins[at] && self.copies[at] >= MOST_COPIES {
                self.push_operands(0);
                let block = self.block_at(at);
                return self.emit(Work::Jump(block));
            }
            self.copies[at] = self.copies[at].saturating_add(1);
            let Some(next) = self.operation(self.program.code[at]) else { return };
            (self.position.next, may_stop) = (next, true);
        }
    }

    /// A block that can go on at `next` from the present state.
    fn block_at(&mut self, next: usize) -> u32 {
        let (operands, new) = (self.position.operands.clone(), self.blocks.len() as u32);
        let (mut held, mut version) = (self.held, 0);
        if operands.is_empty() {
            if let Some(&index) = self.shared.get(&next) {
                let block = &mut self.blocks[index as usize];
                if block.start.is_none() || block.held & !held == 0 {
                    block.held &= held;
                    return index;
                }
                version = block.version + 1;
                held = if version < MOST_VERSIONS { held & block.held } else { 0 };
            }
            self.shared.insert(next, new);
        }
        self.blocks.push(Block {
            position: Position { next, operands },
            held,
            version,
            start: None,
        });
        self.waiting.insert((next, new));
        new
    }

    fn emit(&mut self, work: Work) {
        self.code.instructions.push(Instruction { work, cost: Cost::default() });
        self.code.exits.push(Exit { before: std::mem::take(&mut self.before), toll: None });
        self.is_open = true;
    }

    /// The last instruction, if it can be taken back and made part of the next.
    fn last(&self) -> Option<Work> {
        let has_toll = self.code.exits.last()?.toll.is_some();
        Some(self.code.instructions.last()?.work).filter(|_| self.is_open && !has_toll)
    }

    fn take_back(&mut self) {
        self.code.instructions.pop();
        self.before = self.code.exits.pop().map(|exit| exit.before).unwrap_or_default();
    }

    /// Turns blocks into the places of their instructions, and other work into its quickest form.
    fn link(mut self) -> Code {
        let start = |block: u32| self.blocks[block as usize].start.expect("all are written");
        for instruction in &mut self.code.instructions {
            match &mut instruction.work {
                Work::Jump(block) => *block = start(*block),
                Work::IfEqual(_, ways)
                | Work::IfUnequal(_, ways)
                | Work::IfLess(_, ways)
                | Work::IfAtMost(_, ways) => *ways = ways.map(start),
                work => *work = work.specialized(&self.code.registers),
            }
        }
        for (&at, &block) in &self.shared {
            let held = self.blocks[block as usize].held;
            self.code.entries[at] = Some(Entry { start: start(block), held });
        }
        for plan in &mut self.code.calls {
            plan.start = start(self.shared[&(plan.start as usize)]);
        }
        self.code
    }
}
