package app

import (
	"cmp"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/session"
)

// deliver does what the session has asked of the browser.
func (h *host) deliver(output session.Output) {
	if output.Message != "" && output.Kind != session.Copy {
		h.showToast(output.Message)
	}
	if output.Focus != "" {
		h.focus.next = "#" + string(output.Focus)
	}
	switch output.Kind {
	case session.Download:
		h.download(output.Name, output.Content)
	case session.Picture:
		h.downloadPNG(output)
	case session.Copy:
		h.copyOrDownload(output.Name, output.Content, cmp.Or(output.Message, h.view.Wording.Say(text.Copied)))
	case session.LongRead:
		h.read(output.Text)
	case session.Link:
		h.copy(output.Content, func(copied bool) { h.session.LinkCopied(output.Content, copied) })
	}
}

// copy puts text on the clipboard. Over plain http there is no clipboard API, so it falls back on execCommand.
func (h *host) copy(content string, done func(copied bool)) {
	var writing app.Value
	if !tryJS(func() { writing = window().Get("navigator").Get("clipboard").Call("writeText", content) }) {
		done(copyByCommand(content))
		return
	}
	h.await(writing, func(_ app.Value, succeeded bool) {
		done(succeeded || copyByCommand(content))
		h.show()
	})
}

func copyByCommand(content string) (copied bool) {
	filled := false // Some browsers report success without firing the copy event.
	fill := app.FuncOf(func(_ app.Value, events []app.Value) any {
		filled = true
		events[0].Get("clipboardData").Call("setData", "text/plain", content)
		events[0].Call("preventDefault")
		return nil
	})
	defer fill.Release()
	document().Call("addEventListener", "copy", fill)
	defer document().Call("removeEventListener", "copy", fill)
	tryJS(func() { copied = document().Call("execCommand", "copy").Truthy() })
	return copied && filled
}

// copyOrDownload copies text and says so, or downloads it where the browser forbids copying.
func (h *host) copyOrDownload(name, content, sayCopied string) {
	h.copy(content, func(copied bool) {
		if copied {
			h.showToast(sayCopied)
			return
		}
		h.download(name, content)
		h.showToast(h.view.Wording.Say(text.DownloadInstead, name))
	})
}

func blobOf(content, mediaType string) app.Value {
	return window().Get("Blob").New([]any{toBytesArray([]byte(content))}, map[string]any{"type": mediaType})
}

// download saves a file. Its type is octet-stream, because browsers add ".txt" to the name of a text file.
func (h *host) download(name, content string) {
	h.downloadBlob(name, blobOf(content, "application/octet-stream"))
}

func (h *host) downloadBlob(name string, blob app.Value) {
	anchor := document().Call("createElement", "a")
	anchor.Set("href", h.temporaryURL(blob))
	anchor.Set("download", name)
	anchor.Call("click")
}

func (h *host) temporaryURL(blob app.Value) app.Value {
	url := window().Get("URL").Call("createObjectURL", blob)
	h.after(time.Minute, func() { window().Get("URL").Call("revokeObjectURL", url) })
	return url
}

// downloadPNG has the browser draw an SVG figure, at twice its size to stay sharp.
func (h *host) downloadPNG(figure session.Output) {
	width, height := 2*figure.Width, 2*figure.Height
	failed := func() {
		h.showToast(h.view.Wording.Say(text.PictureFailed))
		h.show()
	}
	picture := window().Get("Image").New()
	picture.Set("src", h.temporaryURL(blobOf(figure.Content, "image/svg+xml")))
	h.await(picture.Call("decode"), func(_ app.Value, decoded bool) {
		drawn := decoded && tryJS(func() {
			canvas := document().Call("createElement", "canvas")
			canvas.Set("width", width)
			canvas.Set("height", height)
			canvas.Call("getContext", "2d").Call("drawImage", picture, 0, 0, width, height)
			canvas.Call("toBlob", h.once(func(png app.Value) {
				if png.Truthy() {
					h.downloadBlob(figure.Name, png)
				} else {
					failed()
				}
			}))
		})
		if !drawn {
			failed()
		}
	})
}
