// Which type arguments rustc infers: literals, later uses, expected types and coercions.
type Score = u16;
type Twin<T> = (T, T);

struct Meters(u16);
struct Holder<'a, T: ?Sized, Extra = ()>(&'a T, Extra);

fn id<T>(value: T) -> T {
    value
}
fn by_reference<T: ?Sized>(_value: &T) {}
fn same<T>(first: T, _second: T) -> T {
    first
}
fn make<T: Default>() -> T {
    T::default()
}
fn keep<T>(_value: T) {}
fn converted<T: Into<f64>>(value: T) -> f64 {
    value.into()
}
fn flagged<const ON: bool, const STEP: i8>() {}

trait OnlyBytes {
    fn touch(&self) {}
}
impl OnlyBytes for u8 {}

mod geometry {
    pub struct Point<T>(pub T);
    pub fn origin<T: Default>() -> Point<T> {
        Point(super::make())
    }
}

fn main() {
    let late = id(1);
    let _: u64 = late;
    let _: Twin<Score> = id((1, 2));
    id(Meters(id(3)));
    id(2.0);
    let _ = id(5) as i8;

    let owned = String::from("text");
    let _: &str = id(&owned);
    let _: &[bool] = id(&[true]);
    id(&mut [0usize; 2]);
    by_reference("text");
    by_reference(&owned);
    by_reference(&&owned[1..]);
    by_reference(&[1, 2][..]);
    same("text", &owned);
    same(&1i8, &mut 2);

    let mut list = Vec::new();
    keep(list.clone());
    list.push(make());
    list.push('x');
    let position = make();
    keep(list[if true { 0 } else { position }]);
    keep(Holder("text", ()));
    keep(Holder(&1, 1.5f32));
    keep(geometry::origin::<i128>());
    keep((1,));
    keep(if list.is_empty() { return } else { 0..1u8 });

    struct Local;
    fn inner<T>(_: T) {}
    inner(Local);
    9.touch();
    flagged::<true, -3>();
    flagged::<{ 1 > 2 }, 4>();
    println!("{} {} {}", converted(1), converted(2.5f32), 1i64 + make::<i64>());
}
