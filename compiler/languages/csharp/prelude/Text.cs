namespace System.Text;

public sealed class StringBuilder
{
    char[] units = new char[16];
    int length;

    public StringBuilder() { }
    public StringBuilder(int capacity) { }
    public StringBuilder(string value) => Append(value);

    public int Length
    {
        get => length;
        set
        {
            if (value < 0) throw new ArgumentOutOfRangeException("value");
            Append('\0', Math.Max(0, value - length));
            length = value;
        }
    }

    public char this[int index]
    {
        get => units[index < length ? index : -1];
        set => units[index < length ? index : -1] = value;
    }

    public StringBuilder Append(char value)
    {
        if (length == units.Length) Array.Resize(ref units, 2 * length);
        units[length++] = value;
        return this;
    }

    public StringBuilder Append(string value)
    {
        for (int index = 0; value != null && index < value.Length; index++) Append(value[index]);
        return this;
    }

    // FOR EACH NUMBER
    public StringBuilder Append(number value) => Append(value.ToString());
    // END

    public StringBuilder Append(bool value) => Append(value.ToString());
    public StringBuilder Append(char[] value) => Append(new string(value));
    public StringBuilder Append(object value) => Append(Machine.TextOf(value));
    public StringBuilder Append(char value, int repeatCount) => Append(new string(value, repeatCount));
    public StringBuilder AppendLine() => Append('\n');
    public StringBuilder AppendLine(string value) => Append(value).Append('\n');
    public StringBuilder AppendFormat(string format, params object[] args) => Append(string.Format(format, args));

    public StringBuilder AppendJoin<T>(string separator, IEnumerable<T> values) =>
        Append(string.Join(separator, values));

    public StringBuilder Insert(int index, string value) => Become(ToString().Insert(index, value ?? ""));
    public StringBuilder Insert(int index, char[] value) => Insert(index, new string(value));
    public StringBuilder Insert(int index, object value) => Insert(index, Machine.TextOf(value));
    public StringBuilder Remove(int startIndex, int length) => Become(ToString().Remove(startIndex, length));
    public StringBuilder Replace(string oldValue, string newValue) => Become(ToString().Replace(oldValue, newValue));
    public StringBuilder Replace(char oldChar, char newChar) => Become(ToString().Replace(oldChar, newChar));
    public StringBuilder Clear() => Become("");
    public bool Equals(StringBuilder sb) => sb != null && ToString() == sb.ToString();
    public override string ToString() => new string(units, 0, length);

    StringBuilder Become(string text)
    {
        length = 0;
        return Append(text);
    }
}
