package skyline

// Fingerprint names a row by its content. What is tied to one, such as a packed
// link or a learner's moves, holds again when an undo or a reload brings the row back.
type Fingerprint uint64

// Change says which columns differ from the row as it was before the last splice.
type Change struct {
	Before   Fingerprint
	From, To int
}

// Fingerprint is kept up by Splice, at no more than its cost.
func (s *Skyline) Fingerprint() Fingerprint { return s.fingerprint }

// LastChange lets a reader that knew the earlier row skip what is the same.
func (s *Skyline) LastChange() Change { return s.change }

// FingerprintOf is that of a skyline of some heights.
func FingerprintOf(heights []int64) Fingerprint { return digest(heights, 0, len(heights)) }

// digest is a sum over columns, so that one range's share can be replaced.
func digest(heights []int64, from, to int) (sum Fingerprint) {
	for column := from; column < to; column++ {
		// SplitMix64's finaliser, on the height and its place.
		mixed := uint64(heights[column]) + uint64(column+1)*0x9e3779b97f4a7c15
		mixed = (mixed ^ mixed>>30) * 0xbf58476d1ce4e5b9
		mixed = (mixed ^ mixed>>27) * 0x94d049bb133111eb
		sum += Fingerprint(mixed ^ mixed>>31)
	}
	return sum
}
