// Package strip lays a lab's notifications out along one axis, however many there are.
package strip

import (
	"slices"
	"strconv"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/protocol"
)

// Widths, in characters.
const (
	padding      = 4  // what a column takes besides its label
	restartWidth = 10 // the least that a column takes under the word for a restart
)

// Column is one notification, or a run of them that all met the same fate.
type Column struct {
	From, To      uint64
	Room          protocol.Room
	Node          int
	Marks         protocol.PerReader[audit.Mark]
	InWindow      bool
	RestartBefore bool
	CursorAfter   protocol.PerReader[bool]

	journal int
}

// Strip is the newest columns that fit.
type Strip struct {
	Earlier      int // notifications that found no room
	Columns      []Column
	RestartAfter bool // nothing has been published since the last restart
}

// Label is the id, or the first and the last.
func (c Column) Label() string {
	if c.From == c.To {
		return strconv.FormatUint(c.From, 10)
	}
	return strconv.FormatUint(c.From, 10) + "–" + strconv.FormatUint(c.To, 10)
}

// Count is how many notifications the column stands for.
func (c Column) Count() int { return int(c.To-c.From) + 1 }

func (c Column) width() int {
	width := len([]rune(c.Label())) + padding
	if c.RestartBefore {
		return max(width, restartWidth)
	}
	return width
}

// Lay fits the strip into a width, in characters. Runs are opened up, newest first, while there is room.
func Lay(s *audit.State, width int) Strip {
	var strip Strip
	if n := len(s.Restarts); n > 0 {
		strip.RestartAfter = len(s.Notes) == 0 || s.Restarts[n-1].Before > s.Notes[len(s.Notes)-1].Serial
	}
	if strip.RestartAfter {
		width -= restartWidth
	}
	runs, spare := newestRuns(s, width)
	shown := 0
	for _, run := range runs {
		shown += run.Count()
		if singles := open(run, spare+run.width()); singles != nil {
			spare += run.width()
			for _, single := range slices.Backward(singles) {
				spare -= single.width()
				strip.Columns = append(strip.Columns, single)
			}
			continue
		}
		strip.Columns = append(strip.Columns, run)
	}
	slices.Reverse(strip.Columns)
	if len(s.Notes) > 0 {
		strip.Earlier = s.Notes[len(s.Notes)-1].Serial + 1 - shown
	}
	return strip
}

// newestRuns returns the runs that fit, newest first, and the width that is left.
func newestRuns(s *audit.State, width int) (runs []Column, spare int) {
	for i := len(s.Notes) - 1; i >= 0; {
		run := columnOf(s, &s.Notes[i])
		for i--; i >= 0 && !run.RestartBefore; i-- {
			before := columnOf(s, &s.Notes[i])
			if !before.runsInto(run) {
				break
			}
			run.From, run.RestartBefore = before.From, before.RestartBefore
		}
		if run.width() > width && len(runs) > 0 {
			break
		}
		runs, width = append(runs, run), width-run.width()
	}
	return runs, width
}

func columnOf(s *audit.State, n *audit.Note) Column {
	c := Column{From: n.ID, To: n.ID, Room: n.Room, Node: n.Node, Marks: n.Marks, InWindow: s.InWindow(n),
		journal: n.Journal}
	c.RestartBefore = slices.ContainsFunc(s.Restarts, func(r audit.RestartMark) bool { return r.Before == n.Serial })
	for i := range s.Readers {
		c.CursorAfter[i] = s.Readers[i].CursorAt == n.Serial && s.Readers[i].Page.Cursor != ""
	}
	return c
}

func (c Column) runsInto(next Column) bool {
	return c.To+1 == next.From && c.journal == next.journal && c.Room == next.Room &&
		c.Marks == next.Marks && c.InWindow == next.InWindow && c.CursorAfter == protocol.ForAllReaders(false)
}

// open returns a run's notifications one by one, or nil if they are too wide.
func open(run Column, width int) []Column {
	var singles []Column
	for id := run.From; id <= run.To; id++ {
		single := run
		single.From, single.To = id, id
		single.RestartBefore = run.RestartBefore && id == run.From
		if id != run.To {
			single.CursorAfter = protocol.PerReader[bool]{}
		}
		if width -= single.width(); width < 0 {
			return nil
		}
		singles = append(singles, single)
	}
	return singles
}
