package app

import (
	"io"
	"strings"
	"unicode"
	"unicode/utf16"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/risers/risers/internal/format/input"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/session"
	"github.com/risers/risers/internal/ui/source"
)

// textFields selects the fields in which a paste is left to the browser.
const textFields = `input[type="text"]:not([readonly]), textarea:not([readonly])`

func (h *host) watchPasteAndDrop() {
	h.listen(document(), "paste", func(event app.Value) { h.receive(event, event.Get("clipboardData")) })
	h.listen(document(), "dragover", func(event app.Value) { event.Call("preventDefault") })
	h.listen(document(), "drop", func(event app.Value) { h.receive(event, event.Get("dataTransfer")) })
}

// receive loads what is pasted or dropped, unless it is ordinary text for a field.
func (h *host) receive(event, transfer app.Value) {
	content, files := transfer.Call("getData", "text/plain").String(), transfer.Get("files")
	// A transfer can hold both text and a file. A dropped file may come with its name as text, and cells copied from a
	// spreadsheet come with an image of themselves.
	isFile := files.Length() > 0 && (content == "" || event.Get("type").String() == "drop")
	inHeightsBox := within(event, "#heights:not([readonly])")
	// Several numbers cannot be one column's height, and would be misread if they were joined to the box's text.
	tooMuchForField := inHeightsBox && source.IsWholeInput(content) || within(event, "#height") && len(strings.Fields(content)) > 1
	if !isFile && !tooMuchForField && within(event, textFields) {
		return
	}
	event.Call("preventDefault")
	if isFile {
		h.openFiles(files)
	} else if inHeightsBox {
		h.pasteInHeightsBox(content)
	} else if content != "" {
		h.paste(content, (*session.Session).Paste)
	}
}

// pasteInHeightsBox inserts a row of numbers into a text that is being edited, and otherwise replaces the heights. The
// row gets a space on each side that needs one, so that it never runs into a neighbouring number.
func (h *host) pasteInHeightsBox(content string) {
	if !h.view.Heights.Typing || !source.IsPlainRow(content) {
		h.paste(content, (*session.Session).PasteHeights)
		return
	}
	box := find(document(), "#heights")
	value, from, to := utf16.Encode([]rune(box.Get("value").String())), box.Get("selectionStart").Int(), box.Get("selectionEnd").Int()
	content = strings.TrimSpace(content)
	if from > 0 && unicode.IsDigit(rune(value[from-1])) {
		content = " " + content
	}
	if to < len(value) && !unicode.IsSpace(rune(value[to])) {
		content += " "
	}
	h.session.SplitTyping()
	box.Call("setRangeText", content, from, to, "end")
	box.Call("dispatchEvent", window().Get("Event").New("input"))
}

// paste gives a text to one of the session's methods that take a paste.
func (h *host) paste(content string, take func(*session.Session, string) session.Output) {
	load := func() { h.load(func(s *session.Session) { h.deliver(take(s, content)) }) }
	h.stopReading()
	if _, isLink := source.LinkIn(content); isLink && len(content) >= source.Long {
		h.showBusyThen(load)
	} else {
		load()
	}
}

func (h *host) refuse(reason func(text.Wording) string) {
	h.act(func(s *session.Session) { s.Refuse(reason) })
}

func (h *host) openFiles(files app.Value) {
	if count := files.Length(); count > 1 {
		h.refuse(text.OneFile.With(text.Number(count)).In)
	} else if count == 1 {
		h.openFile(files.Index(0))
	}
}

func (h *host) openFile(file app.Value) {
	size := int64(file.Get("size").Float())
	if err := input.CheckSize(size); err != nil {
		h.refuse(err.In)
		return
	}
	h.await(file.Call("arrayBuffer"), func(result app.Value, succeeded bool) {
		if !succeeded {
			h.refuse(text.Unreadable.With(result.Get("message").String()).In)
			return
		}
		h.read(source.Text{Size: size, Stream: func() io.Reader { return &arrayReader{window().Get("Uint8Array").New(result)} }})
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
