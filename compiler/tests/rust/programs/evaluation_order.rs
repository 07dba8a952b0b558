// Copies, aliasing, and the order in which operands are evaluated.
fn id<T>(x: T) -> T {
    x
}

fn main() {
    let a = [1, 2, 3];
    let b = a;
    let mut c = a;
    c[0] = 9;
    let [x, y, z] = c;
    let mut t = (a, b);
    t.0[1] = t.1[2] + x;
    let r = &mut t;
    r.1 = r.0;
    println!("{:?} {y} {z} {:?}", t, a);
    let mut p = (1, 2);
    p = (p.1, p.0);
    let mut q = [1, 2];
    q = [q[1], q[0]];
    let mut i = 0;
    let s = [
        i,
        {
            i += 1;
            i
        },
        i + {
            i = 10;
            i
        },
    ];
    println!("{p:?} {q:?} {s:?}");
    let mut o = Some(1);
    if let Some(v) = &mut o {
        *v += 1
    }
    while let Some(k) = o {
        o = if k > 4 { None } else { Some(k + 1) };
        print!("{k}")
    }
    let mut n = 5u8;
    match n {
        ref mut m => *m += 1,
    }
    println!("{n}");
    let x = 5;
    let x = x * 2;
    {
        let x = "s";
        id(x);
    }
    println!("{x}");
    let mut bx = Box::new((1, 2));
    bx.0 += 1;
    *bx = (bx.1, bx.0);
    let (l, _) = *bx;
    println!("{l} {bx:?}");
    println!("{}", -7 / 2 + -7 % 2 - (1 << 4 >> 2) * (3 & 1 | 4 ^ 2));
    println!("{} {}", 7.0 / 2.0 as f32, !0u8 as i8 as u32);
    println!("{}", 1.0 / 3.0 + 1e100);
}
