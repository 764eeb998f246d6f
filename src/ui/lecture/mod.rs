//! Lectures in the window: the one that is open, the tab that puts it together, and the pages of a
//! talk that are no lessons.

mod composer;
mod outline;
mod posters;
mod series;

pub use composer::Composer;
pub use outline::Outline;
pub use posters::{Posters, closing_page};
