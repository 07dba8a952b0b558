// A decided guard removes code, but not the search for runaway instantiation.
fn d<T>(x: T) {
    if false {
        d(Some(x))
    }
}

fn main() {
    d(1)
}
