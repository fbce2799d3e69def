package input

import (
	"cmp"

	"github.com/risers/risers/internal/limits"
	"github.com/risers/risers/internal/text"
)

// This file reads the numbers of one row or array.

const noBracket = 0

func (p *parser) readRow() {
	s, from := &p.section, len(p.section.values)
	if first := p.readCells(noBracket); len(s.values) > from {
		s.addRow(first, from, p.current().before.has(comma))
	}
}

// readCells reads numbers up to a closing bracket or the line's end, and returns where the first one is.
func (p *parser) readCells(closing byte) (first Position) {
	s, from := &p.section, len(p.section.values)
	check := separatorCheck{section: s, inArray: closing != noBracket}
	for s.err == nil {
		if check.inArray {
			p.skipLineEnds()
		}
		ahead, count := p.ahead(), len(s.values)-from
		if ahead[0].endsLine() || ahead[0].is(closing) {
			check.finish()
			break
		}
		cell := ahead[:1] // tokens that touch make one, so that "4)" is quoted whole
		for next := &ahead[1]; next.touches() && !next.is(closing); next = &ahead[len(cell)] {
			cell = ahead[:len(cell)+1]
		}
		if check.admit(ahead, cell, count) {
			if count == 0 {
				first, s.firstLine = cell[0].Position, cmp.Or(s.firstLine, cell[0].Line)
			}
			s.addCell(cell)
			p.numbers++
		}
		// Each height may bring a count, and the number of cases may come first.
		if p.drop(len(cell)); p.numbers > 2*limits.Columns+1 || count > limits.Columns {
			p.stop(Position{}.refuse(text.TooManyColumns))
		}
	}
	return first
}

// skipLineEnds makes them, and comments, part of the next token's gap.
func (p *parser) skipLineEnds() {
	for t := p.current(); t.endsLine() && t.kind != textEnd; t = p.current() {
		before := t.before.and(space)
		if p.skipLine(); p.current().kind == lineEnd {
			p.drop(1)
		}
		p.current().before = before.and(p.current().before)
	}
}

func (s *section) addCell(cell line) {
	t := &cell[0]
	switch {
	case len(cell) > 1 || t.kind != number || t.value > limits.Height || t.value < s.lowest:
		s.addSpelled(cell.text(), t.Position)
	case s.sideBySide:
		s.err = t.refuse(text.SideBySide)
	default:
		s.push(t.value)
	}
}
