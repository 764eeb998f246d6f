//! The shapes that a lesson may ask for in a picture of memory.

use serde::{Deserialize, Serialize};

/// One that does not suit its object is passed over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Form {
    Row,
    Column,
    Ring,
    Heap,
    Grid,
    Text,
    List,
    Tree,
}
