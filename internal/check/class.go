package check

import (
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
	var causes []string
	if trouble, _, _ := strings.Cut(report.Error, "\n"); trouble != "" {
		causes = []string{shown(strings.TrimPrefix(strings.TrimSuffix(trouble, ":"), report.File+" "))}
	}
	for _, f := range report.Failures {
		if f.LikelyCause != nil {
			causes = append(causes, f.LikelyCause.Name)
		}
	}
	c.row(w, shown(report.File), string(report.Verdict), tests, cpu, strings.Join(causes, ", "))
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
