package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/mode"
)

// ownDifferences is the difference array that a learner fills in, with one place under each tower. Each press of a
// button is one of a brick's two changes.
func (k kit) ownDifferences(differences []int64) app.UI {
	var places []app.UI
	for place, difference := range differences {
		name := "d[" + text.Column(place) + "]"
		change := func(direction int, symbol, statement string) app.UI {
			action := inMode(mode.ChangeDifference{Place: place, Direction: direction})
			return k.button(differenceButtonID(place, direction), symbol, action).Aria("label", name+statement)
		}
		places = append(places, app.Div().Body(
			element("small").Body(words(name)),
			change(+1, "+", " += 1"),
			element("output").Aria("label", name).DataSet("rise", onOff(difference > 0)).Body(words(text.Signed(difference))),
			change(-1, "−", " -= 1"),
		).OnKeyDown(k.arrowKeysAt(place), app.EventScope(name)))
	}
	return app.Div().ID("own-differences").Role("group").Aria("label", k.Say(text.OwnDifferencesLabel)).Attr("translate", "no").Body(places...)
}

// arrowKeysAt makes the arrow keys work on a place as they do on the chart, in place of turning the slide and losing the
// array. A presentation leaves them to the clicker.
func (k kit) arrowKeysAt(place int) app.EventHandler {
	return func(_ app.Context, event app.Event) {
		if k.host.view.Present {
			return
		}
		switch key := event.Get("key").String(); key {
		case "ArrowUp":
			k.host.do(inMode(mode.ChangeDifference{Place: place, Direction: +1}))
		case "ArrowDown":
			k.host.do(inMode(mode.ChangeDifference{Place: place, Direction: -1}))
		default:
			next, used := stepThrough(key, "ArrowLeft", "ArrowRight", place, len(mode.OwnDifferences{}))
			if !used {
				return
			}
			focusOn(find(document(), "#"+differenceButtonID(next, +1)))
		}
		event.PreventDefault()
	}
}

func differenceButtonID(place, direction int) string {
	if direction > 0 {
		return "raise-d" + text.Column(place)
	}
	return "lower-d" + text.Column(place)
}
