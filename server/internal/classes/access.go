package classes

import (
	"errors"
	"time"

	"example.com/sselab/app/class"
	"example.com/sselab/server/internal/classes/store"
)

// Request is who asks about which class.
type Request struct {
	Address string // the client's
	Code    string // as it was typed
	Secret  string // the teacher's key, a ticket or a return code
}

// Visitor may do what a class's code alone allows.
type Visitor struct{ c *Class }

// Member may do what a return code allows.
type Member struct {
	c *Class
	l *learner
}

// Viewer may follow the board's stream.
type Viewer struct{ c *Class }

// Teacher may do what the class's key allows.
type Teacher struct{ Viewer }

// AsVisitor takes the turn for a guess before it looks, and gives it back if the code was right.
// An address that has no turn left learns nothing, however many requests it sends at once.
func (s *Service) AsVisitor(r Request) (Visitor, error) {
	if !s.guesses.take(r.Address, s.config.Now()) {
		return Visitor{}, errGuessing
	}
	c, err := s.find(r.Code)
	if !errors.Is(err, store.ErrNoClass) {
		s.guesses.giveBack(r.Address)
	}
	return Visitor{c}, err
}

// AsTeacher checks the class's key.
func (s *Service) AsTeacher(r Request) (Teacher, error) {
	c, err := s.admit(r, errWrongKey, func(c *Class) bool {
		return sameSecret(c.settings.KeyHash, hashSecret(c.code, r.Secret))
	})
	return Teacher{Viewer{c}}, err
}

// AsViewer checks a ticket from the board.
func (s *Service) AsViewer(r Request) (Viewer, error) {
	c, err := s.admit(r, errWrongTicket, func(c *Class) bool {
		return ticketIsGood(c.settings.KeyHash, r.Secret, s.config.Now())
	})
	return Viewer{c}, err
}

// AsMember checks a return code.
func (s *Service) AsMember(r Request) (m Member, err error) {
	returnCode := class.CleanCode(r.Secret)
	m.c, err = s.admit(r, errWrongReturnCode, func(c *Class) bool {
		m.l = c.byReturnCode[hashSecret(c.code, returnCode)]
		return m.l != nil && (m.l.enrolled() || m.l.Removed)
	})
	return m, err
}

// admit finds a class, and asks opens, under the class's lock, whether the request's secret is right.
// A right one always passes, so nobody who guesses can lock out those behind the same address.
func (s *Service) admit(r Request, wrong error, opens func(*Class) bool) (*Class, error) {
	asked := time.Now()
	c, err := s.find(r.Code)
	if err == nil {
		var found bool
		if found, err = c.lookFor(func() bool { return opens(c) }); found {
			return c, nil
		}
	}
	switch {
	case err != nil && !errors.Is(err, store.ErrNoClass):
		return nil, err
	case !s.guesses.take(r.Address, s.config.Now()):
		// The answer is the same whether or not the class exists, and so is the time that it takes.
		select {
		case <-time.After(guesserWait - time.Since(asked)):
		case <-s.ctx.Done():
		}
		return nil, errGuessing
	case err != nil:
		return nil, err
	}
	return nil, wrong
}

// checkSecret limits guesses as AsVisitor does, since an operator's secret may be a weak one.
func (s *Service) checkSecret(address, secret string) error {
	switch {
	case s.config.Secret == "":
		return nil
	case secret == "":
		return errSecretNeeded
	case !s.guesses.take(address, s.config.Now()):
		return errGuessing
	case !sameSecret(secret, s.config.Secret):
		return errWrongSecret
	}
	s.guesses.giveBack(address)
	return nil
}
