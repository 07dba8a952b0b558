using System;
using System.Collections.Generic;

class Animal { public virtual string Name => "animal"; public int Legs = 4; }
class Dog : Animal { public override string Name => "dog"; }
struct Meters : IComparable<Meters>
{
    public double Value;
    public int CompareTo(Meters other) => Value.CompareTo(other.Value);
    public override string ToString() => Value + " m";
}
struct Cell<T> { public T Value; public T Get() => Value; }
enum Colour { Red, Green }

interface ISource<out T> { T Next(); }
interface ISink<in T> { void Put(T item); }
class Kennel : ISource<Dog> { public Dog Next() => new Dog(); }
class Printer<T> : ISink<T> { public void Put(T item) => Console.WriteLine("put " + item + " as " + typeof(T).Name); }
interface IConvert<T> { T Convert(); }
class Both : IConvert<int>, IConvert<string>
{
    int IConvert<int>.Convert() => 1;
    string IConvert<string>.Convert() => "one";
}

class Tally<T>
{
    public static int Count;
    public static readonly string Label = typeof(T).Name;
    static Tally() => Console.WriteLine("static " + typeof(T));
    public Tally() { Count++; }
}

class Tree<T> where T : IComparable<T>
{
    private class Node { public T Item; public Node Left, Right; }
    private Node root;

    public void Add(T item) => Add(ref root, item);
    private static void Add(ref Node node, T item)
    {
        if (node == null) node = new Node { Item = item };
        else if (item.CompareTo(node.Item) < 0) Add(ref node.Left, item);
        else Add(ref node.Right, item);
    }

    public override string ToString() => Show(root).Trim();
    private static string Show(Node node) => node is null ? "" : Show(node.Left) + node.Item + " " + Show(node.Right);
}

abstract class Visitor { public abstract string Visit<T>(T item) where T : struct; }
class Namer : Visitor { public override string Visit<T>(T item) => typeof(T).Name + "=" + item; }

class Pair<A, B>(A first, B second)
{
    public A First { get; } = first;
    public B Second => second;
    public Pair<B, A> Swap() => new(Second, First);
    public Pair<A, C> With<C>(C other) => new Pair<A, C>(First, other);
}

class Grid<T>
{
    private readonly T[,] cells = new T[2, 3];
    public T this[int row, int column] { get => cells[row, column]; set => cells[row, column] = value; }
    public int Size => cells.Length * 10 + cells.GetLength(1);
}

static class Extensions
{
    public static T Second<T>(this IList<T> items) => items[1];
    public static bool IsDefault<T>(this T value) => EqualityComparer<T>.Default.Equals(value, default);
}

class Program
{
    static T Max<T>(T a, T b) where T : IComparable<T> => a.CompareTo(b) >= 0 ? a : b;
    static void Swap<T>(ref T a, ref T b) { T t = a; a = b; b = t; }
    static T Make<T>() where T : new() => new T();
    static string Describe<T>(T x) where T : Animal => x.Name + x.Legs;
    static U Widen<T, U>(T x) where T : U => x;
    static T Cast<T>(object x) => (T)x;
    static T As<T>(object x) where T : class => x as T;
    static string Which<T>(T x) => "generic";
    static string Which(int x) => "int";
    static string Which<T>(List<T> x) => "list";
    static string Through<T>(T x) => Which(x);
    static string Info<T>(T x = default) => $"{typeof(T).Name} {typeof(T).IsValueType} [{x}] {x == null} {x is int} {typeof(T) == typeof(string)}";

    static void Main()
    {
        Console.WriteLine($"{Max(1, 2)} {Max("a", "b")} {Max(1, 2.5)} {Max(new Meters { Value = 2 }, new Meters())}");
        int x = 1, y = 2;
        string[] names = { "a", "b" };
        Swap(ref x, ref y);
        Swap(ref names[0], ref names[1]);
        Console.WriteLine(x + names[0] + Make<int>() + Make<Dog>().Name + Make<Cell<long>>().Get() + Describe(new Dog()));
        Console.WriteLine($"{Widen<Dog, Animal>(new Dog()).Name} {Widen<int, object>(3)} {Cast<int>(4)} {Cast<string>("s")} {As<Dog>("s") == null}");
        Console.WriteLine(Which(1) + Which(1L) + Which(new List<int>()) + Through(1));
        Console.WriteLine(Info<int>() + Info<string>() + Info(Colour.Green) + Info<Cell<Dog>>() + Info(new int[0]) + Info('c'));
        Console.WriteLine(Info<byte>() + Info<sbyte>() + Info<short>() + Info<ushort>() + Info<ulong>() + Info<float>() + Info<bool>() + Info<decimal>());
        Console.WriteLine(Info(new KeyValuePair<int, string>(1, "a")) + Info((1, "b")) + Info<List<int>>());

        ISource<Animal> source = new Kennel();
        ISink<Dog> sink = new Printer<Animal>();
        sink.Put((Dog)source.Next());
        object printer = new Printer<object>();
        Console.WriteLine($"{printer is ISink<string>} {printer is ISink<int>} {((IConvert<int>)new Both()).Convert()} {((IConvert<string>)new Both()).Convert()}");

        new Tally<int>();
        new Tally<string>();
        new Tally<string>();
        Console.WriteLine($"{Tally<int>.Count} {Tally<string>.Count} {Tally<Dog>.Count} {Tally<Dog>.Label}");

        var tree = new Tree<string>();
        foreach (var word in "the quick brown fox".Split(' ')) tree.Add(word);
        var numbers = new Tree<int>();
        foreach (int n in new[] { 3, 1, 2 }) numbers.Add(n);
        Visitor visitor = new Namer();
        Console.WriteLine($"{tree} {numbers} {visitor.Visit(1)} {visitor.Visit(Colour.Red)}");

        var pair = new Pair<int, string>(1, "one").Swap().With(2.5);
        var grid = new Grid<int>();
        grid[1, 2] += 5;
        Console.WriteLine($"{pair.First} {pair.Second} {pair} {grid[1, 2]} {grid.Size} {names.Second()} {new List<int> { 1, 2 }.Second()} {0.IsDefault()} {"".IsDefault()}");
        Animal[] animals = new Dog[1];
        animals[0] = new Animal();
    }
}
