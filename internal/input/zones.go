package input

import (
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
