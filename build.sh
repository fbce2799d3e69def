#!/bin/sh
# Builds, runs, tests, measures and packages Risers.
set -eu
cd "$(dirname "$0")"

usage() {
	cat <<'USAGE'
./build.sh               build dist/risers and dist/site
./build.sh run [FLAGS]   build quickly, then serve with risers serve's flags
./build.sh quick [FLAGS] the unit tests that need no browser and no other compiler
./build.sh test [FLAGS]  linters, unit tests and browser tests, with go test's flags
./build.sh bench         the benchmarks, beside their peers
./build.sh package       release archives and their checksums, under dist
USAGE
}

fail() {
	echo "build.sh: $*" >&2
	exit 1
}

build() { go run ./internal/build "$@"; }

find_browser() {
	for name in ${RISERS_CHROME:+"$RISERS_CHROME"} chromium chromium-browser google-chrome google-chrome-stable chrome \
		"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
		command -v "$name" && return
		[ -z "${RISERS_CHROME:-}" ] || return 1
	done
	return 1
}

need_browser() {
	if ! find_browser >/dev/null; then
		[ -z "${RISERS_CHROME:-}" ] || fail "RISERS_CHROME is $RISERS_CHROME, which is not a program."
		[ "$(id -u)" = 0 ] && command -v apt-get >/dev/null ||
			fail "the browser tests need Chrome or Chromium. Run: sudo apt-get install chromium (or set RISERS_CHROME to its path)."
		echo "Installing Debian's chromium for the browser tests."
		apt-get update -qq
		DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium >/dev/null
	fi
	RISERS_CHROME=$(find_browser)
	export RISERS_CHROME
}

lint() {
	unformatted=$("$(go env GOROOT)/bin/gofmt" -l ./*.go app internal solver)
	[ -z "$unformatted" ] || fail "gofmt would change: $unformatted"
	staticcheck=$(go tool -n staticcheck) # built for this machine before the target changes
	go vet -tags e2e,bench ./...
	go vet -tags bundled .
	"$staticcheck" -tags e2e,bench ./...
	"$staticcheck" -tags bundled .
	GOOS=windows go vet ./internal/check/... ./internal/cli
	GOOS=windows "$staticcheck" ./internal/check/...
	GOOS=darwin go vet ./internal/check/...
	in_wasm=$(GOOS=js GOARCH=wasm go list -deps -f '{{with .Module}}{{if .Main}}{{$.ImportPath}}{{end}}{{end}}' .)
	GOOS=js GOARCH=wasm go vet $in_wasm
	GOOS=js GOARCH=wasm "$staticcheck" $in_wasm
}

command -v go >/dev/null || fail "Go is needed: https://go.dev/dl/"
task=${1:-build}
[ $# -eq 0 ] || shift
case $task in
build)
	build
	echo "Built dist/risers and dist/site."
	;;
run)
	build -quick
	exec dist/risers serve "$@"
	;;
quick)
	go test -short "$@" ./...
	;;
test)
	need_browser
	build -quick
	lint
	# The browser tests take longest, so they are named first. They spend part of their time waiting for frames, so one
	# more than the processors keeps those busy.
	go test -tags e2e -count=1 -timeout 30m -parallel $(($(getconf _NPROCESSORS_ONLN) + 1)) "$@" ./internal/e2e ./...
	;;
bench)
	need_browser
	build
	go test -tags e2e,bench -count=1 -timeout 30m -run '^$' -bench . -benchtime 1x "$@" ./internal/e2e
	;;
package)
	build -package
	cat dist/SHA256SUMS
	;;
help | -h | --help) usage ;;
*)
	usage >&2
	exit 2
	;;
esac
