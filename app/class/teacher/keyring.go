package teacher

import (
	"encoding/json"
	"slices"

	"example.com/sselab/app/platform"
)

const (
	keyringKey     = "sselab.teacher"
	keyringVersion = 1
	maxRemembered  = 200
)

// Class is a class whose key the browser remembers.
type Class struct {
	Code  string `json:"code"`
	Key   string `json:"key"`
	Title string `json:"title"`
}

type keyringFile struct {
	Version int     `json:"version"`
	Classes []Class `json:"classes"`
}

// Keyring is the teacher's classes. It keeps no copy, so that two tabs do not undo each other's changes.
type Keyring struct{ Storage platform.Storage }

// All lists the classes, the latest used first.
func (k Keyring) All() []Class {
	var file keyringFile
	_ = json.Unmarshal([]byte(k.Storage.Get(keyringKey)), &file)
	return file.Classes
}

// Key is a class's key, or "".
func (k Keyring) Key(code string) string {
	for _, c := range k.All() {
		if c.Code == code {
			return c.Key
		}
	}
	return ""
}

// Remember puts a class first.
func (k Keyring) Remember(c Class) { k.write(append([]Class{c}, k.without(c.Code)...)) }

// Forget drops a class's key. The class itself stays on the server.
func (k Keyring) Forget(code string) { k.write(k.without(code)) }

func (k Keyring) without(code string) []Class {
	return slices.DeleteFunc(k.All(), func(c Class) bool { return c.Code == code })
}

func (k Keyring) write(classes []Class) {
	data, _ := json.Marshal(keyringFile{keyringVersion, classes[:min(len(classes), maxRemembered)]})
	_ = k.Storage.Set(keyringKey, string(data))
}
