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
	// One collector thread keeps the CPU time close to the solution's own, and without
	// performance data a killed JVM leaves no file behind.
	java := []string{tool, "-XX:+UseSerialGC", "-XX:-UsePerfData", "-cp", "."}
	f.argv = slices.Concat(java, []string{"-Xmx1g", "-XX:-OmitStackTraceInFastThrow", "Driver"})
	f.env = append(f.env, "LC_ALL=C.UTF-8") // Java decodes its directory's name by the locale
	// A repository's "java" folder makes a package that no class loader will take.
	text = regexp.MustCompile(`(?m)^package +java\b`).ReplaceAllString(text, "${0}_")
	if err := f.writeFiles(copyName+".java", text); err != nil {
		return err
	}
	step := func(file string) error {
		return f.compile(ctx, slices.Concat(java, []string{"-XX:TieredStopAtLevel=1", file})...)
	}
	if strings.Contains(text, "junit.") {
		if err := step("DropTests.java"); err != nil {
			return err
		}
	}
	return step("Build.java")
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
	compile := func(standard string) error { return f.compile(ctx, slices.Concat([]string{tool, standard}, args)...) }
	// C++17 goes first, since C++20 claims names that older solutions use.
	err := compile("-std=gnu++17")
	if err != nil && compile("-std=gnu++20") == nil {
		return nil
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
