// A library whose one root is generic underneath.
pub trait Storage<K, V> {
    fn put(&mut self, k: K, v: V);
    fn find(&self, k: &K) -> Option<&V>;
}

#[derive(Default)]
pub struct Assoc<K, V> {
    e: Vec<(K, V)>,
}

impl<K: PartialEq, V> Storage<K, V> for Assoc<K, V> {
    fn put(&mut self, k: K, v: V) {
        for (a, b) in self.e.iter_mut() {
            if *a == k {
                *b = v;
                return;
            }
        }
        self.e.push((k, v));
    }
    fn find(&self, k: &K) -> Option<&V> {
        for e in &self.e {
            if &e.0 == k {
                return Some(&e.1);
            }
        }
        None
    }
}

pub fn count<S: Storage<char, usize> + Default>(s: &str) -> S {
    let mut m = S::default();
    for c in s.chars() {
        let n = *m.find(&c).unwrap_or(&0);
        m.put(c, n + 1);
    }
    m
}

pub fn root() -> usize {
    let m: Assoc<_, _> = count("aab");
    m.find(&'a').copied().unwrap_or_default()
}
