import java.io.*;
import java.lang.management.ManagementFactory;
import java.lang.reflect.*;
import java.net.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import java.util.stream.*;
import javax.tools.*;

/**
 * Compiles, lists and runs many programs in one JVM. Each argument is the path of a source file
 * that has a folder to itself, and the results are left in that folder:
 *
 * <ul>
 *   <li>{@code errors}, if javac rejects it; otherwise
 *   <li>{@code listing}, from {@code javap -p -v}; and, if there is a {@code main},
 *   <li>{@code stdout} and {@code stderr}, then {@code succeeded} or {@code failed}. A program that
 *       calls {@code System.exit} leaves neither, and takes the driver with it.
 * </ul>
 */
class JavacDriver {
    static final int RUN_SECONDS = 5;
    static final int OUTPUT_BYTES = 4 << 20;

    static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
    static final StandardJavaFileManager FILES =
            JAVAC.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8);
    static final java.util.spi.ToolProvider JAVAP =
            java.util.spi.ToolProvider.findFirst("javap").orElseThrow();

    public static void main(String[] paths) throws Exception {
        FILES.setLocation(StandardLocation.CLASS_PATH, List.of());
        for (String path : paths) {
            Path source = Path.of(path);
            Path classes = Files.createDirectory(source.resolveSibling("classes"));
            if (!compile(source, classes)) continue;
            List<Path> files = classFilesIn(classes);
            list(files, source.resolveSibling("listing"));
            run(source, classes, files);
        }
    }

    static boolean compile(Path source, Path classes) throws Exception {
        forgetNames();
        FILES.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(classes));
        var errors = new StringWriter();
        // The last options only make javac report more of the errors in a rejected program.
        var options = List.of("-nowarn", "-proc:none", "-Xmaxerrs", "1000", "-XDshould-stop.ifError=FLOW");
        var task = JAVAC.getTask(errors, FILES, null, options, null, FILES.getJavaFileObjects(source));
        try {
            if (task.call()) return true;
        } catch (IllegalStateException crash) {
            errors.append("javac crashed: " + crash.getCause());
        }
        String message = errors.toString().replace(source.getParent() + File.separator, "");
        Files.writeString(source.resolveSibling("errors"), message);
        return false;
    }

    /**
     * javac hands its table of names on from one compilation to the next, and the order of that
     * table breaks ties between the interfaces of an inferred intersection. So the casts in one
     * program would depend on the programs before it.
     */
    static void forgetNames() throws ReflectiveOperationException {
        Field tables = Class.forName("com.sun.tools.javac.util.SharedNameTable").getDeclaredField("freelist");
        tables.setAccessible(true);
        tables.set(null, tables.getType().getMethod("nil").invoke(null));
    }

    static List<Path> classFilesIn(Path classes) throws IOException {
        try (Stream<Path> paths = Files.walk(classes)) {
            return paths.filter(Files::isRegularFile).sorted().toList();
        }
    }

    static void list(List<Path> files, Path listing) throws IOException {
        var arguments = Stream.concat(Stream.of("-p", "-v"), files.stream().map(Path::toString));
        try (var out = new PrintWriter(listing.toFile(), StandardCharsets.UTF_8)) {
            if (files.isEmpty()) return;
            if (JAVAP.run(out, out, arguments.toArray(String[]::new)) != 0) {
                throw new IOException("javap failed on " + files);
            }
        }
    }

    static void run(Path source, Path classes, List<Path> files) throws Exception {
        List<String> names = files.stream()
                .map(file -> classes.relativize(file).toString().replaceAll("\\.class$", "").replace('/', '.'))
                .toList();
        URL[] path = {classes.toUri().toURL()};
        try (var loader = new URLClassLoader(path, ClassLoader.getPlatformClassLoader())) {
            Method main = findMain(loader, names, source.getFileName().toString().replace(".java", ""));
            if (main == null) return;
            PrintStream realOut = System.out, realErr = System.err;
            try (var out = capped(source.resolveSibling("stdout")); var err = capped(source.resolveSibling("stderr"))) {
                System.setOut(out);
                System.setErr(err);
                Files.createFile(source.resolveSibling(invoke(main, names, err) ? "succeeded" : "failed"));
            } finally {
                System.setOut(realOut);
                System.setErr(realErr);
            }
        }
    }

    /** The {@code main} of the class that the file is named for, or else of the first by name. */
    static Method findMain(ClassLoader loader, List<String> names, String preferred) throws Exception {
        Method found = null;
        for (String name : names) {
            for (Method method : methodsOf(loader, name)) {
                boolean isMain = method.getName().equals("main")
                        && Modifier.isPublic(method.getModifiers())
                        && Modifier.isStatic(method.getModifiers())
                        && method.getReturnType() == void.class
                        && Arrays.equals(method.getParameterTypes(), new Class<?>[] {String[].class});
                if (isMain && (found == null || ("." + name).endsWith("." + preferred))) found = method;
            }
        }
        return found;
    }

    /** None, if javac wrote a class that the JVM refuses. A run that uses the class reports that. */
    static Method[] methodsOf(ClassLoader loader, String name) throws ClassNotFoundException {
        try {
            return loader.loadClass(name).getDeclaredMethods();
        } catch (LinkageError refused) {
            return new Method[0];
        }
    }

    /** Whether it ended normally. The time allowed is processor time, so a busy machine is fair. */
    @SuppressWarnings({"deprecation", "removal"})
    static boolean invoke(Method main, List<String> names, PrintStream err) throws InterruptedException {
        Throwable[] thrown = {null};
        Thread thread = new Thread(() -> {
            try {
                main.setAccessible(true);
                main.invoke(null, (Object) new String[0]);
            } catch (InvocationTargetException wrapper) {
                thrown[0] = wrapper.getCause();
            } catch (Throwable error) {
                thrown[0] = error;
            }
        }, "main");
        thread.start();
        for (thread.join(100); thread.isAlive(); thread.join(100)) {
            if (ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId()) > RUN_SECONDS * 1e9) {
                thread.stop();
            }
        }
        if (thrown[0] instanceof ThreadDeath) err.println("stopped after " + RUN_SECONDS + " s");
        else if (thrown[0] != null) report(thrown[0], names, err);
        return thrown[0] == null;
    }

    static void report(Throwable thrown, List<String> names, PrintStream err) {
        for (Throwable link = thrown; link != null; link = link.getCause()) {
            link.setStackTrace(Stream.of(link.getStackTrace())
                    .filter(frame -> names.contains(frame.getClassName()))
                    .toArray(StackTraceElement[]::new));
        }
        err.print("Exception in thread \"main\" ");
        thrown.printStackTrace(err);
    }

    /** Drops what a runaway program prints beyond {@link #OUTPUT_BYTES}. */
    static PrintStream capped(Path file) throws IOException {
        var limited = new FilterOutputStream(Files.newOutputStream(file)) {
            long written = 0;

            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                written += length;
                if (written <= OUTPUT_BYTES) out.write(bytes, offset, length);
            }
        };
        return new PrintStream(limited, false, StandardCharsets.UTF_8);
    }
}
