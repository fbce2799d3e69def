package input

import "github.com/risers/risers/internal/text"

// preamble is the lines of words before a section's numbers.
type preamble struct {
	lines       int
	first, last []byte
	endsShort   bool // the last could be a mistyped number
}

func (p *preamble) reset() { p.lines, p.endsShort = 0, false }

func (p *preamble) add(line []byte, short bool) {
	p.lines, p.last, p.endsShort = p.lines+1, append(p.last[:0], line...), short
	if p.lines == 1 {
		p.first = append(p.first[:0], line...)
	}
}

// note quotes the last line as well as the first, since that one may be a mistyped height.
func (p *preamble) note(notes *Notes) {
	if p.lines == 1 {
		notes.quote(text.SkippedHeading, p.first)
	} else if p.lines > 1 && notes.wants(text.SkippedHeadings) {
		notes.add(text.SkippedHeadings, text.Number(p.lines), excerpt(p.first), excerpt(p.last))
	}
}
