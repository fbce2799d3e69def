package input

import (
	"cmp"
	"strings"

	"github.com/risers/risers/internal/text"
)

// separatorCheck watches one row for empty cells, and for commas and spaces that
// may be inside a number, as in 1,000 or 2,5 or 10 000, instead of between two.
type separatorCheck struct {
	section *section
	inArray bool

	runs           int      // of numbers with bare commas between them
	zeroPadded     bool     // the row begins like "007", so leading zeros are its style
	spaced, celled bool     // it has separators of spaces alone; of tabs or semicolons
	hole           Position // of an empty cell, which matters only if a height follows it

	grouped, pair, split suspect // like 1,000; like 2,5; like 10 000
}

type suspect struct {
	at   Position
	text string
}

// admit reports whether a cell, which begins what is ahead, can be the next after count heights.
func (c *separatorCheck) admit(ahead, cell line, count int) bool {
	s, t := c.section, &cell[0]
	missing := func(at Position) *Error { return at.refuse(text.MissingHeight, text.Plain(count+1)) }
	switch justBefore := (Position{t.Line, max(1, t.Character-1)}); {
	case !t.before.has(mark|tabs) || c.hole.Line > 0:
	case count > 0 && t.before.has(marks), count == 0 && t.before.has(mark) && c.inArray:
		c.hole = justBefore
	case count == 0 && t.before.has(mark) && s.indented == nil:
		s.indented = missing(justBefore)
	case count > 0 && !t.before.has(mark) && !c.inArray && s.doubted == nil:
		s.doubted = missing(justBefore)
	}
	switch {
	case t.kind == word && len(cell) == 1 && len(unquote(t.text)) == 0:
		c.hole = cmp.Or(c.hole, t.Position)
		return false
	case c.hole.Line > 0:
		s.err = missing(c.hole)
		return false
	case count == 0:
		c.zeroPadded = len(t.text) > 1 && t.text[0] == '0'
		c.beginRun(ahead)
	case t.before != bareComma:
		c.spaced = c.spaced || !t.before.has(mark|tab)
		c.celled = c.celled || t.before.has(semicolon) || t.before&(mark|tab) == tab
		c.beginRun(ahead)
	}
	return true
}

func (c *separatorCheck) beginRun(ahead line) {
	const longest = len("1,000,000,000,000")
	c.runs++
	length := 1
	for length <= longest/2 && ahead[length].before == bareComma && ahead[length].numeric() {
		length++
	}
	next := &ahead[length]
	splits := next.before == space && next.kind == number && len(next.text) == 3 && next.beginsWithDigit() && !c.zeroPadded
	if length == 1 && !splits {
		return
	}
	run, _ := cutSign(ahead[:length].text())
	if splits && len(run) <= 3 && (next.text[0] == '0' || c.split.text == "") {
		c.split = suspect{ahead[0].Position, string(run) + " " + string(next.text)}
	}
	switch isGrouped := commaGrouped(run); {
	case len(run) > longest:
	case isGrouped && c.grouped.text == "":
		c.grouped = suspect{ahead[0].Position, string(run)}
	case !isGrouped && length == 2 && c.pair.text == "":
		c.pair = suspect{ahead[0].Position, string(run)}
	}
}

func (c *separatorCheck) finish() {
	s := c.section
	switch grouped := c.grouped; {
	case grouped.text == "":
	case c.runs > 1, strings.Contains(grouped.text, ",0"):
		s.err = grouped.at.refuse(text.GroupedCommas, grouped.text)
	case c.inArray:
	case s.rows.count == 0 && strings.Index(grouped.text, ",") == 3: // evenly wide, as a list is
		s.notes.add(text.CommasSeparate, grouped.text)
		s.doubtUnlessAlone = grouped.at.refuse(text.GroupedCommas, grouped.text)
	case s.doubted == nil:
		s.doubted = grouped.at.refuse(text.GroupedCommas, grouped.text)
	}
	// "10 000" is doubtful by its zeros, "1 500;7" because its row has a separator already.
	if split := c.split; split.text != "" && s.doubted == nil && (c.celled || strings.Contains(split.text, " 0")) {
		s.doubted = split.at.refuse(text.GroupedSpaces, split.text)
	}
	switch pair := c.pair; {
	case pair.text == "" || s.err != nil:
	case c.celled:
		s.err = pair.at.refuse(text.Fraction, pair.text)
	case c.spaced:
		s.notes.add(text.CommasSeparate, pair.text)
	}
}
