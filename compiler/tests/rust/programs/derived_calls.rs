// Which of a field's own impls each derived or library impl calls. `N` tells the cases apart.
use std::cmp::Ordering;

#[derive(Copy, Debug)]
struct Spy<const N: u8>;

impl<const N: u8> Clone for Spy<N> {
    fn clone(&self) -> Self { println!("clone {N}"); Spy }
}
impl<const N: u8> PartialEq for Spy<N> {
    fn eq(&self, _: &Self) -> bool { println!("eq {N}"); true }
}
impl<const N: u8> Eq for Spy<N> {}
impl<const N: u8> PartialOrd for Spy<N> {
    fn partial_cmp(&self, _: &Self) -> Option<Ordering> { println!("partial {N}"); Some(Ordering::Equal) }
}
impl<const N: u8> Ord for Spy<N> {
    fn cmp(&self, _: &Self) -> Ordering { println!("cmp {N}"); Ordering::Equal }
}
impl<const N: u8> Default for Spy<N> {
    fn default() -> Self { println!("default {N}"); Spy }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Plain(Spy<1>);

#[derive(Copy, Clone)]
struct Generic<T>(T);

#[derive(Clone)]
#[derive(Copy)]
struct Apart(Spy<2>);

#[derive(Clone, Copy)]
struct Sized<const N: u8>(Spy<N>);

#[derive(PartialEq)]
struct Mixed(Spy<3>, u8);

#[derive(PartialEq, PartialOrd)]
enum Choice { One(Spy<4>), Other }

fn main() {
    let _ = (Plain(Spy).clone(), Plain(Spy) < Plain(Spy), Apart(Spy).clone());
    let _ = (Generic(Spy::<5>).clone(), Sized::<6>(Spy).clone());
    let _ = (Mixed(Spy, 1) == Mixed(Spy, 2), Choice::One(Spy) < Choice::Other);
    let _ = ((Spy::<7>, 1).clone(), [Spy::<8>; 2].clone(), vec![Spy::<9>].clone());
    let _ = (Some(Spy::<10>).clone(), vec![Spy::<11>; 2], [Spy::<12>].to_vec());
    let _ = ((Spy::<13>, 1) == (Spy, 2), (1, Spy::<14>) <= (1, Spy), [Spy::<15>] < [Spy]);
    let _ = (Spy::<16>.clamp(Spy, Spy), (Spy::<17>..Spy).contains(&Spy), Some(Spy::<18>).max(None));
    let _: ([Spy<19>; 2], [Spy<20>; 0], Box<Spy<21>>) = Default::default();
    let mut spies = vec![Spy::<22>, Spy];
    spies.dedup();
    spies.resize(3, Spy);
    let _ = ([Spy::<23>; 2].contains(&Spy), [Spy::<24>; 2].iter().min(), [Spy::<25>; 0].clone());
}
