//! Which structure of a game is drawn as its snake.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum SnakeChoice {
    #[default]
    Likeliest,
    /// As the pane's title names it.
    Named(String),
    Nothing,
}
