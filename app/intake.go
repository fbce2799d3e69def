package app

import (
	"io"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/risers/risers/internal/input"
	"github.com/risers/risers/internal/text"
)

// longText is the size at which text is too much for the text area, and takes long enough to say so.
const longText = 20_000

func (u *ui) watchPasteAndDrop() {
	u.listen(document(), "paste", u.paste)
	u.listen(document(), "dragover", func(event app.Value) { event.Call("preventDefault") })
	u.listen(document(), "drop", func(event app.Value) {
		if dropped := event.Get("dataTransfer"); dropped.Get("files").Length() > 0 {
			event.Call("preventDefault")
			u.openFiles(dropped.Get("files"))
		} else if !within(event, textFields) {
			event.Call("preventDefault")
			u.takeText(dropped.Call("getData", "text/plain").String())
		}
	})
}

func (u *ui) paste(event app.Value) {
	clipboard := event.Get("clipboardData")
	pasted := clipboard.Call("getData", "text/plain").String()
	if within(event, textFields) && (len(pasted) < longText || !within(event, "#heights")) {
		if within(event, "#heights") && u.ReplacesMirror(pasted) {
			byID("heights").Call("select")
		}
		return
	}
	event.Call("preventDefault")
	if pasted == "" {
		u.openFiles(clipboard.Get("files"))
	}
	u.takeText(pasted)
}

func (u *ui) takeText(content string) {
	if content != "" {
		u.load(int64(len(content)), func() { u.Paste(content) })
	}
}

// load says that it is working first, if the text is long.
func (u *ui) load(size int64, read func()) {
	if size >= longText {
		u.slowly(read)
	} else {
		u.finish(read)
	}
}

func (u *ui) openChosenFile() {
	chooser := byID("file")
	u.openFiles(chooser.Get("files"))
	chooser.Set("value", "") // so that the same file can be opened again
}

func (u *ui) openFiles(files app.Value) {
	if count := files.Length(); count > 1 {
		u.do(func() { u.Refuse(text.OneFile.With(text.Number(count)).In) })
	} else if count == 1 {
		u.openFile(files.Index(0))
	}
}

func (u *ui) openFile(file app.Value) {
	size := int64(file.Get("size").Float())
	if err := input.CheckSize(size); err != nil {
		u.do(func() { u.Refuse(err.In) })
		return
	}
	u.await(file.Call("arrayBuffer"), func(result app.Value, succeeded bool) {
		if !succeeded {
			u.do(func() { u.Refuse(text.Unreadable.With(result.Get("message").String()).In) })
			return
		}
		u.load(size, func() {
			u.Load(func() io.Reader { return &arrayReader{window().Get("Uint8Array").New(result)} })
		})
	})
}

// arrayReader streams a file out of JavaScript's memory, since wasm memory never shrinks.
type arrayReader struct{ rest app.Value }

func (r *arrayReader) Read(into []byte) (int, error) {
	if r.rest.Length() == 0 {
		return 0, io.EOF
	}
	copied := app.CopyBytesToGo(into, r.rest)
	r.rest = r.rest.Call("subarray", copied)
	return copied, nil
}
