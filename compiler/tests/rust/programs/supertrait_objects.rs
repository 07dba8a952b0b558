// A diamond, a marker and a second supertrait: each moves the slots that follow it.
use std::fmt::Debug;

trait Marker {}
trait Named: Marker { fn name(&self) -> String; }
trait Walks: Named { fn legs(&self) -> u8; fn walk(&mut self); }
trait Swims: Named { fn fins(&self) -> u8 { 0 } }
trait Quiet: Debug {}
trait Amphibian: Walks + Swims + Quiet { fn croak(&self) -> String { format!("{} croaks", self.name()) } }

#[derive(Debug)]
struct Frog<T>(T, u32);
impl<T> Marker for Frog<T> {}
impl<T: Debug> Named for Frog<T> { fn name(&self) -> String { format!("frog {:?}", self.0) } }
impl<T: Debug> Walks for Frog<T> { fn legs(&self) -> u8 { 4 } fn walk(&mut self) { self.1 += 1 } }
impl<T: Debug> Swims for Frog<T> { fn fins(&self) -> u8 { 2 } }
impl<T: Debug> Quiet for Frog<T> {}
impl<T: Debug> Amphibian for Frog<T> {}

trait Pair { type Left; type Right; fn split(&self) -> (Self::Left, Self::Right); }
trait Digits: Iterator<Item = u8> { fn base(&self) -> u8 { 10 } }
trait Scale<T = u8> { fn scale(&self, by: T) -> T; }
impl Pair for u8 { type Left = u8; type Right = char; fn split(&self) -> (u8, char) { (*self, *self as char) } }
impl Digits for std::ops::Range<u8> {}
impl Scale for u8 { fn scale(&self, by: u8) -> u8 { self * by } }

fn name_of<N: Named + ?Sized>(named: &N) -> String { named.name() }
fn fins(swimmer: &dyn Swims) -> u8 { swimmer.fins() }
fn keep<T>(value: T) -> T { value }

fn main() {
    let mut frog: Box<dyn Amphibian> = Box::new(Frog('k', 0));
    frog.walk();
    println!("{} {} {} {frog:?} {}", frog.croak(), frog.legs(), frog.fins(), name_of(&*frog));
    let walker: &mut dyn Walks = &mut *frog;
    walker.walk();
    let named: &dyn Named = walker;
    println!("{} {} {:?}", name_of(named), fins(&*frog), &*frog as &dyn Debug);
    println!("{} {}", size_of_val(&*frog), align_of_val(&*frog));
    let swimmer: Box<dyn Swims> = frog;
    println!("{} {}", swimmer.fins(), name_of(&*swimmer as &dyn Named));

    println!("{:?}", (&65u8 as &dyn Pair<Right = char, Left = u8>).split());
    let mut range = 1u8..4;
    let digits = keep(&mut range as &mut dyn Digits);
    println!("{} {:?} {}", digits.base(), digits.next(), keep(&2u8 as &dyn Scale).scale(3));
}
