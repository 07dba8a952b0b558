// `Default` at many types.
fn f<T: Default + std::fmt::Debug>() {
    let x: T = Default::default();
    println!("{:?}", x);
    let y = <T>::default();
    let z: (T, [T; 2], Option<T>, String) = Default::default();
    println!("{:?}{:?}", y, z);
}

fn main() {
    f::<char>();
    f::<&str>();
    f::<f32>();
    f::<Vec<u8>>();
    f::<()>();
    f::<Box<bool>>();
}
