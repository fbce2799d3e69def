package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/risers/risers/internal/problem/story"
	"github.com/risers/risers/internal/text"
)

// judgesFold links to every judge that sets the current story's kind of problem, and gives each one's own limits.
func (k kit) judgesFold(current *story.Story) app.UI {
	var judges []app.UI
	for _, s := range story.All {
		for _, judge := range s.Judges {
			if s.Signed == current.Signed {
				judges = append(judges, element("li").Body(
					outwardLink(judge.URL, k.SiteNames(judge.Name)),
					app.Span().Class("quiet").Body(words(judge.Title)),
					app.Div().Class("quiet").Body(words(k.limitsOf(judge.Problem))),
					app.Div().Class("quiet").Body(words(k.refusalOf(judge.Problem))),
				))
			}
		}
	}
	return k.fold("judges", text.JudgesFold, element("ul").Class("judges").Body(judges...))
}

func (k kit) limitsOf(problem *story.Problem) string {
	limits := k.Say(text.JudgeLimits, text.Number(problem.Limits.Columns), text.Number(problem.Limits.Height))
	if problem.Needs64Bits() {
		return k.Say(text.JudgeNeeds64, limits)
	}
	return limits
}

// refusalOf says how a judge cannot take the solutions above the list, or returns "".
func (k kit) refusalOf(problem *story.Problem) string {
	switch {
	case problem.Method != "":
		return k.Say(text.JudgeWantsMethod, problem.Method)
	case problem.LacksLanguage != "":
		return k.Say(text.JudgeLacksLanguage, problem.LacksLanguage)
	}
	return ""
}
