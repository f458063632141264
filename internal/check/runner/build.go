package runner

import (
	"context"
	"embed"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"time"

	"example.com/cardmatch/internal/phrase"
)

//go:embed drivers
var drivers embed.FS

// copyName, with the language's first extension, names the copy of the solution that the
// drivers read. Messages show the user's own path in its place.
const copyName = "cardmatch_solution"

func buildPython(_ context.Context, f *File, text, tool string) error {
	// A fixed hash seed makes a failure that depends on the order of a set come back.
	f.env = append(f.env, "PYTHONHASHSEED=0", "PYTHONUTF8=1")
	f.argv = []string{tool, "-B", "driver.py"}
	return f.writeFiles(copyName+".py", text)
}

func buildJavaScript(_ context.Context, f *File, text, tool string) error {
	f.argv = []string{tool, "driver.cjs"}
	return f.writeFiles(copyName+".js", text)
}

func buildJava(ctx context.Context, f *File, text, tool string) error {
	if err := f.writeForJVM(copyName+".java", text, tool); err != nil {
		return err
	}
	if strings.Contains(text, "junit.") {
		if err := f.compile(ctx, jvm(tool, quickStart, "DropTests.java")...); err != nil {
			return err
		}
	}
	return f.compile(ctx, jvm(tool, quickStart, "Build.java")...)
}

// buildKotlin makes the same kind of jar as Build.java does, for the same driver.
func buildKotlin(ctx context.Context, f *File, text, tool string) error {
	if err := f.writeForJVM(copyName+".kt", text, "java"); err != nil {
		return err
	}
	// The options are in a variable and a file because kotlinc.bat splits an argument at "=".
	// Those that make classes of lambdas spare each new class loader a costly bootstrap.
	f.env = append(f.env, "JAVA_OPTS=-Xmx512m -Djava.io.tmpdir=. "+jvmOptions+" "+quickStart)
	if err := f.compile(ctx, tool, "@kotlinc.txt"); err != nil {
		return err
	}
	return f.compile(ctx, jvm("java", quickStart, "-m", "jdk.compiler/com.sun.tools.javac.Main", "-proc:none", "-XDstringConcat=inline", "Driver.java")...)
}

const (
	// One collector thread keeps the CPU time close to the solution's own, and without
	// performance data a killed JVM leaves no file behind.
	jvmOptions = "-XX:+UseSerialGC -XX:-UsePerfData"
	quickStart = "-XX:TieredStopAtLevel=1" // a compiler's run is too short to repay optimizing it
)

func jvm(java string, args ...string) []string {
	return slices.Concat([]string{java}, strings.Fields(jvmOptions), []string{"-cp", "."}, args)
}

// writeForJVM is writeFiles for a solution that Driver.java will run.
func (f *File) writeForJVM(name, text, java string) error {
	f.argv = jvm(java, "-Xmx1g", "-XX:-OmitStackTraceInFastThrow", "Driver", name)
	f.env = append(f.env, "LC_ALL=C.UTF-8") // Java decodes its directory's name by the locale
	// A repository's folder makes a package such as java.level3, whose name is the library's.
	return f.writeFiles(name, regexp.MustCompile("(?m)^[ \t]*package[ \t]+`?(java|kotlin)\\b").ReplaceAllString(text, "${0}_"))
}

func buildCPP(ctx context.Context, f *File, text, tool string) error {
	f.argv = []string{filepath.Join(f.dir, "driver.exe")}
	// Visual C++ allows a main that returns nothing.
	text = regexp.MustCompile(`\bvoid +main\b`).ReplaceAllString(text, "void cardmatch_main")
	if err := f.writeFiles(copyName+".cpp", text+"\n"); err != nil {
		return err
	}
	args := []string{"-O2", "-w", "-pthread", "-iquote", filepath.Dir(f.origin), "-idirafter", "fallback", "-o", "driver.exe", "adapter.cpp", "driver.cpp"}
	if runtime.GOOS == "windows" || strings.Contains(tool, "mingw") {
		// MinGW's stack is 2 MB, and the first of its DLLs on the PATH is often another version's.
		args = append(args, "-Wl,--stack,67108864", "-static")
	}
	compile := func(options string) error {
		return f.compile(ctx, slices.Concat([]string{tool}, strings.Fields(options), args)...)
	}
	// C++17 goes first, since C++20 claims names that older solutions use.
	err := compile("-std=gnu++17")
	if err == nil || compile("-std=gnu++20") == nil {
		return nil
	}
	// Headers claim names too, such as map and y1, so a few of them go before all.
	for _, options := range []string{
		"-std=gnu++17 -include fallback/implied.h",
		"-std=gnu++17 -include fallback/bits/stdc++.h",
		"-std=gnu++20 -include fallback/bits/stdc++.h",
	} {
		if compile(options) == nil {
			f.notes = append(f.notes, strings.TrimSpace("The file lacks an #include: it builds here only with the standard headers included first.\n"+
				regexp.MustCompile(`.*: error: .*`).FindString(err.Error())))
			return nil
		}
	}
	return err
}

// buildGo makes the solution a library, where a main of its own is just another function.
func buildGo(ctx context.Context, f *File, text, tool string) error {
	clause := regexp.MustCompile(`^((?:\s|//.*\n|/\*(?s:.*?)\*/)*)package[ \t]+[\pL\pN_]+`)
	if !clause.MatchString(text) {
		text = "package solution; " + text
	}
	text = clause.ReplaceAllString(text, "${1}package solution")
	text = regexp.MustCompile(`(?m)^//(?:go:build| \+build) .*`).ReplaceAllString(text, "")
	text = regexp.MustCompile(`(?m)^func solution\([^()]*\) *(?:int|\(\w+ int\)) *\{`).
		ReplaceAllString(text, "$0 if !cardmatchCalling { return 0 };")

	f.env = append(f.env, "GOFLAGS=-mod=mod", "GO111MODULE=on", "GOWORK=off", "GOTOOLCHAIN=local", "GOPROXY=off",
		"GOOS="+runtime.GOOS, "GOARCH="+runtime.GOARCH, "CGO_ENABLED=0",
		"GOTMPDIR="+f.dir, phrase.TempVariable+"="+filepath.Join(f.dir, "solution")) // a module's root cannot be that directory
	f.causeFirst = true
	f.argv = []string{filepath.Join(f.dir, "driver.exe")}
	if err := f.writeFiles("solution/"+copyName+".go", text); err != nil {
		return err
	}
	if err := f.compile(ctx, tool, "mod", "init", "check"); err != nil {
		return err
	}
	return f.compile(ctx, tool, "build", "-buildvcs=false", "-ldflags=-s -w", "-tags=cardmatch_driver", "-o", "driver.exe", "driver.go")
}

// writeFiles puts the drivers and the solution's copy into the temporary directory.
func (f *File) writeFiles(name, text string) error {
	f.copy = name
	files, _ := fs.Sub(drivers, "drivers") // it fails only for a malformed name
	if err := os.CopyFS(f.dir, files); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(f.dir, name), []byte(text), 0o600)
}

func (f *File) compile(ctx context.Context, argv ...string) error {
	const patience = 5 * time.Minute
	cmd, messages := f.command(argv), &excerpt{head: true}
	cmd.Stdout = messages
	compiler, err := start(cmd, messages)
	if err != nil {
		return err
	}
	select {
	case <-compiler.ended:
	case <-ctx.Done():
		err = ctx.Err()
	case <-time.After(patience):
		err = fmt.Errorf("%s was still running after %v", argv[0], patience)
	}
	compiler.stop()
	if err != nil || cmd.ProcessState.Success() {
		return err
	}
	text := f.inUsersTerms(regexp.MustCompile(`(?m)^(In file included from adapter.cpp|# check).*\n`).ReplaceAllString(messages.String(), ""))
	if strings.Contains(text, "adapter"+f.language.extensions[0]+":") {
		text += "\nThe file needs a function like this:\n" + f.language.trivial
	}
	return fmt.Errorf("%s does not compile:\n%s", f.name, text)
}
