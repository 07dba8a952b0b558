namespace System;

public static class Console
{
    public static TextWriter Out => new TextWriter(false);
    public static TextWriter Error => new TextWriter(true);

    // FOR EACH NUMBER
    public static void Write(number value) => Write(value.ToString());
    public static void WriteLine(number value) => WriteLine(value.ToString());
    // END

    public static void Write(string value) => Send(value, false, false);
    public static void Write(bool value) => Write(value.ToString());
    public static void Write(char value) => Write(value.ToString());
    public static void Write(char[] buffer) => Write(new string(buffer));
    public static void Write(object value) => Write(Machine.Shown(value));
    public static void Write(string format, params object[] arg) => Write(string.Format(format, arg ?? new object[2]));
    public static void WriteLine() => WriteLine("");
    public static void WriteLine(string value) => Send(value, true, false);
    public static void WriteLine(bool value) => WriteLine(value.ToString());
    public static void WriteLine(char value) => WriteLine(value.ToString());
    public static void WriteLine(char[] buffer) => WriteLine(new string(buffer));
    public static void WriteLine(object value) => WriteLine(Machine.Shown(value));

    public static void WriteLine(string format, params object[] arg) =>
        WriteLine(string.Format(format, arg ?? new object[2]));

    // Programs get no input.
    public static string ReadLine() => null;

    // In UTF-8. Half of a surrogate pair becomes U+FFFD.
    internal static void Send(string value, bool endsLine, bool isError)
    {
        string text = value ?? "";
        var bytes = new byte[3 * text.Length + 1];
        int count = 0;
        for (int index = 0; index < text.Length; index++)
        {
            int point = text[index];
            if (point >> 10 == 0x36 && index + 1 < text.Length && text[index + 1] >> 10 == 0x37)
            {
                point = 0x10000 + ((point & 0x3ff) << 10) + (text[++index] & 0x3ff);
            }
            if (point >> 11 == 0x1b) point = 0xfffd;
            int more = point < 0x80 ? 0 : point < 0x800 ? 1 : point < 0x10000 ? 2 : 3;
            bytes[count++] = (byte)(more == 0 ? point : 0xff80 >> more | point >> 6 * more);
            while (more > 0) bytes[count++] = (byte)(0x80 | point >> 6 * --more & 0x3f);
        }
        if (endsLine) bytes[count++] = 10;
        if (isError) Machine.WriteErrorBytes(bytes, count);
        else Machine.WriteOutputBytes(bytes, count);
    }
}

namespace System.IO;

public sealed class TextWriter : IDisposable
{
    readonly bool isError;

    internal TextWriter(bool isError) => this.isError = isError;

    public void Dispose() { }
    public void Write(string value) => Console.Send(value, false, isError);
    public void Write(char[] buffer) => Write(new string(buffer));
    public void Write(object value) => Write(Machine.Shown(value));
    public void WriteLine() => WriteLine("");
    public void WriteLine(string value) => Console.Send(value, true, isError);
    public void WriteLine(char[] buffer) => WriteLine(new string(buffer));
    public void WriteLine(object value) => WriteLine(Machine.Shown(value));
    public void WriteLine(string format, params object[] arg) => WriteLine(string.Format(format, arg));
}
