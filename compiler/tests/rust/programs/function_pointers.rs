use std::mem::size_of;

fn add(a: i32, b: i32) -> i32 { a + b }
fn sub(a: i32, b: i32) -> i32 { a - b }
fn id<T>(x: T) -> T { x }
fn show<T: std::fmt::Display>(x: T) -> String { format!("<{x}>") }
fn fold_with<T: Copy>(items: &[T], start: T, f: fn(T, T) -> T) -> T { items.iter().fold(start, |a, &b| f(a, b)) }
fn apply<A, B>(f: impl Fn(A) -> B, a: A) -> B { f(a) }
fn shower<T: std::fmt::Display>() -> fn(T) -> String { |x| show(x) + "!" }
fn first_word(text: &str) -> &str { text.split(' ').next().unwrap() }
fn stop(code: i32) -> ! { panic!("stopped with {code}") }

fn choose(symbol: char) -> Option<fn(i32, i32) -> i32> {
    match symbol {
        '+' => Some(add),
        '-' => Some(sub),
        '*' => Some(|a, b| a * b),
        _ => None,
    }
}

#[derive(Debug)]
struct Metres(f64);
#[derive(Debug)]
enum Token { Number(i32), Pair(u8, u8) }

#[derive(Clone, Copy)]
struct Operator { name: &'static str, run: fn(i32, i32) -> i32 }
struct Callback(fn() -> u8);
struct State(fn(u8) -> Option<State>);

fn even(n: u8) -> Option<State> { println!("even {n}"); Some(State(odd)) }
fn odd(n: u8) -> Option<State> { println!("odd {n}"); if n > 2 { None } else { Some(State(even)) } }

type Binary = fn(i32, i32) -> i32;
const TABLE: [Operator; 2] = [Operator { name: "add", run: add }, Operator { name: "max", run: std::cmp::max }];
static NAMED: &[(&str, Binary)] = &[("sub", sub), ("rem", |a, b| a % b)];
fn lasting() -> &'static [Binary] { &[add, sub] }

fn main() {
    for symbol in "+-*?".chars() {
        println!("{:?}", choose(symbol).map(|f| f(7, 3)));
    }
    let both = [add, sub];
    let mixed = [|x: i32| x + 1, |x| x * 2, id, i32::abs];
    let picked = if both.len() > 1 { sub } else { add };
    println!("{} {} {}", both[0](1, 2), picked(1, 2), mixed.iter().fold(-5, |x, f| f(x)));
    println!("{} {}", fold_with(&[1, 2, 3], 0, add), fold_with(&[1.5, 2.0], 1.0, |a, b| a * b));
    println!("{} {} {}", apply(show, 1u8), apply(shower(), 'c'), apply(&show::<bool>, true));

    let metres: fn(f64) -> Metres = Metres;
    let pair = Token::Pair;
    println!("{:?} {:?} {:?}", metres(1.0), pair(1, 2), (1..3).map(Token::Number).collect::<Vec<_>>());
    println!("{:?}", ["a", "bc"].into_iter().map(str::len).map(Some).collect::<Vec<_>>());
    println!("{:?}", [1, 2].iter().map(ToString::to_string).map(String::from).last());

    let kept = lasting();
    for operator in &TABLE { println!("{} {}", operator.name, (operator.clone().run)(2, 9)); }
    for (name, f) in NAMED { println!("{name} {} {}", f(9, 4), kept[1](1, 1)); }
    let word: fn(&str) -> &str = first_word;
    println!("{} {}", word("two words"), Callback(|| 7).0());

    let (mut state, mut n) = (State(even), 0);
    while let Some(next) = state.0(n) { state = next; n += 1; }
    println!("{} {} {}", size_of::<Binary>(), size_of::<Option<fn()>>(), size_of_val(&add));
    let fail: fn(i32) -> ! = stop;
    fail(3);
}
