struct Left<T>(T);
struct Right<T>(T);

fn plan<T>() { draft::<Left<T>>(); draft::<Right<T>>(); }
fn draft<T>() { edit::<Left<T>>(); edit::<Right<T>>(); }
fn edit<T>() { proof::<Left<T>>(); proof::<Right<T>>(); }
fn proof<T>() { publish::<Left<T>>(); publish::<Right<T>>(); }
fn publish<T>() {}

fn main() {
    plan::<u8>();
}
