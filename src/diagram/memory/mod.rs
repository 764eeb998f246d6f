//! Any memory, with no help from the program: calls, globals and heap blocks.

mod layout;
mod survey;
mod value;

use emath::{Align2, Pos2, Rect, pos2, vec2};

use crate::diagram::drawing::{Content, Diagram};
use crate::diagram::route::{pointer_pen, pointer_sign, rounded};
use crate::diagram::scene::Scene;
use crate::diagram::shape::{Id, Label, Shape};
use crate::diagram::style::{Face, Ink, Pen, Tone};
use crate::diagram::tokens::{FIELD_NAME, FIELD_RADIUS, FIELD_VALUE, MEMORY_WORD};
use crate::machine::{Location, Object, Target};
use crate::text::msg;
use layout::{CHANNEL, Caption, Group, Layout, TRUNK};
use survey::{Entry, Field, Members, Survey};
use value::{is_unset, value};

// At scale 1.
const BEND_RADIUS: f32 = 8.0;
const SOCKET_RADIUS: f32 = 3.2;
/// From the top of a member's box to its name, and from its middle to its value.
const NAME_INSET: f32 = 10.0;
const VALUE_DROP: f32 = 7.0;
/// Of a variable under its heading.
const INDENT: f32 = 8.0;

struct Drafter<'a> {
    scene: Scene<'a>,
    survey: &'a Survey<'a>,
    layout: &'a Layout,
    /// How many arrows have gone the long way, so that each takes the next track.
    routed: usize,
    diagram: Diagram,
}

pub fn draw(scene: Scene) -> Diagram {
    let survey = Survey::of(scene);
    if survey.entries.is_empty() && survey.rows.is_empty() {
        return scene.notice(scene.language.say("diagram-no-memory"));
    }
    let layout = Layout::of(scene, &survey);
    let mut drafter =
        Drafter { scene, survey: &survey, layout: &layout, routed: 0, diagram: Diagram::default() };
    drafter.draw_words();
    layout.groups.iter().for_each(|group| drafter.draw_group(group));
    for group in &layout.groups {
        let pointers = group.fields.iter().filter(|((_, object), _)| object.ty.pointee().is_some());
        pointers.for_each(|((_, pointer), rect)| drafter.draw_pointer(group, pointer, *rect));
    }
    drafter.diagram
}

impl Group {
    /// Of its boxes, the one nearest to `point`.
    fn id_near(&self, point: Pos2) -> Id {
        let distance = |(_, rect): &&(Field, Rect)| rect.distance_to_pos(point) as u32;
        let nearest = self.fields.iter().min_by_key(distance);
        nearest.map_or(Id::of(("fold", &self.members)), |((_, object), _)| Id::of(object.at))
    }
}

impl Drafter<'_> {
    fn word(&mut self, id: Id, text: String, line: Rect, face: Face, ink: Ink) {
        let label =
            Label::new(text, line.left_center(), MEMORY_WORD.at(self.layout.scale), face, ink);
        self.diagram.label(
            id,
            Label { align: Align2::LEFT_CENTER, ..self.scene.shortened(label, line.width()) },
        );
    }

    fn draw_words(&mut self) {
        let (survey, layout, language) = (self.survey, self.layout, self.scene.language);
        let more = |count: usize| msg!("diagram-more", count = count).say(language);
        for (run, line) in &layout.entries {
            let id = Id::of(("entry", run.start));
            match &survey.entries[run.start] {
                _ if run.len() > 1 => {
                    self.word(id.with("fold"), more(run.len()), *line, Face::Sans, Ink::Muted)
                }
                Entry::Heading(text) => {
                    self.word(id.with(text), text.clone(), *line, Face::Bold, Ink::Normal)
                }
                Entry::Variable((name, _)) => {
                    let room = line.with_min_x(INDENT).with_max_x(line.center().x);
                    self.word(id.with(name), name.clone(), room, Face::Mono, Ink::Normal);
                }
            }
        }
        for (caption, line) in &layout.captions {
            let (row, text, face, ink) = match *caption {
                Caption::Fold(ref rows) => (rows.start, more(rows.len()), Face::Sans, Ink::Muted),
                Caption::Of(row) => match &survey.rows[row].caption {
                    Some(name) => (row, name.clone(), Face::Mono, Ink::Normal),
                    None => (row, language.say("diagram-leaked-rows"), Face::Bold, Ink::Wrong),
                },
            };
            self.word(Id::of(("caption", &text, row)), text, *line, face, ink);
        }
    }

    fn draw_group(&mut self, group: &Group) {
        if let Some((_, run)) = group.members.as_ref().filter(|_| group.fields.is_empty()) {
            let content = Content::plain(format!("+{}", run.len()));
            let (id, scale) = (group.id_near(Pos2::ZERO), self.layout.scale);
            self.diagram.tile((self.scene, scale), id, group.rect, Tone::Fold, &content);
        }
        group.fields.iter().for_each(|(field, rect)| self.draw_field(group, field, *rect));
    }

    fn draw_field(&mut self, group: &Group, (name, object): &Field, rect: Rect) {
        let (scene, scale, id) = (self.scene, self.layout.scale, Id::of(object.at));
        let (segment, text) =
            (scene.moment.segment_in(scene.lane.machine(), object), value(scene, object));
        let resting = match &group.members {
            Some((row, _)) if self.survey.rows[*row].is_leaked => Tone::Leaked,
            _ if is_unset(scene.lane.machine(), object) => Tone::Vacant,
            _ if segment.is_some() => Tone::Snake,
            _ => Tone::Plain,
        };
        let tone = if resting == Tone::Leaked { resting } else { scene.tone(object, resting) };
        let item = self.diagram.add(id, Shape::Box { rect, tone, radius: FIELD_RADIUS * scale });
        (item.segment, item.object) = (segment.map(|segment| segment.number), Some(object.clone()));
        if group.members.is_some() {
            let label = Label::new(
                name,
                rect.center_top() + vec2(0.0, NAME_INSET * scale),
                FIELD_NAME.at(scale),
                Face::Mono,
                Ink::Muted,
            );
            self.diagram.label(id.with("name"), scene.shortened(label, rect.width() - 2.0));
        }
        if object.ty.pointee().is_none() {
            let label = Label::new(
                text,
                self.centre(group, rect),
                FIELD_VALUE.at(scale),
                Face::Mono,
                Ink::Normal,
            );
            self.diagram.label(id.with("value"), scene.shortened(label, rect.width() - 4.0));
        }
    }

    /// Where a box has its value.
    fn centre(&self, group: &Group, rect: Rect) -> Pos2 {
        rect.center()
            + vec2(0.0, if group.members.is_some() { VALUE_DROP * self.layout.scale } else { 0.0 })
    }

    fn group_at(&self, at: Location) -> Option<&Group> {
        let machine = self.scene.lane.machine();
        let row = self
            .survey
            .rows
            .iter()
            .enumerate()
            .find_map(|(index, row)| Some((index, row.members.index_of(machine, at)?)));
        self.layout.groups.iter().find(|group| match (&group.members, row) {
            (Some((own, run)), Some((row, index))) => *own == row && run.contains(&index),
            (Some(_), None) => false,
            (None, _) => group
                .fields
                .iter()
                .any(|((_, object), _)| object.at.overlaps(machine.size_of(&object.ty), at, 1)),
        })
    }

    fn draw_pointer(&mut self, from: &Group, pointer: &Object, rect: Rect) {
        let (scene, scale, id) = (self.scene, self.layout.scale, Id::of((pointer.at, "pointer")));
        let (target, start) = (scene.lane.machine().target(pointer), self.centre(from, rect));
        let pen = pointer_pen(scene, pointer, target);
        let to = if let Target::Live(at) = target { self.group_at(at) } else { None };
        let Some(to) = to else {
            let (sign, ink) = pointer_sign(target, pen);
            let text = match target {
                Target::Live(_) if let Some(text) = scene.lane.machine().text_at(pointer) => {
                    format!("{text:?}")
                }
                Target::Null | Target::Dangling(_) | Target::Wild if from.members.is_none() => {
                    value(scene, pointer)
                }
                _ => sign.into(),
            };
            let label = Label::new(&text, start, FIELD_VALUE.at(scale), Face::Mono, ink);
            return self.diagram.label(id.with(text), scene.shortened(label, rect.width() - 2.0));
        };
        let corners = self.route(from, start, to);
        let target = Some(to.id_near(corners[corners.len() - 1]));
        self.routed += usize::from(corners.len() > 2);
        self.diagram.add(
            id,
            Shape::Arrow {
                points: rounded(&corners, BEND_RADIUS * scale),
                pen: Pen { width: pen.width * 0.85, ..pen },
                target,
            },
        );
        self.diagram.add(
            id.with("dot"),
            Shape::Dot { at: start, radius: SOCKET_RADIUS * scale, ink: pen.ink },
        );
    }

    /// Arrows keep to the trunk, and to the channels under the rows.
    fn route(&self, from: &Group, start: Pos2, to: &Group) -> Vec<Pos2> {
        let (scale, target) = (self.layout.scale, to.rect);
        let trunk = self.layout.trunk + TRUNK * scale * (0.14 + 0.11 * (self.routed % 5) as f32);
        let track = (self.routed % 3) as f32;
        let channel = |group: &Group| group.rect.bottom() + CHANNEL * scale * (0.5 + 0.17 * track);
        let is_level =
            from.members.is_some() && to.members.is_some() && from.rect.top() == target.top();
        let is_last = from.fields.last().is_some_and(|(_, rect)| rect.contains(start));
        let gap = target.left() - from.rect.right();
        if is_level && is_last && (20.0 * scale..28.0 * scale).contains(&gap) {
            return vec![start, pos2(target.left() - 1.0, start.y)];
        }
        if let (Some((upper, _)), Some((lower, _))) = (&from.members, &to.members)
            && matches!(self.survey.rows[*lower].members, Members::Level(..))
            && *lower == upper + 1
            && target.top() - from.rect.bottom() < CHANNEL * scale + 1.0
        {
            return vec![
                start,
                pos2(start.x, from.rect.bottom() + 4.0),
                target.center_top() - vec2(0.0, 1.0),
            ];
        }
        let mut corners = match from.members {
            Some(_) => vec![start, pos2(start.x, channel(from)), pos2(trunk, channel(from))],
            None => vec![start, pos2(trunk, start.y)],
        };
        let (middle, landing) = (
            target.center().y,
            target.left() + target.width().min(40.0 * scale) * (0.3 + 0.2 * track),
        );
        if is_level {
            corners.pop();
        } else if to.members.is_none() {
            corners.extend([pos2(trunk, middle + 5.0), pos2(target.right() + 1.0, middle + 5.0)]);
            return corners;
        } else if to.is_first_in_line {
            let level = middle + (track - 1.0) * 9.0 * scale;
            corners.extend([pos2(trunk, level), pos2(target.left() - 1.0, level)]);
            return corners;
        } else {
            corners.push(pos2(trunk, channel(to)));
        }
        corners.extend([pos2(landing, channel(to)), pos2(landing, target.bottom() + 1.0)]);
        corners
    }
}
