package writer

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/rogpeppe/go-internal/robustio"
)

// This file replaces a file whole or not at all, and clears up after writers
// that were killed.
//
// It takes no lock. [Prepare] removes every temporary file of the path, without asking
// whether its writer is alive. A live writer that loses its file just writes another.

const (
	suffix = ".tmp"
	// attempts bounds the tries of Replace. Each loss takes another writer's Prepare.
	attempts = 100
	// maxLinks is the longest chain of links that Linux follows.
	maxLinks = 40
)

// Resolve returns the file that path stands for, which need not exist, and makes its
// directory. To replace that file leaves a link a link.
func Resolve(path string) (string, error) {
	for range maxLinks + 1 {
		if err := os.MkdirAll(beside(path, "."), 0o777); err != nil {
			return "", err
		}
		target, err := os.Readlink(path)
		if err != nil {
			return path, nil
		}
		if !filepath.IsAbs(target) {
			target = beside(path, target)
		}
		path = target
	}
	return "", errors.New("its symbolic links form a loop")
}

// Prepare removes the leftover temporary files of a resolved path, and checks that a new
// one can be made, so that long work does not end in an error that was in sight.
func Prepare(path string) error {
	probe, err := createTemp(path)
	if err != nil {
		return err
	}
	_ = robustio.RemoveAll(probe)
	entries, _ := os.ReadDir(directory(path)) // a directory may allow writing and not listing
	for _, entry := range entries {
		if isTemp(path, entry.Name()) {
			// One try is enough: a file that Windows will not remove has a live writer.
			_ = os.Remove(beside(path, entry.Name()))
		}
	}
	return nil
}

// Replace has fill write an empty temporary file, which it must open without creating it.
// Then it syncs that file and renames it to the resolved path, unless ctx is done.
func Replace(ctx context.Context, path string, fill func(temp string) error) (err error) {
	for range attempts {
		var temp string
		if temp, err = createTemp(path); err != nil {
			return err
		}
		if err = fill(temp); err == nil {
			err = publish(ctx, temp, path)
		}
		if err == nil {
			return nil
		}
		if _, lost := os.Lstat(temp); lost == nil {
			_ = robustio.RemoveAll(temp)
			break
		}
	}
	return err
}

func publish(ctx context.Context, temp, path string) error {
	if err := syncFile(temp, os.O_RDWR); err != nil {
		return err
	}
	if old, err := os.Stat(path); err == nil {
		_ = os.Chmod(temp, old.Mode().Perm()) // some file systems have no modes
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	// Windows refuses for as long as a reader has the old file open, so this tries again.
	if err := robustio.Rename(temp, path); err != nil {
		return err
	}
	// Not every system syncs a directory. Without that, a power cut can bring back the
	// old file, which is whole too.
	_ = syncFile(directory(path), os.O_RDONLY)
	return nil
}

func syncFile(path string, flag int) error {
	f, err := os.OpenFile(path, flag, 0)
	if err != nil {
		return err
	}
	return errors.Join(f.Sync(), f.Close())
}

// beside returns the path of name in the directory of path. It does without filepath.Dir
// and filepath.Join, which take "link/.." to mean ".": the system follows the link first.
func beside(path, name string) string {
	dir, _ := filepath.Split(path)
	return dir + name
}

func directory(path string) string { return cmp.Or(beside(path, ""), ".") }

func prefix(path string) string { return "." + filepath.Base(path) + "." }

func createTemp(path string) (string, error) {
	// os.CreateTemp would make the file private, whatever the umask says.
	name := beside(path, fmt.Sprintf("%s%016x%s", prefix(path), rand.Uint64(), suffix))
	f, err := os.OpenFile(name, os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return "", &fs.PathError{Op: "create a file in", Path: directory(path), Err: errors.Unwrap(err)}
	}
	return name, f.Close()
}

func isTemp(path, name string) bool {
	name, hasPrefix := strings.CutPrefix(name, prefix(path))
	name, hasSuffix := strings.CutSuffix(name, suffix)
	_, err := strconv.ParseUint(name, 16, 64)
	return hasPrefix && hasSuffix && len(name) == 16 && err == nil
}
