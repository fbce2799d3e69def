//go:build e2e

package e2e

import (
	"bufio"
	"context"
	"fmt"
	"log"
	"os"
	"os/exec"
	"strings"
	"testing"
)

const program = "../../dist/risers"

var (
	served      string // the URL of risers serve
	mainBrowser context.Context
)

func TestMain(m *testing.M) {
	if err := run(m); err != nil {
		log.Fatal(err)
	}
}

func run(m *testing.M) error {
	url, stop, err := serve(exec.Command(program))
	if err != nil {
		return fmt.Errorf("%w; these tests run through ./build.sh test", err)
	}
	defer stop()
	served = url

	browser, cancel, err := startBrowser()
	if err != nil {
		return err
	}
	defer cancel()
	mainBrowser = browser
	defer stopSpareBrowsers()
	m.Run()
	return nil
}

// serve starts a risers program on a free port. Stopping it returns how it exited.
func serve(command *exec.Cmd) (url string, stop func() error, err error) {
	command.Args = append(command.Args, "serve", "--addr", "127.0.0.1:0")
	output, err := command.StdoutPipe()
	if err == nil {
		err = command.Start()
	}
	if err == nil {
		url, err = bufio.NewReader(output).ReadString('\n')
	}
	return strings.TrimSpace(url), func() error {
		command.Process.Signal(os.Interrupt)
		return command.Wait()
	}, err
}

// risers runs the command on an input, and returns what it printed.
func risers(t testing.TB, stdin string, args ...string) string {
	t.Helper()
	command := exec.Command(program, args...)
	command.Stdin = strings.NewReader(stdin)
	output, err := command.Output()
	if err != nil {
		t.Fatalf("risers %v: %v", args, err)
	}
	return string(output)
}
