// Which impl a receiver reaches, through references, boxes and slices.
trait D {
    fn d(&self) -> String;
}

impl D for i32 {
    fn d(&self) -> String {
        "i32".into()
    }
}

impl D for u8 {
    fn d(&self) -> String {
        "u8".into()
    }
}

impl D for f64 {
    fn d(&self) -> String {
        "f64".into()
    }
}

impl<T: D> D for &T {
    fn d(&self) -> String {
        format!("&{}", (**self).d())
    }
}

impl<T: D> D for Option<T> {
    fn d(&self) -> String {
        match self {
            Some(x) => x.d(),
            None => "none".to_string(),
        }
    }
}

impl<A: D, B: D> D for (A, B) {
    fn d(&self) -> String {
        self.0.d() + "," + &self.1.d()
    }
}

impl<T: D> D for [T] {
    fn d(&self) -> String {
        let mut s = String::new();
        for x in self {
            s += &x.d();
        }
        s
    }
}

impl<T: D> D for Box<T> {
    fn d(&self) -> String {
        "box".to_string() + &T::d(self)
    }
}

fn main() {
    println!(
        "{} {} {} {} {} {}",
        1.d(),
        (&1u8).d(),
        (&&2.0).d(),
        Some((1, &2u8)).d(),
        [1, 2].d(),
        Box::new(Box::new(3)).d()
    );
    println!("{}", vec![1.0].d());
}
