using System;
using System.Collections.Generic;

abstract record Shape;
record Circle(double Radius) : Shape;
record Square(double Side) : Shape { public double Area => Side * Side; }
record struct Size(int Width, int Height);
record Result<T>(T Value, string Error = null) { public bool IsOk => Error is null; }
enum Light { Red, Amber, Green }

class Program
{
    static string Classify(object value) => value switch
    {
        null => "nothing",
        int n when n < 0 => "negative",
        0 or 1 => "tiny",
        int and (> 1 and <= 9) => "digit",
        string { Length: 0 } => "empty",
        string s => s,
        Circle(var radius) => "circle " + radius,
        Square { Side: > 2 } square => "large " + square.Area,
        int[] or List<int> => "numbers",
        Light.Red => "stop",
        _ => value.GetType().Name,
    };

    static int Days(string month)
    {
        switch (month)
        {
            case "Feb":
                int days = 28;
                return days;
            default:
            case "Jan":
                days = 31;
                break;
            case "Apr":
            case "Jun":
                { days = 30; break; }
        }
        return 0;
    }

    static string Truth(bool value)
    {
        switch (value) { case true: return "yes"; case false: return "no"; }
    }

    static (int Min, int Max) Extremes(int[] values)
    {
        var (min, max) = (values[0], values[0]);
        foreach (var value in values) (min, max) = (Math.Min(min, value), Math.Max(max, value));
        return (min, max);
    }

    static T? FirstOrNull<T>(List<T> items) where T : struct => items.Count > 0 ? items[0] : null;

    static void Main()
    {
        object[] values = [null, -1, 1, 5, 50, "", "text", new Circle(1), new Square(3), new Square(1), new int[0], Light.Red, Light.Green];
        foreach (var value in values) Console.Write(Classify(value) + ", ");
        Console.WriteLine(Days("Feb") + Days("May") + Truth(false));

        for (int i = 0, j = 10; i < j; i++, j--)
        {
            switch (i % 3) { case 0: continue; case 1: break; }
            if (i > 3) break;
            Console.Write(i * j + " ");
        }
        int k = 3;
        do Console.Write(k); while (--k > 0);
        while (true) if (++k is 5) break;
        int[][] jagged = { new[] { 1 }, new int[2] };
        int[,] table = { { 1, 2 }, { 3, 4 } };
        foreach (int cell in table) jagged[1][cell % 2] += cell;
        Console.WriteLine($" {k} {jagged[1][0]} {jagged[1][1]} {table} {jagged}");

        var range = Extremes(new[] { 4, 9, 2 });
        (long, string) widened = (range.Max, null);
        Console.WriteLine($"{range} {range.Min + range.Item2} {widened} {range == (2, 9)} {(k, "x") switch { (5, "y") => 1, (5, _) => 2, _ => 3 }}");

        int? maybe = null, five = 5;
        Console.WriteLine($"{maybe + 1}|{five * 2}|{maybe ?? -1}|{maybe < five}|{maybe == null}|{five == 5}|{five.Value}|{maybe.GetValueOrDefault()}|{(object)five is int}|{(object)maybe == null}");
        maybe ??= 7;
        maybe++;
        double? real = maybe;
        Console.WriteLine($"{real / 3} {(int)maybe} {FirstOrNull(new List<char>()).HasValue} {FirstOrNull(new List<int> { 4 })} {values[3] as int?} {five is > 4 and int}");

        var result = new Result<int>(3);
        var failed = result with { Error = "bad" };
        var (width, _) = new Size(2, 3) with { Width = 4 };
        Shape shape = new Circle(2);
        Console.WriteLine($"{result} {failed} {result == new Result<int>(3)} {result != failed} {width} {new Size()} {shape == new Circle(2)} {shape.Equals(new Square(2))} {new Square(2)}");
        Console.WriteLine(new HashSet<Result<string>> { new("a"), new("a") }.Count);
        Console.WriteLine(k switch { 1 => "one" });
    }
}
