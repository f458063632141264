package store

import (
	"context"
	"encoding/binary"
	"errors"
	"io/fs"
	"os"

	bolt "go.etcd.io/bbolt"

	"example.com/cardmatch/internal/engine/index"
	"example.com/cardmatch/internal/sys/atomicfile"
)

// CheckReplace returns an error if a new table at path would destroy something: anything
// but a table of a known format, whole or damaged, or an empty file. With force, any
// regular file may go.
func CheckReplace(path string, force bool) error {
	stat, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) || err == nil && stat.Mode().IsRegular() && (force || stat.Size() == 0) {
		return nil
	}
	f, _, err := openHeader(path)
	if err == nil {
		return f.Close()
	}
	if errors.Is(err, ErrDamaged) {
		return nil
	}
	return err
}

// Write replaces the file at path, whole or not at all, with a table of the given
// compressed blocks. They must end with a whole layer.
func Write(ctx context.Context, path string, blocks [][]byte) error {
	maxPairs := index.Pairs(len(blocks) - 1)
	return atomicfile.Replace(ctx, path, func(temp string) error {
		pages, err := writeDatabase(temp, blocks, maxPairs)
		if err != nil {
			return err
		}
		f, err := os.OpenFile(temp, os.O_RDWR, 0)
		if err != nil {
			return err
		}
		return errors.Join(seal(f, pages, Version, maxPairs), f.Close())
	})
}

// writeDatabase returns the length of the pages in use. One transaction and a fixed page
// size give the same bytes on every run.
func writeDatabase(path string, blocks [][]byte, maxPairs int) (pages int64, err error) {
	db, err := bolt.Open(path, 0, &bolt.Options{
		PageSize:   pageSize,
		Timeout:    lockWait,
		NoSync:     true, // the whole file is synced before it is renamed
		NoGrowSync: true,
		// Growing the mapping would make bbolt copy every value once more.
		InitialMmapSize: recordsSize(blocks) + 1<<20,
		OpenFile: func(name string, flag int, mode os.FileMode) (*os.File, error) {
			return os.OpenFile(name, flag&^os.O_CREATE, mode)
		},
	})
	if err != nil {
		return 0, err
	}
	err = db.Update(func(tx *bolt.Tx) error {
		layers, err := tx.CreateBucket([]byte(bucket))
		for pairs := 0; err == nil && pairs <= maxPairs; pairs++ {
			err = layers.Put([]byte{byte(pairs)}, layerValue(blocks, pairs))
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

func layerValue(blocks [][]byte, pairs int) []byte {
	first, end := index.Layer(pairs)
	value := make([]byte, 0, recordsSize(blocks[first:end]))
	for block := first; block < end; block++ {
		value = binary.LittleEndian.AppendUint32(value, uint32(len(blocks[block])))
		value = binary.LittleEndian.AppendUint32(value, blockChecksum(block, blocks[block]))
		value = append(value, blocks[block]...)
	}
	return value
}

func recordsSize(blocks [][]byte) (size int) {
	for _, frames := range blocks {
		size += recordHead + len(frames)
	}
	return size
}
