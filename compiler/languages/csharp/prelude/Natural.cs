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
        for (int index = Math.Max(0, whole); index < shifted.Length; index++)
        {
            shifted[index] = scaled.limbs[index - whole];
        }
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
        for (int index = 1; index < other.count; index++)
        {
            product = product.Plus(Times(other.limbs[index]).Shifted(9 * index));
        }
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
            for (; remainder.CompareTo(step) >= 0; remainder = remainder.Minus(step))
            {
                quotient[place / 9] += TenTo(place % 9);
            }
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
