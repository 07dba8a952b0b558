namespace System;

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
        string inner = InnerException == null
            ? ""
            : "\n ---> " + InnerException + "\n   --- End of inner exception stack trace ---";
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

    public override string Message =>
        base.Message + (string.IsNullOrEmpty(paramName) ? "" : " (Parameter '" + paramName + "')");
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
