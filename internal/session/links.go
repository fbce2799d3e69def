package session

import (
	"cmp"

	"github.com/risers/risers/internal/examples"
	"github.com/risers/risers/internal/link"
	"github.com/risers/risers/internal/skyline"
	"github.com/risers/risers/internal/story"
	"github.com/risers/risers/internal/text"
)

// Stamp differs whenever the link would.
type Stamp struct {
	Revision skyline.Fingerprint
	link.Options
}

// Stamp is cheap, unlike the link itself.
func (s *Session) Stamp() Stamp {
	options := link.Options{Story: s.Story, Language: s.Language, Tab: s.tab, Strips: s.Strips, Hidden: s.hidden, Embed: s.embed}
	if view := s.View(); s.Zoomed() && !s.practice.borrowed {
		options.From, options.To = view.From+1, view.To
	}
	return Stamp{s.editor.Row().Fingerprint(), options}
}

// carried is the heights as a link holds them, kept so that a change of options does not pack them again.
type carried struct {
	link.Carrier
	revision skyline.Fingerprint
	made     bool
}

// Link is the link to the heights, shown with some options, on the page at base.
func (s *Session) Link(base string, options link.Options) (written string, fits bool) {
	if revision := s.editor.Row().Fingerprint(); !s.carried.made || s.carried.revision != revision {
		s.carried = carried{link.Carry(s.Heights()), revision, true}
	}
	written, err := s.carried.Link(base, options)
	return written, err == nil
}

// LinkFailed reports whether the chart stands in for a link that did not open. It holds until the heights change.
func (s *Session) LinkFailed() bool { return s.linkFailed }

// Arrive opens the link that the page was loaded with. There is nothing before it to undo to.
func (s *Session) Arrive(fragment string, stowed []byte) {
	if err := s.openLink(once, fragment, stowed); err != nil {
		s.notice.words = followedBy(err.In, text.ShowingExample)
	}
	s.editor.Forget()
}

// OpenLink shows what the address now says. Stowed holds the heights, if they
// were too many for the address and this browser kept them.
func (s *Session) OpenLink(fragment string, stowed []byte) { s.openLink(once, fragment, stowed) }

func (s *Session) openLink(by source, fragment string, stowed []byte) *link.Error {
	s.Cancel()
	state, err := link.Read(fragment)
	if err != nil && err.Omitted() && stowed != nil {
		state.Heights, err = link.Unstow(stowed)
	}
	if err != nil {
		s.dressAs(state.Options)
		s.Refuse(err.In)
		s.linkFailed = true
		return err
	}
	s.show(by, state)
	return nil
}

// dressAs takes the options that apply even to an error.
func (s *Session) dressAs(options link.Options) {
	s.Language, s.embed = cmp.Or(options.Language, s.Language), options.Embed
}

// Show takes on a link's heights and options.
func (s *Session) Show(state link.State) { s.show(once, state) }

func (s *Session) show(by source, state link.State) {
	s.dressAs(state.Options)
	if state.Heights == nil {
		state.Heights = examples.Opening()
	}
	s.replace(by, state.Heights)
	s.Story, s.tab, s.Strips, s.hidden, s.guessed = cmp.Or(state.Story, story.Unnamed), state.Tab, state.Strips, state.Hidden, nil
	if to := min(state.To, s.Row().Len()); state.From > 0 && state.From <= to {
		s.setWindow(float64(state.From-1), float64(to-state.From+1))
		s.Select(s.Row().Tallest(state.From-1, to))
	}
}
