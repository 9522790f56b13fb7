//! Large values that successive snapshots share.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;

/// A value that snapshots share. Two are equal only if they are the very same one, so a change is
/// cheap to notice.
#[derive(Default)]
pub struct Shared<T: ?Sized>(pub Arc<T>);

impl<T> From<T> for Shared<T> {
    fn from(value: T) -> Self {
        Self(Arc::new(value))
    }
}

impl<T: ?Sized> Clone for Shared<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T: ?Sized> PartialEq for Shared<T> {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl<T: ?Sized> Deref for Shared<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

/// Changing a value that others share makes a copy of it first.
impl<T: Clone> DerefMut for Shared<T> {
    fn deref_mut(&mut self) -> &mut T {
        Arc::make_mut(&mut self.0)
    }
}

impl<T: PartialEq> Shared<T> {
    /// Shares `value`. If `before` holds an equal one, the result is that very one.
    pub(crate) fn following(before: Option<&Self>, value: T) -> Self {
        match before {
            Some(before) if **before == value => before.clone(),
            _ => value.into(),
        }
    }
}

// A shared value may hold a seat's secrets, so it is never printed.
impl<T: ?Sized> std::fmt::Debug for Shared<T> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("..")
    }
}
