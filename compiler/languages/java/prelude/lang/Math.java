package java.lang;

public final class Math {
    public static final double E = 2.718281828459045;
    public static final double PI = 3.141592653589793;

    /** From here up every double is whole. */
    private static final double FIRST_WITHOUT_FRACTION = 4503599627370496.0;

    private Math() {}

    public static int abs(int value) {
        return value < 0 ? -value : value;
    }

    public static long abs(long value) {
        return value < 0 ? -value : value;
    }

    public static float abs(float value) {
        return value <= 0 ? 0 - value : value;
    }

    public static double abs(double value) {
        return value <= 0 ? 0 - value : value;
    }

    public static int max(int left, int right) {
        return left > right ? left : right;
    }

    public static long max(long left, long right) {
        return left > right ? left : right;
    }

    public static float max(float left, float right) {
        return (float) max((double) left, (double) right);
    }

    public static double max(double left, double right) {
        if (left == 0 && right == 0) return left + right;
        return left > right || left != left ? left : right;
    }

    public static int min(int left, int right) {
        return left < right ? left : right;
    }

    public static long min(long left, long right) {
        return left < right ? left : right;
    }

    public static float min(float left, float right) {
        return (float) min((double) left, (double) right);
    }

    public static double min(double left, double right) {
        return -max(-left, -right);
    }

    public static float signum(float value) {
        return value > 0 ? 1 : value < 0 ? -1 : value;
    }

    public static double signum(double value) {
        return value > 0 ? 1 : value < 0 ? -1 : value;
    }

    public static double floor(double value) {
        if (value == 0 || !(abs(value) < FIRST_WITHOUT_FRACTION)) return value;
        double truncated = (long) value;
        return truncated > value ? truncated - 1 : truncated;
    }

    public static double ceil(double value) {
        return -floor(-value);
    }

    public static double rint(double value) {
        if (value == 0 || !(abs(value) < FIRST_WITHOUT_FRACTION)) return value;
        return signum(value) * (abs(value) + FIRST_WITHOUT_FRACTION - FIRST_WITHOUT_FRACTION);
    }

    public static int round(float value) {
        return (int) nearest(value);
    }

    public static long round(double value) {
        return (long) nearest(value);
    }

    public static double sqrt(double value) {
        return Machine.sqrt(value);
    }

    public static double toRadians(double degrees) {
        return degrees * (PI / 180);
    }

    public static double toDegrees(double radians) {
        return radians * (180 / PI);
    }

    /** Squares, and whole powers that a double holds exactly. Others may differ in the last bit. */
    public static double pow(double base, double exponent) {
        if (exponent == 0) return 1;
        if (exponent == 1) return base;
        if (exponent == 2) return base * base;
        if (base != base || exponent != exponent) return base + exponent;
        if (base == 0 && exponent > 0 && Machine.reinterpret(base) == 0) return 0;
        if (isExactPower(base, exponent)) {
            double product = 1;
            for (int i = 0; i < abs(exponent); i++) product *= base;
            if (Double.isFinite(product)) return exponent < 0 ? 1 / product : product;
        }
        throw Unsupported.feature("Math.pow(" + base + ", " + exponent + "), which may be inexact");
    }

    public static int floorDiv(int dividend, int divisor) {
        return (int) floorDiv((long) dividend, (long) divisor);
    }

    public static long floorDiv(long dividend, int divisor) {
        return floorDiv(dividend, (long) divisor);
    }

    public static long floorDiv(long dividend, long divisor) {
        boolean wasRoundedUp = dividend % divisor != 0 && dividend < 0 != divisor < 0;
        return dividend / divisor - (wasRoundedUp ? 1 : 0);
    }

    public static int floorMod(int dividend, int divisor) {
        return (int) floorMod((long) dividend, (long) divisor);
    }

    public static int floorMod(long dividend, int divisor) {
        return (int) floorMod(dividend, (long) divisor);
    }

    public static long floorMod(long dividend, long divisor) {
        return dividend - floorDiv(dividend, divisor) * divisor;
    }

    public static int addExact(int left, int right) {
        return toIntExact((long) left + right);
    }

    public static long addExact(long left, long right) {
        long sum = left + right;
        return unlessOverflowed(sum, sum < left != right < 0);
    }

    public static int subtractExact(int left, int right) {
        return toIntExact((long) left - right);
    }

    public static long subtractExact(long left, long right) {
        long difference = left - right;
        return unlessOverflowed(difference, difference > left != right < 0);
    }

    public static int multiplyExact(int left, int right) {
        return toIntExact((long) left * right);
    }

    public static long multiplyExact(long left, int right) {
        return multiplyExact(left, (long) right);
    }

    public static long multiplyExact(long left, long right) {
        long product = left * right;
        if (right == -1) return unlessOverflowed(product, left == Long.MIN_VALUE);
        return unlessOverflowed(product, right != 0 && product / right != left);
    }

    public static int toIntExact(long value) {
        if ((int) value != value) throw new ArithmeticException("integer overflow");
        return (int) value;
    }

    private static long unlessOverflowed(long result, boolean hasOverflowed) {
        if (hasOverflowed) throw new ArithmeticException("long overflow");
        return result;
    }

    private static double nearest(double value) {
        double below = floor(value);
        return value - below >= 0.5 ? below + 1 : below;
    }

    private static boolean isExactPower(double base, double exponent) {
        if (base == 0 || base != (int) base || exponent != (int) exponent) return false;
        if (abs(exponent) > 1000) return false;
        long odd = abs((long) base);
        while (odd % 2 == 0) odd /= 2;
        if (exponent < 0) return odd == 1;
        long room = 1L << 53;
        for (int i = 0; i < exponent; i++) room /= odd;
        return room > 0;
    }
}
