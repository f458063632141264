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
          files: ["**/internal/sys/**", "**/internal/english/*", "!$test"]
          list-mode: lax
          deny: &upward
            - pkg: example.com/cardmatch/
              desc: imports point down the layout in docs/development.md
          allow:
            - example.com/cardmatch/internal/sys
        engine:
          files: ["**/internal/engine/**", "!$test"]
          list-mode: lax
          deny: *upward
          allow:
            - example.com/cardmatch/internal/sys
            - example.com/cardmatch/internal/english
            - example.com/cardmatch/internal/engine
            - example.com/cardmatch/game
        notation:
          files: ["**/internal/notation/**", "!$test"]
          list-mode: lax
          deny: *upward
          allow:
            - example.com/cardmatch/internal/english
        public:
          files: ["**/game/*.go", "**/solver/*.go", "**/table/*.go", "**/lookup/*.go", "**/gen/*.go", "!$test"]
          list-mode: lax
          deny: *upward
          allow:
            - example.com/cardmatch/internal/sys
            - example.com/cardmatch/internal/english
            - example.com/cardmatch/internal/engine
            - example.com/cardmatch/internal/notation
            - example.com/cardmatch/game
        benchmarks:
          files: ["**/benchmarks/*.go", "**/internal/timing/*.go", "**/internal/testaid/**", "!$test"]
          list-mode: lax
          deny: *upward
          allow:
            - example.com/cardmatch/internal/sys
            - example.com/cardmatch/internal/english
            - example.com/cardmatch/internal/engine
            - example.com/cardmatch/internal/testaid
            - example.com/cardmatch/internal/timing
            - example.com/cardmatch/game
            - example.com/cardmatch/solver
            - example.com/cardmatch/table
            - example.com/cardmatch/lookup
            - example.com/cardmatch/gen
        app:
          files: ["**/internal/app/**", "!$test"]
          list-mode: lax
          deny: *upward
          allow:
            - example.com/cardmatch/internal/sys
            - example.com/cardmatch/internal/english
            - example.com/cardmatch/internal/engine
            - example.com/cardmatch/internal/notation
            - example.com/cardmatch/internal/app
            - example.com/cardmatch/internal/timing
            - example.com/cardmatch/game
            - example.com/cardmatch/solver
            - example.com/cardmatch/table
            - example.com/cardmatch/lookup
            - example.com/cardmatch/gen
  exclusions:
    presets:
      - std-error-handling
formatters:
  enable:
    - gofmt
run:
  allow-parallel-runners: true
