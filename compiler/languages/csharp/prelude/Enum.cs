namespace System;

public abstract class Enum : ValueType, IComparable, IFormattable
{
    protected Enum() { }

    // The compiler overrides these for each enum.
    internal virtual long Bits() => 0;
    internal virtual object With(long bits) => null;
    internal virtual string[] Names() => null;
    internal virtual long[] Values() => null;
    internal virtual bool IsFlags() => false;

    public override bool Equals(object obj) =>
        obj != null && obj.GetType() == GetType() && ((Enum)obj).Bits() == Bits();

    public override int GetHashCode() => (int)Bits();
    public bool HasFlag(Enum flag) => (Bits() & flag.Bits()) == flag.Bits();

    public int CompareTo(object target)
    {
        if (target == null) return 1;
        if (target.GetType() != GetType()) throw new ArgumentException("Object must be the same type as the enum.");
        return Bits().CompareTo(((Enum)target).Bits());
    }

    public override string ToString() => NameOf(Bits()) ?? (IsFlags() ? NamesOfFlags() : null) ?? Bits().ToString();

    public string ToString(string format) => format switch
    {
        null or "" or "G" or "g" => ToString(),
        "D" or "d" => Bits().ToString(),
        _ => throw Machine.Lacking("the format " + format + " for an enum"),
    };

    public string ToString(string format, IFormatProvider provider) => ToString(format);

    string NameOf(long bits)
    {
        int index = Array.IndexOf(Values(), bits);
        return index < 0 ? null : Names()[index];
    }

    string NamesOfFlags()
    {
        long[] values = Values();
        long left = Bits();
        string names = null;
        int[] order = Order();
        for (int index = order.Length - 1; index >= 0; index--)
        {
            long flag = values[order[index]];
            if (flag == 0 || (left & flag) != flag) continue;
            left &= ~flag;
            names = Names()[order[index]] + (names == null ? "" : ", " + names);
        }
        return left == 0 ? names : null;
    }

    // The positions of the members, by their values as unsigned numbers.
    int[] Order()
    {
        long[] values = Values();
        int[] order = new int[values.Length];
        for (int next = 0; next < order.Length; next++)
        {
            int index = next;
            for (; index > 0 && (ulong)values[order[index - 1]] > (ulong)values[next]; index--)
            {
                order[index] = order[index - 1];
            }
            order[index] = next;
        }
        return order;
    }

    public static TEnum[] GetValues<TEnum>() where TEnum : struct, Enum => ValuesOf<TEnum>();
    public static string[] GetNames<TEnum>() where TEnum : struct, Enum => GetNamesOf<TEnum>();

    static T[] ValuesOf<T>()
    {
        Enum sample = Sample<T>();
        int[] order = sample.Order();
        var values = new T[order.Length];
        for (int index = 0; index < order.Length; index++)
        {
            values[index] = (T)sample.With(sample.Values()[order[index]]);
        }
        return values;
    }

    internal static string[] GetNamesOf<T>()
    {
        Enum sample = Sample<T>();
        int[] order = sample.Order();
        var names = new string[order.Length];
        for (int index = 0; index < order.Length; index++) names[index] = sample.Names()[order[index]];
        return names;
    }

    public static string GetName<TEnum>(TEnum value) where TEnum : struct, Enum => value.NameOf(value.Bits());
    public static bool IsDefined<TEnum>(TEnum value) where TEnum : struct, Enum => GetName(value) != null;

    // For the overloads that take a Type, where that is written with typeof.
    static Enum Sample<T>() =>
        (object)default(T) as Enum ?? throw new ArgumentException("Type provided must be an Enum.", "enumType");

    internal static object ParseOf<T>(string value) => Sample<T>().Parsed(value) ?? throw NotFound(value);
    internal static string GetNameOf<T>(object value) => Sample<T>().NameOf((long)Convert.ToDouble(value));

    internal static bool IsDefinedOf<T>(object value) =>
        value is string name ? Array.IndexOf(Sample<T>().Names(), name) >= 0 : GetNameOf<T>(value) != null;

    internal static Array GetValuesOf<T>() => ValuesOf<T>();

    static Exception NotFound(string value) => new ArgumentException("Requested value '" + value + "' was not found.");

    public static TEnum Parse<TEnum>(string value) where TEnum : struct => (TEnum)ParseOf<TEnum>(value);

    public static bool TryParse<TEnum>(string value, out TEnum result) where TEnum : struct
    {
        object parsed = Sample<TEnum>().Parsed(value);
        result = parsed == null ? default : (TEnum)parsed;
        return parsed != null;
    }

    object Parsed(string text)
    {
        if (text == null) return null;
        if (text.Contains(',')) throw Machine.Lacking("parsing a list of flags");
        int index = Array.IndexOf(Names(), text.Trim());
        return index >= 0 ? With(Values()[index]) : long.TryParse(text, out long bits) ? With(bits) : null;
    }
}
