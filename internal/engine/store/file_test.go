package store

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	bolt "go.etcd.io/bbolt"
)

// written returns the path of a table of two blocks.
func written(t *testing.T) string {
	path, encoder := filepath.Join(t.TempDir(), "table.db"), must(NewEncoder())
	must(0, Write(t.Context(), path, [][]byte{encoder.Encode(randomBlock(1, 2000)), encoder.Encode(randomBlock(2, 2000))}))
	return path
}

// reseal gives a file fresh checksums.
func reseal(path string, version, maxPairs int) {
	f := must(os.OpenFile(path, os.O_RDWR, 0))
	must(0, errors.Join(Seal(f, must(f.Stat()).Size()-int64(trailerSize), version, maxPairs), f.Close()))
}

func edit(path string, change func(*bolt.Bucket) error) {
	db := must(bolt.Open(path, 0o666, nil))
	must(0, db.Update(func(tx *bolt.Tx) error { return change(must(tx.CreateBucketIfNotExists([]byte(Bucket)))) }))
	must(0, db.Close())
}

func TestANewerFormatIsNeitherReadNorReplaced(t *testing.T) {
	path := written(t)
	reseal(path, Version+1, 200)
	if _, err := Read(path); !errors.Is(err, ErrTooNew) {
		t.Errorf("reading: %v", err)
	}
	if err := CheckReplace(path, false); !errors.Is(err, ErrTooNew) {
		t.Errorf("replacing: %v", err)
	}
	if err := CheckReplace(path, true); err != nil {
		t.Errorf("replacing by force: %v", err)
	}
}

func TestAnotherProgramsDatabaseIsNeitherReadNorReplaced(t *testing.T) {
	path := filepath.Join(t.TempDir(), "other.db")
	edit(path, func(b *bolt.Bucket) error { return b.Put([]byte("key"), []byte("value")) })
	_, err := Read(path)
	if !errors.Is(err, ErrNotTable) || !errors.Is(CheckReplace(path, false), ErrNotTable) {
		t.Errorf("got %v", err)
	}
}

func TestBadStructureUnderAFreshSealIsDamage(t *testing.T) {
	for name, spoil := range map[string]func(path string){
		"more layers than it has": func(path string) { reseal(path, Version, 2) },
		"more layers than exist":  func(path string) { reseal(path, Version, 9) },
		"format 0":                func(path string) { reseal(path, 0, 1) },
		"a record past its layer": func(path string) {
			edit(path, func(b *bolt.Bucket) error { return b.Put([]byte{1}, bytes.Repeat([]byte{0xff}, 9)) })
			reseal(path, Version, 1)
		},
		"a record too many": func(path string) {
			edit(path, func(b *bolt.Bucket) error { return b.Put([]byte{1}, bytes.Repeat(b.Get([]byte{1}), 2)) })
			reseal(path, Version, 1)
		},
		"a byte too many": func(path string) {
			edit(path, func(b *bolt.Bucket) error { return b.Put([]byte{0}, append(bytes.Clone(b.Get([]byte{0})), 0)) })
			reseal(path, Version, 1)
		},
		"no meta pages": func(path string) {
			must(0, os.WriteFile(path, make([]byte, 8*PageSize), 0o666))
			reseal(path, Version, 1)
		},
		"pages cut off": func(path string) {
			must(0, os.Truncate(path, 5*PageSize))
			reseal(path, Version, 1)
		},
	} {
		path := written(t)
		spoil(path)
		if _, err := Read(path); !errors.Is(err, ErrDamaged) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestSwappedBlocksFailTheirChecksums(t *testing.T) {
	file := must(Read(written(t)))
	file.records[0], file.records[1] = file.records[1], file.records[0]
	if err := file.Decode(1, new(Block)); !errors.Is(err, ErrDamaged) || !strings.Contains(err.Error(), "block 1 fails its checksum") {
		t.Errorf("got %v", err)
	}
}

func TestALockedTableReads(t *testing.T) {
	path := written(t)
	defer must(bolt.Open(path, 0, nil)).Close()
	if _, err := Read(path); err != nil {
		t.Error(err)
	}
}

// Otherwise the tests above could pass because any edit spoils a table.
func TestAnEditThatChangesNothingLeavesATable(t *testing.T) {
	path := written(t)
	edit(path, func(b *bolt.Bucket) error { return b.Put([]byte{1}, bytes.Clone(b.Get([]byte{1}))) })
	reseal(path, Version, 1)
	if _, err := Read(path); err != nil {
		t.Error(err)
	}
}

func TestAFileSystemWithoutLocksOrMappingsIsNamed(t *testing.T) {
	for errno, want := range map[syscall.Errno]string{syscall.ENOLCK: "needs a lock", syscall.ENODEV: "map the file", syscall.EINVAL: "map the file"} {
		if err := nameCause(errno); !errors.Is(err, errno) || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "local disk") {
			t.Errorf("%v: got %v", errno, err)
		}
	}
}
