// The standard functions that take closures, and the order in which they call them.
use std::cmp::{Ordering, Reverse};
use std::iter;

#[derive(Debug, Clone, PartialEq)]
struct Person { name: &'static str, age: u32 }

#[derive(Debug, PartialEq, Eq)]
struct Rank(u32);
impl PartialOrd for Rank { fn partial_cmp(&self, other: &Self) -> Option<Ordering> { self.0.partial_cmp(&other.0) } }
impl Ord for Rank { fn cmp(&self, other: &Self) -> Ordering { self.0.cmp(&other.0) } }

fn traced<T: std::fmt::Debug>(value: T) -> T { print!("{value:?} "); value }

fn options() {
    let (some, none) = (Some(4), None::<i32>);
    for value in [some, none] {
        println!("{:?} {:?} {:?} {:?}", value.map(|x| x + 1), value.and_then(|x| (x > 9).then(|| x)), value.filter(|x| x % 2 == 0), value.or_else(|| Some(0)));
        println!("{} {} {} {:?}", value.unwrap_or_else(|| 7), value.map_or(0, |x| x * 2), value.map_or_else(|| "no".to_string(), |x| x.to_string()), value.ok_or_else(|| "missing"));
        println!("{} {} {:?}", value.is_some_and(|x| x > 1), value.is_none_or(|x| x > 9), value.inspect(|x| print!("{x} ")));
    }
    let mut cache = None;
    *cache.get_or_insert_with(|| 1) += 1;
    println!("{cache:?} {:?}", true.then_some(1));
    for text in ["12", "x"] {
        let parsed = || text.parse::<i32>().map_err(|error| error.to_string());
        println!("{:?} {:?} {:?}", parsed().map(|x| x * 2), parsed().and_then(|x| Err::<u8, _>(format!("{x}?"))), parsed().or_else(|e| Ok::<_, ()>(e.len() as i32)));
        println!("{} {} {} {}", parsed().unwrap_or_else(|e| e.len() as i32), parsed().map_or(0, |x| x), parsed().is_ok_and(|x| x > 1), parsed().map_or_else(|e| e, |x| x.to_string()));
    }
}

fn adapters() {
    let v = vec![3, 1, 4, 1, 5, 9, 2, 6];
    println!("{:?}", v.iter().map(|x| x * 2).filter(|x| *x > 4).enumerate().skip(1).map(|(i, x)| i as i32 + x).take(3).collect::<Vec<_>>());
    println!("{:?}", v.iter().filter_map(|&x| u8::checked_sub(x as u8, 3)).rev().collect::<Vec<_>>());
    println!("{:?}", v.iter().skip_while(|&&x| x < 4).take_while(|&&x| x < 9).collect::<Vec<_>>());
    println!("{:?}", v.iter().scan(0, |sum, x| { *sum += x; Some(*sum) }).map_while(|x| (x < 20).then_some(x)).collect::<Vec<_>>());
    println!("{:?}", (1..4).flat_map(|a| (a..4).map(move |b| (a, b))).collect::<Vec<_>>());
    println!("{:?}", vec![vec![1], vec![], vec![2, 3]].into_iter().flatten().chain([Some(4), None].into_iter().flatten()).collect::<Vec<_>>());
    println!("{}", (1..7).inspect(|x| print!("i{x} ")).filter(|x| x % 2 == 0).map(traced).count());
    println!("{:?}", (1..5).map(traced).zip("ab".chars()).last());
    println!("{:?} {}", v.iter().zip(1..4).map(|(a, b)| a * b).rev().collect::<Vec<_>>(), v.iter().map(|x| x + 1).len());
    let mut tokens = "12+3".chars().peekable();
    while let Some(digit) = tokens.next_if(|c| c.is_ascii_digit()) { print!("{digit}."); }
    println!("{:?} {:?}", tokens.peek().copied(), [1, 2].iter().cycle().take(5).collect::<Vec<_>>());
    let mut n = 0;
    println!("{:?}", iter::from_fn(|| { n += 1; (n < 3).then_some(n) }).chain(iter::once(0)).chain(iter::repeat(7).take(2)).collect::<Vec<_>>());
    println!("{:?} {:?}", iter::successors(Some(1u8), |x| x.checked_mul(10)).collect::<Vec<_>>(), iter::repeat_with(|| 'x').take(2).collect::<String>());
    let long = (0..50).map(|x| x + 1).map(|x| x * 2).filter(|x| x % 3 > 0).map(|x| x - 1).filter(|x| x % 5 > 0).map(|x| x + 2).enumerate().map(|(i, x)| i + x)
        .filter(|x| x % 2 == 0).map(|x| x / 2).skip_while(|x| *x < 3).map(|x| x * 3).filter_map(|x| x.checked_sub(20)).map(|x| x as u64).sum::<u64>();
    println!("{long}");
}

fn consumers(people: &[Person]) {
    let ages = || people.iter().map(|p| p.age);
    println!("{} {} {:?} {:?}", ages().any(|a| traced(a) > 30), ages().all(|a| traced(a) > 30), ages().position(|a| a == 25), ages().rposition(|a| a == 25));
    println!("{:?} {:?} {:?}", people.iter().find(|p| p.age > 30), ages().find_map(|a| a.checked_sub(35)), ages().rfind(|a| *a > 30));
    println!("{} {:?} {}", ages().fold(0, |a, b| a * 100 + b), ages().reduce(u32::max), ages().rfold(0, |a, b| a * 100 + b));
    println!("{:?} {:?}", people.iter().max_by_key(|p| Rank(traced(p.age))), people.iter().min_by_key(|p| p.age));
    println!("{:?} {:?}", ages().max_by(|a, b| traced(a).cmp(traced(b))), ages().min_by(|a, b| traced(a).cmp(traced(b))));
    println!("{:?}", [2.5, -0.0, 0.0].into_iter().min_by(f64::total_cmp));
    let (young, old): (Vec<u32>, Vec<_>) = ages().partition(|a| *a < 30);
    let (letters, years): (String, Vec<_>) = people.iter().map(|p| (p.name, p.age)).unzip();
    println!("{young:?} {old:?} {letters} {years:?}");
    println!("{:?} {:?}", ages().try_fold(0u8, |a, b| a.checked_add(b as u8 * 2)), ages().try_for_each(|a| if a < 40 { Ok(()) } else { Err(a) }));
    println!("{:?}", "1 2 x 3".split(' ').map(|t| traced(t).parse::<u8>()).collect::<Result<Vec<_>, _>>().is_err());
    println!("{:?} {}", ages().map(|a| a.checked_sub(25)).collect::<Option<Vec<_>>>(), "1,x,3".split(',').flat_map(str::parse::<u8>).sum::<u8>());
}

fn slices(mut people: Vec<Person>) {
    people.sort_by(|a, b| traced(b.age).cmp(&traced(a.age)).then_with(|| a.name.cmp(b.name)));
    println!("{people:?}");
    people.sort_by_key(|p| (Reverse(p.name.len()), traced(p.age)));
    people.sort_unstable_by_key(|p| Rank(p.age / 20));
    people.retain(|p| traced(p.name) != "Cy");
    people.dedup_by_key(|p| p.age);
    println!("{people:?}");
    let mut many: Vec<u32> = (0..40).map(|x| x * 7 % 40).collect();
    many.sort_by_key(|x| x % 3);
    println!("{many:?}");
    many.sort_unstable_by(|a, b| a.cmp(b));
    many.retain_mut(|x| { *x /= 4; *x < 5 });
    println!("{:?} {:?} {}", many.binary_search(&2), many.binary_search_by(|x| x.cmp(&9)), many.partition_point(|x| *x < 3));
    println!("{:?} {many:?}", many.drain(2..17).filter(|x| x % 2 == 1).collect::<Vec<_>>());
    let squares: [usize; 3] = std::array::from_fn(|i| i * i);
    println!("{:?}", squares.map(|x| x.to_string()));
}

fn strings() {
    let text = "  één, two;3 ";
    println!("{:?}", text.split(|c: char| c == ',' || c == ';').map(str::trim).collect::<Vec<_>>());
    println!("{:?} {} {:?}", text.find(|c: char| c.is_ascii_digit()), text.starts_with(char::is_whitespace), text.trim_matches([' ', '3']));
    println!("{:?} {:?} {:?}", text.split_once(", "), "aab".trim_start_matches('a'), "a.rs".strip_suffix(".rs"));
    let mut owned = text.replace(|c| c == 'é', "e");
    owned.retain(|c| c != ' ');
    println!("{owned} {:?}", "a\r\n\nb".lines().collect::<Vec<_>>());
}

fn main() {
    let people: Vec<Person> = [("Ada", 36), ("Bo", 25), ("Cy", 41), ("Dee", 25), ("Eve", 41)].iter().map(|&(name, age)| Person { name, age }).collect();
    options();
    adapters();
    consumers(&people);
    slices(people);
    strings();
}
