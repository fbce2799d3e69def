package input

import (
	"cmp"
	"slices"

	"github.com/risers/risers/internal/limits"
	"github.com/risers/risers/internal/text"
)

// zone is what the lines under the last label are.
type zone int

const (
	inputZone zone = iota
	outputZone
	proseZone
	scoringZone // prose, in which lines begin as labels do: "Input 4: N = 1000"
	beyondText  // nothing more is read
)

// parser sorts lines into sections. A section keeps its first error to itself,
// since a later label may show that it was only a statement's prose.
type parser struct {
	*scanner
	section section
	zone    zone
	output  *output // the one that the output zone adds to
	harvest harvest

	numbers, outputs, textLines int // so far, for their limits
}

func (p *parser) parse() {
	for t := p.current(); t.kind != end && p.zone != beyondText && p.failure == nil && p.harvest.samples.err == nil; t = p.current() {
		reading := p.zone == inputZone && p.section.err == nil
		switch {
		case reading && (t.kind == number || p.ahead().beginsRow()):
			p.readRow()
		case reading && t.kind == opener && p.ahead().beginsArray():
			p.readArray()
		case t.kind == comment && !t.beginsLine():
			p.readRemark()
		case t.kind != number && p.readLabel():
		case t.kind == comment:
			p.skipLine()
		case reading:
			p.readInput(p.head())
		default:
			p.readOutside(p.head())
		}
	}
	p.harvest.gather(&p.section)
}

// readRemark skips the comment at a line's end, unless it is like "// Output: 5".
func (p *parser) readRemark() {
	ahead := p.ahead()
	if label, length := ahead.label(true); length > 0 && label.has(outputRole|expectedRole) && p.zone == inputZone {
		if t := &ahead[length]; t.kind == number && !t.beginsLine() && ahead[length+1].beyondRow() {
			p.addOutput(p.section.outputFor(label), t.value)
		} else if t.kind == word && !t.beginsLine() {
			p.section.notes.quote(text.UnreadOutput, t.text)
		}
	}
	p.skipLine()
}

// readLabel quotes a line that may be a label with a slip in it.
func (p *parser) readLabel() (read bool) {
	s := &p.section
	label, length := p.ahead().label(!s.empty())
	switch {
	case p.zone == scoringZone && (length == 0 || !p.ahead()[length].beginsLine()):
		return false
	case length > 0:
		line := p.current().Line
		p.drop(length)
		p.enter(label, line)
	case label.has(caseRole|exampleRole) && p.head().at(2).is(':'): // as in "Case x: …"
		p.harvest.skipped.quote(text.SkippedHeading, p.head().text())
	case label.has(inputRole|outputRole|caseRole|exampleRole) && p.zone != inputZone && len(p.head()) <= 8:
		s.notes.quote(text.SkippedHeading, p.head().text())
	}
	return length > 0
}

func (p *parser) enter(label roles, line int32) {
	s := &p.section
	isInput, isOutput := label.has(inputRole), label.has(outputRole|expectedRole)
	s.settleStray(isOutput && s.stray.hasNumber)
	switch {
	case isInput && !isOutput:
		p.open(underInput)
	case isOutput && !isInput && p.zone == proseZone && s.outputFor(label).given() && !s.empty():
		s.notes.add(text.SkippedOutput, text.Plain(int(line)))
		s.outputFor(label).noteText(&s.notes)
	case isOutput && !isInput:
		p.zone, p.output = outputZone, s.outputFor(label)
	case label.has(scoringRole) && s.hasOutput():
		p.zone = scoringZone
	case label.has(proseRole|scoringRole) && !s.empty(), label == fillerRole|exampleRole && p.zone == proseZone: // "For example:"
		p.zone = proseZone
	case isInput || label.has(exampleRole|proseRole|scoringRole):
		p.open(underExample)
		s.sideBySide = label.has(sideBySide)
	case label.has(caseRole) && p.zone == inputZone:
		p.open(max(s.under, underExample))
	}
}

func (p *parser) open(under heading) {
	if p.section.err != nil {
		p.countText()
	}
	p.harvest.gather(&p.section)
	p.section.reset(under)
	p.zone = inputZone
}

// readInput reads an array, a named row, a row with a slip in it, a table, or a line of words.
func (p *parser) readInput(l line) {
	s, bracket := &p.section, l.findArray()
	if s.noticeCode(l, bracket); bracket < len(l) {
		p.readDeclaration(l, bracket)
		return
	}
	// Only the first row takes a name, and the second after "n = 5": else "Total: 12" would be a height.
	if length := l.name(); length > 0 && (s.rows.count == 0 || s.rows.count == 1 && s.named) {
		s.named, l[length].before = true, 0
		s.notes.quote(text.SkippedName, l[:length].bareName())
		p.drop(length)
		p.readRow()
		return
	}
	switch c := l.census(); {
	case c.first == nil && s.arrays > 0: // what closes the code around an array
	case len(l) == 2 && c.words == 1 && l[1].is('=') && p.ahead()[2].kind == opener: // the name of the next line's array
		s.nameArray(l[0].text)
	case !c.isProse(), !s.empty() && s.under != underInput:
		if s.slip = excerpt(l.text()); l.at(1).kind == sign && l.at(2).kind == word && !l[2].numeric() {
			p.drop(2) // in "h: x 3" the name is not at fault
		}
		p.readRow()
		return
	case !s.empty():
		s.endAtText(l, c)
		p.zone = proseZone
	case p.readTable(l):
		return
	default:
		s.preamble.add(l.text(), c.words <= 2 && c.isShort())
	}
	p.skipText()
}

// readOutside reads a line that holds no heights.
func (p *parser) readOutside(l line) {
	switch s := &p.section; {
	case p.zone == inputZone:
		s.noticeCode(l, 1)
	case p.zone == outputZone:
		p.readOutput(l)
	case !s.hasOutput() && !s.empty() && l.isNumbers():
		s.skipNumbers(l[0].Line)
	default:
		s.settleStray(false)
	}
	p.skipText()
}

func (p *parser) skipText() {
	isText := p.current().kind != number
	if p.skipLine(); isText {
		p.countText()
	}
}

func (p *parser) countText() {
	if p.textLines++; p.textLines > limits.TextLines {
		p.fail(cmp.Or(p.section.foreign, p.section.err, Position{}.refuse(text.TooMuchText)))
	}
}

// readOutput takes a number a line, or all of them from the first line.
func (p *parser) readOutput(l line) {
	if len(l) == 1 && l[0].kind == number {
		p.addOutput(p.output, l[0].value)
	} else if printed, err := Printed(string(l.text())); err == nil {
		p.addOutput(p.output, printed)
	} else if p.zone = proseZone; !p.output.given() && !slices.ContainsFunc(l, func(t token) bool { return t.kind != number }) {
		for i := range l {
			p.addOutput(p.output, l[i].value)
		}
	} else {
		p.output.text, p.output.loneText = excerpt(l.text()), l.census().isLoneWord()
	}
}

func (p *parser) addOutput(to *output, number int64) {
	if p.outputs++; p.outputs > limits.Columns {
		p.fail(Position{}.refuse(text.TooManyOutputs))
	}
	push(&to.numbers, number)
}
