package pack

import (
	"fmt"
	"strings"
)

// firstVisitBudget is the most bytes that a first visit may transfer.
const firstVisitBudget = 1_700_000

// firstVisit counts a little more than a browser fetches from a compressed site: every file, the page a second time
// for the offline copy, and an allowance for the headers of each request and response.
func (f files) firstVisit() (bytes int) {
	const headers = 1000
	bytes = len(f["index.html.br"]) + headers
	for name, content := range f {
		if strings.HasSuffix(name, ".br") || strings.HasSuffix(name, ".png") {
			bytes += len(content) + headers
		}
	}
	return bytes
}

func checkBudget(firstVisit int) error {
	if firstVisit > firstVisitBudget {
		return fmt.Errorf("a first visit is %d bytes, and its budget is %d", firstVisit, firstVisitBudget)
	}
	return nil
}
