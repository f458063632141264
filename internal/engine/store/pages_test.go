package store

import (
	"bytes"
	"encoding/binary"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	bolt "go.etcd.io/bbolt"
)

func keyOf(i int) []byte { return binary.BigEndian.AppendUint16(nil, uint16(2*i)) }

// database has bbolt write values of up to a size under so many keys, in several transactions
// that each replace them all. It returns the file, and what bbolt reads from it.
func database(tb testing.TB, keys, size, transactions int) (pages, map[string][]byte) {
	path, random := filepath.Join(tb.TempDir(), "bolt.db"), rand.New(rand.NewPCG(1, uint64(keys)))
	db := must(bolt.Open(path, 0o666, &bolt.Options{PageSize: PageSize, NoSync: true}))
	for range transactions {
		must(0, db.Update(func(tx *bolt.Tx) error {
			must(tx.CreateBucketIfNotExists([]byte("another")))
			b := must(tx.CreateBucketIfNotExists([]byte(Bucket)))
			must(b.CreateBucketIfNotExists([]byte("nested")))
			for i := range keys {
				must(0, b.Put(keyOf(i), bytes.Repeat([]byte{byte(random.Int())}, random.IntN(size))))
			}
			if keys < 5 { // or the bucket could not lie inline
				return b.DeleteBucket([]byte("nested"))
			}
			return nil
		}))
	}
	values, length := map[string][]byte{}, int64(0)
	must(0, db.View(func(tx *bolt.Tx) error {
		length = tx.Size()
		return tx.Bucket([]byte(Bucket)).ForEach(func(key, value []byte) error {
			values[string(key)] = bytes.Clone(value)
			return nil
		})
	}))
	must(0, db.Close())
	return must(os.ReadFile(path))[:length], values
}

func TestPagesHoldWhatBboltReads(t *testing.T) {
	for name, shape := range map[string][2]int{"inline": {3, 50}, "one leaf": {9, 300}, "runs of pages": {9, 50_000}, "three levels": {1500, 2000}} {
		for transactions := 1; transactions <= 2; transactions++ { // each leaves the other meta page the later
			data, values := database(t, shape[0], shape[1], transactions)
			for key, want := range values {
				if got := data.get(Bucket, []byte(key)); !bytes.Equal(got, want) || (got == nil) != (want == nil) {
					t.Fatalf("%s: key %q has %d bytes, and should have %d", name, key, len(got), len(want))
				}
				if data.get(Bucket, []byte(key+"\x00")) != nil || data.get("another", []byte(key)) != nil || data.get("none", []byte(key)) != nil {
					t.Fatalf("%s: something near key %q was found", name, key)
				}
			}
		}
	}
}

func TestALoopOfPagesEnds(t *testing.T) {
	data, _ := database(t, 9, 50_000, 1)
	root := uint64At(data.find(data.root(), []byte(Bucket), bucketFlag), 0)
	binary.NativeEndian.PutUint64(data.page(root)[pageHead+8:], root)
	if data.get(Bucket, keyOf(0)) != nil || data.get(Bucket, keyOf(8)) == nil {
		t.Error("the first child of the root is not the only one lost")
	}
}

// FuzzPages overwrites the start of a page, where its numbers are, and cuts the end off.
func FuzzPages(f *testing.F) {
	whole, _ := database(f, 9, 3000, 1)
	for page := range len(whole) / PageSize {
		f.Add(uint8(page), uint8(10), []byte{0xff, 0xff}, uint16(0))
		f.Add(uint8(page), uint8(20), bytes.Repeat([]byte{0xff}, 12), uint16(page*PageSize))
	}
	f.Fuzz(func(t *testing.T, page, at uint8, patch []byte, cut uint16) {
		data := bytes.Clone(whole)
		copy(data[(int(page)*PageSize+int(at))%len(data):], patch)
		// What lies past the end must stay out of reach, though the slice has room for it.
		end := max(len(data)-int(cut), 0)
		for i := range 9 {
			if value := pages(data[:end]).get(Bucket, keyOf(i)); value != nil && cap(data)-cap(value)+len(value) > end {
				t.Errorf("value %d runs past the end", i)
			}
		}
	})
}
