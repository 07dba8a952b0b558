// Literals, comments and delimiters that a grammar could misread.
fn f32<T>(_: T) {}

fn main() {
    f32::<f32>(1.0);
    /* a /* nested */ b */ println!("http://x /* y */ {}", '"');
    // c
 println!(/* k */ "{}{}{}", '\'', "\u{1F600}\x41", r##"a"#b"## /* z */, // t
 );
    let r#type = 1;
    println!("{}", r#type);
    let größe = 2;
    println!("{größe}");
    print!("{}\n", 1_000.5e-1);
    println!{"{}", 0xFFu8};
    println!["{:?}", vec!['a', 'b',]];
    let t = ((1, 2), 3);
    println!("{}", t.0.1);
    assert!(matches!(Some(3), Some(1..=5) | None,));
    }
