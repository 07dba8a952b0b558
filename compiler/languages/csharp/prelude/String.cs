namespace System;

public enum StringComparison
{
    CurrentCulture, CurrentCultureIgnoreCase, InvariantCulture, InvariantCultureIgnoreCase, Ordinal, OrdinalIgnoreCase
}

[Flags]
public enum StringSplitOptions { None, RemoveEmptyEntries, TrimEntries }

// Strings compare by code unit, as they do in .NET's invariant globalization mode.
public sealed class String : IEnumerable<char>, IComparable, IComparable<string>, IEquatable<string>, ICloneable
{
    public static string Empty => "";

    char[] units;

    String() { }
    public String(char[] value) : this(value, 0, value.Length) { }

    public String(char[] value, int startIndex, int length)
    {
        if (startIndex < 0 || length < 0 || length > value.Length - startIndex)
        {
            throw new ArgumentOutOfRangeException("startIndex");
        }
        units = new char[length];
        Machine.CopyRange(value, startIndex, units, 0, length);
    }

    public String(char c, int count)
    {
        if (count < 0)
        {
            throw new ArgumentOutOfRangeException("count", "count ('" + count + "') must be a non-negative value.");
        }
        units = new char[count];
        for (int index = 0; index < count; index++) units[index] = c;
    }

    internal static string Owning(char[] units) => new string { units = units };

    public int Length => units.Length;
    public char this[int index] => units[index];
    public char[] ToCharArray() => new string(units).units;
    public object Clone() => this;
    public override string ToString() => this;
    public CharEnumerator GetEnumerator() => new CharEnumerator(this);
    IEnumerator<char> IEnumerable<char>.GetEnumerator() => GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    public static bool IsNullOrEmpty(string value) => (object)value == null || value.Length == 0;
    public static bool IsNullOrWhiteSpace(string value) => value == null || value.Trim().Length == 0;

    public static bool operator ==(string a, string b) => Equals(a, b);
    public static bool operator !=(string a, string b) => !Equals(a, b);
    public override bool Equals(object obj) => Equals(this, obj as string);
    public bool Equals(string value) => Equals(this, value);
    public bool Equals(string value, StringComparison comparisonType) => Equals(this, value, comparisonType);

    public static bool Equals(string a, string b, StringComparison comparisonType) =>
        Folded(a, comparisonType) == Folded(b, comparisonType);

    public static bool Equals(string a, string b) =>
        (object)a == b || ((object)a != null && (object)b != null && a.Length == b.Length && a.HasAt(0, b));

    public override int GetHashCode()
    {
        int hash = 0;
        foreach (char unit in units) hash = hash * 31 + unit;
        return hash;
    }

    public int CompareTo(string strB) => Compare(this, strB);

    public int CompareTo(object value) =>
        value is null or string
            ? Compare(this, (string)value)
            : throw new ArgumentException("Object must be of type String.");

    public static int Compare(string strA, string strB) => CompareOrdinal(strA, strB);

    public static int Compare(string strA, string strB, bool ignoreCase) =>
        ignoreCase ? Compare(strA?.ToUpper(), strB?.ToUpper()) : Compare(strA, strB);

    public static int Compare(string strA, string strB, StringComparison comparisonType) =>
        Compare(Folded(strA, comparisonType), Folded(strB, comparisonType));

    public static int CompareOrdinal(string strA, string strB)
    {
        if (strA == null || strB == null) return strA != null ? 1 : strB != null ? -1 : 0;
        for (int index = 0; index < strA.Length && index < strB.Length; index++)
        {
            if (strA[index] != strB[index]) return strA[index] - strB[index];
        }
        return strA.Length - strB.Length;
    }

    internal static string Folded(string text, StringComparison comparison) =>
        (int)comparison % 2 == 1 ? text?.ToUpper() : text;

    bool HasAt(int start, string part)
    {
        if (start < 0 || start + part.Length > Length) return false;
        for (int index = 0; index < part.Length; index++)
        {
            if (units[start + index] != part.units[index]) return false;
        }
        return true;
    }

    public bool StartsWith(char value) => Length > 0 && units[0] == value;
    public bool StartsWith(string value) => HasAt(0, value);

    public bool StartsWith(string value, StringComparison comparisonType) =>
        Folded(this, comparisonType).StartsWith(Folded(value, comparisonType));

    public bool EndsWith(char value) => Length > 0 && units[Length - 1] == value;
    public bool EndsWith(string value) => HasAt(Length - value.Length, value);
    public bool Contains(char value) => IndexOf(value) >= 0;
    public bool Contains(string value) => IndexOf(value) >= 0;

    public bool Contains(string value, StringComparison comparisonType) =>
        Folded(this, comparisonType).Contains(Folded(value, comparisonType));

    public int IndexOf(char value) => IndexOf(value, 0);
    public int IndexOf(string value) => IndexOf(value, 0);
    public int LastIndexOf(char value) => LastIndexOf(value.ToString());

    public int IndexOf(char value, int startIndex)
    {
        for (int index = startIndex; index < Length; index++)
        {
            if (units[index] == value) return index;
        }
        return -1;
    }

    public int IndexOf(string value, int startIndex)
    {
        for (int index = startIndex; index <= Length; index++)
        {
            if (HasAt(index, value)) return index;
        }
        return -1;
    }

    public int IndexOfAny(char[] anyOf)
    {
        for (int index = 0; index < Length; index++)
        {
            if (Owning(anyOf).Contains(units[index])) return index;
        }
        return -1;
    }

    public int LastIndexOf(string value)
    {
        int index = Length;
        while (index >= 0 && !HasAt(index, value)) index--;
        return index;
    }

    public string Substring(int startIndex) => Substring(startIndex, Length - startIndex);

    public string Substring(int startIndex, int length)
    {
        if (startIndex > Length)
        {
            throw new ArgumentOutOfRangeException("startIndex", "startIndex cannot be larger than length of string.");
        }
        if (startIndex < 0 || length < 0 || length > Length - startIndex)
        {
            throw new ArgumentOutOfRangeException("length", "Index and length must refer to a location within the string.");
        }
        return length == Length ? this : length == 0 ? "" : new string(units, startIndex, length);
    }

    public string Remove(int startIndex) => Substring(0, startIndex);
    public string Remove(int startIndex, int count) => Substring(0, startIndex) + Substring(startIndex + count);
    public string Insert(int startIndex, string value) => Substring(0, startIndex) + value + Substring(startIndex);
    public string Replace(char oldChar, char newChar) => Replace(oldChar.ToString(), newChar.ToString());

    public string PadLeft(int totalWidth, char paddingChar = ' ') =>
        new string(paddingChar, Math.Max(0, totalWidth - Length)) + this;

    public string PadRight(int totalWidth, char paddingChar = ' ') =>
        this + new string(paddingChar, Math.Max(0, totalWidth - Length));

    public string ToUpper() => InCase(true);
    public string ToLower() => InCase(false);
    public string ToUpperInvariant() => InCase(true);
    public string ToLowerInvariant() => InCase(false);
    public string Trim(params char[] trimChars) => TrimStart(trimChars).TrimEnd(trimChars);

    public string Replace(string oldValue, string newValue) =>
        oldValue == ""
            ? throw new ArgumentException("The value cannot be an empty string.", "oldValue")
            : Join(newValue, Split(oldValue));

    string InCase(bool isUpper)
    {
        char[] changed = ToCharArray();
        for (int index = 0; index < Length; index++)
        {
            changed[index] = isUpper ? char.ToUpper(units[index]) : char.ToLower(units[index]);
        }
        return Owning(changed) == this ? this : Owning(changed);
    }

    // An empty set stands for white space.
    static bool IsIn(char[] set, char unit) =>
        set == null || set.Length == 0 ? char.IsWhiteSpace(unit) : Owning(set).Contains(unit);

    public string TrimStart(params char[] trimChars)
    {
        int start = 0;
        while (start < Length && IsIn(trimChars, units[start])) start++;
        return Substring(start);
    }

    public string TrimEnd(params char[] trimChars)
    {
        int end = Length;
        while (end > 0 && IsIn(trimChars, units[end - 1])) end--;
        return Substring(0, end);
    }

    public string[] Split(params char[] separator) => Split(separator, StringSplitOptions.None);

    public string[] Split(char separator, StringSplitOptions options = StringSplitOptions.None) =>
        Split(separator.ToString(), options);

    public string[] Split(char[] separator, StringSplitOptions options) => Split(separator, null, options);

    public string[] Split(string separator, StringSplitOptions options = StringSplitOptions.None) =>
        Split(null, separator ?? "", options);

    // At each `separator`; or without one, at any unit in `set`.
    string[] Split(char[] set, string separator, StringSplitOptions options)
    {
        var parts = new List<string>();
        for (int start = 0, index = 0; index <= Length; index++)
        {
            bool isEnd = index == Length
                || (separator == null ? IsIn(set, units[index]) : separator != "" && HasAt(index, separator));
            if (!isEnd || index < start) continue;
            string part = Substring(start, index - start);
            if ((options & StringSplitOptions.TrimEntries) != 0) part = part.Trim();
            if (part != "" || (options & StringSplitOptions.RemoveEmptyEntries) == 0) parts.Add(part);
            start = index + (separator == null ? 1 : separator.Length);
        }
        return parts.ToArray();
    }

    public static string Concat(string str0, string str1)
    {
        if (IsNullOrEmpty(str0)) return str1 ?? "";
        if (IsNullOrEmpty(str1)) return str0;
        var joined = new char[str0.Length + str1.Length];
        Machine.CopyRange(str0.units, 0, joined, 0, str0.Length);
        Machine.CopyRange(str1.units, 0, joined, str0.Length, str1.Length);
        return Owning(joined);
    }

    public static string Concat(params object[] args) => Join("", args);
    public static string Concat<T>(IEnumerable<T> values) => Join("", values);
    public static string Format(string format, params object[] args) => Composite.Format(format, args);
    public static string Format(IFormatProvider provider, string format, params object[] args) => Format(format, args);
    public static string Join(char separator, params object[] values) => Join(separator.ToString(), values);
    public static string Join<T>(char separator, IEnumerable<T> values) => Join(separator.ToString(), values);
    public static string Join(string separator, params object[] values) => Join<object>(separator, values);
    public static string Join(string separator, params string[] value) => Join<string>(separator, value);
    public static string Join(char separator, params string[] value) => Join(separator.ToString(), value);
    public static string Concat(params string[] values) => Join("", values);

    public static string Join<T>(string separator, IEnumerable<T> values)
    {
        var text = new StringBuilder();
        string before = "";
        foreach (T value in values)
        {
            text.Append(before).Append(Machine.TextOf(value));
            before = separator;
        }
        return text.ToString();
    }
}

public abstract class StringComparer : IComparer<string>, IEqualityComparer<string>
{
    internal StringComparer() { }

    public static StringComparer Ordinal => new OrdinalComparer(StringComparison.Ordinal);
    public static StringComparer OrdinalIgnoreCase => new OrdinalComparer(StringComparison.OrdinalIgnoreCase);

    public abstract int Compare(string x, string y);
    public abstract bool Equals(string x, string y);
    public abstract int GetHashCode(string obj);
}

internal sealed class OrdinalComparer(StringComparison comparison) : StringComparer
{
    public override int Compare(string x, string y) => string.Compare(x, y, comparison);
    public override bool Equals(string x, string y) => string.Equals(x, y, comparison);
    public override int GetHashCode(string obj) => string.Folded(obj, comparison).GetHashCode();
}

public sealed class CharEnumerator : IEnumerator<char>, ICloneable
{
    readonly string text;
    int index = -1;

    internal CharEnumerator(string text) => this.text = text;

    public object Clone() => new CharEnumerator(text) { index = index };
    public char Current => text[index];
    object IEnumerator.Current => Current;
    public bool MoveNext() => ++index < text.Length;
    public void Reset() => index = -1;
    public void Dispose() { }
}
