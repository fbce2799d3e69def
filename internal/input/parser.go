package input

import (
	"strings"

	"github.com/risers/risers/internal/text"
)

// parser sorts lines into sections. A section keeps its first error to itself,
// since a later label may show that it was only a statement's prose.
type parser struct {
	*scanner
	sections []*section
	current  *section // the last section, still open if zone is inputLabel
	zone     label
	numbers  int
	notes    Notes
}

func (p *parser) parse() *Error {
	p.open(false)
	for p.char != endOfText {
		if p.char == '\n' || p.char == ' ' || p.char == '\t' {
			p.advance()
		} else {
			p.readLine()
		}
	}
	return p.failure
}

func (p *parser) open(labelled bool) {
	if p.current != nil && p.current.empty() {
		p.sections = p.sections[:len(p.sections)-1]
	}
	p.current, p.zone = &section{labelled: labelled}, inputLabel
	p.sections = append(p.sections, p.current)
}

// readLine reads up to the line's end, or just its label or array.
func (p *parser) readLine() {
	s := p.current
	reading := p.zone == inputLabel && s.err == nil
	if reading && isDigit(p.char) {
		p.readRow()
		return
	}
	head := p.head()
	if kind, prefix := findLabel(head); kind != noLabel {
		p.skip(prefix)
		p.enter(kind)
		return
	}
	switch {
	case reading && !p.atComment():
		p.readInput(head)
		return
	case p.zone == outputLabel:
		if expected, err := Printed(head); err == nil {
			s.expected = append(s.expected, expected)
		} else if !isFenceLanguage(head) {
			p.zone = otherLabel
		}
	case p.zone == otherLabel && isDigit(p.char) && len(s.expected) == 0 && !s.empty() && strings.Trim(head, "0123456789 \t,;") == "":
		s.notes.add(text.SkippedNumbers, text.Plain(int(p.Line)))
	}
	p.skipLine()
}

func (p *parser) enter(kind label) {
	switch {
	case kind == inputLabel:
		p.open(true)
	case kind == otherLabel && p.current.empty():
		p.open(false) // "Example" may head bare numbers
	case kind != buttonText:
		p.zone = kind
	}
}

// isFenceLanguage spots what is left of "```text" once its backticks are folded away.
func isFenceLanguage(head string) bool {
	switch strings.TrimSpace(head) {
	case "text", "txt", "plain", "plaintext", "cpp", "python", "json", "csv", "~~~":
		return true
	}
	return false
}

// readInput reads a line that does not begin with a digit.
func (p *parser) readInput(head string) {
	s := p.current
	if prefix, found := findArray(head); found {
		p.skip(prefix)
		p.readArray()
		return
	}
	// Only the first row takes a name, and the second after "n = 5": else "Total: 12" would be a height.
	if name, prefix := findName(head); name != "" && (s.rows.count == 0 || s.rows.count == 1 && s.named) {
		s.named = true
		s.notes.add(text.SkippedName, text.Excerpt(name))
		p.skip(prefix)
		p.readRow()
		return
	}
	switch {
	case isFenceLanguage(head), len(s.arrays) > 0 && strings.Trim(head, " \t,;)]}") == "":
	case !isProse(head), !s.empty() && !s.labelled:
		p.readRow()
	case s.empty():
		if s.headings++; s.headings == 1 {
			s.title = text.Excerpt(head)
		}
	default:
		p.zone = otherLabel
	}
	p.skipLine()
}

// inputs picks the sections that hold the heights. Samples are labelled and
// start with numbers; without any, the first section with content must do.
func (p *parser) inputs() []*section {
	var samples, others []*section
	for _, s := range p.sections {
		switch {
		case s.empty():
		case s.headings == 0 && (s.labelled || s.err == nil && len(s.expected) > 0):
			samples = append(samples, s)
		default:
			others = append(others, s)
		}
	}
	if len(samples) == 0 && len(others) > 0 {
		samples, others = others[:1], others[1:]
	}
	for _, s := range others {
		if s.err == nil && s.rows.count > 0 {
			p.notes.add(text.SkippedNumbers, text.Plain(int(s.rows.first().Line)))
		}
	}
	return samples
}
