// The classic nested datatype.
pub enum N<T> {
    L(T),
    B(Box<N<Vec<T>>>),
}

fn depth<T>(n: &N<T>) -> u32 {
    match n {
        N::L(_) => 0,
        N::B(b) => 1 + depth(b),
    }
}

pub fn root(n: &N<u8>) -> u32 {
    depth(n)
}
