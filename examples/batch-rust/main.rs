//! A program that speaks both of conform's protocols: a process for each case, and batch mode.
mod wire;
use std::io::{stdin, stdout, Read, Write};

/// Replace this with a call of your library. It prints its arguments, then its input in capitals.
fn respond(args: &[String], input: &[u8]) -> (i32, Vec<u8>, String) {
    match std::str::from_utf8(input) {
        Ok(text) => (0, (args.join(" ") + &text.to_uppercase()).into(), String::new()),
        Err(_) => (1, Vec::new(), "the input is not UTF-8\n".into()),
    }
}

fn serve_batch() {
    for line in stdin().lines() {
        let wire::Request { id, args, input } = wire::read_request(&line.unwrap());
        let (code, output, message) = respond(&args, &input);
        let (output, message) = (wire::to_base64(&output), wire::to_base64(message.as_bytes()));
        // Standard output is flushed at each line feed.
        println!(r#"{{"id":{id},"exit_code":{code},"stdout_base64":"{output}","stderr_base64":"{message}"}}"#);
    }
}

// A panic exits with 101. An `Err` from `main` would exit with 1, and pass for a refusal.
fn main() {
    let args: Vec<String> = std::env::args().skip(1).collect();
    if args == ["batch"] {
        return serve_batch();
    }
    let mut input = Vec::new();
    stdin().read_to_end(&mut input).unwrap();
    let (code, output, message) = respond(&args, &input);
    stdout().write_all(&output).and_then(|()| stdout().flush()).unwrap();
    eprint!("{message}");
    std::process::exit(code);
}
