struct Wrap<T>(T);

fn settle<A: Copy, B>(seed: A, _last: B, turns: u32) {
    if turns > 0 {
        settle(seed, Wrap(seed), turns - 1);
    }
}

fn main() {
    settle(1u8, true, 1000);
}
