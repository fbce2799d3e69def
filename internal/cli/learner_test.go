package cli

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"testing"
	"time"
)

var testBinary, _ = os.Executable()

// The test binary doubles as the command, after "risers", and as the learner's programs below, after "learner".
func TestMain(m *testing.M) {
	if len(os.Args) > 1 && os.Args[1] == "risers" {
		os.Exit(Program{Stdout: os.Stdout, Stderr: os.Stderr}.Run(context.Background(), os.Args[2:]))
	}
	if len(os.Args) < 3 || os.Args[1] != "learner" {
		os.Exit(m.Run())
	}
	behave, found := behaviours[os.Args[2]]
	if found {
		behave()
	} else {
		fmt.Println(solutions[os.Args[2]](readHeights()))
	}
}

func learner(name string, args ...string) []string {
	return append([]string{testBinary, "learner", name}, args...)
}

func readNumbers() (numbers []int64) {
	words := bufio.NewScanner(os.Stdin)
	for words.Split(bufio.ScanWords); words.Scan(); {
		number, _ := strconv.ParseInt(words.Text(), 10, 64)
		numbers = append(numbers, number)
	}
	return numbers
}

func readHeights() []int64 {
	numbers := readNumbers()
	n, heights := int(numbers[0]), numbers[1:]
	if slices.Contains(os.Args, "two-rows") {
		for i, to := range heights[n:] {
			heights[i] = to - heights[i]
		}
	}
	return heights[:n]
}

// overSteps adds up what a learner counts for each pair of neighbours.
func overSteps(h []int64, count func(left, right int64) int64) (total int64) {
	for i := 1; i < len(h); i++ {
		total += count(h[i-1], h[i])
	}
	return total
}

func rise(left, right int64) int64     { return max(0, right-left) }
func distance(left, right int64) int64 { return max(left-right, right-left) }
func fromZero(h []int64) []int64       { return append([]int64{0}, h...) }
func correct(h []int64) int64          { return overSteps(fromZero(h), rise) }

// peel counts the runs at each level that counted lets through.
func peel(h []int64, counted func(level int64, from, to int) bool) (total int64) {
	for level := range slices.Max(h) {
		for from, to := 0, 0; from < len(h); from = to + 1 {
			for to = from; to < len(h) && h[to] > level; {
				to++
			}
			if to > from && counted(level+1, from, to) {
				total++
			}
		}
	}
	return total
}

// solutions read the input and print a number. Those named after a known mistake make it.
var solutions = map[string]func(h []int64) int64{
	"correct":          correct,
	"signed-32":        func(h []int64) int64 { return int64(int32(correct(h))) },
	"skips-first":      func(h []int64) int64 { return overSteps(h, rise) },
	"stops-early":      func(h []int64) int64 { return correct(h[:len(h)-1]) },
	"sums-falls":       func(h []int64) int64 { return overSteps(h, func(a, b int64) int64 { return rise(b, a) }) },
	"absolute-inner":   func(h []int64) int64 { return overSteps(h, distance) },
	"absolute-leading": func(h []int64) int64 { return overSteps(fromZero(h), distance) },
	"absolute-both":    func(h []int64) int64 { return overSteps(append(fromZero(h), 0), distance) },
	"answers-tallest":  func(h []int64) int64 { return correct(slices.Sorted(slices.Values(h))) },
	"sums-heights":     func(h []int64) int64 { return overSteps(fromZero(h), func(_, b int64) int64 { return b }) },
	"drops-zeros":      func(h []int64) int64 { return correct(slices.DeleteFunc(h, func(x int64) bool { return x == 0 })) },
	"constant":         func([]int64) int64 { return 0 },
	"unset-total":      func(h []int64) int64 { return correct(h) + 1e9 + int64(os.Getpid()) },
	"misses-plateaus": func(h []int64) (total int64) {
		h = append(fromZero(h), 0)
		for i := 1; i < len(h)-1; i++ {
			if h[i] > h[i-1] && h[i] > h[i+1] {
				total += h[i]
			} else if h[i] < h[i-1] && h[i] < h[i+1] {
				total -= h[i]
			}
		}
		return total
	},
	"counts-rectangles": func(h []int64) int64 {
		return peel(h, func(level int64, from, to int) bool { return level == slices.Min(h[from:to]) })
	},

	"wraps-round":   func(h []int64) int64 { return overSteps(append([]int64{h[len(h)-1]}, h...), rise) },
	"signed":        func(h []int64) int64 { return correct(append(h, 0)) },
	"forgets-last":  correct,
	"forgets-first": func(h []int64) int64 { return overSteps(append(h, 0), rise) },
	"forgets-ends":  func(h []int64) int64 { return overSteps(h, rise) },
	"not-halved":    func(h []int64) int64 { return overSteps(append(fromZero(h), 0), distance) },
	"ignores-sign": func(h []int64) int64 {
		return overSteps(fromZero(h), func(a, b int64) int64 { return rise(distance(a, 0), distance(b, 0)) })
	},
	"only-raises": func(h []int64) int64 {
		return overSteps(fromZero(h), func(a, b int64) int64 { return rise(max(a, 0), max(b, 0)) })
	},

	"makes them equal": func(h []int64) int64 { return max(overSteps(h, rise), overSteps(h, distance)-overSteps(h, rise)) },
	"slips at the last column": func(h []int64) int64 {
		return peel(h, func(level int64, from, to int) bool { return to < len(h) || to-from == 1 || h[to-1] > level })
	},
	"like skips-first on one column": func(h []int64) int64 { return correct(h) * int64(min(1, len(h)-1)) },
	"wrong on a tall plateau": func(h []int64) int64 {
		return correct(h) + overSteps(h, func(a, b int64) int64 { return max(0, 1-distance(a, b)) * (a / 20) })
	},
	"small array":       func(h []int64) int64 { return correct(h[:min(len(h), 1000)]) + int64(len(h)/1001) },
	"crashes past 5000": func(h []int64) int64 { return correct(append(make([]int64, 0, 5000)[:len(h)][:0], h...)) },
	"wrong past 50":     func(h []int64) int64 { return correct(h) + int64(len(h)/51) },
	"hangs once": func(h []int64) int64 {
		err := os.Mkdir(os.Args[3], 0o700)
		if err == nil {
			time.Sleep(time.Hour)
		}
		return correct(h)
	},
	"pauses on a staircase": func(h []int64) int64 {
		if len(h) == 100_000 && slices.IsSorted(h) {
			time.Sleep(4 * time.Second)
		}
		return correct(h)
	},
	// This is what Ctrl+Z and fg do, for longer than the limit, on a second try too.
	"suspends the checker": func(h []int64) int64 {
		if len(h) == 100_000 && slices.IsSorted(h) {
			exec.Command("kill", "-STOP", strconv.Itoa(os.Getppid())).Run()
			time.Sleep(2500 * time.Millisecond)
			exec.Command("kill", "-CONT", strconv.Itoa(os.Getppid())).Run()
			time.Sleep(50 * time.Millisecond)
		}
		return correct(h)
	},
}

// behaviours go wrong in other ways.
var behaviours = map[string]func(){
	"floats": func() { fmt.Printf("%.1f\n", float64(correct(readHeights()))) },
	"equalises": func() {
		h := readHeights()
		fmt.Println(solutions["makes them equal"](h), "\n", 1+distance(h[0], h[len(h)-1]))
	},
	"never subtracts": func() {
		numbers := readNumbers()
		fmt.Println(correct(numbers[1:1+numbers[0]]) + correct(numbers[1+numbers[0]:]))
	},
	"silent":  func() {},
	"chatty":  func() { fmt.Println("\x1b[1mEnter n:\n", correct(readHeights())) },
	"debugs":  func() { fmt.Fprintln(os.Stderr, "reading"); fmt.Print(correct(readHeights()), " \r\n") },
	"exits":   func() { fmt.Fprintln(os.Stderr, "FileNotFoundError: block.in"); os.Exit(3) },
	"floods":  func() { flood(os.Stdout) },
	"screams": func() { flood(os.Stderr) },
	"hangs":   func() { time.Sleep(time.Hour) },
	"leaves":  func() { leaveChild() },
	"both":    func() { leaveChild(); time.Sleep(time.Hour) },
}

func flood(to *os.File) {
	for {
		fmt.Fprintln(to, "again and again")
	}
}

// leaveChild starts a process that keeps the output open, in a session of its own where that is
// possible, and notes its id in the file named last.
func leaveChild() {
	command := learner("hangs")
	setsid, err := exec.LookPath("setsid")
	if err == nil {
		command = append([]string{setsid}, command...)
	}
	left := exec.Command(command[0], command[1:]...)
	left.Stdout = os.Stdout
	left.Start()
	ids, _ := os.OpenFile(os.Args[3], os.O_APPEND|os.O_WRONLY, 0)
	fmt.Fprintln(ids, left.Process.Pid)
}
