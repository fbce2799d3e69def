//go:build e2e

package e2e

import (
	"strings"
	"testing"
)

func TestAProgramsOutputLeavesTheHeightsAlone(t *testing.T) {
	parallel(t)
	const heights = "3 1 4 1 5 9 2 6"
	p := open(t, "")
	p.fill("#heights", heights)
	p.click("#tab-check", "#copy-input")
	for printed, said := range map[string]string{"ans=15": "“ans=15”", "15\n15": "“15 15”", strings.Repeat("7 ", 20_000): "“7 7 7"} {
		p.paste(printed)
		p.mentions("#diagnosis", said)
		p.shows("#heights", heights)
	}
	p.click("#start-over", "#my-answer")
	p.paste("17")
	p.mentions("#diagnosis", "Wrong")
	p.chord(control, "z", "undo")
	p.shows("#my-answer", "")
	p.shows("#heights", heights)
}

func TestHeightsPastedIntoARowThatIsBeingEditedAreInserted(t *testing.T) {
	parallel(t)
	p := open(t, "")
	p.allowClipboard()
	p.click("#heights")
	p.eval("$('#heights').setSelectionRange(0, 4)")
	p.chord(control, "x", "cut")
	p.shows("#heights", "3 6 6 2 5 1")
	p.eval("$('#heights').setSelectionRange(99, 99)")
	p.chord(control, "v", "paste")
	p.shows("#heights", "3 6 6 2 5 1 2 4")
	p.shows("#answer", "12")
	p.paste("2\n1 3\n")
	p.shows("#heights", "1 3")
}

func TestUndoTakesBackACutAndKeepsWhatWasTyped(t *testing.T) {
	parallel(t)
	p := open(t, "")
	p.allowClipboard()
	p.fill("#heights", "3 1 4 1 5")
	p.eval("$('#heights').setSelectionRange(0, 4)")
	p.chord(control, "x", "cut")
	p.shows("#answer", "8")
	p.chord(control, "z", "undo")
	p.shows("#heights", "3 1 4 1 5")
}

func TestASamplePastedIntoAColumnsFieldIsLoaded(t *testing.T) {
	parallel(t)
	p := open(t, "")
	p.pick(3, 8)
	p.click("#height")
	p.paste("2\n1 3\n")
	p.shows("#heights", "1 3")
}
