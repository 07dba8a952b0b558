namespace System;

// A natural number of any size, nine decimal digits to a limb. It never changes.
internal sealed class Natural
{
    const int Base = 1_000_000_000;

    // The least significant comes first, and the one before `count` is not zero.
    readonly int[] limbs;
    readonly int count;
    // In digits.
    public readonly int Length;

    Natural(int[] limbs)
    {
        this.limbs = limbs;
        for (count = limbs.Length; count > 0 && limbs[count - 1] == 0;) count--;
        if (count == 0) return;
        Length = 9 * (count - 1);
        for (int rest = limbs[count - 1]; rest > 0; rest /= 10) Length++;
    }

    static int TenTo(int power) => power < 3 ? (power == 0 ? 1 : power == 1 ? 10 : 100) : 1000 * TenTo(power - 3);

    int Limb(int index) => index < count ? limbs[index] : 0;

    public int this[int place] => place < 0 ? 0 : Limb(place / 9) / TenTo(place % 9) % 10;

    public static Natural Of(ulong value) =>
        new Natural(new[] { (int)(value % Base), (int)(value / Base % Base), (int)(value / Base / Base) });

    // Times a power of ten. A negative power drops digits.
    public Natural Shifted(int places)
    {
        if (places == 0) return this;
        int spare = (places % 9 + 9) % 9, whole = (places - spare) / 9;
        Natural scaled = spare == 0 ? this : Times(TenTo(spare));
        var shifted = new int[Math.Max(0, scaled.count + whole)];
        for (int index = Math.Max(0, whole); index < shifted.Length; index++) shifted[index] = scaled.limbs[index - whole];
        return new Natural(shifted);
    }

    // Whether any digit below this place is not zero.
    public bool HasAnyBelow(int place)
    {
        for (int index = 0; index < place / 9 && index < count; index++)
        {
            if (limbs[index] != 0) return true;
        }
        return place > 0 && Limb(place / 9) % TenTo(place % 9) != 0;
    }

    // The factor is at most 2^32.
    public Natural Times(long factor)
    {
        var product = new int[count + 2];
        long carry = 0;
        for (int index = 0; index < product.Length; index++, carry /= Base)
        {
            if (index < count) carry += limbs[index] * factor;
            product[index] = (int)(carry % Base);
        }
        return new Natural(product);
    }

    public Natural TimesPower(int factor, int exponent)
    {
        Natural product = this;
        while (exponent > 0)
        {
            long step = 1;
            for (; exponent > 0 && step * factor <= 1L << 32; exponent--) step *= factor;
            product = product.Times(step);
        }
        return product;
    }

    public Natural Times(Natural other)
    {
        Natural product = Times(other.Limb(0));
        for (int index = 1; index < other.count; index++) product = product.Plus(Times(other.limbs[index]).Shifted(9 * index));
        return product;
    }

    public Natural Plus(Natural other) => Combined(other, 1);
    public Natural Minus(Natural smaller) => Combined(smaller, -1);

    Natural Combined(Natural other, int sign)
    {
        var result = new int[Math.Max(count, other.count) + 1];
        for (int index = 0, carry = 0; index < result.Length; index++)
        {
            int sum = carry + Limb(index) + sign * other.Limb(index);
            carry = sum < 0 ? -1 : sum / Base;
            result[index] = sum - carry * Base;
        }
        return new Natural(result);
    }

    public Natural Over(Natural divisor, out Natural remainder)
    {
        var quotient = new int[count];
        remainder = this;
        for (int place = Length - divisor.Length; place >= 0; place--)
        {
            Natural step = divisor.Shifted(place);
            for (; remainder.CompareTo(step) >= 0; remainder = remainder.Minus(step)) quotient[place / 9] += TenTo(place % 9);
        }
        return new Natural(quotient);
    }

    public int CompareTo(Natural other)
    {
        if (count != other.count) return count - other.count;
        for (int index = count - 1; index >= 0; index--)
        {
            if (limbs[index] != other.limbs[index]) return limbs[index] - other.limbs[index];
        }
        return 0;
    }
}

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

    public static Numeral Of(ulong bits, bool isNegative) => new Numeral(Natural.Of(isNegative ? 0 - bits : bits), 0, isNegative);

    // Null unless the text is a sign and digits, perhaps with a point among them.
    public static Numeral Read(string written)
    {
        string text = (written ?? "").Trim();
        Natural digits = null;
        int point = text.IndexOf('.');
        for (int index = text.StartsWith('-') || text.StartsWith('+') ? 1 : 0; index < text.Length; index++)
        {
            char next = text[index];
            bool isExotic = digits == null ? text.EndsWith("NaN") || text.EndsWith("Infinity") : next is 'e' or 'E' or ',';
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

    public Numeral Times(Numeral other) => new Numeral(digits.Times(other.digits), scale + other.scale, isNegative != other.isNegative);

    // To so many places, and then a digit that tells whether anything is left.
    public Numeral Over(Numeral other, int places)
    {
        if (other.digits.Length == 0) throw new DivideByZeroException();
        Natural quotient = digits.Shifted(places + other.scale).Over(other.digits.Shifted(scale), out Natural remainder);
        return new Numeral(quotient.Shifted(1).Plus(Natural.Of(remainder.Length > 0 ? 1u : 0u)), places + 1, isNegative != other.isNegative);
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
        if (mustBeNearest && (digits.Length > 15 || scale > 22)) throw Machine.Lacking("parsing a number with so many digits");
        Natural high = digits.Over(Natural.Of(1).TimesPower(2, 64), out Natural low);
        double magnitude = new Numeral(low, 0, false).ToBits() + new Numeral(high, 0, false).ToBits() * 18446744073709551616.0;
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
        return new Formatter(isCustom ? exact.Rounded((isDouble ? 15 : 7) - exact.Point, Rounding.ToEven) : exact, true).Format(format);
    }
}
