package input

import (
	"bytes"
	"unicode"

	"github.com/risers/risers/internal/text"
)

// This file tells the kinds of line apart, by their first tokens.

// name returns how many tokens stand before a row's numbers, in "h =", "heights:" or a spreadsheet's first cell.
func (p *parser) name() (length int) {
	if first := bytes.TrimLeft(p.peek(0).text, `"`); bytes.IndexFunc(first, unicode.IsLetter) != 0 {
		return 0
	}
	for length = 1; length < lookahead && !p.peek(length).endsLine(); length++ {
		if p.peek(length-1).kind == sign || p.peek(length).before.splitsCells() {
			if p.peek(length).numeric() {
				p.peek(length).before = gap{}
				return length
			}
			break
		}
	}
	return 0
}

// census counts what a line is made of.
type census struct {
	words, numbers int
	first          *token
}

func (p *parser) census() (c census) {
	for i := 0; i < lookahead && !p.peek(i).endsLine(); i++ {
		t := p.peek(i)
		if t.kind > number || i > 0 && p.peek(i-1).joined && c.first != nil {
			continue
		}
		if c.first == nil {
			c.first = t
		}
		if t.numeric() && !t.joined && (i == 0 || !p.peek(i-1).joined) {
			c.numbers++
		} else if len(unquote(t.text)) > 0 {
			c.words++
		}
	}
	return c
}

// isProse tells a title or a sentence from heights with a typing slip in them.
func (c census) isProse() bool {
	switch {
	case c.words == 0 || c.first.numeric() && c.numbers > 0:
		return false
	case c.words == 1 && c.numbers == 0 && bytes.ContainsAny(c.first.text, "0123456789"):
		letters := bytes.Map(keepLetter, c.first.text)
		return len(letters) > 1 && !c.first.beginsWithDigit() // "Sheet1", but not "$5" or "l0"
	}
	return c.numbers < c.words || c.numbers+c.words == 2 && len(c.first.text) > 1
}

// longestCell tells a mistyped number from a sentence in a script without spaces.
const longestCell = 24

// isLoneWord reports whether the line could be one mistyped cell, or one beside a number.
func (c census) isLoneWord() bool { return c.words == 1 && len(c.first.text) <= longestCell }

func keepLetter(char rune) rune {
	if unicode.IsLetter(char) {
		return char
	}
	return invisible
}

// quote spells out the line's first tokens. The result is good until the next call.
func (p *parser) quote(tokens int) []byte {
	p.line = p.line[:0]
	for i := 0; i < tokens && len(p.line) < wordBytes && !p.peek(i).endsLine(); i++ {
		t := p.peek(i)
		if i > 0 && t.before.marks > 0 {
			p.line = append(p.line, t.before.mark)
		}
		if i > 0 && t.before.width() > t.before.marks {
			p.line = append(p.line, ' ')
		}
		p.line = append(p.line, t.text...)
	}
	return p.line
}

// noticeCode looks at a line's first tokens for signs of a program or a web page, to explain a refusal by.
func (p *parser) noticeCode(tokens int) {
	s := &p.section
	for i := 0; i < tokens && s.foreign == nil && !p.peek(i).endsLine(); i++ {
		t := p.peek(i)
		switch string(t.text) {
		case "#include", "import", "def", "package", "using", "public":
			if i == 0 {
				s.foreign = t.refuse(text.SourceCode, excerpt(p.quote(lookahead)))
			}
		case "main", "input", "print", "scanf", "range":
			if t.joined && p.peek(i+1).is("(") {
				s.foreign = t.refuse(text.SourceCode, excerpt(p.quote(lookahead)))
			}
		default:
			if i == 0 && len(t.text) > 1 && t.text[0] == '<' && !isDigit(t.text[1]) && t.text[1] != '<' {
				s.foreign = t.refuse(text.Markup, excerpt(t.text))
			}
		}
	}
}
