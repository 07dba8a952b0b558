// The names that Roslyn gives to closures and iterators depend on scopes, and on positions of members.
using System;
using System.Collections.Generic;

class Holder { public Func<int> Source; }

record Tagged<T>(T Value)
{
    public IEnumerable<T> Once() { yield return Value; }
}

class Repeater<T>(T item, int times)
{
    private int left = times;

    public IEnumerable<T> All() { while (left-- > 0) yield return item; }

    public int Mixed()
    {
        int total = 0;
        int Add(int amount) => total += amount + left;
        Func<int> remaining = () => left;
        return Add(2) + remaining();
    }
}

class Program
{
    static int Run(Func<int> source) => source();

    static int Scopes<T>(T value)
    {
        var holder = new Holder { Source = () => 1 };
        return Run(() => 2) + holder.Source() + Run(() => value == null ? 0 : 3);
    }

    static IEnumerable<T> Deferred<T>(T value)
    {
        return Yield();
        IEnumerable<T> Yield() { yield return value; }
    }

    static void Main()
    {
        var repeater = new Repeater<char>('r', 2);
        Console.WriteLine(string.Concat(new Tagged<int>(1).Once()) + string.Concat(repeater.All()) + string.Concat(Deferred("d")));
        Console.WriteLine(repeater.Mixed() + " " + Scopes(0.5));
    }
}
