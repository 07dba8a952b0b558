// Two growing calls: a breadth-first search would never get deep enough.
struct P<T>(T);
struct Q<T>(T);
fn d<T>() {
    d::<P<T>>();
    d::<Q<T>>();
}

fn main() {
    d::<u8>()
}
