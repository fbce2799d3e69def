package input

import (
	"cmp"
	"encoding/csv"
	"io"
	"slices"
	"strings"

	"github.com/risers/risers/internal/limits"
	"github.com/risers/risers/internal/text"
)

var (
	heightHeaders = []string{"height", "heights", "h", "高度"}
	totalNames    = []string{"total", "grand total", "sum", "average", "mean", "合计", "总计", "平均", "合計", "итого"}
)

// table reads one column of a CSV or TSV file into a section.
type table struct {
	section   *section
	delimiter rune
	header    []string
	column    int
	oddest    firstCell // so far
}

// readTable reads the rest of the text as a table, if this line heads one with a column of heights.
func (p *parser) readTable(t token) bool {
	if !p.isNearStart() || len(t.onward) > bufferBytes {
		return false
	}
	s, line := &p.section, t.gap+t.onward
	found, isTable := findTable(line, p.lines.upcoming(bufferBytes))
	if !isTable {
		return false
	}
	found.section = s
	found.column = slices.IndexFunc(found.header, namesHeights)
	if found.column < 0 || slices.ContainsFunc(found.header[found.column+1:], namesHeights) {
		if names := filledCells(found.header); len(names) > 1 {
			s.wrongKind = cmp.Or(s.wrongKind, t.at.refuse(text.TableColumns, text.Shortened(strings.Join(names, ", "), 120)))
		}
		return false
	}
	s.wrongKind, s.isTable = nil, true
	s.notes.add(text.TookColumn, excerpt(found.header[found.column]))
	found.read(&lineStream{lines: &p.lines, unread: line + "\n"}, t.at.Line)
	return true
}

// findTable looks for a delimiter that is in both a line and the one after it.
func findTable(line, upcoming string) (found table, isTable bool) {
	nextLine, _, _ := strings.Cut(strings.TrimLeft(upcoming, "\n"), "\n")
	for _, delimiter := range "\t;," + string(listComma) {
		if !strings.ContainsRune(strings.TrimRightFunc(line, isSeparator), delimiter) || !strings.ContainsRune(nextLine, delimiter) {
			continue
		}
		records := newRecords(strings.NewReader(line+"\n"+upcoming), delimiter)
		header, _ := newRecords(strings.NewReader(line), delimiter).Read()
		records.Read()
		first, _ := records.Read()
		second, _ := records.Read()
		fits := func(record []string) bool {
			return len(record) == len(header) && slices.ContainsFunc(filledCells(record), isNumber)
		}
		mayBeSentence := delimiter == listComma || strings.Contains(line, ", ")
		if mayBeSentence && !(fits(first) && fits(second)) {
			return table{}, false
		}
		hasHeights := slices.ContainsFunc(header, namesHeights)
		return table{delimiter: delimiter, header: header}, hasHeights || strings.Count(nextLine, string(delimiter)) >= len(header)-1
	}
	return table{}, false
}

// namesHeights allows a unit, as in "Height (m)".
func namesHeights(cell string) bool {
	name, _, _ := strings.Cut(strings.ToLower(cell), "(")
	return slices.Contains(heightHeaders, strings.Trim(name, " \t\"'"))
}

func filledCells(record []string) (filled []string) {
	for _, cell := range record {
		if isFilled(cell) {
			filled = append(filled, strings.TrimSpace(cell))
		}
	}
	return filled
}

func isFilled(cell string) bool { return strings.TrimSpace(cell) != "" }

func newRecords(source io.Reader, delimiter rune) *csv.Reader {
	records := csv.NewReader(source)
	records.Comma, records.FieldsPerRecord, records.LazyQuotes = delimiter, -1, true
	return records
}

// lineStream gives lines to encoding/csv, which wants an io.Reader.
type lineStream struct {
	lines  *lineReader
	unread string
}

func (s *lineStream) Read(into []byte) (int, error) {
	if s.unread == "" {
		line, ok := s.lines.next()
		if !ok {
			return 0, io.EOF // the lines keep any error
		}
		s.unread = line + "\n"
	}
	count := copy(into, s.unread)
	s.unread = s.unread[count:]
	return count, nil
}

func (t *table) read(source io.Reader, headerLine int32) {
	const recordBytes = 1 << 20 // a record of countless cells would take forty times its size
	s, width := t.section, len(t.header)
	limited := &io.LimitedReader{R: source}
	records := newRecords(limited, t.delimiter)
	for isHeader := true; s.err == nil && len(s.values) <= limits.Columns; isHeader = false {
		limited.N = recordBytes
		record, err := records.Read()
		if err != nil { // with lazy quotes, only the text's end is one
			return
		}
		line, _ := records.FieldPos(0)
		at := Position{Line: headerLine - 1 + int32(line)}
		switch {
		case limited.N == 0, len(record) > width && slices.ContainsFunc(record[width:], isFilled):
			s.err = at.refuse(text.WideRecord, text.Plain(width))
		case slices.ContainsFunc(record, t.holdsARow):
			s.err = at.refuse(text.OpenQuote)
		case !isHeader && slices.ContainsFunc(record, isFilled):
			t.addRecord(record, at)
		}
	}
}

// holdsARow spots a quote that was never closed, and has swallowed the rows after it.
func (t *table) holdsARow(cell string) bool {
	first, rest, hasLines := strings.Cut(cell, "\n")
	delimiter := string(t.delimiter)
	return hasLines && max(strings.Count(first, delimiter), strings.Count(rest, delimiter)) >= len(t.header)-1
}

// firstCell ranks how a row begins. A row that begins more oddly than all before it may be a summary.
type firstCell int

const (
	numbered firstCell = iota
	named
	likeTotal
)

func (t *table) addRecord(record []string, at Position) {
	s, name := t.section, strings.ToLower(record[0])
	if slices.Contains(totalNames, strings.TrimRight(name, ": ")) {
		s.notes.add(text.SkippedTotal, excerpt(strings.Join(record, " ")))
		return
	}
	if t.column >= len(record) || !isFilled(record[t.column]) {
		s.err = at.refuse(text.MissingHeight, text.Plain(len(s.values)+1))
		return
	}
	kind := named
	if name == "" || strings.HasPrefix(name, "total") {
		kind = likeTotal
	} else if allDigits(name) {
		kind = numbered
	}
	if kind > t.oddest && t.column > 0 && len(s.values) > 1 {
		s.notes.add(text.MayBeTotal, excerpt(strings.Join(record, " ")))
	}
	t.oddest = max(t.oddest, kind)
	s.addCell(strings.TrimSpace(record[t.column]), at)
}
