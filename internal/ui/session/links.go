package session

import (
	"cmp"

	"github.com/risers/risers/internal/draw/chart"
	"github.com/risers/risers/internal/format/link"
	"github.com/risers/risers/internal/problem/skyline"
	"github.com/risers/risers/internal/problem/story"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/board"
)

// links is what the visit knows of its links.
type links struct {
	base     string
	opening  string              // the fragment that an embed resets to
	fallback skyline.Fingerprint // of the heights shown for a link that did not open

	encodedRow skyline.Fingerprint
	encoded    link.EncodedHeights
}

// follow ends a stand-in for good once the visitor has changed it.
func (l *links) follow(b *board.Board) {
	if l.fallback != b.Fingerprint() {
		l.fallback = 0
	}
}

// doubt says why the heights on the chart may not be those that were sent. Nothing is passed on while there is one.
type doubt struct{ line, refusal text.Phrase }

func (l *links) doubt(own *board.Board) (d doubt, found bool) {
	if l.fallback == own.Fingerprint() {
		return doubt{text.NotYourLink, text.NothingToPassOn}, true
	}
	return doubt{text.ChangedLinkLine, text.NotUntilAccepted}, own.Setting().FromChangedLink
}

// write returns a link, or else an address that says the heights were too many. It packs them only if they are new.
func (l *links) write(b *board.Board, options link.Options) (href string, fits bool) {
	if l.encodedRow != b.Fingerprint() {
		l.encodedRow, l.encoded = b.Fingerprint(), link.Encode(b.Row().Heights())
	}
	href, err := l.encoded.Link(l.base, options)
	if err != nil {
		return link.WriteOmitted(l.base, options), false
	}
	return href, true
}

// optionsFor are those that open a board as it is shown.
func (s *Session) optionsFor(b *board.Board) link.Options {
	options := link.Options{Story: b.Story(), Language: s.page.chosen, Embed: s.page.embed, Present: s.page.present, Theme: s.page.theme}
	options.Edited = b.Setting().FromChangedLink
	s.modes.Describe(b, &options)
	if view := b.InView(); b.Zoomed() {
		options.From, options.To = view.From+1, view.To
	}
	return redactedOptions(options)
}

func (s *Session) options() link.Options { return s.optionsFor(s.own) }

// Arrive opens the link that the page was loaded with. There is nothing before it to undo to.
func (s *Session) Arrive(saved Saved) {
	if err := s.open(saved); err != nil {
		s.intake.notice.words = followedBy(err.In, text.ShowingExample)
	}
	s.own.Forget()
}

// Open shows what the address now says, with whatever was saved beside it.
func (s *Session) Open(saved Saved) { s.open(saved) }

func (s *Session) open(saved Saved) (err *link.Error) {
	s.Cancel()
	s.alone(func() {
		state, refusal := link.Read(saved.Link)
		if err = refusal; err != nil && err.Omitted() && saved.Heights != nil {
			state.Heights, err = link.UnpackBytes(saved.Heights, state.Story.Signed)
		}
		s.links.opening = saved.Link
		if s.show(state, err); err == nil {
			s.restore(saved)
		} else if err.Negative() {
			s.intake.notice.offerSigned(Text{}, saved.Link)
		}
	})
	return err
}

func (s *Session) openLink(fragment string) { s.show(link.Read(fragment)) }

// openPasted is a load, not a visit: it has no say in how the page is framed, and its failure is only bad input.
func (s *Session) openPasted(fragment string, instead *story.Story) {
	state, err := link.ReadIn(fragment, instead)
	if err != nil {
		if s.refuse(err.In); err.Negative() {
			s.intake.notice.offerSigned(Text{}, fragment)
		}
		return
	}
	state.Embed, state.Present, state.Theme = s.page.embed, s.page.present, s.page.theme
	state.Hidden = state.Hidden || s.modes.Hidden()
	s.show(state, nil)
}

// Show takes on a link's heights and options.
func (s *Session) Show(state link.State) { s.alone(func() { s.show(state, nil) }) }

func (s *Session) show(state link.State, err *link.Error) {
	p := &s.page
	p.chosen, p.embed, p.present, p.theme = cmp.Or(state.Language, p.chosen), state.Embed, state.Present, state.Theme
	s.own.TapFirst = state.Embed
	if err != nil {
		s.modes.Compact(s.board(), p.embed || p.present)
		if state.Hidden { // even an example would show the method
			s.modes.Hide(s.board(), true)
		}
		s.refuse(err.In)
		s.links.fallback = s.own.Fingerprint()
		return
	}
	chosen := cmp.Or(state.Story, story.Opening)
	if state.Heights == nil {
		state.Heights = chosen.Example
	}
	var said notice
	if state.Edited {
		said = notice{words: text.LinkEdited.With().In, warns: true}
	}
	s.replace(state.Heights, said)
	s.own.SetStory(chosen)
	s.own.MarkChangedLink(state.Edited)
	s.modes.Open(s.own, state.Options)
	s.own.ZoomTo(chart.Range{From: state.From - 1, To: state.To})
	if state.Packed != (link.EncodedHeights{}) {
		s.links.encodedRow, s.links.encoded = s.own.Fingerprint(), state.Packed
	}
}
