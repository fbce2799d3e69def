package input

import (
	"strings"

	"github.com/risers/risers/internal/limits"
	"github.com/risers/risers/internal/text"
)

// This file reads the numbers of one row or array, and what separates them.

const noCloser = endOfText

func (p *parser) readRow() {
	s, from := p.current, len(p.current.values)
	at, continues := p.readCells(noCloser)
	if width := len(s.values) - from; width > 0 {
		s.rows.add(at, width, from)
		s.continued = s.continued || continues && s.rows.count == 1
		s.endsOpen = continues
	}
}

func (p *parser) readArray() {
	if p.failure != nil { // the text was stopped on the way to the bracket
		return
	}
	s, from := p.current, len(p.current.values)
	opening, opener := p.Position, p.char
	closer := rune("]})"[strings.IndexRune("[{(", opener)])
	for p.advance(); strings.ContainsRune(" \t\n", p.char); {
		p.advance()
	}
	if _, inner := findArray(p.head()); inner && opener == '{' && p.char == '"' {
		return // a JSON object, whose field is the array
	}
	if p.readCells(closer); s.err != nil {
		return
	}
	switch {
	case p.char != closer:
		s.err = opening.refuse(text.Unclosed, string(opener))
		return
	case len(s.values) == from:
		s.err = Position{}.refuse(text.NoHeights)
		return
	}
	s.arrays = append(s.arrays, s.values[from:len(s.values):len(s.values)])

	comma := false
	for strings.ContainsRune(" \t,;.。)]}", p.char) {
		comma = comma || p.char == ','
		p.advance()
	}
	if comma && strings.ContainsRune("[{(", p.char) {
		s.err = p.refuse(text.NestedArray)
	}
}

// gap is what stands between two numbers.
type gap struct {
	spaces, tabs, marks int
	mark                rune
	emptyCell           Position // of the second mark or tab
}

func (g *gap) width() int { return g.spaces + g.tabs + g.marks }

func (p *parser) readGap(closer rune) (g gap) {
	for ; ; p.advance() {
		switch {
		case p.char == ' ', p.char == '\n' && closer != noCloser:
			g.spaces++
		case p.char == '\t':
			if g.tabs++; g.tabs == 2 && g.marks == 0 {
				g.emptyCell = p.Position
			}
		case p.char == ',', p.char == ';', p.char == listComma:
			if g.mark, g.marks = p.char, g.marks+1; g.marks == 2 {
				g.emptyCell = p.Position
			}
		case !isDigit(p.char) && p.atComment():
			if p.skipLine(); closer == noCloser {
				return g
			}
		default:
			return g
		}
	}
}

// readCells reads numbers up to closer, or the line's end when there is none.
// It returns where the first one is, and whether a comma follows the last.
func (p *parser) readCells(closer rune) (first Position, continues bool) {
	s := p.current
	check := separatorCheck{section: s, inArray: closer != noCloser}
	var hole *Error // an empty cell, which matters only if a height follows it
	for count := 0; s.err == nil; {
		start := p.Position
		g := p.readGap(closer)
		if p.char == closer || p.atLineEnd() {
			check.finish()
			return first, g.mark == ','
		}
		at := p.Position
		word := p.readWord(closer)
		missing := func(at Position) *Error { return at.refuse(text.MissingHeight, text.Plain(count+1)) }
		switch {
		case hole != nil:
		case count == 0 && g.marks > 0:
			s.indent(missing(start), check.inArray)
		case g.marks > 1:
			hole = missing(g.emptyCell)
		case g.marks == 0 && g.tabs > 1 && count > 0 && !check.inArray:
			s.doubt(missing(g.emptyCell))
		}
		height, plain := plainHeight(word)
		if !plain && unquote(string(word)) == "" {
			if hole == nil {
				hole = missing(at)
			}
			continue
		}
		if hole != nil {
			s.err = hole
		} else if !plain && s.err == nil {
			var unsure bool
			if height, unsure, s.err = spelledHeight(string(word), at); unsure {
				s.notes.add(text.TookNumber, string(word), text.Plain(height))
			}
		}
		if s.err != nil {
			break
		}
		if count++; count == 1 {
			first = at
		}
		check.add(&g, word, at)
		s.push(height)
		// Each height may bring a count, and the number of cases may come first.
		if p.numbers++; p.numbers > 2*limits.Columns+1 || count > limits.Columns+1 {
			p.stop(Position{}.refuse(text.TooManyColumns))
		}
	}
	return first, false
}
