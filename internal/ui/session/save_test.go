package session

import (
	"bytes"
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/risers/risers/internal/format/link"
	"github.com/risers/risers/internal/testkit"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/mode"
)

// savedBy returns visits as a release left them in a tab's history. Add files; never change one.
func savedBy(t *testing.T, release string) (visits map[string]Saved) {
	if err := json.Unmarshal([]byte(testkit.Read(t, "testdata/visits-"+release+".json")), &visits); err != nil || len(visits) < 4 {
		t.Fatalf("%d visits, %v", len(visits), err)
	}
	return visits
}

// leaves lists every value in some JSON, by its path.
func leaves(path string, value json.RawMessage, into map[string]string) {
	var object map[string]json.RawMessage
	var list []json.RawMessage
	if json.Unmarshal(value, &object) != nil && json.Unmarshal(value, &list) != nil {
		into[path] = string(value)
	}
	for key, inner := range object {
		leaves(path+"."+key, inner, into)
	}
	for index, inner := range list {
		leaves(path+"."+text.Plain(index), inner, into)
	}
}

// migrated matches the keys that are now saved as a detour. The tests below check what they show.
var migrated = regexp.MustCompile(`^\.Shown|Borrowed|\.Check\.Input|Slide`)

func TestAVisitSavedByAReleaseLosesNothing(t *testing.T) {
	for _, release := range []string{"a14d4c5", "05b4077"} {
		for name, saved := range savedBy(t, release) {
			again, want, got := restored(saved).Save(), map[string]string{}, map[string]string{}
			leaves("", []byte(saved.Notes), want)
			leaves("", []byte(strings.ReplaceAll(again.Notes, `\u0026`, "&")), got)
			for path := range want {
				if got[path] != want[path] && !migrated.MatchString(path) {
					t.Errorf("%s: %s was %s, and comes back as %s", name, path, want[path], got[path])
				}
			}
			if len(want) < 20 || !bytes.Equal(again.Cases, saved.Cases) {
				t.Errorf("%s: %d values, and the cases come back as %v", name, len(want), again.Cases)
			}
		}
	}
}

func TestAVisitSavedBy05b4077ShowsWhatItDid(t *testing.T) {
	visits := savedBy(t, "05b4077")
	s := restored(visits["a short input"])
	v := s.View()
	wantText(t, v.Heights.Text+", "+v.Fields[mode.OutputField].Text+", "+v.Tools.Column, "2 1 1 3, 3, Building 3")
	s.Do(LeaveDetour{})
	wantText(t, s.View().Heights.Text+", "+s.View().Fields[mode.OutputField].Text, "9 8 9, 9")

	s = restored(visits["a borrowed example"])
	wantText(t, s.View().Heights.Text+", "+s.try().Used+s.View().Headline.Answer, "2 4 3 6 6 2 5 1, 1?")

	s = restored(visits["a presented question"])
	wantText(t, s.slide(), "=?")
	s.Do(Present{false})
	wantText(t, s.View().Headline.Answer, "3")
	wantText(t, restored(visits["a presented formula"]).slide(), "formula")

	v = restored(visits["a refused text"]).View()
	wantText(t, fmt.Sprint(v.Heights.Text, v.Cases), "1 o 1{2 2 false}")
	wantPart(t, restored(visits["a solved puzzle"]).View().Puzzle.Reply.Text, "Yes! 6")

	s = restored(visits["a changed link, restarted"])
	s.Do(InMode(mode.Undo{}))
	wantText(t, s.try().Used, "2")
	wantPart(t, s.View().Heading.Line, "link was changed")
}

func TestAVisitSavedByA14d4c5ShowsWhatItDid(t *testing.T) {
	visits := savedBy(t, "a14d4c5")
	s := restored(visits["every tab"])
	wantText(t, s.View().Fields[mode.OutputField].Text+", "+s.View().Tools.InView, "5, Columns 2 to 5 of 6")
	s.openTab(link.Try)
	wantText(t, s.try().Used, "3")
	s.openTab(link.Plan)
	wantPart(t, s.plan().Sentence, "3 of 6")
	s.Do(StepCase{Direction: -1})
	wantHeights(t, s, "2 3 1 4 1 6")

	wantText(t, restored(visits["an embedded puzzle"]).View().Puzzle.Reply.Text, "5 is too few.")
	wantText(t, restored(visits["a borrowed example"]).try().Best, "10")
}

func TestAStepOfWhySavedByC1e6768KeepsItsSubject(t *testing.T) {
	visits := savedBy(t, "c1e6768-why")
	for name, want := range map[string]string{
		"presenting one interval": "The trick: a difference array", "presenting no fewer": "No fewer will do",
		"presenting enough": "That many are enough", "the strips": "That many are enough",
	} {
		proof := proofIn(restored(visits[name]).View())
		wantText(t, proof.Titles[proof.Open], want)
	}
}
