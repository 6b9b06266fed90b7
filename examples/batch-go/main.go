// A program that speaks both of conform's protocols: a process for each case, and batch mode.
package main

import (
	"bytes"
	"encoding/json"
	"io"
	"os"
	"strings"
	"unicode/utf8"
)

// Replace respond with a call of your library. This one prints its arguments, then its input in capitals.
func respond(args []string, stdin []byte) (exitCode int, stdout []byte, stderr string) {
	if !utf8.Valid(stdin) {
		return 1, nil, "the input is not UTF-8\n"
	}
	return 0, append([]byte(strings.Join(args, " ")), bytes.ToUpper(stdin)...), ""
}

func serveBatch() {
	requests, answers := json.NewDecoder(os.Stdin), json.NewEncoder(os.Stdout)
	for requests.More() {
		var request struct {
			ID      int
			Command *string
			Args    []string
			Stdin   string
			Bytes   []byte `json:"stdin_base64"` // encoding/json reads and writes []byte as base64.
		}
		must(requests.Decode(&request))
		if request.Command != nil {
			request.Args = append([]string{*request.Command}, request.Args...)
		}
		exitCode, stdout, stderr := respond(request.Args, append(request.Bytes, request.Stdin...))
		must(answers.Encode(map[string]any{
			"id": request.ID, "exit_code": exitCode, "stderr": stderr,
			"stdout_base64": append([]byte{}, stdout...), // A nil slice would be null.
		}))
	}
}

// A panic exits with 2, so it never passes for a refusal.
func must(err error) {
	if err != nil {
		panic(err)
	}
}

func main() {
	if len(os.Args) == 2 && os.Args[1] == "batch" {
		serveBatch()
		return
	}
	stdin, err := io.ReadAll(os.Stdin)
	must(err)
	exitCode, stdout, stderr := respond(os.Args[1:], stdin)
	os.Stdout.Write(stdout)
	os.Stderr.WriteString(stderr)
	os.Exit(exitCode)
}
