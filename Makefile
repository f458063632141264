.PHONY: build dist wheel npm site test test-windows lint bench table fuzz charts

GOLANGCI_LINT ?= golangci-lint
FUZZTIME ?= 3m

build:
	go build -o bin/ ./cmd/cardmatch

dist:
	packaging/build all

wheel:
	packaging/build wheel

npm:
	packaging/build npm

site:
	rm -rf dist/site
	go run ./tools/site dist/site
	GOOS=wasip1 GOARCH=wasm packaging/licences dist/site/*/ ./javascript/wasm

test:
	go tool gotestsum

test-windows:
	packaging/wine/test

lint:
	@unformatted=$$(gofmt -l .); test -z "$$unformatted" || { echo "run gofmt -w on: $$unformatted"; exit 1; }
	go vet ./...
	go vet -tags purego ./...
	$(GOLANGCI_LINT) run
	$(GOLANGCI_LINT) run --build-tags purego
	GOOS=wasip1 GOARCH=wasm $(GOLANGCI_LINT) run ./javascript/wasm
	ruff check .
	ruff format --check python packaging benchmarks

bench: build
	bin/cardmatch bench

table: build
	bin/cardmatch gen

fuzz:
	go test -run '^$$' -fuzz FuzzParse -fuzztime $(FUZZTIME) ./internal/notation
	go test -run '^$$' -fuzz FuzzDecode -fuzztime $(FUZZTIME) ./internal/engine/store
	go test -run '^$$' -fuzz FuzzPages -fuzztime $(FUZZTIME) ./internal/engine/store
	go test -run '^$$' -fuzz FuzzOpen -fuzztime $(FUZZTIME) ./lookup

charts: build
	bin/cardmatch stats --json | go run ./tools/charts distribution >docs/images/distribution.svg
	bin/cardmatch bench --seed 1 --json >bin/bench.json
	go run ./tools/charts speed <bin/bench.json >docs/images/speed.svg
	go run ./tools/charts cold <bin/bench.json >docs/images/cold.svg
	go run ./tools/charts text <bin/bench.json
	bin/cardmatch bench --ask line --pairs 4-8 --seed 1
	bin/cardmatch bench --ask hints --pairs 4-8 --seed 1
