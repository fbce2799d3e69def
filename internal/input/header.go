package input

import (
	"bytes"
	"slices"
	"strings"

	"github.com/risers/risers/internal/text"
)

var heightHeaders = []string{"height", "heights", "h", "高度"}

// readTable reads the rest of the text as a table, if this line heads one with a column of heights.
func (p *parser) readTable(l line) (read bool) {
	const mostTitles = 100 // a header comes early, and a long log is spared the search
	if p.textLines > mostTitles {
		return false
	}
	header, rest, _ := bytes.Cut(p.textAhead(), []byte{'\n'})
	next, _, _ := bytes.Cut(bytes.TrimLeft(rest, "\n"), []byte{'\n'})
	s, delimiter := &p.section, findDelimiter(header, next)
	if delimiter == 0 {
		return false
	}
	cells, _ := newRecords(bytes.NewReader(header), delimiter).Read()
	if mayBeSentence := delimiter == listComma || bytes.Contains(header, []byte(", ")); mayBeSentence && !beginsWithRecords(rest, delimiter, len(cells)) {
		return false
	}
	column := slices.IndexFunc(cells, namesHeights)
	if column < 0 || slices.ContainsFunc(cells[column+1:], namesHeights) {
		if bytes.Count(next, []byte{delimiter}) >= len(cells)-1 && s.foreign == nil {
			s.foreign = refuseColumns(l[0].Position, cells)
		}
		return false
	}
	s.foreign, s.tabled = nil, true
	s.notes.quote(text.TookColumn, []byte(strings.TrimSpace(cells[column])))
	t := table{section: s, delimiter: delimiter, column: column, width: len(cells)}
	t.read(p.handOver(), l[0].Line)
	p.zone = beyondText
	return true
}

// findDelimiter returns what separates cells in both a header and the line after it, or 0.
func findDelimiter(header, next []byte) byte {
	const delimiters = "\t;," + string(listComma)
	for _, delimiter := range []byte(delimiters) {
		if bytes.IndexByte(bytes.TrimRight(header, delimiters+" "), delimiter) >= 0 && bytes.IndexByte(next, delimiter) >= 0 {
			return delimiter
		}
	}
	return 0
}

// namesHeights allows a unit, as in "Height (m)".
func namesHeights(cell string) bool {
	name, _, _ := strings.Cut(strings.ToLower(cell), "(")
	return slices.Contains(heightHeaders, strings.Trim(name, " \t\"'"))
}

// beginsWithRecords looks for two of a given width, each with a number.
func beginsWithRecords(source []byte, delimiter byte, width int) bool {
	isNumber := func(cell string) bool { return spellsNumber(bytes.TrimSpace([]byte(cell))) }
	records := newRecords(bytes.NewReader(source), delimiter)
	for range 2 {
		if record, _ := records.Read(); len(record) != width || !slices.ContainsFunc(record, isNumber) {
			return false
		}
	}
	return true
}

func refuseColumns(at Position, cells []string) *Error {
	var names []string
	for _, cell := range cells {
		if cell = strings.TrimSpace(cell); cell != "" {
			names = append(names, cell)
		}
	}
	if len(names) < 2 {
		return nil
	}
	return at.refuse(text.TableColumns, text.Shortened(strings.Join(names, ", "), 120))
}
