version: "2"
linters:
  default: standard
  enable:
    - depguard
    - errorlint
    - misspell
    - nolintlint
    - unconvert
    - usestdlibvars
  settings:
    # Imports point down the layout in docs/development.md. Each rule lists what is in reach.
    depguard:
      rules:
        sys:
          files: ["**/internal/sys/*", "**/internal/phrase/*", "!$test"]
          list-mode: lax
          deny: &upward
            - pkg: example.com/cardmatch/
              desc: imports point down the layout in docs/development.md
        notation:
          files: ["**/internal/notation/*", "!$test"]
          list-mode: lax
          deny: *upward
          allow:
            - example.com/cardmatch/internal/phrase
        table:
          files: ["**/internal/engine/**", "**/game/*.go", "**/solver/*.go", "**/table/*.go", "**/lookup/*.go", "**/gen/*.go", "!$test"]
          list-mode: lax
          deny: *upward
          allow:
            - example.com/cardmatch/internal/sys
            - example.com/cardmatch/internal/phrase
            - example.com/cardmatch/internal/engine
            - example.com/cardmatch/internal/notation
            - example.com/cardmatch/game
        questions:
          files: ["**/internal/ask/*", "**/internal/render/*", "**/benchmarks/*.go", "**/internal/timing/*", "**/internal/testaid/*", "!$test"]
          list-mode: lax
          deny:
            - pkg: example.com/cardmatch/internal/check
              desc: the products stand on the questions
            - pkg: example.com/cardmatch/internal/explorer
              desc: the products stand on the questions
  exclusions:
    presets:
      - std-error-handling
formatters:
  enable:
    - gofmt
run:
  allow-parallel-runners: true
