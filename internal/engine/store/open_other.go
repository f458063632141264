//go:build !windows

package store

import "os"

func open(path string) (*os.File, error) { return os.Open(path) }
