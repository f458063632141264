package explorer

import (
	"embed"
	"io/fs"
)

//go:embed page
var embedded embed.FS

// Files are the page, from index.html down. It is a client of the API like any other, and knows
// no rule of the game: every successor, value and error is an answer from there.
var Files, _ = fs.Sub(embedded, "page")

// Policy is its content security policy, as far as a meta element can state one.
const Policy = "default-src 'none'; script-src 'self' '" + inlineScript + "'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'"

// inlineScript is the hash of the one script inside index.html, which reports the files that do
// not load, and so cannot be a file itself. After a change to it, a test gives the new hash.
const inlineScript = "sha256-KSetwpOhikMDipFvXhHmVkwnjMq6miGNM6Qqgo89AOY="
