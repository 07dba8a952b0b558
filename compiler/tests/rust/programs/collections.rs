// Generic data structures over Vec, Box and Option.
use std::cmp::Ordering;
use std::fmt::Debug;

#[derive(Debug, Default, Clone, PartialEq)]
struct Stack<T> {
    items: Vec<T>,
}

impl<T> Stack<T> {
    fn new() -> Self {
        Self { items: Vec::new() }
    }
    fn push(&mut self, item: T) -> &mut Self {
        self.items.push(item);
        self
    }
    fn pop(&mut self) -> Option<T> {
        self.items.pop()
    }
    fn peek(&self) -> Option<&T> {
        self.items.last()
    }
    fn pour<U: From<T>>(self) -> Stack<U> {
        let mut other = Stack::new();
        for item in self.items.into_iter().rev() {
            other.push(item.into());
        }
        other
    }
}

impl Stack<u8> {
    fn total(&self) -> u8 {
        self.items.iter().sum()
    }
}

#[derive(Debug)]
enum List<T> {
    Nil,
    Cons(T, Box<List<T>>),
}
use List::{Cons, Nil};

impl<T: Copy> List<T> {
    fn reverse(self) -> Self {
        let (mut done, mut rest) = (Nil, self);
        while let Cons(head, tail) = rest {
            done = Cons(head, Box::new(done));
            rest = *tail;
        }
        done
    }
}

type Link<K, V> = Option<Box<Node<K, V>>>;

#[derive(Debug)]
struct Node<K, V> {
    key: K,
    value: V,
    left: Link<K, V>,
    right: Link<K, V>,
}

fn insert<K: Ord, V>(mut link: &mut Link<K, V>, key: K, value: V) -> Option<V> {
    while let Some(node) = link {
        link = match key.cmp(&node.key) {
            Ordering::Less => &mut node.left,
            Ordering::Greater => &mut node.right,
            Ordering::Equal => return Some(std::mem::replace(&mut node.value, value)),
        };
    }
    *link = Some(Box::new(Node { key, value, left: None, right: None }));
    None
}

fn walk<'a, K, V>(link: &'a Link<K, V>, out: &mut Vec<(&'a K, &'a V)>) {
    let Some(node) = link else { return };
    walk(&node.left, out);
    out.push((&node.key, &node.value));
    walk(&node.right, out);
}

fn bubble_sort<T: PartialOrd + Debug>(items: &mut [T]) {
    let mut swapped = true;
    while swapped {
        swapped = false;
        for i in 1..items.len() {
            if items[i - 1] > items[i] {
                items.swap(i - 1, i);
                swapped = true;
            }
        }
    }
    println!("{items:?}");
}

fn main() {
    let mut bytes = Stack::default();
    bytes.push(1).push(2).push(40u8);
    println!("{} {:?} {}", bytes.total(), bytes.peek(), bytes == bytes.clone());
    let mut wide = bytes.pour::<f64>();
    println!("{:?} {wide:#?}", wide.pop());

    println!("{:?}", Cons('a', Box::new(Cons('b', Box::new(Nil)))).reverse());

    let mut tree = None;
    for (index, word) in "the quick fox and the dog".split(' ').enumerate() {
        if let Some(old) = insert(&mut tree, word, index) {
            println!("{word} was {old}");
        }
    }
    let mut pairs = vec![];
    walk(&tree, &mut pairs);
    println!("{pairs:?}");

    bubble_sort(&mut [3.5, -1.0, 2.25]);
    bubble_sort(&mut vec![vec![2], vec![], vec![1, 9]]);

    let mut numbers: Vec<u32> = Vec::new();
    for n in 0..60 {
        numbers.push(n * 37 % 23);
    }
    numbers.sort();
    numbers.dedup();
    numbers.insert(2, 99);
    numbers.remove(0);
    numbers.swap_remove(1);
    numbers.truncate(8);
    numbers.extend([5, 6]);
    numbers.extend(&vec![7]);
    numbers.reverse();
    println!("{numbers:?} {} {:?}", numbers.contains(&5), &numbers[..=2]);
    let mut grid = vec![vec![0; 3]; 2];
    grid[1][2] += 5;
    for cell in grid[0].iter_mut() {
        *cell -= 1;
    }
    println!("{grid:?} {:?}", grid.iter().max());
}
