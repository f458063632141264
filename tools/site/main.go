// Command site writes an explorer that any file server can host: the page, and in place of
// the server a WebAssembly program, the table and the table's counts.
//
//	site [-max-pairs N] DIR
//
// It runs the go command, in this module. "make site" calls it, and adds the licences.
package main

import (
	"bytes"
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"example.com/cardmatch/gen"
	"example.com/cardmatch/internal/explorer"
	"example.com/cardmatch/lookup"
)

//go:embed worker.js
var worker []byte

// marker is the place in index.html for what only the site needs.
const marker = "<!-- site -->"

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
	if err := os.CopyFS(dir, explorer.Files); err != nil {
		return fmt.Errorf("%w; give it a new folder", err)
	}
	if err := writeProgram(dir); err != nil {
		return err
	}
	if err := writeTable(dir, maxPairs); err != nil {
		return err
	}
	return markPage(dir)
}

// writeProgram writes the WebAssembly program, and the two scripts that run it.
func writeProgram(dir string) error {
	compile := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w", "-o", filepath.Join(dir, "program.wasm"), "example.com/cardmatch/tools/site/wasm")
	compile.Env, compile.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	if err := compile.Run(); err != nil {
		return err
	}
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return err
	}
	loader, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return err
	}
	return errors.Join(write(dir, "wasm_exec.js", loader), write(dir, "worker.js", worker))
}

// writeTable writes the table, and its counts apart, so that only a deal needs the table.
func writeTable(dir string, maxPairs int) error {
	path := filepath.Join(dir, "table.db")
	if err := gen.Generate(context.Background(), path, gen.Options{MaxPairs: maxPairs}); err != nil {
		return err
	}
	t, err := lookup.Open(path)
	if err != nil {
		return err
	}
	defer t.Close()
	summary, err := t.Census().Summary()
	if err != nil {
		return err
	}
	counts, err := json.Marshal(summary)
	if err != nil {
		return err
	}
	return write(dir, "stats.json", counts)
}

// markPage gives the page the policy that a file server does not send, and the sizes of the
// large files, which a host that compresses them does not tell. js/site.js looks for those.
func markPage(dir string) error {
	head := fmt.Sprintf(`<meta http-equiv="Content-Security-Policy" content="%s">`, explorer.Policy)
	for _, name := range []string{"program.wasm", "table.db"} {
		info, err := os.Stat(filepath.Join(dir, name))
		if err != nil {
			return err
		}
		head += fmt.Sprintf("\n  "+`<meta name="%s" content="%d">`, name, info.Size())
	}
	index, err := fs.ReadFile(explorer.Files, "index.html")
	if err != nil {
		return err
	}
	return write(dir, "index.html", bytes.Replace(index, []byte(marker), []byte(head), 1))
}

func write(dir, name string, content []byte) error {
	return os.WriteFile(filepath.Join(dir, name), content, 0o644)
}
