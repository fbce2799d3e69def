// Package board holds a visitor's work: the heights, one State for all else that was entered, and the one undo history
// of both. It also holds the Place in the heights, which is the selection and the viewport.
package board

import (
	"slices"

	"github.com/risers/risers/internal/draw/chart"
	"github.com/risers/risers/internal/format/limits"
	"github.com/risers/risers/internal/format/link"
	"github.com/risers/risers/internal/problem/skyline"
	"github.com/risers/risers/internal/problem/story"
)

// Board is some work, with its undo history, selection and viewport.
type Board struct {
	history
	place Place

	pointed *Cell
	size    chart.Size
	held    *chart.Scale // the frozen scale, while a pointer is down

	// Embedded is set if the page is in an article. It then has no panel, and a finger drags only a column that it has
	// selected, so that a swipe anywhere else scrolls the article.
	Embedded bool
}

// Place is where the visitor is in the row.
type Place struct {
	Cursor   Cell   `json:"Cursor"` // the selected column, or the one that would be
	Selected bool   `json:"Selected"`
	Window   Window `json:"Window"`
	Drawing  bool   `json:"Drawing"` // a drag sets every column that it crosses
}

// New returns a board that shows a story's example.
func New(story *story.Story) *Board {
	b := &Board{size: chart.Size{Width: 720, Height: 320, DeltaHeight: 96, Gutter: chart.WideGutter}}
	b.row, b.state.Story = skyline.New(story.Example), story
	b.reopen()
	b.resetPlace()
	return b
}

// Scratch returns a new board that is drawn as this one is. Nothing done to it reaches this one.
func (b *Board) Scratch(story *story.Story) *Board {
	scratch := New(story)
	scratch.size, scratch.Embedded = b.size, b.Embedded
	return scratch
}

// Row returns the heights on screen. The caller must not modify them.
func (b *Board) Row() *skyline.Skyline {
	if b.OnStandIn() {
		return b.state.StandIn.row
	}
	return b.row
}

// Fingerprint returns a hash that identifies the heights on screen.
func (b *Board) Fingerprint() skyline.Fingerprint { return b.Row().Fingerprint() }

// Details describes the heights on screen.
func (b *Board) Details() Details {
	if b.OnStandIn() {
		return Details{Story: b.Story()}
	}
	return b.state.Details
}

// Story is the current story.
func (b *Board) Story() *story.Story { return b.state.Story }

// SetStory changes the story, and no height. It refuses a story that cannot show the heights, or those of another case.
// A warning or an error ends, since a change of story is often what it asked for.
func (b *Board) SetStory(story *story.Story) (done bool) {
	b.LeaveStandIn()
	if !story.Signed && b.BelowZero() {
		return false
	}
	b.state.Story = story
	if b.state.Notice.Severity != Info {
		b.endNotice()
	}
	return true
}

// Load replaces the heights and their details. Heights below 0 bring the story that can show them.
func (b *Board) Load(heights []int64, details Details) {
	b.LeaveStandIn()
	if details.File != nil {
		details.Sisters = details.File.Sisters(details.Case)
	}
	if slices.Min(heights) < details.Story.Lowest() {
		details.Story = story.ForSigned
	}
	if details.File.AsSet() != b.state.File.AsSet() {
		b.state.Progress = ""
	}
	b.state.Details, b.open.loads = details, true
	b.edit(0, b.row.Len(), heights...)
	b.endNotice()
	b.resetPlace()
}

// Restore replaces the state and the place with ones that were saved for these heights, and drops what is damaged in
// them. The file is saved apart from the state, and may be nil.
func (b *Board) Restore(saved State, file *File, place Place) {
	saved.Story, saved.File, saved.StartOvers = b.Story(), file, b.state.StartOvers
	saved.Tab = min(max(saved.Tab, link.Why), link.LastTab)
	if saved.Case < 0 || saved.Case >= file.Len() {
		saved.File, saved.Case = nil, 0
	}
	if reread := saved.Notice.Offer.Reread; reread != nil && reread.Content == "" { // A file or a long paste is not saved.
		saved.Notice.Offer = Offer{}
	}
	standIn := saved.StandIn
	saved.StandIn = nil
	b.state = saved
	if b.BelowZero() {
		b.state.Story = story.ForSigned
	}
	if standIn != nil && b.CanShow(standIn.Heights) {
		b.GoBackTo(standIn.Behind)
		b.ShowStandIn(standIn.Heights)
	}
	b.GoBackTo(place)
}

// CanShow reports whether some heights are a row within the story's range.
func (b *Board) CanShow(heights []int64) bool {
	return len(heights) > 0 && slices.Min(heights) >= b.Story().Lowest() && slices.Max(heights) <= limits.Height
}

// edit replaces the columns [from, to). If that changes them, it ends what was said about the old ones.
func (b *Board) edit(from, to int, heights ...int64) {
	if b.splice(from, to, heights) {
		b.state.BrokenLink = ""
		b.endNotice()
	}
}

// SetHeights sets consecutive columns, starting at from. It clamps the heights to the limits, in place.
func (b *Board) SetHeights(from int, heights ...int64) {
	for i, height := range heights {
		heights[i] = min(max(height, b.Story().Lowest()), limits.Height)
	}
	b.edit(from, from+len(heights), heights...)
	b.pointed = nil
}

// CanInsert reports whether the row has room for another column.
func (b *Board) CanInsert() bool { return b.Row().Len() < limits.Columns }

// InsertAfter puts a copy of a column after it, which leaves the answer as it is.
func (b *Board) InsertAfter(column int) {
	if b.CanInsert() {
		b.edit(column+1, column+1, b.Row().Height(column))
		b.Select(column + 1)
	}
}

// CanRemove reports whether the row has more than one column.
func (b *Board) CanRemove() bool { return b.Row().Len() > 1 }

// Remove takes out a column.
func (b *Board) Remove(column int) {
	if b.CanRemove() {
		b.edit(column, column+1)
		b.Select(column)
	}
}
