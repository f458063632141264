// Package page holds the explorer's files, for the server and for the static site.
//
// The page is a client of package api like any other. It knows no rule of the game: every
// successor, value and error is an answer from there.
package page

import "embed"

// Files are the page, from index.html down.
//
//go:embed index.html favicon.svg css js
var Files embed.FS

// Policy is its content security policy, as far as a meta element can state one.
const Policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'"
