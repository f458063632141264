package store

import (
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"syscall"
	"time"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"example.com/cardmatch/internal/engine/index"
	"example.com/cardmatch/internal/sys/huge"
)

// lockWait bounds the wait for another program that has the file open for writing.
const lockWait = time.Second

// A File is a table's compressed blocks, in memory. It keeps no handle, mapping or lock,
// so nothing that happens to the file later can touch it. It is safe for concurrent use.
type File struct {
	Path     string
	Version  int
	MaxPairs int
	Size     int64
	records  [][]byte // for each block: its length, its checksum and its frames
}

// Read checks the file at path and reads it. It never creates or changes a file.
func Read(path string) (*File, error) {
	f, h, err := openHeader(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	if err := checkSeal(f, h.Size); err != nil {
		return nil, err
	}
	file := &File{Path: path, Version: int(h.Version), MaxPairs: int(h.MaxPairs), Size: h.Size}
	if err := file.load(f); err != nil {
		return nil, err
	}
	return file, nil
}

// load copies the blocks out of the database. bbolt gets the handle that was checked,
// so a rename cannot slip another file in. The file can still be cut under the mapping,
// which is a memory fault.
func (file *File) load(f *os.File) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if cause := recover(); cause != nil {
			err = file.Damaged("its pages do not read: %v", cause)
		}
	}()
	db, err := bolt.Open(file.Path, 0, &bolt.Options{
		ReadOnly: true,
		Timeout:  lockWait,
		OpenFile: func(string, int, os.FileMode) (*os.File, error) { return f, nil },
	})
	var system syscall.Errno
	switch {
	case errors.Is(err, bolterrors.ErrTimeout):
		return fmt.Errorf("%s is locked by another program", file.Path)
	case errors.As(err, &system):
		return fmt.Errorf("open %s: %w", file.Path, err)
	case err != nil:
		return file.Damaged("its database does not open: %v", err)
	}
	// Not deferred: after a fault bbolt may still hold its own locks, and Close would hang.
	err = db.View(file.copyLayers)
	return errors.Join(err, db.Close())
}

func (file *File) copyLayers(tx *bolt.Tx) error {
	layers := tx.Bucket([]byte(bucket))
	if layers == nil {
		return file.Damaged("it has no layers")
	}
	free := huge.Make[byte](int(file.Size))
	for pairs := range file.MaxPairs + 1 {
		n := copy(free, layers.Get([]byte{byte(pairs)}))
		if !file.split(pairs, free[:n]) {
			return file.Damaged("layer %d does not hold its blocks", pairs)
		}
		free = free[n:]
	}
	return nil
}

// split cuts a layer into records, and reports whether it is exactly that.
func (file *File) split(pairs int, layer []byte) bool {
	for _, end := index.Layer(pairs); len(file.records) < end; {
		if len(layer) < recordHead {
			return false
		}
		n := recordHead + int64(binary.LittleEndian.Uint32(layer))
		if n > int64(len(layer)) {
			return false
		}
		file.records, layer = append(file.records, layer[:n]), layer[n:]
	}
	return len(layer) == 0
}

// Blocks returns the number of blocks in the table.
func (file *File) Blocks() int { return len(file.records) }

// Decode sets rows to those of a block. Its error is an ErrDamaged.
func (file *File) Decode(block int, rows *Block) error {
	record := file.records[block]
	if binary.LittleEndian.Uint32(record[4:]) != blockChecksum(block, record[recordHead:]) {
		return file.Damaged("block %d fails its checksum", block)
	}
	if err := decode(record[recordHead:], rows); err != nil {
		return file.Damaged("block %d %v", block, err)
	}
	return nil
}

// Missing returns the error for a hole at the slot of a canonical board.
func (file *File) Missing(slot index.Slot) error {
	return file.Damaged("block %d lacks a row", slot.Block())
}

// Damaged returns an ErrDamaged for this file, with its cause.
func (file *File) Damaged(format string, args ...any) error {
	return fault(file.Path, ErrDamaged, format, args...)
}
