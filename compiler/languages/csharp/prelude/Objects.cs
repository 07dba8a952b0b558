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

    public Type BaseType =>
        IsInterface ? null : IsDelegate ? throw Machine.Lacking("the base type of a delegate") : superclass;

    public bool IsPrimitive =>
        name.StartsWith("System.")
            && " Boolean Char SByte Byte Int16 UInt16 Int32 UInt32 Int64 UInt64 Single Double ".Contains(" " + simpleName + " ");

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
            bool isNumber = field is IFormattable && field is ValueType
                && field.GetType().ToString().StartsWith("System.");
            if (hash == 0 ? field != null : isNumber) hash = hash * 31 + field.GetHashCode() | 1 << 30;
        }
        return hash;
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

    public static int Combine<T1, T2>(T1 value1, T2 value2) =>
        Defaults.Hash(value1) * -1640531535 + Defaults.Hash(value2);

    public static int Combine<T1, T2, T3>(T1 value1, T2 value2, T3 value3) => Combine(Combine(value1, value2), value3);

    public static int Combine<T1, T2, T3, T4>(T1 value1, T2 value2, T3 value3, T4 value4) =>
        Combine(Combine(value1, value2, value3), value4);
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
