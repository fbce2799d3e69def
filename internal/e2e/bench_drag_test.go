//go:build e2e && bench

package e2e

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/systeminfo"
	"github.com/chromedp/chromedp"

	"github.com/risers/risers/internal/draw/chart"
	"github.com/risers/risers/internal/format/input"
	"github.com/risers/risers/internal/problem/skyline"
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

const movesPerRound = 20

// contender is a page with one column held under the mouse.
type contender struct {
	tab
	name      string
	low, high point
	places    int // how many the pointer visits between them
	perRound  int
	lags      []float64
	cpus      []float64 // a move, in each round
}

// place is where the pointer is at a step of the drag.
func (c *contender) place(step int) point {
	return point{c.low.x, c.low.y + (c.high.y-c.low.y)*float64(step%c.places)/float64(c.places)}
}

func (c *contender) move(pause time.Duration, step int) (lag float64) {
	c.eval("armStopwatch()")
	time.Sleep(pause)
	c.mouse().move(c.place(step))
	return c.number("lag")
}

func (c *contender) playRound() {
	used := c.cpuDuring(func() {
		for range c.perRound {
			c.lags = append(c.lags, c.move(idlePause, len(c.lags)+1))
		}
		time.Sleep(idlePause)
	})
	c.cpus = append(c.cpus, used/float64(c.perRound))
}

func (c *contender) lag() float64 { return median(c.lags) }
func (c *contender) cpu() float64 { return median(c.cpus) }

// enterFirstScreen drags the sixth tower between 0 and 4, in some number of moves. With five, each changes the answer.
func enterFirstScreen(b *testing.B, name string, places int) *contender {
	p := timedTab(b)
	p.visit(served)
	p.settle()
	c := &contender{tab: p, name: name, perRound: movesPerRound, low: p.cell(6, 8, 0), high: p.cell(6, 8, 5), places: places}
	c.mouse().down(p.cell(6, 8, 2))
	if places == 5 {
		c.warmUp()
	}
	return c
}

// withBricks opens the step of Why that draws the bricks and Δ.
const withBricks = "#story=blocks&why=4"

func enterRisers(b *testing.B, fragment string, columns int) *contender {
	p := timedTab(b)
	p.visit(served + fragment)
	p.openHeights(dragHeights(columns))
	p.mentions("#notice", text.Number(columns)+" heights")
	name := "Risers"
	if fragment == withBricks {
		name += " with bricks and Δ"
		p.until("$('#delta svg path')")
	}
	c := newContender(p, name, columns, movesPerRound)
	// A drag in Risers is relative, so the bar is taken by its top to follow the pointer as the peers' do.
	foot := p.inChart(0.51, 0.02)
	p.mouse().drag(foot, foot)
	c.mouse().down(p.inChart(0.51, p.number("$('#chart').ariaValueNow / topOfScale()")))
	return c.warmUp()
}

func enterPeer(b *testing.B, peers, with string, columns, perRound int) *contender {
	p := timedTab(b)
	p.visit(fmt.Sprintf("%s?with=%s&n=%d", peers, with, columns))
	c := newContender(p, with, columns, perRound)
	c.mouse().down(p.inChart(0.51, 0.02))
	return c.warmUp()
}

func newContender(p tab, name string, columns, perRound int) *contender {
	p.settle()
	name += ", " + text.Number(columns) + " columns"
	return &contender{tab: p, name: name, perRound: perRound, places: 10, low: p.inChart(0.51, 0.55), high: p.inChart(0.51, 0.95)}
}

// enterGround is for as many columns on both sides of the axis, in the top fifth of whose scale every move changes the answer.
func enterGround(b *testing.B, columns int) *contender {
	heights := testkit.Random(columns, 1e9)
	for i := range heights {
		heights[i] -= 5e8
	}
	heights[0], heights[1] = 1e9, -1e9
	p := timedTab(b)
	p.visit(served + "#story=ground")
	p.openHeights(heights)
	p.mentions("#notice", text.Number(columns)+" heights")
	p.settle()
	c := &contender{tab: p, name: "Risers in Ground, " + text.Number(columns) + " columns", perRound: movesPerRound, places: 10, low: p.inChart(0.51, 0.75), high: p.inChart(0.51, 0.97)}
	p.mouse().drag(c.low, c.low)
	top := float64(chart.ScaleFor(skyline.Extent{Min: -1e9, Max: 1e9}, true).Top)
	c.mouse().down(p.inChart(0.51, (p.number("$('#chart').ariaValueNow")+top)/(2*top)))
	return c.warmUp()
}

// warmUp moves until the page has warmed to it, and checks that each move changes the answer.
func (c *contender) warmUp() *contender {
	for step := range 2 * c.perRound {
		c.move(0, step+3)
	}
	return c
}

// race has the contenders take turns, which spreads the machine's own ups and downs over all of them.
func race(r *report, contenders ...*contender) {
	const rounds = 9
	for range rounds {
		for _, c := range contenders {
			c.settle() // or it would be charged for the last one's garbage
			c.playRound()
		}
	}
	for _, c := range contenders {
		r.figure("Drag step: "+c.name, "lag # ms, CPU # ms (# to #)", c.lag(), c.cpu(), slices.Min(c.cpus), slices.Max(c.cpus))
	}
}

func measureDrags(b *testing.B, r *report) {
	peers := servePeers(b)
	var full *contender
	b.Run("quick", func(b *testing.B) {
		floor, first := enterPeer(b, peers, "number", 50, movesPerRound), enterFirstScreen(b, "Risers, the first screen", 5)
		small, smallChartJS := enterRisers(b, "", 50), enterPeer(b, peers, "chartjs-bars", 50, movesPerRound)
		full = enterRisers(b, "", 200_000)
		uPlot, huge := enterPeer(b, peers, "uplot", 200_000, movesPerRound), enterRisers(b, "", 2_000_000)
		ground := enterGround(b, 200_000)
		race(r, floor, first, small, enterRisers(b, withBricks, 50), smallChartJS, full, enterRisers(b, withBricks, 200_000), ground, uPlot, huge)
		r.target("Lag on the first screen, to a page that only changes a number", first.lag()/floor.lag(), 3, "×")
		r.target("Lag at 200,000, to uPlot", full.lag()/uPlot.lag(), 0.6, "×")
		r.target("Lag at 200,000 in Ground, to uPlot", ground.lag()/uPlot.lag(), 0.6, "×")
		r.target("CPU at 200,000, to uPlot", full.cpu()/uPlot.cpu(), 1, "×")
		r.target("Lag at 50, to Chart.js", small.lag()/smallChartJS.lag(), 1, "×")
		r.target("Lag at 2,000,000, to 200,000", huge.lag()/full.lag(), 2, "×")
	})
	// Apart, since collecting their large heaps takes seconds from whoever is playing.
	b.Run("slow", func(b *testing.B) {
		if full == nil {
			b.Skip("there is no quick run to compare with")
		}
		bars, line := enterPeer(b, peers, "chartjs-bars", 200_000, 1), enterPeer(b, peers, "chartjs-line", 200_000, 1)
		race(r, bars, line)
		r.target("Lag at 200,000, to Chart.js as bars", full.lag()/bars.lag(), 0.01, "×")
		r.target("Lag at 200,000, to Chart.js as a filled line", full.lag()/line.lag(), 0.01, "×")
	})
}
