//! Stand-ins of which there is never a value, so that a variant or an `Option` that holds one takes
//! no room and no code.

use core::convert::Infallible;
use core::marker::PhantomData;
use core::ops::Deref;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Box<T>(Infallible, PhantomData<T>);

impl<T> Deref for Box<T> {
    type Target = T;

    fn deref(&self) -> &T {
        match self.0 {}
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Vec<T>(Infallible, PhantomData<T>);

impl<T> Deref for Vec<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        match self.0 {}
    }
}
