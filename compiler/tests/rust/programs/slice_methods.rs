// Everyday methods of slices, vectors and strings.
fn main() {
    let v = vec![1u8, 2];
    let s: u8 = v.iter().sum();
    let m = *v.iter().max().unwrap();
    let avg = s as f64 / v.len() as f64;
    let t = (1, 2.0, "x");
    let (a, b, c) = t;
    println!("{s} {m} {avg:.2} {a} {b:?} {c:?} {}", t.0);
    let mut st = String::with_capacity(4);
    st.insert(0, 'a');
    st.insert_str(0, "xy");
    st.truncate(2);
    println!("{st}");
    others();
}

fn others() {
    let mut a = [0; 3];
    a.fill(2);
    a.copy_from_slice(&[1, 2, 3]);
    let mut v = a.to_vec();
    v.resize(5, 9);
    let mut w = v.split_off(2);
    w.sort_unstable();
    println!("{v:?} {w:?} {}", w.starts_with(&[3]));
}
