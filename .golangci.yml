version: "2"

run:
  timeout: 20m
  tests: true
  build-tags: [wide]

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errorlint
    - exhaustive
    - gocognit
    - gocritic
    - intrange
    - lll
    - misspell
    - modernize
    - nilerr
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usestdlibvars
    - wastedassign
  settings:
    depguard:
      rules:
        app:
          files: ["**/app/**/*.go", "!$test"]
          deny:
            - { pkg: example.com/sselab/server, desc: app never imports server }
            - { pkg: regexp, desc: it makes the wasm larger }
            - { pkg: text/template, desc: it makes the wasm larger }
            - { pkg: golang.org/x/text, desc: it makes the wasm larger }
            - { pkg: github.com/yuin/goldmark, desc: the server renders Markdown }
            - { pkg: go.yaml.in/yaml, desc: the server reads YAML }
    errcheck:
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
    exhaustive:
      # A switch on protocol.Kind must name every kind, even if it has a default. The pattern is every other type:
      # it spells out "does not end in l.Kind", because Go's regular expressions cannot negate.
      default-signifies-exhaustive: false
      ignore-types: '([^d]|[^n]d|[^i]nd|[^K]ind|[^.]Kind|[^l]\.Kind)$'
    gocognit:
      min-complexity: 25
    lll:
      line-length: 120
      tab-width: 4
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    presets: [comments, std-error-handling]

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [example.com/sselab]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
