package protocol

// These constructors are the only way to make a fact, so that a kind never lacks its payload.
// Whoever records the fact adds its time, and for a stream's or a page's fact its Stream and Reader.

// SnapshotFact starts a history.
func SnapshotFact(why Reason, s Snapshot) Fact {
	return Fact{Kind: KindSnapshot, Reason: why, Snapshot: &s}
}

// ActionFact says that an action was accepted. It is the first fact of its moment.
func ActionFact(a Action) Fact { return Fact{Kind: KindAction, Action: &a} }

// SettingsFact gives the settings after a set or a preset.
func SettingsFact(s Settings) Fact { return Fact{Kind: KindSettings, Settings: &s} }

// ReaderFact says that a reader's rights or link changed. Using up a one-time fault is such a change.
func ReaderFact(r ReaderState) Fact { return Fact{Kind: KindReader, Reader: r.Reader, ReaderState: &r} }

// RestartedFact gives the new brokers, after a restart or a change of ids or nodes.
func RestartedFact(brokers []BrokerState) Fact { return Fact{Kind: KindRestarted, Brokers: brokers} }

// ResizedFact gives the brokers after a change of window.
func ResizedFact(brokers []BrokerState) Fact { return Fact{Kind: KindResized, Brokers: brokers} }

// PublishedFact says that messages were stored and their notifications numbered.
func PublishedFact(p Published) Fact { return Fact{Kind: KindPublished, Published: &p} }

// ReadFact says that the link delayed or refused the answer to a reread.
func ReadFact(by Reader, r Read) Fact { return Fact{Kind: KindRead, Reader: by, Read: &r} }

// SaidFact says that a chat message reached the desk.
func SaidFact(by Reader, s Said) Fact { return Fact{Kind: KindSaid, Reader: by, Said: &s} }

// CrowdFact gives the crowd's new state: when it joins, is cut off, or has a slot of its storm behind it.
func CrowdFact(c Crowd) Fact { return Fact{Kind: KindCrowd, Crowd: &c} }

// Facts about one stream.

// RequestFact is an attempt to open a stream. Every attempt gets a new Stream number.
func RequestFact(r Request) Fact { return Fact{Kind: KindRequest, Request: &r} }

// HeldFact says that an offline link holds the attempt.
func HeldFact() Fact { return Fact{Kind: KindHeld} }

// AnsweredFact gives the head of the answer to the attempt.
func AnsweredFact(r Response) Fact { return Fact{Kind: KindAnswered, Response: &r} }

// DecidedFact follows an answer by the broker.
func DecidedFact(d Decision) Fact { return Fact{Kind: KindDecided, Decision: &d} }

// QueuedFact says which live notifications the stream took on or skipped.
func QueuedFact(q Queued) Fact { return Fact{Kind: KindQueued, Queued: &q} }

// WroteFact is recorded before the socket gets the bytes.
func WroteFact(w Wrote) Fact { return Fact{Kind: KindWrote, Wrote: &w} }

// FinishingFact says that the stream's buffer is full, so it takes no new frame.
func FinishingFact(why Reason) Fact { return Fact{Kind: KindFinishing, Reason: why} }

// EndedFact comes once for every request, opened or not.
func EndedFact(why Reason) Fact { return Fact{Kind: KindEnded, Reason: why} }

// SubscriberFact gives a subscriber's new state, in the moment that changed it.
func SubscriberFact(s Subscriber) Fact { return Fact{Kind: KindSubscriber, Subscriber: &s} }

// UnsubscribedFact says that the broker has let go of the stream.
func UnsubscribedFact() Fact { return Fact{Kind: KindUnsubscribed} }

// Facts of a reader's page.

// StartedFact says that the page begins afresh.
func StartedFact() Fact { return Fact{Kind: KindStarted} }

// SourceFact says that the page made a new EventSource.
func SourceFact(why Reason, s Source) Fact { return Fact{Kind: KindSource, Reason: why, Source: &s} }

// OpenFact says that the EventSource fired open.
func OpenFact() Fact { return Fact{Kind: KindOpen} }

// RetryingFact says that the EventSource fired error, and the browser will reconnect.
func RetryingFact() Fact { return Fact{Kind: KindRetrying} }

// GaveUpFact says that the EventSource fired error, and is closed for good.
func GaveUpFact() Fact { return Fact{Kind: KindGaveUp} }

// ReleasedFact says that the page closed its EventSource.
func ReleasedFact(why Reason) Fact { return Fact{Kind: KindReleased, Reason: why} }

// DispatchedFact gives an event that the EventSource dispatched.
func DispatchedFact(e Event) Fact { return Fact{Kind: KindDispatched, Event: &e} }

// AskedFact says that a reread began. Its Loaded has only Room and Probe.
func AskedFact(room Room, probe bool) Fact {
	return Fact{Kind: KindAsked, Loaded: &Loaded{Room: room, Probe: probe}}
}

// LoadedFact says that a reread was answered, or failed. It takes a pointer because the page
// fills in WentBack and Discarded when it merges the answer, later in the same moment.
func LoadedFact(l *Loaded) Fact { return Fact{Kind: KindLoaded, Loaded: l} }

// CountedFact follows the notification that the page has counted, or skipped.
func CountedFact(c Counted) Fact { return Fact{Kind: KindCounted, Counted: &c} }

// ChatFact gives a step in the sending of a chat message.
func ChatFact(c ChatStep) Fact { return Fact{Kind: KindChat, Chat: &c} }

// PageFact carries nothing but the new PageState that ends each of a page's moments.
func PageFact() Fact { return Fact{Kind: KindPage} }
