//! What a box says.

use std::collections::HashMap;

use unicode_width::UnicodeWidthChar;

use super::figure::{Linkage, Shape};
use super::graph::{Aim, Graph, Home};
use super::items::Items;
use super::leaves::{Leaf, is_text};
use super::survey::Survey;
use crate::c::{Int, Kind, Shown, Type};
use crate::diagram::handles::Bytes;
use crate::diagram::style::Ink;
use crate::machine::{Location, Object};
use crate::text::{Language, msg};

/// A text is cut, with a mark, after so many columns.
const WIDEST_TEXT: usize = 26;
/// A container inside a box shows so many items, and counts the rest.
const LISTED_ITEMS: usize = 5;
/// Among more nodes than this, none goes by its value.
const MOST_NAMED: usize = 500;
const LONGEST_NAME: usize = 14;

/// Where a box stands, which decides how much it may say.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    Node,
    Slot,
    Grid,
    Field,
    Variable,
}

pub struct Reading {
    /// Empty for a pointer that is an arrow from a dot.
    pub text: String,
    pub ink: Ink,
    pub is_unset: bool,
    pub has_arrow: bool,
}

pub struct Reader<'a> {
    graph: &'a Graph<'a>,
    language: Language,
    inlined: &'a HashMap<Location, Object>,
    /// The nodes that no other has the value of.
    names: HashMap<Bytes, String>,
}

impl Reading {
    fn of(text: impl Into<String>, ink: Ink) -> Self {
        Self { text: text.into(), ink, is_unset: false, has_arrow: false }
    }

    fn unset() -> Self {
        Self { is_unset: true, ..Self::of("?", Ink::Muted) }
    }

    fn plain(text: Option<String>) -> Self {
        text.map_or_else(Self::unset, |text| Self::of(text, Ink::Normal))
    }
}

impl<'a> Reader<'a> {
    pub fn new(graph: &'a Graph, survey: &'a Survey, language: Language) -> Self {
        let mut reader = Self { graph, language, inlined: &survey.inlined, names: HashMap::new() };
        let nodes = survey.figures.iter().filter_map(|figure| match &figure.shape {
            Shape::List(list) => Some((&list.linkage, &figure.things)),
            Shape::Tree(tree) => Some((&tree.linkage, &figure.things)),
            _ => None,
        });
        let nodes =
            nodes.flat_map(|(linkage, nodes)| nodes.iter().map(move |node| (linkage, *node)));
        let mut by_name: HashMap<String, Vec<Bytes>> = HashMap::new();
        if nodes.clone().count() <= MOST_NAMED {
            for (linkage, node) in nodes {
                by_name.entry(reader.key_of(linkage, node.at)).or_default().push(node);
            }
        }
        by_name.retain(|name, nodes| nodes.len() == 1 && (1..=LONGEST_NAME).contains(&name.len()));
        reader.names = by_name.into_iter().map(|(name, nodes)| (nodes[0], name)).collect();
        reader
    }

    /// A node's first value.
    fn key_of(&self, linkage: &Linkage, at: Location) -> String {
        let node = linkage.node(at);
        let is_data = |leaf: &Leaf| leaf.object.ty.pointee().is_none();
        let key = self.graph.leaves.of(&node, LONGEST_NAME).find(is_data);
        let key = key.map(|key| self.read(&key, Setting::Node)).filter(|key| !key.is_unset);
        key.map(|key| key.text).unwrap_or_default()
    }

    pub fn read(&self, leaf: &Leaf, setting: Setting) -> Reading {
        let (machine, object) = (self.graph.machine, &leaf.object);
        let aim = self.graph.aim(object);
        // A union's bytes are a pointer or they are not, and the other reading is nonsense.
        let word = Location { offset: object.at.offset / 8 * 8, ..object.at };
        let holds_pointer =
            || self.graph.target(&Object { ty: Type::from(Int::U8).pointer(), at: word });
        match aim {
            Some(Aim::Wild) if leaf.is_overlaid => Reading::of("–", Ink::Muted),
            None if leaf.is_overlaid && holds_pointer().is_some() => Reading::of("–", Ink::Muted),
            Some(aim) => self.pointer(object, aim, setting),
            None => match &object.ty.kind {
                Kind::Int(Int::U8) if self.is_in_text(object.at) => {
                    Reading::plain(machine.number_in(object).map(|it| number(Int::I8, it, setting)))
                }
                Kind::Int(int) => {
                    Reading::plain(machine.number_in(object).map(|it| number(*int, it, setting)))
                }
                Kind::Float(_) => Reading::plain(machine.real_in(object)),
                _ => self.aggregate(object),
            },
        }
    }

    /// Whether the array of bytes around `at` holds only letters, after a first that may count them.
    fn is_in_text(&self, at: Location) -> bool {
        let (graph, machine) = (self.graph, self.graph.machine);
        let Some(array) = graph.thing_at(at).map(|it| &graph.things[it].object) else {
            return false;
        };
        let bytes = (1..WIDEST_TEXT as i64)
            .map_while(|index| machine.read(&machine.element(array, index)?));
        let bytes: Vec<i64> = bytes.take_while(|&byte| byte != 0).collect();
        let is_letter = |&byte: &i64| byte == 32 || (byte as u8).is_ascii_alphabetic();
        array.ty.element().is_some_and(|it| it.int() == Some(Int::U8))
            && at != array.at
            && bytes.len() > 1
            && bytes.iter().all(is_letter)
    }

    fn aggregate(&self, object: &Object) -> Reading {
        let machine = self.graph.machine;
        let types = &machine.program().types;
        match Items::of(machine, object) {
            Some(items) if is_text(&object.ty) || items.shown == Some(Shown::Text) => {
                Reading::plain(self.text(items.at(0), items.count))
            }
            Some(items) => {
                let item = |index| {
                    let item = items.get(index);
                    let leaves = self.graph.leaves.of(&item, LISTED_ITEMS);
                    let texts: Vec<_> =
                        leaves.map(|leaf| self.read(&leaf, Setting::Slot).text).collect();
                    match &texts[..] {
                        [text] if !text.is_empty() => Some(text.clone()),
                        _ => None,
                    }
                };
                let is_flat = types.shown(&items.element).is_none_or(|it| it == Shown::Text);
                let mut texts: Vec<_> = (0..items.count.min(LISTED_ITEMS))
                    .filter(|_| is_flat)
                    .map_while(item)
                    .collect();
                let rest = items.count - texts.len();
                texts.extend((rest > 0).then(|| format!("+{rest}")));
                Reading::of(format!("{{{}}}", texts.join(", ")), Ink::Normal)
            }
            None if self.graph.leaves.is_point(&object.ty) => {
                let part =
                    |name| Some(machine.number_in(&machine.member(object, name)?)?.to_string());
                match ["x", "y"].map(part) {
                    [None, None] => Reading::unset(),
                    parts => {
                        Reading::plain(Some(parts.map(|it| it.unwrap_or("?".into())).join(",")))
                    }
                }
            }
            None if object.ty.kind == Kind::Void => {
                let thing = self.graph.thing_at(object.at).map(|it| &self.graph.things[it]);
                let count = thing.map_or(0, |thing| thing.size);
                Reading::of(msg!("memory-bytes", count = count).say(self.language), Ink::Muted)
            }
            None if types.shown(&object.ty) == Some(Shown::Opaque) => {
                Reading::of(self.language.say("memory-opaque"), Ink::Muted)
            }
            None if types.shown(&object.ty).is_some() => Reading::unset(),
            None => Reading::of(types.name(&object.ty), Ink::Muted),
        }
    }

    /// The string in so many bytes, with `?` after it if it runs into one that is unset.
    pub fn text(&self, start: Location, room: usize) -> Option<String> {
        let machine = self.graph.machine;
        let byte =
            |past: usize| machine.read(&Object { ty: Int::U8.into(), at: start.plus(past as u32) });
        let most = room.min(4 * WIDEST_TEXT);
        let bytes: Vec<u8> =
            (0..most).map_while(byte).take_while(|&it| it != 0).map(|it| it as u8).collect();
        let is_open = bytes.len() < most && byte(bytes.len()).is_none();
        let (mut text, mut width) = (String::new(), 0);
        for letter in machine.program().encoding.decode_without_bom_handling(&bytes).0.chars() {
            if width >= WIDEST_TEXT {
                text.push('…');
                break;
            }
            let shown = escaped(letter);
            width += shown.chars().map(|it| it.width().unwrap_or(1).max(1)).sum::<usize>();
            text += &shown;
        }
        (!is_open || !bytes.is_empty())
            .then(|| format!("\"{text}\"{}", if is_open { "?" } else { "" }))
    }

    fn pointer(&self, pointer: &Object, aim: Aim, setting: Setting) -> Reading {
        let has_room = matches!(setting, Setting::Field | Setting::Variable);
        let say = |key| self.language.say(key);
        match aim {
            Aim::Unset => Reading::unset(),
            Aim::Null => Reading::of(if has_room { "NULL" } else { "∧" }, Ink::Normal),
            Aim::Dangling if !has_room => Reading::of("×", Ink::Wrong),
            Aim::Dangling => Reading::of(say("memory-dangling"), Ink::Wrong),
            Aim::Wild => Reading::of(say("memory-wild"), Ink::Wrong),
            Aim::Function => {
                Reading::plain(self.graph.function_in(pointer).map(|it| it.name.to_string()))
            }
            Aim::End(at) => {
                let last = Location { offset: at.offset.saturating_sub(1), ..at };
                let array = self.graph.thing_at(last).map(|it| &self.graph.things[it].object.ty);
                match array.is_some_and(|ty| {
                    ty.element().is_some_and(|it| it.scalar().is_some()) && !is_text(ty)
                }) {
                    true => Reading { has_arrow: true, ..Reading::of("", Ink::Normal) },
                    false => Reading::of(say("memory-past-end"), Ink::Normal),
                }
            }
            Aim::At(to) => match self.named(pointer, to, setting) {
                Some(name) => Reading::of(name, Ink::Normal),
                None => Reading { has_arrow: true, ..Reading::of("", Ink::Normal) },
            },
        }
    }

    /// What a pointer says in place of an arrow.
    fn named(&self, pointer: &Object, to: Bytes, setting: Setting) -> Option<String> {
        let (graph, machine) = (self.graph, self.graph.machine);
        let sign = if pointer.ty.referent().is_some() { "= " } else { "→" };
        if let Some(block) = self.inlined.get(&pointer.at) {
            return Some(format!(
                "→{}",
                self.read(&Leaf::whole(block.clone()), Setting::Node).text
            ));
        }
        let Some(thing) = graph.thing_at(to.at).map(|it| &graph.things[it]) else {
            let (target, types) = (machine.follow(pointer), &machine.program().types);
            let mut members = target.iter().flat_map(|it| graph.leaves.members(&it.ty));
            if members.any(|it| it.name.starts_with("__")) {
                return target.map(|it| format!("{sign}{}", types.name(&it.ty)));
            }
            let text = match machine.elements(pointer) {
                Some((first, room)) if first.ty.int() == Some(Int::I8) => {
                    return self.text(first.at, room as usize);
                }
                // `argv` leads to strings.
                _ => target
                    .filter(|it| it.ty.pointee().unwrap_or(&it.ty).is_arithmetic())
                    .map(|it| self.read(&Leaf::whole(it), setting).text),
            };
            // It may be an item of a container, which has a box but is no thing.
            let is_item = to.at.block.is_some_and(|block| machine.is_inner(block));
            let unnamed = || self.language.say("memory-unnamed");
            return (!is_item).then(|| format!("{sign}{}", text.unwrap_or_else(unnamed)));
        };
        // A copy of a struct shares its array with the original, whose arrow is enough.
        let is_array =
            !thing.is_variable() && thing.object.ty.element().is_some() && to.at == thing.object.at;
        if is_array && setting == Setting::Field && thing.namer != graph.thing_at(pointer.at) {
            return thing
                .name
                .as_ref()
                .filter(|name| name.contains(['.', '>']))
                .map(|name| format!("{sign}{name}"));
        }
        // No arrow can reach the inside of a grid.
        let is_grid = thing
            .object
            .ty
            .element()
            .is_some_and(|row| !graph.leaves.is_leaf(row) && row.element().is_some());
        if !is_grid && !matches!(setting, Setting::Slot | Setting::Variable) {
            return None;
        }
        let variable = || {
            let is_known = thing.is_variable() && (is_grid || setting == Setting::Variable);
            let node = self.names.get(&thing.bytes()).filter(|_| setting == Setting::Variable);
            let name = thing.name.as_ref().filter(|_| is_known).or(node)?;
            let is_scalar = thing.object.ty.scalar().is_some();
            if to == thing.bytes() {
                let owner = graph.thing_at(pointer.at).map(|it| &graph.things[it]);
                let is_waiting = owner.is_some_and(|it| graph.is_waiting(it));
                return match thing.home {
                    // Arrows between the lines of calls tangle, so only the innermost has any.
                    Home::Call(depth) if is_scalar && is_waiting && sign == "→" => {
                        Some(format!("{}:{name}", graph.calls[depth].function.name))
                    }
                    _ => (!is_scalar || sign != "→" || is_waiting).then(|| name.clone()),
                };
            }
            let nth =
                graph.leaves.index_at(&thing.object.ty, to.at.offset - thing.object.at.offset);
            let leaf = graph.leaves.nth(&thing.object, nth);
            let mut coordinates = graph.leaves.coordinates(&leaf).into_iter();
            let leaf = coordinates.find(|it| Bytes::of(machine, &it.object) == to).unwrap_or(leaf);
            let joint = if leaf.name.starts_with('[') { "" } else { "." };
            (Bytes::of(machine, &leaf.object) == to || is_grid && leaf.object.at == to.at)
                .then(|| format!("{name}{joint}{}", leaf.name))
        };
        Some(format!("{sign}{}", self.names.get(&to).cloned().or_else(variable)?))
    }
}

fn number(int: Int, number: i128, setting: Setting) -> String {
    match (int, u8::try_from(number)) {
        (Int::Bool, _) if setting != Setting::Grid => (number != 0).to_string(),
        (Int::I8, Ok(letter @ b' '..=b'~')) if setting == Setting::Grid => {
            char::from(letter).into()
        }
        (Int::I8, Ok(letter @ (b' '..=b'~' | b'\n'))) => format!("'{}'", escaped(letter.into())),
        (Int::I8, Ok(0)) => "\\0".into(),
        _ => number.to_string(),
    }
}

fn escaped(letter: char) -> String {
    match letter {
        '\n' => "\\n".into(),
        '\t' => "\\t".into(),
        _ if letter.is_control() => format!("\\x{:02x}", u32::from(letter)),
        _ => letter.into(),
    }
}
