// Package table describes table files, and names the ways in which one can fail to open.
// Package gen writes them, and package lookup answers from them. The machinery is in
// internal/engine/store.
package table

import (
	"example.com/cardmatch/internal/engine/index"
	"example.com/cardmatch/internal/engine/store"
)

// Errors for [errors.Is]. A missing file is [io/fs.ErrNotExist].
var (
	// ErrNotTable is an empty file, a directory, or a file of some other kind.
	ErrNotTable = store.ErrNotTable
	// ErrDamaged is a table that was cut or changed. Generating it again cures that.
	ErrDamaged = store.ErrDamaged
	// ErrTooNew is a table in the format of a later release.
	ErrTooNew = store.ErrTooNew
)

// Info describes a table file.
type Info struct {
	FormatVersion int   `json:"format_version"`
	MaxPairs      int   `json:"max_pairs"` // it covers every position with up to so many pairs
	Boards        int   `json:"boards"`    // the canonical boards that it stores
	Positions     int   `json:"positions"` // the positions that they stand for
	Bytes         int64 `json:"bytes"`

	// Digest is a SHA-256 of the decoded values, in hex. Right tables with the same
	// MaxPairs have the same digest, whatever machine or release wrote them.
	Digest string `json:"digest"`
}

// Describe checks the structure and checksums of the whole table at path, and describes it.
func Describe(path string) (Info, error) {
	file, err := store.Read(path)
	if err != nil {
		return Info{}, err
	}
	defer file.Close()
	digest, boards, err := file.Digest()
	if err != nil {
		return Info{}, err
	}
	return Info{
		FormatVersion: file.Version,
		MaxPairs:      file.MaxPairs,
		Boards:        boards,
		Positions:     index.PositionsUpTo(file.MaxPairs),
		Bytes:         file.Size,
		Digest:        digest,
	}, nil
}
