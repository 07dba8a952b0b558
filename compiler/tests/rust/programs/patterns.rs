// Every form of pattern and of control flow.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Default)]
enum Suit {
    Clubs = 3,
    #[default]
    Hearts,
    Spades = -2,
}

#[derive(Debug, Clone, PartialEq, PartialOrd)]
enum Event<T> {
    Quit,
    Move { x: i32, y: i32 },
    Say(T, char),
}

const LIMIT: u8 = 10 * 2;
const HOME: (i32, i32) = (0, 0);
static PRIMES: [u32; 4] = [2, 3, 5, 7];

fn classify(n: u8) -> &'static str {
    match n {
        0 => "zero",
        1 | 2 | 3 => "few",
        LIMIT => "limit",
        even @ 4..LIMIT if even % 2 == 0 => "even",
        ..=99 => "some",
        100.. => "many",
    }
}

fn handle<T: std::fmt::Debug>(event: &mut Event<T>) -> String {
    match event {
        Event::Quit => "quit".into(),
        Event::Move { x: 0, y } | Event::Move { x: y, y: _ } if *y > 5 => format!("far {y}"),
        Event::Move { x, .. } => {
            *x += 1;
            format!("nudged to {x}")
        }
        Event::Say(what, 'a'..='z') => format!("{what:?}"),
        Event::Say(..) => String::from("loud"),
    }
}

fn ends<T: Copy>(items: &[T]) -> Option<(T, usize, T)> {
    match items {
        [] | [_] => None,
        [first, middle @ .., last] => Some((*first, middle.len(), *last)),
    }
}

fn smallest() -> &'static [i32] {
    &[1, 2, 3]
}

fn halve(text: &str) -> Result<i32, std::num::ParseIntError> {
    Ok(text.trim().parse::<i32>()? / 2)
}

fn main() {
    for n in [0, 2, 6, 7, 20, 50, 255] {
        print!("{} ", classify(n));
    }
    println!();
    let mut events = [
        Event::Quit,
        Event::Move { x: 0, y: 9 },
        Event::Move { x: 7, y: 1 },
        Event::Move { x: 0, y: 1 },
        Event::Say(1.5, 'q'),
        Event::Say(2.0, 'Q'),
    ];
    for event in &mut events {
        println!("{}", handle(event));
    }
    println!("{:?} {} {}", events[3], events[1] < events[2], events[0] >= events[4]);
    println!("{:?} {:?} {:?}", ends(smallest()), ends(&["x"]), ends(&PRIMES));
    println!("{} {:?} {:?}", Suit::Hearts as u8, Suit::default(), Suit::Clubs.min(Suit::Spades));

    match ("go", (0, 0)) {
        ("stop", _) => println!("stop"),
        (word, HOME) => println!("{word} home"),
        (_, (x, y)) => println!("{x} {y}"),
    }
    let mut pair = (String::from("kept"), [1, 2, 3, 4]);
    let (ref name, [ref mut head, .., tail]) = pair;
    *head += tail;
    println!("{name} {head}");

    let found = 'search: loop {
        for a in (1..20).rev().step_by(3) {
            for b in 1..=a {
                if b % 2 == 0 {
                    continue;
                }
                if a * b == 91 {
                    break 'search (a, b);
                }
            }
        }
        break (0, 0);
    };
    let (mut a, mut b) = found;
    while b != 0 {
        (a, b) = (b, a % b);
    }
    let sign;
    if a > 0 { sign = '+' } else { sign = '-' }
    let early = 'block: {
        if matches!(found, (13, n) if n > 1) {
            break 'block 1;
        }
        2
    };
    println!("{found:?} {sign}{a} {early}");
    for text in [" 84 ", "", "-", "9x", "99999999999", "-2147483648"] {
        match halve(text) {
            Ok(n) => println!("{n}"),
            Err(error) => println!("{error} {error:?}"),
        }
    }
}
