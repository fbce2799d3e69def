package lesson

import "github.com/risers/risers/internal/problem/story"

// This file has the reverse question: given some bricks, find the heights.

// Brick is the first and the last tower that a brick covers, counted from 1 as the lesson's code counts them.
type Brick struct{ First, Last int }

// Differences returns the difference array of some bricks. It has a place for each tower, and one after the last.
func Differences(towers int, bricks ...Brick) []int64 {
	differences := make([]int64, towers+1)
	for _, brick := range bricks {
		differences[brick.First-1]++
		differences[brick.Last]--
	}
	return differences
}

// Heights returns the height of each tower, as the running sum of the bricks' differences.
func Heights(towers int, bricks ...Brick) []int64 {
	heights := Differences(towers, bricks...)[:towers]
	for i := 1; i < towers; i++ {
		heights[i] += heights[i-1]
	}
	return heights
}

// ReverseJudges set the reverse question, with ranges that add any amount.
var ReverseJudges = []story.Judge{
	{Name: "LeetCode 1109", URL: "https://leetcode.com/problems/corporate-flight-bookings/"},
	{Name: "Luogu P2367", URL: "https://www.luogu.com.cn/problem/P2367"},
}

// ReverseLoops answer the reverse question for bricks that add k, in each of LoopLanguages.
var ReverseLoops = []string{`vector<long long> d(n + 2), h(n + 1);
for (auto [l, r, k] : bricks) {
  d[l] += k;
  d[r + 1] -= k;
}
for (int i = 1; i <= n; i++)
  h[i] = h[i - 1] + d[i];`, `d, h = [0] * (n + 2), [0] * (n + 1)
for l, r, k in bricks:
    d[l] += k
    d[r + 1] -= k
for i in range(1, n + 1):
    h[i] = h[i - 1] + d[i]`}
