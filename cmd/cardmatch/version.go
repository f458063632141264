package main

import (
	"cmp"
	"fmt"
	"runtime/debug"
)

// The linker sets these in a build by "make dist". Any other build has what Go recorded.
var releaseVersion, releaseCommit string

// version returns the version, and the commit if it is known.
func version() string {
	name, commit := releaseVersion, releaseCommit
	if info, ok := debug.ReadBuildInfo(); ok && name == "" {
		name = info.Main.Version
		for _, setting := range info.Settings {
			if setting.Key == "vcs.revision" {
				commit = fmt.Sprintf("%.7s", setting.Value)
			}
		}
	}
	name = cmp.Or(name, "(devel)")
	if commit == "" {
		return name
	}
	return name + " (commit " + commit + ")"
}
