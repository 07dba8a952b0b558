// `?` converts its error with `From`. The last line uses a bad index.
#[derive(Debug)]
enum E {
    A(u8),
    B,
}

struct MyErr;
impl From<MyErr> for E {
    fn from(_: MyErr) -> Self {
        E::B
    }
}

fn a(x: u8) -> Result<u8, MyErr> {
    if x > 1 {
        Ok(x)
    } else {
        Err(MyErr)
    }
}

fn b<T: Into<u8>>(x: T) -> Result<u8, E> {
    let y = a(x.into())?;
    if y > 5 {
        return Err(E::A(y));
    }
    Ok(y)
}

fn main() {
    println!("{:?} {:?} {:?}", b(0u8), b(true), b(9));
    let v: Vec<u8> = Vec::new();
    println!("{}", v[0]);
}
