package session

import "slices"

// listeners may be added and cancelled while they are being called.
type listeners[F any] struct{ list []*F }

func (l *listeners[F]) add(f F) (cancel func()) {
	l.list = append(slices.Clip(l.list), &f)
	return func() {
		l.list = slices.DeleteFunc(slices.Clone(l.list), func(other *F) bool { return other == &f })
	}
}

func (l *listeners[F]) each(call func(F)) {
	for _, f := range l.list {
		if slices.Contains(l.list, f) {
			call(*f)
		}
	}
}
