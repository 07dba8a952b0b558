namespace System;

public abstract class Array : IEnumerable, ICloneable
{
    internal Array() { }

    internal abstract int Size(int dimension);
    internal abstract object Cells();
    internal abstract object Copy();
    internal abstract IEnumerator Items();
    internal abstract void Erase(int index, int length);
    internal virtual object Get(int index) => null;
    internal virtual void Set(int index, object value) { }

    public int Rank => GetType().element == null ? 2 : 1;
    public int Length => Rank == 1 ? Size(0) : Size(0) * Size(1);

    public int GetLength(int dimension) =>
        dimension >= 0 && dimension < Rank ? Size(dimension) : throw new IndexOutOfRangeException();

    public int GetUpperBound(int dimension) => GetLength(dimension) - 1;
    public object Clone() => Copy();
    public IEnumerator GetEnumerator() => Items();
    public void CopyTo(Array array, int index) => Copy(this, 0, array, index, Length);

    public static T[] Empty<T>() => new T[0];
    public static void Clear(Array array) => array.Erase(0, array.Length);
    public static void Clear(Array array, int index, int length) => array.Erase(index, length);

    public static void Copy(Array sourceArray, Array destinationArray, int length) =>
        Copy(sourceArray, 0, destinationArray, 0, length);

    public static void Copy(Array sourceArray, int sourceIndex, Array destinationArray, int destinationIndex, int length)
    {
        if (sourceIndex < 0 || destinationIndex < 0 || length < 0) throw new ArgumentOutOfRangeException();
        if (length > sourceArray.Length - sourceIndex) throw TooShort("Source", "source");
        if (length > destinationArray.Length - destinationIndex) throw TooShort("Destination", "destination");
        object from = sourceArray.Cells(), to = destinationArray.Cells();
        if (Machine.IsInstance(from, to.GetType()))
        {
            Machine.CopyRange(from, sourceIndex, to, destinationIndex, length);
            return;
        }
        if (from is not object[] && to is not object[])
        {
            throw Machine.Lacking("copying between arrays of different value types");
        }
        for (int index = 0; index < length; index++)
        {
            ((Array)to).Set(destinationIndex + index, ((Array)from).Get(sourceIndex + index));
        }
    }

    internal static Exception TooShort(string title, string name) =>
        new ArgumentException(
            $"{title} array was not long enough. Check the {name} index, length, and the array's lower bounds.",
            name + "Array");

    public static void Resize<T>(ref T[] array, int newSize)
    {
        if (array != null && array.Length == newSize) return;
        var resized = new T[newSize];
        if (array != null) Machine.CopyRange(array, 0, resized, 0, Math.Min(array.Length, newSize));
        array = resized;
    }

    public static void Fill<T>(T[] array, T value)
    {
        for (int index = 0; index < array.Length; index++) array[index] = value;
    }

    public static void Reverse<T>(T[] array) => Reverse(array, 0, array.Length);

    public static void Reverse<T>(T[] array, int index, int length)
    {
        for (int last = index + length - 1; index < last; index++, last--)
        {
            (array[index], array[last]) = (array[last], array[index]);
        }
    }

    public static int IndexOf<T>(T[] array, T value) => IndexOf(array, value, 0, array.Length);

    public static int IndexOf<T>(T[] array, T value, int startIndex, int count)
    {
        for (int index = startIndex; index < startIndex + count; index++)
        {
            if (Defaults.Equal(array[index], value)) return index;
        }
        return -1;
    }

    public static void Sort<T>(T[] array) => Sort(array, 0, array.Length, null);
    public static void Sort<T>(T[] array, IComparer<T> comparer) => Sort(array, 0, array.Length, comparer);
    public static void Sort<T>(T[] array, Comparison<T> comparison) => Sort(array, Comparer<T>.Create(comparison));

    public static void Sort<T>(T[] array, int index, int length, IComparer<T> comparer)
    {
        bool isUnordered = comparer == null && length > 1
            && array[index] is not (null or IComparable<T> or IComparable);
        if (isUnordered) throw new InvalidOperationException("Failed to compare two elements in the array.");
        new Sorter<T>(array, comparer ?? Comparer<T>.Default).Sort(index, length);
    }

    public static int BinarySearch<T>(T[] array, T value) => BinarySearch(array, 0, array.Length, value, null);

    public static int BinarySearch<T>(T[] array, int index, int length, T value, IComparer<T> comparer)
    {
        for (int last = index + length - 1; index <= last;)
        {
            int middle = index + (last - index >> 1);
            int order = (comparer ?? Comparer<T>.Default).Compare(array[middle], value);
            if (order == 0) return middle;
            if (order < 0) index = middle + 1;
            else last = middle - 1;
        }
        return ~index;
    }

    public static bool Exists<T>(T[] array, Predicate<T> match) => new List<T>(array).Exists(match);
    public static bool TrueForAll<T>(T[] array, Predicate<T> match) => new List<T>(array).TrueForAll(match);
    public static T Find<T>(T[] array, Predicate<T> match) => new List<T>(array).Find(match);
    public static int FindIndex<T>(T[] array, Predicate<T> match) => new List<T>(array).FindIndex(match);
    public static T[] FindAll<T>(T[] array, Predicate<T> match) => new List<T>(array).FindAll(match).ToArray();

    public static void ForEach<T>(T[] array, Action<T> action)
    {
        foreach (T item in array) action(item);
    }

    public static TOutput[] ConvertAll<TInput, TOutput>(TInput[] array, Converter<TInput, TOutput> converter) =>
        new List<TInput>(array).ConvertAll(converter).ToArray();
}

// The class of a T[]. No object is made of it, and `this` is the array.
internal sealed class Vector<T> : Array, IList<T>, IReadOnlyList<T>
{
    T[] Self => (T[])(object)this;

    internal override int Size(int dimension) => Self.Length;
    internal override object Cells() => this;
    internal override object Get(int index) => Self[index];
    internal override void Set(int index, object value) => Self[index] = (T)value;
    internal override IEnumerator Items() => new Cursor<T>(Self);

    internal override object Copy()
    {
        object copy = Machine.NewArrayLike(this, Self.Length);
        Machine.CopyRange(this, 0, copy, 0, Self.Length);
        return copy;
    }

    internal override void Erase(int index, int length)
    {
        for (int count = 0; count < length; count++) Self[index + count] = default;
    }

    static Exception FixedSize() => new NotSupportedException("Collection was of a fixed size.");

    IEnumerator<T> IEnumerable<T>.GetEnumerator() => new Cursor<T>(Self);
    int IReadOnlyCollection<T>.Count => Self.Length;
    T IReadOnlyList<T>.this[int index] => Self[List<T>.Checked(index, Self.Length)];
    int ICollection<T>.Count => Self.Length;
    bool ICollection<T>.IsReadOnly => true;
    bool ICollection<T>.Contains(T item) => IndexOf(Self, item) >= 0;
    void ICollection<T>.Add(T item) => throw FixedSize();
    void ICollection<T>.Clear() => throw new NotSupportedException("Collection is read-only.");
    bool ICollection<T>.Remove(T item) => throw FixedSize();
    int IList<T>.IndexOf(T item) => IndexOf(Self, item);
    void IList<T>.Insert(int index, T item) => throw FixedSize();
    void IList<T>.RemoveAt(int index) => throw FixedSize();

    void ICollection<T>.CopyTo(T[] array, int arrayIndex)
    {
        if (Self.Length > array.Length - arrayIndex) throw TooShort("Destination", "destination");
        foreach (T item in Self) array[arrayIndex++] = item;
    }

    T IList<T>.this[int index]
    {
        get => Self[List<T>.Checked(index, Self.Length)];
        set => Self[List<T>.Checked(index, Self.Length)] = value;
    }
}

// A T[,]. The compiler finds the cells in its first field.
internal sealed class Grid<T> : Array
{
    T[] cells;
    int height, width;

    static Grid<T> Of(T[] cells, int height, int width) =>
        new Grid<T> { cells = cells, height = height, width = width };

    static Grid<T> Create(int height, int width) =>
        Of(new T[height < 0 || width < 0 ? -1 : (long)height * width], height, width);

    int Offset(int row, int column) => (uint)row < height && (uint)column < width ? row * width + column : -1;

    internal override int Size(int dimension) => dimension == 0 ? height : width;
    internal override object Cells() => cells;
    internal override object Copy() => Of((T[])cells.Clone(), height, width);
    internal override IEnumerator Items() => new Cursor<T>(cells);
    internal override void Erase(int index, int length) => cells.Erase(index, length);
}

internal sealed class Cursor<T> : IEnumerator<T>
{
    readonly T[] items;
    int index = -1;

    public Cursor(T[] items) => this.items = items;

    public T Current => items[index];
    object IEnumerator.Current => Current;
    public bool MoveNext() => ++index < items.Length;
    public void Reset() => index = -1;
    public void Dispose() { }
}
