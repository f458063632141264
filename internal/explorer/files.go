package explorer

import (
	"cmp"
	"io/fs"
	"net/http"
	"path"
	"strings"
)

// contentTypes stands in for package mime, which takes the system's word: on some Windows
// machines that makes scripts text/plain, and browsers refuse them.
var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8",
	".css":  "text/css; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".svg":  "image/svg+xml",
}

func servePage(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Content-Security-Policy", Policy+"; frame-ancestors 'none'")
	header.Set("X-Content-Type-Options", "nosniff")
	name := cmp.Or(strings.TrimLeft(r.URL.Path, "/"), "index.html")
	content, err := fs.ReadFile(Files, name)
	switch {
	case err != nil:
		http.Error(w, "There is no such page. The explorer is at /, and the API under "+apiRoot, http.StatusNotFound)
	case r.Method != http.MethodGet && r.Method != http.MethodHead:
		header.Set("Allow", "GET, HEAD")
		http.Error(w, "The explorer takes GET. The API is under "+apiRoot, http.StatusMethodNotAllowed)
	default:
		header.Set("Content-Type", contentTypes[path.Ext(name)])
		header.Set("Cache-Control", "no-cache") // or modules of two versions could meet after an upgrade
		_, _ = w.Write(content)
	}
}
