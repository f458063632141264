// Package writer writes the table file. It is the only importer of bbolt, so that a program
// which only reads tables does without it.
package writer

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"syscall"
	"time"

	bolt "go.etcd.io/bbolt"

	"example.com/cardmatch/internal/engine/index"
	"example.com/cardmatch/internal/engine/store"
)

// CheckReplace returns an error if a new table at path would destroy something: anything
// but a table of a known format, whole or damaged, or an empty file. With force, any
// regular file may go.
func CheckReplace(path string, force bool) error {
	stat, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) || err == nil && stat.Mode().IsRegular() && (force || stat.Size() == 0) {
		return nil
	}
	if err := store.CheckHeader(path); !errors.Is(err, store.ErrDamaged) {
		return err
	}
	return nil
}

// Write replaces the file at path, whole or not at all, with a table of the given
// compressed blocks. They must end with a whole layer.
func Write(ctx context.Context, path string, blocks [][]byte) error {
	maxPairs := index.Pairs(len(blocks) - 1)
	return Replace(ctx, path, func(temp string) error {
		pages, err := writeDatabase(temp, blocks, maxPairs)
		if err != nil {
			return err
		}
		f, err := os.OpenFile(temp, os.O_RDWR, 0)
		if err != nil {
			return err
		}
		return errors.Join(store.Seal(f, pages, store.Version, maxPairs), f.Close())
	})
}

// writeDatabase returns the length of the pages in use. One transaction and a fixed page
// size give the same bytes on every run.
func writeDatabase(path string, blocks [][]byte, maxPairs int) (pages int64, err error) {
	size := 0
	for _, frames := range blocks {
		size += len(frames)
	}
	db, err := bolt.Open(path, 0, &bolt.Options{
		PageSize:   store.PageSize,
		Timeout:    time.Second, // for the lock, which nobody else should hold
		NoSync:     true,        // the whole file is synced before it is renamed
		NoGrowSync: true,
		// Growing the mapping would make bbolt copy every value once more.
		InitialMmapSize: size + 1<<20,
		OpenFile: func(name string, flag int, mode os.FileMode) (*os.File, error) {
			return os.OpenFile(name, flag&^os.O_CREATE, mode)
		},
	})
	if err != nil {
		return 0, nameCause(err)
	}
	err = db.Update(func(tx *bolt.Tx) error {
		layers, err := tx.CreateBucket([]byte(store.Bucket))
		for pairs := 0; err == nil && pairs <= maxPairs; pairs++ {
			err = layers.Put([]byte{byte(pairs)}, store.Layer(blocks, pairs))
		}
		return err
	})
	if err == nil {
		err = db.View(func(tx *bolt.Tx) error {
			pages = tx.Size()
			return nil
		})
	}
	return pages, errors.Join(err, db.Close())
}

// nameCause says what a bare error number from opening the database means.
func nameCause(err error) error {
	const cure = "build the table on a local disk, and copy it here"
	if _, named := errors.AsType[*fs.PathError](err); named {
		return err
	}
	switch {
	case errors.Is(err, syscall.ENOLCK), errors.Is(err, errors.ErrUnsupported):
		return fmt.Errorf("writing needs a lock, and this file system has none (%w); %s", err, cure)
	case errors.Is(err, syscall.ENODEV), errors.Is(err, syscall.EINVAL):
		return fmt.Errorf("writing needs to lock and map the file, and this file system refuses (%w); %s", err, cure)
	}
	return err
}
