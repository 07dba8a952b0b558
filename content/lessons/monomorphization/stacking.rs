fn plan<T>() { draft::<T>(); draft::<Box<T>>(); }
fn draft<T>() { edit::<T>(); edit::<Box<T>>(); }
fn edit<T>() { proof::<T>(); proof::<Box<T>>(); }
fn proof<T>() { publish::<T>(); publish::<Box<T>>(); }
fn publish<T>() {}

fn main() {
    plan::<u8>();
}
