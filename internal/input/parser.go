package input

import (
	"bytes"
	"cmp"

	"github.com/risers/risers/internal/limits"
	"github.com/risers/risers/internal/text"
)

// zone is what the lines under the last label are.
type zone int

const (
	inputZone zone = iota
	outputZone
	proseZone
)

// parser sorts lines into sections, by their tokens. A section keeps its first
// error to itself, since a later label may show that it was only a statement's prose.
type parser struct {
	*scanner
	section                     section
	zone                        zone
	output                      *output // the one that the output zone adds to
	numbers, outputs, textLines int
	noticedLine                 int32  // the last that was searched for signs of code
	line                        []byte // for quoting
	harvest                     harvest
}

func (p *parser) parse() {
	for p.failure == nil && p.harvest.samples.err == nil && p.peek(0).kind != textEnd {
		if p.peek(0).kind == lineEnd {
			p.drop(1)
			p.readPlainLines()
		} else {
			p.forgetDropped()
			p.readLine()
		}
	}
	p.harvest.gather(&p.section)
}

// readLine reads up to the line's end, or just its label or array.
func (p *parser) readLine() {
	s, startsWithDigit := &p.section, p.peek(0).beginsWithDigit()
	reading := p.zone == inputZone && s.err == nil
	if reading && startsWithDigit {
		p.readRow()
		return
	}
	found, length := p.label()
	if length > 0 {
		p.drop(length)
		p.enter(found)
		return
	}
	if found.has(inputRole) && p.zone != inputZone {
		s.nearLabel = excerpt(p.quote(lookahead))
	}
	if reading && s.empty() && found.has(caseRole|exampleRole) && p.peek(2).is(":") {
		s.brokenLabel = true
	}
	switch {
	case p.peek(0).kind == comment:
	case p.textLines > limits.TextLines:
		p.stop(cmp.Or(s.foreign, s.err, Position{}.refuse(text.TooMuchText)))
	case reading:
		p.readInput()
		return
	case p.zone == inputZone:
		p.noticeCode(1)
	case p.zone == outputZone:
		p.readOutput()
	case startsWithDigit && !s.hasOutput() && !s.empty() && p.census().words == 0:
		s.skipNumbers(p.peek(0).Line)
	default:
		s.stray.stands = false
	}
	p.skipText()
}

// skipText counts the lines of words that it skips.
func (p *parser) skipText() {
	if t := p.peek(0); t.kind != number && !t.endsLine() {
		p.textLines++
	}
	p.skipLine()
}

func (p *parser) enter(label roles) {
	s := &p.section
	isInput, isOutput := label.has(inputRole), label.has(outputRole|expectedRole)
	if isOutput && s.stray.stands && s.stray.hasNumber {
		s.err = cmp.Or(s.err, s.stray.err)
	}
	s.stray.stands = false
	switch {
	case isInput && !isOutput:
		p.open(underInput)
	case isOutput && !isInput && p.zone == proseZone && s.outputFor(label).given() && !s.empty():
		s.noteUnlabelledSample(p.peek(0).Line, s.outputFor(label))
	case isOutput && !isInput:
		p.zone, p.output = outputZone, s.outputFor(label)
	case label.has(proseRole) && !s.empty():
		p.zone = proseZone
	case isInput || label.has(exampleRole|proseRole):
		p.open(underExample)
		s.sideBySide = label.has(sideBySide)
	case label.has(caseRole) && p.zone == inputZone:
		p.open(max(s.under, underExample))
	}
}

// open hands in the section so far, and begins another in the memory that it has left.
func (p *parser) open(under heading) {
	p.harvest.gather(&p.section)
	p.section.reset(under)
	p.zone = inputZone
}

// readInput reads a line that does not begin with a digit.
func (p *parser) readInput() {
	s := &p.section
	if line := p.peek(0).Line; line != p.noticedLine { // once, though it may hold many arrays
		p.noticedLine = line
		p.noticeCode(lookahead)
	}
	if at, found := p.findArray(); found {
		p.readArray(at)
		return
	}
	// Only the first row takes a name, and the second after "n = 5": else "Total: 12" would be a height.
	if length := p.name(); length > 0 && (s.rows.count == 0 || s.rows.count == 1 && s.named) {
		s.named = true
		s.notes.add(text.SkippedName, excerpt(bytes.Trim(p.quote(length), `":= `)))
		p.drop(length)
		p.readRow()
		return
	}
	switch c := p.census(); {
	case c.words+c.numbers == 0 && len(s.arrays) > 0: // what closes the code around an array
	case c.words == 1 && c.numbers == 0 && p.peek(1).is("=") && p.peek(2).endsLine(): // the name of the next line's array
		s.nameArray(p.peek(0).text)
	case !c.isProse(), !s.empty() && s.under != underInput:
		p.readRow()
	case s.empty():
		s.addHeading(p.quote(lookahead), c.words <= 2 && len(c.first.text) <= longestCell)
		if p.readTable() {
			return
		}
	default:
		s.endAtText(p.peek(0).Position, p.quote(lookahead), c)
		p.zone = proseZone
	}
	p.skipText()
}

func (p *parser) readOutput() {
	t := p.peek(0)
	if t.kind == number && !t.joined && p.peek(1).endsLine() {
		p.addOutput(t.value)
		return
	}
	line := p.quote(lookahead)
	if printed, err := Printed(string(line)); err == nil {
		p.addOutput(printed)
	} else {
		p.output.text, p.output.loneText, p.zone = excerpt(line), p.census().isLoneWord(), proseZone
	}
}

func (p *parser) addOutput(number int64) {
	if p.outputs++; p.outputs > limits.Columns {
		p.stop(Position{}.refuse(text.TooManyOutputs))
		return
	}
	p.output.numbers = append(grown(p.output.numbers, limits.Columns), number)
}
