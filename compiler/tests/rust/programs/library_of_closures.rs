// What another crate may compile for itself keeps the private functions that it names.
fn mark<T>() {}
fn in_closure() { mark::<u8>() }
fn as_value() { mark::<u16>() }
fn as_pointer() { mark::<u32>() }
fn in_returned() { mark::<u64>() }
fn in_uncalled() { mark::<i8>() }
fn returned_by_name() { mark::<i16>() }
fn in_constant() { mark::<i32>() }
fn in_static() { mark::<i64>() }
fn in_private_constant() { mark::<bool>() }

pub fn generic<T>() {
    let _closure = || in_closure();
    let _value = as_value;
    let _pointer: fn() = as_pointer;
}

pub fn returns_closure() -> impl Fn() { || { in_returned(); mark::<f32>() } }
pub fn returns_name() -> impl Fn() { returned_by_name }
pub fn plain() { let _closure = || in_uncalled(); }
pub fn boxes() -> Box<dyn Fn()> { Box::new(|| mark::<char>()) }

pub const CONSTANT: fn() = in_constant;
pub static STATIC: fn() = in_static;
const PRIVATE: fn() = in_private_constant;
