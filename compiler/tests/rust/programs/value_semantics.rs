// Where every field is a slot and every aggregate a block, a copy must still share nothing.
use std::mem;

#[derive(Clone, Copy, Debug, PartialEq, Default)]
struct Point {
    x: i32,
    y: f64,
}

#[derive(Clone, Copy, Debug)]
struct Segment {
    ends: [Point; 2],
    label: Option<(u8, Point)>,
}

const ORIGIN: Point = Point { x: 0, y: 0.5 };
const NAMES: [(&str, &[u128]); 2] = [("none", &[]), ("wide", &[1 << 100, 7])];
static GRID: [[u8; 2]; 2] = [[1, 2], [3, 4]];

fn twice<T: Copy>(item: T) -> (T, T) {
    (item, item)
}

fn overwrite<T: Copy>(target: &mut T, source: &T) {
    *target = *source;
}

fn shifted(mut point: Point) -> Point {
    point.x += 100;
    point
}

fn is_far(point: Point) -> bool {
    shifted(point).x > 1000
}

fn spoil(mut row: [usize; 2]) -> usize {
    row[1] = 99;
    1
}

fn bump(counter: &mut i128) {
    *counter -= 1 << 70;
}

fn main() {
    let (mut first, second) = twice(Segment { ends: [ORIGIN; 2], label: Some((1, ORIGIN)) });
    first.ends[0].x = 1;
    if let Some((_, point)) = &mut first.label {
        point.y = 2.5;
    }
    println!("{first:?}\n{second:?}\n{ORIGIN:?}");

    let mut copy = ORIGIN;
    overwrite(&mut copy, &first.ends[0]);
    copy.x += 1;
    println!("{} {} {}", copy.x, first.ends[0].x, shifted(ORIGIN).x + ORIGIN.x);

    // A value that is read for the last time, but again in the next turn or the next arm.
    let start = Point { x: 5, y: 0.0 };
    for _ in 0..2 {
        print!("{} ", shifted(start).x);
    }
    match Some(Point { x: 7, y: 0.0 }) {
        Some(point) if is_far(point) => println!("far"),
        Some(Point { x, .. }) => println!("{x}"),
        None => {}
    }
    let row = [3, 4];
    let kept = Point { x: 9, y: 0.0 };
    let seen = &kept;
    println!("{} {} {}", row[spoil(row)], shifted(kept).x, seen.x);

    let whole @ (mut part, _) = (ORIGIN, 1);
    part.x = 6;
    println!("{} {}", whole.0.x, part.x);

    let mut rows = [[ORIGIN; 2]; 2];
    rows[0][1].x = 8;
    let mut others = [ORIGIN; 2];
    others.copy_from_slice(&rows[0]);
    others[1].x += 1;
    let [head, tail @ ..] = rows;
    let mut tail = tail;
    tail[0][0].x = 3;
    println!("{} {} {} {} {}", head[1].x, others[1].x, rows[1][1].x, rows[1][0].x, tail[0][0].x);

    let mut points = vec![ORIGIN; 3];
    points[0].x = 1;
    points.insert(0, points[0]);
    points[1].x = 2;
    let removed = points.remove(0);
    let [left, .., right] = &mut points[..] else { return };
    mem::swap(left, right);
    let old = mem::replace(&mut points[1], removed);
    points[1].x += 10;
    println!("{points:?} {old:?} {removed:?} {:?}", mem::take(&mut copy));

    let mut big = -5i128;
    let before = big;
    bump(&mut big);
    let mut small = 255;
    let alias = twice(small);
    *(&mut small) += 1;
    println!("{before} {big} {small} {alias:?} {:?}", twice(u64::MAX));

    let mut grid = GRID;
    grid[1][1] = 0;
    println!("{grid:?} {GRID:?} {NAMES:?} {copy:?}");
}
