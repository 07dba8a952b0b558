namespace System;

internal static class Integers
{
    public static string Text(ulong magnitude, bool isNegative, uint radix = 10)
    {
        int length = isNegative ? 2 : 1;
        for (ulong rest = magnitude / radix; rest > 0; rest /= radix) length++;
        var units = new char[length];
        for (int index = length - 1; index >= 0; index--, magnitude /= radix)
        {
            units[index] = "0123456789ABCDEF"[(int)(magnitude % radix)];
        }
        if (isNegative) units[0] = '-';
        return string.Owning(units);
    }

    public static string Format(ulong bits, bool isNegative, int width, string format)
    {
        int? precision = Formatter.PrecisionIn(format);
        ulong pattern = bits & ulong.MaxValue >> 64 - width;
        switch (format.Length == 1 || precision != null ? format[0] : ' ')
        {
            case 'D' or 'd':
                return (isNegative ? "-" : "") + Text(isNegative ? 0 - bits : bits, false).PadLeft(precision ?? 0, '0');
            case 'X':
                return Text(pattern, false, 16).PadLeft(precision ?? 0, '0');
            case 'x':
                return Text(pattern, false, 16).ToLower().PadLeft(precision ?? 0, '0');
            case 'B' or 'b':
                return Text(pattern, false, 2).PadLeft(precision ?? 0, '0');
            default:
                return new Formatter(Numeral.Of(bits, isNegative), false).Format(format);
        }
    }

    public static Numeral Read(string text)
    {
        foreach (char unit in text ?? "")
        {
            if (unit > '9' || unit is '.' or ',') return null;
        }
        return Numeral.Read(text);
    }

    public static Exception BadFormat(string text) =>
        new FormatException("The input string '" + text + "' was not in a correct format.");
}

// Numeric formats, as the invariant culture has them.
internal sealed class Formatter
{
    readonly Numeral number;
    // If so, zero keeps its sign, and an exact tie goes to the even digit.
    readonly bool isBinary;

    public Formatter(Numeral number, bool isBinary)
    {
        this.number = number;
        this.isBinary = isBinary;
    }

    // The 2 of "F2".
    public static int? PrecisionIn(string format) =>
        format.Length > 1 && format[1] is >= '0' and <= '9' && char.IsLetter(format[0])
            && int.TryParse(format.Substring(1), out int precision)
            ? precision
            : null;

    public string Format(string format)
    {
        int? precision = PrecisionIn(format);
        if (precision == null && (format.Length > 1 || !char.IsLetter(format[0]))) return Custom(format);
        char marker = char.IsUpper(format[0]) ? 'E' : 'e';
        switch (char.ToUpper(format[0]))
        {
            case 'F':
                return Fixed(precision ?? 2, false);
            case 'N':
                return Fixed(precision ?? 2, true);
            case 'P':
                return Scaled(2).Fixed(precision ?? 2, true) + " %";
            case 'C':
                string amount = Fixed(precision ?? 2, true);
                return amount.StartsWith('-') ? "(\u00a4" + amount.Substring(1) + ")" : "\u00a4" + amount;
            case 'E':
                return Scientific(Significant((precision ?? 6) + 1), precision ?? 6, marker, 3);
            case 'G' when precision > 0 || !isBinary:
                return General(precision > 0 ? precision.Value : Math.Max(1, number.digits.Length), marker);
            case 'G' or 'R':
                throw Machine.Lacking("the format " + format);
            default:
                throw new FormatException("Format specifier was invalid.");
        }
    }

    Formatter Scaled(int power) =>
        new Formatter(new Numeral(number.digits, number.scale - power, number.isNegative), isBinary);

    Numeral ToPlaces(int places) => number.Rounded(places, isBinary ? Rounding.ToEven : Rounding.HalfUp);
    Numeral Significant(int count) => ToPlaces(count - number.Point);
    string SignOf(Numeral shown) => shown.isNegative && (isBinary || shown.digits.Length > 0) ? "-" : "";

    static string Digits(Numeral shown, int wholes, int places, bool isGrouped)
    {
        var text = new StringBuilder();
        for (int power = Math.Max(shown.Point, wholes) - 1; power >= -places; power--)
        {
            if (power == -1) text.Append('.');
            text.Append((char)('0' + shown[power]));
            if (isGrouped && power > 0 && power % 3 == 0) text.Append(',');
        }
        return text.ToString();
    }

    public string Fixed(int places, bool isGrouped)
    {
        Numeral shown = ToPlaces(places);
        return SignOf(shown) + Digits(shown, 1, places, isGrouped);
    }

    string Scientific(Numeral shown, int places, char marker, int exponentWidth)
    {
        int power = shown.digits.Length == 0 ? 0 : shown.Point - 1;
        var mantissa = new Numeral(shown.digits, shown.scale + power, false);
        string digits = Digits(mantissa, 1, places < 0 ? mantissa.Trimmed(0).scale : places, false);
        return SignOf(shown) + digits + marker + (power < 0 ? '-' : '+')
            + Math.Abs(power).ToString().PadLeft(exponentWidth, '0');
    }

    public string General(int precision, char marker)
    {
        Numeral shown = Significant(precision);
        if (shown.Point > precision || shown.Point < -3) return Scientific(shown, -1, marker, 2);
        return SignOf(shown) + Digits(shown, 1, shown.Trimmed(0).scale, false);
    }

    // One run of `0`, `#`, `,` and `.`, with plain text on either side.
    string Custom(string format)
    {
        int start = 0, end = format.Length;
        while (start < end && !"0#.".Contains(format[start])) start++;
        while (end > start && !"0#".Contains(format[end - 1])) end--;
        string run = format.Substring(start, end - start), around = format.Remove(start, run.Length);
        bool isPlain = run != "" && run.Trim('0', '#', ',', '.') == "" && run.Split('.').Length <= 2
            && !run.Contains(",.");
        bool hasEscapes = format.IndexOfAny("\\'\";\u2030".ToCharArray()) >= 0;
        if (!isPlain || hasEscapes || format.Substring(end).IndexOfAny(new[] { ',', '.' }) >= 0)
        {
            throw Machine.Lacking("the format " + format);
        }
        string[] halves = (run + ".").Split('.');
        string whole = halves[0].Replace(",", ""), fraction = halves[1].Replace(",", "");
        Numeral shown = Scaled(2 * (around.Split('%').Length - 1)).number.Rounded(fraction.Length, Rounding.HalfUp);
        int wholes = whole.Contains('0') ? whole.Length - whole.IndexOf('0') : 0;
        string digits = Digits(shown, wholes, shown.Trimmed(fraction.LastIndexOf('0') + 1).scale, halves[0].Contains(','));
        string text = format.Substring(0, start) + digits + format.Substring(end);
        return text == "" ? "" : SignOf(shown) + text;
    }
}

// The holes of `string.Format`: {index,alignment:format}.
internal static class Composite
{
    public static string Format(string format, object[] args)
    {
        if (format == null || args == null) throw new ArgumentNullException(format == null ? "format" : "args");
        var text = new StringBuilder();
        for (int index = 0; index < format.Length; index++)
        {
            char unit = format[index];
            if (unit is not ('{' or '}') || (index + 1 < format.Length && format[index + 1] == unit && ++index > 0))
            {
                text.Append(unit);
                continue;
            }
            int end = format.IndexOf('}', index);
            if (end <= index) throw Malformed();
            text.Append(Hole(format.Substring(index + 1, end - index - 1), args));
            index = end;
        }
        return text.ToString();
    }

    static string Hole(string hole, object[] args)
    {
        int colon = hole.IndexOf(':');
        string[] numbers = (colon < 0 ? hole : hole.Substring(0, colon)).Split(',');
        int width = 0;
        if (!int.TryParse(numbers[0], out int position) || !char.IsDigit(hole[0])) throw Malformed();
        if (numbers.Length > 2 || (numbers.Length == 2 && !int.TryParse(numbers[1], out width))) throw Malformed();
        if (position >= args.Length)
        {
            throw new FormatException(
                "Index (zero based) must be greater than or equal to zero and less than the size of the argument list.");
        }
        return Machine.Aligned(Machine.Formatted(args[position], colon < 0 ? null : hole.Substring(colon + 1)), width);
    }

    static Exception Malformed() => new FormatException("Input string was not in a correct format.");
}

public static class Convert
{
    public static int ToInt32(string value) => value == null ? 0 : int.Parse(value);
    public static int ToInt32(bool value) => value ? 1 : 0;
    public static int ToInt32(int value) => value;
    public static int ToInt32(long value) => int.Parse(value.ToString());
    public static int ToInt32(double value) => ToInt32((long)Math.Round(value));
    public static int ToInt32(decimal value) => (int)Math.Round(value);
    public static double ToDouble(string value) => value == null ? 0 : double.Parse(value);
    public static double ToDouble(long value) => value;
    public static double ToDouble(double value) => value;
    public static double ToDouble(decimal value) => (double)value;
    public static string ToString(string value) => value;
    public static string ToString(object value) => Machine.TextOf(value) ?? "";

    public static string ToString(int value, int toBase) =>
        toBase == 10 ? value.ToString() : Integers.Text((uint)value, false, (uint)toBase).ToLower();

    public static int ToInt32(object value) =>
        value is char unit ? unit : value is string text ? ToInt32(text) : ToInt32(ToDouble(value));

    public static double ToDouble(object value) => value switch
    {
        null => 0,
        int number => number,
        long number => number,
        double number => number,
        float number => number,
        uint number => number,
        short number => number,
        byte number => number,
        decimal number => (double)number,
        bool truth => truth ? 1 : 0,
        string text => ToDouble(text),
        Enum member => member.Bits(),
        _ => throw Machine.Lacking("converting a " + value.GetType() + " to a number"),
    };
}

namespace System.Globalization;

public class CultureInfo : IFormatProvider, ICloneable
{
    CultureInfo() { }

    public static CultureInfo InvariantCulture => new CultureInfo();

    public virtual object GetFormat(Type formatType) => null;
    public virtual object Clone() => new CultureInfo();
    public override string ToString() => "";
}
