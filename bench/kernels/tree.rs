use std::cmp::Ordering;

struct Random(u64);

impl Random {
    fn below(&mut self, bound: u64) -> u64 {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) % bound
    }
}

struct Node<T> {
    value: T,
    left: Option<Box<Node<T>>>,
    right: Option<Box<Node<T>>>,
}

fn insert<T: Ord>(tree: &mut Option<Box<Node<T>>>, value: T) -> bool {
    match tree {
        None => {
            *tree = Some(Box::new(Node { value, left: None, right: None }));
            true
        }
        Some(node) => match value.cmp(&node.value) {
            Ordering::Less => insert(&mut node.left, value),
            Ordering::Greater => insert(&mut node.right, value),
            Ordering::Equal => false,
        },
    }
}

// One tree that stays in the cache, so that neither memory nor its allocator is what is measured.
fn main() {
    let mut random = Random(1);
    let mut tree = None;
    let mut size = 0;
    for _ in 0..1_500_000 {
        if insert(&mut tree, random.below(10_000) as i64) {
            size += 1;
        }
    }
    println!("{size}");
}
