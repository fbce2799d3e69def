package lesson

import (
	"archive/zip"
	"bytes"
	"io"
	"time"

	"github.com/risers/risers/internal/input"
	"github.com/risers/risers/internal/story"
	"github.com/risers/risers/internal/text"
)

// JudgeTest is one input for a learner's own program.
type JudgeTest struct {
	Name    string
	Heights []int64
}

// JudgeTests catch every mistake that the contest's limits allow, and both slow methods.
func JudgeTests(c story.Limits) []JudgeTest {
	return []JudgeTest{
		{"1-single", []int64{2}},
		{"2-uneven", unevenRow},
		{"3-zeros", []int64{0, 0, 0}},
		{"4-plateaus", []int64{3, 3, 0, 5, 5, 2, 2, 4}},
		{"5-largest-answer", Peaks(c)},
		{"6-tall-and-wide", fullRow(c, func(i int) int64 { return c.Height - int64(i%2) })},
		// Where heights run out before columns do, a plateau keeps every level of a recursion wide.
		{"7-staircase", fullRow(c, func(i int) int64 { return min(c.Height, int64(i+1)*max(1, c.Height/int64(c.Columns))) })},
	}
}

// Peaks is the row with the contest's largest answer.
func Peaks(c story.Limits) []int64 {
	return fullRow(c, func(i int) int64 { return c.Height * int64(1-i%2) })
}

func fullRow(c story.Limits, height func(column int) int64) []int64 {
	heights := make([]int64, c.Columns)
	for i := range heights {
		heights[i] = height(i)
	}
	return heights
}

// JudgeArchive zips the tests as pairs of .in and .ans files.
func JudgeArchive(c story.Limits, made time.Time) ([]byte, error) {
	var archive bytes.Buffer
	writer := zip.NewWriter(&archive)
	for _, test := range JudgeTests(c) {
		for _, file := range [][2]string{{".in", input.AsJudge(test.Heights)}, {".ans", text.Plain(Answer(test.Heights)) + "\n"}} {
			entry, err := writer.CreateHeader(&zip.FileHeader{Name: test.Name + file[0], Method: zip.Deflate, Modified: made})
			if err == nil {
				_, err = io.WriteString(entry, file[1])
			}
			if err != nil {
				return nil, err
			}
		}
	}
	err := writer.Close()
	return archive.Bytes(), err
}
