// Package board is what a visitor works on: the document under undo, and their
// place in it, which is the selection and the viewport.
package board

import (
	"slices"

	"github.com/risers/risers/internal/draw/chart"
	"github.com/risers/risers/internal/format/input"
	"github.com/risers/risers/internal/format/limits"
	"github.com/risers/risers/internal/problem/skyline"
	"github.com/risers/risers/internal/problem/story"
)

// Board gathers changes in one undo step until Commit.
type Board struct {
	editor *editor
	own    *Board // itself, or the board that lent it
	place  Place

	pointed *Cell
	size    chart.Size
	held    *chart.Scale // while a pointer is down

	// TapFirst is for an embed: a finger drags only a column that it has selected, so that the article scrolls over the rest.
	TapFirst bool
}

// Place is where the visitor is in the row.
type Place struct {
	Cursor   Cell   `json:"Cursor"` // the selected column, or the one that would be
	Selected bool   `json:"Selected"`
	Window   Window `json:"Window"`
	Drawing  bool   `json:"Drawing"` // a drag sets every column that it crosses
}

// New starts with no history.
func New(heights []int64, story *story.Story) *Board {
	b := &Board{editor: newEditor(heights, Setting{Story: story}), size: chart.Size{Width: 720, Height: 320, DeltaHeight: 96, Gutter: chart.WideGutter}}
	b.own = b
	b.startOver()
	return b
}

// Lend returns a board of other heights, in this one's story and size.
func (b *Board) Lend(heights []int64) *Board {
	lent := New(heights, nil)
	lent.own = b.own
	return lent
}

// Own is the visitor's own board, even if this one is lent.
func (b *Board) Own() *Board { return b.own }

// Row is for reading only.
func (b *Board) Row() *skyline.Skyline { return b.editor.Row() }

// Fingerprint names the heights.
func (b *Board) Fingerprint() skyline.Fingerprint { return b.Row().Fingerprint() }

// Setting is the document apart from the heights.
func (b *Board) Setting() Setting {
	setting := b.editor.Setting()
	setting.Story = b.own.editor.Setting().Story
	return setting
}

// Story is the current story.
func (b *Board) Story() *story.Story { return b.Setting().Story }

// CasesBelowZero lists the cases that only a signed story can show. Without a file, the heights are case 0.
func (b *Board) CasesBelowZero() []int { return b.own.Setting().CasesBelowZero(b.own.Row().Heights()) }

// SetStory changes the story, and no height. It refuses a story that cannot show the heights, or those of another case.
func (b *Board) SetStory(story *story.Story) (done bool) {
	if !story.Signed && len(b.CasesBelowZero()) > 0 {
		return false
	}
	setting := b.own.Setting()
	setting.Story = story
	b.own.editor.Set(setting)
	return true
}

// ZeroNegatives is SetStory for a story that was refused. It first raises to 0 what lies below, and shows a case that it changed.
func (b *Board) ZeroNegatives(story *story.Story) {
	setting, heights, cases := b.Setting(), b.Row().Heights(), b.CasesBelowZero()
	if len(cases) > 0 && !slices.Contains(cases, setting.Case) {
		setting.File, setting.Case = setting.File.Leaving(setting.Case, heights), cases[0]
		heights = setting.File.Heights(setting.Case)
	}
	setting.Story, setting.File = story, setting.File.WithoutNegatives(cases)
	b.Load(WithoutNegatives(heights), setting)
}

// Load replaces the whole document.
func (b *Board) Load(heights []int64, setting Setting) {
	if setting.File != nil {
		setting.AsRead, setting.Sisters = skyline.FingerprintOf(setting.File.Cases[setting.Case].Heights), setting.File.Sisters(setting.Case)
	}
	b.editor.Set(setting)
	b.editor.Splice(0, b.Row().Len(), heights...)
	b.startOver()
}

// Rewrite replaces the heights, and keeps the other cases. The same heights disturb nothing.
func (b *Board) Rewrite(heights []int64) {
	if !slices.Equal(heights, b.Row().Heights()) {
		b.Load(heights, b.Setting())
	}
}

// PickCase shows another case of the file, and keeps the edits to this one.
func (b *Board) PickCase(index int) {
	setting := b.Setting()
	if index == setting.Case || index < 0 || index >= setting.File.Len() {
		return
	}
	setting.File, setting.Case = setting.File.Leaving(setting.Case, b.Row().Heights()), index
	b.Load(setting.File.Heights(index), setting)
	b.editor.MarkLooking()
}

// CaseEdited reports whether the chart differs from the case as it was read.
func (b *Board) CaseEdited() bool {
	setting := b.Setting()
	return setting.File != nil && b.Fingerprint() != setting.AsRead
}

// RestoreCase puts the case back as it was read, in a story that can show it.
func (b *Board) RestoreCase() {
	setting := b.Setting()
	if setting.File == nil {
		return
	}
	asRead := setting.File.Cases[setting.Case].Heights
	if slices.Min(asRead) < setting.Story.Lowest() {
		b.SetStory(story.ForSigned)
	}
	b.Rewrite(asRead)
}

// SetHeights sets columns from one on, within the limits.
func (b *Board) SetHeights(from int, heights ...int64) {
	for i, height := range heights {
		heights[i] = min(max(height, b.Story().Lowest()), limits.Height)
	}
	b.editor.Splice(from, from+len(heights), heights...)
	b.pointed = nil
}

// CanInsert is false at the limit.
func (b *Board) CanInsert() bool { return b.Row().Len() < limits.Columns }

// InsertAfter puts a copy of a column after it, which leaves the answer as it is.
func (b *Board) InsertAfter(column int) {
	if b.CanInsert() {
		b.editor.Splice(column+1, column+1, b.Row().Height(column))
		b.Select(column + 1)
	}
}

// CanRemove is false at one column.
func (b *Board) CanRemove() bool { return b.Row().Len() > 1 }

// Remove takes out a column.
func (b *Board) Remove(column int) {
	if b.CanRemove() {
		b.editor.Splice(column, column+1)
		b.Select(column)
	}
}

// MarkChangedLink says whether the heights came from a link whose check fails.
func (b *Board) MarkChangedLink(changed bool) {
	setting := b.Setting()
	setting.FromChangedLink = changed
	b.editor.Set(setting)
}

// SetUnread keeps a refused text with the document, or none if that is the zero value.
func (b *Board) SetUnread(refused Unread) {
	setting := b.Setting()
	setting.Unread = refused
	b.editor.Set(setting)
}

// AllCases are the file's cases as they now stand. One that was edited no longer has its output.
func (b *Board) AllCases() []input.Case {
	setting := b.Setting()
	file := setting.File.Leaving(setting.Case, b.Row().Heights())
	cases := slices.Clone(file.Cases)
	for index, heights := range file.Edited {
		cases[index] = input.Case{Heights: heights}
	}
	return cases
}
