pub trait Shape {
    fn area(&self) -> u32;
    fn corners(&self) -> u32;
    fn perimeter(&self) -> u32;
}

pub fn area_of(shape: &dyn Shape) -> u32 {
    shape.area()
}

pub fn perimeter_of(shape: &dyn Shape) -> u32 {
    shape.perimeter()
}
