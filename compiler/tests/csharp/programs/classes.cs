using System;

namespace Zoo.Animals
{
    public interface INamed { string Name { get; } string Greeting() => "I am " + Name; }
    public interface ISwimmer { void Move(); }
    public interface IWalker { void Move(); }

    public abstract class Animal : INamed
    {
        private static int count;
        protected int legs = Trace("Animal.legs", 4);
        public const string Kingdom = "Anim" + "alia";
        public static int Count => count;

        static Animal() { Console.WriteLine("Animal is ready"); }
        protected Animal(string name) { Name = name; count++; Console.WriteLine("Animal(" + name + ")"); }
        protected Animal() : this("nameless") { }

        public string Name { get; }
        public virtual int Age { get; set; } = 1;
        public abstract string Sound();
        public virtual Animal Breed() => this;
        public string Kind() => "animal";
        public override string ToString() => $"{Name} says {Sound()}";

        protected static int Trace(string what, int value) { Console.WriteLine(what); return value; }
    }

    public class Dog : Animal
    {
        private readonly int tricks = Trace("Dog.tricks", 2);
        public Dog(string name) : base(name) { legs += tricks; }
        public override int Age { get => base.Age * 7; }
        public override string Sound() => "woof";
        public override Dog Breed() => new Dog(Name + " Jr");
        public new string Kind() => "dog on " + legs;
    }

    public sealed class Puppy : Dog
    {
        public Puppy() : base("Bit") { }
        public override string Sound() => base.Sound().ToUpper() + "!";
    }

    public class Duck : Animal, ISwimmer, IWalker
    {
        public override string Sound() => "quack";
        void ISwimmer.Move() => Console.WriteLine("paddles");
        public void Move() => Console.WriteLine("waddles");

        public class Egg { public int Weight = 60; }
    }
}

namespace Zoo
{
    using Animals;
    using Nest = Animals.Duck.Egg;

    static class Program
    {
        static int Sum(string label, int start = 10, params int[] rest)
        {
            foreach (int one in rest) start += one;
            Console.WriteLine(label + start);
            return start;
        }

        static string Pick(int x) => "int";
        static string Pick(long x) => "long";
        static string Pick(double x) => "double";
        static string Pick(object x) => "object";
        static string Pick(Animal x) => "animal";
        static bool Divide(int a, int b, out int quotient, ref int calls)
        {
            calls++;
            quotient = b == 0 ? 0 : a / b;
            return b != 0;
        }

        static void Main(string[] args)
        {
            Animal[] all = { new Dog("Rex"), new Puppy(), new Duck() };
            foreach (var animal in all)
            {
                animal.Age++;
                Console.WriteLine($"{animal} {animal.Age} {animal.Kind()} {(animal as Dog)?.Kind() ?? "-"}");
            }
            Dog young = ((Dog)all[0]).Breed();
            Console.WriteLine(((INamed)young).Greeting() + " " + Animal.Count + Animal.Kingdom);
            var duck = (Duck)all[2];
            duck.Move();
            ((ISwimmer)duck).Move();
            ((IWalker)duck).Move();
            Console.WriteLine(new Nest { Weight = 3 }.Weight + " " + new Nest() + " " + all + " " + typeof(Nest).Name);
            Sum("none ");
            Sum("many ", 1, 2, 3);
            Sum(start: 5, label: "named ");
            byte small = 1;
            Console.WriteLine(Pick(small) + Pick(1u) + Pick(1f) + Pick('c') + Pick("s") + Pick(duck) + Pick(null) + Pick(1ul));
            int calls = 0;
            if (Divide(7, 2, out var q, ref calls) && !Divide(1, 0, out _, ref calls)) Console.WriteLine(q + " " + calls);
            Console.WriteLine(all[0] is Puppy || all[1] is not Dog || args.Length > 0);
            Console.WriteLine(nameof(Animal.Name) + nameof(all) + all[1].GetType().BaseType.FullName);
            Console.WriteLine((Duck)all[0]);
        }
    }
}
