namespace System.Collections.Generic;

public sealed class LinkedListNode<T>
{
    public LinkedListNode(T value) => Value = value;

    public T Value { get; set; }
    public LinkedList<T> List { get; internal set; }
    public LinkedListNode<T> Next { get; internal set; }
    public LinkedListNode<T> Previous { get; internal set; }
}

public class LinkedList<T> : ICollection<T>, IReadOnlyCollection<T>
{
    int version;

    public LinkedList() { }

    public LinkedList(IEnumerable<T> collection)
    {
        foreach (T item in collection) AddLast(item);
    }

    public int Count { get; private set; }
    public LinkedListNode<T> First { get; private set; }
    public LinkedListNode<T> Last { get; private set; }
    bool ICollection<T>.IsReadOnly => false;
    void ICollection<T>.Add(T value) => AddLast(value);

    public LinkedListNode<T> AddFirst(T value) => Insert(null, new(value), First);
    public LinkedListNode<T> AddLast(T value) => Insert(Last, new(value), null);
    public LinkedListNode<T> AddAfter(LinkedListNode<T> node, T value) => Insert(Own(node), new(value), node.Next);
    public LinkedListNode<T> AddBefore(LinkedListNode<T> node, T value) => Insert(Own(node).Previous, new(value), node);
    public void AddFirst(LinkedListNode<T> node) => Insert(null, node, First);
    public void AddLast(LinkedListNode<T> node) => Insert(Last, node, null);
    public void RemoveFirst() => Remove(First ?? throw new InvalidOperationException("The LinkedList is empty."));
    public void RemoveLast() => Remove(Last ?? throw new InvalidOperationException("The LinkedList is empty."));
    public bool Contains(T value) => Find(value) != null;

    LinkedListNode<T> Own(LinkedListNode<T> node) =>
        (node ?? throw new ArgumentNullException("node")).List == this
            ? node
            : throw new InvalidOperationException("The LinkedList node does not belong to current LinkedList.");

    void Join(LinkedListNode<T> before, LinkedListNode<T> after)
    {
        if (before == null) First = after;
        else before.Next = after;
        if (after == null) Last = before;
        else after.Previous = before;
        version++;
    }

    LinkedListNode<T> Insert(LinkedListNode<T> before, LinkedListNode<T> node, LinkedListNode<T> after)
    {
        if (node.List != null)
        {
            throw new InvalidOperationException("The LinkedList node already belongs to a LinkedList.");
        }
        node.List = this;
        Join(before, node);
        Join(node, after);
        Count++;
        return node;
    }

    public void Remove(LinkedListNode<T> node)
    {
        Join(Own(node).Previous, node.Next);
        (node.List, node.Previous, node.Next) = (null, null, null);
        Count--;
    }

    public bool Remove(T value)
    {
        LinkedListNode<T> node = Find(value);
        if (node != null) Remove(node);
        return node != null;
    }

    public void Clear()
    {
        while (First != null) Remove(First);
    }

    public LinkedListNode<T> Find(T value)
    {
        LinkedListNode<T> node = First;
        while (node != null && !Defaults.Equal(node.Value, value)) node = node.Next;
        return node;
    }

    public void CopyTo(T[] array, int index)
    {
        foreach (T item in this) array[index++] = item;
    }

    public Enumerator GetEnumerator() => new Enumerator(this);
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    public struct Enumerator : IEnumerator<T>
    {
        readonly LinkedList<T> list;
        readonly int version;
        LinkedListNode<T> next;

        internal Enumerator(LinkedList<T> list) => (this.list, version, next) = (list, list.version, list.First);

        public T Current { get; private set; }
        object IEnumerator.Current => Current;
        void IEnumerator.Reset() => next = list.First;
        public void Dispose() { }

        public bool MoveNext()
        {
            if (version != list.version)
            {
                throw new InvalidOperationException("Collection was modified after the enumerator was instantiated.");
            }
            if (next == null) return false;
            (Current, next) = (next.Value, next.Next);
            return true;
        }
    }
}
