namespace System;

public enum MidpointRounding { ToEven, AwayFromZero }

public static class Math
{
    public const double E = 2.718281828459045;
    public const double PI = 3.141592653589793;
    public const double Tau = 6.283185307179586;

    // From here up every double is whole.
    const double FirstWithoutFraction = 4503599627370496.0;

    // FOR EACH EXACT NUMBER
    public static number Max(number val1, number val2) => val1 >= val2 ? val1 : val2;
    public static number Min(number val1, number val2) => val1 < val2 ? val1 : val2;
    // END

    // FOR EACH NUMBER
    public static number Clamp(number value, number min, number max) => value < min ? min : value > max ? max : value;
    // END

    public static double Max(double val1, double val2) =>
        val1 > val2 || val1 != val1 || (val1 == val2 && IsNegative(val2)) ? val1 : val2;

    public static double Min(double val1, double val2) => -Max(-val1, -val2);
    public static float Max(float val1, float val2) => (float)Max((double)val1, val2);
    public static float Min(float val1, float val2) => (float)Min((double)val1, val2);

    public static short Abs(short value) => (short)(Abs(value << 16) >> 16);
    public static int Abs(int value) => (int)(Abs((long)value << 32) >> 32);
    public static float Abs(float value) => value <= 0 ? 0 - value : value;
    public static double Abs(double value) => value <= 0 ? 0 - value : value;
    public static decimal Abs(decimal value) => value < 0m ? -value : value;

    public static long Abs(long value) =>
        value == long.MinValue
            ? throw new OverflowException("Negating the minimum value of a twos complement number is invalid.")
            : value < 0 ? -value : value;

    public static int Sign(long value) => value.CompareTo(0L);
    public static int Sign(double value) => value.CompareTo(0.0);
    public static int Sign(decimal value) => value.CompareTo(0m);
    public static double Sqrt(double d) => Machine.Sqrt(d);

    static bool IsNegative(double value) => (long)Machine.Reinterpret(value) < 0;
    static double WithSignOf(double model, double magnitude) => IsNegative(model) ? -magnitude : magnitude;

    public static double Truncate(double d) => Abs(d) < FirstWithoutFraction ? WithSignOf(d, (long)Abs(d)) : d;
    public static double Floor(double d) => Truncate(d) > d ? Truncate(d) - 1 : Truncate(d);
    public static double Ceiling(double a) => -Floor(-a);

    public static double Round(double a) =>
        Abs(a) < FirstWithoutFraction ? WithSignOf(a, Abs(a) + FirstWithoutFraction - FirstWithoutFraction) : a;

    public static double Round(double value, int digits) => Round(value, digits, MidpointRounding.ToEven);
    public static double Round(double value, MidpointRounding mode) => Round(value, 0, mode);

    public static double Round(double value, int digits, MidpointRounding mode)
    {
        if (digits is < 0 or > 15)
        {
            throw new ArgumentOutOfRangeException("digits", "Rounding digits must be between 0 and 15, inclusive.");
        }
        if (!(Abs(value) < 1e16)) return value;
        double scaled = value * PowerOfTen(digits);
        double awayFromZero = Truncate(scaled + WithSignOf(scaled, 0.49999999999999994));
        return (mode == MidpointRounding.ToEven ? Round(scaled) : awayFromZero) / PowerOfTen(digits);
    }

    public static decimal Truncate(decimal d) => d.Rounded(0, Rounding.Down);
    public static decimal Floor(decimal d) => d.Rounded(0, d < 0m ? Rounding.Up : Rounding.Down);
    public static decimal Ceiling(decimal d) => -Floor(-d);
    public static decimal Round(decimal d) => Round(d, 0);
    public static decimal Round(decimal d, int decimals) => d.Rounded(decimals, Rounding.ToEven);
    public static decimal Round(decimal d, MidpointRounding mode) => Round(d, 0, mode);

    public static decimal Round(decimal d, int decimals, MidpointRounding mode) =>
        d.Rounded(decimals, mode == MidpointRounding.ToEven ? Rounding.ToEven : Rounding.HalfUp);

    internal static double PowerOfTen(int exponent)
    {
        var power = new Wide(1, 0);
        for (int count = 0; count < exponent; count++) power = power.Times(new Wide(10, 0));
        return power.High;
    }

    // Whole powers and square roots. The C library's result is the nearest double, unless the exact
    // one lies all but halfway between two.
    public static double Pow(double x, double y)
    {
        if (y == 0 || x == 1) return 1;
        if (x == 0 && y > 0 && !IsNegative(x)) return 0;
        bool isWhole = y == Truncate(y) && Abs(y) <= 1024;
        Wide power = isWhole ? new Wide(x, 0).ToPower((int)Abs(y)) : Wide.RootOf(x);
        if (y < 0) power = power.Inverse();
        bool isInRange = Abs(power.High) is > 1e-280 and < 1e280;
        if ((isWhole || Abs(y) == 0.5) && isInRange && power.High + power.Low * 1.01 == power.High) return power.High;
        throw Machine.Lacking("Math.Pow(" + x + ", " + y + ")");
    }
}

// A number to twice the precision of a double: the sum of `High` and a far smaller `Low`.
internal struct Wide
{
    public readonly double High, Low;

    public Wide(double high, double low)
    {
        High = high + low;
        Low = low - (High - high);
    }

    // The upper half of a double's bits, so that products of halves are exact.
    static double Upper(double value)
    {
        double spread = value * 134217729;
        return spread - (spread - value);
    }

    public Wide Times(Wide other)
    {
        double product = High * other.High, a = Upper(High), b = Upper(other.High);
        double error = a * b - product + a * (other.High - b) + (High - a) * b + (High - a) * (other.High - b);
        return new Wide(product, error + High * other.Low + Low * other.High);
    }

    public Wide ToPower(int exponent)
    {
        if (exponent == 1) return this;
        Wide half = ToPower(exponent / 2), square = half.Times(half);
        return exponent % 2 == 0 ? square : square.Times(this);
    }

    public Wide Inverse()
    {
        Wide back = Times(new Wide(1 / High, 0));
        return new Wide(1 / High, (1 - back.High - back.Low) / High);
    }

    public static Wide RootOf(double value)
    {
        var root = new Wide(Math.Sqrt(value), 0);
        Wide square = root.Times(root);
        return new Wide(root.High, (value - square.High - square.Low) / (2 * root.High));
    }
}
