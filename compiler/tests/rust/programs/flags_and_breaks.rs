// Guards on variables, and `break` with each kind of value.
fn id<T>(x: T) -> T {
    x
}

fn main() {
    let mut found = false;
    for i in 0..3 {
        if i == 2 {
            found = true
        }
    }
    if found {
        id(1u8);
    }
    let verbose = true;
    if verbose {
        id(1u16);
    }
    let n = 5;
    if n > 3 {
        id(1u32);
    }
    let mut k = 0;
    k += 1;
    match k {
        0 => {
            id(1i8);
        }
        _ => {}
    }
    let _ = loop {
        break -1;
    };
    let t = loop {
        break (1, 2);
    };
    let r = loop {
        break &t;
    };
    let z = loop {
        break *r;
    };
    let a = loop {
        break [1];
    };
    id(a);
    id(z);
}
