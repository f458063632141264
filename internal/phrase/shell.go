package phrase

import (
	"os"
	"runtime"
	"strings"
	"unicode"
)

// Quote returns text as one word that the user's shell passes on unchanged.
func Quote(text string) string {
	switch {
	case runtime.GOOS != "windows":
		return quotePOSIX(text)
	// cmd exports PROMPT, and PowerShell does not. This guess matters only for text that
	// one of them expands between double quotes: all other text is quoted alike for both.
	case os.Getenv("PROMPT") != "":
		return quoteCmd(text)
	default:
		return quotePowerShell(text)
	}
}

// isBare reports whether text is a word of letters, digits and the given punctuation.
func isBare(text, punctuation string) bool {
	return text != "" && !strings.ContainsFunc(text, func(c rune) bool {
		return !unicode.IsLetter(c) && !unicode.IsDigit(c) && !strings.ContainsRune(punctuation, c)
	})
}

func quotePOSIX(text string) string {
	if isBare(text, "%+,-./:=@_") {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}

// quoteCmd puts each % and " outside the quotes, since only there does cmd let ^ escape it.
func quoteCmd(text string) string {
	var word strings.Builder
	for {
		i := strings.IndexAny(text, `%"`)
		if i < 0 {
			break
		}
		if i > 0 {
			word.WriteString(doubleQuote(text[:i]))
		}
		if text[i] == '"' {
			word.WriteByte('\\') // for the program, which splits its own command line
		}
		word.WriteString("^" + text[i:i+1])
		text = text[i+1:]
	}
	if text != "" || word.Len() == 0 {
		word.WriteString(doubleQuote(text))
	}
	return word.String()
}

// quotePowerShell takes typographic quotes for quotes, as PowerShell does.
func quotePowerShell(text string) string {
	if !strings.ContainsAny(text, "$`\"“”„") {
		return doubleQuote(text)
	}
	return "'" + strings.NewReplacer("'", "''", "‘", "‘‘", "’", "’’", "‚", "‚‚", "‛", "‛‛").Replace(text) + "'"
}

// doubleQuote quotes text for either Windows shell, if it needs quotes. Backslashes at its
// end are doubled, or the program would take the last for an escape of the closing quote.
func doubleQuote(text string) string {
	if isBare(text, `+-./:\_`) && !strings.HasSuffix(text, `\`) {
		return text
	}
	return `"` + text + text[len(strings.TrimRight(text, `\`)):] + `"`
}
