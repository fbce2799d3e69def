package input

import (
	"github.com/risers/risers/internal/limits"
	"github.com/risers/risers/internal/text"
)

// This file reads the numbers of one row or array.

const noBracket = 0

func (p *parser) readRow() {
	s, from := &p.section, len(p.section.values)
	if first := p.readCells(noBracket); len(s.values) > from {
		next := p.current()
		s.addRow(first, from, next.above.has(comma) || !next.beginsLine() && next.before.has(comma))
	}
}

// readCells reads numbers up to a closing bracket or the line's end, and returns where the first one is.
func (p *parser) readCells(closing byte) (first Position) {
	s, from := &p.section, len(p.section.values)
	var check separatorCheck
	check.inArray = closing != noBracket
	for begun := check.inArray; s.err == nil; begun = true {
		t, count := p.current(), len(s.values)-from
		if check.inArray && t.beyondRow() {
			t = p.joinLines()
		}
		if begun && t.beyondRow() || t.is(closing) {
			break
		}
		// Each height may bring a count, and the number of cases may come first.
		if count > limits.Columns || p.numbers+count > 2*limits.Columns {
			p.fail(Position{}.refuse(text.TooManyColumns))
			break
		}
		if count == 0 {
			first, check.zeroPadded = t.Position, len(t.text) > 1 && t.text[0] == '0'
		} else {
			check.separators |= separatorKinds[t.before]
		}
		next := &p.tokens[p.next+1]
		switch {
		case raisesDoubt(t, next, count == 0) || next.touches() && !next.is(closing) || check.hole.Line > 0 || t.kind != number && len(unquote(t.text)) == 0:
			p.readDoubtfulCell(&check, closing, count)
			continue
		case t.kind != number || !s.takes(t.value):
			s.addSpelled(t.text, t.Position)
		default:
			if push(&s.values, t.value); next.offset >= p.margin && next.before == space && !next.beginsLine() && check.separators == spaced {
				s.values = p.scanRun(next, s.values, s.lowest)
			}
		}
		p.drop(1)
	}
	if check.suspects() && s.err == nil {
		check.finish(s)
	}
	if p.numbers += len(s.values) - from; s.firstLine == 0 {
		s.firstLine = first.Line
	}
	return first
}

// readDoubtfulCell takes tokens that touch as one, so that "4)" is quoted whole.
func (p *parser) readDoubtfulCell(check *separatorCheck, closing byte, count int) {
	s, ahead, length := &p.section, p.ahead(), 1
	for ahead[length].touches() && !ahead[length].is(closing) {
		length++
	}
	switch t, cell := &ahead[0], ahead[:length].text(); {
	case !check.admit(s, ahead, len(unquote(cell)) == 0, count):
	case length == 1 && t.kind == number && s.takes(t.value):
		push(&s.values, t.value)
	default:
		s.addSpelled(cell, t.Position)
	}
	p.drop(length)
}

// joinLines makes line ends and comments part of the next token's gap.
func (p *parser) joinLines() *token {
	var before gap
	for t := p.current(); ; t = p.current() {
		if before = before.and(t.above).and(t.before); t.kind != comment {
			t.before, t.above = before, 0
			return t
		}
		p.skipLine()
		p.current().above = space // whatever the comment ended in
	}
}
