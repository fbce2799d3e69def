//go:build e2e && bench

package e2e

import (
	"fmt"
	"io"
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
		return "the browser never went idle", p.cpuDuring(func() { time.Sleep(500 * time.Millisecond) }) <= 30
	})
}

// idlePause outlasts the frames that follow a change. With a shorter one, every
// page's lag is mostly the wait for the display's next refresh.
const idlePause = 120 * time.Millisecond

// contender is a page with one column held under the mouse.
type contender struct {
	tab
	name      string
	low, high point
	perRound  int
	lags      []float64
	cpuUsed   float64
}

func (c *contender) move(pause time.Duration, step int) (lag float64) {
	c.eval("armStopwatch()")
	time.Sleep(pause)
	c.mouse().move(point{c.low.x, c.low.y + (c.high.y-c.low.y)*float64(step%10)/10})
	return c.number("lag")
}

func (c *contender) playRound() {
	c.cpuUsed += c.cpuDuring(func() {
		for range c.perRound {
			c.lags = append(c.lags, c.move(idlePause, len(c.lags)+1))
		}
		time.Sleep(idlePause)
	})
}

func (c *contender) lag() float64 { return median(c.lags) }
func (c *contender) cpu() float64 { return c.cpuUsed / float64(len(c.lags)) }

func measureDrags(b *testing.B, r *report) {
	const rounds = 10
	peers := servePeers(b)
	var all []*contender
	enter := func(with string, columns, perRound int) *contender {
		p := timedTab(b)
		if with == "Risers" {
			p.visit(served)
			p.openHeights(dragHeights(columns))
			p.mentions("#notice", text.Number(columns)+" heights")
		} else {
			p.visit(fmt.Sprintf("%s?with=%s&n=%d", peers, with, columns))
		}
		p.settle()
		c := &contender{tab: p, name: with + ", " + text.Number(columns) + " columns", perRound: perRound}
		c.low, c.high = p.inChart(0.51, 0.55), p.inChart(0.51, 0.95)
		p.mouse().down(p.inChart(0.51, 0.02))
		for step := range 2 * perRound { // to warm up
			c.move(0, step+3)
		}
		all = append(all, c)
		return c
	}
	floor := enter("number", 50, 20)
	small, smallChartJS := enter("Risers", 50, 20), enter("chartjs-bars", 50, 20)
	full, uPlot := enter("Risers", 200_000, 20), enter("uplot", 200_000, 20)
	bars, line := enter("chartjs-bars", 200_000, 1), enter("chartjs-line", 200_000, 1)
	huge := enter("Risers", 2_000_000, 20)

	// Taking turns spreads the machine's own ups and downs over all of them.
	for range rounds {
		for _, c := range all {
			c.settle() // or it would be charged for the last one's garbage
			c.playRound()
		}
	}
	for _, c := range all {
		r.figure("Drag step: "+c.name, "lag # ms, CPU # ms", c.lag(), c.cpu())
	}
	r.target("Lag at 200,000, to uPlot", full.lag()/uPlot.lag(), 0.6, "×")
	r.target("Lag at 200,000, to Chart.js as bars", full.lag()/bars.lag(), 0.01, "×")
	r.target("Lag at 200,000, to Chart.js as a filled line", full.lag()/line.lag(), 0.01, "×")
	r.target("CPU at 200,000, to uPlot", full.cpu()/uPlot.cpu(), 1, "×")
	r.target("Lag at 50, to Chart.js", small.lag()/smallChartJS.lag(), 1, "×")
	r.target("Lag at 2,000,000, to 200,000", huge.lag()/full.lag(), 2, "×")
	r.target("Lag at 200,000, to a page that only changes a number (an aim)", full.lag()/floor.lag(), 1.5, "×")
}
