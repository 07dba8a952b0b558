package java.lang;

/** A large natural number with just the arithmetic that Decimal needs, done in place. */
final class Natural {
    private static final int LIMB_BITS = 28;
    private static final int LIMB_MASK = (1 << LIMB_BITS) - 1;
    private static final int SPARE_LIMBS = 3;

    /** The least significant comes first. */
    private final int[] limbs;

    /** `factor * 5^fives * 2^twos`. Numbers that meet must be made with the same `bits`. */
    Natural(long factor, int fives, int twos, int bits) {
        limbs = new int[bits / LIMB_BITS + SPARE_LIMBS];
        limbs[twos / LIMB_BITS] = (int) factor & LIMB_MASK;
        limbs[twos / LIMB_BITS + 1] = (int) (factor >>> LIMB_BITS);
        multiply(1 << twos % LIMB_BITS);
        for (int i = 0; i < fives; i++) multiply(5);
    }

    void multiply(int factor) {
        long carry = 0;
        for (int i = 0; i < limbs.length; i++) {
            carry += (long) limbs[i] * factor;
            limbs[i] = (int) carry & LIMB_MASK;
            carry >>= LIMB_BITS;
        }
    }

    /** Leaves the remainder of a division, and returns its quotient, which is small. */
    int reduceBy(Natural divisor) {
        int quotient = 0;
        for (; compareTo(divisor) >= 0; quotient++) {
            int borrow = 0;
            for (int i = 0; i < limbs.length; i++) {
                borrow += limbs[i] - divisor.limbs[i];
                limbs[i] = borrow & LIMB_MASK;
                borrow >>= LIMB_BITS;
            }
        }
        return quotient;
    }

    int compareTo(Natural other) {
        int index = limbs.length - 1;
        while (index > 0 && limbs[index] == other.limbs[index]) index--;
        return limbs[index] - other.limbs[index];
    }

    /** The sign of `this + addend - other`. */
    int compareSum(Natural addend, Natural other) {
        int carry = 0;
        boolean isZero = true;
        for (int i = 0; i < limbs.length; i++) {
            carry += limbs[i] + addend.limbs[i] - other.limbs[i];
            if ((carry & LIMB_MASK) != 0) isZero = false;
            carry >>= LIMB_BITS;
        }
        return carry != 0 || isZero ? carry : 1;
    }
}
