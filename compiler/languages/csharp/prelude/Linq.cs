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

    public static IEnumerable<TResult> Select<TSource, TResult>(
        this IEnumerable<TSource> source, Func<TSource, TResult> selector)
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

    public static IEnumerable<TSource> Skip<TSource>(this IEnumerable<TSource> source, int count)
    {
        int seen = 0;
        foreach (TSource item in source)
        {
            if (seen++ >= count) yield return item;
        }
    }

    public static IEnumerable<TSource> Reverse<TSource>(this IEnumerable<TSource> source)
    {
        List<TSource> items = ToList(source);
        for (int index = items.Count - 1; index >= 0; index--) yield return items[index];
    }

    public static IEnumerable<TResult> Cast<TResult>(this IEnumerable source)
    {
        foreach (object item in source) yield return (TResult)item;
    }

    public static IOrderedEnumerable<TSource> OrderBy<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector) =>
        new Ordering<TSource, TKey>(source, null, keySelector, 1);

    public static IOrderedEnumerable<TSource> OrderByDescending<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector) =>
        new Ordering<TSource, TKey>(source, null, keySelector, -1);

    public static IOrderedEnumerable<TSource> ThenBy<TSource, TKey>(
        this IOrderedEnumerable<TSource> source, Func<TSource, TKey> keySelector) =>
        source.CreateOrderedEnumerable(keySelector, null, false);

    public static IOrderedEnumerable<TSource> ThenByDescending<TSource, TKey>(
        this IOrderedEnumerable<TSource> source, Func<TSource, TKey> keySelector) =>
        source.CreateOrderedEnumerable(keySelector, null, true);

    public static bool Contains<TSource>(this IEnumerable<TSource> source, TSource value)
    {
        if (source is ICollection<TSource> known) return known.Contains(value);
        foreach (TSource item in source)
        {
            if (Defaults.Equal(item, value)) return true;
        }
        return false;
    }

    public static TSource Last<TSource>(this IEnumerable<TSource> source)
    {
        IList<TSource> items = source as IList<TSource> ?? ToList(source);
        return items.Count > 0 ? items[items.Count - 1] : throw Nothing();
    }

    public static List<TSource> ToList<TSource>(this IEnumerable<TSource> source) => new List<TSource>(source);
    public static TSource[] ToArray<TSource>(this IEnumerable<TSource> source) => ToList(source).ToArray();

    public static int Count<TSource>(this IEnumerable<TSource> source) =>
        source is ICollection<TSource> known ? known.Count : Count(source, null);

    public static bool Any<TSource>(this IEnumerable<TSource> source) =>
        source is ICollection<TSource> known ? known.Count > 0 : Seek(source, null, out _);

    public static bool Any<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        Seek(source, predicate, out _);

    public static TSource First<TSource>(this IEnumerable<TSource> source) =>
        Seek(source, null, out TSource found) ? found : throw Nothing();

    public static TSource FirstOrDefault<TSource>(this IEnumerable<TSource> source) => FirstOrDefault(source, null);

    public static TSource FirstOrDefault<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        Seek(source, predicate, out TSource found) ? found : default;

    public static TSource First<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        Seek(source, predicate, out TSource found)
            ? found
            : throw new InvalidOperationException("Sequence contains no matching element");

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

    public static TAccumulate Aggregate<TSource, TAccumulate>(
        this IEnumerable<TSource> source, TAccumulate seed, Func<TAccumulate, TSource, TAccumulate> func)
    {
        foreach (TSource item in source) seed = func(seed, item);
        return seed;
    }

    public static TSource Aggregate<TSource>(this IEnumerable<TSource> source, Func<TSource, TSource, TSource> func)
    {
        (TSource sum, bool hasAny) = (default, false);
        foreach (TSource item in source) (sum, hasAny) = (hasAny ? func(sum, item) : item, true);
        return hasAny ? sum : throw Nothing();
    }

    public static TSource Max<TSource>(this IEnumerable<TSource> source) => Extreme(source, 1);
    public static TSource Min<TSource>(this IEnumerable<TSource> source) => Extreme(source, -1);

    public static TResult Max<TSource, TResult>(this IEnumerable<TSource> source, Func<TSource, TResult> selector) =>
        Max(Select(source, selector));

    public static TResult Min<TSource, TResult>(this IEnumerable<TSource> source, Func<TSource, TResult> selector) =>
        Min(Select(source, selector));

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

    public static long Sum(this IEnumerable<long> source)
    {
        long sum = 0;
        foreach (long item in source) sum = sum + item < sum == item < 0 ? sum + item : throw new OverflowException();
        return sum;
    }

    public static float Sum(this IEnumerable<float> source)
    {
        double sum = 0;
        foreach (float item in source) sum += item;
        return (float)sum;
    }

    public static int Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, int> selector) =>
        Sum(Select(source, selector));

    public static long Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, long> selector) =>
        Sum(Select(source, selector));

    public static float Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, float> selector) =>
        Sum(Select(source, selector));

    public static double Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, double> selector) =>
        Sum(Select(source, selector));

    public static decimal Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, decimal> selector) =>
        Sum(Select(source, selector));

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

public interface IOrderedEnumerable<out TElement> : IEnumerable<TElement>
{
    IOrderedEnumerable<TElement> CreateOrderedEnumerable<TKey>(
        Func<TElement, TKey> keySelector, IComparer<TKey> comparer, bool descending);
}

// Sorts the positions of the items by their keys, and equal ones by position.
internal abstract class Ordering<T>(IEnumerable<T> source) : IOrderedEnumerable<T>, IComparer<int>
{
    public abstract void TakeKeys(List<T> items);
    public abstract int CompareKeys(int x, int y);
    public int Compare(int x, int y) => x == y ? 0 : CompareKeys(x, y) is var order and not 0 ? order : x - y;

    public IOrderedEnumerable<T> CreateOrderedEnumerable<TKey>(Func<T, TKey> keySelector, IComparer<TKey> comparer, bool descending) =>
        new Ordering<T, TKey>(source, this, keySelector, descending ? -1 : 1) { Comparer = comparer };

    public IEnumerator<T> GetEnumerator()
    {
        var items = new List<T>(source);
        TakeKeys(items);
        var positions = new List<int>(Enumerable.Range(0, items.Count));
        positions.Sort(this);
        foreach (int position in positions) yield return items[position];
    }

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}

internal sealed class Ordering<T, TKey>(IEnumerable<T> source, Ordering<T> major, Func<T, TKey> selector, int sign)
    : Ordering<T>(source)
{
    public IComparer<TKey> Comparer;
    List<TKey> keys;

    public override void TakeKeys(List<T> items)
    {
        major?.TakeKeys(items);
        keys = new List<TKey>(Enumerable.Select(items, selector));
    }

    public override int CompareKeys(int x, int y) => (major?.CompareKeys(x, y) ?? 0) is var order and not 0
        ? order
        : sign * Math.Sign(Comparer == null ? Defaults.Compare(keys[x], keys[y]) : Comparer.Compare(keys[x], keys[y]));
}
