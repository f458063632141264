package lookup_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
	"testing"

	"example.com/cardmatch/internal/testaid"
	"example.com/cardmatch/lookup"
)

func TestATableOpensFromAReadOnlyDirectory(t *testing.T) {
	path := generate(t, 2)
	dir := filepath.Dir(path)
	must(0, errors.Join(os.Chmod(path, 0o444), os.Chmod(dir, 0o555), os.Chmod(filepath.Dir(dir), 0o755)))
	defer func() { must(0, os.Chmod(dir, 0o755)) }()
	if os.Geteuid() == 0 {
		// Root may write anywhere, so this thread uses files as an ordinary user.
		const nobody = 65534
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		must(0, syscall.Setfsuid(nobody))
		defer func() { must(0, syscall.Setfsuid(0)) }()
	}
	_, errRead := os.Stat(path)
	if errWrite := os.WriteFile(path+".lock", nil, 0o666); errRead != nil || !errors.Is(errWrite, fs.ErrPermission) {
		t.Skipf("no directory here can be made read-only: reading gives %v, and writing %v", errRead, errWrite)
	}
	answersRight(t, must(lookup.Open(path)), testaid.DealMixed(1, 2, 10))
}
