import java.io.*;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import java.util.zip.*;
import javax.tools.*;

/**
 * Compiles a Java solution for cardmatch into solution.jar, and then the driver.
 * No class gets a file of its own, so its name need not suit the source's name or the locale.
 */
public class Build {
    static final String SOURCE = "cardmatch_solution.java";

    public static void main(String[] args) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        Map<String, ByteArrayOutputStream> outputs = new TreeMap<>();
        JavaFileManager files = inMemory(compiler.getStandardFileManager(null, null, null), outputs);
        Writer messages = new OutputStreamWriter(System.err, StandardCharsets.UTF_8);
        // Inline concatenation spares each new class loader a costly bootstrap.
        List<String> options = List.of("-g", "-nowarn", "-proc:none", "-XDstringConcat=inline");
        boolean compiled = compiler.getTask(messages, files, null, options, null, List.of(source())).call();
        messages.flush();
        if (!compiled) {
            System.exit(1);
        }

        try (ZipOutputStream jar = new ZipOutputStream(new FileOutputStream("solution.jar"))) {
            for (String name : outputs.keySet()) {
                jar.putNextEntry(new ZipEntry(name.replace('.', '/') + ".class"));
                outputs.get(name).writeTo(jar);
            }
        }
        System.exit(compiler.run(null, null, null, "-proc:none", "-XDstringConcat=inline", "Driver.java"));
    }

    static JavaFileObject source() {
        return new SimpleJavaFileObject(URI.create(SOURCE), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreEncodingErrors) throws IOException {
                return Files.readString(Path.of(SOURCE));
            }

            @Override
            public boolean isNameCompatible(String simpleName, Kind kind) {
                return !simpleName.endsWith("-info");
            }
        };
    }

    static JavaFileManager inMemory(JavaFileManager files, Map<String, ByteArrayOutputStream> outputs) {
        return new ForwardingJavaFileManager<JavaFileManager>(files) {
            @Override
            public JavaFileObject getJavaFileForOutput(
                    Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
                return new SimpleJavaFileObject(URI.create("classes"), kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        return outputs.computeIfAbsent(name, key -> new ByteArrayOutputStream());
                    }
                };
            }
        };
    }
}
