fn cell<A, B, C>() {}

fn row<A, B>() {
    cell::<A, B, u8>(); cell::<A, B, u16>();
    cell::<A, B, u32>(); cell::<A, B, u64>();
}

fn sheet<A>() {
    row::<A, u8>(); row::<A, u16>(); row::<A, u32>(); row::<A, u64>();
}

fn main() {
    sheet::<u8>(); sheet::<u16>(); sheet::<u32>(); sheet::<u64>();
}
