// Package stdio lets fmt print without loading package os into a script that never mentions it.
package stdio

type Writer interface {
	Write(p []byte) (int, error)
}

// Redirected is set when os.Stdout is initialised. It gives the file that the script has put in the place of
// standard output, or nil while output may go straight to the machine's buffer.
var Redirected func() Writer
