package session

import (
	"cmp"

	"github.com/risers/risers/internal/examples"
	"github.com/risers/risers/internal/link"
	"github.com/risers/risers/internal/text"
)

// Stamp differs whenever the link would.
type Stamp struct {
	Revision int
	link.Options
}

// Stamp is cheap, unlike the link itself.
func (s *Session) Stamp() Stamp {
	options := link.Options{Story: s.Story, Language: s.Language, Tab: s.tab, Strips: s.Strips, Hidden: s.hidden, Embed: s.embed}
	if view := s.View(); s.Zoomed() && !s.practice.borrowed {
		options.From, options.To = view.From+1, view.To
	}
	return Stamp{s.editor.Revision(), options}
}

// Arrive opens the link that the page was loaded with. There is nothing before it to undo to.
func (s *Session) Arrive(fragment string, stowed []byte) {
	if err := s.OpenLink(fragment, stowed); err != nil {
		s.notice.words = followedBy(err.In, text.ShowingExample)
	}
	s.editor.Forget()
}

// OpenLink shows what a link says. Stowed holds the heights, if they were too
// many for the address and this browser kept them.
func (s *Session) OpenLink(fragment string, stowed []byte) *link.Error {
	s.Cancel()
	state, err := link.Read(fragment)
	if err != nil && err.Omitted() && stowed != nil {
		state.Heights, err = link.Unstow(stowed)
	}
	if err != nil {
		s.Language, s.embed = cmp.Or(state.Language, s.Language), state.Embed
		s.Refuse(err.In)
		s.notice.aboutLink = true
		return err
	}
	s.Show(state)
	return nil
}

// Show takes on a link's heights and options.
func (s *Session) Show(state link.State) {
	s.Language, s.embed = cmp.Or(state.Language, s.Language), state.Embed
	if state.Heights == nil {
		state.Heights = examples.Opening()
	}
	s.replace(once, state.Heights)
	s.Story, s.tab, s.Strips, s.hidden, s.guessed = state.Story, state.Tab, state.Strips, state.Hidden, nil
	if to := min(state.To, s.Row().Len()); state.From > 0 && state.From <= to {
		s.setWindow(float64(state.From-1), float64(to-state.From+1))
		s.Select(s.Row().Tallest(state.From-1, to))
	}
}
