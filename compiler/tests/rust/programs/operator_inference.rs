// What operators, indexing and loops tell inference.
fn id<T>(x: T) -> T {
    x
}

fn main() {
    let a = id(1) + id(2u8);
    let b: f32 = id(1.0) * id(2.0);
    let c = -id(3i16);
    let e: i64 = id(1) << id(2u16);
    let v = vec![1, 2];
    let f = v[id(0)];
    let mut s = 0;
    for x in &v {
        s += x;
    }
    id(s);
    let mut t = 0;
    for x in [1u128] {
        t = t + x
    }
    id(t);
    let w = id(&v[..]);
    let z = id(*w.first().unwrap() as i8);
    let q = id([id(1), 2u32]);
    let u = id(());
    let mut m = None;
    m = Some(id('c'));
    id(m);
    id(&&1);
    id(&mut &"s");
    id(1..=3);
    id(..);
    id(1.0f32..2.0);
    id(Box::new([1]));
    id(1 as f64);
    id(b'a');
}
