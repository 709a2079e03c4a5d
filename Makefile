VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo unknown)
PREFIX ?= $(if $(filter 0,$(shell id -u)),/usr/local,$(HOME)/.local)
PLATFORMS ?= linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64
DIST ?= dist

# npm packages, each set in a folder of its own under .tools. Building needs none of them.
TEST_PACKAGES := axe-core@4.14.1 scorm-again@3.4.3 express@5.3.0 compression@1.8.2 eventsource-parser@3.1.1
LINT_PACKAGES := eslint@10.17.0 @eslint/js@10.0.1 globals@17.15.1 typescript@7.1.2 @types/node@20.19.43
CHECK_PACKAGES := sse-channel@4.0.2 better-sse@0.16.1 express@5.1.0 compression@1.8.1
# $(call npm-install,FOLDER,PACKAGES) does nothing if .tools/FOLDER has just those packages already.
npm-install = grep -qsxF '$(2)' .tools/$(1)/installed || { \
	npm install --loglevel=error --prefix .tools/$(1) --no-save --ignore-scripts --no-audit --no-fund $(2) && \
	echo '$(2)' >.tools/$(1)/installed; }

LINT_VERSION := v2.15.0
LINT := .tools/bin/golangci-lint
BUILD := CGO_ENABLED=0 go build -trimpath -ldflags "-s -w -X main.version=$(VERSION)"
# The tests build the binary too, so the same flags save compiling it twice. Browser tests mostly wait.
TEST := CGO_ENABLED=0 go test -trimpath -parallel 4 -timeout 30m
# Reads `go test -json`, and ends with what was skipped and what failed. With CI=true, a skip fails too.
REPORT := CGO_ENABLED=0 go run -trimpath ./server/test/report
# Every test of these packages needs a browser or the built binary, so `make quick` does not even compile them.
WHOLE_SYSTEM := /server/test/(browsertest|deploytest|e2e)$$
RACE_PACKAGES := $(addprefix ./server/internal/,broker journal lab memory site/labapi)

.PHONY: run build generate quick test test-wide npm browser drills heights check-servers
.PHONY: lint lint-go lint-js bench dist install

run: build
	bin/sselab $(ARGS)

build: generate
	$(BUILD) -o bin/sselab ./server/cmd/sselab

generate:
	go generate ./...

quick: generate
	@{ $(TEST) -json -short $$(go list ./... | grep -Ev '$(WHOLE_SYSTEM)') || echo 'FAIL go test -short'; } | \
	$(REPORT) -short

test: generate npm browser
	@{ \
	$(TEST) -json ./... || echo 'FAIL go test ./...'; \
	if node=$$(command -v node); then \
		GOOS=js GOARCH=wasm $(TEST) -json -exec "env -i '$$node' '$$(go env GOROOT)/lib/wasm/wasm_exec_node.js'" \
			./app/browser ./app/random || echo 'FAIL go test, as WebAssembly'; \
	else echo 'SKIP the WebAssembly unit tests: node is not installed'; fi; \
	if [ "$$(go env CGO_ENABLED)" = 1 ]; then go test -json -race $(RACE_PACKAGES) || echo 'FAIL go test -race'; \
	else echo 'SKIP the race detector: cgo is off, or there is no C compiler'; fi; \
	} | $(REPORT)

# The same tests with every variation: more browsers, seeds and sizes, every wrong fix, every lesson behind nginx.
test-wide: TEST += -tags wide -timeout 120m
test-wide: test

npm:
	@$(call npm-install,npm,$(TEST_PACKAGES)) || echo 'npm failed, so the tests that need its packages will be skipped.'

# Most browser tests need Chromium or Chrome, and are quicker in its headless shell. As root on Debian, install both.
browser:
	@command -v chromium >/dev/null && command -v chromium-headless-shell >/dev/null && exit 0; \
	[ "$$(id -u)" = 0 ] && command -v apt-get >/dev/null && apt-get update -qq && DEBIAN_FRONTEND=noninteractive \
		apt-get install -y -qq --no-install-recommends chromium chromium-headless-shell && exit 0; \
	for name in chromium chromium-browser google-chrome google-chrome-stable; do \
		command -v $$name >/dev/null && exit 0; done; \
	[ -d "/Applications/Google Chrome.app" ] && exit 0; \
	echo 'There is no Chromium or Chrome, so the tests that need it will be skipped.'

# Runs the example page through the drills 20 times in each browser, and once with each of its fixes taken out.
drills: generate browser
	$(TEST) -timeout 120m -v ./server/test/e2e -run 'Drill|RightPages|BadScripts' -every-drill -drill-runs 20

# Checks that <sse-lab> settles on a height at every step of every lesson, at widths from 320 to 1,000 px.
heights: generate browser
	$(TEST) ./server/test/e2e -run TestElementSettles -every-height

# Runs sselab check 20 times on our own servers, and once on each of other people's.
check-servers: generate
	@$(call npm-install,check-npm,$(CHECK_PACKAGES))
	$(TEST) -timeout 120m -v ./server/test/checktest -args -long

lint: lint-go lint-js

# ./... includes the tests and the Go example. Only app is built for the browser.
lint-go: $(LINT)
	go vet -tags wide ./...
	GOOS=js GOARCH=wasm go vet ./app/...
	GOOS=windows go vet ./server/cmd/...
	GOOS=darwin go vet ./server/cmd/...
	$(LINT) run ./...
	GOOS=js GOARCH=wasm $(LINT) run ./app/...

lint-js:
	@$(call npm-install,lint,$(LINT_PACKAGES))
	.tools/lint/node_modules/.bin/eslint --config .lint/eslint.config.mjs --max-warnings 0 .
	.tools/lint/node_modules/.bin/tsc --project .lint/tsconfig.browser.json
	.tools/lint/node_modules/.bin/tsc --project .lint/tsconfig.node.json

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
