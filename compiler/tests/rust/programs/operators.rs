// Arithmetic, indexing and dereferencing through their traits.
use std::marker::PhantomData;
use std::ops::{Add, AddAssign, Deref, DerefMut, Index, IndexMut, Mul, Neg, Not, Shl, Sub};

#[derive(Debug, Clone, Copy, PartialEq, Default)]
struct Vec2<T> {
    x: T,
    y: T,
}

impl<T: Add<Output = T>> Add for Vec2<T> {
    type Output = Self;
    fn add(self, other: Self) -> Self::Output {
        Vec2 { y: self.y + other.y, x: self.x + other.x }
    }
}

impl<T: Mul<Output = T> + Copy> Mul<T> for Vec2<T> {
    type Output = Vec2<T>;
    fn mul(self, k: T) -> Vec2<T> {
        Vec2 { x: self.x * k, y: self.y * k }
    }
}

impl<T: Neg> Neg for Vec2<T> {
    type Output = Vec2<T::Output>;
    fn neg(self) -> Self::Output {
        Vec2 { x: -self.x, y: -self.y }
    }
}

impl<T: AddAssign> AddAssign for Vec2<T> {
    fn add_assign(&mut self, Vec2 { x, y }: Self) {
        self.x += x;
        self.y += y;
    }
}

fn sum<T: Add<Output = T> + Default + Copy>(items: &[T]) -> T {
    let mut total = T::default();
    for &item in items {
        total = total + item;
    }
    total
}

fn difference<T>(a: &T, b: &T) -> T
where
    for<'a> &'a T: Sub<&'a T, Output = T>,
{
    a - b
}

fn mask<T: Shl<u32, Output = T> + Not<Output = T> + From<u8>>(bits: u32) -> T {
    !(!T::from(0) << bits)
}

#[derive(Debug)]
struct Matrix<T, const R: usize, const C: usize>([[T; C]; R]);

impl<T, const R: usize, const C: usize> Index<(usize, usize)> for Matrix<T, R, C> {
    type Output = T;
    fn index(&self, (row, column): (usize, usize)) -> &T {
        &self.0[row][column]
    }
}

impl<T, const R: usize, const C: usize> IndexMut<(usize, usize)> for Matrix<T, R, C> {
    fn index_mut(&mut self, (row, column): (usize, usize)) -> &mut T {
        &mut self.0[row][column]
    }
}

impl<T: Copy + Default, const R: usize, const C: usize> Matrix<T, R, C> {
    fn transpose(&self) -> Matrix<T, C, R> {
        let mut result = Matrix([[T::default(); R]; C]);
        for r in 0..R {
            for c in 0..C {
                result[(c, r)] = self[(r, c)];
            }
        }
        result
    }
}

enum Metres {}
struct Tagged<T, Unit>(T, PhantomData<Unit>);

impl<T, U> Deref for Tagged<T, U> {
    type Target = T;
    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T, U> DerefMut for Tagged<T, U> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.0
    }
}

fn length(text: &str) -> usize {
    text.len()
}

fn main() {
    let mut v = Vec2 { x: 1, y: 2 } * 3 + -Vec2 { x: 10, ..Default::default() };
    v += v;
    println!("{v:?} {:?}", sum(&[Vec2 { x: 0.5, y: 0.25 }; 3]));
    println!("{} {}", sum(&[1u64, 2, 3]), difference::<i16>(&3, &10));
    println!("{} {:#b}", mask::<u16>(5), mask::<i64>(3));
    let matrix = Matrix([[1u8, 2, 3], [4, 5, 6]]);
    println!("{:?}", matrix.transpose().transpose().transpose());

    let mut name: Tagged<String, Metres> = Tagged(String::new(), PhantomData);
    name.push_str("abc");
    let count: Tagged<_, ()> = Tagged(Box::new(4), PhantomData);
    println!("{} {} {}", length(&name), **count + 1, &2 * &3 + &1);
}
