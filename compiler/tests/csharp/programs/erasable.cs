// Nothing here needs a type argument at run time, so erasure must take all of it.
using System;
using System.Collections.Generic;

interface ICounter { void Bump(); int Count { get; } }
struct Tally : ICounter { int n; public void Bump() { n++; } public int Count => n; }
struct Point : IComparable<Point> {
    public int X, Y;
    public Point(int x, int y) { X = x; Y = y; }
    public int CompareTo(Point other) => (X + Y).CompareTo(other.X + other.Y);
    public override string ToString() => $"({X}, {Y})";
}
struct Pair<A, B> { public A First; public B Second; }
enum Suit { Clubs, Hearts }

class Box<T> {
    public T Value;
    public Box(T value) { Value = value; }
    public virtual T Swap(T next) { T old = Value; Value = next; return old; }
    public Box<R> Map<R>(Func<T, R> f) => new Box<R>(f(Value));
}
class Doubling : Box<int> {
    public Doubling() : base(1) { }
    public override int Swap(int next) => base.Swap(2 * next);
}
class Pile<T> {
    T[] items = new T[2];
    int count;
    public void Push(T item) {
        if (count == items.Length) Array.Resize(ref items, 2 * count);
        items[count++] = item;
    }
    public T this[int index] => items[index];
    public IEnumerable<T> Backwards() { for (int i = count - 1; i >= 0; i--) yield return items[i]; }
}

static class Program {
    static T Max<T>(T a, T b) where T : IComparable<T> => a.CompareTo(b) >= 0 ? a : b;
    static void Swap<T>(ref T a, ref T b) { T t = a; a = b; b = t; }
    static void Sort<T>(T[] all) where T : IComparable<T> {
        for (int i = 1; i < all.Length; i++)
            for (int j = i; j > 0 && all[j].CompareTo(all[j - 1]) < 0; j--) Swap(ref all[j], ref all[j - 1]);
    }
    static int BumpTwice<T>(T counter) where T : ICounter { counter.Bump(); counter.Bump(); return counter.Count; }
    static void BumpAll<T>(T[] all) where T : ICounter { for (int i = 0; i < all.Length; i++) all[i].Bump(); }
    static void BumpRef<T>(ref T one) where T : ICounter => one.Bump();
    static bool TryFirst<T>(List<T> all, T otherwise, out T first) { first = all.Count > 0 ? all[0] : otherwise; return all.Count > 0; }
    static string Show<T>(IEnumerable<T> all) => string.Join(" ", all);

    static void Main() {
        Console.WriteLine($"{Max(3, 7)} {Max(2.5, 1.5)} {Max("a", "b")} {Max(new Point(1, 2), new Point(2, 0))}");
        int a = 1, b = 2; Swap(ref a, ref b);
        var p = new Point(3, 4); Swap(ref p.X, ref p.Y);
        string s = "s", t = "t"; Swap(ref s, ref t);
        Console.WriteLine($"{a} {b} {p} {s} {t}");

        int[] numbers = { 3, 1, 2 }; Sort(numbers); Swap(ref numbers[0], ref numbers[2]);
        char[] letters = "hello".ToCharArray(); Sort(letters);
        Point[] points = { new Point(5, 5), new Point(0, 1) }; Sort(points);
        Console.WriteLine(Show(numbers) + " " + new string(letters) + " " + Show(points));

        var tally = new Tally(); var tallies = new Tally[2];
        BumpAll(tallies); BumpRef(ref tally);
        Console.WriteLine($"{BumpTwice(tally)} {tally.Count} {tallies[1].Count}");

        var box = new Box<Point>(p); var before = box.Value;
        box.Value.X += 10; box.Value.Y = 0;
        var held = new Box<Tally>(tally); held.Value.Bump();
        Box<int> doubling = new Doubling(); doubling.Swap(4); doubling.Value++;
        Console.WriteLine($"{before} {box.Value} {held.Value.Count} {doubling.Swap(0)} {box.Map(q => q.X * 0.5).Value}");

        Pair<int, Pair<Suit, long>> pair = default; pair.First += 2; pair.Second.First = Suit.Hearts;
        var copy = pair; copy.Second.Second = 1L << 40;
        Console.WriteLine($"{pair.First} {pair.Second.First} {pair.Second.Second} {copy.Second.Second}");

        var pile = new Pile<double>(); for (int i = 0; i < 5; i++) pile.Push(i / 2.0);
        Console.WriteLine(Show(pile.Backwards()) + " " + pile[1]);

        var list = new List<int>(numbers); list.AddRange(new[] { 9, 0 }); list.Sort(); list.Remove(2);
        int[] flat = list.ToArray(); flat[0] = 5;
        var ages = new Dictionary<string, int> { ["x"] = 1 }; ages["x"] += 4;
        Console.WriteLine($"{Show(flat)} {list.IndexOf(9)} {TryFirst(list, -1, out int first)} {first} {ages.TryGetValue("y", out a)} {a} {ages["x"]}");
        var (n, word) = (1, "one"); var seen = new HashSet<(int, string)> { (n, word), (1, "one") };
        Console.WriteLine(seen.Count + " " + new List<Point>(points).Contains(new Point(0, 1)));
    }
}
