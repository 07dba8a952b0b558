// A boxed tree, matched by value, by reference and mutably.
#[derive(Debug)]
enum Tree<T> {
    Leaf,
    Node(Box<Tree<T>>, T, Box<Tree<T>>),
}

impl<T: Ord + std::fmt::Display> Tree<T> {
    fn insert(self, x: T) -> Self {
        match self {
            Tree::Leaf => Tree::Node(Box::new(Tree::Leaf), x, Box::new(Tree::Leaf)),
            Tree::Node(l, v, r) => {
                if x < v {
                    Tree::Node(Box::new(l.insert(x)), v, r)
                } else {
                    Tree::Node(l, v, Box::new((*r).insert(x)))
                }
            }
        }
    }
    fn ins(&mut self, x: T) {
        match self {
            Tree::Leaf => *self = Tree::Leaf.insert(x),
            Tree::Node(l, v, _) if x < *v => l.ins(x),
            Tree::Node(_, _, r) => r.ins(x),
        }
    }
    fn depth(&self) -> usize {
        match *self {
            Tree::Leaf => 0,
            Tree::Node(ref l, _, ref r) => 1 + l.depth().max(r.depth()),
        }
    }
    fn print(&self) {
        if let Tree::Node(l, v, r) = self {
            l.print();
            print!("{} ", v);
            r.as_ref().print();
        }
    }
}

fn main() {
    let mut t = Tree::Leaf;
    for x in [5, 2, 8] {
        t = t.insert(x);
    }
    t.ins(1);
    t.print();
    println!("{}", t.depth());
}
