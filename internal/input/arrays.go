package input

import (
	"slices"
	"strings"

	"github.com/risers/risers/internal/text"
)

// findArray returns the index of the bracket that opens an array, or else the line's length.
func (l line) findArray() (at int) {
	for at < len(l) && (l[at].kind != opener || !l.opensArray(at) || l.opensSize(at)) {
		at++
	}
	return at
}

// beginsArray is findArray's answer for the commonest case, found sooner.
func (l line) beginsArray() bool {
	return l[1].kind == number && !l[1].beginsLine() && (l[2].kind != closer || l[3].beyondRow() || l[3].is(l[0].text[0]))
}

// followsWord is true of the bracket in "h[5]" and "f(5)".
func (l line) followsWord(at int) bool { return l[at].touches() && l.at(at-1).kind == word }

func (l line) opensArray(at int) bool {
	before, round, first, second := l.at(at-1), l[at].is('('), l.at(at+1), l.at(at+2)
	switch {
	case round && at > 0 && before.kind != sign && !l[at].touches(): // as in "Survey (2024)"
		return false
	case first.kind != word:
		return first.kind == number || first.kind == end || first.kind == closer && !round
	}
	// A mistyped first height must not turn the array into prose.
	return first.beginsWithDigit() || first.numeric() || second.kind != sign && (before.is('=') || second.before.has(mark) && second.numeric())
}

// opensSize spots "h[5]", "h(5) =", "[i32; 5] =", a console's "(5) [" and "[]int{".
func (l line) opensSize(at int) bool {
	bracket, closing := &l[at], at+1
	if l.at(closing).kind == word && l.at(closing+1).before.has(semicolon) {
		closing++
	}
	if l.at(closing).kind <= number {
		closing++
	}
	switch after := l.at(closing + 1); {
	case l.at(closing).kind != closer:
		return false
	case bracket.is('[') && l.followsWord(at) && string(l[at-1].text) != "vec!", after.is('='), after.is('{') && !bracket.is('{'):
		return true
	case after.is('['):
		return bracket.is('(') || after.touches() && closing == at+1
	default:
		return after.touches() && after.kind == word && after.text[0]|' '-'a' < 26
	}
}

// mayBeSize spots "zeros(5)", "h(4, 3)" and "vec![3; 4]", whose numbers may say how long a row is.
func (l line) mayBeSize(at int) bool {
	if !l[at].is('(') {
		return l.followsWord(at) && l.at(at+2).before.has(semicolon)
	}
	return l.followsWord(at) && (l.at(at+2).kind == closer || l.at(at+3).kind == closer)
}

// readDeclaration reads the code before an array, and then the array.
func (p *parser) readDeclaration(l line, at int) {
	s := &p.section
	declared := make([]string, 0, 2) // as in "n = 3," or "h[3]"
	for i := range at {
		s.nameArray(l[i].text)
		if before := l.at(i - 1).kind; l[i].kind == number || l[i].kind == word && (before == sign || before == opener) &&
			(l[i+1].kind == closer || l[i+1].before.has(mark)) && !isType(string(l[i].text)) {
			declared = append(declared, string(l[i].text))
		}
	}
	if l.mayBeSize(at) {
		s.notes.quote(text.MayBeSize, l[:min(at+4, len(l))].text())
	}
	p.drop(at)
	length := p.readArray()
	for _, value := range declared {
		if value != text.Plain(length) {
			s.notes.quote(text.SkippedValue, []byte(value))
		}
	}
}

func isType(word string) bool {
	return slices.ContainsFunc([]string{"int", "long", "i32", "i64", "u32", "u64", "usize", "..."}, func(known string) bool { return strings.HasSuffix(word, known) })
}

func (p *parser) readArray() (length int) {
	s, opening, bracket := &p.section, p.current().Position, p.current().text[0]
	if p.drop(1); bracket == '{' && p.joinLines().kind == word && p.ahead()[1].is(':') {
		return 0 // a JSON object, whose field is the array
	}
	from, closing := len(s.values)+1, closers[bracket]
	push(&s.values, 0)
	p.readCells(closing)
	switch length = len(s.values) - from; {
	case s.err != nil:
	case !p.current().is(closing):
		s.err = opening.refuse(text.Unclosed, string(bracket))
	case length == 0:
		s.err = Position{}.refuse(text.NoHeights)
	default:
		s.values[from-1], s.arrays = int64(length), s.arrays+1
		p.finishArray()
	}
	return length
}

var closers = [...]byte{'[': ']', '{': '}', '(': ')'}

// finishArray moves past the closing bracket, and any punctuation after it.
func (p *parser) finishArray() {
	p.drop(1)
	for next := p.current(); !next.beginsLine(); next = p.current() {
		if next.kind == opener && next.before.has(comma) {
			p.section.err = next.refuse(text.NestedArray)
		}
		if next.before = 0; next.kind != closer && !next.is('.') && string(next.text) != "。" {
			return
		}
		p.drop(1)
	}
}
