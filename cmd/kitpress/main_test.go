package main

import (
	"flag"
	"os/exec"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"kitpress/internal/testenv"
)

var update = flag.Bool("update", false, "rewrite the expected files inside the scripts")

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"kitpress": main}) }

// TestScripts runs testdata/script. A script says "needs pdftotext" before it
// runs another program, and finds the project in $CHECKOUT.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:           "testdata/script",
		UpdateScripts: *update,
		Setup: func(env *testscript.Env) error {
			env.Setenv("CHECKOUT", testenv.Checkout(t))
			env.Values[testKey{}] = env.T()
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"needs": needs, "status": status, "pdftext": pdftext, "pixels": pixels, "await": await},
	})
}

type testKey struct{}

// needs skips the rest of a script without these programs, except in CI.
func needs(ts *testscript.TestScript, _ bool, programs []string) {
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil && testenv.InCI() {
			ts.Fatalf("%s is not installed", program)
		} else if err != nil {
			ts.Value(testKey{}).(testscript.T).Skip(program + " is not installed")
		}
	}
}

// status N ARGS runs kitpress and expects that exit status.
func status(ts *testscript.TestScript, _ bool, args []string) {
	got := "0"
	if err := ts.Exec("kitpress", args[1:]...); err != nil {
		got = err.Error()[len("exit status "):]
	}
	if got != args[0] {
		ts.Fatalf("exit status %s, want %s", got, args[0])
	}
}

// pdftext ARGS leaves the text of a PDF in stdout.
func pdftext(ts *testscript.TestScript, _ bool, args []string) {
	needs(ts, false, []string{"pdftotext"})
	ts.Check(ts.Exec("pdftotext", append(args, "-")...))
}
