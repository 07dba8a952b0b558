namespace System;

// A template. `Integer` and `integer` stand for each type's name and keyword.
public struct Integer : IComparable, IComparable<integer>, IEquatable<integer>, IFormattable
{
    public const integer MinValue = LEAST;
    public const integer MaxValue = GREATEST;

    // The CLR subtracts the types that are narrower than int.
    public int CompareTo(integer value) =>
        BITS < 32 ? (int)this - (int)value : this < value ? -1 : this > value ? 1 : 0;

    public int CompareTo(object value) =>
        value == null
            ? 1
            : value is integer other ? CompareTo(other) : throw new ArgumentException("Object must be of type Integer.");

    public bool Equals(integer obj) => this == obj;
    public override bool Equals(object obj) => obj is integer other && this == other;
    public override int GetHashCode() => BITS < 64 ? (int)this : (int)this ^ (int)(this >> 32);
    public override string ToString() => Integers.Text(this < 0 ? 0 - (ulong)this : (ulong)this, this < 0);
    public string ToString(IFormatProvider provider) => ToString();

    public string ToString(string format) =>
        string.IsNullOrEmpty(format) ? ToString() : Integers.Format((ulong)this, this < 0, BITS, format);

    public string ToString(string format, IFormatProvider provider) => ToString(format);

    public static integer Parse(string s)
    {
        if (TryParse(s, out integer result)) return result;
        if (s == null) throw new ArgumentNullException("s");
        throw Integers.Read(s) == null
            ? Integers.BadFormat(s)
            : new OverflowException("Value was either too large or too small for ARTICLE Integer.");
    }

    public static bool TryParse(string s, out integer result)
    {
        Numeral read = Integers.Read(s);
        bool fits = read != null
            && read.digits.CompareTo(Natural.Of(read.isNegative ? unchecked(0 - (ulong)MinValue) : (ulong)MaxValue)) <= 0;
        result = fits ? (integer)read.ToBits() : default;
        return fits;
    }
}
