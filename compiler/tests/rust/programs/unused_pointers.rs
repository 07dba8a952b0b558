// Which closures, pointers and vtables get instances when nothing calls them.
fn id<T>(x: T) -> T { x }
fn apply<F: Fn()>(f: F) { f() }
trait S {
    fn a(&self) {}
    fn b(&self)
    where
        Self: Sized,
    {
    }
}
impl S for u8 {}
impl S for u16 {}
impl S for u32 {}
impl S for u64 {}
impl S for i8 {}
impl S for i16 {}
impl S for i32 {}
fn never() -> ! { loop {} }
fn erase<T: S>(x: &T) -> &dyn S { x }
struct Counter(u32);
impl Iterator for Counter {
    type Item = u32;
    fn next(&mut self) -> Option<u32> {
        self.0 += 1;
        (self.0 < 4).then(|| self.0)
    }
}
struct Idle(u32);
impl Iterator for Idle {
    type Item = u32;
    fn next(&mut self) -> Option<u32> { None }
}
#[derive(Debug)]
struct K<T>(T);
impl<T> Clone for K<T> {
    fn clone(&self) -> Self { todo!() }
}
fn main() {
    if false {
        apply(|| {
            id(1u8);
        });
        let _: &dyn S = &1u8;
        let _: fn(u16) -> u16 = id;
    }
    let _: &dyn S = &1u16;
    let _ = &1u32 as &dyn S;
    &1u64 as &dyn S;
    let unused: fn(u32) -> u32 = id;
    let _: fn(u64) -> u64 = id;
    id::<i8> as fn(i8) -> i8;
    let _: fn() = || {
        id(1i16);
    };
    let lazy = (0..3).map(|x| id(x as i64));
    let flag = false;
    let f = || {
        if flag {
            id('c');
        }
    };
    f();
    let g = || {
        if false {
            id(1.0f32);
        }
    };
    g();
    None::<u8>.map(|_| id(()));
    erase(&1i8);
    let h: Box<dyn FnOnce()> = Box::new(|| {
        id("s");
    });
    let unused_arr: [&dyn S; 1] = [&1i16];
    let _p = &(&1i32 as &dyn S);
    println!("{}", Counter(0).zip(Counter(0).skip(1)).map(|(a, b)| a * b).filter(|x| x % 3 == 0).sum::<u32>());
    let _m = Idle(0).map(|x| x).peekable();
    let k = K(1u8);
    let c = move || {
        let _ = &k;
    };
    if id(false) {
        let _d = c.clone();
    }
    let e = || {
        return;
        id(1u128);
    };
    e();
    let z: fn() -> ! = || never();
    if id(false) {
        z();
        id(1i128);
    }
}
