namespace System.Linq;

public static class Enumerable
{
    static Exception Nothing() => new InvalidOperationException("Sequence contains no elements");

    public static IEnumerable<int> Range(int start, int count)
    {
        for (int index = 0; index < count; index++) yield return start + index;
    }

    public static IEnumerable<TResult> Repeat<TResult>(TResult element, int count)
    {
        for (int index = 0; index < count; index++) yield return element;
    }

    public static IEnumerable<TResult> Empty<TResult>() => new TResult[0];

    public static IEnumerable<TSource> Where<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate)
    {
        foreach (TSource item in source)
        {
            if (predicate(item)) yield return item;
        }
    }

    public static IEnumerable<TResult> Select<TSource, TResult>(this IEnumerable<TSource> source, Func<TSource, TResult> selector)
    {
        foreach (TSource item in source) yield return selector(item);
    }

    public static IEnumerable<TResult> OfType<TResult>(this IEnumerable source)
    {
        foreach (object item in source)
        {
            if (item is TResult found) yield return found;
        }
    }

    public static IEnumerable<TSource> Take<TSource>(this IEnumerable<TSource> source, int count)
    {
        if (count <= 0) yield break;
        foreach (TSource item in source)
        {
            yield return item;
            if (--count == 0) yield break;
        }
    }

    public static IEnumerable<TSource> Concat<TSource>(this IEnumerable<TSource> first, IEnumerable<TSource> second)
    {
        foreach (TSource item in first) yield return item;
        foreach (TSource item in second) yield return item;
    }

    public static IEnumerable<TSource> Distinct<TSource>(this IEnumerable<TSource> source)
    {
        var seen = new HashSet<TSource>();
        foreach (TSource item in source)
        {
            if (seen.Add(item)) yield return item;
        }
    }

    public static List<TSource> ToList<TSource>(this IEnumerable<TSource> source) => new List<TSource>(source);
    public static TSource[] ToArray<TSource>(this IEnumerable<TSource> source) => ToList(source).ToArray();
    public static int Count<TSource>(this IEnumerable<TSource> source) => source is ICollection<TSource> known ? known.Count : Count(source, null);
    public static bool Any<TSource>(this IEnumerable<TSource> source) => source is ICollection<TSource> known ? known.Count > 0 : Seek(source, null, out _);
    public static bool Any<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) => Seek(source, predicate, out _);
    public static TSource First<TSource>(this IEnumerable<TSource> source) => Seek(source, null, out TSource found) ? found : throw Nothing();
    public static TSource FirstOrDefault<TSource>(this IEnumerable<TSource> source) => FirstOrDefault(source, null);
    public static TSource FirstOrDefault<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) => Seek(source, predicate, out TSource found) ? found : default;

    public static TSource First<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        Seek(source, predicate, out TSource found) ? found : throw new InvalidOperationException("Sequence contains no matching element");

    static bool Seek<TSource>(IEnumerable<TSource> source, Func<TSource, bool> predicate, out TSource found)
    {
        foreach (TSource item in source)
        {
            found = item;
            if (predicate == null || predicate(item)) return true;
        }
        found = default;
        return false;
    }

    public static bool All<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate)
    {
        foreach (TSource item in source)
        {
            if (!predicate(item)) return false;
        }
        return true;
    }

    public static int Count<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate)
    {
        int count = 0;
        IEnumerator<TSource> items = source.GetEnumerator();
        while (items.MoveNext())
        {
            if (predicate == null || predicate(items.Current)) count++;
        }
        items.Dispose();
        return count;
    }

    public static TAccumulate Aggregate<TSource, TAccumulate>(this IEnumerable<TSource> source, TAccumulate seed, Func<TAccumulate, TSource, TAccumulate> func)
    {
        foreach (TSource item in source) seed = func(seed, item);
        return seed;
    }

    public static TSource Max<TSource>(this IEnumerable<TSource> source) => Extreme(source, 1);
    public static TSource Min<TSource>(this IEnumerable<TSource> source) => Extreme(source, -1);
    public static TResult Max<TSource, TResult>(this IEnumerable<TSource> source, Func<TSource, TResult> selector) => Max(Select(source, selector));
    public static TResult Min<TSource, TResult>(this IEnumerable<TSource> source, Func<TSource, TResult> selector) => Min(Select(source, selector));

    static TSource Extreme<TSource>(IEnumerable<TSource> source, int sign)
    {
        TSource best = default;
        bool hasAny = false;
        foreach (TSource item in source)
        {
            if (item == null) continue;
            if (!hasAny || Math.Sign(Defaults.Compare(item, best)) == sign) best = item;
            hasAny = true;
        }
        return hasAny || best == null ? best : throw Nothing();
    }

    public static int Sum(this IEnumerable<int> source)
    {
        long sum = 0;
        foreach (int item in source) sum = sum + item == (int)(sum + item) ? sum + item : throw new OverflowException();
        return (int)sum;
    }

    public static double Sum(this IEnumerable<double> source)
    {
        double sum = 0;
        foreach (double item in source) sum += item;
        return sum;
    }

    public static decimal Sum(this IEnumerable<decimal> source)
    {
        decimal sum = 0;
        foreach (decimal item in source) sum += item;
        return sum;
    }

    public static double Average(this IEnumerable<int> source)
    {
        long sum = 0, count = 0;
        foreach (int item in source) (sum, count) = (sum + item, count + 1);
        return count > 0 ? (double)sum / count : throw Nothing();
    }

    public static double Average(this IEnumerable<double> source)
    {
        List<double> items = ToList(source);
        return items.Count > 0 ? Sum(items) / items.Count : throw Nothing();
    }
}
