package store

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"io/fs"
	"os"
	"runtime"

	"example.com/cardmatch/internal/engine/index"
	"example.com/cardmatch/internal/sys"
)

// A File is the checked bytes of a table, in memory. It keeps no hold on the file,
// so nothing that happens on the disk later can touch it. It is safe for concurrent use.
type File struct {
	Name
	Version  int
	MaxPairs int
	Size     int64
	records  [][]byte     // for each block: its length, its checksum and its frames
	memory   *sys.Mapping // of those bytes, if Read allocated them
}

// Read reads the file at path and parses it. It never creates or changes a file.
func Read(path string) (*File, error) {
	f, h, err := openHeader(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	data, memory := sys.Map[byte](int(h.Size))
	n, err := f.ReadAt(data, 0)
	var file *File
	if err == nil || errors.Is(err, io.EOF) { // if it was cut just now, Parse says so
		file, err = Parse(Name(path), data[:n])
	}
	if err != nil {
		memory.Release()
		return nil, err
	}
	file.memory = memory
	return file, nil
}

// Close gives back the memory that [Read] took. No block may be decoded from then on.
func (file *File) Close() { file.memory.Release() }

// CheckHeader returns the error of [Read], as far as the file's header shows it.
func CheckHeader(path string) error {
	f, _, err := openHeader(path)
	if err != nil {
		return err
	}
	return f.Close()
}

// openHeader opens a table of this format that has the length its header gives.
func openHeader(path string) (*os.File, header, error) {
	// Look before opening, which for a named pipe would wait for a writer.
	if stat, err := os.Stat(path); err == nil && !stat.Mode().IsRegular() {
		return nil, header{}, irregular(Name(path), stat)
	}
	f, err := open(path)
	if err != nil {
		return nil, header{}, err
	}
	var h header
	stat, err := f.Stat()
	if err == nil {
		h, err = readHeader(Name(path), f, stat.Size())
	}
	if err != nil {
		_ = f.Close()
		return nil, header{}, err
	}
	return f, h, nil
}

func irregular(name Name, stat fs.FileInfo) error {
	if stat.IsDir() {
		return name.is(ErrNotTable, "it is a directory")
	}
	return name.is(ErrNotTable, "it is not a regular file")
}

// Parse checks every byte of a table, and finds its blocks. The File refers to data.
func Parse(name Name, data []byte) (*File, error) {
	h, err := readHeader(name, bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, err
	}
	if !sealed(data) {
		return nil, name.Damaged("it fails its checksum")
	}
	file := &File{Name: name, Version: int(h.Version), MaxPairs: int(h.MaxPairs), Size: h.Size}
	database := pages(data[:len(data)-trailerSize])
	for pairs := range file.MaxPairs + 1 {
		layer := database.get(Bucket, []byte{byte(pairs)})
		if layer == nil {
			return nil, name.Damaged("its pages hold no layer %d", pairs)
		}
		if !file.split(pairs, layer) {
			return nil, name.Damaged("layer %d does not hold its blocks", pairs)
		}
	}
	return file, nil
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
	defer runtime.KeepAlive(file.memory)
	record := file.records[block]
	if binary.LittleEndian.Uint32(record[4:]) != blockChecksum(block, record[recordHead:]) {
		return file.Damaged("block %d fails its checksum", block)
	}
	if err := decode(record[recordHead:], rows); err != nil {
		return file.Damaged("block %d %v", block, err)
	}
	return nil
}
