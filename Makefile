.PHONY: build test lint bench table fuzz charts

GOLANGCI_LINT ?= golangci-lint
FUZZTIME ?= 3m

build:
	go build -o bin/ ./cmd/cardmatch

test:
	go tool gotestsum

lint:
	@unformatted=$$(gofmt -l .); test -z "$$unformatted" || { echo "run gofmt -w on: $$unformatted"; exit 1; }
	go vet ./...
	go vet -tags purego ./...
	$(GOLANGCI_LINT) run
	$(GOLANGCI_LINT) run --build-tags purego

bench: build
	bin/cardmatch bench

table: build
	bin/cardmatch gen

fuzz:
	go test -run '^$$' -fuzz FuzzParse -fuzztime $(FUZZTIME) ./internal/notation
	go test -run '^$$' -fuzz FuzzDecode -fuzztime $(FUZZTIME) ./internal/engine/store
	go test -run '^$$' -fuzz FuzzOpen -fuzztime $(FUZZTIME) ./lookup

charts: build
	bin/cardmatch stats --json | go run ./docs/charts distribution >docs/images/distribution.svg
	bin/cardmatch bench --json | go run ./docs/charts speed >docs/images/speed.svg
