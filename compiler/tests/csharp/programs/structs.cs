using System;
using System.Collections.Generic;

interface ICounter { void Increment(); int Count { get; } }

struct Counter : ICounter
{
    public int Count { get; private set; }
    public void Increment() => Count++;
}

struct Point : IEquatable<Point>
{
    public int X, Y;
    public Point(int x, int y) { X = x; Y = y; }
    public Point(int both) : this(both, both) { }
    public void Shift(int by) { X += by; this.Y += by; }
    public static Point operator +(Point a, Point b) => new Point(a.X + b.X, a.Y + b.Y);
    public static Point operator -(Point a) => new(-a.X, -a.Y);
    public static Point operator ++(Point a) => a + new Point(1);
    public static bool operator ==(Point a, Point b) => a.Equals(b);
    public static bool operator !=(Point a, Point b) => !a.Equals(b);
    public static implicit operator Point(int both) => new Point(both);
    public static explicit operator double(Point p) => Math.Sqrt(p.X * p.X + p.Y * p.Y);
    public bool Equals(Point other) => X == other.X && Y == other.Y;
    public override bool Equals(object obj) => obj is Point p && Equals(p);
    public override int GetHashCode() => HashCode.Combine(X, Y);
    public override string ToString() => $"({X}, {Y})";
}

struct Line { public Point From, To; public string Label; }

class Holder
{
    public Counter Loose;
    public readonly Counter Frozen;
    public Line Line;
    public static Point Origin = new Point(9);
}

enum Suit { Clubs, Diamonds = 5, Hearts, Spades = Hearts * 2 }
enum Level : byte { Low = 1, High = 200 }
[Flags] enum Access { None = 0, Read = 1, Write = 2, Run = 4 }

class Program
{
    static void Bump<T>(T counter) where T : ICounter { counter.Increment(); Console.Write(counter.Count + " "); }
    static void Bump<T>(ref T counter) where T : ICounter => counter.Increment();
    static int Reach(in Point p) { p.Shift(1); return p.X; }

    static void Main()
    {
        var a = new Point(1, 2);
        var b = a;
        b.Shift(10);
        Point c;
        c.X = 3;
        c.Y = 4;
        c++;
        c += -1;
        Console.WriteLine($"{a} {b} {-(a + b)} {a == b} {(double)c} {Reach(a)} {default(Point)}");

        var counter = new Counter();
        Bump(counter);
        Bump(ref counter);
        ICounter boxed = counter;
        boxed.Increment();
        Bump(boxed);
        Console.WriteLine(counter.Count + " " + ((Counter)boxed).Count);

        var holder = new Holder { Line = { From = { X = 7 }, Label = "l" } };
        holder.Loose.Increment();
        holder.Frozen.Increment();
        holder.Line.To.Shift(2);
        holder.Line.To.Y *= 4;
        Holder.Origin.X--;
        Console.WriteLine($"{holder.Loose.Count} {holder.Frozen.Count} {holder.Line.From} {holder.Line.To} {Holder.Origin}");

        var points = new Point[3];
        int i = 0;
        points[i++].X = i;
        points[i++].Shift(5);
        points[^1] = 8;
        var list = new List<Point>(points);
        list[0].Shift(100);
        Console.WriteLine(string.Join(" ", list) + list.Contains(new Point(5)) + list.IndexOf(8));

        object line = holder.Line;
        Console.WriteLine($"{line} {line.Equals(holder.Line)} {line.Equals(new Line())} {line is ValueType} {ReferenceEquals(a, a)}");

        Suit suit = Suit.Hearts;
        Console.WriteLine($"{suit} {(int)Suit.Spades} {(Suit)5} {(Suit)7} {suit > Suit.Clubs} {suit - Suit.Diamonds} {--suit} {default(Suit)} {suit:D}");
        Access access = Access.Read | Access.Run;
        Console.WriteLine($"{access} {access & ~Access.Read} {access.HasFlag(Access.Write)} {(Access)9} {Level.High} {(access & Access.Write) == 0}");
        Console.WriteLine(string.Join(",", Enum.GetValues<Suit>()) + Enum.Parse<Level>("Low") + suit.CompareTo(Suit.Spades) + suit.Equals(Suit.Diamonds));
        object number = 5;
        Console.WriteLine((int)number + 1);
        Console.WriteLine((long)number);
    }
}
