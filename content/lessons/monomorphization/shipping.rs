struct Parcel<T>(T);

fn label<T>(item: T) -> T {
    item
}

fn pack<T>(item: T) -> Parcel<T> {
    Parcel(label(item))
}

fn ship<T>(item: T) -> Parcel<Parcel<T>> {
    pack(pack(item))
}

fn recall<T>(item: T) -> Option<T> {
    label(Some(item))
}

fn main() {
    ship(7u8);
    pack(9u8);
    label(2.5f64);
    label(1u64);
}
