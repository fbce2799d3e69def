package markup

import "testing"

func TestWriteKeepsTextAsText(t *testing.T) {
	got := Write(New("g", "title", `"<`).Holding(New("text").Saying("a<b&c")))
	if want := `<g title="&#34;&lt;"><text>a&lt;b&amp;c</text></g>`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestSameOutlineIgnoresOnlyWhatCanBePatched(t *testing.T) {
	old := []Element{New("rect", "x", "1")}
	for _, c := range []struct {
		now  []Element
		same bool
	}{
		{[]Element{New("rect", "x", "2").Saying("new")}, true},
		{[]Element{New("rect", "y", "1")}, false},
		{[]Element{New("path", "x", "1")}, false},
		{[]Element{New("rect")}, false},
		{nil, false},
	} {
		if (SharedOutline(old, c.now) == 1) != c.same {
			t.Errorf("the outline of %s is shared: want %v", Write(c.now...), c.same)
		}
	}
}
