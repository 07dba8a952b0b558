/** Programs as an instructor might write them. `oracle/tests/pasted.oracle.test.ts` checks their keys. */
export const RUST = `use std::fmt::Debug;

#[derive(Debug)]
struct Wrap<T>(T);

struct Pair<A, B>(A, B);

impl<A: Clone, B> Pair<A, B> {
    fn with<C>(&self, other: C) -> (A, C) {
        (self.0.clone(), other)
    }
}

trait Shape {
    fn area(&self) -> f64;
    fn show(&self) {
        println!("area: {:.1}", self.area());
    }
}

struct Square(f64);

impl Shape for Square {
    fn area(&self) -> f64 { self.0 * self.0 }
}

fn wrap<T: Debug>(x: T) -> Wrap<T> { Wrap(x) }

fn twice<Item: Debug>(x: Item) -> Wrap<Wrap<Item>> { wrap(wrap(x)) }

fn main() {
    let pair = Pair(1u8, "x");
    println!("{:?} {:?}", pair.with(true), pair.with([1, 2]));
    println!("{:?}", twice(-3));
    Square(2.0).show();
    print!("done");
}
`;

export const RUNAWAY = `fn nest<T>(x: T, n: u32) -> u32 {
    if n == 0 { 0 } else { 1 + step(vec![x], n - 1) }
}

fn step<U>(y: U, n: u32) -> u32 { nest(y, n) }

fn main() { println!("{}", nest(1u8, 3)); }
`;

export const JAVA = `import java.util.*;

public class Zoo {
    static class A {}
    static class B extends A implements Comparable<B> {
        public int compareTo(B other) { return 0; }
    }
    static class Node<Val extends A> { Val value; Val getValue() { return value; } }
    static void show(Object item) { System.out.println("error: " + item); }
    static <T> void show(List<T> items) { System.out.println("list: " + items); }

    public static void main(String[] args) {
        Node<B> node = new Node<>();
        node.value = new B();
        B narrow = node.getValue();
        A wide = node.getValue();
        List<Long> xs = new ArrayList<>();
        xs.add(3L);
        for (long x : xs) show(x);
        show(xs);
        Iterator<Long> it = xs.iterator();
        long twice = it.next() + xs
            .get(0);
        List raw = xs;
        raw.add("s");
        Long bad = xs.get(1);
    }
}
`;

export const HASKELL = `data Tree a = Leaf | Node (Tree a) a (Tree a) deriving (Show, Eq)

insert :: Ord a => a -> Tree a -> Tree a
insert x Leaf = Node Leaf x Leaf
insert x t@(Node l y r)
  | x == y = t
  | x < y = Node (insert x l) y r
  | otherwise = Node l y (insert x r)

mean :: (Integral a, Show a)
     => [a] -> String
mean xs = show (sum xs \`div\` 2) ++ show [xs]

main :: IO ()
main = do
  print (foldr insert Leaf [3, 1 :: Int])
  putStrLn (mean [1, 2, 3 :: Int])
`;
