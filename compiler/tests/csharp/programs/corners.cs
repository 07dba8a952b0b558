// Text that the grammar misreads, and rules that are easy to miss.
using System;
using System.Collections;
using System.Collections.Generic;

interface ICounter { void Increment(); }
struct Counter : ICounter { public int Count; public void Increment() => Count++; }
enum Side { Left, Right }

class Holder<T> where T : ICounter
{
    public T[] Items = new T[1];
    public T Field;
    public readonly T Frozen;
    public T Property { get; set; }

    public void IncrementAll()
    {
        Items[0].Increment();
        Field?.Increment();
        Frozen.Increment();
        Property.Increment();
    }
}

class Tree<T> : IEnumerable<Tree<T>.Node>
{
    public class Node { public Node Next; }
    public IEnumerator<Node> GetEnumerator() { yield return new Node(); }
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}

class Program
{
    static string Both(bool left, bool right) => $"{left}/{right}";
    static int Product(int value) => value;
    static T Unbox<T>(object value) => (T)value;

    static void Main()
    {
        int a = 2, b = 3, required = 1, partial = required + 1;
        string none = null;
        Console.WriteLine($"{(a) * (b) - (a) + -(b)} {Product(a * b)} {Both(a < b, b > a)} {a < b >> 1} {partial + none?.Length ?? 7}");
        Console.WriteLine($"{none is null || a > b} {a is not 1 or 2 && b is > 2 and < 4} {(a is 2 ? "t" : "f")} {{{a}}}");
        foreach (Action<int> action in new List<object> { (Action<int>)Console.WriteLine }) action(a);
        foreach (var first in new Tree<int>()) for (Tree<int>.Node node = first; node != null; node = node.Next) Console.WriteLine(node);

        var holder = new Holder<Counter>();
        holder.IncrementAll();
        Console.WriteLine($"{holder.Items[0].Count} {holder.Field.Count} {holder.Frozen.Count} {holder.Property.Count}");
        Console.WriteLine($"{Unbox<int>(Side.Right)} {Unbox<Side>(0)} {typeof(List<int>).Namespace}");
    }
}
