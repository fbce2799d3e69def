// Package text holds every sentence of the page, in each language and story.
//
// A phrase is a template with these marks:
//
//	{0}            the first argument
//	{0?is|are}     a choice: the first when that argument is 1
//	{op} {ops}     the story's word for an operation; {col} {cols} for a column
//	{covers}       what an operation does to its columns
//	{0 op} {0 col} a count with its noun: "3 photos"
//	{op 0} {col 0} one of them by number: "building 4"
//
// A capital, as in {Col 0}, capitalises the result. Arguments are never
// scanned for marks, so a visitor's text stays text.
package text

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Message is a phrase with its arguments, not yet formatted in any language.
type Message struct {
	Phrase Phrase
	Args   []string
}

// With fills in the phrase's arguments.
func (p Phrase) With(args ...string) Message { return Message{p, args} }

// In formats the message in a wording.
func (m Message) In(wording Wording) string { return wording.Say(m.Phrase, m.Args...) }

// Wording is a language and a story to format phrases in. The zero value is English with no story, so it can format
// only phrases that use none of a story's words.
type Wording struct {
	Language Language
	Story    *StoryWords
}

// For returns the wording for an operation or a height with the sign of count. A story may have other words for
// lowering.
func (w Wording) For(count int64) Wording {
	if count < 0 {
		w.Story = w.Story.lowering
	}
	return w
}

// Say formats a phrase with its arguments.
func (w Wording) Say(phrase Phrase, args ...string) string {
	template := w.template(phrase)
	if !strings.Contains(template, "{") {
		return template
	}
	said := make([]byte, 0, 128) // Most sentences fit, and are then composed on the stack.
	w.scan(template, args, func(words string, _ int) { said = append(said, words...) })
	return string(said)
}

// Part is a piece of a formatted sentence: one argument, or the words between arguments.
type Part struct {
	Words    string
	Argument int // the index of the argument, or NoArgument
}

// NoArgument marks the words between arguments.
const NoArgument = -1

// Parts is Say for a sentence whose arguments are set apart on the page.
func (w Wording) Parts(phrase Phrase, args ...string) (parts []Part) {
	w.scan(w.template(phrase), args, func(words string, argument int) {
		if last := len(parts) - 1; last >= 0 && parts[last].Argument == argument {
			parts[last].Words += words
		} else if words != "" {
			parts = append(parts, Part{words, argument})
		}
	})
	return parts
}

// Paragraph formats messages and joins them.
func (w Wording) Paragraph(messages ...Message) string {
	sentences := make([]string, len(messages))
	for i, message := range messages {
		sentences[i] = message.In(w)
	}
	return w.Join(sentences...)
}

// SiteNames calls the sites in a problem's name by their names in the wording's language.
func (w Wording) SiteNames(name string) string {
	return strings.ReplaceAll(name, "Luogu", w.Say(Phrase{"Luogu", "洛谷"}))
}

// Join puts sentences one after another.
func (w Wording) Join(sentences ...string) string {
	sentences = slices.DeleteFunc(slices.Clone(sentences), func(sentence string) bool { return sentence == "" })
	return strings.Join(sentences, writings[w.Language.index()].between)
}

func (w Wording) template(phrase Phrase) string {
	if w.Story != nil && len(w.Story.instead) > 0 {
		phrase = cmp.Or(w.Story.instead[phrase], phrase)
	}
	return writings[w.Language.index()].template(phrase)
}

func (w Wording) scan(template string, args []string, emit func(words string, argument int)) {
	for template != "" {
		before, rest, found := strings.Cut(template, "{")
		emit(before, NoArgument)
		if !found {
			return
		}
		var mark string
		mark, template, _ = strings.Cut(rest, "}")
		emit(w.expand(mark, args))
	}
}

func (w Wording) expand(mark string, args []string) (words string, argument int) {
	first := rune(mark[0])
	if unicode.IsUpper(first) {
		words, argument = w.expand(strings.ToLower(mark), args)
		letter, size := utf8.DecodeRuneInString(words)
		return string(unicode.ToUpper(letter)) + words[size:], argument
	}
	if !unicode.IsDigit(first) {
		noun, index, numbered := strings.Cut(mark, " ")
		if !numbered {
			return w.Say(w.Story.word(noun)), NoArgument
		}
		argument = int(index[0] - '0')
		return w.Say(w.Story.noun(noun).numbered, args[argument]), argument
	}
	argument = int(first - '0')
	switch rest := mark[1:]; {
	case rest == "":
		return args[argument], argument
	case rest[0] == ' ':
		return w.Say(w.Story.noun(rest[1:]).counted, args[argument]), argument
	}
	one, many, _ := strings.Cut(mark[2:], "|")
	if args[argument] == "1" {
		return one, NoArgument
	}
	return many, NoArgument
}
