package pack

import (
	"debug/buildinfo"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAnArchiveHasTheNoticeOfEachModuleInItsProgram(t *testing.T) {
	if _, err := os.Stat("../../../dist/site"); testing.Short() || err != nil {
		t.Skip("this links the whole program, which needs a built site")
	}
	folder := t.TempDir()
	if err := stage("../../..", folder, "risers", ThisMachine); err != nil {
		t.Fatal(err)
	}
	program, err := buildinfo.ReadFile(filepath.Join(folder, "risers"))
	if err != nil || len(program.Deps) == 0 {
		t.Fatalf("the program's modules are unknown: %v", err)
	}
	// The program holds the site, and so go-app, without linking it.
	wanted := []string{program.GoVersion + "\n", "\n" + goApp + " v", "Copyright 2009 The Go Authors", "Maxence Charriere"}
	for _, module := range program.Deps {
		wanted = append(wanted, "\n"+module.Path+" "+module.Version+"\n")
	}
	gathered, _ := os.ReadFile(filepath.Join(folder, noticesFile))
	for _, part := range wanted {
		if !strings.Contains(string(gathered), part) {
			t.Errorf("the notices lack %q", part)
		}
	}
	if strings.Contains(string(gathered), "chromedp") {
		t.Error("the notices name a module that only tests use")
	}
}

func TestAModuleWithoutALicenceStopsTheBuild(t *testing.T) {
	folder := t.TempDir()
	os.WriteFile(filepath.Join(folder, "license.go"), []byte("package license"), 0o644)
	if texts, err := noticesIn([]string{folder}); err == nil {
		t.Errorf("it has the notices %q", texts)
	}
	os.WriteFile(filepath.Join(folder, "LICENSE.md"), []byte("terms"), 0o644)
	os.WriteFile(filepath.Join(folder, "NOTICE"), []byte("credit"), 0o644)
	if texts, err := noticesIn([]string{folder, folder}); err != nil || texts != "terms\ncredit" {
		t.Errorf("it has the notices %q, %v", texts, err)
	}
}
