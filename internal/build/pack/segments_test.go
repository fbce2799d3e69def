package pack

import "testing"

func TestJoinSegments(t *testing.T) {
	const header, before, after = "\x00asm\x01\x00\x00\x00", "\x05\x03\x01\x00\x01", "\x00\x02\x01n"
	const late, early = "\x00\x41\x05\x0b\x01c", "\x00\x41\x01\x0b\x02ab"
	got, err := joinSegments([]byte(header + before + "\x0b\x0e\x02" + late + early + after))
	if want := header + before + "\x0b\x0c\x01\x00\x41\x00\x0b\x06\x00ab\x00\x00c" + after; err != nil || string(got) != want {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
	const passive = "\x01\x02ab"
	if got, err := joinSegments([]byte(header + "\x0b\x05\x01" + passive)); err == nil {
		t.Errorf("a segment with no offset became %q", got)
	}
}
