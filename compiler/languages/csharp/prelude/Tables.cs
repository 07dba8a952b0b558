namespace System.Collections.Generic;

// A hash table whose order is .NET's: entries take the next place in a row, or else the place that
// was freed last, and are enumerated by place.
internal sealed class Table<TKey, TValue>
{
    public struct Entry
    {
        public TKey Key;
        public TValue Value;
        public int Hash;
        // Here and in `buckets` and `free`, a place counts from 1, and 0 is none.
        public int Next;
        public bool IsUsed;
    }

    public readonly IEqualityComparer<TKey> Comparer;
    public Entry[] Entries = new Entry[0];
    public int Count;
    // How many places have ever been used.
    public int Extent;
    public int Version;
    int[] buckets;
    int free;

    public Table(IEqualityComparer<TKey> comparer) => Comparer = comparer;

    int HashOf(TKey key) => key == null ? 0 : Comparer == null ? key.GetHashCode() : Comparer.GetHashCode(key);
    int BucketOf(int hash) => (hash ^ hash >>> 16) & buckets.Length - 1;

    public int Find(TKey key) => buckets == null ? -1 : Find(key, HashOf(key));

    int Find(TKey key, int hash)
    {
        for (int place = buckets[BucketOf(hash)] - 1; place >= 0; place = Entries[place].Next - 1)
        {
            TKey held = Entries[place].Key;
            if (Entries[place].Hash == hash && (Comparer == null ? Defaults.Equal(held, key) : Comparer.Equals(held, key)))
            {
                return place;
            }
        }
        return -1;
    }

    // Whether the key is new. If not, its entry is left as it is.
    public bool Add(TKey key, TValue value, out int place)
    {
        if (Count == Entries.Length) Grow();
        int hash = HashOf(key);
        place = Find(key, hash);
        if (place >= 0) return false;
        place = free > 0 ? free - 1 : Extent++;
        if (free > 0) free = Entries[place].Next;
        Entries[place] = new Entry { Key = key, Value = value, Hash = hash, IsUsed = true };
        Link(place);
        Count++;
        Version++;
        return true;
    }

    void Link(int place)
    {
        int bucket = BucketOf(Entries[place].Hash);
        Entries[place].Next = buckets[bucket];
        buckets[bucket] = place + 1;
    }

    void Grow()
    {
        Array.Resize(ref Entries, Math.Max(4, 2 * Count));
        buckets = new int[Entries.Length];
        for (int place = 0; place < Count; place++) Link(place);
    }

    // Whether there was such a place.
    public bool RemoveAt(int place)
    {
        if (place < 0) return false;
        int bucket = BucketOf(Entries[place].Hash), before = buckets[bucket] - 1;
        if (before == place) buckets[bucket] = Entries[place].Next;
        else
        {
            while (Entries[before].Next != place + 1) before = Entries[before].Next - 1;
            Entries[before].Next = Entries[place].Next;
        }
        Entries[place] = new Entry { Next = free };
        free = place + 1;
        Count--;
        return true;
    }

    public void Clear()
    {
        if (buckets != null) buckets = new int[buckets.Length];
        Count = Extent = free = 0;
    }
}

public class Dictionary<TKey, TValue> : IDictionary<TKey, TValue>, IReadOnlyDictionary<TKey, TValue>
{
    readonly Table<TKey, TValue> table;

    public Dictionary() : this(0) { }
    public Dictionary(int capacity) => table = new Table<TKey, TValue>(null);
    public Dictionary(IEqualityComparer<TKey> comparer) => table = new Table<TKey, TValue>(comparer);

    public Dictionary(IDictionary<TKey, TValue> dictionary) : this(0)
    {
        foreach (var (key, value) in dictionary) Add(key, value);
    }

    static TKey Checked(TKey key) => key ?? throw new ArgumentNullException("key");

    public int Count => table.Count;
    public KeyCollection Keys => new KeyCollection(this);
    public ValueCollection Values => new ValueCollection(this);
    public bool ContainsKey(TKey key) => table.Find(Checked(key)) >= 0;
    public bool ContainsValue(TValue value) => new List<TValue>(Values).Contains(value);
    public bool TryAdd(TKey key, TValue value) => table.Add(Checked(key), value, out _);
    public bool Remove(TKey key) => table.RemoveAt(table.Find(Checked(key)));
    public bool Remove(TKey key, out TValue value) => TryGetValue(key, out value) && Remove(key);
    public void Clear() => table.Clear();

    public TValue this[TKey key]
    {
        get => TryGetValue(key, out TValue value)
            ? value
            : throw new KeyNotFoundException("The given key '" + key + "' was not present in the dictionary.");
        set
        {
            if (!table.Add(Checked(key), value, out int place)) table.Entries[place].Value = value;
        }
    }

    public void Add(TKey key, TValue value)
    {
        if (!TryAdd(key, value))
        {
            throw new ArgumentException("An item with the same key has already been added. Key: " + key);
        }
    }

    public bool TryGetValue(TKey key, out TValue value)
    {
        int place = table.Find(Checked(key));
        value = place < 0 ? default : table.Entries[place].Value;
        return place >= 0;
    }

    bool Has(KeyValuePair<TKey, TValue> item) =>
        TryGetValue(item.Key, out TValue value) && Defaults.Equal(value, item.Value);

    ICollection<TKey> IDictionary<TKey, TValue>.Keys => Keys;
    ICollection<TValue> IDictionary<TKey, TValue>.Values => Values;
    IEnumerable<TKey> IReadOnlyDictionary<TKey, TValue>.Keys => Keys;
    IEnumerable<TValue> IReadOnlyDictionary<TKey, TValue>.Values => Values;
    bool ICollection<KeyValuePair<TKey, TValue>>.IsReadOnly => false;
    void ICollection<KeyValuePair<TKey, TValue>>.Add(KeyValuePair<TKey, TValue> item) => Add(item.Key, item.Value);
    bool ICollection<KeyValuePair<TKey, TValue>>.Contains(KeyValuePair<TKey, TValue> item) => Has(item);

    bool ICollection<KeyValuePair<TKey, TValue>>.Remove(KeyValuePair<TKey, TValue> item) =>
        Has(item) && Remove(item.Key);

    void ICollection<KeyValuePair<TKey, TValue>>.CopyTo(KeyValuePair<TKey, TValue>[] array, int arrayIndex)
    {
        foreach (var item in this) array[arrayIndex++] = item;
    }

    // ENUMERATOR Dictionary<TKey,TValue> KeyValuePair<TKey,TValue> table new(entry.Key, entry.Value)

    public sealed class KeyCollection : ICollection<TKey>, IReadOnlyCollection<TKey>
    {
        public bool Contains(TKey item) => table.Find(Checked(item)) >= 0;

        // VIEW KeyCollection TKey key
        // ENUMERATOR KeyCollection TKey table entry.Key
    }

    public sealed class ValueCollection : ICollection<TValue>, IReadOnlyCollection<TValue>
    {
        bool ICollection<TValue>.Contains(TValue item) => new List<TValue>(this).Contains(item);

        // VIEW ValueCollection TValue value
        // ENUMERATOR ValueCollection TValue table entry.Value
    }
}

public class HashSet<T> : ICollection<T>, IReadOnlyCollection<T>
{
    readonly Table<T, bool> table;

    public HashSet() : this(0) { }
    public HashSet(int capacity) => table = new Table<T, bool>(null);
    public HashSet(IEqualityComparer<T> comparer) => table = new Table<T, bool>(comparer);
    public HashSet(IEnumerable<T> collection) : this(0) => UnionWith(collection);
    public HashSet(IEnumerable<T> collection, IEqualityComparer<T> comparer) : this(comparer) => UnionWith(collection);

    public int Count => table.Count;
    public bool Add(T item) => table.Add(item, true, out _);
    public bool Contains(T item) => table.Find(item) >= 0;
    public bool Remove(T item) => table.RemoveAt(table.Find(item));
    public void Clear() => table.Clear();
    public bool IsSupersetOf(IEnumerable<T> other) => Among(other).Count == new HashSet<T>(other, table.Comparer).Count;
    public bool IsSubsetOf(IEnumerable<T> other) => Among(other).Count == Count;
    public bool SetEquals(IEnumerable<T> other) => IsSubsetOf(other) && IsSupersetOf(other);
    public bool Overlaps(IEnumerable<T> other) => Among(other).Count > 0;
    bool ICollection<T>.IsReadOnly => false;
    void ICollection<T>.Add(T item) => Add(item);

    // Those of the others that are in this set.
    HashSet<T> Among(IEnumerable<T> others)
    {
        var common = new HashSet<T>(table.Comparer);
        foreach (T item in others)
        {
            if (Contains(item)) common.Add(item);
        }
        return common;
    }

    public void UnionWith(IEnumerable<T> other)
    {
        foreach (T item in other) Add(item);
    }

    public void ExceptWith(IEnumerable<T> other)
    {
        foreach (T item in other) Remove(item);
    }

    public void IntersectWith(IEnumerable<T> other)
    {
        HashSet<T> common = Among(other);
        foreach (T item in this)
        {
            if (!common.Contains(item)) Remove(item);
        }
    }

    public void CopyTo(T[] array, int arrayIndex)
    {
        foreach (T item in this) array[arrayIndex++] = item;
    }

    // ENUMERATOR HashSet<T> T table entry.Key
}
