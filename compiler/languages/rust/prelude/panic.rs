use crate::fmt::Debug;
use crate::intrinsics::{abort, write_error};

pub(crate) fn fail(message: &str) -> ! {
    write_error(message);
    abort()
}

pub(crate) fn bad_index(index: usize, length: usize, heading: &str) -> ! {
    eprintln!("{heading}index out of bounds: the len is {length} but the index is {index}");
    abort()
}

pub(crate) fn comparison_failed<A: Debug + ?Sized, B: Debug + ?Sized>(
    heading: &str,
    detail: String,
    left: &A,
    right: &B,
) -> ! {
    let separator = if detail.is_empty() { "" } else { ": " };
    eprintln!("{heading}{separator}{detail}\n  left: {left:?}\n right: {right:?}");
    abort()
}

/// Takes what `main` returned.
pub(crate) fn report<E: Debug>(result: Result<(), E>) {
    if let Err(error) = result {
        eprintln!("Error: {error:?}");
        abort()
    }
}

/// For what depends on a value, and so can be refused only while the program runs.
pub(crate) fn unsupported(what: &str) -> ! {
    write_error("unsupported: ");
    write_error(what);
    fail(" is outside the supported subset\n")
}
