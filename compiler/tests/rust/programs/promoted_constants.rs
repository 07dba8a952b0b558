// Borrowed constants outlive their function, and cost nothing however often they are reached.
#[derive(Debug)]
struct Planet {
    name: &'static str,
    moons: &'static [&'static str],
    mass: Option<f32>,
}

static MARS: Planet = Planet { name: "Mars", moons: &["Phobos", "Deimos"], mass: Some(0.107) };
static ALL: [&Planet; 2] = [&MARS, &Planet { name: "Venus", moons: &[], mass: None }];
static LONG: [&str; 4096] = ["name"; 4096];

enum Never {}

fn labels() -> &'static [(&'static str, &'static i64)] {
    &[("day", &(24 * 60)), ("debt", &-1)]
}

fn below<const N: usize>() -> &'static usize {
    if N > 0 { &N } else { &0 }
}

fn before<const N: usize>() {
    if N > 0 {
        println!("{}", N - 1);
    }
}

fn main() {
    let kept = (labels(), below::<3>(), below::<0>());
    before::<0>();
    before::<2>();
    let mut letters = 0;
    for index in 0..5000 {
        letters += LONG[index % 4096].len();
    }
    let Ok(total) = Ok::<usize, Never>(letters);
    println!("{ALL:?} {kept:?} {total}");
}
