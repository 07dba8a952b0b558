using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;

class Card : IComparable<Card>
{
    public int Rank { get; init; }
    public required string Tag { get; set; }
    public int CompareTo(Card other) => Rank - other.Rank;
    public override string ToString() => Tag;
}

class ByLength : IComparer<string> { public int Compare(string a, string b) => a.Length.CompareTo(b.Length); }

struct Key<T> : IEquatable<Key<T>>
{
    public T Part;
    public bool Equals(Key<T> other) => Equals(Part, other.Part);
    public override int GetHashCode() => Part.GetHashCode();
}

class Bag<T> : IEnumerable<T>
{
    private T[] items = new T[1];
    public int Count { get; private set; }

    public void Add(T item)
    {
        if (Count == items.Length) Array.Resize(ref items, Count * 2);
        items[Count++] = item;
    }

    public IEnumerator<T> GetEnumerator() => new Walker(this);
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    private class Walker(Bag<T> bag) : IEnumerator<T>
    {
        private int index = -1;
        public T Current => bag.items[index];
        object IEnumerator.Current => Current;
        public bool MoveNext() => ++index < bag.Count;
        public void Reset() => index = -1;
        public void Dispose() => Console.Write("[disposed]");
    }
}

class Program
{
    static void Show<T>(IEnumerable<T> items) => Console.WriteLine(string.Join(" ", items));

    static T Find<T>(Bag<T> bag, T wanted)
    {
        foreach (T item in bag) if (item.Equals(wanted)) return item;
        return default;
    }

    static void Main()
    {
        List<int> numbers = new() { 5, 3, 8 };
        numbers.AddRange(new[] { 1, 9 });
        numbers.Insert(1, 7);
        numbers.Remove(3);
        numbers[0] += 10;
        numbers.Sort();
        Show(numbers);
        Console.WriteLine($"{numbers.Count} {numbers.Capacity} {numbers.BinarySearch(8)} {numbers.Find(n => n > 7)} {numbers.RemoveAll(n => n % 2 == 0)} {numbers[^1]} {numbers}");

        var cards = new List<Card>();
        for (int i = 0; i < 40; i++) cards.Add(new Card { Rank = i * 7 % 5, Tag = "c" + i });
        cards.Sort();
        Show(cards);
        string[] words = { "pear", "fig", "plum", "apple", "kiwi" };
        Array.Sort(words, new ByLength());
        Show<object>(words);

        var ages = new Dictionary<string, int> { ["ann"] = 30, ["bo"] = 25, ["cy"] = 41, ["di"] = 8, ["ed"] = 1 };
        ages.Remove("ann");
        ages.Remove("cy");
        ages.Add("flo", 2);
        ages["gus"] = ages.GetValueOrDefault("none") + 1;
        ages["bo"]++;
        foreach (var (name, age) in ages) Console.Write($"{name}={age} ");
        Show(ages.Keys);
        Show(ages);
        var byKey = new Dictionary<Key<int>, List<string>> { { new Key<int> { Part = 1 }, ["x"] } };
        Console.WriteLine(byKey.TryGetValue(new Key<int> { Part = 1 }, out var found) + found[0] + ages.ContainsValue(26));

        var stack = new Stack<char>("abc");
        var queue = new Queue<double>();
        for (int i = 0; i < 5; i++) queue.Enqueue(i / 2.0);
        Console.WriteLine($"{stack.Pop()} {stack.Peek()} {queue.Dequeue()} {queue.Dequeue()} {queue.Dequeue()} {queue.Count}");
        Show(stack);
        Show(queue);
        var set = new HashSet<int> { 1, 2, 3, 2 };
        set.IntersectWith(new[] { 3, 2, 9 });
        Show(set);

        var bag = new Bag<string> { "x", "y", "z" };
        Console.WriteLine(Find(bag, "y") + Find(new Bag<int> { 1 }, 2));
        foreach (object item in (IEnumerable)bag) break;
        Show(bag);
        var untyped = new ArrayList { 1, 2 };
        foreach (int n in untyped) Console.Write(n);
        Show(Enumerable.Range(1, 9).Where(n => n % 2 == 1).Select(n => n * 0.5).Take(3).ToList());
        Console.WriteLine($"{numbers.Sum()} {words.Max(w => w.Length)} {words.Count(w => w[0] == 'p')} {words.First()} {numbers.Average()} {numbers.Count()}");
        foreach (int n in numbers) numbers.Add(n);
    }
}
