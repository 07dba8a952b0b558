// Const functions and trait impls as roots.
pub struct Stack<T> {
    v: Vec<T>,
}

impl<T> Stack<T> {
    pub fn new() -> Self {
        Stack { v: vec![] }
    }
    pub fn push(&mut self, x: T) {
        self.v.push(x)
    }
}

impl<T> Default for Stack<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl Clone for Stack<u8> {
    fn clone(&self) -> Self {
        Default::default()
    }
}

pub trait Named {
    fn n(&self) -> u8 {
        h::<Self>()
    }
}

fn h<T: ?Sized>() -> u8 {
    1
}

impl Named for u8 {}
impl Named for str {
    fn n(&self) -> u8 {
        1u8.n()
    }
}

pub const fn k() -> u8 {
    j::<i8>()
}

const fn j<T>() -> u8 {
    2
}

pub const K: u8 = j::<i16>();
pub static S: u8 = j::<i32>();
pub mod a {
    pub mod b {
        pub fn f() {
            super::super::h::<f32>();
        }
    }
    pub(crate) fn g() {
        crate::h::<f64>();
    }
}
