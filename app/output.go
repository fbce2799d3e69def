package app

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/risers/risers/internal/text"
)

// copy puts text on the clipboard. Plain http has no clipboard API, but still has the old command.
func (u *ui) copy(content string, done func(copied bool)) {
	var writing app.Value
	if !attempt(func() { writing = window().Get("navigator").Get("clipboard").Call("writeText", content) }) {
		done(copyByCommand(content))
		return
	}
	u.await(writing, func(_ app.Value, succeeded bool) {
		u.do(func() { done(succeeded || copyByCommand(content)) })
	})
}

func copyByCommand(content string) (copied bool) {
	fill := app.FuncOf(func(_ app.Value, events []app.Value) any {
		events[0].Get("clipboardData").Call("setData", "text/plain", content)
		events[0].Call("preventDefault")
		return nil
	})
	defer fill.Release()
	document().Call("addEventListener", "copy", fill)
	defer document().Call("removeEventListener", "copy", fill)
	attempt(func() { copied = document().Call("execCommand", "copy").Truthy() })
	return copied
}

// copyOrSave copies text, or downloads it where the browser forbids that.
func (u *ui) copyOrSave(name, content string) {
	u.copy(content, func(copied bool) {
		if copied {
			u.flash(u.Say(text.Copied))
			return
		}
		u.save(name, []byte(content))
		u.flash(u.Say(text.SavedInstead, name))
	})
}

func blobOf(content []byte, mediaType string) app.Value {
	return window().Get("Blob").New([]any{toBytesArray(content)}, map[string]any{"type": mediaType})
}

// save downloads a file. With a vaguer type, browsers add ".txt" to its name.
func (u *ui) save(name string, content []byte) {
	u.saveBlob(name, blobOf(content, "application/octet-stream"))
}

func (u *ui) saveBlob(name string, blob app.Value) {
	anchor := document().Call("createElement", "a")
	anchor.Set("href", u.temporaryURL(blob))
	anchor.Set("download", name)
	anchor.Call("click")
}

func (u *ui) temporaryURL(blob app.Value) app.Value {
	url := window().Get("URL").Call("createObjectURL", blob)
	u.after(time.Minute, func() { window().Get("URL").Call("revokeObjectURL", url) })
	return url
}
