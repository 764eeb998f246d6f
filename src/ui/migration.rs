//! Reading the store of release 0.1: one file of eframe's, with a RON text under each key.

use std::collections::HashMap;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::document::Recovery;
use super::geometry::Geometry;
use super::preferences::Preferences;
use crate::lesson::course::Number;
use crate::platform::Store;

/// It knew lessons 1 to 22 by these titles, whatever they are called today.
const TITLES: [&str; 22] = [
    "A move is only two cells",
    "Array against circular list",
    "The array alone",
    "The circular list alone",
    "The static array runs out",
    "Which pointer to keep",
    "Singly against doubly",
    "Shifting was the problem",
    "Search and the chess array",
    "No way to the food: follow the tail",
    "No way to either: wander",
    "Greed walks into a trap",
    "The virtual snake refuses that food",
    "The cycle never loses",
    "On a large board, search passes 200",
    "A perfect game?",
    "The array that cannot grow",
    "The ring comes apart",
    "The head that vanishes",
    "The queue that overflows",
    "The long way round",
    "Plain C: reversing a list",
];

#[derive(Default, Deserialize)]
#[serde(default)]
struct Progress {
    done: Vec<String>,
}

#[derive(Deserialize)]
struct Window {
    normal_geometry: NormalGeometry,
    maximized: bool,
}

#[derive(Deserialize)]
struct NormalGeometry {
    inner_size_points: Size,
}

#[derive(Deserialize)]
struct Size {
    x: f32,
    y: f32,
}

fn value<T: DeserializeOwned>(texts: &HashMap<String, String>, key: &str) -> Option<T> {
    ron::from_str(texts.get(key)?).ok()
}

/// Its preferences and its unsaved work. The file is left as it is.
pub fn read(store: &Store) -> Option<(Preferences, Option<Recovery>)> {
    let texts = ron::from_str(&store.get("app")?).ok()?;
    let Progress { done } = value(&texts, "app").unwrap_or_default();
    let finished = (1..).zip(TITLES).filter(|(_, title)| done.iter().any(|done| done == title));
    let geometry = value(&texts, "window").map(|Window { normal_geometry, maximized }| {
        let Size { x, y } = normal_geometry.inner_size_points;
        Geometry { size: [x as u16, y as u16], position: None, is_maximized: maximized }
    });
    let preferences = Preferences {
        finished: finished.map(|(number, _)| Number(number)).collect(),
        geometry: geometry.unwrap_or_default(),
        ..value(&texts, "app").unwrap_or_default()
    };
    Some((preferences, value(&texts, "unsaved").flatten()))
}
