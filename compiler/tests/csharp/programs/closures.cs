using System;
using System.Collections;
using System.Collections.Generic;

int calls = 0;
Func<int, int> square = x => { calls++; return x * x; };
var describe = (int n) => "n=" + n;
Console.WriteLine(describe(Twice(square, 3)) + calls + Twice(s => s + "!", "hi") + Largest(3, 9) + Largest("a", "b"));

var actions = new List<Action>();
for (int i = 0; i < 2; i++) actions.Add(() => Console.Write(i));
foreach (int n in new[] { 7, 8 }) actions.Add(() => Console.Write(n + calls));
actions.ForEach(action => action());
Action<string> print = Console.WriteLine;
Func<object> source = new Func<string>("text".ToUpper);
print(source() + " " + source.GetType().Name);

foreach (var item in Functions.Map(Functions.Repeat("ab", 2), s => s.Length)) Console.Write(item);
foreach (var item in Functions.Map(Functions.Repeat(1.5, 9), Functions.Identity)) { Console.Write(item); break; }
var counter = Functions.Remember('a');
Console.WriteLine($"{counter('b')}{counter('c')} {Functions.Constant<int>()()} {Functions.Compose<int, int, string>(square, describe)(4)}");

var chain = new Chain<int> { 1, 2, 3 };
Console.WriteLine(string.Join(",", chain) + chain.Counter()() + chain.Count(n => n > 1) + chain.Total((a, b) => a + b, 0) + string.Join("", Evens(5)));
Action missing = null;
missing?.Invoke();
Count(3);
Console.WriteLine(calls);

static T Twice<T>(Func<T, T> f, T x) => f(f(x));
T Largest<T>(T a, T b) where T : IComparable<T> { calls++; return a.CompareTo(b) > 0 ? a : b; }
void Count(int n) { if (n > 0) { calls += n; Count(n - 1); } }
IEnumerable<int> Evens(int limit) { for (int n = 0; ; n += 2) { if (n > limit) yield break; yield return n + calls; } }

delegate TResult Folder<T, TResult>(TResult sum, T item);

static class Functions
{
    public static T Identity<T>(T x) => x;
    public static Func<T> Constant<T>() => () => default(T);
    public static Func<A, C> Compose<A, B, C>(Func<A, B> f, Func<B, C> g) => x => g(f(x));

    public static Func<T, T> Remember<T>(T last) => next => { T old = last; last = next; return old; };

    public static IEnumerable<T> Repeat<T>(T item, int times)
    {
        while (times-- > 0) yield return item;
    }

    public static IEnumerable<R> Map<T, R>(IEnumerable<T> items, Func<T, R> f)
    {
        foreach (T item in items) yield return f(item);
    }
}

class Chain<T> : IEnumerable<T>
{
    private class Link { public T Item; public Link Next; }
    private Link first;
    public int Length { get; private set; }

    public void Add(T item) { first = new Link { Item = item, Next = first }; Length++; }
    public Func<int> Counter() => () => Length;
    public int Count(Predicate<T> test) => Total((sum, item) => test(item) ? sum + 1 : sum, Total((zero, _) => zero, 0));

    public R Total<R>(Folder<T, R> fold, R seed)
    {
        void Step(Link link) { if (link != null) { seed = fold(seed, link.Item); Step(link.Next); } }
        Step(first);
        return seed;
    }

    public IEnumerator<T> GetEnumerator()
    {
        for (Link link = first; link != null; link = link.Next) yield return link.Item;
    }

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}
