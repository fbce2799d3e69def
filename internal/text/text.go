// Package text holds every sentence of the page, in both languages and both stories.
//
// A phrase is a template with these marks:
//
//	{0}            the first argument
//	{0?is|are}     a choice: the first when that argument is 1
//	{op} {ops}     the story's word for an operation; {col} {cols} for a column
//	{0 op} {0 col} a count with its noun: "3 photos"
//	{col 0}        a column by number: "building 4"
//
// A capital, as in {Col 0}, capitalises the result. Arguments are never
// scanned for marks, so a visitor's text stays text.
package text

import (
	"strings"
	"unicode"
)

// Language is a language's name in links.
type Language string

const (
	English Language = "en"
	Chinese Language = "zh"
)

// Tag is the language's name in HTML.
func (l Language) Tag() string {
	if l == Chinese {
		return "zh-CN"
	}
	return "en"
}

// Story is one telling of the problem.
type Story int

const (
	Photos Story = iota
	Blocks
)

// Stories lists the stories in the order the page offers them.
var Stories = []Story{Photos, Blocks}

// String is the story's name in links.
func (s Story) String() string { return [...]string{"photos", "blocks"}[s] }

// Phrase is one sentence or label in each language.
type Phrase struct{ en, zh string }

// Told is a phrase that differs between the stories by more than its nouns.
type Told [2]Phrase

// Message is a phrase with its arguments, waiting for a voice.
type Message struct {
	Phrase Phrase
	Args   []string
}

// With fills in the phrase's arguments.
func (p Phrase) With(args ...string) Message { return Message{p, args} }

// In words the message.
func (m Message) In(voice Voice) string { return voice.Say(m.Phrase, m.Args...) }

// Voice picks the words. Its zero value tells Photos in English.
type Voice struct {
	Language Language
	Story    Story
}

// Say words a phrase.
func (v Voice) Say(phrase Phrase, args ...string) string {
	template := phrase.en
	if v.Language == Chinese {
		template = phrase.zh
	}
	var said strings.Builder
	for {
		before, rest, found := strings.Cut(template, "{")
		said.WriteString(before)
		if !found {
			return said.String()
		}
		var mark string
		mark, template, _ = strings.Cut(rest, "}")
		said.WriteString(v.expand(mark, args))
	}
}

// Tell words the current story's version of a phrase.
func (v Voice) Tell(told Told, args ...string) string { return v.Say(told[v.Story], args...) }

// Read words messages as one paragraph.
func (v Voice) Read(messages ...Message) string {
	sentences := make([]string, len(messages))
	for i, message := range messages {
		sentences[i] = message.In(v)
	}
	return v.Join(sentences...)
}

// Join puts sentences one after another.
func (v Voice) Join(sentences ...string) string {
	if v.Language == Chinese {
		return strings.Join(sentences, "")
	}
	return strings.TrimSpace(strings.Join(sentences, " "))
}

func (v Voice) expand(mark string, args []string) string {
	if unicode.IsUpper(rune(mark[0])) {
		word := []rune(v.expand(strings.ToLower(mark), args))
		word[0] = unicode.ToUpper(word[0])
		return string(word)
	}
	if !unicode.IsDigit(rune(mark[0])) {
		if noun, index, numbered := strings.Cut(mark, " "); numbered {
			return v.Tell(nouns[noun+" #"], args[index[0]-'0'])
		}
		return v.Tell(nouns[mark])
	}
	arg, rest := args[mark[0]-'0'], mark[1:]
	switch {
	case rest == "":
		return arg
	case rest[0] == ' ':
		return v.Tell(nouns["#"+rest], arg)
	}
	one, many, _ := strings.Cut(rest[1:], "|")
	if arg == "1" {
		return one
	}
	return many
}

var nouns = map[string]Told{
	"op":    {{"photo", "照片"}, {"interval", "区间"}},
	"ops":   {{"photos", "照片"}, {"intervals", "区间"}},
	"col":   {{"building", "楼"}, {"column", "列"}},
	"cols":  {{"buildings", "楼"}, {"columns", "列"}},
	"# op":  {{"{0} {0?photo|photos}", "{0} 张照片"}, {"{0} {0?interval|intervals}", "{0} 个区间"}},
	"# col": {{"{0} {0?building|buildings}", "{0} 栋楼"}, {"{0} {0?column|columns}", "{0} 列"}},
	"col #": {{"building {0}", "第 {0} 栋楼"}, {"column {0}", "第 {0} 列"}},
}
