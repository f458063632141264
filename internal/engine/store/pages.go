package store

import (
	"bytes"
	"encoding/binary"
	"hash/fnv"
)

// Reading bbolt's pages.
//
// bbolt reads only a file that it can map and lock, takes that file on trust, and does not
// compile for WebAssembly. Finding a key takes little, so it is done here, with every offset
// checked. Numbers are in the machine's own byte order.
//
// A bucket is a B+tree of pages. A page that outgrows its size runs on into the next ones.
//
//	page     8 number, 2 kind, 2 count, 4 overflow; then count elements
//	branch   4 offset, 4 key size, 8 the child page, whose keys start with this key
//	leaf     4 flags, 4 offset, 4 key size, 4 value size; the value follows the key
//	bucket   8 root page, 8 sequence; if the root is 0, the bucket's one page follows
//	meta     4 magic, 4 version, 4 page size, 4 flags, the root bucket,
//	         8 free list, 8 page count, 8 transaction, 8 FNV-1a of all that
//
// An offset leads from an element to its key. Pages 0 and 1 each hold a meta instead of
// elements, and the valid one with the later transaction counts.
const (
	pageHead    = 16
	elementSize = 16
	bucketHead  = 16
	metaSize    = 64

	branchKind = 1
	leafKind   = 2
	bucketFlag = 1

	boltMagic   = 0xed0cdaed
	boltVersion = 2

	// maxDepth ends a walk round a loop of pages. No tree that fits in maxSize is so deep.
	maxDepth = 16
)

// pages is a database. Its methods return nil for whatever is missing or malformed.
type pages []byte

// span returns n bytes of data, or nil if they are not all there.
func span(data []byte, at, n uint64) []byte {
	if size := uint64(len(data)); at > size || n > size-at {
		return nil
	}
	return data[at : at+n]
}

func uint32At(data []byte, at int) uint64 { return uint64(binary.NativeEndian.Uint32(data[at:])) }

func uint64At(data []byte, at int) uint64 { return binary.NativeEndian.Uint64(data[at:]) }

// get returns the value of key in the bucket with the given name.
func (p pages) get(name string, key []byte) []byte {
	return p.find(p.find(p.root(), []byte(name), bucketFlag), key, 0)
}

// root returns the bucket that holds all others.
func (p pages) root() (bucket []byte) {
	latest := uint64(0)
	for number := range uint64(2) {
		meta := span(p.page(number), pageHead, metaSize)
		if meta != nil && validMeta(meta) && uint64At(meta, 48) >= latest {
			bucket, latest = meta[16:][:bucketHead], uint64At(meta, 48)
		}
	}
	return bucket
}

func validMeta(meta []byte) bool {
	hash := fnv.New64a()
	hash.Write(meta[:56])
	return uint32At(meta, 0) == boltMagic && uint32At(meta, 4) == boltVersion &&
		uint32At(meta, 8) == PageSize && uint64At(meta, 56) == hash.Sum64()
}

// page returns the database from the start of a page on.
func (p pages) page(number uint64) []byte {
	if number >= uint64(len(p)/PageSize) {
		return nil
	}
	return p[number*PageSize:]
}

// find returns the value of key in a bucket, if it has the given flags.
func (p pages) find(bucket, key []byte, flags uint64) []byte {
	if len(bucket) < bucketHead {
		return nil
	}
	page := bucket[bucketHead:]
	if root := uint64At(bucket, 0); root != 0 {
		page = p.page(root)
	}
	for depth := 0; depth < maxDepth && len(page) >= pageHead; depth++ {
		kind, count := binary.NativeEndian.Uint16(page[8:]), int(binary.NativeEndian.Uint16(page[10:]))
		elements := page[pageHead:]
		switch {
		case len(elements) < count*elementSize:
			return nil
		case kind == leafKind:
			return findInLeaf(elements, count, key, flags)
		case kind != branchKind:
			return nil
		}
		page = p.findInBranch(elements, count, key)
	}
	return nil
}

// findInBranch returns the child page that would hold key.
func (p pages) findInBranch(elements []byte, count int, key []byte) (child []byte) {
	for i := range count {
		element := elements[i*elementSize:]
		if first := span(element, uint32At(element, 0), uint32At(element, 4)); bytes.Compare(first, key) <= 0 {
			child = p.page(uint64At(element, 8))
		}
	}
	return child
}

func findInLeaf(elements []byte, count int, key []byte, flags uint64) []byte {
	for i := range count {
		element := elements[i*elementSize:]
		at, keySize := uint32At(element, 4), uint32At(element, 8)
		if uint32At(element, 0) == flags && bytes.Equal(span(element, at, keySize), key) {
			return span(element, at+keySize, uint32At(element, 12))
		}
	}
	return nil
}
