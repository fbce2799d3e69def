package app

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// patches are changes to attributes and text that wait to cross into JavaScript together,
// since passing a string costs more than the change itself. start.js applies them.
type patches struct {
	nodes   []any
	changes strings.Builder
}

// pending is global, as the document is.
var pending patches

// textData stands for an attribute's name where the change is to the node's text.
const textData = ""

func (p *patches) add(node app.Value, name, value string) {
	p.nodes = append(p.nodes, node)
	p.changes.WriteString(name + "\x00" + strings.ReplaceAll(value, "\x00", "\ufffd") + "\x00")
}

func (p *patches) apply() {
	if len(p.nodes) > 0 {
		window().Call("risersPatch", append(p.nodes, p.changes.String())...)
		p.nodes = p.nodes[:0]
		p.changes.Reset()
	}
}
