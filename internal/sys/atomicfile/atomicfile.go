// Package atomicfile replaces a file whole or not at all, and clears up after writers
// that were killed.
//
// It takes no lock. [Prepare] removes every temporary file of the path, without asking
// whether its writer is alive. A live writer that loses its file just writes another.
package atomicfile

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

const (
	suffix = ".tmp"
	// attempts bounds the tries of Replace. Each loss takes another writer's Prepare.
	attempts = 100
)

// Prepare makes the directory of path, removes leftover temporary files, and checks that
// a new one can be made, so that long work does not end in an error that was in sight.
func Prepare(path string) error {
	path = followLinks(path)
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	probe, err := createTemp(path)
	if err != nil {
		return err
	}
	_ = os.Remove(probe)
	entries, _ := os.ReadDir(filepath.Dir(path)) // a directory may allow writing and not listing
	for _, entry := range entries {
		if isTemp(path, entry.Name()) {
			_ = os.Remove(filepath.Join(filepath.Dir(path), entry.Name()))
		}
	}
	return nil
}

// Replace has fill write an empty temporary file, which it must open without creating it.
// Then it syncs that file and renames it to path, unless ctx is done.
func Replace(ctx context.Context, path string, fill func(temp string) error) (err error) {
	path = followLinks(path)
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
		if lost := errors.Is(os.Remove(temp), fs.ErrNotExist); !lost {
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
	if err := os.Rename(temp, path); err != nil {
		return err
	}
	// Not every system syncs a directory. Without that, a power cut can bring back the
	// old file, which is whole too.
	_ = syncFile(filepath.Dir(path), os.O_RDONLY)
	return nil
}

func syncFile(path string, flag int) error {
	f, err := os.OpenFile(path, flag, 0)
	if err != nil {
		return err
	}
	return errors.Join(f.Sync(), f.Close())
}

// followLinks returns the file that path stands for, which need not exist, so that a link
// stays a link.
func followLinks(path string) string {
	for range 40 {
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		if dir, err := filepath.EvalSymlinks(filepath.Dir(path)); err == nil && !filepath.IsAbs(target) {
			target = filepath.Join(dir, target)
		}
		path = target
	}
	return path
}

func prefix(path string) string { return "." + filepath.Base(path) + "." }

func createTemp(path string) (string, error) {
	// os.CreateTemp would make the file private, whatever the umask says.
	name := filepath.Join(filepath.Dir(path), fmt.Sprintf("%s%016x%s", prefix(path), rand.Uint64(), suffix))
	f, err := os.OpenFile(name, os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return "", &fs.PathError{Op: "create a file in", Path: filepath.Dir(path), Err: errors.Unwrap(err)}
	}
	return name, f.Close()
}

func isTemp(path, name string) bool {
	name, hasPrefix := strings.CutPrefix(name, prefix(path))
	name, hasSuffix := strings.CutSuffix(name, suffix)
	_, err := strconv.ParseUint(name, 16, 64)
	return hasPrefix && hasSuffix && len(name) == 16 && err == nil
}
