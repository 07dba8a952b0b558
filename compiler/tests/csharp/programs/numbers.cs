using System;

int big = int.MaxValue;
uint unsigned = 3;
byte b = 250;
b += 10;
sbyte s = -128;
s--;
char c = 'a';
c++;
long wide = big + 1L;
Console.WriteLine($"{big + 1} {unsigned - 4} {b} {s} {c} {c + 1} {wide} {-7 / 2} {-7 % 3} {big / unsigned} {-unsigned} {ulong.MaxValue} {long.MinValue}");
Console.WriteLine($"{1 << 33} {-8 >> 1} {-8 >>> 28} {1L << 33} {~5} {5 ^ 3} {5 & 3 | 8} {0xFF} {0b1010} {1_000} {(b) - s} {(big) & 3} {unchecked((int)0xFFFFFFFF)}");
double d = 3.99, huge = 1e20;
Console.WriteLine($"{(int)d} {(int)-d} {(long)huge} {(int)huge} {(byte)(d * 100)} {(uint)-d} {7.5 % 2} {1 / 3f} {1.0 / 3} {0.1 + 0.2} {(float)d} {(double)0.1f}");
foreach (double x in new[] { 0, -0.0, 1, 100, 1e14, 1e15, 1e16, 123456789012345680, 1234567890123456, 1e-4, 1e-5, 1.5e300, 5e-324, double.MaxValue, double.NaN, 1 / 0.0, -2.5, 4.35, 9007199254740993, 1e23 })
{
    Console.Write(x + " ");
}
foreach (float x in new[] { 1e6f, 1e7f, 1e8f, 1e9f, 12345678f, 123456792f, 1.1f, 1e-5f, float.MaxValue, float.Epsilon }) Console.Write(x + " ");
Console.WriteLine();
string[] formats = { "F0", "F2", "N0", "N", "P1", "P0", "E2", "e", "G3", "C", "0.00", "#.##", "#,##0.0", "000", "0.0%", "$0.00 each" };
foreach (double x in new[] { 0, 0.125, 0.5, 1.5, 2.5, -0.001, 2.675, -1234567.891, 999.999, 1.005 })
{
    foreach (string format in formats) Console.Write(x.ToString(format) + "|");
    Console.WriteLine();
}
foreach (int n in new[] { 0, 7, -42, 1250, 1234567 })
{
    foreach (string format in formats) Console.Write(n.ToString(format) + "|");
    Console.WriteLine($"{n:D3}|{n:X}|{n:x4}|{n,6}|{n,-6:D2}|{(short)n:B8}|{{{n}}}");
}
Console.WriteLine("{0,5}|{1,-8:F1}|{0:D4}|{{{2}}}", 42, 3.14159f, null);
Console.WriteLine($"{Math.Abs(-3)} {Math.Max(2, 7L)} {Math.Min(0.5, 2)} {Math.Round(2.5)} {Math.Round(2.567, 2)} {Math.Round(2.5, MidpointRounding.AwayFromZero)} {Math.Floor(-1.5)} {Math.Ceiling(-0.5)} {Math.Sqrt(2)}");
Console.WriteLine($"{Math.Pow(2, 10)} {Math.Pow(1.05, 10)} {Math.Pow(3, -2)} {Math.Pow(2, 0.5)} {Math.Pow(-1.1, 3)} {Math.Pow(10, 25)} {Math.Sign(-2.0)} {Math.Clamp(12, 0, 10)} {Math.PI:F4}");
Console.WriteLine($"{int.Parse(" -12 ")} {int.TryParse("x1", out int bad)} {bad} {byte.TryParse("256", out _)} {double.Parse("2.75")} {Convert.ToInt32(2.5)} {Convert.ToString(5, 2)}");
Console.WriteLine($"{5.CompareTo(9)} {b.CompareTo(200)} {'a'.CompareTo('d')} {true.CompareTo(false)} {2.5.CompareTo(1)} {5.Equals(5L)} {5L.Equals(5)} {7.GetHashCode()} {(-1L).GetHashCode()} {1.5.GetHashCode()}");
const decimal rate = 0.05m;
decimal price = 19.99m, total = price * 3 + 1;
total -= 0.970m;
Console.WriteLine($"{total} {total * rate} {10m / 3} {1m / 8} {10.00m / 4} {200m / 3} {total % 7} {-price:F1} {price:N3} {(int)price} {(double)price} {(decimal)0.1} {Math.Round(2.345m, 2)} {price > 19} {1.0m == 1.00m} {default(decimal)}");
Console.WriteLine(big / (big - big));
