package input

import (
	"cmp"
	"strings"

	"github.com/risers/risers/internal/text"
)

// separatorCheck watches one row for empty cells, and for commas and spaces that
// may be inside a number, as in 1,000 or 2,5 or 10 000, instead of between two.
type separatorCheck struct {
	inArray    bool
	zeroPadded bool // the row begins like "007", so leading zeros are its style
	separators separators
	hole       Position // of an empty cell, which matters only if a height follows it

	grouped, pair, split suspect // like 1,000; like 2,5; like 10 000
}

// separators are the kinds of gap in a row, other than bare commas.
type separators uint8

const (
	spaced separators = 1 << iota // spaces alone
	celled                        // tabs or semicolons
	listed                        // a comma that is in no number
)

var separatorKinds = func() (kinds [256]separators) {
	for g := range gap(255) {
		switch {
		case g.has(semicolon), g&(mark|tab) == tab:
			kinds[g] = celled
		case !g.has(mark):
			kinds[g] = spaced
		case g != bareComma:
			kinds[g] = listed
		}
	}
	return kinds
}()

type suspect struct {
	at   Position
	text string
}

// raisesDoubt is false of a number that admit would have nothing to say about.
func raisesDoubt(t, next *token, first bool) bool {
	return t.before.has(marks|tabs) || first && t.before.has(mark) || next.before == bareComma || next.before == space && len(next.text) == 3
}

// admit reports whether the cell that begins what is ahead can be the next after count heights.
func (c *separatorCheck) admit(s *section, ahead line, empty bool, count int) bool {
	t := &ahead[0]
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
	case empty:
		c.hole = cmp.Or(c.hole, t.Position)
	case c.hole.Line > 0:
		s.err = missing(c.hole)
	case count == 0 || t.before != bareComma:
		c.watchRun(ahead)
	}
	return c.hole.Line == 0
}

// watchRun looks at the numbers ahead that have bare commas between them, and at the one after.
func (c *separatorCheck) watchRun(ahead line) {
	const longest = len("1,000,000,000,000")
	length := 1
	for length <= longest/2 && ahead[length].before == bareComma && !ahead[length].beginsLine() && ahead[length].numeric() {
		length++
	}
	run, _ := cutSign(ahead[:length].text())
	next := &ahead[length]
	splits := next.before == space && !next.beginsLine() && next.kind == number && len(next.text) == 3 && next.beginsWithDigit() && len(run) <= 3 && !c.zeroPadded
	if splits && (next.text[0] == '0' || c.split.text == "") {
		c.split = suspect{ahead[0].Position, string(run) + " " + string(next.text)}
	}
	if length == 1 || len(run) > longest {
		return
	}
	if isGrouped := commaGrouped(run); isGrouped && c.grouped.text == "" {
		c.grouped = suspect{ahead[0].Position, string(run)}
	} else if !isGrouped && length == 2 && c.pair.text == "" && (c.inArray || c.separators != 0 || !next.beyondRow()) {
		c.pair = suspect{ahead[0].Position, string(run)}
	}
}

func (c *separatorCheck) suspects() bool {
	return c.grouped.text != "" || c.pair.text != "" || c.split.text != ""
}

func (c *separatorCheck) finish(s *section) {
	switch grouped := c.grouped; {
	case grouped.text == "":
	case c.separators != 0, strings.Contains(grouped.text, ",0"):
		s.err = grouped.at.refuse(text.GroupedCommas, grouped.text)
	case c.inArray:
	case s.rows.count == 0 && strings.Index(grouped.text, ",") == 3: // evenly wide, as a list is
		s.notes.add(text.CommasSeparate, grouped.text)
		s.doubtUnlessAlone = grouped.at.refuse(text.GroupedCommas, grouped.text)
	case s.doubted == nil:
		s.doubted = grouped.at.refuse(text.GroupedCommas, grouped.text)
	}
	// "10 000" is doubtful by its zeros, "1 500;7" because its row has a separator already.
	if split := c.split; split.text != "" && s.doubted == nil && (c.separators&celled != 0 || strings.Contains(split.text, " 0")) {
		s.doubted = split.at.refuse(text.GroupedSpaces, split.text)
	}
	switch pair := c.pair; {
	case pair.text == "" || s.err != nil:
	case c.separators&celled != 0:
		s.err = pair.at.refuse(text.Fraction, pair.text)
	case c.separators&spaced != 0:
		s.notes.add(text.CommasSeparate, pair.text)
	}
}
