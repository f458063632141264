package check

import (
	"cmp"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
)

// A Class prints a row for each of many files, as soon as its check is over.
type Class struct{ width int } // of the column of names

// NewClass starts the table for these files, with the names of its columns.
func NewClass(w io.Writer, files []string) Class {
	c := Class{len("file")}
	for _, file := range files {
		c.width = max(c.width, uniseg.StringWidth(shown(file)))
	}
	c.row(w, "file", "verdict", "tests", "worst CPU", "likely cause")
	return c
}

// Row writes a graded report in one line.
func (c Class) Row(w io.Writer, report *Report) {
	tests, cpu := "-", "-"
	if report.TestsPassed != nil {
		tests = fmt.Sprintf("%d/%d", *report.TestsPassed, report.tests)
	}
	if report.Counterexample != nil || len(report.Covered) > 0 {
		cpu = duration(report.WorstCPU)
	}
	trouble, _, _ := strings.Cut(report.Error, "\n")
	cause := cmp.Or(shown(strings.TrimPrefix(strings.TrimSuffix(trouble, ":"), report.File+" ")), report.cause())
	if len(report.Failures) > 1 {
		// The row's verdict is of the first failure, so the second brings its own.
		second := report.Failures[1]
		cause += strings.TrimSuffix(fmt.Sprintf("; also %s: %s", second.Verdict, second.cause()), ": ")
	}
	c.row(w, shown(report.File), string(report.Verdict), tests, cpu, strings.TrimPrefix(cause, "; "))
}

// cause returns the name of a failure's likely cause, or else its lead in a few words.
func (f *Failure) cause() string {
	switch {
	case f.LikelyCause != nil:
		return f.LikelyCause.Name
	case f.Lead != nil:
		return "(" + f.Lead.brief() + ")"
	}
	return ""
}

// Notes returns a report's notes, which have no room in its row, each with the file's name.
func (Class) Notes(report *Report) (notes []string) {
	for _, note := range report.Notes {
		notes = append(notes, shown(report.File)+": "+note)
	}
	return notes
}

func (c Class) row(w io.Writer, file, verdict, tests, cpu, cause string) {
	row := fmt.Sprintf("%s%*s  %-7s  %7s  %9s  %s", file, c.width-uniseg.StringWidth(file), "", verdict, tests, cpu, cause)
	fmt.Fprintln(w, strings.TrimRight(row, " "))
}

// shown quotes text that could upset a terminal, or forge a row.
func shown(text string) string {
	if strings.ContainsFunc(text, unicode.IsControl) {
		return strconv.Quote(text)
	}
	return text
}
