//! What the library's containers hold.
//!
//! One that is [`Shown`](crate::c::Shown) has a `__count`, and either `__items`, which points to
//! them side by side, or `__boxes`, which points to a pointer to each.

use super::{BlockId, Machine, Object};
use crate::c::Allocator;

impl Machine {
    /// None if it is no container, or has not been constructed.
    pub fn item_count(&self, container: &Object) -> Option<u32> {
        self.number_in(&self.member(container, "__count")?)?.try_into().ok()
    }

    pub fn item(&self, container: &Object, index: u32) -> Option<Object> {
        self.item_count(container).filter(|&count| index < count)?;
        match self.member(container, "__boxes") {
            Some(boxes) => self.follow(&self.element(&boxes, index.into())?),
            None => self.element(&self.member(container, "__items")?, index.into()),
        }
    }

    /// Whether a heap block is the inside of a container.
    pub fn is_inner(&self, block: BlockId) -> bool {
        self.memory.origin(block).is_some_and(|origin| origin.allocator == Allocator::Container)
    }
}
