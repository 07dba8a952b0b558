pub trait Shape {
    fn area(&self) -> u32;
    fn corners(&self) -> u32;
    fn perimeter(&self) -> u32;
}

#[no_mangle]
pub fn area_of(shape: &dyn Shape) -> u32 {
    shape.area()
}

#[no_mangle]
pub fn perimeter_of(shape: &dyn Shape) -> u32 {
    shape.perimeter()
}
