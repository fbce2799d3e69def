package input

import (
	"strings"

	"github.com/risers/risers/internal/text"
)

// separatorCheck watches one row for commas and spaces that may be inside a
// number, as in 1,000 or 2,5 or 10 000, instead of between two.
type separatorCheck struct {
	section *section
	inArray bool

	run      [32]byte // the words since the last separator that was not a bare comma
	runBytes int      // may pass len(run): so long a run is no single number
	runWords int
	runAt    Position
	runs     int

	zeroPadded     bool // the row begins like "007", so leading zeros are its style
	spaced, celled bool // it has separators of spaces alone; of tabs or semicolons

	grouped, pair, split suspect // like 1,000; like 2,5; like 10 000
}

type suspect struct {
	at   Position
	text string
}

func (c *separatorCheck) add(before gap, word []byte, at Position) {
	first := c.runWords == 0
	if first {
		c.zeroPadded = len(word) > 1 && word[0] == '0'
	}
	if !first && before.mark == ',' && before.width() == 1 {
		c.extend(",")
	} else {
		if !first {
			c.separate(before, word)
		}
		c.runAt, c.runBytes, c.runWords = at, 0, 0
		word, _ = cutSign(word)
	}
	c.extend(string(word))
	c.runWords++
}

func (c *separatorCheck) extend(part string) {
	copy(c.run[min(c.runBytes, len(c.run)):], part)
	c.runBytes += len(part)
}

func (c *separatorCheck) separate(by gap, next []byte) {
	c.spaced = c.spaced || by.marks+by.tabs == 0
	c.celled = c.celled || by.mark == ';' || by.marks == 0 && by.tabs > 0
	if len(next) == 3 && by.spaces == 1 && by.width() == 1 && c.runBytes <= 3 && !c.zeroPadded && (next[0] == '0' || c.split.text == "") {
		if _, digits := plainHeight(next); digits {
			c.split = suspect{c.runAt, string(c.run[:c.runBytes]) + " " + string(next)}
		}
	}
	c.endRun()
}

func (c *separatorCheck) endRun() {
	c.runs++
	if c.runWords < 2 || c.runBytes > len("1,000,000,000,000") {
		return
	}
	if run := c.run[:c.runBytes]; commaGrouped(run) {
		if c.grouped.text == "" {
			c.grouped = suspect{c.runAt, string(run)}
		}
	} else if c.runWords == 2 && c.pair.text == "" {
		c.pair = suspect{c.runAt, string(run)}
	}
}

func (c *separatorCheck) finish() {
	c.endRun()
	s := c.section
	if grouped := c.grouped; grouped.text != "" {
		refusal := grouped.at.refuse(text.GroupedCommas, grouped.text)
		switch {
		case c.runs > 1, strings.Contains(grouped.text, ",0"):
			s.err = refusal
		case c.inArray:
		case s.rows.count == 0 && strings.Index(grouped.text, ",") == 3: // evenly wide, as a list is
			s.notes.add(text.CommasSeparate, grouped.text)
			s.doubtUnlessAlone = refusal
		default:
			s.doubt(refusal)
		}
	}
	// "10 000" is doubtful by its zeros, "1 500;7" because its row has a separator already.
	if split := c.split; split.text != "" && (c.celled || strings.Contains(split.text, " 0")) {
		s.doubt(split.at.refuse(text.GroupedSpaces, split.text))
	}
	if pair := c.pair; pair.text != "" && s.err == nil {
		if c.celled {
			s.err = pair.at.refuse(text.Fraction, pair.text)
		} else if c.spaced {
			s.notes.add(text.CommasSeparate, pair.text)
		}
	}
}
