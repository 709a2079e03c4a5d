package browsertest

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

// Params is a JSON object in a browser's remote protocol.
type Params map[string]any

// message has the fields of both Chromium's DevTools protocol and WebDriver BiDi.
type message struct {
	ID        int             `json:"id,omitempty"`
	SessionID string          `json:"sessionId,omitempty"`
	Method    string          `json:"method,omitempty"`
	Params    json.RawMessage `json:"params,omitempty"`
	Result    json.RawMessage `json:"result,omitempty"`
	Error     json.RawMessage `json:"error,omitempty"`
	Message   string          `json:"message,omitempty"`
}

// rpc is the socket to one browser. It is safe for concurrent use.
type rpc struct {
	socket *websocket.Conn
	closed chan struct{}

	mu        sync.Mutex
	lastID    int
	waiting   map[int]chan message
	listeners map[int]func(message)
}

func dial(url string) (*rpc, error) {
	ctx, cancel := context.WithTimeout(context.Background(), Patience)
	defer cancel()
	socket, _, err := websocket.Dial(ctx, url, nil) //nolint:bodyclose // Dial closes it
	if err != nil {
		return nil, err
	}
	socket.SetReadLimit(256 << 20)
	c := &rpc{
		socket: socket, closed: make(chan struct{}),
		waiting: map[int]chan message{}, listeners: map[int]func(message){},
	}
	go c.read()
	return c, nil
}

func (c *rpc) read() {
	defer close(c.closed)
	for {
		var m message
		if wsjson.Read(context.Background(), c.socket, &m) != nil {
			return
		}
		c.mu.Lock()
		answer, listeners := c.waiting[m.ID], slices.Collect(maps.Values(c.listeners))
		c.mu.Unlock()
		if answer != nil {
			answer <- m
		} else if m.ID == 0 {
			for _, listener := range listeners {
				listener(m)
			}
		}
	}
}

// listen gives every event to f, which must not call the browser.
func (c *rpc) listen(f func(message)) (stop func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.lastID++
	id := c.lastID
	c.listeners[id] = f
	return func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		delete(c.listeners, id)
	}
}

// call runs a command and decodes its result into result, unless that is nil.
func (c *rpc) call(session, method string, params Params, result any) error {
	if params == nil {
		params = Params{}
	}
	encoded, err := json.Marshal(params)
	if err != nil {
		return err
	}
	answer := make(chan message, 1)
	c.mu.Lock()
	c.lastID++
	id := c.lastID
	c.waiting[id] = answer
	c.mu.Unlock()
	defer func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		delete(c.waiting, id)
	}()

	ctx, cancel := context.WithTimeout(context.Background(), 2*Patience)
	defer cancel()
	command := message{ID: id, SessionID: session, Method: method, Params: encoded}
	if err := wsjson.Write(ctx, c.socket, command); err != nil {
		return err
	}
	select {
	case m := <-answer:
		if m.Error != nil {
			return fmt.Errorf("%s: %s %s", method, m.Error, m.Message)
		}
		if result == nil {
			return nil
		}
		return json.Unmarshal(m.Result, result)
	case <-c.closed:
		return errors.New("the browser has gone")
	case <-ctx.Done():
		return fmt.Errorf("the browser did not answer %s", method)
	}
}
