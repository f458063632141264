// Command site writes an explorer that a server of files can host: the page, and in place of
// the server the WebAssembly program of the JavaScript package, and the table's counts.
//
//	site [-max-pairs N] DIR
//
// DIR gets index.html, and one folder for all the rest. That is named by its content, so whatever
// a browser has cached, files of two versions never meet.
//
// It runs the go command, in this module. "make site" calls it, and adds the licences.
package main

import (
	"bytes"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"

	"example.com/cardmatch/internal/explorer"
	"example.com/cardmatch/lookup"
)

// scripts run the program. They keep their paths in the module, by which they import each other.
var scripts = []string{"tools/site/worker.js", "javascript/program.js", "javascript/wasi.js"}

// programFile is gzipped, for the hosts that compress nothing. Were it named .gz, some would
// have the browser unpack it, and others not.
const programFile = "program.bin"

func main() {
	log.SetFlags(0)
	maxPairs := flag.Int("max-pairs", 8, "the most pairs that can be dealt")
	flag.Parse()
	if flag.NArg() != 1 {
		log.Fatal("usage: site [-max-pairs N] DIR")
	}
	if err := build(flag.Arg(0), *maxPairs); err != nil {
		log.Fatal("site: ", err)
	}
}

func build(dir string, maxPairs int) error {
	if entries, _ := os.ReadDir(dir); len(entries) > 0 {
		return fmt.Errorf("%s is not empty; give it a new folder", dir)
	}
	unnamed := filepath.Join(dir, "unnamed")
	if err := os.CopyFS(unnamed, explorer.Files); err != nil {
		return err
	}
	size, err := writeProgram(unnamed)
	if err != nil {
		return err
	}
	if err := errors.Join(writeScripts(unnamed), writeCounts(unnamed, maxPairs), os.Remove(filepath.Join(unnamed, "index.html"))); err != nil {
		return err
	}
	folder, err := nameOf(os.DirFS(unnamed))
	if err != nil {
		return err
	}
	return errors.Join(os.Rename(unnamed, filepath.Join(dir, folder)), writeIndex(dir, folder, size))
}

// writeProgram returns the size of its file.
func writeProgram(dir string) (int, error) {
	path := filepath.Join(dir, programFile)
	compile := exec.Command("go", "build", "-buildmode=c-shared", "-trimpath", "-buildvcs=false", "-ldflags=-s -w",
		"-o", path, "example.com/cardmatch/javascript/wasm")
	compile.Env, compile.Stderr = append(os.Environ(), "GOOS=wasip1", "GOARCH=wasm"), os.Stderr
	if err := compile.Run(); err != nil {
		return 0, err
	}
	program, err := os.ReadFile(path)
	if err != nil {
		return 0, err
	}
	// Nothing fails in writing to memory.
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	_, _ = w.Write(program)
	_ = w.Close()
	return packed.Len(), write(path, packed.Bytes())
}

func writeScripts(dir string) error {
	root, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}").Output()
	if err != nil {
		return err
	}
	for _, name := range scripts {
		script, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(root)), name))
		if err != nil {
			return err
		}
		if err := write(filepath.Join(dir, name), script); err != nil {
			return err
		}
	}
	return nil
}

// writeCounts writes what the histogram shows, so that only a deal needs a table.
func writeCounts(dir string, maxPairs int) error {
	t, err := lookup.Build(context.Background(), maxPairs)
	if err != nil {
		return err
	}
	summary, err := t.Census().Summary()
	if err != nil {
		return err
	}
	counts, err := json.Marshal(summary)
	if err != nil {
		return err
	}
	return write(filepath.Join(dir, "stats.json"), counts)
}

// nameOf returns a hash of the files' paths and contents.
func nameOf(files fs.FS) (string, error) {
	hash := sha256.New()
	err := fs.WalkDir(files, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(files, path)
		fmt.Fprintf(hash, "%s %x\n", path, sha256.Sum256(content))
		return err
	})
	return fmt.Sprintf("%.8x", hash.Sum(nil)), err
}

// writeIndex points the page at the folder. It adds the policy that a server of files does not
// send, and the program's size, which js/site.js looks for, since not every host tells it.
func writeIndex(dir, folder string, size int) error {
	index, err := fs.ReadFile(explorer.Files, "index.html")
	if err != nil {
		return err
	}
	index = regexp.MustCompile(` (href|src)="`).ReplaceAll(index, []byte("${0}"+folder+"/"))
	head := fmt.Appendf(nil, `<meta http-equiv="Content-Security-Policy" content="%s">`+"\n  "+`<meta name="%s" content="%d">`,
		explorer.Policy, programFile, size)
	return write(filepath.Join(dir, "index.html"), bytes.Replace(index, []byte("<!-- site -->"), head, 1))
}

func write(path string, content []byte) error {
	return errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, content, 0o644))
}
