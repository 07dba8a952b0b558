// Textbook generic algorithms.
trait Zero {
    fn zero() -> Self;
    fn is_zero(&self) -> bool;
}

impl Zero for i64 {
    fn zero() -> Self {
        0
    }
    fn is_zero(&self) -> bool {
        *self == 0
    }
}

impl Zero for u8 {
    fn zero() -> Self {
        0
    }
    fn is_zero(&self) -> bool {
        self == &0
    }
}

fn gcd<T>(mut a: T, mut b: T) -> T
where
    T: Zero + Copy + std::ops::Rem<Output = T>,
{
    while !b.is_zero() {
        let t = b;
        b = a % b;
        a = t;
    }
    a
}

fn clamp<T: PartialOrd>(v: T, lo: T, hi: T) -> T {
    if v < lo {
        lo
    } else if v > hi {
        hi
    } else {
        v
    }
}

fn search<T: Ord>(a: &[T], t: &T) -> Result<usize, usize> {
    let (mut lo, mut hi) = (0, a.len());
    while lo < hi {
        let mid = lo + (hi - lo) / 2;
        match a[mid].cmp(t) {
            std::cmp::Ordering::Less => lo = mid + 1,
            std::cmp::Ordering::Equal => return Ok(mid),
            _ => hi = mid,
        }
    }
    Err(lo)
}

fn qs<T: PartialOrd + Copy>(v: &mut [T]) {
    if v.len() <= 1 {
        return;
    }
    let p = v[v.len() - 1];
    let mut i = 0;
    for j in 0..v.len() - 1 {
        if v[j] <= p {
            v.swap(i, j);
            i += 1;
        }
    }
    let l = v.len() - 1;
    v.swap(i, l);
    let (a, b) = v.split_at_mut(i);
    qs(a);
    qs(&mut b[1..]);
}

fn ms<T: Ord + Clone>(v: &[T]) -> Vec<T> {
    if v.len() < 2 {
        return v.to_vec();
    }
    let (l, r) = v.split_at(v.len() / 2);
    let (l, r) = (ms(l), ms(r));
    let mut o = Vec::with_capacity(v.len());
    let (mut i, mut j) = (0, 0);
    while i < l.len() && j < r.len() {
        if l[i] <= r[j] {
            o.push(l[i].clone());
            i += 1
        } else {
            o.push(r[j].clone());
            j += 1
        }
    }
    o.extend_from_slice(&l[i..]);
    o.extend_from_slice(&r[j..]);
    o
}

fn main() {
    println!(
        "{} {} {} {:?}",
        gcd(48i64, 18),
        gcd::<u8>(7, 21),
        clamp("m", "a", "c"),
        search(&[1, 3, 5], &4)
    );
    let mut a = [3.5, 1.0, 2.0];
    qs(&mut a);
    println!("{a:?} {:?}", ms(&["b".to_string(), "a".into()]));
}
