// An associated type with a bound that fixes another.
trait Graph {
    type Node: Copy + PartialEq + std::fmt::Debug;
    type Edges: Iterator<Item = Self::Node>;
    fn edges(&self, n: Self::Node) -> Self::Edges;
}

struct Ring(usize);
impl Graph for Ring {
    type Node = usize;
    type Edges = std::ops::Range<usize>;
    fn edges(&self, n: usize) -> Self::Edges {
        n + 1..(n + 3).min(self.0)
    }
}

fn bfs<G: Graph>(g: &G, s: G::Node) -> Vec<G::Node> {
    let mut seen = vec![s];
    let mut i = 0;
    while i < seen.len() {
        for n in g.edges(seen[i]) {
            if !seen.contains(&n) {
                seen.push(n)
            }
        }
        i += 1
    }
    seen
}

fn main() {
    println!("{:?}", bfs(&Ring(5), 0));
}
