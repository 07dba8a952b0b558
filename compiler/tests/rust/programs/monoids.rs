// Methods without a receiver, chosen by their result.
trait Monoid {
    fn empty() -> Self;
    fn op(self, o: Self) -> Self;
}

impl Monoid for String {
    fn empty() -> Self {
        String::new()
    }
    fn op(self, o: Self) -> Self {
        self + &o
    }
}

impl Monoid for u32 {
    fn empty() -> Self {
        0
    }
    fn op(self, o: Self) -> Self {
        self + o
    }
}

impl<T> Monoid for Vec<T> {
    fn empty() -> Self {
        vec![]
    }
    fn op(mut self, mut o: Self) -> Self {
        self.append(&mut o);
        self
    }
}

impl<A: Monoid, B: Monoid> Monoid for (A, B) {
    fn empty() -> Self {
        (A::empty(), Monoid::empty())
    }
    fn op(self, (c, d): Self) -> Self {
        let (a, b) = self;
        (a.op(c), b.op(d))
    }
}

impl<T: Monoid> Monoid for Option<T> {
    fn empty() -> Self {
        None
    }
    fn op(self, o: Self) -> Self {
        match (self, o) {
            (Some(a), Some(b)) => Some(a.op(b)),
            (a, None) => a,
            (None, b) => b,
        }
    }
}

fn fold<M: Monoid>(v: Vec<M>) -> M {
    let mut acc = M::empty();
    for m in v {
        acc = acc.op(m);
    }
    acc
}

fn main() {
    println!("{:?}", fold(vec![(1, Some("a".to_string())), (2, None)]));
    println!("{:?}", fold(vec![vec![1], vec![2]]));
}
