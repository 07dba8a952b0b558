namespace System.Collections.Generic;

public class List<T> : IList<T>, IReadOnlyList<T>
{
    T[] items;
    int count;
    // Changes whenever the contents do, so that an enumerator can tell.
    int version;

    public List() : this(0) { }
    public List(int capacity) => items = new T[capacity];
    public List(IEnumerable<T> collection) : this(0) => Fill(collection);

    public int Count => count;
    bool ICollection<T>.IsReadOnly => false;

    public int Capacity
    {
        get => items.Length;
        set
        {
            if (value < count) throw new ArgumentOutOfRangeException("value", "capacity was less than the current size.");
            Array.Resize(ref items, value);
        }
    }

    public T this[int index]
    {
        get => items[Checked(index, count)];
        set
        {
            items[Checked(index, count)] = value;
            version++;
        }
    }

    internal static int Checked(int index, int count) => (uint)index < (uint)count
        ? index
        : throw new ArgumentOutOfRangeException(
            "index", "Index was out of range. Must be non-negative and less than the size of the collection.");

    void Reserve(int needed)
    {
        if (needed > items.Length) Capacity = Math.Max(needed, items.Length == 0 ? 4 : 2 * items.Length);
    }

    void Fill(IEnumerable<T> source)
    {
        if (source is ICollection<T> known) Capacity = known.Count;
        AddRange(source);
    }

    public void Add(T item)
    {
        Reserve(count + 1);
        items[count++] = item;
        version++;
    }

    public void AddRange(IEnumerable<T> collection)
    {
        if (collection is not ICollection<T> known)
        {
            foreach (T item in collection) Add(item);
            return;
        }
        int added = known.Count;
        if (added == 0) return;
        Reserve(count + added);
        known.CopyTo(items, count);
        count += added;
        version++;
    }

    public void Insert(int index, T item)
    {
        if ((uint)index > (uint)count)
        {
            throw new ArgumentOutOfRangeException("index", "Index must be within the bounds of the List.");
        }
        Add(item);
        Machine.CopyRange(items, index, items, index + 1, count - 1 - index);
        items[index] = item;
    }

    public void RemoveAt(int index) => RemoveRange(Checked(index, count), 1);
    public void Clear() => RemoveRange(0, count);

    void CheckRange(int start, int length)
    {
        if (start < 0 || length < 0)
        {
            throw new ArgumentOutOfRangeException(start < 0 ? "index" : "count", "Non-negative number required.");
        }
        if (length > count - start)
        {
            throw new ArgumentException(
                "Offset and length were out of bounds for the array or count is greater "
                    + "than the number of elements from index to the end of the source collection.");
        }
    }

    public void RemoveRange(int index, int count)
    {
        CheckRange(index, count);
        this.count -= count;
        Machine.CopyRange(items, index + count, items, index, this.count - index);
        version++;
    }

    public bool Remove(T item)
    {
        int index = IndexOf(item);
        if (index >= 0) RemoveAt(index);
        return index >= 0;
    }

    public int RemoveAll(Predicate<T> match)
    {
        int kept = 0, before = count;
        for (int index = 0; index < count; index++)
        {
            if (!match(items[index])) items[kept++] = items[index];
        }
        if (kept < before) RemoveRange(kept, before - kept);
        return before - kept;
    }

    public int IndexOf(T item) => Array.IndexOf(items, item, 0, count);
    public bool Contains(T item) => IndexOf(item) >= 0;
    public int BinarySearch(T item) => Array.BinarySearch(items, 0, count, item, null);
    public bool Exists(Predicate<T> match) => FindIndex(match) >= 0;
    public T Find(Predicate<T> match) => FindIndex(match) is >= 0 and int index ? items[index] : default;
    public void CopyTo(T[] array) => CopyTo(array, 0);

    public void CopyTo(T[] array, int arrayIndex)
    {
        if (count > array.Length - arrayIndex) throw Array.TooShort("Destination", "destination");
        for (int index = 0; index < count; index++) array[arrayIndex + index] = items[index];
    }

    public int FindIndex(Predicate<T> match)
    {
        for (int index = 0; index < count; index++)
        {
            if (match(items[index])) return index;
        }
        return -1;
    }

    public int LastIndexOf(T item)
    {
        int index = count - 1;
        while (index >= 0 && !Defaults.Equal(items[index], item)) index--;
        return index;
    }

    public bool TrueForAll(Predicate<T> match)
    {
        for (int index = 0; index < count; index++)
        {
            if (!match(items[index])) return false;
        }
        return true;
    }

    public List<T> FindAll(Predicate<T> match)
    {
        var found = new List<T>();
        for (int index = 0; index < count; index++)
        {
            if (match(items[index])) found.Add(items[index]);
        }
        return found;
    }

    public List<TOutput> ConvertAll<TOutput>(Converter<T, TOutput> converter)
    {
        var converted = new List<TOutput>(count);
        for (int index = 0; index < count; index++) converted.Add(converter(items[index]));
        return converted;
    }

    public void ForEach(Action<T> action)
    {
        foreach (T item in this) action(item);
    }

    public List<T> GetRange(int index, int count)
    {
        CheckRange(index, count);
        var range = new List<T>(count) { count = count };
        Machine.CopyRange(items, index, range.items, 0, count);
        return range;
    }

    public T[] ToArray() => GetRange(0, count).items;
    public void Sort() => Sort((IComparer<T>)null);
    public void Sort(Comparison<T> comparison) => Sort(Comparer<T>.Create(comparison));

    public void Sort(IComparer<T> comparer)
    {
        Array.Sort(items, 0, count, comparer);
        version++;
    }

    public void Reverse()
    {
        Array.Reverse(items, 0, count);
        version++;
    }

    // ENUMERATOR List<T> T owner.count owner.items[position]
}

public class Stack<T> : IReadOnlyCollection<T>
{
    readonly List<T> items;
    int version;

    public Stack() : this(0) { }
    public Stack(int capacity) => items = new List<T>(capacity);
    public Stack(IEnumerable<T> collection) => items = new List<T>(collection);

    public int Count => items.Count;
    public bool Contains(T item) => items.Contains(item);
    public T Peek() => Count > 0 ? items[Count - 1] : throw new InvalidOperationException("Stack empty.");
    public T[] ToArray() => new List<T>(this).ToArray();

    public void Push(T item)
    {
        items.Add(item);
        version++;
    }

    public T Pop()
    {
        T item = Peek();
        items.RemoveAt(Count - 1);
        version++;
        return item;
    }

    public void Clear()
    {
        items.Clear();
        version++;
    }

    public bool TryPeek(out T result)
    {
        result = Count > 0 ? Peek() : default;
        return Count > 0;
    }

    public bool TryPop(out T result)
    {
        if (!TryPeek(out result)) return false;
        Pop();
        return true;
    }

    // ENUMERATOR Stack<T> T owner.Count owner.items[owner.Count - 1 - position]
}

public class Queue<T> : IReadOnlyCollection<T>
{
    // Those before `head` have left.
    readonly List<T> items;
    int head;
    int version;

    public Queue() : this(0) { }
    public Queue(int capacity) => items = new List<T>(capacity);
    public Queue(IEnumerable<T> collection) => items = new List<T>(collection);

    public int Count => items.Count - head;
    public bool Contains(T item) => items.GetRange(head, Count).Contains(item);
    public T Peek() => Count > 0 ? items[head] : throw new InvalidOperationException("Queue empty.");
    public T[] ToArray() => items.GetRange(head, Count).ToArray();
    public void Clear() => Drop(Count);

    public void Enqueue(T item)
    {
        items.Add(item);
        version++;
    }

    public T Dequeue()
    {
        T item = Peek();
        Drop(1);
        return item;
    }

    void Drop(int count)
    {
        head += count;
        version++;
        if (head < Count) return;
        items.RemoveRange(0, head);
        head = 0;
    }

    public bool TryPeek(out T result)
    {
        result = Count > 0 ? Peek() : default;
        return Count > 0;
    }

    public bool TryDequeue(out T result)
    {
        if (!TryPeek(out result)) return false;
        Drop(1);
        return true;
    }

    // ENUMERATOR Queue<T> T owner.Count owner.items[owner.head + position]
}
