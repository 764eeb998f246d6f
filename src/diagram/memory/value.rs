//! What a box of memory holds.

use crate::c::{Int, Kind};
use crate::diagram::scene::Scene;
use crate::machine::{Machine, Object};

/// A longer array is not searched for a value, and is never called unset.
const LONGEST_JUDGED: u32 = 256;

/// What a box that is no pointer says.
pub fn value(scene: Scene, object: &Object) -> String {
    let machine = scene.lane.machine();
    let letter = machine
        .read(object)
        .filter(|_| object.ty.int() == Some(Int::I8))
        .and_then(|code| u8::try_from(code).ok());
    match (letter, scene.moment.segment_in(machine, object)) {
        (Some(0), _) => "\\0".into(),
        (Some(letter @ b' '..=b'~'), _) => format!("'{}'", char::from(letter)),
        (_, Some(segment)) => format!("{} {},{}", segment.name(), segment.cell.x, segment.cell.y),
        _ => scene.moment.spell(machine, object, scene.language),
    }
}

/// Whether no part of it has been given a value.
pub fn is_unset(machine: &Machine, object: &Object) -> bool {
    let is_part_unset = |part: Option<Object>| part.is_some_and(|part| is_unset(machine, &part));
    match object.ty.kind {
        Kind::Array(_, Some(length @ ..=LONGEST_JUDGED)) => {
            (0..length).all(|index| is_part_unset(machine.element(object, index.into())))
        }
        Kind::Array(..) => false,
        Kind::Struct(_) => {
            let members = machine.program().types.members(&object.ty);
            members.iter().all(|member| is_part_unset(machine.member(object, &member.name)))
        }
        _ => machine.read(object).is_none(),
    }
}
