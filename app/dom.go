package app

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

func window() app.Value        { return app.Window() }
func document() app.Value      { return window().Get("document") }
func byID(id string) app.Value { return app.Window().GetElementByID(id) }

// attempt reports whether JavaScript let a call through. Its exceptions arrive as panics.
func attempt(call func()) (succeeded bool) {
	defer func() { succeeded = recover() == nil }()
	call()
	return
}

// callback returns a JavaScript function that runs handle on go-app's
// goroutine, so that it cannot change the session during a render. That is still within
// the event, where preventDefault works. It renders nothing unless handle asks.
func (u *ui) callback(handle func(argument app.Value)) app.Func {
	return app.FuncOf(func(_ app.Value, arguments []app.Value) any {
		u.ctx.Dispatch(func(ctx app.Context) {
			ctx.PreventUpdate()
			handle(append(arguments, app.Undefined())[0])
		})
		return nil
	})
}

func (u *ui) once(handle func(argument app.Value)) app.Func {
	var function app.Func
	function = u.callback(func(argument app.Value) {
		function.Release()
		handle(argument)
	})
	return function
}

// listen handles an event for the life of the page.
func (u *ui) listen(target app.Value, event string, handle func(event app.Value)) {
	target.Call("addEventListener", event, u.callback(handle), map[string]any{"passive": false})
}

// listenClosely is listen for the event that drives a drag. While go-app has
// nothing to render, it skips the trip through go-app's goroutine and timer.
func (u *ui) listenClosely(target app.Value, event string, handle func(event app.Value)) {
	inTurn := u.callback(handle)
	target.Call("addEventListener", event, app.FuncOf(func(_ app.Value, events []app.Value) any {
		if u.rendersDue > 0 {
			inTurn.Invoke(events[0])
		} else {
			handle(events[0])
		}
		return nil
	}))
}

func (u *ui) after(wait time.Duration, run func()) {
	window().Call("setTimeout", u.once(func(app.Value) { run() }), wait.Milliseconds())
}

// afterFrame waits until what is in the DOM is on screen. A hidden tab has no frames.
func (u *ui) afterFrame(run func()) {
	if document().Get("hidden").Bool() {
		run()
		return
	}
	window().Call("requestAnimationFrame", u.once(func(app.Value) { u.after(0, run) }))
}

// await goes on once a promise settles. go-app's Then has no branch for failure.
func (u *ui) await(promise app.Value, settled func(result app.Value, succeeded bool)) {
	promises := window().Get("Promise")
	promises.Call("allSettled", []any{promise}).Call("then", u.once(func(outcomes app.Value) {
		if outcome := outcomes.Index(0); outcome.Get("status").String() == "fulfilled" {
			settled(outcome.Get("value"), true)
		} else {
			settled(outcome.Get("reason"), false)
		}
	}))
}

// within reports whether an event happened inside an element that matches a selector.
func within(event app.Value, selector string) bool {
	target := event.Get("target")
	return target.Get("closest").Truthy() && target.Call("closest", selector).Truthy()
}

func toBytesArray(content []byte) app.Value {
	array := window().Get("Uint8Array").New(len(content))
	app.CopyBytesToJS(array, content)
	return array
}
