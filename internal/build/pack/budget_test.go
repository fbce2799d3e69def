package pack

import (
	"testing"
)

// firstVisitBudget is the most bytes that a first visit may transfer.
const firstVisitBudget = 1_700_000

type byteCounter int

func (c *byteCounter) Write(bytes []byte) (int, error) {
	*c += byteCounter(len(bytes))
	return len(bytes), nil
}

// The test counts a little more than a browser fetches: every file of the site, the page a second time for the
// offline copy, and an allowance for the headers of each request and response.
func TestAFirstVisitStaysWithinItsBudget(t *testing.T) {
	if testing.Short() {
		t.Skip("full compression takes half a minute")
	}
	const headers = 1000
	site, err := assemble("../../..")
	if err != nil {
		t.Fatal(err)
	}
	site["index.html, again"] = site["index.html"]
	var total byteCounter
	for _, content := range site {
		compressor := newBrotli(&total, Full)
		if _, err := compressor.Write(content); err != nil || compressor.Close() != nil {
			t.Fatal(err)
		}
		total += headers
	}
	t.Logf("a first visit is at most %d bytes", total)
	if total > firstVisitBudget {
		t.Errorf("a first visit is %d bytes, and its budget is %d", total, firstVisitBudget)
	}
}
