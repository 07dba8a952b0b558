// The order in which receivers are tried.
trait A {
    fn f(&self) -> u8 {
        1
    }
    fn s() -> u8 {
        10
    }
}

trait B: A {
    fn f(&self) -> u8 {
        2
    }
}

struct S;
impl A for S {}
impl B for S {}
impl S {
    fn f(&self) -> u8 {
        3
    }
    fn s() -> u8 {
        30
    }
}

fn a<T: A>(t: &T) -> u8 {
    t.f() + T::s()
}

fn b<T: B>(t: T) -> u8 {
    B::f(&t) + <T as A>::f(&t)
}

trait V {
    fn v(self) -> u8;
}

impl V for S {
    fn v(self) -> u8 {
        1
    }
}

impl V for &S {
    fn v(self) -> u8 {
        2
    }
}

impl V for &mut S {
    fn v(self) -> u8 {
        3
    }
}

impl V for &&S {
    fn v(self) -> u8 {
        4
    }
}

#[derive(Clone)]
struct C;
struct NC;
fn id<T>(_: T) {}
fn main() {
    println!("{} {} {} {} {}", S.f(), a(&S), b(S), S::s(), <S as A>::s());
    println!("{} {} {} {} {}", S.v(), (&S).v(), (&mut S).v(), (&&S).v(), (&&&S).v());
    id((&C).clone());
    id((&NC).clone());
    id((&&C).clone());
}
