//! Counting a move's operations and its structure's bytes, by running the C.

use futures_lite::future::yield_now;

use super::{HEADING, straight};
use crate::c::SiteId;
use crate::game::Board;
use crate::game::bodies::Structure;
use crate::lesson::course;
use crate::machine::{DEFAULT_STEP_LIMIT, Fault, Host, MAX_BYTES, Machine};
use crate::session::{Body, LaneProgram, Role};

/// Two `int`s.
const CELL_BYTES: u64 = 8;
const CELLS_IN_A_SLICE: i32 = 1000;

/// The heap bytes that a structure asks for, with gcc's sizes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Footprint {
    pub in_use: u64,
    pub spare: u64,
    pub pointers: u64,
}

/// Lets the program paint nowhere, since no board is this long.
struct NoBoard;

impl Host for NoBoard {
    fn step(&mut self, _: SiteId, _: usize, _: u64) -> bool {
        false
    }
}

/// None if the snake does not fit in the machine's memory.
pub async fn on_machine(structure: Structure, length: usize) -> Option<(u64, Footprint)> {
    let in_use = length as u64 * CELL_BYTES;
    if in_use > MAX_BYTES.into() {
        return None;
    }
    let name = structure.program();
    let program =
        LaneProgram::compile(name, course::program(name).unwrap_or_default(), &Board::CLASSIC)
            .expect("built-in programs compile");
    let Role::Snake { place, make_move, .. } = program.role else { return None };
    let mut machine = Machine::new(program.code.clone(), DEFAULT_STEP_LIMIT);
    let mut run = async || -> Result<u64, Fault> {
        machine.boot()?;
        machine.run(&mut NoBoard)?;
        for cell in straight(length) {
            if cell.x % CELLS_IN_A_SLICE == 0 {
                yield_now().await;
            }
            machine.begin(place, &[cell.x.into(), cell.y.into()])?;
            machine.run(&mut NoBoard)?;
        }
        let before = machine.tally().operations;
        machine.begin(make_move, &[HEADING.code(), 0])?;
        machine.run(&mut NoBoard).map(|_| machine.tally().operations - before)
    };
    let operations = run().await.ok()?;
    let heap: u64 =
        machine.heap_blocks().filter_map(|block| machine.block_size(block)).map(u64::from).sum();
    let extra = heap.saturating_sub(in_use);
    let (spare, pointers) = if matches!(program.description.body, Some(Body::List(_))) {
        (0, extra)
    } else {
        (extra, 0)
    };
    Some((operations, Footprint { in_use, spare, pointers }))
}
