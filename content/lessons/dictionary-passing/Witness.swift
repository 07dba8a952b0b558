protocol Weigh {
    func weight() -> Int
}

struct Crate: Weigh {
    var width, height, depth: Int
    func weight() -> Int { width * height * depth }
}

// Compiled once. Its hidden arguments are the address for the result,
// the metadata of T, and the witness table for T: Weigh.
func heavier<T: Weigh>(_ a: T, _ b: T) -> T {
    a.weight() > b.weight() ? a : b
}
