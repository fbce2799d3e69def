package input

import (
	"bytes"
	"encoding/csv"
	"io"
	"slices"
	"strings"

	"github.com/risers/risers/internal/limits"
	"github.com/risers/risers/internal/text"
)

var (
	heightHeaders = []string{"height", "heights", "h", "高度"}
	totalLabels   = []string{"total", "grand total", "sum", "average", "mean", "合计", "总计", "平均", "合計", "итого"}
)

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

func newRecords(source io.Reader, delimiter byte) *csv.Reader {
	records := csv.NewReader(source)
	records.Comma, records.FieldsPerRecord, records.LazyQuotes, records.ReuseRecord = rune(delimiter), -1, true, true
	return records
}

// namesHeights allows a unit, as in "Height (m)".
func namesHeights(cell string) bool {
	name, _, _ := strings.Cut(strings.ToLower(cell), "(")
	return slices.Contains(heightHeaders, strings.Trim(name, ` "'`))
}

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
	column := slices.IndexFunc(cells, namesHeights)
	if column < 0 || slices.ContainsFunc(cells[column+1:], namesHeights) {
		if bytes.Count(next, []byte{delimiter}) >= len(cells)-1 && s.foreign == nil {
			s.foreign = refuseColumns(l[0].Position, cells)
		}
		return false
	}
	s.foreign, s.tabled = nil, true
	s.notes.quote(text.TookColumn, []byte(strings.TrimSpace(cells[column])))
	s.err = s.readRecords(p.handOver(), l[0].Line, table{delimiter, column, len(cells)})
	p.stop(nil)
	return true
}

func refuseColumns(at Position, cells []string) *Error {
	var named []string
	for _, cell := range cells {
		if cell = strings.TrimSpace(cell); cell != "" {
			named = append(named, cell)
		}
	}
	if len(named) < 2 {
		return nil
	}
	return at.refuse(text.TableColumns, text.Shortened(strings.Join(named, ", "), 120))
}

type table struct {
	delimiter     byte
	column, width int
}

func (s *section) readRecords(rest io.Reader, headerLine int32, t table) *Error {
	// A record of countless cells would take forty times its size.
	const recordBytes = 1 << 20
	source := &io.LimitedReader{R: rest}
	records, numbered := newRecords(source, t.delimiter), 0
	for header := true; s.err == nil && len(s.values) <= limits.Columns; header = false {
		source.N = recordBytes
		record, err := records.Read()
		if err == io.EOF {
			break
		} else if err != nil {
			return sourceFailure(err, Position{})
		}
		line, _ := records.FieldPos(0)
		switch at := (Position{headerLine - 1 + int32(line), 0}); {
		case source.N == 0 || len(record) > t.width && !blank(record[t.width:]):
			return at.refuse(text.WideRecord, text.Plain(t.width))
		case t.holdsARow(record):
			return at.refuse(text.OpenQuote)
		case header, blank(record):
		case isTotal(record[0]):
			s.noteRecord(text.SkippedTotal, record)
		case t.column >= len(record) || trimmed(record[t.column]) == "":
			return at.refuse(text.MissingHeight, text.Plain(len(s.values)+1))
		default:
			// A row with no number, where every earlier one had, may be a summary.
			if t.column > 0 && numbered == len(s.values) {
				if record[0] != "" && allDigits([]byte(record[0])) {
					numbered++
				} else if numbered > 1 {
					s.noteRecord(text.MayBeTotal, record)
				}
			}
			s.addSpelled([]byte(trimmed(record[t.column])), at)
		}
	}
	return s.err
}

func (s *section) noteRecord(phrase text.Phrase, record []string) {
	if s.notes.wants(phrase) {
		s.notes.add(phrase, text.Excerpt(strings.Join(record, " ")))
	}
}

func blank(cells []string) bool {
	return !slices.ContainsFunc(cells, func(cell string) bool { return trimmed(cell) != "" })
}

// trimmed relies on folding, which leaves no space above " ".
func trimmed(cell string) string {
	if cell == "" || cell[0] > ' ' && cell[len(cell)-1] > ' ' {
		return cell
	}
	return strings.TrimSpace(cell)
}

// holdsARow spots a quote that was never closed, and has swallowed the rows after it.
func (t table) holdsARow(record []string) bool {
	for _, cell := range record {
		if len(cell) >= t.width && strings.Contains(cell, "\n") {
			first, rest, _ := strings.Cut(cell, "\n")
			if max(strings.Count(first, string(t.delimiter)), strings.Count(rest, string(t.delimiter))) >= t.width-1 {
				return true
			}
		}
	}
	return false
}

func isTotal(label string) bool {
	if len(label) < len("sum") {
		return false
	}
	label = strings.TrimRight(label, ": ")
	return slices.ContainsFunc(totalLabels, func(known string) bool { return len(known) == len(label) && strings.EqualFold(known, label) })
}
