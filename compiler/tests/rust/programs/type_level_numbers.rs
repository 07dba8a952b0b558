// Associated types that compute.
struct Z;
struct S<N>(std::marker::PhantomData<N>);
trait Nat {
    const V: u32;
    type Double: Nat;
    fn v() -> u32 {
        Self::V
    }
}

impl Nat for Z {
    const V: u32 = 0;
    type Double = Z;
}

impl<N: Nat> Nat for S<N> {
    const V: u32 = N::V + 1;
    type Double = S<S<N::Double>>;
}

fn d<N: Nat>() -> u32 {
    <<N::Double as Nat>::Double as Nat>::v() + N::Double::v()
}

fn main() {
    println!("{}", d::<S<S<Z>>>());
}
