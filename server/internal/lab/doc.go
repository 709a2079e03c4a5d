// Package lab joins a desk, its brokers and the readers' links for one learner, applies actions to them,
// and keeps all the labs of a process within its limits.
//
// # The lock
//
// Each lab has one lock, and a type's name says on which side of it the type's methods run:
//
//   - Exported types (Registry, Lab, Stream, Chat, Control) are handles. Their methods may be called from any
//     goroutine, and take the lock themselves, through Lab.step.
//   - Unexported types (state, stream, chat, control, cluster, budget, trace and so on) are what the lock guards.
//     Their methods assume that it is held, and never wait: not for a client, a timer or NATS.
//
// The one exception is a natsCall, which runs between two steps: see request.go.
//
// # Steps
//
// A step is one hold of the lock. It runs a function, such as an action or a timer's callback. Then it writes to
// every stream that the function gave something to, and hands all the facts that it recorded to the browser together.
// The protocol calls those facts a moment. The lab is consistent between steps, and only then.
//
// # Errors
//
// Every error is a *protocol.Refusal with no HTTP status, except for ErrHoldOver and LinkRefusal.
// After an error, nothing in the lab has changed. A panic in a step is logged, and ends that lab alone.
package lab
