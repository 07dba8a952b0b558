namespace System;

// A template. `Real` and `real` stand for each floating-point type's name and keyword.
public struct Real : IComparable, IComparable<real>, IEquatable<real>, IFormattable
{
    public const real MaxValue = GREATEST;
    public const real MinValue = -GREATEST;
    public const real Epsilon = LEAST;
    public const real NaN = (real)(0.0 / 0.0);
    public const real PositiveInfinity = (real)(1.0 / 0.0);
    public const real NegativeInfinity = (real)(-1.0 / 0.0);

    public static bool IsNaN(real d) => d != d;
    public static bool IsInfinity(real d) => d == PositiveInfinity || d == NegativeInfinity;
    public static bool IsPositiveInfinity(real d) => d == PositiveInfinity;
    public static bool IsNegativeInfinity(real d) => d == NegativeInfinity;
    public static bool IsFinite(real d) => d - d == 0;

    // NaN equals itself here, and comes before every number.
    public int CompareTo(real value) => this < value ? -1 : this > value ? 1 : Equals(value) ? 0 : IsNaN(this) ? -1 : 1;

    public int CompareTo(object value) =>
        value == null
            ? 1
            : value is real other ? CompareTo(other) : throw new ArgumentException("Object must be of type Real.");

    public bool Equals(real obj) => this == obj || (IsNaN(this) && IsNaN(obj));
    public override bool Equals(object obj) => obj is real other && Equals(other);

    public override int GetHashCode() =>
        this == 0 ? 0 : Machine.Reinterpret(IsNaN(this) ? PositiveInfinity : this).GetHashCode();

    public override string ToString() => ToString("");
    public string ToString(IFormatProvider provider) => ToString();
    public string ToString(string format, IFormatProvider provider) => ToString(format);

    public string ToString(string format)
    {
        if (!IsFinite(this)) return IsNaN(this) ? "NaN" : this > 0 ? "Infinity" : "-Infinity";
        return new Binary(Machine.Reinterpret(this), BITS).Format(this, format);
    }

    public static real Parse(string s) => TryParse(s, out real result) ? result : throw Integers.BadFormat(s);

    public static real Parse(string s, IFormatProvider provider) => Parse(s);

    public static bool TryParse(string s, out real result)
    {
        Numeral read = Numeral.Read(s);
        result = read == null ? 0 : (real)read.ToDouble(true);
        return read != null;
    }
}
