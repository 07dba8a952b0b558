use std::mem::size_of;

fn store<T>(seen: &mut Vec<usize>) {
    if !seen.contains(&size_of::<T>()) {
        seen.push(size_of::<T>());
    }
}

fn main() {
    let mut seen = Vec::new();
    store::<u8>(&mut seen);
    store::<bool>(&mut seen);
    store::<u32>(&mut seen);
    store::<char>(&mut seen);
    store::<u64>(&mut seen);
    store::<f64>(&mut seen);
    store::<Box<u8>>(&mut seen);
    store::<(u32, u32)>(&mut seen);
    println!("{}", seen.len());
    println!("{:?}", seen);
}
