package java.util;

class IllegalFormatConversionException extends IllegalArgumentException {
    IllegalFormatConversionException(char conversion, Class<?> given) {
        super(conversion + " != " + given.getName());
    }
}
