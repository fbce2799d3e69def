//go:build e2e && bench

package e2e

import (
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/performance"
	"github.com/chromedp/chromedp"
)

// A steady drag is what a phone's user feels: the pointer moves in every frame, on a slow processor.
const (
	slowdown   = 4
	steadyTime = 2 * time.Second
	frameTime  = time.Second / 60
)

// mainThreadTime is the milliseconds that the page's main thread has spent in tasks of any kind: script, style, layout and paint.
func (p tab) mainThreadTime() float64 {
	for _, metric := range call(p, performance.GetMetrics, cdp.Empty{}).Metrics {
		if metric.Name == "TaskDuration" {
			return 1000 * metric.Value
		}
	}
	p.Fatal("the browser does not report TaskDuration")
	return 0
}

// dragSteadily sends 60 moves a second without waiting for the page, as a finger does. The browser hands the page at
// most one move in a frame, so the moves that arrive are the frames in which the bar moved.
func (c *contender) dragSteadily() (framesPerSecond, millisecondsPerMove float64) {
	call(c.tab, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: slowdown})
	defer call(c.tab, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: 1})
	c.eval("movesSeen = 0")
	busy, began, ticks := c.mainThreadTime(), time.Now(), time.Tick(frameTime)
	var sending sync.WaitGroup
	for step := 0; time.Since(began) < steadyTime; step++ {
		<-ticks
		at := c.place(step)
		sending.Go(func() {
			// A move that fails never arrives, which shows in the frame rate.
			chromedp.Call(c.ctx, input.DispatchMouseEvent, input.DispatchMouseEventParams{
				Type: input.DispatchMouseEventTypeMouseMoved, X: at.x, Y: at.y, Button: input.MouseButtonLeft, Buttons: 1,
			})
		})
	}
	sending.Wait()
	elapsed, moves := time.Since(began), c.number("movesSeen")
	return moves / elapsed.Seconds(), (c.mainThreadTime() - busy) / moves
}

func measureSteadyDrags(b *testing.B, r *report) {
	const rounds = 11
	peers := servePeers(b)
	number, chartJS := enterPeer(b, peers, "number", 50, movesPerRound), enterPeer(b, peers, "chartjs-bars", 50, movesPerRound)
	uPlot := enterPeer(b, peers, "uplot", 200_000, movesPerRound)
	// Each of Risers' pages has a peer, and an aim for its share of the peer's time. Those with no aim have 0.
	comparisons := []struct {
		risers, peer *contender
		aim          float64
	}{
		{enterFirstScreen(b, "Risers, the first screen, ten units a second", 30), number, 1.3},
		{enterFirstScreen(b, "Risers, the first screen, a unit each move", 5), number, 1.3},
		{enterRisers(b, "", 50), chartJS, 0.85},
		{enterRisers(b, withBricks, 50), chartJS, 0},
		{enterRisers(b, "", 200_000), uPlot, 0.7},
		{enterRisers(b, withBricks, 200_000), uPlot, 0},
		{enterRisers(b, "", 2_000_000), uPlot, 0.7},
		{enterRisers(b, withBricks, 2_000_000), uPlot, 0},
	}
	var contenders []*contender
	for _, c := range comparisons {
		if !slices.Contains(contenders, c.peer) {
			contenders = append(contenders, c.peer)
		}
		contenders = append(contenders, c.risers)
	}
	frames, times := map[*contender][]float64{}, map[*contender][]float64{}
	for _, c := range contenders {
		call(c.tab, performance.Enable, performance.EnableParams{})
	}
	for range rounds {
		for _, c := range contenders {
			c.settle()
			perSecond, perMove := c.dragSteadily()
			frames[c], times[c] = append(frames[c], perSecond), append(times[c], perMove)
		}
	}
	for _, c := range contenders {
		r.figure("Steady drag: "+c.name, "# frames a second, main thread # ms a move", median(frames[c]), median(times[c]))
	}
	for _, c := range comparisons {
		name, ratio := c.risers.name+", to "+c.peer.name, median(times[c.risers])/median(times[c.peer])
		if c.aim > 0 {
			r.target(name, ratio, c.aim, "×")
		} else {
			r.figure(name, "# ×", ratio)
		}
	}
}
