package input

import (
	"cmp"

	"github.com/risers/risers/internal/limits"
	"github.com/risers/risers/internal/text"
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
		case reading && (t.kind == number || p.ahead().beginsSpelledRow()):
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

// readInput reads a line that begins with no number, where heights may stand.
func (p *parser) readInput(l line) {
	s, bracket := &p.section, l.findArray()
	// Only the first row takes a name, and the second after "n = 5": else "Total: 12" would be a height.
	takesName := s.rows.count == 0 || s.rows.count == 1 && s.named
	if s.noticeCode(l, bracket); bracket < len(l) {
		p.readDeclaration(l, bracket)
	} else if length := l.name(); length > 0 && takesName {
		s.named, l[length].before = true, 0
		s.notes.quote(text.SkippedName, l[:length].bareName())
		p.drop(length)
		p.readRow()
	} else {
		p.readWords(l)
	}
}

// readWords reads a row with a slip in it, a table, or prose before or after the heights.
func (p *parser) readWords(l line) {
	switch s, c := &p.section, l.census(); {
	case c.first == nil && s.arrays > 0: // what closes the code around an array
		p.skipText()
	case len(l) == 2 && c.words == 1 && l[1].is('=') && p.ahead()[2].kind == opener: // the name of the next line's array
		s.nameArray(l[0].text)
		p.skipText()
	case !c.isProse(), !s.empty() && s.under != underInput:
		if s.slip = excerpt(l.text()); l.at(1).kind == sign && l.at(2).kind == word && !l[2].numeric() {
			p.drop(2) // in "h: x 3" the name is not at fault
		}
		p.readRow()
	case !s.empty():
		s.endAtText(l, c)
		p.zone = proseZone
		p.skipText()
	case !p.readTable(l):
		s.preamble.add(l.text(), c.words <= 2 && c.isShort())
		p.skipText()
	}
}

// readOutside reads a line that holds no heights.
func (p *parser) readOutside(l line) {
	switch s := &p.section; {
	case p.zone == inputZone:
		s.noticeCode(l, 1)
	case p.zone == outputZone:
		p.readOutput(l)
	case !s.hasOutput() && !s.empty() && l.isNumbers():
		s.settleStray(true)
		s.notes.skipNumbers(l[0].Line)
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
