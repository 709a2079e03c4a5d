package workbench

import (
	"encoding/json"
	"slices"
)

// ownText stands in the list of examples for the learner's own draft.
const ownText = "own"

// work is what the learner has on the bench. It outlives a reload and a change of language.
type work struct {
	draft   draft
	example string // the one that the text still is, or ""
	own     draft  // set aside while an example is shown
}

// pick shows an example, or goes back to the learner's own draft.
func (w *work) pick(name string) {
	if e, ok := exampleNamed(name); ok {
		if w.example == "" {
			w.own = w.draft
		}
		w.draft, w.example = e.filled(), name
	} else if w.example != "" {
		w.replace(w.own.filled())
	}
}

// replace makes a draft the learner's own.
func (w *work) replace(d draft) { *w = work{draft: d} }

const workVersion = 1

type savedWork struct {
	Version int        `json:"version"`
	Example string     `json:"example"`
	Draft   savedDraft `json:"draft"`
	Own     savedDraft `json:"own"`
}

type savedDraft struct {
	Text    []byte  `json:"text"` // a file need not be UTF-8
	File    string  `json:"file"`
	End     lineEnd `json:"end"`
	Split   split   `json:"split"`
	Every   int     `json:"every"`
	Escapes bool    `json:"escapes"`
}

func (w *work) encode() string {
	save := func(d draft) savedDraft {
		return savedDraft{[]byte(d.text), d.file, d.end, d.split, d.every, d.escapes}
	}
	data, _ := json.Marshal(savedWork{workVersion, w.example, save(w.draft), save(w.own)})
	return string(data)
}

func decodeWork(stored string) (w work, ok bool) {
	var saved savedWork
	if json.Unmarshal([]byte(stored), &saved) != nil || saved.Version != workVersion {
		return work{}, false
	}
	w = work{draft: saved.Draft.restore(), own: saved.Own.restore()}
	if _, known := exampleNamed(saved.Example); known {
		w.example = saved.Example
	}
	return w, true
}

func (s savedDraft) restore() draft {
	d := draft{text: string(s.Text), file: s.File, every: max(s.Every, 0), escapes: s.Escapes}
	if slices.Contains(lineEnds, s.End) {
		d.end = s.End
	}
	if slices.Contains(splits, s.Split) {
		d.split = s.Split
	}
	return d.filled()
}
