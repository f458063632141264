package runner

import (
	"debug/pe"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestTheCPPDriverLinksWithMinGW(t *testing.T) {
	if testing.Short() {
		t.Skip("it compiles C++")
	}
	t.Parallel()
	compiler, err := exec.LookPath("x86_64-w64-mingw32-g++")
	if err != nil && os.Getenv("CARDMATCH_TEST_ALL") == "" {
		t.Skip(err)
	} else if err != nil {
		t.Fatal(err)
	}
	const template = "#include <vector>\nusing namespace std;\nint solution(vector<vector<int>> board, int r, int c) { return 14; }\n"
	for name, text := range map[string]string{"without main": template, "with main": template + "int main() {}"} {
		t.Run(name, func(t *testing.T) {
			language := &Language{extensions: []string{".cpp"}}
			p := &File{language: language, name: "a.cpp", dir: t.TempDir()}
			if err := buildCPP(t.Context(), p, text, compiler); err != nil {
				t.Fatal(err)
			}
			exe, err := pe.Open(filepath.Join(p.dir, "driver.exe"))
			if err != nil {
				t.Fatal(err)
			}
			defer exe.Close()
			if stack := exe.OptionalHeader.(*pe.OptionalHeader64).SizeOfStackReserve; stack != 64<<20 {
				t.Errorf("the stack is %d bytes", stack)
			}
			imports, err := exe.ImportedSymbols()
			if all := strings.Join(imports, " "); err != nil || strings.Contains(all, ":lib") {
				t.Errorf("it needs a DLL of MinGW's: %s, %v", all, err)
			}
		})
	}
}
