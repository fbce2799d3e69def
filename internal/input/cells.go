package input

import (
	"cmp"

	"github.com/risers/risers/internal/limits"
	"github.com/risers/risers/internal/text"
)

// This file reads the numbers of one row or array, and what separates them.

// settled is how many like gaps in a row show that they separate heights, so that the rest can go as a run.
const settled = 16

func (p *parser) readRow() {
	s, from := &p.section, len(p.section.values)
	at, continues := p.readCells("")
	if len(s.values) > from {
		s.addRow(at, from, continues)
	}
}

// readPlainLines is the short cut for lines that need no grammar.
func (p *parser) readPlainLines() {
	for s := &p.section; p.zone == inputZone && s.err == nil && !s.sideBySide; {
		at, from := p.at, len(s.values)
		values, isArray, taken := p.lineRun(s.values)
		if !taken {
			return
		}
		if s.values, s.firstLine = values, cmp.Or(s.firstLine, at.Line); isArray {
			s.addArray(from)
		} else {
			s.addRow(at, from, false)
		}
		p.count(len(values) - from)
	}
}

// count stops at more numbers than any reading allows: each height may bring a count, and the number of cases may come first.
func (p *parser) count(numbers int) {
	if p.numbers += numbers; p.numbers > 2*limits.Columns+1 {
		p.stop(Position{}.refuse(text.TooManyColumns))
	}
}

// readGap returns all that separates the next token from the last. In an array that takes in comments and line ends.
func (p *parser) readGap(inArray bool) (g gap, emptyCell Position) {
	for {
		t := p.peek(0)
		if emptyCell = (Position{t.Line, t.emptyCell}); t.emptyCell == 0 {
			emptyCell = t.Position
		}
		g = gap{g.spaces + t.before.spaces, g.tabs + t.before.tabs, g.marks + t.before.marks, max(g.mark, t.before.mark)}
		switch {
		case !inArray || !t.endsLine() || t.kind == textEnd:
			return g, emptyCell
		case t.kind == comment:
			p.skipLine()
		default:
			p.drop(1)
			g.spaces++
		}
	}
}

// readCell joins the tokens that have no gap between them, so that "4)" is quoted whole.
func (p *parser) readCell(closing string) (cell []byte, height int64, plain bool) {
	t := p.peek(0)
	height, plain, p.line = t.value, t.kind == number, append(p.line[:0], t.text...)
	joined := t.joined
	for p.drop(1); joined && !p.peek(0).is(closing); p.drop(1) {
		t = p.peek(0)
		plain, joined, p.line = false, t.joined, append(p.line[:min(len(p.line), wordBytes)], t.text...)
	}
	return p.line, height, plain
}

// readCells reads numbers up to a closing bracket, or the line's end when there is none.
// It returns where the first one is, and whether a comma follows the last.
func (p *parser) readCells(closing string) (first Position, continues bool) {
	s, inArray := &p.section, closing != ""
	check, from := separatorCheck{section: s, inArray: inArray}, len(s.values)
	var hole *Error // an empty cell, which matters only if a height follows it
	var lastGap gap
	for alike := 0; s.err == nil; alike++ {
		g, emptyCell := p.readGap(inArray)
		t, count := p.peek(0), len(s.values)-from
		if t.endsLine() || t.is(closing) {
			check.finish()
			return first, g.mark == ','
		}
		at := t.Position
		if g != lastGap {
			lastGap, alike = g, 0
		}
		missing := func(at Position) *Error { return at.refuse(text.MissingHeight, text.Plain(count+1)) }
		switch {
		case hole != nil:
		case count == 0 && g.marks > 0 && s.indented == nil:
			s.indent(missing(Position{at.Line, max(1, at.Character-g.width())}), inArray)
		case count > 0 && g.marks > 1:
			hole = missing(emptyCell)
		case count > 0 && g.marks == 0 && g.tabs > 1 && !inArray && s.doubted == nil:
			s.doubted = missing(emptyCell)
		}
		cell, height, plain := p.readCell(closing)
		switch {
		case !plain && len(unquote(cell)) == 0:
			if hole == nil {
				hole = missing(at)
			}
			continue
		case hole != nil:
			s.err = hole
		case !plain && s.err == nil:
			height = s.spelled(cell, at)
		case s.sideBySide:
			s.err = at.refuse(text.SideBySide)
		}
		if s.err != nil {
			break
		}
		if count == 0 {
			first, s.firstLine = at, cmp.Or(s.firstLine, at.Line)
		}
		check.add(g, cell, at)
		if s.values = append(grown(s.values, 2*limits.Columns+2), height); plain && alike >= settled {
			s.values = p.rowRun(g, s.values)
		}
		if p.count(len(s.values) - from - count); len(s.values)-from > limits.Columns+1 {
			p.stop(Position{}.refuse(text.TooManyColumns))
		}
	}
	return first, false
}
