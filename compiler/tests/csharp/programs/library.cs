using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;

class Resource<T>(T name) : IDisposable { public void Dispose() => Console.Write($"~{name} "); }
struct Mark : IDisposable { public void Dispose() => Console.Write("~mark "); }
record Person(string Name, int Age);

struct Celsius(double degrees) : IFormattable
{
    public override string ToString() => "plain";
    string IFormattable.ToString(string format, IFormatProvider provider) => degrees.ToString(format, CultureInfo.InvariantCulture) + " C";
}

class Zeroed<T> { public static int Count = 0; public static T Last = default(T); }
enum Day { Mon = 1, Tue }

class Program
{
    static IEnumerable<int> Guarded<T>(T name)
    {
        using var outer = new Resource<T>(name);
        Action early = () => outer.Dispose();
        for (int i = 0; ; i++)
        {
            using (new Mark())
            {
                if (i == 1) continue;
                yield return i;
            }
        }
    }

    static int Returning()
    {
        using (Resource<int> a = new(1), b = null, c = new(3)) return 7;
    }

    static void Main()
    {
        Console.WriteLine(string.Join(",", Guarded("g").Take(2)) + Returning());
        var people = new[] { new Person("Cy", 30), new Person("Al", 41), new Person("Bo", 30) };
        Console.WriteLine(string.Join(" ", people.OrderByDescending(p => p.Age).ThenBy(p => p.Name).Select(p => p.Name)));
        Console.WriteLine($"{people.Sum(p => p.Age)} {people.Sum(p => p.Age / 4.0)} {people.Skip(1).Reverse().Last().Name} {people.Select(p => p.Age).Distinct().Aggregate((a, b) => a * b)} {people.Contains(new Person("Al", 41))}");

        var chain = new LinkedList<string>(new[] { "b", "d" });
        chain.AddFirst("a");
        chain.AddAfter(chain.Find("b"), "c");
        chain.RemoveLast();
        var counts = new Dictionary<string, int>(StringComparer.OrdinalIgnoreCase) { ["one"] = 1 };
        Console.WriteLine($"{string.Concat(chain)} {chain.Last.Previous.Value} {counts["ONE"]} {new Celsius(21.55)} {new Celsius(3):F1}");
        Console.WriteLine(new Celsius(0));

        foreach (Day day in Enum.GetValues(typeof(Day))) Console.Write(day + " " + Zeroed<Day>.Last + Zeroed<string>.Count++ + " ");
        IList<object> covariant = new[] { "s" };
        Console.WriteLine(covariant[0]);
    }
}
