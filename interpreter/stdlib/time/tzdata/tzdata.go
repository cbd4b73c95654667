// Package tzdata lets a script that imports it run. Unlike Go's, it holds no zones: they come from the system.
package tzdata
