// Which guards unoptimised rustc decides. Each `mark::<N>` shows whether one branch kept its code.
fn mark<const N: u32>() {}
fn pause() {}
fn halt() -> ! { panic!() }

const OFF: bool = false;
const THREE: i32 = 3;
const LARGE: bool = THREE > 5;
enum Side { Left, Right }
enum Void {}

fn parameters<const N: usize, const ON: bool>() {
    if ON { mark::<1>() }
    if N == 0 { mark::<2>() }
    match N { 0 => mark::<3>(), _ => mark::<4>() }
}

pub fn constants(given: bool) {
    if OFF { mark::<10>() }
    if LARGE { mark::<11>() }
    if !true { mark::<12>() }
    if THREE == 4 { mark::<13>() }
    if given && false { mark::<14>() }
    if true || given {} else { mark::<15>() }
    if false & given { mark::<16>() }
    let _ = false && { mark::<17>(); true };
    for _ in 0..0 { mark::<18>() }
    parameters::<2, false>();
}

pub fn arms(n: i32, given: bool, nothing: Option<u8>) {
    match THREE { 0 => mark::<20>(), _ => {} }
    match Side::Left { Side::Left => {} Side::Right => mark::<21>() }
    match n { _ => {} 1 => mark::<22>() }
    match n { 1 if false => mark::<23>(), _ => {} }
    match given { true => {} false => {} _ => mark::<24>() }
    match (1, 2) { (0, _) => mark::<25>(), _ => {} }
    if let Some(_) = None::<Void> { mark::<26>() }
    if let Some(_) = nothing { halt(); mark::<27>() }
}

pub fn used_once() { let off = false; pause(); if off { mark::<30>() } }
pub fn used_twice() { let off = false; if off { mark::<31>() } if off { mark::<32>() } }
pub fn used_later() { let off = false; pause(); if off { mark::<33>() } if off { mark::<34>() } }
pub fn reassigned() { let mut off = false; while off { mark::<35>(); off = false } }
pub fn endless() { while true {} mark::<36>() }
pub fn failing() { assert!(false); mark::<37>() }
