// How closures capture, and which of the three traits each one gets.
use std::mem::size_of_val;

#[derive(Clone, Debug)]
struct Account {
    owner: String,
    balance: i64,
    history: Vec<i64>,
}

fn call<F: Fn() -> R, R>(f: F) -> R { f() }
fn twice<F: FnMut()>(mut f: F) { f(); f(); }
fn once<R>(f: impl FnOnce() -> R) -> R { f() }
fn through(f: &impl Fn(i32) -> i32) -> i32 { f(1) + f(2) }
fn through_mut<F: FnMut(i32)>(f: &mut F, depth: i32) {
    if depth > 0 {
        f(depth);
        through_mut(f, depth - 1);
    }
}

fn scale_all<T: Copy + std::ops::Mul<Output = T>>(items: &[T], by: T) -> Vec<T> {
    let scale = |item: &T| *item * by;
    items.iter().map(scale).collect()
}

fn firsts<I: Iterator>(items: I) -> Vec<I::Item> where I::Item: Clone {
    let copy = |item: I::Item| item.clone();
    items.take(2).map(copy).collect()
}

// The closure borrows what `account` points at, so it outlives the parameter.
fn reporter<'a>(account: &'a Account) -> impl Fn() -> usize + 'a { || account.history.len() }
fn depositor<'a>(account: &'a mut Account) -> impl FnMut(i64) + 'a { |sum| account.balance += sum }

fn kinds() {
    let base = 10;
    println!("{}", call(|| base + 1));
    let mut count = 0;
    twice(|| count += 1);
    let mut bump = || { count += 10; count };
    println!("{} {}", bump(), bump());
    let name = String::from("moved");
    let give = || name;
    println!("{} {count}", give());
    let kept = String::from("kept");
    println!("{} {kept}", once(|| kept.len()));
    println!("{}", through(&|x| x * base));
    let mut seen = Vec::new();
    through_mut(&mut |depth| seen.push(depth), 3);
    println!("{seen:?}");
}

fn copies() {
    let mut total = 0;
    let mut own = move || { total += 1; total };
    own();
    let mut copy = own;
    println!("{} {} {} {total}", own(), own(), copy());
    println!("{} {}", once(own), once(own));
    let words = vec![String::from("a"), String::from("b")];
    let join = move |with: &str| words.join(with);
    let clone = join.clone();
    println!("{} {}", join("-"), clone("+"));
}

fn places() {
    let mut account = Account { owner: "Ada".to_string(), balance: 5, history: vec![5] };
    let mut pay = |sum: i64| { account.balance += sum; account.history.push(sum) };
    println!("{}", account.owner);
    pay(7);
    println!("{}", size_of_val(&pay));
    depositor(&mut account)(30);
    let report = reporter(&account);
    println!("{} {}", call(|| account.balance * 2), report());
    drop(report);
    let owner = move || account.owner.len();
    println!("{} {} {}", size_of_val(&owner), owner(), account.balance);

    let pair = (String::from("left"), String::from("right"), 3u8);
    let left = || { let (left, _, count) = pair; left.repeat(count as usize) };
    println!("{} {} {}", size_of_val(&left), left(), pair.1);
    let ignores = || { let _ = pair.1; };
    println!("{}", size_of_val(&ignores));

    let mut boxed = Box::new((1, 2));
    let mut first = || boxed.0 += 1;
    first();
    let second = move || boxed.0 + boxed.1;
    let mut grid = [[0; 2]; 2];
    let mut set = |row: usize, value| grid[row][1] = value;
    set(1, second());
    let mut slot = Some(1);
    twice(|| if let Some(value) = &mut slot { *value *= 3 });
    twice(|| match slot { Some(ref mut value) => *value += 1, None => {} });
    println!("{grid:?} {slot:?}");
}

fn nesting() {
    let mut log = Vec::new();
    let mut outer = |start: i32| {
        let mut inner = |step: i32| log.push(start + step);
        inner(1);
        twice(|| log.push(start));
    };
    outer(10);
    let add = |a: i32| move |b: i32| move |c: i32| a + b + c;
    println!("{log:?} {}", add(1)(2)(3));
    let sign = |x: i32| -> &str {
        if x < 0 { return "negative"; }
        for limit in [0] { if x == limit { break; } else { return "positive"; } }
        "zero"
    };
    let sum = |a: &str, b: &str| -> Result<i32, std::num::ParseIntError> { Ok(a.parse::<i32>()? + b.parse::<i32>()?) };
    println!("{} {} {} {:?} {}", sign(-1), sign(0), sign(1), sum("1", "2"), sum("1", "x").is_err());
    let swap = |(a, b): (i32, char), &c: &u8, mut d: i32, _| { d += 1; (b, a, c, d) };
    println!("{:?} {}", swap((1, 'x'), &2, 3, ()), (|| 6 | 1)());
}

fn main() {
    kinds();
    copies();
    places();
    nesting();
    println!("{:?} {:?}", scale_all(&[1, 2], 3), scale_all(&[0.5], 3.0));
    println!("{:?} {:?}", firsts(1..9), firsts("abc".chars()));
}
