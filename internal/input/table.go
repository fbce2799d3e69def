package input

import (
	"encoding/csv"
	"io"
	"slices"
	"strings"

	"github.com/risers/risers/internal/limits"
	"github.com/risers/risers/internal/text"
)

var totalLabels = []string{"total", "grand total", "sum", "average", "mean", "合计", "总计", "平均", "合計", "итого"}

func newRecords(source io.Reader, delimiter byte) *csv.Reader {
	records := csv.NewReader(source)
	records.Comma, records.FieldsPerRecord, records.LazyQuotes, records.ReuseRecord = rune(delimiter), -1, true, true
	return records
}

// table reads one column of records into a section.
type table struct {
	*section
	delimiter     byte
	column, width int
	oddest        rowLabel // so far
}

func (t *table) read(source io.Reader, headerLine int32) {
	// A record of countless cells would take forty times its size.
	const recordBytes = 1 << 20
	limited := &io.LimitedReader{R: source}
	records := newRecords(limited, t.delimiter)
	for header := true; t.err == nil && len(t.values) <= limits.Columns; header = false {
		limited.N = recordBytes
		record, err := records.Read()
		switch {
		case err == io.EOF:
			return
		case err != nil:
			t.err = sourceFailure(err, Position{})
			return
		case limited.N == 0 || len(record) > t.width && !blank(record[t.width:]):
			t.err = Position{}.refuse(text.WideRecord, text.Plain(t.width))
		case blank(record):
		case t.holdsARow(record):
			t.err = Position{}.refuse(text.OpenQuote)
		case !header:
			t.addRecord(record)
		}
		if t.err != nil {
			line, _ := records.FieldPos(0)
			t.err.Line = headerLine - 1 + int32(line)
		}
	}
}

func (t *table) addRecord(record []string) {
	var cell []byte
	if t.column < len(record) {
		cell = []byte(trimmed(record[t.column]))
	}
	switch {
	case isTotal(record[0]):
		if t.notes.wants(text.SkippedTotal) {
			t.notes.quote(text.SkippedTotal, []byte(strings.Join(record, " ")))
		}
		return
	case len(cell) == 0:
		t.err = Position{}.refuse(text.MissingHeight, text.Plain(len(t.values)+1))
		return
	case t.column > 0:
		label := labelOf(record[0])
		if label > t.oddest && len(t.values) > 1 {
			t.notes.quote(text.MayBeTotal, []byte(strings.Join(record, " ")))
		}
		t.oddest = max(t.oddest, label)
	}
	if height, plain := plainNumber(cell); plain && t.takes(height) {
		push(&t.values, height)
	} else {
		t.addSpelled(cell, Position{})
	}
}

// rowLabel ranks a row's first cell. A row with an odder one than all before it may be a summary.
type rowLabel int

const (
	numbered rowLabel = iota
	named
	likeTotal
)

func labelOf(cell string) rowLabel {
	switch {
	case cell == "", len(cell) > len("total") && strings.EqualFold(cell[:len("total")], "total"):
		return likeTotal
	case allDigits([]byte(cell)):
		return numbered
	}
	return named
}

func blank(cells []string) bool {
	for _, cell := range cells {
		if cell != "" && trimmed(cell) != "" {
			return false
		}
	}
	return true
}

// trimmed spares a large table a call for each cell. Folding leaves no space above " ".
func trimmed(cell string) string {
	if cell == "" || cell[0] > ' ' && cell[len(cell)-1] > ' ' {
		return cell
	}
	return strings.TrimSpace(cell)
}

// holdsARow spots a quote that was never closed, and has swallowed the rows after it.
func (t *table) holdsARow(record []string) bool {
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
