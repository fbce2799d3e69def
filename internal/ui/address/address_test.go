package address

import (
	"strings"
	"testing"
	"time"

	"github.com/risers/risers/internal/format/input"
	"github.com/risers/risers/internal/format/link"
	"github.com/risers/risers/internal/testkit"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/mode"
	"github.com/risers/risers/internal/ui/session"
	"github.com/risers/risers/internal/ui/source"
)

// fakeTab is a history, a storage and a clock, with the page that is loaded in it.
type fakeTab struct {
	*testing.T
	*Keeper
	visits  []visited
	at      int
	stored  map[string]string
	now     time.Time
	timers  []timer
	writes  int
	refuses func(Entry) bool
}

type visited struct {
	fragment string
	entry    Entry
}

type timer struct {
	due time.Time
	run func()
}

func (f *fakeTab) Current() (string, Entry) { return f.visits[f.at].fragment, f.visits[f.at].entry }
func (f *fakeTab) Fetch(key string) string  { return f.stored[key] }
func (f *fakeTab) Remove(key string)        { delete(f.stored, key) }
func (f *fakeTab) Reloaded() bool           { return true }
func (f *fakeTab) Now() time.Time           { return f.now }

func (f *fakeTab) Replace(fragment string, entry Entry) bool {
	if f.refuses != nil && f.refuses(entry) {
		return false
	}
	f.visits[f.at] = visited{fragment, entry}
	f.writes++
	return true
}

func (f *fakeTab) Redirect(fragment string) {
	f.visits[f.at] = visited{fragment: fragment}
	f.After(time.Millisecond, f.moved)
}

func (f *fakeTab) Push() bool {
	f.visits = append(f.visits[:f.at+1], visited{fragment: f.visits[f.at].fragment})
	f.at++
	return true
}

func (f *fakeTab) Store(key, value string) bool {
	if f.stored != nil {
		f.stored[key] = value
	}
	return f.stored != nil
}

func (f *fakeTab) After(wait time.Duration, run func()) {
	f.timers = append(f.timers, timer{f.now.Add(wait), run})
}

func (f *fakeTab) pass(span time.Duration) {
	for end := f.now.Add(span); !f.now.After(end); f.now = f.now.Add(time.Millisecond) {
		timers := f.timers
		f.timers = nil
		for _, t := range timers {
			if t.due.After(f.now) {
				f.timers = append(f.timers, t)
			} else {
				t.run()
			}
		}
	}
}

func newTab(t *testing.T, fragment string) *fakeTab {
	f := &fakeTab{T: t, visits: []visited{{fragment: fragment}}, stored: map[string]string{}, now: time.Unix(1e9, 0)}
	f.load()
	return f
}

func (f *fakeTab) load() {
	f.timers = nil
	f.Keeper = Arrive(f, session.New("https://example.org/", text.English))
	f.ScheduleSave()
}

func (f *fakeTab) reload() {
	f.Unloading()
	f.Hidden()
	f.load()
}

func (f *fakeTab) moved() {
	f.Navigated(true)
	f.Navigated(false)
}

// enter puts an address in the bar. The same one again replaces its entry.
func (f *fakeTab) enter(fragment string) {
	if fragment != f.visits[f.at].fragment {
		f.at++
	}
	f.visits = append(f.visits[:f.at], visited{fragment: fragment})
	f.moved()
}

func (f *fakeTab) travel(by int) {
	f.at += by
	f.moved()
}

func (f *fakeTab) do(actions ...session.Action) {
	for _, action := range actions {
		f.session.Do(action)
		f.ScheduleSave()
	}
}

func (f *fakeTab) paste(content string) {
	f.session.Load(source.Of(content).Parse())
	f.ScheduleSave()
}

func (f *fakeTab) want(what, got, want string) {
	f.Helper()
	if got != want {
		f.Errorf("%s: got %.80q, want %.80q", what, got, want)
	}
}

func (f *fakeTab) shows(heights string) {
	f.Helper()
	f.want("the heights", input.AsList(f.session.View().Scene.Row.Heights()), heights)
}

func (f *fakeTab) says(fragment string) {
	f.Helper()
	f.want("the address", testkit.Unchecked(f.visits[f.at].fragment), testkit.Unchecked(fragment))
}

var (
	raise     = session.InMode(mode.Nudge{By: 1})
	oversized = input.AsList(testkit.Random(300_000, 1e9))
)

func TestATypedAddressStaysUntilSomethingChanges(t *testing.T) {
	f := newTab(t, "h=1,3")
	f.pass(time.Second)
	f.says("h=1,3")
	f.do(raise)
	f.pass(0)
	f.says("v=1&h=1,4&end=1")
}

func TestWritesKeepTheirDistance(t *testing.T) {
	f := newTab(t, "h=0")
	f.writes = 0
	for range 100 {
		f.do(raise)
		f.pass(29 * time.Millisecond)
	}
	f.pass(Interval)
	f.says("v=1&h=100&end=1")
	if f.writes != 6 {
		t.Errorf("3 seconds of edits took %d writes", f.writes)
	}
}

func TestAHeavyVisitWaitsForAPause(t *testing.T) {
	f := newTab(t, "h=0")
	f.paste(input.AsList(testkit.Random(6000, 9)))
	for range 10 {
		f.do(raise)
		f.pass(Interval / 2)
	}
	f.says("h=0")
	f.pass(2 * Interval)
	f.says(f.session.Save().Link)
}

func TestBackAtOnceLosesNothing(t *testing.T) {
	for _, storage := range []map[string]string{{}, nil} {
		f := newTab(t, "h=9")
		f.stored = storage
		f.enter("h=1,3")
		f.do(raise)
		f.travel(-1)
		f.pass(time.Second)
		f.shows("9")
		if storage != nil {
			f.reload()
		}
		f.travel(+1)
		f.shows("1 4")
		f.pass(time.Second)
		f.says("v=1&h=1,4&end=1")
		if len(f.stored) > 0 {
			t.Errorf("%v is left in storage", f.stored)
		}
	}
}

func TestEachEntryKeepsItsOwnVisit(t *testing.T) {
	f := newTab(t, "h=9")
	f.paste("2\n5 6\n3\n1 0 1\n")
	f.do(session.StepCase{Direction: 1}, session.InMode(mode.OpenTab{Tab: link.Try}), session.InMode(mode.SuggestMove{}), session.InMode(mode.Lay{}))
	f.pass(time.Second)
	f.enter("tab=try&h=1,0,1")
	f.want("a new entry's moves", f.session.View().Panel.(*mode.TryView).Used, "0")
	f.reload()
	f.travel(-1)
	f.want("the moves", f.session.View().Panel.(*mode.TryView).Used, "1")
	f.do(session.StepCase{Direction: -1})
	f.shows("5 6")
}

func TestBackFromTheLessonReturnsToTheWork(t *testing.T) {
	for _, wait := range []time.Duration{0, time.Second} {
		f := newTab(t, "h=9")
		f.paste("4 7")
		f.StartLesson()
		f.pass(wait)
		f.travel(-1)
		f.shows("4 7")
		f.travel(+1)
		f.want("the slide", f.session.View().Slide.Title, "Lay a brick")
	}
}

func TestBackAfterTheLessonKeepsWhatWasDoneSince(t *testing.T) {
	for _, reloads := range []bool{false, true} {
		f := newTab(t, "h=9")
		for range 2 {
			f.StartLesson()
			f.do(session.LeaveDetour{}, raise)
			f.pass(time.Second)
		}
		if reloads {
			f.reload()
		}
		for _, direction := range []int{-1, +1, -1} {
			f.travel(direction)
			f.shows("11")
			f.pass(time.Second)
			f.says("v=1&h=11&end=1")
		}
		if len(f.visits) != 2 {
			t.Errorf("two lessons made %d entries", len(f.visits)-1)
		}
	}
}

func TestEntriesThatHaveDivergedEachKeepTheirWork(t *testing.T) {
	f := newTab(t, "h=9")
	f.StartLesson()
	f.do(session.LeaveDetour{}, raise)
	f.pass(time.Second)
	f.enter("h=1")
	f.travel(-2)
	for range 5 {
		f.do(raise)
		f.pass(time.Second)
	}
	f.travel(+1)
	f.shows("10")
	f.travel(-1)
	f.shows("14")
}

func TestAReloadKeepsTheWorkBehindALessonsLink(t *testing.T) {
	f := newTab(t, "h=9,1,9")
	f.enter("lesson=3")
	f.pass(time.Second)
	f.reload()
	f.do(session.LeaveDetour{})
	f.shows("9 1 9")
}

func TestReloadingAtOnceKeepsHeightsThatNoLinkHolds(t *testing.T) {
	f := newTab(t, "h=1,3,2")
	f.stored = nil
	f.paste(oversized)
	f.reload()
	f.shows(oversized)
	f.pass(time.Second)
	f.says("v=1&omitted=1&end=1")

	f.enter("v=1&omitted=1&end=1")
	f.reload()
	f.shows(oversized)
}

func TestAPageThatGetsNoWarningStillKeepsItsEdit(t *testing.T) {
	f := newTab(t, "h=1")
	f.do(raise)
	f.Hidden()
	f.load()
	f.shows("2")
}

func TestAWriteThatAReloadOvertakesIsNotLost(t *testing.T) {
	f := newTab(t, "h=1")
	f.do(raise)
	f.Unloading()
	f.pass(time.Second)
	f.Hidden()
	f.visits[0] = visited{fragment: "h=1"} // as Chromium leaves it
	f.load()
	f.shows("2")
}

func TestAWriteJustBeforeThePageHearsOfAReloadIsNotLost(t *testing.T) {
	f := newTab(t, "h=1")
	f.do(raise)
	f.pass(0)
	f.Unloading()
	f.Hidden()
	f.visits[0] = visited{fragment: "h=1"}
	f.load()
	f.shows("2")

	f.pass(time.Minute)
	f.enter("h=1")
	f.reload()
	f.shows("1")
}

func TestAHeavyVisitIsNotWrittenUnderAReload(t *testing.T) {
	f := newTab(t, "h=1")
	f.paste(oversized)
	f.Unloading()
	f.pass(2 * Interval)
	f.says("h=1")
	f.pass(unloadTime)
	f.says("v=1&omitted=1&end=1")
}

func TestTheFirstReleasesEntryOpens(t *testing.T) {
	f := newTab(t, "")
	f.visits[0] = visited{"v=1&omitted=1&end=1", Entry{Saved: session.Saved{Heights: link.PackBytes([]int64{4, 2})}}}
	f.load()
	f.reload()
	f.shows("4 2")
}

func TestAnEntryIsNotTrustedUnderAnotherAddress(t *testing.T) {
	f := newTab(t, "h=1")
	f.do(raise)
	f.pass(time.Second)
	f.visits[0].fragment = "h=7"
	f.load()
	f.shows("7")
}

func TestALinkThatDidNotOpenStaysToBeMended(t *testing.T) {
	f := newTab(t, "h=1")
	f.do(raise)
	f.enter("v=1&h=5")
	f.do(session.InMode(mode.OpenTab{Tab: link.Plan}))
	f.pass(time.Second)
	f.says("v=1&h=5")
	f.travel(-1)
	f.shows("2")
}

func TestABrowserThatRefusesStillWorks(t *testing.T) {
	f := newTab(t, "h=1")
	f.stored, f.refuses = nil, func(Entry) bool { return true }
	f.load()
	f.do(raise)
	f.pass(0)
	f.do(raise) // before the redirect's event
	f.pass(time.Second)
	f.shows("3")
	f.says("v=1&h=3&end=1")

	f.refuses = func(entry Entry) bool { return entry.Cases != nil }
	f.paste(strings.Repeat("2\n5 6\n", 3))
	f.pass(time.Second)
	f.reload()
	f.shows("5 6")
}
