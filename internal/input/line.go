package input

import (
	"bytes"
	"unicode"
	"unicode/utf8"
)

// This file tells a name, prose and mistyped heights apart.

// beginsSpelledRow leaves out a quoted number before a colon, which is a key in JSON.
func (l line) beginsSpelledRow() bool {
	t := &l[0]
	return t.kind == word && (t.beginsWithDigit() || l[1].kind != sign && t.numeric() || string(t.text) == `""` && l[1].beyondRow())
}

// isNumbers is true of a row or an array with no words.
func (l line) isNumbers() bool {
	return l[0].kind == opener && l.at(1).kind == number && l.findArray() == 0 || l[0].numeric() && l.census().words == 0
}

// name returns how many tokens stand before a row's numbers, in "h =", "heights:" or a spreadsheet's first cell.
func (l line) name() (length int) {
	for length = 1; length < len(l) && l[length-1].kind != sign && !l[length].before.has(mark|tab); {
		length++
	}
	if initial, _ := utf8.DecodeRune(bytes.TrimPrefix(l[0].text, []byte(`"`))); !l.at(length).numeric() || !unicode.IsLetter(initial) {
		return 0
	}
	return length
}

func (l line) bareName() []byte {
	if l[len(l)-1].kind == sign {
		l = l[:len(l)-1]
	}
	return unquote(l.text())
}

// census counts what a line is made of. Tokens that touch are one word.
type census struct {
	words, numbers int
	first          *token
}

func (l line) census() (c census) {
	for i := range l {
		t, glued := &l[i], i > 0 && l[i].touches()
		if t.kind > number || glued && c.first != nil {
			continue
		}
		if c.first == nil {
			c.first = t
		}
		if !glued && !l.at(i+1).touches() && t.numeric() {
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
	case c.first == nil: // a rule, such as "====="
		return true
	case c.words == 0 || c.numbers > 0 && c.first.numeric():
		return false
	case c.words == 1 && c.numbers == 0 && bytes.ContainsAny(c.first.text, "0123456789"):
		firstLetter := bytes.IndexFunc(c.first.text, unicode.IsLetter)
		return firstLetter >= 0 && !c.first.beginsWithDigit() && // "Sheet1", but not "$5" or "l0"
			(c.first.text[firstLetter] > unicode.MaxASCII || bytes.LastIndexFunc(c.first.text, unicode.IsLetter) > firstLetter)
	}
	return c.numbers < c.words || c.numbers+c.words == 2 && len(c.first.text) > 1
}

// isShort tells a mistyped number from a sentence in a script without spaces.
func (c census) isShort() bool { return c.first != nil && len(c.first.text) <= 24 }

// isLoneWord reports whether the line could be one mistyped cell, or one beside a number.
func (c census) isLoneWord() bool { return c.words == 1 && c.isShort() }
