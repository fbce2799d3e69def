package app

import (
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/risers/risers/internal/format/link"
	"github.com/risers/risers/internal/problem/lesson"
	"github.com/risers/risers/internal/problem/story"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/mode"
	"github.com/risers/risers/internal/ui/session"
)

// submission is the lesson's last slide: the whole solution, the judges that take it as it is, and where to go next.
func (k kit) submission(shows mode.SlideView) app.UI {
	takesPrograms := slices.DeleteFunc(slices.Clone(mode.LessonStory.Judges), func(judge story.Judge) bool { return judge.Problem.Method != "" })
	return app.Div().ID("submission").Body(
		k.judgeLinks(takesPrograms),
		app.Div().Class("program").Body(
			row(k.codeLanguages(shows), k.button("copy-code", k.Say(text.CopyCode), session.CopySolution{Index: shows.Language})).Class("spread-out"),
			k.solution(lesson.Solutions(mode.LessonStory)[shows.Language]),
			row(app.Span().Body(words(k.Say(text.WrongAnswerAsked))), k.wayToCheck(shows)),
		),
		app.Div().ID("next-problem").Body(
			element("h2").Body(words(k.Say(text.NextProblem))),
			k.judgeLinks(lesson.ReverseJudges),
			app.P().Body(words(k.Say(text.NextProblemWords))),
			code(lesson.ReverseLoops[shows.Language]),
		),
	)
}

// wayToCheck opens Check my answer on the visitor's own work. If that is a puzzle, an embed or another problem, it opens
// a new page, and leaves the work alone.
func (k kit) wayToCheck(shows mode.SlideView) app.UI {
	if !shows.CanCheck {
		address := "#story=" + mode.LessonStory.Key + "&tab=" + link.Check.String() + "&lang=" + string(k.Language)
		return outwardLink(address, k.Say(text.CheckTab)+"\u00a0↗").ID("lesson-check")
	}
	return control("lesson-check", k.Say(text.CheckTab), func() {
		k.host.focus.next = "#" + string(mode.OutputField)
		k.host.do(session.LeaveForCheck{})
		k.host.render(showTopOfTab)
	}).Class("forward")
}

func (k kit) judgeLinks(judges []story.Judge) app.UI {
	var links []app.UI
	for _, judge := range judges {
		names := strings.Split(k.SiteNames(judge.Name), ", ") // The last name is the site's, and a phone has no room for the contest's.
		links = append(links, element("li").Body(outwardLink(judge.URL, names[len(names)-1]+"\u00a0↗")))
	}
	return element("ul").Body(links...)
}
