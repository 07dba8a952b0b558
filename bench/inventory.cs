using System;
using System.Collections.Generic;

interface IPriced
{
    int Price();
}

struct Coin : IPriced
{
    public int Cents;
    public int Price() => Cents;
}

class Item : IPriced, IComparable<Item>
{
    public readonly string Name;
    readonly int cents;

    public Item(string name, int cents)
    {
        Name = name;
        this.cents = cents;
    }

    public int Price() => cents;
    public int CompareTo(Item other) => cents.CompareTo(other.cents);
}

class Program
{
    static T Largest<T>(List<T> items) where T : IComparable<T>
    {
        T best = items[0];
        foreach (T item in items)
        {
            if (item.CompareTo(best) > 0) best = item;
        }
        return best;
    }

    static int Total<T>(List<T> items) where T : IPriced
    {
        int sum = 0;
        foreach (T item in items) sum += item.Price();
        return sum;
    }

    static void Main()
    {
        var shelf = new List<Item> { new Item("pencil", 120), new Item("notebook", 450) };
        var purse = new List<Coin> { new Coin { Cents = 50 }, new Coin { Cents = 20 } };
        var sizes = new List<int> { 4, 11, 7 };

        Console.WriteLine("dearest: " + Largest(shelf).Name);
        Console.WriteLine($"largest size: {Largest(sizes)}");
        Console.WriteLine($"shelf: {Total(shelf)}");
        Console.WriteLine($"purse: {Total(purse)}");
    }
}
