package java.util;

class MissingFormatArgumentException extends IllegalArgumentException {
    MissingFormatArgumentException(String specifier) {
        super("Format specifier '" + specifier + "'");
    }
}
