package text

import (
	"slices"
	"testing"
)

func TestMarks(t *testing.T) {
	phrase := Phrase{"{Col 0}: {1 op} {1?begins|begin}, “{2}”", "{col 0}：{1 op}，“{2}”"}
	for wording, want := range map[Wording]string{
		{English, &PhotosWords}: "Building 4: 1 photo begins, “{op}”",
		{English, &BlocksWords}: "Tower 4: 1 brick begins, “{op}”",
		{Chinese, &BlocksWords}: "第 4 座塔：1 块积木，“{op}”",
	} {
		if got := wording.Say(phrase, "4", "1", "{op}"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestPartsSetTheArgumentsApart(t *testing.T) {
	got := Wording{English, &PhotosWords}.Parts(Phrase{en: "{Op 1} {covers} {0} {0?house|houses}."}, "3", "7")
	want := []Part{{"Photo 7", 1}, {" shows ", NoArgument}, {"3", 0}, {" houses.", NoArgument}}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestABrowsersTagFindsItsLanguage(t *testing.T) {
	for tag, want := range map[string]Language{"zh-TW": Chinese, "ZH": Chinese, "en-GB": English, "zha": English, "": English} {
		if got := Nearest(tag); got != want {
			t.Errorf("%q gives %q, want %q", tag, got, want)
		}
	}
}

func TestAStorysOwnWordingTakesTheSameArguments(t *testing.T) {
	for shared, own := range GroundWords.lowering.instead {
		if got, want := arguments(anyArgument, own.en+own.zh), arguments(anyArgument, shared.en+shared.zh); !slices.Equal(got, want) {
			t.Errorf("%q takes %v, and stands for a phrase that takes %v", own.en, got, want)
		}
	}
}

func TestShort(t *testing.T) {
	for number, want := range map[int64]string{
		999: "999", 1000: "1k", 8013: "8.0k", 8250: "8.3k", 9949: "9.9k", 9950: "10k", 82_130: "82k", 999_499: "999k",
		999_500: "1.0M", -2_500_000_000: "−2.5G", 1e12: "1T",
	} {
		if got := Short(number); got != want {
			t.Errorf("%d is %s, want %s", number, got, want)
		}
	}
}
