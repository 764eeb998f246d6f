//! Holds a diagram to the machine, which it reads by none of the picture's own code.

use std::collections::HashSet;

use emath::Rect;

use crate::c::{Int, Kind, Storage, Type};
use crate::diagram::handles::{Bytes, Fold};
use crate::diagram::tests::labels;
use crate::diagram::{Diagram, Item, Shape};
use crate::machine::{Location, Machine, Object, Target};
use crate::session::LaneView;

/// Of a longer array, only the ends are looked for.
const LONGEST: u32 = 400;

fn parts(machine: &Machine, object: &Object) -> Vec<Object> {
    let types = &machine.program().types;
    match &object.ty.kind {
        Kind::Array(_, Some(length)) => {
            let ends = (0..*length).filter(|&index| index < LONGEST || index + 1 == *length);
            ends.filter_map(|index| machine.element(object, index.into())).collect()
        }
        _ if types.shown(&object.ty).is_some() => {
            (0..LONGEST).map_while(|index| machine.item(object, index)).collect()
        }
        _ => types
            .members(&object.ty)
            .iter()
            .filter_map(|it| machine.member(object, &it.name))
            .collect(),
    }
}

/// Every variable and heap block, and every part of each.
fn objects(machine: &Machine) -> Vec<Object> {
    let locals = machine.calls().flat_map(|(_, locals)| locals);
    let mut all: Vec<Object> = machine.globals().chain(locals).map(|(_, object)| object).collect();
    let own = machine.program().functions.iter().filter(|function| !function.hidden);
    all.extend(own.flat_map(|it| &it.frame.variables).filter_map(|it| match it.storage {
        Storage::Static(_, extent) => {
            Some(Object { ty: it.ty.clone(), at: Location { block: None, offset: extent.offset } })
        }
        _ => None,
    }));
    all.extend(machine.heap_blocks().filter_map(|block| {
        let element = machine.made_as(block).cloned().unwrap_or(Int::U8.into());
        let count = machine.block_size(block)?.checked_div(machine.size_of(&element));
        Some(Object {
            ty: Kind::Array(element.into(), count).into(),
            at: Location::start_of(block),
        })
    }));
    all.extend(machine.program().statics.iter().filter(|it| it.literal.is_some()).map(|it| {
        Object {
            ty: Kind::Array(Type::from(Int::I8).into(), Some(it.extent.size)).into(),
            at: Location { block: None, offset: it.extent.offset },
        }
    }));
    let mut next = 0;
    while let Some(object) = all.get(next) {
        all.extend(parts(machine, object));
        next += 1;
    }
    all
}

pub fn text_in(diagram: &Diagram, rect: Rect) -> &str {
    labels(diagram).find(|label| rect.contains(label.at)).map_or("", |label| &label.text)
}

pub fn boxes(diagram: &Diagram) -> impl Iterator<Item = (&Item, Rect)> {
    diagram.items.iter().filter_map(|item| match item.shape {
        Shape::Box { rect, .. } => Some((item, rect)),
        _ => None,
    })
}

fn is_point(machine: &Machine, ty: &Type) -> bool {
    let members = machine.program().types.members(ty).iter();
    members.map(|it| it.ty.int().map(|_| &*it.name)).eq([Some("x"), Some("y")])
}

fn has_arrow(diagram: &Diagram, pointer: &Object) -> bool {
    let is_its = |item: &Item| item.object.as_ref().is_some_and(|it| it.at == pointer.at);
    diagram.items.iter().any(|item| is_its(item) && !matches!(item.shape, Shape::Box { .. }))
}

fn says_rightly(machine: &Machine, diagram: &Diagram, object: &Object, text: &str) -> bool {
    let letter = machine.read(object).and_then(|it| u8::try_from(it).ok()).map(char::from);
    match &object.ty.kind {
        _ if text == "–" => true,
        _ if object.ty.scalar().is_some() && machine.read(object).is_none() => text == "?",
        Kind::Int(int) => {
            let number = machine.number_in(object).unwrap();
            text == number.to_string()
                || *int == Int::Bool && text == (number != 0).to_string()
                || letter.is_some_and(|it| match it {
                    '\0' => text == "\\0",
                    '\n' => text == "'\\n'",
                    _ => text == format!("'{it}'") || text == it.to_string().trim(),
                })
        }
        Kind::Float(_) => machine.real_in(object).unwrap() == text,
        Kind::Pointer(to) | Kind::Reference(to) => match machine.target(object) {
            Target::Null => ["NULL", "∧"].contains(&text),
            _ if to.signature().is_some() => !text.is_empty(),
            Target::Live(_) if text.is_empty() => has_arrow(diagram, object),
            Target::Live(_) => {
                text.starts_with(['→', '=', '"', '?'])
                    || ["past the end", "末尾之后"].contains(&text)
            }
            _ => ["×", "dangling", "wild", "悬空", "野指针"].contains(&text),
        },
        Kind::Array(..) => {
            let bytes = parts(machine, object).into_iter().map_while(|it| machine.read(&it));
            let plain: String = bytes
                .take_while(|it| (32..127).contains(it))
                .take(20)
                .map(|it| it as u8 as char)
                .collect();
            text.starts_with(&format!("\"{plain}")) || plain.is_empty() && text == "?"
        }
        _ if is_point(machine, &object.ty) => {
            let numbers = parts(machine, object).into_iter().map(|it| machine.number_in(&it));
            let texts: Vec<_> =
                numbers.map(|it| it.map_or("?".into(), |it| it.to_string())).collect();
            text == texts.join(",") || text == "?" && texts == ["?", "?"]
        }
        _ => !text.is_empty(),
    }
}

/// Whether an arrow for `variable` ends where that points, or at the slot that it numbers.
fn ends_rightly(
    machine: &Machine,
    diagram: &Diagram,
    all: &[Object],
    variable: &Object,
    end: &Item,
) -> bool {
    let Shape::Box { rect, .. } = end.shape else { return false };
    let fold = diagram.handles.folds.iter().find(|(own, _)| *own == rect).map(|(_, fold)| fold);
    let shown = end.object.as_ref().map(|object| Bytes::of(machine, object));
    if let Some(target) = machine.follow(variable) {
        let size = machine.size_of(&target.ty).max(1);
        let is_exact = shown.is_some_and(|it| it.at.overlaps(it.size.max(1), target.at, size));
        // A tree's link has no box of its own, and a record's first box may come after an array.
        let is_around = |whole: &Object| {
            let whole = Bytes::of(machine, whole);
            whole.holds(target.at) && shown.is_some_and(|it| whole.holds(it.at))
        };
        let is_boxless =
            !boxes(diagram).any(|(it, _)| it.object.as_ref().is_some_and(|it| it.at == target.at));
        return is_exact
            || fold.is_some() && (fold.is_some_and(|it| it.holds(target.at)) || size > 8)
            || is_boxless && all.iter().any(is_around);
    }
    // An index counts from where some pointer leads, or from the start of an array.
    let index = machine.number_in(variable).and_then(|it| i64::try_from(it).ok()).unwrap_or(-1);
    let slots = all.iter().filter_map(|array| {
        let first = machine.follow(array).filter(|_| index < 0);
        let before = first.and_then(|it| {
            let offset = i64::from(it.at.offset) + index * i64::from(machine.size_of(&it.ty));
            Some(Object { at: Location { offset: offset.try_into().ok()?, ..it.at }, ..it })
        });
        before
            .or_else(|| machine.element(array, index))
            .or_else(|| machine.item(array, index.try_into().ok()?))
    });
    slots.map(|slot| Bytes::of(machine, &slot)).any(|slot| {
        shown.is_none_or(|it| {
            slot.holds(it.at) || it.at.block.is_some_and(|block| machine.is_inner(block))
        })
    })
}

/// Whether a fold hides as many blocks, elements or fields as it says.
fn counts_rightly(machine: &Machine, all: &[Object], fold: &Fold) -> bool {
    let total: u32 = fold.hides.iter().map(|it| it.size).sum();
    let is_run = |bytes: &Bytes, size: u32| {
        let strides = all.iter().filter_map(|array| {
            let element =
                array.ty.element().cloned().or_else(|| Some(machine.item(array, 0)?.ty))?;
            let is_own = Bytes::of(machine, array).holds(bytes.at) || array.ty.element().is_none();
            is_own.then(|| machine.size_of(&element))
        });
        strides.into_iter().any(|stride| stride as usize * fold.count == size as usize)
    };
    let is_text = |ty: &Type| ty.element().is_some_and(|it| it.int() == Some(Int::I8));
    let is_fields = |bytes: &Bytes| {
        let inside = || {
            all.iter().filter(|it| {
                bytes.holds(it.at) && bytes.end().offset >= Bytes::of(machine, it).end().offset
            })
        };
        let letters: u32 =
            inside().filter(|it| is_text(&it.ty)).map(|it| machine.size_of(&it.ty) - 1).sum();
        let leaves = inside().filter(|it| it.ty.scalar().is_some()).count()
            - letters as usize
            - inside().filter(|it| is_point(machine, &it.ty)).count();
        // In a union, more may lie there than it stands for.
        let has_union = inside()
            .filter(|it| it.ty.scalar().is_some())
            .map(|it| machine.size_of(&it.ty))
            .sum::<u32>()
            > bytes.size
            || all.iter().any(|it| {
                machine.program().types.members(&it.ty).iter().any(|it| it.overlaid)
                    && Bytes::of(machine, it).holds(bytes.at)
            });
        leaves == fold.count || has_union && leaves > fold.count
    };
    fold.count == fold.hides.len()
        || fold.hides.iter().all(|it| is_run(it, it.size))
        || is_run(&fold.hides[0], total)
        || fold.hides.iter().all(is_fields)
}

/// The first thing that a diagram says wrongly, or leaves out.
pub fn falsehood(lane: &LaneView, diagram: &Diagram) -> Option<String> {
    let (machine, folds) = (lane.machine(), &diagram.handles.folds);
    let all = objects(machine);
    let known: HashSet<_> =
        all.iter().map(|it| (it.at, machine.program().types.name(&it.ty))).collect();
    let mut drawn: Vec<Bytes> = Vec::new();
    for item in &diagram.items {
        let Some(object) = &item.object else { continue };
        drawn.push(Bytes::of(machine, object));
        match &item.shape {
            Shape::Box { rect, .. } => {
                let text = text_in(diagram, *rect);
                let is_far = object.at.offset > LONGEST || object.ty.kind == Kind::Void;
                if !is_far
                    && !known.contains(&(object.at, machine.program().types.name(&object.ty)))
                {
                    return Some(format!("{text:?} is no part of memory: {object:?}"));
                }
                if !says_rightly(machine, diagram, object, text) {
                    return Some(format!("{text:?} is not the value of {object:?}"));
                }
                // A small block may be written in its pointer's box, and bytes of no type are counted.
                let block =
                    machine.follow(object).filter(|_| text.starts_with('→')).map(|it| it.at);
                let block = block.or((object.ty.kind == Kind::Void).then_some(object.at));
                drawn.extend(
                    block.and_then(|at| Some(Bytes { at, size: machine.block_size(at.block?)? })),
                );
                let items = parts(machine, object).into_iter();
                drawn.extend(
                    items
                        .flat_map(|it| parts(machine, &it).into_iter().chain([it]))
                        .map(|it| Bytes::of(machine, &it)),
                );
            }
            Shape::Arrow { target: Some(target), .. } => {
                let end = diagram.items.iter().find(|it| it.id == *target)?;
                if !ends_rightly(machine, diagram, &all, object, end) {
                    return Some(format!("the arrow of {object:?} ends on {:?}", end.object));
                }
            }
            _ => {}
        }
    }
    let mut calls = labels(diagram)
        .filter(|it| it.text.ends_with("()") && it.face == crate::diagram::Face::Bold)
        .count();
    for (rect, fold) in folds {
        let text = text_in(diagram, *rect);
        calls += if fold.hides.is_empty() { fold.count } else { 0 };
        let number: String = text
            .chars()
            .rev()
            .skip_while(|it| !it.is_ascii_digit())
            .take_while(char::is_ascii_digit)
            .collect();
        if number.chars().rev().collect::<String>() != fold.count.to_string()
            || !fold.hides.is_empty() && !counts_rightly(machine, &all, fold)
        {
            return Some(format!(
                "{text:?} is not the count of {:?}",
                &fold.hides[..fold.hides.len().min(3)]
            ));
        }
    }
    if calls != machine.calls().count() {
        return Some(format!("{calls} calls are shown or counted"));
    }
    // A tree shows that a link is NULL by having no edge there.
    let nodes: HashSet<_> = all
        .iter()
        .filter(|it| it.ty.is_aggregate())
        .map(|it| machine.program().types.name(&it.ty))
        .collect();
    let is_no_edge = |it: &Object| {
        machine.target(it) == Target::Null
            && it.ty.pointee().is_some_and(|to| nodes.contains(&machine.program().types.name(to)))
            && drawn.iter().any(|other| {
                other.at.block == it.at.block && other.at.offset.abs_diff(it.at.offset) < LONGEST
            })
    };
    let is_drawn = |at: Location| drawn.iter().any(|bytes| bytes.holds(at));
    let mut hidden: Vec<Bytes> =
        folds.iter().flat_map(|(_, it)| it.hides.iter().chain(&it.beyond)).copied().collect();
    hidden.sort_by_key(|it| (it.at.block, it.at.offset));
    let is_counted = |at: Location| {
        let from =
            hidden.partition_point(|it| (it.at.block, it.at.offset) <= (at.block, at.offset));
        hidden[..from].iter().rev().take_while(|it| it.at.block == at.block).any(|it| it.holds(at))
    };
    let is_literal = |at: Location| {
        let mut literals = machine.program().statics.iter().filter(|it| it.literal.is_some());
        literals.any(|it| {
            at.overlaps(1, Location { block: None, offset: it.extent.offset }, it.extent.size)
        })
    };
    let is_owed = |it: &&Object| {
        it.ty.scalar().is_some()
            && !is_literal(it.at)
            && !it.at.block.is_some_and(|block| machine.is_inner(block))
    };
    if let Some(lost) = all
        .iter()
        .filter(is_owed)
        .find(|it| !is_counted(it.at) && !is_drawn(it.at) && !is_no_edge(it))
    {
        return Some(format!("{lost:?} is neither drawn nor counted"));
    }
    let written = lane.effects.iter().rev().find_map(|(effect, _)| effect.written());
    let is_scalar = |&(at, size): &(Location, u32)| {
        all.iter().filter(is_owed).any(|it| Bytes::of(machine, it) == Bytes { at, size })
    };
    let hidden = written.filter(is_scalar).filter(|&(at, _)| !is_drawn(at));
    hidden.map(|(at, _)| format!("what was written at {at:?} is not on show"))
}
