//go:build js

package browser

import "syscall/js"

// Listeners is a set of DOM event listeners that are removed together.
type Listeners struct {
	// Serial runs each function that it is given, in order, on the interface's goroutine.
	Serial func(func())
	remove []func()
}

// On calls f for each event of the named types that reaches target.
func (l *Listeners) On(target js.Value, f func(event js.Value), types ...string) {
	l.add(target, f, types, false)
}

// Before is like On, but f runs before the listeners of anything inside target.
func (l *Listeners) Before(target js.Value, f func(event js.Value), types ...string) {
	l.add(target, f, types, true)
}

func (l *Listeners) add(target js.Value, f func(event js.Value), types []string, capture bool) {
	removed := false
	listener := js.FuncOf(func(_ js.Value, args []js.Value) any {
		l.Serial(func() {
			if !removed {
				f(args[0])
			}
		})
		return nil
	})
	for _, name := range types {
		target.Call("addEventListener", name, listener, capture)
	}
	l.remove = append(l.remove, func() {
		removed = true
		for _, name := range types {
			target.Call("removeEventListener", name, listener, capture)
		}
		listener.Release()
	})
}

// Remove removes and releases every listener. None is called afterwards.
func (l *Listeners) Remove() {
	for _, remove := range l.remove {
		remove()
	}
	l.remove = nil
}
