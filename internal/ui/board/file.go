package board

import (
	"maps"
	"slices"

	"github.com/risers/risers/internal/format/input"
	"github.com/risers/risers/internal/problem/lesson"
	"github.com/risers/risers/internal/problem/sisters"
	"github.com/risers/risers/internal/problem/skyline"
	"github.com/risers/risers/internal/ui/homework"
)

// File is the cases of a text. It never changes, so that undo steps can share it. A nil File has no cases.
type File struct {
	Cases  []input.Case    // as they were read
	edited map[int][]int64 // what the visitor left in cases that were edited

	asRead    []skyline.Fingerprint
	id        uint64
	differing int // the first case whose answer is not its sample's output, or -1
	columns   int
	longest   int
}

func differs(c input.Case) bool { return c.HasExpected && c.Expected != lesson.Answer(c.Heights) }

// NewFile makes a file of some cases. The caller must not modify them afterwards.
func NewFile(cases []input.Case) *File {
	file := &File{Cases: cases, differing: slices.IndexFunc(cases, differs), asRead: make([]skyline.Fingerprint, len(cases))}
	for index, c := range cases {
		file.asRead[index] = skyline.FingerprintOf(c.Heights)
		file.id = file.id*0x100000001b3 + uint64(file.asRead[index]) // Multiplying by FNV's prime makes the order count.
		file.columns += len(c.Heights)
		file.longest = max(file.longest, len(c.Heights))
	}
	return file
}

// orEmpty lets the methods below read a nil file.
func (f *File) orEmpty() *File {
	if f == nil {
		return &File{}
	}
	return f
}

// AsSet identifies the cases as they were read. Students' progress is stored under that, so its hash must never change.
func (f *File) AsSet() homework.Set { return homework.Set{ID: f.orEmpty().id, Puzzles: f.Len()} }

// Len is the number of cases.
func (f *File) Len() int { return len(f.orEmpty().Cases) }

// Columns counts the heights of all the cases, as they were read.
func (f *File) Columns() int { return f.orEmpty().columns }

// Longest is the most columns in a case, as it was read.
func (f *File) Longest() int { return f.orEmpty().longest }

// weight is the memory that the cases take, counted in heights.
func (f *File) weight() int { return f.Columns() + 6*f.Len() }

// Differing finds the first case whose expected output is not its answer.
func (f *File) Differing() (index int, found bool) { return f.differing, f.differing >= 0 }

// Sisters returns the related problems whose answer matches a case's expected output, if ours does not.
func (f *File) Sisters(index int) sisters.Set {
	if c := f.Cases[index]; differs(c) {
		return sisters.Giving(c.Heights, c.Expected)
	}
	return 0
}

// Heights returns a case's heights, with any edits that were made before it was left.
func (f *File) Heights(index int) []int64 {
	if edited, found := f.edited[index]; found {
		return edited
	}
	return f.Cases[index].Heights
}

// editedCases returns the cases with their edits. An edited case loses its expected output.
func (f *File) editedCases() []input.Case {
	cases := slices.Clone(f.Cases)
	for index, heights := range f.edited {
		cases[index] = input.Case{Heights: heights}
	}
	return cases
}

// withHeights returns the file with a case's heights recorded.
func (f *File) withHeights(index int, heights []int64) *File {
	if slices.Equal(heights, f.Heights(index)) {
		return f
	}
	changed := *f
	changed.edited = withEntry(f.edited, index, slices.Clone(heights))
	if slices.Equal(heights, f.Cases[index].Heights) {
		delete(changed.edited, index)
	}
	return &changed
}

// withoutNegatives returns the file with no height below 0. That is an edit, so each case can be restored.
func (f *File) withoutNegatives() *File {
	if f == nil {
		return nil
	}
	changed := *f
	changed.edited = map[int][]int64{}
	maps.Copy(changed.edited, f.edited)
	for index := range f.Cases {
		if slices.Min(f.Heights(index)) < 0 {
			changed.edited[index] = withoutNegatives(f.Heights(index))
		}
	}
	return &changed
}

func withoutNegatives(heights []int64) []int64 {
	levelled := make([]int64, len(heights))
	for i, height := range heights {
		levelled[i] = max(0, height)
	}
	return levelled
}
