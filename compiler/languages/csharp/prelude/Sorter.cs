namespace System;

// .NET's sort is not stable, so equal items end up where its introsort puts them: quicksort around a
// median of three, insertion for up to 16 items, and a heap if the recursion gets too deep.
internal sealed class Sorter<T>
{
    readonly T[] items;
    readonly IComparer<T> comparer;

    public Sorter(T[] items, IComparer<T> comparer)
    {
        this.items = items;
        this.comparer = comparer;
    }

    public void Sort(int start, int count)
    {
        int depth = 0;
        for (int rest = count; rest > 0; rest >>= 1) depth += 2;
        Sort(start, start + count - 1, depth);
    }

    void Sort(int low, int high, int depth)
    {
        for (; high - low >= 16 && depth > 0; high = SortUpperPart(low, high, --depth) - 1) { }
        if (high - low >= 16) SortByHeap(low, high - low + 1);
        else if (high - low == 1) Order(low, high);
        else if (high - low == 2) Order(low, low + 1, high);
        else SortByInsertion(low, high);
    }

    void Swap(int left, int right) => (items[left], items[right]) = (items[right], items[left]);

    void Order(int left, int right)
    {
        if (comparer.Compare(items[left], items[right]) > 0) Swap(left, right);
    }

    void Order(int left, int middle, int right)
    {
        Order(left, middle);
        Order(left, right);
        Order(middle, right);
    }

    // Gives the place of the pivot.
    int SortUpperPart(int low, int high, int depth)
    {
        int middle = low + (high - low >> 1), left = low, right = high - 1;
        Order(low, middle, high);
        T pivot = items[middle];
        Swap(middle, right);
        while (left < right)
        {
            while (comparer.Compare(items[++left], pivot) < 0) { }
            while (comparer.Compare(pivot, items[--right]) < 0) { }
            if (left < right) Swap(left, right);
        }
        Swap(left, high - 1);
        Sort(left + 1, high, depth);
        return left;
    }

    void SortByInsertion(int low, int high)
    {
        for (int next = low + 1; next <= high; next++)
        {
            T item = items[next];
            int index = next;
            for (; index > low && comparer.Compare(item, items[index - 1]) < 0; index--)
            {
                items[index] = items[index - 1];
            }
            items[index] = item;
        }
    }

    void SortByHeap(int low, int count)
    {
        for (int node = count / 2; node >= 1; node--) Sink(low - 1, node, count);
        for (int size = count; size > 1; size--)
        {
            Swap(low, low + size - 1);
            Sink(low - 1, 1, size - 1);
        }
    }

    // Nodes count from 1, after `offset`.
    void Sink(int offset, int node, int size)
    {
        for (int child = 2 * node; child <= size; node = child, child *= 2)
        {
            if (child < size && comparer.Compare(items[offset + child], items[offset + child + 1]) < 0) child++;
            if (comparer.Compare(items[offset + node], items[offset + child]) >= 0) return;
            Swap(offset + node, offset + child);
        }
    }
}
