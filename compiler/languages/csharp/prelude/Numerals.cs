namespace System;

// Each is in terms of the magnitude.
internal enum Rounding { Down, Up, HalfUp, ToEven }

// An exact number: `digits` over ten to the power of `scale`, which may be negative.
internal sealed class Numeral
{
    public readonly Natural digits;
    public readonly int scale;
    public readonly bool isNegative;

    public Numeral(Natural digits, int scale, bool isNegative)
    {
        this.digits = digits;
        this.scale = scale;
        this.isNegative = isNegative;
    }

    public static Numeral Of(ulong bits, bool isNegative) =>
        new Numeral(Natural.Of(isNegative ? 0 - bits : bits), 0, isNegative);

    // Null unless the text is a sign and digits, perhaps with a point among them.
    public static Numeral Read(string written)
    {
        string text = (written ?? "").Trim();
        Natural digits = null;
        int point = text.IndexOf('.');
        for (int index = text.StartsWith('-') || text.StartsWith('+') ? 1 : 0; index < text.Length; index++)
        {
            char next = text[index];
            bool isExotic = digits == null
                ? text.EndsWith("NaN") || text.EndsWith("Infinity")
                : next is 'e' or 'E' or ',';
            if (isExotic) throw Machine.Lacking("parsing the number " + text);
            if (next is >= '0' and <= '9') digits = (digits ?? Natural.Of(0)).Shifted(1).Plus(Natural.Of((ulong)(next - '0')));
            else if (index != point) return null;
        }
        return digits == null ? null : new Numeral(digits, point < 0 ? 0 : text.Length - 1 - point, text[0] == '-');
    }

    // How many digits stand before the point.
    public int Point => digits.Length == 0 ? 0 : digits.Length - scale;

    // The digit that counts this power of ten.
    public int this[int power] => digits[power + scale];

    public Numeral Negated() => new Numeral(digits, scale, !isNegative);

    // With exactly so many places.
    public Numeral Rounded(int places, Rounding mode)
    {
        if (places == scale) return this;
        Natural kept = digits.Shifted(places - scale);
        bool hasMore = digits.HasAnyBelow(scale - places - 1);
        int next = this[-places - 1];
        bool goesUp = mode switch
        {
            Rounding.Up => next > 0 || hasMore,
            Rounding.HalfUp => next >= 5,
            Rounding.ToEven => next > 5 || (next == 5 && (hasMore || kept[0] % 2 == 1)),
            _ => false,
        };
        return new Numeral(goesUp ? kept.Plus(Natural.Of(1)) : kept, places, isNegative);
    }

    // Without zeros at its end, down to so many places.
    public Numeral Trimmed(int fewest)
    {
        int places = scale;
        while (places > fewest && this[-places] == 0) places--;
        return Rounded(places, Rounding.Down);
    }

    public Numeral Plus(Numeral other)
    {
        int places = Math.Max(scale, other.scale);
        Natural left = digits.Shifted(places - scale), right = other.digits.Shifted(places - other.scale);
        if (isNegative == other.isNegative) return new Numeral(left.Plus(right), places, isNegative);
        if (left.CompareTo(right) >= 0) return new Numeral(left.Minus(right), places, isNegative);
        return new Numeral(right.Minus(left), places, other.isNegative);
    }

    public Numeral Times(Numeral other) =>
        new Numeral(digits.Times(other.digits), scale + other.scale, isNegative != other.isNegative);

    // To so many places, and then a digit that tells whether anything is left.
    public Numeral Over(Numeral other, int places)
    {
        if (other.digits.Length == 0) throw new DivideByZeroException();
        Natural quotient = digits.Shifted(places + other.scale).Over(other.digits.Shifted(scale), out Natural remainder);
        Natural marked = quotient.Shifted(1).Plus(Natural.Of(remainder.Length > 0 ? 1u : 0u));
        return new Numeral(marked, places + 1, isNegative != other.isNegative);
    }

    // Of the digits alone, in two's complement.
    public ulong ToBits()
    {
        ulong bits = 0;
        for (int place = digits.Length - 1; place >= 0; place--) bits = bits * 10 + (ulong)digits[place];
        return isNegative ? 0 - bits : bits;
    }

    // One division of exact doubles rounds correctly.
    public double ToDouble(bool mustBeNearest)
    {
        if (mustBeNearest && (digits.Length > 15 || scale > 22))
        {
            throw Machine.Lacking("parsing a number with so many digits");
        }
        Natural high = digits.Over(Natural.Of(1).TimesPower(2, 64), out Natural low);
        double magnitude = new Numeral(low, 0, false).ToBits()
            + new Numeral(high, 0, false).ToBits() * 18446744073709551616.0;
        return (isNegative ? -magnitude : magnitude) / Math.PowerOfTen(scale);
    }
}

// A finite float or double: `mantissa` times two to the power of `exponent`.
internal sealed class Binary
{
    readonly ulong mantissa;
    readonly int exponent;
    readonly bool isNegative;
    readonly bool isDouble;
    // Below a power of two, the neighbour is twice as near.
    readonly bool isLopsided;
    Natural quarter;

    public Binary(ulong bits, int width)
    {
        isDouble = width == 64;
        isNegative = bits >> width - 1 != 0;
        int fractionBits = isDouble ? 52 : 23;
        int biased = (int)(bits >> fractionBits) & (isDouble ? 0x7ff : 0xff);
        ulong fraction = bits & (1ul << fractionBits) - 1;
        mantissa = biased == 0 ? fraction : fraction | 1ul << fractionBits;
        exponent = Math.Max(biased, 1) - (isDouble ? 1075 : 150);
        isLopsided = fraction == 0 && biased > 1;
    }

    // So many quarters of the last bit. All of these have one scale.
    Numeral Quarters(ulong count)
    {
        int twos = mantissa == 0 ? 0 : exponent - 2;
        quarter ??= Natural.Of(1).TimesPower(twos < 0 ? 5 : 2, Math.Abs(twos));
        return new Numeral(quarter.Times(Natural.Of(count)), Math.Max(0, -twos), isNegative);
    }

    public Numeral Exact() => Quarters(4 * mantissa);

    // No two numbers of so few digits are nearest to one value, and one division finds that value.
    Numeral Brief(double value)
    {
        double magnitude = Math.Abs(value), limit = isDouble ? 1e15 : 1e6, power = 1;
        for (int places = 0; places <= 10 && magnitude * power < limit; places++, power *= 10)
        {
            long digits = (long)(magnitude * power + 0.5);
            double back = isDouble ? digits / power : (float)(digits / power);
            if (back == magnitude) return new Numeral(Natural.Of((ulong)digits), places, isNegative);
        }
        return null;
    }

    // The fewest digits that lie nearer to this number than to its neighbours, and perhaps zeros.
    Numeral Shortest()
    {
        Numeral exact = Exact();
        Natural low = Quarters(4 * mantissa - (isLopsided ? 1u : 2u)).digits, high = Quarters(4 * mantissa + 2).digits;
        int margin = mantissa % 2 == 0 ? 0 : 1;
        bool isNormal = mantissa >> (isDouble ? 52 : 23) != 0;
        for (int places = (!isNormal ? 1 : isDouble ? 15 : 6) - exact.Point; ; places++)
        {
            for (int attempt = 0; attempt < (isLopsided ? 2 : 1); attempt++)
            {
                Numeral candidate = exact.Rounded(places, attempt == 0 ? Rounding.ToEven : Rounding.Up);
                Natural digits = candidate.digits.Shifted(exact.scale - places);
                if (digits.CompareTo(low) >= margin && high.CompareTo(digits) >= margin) return candidate;
            }
        }
    }

    public string Format(double value, string format)
    {
        if (format is null or "" or "R" or "r" or "G")
        {
            return new Formatter(Brief(value) ?? Shortest(), true).General(isDouble ? 17 : 9, 'E');
        }
        Numeral exact = Exact();
        bool isCustom = Formatter.PrecisionIn(format) == null && format.Length > 1 || !char.IsLetter(format[0]);
        Numeral shown = isCustom ? exact.Rounded((isDouble ? 15 : 7) - exact.Point, Rounding.ToEven) : exact;
        return new Formatter(shown, true).Format(format);
    }
}
