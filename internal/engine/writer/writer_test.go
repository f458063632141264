package writer

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	bolt "go.etcd.io/bbolt"

	"example.com/cardmatch/internal/engine/store"
)

const trailerSize = 20

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// written returns the path of a table of two blocks.
func written(t *testing.T) string {
	path, encoder := filepath.Join(t.TempDir(), "table.db"), must(store.NewEncoder())
	var rows store.Block // rows that do not compress, so that the blocks take pages of their own
	random := rand.New(rand.NewPCG(1, 1))
	for i := range 2000 {
		rows[i] = store.Packed(random.Uint32()&0x7f7f7f7f + 0x01010101)
	}
	must(0, Write(t.Context(), path, [][]byte{encoder.Encode(&rows), encoder.Encode(&rows)}))
	return path
}

// reseal gives a file fresh checksums.
func reseal(path string, version, maxPairs int) {
	f := must(os.OpenFile(path, os.O_RDWR, 0))
	must(0, errors.Join(store.Seal(f, must(f.Stat()).Size()-trailerSize, version, maxPairs), f.Close()))
}

func edit(path string, change func(*bolt.Bucket) error) {
	db := must(bolt.Open(path, 0o666, nil))
	must(0, db.Update(func(tx *bolt.Tx) error { return change(must(tx.CreateBucketIfNotExists([]byte(store.Bucket)))) }))
	must(0, db.Close())
}

func TestANewerFormatIsNeitherReadNorReplaced(t *testing.T) {
	path := written(t)
	reseal(path, store.Version+1, 200)
	if _, err := store.Read(path); !errors.Is(err, store.ErrTooNew) {
		t.Errorf("reading: %v", err)
	}
	if err := CheckReplace(path, false); !errors.Is(err, store.ErrTooNew) {
		t.Errorf("replacing: %v", err)
	}
	if err := CheckReplace(path, true); err != nil {
		t.Errorf("replacing by force: %v", err)
	}
}

func TestAnotherProgramsDatabaseIsNeitherReadNorReplaced(t *testing.T) {
	path := filepath.Join(t.TempDir(), "other.db")
	edit(path, func(b *bolt.Bucket) error { return b.Put([]byte("key"), []byte("value")) })
	_, err := store.Read(path)
	if !errors.Is(err, store.ErrNotTable) || !errors.Is(CheckReplace(path, false), store.ErrNotTable) {
		t.Errorf("got %v", err)
	}
}

func TestBadStructureUnderAFreshSealIsDamage(t *testing.T) {
	for name, spoil := range map[string]func(path string){
		"more layers than it has": func(path string) { reseal(path, store.Version, 2) },
		"more layers than exist":  func(path string) { reseal(path, store.Version, 9) },
		"format 0":                func(path string) { reseal(path, 0, 1) },
		"a record past its layer": func(path string) {
			edit(path, func(b *bolt.Bucket) error { return b.Put([]byte{1}, bytes.Repeat([]byte{0xff}, 9)) })
			reseal(path, store.Version, 1)
		},
		"a record too many": func(path string) {
			edit(path, func(b *bolt.Bucket) error { return b.Put([]byte{1}, bytes.Repeat(b.Get([]byte{1}), 2)) })
			reseal(path, store.Version, 1)
		},
		"a byte too many": func(path string) {
			edit(path, func(b *bolt.Bucket) error { return b.Put([]byte{0}, append(bytes.Clone(b.Get([]byte{0})), 0)) })
			reseal(path, store.Version, 1)
		},
		"no meta pages": func(path string) {
			must(0, os.WriteFile(path, make([]byte, 8*store.PageSize), 0o666))
			reseal(path, store.Version, 1)
		},
		"pages cut off": func(path string) {
			must(0, os.Truncate(path, 5*store.PageSize))
			reseal(path, store.Version, 1)
		},
	} {
		path := written(t)
		spoil(path)
		if _, err := store.Read(path); !errors.Is(err, store.ErrDamaged) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestARecordThatIsMovedFailsItsChecksum(t *testing.T) {
	path := written(t)
	edit(path, func(b *bolt.Bucket) error { return b.Put([]byte{1}, bytes.Clone(b.Get([]byte{0}))) })
	reseal(path, store.Version, 1)
	if err := must(store.Read(path)).Decode(1, new(store.Block)); !errors.Is(err, store.ErrDamaged) || !strings.Contains(err.Error(), "block 1 fails its checksum") {
		t.Errorf("got %v", err)
	}
}

func TestALockedTableReads(t *testing.T) {
	path := written(t)
	defer must(bolt.Open(path, 0, nil)).Close()
	if _, err := store.Read(path); err != nil {
		t.Error(err)
	}
}

// Otherwise the tests above could pass because any edit spoils a table.
func TestAnEditThatChangesNothingLeavesATable(t *testing.T) {
	path := written(t)
	edit(path, func(b *bolt.Bucket) error { return b.Put([]byte{1}, bytes.Clone(b.Get([]byte{1}))) })
	reseal(path, store.Version, 1)
	if _, err := store.Read(path); err != nil {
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
