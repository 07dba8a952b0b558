import com.sun.source.util.JavacTask;
import java.util.*;
import java.util.stream.*;
import javax.lang.model.element.*;
import javax.lang.model.type.*;
import javax.lang.model.util.*;
import javax.tools.ToolProvider;

/**
 * Prints what javac sees of two libraries: the JDK's, and one whose sources in a folder replace
 * classes of java.base. Each public or protected class or member is a line of tab-separated fields.
 *
 * Arguments: the folder, the packages joined by commas, then the classes in the folder.
 */
class Describer {
    /** These say how a member is implemented, or who may implement it, and not how it is used. */
    private static final Set<Modifier> IGNORED =
            Set.of(Modifier.NATIVE, Modifier.SYNCHRONIZED, Modifier.SEALED);

    private final String side;
    private final Elements elements;
    private final Types types;

    Describer(String side, String... options) {
        var compiler = ToolProvider.getSystemJavaCompiler();
        var task = (JavacTask) compiler.getTask(null, null, null, List.of(options), null, null);
        this.side = side;
        elements = task.getElements();
        types = task.getTypes();
    }

    public static void main(String[] arguments) {
        var real = new Describer("real");
        var ours = new Describer("ours", "--patch-module", "java.base=" + arguments[0]);
        for (String name : arguments[1].split(",")) {
            var members = real.elements.getPackageElement(real.base(), name).getEnclosedElements();
            ElementFilter.typesIn(members).forEach(real::describe);
        }
        for (String name : List.of(arguments).subList(2, arguments.length)) {
            ours.describe(ours.elements.getTypeElement(ours.base(), name));
        }
    }

    private ModuleElement base() {
        return elements.getModuleElement("java.base");
    }

    private void describe(TypeElement type) {
        if (!isVisible(type)) return;
        var supertypes = new ArrayList<TypeMirror>(types.directSupertypes(type.asType()));
        // No class of ours but Class has these, so they are never part of a common supertype.
        supertypes.removeIf(one -> one.toString().matches("java.lang.(reflect|invoke).*"));
        String heading = type.getKind() + " " + typeParameters(type) + " " + supertypes;
        print(type, "heading", type, supertypes, heading);
        for (Element member : membersOf(type)) {
            if (member instanceof ExecutableElement method) {
                var signature = (ExecutableType) method.asType();
                String text = typeParameters(method) + signature + " " + method.getThrownTypes();
                print(type, "method", method, signature.getParameterTypes(), text);
            } else if (member instanceof VariableElement field) {
                String text = field.asType() + " = " + field.getConstantValue();
                print(type, "field", field, List.of(), text.replaceAll("\\p{Cntrl}", "?"));
            } else {
                print(type, "class", member, List.of(), "");
                describe((TypeElement) member);
            }
        }
    }

    /** What a class inherits from a superclass that programs cannot name counts as its own. */
    private List<Element> membersOf(TypeElement type) {
        var members = new ArrayList<Element>(type.getEnclosedElements());
        Element above = types.asElement(type.getSuperclass());
        if (above != null && !isVisible(above)) {
            for (Element member : elements.getAllMembers(type)) {
                if (member.getEnclosingElement() == above && !isHidden(member, members)) {
                    members.add(member);
                }
            }
        }
        return members.stream().filter(Describer::isVisible).toList();
    }

    private boolean isHidden(Element inherited, List<Element> declared) {
        return declared.stream().anyMatch(one -> one.toString().equals(inherited.toString()));
    }

    private static boolean isVisible(Element element) {
        Set<Modifier> modifiers = element.getModifiers();
        return modifiers.contains(Modifier.PUBLIC) || modifiers.contains(Modifier.PROTECTED);
    }

    private static String typeParameters(Parameterizable generic) {
        return joined(generic.getTypeParameters().stream().map(one -> one + "" + one.getBounds()));
    }

    private String erasedName(TypeMirror type) {
        if (type instanceof ArrayType array) return erasedName(array.getComponentType()) + "[]";
        Element named = types.asElement(types.erasure(type));
        return (named == null ? type : elements.getBinaryName((TypeElement) named)).toString();
    }

    private static String joined(Stream<?> parts) {
        return parts.map(Object::toString).collect(Collectors.joining(" "));
    }

    private void print(
            TypeElement owner,
            String kind,
            Element element,
            List<? extends TypeMirror> mentioned,
            String text) {
        var kept = element.getModifiers().stream().filter(one -> !IGNORED.contains(one));
        String modifiers = joined(kept);
        if (element instanceof ExecutableElement method && method.isVarArgs()) {
            modifiers += " varargs";
        }
        String erased = joined(mentioned.stream().map(this::erasedName));
        Name ownerName = elements.getBinaryName(owner);
        Name name = element.getSimpleName();
        System.out.println(String.join("\t", side, ownerName, kind, name, modifiers, erased, text));
    }
}
