namespace System;

public struct Boolean : IComparable, IComparable<bool>, IEquatable<bool>
{
    public int CompareTo(bool value) => this == value ? 0 : this ? 1 : -1;

    public int CompareTo(object obj) =>
        obj == null
            ? 1
            : obj is bool other ? CompareTo(other) : throw new ArgumentException("Object must be of type Boolean.");

    public bool Equals(bool obj) => this == obj;
    public override bool Equals(object obj) => obj is bool other && this == other;
    public override int GetHashCode() => this ? 1 : 0;
    public override string ToString() => this ? "True" : "False";

    public static bool Parse(string value) => value.Trim().ToLower() switch
    {
        "true" => true,
        "false" => false,
        _ => throw new FormatException("String '" + value + "' was not recognized as a valid Boolean."),
    };
}

public struct Char : IComparable, IComparable<char>, IEquatable<char>, IFormattable
{
    public const char MinValue = '\0';
    public const char MaxValue = '\uffff';

    public int CompareTo(char value) => this - value;

    public int CompareTo(object value) =>
        value == null
            ? 1
            : value is char other ? CompareTo(other) : throw new ArgumentException("Object must be of type Char.");

    public bool Equals(char obj) => this == obj;
    public override bool Equals(object obj) => obj is char other && this == other;
    public override int GetHashCode() => this | this << 16;
    public override string ToString() => new string(this, 1);
    string IFormattable.ToString(string format, IFormatProvider formatProvider) => ToString();

    static char Ascii(char c) => c < 128 ? c : throw Machine.Lacking("the case or class of a character beyond ASCII");

    public static bool IsDigit(char c) => Ascii(c) is >= '0' and <= '9';
    public static bool IsUpper(char c) => Ascii(c) is >= 'A' and <= 'Z';
    public static bool IsLower(char c) => Ascii(c) is >= 'a' and <= 'z';
    public static bool IsLetter(char c) => IsUpper(c) || IsLower(c);
    public static bool IsLetterOrDigit(char c) => IsLetter(c) || IsDigit(c);
    public static bool IsPunctuation(char c) => "!\"#%&'()*,-./:;?@[\\]_{}".Contains(Ascii(c));
    public static char ToUpper(char c) => IsLower(c) ? (char)(c - 32) : c;
    public static char ToLower(char c) => IsUpper(c) ? (char)(c + 32) : c;
    public static char ToUpperInvariant(char c) => ToUpper(c);
    public static char ToLowerInvariant(char c) => ToLower(c);

    public static bool IsWhiteSpace(char c) =>
        c is ' ' or >= '\t' and <= '\r' or >= '\u2000' and <= '\u200a'
            || "\u0085\u00a0\u1680\u2028\u2029\u202f\u205f\u3000".Contains(c);
}

public struct Decimal : IComparable, IComparable<decimal>, IEquatable<decimal>, IFormattable
{
    const int MostPlaces = 28;

    public const decimal Zero = 0m;
    public const decimal One = 1m;
    public const decimal MaxValue = 79228162514264337593543950335m;
    public const decimal MinValue = -79228162514264337593543950335m;

    // Null for zero.
    readonly Numeral stored;

    internal Decimal(Numeral value) => stored = value;

    internal Numeral Exact => stored ?? new Numeral(Natural.Of(0), 0, false);

    // The nearest that has 96 bits, and at most 28 places.
    static decimal Nearest(Numeral value)
    {
        int places = Math.Min(Math.Min(value.scale, MostPlaces), MostPlaces + 1 - value.Point);
        for (; places >= 0; places--)
        {
            Numeral rounded = value.Rounded(places, Rounding.ToEven);
            if (rounded.digits.Length <= MostPlaces || rounded.digits.CompareTo(MaxValue.stored.digits) <= 0)
            {
                return new decimal(rounded);
            }
        }
        throw new OverflowException("Value was either too large or too small for a Decimal.");
    }

    static decimal FromBinary(double value, int precision)
    {
        Numeral exact = new Binary(Machine.Reinterpret(value), 64).Exact();
        Numeral rounded = exact.Rounded(precision - exact.Point, Rounding.ToEven);
        return new decimal(Nearest(rounded.Rounded(Math.Max(rounded.scale, 0), Rounding.Down)).Exact.Trimmed(0));
    }

    internal decimal Rounded(int places, Rounding mode) =>
        Exact.scale <= places ? this : new decimal(Exact.Rounded(places, mode));

    public static implicit operator decimal(long value) => new decimal(Numeral.Of((ulong)value, value < 0));
    public static implicit operator decimal(ulong value) => new decimal(Numeral.Of(value, false));
    public static implicit operator decimal(int value) => (long)value;
    public static implicit operator decimal(uint value) => (long)value;
    public static implicit operator decimal(byte value) => (long)value;
    public static implicit operator decimal(ushort value) => (long)value;
    public static implicit operator decimal(char value) => (long)value;
    public static explicit operator decimal(double value) => FromBinary(value, 15);
    public static explicit operator decimal(float value) => FromBinary(value, 7);
    public static explicit operator double(decimal value) => value.Exact.ToDouble(false);
    public static explicit operator float(decimal value) => (float)(double)value;
    public static explicit operator long(decimal value) => long.Parse(value.Rounded(0, Rounding.Down).ToString());
    public static explicit operator int(decimal value) => int.Parse(value.Rounded(0, Rounding.Down).ToString());

    public static decimal operator +(decimal d) => d;
    public static decimal operator -(decimal d) => new decimal(d.Exact.Negated());
    public static decimal operator ++(decimal d) => d + 1m;
    public static decimal operator --(decimal d) => d - 1m;
    public static decimal operator +(decimal d1, decimal d2) => Nearest(d1.Exact.Plus(d2.Exact));
    public static decimal operator -(decimal d1, decimal d2) => d1 + -d2;
    public static decimal operator *(decimal d1, decimal d2) => Nearest(d1.Exact.Times(d2.Exact));

    public static decimal operator /(decimal d1, decimal d2)
    {
        Numeral quotient = d1.Exact.Over(d2.Exact, MostPlaces + 1);
        return new decimal(Nearest(quotient).Exact.Trimmed(Math.Max(0, d1.Exact.scale - d2.Exact.scale)));
    }

    public static decimal operator %(decimal d1, decimal d2)
    {
        Numeral times = d1.Exact.Over(d2.Exact, 0).Rounded(0, Rounding.Down);
        return times.digits.Length == 0 ? d1 : Nearest(d1.Exact.Plus(times.Times(d2.Exact).Negated()));
    }

    public static bool operator ==(decimal d1, decimal d2) => d1.CompareTo(d2) == 0;
    public static bool operator !=(decimal d1, decimal d2) => d1.CompareTo(d2) != 0;
    public static bool operator <(decimal d1, decimal d2) => d1.CompareTo(d2) < 0;
    public static bool operator >(decimal d1, decimal d2) => d1.CompareTo(d2) > 0;
    public static bool operator <=(decimal d1, decimal d2) => d1.CompareTo(d2) <= 0;
    public static bool operator >=(decimal d1, decimal d2) => d1.CompareTo(d2) >= 0;

    public int CompareTo(decimal value)
    {
        Numeral difference = Exact.Plus(value.Exact.Negated());
        return difference.digits.Length == 0 ? 0 : difference.isNegative ? -1 : 1;
    }

    public int CompareTo(object value) =>
        value == null
            ? 1
            : value is decimal other ? CompareTo(other) : throw new ArgumentException("Object must be of type Decimal.");

    public bool Equals(decimal value) => this == value;
    public override bool Equals(object value) => value is decimal other && this == other;
    public override int GetHashCode() => Exact.Trimmed(0).ToBits().GetHashCode();
    public override string ToString() => new Formatter(Exact, false).Fixed(Exact.scale, false);

    public string ToString(string format) =>
        format is null or "" or "G" or "g" ? ToString() : new Formatter(Exact, false).Format(format);

    public string ToString(IFormatProvider provider) => ToString();
    public string ToString(string format, IFormatProvider provider) => ToString(format);

    public static decimal Round(decimal d) => Round(d, 0);
    public static decimal Round(decimal d, int decimals) => d.Rounded(decimals, Rounding.ToEven);
    public static decimal Parse(string s) => Nearest(Numeral.Read(s) ?? throw Integers.BadFormat(s));
}
