// A program's own iterator, and the methods of its types that the library calls.
use std::cmp::Ordering;

struct Countdown<T>(T);

impl Iterator for Countdown<u32> {
    type Item = u32;
    fn next(&mut self) -> Option<u32> {
        self.0 = self.0.checked_sub(1)?;
        Some(self.0)
    }
}

#[derive(Debug)]
struct ByLength<T>(Vec<T>);

impl<T> PartialEq for ByLength<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0.len() == other.0.len()
    }
}
impl<T> Eq for ByLength<T> {}
impl<T> PartialOrd for ByLength<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        self.0.len().partial_cmp(&other.0.len())
    }
}
impl<T> Ord for ByLength<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.len().cmp(&other.0.len())
    }
}
impl<T: Clone> Clone for ByLength<T> {
    fn clone(&self) -> Self {
        println!("cloning");
        ByLength(self.0.clone())
    }
}

fn total<I>(items: I) -> u32
where
    I: IntoIterator<Item = u32>,
{
    items.into_iter().sum()
}

fn second<I: Iterator>(mut items: I) -> Option<I::Item> {
    items.next();
    items.next()
}

fn main() {
    println!("{} {} {}", total(Countdown(4)), total(vec![1, 2]), total(1..=3));
    println!("{} {}", total([7, 8]), total(Some(1)));
    println!("{:?} {:?}", second(Countdown(9).skip(2)), second("añb".chars().rev()));
    println!("{:?}", second([1.0, 2.0].iter().zip('a'..).enumerate()));
    let joined: Vec<_> = Countdown(3).chain(10..).take(5).collect();
    println!("{joined:?} {:?} {:?}", second(joined.windows(2)), second(joined.chunks(3)));
    println!("{:?}", "  one two\tthree ".split_whitespace().collect::<Vec<_>>().join("+"));

    // Each element type shows which of the four impls one library function needs.
    println!("{:?}", ByLength(vec![1u8]).max(ByLength(vec![2])));
    println!("{:?}", [ByLength(vec![1u16]), ByLength(vec![2])].iter().max());
    println!("{}", vec![ByLength(vec![1u32])] == vec![ByLength(vec![2])]);
    println!("{}", (ByLength(vec![1u64]), 1) < (ByLength(vec![2]), 2));
    let mut sorted = vec![ByLength(vec![1i8, 2]), ByLength(vec![3]), ByLength(vec![4])];
    sorted.sort();
    println!("{sorted:?} {}", vec![ByLength(vec![1i16]); 3].len());
    println!("{}", Some(Box::new(ByLength(vec![1i32]))).clone().is_some());
    println!("{:?}", std::cmp::min(&ByLength(vec![1i64]), &ByLength(vec![2])));
}
