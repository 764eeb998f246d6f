//! Stands each mark by its box, wherever there is room.

use std::collections::HashSet;

use emath::{Align2, Pos2, Rect, Vec2, vec2};

use super::marks::{Mark, Relation, Spot};
use super::panel::{Kit, Panel, Place, Stroke, TAG_REACH, Word};
use crate::diagram::shape::{Id, Label, text_width};
use crate::diagram::style::{Ink, Pen};
use crate::machine::Location;

/// Between the names of one tag, in their size.
const SPACING: f32 = 0.7;
/// How far a tag may go from its box, in its shortest arrow, and sideways in its own size.
const REACHES: [f32; 3] = [1.0, 2.4, 3.8];
const SHIFTS: [f32; 7] = [0.0, 0.3, -0.3, 0.6, -0.6, 1.0, -1.0];
const SLANT: f32 = std::f32::consts::FRAC_1_SQRT_2;
const WAYS: [Vec2; 6] =
    [Vec2::DOWN, Vec2::UP, Vec2::RIGHT, Vec2::LEFT, vec2(-SLANT, -SLANT), vec2(SLANT, -SLANT)];
/// Tags may stand so many of their lines under the last figure.
const OVERHANG: f32 = 1.0;

/// Gives back the pointers that have a tag. The rest must be listed with their calls.
pub fn place(kit: &Kit, sheet: &mut Panel, marks: &[Mark]) -> HashSet<Location> {
    let (mut tagged, mut waiting): (_, Vec<&Mark>) = (HashSet::new(), marks.iter().collect());
    waiting.sort_by_key(|mark| mark.is_outer);
    let bottom = sheet.size.y + OVERHANG * kit.tag_band();
    let room = Rect::from_min_size(Pos2::ZERO, vec2(kit.width.max(sheet.size.x), bottom));
    // A pointer to a pointer waits for that one's tag.
    for _ in 0..2 {
        let mut clusters: Vec<(Place, Vec<&Mark>)> = Vec::new();
        waiting.retain(|&mark| {
            let Some(place) = sheet.find(mark.spot) else { return true };
            let is_namesake = |word: &&mut Word| {
                let is_heading = matches!(place.spot, Spot::Name(_))
                    && place.rect.contains_rect(word.label.bounds().shrink(1.0));
                is_heading && word.label.text == mark.name
            };
            if let Some(heading) = sheet.words.iter_mut().find(is_namesake) {
                heading.namesakes.extend(mark.variables.iter().cloned());
                tagged.extend(mark.variables.iter().map(|variable| variable.at));
                return false;
            }
            let is_same = |(other, _): &&mut (Place, _)| {
                other.rect == place.rect && other.toward == place.toward
            };
            match clusters.iter_mut().find(is_same) {
                Some((_, marks)) => marks.push(mark),
                None => clusters.push((place, vec![mark])),
            }
            false
        });
        for (place, mut marks) in clusters {
            while !marks.is_empty() && stand(kit, sheet, room, &place, &marks).is_none() {
                marks.pop();
            }
            let pointers = marks.iter().filter(|mark| mark.relation != Relation::Indexes);
            tagged.extend(pointers.flat_map(|mark| &mark.variables).map(|variable| variable.at));
        }
    }
    tagged
}

fn crosses(rect: Rect, [from, to]: [Pos2; 2]) -> bool {
    const STEP: f32 = 3.0;
    let steps = (from.distance(to) / STEP).ceil().max(1.0);
    rect.intersects(Rect::from_two_pos(from, to))
        && (0..=steps as usize).any(|step| rect.contains(from.lerp(to, step as f32 / steps)))
}

/// The first free room for words of this `size`, with the arrow from there.
fn find_room(sheet: &Panel, room: Rect, place: &Place, size: Vec2) -> Option<(Rect, [Pos2; 2])> {
    let near = place
        .rect
        .expand(size.max_elem() * 2.0 + TAG_REACH * REACHES[REACHES.len() - 1] + place.clearance);
    let boxes = sheet.tiles.iter().map(|tile| tile.rect);
    let taken: Vec<Rect> = boxes
        .chain(sheet.words.iter().map(|it| it.label.bounds()))
        .filter(|it| it.intersects(near))
        .collect();
    let lines: Vec<[Pos2; 2]> = sheet
        .segments()
        .filter(|[from, to]| Rect::from_two_pos(*from, *to).intersects(near))
        .collect();
    let candidate = |way: Vec2, reach: f32, shift: f32| {
        let clearance = if way == place.toward { place.clearance } else { 0.0 };
        let tip = place.edge(way) + way * (clearance + 1.5);
        let middle =
            tip + way * (TAG_REACH * reach + 2.0) + way * size / 2.0 + way.rot90() * size * shift;
        let rect = Rect::from_center_size(middle, size);
        let arrow = [
            rect.expand2(vec2(-size.y.min(size.x) * 0.3 * way.y.abs() + 2.0 * way.x.abs(), 1.0))
                .clamp(tip),
            tip,
        ];
        let is_own = |other: &Rect| place.rect.expand(0.5).contains_rect(*other);
        let is_free = room.contains_rect(rect)
            && !taken.iter().any(|it| {
                it.intersects(rect.expand2(vec2(3.0, 0.5))) || !is_own(it) && crosses(*it, arrow)
            })
            && !lines.iter().any(|line| crosses(rect.expand(1.0), *line))
            && (way == place.toward
                || !lines.iter().any(|line| crosses(Rect::from_points(&arrow).expand(3.0), *line)));
        is_free.then_some((rect, arrow))
    };
    let along = |way: Vec2, reaches: &[f32]| {
        reaches
            .iter()
            .find_map(|&reach| SHIFTS.into_iter().find_map(|shift| candidate(way, reach, shift)))
    };
    along(place.toward, &REACHES[..1])
        .or_else(|| WAYS.into_iter().find_map(|way| along(way, &REACHES[..1])))
        .or_else(|| {
            [place.toward].into_iter().chain(WAYS).find_map(|way| along(way, &REACHES[1..]))
        })
}

/// Writes the names side by side, with one arrow.
fn stand(kit: &Kit, sheet: &mut Panel, room: Rect, place: &Place, marks: &[&Mark]) -> Option<()> {
    let size = kit.word_size();
    let width = |mark: &&Mark| text_width(&mark.name, size) + SPACING * size;
    let all = vec2(marks.iter().map(width).sum::<f32>() - SPACING * size, size * 1.1);
    let (rect, arrow) = find_room(sheet, room, place, all)?;
    let (mut left, mut strokes) = (rect.left(), Vec::new());
    for mark in marks {
        let is_written = mark.variables.iter().any(|variable| kit.scene.lane.wrote(variable));
        let pen = match () {
            () if is_written => Pen { width: Pen::POINTER.width * 1.3, ..Pen::WRITTEN },
            () if mark.is_outer || mark.variables.is_empty() => Pen::EDGE,
            () => Pen::POINTER,
        };
        let array = if let Spot::Slot(array, _) | Spot::Column(array, _) = mark.spot {
            Some(array)
        } else {
            None
        };
        let variable = mark.variables.first().map(|variable| variable.at);
        let id =
            Id::of(("tag", &mark.name, variable, array, matches!(mark.spot, Spot::Column(..))));
        let label = kit.word(&mark.name, Pos2::new(left, rect.center().y), pen.ink);
        let label = Label { at: label.bounds().center(), align: Align2::CENTER_CENTER, ..label };
        if mark.relation != Relation::Indexes {
            let own = |variable| Place {
                toward: Vec2::RIGHT,
                ..Place::under(Spot::Bytes(kit.bytes(variable)), rect)
            };
            sheet.places.extend(mark.variables.iter().map(own));
        }
        sheet.say(id, label);
        left += width(mark);
        let objects = mark
            .variables
            .iter()
            .cloned()
            .map(Some)
            .chain(mark.variables.is_empty().then_some(None));
        for (nth, object) in objects.enumerate() {
            let (id, target) =
                (id.with(("arrow", nth)), (mark.relation != Relation::Names).then_some(place.rect));
            // Another name is joined by two lines, as in an equation.
            let shifts: &[f32] = if target.is_some() { &[0.0] } else { &[-1.8, 1.8] };
            for (nth, shift) in shifts.iter().enumerate() {
                let across = (arrow[1] - arrow[0]).normalized().rot90() * *shift;
                let (points, object) = (arrow.map(|it| it + across).into(), object.clone());
                let pen = if target.is_some() { pen } else { Pen { width: 1.1, ..pen } };
                strokes.push(Stroke { id: id.with(nth), points, pen, target, object });
            }
        }
    }
    strokes.sort_by_key(|stroke| {
        [Ink::Muted, Ink::Normal].iter().position(|&it| it == stroke.pen.ink).unwrap_or(2)
    });
    sheet.strokes.extend(strokes);
    if let (Spot::Slot(array, index), false) =
        (place.spot, sheet.tiles.iter().any(|it| it.rect.intersects(place.rect.shrink(1.0))))
    {
        // An index that has run off an end has no slot to give its number.
        let at = place.rect.center_bottom() + Vec2::Y * kit.small_line() / 2.0;
        let label = kit.small(index.to_string(), at, Align2::CENTER_CENTER);
        if place.toward == Vec2::DOWN
            && !sheet.words.iter().any(|it| it.label.bounds().intersects(label.bounds()))
        {
            sheet.say(Id::of(("index", array, index, "beyond")), label);
        }
    }
    sheet.size = sheet.size.max(rect.max.to_vec2());
    Some(())
}
