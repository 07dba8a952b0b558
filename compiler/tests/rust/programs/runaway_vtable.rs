// Nothing calls `wrap`, but each vtable needs it, and it needs the next vtable.
trait Layer {
    fn wrap(self: Box<Self>) -> Box<dyn Layer>;
}

struct Wrapped<T>(T);

impl<T: 'static> Layer for Wrapped<T> {
    fn wrap(self: Box<Self>) -> Box<dyn Layer> { Box::new(Wrapped(*self)) }
}

fn main() {
    let _layer: Box<dyn Layer> = Box::new(Wrapped(1u8));
}
