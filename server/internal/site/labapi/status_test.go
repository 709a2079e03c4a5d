package labapi

import (
	"net/http"
	"testing"

	"example.com/sselab/app/protocol"
)

func TestEveryRefusalCodeHasAStatus(t *testing.T) {
	for _, code := range protocol.RefusalCodes {
		if statusOf(&protocol.Refusal{Code: code}) == http.StatusInternalServerError {
			t.Errorf("%s has no status", code)
		}
	}
	if len(statusByCode) != len(protocol.RefusalCodes) {
		t.Errorf("%d codes have a status, and %d are listed", len(statusByCode), len(protocol.RefusalCodes))
	}
}
