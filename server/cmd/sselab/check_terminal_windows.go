package main

import (
	"io"
	"os"

	"golang.org/x/sys/windows"
)

// terminalWidth is 0 for anything but a terminal that understands escape sequences.
func terminalWidth(w io.Writer) int {
	file, ok := w.(*os.File)
	if !ok {
		return 0
	}
	var mode uint32
	var screen windows.ConsoleScreenBufferInfo
	console := windows.Handle(file.Fd())
	if windows.GetConsoleMode(console, &mode) != nil || mode&windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING == 0 ||
		windows.GetConsoleScreenBufferInfo(console, &screen) != nil {
		return 0
	}
	return int(screen.Window.Right-screen.Window.Left) + 1
}
