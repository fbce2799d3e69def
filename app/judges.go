package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"
	"github.com/risers/risers/internal/problem/story"
	"github.com/risers/risers/internal/text"
)

// judgesFold links to the places where a story's problem is set.
func (k kit) judgesFold(current *story.Story) app.UI {
	var judges []app.UI
	for _, s := range story.All {
		for _, judge := range s.Judges {
			if s.Signed == current.Signed {
				judges = append(judges, element("li").Body(outwardLink(judge.URL, judge.Name), app.Span().Class("quiet").Body(words(judge.Title))))
			}
		}
	}
	return k.fold("judges", text.JudgesFold, element("ul").Class("judges").Body(judges...))
}
