using System;

class Dog { }
struct Cell<T> { public T Value; }

static class Program {
    static T[] Store<T>(T item) => new T[] { item };

    static void Main() {
        Store(1);
        Store(1u);
        Store("text");
        Store(new Cell<int>());
        Store(new Cell<string>());
        Store(new Cell<Dog>());
        Console.WriteLine(Store(new Dog()));
    }
}
