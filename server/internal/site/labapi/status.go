package labapi

import (
	"errors"
	"net/http"

	"example.com/sselab/app/protocol"
	"example.com/sselab/server/internal/lab"
)

var statusByCode = map[protocol.RefusalCode]int{
	protocol.RefusedMalformed:          http.StatusBadRequest,
	protocol.RefusedUnknownAction:      http.StatusBadRequest,
	protocol.RefusedUnknownSetting:     http.StatusBadRequest,
	protocol.RefusedOutOfRange:         http.StatusBadRequest,
	protocol.RefusedNotAChoice:         http.StatusBadRequest,
	protocol.RefusedTooLong:            http.StatusBadRequest,
	protocol.RefusedTooManyChunks:      http.StatusBadRequest,
	protocol.RefusedEmpty:              http.StatusBadRequest,
	protocol.RefusedBadHex:             http.StatusBadRequest,
	protocol.RefusedBadStatus:          http.StatusBadRequest,
	protocol.RefusedSignedOut:          http.StatusUnauthorized,
	protocol.RefusedRoomForbidden:      http.StatusForbidden,
	protocol.RefusedLabGone:            http.StatusNotFound,
	protocol.RefusedNoSuchRoom:         http.StatusNotFound,
	protocol.RefusedNoSuchDraft:        http.StatusNotFound,
	protocol.RefusedNoStream:           http.StatusConflict,
	protocol.RefusedStalePage:          http.StatusConflict,
	protocol.RefusedIDTaken:            http.StatusConflict,
	protocol.RefusedTooFast:            http.StatusTooManyRequests,
	protocol.RefusedTooManyStreams:     http.StatusTooManyRequests,
	protocol.RefusedTooManyChats:       http.StatusTooManyRequests,
	protocol.RefusedTooManyDelays:      http.StatusTooManyRequests,
	protocol.RefusedTooManyDrafts:      http.StatusTooManyRequests,
	protocol.RefusedTooManyLabs:        http.StatusTooManyRequests,
	protocol.RefusedShuttingDown:       http.StatusBadGateway,
	protocol.RefusedServerFull:         http.StatusServiceUnavailable,
	protocol.RefusedMemoryBudget:       http.StatusServiceUnavailable,
	protocol.RefusedTooManyConnections: http.StatusServiceUnavailable,
	protocol.RefusedJournalLimit:       http.StatusServiceUnavailable,
	protocol.RefusedJournalBusy:        http.StatusServiceUnavailable,
	protocol.RefusedJournalUnavailable: http.StatusServiceUnavailable,
}

// statusOf is the HTTP status that answers an error from a lab, or success if it is nil.
func statusOf(err error) int {
	if err == nil || errors.Is(err, lab.ErrHoldOver) {
		return http.StatusOK // after a hold, an error status would end the EventSource for good
	}
	if byLink, ok := errors.AsType[lab.LinkRefusal](err); ok {
		return byLink.Status
	}
	if refusal, ok := errors.AsType[*protocol.Refusal](err); ok && statusByCode[refusal.Code] != 0 {
		return statusByCode[refusal.Code]
	}
	return http.StatusInternalServerError
}

// statusOfAction is statusOf for an action. Its sender has shown the key, so when the reader
// whom it names lacks a right, that is a conflict with the lab's state and no fault in signing in.
func statusOfAction(err error) int {
	status := statusOf(err)
	if status == http.StatusUnauthorized || status == http.StatusForbidden {
		return http.StatusConflict
	}
	return status
}

// refuse answers with an error from a lab.
func refuse(w http.ResponseWriter, err error) {
	Refuse(w, &protocol.Refusal{Status: statusOf(err), Message: err.Error()})
}
