// Package version says which build of duelsim this is.
package version

import "runtime/debug"

const module = "example.com/duelsim"

// release is set by a release build, with -ldflags "-X example.com/duelsim/internal/version.release=v1.0.0".
var release string

// String returns the release's version, or else what the Go tool recorded, or else "devel".
func String() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, m := range append([]*debug.Module{&info.Main}, info.Deps...) {
			if m.Path == module && m.Version != "" && m.Version != "(devel)" {
				return m.Version
			}
		}
	}
	return "devel"
}
