package script

import (
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"

	"example.com/sselab/app/protocol"
)

// A link reads VERSION.BODY.CHECKSUM: JSON in unpadded base64url, then its CRC-32 in hex.
const (
	linkVersion = 1
	// MaxLinkBytes and MaxSteps bound what a link carries.
	MaxLinkBytes = 16 << 10
	MaxSteps     = 200

	maxCuts = 3 // a replay need not sit through every round of a loop
)

// What can be wrong with a link.
var (
	ErrDamaged  = errors.New("the link is damaged or cut short; ask for it again")
	ErrTooLarge = fmt.Errorf("the experiment is too long: the limits are %d steps and %d bytes", MaxSteps, MaxLinkBytes)
	ErrNewer    = errors.New("the link was made by a newer SSE Lab; open it there, or upgrade this one")
)

type linkBody struct {
	Settings protocol.Patch `json:"settings,omitempty"` // what differs from basic
	Steps    []linkStep     `json:"steps"`
}

type linkStep struct {
	Action *protocol.Action  `json:"a,omitempty"`
	Early  []protocol.Reader `json:"early,omitempty"`
	Cuts   []int             `json:"cuts,omitempty"`  // by Reader.Index
	Heard  []int             `json:"heard,omitempty"` // likewise

	Keepalive []protocol.Reader `json:"keepalive,omitempty"`
}

// Encode returns the text for a link's #run=. It holds actions and settings, and no key.
func Encode(s Script) (string, error) {
	if len(s.Steps) > MaxSteps {
		return "", ErrTooLarge
	}
	body := linkBody{Settings: protocol.Basic().Diff(s.Settings), Steps: make([]linkStep, len(s.Steps))}
	for i, step := range s.Steps {
		if step.Action.Do != "" {
			body.Steps[i].Action = &step.Action
		}
		body.Steps[i].Early, body.Steps[i].Keepalive = readersOf(step.Early), readersOf(step.Keepalive)
		if step.Cuts != (protocol.PerReader[int]{}) {
			body.Steps[i].Cuts = step.Cuts[:]
		}
		if step.Heard != (protocol.PerReader[int]{}) {
			body.Steps[i].Heard = step.Heard[:]
		}
	}
	data, err := json.Marshal(body)
	if err != nil {
		return "", err
	}
	link := fmt.Sprintf("%d.%s.%s", linkVersion, base64.RawURLEncoding.EncodeToString(data), checksum(data))
	if len(link) > MaxLinkBytes {
		return "", ErrTooLarge
	}
	return link, nil
}

func readersOf(flags protocol.PerReader[bool]) (readers []protocol.Reader) {
	for i, set := range flags {
		if set {
			readers = append(readers, protocol.Readers[i])
		}
	}
	return readers
}

// Decode reads what Encode wrote. Its error is ErrDamaged, ErrTooLarge or ErrNewer, or wraps one.
func Decode(link string) (Script, error) {
	data, err := unwrap(link)
	if err != nil {
		return Script{}, err
	}
	var body linkBody
	if err := json.Unmarshal(data, &body); err != nil {
		return Script{}, fmt.Errorf("%w (%w)", ErrDamaged, err)
	}
	if len(body.Steps) > MaxSteps {
		return Script{}, ErrTooLarge
	}
	s := Script{Settings: protocol.Basic().With(body.Settings)}
	for _, from := range body.Steps {
		var step Step
		if from.Action != nil {
			step.Action = *from.Action
		}
		copy(step.Cuts[:], from.Cuts)
		copy(step.Heard[:], from.Heard)
		for i, r := range protocol.Readers {
			step.Early[i], step.Keepalive[i] = slices.Contains(from.Early, r), slices.Contains(from.Keepalive, r)
			step.Cuts[i] = min(max(step.Cuts[i], 0), maxCuts)
		}
		s.Steps = append(s.Steps, step)
	}
	return s, nil
}

func unwrap(link string) ([]byte, error) {
	if len(link) > MaxLinkBytes {
		return nil, ErrTooLarge
	}
	parts := strings.Split(link, ".")
	version, err := strconv.Atoi(parts[0])
	switch {
	case err == nil && version > linkVersion && len(parts) > 1:
		return nil, ErrNewer
	case err != nil || version != linkVersion || len(parts) != 3:
		return nil, ErrDamaged
	}
	data, err := base64.RawURLEncoding.DecodeString(parts[1])
	if err != nil || checksum(data) != parts[2] {
		return nil, ErrDamaged
	}
	return data, nil
}

func checksum(data []byte) string { return fmt.Sprintf("%08x", crc32.ChecksumIEEE(data)) }
