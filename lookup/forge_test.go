package lookup_test

import (
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io/fs"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"example.com/cardmatch/internal/testaid"
	"example.com/cardmatch/lookup"
	"example.com/cardmatch/table"
)

// kinds returns the kinds of error that err is.
func kinds(err error) []error {
	all := []error{fs.ErrNotExist, table.ErrNotTable, table.ErrDamaged, table.ErrTooNew}
	return slices.DeleteFunc(all, func(kind error) bool { return !errors.Is(err, kind) })
}

// reseal gives data the length and the two checksums that docs/format.md describes.
func reseal(data []byte) {
	if castagnoli, end := crc32.MakeTable(crc32.Castagnoli), len(data)-4; end >= 164 {
		binary.LittleEndian.PutUint64(data[152:], uint64(len(data)))
		binary.LittleEndian.PutUint32(data[160:], crc32.Checksum(data[128:160], castagnoli))
		binary.LittleEndian.PutUint32(data[end:], crc32.Checksum(data[:end], castagnoli))
	}
}

// survives checks that data is refused for one cause, or else answers right or fails its proof.
func survives(t *testing.T, data []byte) (opened bool) {
	tb, err := lookup.OpenBytes(data)
	if err != nil {
		if len(kinds(err)) != 1 {
			t.Errorf("opening gives %v", err)
		}
		return false
	}
	tb.Histogram(tb.MaxPairs())
	if err := tb.Verify(t.Context()); err == nil {
		answersRight(t, tb, testaid.DealMixed(4, 2, 4))
	} else if !errors.Is(err, table.ErrDamaged) {
		t.Errorf("proving gives %v", err)
	}
	return true
}

func TestBytesThatAreNoTableAreRefused(t *testing.T) {
	newer := must(os.ReadFile(fixture))
	newer[144]++
	reseal(newer)
	for data, want := range map[string]error{"": table.ErrNotTable, "<html>Not found": table.ErrNotTable, string(newer): table.ErrTooNew, string(newer[:100]): table.ErrDamaged} {
		if tb, err := lookup.OpenBytes([]byte(data)); tb != nil || !slices.Equal(kinds(err), []error{want}) {
			t.Errorf("%.20q: got %v, want %v", data, err, want)
		}
	}
}

func TestForgedPagesUnderAFreshSealDoNoHarm(t *testing.T) {
	whole, random := must(os.ReadFile(fixture)), rand.New(rand.NewPCG(2, 2))
	const page, tries = 4096, 400
	opened := 0
	for range tries {
		data := slices.Clone(whole)
		for range 6 { // the numbers that matter lie at the start of a page
			data[random.IntN(len(data)/page)*page+random.IntN(112)] = []byte{0, 1, 2, 0xff}[random.IntN(4)]
		}
		if reseal(data); survives(t, data) {
			opened++
		}
	}
	if opened == 0 || opened == tries {
		t.Errorf("%d of %d opened", opened, tries)
	}
}

// FuzzOpen puts a patch in the place of some bytes of a table, with or without fresh
// checksums. Fuzzing whole files would seldom get past the header.
func FuzzOpen(f *testing.F) {
	whole := must(os.ReadFile(fixture))
	f.Add(uint16(0), uint16(0), []byte{}, true)
	f.Add(uint16(144), uint16(1), []byte{2}, false)
	f.Add(uint16(4096), uint16(0xffff), []byte("cardmatch table\n0000"), true)
	f.Add(uint16(0), uint16(0xffff), whole[:170], true)
	for at := 8; at < len(whole); at += 4096 {
		f.Add(uint16(at), uint16(4), []byte{1, 0, 1, 0}, true) // a branch page of one element
	}
	f.Fuzz(func(t *testing.T, at, length uint16, patch []byte, forge bool) {
		from := min(int(at), len(whole))
		data := slices.Concat(whole[:from], patch, whole[min(from+int(length), len(whole)):])
		if forge {
			reseal(data)
		}
		survives(t, data)
	})
}
