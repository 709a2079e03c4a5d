VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo unknown)
PREFIX ?= $(if $(filter 0,$(shell id -u)),/usr/local,$(HOME)/.local)
PLATFORMS ?= linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64
DIST ?= dist

NPM_PACKAGES := axe-core@4.14.1 scorm-again@3.4.3
LINT_VERSION := v2.15.0
LINT := .tools/bin/golangci-lint
BUILD := CGO_ENABLED=0 go build -trimpath -ldflags "-s -w -X main.version=$(VERSION)"
# The tests build the binary too, so the same flags save compiling it twice. Browser tests mostly wait.
TEST := CGO_ENABLED=0 go test -trimpath -parallel 4 -timeout 30m
CONCURRENT := $(addprefix ./server/internal/,broker journal site/labapi)

.PHONY: run build generate test npm browser lint bench dist install

run: build
	bin/sselab $(ARGS)

build: generate
	$(BUILD) -o bin/sselab ./server/cmd/sselab

generate:
	go generate ./...

test: generate npm browser
	$(TEST) ./...
	@if node=$$(command -v node); then set -x; GOOS=js GOARCH=wasm go test -trimpath -exec "env -i '$$node' '$$(go env GOROOT)/lib/wasm/wasm_exec_node.js'" ./app/browser; \
	else echo '*** NO NODE FOUND: THE WEBASSEMBLY TIMER TESTS WERE SKIPPED ***'; fi
	@if [ "$$(go env CGO_ENABLED)" = 1 ]; then set -x; go test -race $(CONCURRENT); \
	else echo '*** NO C COMPILER FOUND: THE RACE DETECTOR WAS SKIPPED ***'; fi

# Two tests use an independent judge: an accessibility checker, and a SCORM player.
npm:
	@grep -qsxF '$(NPM_PACKAGES)' .tools/npm/installed || { \
		npm install --loglevel=error --prefix .tools/npm --no-save --ignore-scripts --no-audit --no-fund $(NPM_PACKAGES) && \
		echo '$(NPM_PACKAGES)' >.tools/npm/installed; } || \
	printf '\n*** NPM COULD NOT INSTALL $(NPM_PACKAGES): THE ACCESSIBILITY AUDIT AND THE SCORM PLAYER TEST WILL BE SKIPPED. ***\n\n'

# Browser tests need Chromium or Chrome. As root on Debian, install it; otherwise say what will be skipped.
browser:
	@for name in chromium chromium-browser google-chrome google-chrome-stable; do command -v $$name >/dev/null && exit 0; done; \
	[ -d "/Applications/Google Chrome.app" ] && exit 0; \
	[ "$$(id -u)" = 0 ] && command -v apt-get >/dev/null && apt-get update -qq && \
		DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends chromium && exit 0; \
	printf '\n*** NO CHROMIUM OR CHROME FOUND: EVERY BROWSER TEST WILL BE SKIPPED. Install one, and run make test again. ***\n\n'

lint: $(LINT)
	go vet ./...
	GOOS=js GOARCH=wasm go vet ./app/...
	GOOS=windows go vet ./server/cmd/...
	GOOS=darwin go vet ./server/cmd/...
	$(LINT) run ./...
	GOOS=js GOARCH=wasm $(LINT) run ./app/...

$(LINT):
	GOBIN="$(CURDIR)/.tools/bin" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)

# make bench BENCH='-only class -runs 1' narrows the server's part.
bench: build
	go run ./server/cmd/bench $(BENCH)
	go test -p 1 -run '^$$' -bench . -timeout 60m ./...

bench dist install: export SSELAB_RELEASE = 1

dist: generate
	go run ./server/cmd/release -version "$(VERSION)" -out "$(DIST)" $(PLATFORMS)

install: build
	install -d "$(DESTDIR)$(PREFIX)/bin"
	install bin/sselab "$(DESTDIR)$(PREFIX)/bin/sselab"
	@echo "Installed $(DESTDIR)$(PREFIX)/bin/sselab"
