namespace System.Collections;

public interface IEnumerable
{
    IEnumerator GetEnumerator();
}

public interface IEnumerator
{
    object Current { get; }
    bool MoveNext();
    void Reset();
}

public class ArrayList : IEnumerable, ICloneable
{
    List<object> items = new List<object>();

    public ArrayList() { }
    public ArrayList(int capacity) { }

    public virtual int Count => items.Count;

    public virtual object this[int index]
    {
        get => items[index];
        set => items[index] = value;
    }

    public virtual int Add(object value)
    {
        items.Add(value);
        return items.Count - 1;
    }

    public virtual void Insert(int index, object value) => items.Insert(index, value);
    public virtual void Remove(object obj) => items.Remove(obj);
    public virtual void RemoveAt(int index) => items.RemoveAt(index);
    public virtual void Clear() => items.Clear();
    public virtual bool Contains(object item) => items.Contains(item);
    public virtual int IndexOf(object value) => items.IndexOf(value);
    public virtual void Sort() => items.Sort();
    public virtual void Reverse() => items.Reverse();
    public virtual object[] ToArray() => items.ToArray();
    public virtual object Clone() => new ArrayList { items = new List<object>(items) };
    public virtual IEnumerator GetEnumerator() => items.GetEnumerator();
}

namespace System.Collections.Generic;

public interface IEnumerable<out T> : IEnumerable
{
    new IEnumerator<T> GetEnumerator();
}

public interface IEnumerator<out T> : IDisposable, IEnumerator
{
    new T Current { get; }
}

public interface IReadOnlyCollection<out T> : IEnumerable<T>
{
    int Count { get; }
}

public interface IReadOnlyList<out T> : IReadOnlyCollection<T>
{
    T this[int index] { get; }
}

public interface IReadOnlyDictionary<TKey, TValue> : IReadOnlyCollection<KeyValuePair<TKey, TValue>>
{
    TValue this[TKey key] { get; }
    IEnumerable<TKey> Keys { get; }
    IEnumerable<TValue> Values { get; }
    bool ContainsKey(TKey key);
    bool TryGetValue(TKey key, out TValue value);
}

public interface ICollection<T> : IEnumerable<T>
{
    int Count { get; }
    bool IsReadOnly { get; }
    void Add(T item);
    void Clear();
    bool Contains(T item);
    void CopyTo(T[] array, int arrayIndex);
    bool Remove(T item);
}

public interface IList<T> : ICollection<T>
{
    T this[int index] { get; set; }
    int IndexOf(T item);
    void Insert(int index, T item);
    void RemoveAt(int index);
}

public interface IDictionary<TKey, TValue> : ICollection<KeyValuePair<TKey, TValue>>
{
    TValue this[TKey key] { get; set; }
    ICollection<TKey> Keys { get; }
    ICollection<TValue> Values { get; }
    void Add(TKey key, TValue value);
    bool ContainsKey(TKey key);
    bool Remove(TKey key);
    bool TryGetValue(TKey key, out TValue value);
}

public interface IComparer<in T>
{
    int Compare(T x, T y);
}

public interface IEqualityComparer<in T>
{
    bool Equals(T x, T y);
    int GetHashCode(T obj);
}

// What the default comparers do. The tests of type and the casts make no box.
internal static class Defaults
{
    public static int Hash<T>(T value) => value == null ? 0 : value.GetHashCode();

    public static bool Equal<T>(T x, T y)
    {
        if (x == null || y == null) return x == null && y == null;
        return x is IEquatable<T> ? ((IEquatable<T>)x).Equals(y) : x.Equals(y);
    }

    public static int Compare<T>(T x, T y)
    {
        if (x == null || y == null) return x != null ? 1 : y != null ? -1 : 0;
        if (x is IComparable<T>) return ((IComparable<T>)x).CompareTo(y);
        if ((object)x == (object)y) return 0;
        if (x is IComparable) return ((IComparable)x).CompareTo(y);
        throw new ArgumentException("At least one object must implement IComparable.");
    }

    public static Exception Modified() =>
        new InvalidOperationException("Collection was modified; enumeration operation may not execute.");
}

public abstract class EqualityComparer<T> : IEqualityComparer<T>
{
    public static EqualityComparer<T> Default => new DefaultEqualityComparer<T>();

    public abstract bool Equals(T x, T y);
    public abstract int GetHashCode(T obj);
}

internal sealed class DefaultEqualityComparer<T> : EqualityComparer<T>
{
    public override bool Equals(T x, T y) => Defaults.Equal(x, y);
    public override int GetHashCode(T obj) => Defaults.Hash(obj);
}

public abstract class Comparer<T> : IComparer<T>
{
    public static Comparer<T> Default => new ComparisonComparer<T>(null);

    public static Comparer<T> Create(Comparison<T> comparison) => new ComparisonComparer<T>(comparison);
    public abstract int Compare(T x, T y);
}

internal sealed class ComparisonComparer<T> : Comparer<T>
{
    readonly Comparison<T> comparison;

    public ComparisonComparer(Comparison<T> comparison) => this.comparison = comparison;

    public override int Compare(T x, T y) => comparison == null ? Defaults.Compare(x, y) : comparison(x, y);
}

public struct KeyValuePair<TKey, TValue>
{
    public KeyValuePair(TKey key, TValue value) => (Key, Value) = (key, value);

    public TKey Key { get; }
    public TValue Value { get; }
    public void Deconstruct(out TKey key, out TValue value) => (key, value) = (Key, Value);
    public override string ToString() => $"[{Key}, {Value}]";
}

public static class CollectionExtensions
{
    public static TValue GetValueOrDefault<TKey, TValue>(
        this IReadOnlyDictionary<TKey, TValue> dictionary, TKey key, TValue defaultValue = default) =>
        dictionary.TryGetValue(key, out TValue value) ? value : defaultValue;
}
