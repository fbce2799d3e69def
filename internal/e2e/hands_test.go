//go:build e2e

package e2e

import (
	"fmt"
	"strings"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	inputs "github.com/risers/risers/internal/format/input"
	"github.com/risers/risers/internal/testkit"
)

// The protocol's modifier bits.
const (
	control = 2
	shift   = 8
)

type point struct{ x, y float64 }

// inChart is a point by its shares of the chart's width and height, from the bottom left.
func (p tab) inChart(across, up float64) (at point) {
	p.Helper()
	fmt.Sscan(p.eval(fmt.Sprintf("((b) => b.x + b.width*%g + ' ' + (b.bottom - b.height*%g))(box('#chart'))", across, up)), &at.x, &at.y)
	return at
}

// cell is the middle of a column, counted from 1, at a height.
func (p tab) cell(column, of int, height float64) point {
	p.Helper()
	return p.inChart((float64(column)-0.5)/float64(of), height/p.number("topOfScale()"))
}

// mouse is a mouse or a pen.
type mouse struct {
	tab
	kind input.DispatchMouseEventPointerType
}

func (p tab) mouse() mouse { return mouse{p, input.DispatchMouseEventPointerTypeMouse} }

func (m mouse) send(what input.DispatchMouseEventType, at point, button input.MouseButton, buttons int64) {
	m.Helper()
	call(m.tab, input.DispatchMouseEvent, input.DispatchMouseEventParams{
		Type: what, X: at.x, Y: at.y, Button: button, Buttons: buttons, ClickCount: 1, PointerType: m.kind,
	})
}

func (m mouse) hover(at point) {
	m.send(input.DispatchMouseEventTypeMouseMoved, at, input.MouseButtonNone, 0)
}
func (m mouse) down(at point) {
	m.send(input.DispatchMouseEventTypeMousePressed, at, input.MouseButtonLeft, 1)
}
func (m mouse) move(at point) {
	m.send(input.DispatchMouseEventTypeMouseMoved, at, input.MouseButtonLeft, 1)
}
func (m mouse) up(at point) {
	m.send(input.DispatchMouseEventTypeMouseReleased, at, input.MouseButtonLeft, 0)
}

func (m mouse) drag(from, to point) {
	m.down(from)
	m.move(to)
	m.up(to)
}

func (p tab) wheel(at point, down float64, modifiers int64) {
	call(p, input.DispatchMouseEvent, input.DispatchMouseEventParams{
		Type: input.DispatchMouseEventTypeMouseWheel, X: at.x, Y: at.y, DeltaY: down, Modifiers: modifiers,
		DeltaX: 0.001, // the protocol requires it, and a 0 is not sent
	})
}

func (p tab) middleOf(selector string) (at point) {
	p.Helper()
	p.await(fmt.Sprintf("reach(%q)", selector), "it within reach", func(place string) bool {
		_, err := fmt.Sscan(place, &at.x, &at.y)
		return err == nil
	})
	return at
}

func (p tab) click(selectors ...string) {
	p.Helper()
	for _, selector := range selectors {
		p.clickAtTime(p.middleOf(selector), false, p.later())
	}
}

// later is the time of a click that is no part of a double click, however soon the test sends it.
func (p tab) later() time.Time {
	*p.skipped += time.Second
	return time.Now().Add(*p.skipped)
}

func (p tab) clickAtTime(at point, byFinger bool, when time.Time) {
	p.Helper()
	stamp := input.TimeSinceEpoch(float64(when.UnixMilli()) / 1000)
	if byFinger {
		call(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: touchStart, TouchPoints: []*input.TouchPoint{{X: at.x, Y: at.y}}, Timestamp: stamp})
		call(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: touchEnd, TouchPoints: []*input.TouchPoint{}, Timestamp: stamp})
		return
	}
	for _, what := range []input.DispatchMouseEventType{input.DispatchMouseEventTypeMousePressed, input.DispatchMouseEventTypeMouseReleased} {
		call(p, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: what, X: at.x, Y: at.y, Button: input.MouseButtonLeft, ClickCount: 1, Timestamp: stamp})
	}
}

// pick selects a column, counted from 1.
func (p tab) pick(column, of int) {
	p.Helper()
	at := p.cell(column, of, 0.5)
	p.mouse().drag(at, at)
}

// raise adds 1 to the selected column, or else to the tallest.
func (p tab) raise() {
	p.focus("#chart")
	p.press("ArrowUp")
}

func (p tab) tap(at point) {
	p.touch(touchStart, at)
	p.touch(touchEnd)
}

// touch says where all the fingers now are.
func (p tab) touch(what input.DispatchTouchEventType, fingers ...point) {
	points := []*input.TouchPoint{}
	for i, finger := range fingers {
		points = append(points, &input.TouchPoint{X: finger.x, Y: finger.y, ID: new(float64(i))})
	}
	call(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: what, TouchPoints: points})
}

const (
	touchStart  = input.DispatchTouchEventTypeTouchStart
	touchMove   = input.DispatchTouchEventTypeTouchMove
	touchEnd    = input.DispatchTouchEventTypeTouchEnd
	touchCancel = input.DispatchTouchEventTypeTouchCancel
)

func (p tab) swipe(from, to point) {
	p.touch(touchStart, from)
	p.touch(touchMove, point{(from.x + to.x) / 2, (from.y + to.y) / 2})
	p.touch(touchMove, to)
	p.touch(touchEnd)
}

var keyCodes = map[string]int64{"Backspace": 8, "Tab": 9, "Enter": 13, "Escape": 27, " ": 32, "ArrowLeft": 37, "ArrowRight": 39}

func (p tab) keyDown(key string, modifiers int64, commands ...string) {
	event := input.DispatchKeyEventParams{
		Type: input.DispatchKeyEventTypeKeyDown, Key: key, Modifiers: modifiers, WindowsVirtualKeyCode: keyCodes[key], Commands: commands,
	}
	if typed := strings.Replace(key, "Enter", "\r", 1); len([]rune(typed)) == 1 && modifiers&control == 0 {
		event.Text = typed
	}
	call(p, input.DispatchKeyEvent, event)
}

func (p tab) chord(modifiers int64, key string, commands ...string) {
	p.keyDown(key, modifiers, commands...)
	call(p, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyUp, Key: key, WindowsVirtualKeyCode: keyCodes[key]})
}

func (p tab) press(keys ...string) {
	for _, key := range keys {
		p.chord(0, key)
	}
}

// fill replaces a field's text, key by key.
func (p tab) fill(selector, typed string) {
	p.Helper()
	p.click(selector)
	p.chord(control, "a", "selectAll")
	for _, char := range typed {
		p.press(strings.Replace(string(char), "\n", "Enter", 1))
	}
}

func (p tab) focus(selector string) { p.eval(fmt.Sprintf("$(%q).focus()", selector)) }

func (p tab) paste(content string) {
	p.Helper()
	p.allowClipboard()
	p.eval(fmt.Sprintf("realClipboard.writeText(%q)", content))
	p.chord(control, "v", "paste")
}

func (p tab) openFile(path string) {
	p.Helper()
	p.do(chromedp.SetUploadFiles(chromedp.CSS("#file"), []string{path}))
}

func (p tab) openHeights(heights []int64) {
	p.Helper()
	p.openFile(testkit.Write(p, "heights.in", inputs.AsJudge(heights)))
}

func (p tab) drop(paths ...string) {
	for _, what := range []input.DispatchDragEventType{input.DispatchDragEventTypeDragEnter, input.DispatchDragEventTypeDragOver, input.DispatchDragEventTypeDrop} {
		call(p, input.DispatchDragEvent, input.DispatchDragEventParams{
			Type: what, X: 300, Y: 300, Data: &input.DragData{Items: []*input.DragDataItem{}, Files: paths, DragOperationsMask: 1},
		})
	}
}
