//go:build !linux || purego

package huge

const supported = false

func advise([]byte) bool { return false }

func withdraw([]byte) {}
