package pack

import (
	"bytes"
	"regexp"
	"strings"
	"text/template"

	"github.com/risers/risers/app"
	"github.com/risers/risers/internal/build/site"
	"github.com/risers/risers/internal/problem/story"
	"github.com/risers/risers/internal/text"
)

// assets are the addresses of the files that change between builds.
type assets struct {
	Wasm, Style, Start, Shim string
	WasmBytes                int
	Fingerprints             string // of the files with fixed names, so that a later export can recognise them as ours
}

// prerendered is the page as it first appears in one language and story.
type prerendered struct{ Language, Tag, Story, HTML string }

// loaderWords are the messages that start.js shows while the wasm loads, or if it cannot run.
type loaderWords struct{ Tag, Loading, Failed, MayBeOld, TooOld, SwitchedOff, NoMemory, Crashed, Reload, NoScript string }

// Files lists what worker.js keeps for offline use, besides the page and the wasm.
// Each has its version in its address, so a kept copy is never stale.
func (a assets) Files() string {
	return strings.Join([]string{a.Style, a.Start, a.Shim}, " ")
}

func index(source []byte, files assets) ([]byte, error) {
	page := struct {
		assets
		Policy, Title, Description string
		Opening, Unnamed           string        // the keys of story.Opening and story.Unnamed
		Pages                      []prerendered // the first is for an address with no link
		Loaders                    []loaderWords
	}{
		assets:      files,
		Policy:      site.Policy,
		Title:       text.Wording{}.Say(text.Title),
		Description: story.Opening.In(text.English).Say(story.Opening.Words.Question),
		Opening:     story.Opening.Key,
		Unnamed:     story.Unnamed.Key,
	}
	for _, language := range text.Languages() {
		for _, chosen := range story.All {
			page.Pages = append(page.Pages, prerendered{string(language), language.Tag(), chosen.Key, prerender(language, chosen)})
		}
		say := text.Wording{Language: language}.Say
		page.Loaders = append(page.Loaders, loaderWords{
			language.Tag(), say(text.Loading), say(text.LoadFailed), say(text.MayBeOld), say(text.TooOld),
			say(text.SwitchedOff), say(text.NoMemory), say(text.Crashed), say(text.Reload), say(text.NoScript),
		})
	}
	layout, err := template.New("index.html").Parse(string(source))
	if err != nil {
		return nil, err
	}
	var written bytes.Buffer
	err = layout.Execute(&written, page)
	return written.Bytes(), err
}

var (
	bareARIA     = regexp.MustCompile(`( aria-[a-z]+)([ >])`)
	falseBoolean = regexp.MustCompile(` (checked|disabled|hidden|readonly)="false"`)
	indentation  = regexp.MustCompile(`>\n *<`)
)

// prerender returns the page's first HTML, with three faults of go-app's output corrected. It writes an ARIA "true"
// with no value, writes a false boolean attribute in a form that HTML takes for true, and puts whitespace between
// elements that the live page lacks.
func prerender(language text.Language, story *story.Story) string {
	page := bareARIA.ReplaceAllString(app.Prerender(string(language), story.Key), `$1="true"$2`)
	return indentation.ReplaceAllString(falseBoolean.ReplaceAllString(page, ""), "><")
}
