//go:build e2e && unix

package e2e

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"syscall"
	"testing"

	"github.com/risers/risers/internal/testkit"
)

// webKit is a session of W3C WebDriver. Of its tab only the waiting is used.
type webKit struct {
	tab
	url string
}

func startWebKit(t *testing.T) *webKit {
	for _, needed := range []string{"WebKitWebDriver", "xvfb-run"} {
		if _, err := exec.LookPath(needed); err != nil {
			t.Skipf("%s is not installed", needed)
		}
	}
	w := &webKit{tab: tab{TB: t}}
	free, err := net.Listen("tcp", "127.0.0.1:0")
	w.check(err)
	w.url = "http://" + free.Addr().String()
	free.Close()
	home, err := os.MkdirTemp("", "risers-webkit") // not the test's own, which a dying browser could write to while it is removed
	w.check(err)
	driver := exec.Command("xvfb-run", "-a", "WebKitWebDriver", "--host=127.0.0.1", fmt.Sprint("--port=", free.Addr().(*net.TCPAddr).Port))
	driver.Env, driver.SysProcAttr = append(os.Environ(), "HOME="+home), &syscall.SysProcAttr{Setpgid: true}
	w.check(driver.Start())
	t.Cleanup(func() {
		syscall.Kill(-driver.Process.Pid, syscall.SIGTERM)
		driver.Wait()
		os.RemoveAll(home)
	})
	w.poll(func() (string, bool) {
		reply, err := w.post("/session", `{"capabilities": {"alwaysMatch": {}}}`)
		var session struct{ SessionID string }
		json.Unmarshal(reply, &session)
		if session.SessionID != "" {
			w.url += "/session/" + session.SessionID
		}
		return fmt.Sprint("no session: ", err), session.SessionID != ""
	})
	return w
}

func (w *webKit) post(path, body string) (json.RawMessage, error) {
	response, err := (&http.Client{Timeout: patience}).Post(w.url+path, "application/json", bytes.NewBufferString(body))
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	var reply struct{ Value json.RawMessage }
	err = json.NewDecoder(response.Body).Decode(&reply)
	if err == nil && response.StatusCode != http.StatusOK {
		err = fmt.Errorf("%s: %s", path, reply.Value)
	}
	return reply.Value, err
}

func (w *webKit) must(path, body string) {
	w.Helper()
	_, err := w.post(path, body)
	w.check(err)
}

// value waits for an expression to satisfy a test.
func (w *webKit) value(expression string, satisfies func(string) bool) (value string) {
	w.Helper()
	script := fmt.Sprintf(`{"args": [], "script": %q}`, "const $ = (selector) => document.querySelector(selector); return String("+expression+")")
	w.poll(func() (string, bool) {
		reply, err := w.post("/execute/sync", script)
		json.Unmarshal(reply, &value)
		return fmt.Sprintf("%s is %q (%v)", expression, value, err), err == nil && satisfies(value)
	})
	return value
}

func (w *webKit) sees(expression, want string) {
	w.Helper()
	w.value(expression, func(value string) bool { return testkit.Unchecked(value) == want })
}

// dragIn presses at shares of an element's size, from its bottom left, and lets go at another height.
func (w *webKit) dragIn(selector string, across, from, to float64) {
	var left, bottom, width, height float64
	w.value(fmt.Sprintf("((b) => [b.left, b.bottom, b.width, b.height].join(' '))($(%q).getBoundingClientRect())", selector), func(box string) bool {
		_, err := fmt.Sscan(box, &left, &bottom, &width, &height)
		return err == nil && width > 0
	})
	move := func(up float64) string {
		return fmt.Sprintf(`{"type": "pointerMove", "x": %.0f, "y": %.0f}`, left+across*width, bottom-up*height)
	}
	w.must("/actions", fmt.Sprintf(`{"actions": [{"type": "pointer", "id": "mouse", "actions": [%s, {"type": "pointerDown", "button": 0}, %s, %s, {"type": "pointerUp", "button": 0}]}]}`,
		move(from), move((from+to)/2), move(to)))
}

func TestTheMainJobInWebKit(t *testing.T) {
	t.Parallel()
	const state = "[document.documentElement.dataset.ready, $('#answer').textContent, $('#heights').value]"
	w := startWebKit(t)
	w.must("/url", fmt.Sprintf(`{"url": %q}`, served+"#h=1,3,2,0"))
	w.sees(state, ",3,1 3 2 0")
	w.dragIn("#chart", 7.0/8, 0.1, 0.9)
	w.sees(state, ",5,1 3 2 4")
	w.sees("$('#starts').textContent.endsWith('1, 2, 4')", "true")
	w.dragIn("#share", 0.5, 0.5, 0.5)
	w.sees("$('#share-link').value", served+"#v=1&h=1,3,2,4&end=1")
	w.sees("location.hash", "#v=1&h=1,3,2,4&end=1")
	w.must("/refresh", "{}")
	w.sees(state, ",5,1 3 2 4")

	article := httptest.NewServer(http.HandlerFunc(func(page http.ResponseWriter, _ *http.Request) {
		io.WriteString(page, `<!doctype html><iframe sandbox="allow-scripts" width="600" height="520" src="`+served+`#embed=1&h=2,7"></iframe>`)
	}))
	defer article.Close()
	w.must("/url", fmt.Sprintf(`{"url": %q}`, article.URL))
	w.must("/frame", `{"id": 0}`)
	w.sees(state, ",7,2 7")
}
