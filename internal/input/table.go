package input

import (
	"bytes"
	"encoding/csv"
	"errors"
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

// header returns the cells of a line that could head a table, and what separates them. It leaves the line's end as the last token scanned.
func (p *parser) header() (cells []string, comma byte) {
	end := 0
	for ; end < lookahead && !p.peek(end).endsLine(); end++ {
		if before := p.peek(end).before; before.splitsCells() && comma != '\t' && comma != ';' {
			comma = max(before.mark, '\t')
		}
	}
	if comma == 0 || p.peek(end).kind != lineEnd || p.inNextLine(comma) == 0 {
		return nil, 0
	}
	cells = []string{""}
	for i := range end + 1 {
		t := p.peek(i)
		splits := t.before.marks
		if comma == '\t' {
			splits = t.before.tabs
		} else if t.before.mark != comma {
			splits = 0
		}
		if cells = append(cells, make([]string, min(splits, lookahead))...); t.before.width() > 0 {
			cells[len(cells)-1] += " "
		}
		cells[len(cells)-1] += string(unquote(t.text))
	}
	for i := range cells {
		cells[i] = strings.TrimSpace(cells[i])
	}
	return cells, comma
}

// namesHeights allows a unit, as in "Height (m)".
func namesHeights(cell string) bool {
	name, _, _ := strings.Cut(strings.ToLower(cell), "(")
	return slices.Contains(heightHeaders, strings.TrimSpace(name))
}

// readTable reads the rest of the text as a table, if this line heads one with a column of heights.
func (p *parser) readTable() (read bool) {
	const mostTitles = 100 // a header comes early, and a long log is spared the search
	s := &p.section
	if s.headings > mostTitles {
		return false
	}
	at := p.peek(0).Position
	cells, comma := p.header()
	column := slices.IndexFunc(cells, namesHeights)
	if column < 0 || slices.ContainsFunc(cells[column+1:], namesHeights) {
		if named := slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return cell == "" }); len(named) > 1 && p.inNextLine(comma) >= len(cells)-1 && s.foreign == nil {
			s.foreign = at.refuse(text.TableColumns, text.Shortened(strings.Join(named, ", "), 120))
		}
		return false
	}
	s.headings--
	s.lastTitle = append(s.lastTitle[:0], s.earlierTitle...)
	s.foreign, s.tabled = nil, true
	s.notes.add(text.TookColumn, excerpt([]byte(cells[column])))
	p.skipLine()
	s.err = p.readRecords(comma, column, len(cells))
	p.stop(nil)
	return true
}

func (p *parser) readRecords(comma byte, column, width int) *Error {
	// A record of countless cells would take forty times its size.
	const recordBytes = 1 << 20
	s, source, linesBefore := &p.section, &io.LimitedReader{R: p.scanner}, p.at.Line-1
	records := csv.NewReader(source)
	records.Comma, records.FieldsPerRecord, records.LazyQuotes, records.ReuseRecord = rune(comma), -1, true, true
	for s.err == nil && len(s.values) <= limits.Columns {
		source.N = recordBytes
		record, err := records.Read()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return sourceFailure(err, Position{})
		}
		line, _ := records.FieldPos(0)
		at := Position{linesBefore + int32(line), 0}
		if source.N == 0 || len(record) > width && strings.TrimSpace(strings.Join(record[width:], "")) != "" {
			return at.refuse(text.WideRecord, text.Plain(width))
		}
		if slices.ContainsFunc(record, func(cell string) bool { return holdsARow(cell, comma, width) }) {
			return at.refuse(text.OpenQuote)
		}
		s.addRecord(record, column, at)
	}
	return s.err
}

// holdsARow spots a quote that was never closed, and has swallowed the rows after it.
func holdsARow(cell string, comma byte, width int) bool {
	first, rest, broken := strings.Cut(cell, "\n")
	return broken && max(strings.Count(first, string(comma)), strings.Count(rest, string(comma))) >= width-1
}

func isTotal(label string) bool {
	label = strings.TrimRight(label, ": ")
	return slices.ContainsFunc(totalLabels, func(known string) bool { return len(known) == len(label) && strings.EqualFold(known, label) })
}

// watchIndex notes a row that has no number where every earlier one had, since it may be a summary.
func (s *section) watchIndex(record []string) {
	if s.numberedRows < len(s.values) {
		return
	}
	if _, numbered := plainHeight([]byte(record[0])); numbered {
		s.numberedRows++
	} else if s.numberedRows > 1 {
		s.notes.add(text.MayBeTotal, text.Excerpt(strings.Join(record, " ")))
	}
}

func (s *section) addRecord(record []string, column int, at Position) {
	var cell []byte
	if column < len(record) {
		cell = bytes.TrimSpace([]byte(record[column]))
	}
	height, plain := plainHeight(cell)
	switch {
	case isTotal(record[0]):
		s.notes.add(text.SkippedTotal, text.Excerpt(strings.Join(record, " ")))
		return
	case len(cell) == 0 && strings.TrimSpace(strings.Join(record, "")) == "":
		return
	case len(cell) == 0:
		s.err = at.refuse(text.MissingHeight, text.Plain(len(s.values)+1))
	case !plain:
		height = s.spelled(cell, at)
	}
	if column > 0 {
		s.watchIndex(record)
	}
	s.values = append(grown(s.values, limits.Columns+1), height)
}
