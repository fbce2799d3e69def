//go:build e2e && bench

package e2e

import (
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"strconv"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/systeminfo"
	"github.com/chromedp/chromedp"

	"github.com/risers/risers/internal/input"
	"github.com/risers/risers/internal/testkit"
	"github.com/risers/risers/internal/text"
)

// dragHeights fill half the scale, so that every move above them changes the answer.
func dragHeights(columns int) []int64 {
	heights := testkit.Random(columns, 5e8)
	heights[0] = 1e9
	return heights
}

func servePeers(b *testing.B) (url string) {
	folder := b.TempDir()
	install := exec.Command("npm", "install", "--prefix", folder, "--ignore-scripts", "--no-audit", "--no-fund",
		"uplot@1.6.32", "chart.js@4.6.3", "chartjs-plugin-dragdata@2.3.1")
	if output, err := install.CombinedOutput(); err != nil {
		b.Fatalf("the peers come from npm: %v\n%s", err, output)
	}
	routes := http.NewServeMux()
	routes.Handle("/node_modules/", http.FileServer(http.Dir(folder)))
	routes.HandleFunc("/peer", func(w http.ResponseWriter, r *http.Request) { http.ServeFile(w, r, "testdata/peer.html") })
	routes.HandleFunc("/heights", func(w http.ResponseWriter, r *http.Request) {
		columns, _ := strconv.Atoi(r.FormValue("n"))
		io.WriteString(w, "["+input.Join(dragHeights(columns), ',')+"]")
	})
	server := httptest.NewServer(routes)
	b.Cleanup(server.Close)
	return server.URL + "/peer"
}

func timedTab(b *testing.B) tab { return newTab(b, testkit.Read(b, "testdata/stopwatch.js")) }

// browserCPU is the milliseconds that each of the browser's processes has used.
func (p tab) browserCPU() map[int64]float64 {
	info, err := chromedp.CallBrowser(p.ctx, systeminfo.GetProcessInfo, cdp.Empty{})
	p.check(err)
	used := map[int64]float64{}
	for _, process := range info.ProcessInfo {
		used[process.ID] = 1000 * process.CPUTime
	}
	return used
}

// cpuDuring sums over processes one by one, since one may end meanwhile.
func (p tab) cpuDuring(work func()) (milliseconds float64) {
	before := p.browserCPU()
	work()
	for id, used := range p.browserCPU() {
		milliseconds += used - before[id]
	}
	return milliseconds
}

// settle waits for the browser to finish what loading started.
func (p tab) settle() {
	p.poll(func() (string, bool) {
		return "the browser never went idle", p.cpuDuring(func() { time.Sleep(800 * time.Millisecond) }) <= 20
	})
}

type dragCost struct{ lag, cpu float64 }

// timeDrag moves one column up and down, with a pause before each move so that none queues behind the last.
func (p tab) timeDrag(moves int) dragCost {
	p.settle()
	pressed, low, high := p.inChart(0.51, 0.02), p.inChart(0.51, 0.55), p.inChart(0.51, 0.95)
	p.mouse().down(pressed)
	move := func(step int) float64 {
		p.eval("armStopwatch()")
		time.Sleep(40*time.Millisecond + rand.N(17*time.Millisecond))
		p.mouse().move(point{low.x, low.y + (high.y-low.y)*float64(step%10)/10})
		return p.number("lag")
	}
	for step := range min(10, moves/4) {
		move(9 - step)
	}
	var lags []float64
	cpu := p.cpuDuring(func() {
		for step := range moves {
			lags = append(lags, move(step+1))
		}
	})
	p.mouse().up(low)
	return dragCost{median(lags), cpu / float64(moves)}
}

func measureDrags(b *testing.B, r *report) {
	peers := servePeers(b)
	drag := func(with string, columns, moves int) (cost dragCost) {
		b.Run(fmt.Sprint(with, "-", columns), func(b *testing.B) {
			p := timedTab(b)
			if with == "Risers" {
				p.visit(served)
				p.openHeights(dragHeights(columns))
				p.mentions("#notice", text.Number(columns)+" heights")
			} else {
				p.visit(fmt.Sprintf("%s?with=%s&n=%d", peers, with, columns))
			}
			cost = p.timeDrag(moves)
			r.figure(fmt.Sprintf("Drag step, %s columns: %s", text.Number(columns), with), "lag # ms, CPU # ms", cost.lag, cost.cpu)
		})
		return cost
	}
	floor := drag("number", 50, 150)
	small, smallChartJS := drag("Risers", 50, 150), drag("chartjs-bars", 50, 150)
	full, uPlot := drag("Risers", 200_000, 150), drag("uplot", 200_000, 150)
	bars, line := drag("chartjs-bars", 200_000, 9), drag("chartjs-line", 200_000, 9)
	huge := drag("Risers", 2_000_000, 150)

	r.target("Lag at 200,000, to uPlot", full.lag/uPlot.lag, 0.6, "×")
	r.target("Lag at 200,000, to Chart.js as bars", full.lag/bars.lag, 0.01, "×")
	r.target("Lag at 200,000, to Chart.js as a filled line", full.lag/line.lag, 0.01, "×")
	r.target("CPU at 200,000, to uPlot", full.cpu/uPlot.cpu, 1, "×")
	r.target("Lag at 50, to Chart.js", small.lag/smallChartJS.lag, 1, "×")
	r.target("Lag at 2,000,000, to 200,000", huge.lag/full.lag, 2, "×")
	r.target("Lag at 200,000, to a page that only changes a number (an aim)", full.lag/floor.lag, 1.5, "×")
}
