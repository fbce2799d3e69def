//go:build e2e && bench

package e2e

import (
	"bytes"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/risers/risers/internal/format/input"
	"github.com/risers/risers/internal/testkit"
)

func randomFile(b *testing.B, columns int) string {
	return testkit.Write(b, "random.in", input.AsJudge(testkit.Random(columns, 1e9)))
}

func measureOpening(b *testing.B, r *report) {
	openFile := func(columns int) (milliseconds, megabytes float64) {
		file := randomFile(b, columns)
		var times []float64
		for run := range 3 {
			b.Run(fmt.Sprint(columns, "-", run), func(b *testing.B) {
				p := timedTab(b)
				p.visit(served)
				p.settle()
				p.eval("armStopwatch()")
				p.openFile(file)
				times = append(times, p.number("lag"))
				p.until("location.hash.endsWith('end=1')")
				megabytes = max(megabytes, p.number("wasm.exports.mem.buffer.byteLength")/1e6)
			})
		}
		return median(times), megabytes
	}
	full, _ := openFile(200_000)
	huge, memory := openFile(2_000_000)
	r.figure("Opening a file of 200,000 columns, and of 2,000,000", "# ms, # ms", full, huge)
	r.target("Opening 2,000,000, to 200,000", huge/full, 12, "×")
	r.target("Wasm memory at 2,000,000", memory, 400, "MB")
}

func compileC(b *testing.B, name string) string {
	built := filepath.Join(b.TempDir(), name)
	if output, err := exec.Command("cc", "-O2", "-o", built, "testdata/"+name+".c").CombinedOutput(); err != nil {
		b.Fatalf("cc: %v\n%s", err, output)
	}
	return built
}

func measureSolve(b *testing.B, r *report) {
	file, scanf, peak := randomFile(b, 2_000_000), compileC(b, "scanf"), compileC(b, "peak")
	run := func(file string, arguments ...string) (answer string, milliseconds, megabytes float64) {
		stdin, err := os.Open(file)
		if err != nil {
			b.Fatal(err)
		}
		defer stdin.Close()
		var said bytes.Buffer
		command := exec.Command(peak, arguments...)
		command.Stdin, command.Stderr = stdin, &said
		output, _ := command.Output() // some texts are refused
		// CPU time is steadier than the clock on a busy machine. It includes the program that peak waited for.
		elapsed := command.ProcessState.UserTime() + command.ProcessState.SystemTime()
		words := strings.Fields(said.String())
		used, err := strconv.ParseFloat(words[len(words)-1], 64)
		if err != nil {
			b.Fatal(arguments, said.String())
		}
		return string(output), 1000 * elapsed.Seconds(), used / 1e6
	}
	var ours, theirs []float64
	var memory float64
	for range 11 {
		got, ourTime, used := run(file, program, "solve")
		want, theirTime, _ := run(file, scanf)
		if got != want {
			b.Fatalf("risers solve printed %q, and the C program %q", got, want)
		}
		ours, theirs, memory = append(ours, ourTime), append(theirs, theirTime), max(memory, used)
	}
	r.figure("`risers solve` on 2,000,000 columns, and C with `scanf`", "# ms, # ms", median(ours), median(theirs))
	r.target("`risers solve` time, to C", median(ours)/median(theirs), 0.4, "×")
	r.target("`risers solve` memory", memory, 32, "MB")

	heights := testkit.Random(2_000_000, 2e9)
	for i := range heights {
		heights[i] -= 1e9
	}
	signed := testkit.Write(b, "signed.in", input.AsJudge(heights))
	var ratios []float64
	for range 11 {
		_, ourTime, _ := run(signed, program, "solve", "--story", "ground")
		_, theirTime, _ := run(signed, scanf)
		ratios = append(ratios, ourTime/theirTime)
	}
	r.target("`risers solve --story ground` time, to C reading the same", median(ratios), 0.4, "×")

	for _, other := range otherTexts {
		write := func(times int) string {
			return testkit.Write(b, "other.txt", other.before+strings.Repeat(other.repeated, times)+other.after)
		}
		whole, quarter := write(other.times), write(other.times/4)
		var times, growths []float64
		for range 5 { // in turns, since the machine's own speed drifts
			_, wholeTime, used := run(whole, program, "solve")
			_, quarterTime, _ := run(quarter, program, "solve")
			_, judgeTime, _ := run(file, program, "solve")
			times, growths, memory = append(times, wholeTime/judgeTime), append(growths, wholeTime/quarterTime), used
		}
		r.figure("`risers solve` on "+other.name+", to a judge's line", "# ×, # MB", median(times), memory)
		r.target("The same, to a quarter of it", median(growths), 6, "×")
	}
}

// otherTexts are the other forms that a large input comes in, and large texts that are refused.
var otherTexts = []struct {
	name, before, repeated, after string
	times                         int
}{
	{"a column of 2,000,000", "", "123456789\r\n", "", 2_000_000},
	{"an array of 2,000,000", "target = [", "123456789,", "]", 2_000_000},
	{"an array of 2,000,000, one on each line", "[\n", "  123456789,\n", "]", 2_000_000},
	{"a table of 2,000,000 rows", "name,height\n", "Tower,120\n", "", 2_000_000},
	{"1,000,000 small cases", "", "2\n10 20\n", "", 1_000_000},
	{"100,000 labelled arrays", "", "Input: target = [1,2,3]\nOutput: 3\n", "", 100_000},
	{"57 MiB of `[`", "", "[", "", 57 << 20},
	{"a log of 1,000,000 lines", "", "[info] 2026-01-02 12:00:01 request served in 12 ms (cache: miss)\n", "", 1_000_000},
}

// meter counts the bytes that cross its connections, in both directions.
type meter struct {
	net.Listener
	bytes atomic.Int64
}

type meteredConn struct {
	net.Conn
	meter *meter
}

func (m *meter) Accept() (net.Conn, error) {
	conn, err := m.Listener.Accept()
	return meteredConn{conn, m}, err
}

func (m *meter) count(n int, err error) (int, error) {
	m.bytes.Add(int64(n))
	return n, err
}

func (c meteredConn) Read(into []byte) (int, error)  { return c.meter.count(c.Conn.Read(into)) }
func (c meteredConn) Write(from []byte) (int, error) { return c.meter.count(c.Conn.Write(from)) }

func measureWire(b *testing.B, r *report) {
	target, _ := url.Parse(served)
	visitTwice := func(encoding string) (firstMB, secondKB, wasmAgain float64) {
		var wasmRequests atomic.Int64
		proxy := httputil.NewSingleHostReverseProxy(target)
		front := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
			request.Header.Set("Accept-Encoding", encoding)
			if path.Ext(request.URL.Path) == ".wasm" {
				wasmRequests.Add(1)
			}
			proxy.ServeHTTP(w, request)
		}))
		wire := &meter{Listener: front.Listener}
		front.Listener = wire
		front.Start()
		defer front.Close()
		p := newTab(b)
		visit := func() (bytes, wasm float64) {
			p.visit(front.URL)
			p.until(keptOffline)
			p.settle()
			return float64(wire.bytes.Swap(0)), float64(wasmRequests.Swap(0))
		}
		first, _ := visit()
		second, wasmAgain := visit()
		return first / 1e6, second / 1e3, wasmAgain
	}
	first, second, wasmAgain := visitTwice("br")
	gzipped, _, _ := visitTwice("gzip")
	r.target("First visit, with brotli", first, 1.7, "MB")
	r.figure("First visit, with gzip", "# MB", gzipped)
	r.figure("Second visit", "# kB", second)
	r.target("Second visit, wasm", wasmAgain, 0, "requests")
}
