package app

import (
	"strconv"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

func window() app.Value   { return app.Window() }
func document() app.Value { return window().Get("document") }
func root() app.Value     { return document().Get("documentElement") }
func currentHref() string { return window().Get("location").Get("href").String() }

func find(inside app.Value, selector string) app.Value { return inside.Call("querySelector", selector) }

func valueOf(event app.Value) string { return event.Get("target").Get("value").String() }

// numberIn parses a data attribute of an event's target as a number. It returns -1 if there is none.
func numberIn(event app.Value, name string) int {
	number, err := strconv.Atoi(event.Get("target").Get("dataset").Get(name).String())
	if err != nil {
		return -1
	}
	return number
}

// tryJS runs a call into JavaScript, and reports whether it finished without throwing. Go sees exceptions as panics.
func tryJS(call func()) (succeeded bool) {
	defer func() { succeeded = recover() == nil }()
	call()
	return
}

// callback returns a JavaScript function that runs handle on go-app's goroutine, so that one handler never runs inside
// another. The handler still runs during the event, so preventDefault works. go-app does not render afterwards unless
// the handler asks for that.
func (h *host) callback(handle func(argument app.Value)) app.Func {
	return app.FuncOf(func(_ app.Value, arguments []app.Value) any {
		h.ctx.Dispatch(func(ctx app.Context) {
			ctx.PreventUpdate()
			handle(append(arguments, app.Undefined())[0])
		})
		return nil
	})
}

func (h *host) once(handle func(argument app.Value)) app.Func {
	var function app.Func
	function = h.callback(func(argument app.Value) {
		function.Release()
		handle(argument)
	})
	return function
}

// listen handles an event for the life of the page.
func (h *host) listen(target app.Value, event string, handle func(event app.Value)) {
	target.Call("addEventListener", event, h.callback(handle), map[string]any{"passive": false})
}

func (h *host) onResize(element app.Value, handle func()) {
	window().Get("ResizeObserver").New(h.callback(func(app.Value) { handle() })).Call("observe", element)
}

func (h *host) after(wait time.Duration, run func()) {
	window().Call("setTimeout", h.once(func(app.Value) { run() }), wait.Milliseconds())
}

// afterFrame calls run once the browser has painted the current DOM. A hidden tab is never painted, so there it calls
// run at once.
func (h *host) afterFrame(run func()) {
	if document().Get("hidden").Bool() {
		run()
		return
	}
	window().Call("requestAnimationFrame", h.once(func(app.Value) { h.after(0, run) }))
}

// await calls settled when a promise is fulfilled or rejected. go-app's Then cannot handle a rejection.
func (h *host) await(promise app.Value, settled func(result app.Value, succeeded bool)) {
	promises := window().Get("Promise")
	promises.Call("allSettled", []any{promise}).Call("then", h.once(func(outcomes app.Value) {
		if outcome := outcomes.Index(0); outcome.Get("status").String() == "fulfilled" {
			settled(outcome.Get("value"), true)
		} else {
			settled(outcome.Get("reason"), false)
		}
	}))
}

// closest finds the element around an event's target that matches a selector, or null.
func closest(event app.Value, selector string) app.Value {
	target := event.Get("target")
	if !target.Get("closest").Truthy() { // The target may be the document, which has no closest method.
		return app.Null()
	}
	return target.Call("closest", selector)
}

func within(event app.Value, selector string) bool { return closest(event, selector).Truthy() }

func toBytesArray(content []byte) app.Value {
	array := window().Get("Uint8Array").New(len(content))
	app.CopyBytesToJS(array, content)
	return array
}

// fromBytesArray returns nil for anything but a Uint8Array.
func fromBytesArray(array app.Value) (content []byte) {
	if array.InstanceOf(window().Get("Uint8Array")) {
		content = make([]byte, array.Length())
		app.CopyBytesToGo(content, array)
	}
	return content
}

func scrollIntoView(element app.Value, block string) {
	element.Call("scrollIntoView", map[string]any{"block": block})
}
