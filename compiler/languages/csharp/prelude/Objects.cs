namespace System;

public class Object
{
    public Object() { }

    public Type GetType() => Machine.ClassOf(this);
    public virtual bool Equals(object obj) => this == obj;
    public virtual int GetHashCode() => Machine.IdentityOf(this);
    public virtual string ToString() => GetType().ToString();

    public static bool Equals(object objA, object objB) =>
        objA == objB || (objA != null && objB != null && objA.Equals(objB));

    public static bool ReferenceEquals(object objA, object objB) => objA == objB;
}

// The compiler lays out one of these for each closed type, and fills in its fields.
public sealed class Type
{
    string name;
    string simpleName;
    internal bool isInterface;
    internal Type superclass;
    internal Type[] interfaces;
    internal long[] tables;
    internal Type element;
    int elementSize;

    Type() { }

    public string Name => simpleName;
    public bool IsInterface => isInterface && !IsDelegate;
    public bool IsArray => element != null || superclass == typeof(Array);
    public bool IsEnum => superclass == typeof(Enum);
    public bool IsValueType => IsEnum || (superclass == typeof(ValueType) && this != typeof(Enum));
    public bool IsClass => !IsInterface && !IsValueType;
    public bool IsGenericType => !IsArray && name.Contains('`');
    public Type BaseType => IsInterface ? null : IsDelegate ? throw Machine.Lacking("the base type of a delegate") : superclass;

    public bool IsPrimitive =>
        name.StartsWith("System.") && " Boolean Char SByte Byte Int16 UInt16 Int32 UInt32 Int64 UInt64 Single Double ".Contains(" " + simpleName + " ");

    public string Namespace
    {
        get
        {
            string outermost = name.Split('[', '+')[0];
            return outermost.Contains('.') ? outermost.Remove(outermost.LastIndexOf('.')) : null;
        }
    }

    public string FullName => name.Contains('`') ? throw Machine.Lacking("the FullName of a generic type") : name;

    bool IsDelegate => isInterface && this != typeof(IDelegate) && Machine.IsSubtype(this, typeof(IDelegate));

    // The CLR leaves out the types around a nested one here.
    internal string NameInFault => name.Contains('+') && !name.Contains('`') ? simpleName : name;

    public bool IsAssignableFrom(Type c) => c != null && Machine.IsSubtype(c, this);
    public bool IsAssignableTo(Type targetType) => targetType != null && Machine.IsSubtype(this, targetType);
    public bool IsSubclassOf(Type c) => c != this && !c.isInterface && c.element == null && Machine.IsSubtype(this, c);
    public bool IsInstanceOfType(object o) => Machine.IsInstance(o, this);
    public bool Equals(Type o) => this == o;
    public override string ToString() => name;

    public Type GetElementType() =>
        element != null || !IsArray ? element : throw Machine.Lacking("the element type of this array");
}

// Every delegate is an interface that extends this one.
internal interface IDelegate { }

public abstract class ValueType
{
    protected ValueType() { }

    // The compiler overrides this for each struct.
    internal virtual object[] Fields() => null;

    public override bool Equals(object obj)
    {
        if (obj == null || obj.GetType() != GetType()) return false;
        object[] ours = Fields();
        object[] theirs = ((ValueType)obj).Fields();
        for (int index = 0; index < ours.Length; index++)
        {
            if (ours[index] == null ? theirs[index] != null : !ours[index].Equals(theirs[index])) return false;
        }
        return true;
    }

    // As in the CLR, only the first field that is not null may be asked for its own hash code.
    public override int GetHashCode()
    {
        int hash = 0;
        foreach (object field in Fields())
        {
            bool isNumber = field is IFormattable && field is ValueType && field.GetType().ToString().StartsWith("System.");
            if (hash == 0 ? field != null : isNumber) hash = hash * 31 + field.GetHashCode() | 1 << 30;
        }
        return hash;
    }
}

public abstract class Enum : ValueType, IComparable, IFormattable
{
    protected Enum() { }

    // The compiler overrides these for each enum.
    internal virtual long Bits() => 0;
    internal virtual object With(long bits) => null;
    internal virtual string[] Names() => null;
    internal virtual long[] Values() => null;
    internal virtual bool IsFlags() => false;

    public override bool Equals(object obj) => obj != null && obj.GetType() == GetType() && ((Enum)obj).Bits() == Bits();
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
            for (; index > 0 && (ulong)values[order[index - 1]] > (ulong)values[next]; index--) order[index] = order[index - 1];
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
        for (int index = 0; index < order.Length; index++) values[index] = (T)sample.With(sample.Values()[order[index]]);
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
    static Enum Sample<T>() => (object)default(T) as Enum ?? throw new ArgumentException("Type provided must be an Enum.", "enumType");
    internal static object ParseOf<T>(string value) => Sample<T>().Parsed(value) ?? throw NotFound(value);
    internal static string GetNameOf<T>(object value) => Sample<T>().NameOf((long)Convert.ToDouble(value));
    internal static bool IsDefinedOf<T>(object value) => value is string name ? Array.IndexOf(Sample<T>().Names(), name) >= 0 : GetNameOf<T>(value) != null;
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

public struct Nullable<T> where T : struct
{
    readonly bool hasValue;
    readonly T value;

    public Nullable(T value)
    {
        hasValue = true;
        this.value = value;
    }

    public bool HasValue => hasValue;
    public T Value => hasValue ? value : throw new InvalidOperationException("Nullable object must have a value.");
    public T GetValueOrDefault() => value;
    public T GetValueOrDefault(T defaultValue) => hasValue ? value : defaultValue;
    public override bool Equals(object other) => hasValue ? other != null && value.Equals(other) : other == null;
    public override int GetHashCode() => hasValue ? value.GetHashCode() : 0;
    public override string ToString() => hasValue ? value.ToString() : "";
}

public struct HashCode
{
    int hash;

    public void Add<T>(T value) => hash = hash * -1640531535 + Defaults.Hash(value);
    public int ToHashCode() => hash;

    public static int Combine<T1>(T1 value1) => Defaults.Hash(value1);
    public static int Combine<T1, T2>(T1 value1, T2 value2) => Defaults.Hash(value1) * -1640531535 + Defaults.Hash(value2);
    public static int Combine<T1, T2, T3>(T1 value1, T2 value2, T3 value3) => Combine(Combine(value1, value2), value3);
    public static int Combine<T1, T2, T3, T4>(T1 value1, T2 value2, T3 value3, T4 value4) => Combine(Combine(value1, value2, value3), value4);
}

public static class Environment
{
    public static string NewLine => "\n";
}

public interface IComparable
{
    int CompareTo(object obj);
}

public interface IComparable<in T>
{
    int CompareTo(T other);
}

public interface IEquatable<T>
{
    bool Equals(T other);
}

public interface IDisposable
{
    void Dispose();
}

public interface ICloneable
{
    object Clone();
}

public interface IFormattable
{
    string ToString(string format, IFormatProvider formatProvider);
}

public interface IFormatProvider
{
    object GetFormat(Type formatType);
}

public delegate bool Predicate<in T>(T obj);
public delegate int Comparison<in T>(T x, T y);
public delegate TOutput Converter<in TInput, out TOutput>(TInput input);

public class Exception
{
    readonly string message;

    public Exception() { }
    public Exception(string message) => this.message = message;
    public Exception(string message, Exception innerException) : this(message) => InnerException = innerException;

    public Exception InnerException { get; }
    public virtual string Message => message ?? "Exception of type '" + GetType() + "' was thrown.";

    public override string ToString()
    {
        string text = Message;
        string inner = InnerException == null ? "" : "\n ---> " + InnerException + "\n   --- End of inner exception stack trace ---";
        return GetType() + (string.IsNullOrEmpty(text) ? "" : ": " + text) + inner;
    }
}

public class ArgumentException : SystemException
{
    readonly string paramName;

    public ArgumentException() : this(null) { }
    public ArgumentException(string message) : base(message ?? "Value does not fall within the expected range.") { }
    public ArgumentException(string message, Exception innerException) : base(message, innerException) { }
    public ArgumentException(string message, string paramName) : this(message) => this.paramName = paramName;

    public virtual string ParamName => paramName;
    public override string Message => base.Message + (string.IsNullOrEmpty(paramName) ? "" : " (Parameter '" + paramName + "')");
}

public class ArgumentNullException : ArgumentException
{
    public ArgumentNullException() : this(null) { }
    public ArgumentNullException(string paramName) : this(paramName, null) { }
    public ArgumentNullException(string paramName, string message) : base(message ?? "Value cannot be null.", paramName) { }
}

public class ArgumentOutOfRangeException : ArgumentException
{
    public ArgumentOutOfRangeException() : this(null) { }
    public ArgumentOutOfRangeException(string paramName) : this(paramName, null) { }

    public ArgumentOutOfRangeException(string paramName, string message)
        : base(message ?? "Specified argument was out of the range of valid values.", paramName) { }
}
