package app

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/risers/risers/internal/session"
	"github.com/risers/risers/internal/text"
)

// ui is the session, and the little state that is only about the DOM.
type ui struct {
	*session.Session
	ctx     app.Context
	painter painter
	address address
	share   share

	popup     string // the id of the button whose menu or dialog is open
	moreShown bool
	busy      bool
	ticking   bool
	solution  int
	toast     string
	toasts    int
	typingIn  string // the field that the last action typed in, which must not be overwritten
	focusNext string // a selector to focus once it is rendered
	showPanel bool   // scroll a tab's controls up under the chart, on a phone
	announced int64

	rendersDue int
}

// do runs an action and shows its result: the painter's part now, the rest on go-app's next frame.
func (u *ui) do(action func()) {
	u.typingIn = ""
	action()
	u.refresh()
}

func (u *ui) refresh() {
	u.paint()
	u.paintFields()
	u.followState()
	u.render(u.afterRender)
}

// render has go-app render the page, and then goes on.
func (u *ui) render(then func()) {
	u.rendersDue++
	u.ctx.Dispatch(func(ctx app.Context) {
		ctx.Defer(func(app.Context) {
			u.rendersDue--
			then()
		})
	})
}

func (u *ui) afterRender() {
	u.paintDocument()
	u.paint()
	u.paintFields()
	u.moveFocus()
}

// announce tells a screen reader the answer, if an edit that just ended changed it.
func (u *ui) announce() {
	if answer := u.Row().Answer(); u.Hidden() {
		u.announced = -1
		u.painter.announcer.text("")
	} else if answer != u.announced && !u.Gesturing() {
		u.announced = answer
		u.painter.announcer.text(u.Say(text.Announce, text.Number(answer)))
	}
}

// finish is do for an action that ends any edit it makes.
func (u *ui) finish(action func()) {
	u.do(action)
	u.announce()
}

// flash shows a short message for a moment.
func (u *ui) flash(message string) {
	u.toasts++
	u.toast = message
	shown := u.toasts
	u.after(4*time.Second, func() {
		if u.toasts == shown {
			u.toast = ""
			u.refresh()
		}
	})
}

// slowly shows that the page is working before it starts a long action.
func (u *ui) slowly(action func()) {
	u.busy = true
	u.render(func() {
		u.afterFrame(func() {
			u.busy = false
			u.finish(action)
		})
	})
}
