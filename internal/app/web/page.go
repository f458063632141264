package web

import (
	"cmp"
	"embed"
	"net/http"
	"path"
	"strings"
)

//go:embed page
var page embed.FS

const pagePolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"

func servePage(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Content-Security-Policy", pagePolicy)
	header.Set("X-Content-Type-Options", "nosniff")
	name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), "index.html")
	content, err := page.ReadFile("page/" + name)
	switch {
	case err != nil:
		http.Error(w, "There is no such page. The explorer is at /, and the API under "+apiRoot, http.StatusNotFound)
	case r.Method != http.MethodGet && r.Method != http.MethodHead:
		header.Set("Allow", "GET, HEAD")
		http.Error(w, "The explorer takes GET. The API is under "+apiRoot, http.StatusMethodNotAllowed)
	default:
		header.Set("Content-Type", contentType(name))
		header.Set("Cache-Control", "no-cache") // or modules of two versions could meet after an upgrade
		_, _ = w.Write(content)
	}
}

// contentType does not ask package mime, which takes the system's word: on some Windows
// machines that makes scripts text/plain, and browsers refuse them.
func contentType(name string) string {
	switch path.Ext(name) {
	case ".html":
		return "text/html; charset=utf-8"
	case ".css":
		return "text/css; charset=utf-8"
	case ".js":
		return "text/javascript; charset=utf-8"
	case ".svg":
		return "image/svg+xml"
	}
	return "application/octet-stream"
}
