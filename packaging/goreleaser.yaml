# Read by packaging/build, which sets VERSION, COMMIT and TIMESTAMP, and fills bin/extras.
# GoReleaser's own facts about the commit are blank in a clone that has no remote.
version: 2
project_name: cardmatch
dist: bin/release

snapshot:
  version_template: "{{ .Env.VERSION }}"

builds:
  - main: ./cmd/cardmatch
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath, -buildvcs=false]
    ldflags: -s -w -X main.releaseVersion={{ .Version }} -X main.releaseCommit={{ .Env.COMMIT }}
    mod_timestamp: "{{ .Env.TIMESTAMP }}"
    hooks:
      pre: env GOOS={{ .Os }} GOARCH={{ .Arch }} packaging/licences bin/extras/{{ .Os }}/{{ .Arch }} ./cmd/cardmatch
      post: python3 packaging/wheel.py "{{ .Path }}" {{ .Os }}/{{ .Arch }} {{ .Version }} {{ .Env.TIMESTAMP }} dist

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    wrap_in_directory: true
    files:
      - LICENSE
      - README*.md
      - CHANGELOG.md
      - docs/*.md
      - docs/images/*
      - src: bin/extras/{{ .Os }}/{{ .Arch }}/licences.txt
        strip_parent: true
      - src: bin/extras/completions/*
        dst: completions

checksum:
  name_template: checksums.txt
  extra_files:
    - glob: dist/*.whl
    - glob: dist/*.tgz
