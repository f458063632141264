import java.io.*;
import java.lang.reflect.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import java.util.zip.*;

/**
 * Runs a Java or Kotlin solution for cardmatch, in a new class loader for each case. Its classes
 * are in solution.jar, and the argument names its source.
 */
public class Driver {
    /** Newly loaded code is interpreted, and needs more stack than it would once compiled. */
    static final long STACK_BYTES = 64 << 20;
    static final boolean OVERHEARD = System.getenv("CARDMATCH_OVERHEAR") != null;

    static final Map<String, byte[]> SOLUTION = new TreeMap<>();
    static final Map<String, byte[]> KOTLIN = new HashMap<>();
    /** Kotlin's library, like Java's, is loaded once for all cases. */
    static final Loader LIBRARY = new Loader(KOTLIN, ClassLoader.getPlatformClassLoader());

    static String source;
    static long sourceLines;
    static OutputStream replies;

    /** A Loader sees its own classes and its parent's, and not the driver. */
    static class Loader extends ClassLoader {
        final Map<String, byte[]> classes;

        Loader(Map<String, byte[]> classes, ClassLoader parent) {
            super(parent);
            this.classes = classes;
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            byte[] code = classes.get(name);
            if (code == null) {
                throw new ClassNotFoundException(name);
            }
            return defineClass(name, code, 0, code.length);
        }
    }

    public static void main(String[] args) {
        source = args[0];
        new Thread(null, () -> {
            try {
                serve();
            } catch (IOException | ReflectiveOperationException e) {
                e.printStackTrace();
            }
            Runtime.getRuntime().halt(1);
        }, "main", STACK_BYTES).start();
    }

    static void serve() throws IOException, ReflectiveOperationException {
        BufferedReader cases = new BufferedReader(new FileReader(System.getenv("CARDMATCH_CASES")));
        replies = new FileOutputStream(System.getenv("CARDMATCH_REPLIES"));
        sourceLines = Files.readString(Path.of(source)).lines().count();
        readClasses();
        Method found = findSolution();
        if (found == null) {
            reply("unfit", source.endsWith(".kt") ? "it has no fun solution(board: Array<IntArray>, r: Int, c: Int)"
                    : "no class in it has a method solution(int[][] board, int r, int c)");
            return;
        }
        try {
            Class.forName(found.getDeclaringClass().getName(), true, new Loader(SOLUTION, LIBRARY));
        } catch (Error e) {
            reply("crash", describe(e instanceof ExceptionInInitializerError ? e.getCause() : e));
            return;
        }
        reply("ready", "");
        for (String line; (line = cases.readLine()) != null; ) {
            answer(found.getDeclaringClass().getName(), line.split(" "));
        }
    }

    static void readClasses() throws IOException {
        try (ZipFile jar = new ZipFile("solution.jar")) {
            for (ZipEntry entry : Collections.list(jar.entries())) {
                String path = entry.getName();
                if (path.endsWith(".class") && !path.startsWith("META-INF/")) {
                    String name = path.substring(0, path.lastIndexOf('.')).replace('/', '.');
                    (name.startsWith("kotlin.") ? KOTLIN : SOLUTION).put(name, jar.getInputStream(entry).readAllBytes());
                }
            }
        }
    }

    /** Prefers the class that the judge would call, Solution, and then the shortest name. */
    static Method findSolution() throws ClassNotFoundException {
        List<String> names = new ArrayList<>(SOLUTION.keySet());
        names.sort(Comparator.comparingInt(name -> name.matches("(.*[.$])?Solution") ? 0 : name.length()));
        Loader loader = new Loader(SOLUTION, LIBRARY);
        for (String name : names) {
            try {
                Method method = solutionOf(loader.loadClass(name));
                if (!Modifier.isAbstract(method.getModifiers())) {
                    return method;
                }
            } catch (NoSuchMethodException e) {
                // It is one of the solution's other classes.
            }
        }
        return null;
    }

    static Method solutionOf(Class<?> owner) throws NoSuchMethodException {
        Method method;
        try {
            method = owner.getDeclaredMethod("solution", int[][].class, int.class, int.class);
        } catch (NoSuchMethodException e) {
            // Kotlin adds its module's name to that of an internal function.
            method = owner.getDeclaredMethod("solution$main", int[][].class, int.class, int.class);
        }
        method.setAccessible(true);
        return method;
    }

    static Object instanceOf(Class<?> type) throws ReflectiveOperationException {
        boolean inner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        Constructor<?> make = inner ? type.getDeclaredConstructor(type.getEnclosingClass()) : type.getDeclaredConstructor();
        make.setAccessible(true);
        return inner ? make.newInstance(instanceOf(type.getEnclosingClass())) : make.newInstance();
    }

    static void answer(String className, String[] words) throws IOException {
        int[][] board = new int[4][4];
        for (int i = 0; i < 16; i++) {
            board[i / 4][i % 4] = Integer.parseInt(words[i]);
        }
        // The last case may have closed or replaced these.
        System.setIn(InputStream.nullInputStream());
        System.setOut(OVERHEARD ? System.err : new PrintStream(OutputStream.nullOutputStream()));
        try {
            Class<?> owner = new Loader(SOLUTION, LIBRARY).loadClass(className);
            Method solution = solutionOf(owner);
            Object self = Modifier.isStatic(solution.getModifiers()) ? null : instanceOf(owner);
            Object got = solution.invoke(self, board, Integer.parseInt(words[16]), Integer.parseInt(words[17]));
            reply("answer", got instanceof CharSequence ? "\"" + got + "\"" : String.valueOf(got));
        } catch (InvocationTargetException | ExceptionInInitializerError e) {
            reply("crash", describe(e.getCause()));
        } catch (ReflectiveOperationException e) {
            reply("unfit", "class " + className + " needs a constructor without arguments, or a static solution");
        } catch (Error e) {
            reply("crash", describe(e));
        }
    }

    /** Returns the error and the innermost lines in the solution that led to it. */
    static String describe(Throwable error) {
        StringBuilder text = new StringBuilder(error.toString());
        Arrays.stream(error.getStackTrace())
                .filter(frame -> source.equals(frame.getFileName()))
                .limit(3)
                .forEach(frame -> text.append("\n  at " + source + lineOf(frame) + ", in " + frame.getMethodName()));
        return text.toString();
    }

    /** Kotlin numbers the lines that it inlines from its library past the end of the source. */
    static String lineOf(StackTraceElement frame) {
        return frame.getLineNumber() > sourceLines ? "" : ":" + frame.getLineNumber();
    }

    static void reply(String kind, String text) throws IOException {
        text = text.substring(0, Math.min(text.length(), 1000)).replace('\n', '\u001f');
        replies.write((kind + " " + text + "\n").getBytes(StandardCharsets.UTF_8));
    }
}
