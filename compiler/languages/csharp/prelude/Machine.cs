namespace System;

// What the rest of the library is built on. Each extern method is one of Core's primitives, and the
// compiler calls the others where the CLR has an instruction or a helper.
internal static class Machine
{
    public static extern void WriteOutputBytes(byte[] bytes, int count);
    public static extern void WriteErrorBytes(byte[] bytes, int count);
    public static extern Type ClassOf(object value);
    public static extern int IdentityOf(object value);
    public static extern object NewArrayLike(object array, int length);
    // Checks nothing: both arrays have the same kind of element, and both ranges lie inside.
    public static extern void CopyRange(object from, int fromIndex, object to, int toIndex, int count);
    public static extern double Sqrt(double value);
    public static extern ulong Reinterpret(double value);
    public static extern uint Reinterpret(float value);
    static extern int TraceSize();
    static extern void CopyTrace(byte[] into);
    static extern void Abort();

    // Only in this class are / and % the bare operations, which take neither 0 nor MinValue / -1.

    static int Divide(int left, int right) => left / Divisor(right, left == int.MinValue);
    static long Divide(long left, long right) => left / Divisor(right, left == long.MinValue);
    static uint Divide(uint left, uint right) => left / (uint)Divisor((long)right, false);
    static ulong Divide(ulong left, ulong right) => left / (ulong)Divisor((long)right, false);
    static int Remainder(int left, int right) => left % Divisor(right, left == int.MinValue);
    static long Remainder(long left, long right) => left % Divisor(right, left == long.MinValue);
    static uint Remainder(uint left, uint right) => left % (uint)Divisor((long)right, false);
    static ulong Remainder(ulong left, ulong right) => left % (ulong)Divisor((long)right, false);

    static int Divisor(int value, bool isDividendLeast) => (int)Divisor((long)value, isDividendLeast);

    static long Divisor(long value, bool isDividendLeast)
    {
        if (value == 0) throw new DivideByZeroException();
        if (value == -1 && isDividendLeast) throw new OverflowException();
        return value;
    }

    static int IndexFromLong(long index) => index == (int)index ? (int)index : -1;
    static int IndexFromULong(ulong index) => index <= int.MaxValue ? (int)index : -1;

    // An object's class lists every interface that it converts to, by variance too.
    public static bool IsSubtype(Type type, Type target)
    {
        if (type == target) return true;
        if (target.isInterface)
        {
            foreach (Type implemented in type.interfaces)
            {
                if (implemented == target) return true;
            }
            return false;
        }
        if (target.element != null)
        {
            return type.element != null && !type.element.IsValueType && IsSubtype(type.element, target.element);
        }
        for (Type above = type.superclass; above != null; above = above.superclass)
        {
            if (above == target) return true;
        }
        return false;
    }

    public static bool IsInstance(object value, Type target) => value != null && IsSubtype(ClassOf(value), target);

    static void CheckCast(object value, Type target)
    {
        if (value == null || IsSubtype(ClassOf(value), target)) return;
        // An enum and its underlying type unbox as each other.
        Type type = ClassOf(value);
        bool isInt = IsSubtype(type, typeof(IStoredAsInt32)), wantsInt = IsSubtype(target, typeof(IStoredAsInt32));
        if (isInt && wantsInt) return;
        bool isUnsure = !isInt && !wantsInt && type.IsValueType && target.IsValueType && (type.IsEnum || target.IsEnum);
        throw isUnsure ? Lacking("unboxing an enum that is not based on int as another type") : BadCast(value, target);
    }

    static Exception BadCast(object value, Type target) =>
        new InvalidCastException(
            $"Unable to cast object of type '{ClassOf(value).NameInFault}' to type '{target.NameInFault}'.");

    static void CheckStore(object array, object value)
    {
        if (value != null && !IsSubtype(ClassOf(value), ClassOf(array).element)) throw new ArrayTypeMismatchException();
    }

    static long InterfaceTable(object receiver, Type wanted)
    {
        Type type = ClassOf(receiver);
        for (int index = 0; index < type.interfaces.Length; index++)
        {
            if (type.interfaces[index] == wanted) return type.tables[index];
        }
        throw BadCast(receiver, wanted);
    }

    static void NullFault() => throw new NullReferenceException();
    static void IndexFault(int index, int length) => throw new IndexOutOfRangeException();
    static void LengthFault(int length) => throw new OverflowException();

    // Nothing is ever caught, so this only reports. The caller then ends the run.
    static void Raise(Exception thrown)
    {
        byte[] lines = new byte[TraceSize()];
        CopyTrace(lines);
        Console.Error.WriteLine("Unhandled exception. " + (thrown ?? new NullReferenceException()).ToString());
        WriteErrorBytes(lines, lines.Length);
    }

    public static void Exit(int status)
    {
        if (status != 0) Abort();
    }

    static Exception NotSupported() => new NotSupportedException();
    static Exception Unmatched(object value) => new SwitchExpressionException(value);

    // Stops a run at the point where this library could only guess what the real one does.
    public static Exception Lacking(string feature) =>
        new NotSupportedException("Specimen's C# library does not support " + feature);

    static T ValueIn<T>(T? nullable) where T : struct => nullable.Value;

    static decimal DecimalOf(uint high, ulong low, int scale) =>
        new decimal(new Numeral(Natural.Of(high).Times(1L << 32).Times(1L << 32).Plus(Natural.Of(low)), scale, false));

    static string Join(string left, string right) => string.Concat(left, right);

    public static string TextOf<T>(T value) => value == null ? null : value.ToString();

    public static string Shown<T>(T value) => value is IOwnFormat ? ((IOwnFormat)value).Plain() : TextOf(value);

    public static string Formatted<T>(T value, string format) =>
        value is IFormattable ? ((IFormattable)value).ToString(format, null) : TextOf(value);

    public static string Aligned(string text, int width) =>
        width < 0 ? (text ?? "").PadRight(-width) : (text ?? "").PadLeft(width);
}

// Of int, and of the enums that are based on it.
internal interface IStoredAsInt32 { }

// A program's type has this along with IFormattable. Without a format, the library's own types give
// what ToString does, so a program that uses no format need not carry their formatting code.
internal interface IOwnFormat
{
    string Plain() => ((IFormattable)this).ToString(null, null);
}

internal sealed class SwitchExpressionException : InvalidOperationException
{
    public SwitchExpressionException(object value)
        : base("Non-exhaustive switch expression failed to match its input."
            + (value == null ? "" : "\nUnmatched value was " + value + ".")) { }

    public override string ToString() => "System.Runtime.CompilerServices.SwitchExpressionException: " + Message;
}
