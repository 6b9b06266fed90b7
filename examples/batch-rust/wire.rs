//! As much JSON and base64 as a batch worker needs, since the standard library has neither.
use std::collections::HashMap;
use std::str::Chars;

pub struct Request {
    pub id: u64,
    /// The subcommand, if there is one, and then the arguments.
    pub args: Vec<String>,
    pub input: Vec<u8>,
}

/// Reads up to the closing quote. It collects UTF-16, in which two `\u` escapes can make one character.
fn read_string(chars: &mut Chars) -> String {
    let mut units = Vec::new();
    loop {
        match chars.next().unwrap() {
            '"' => return String::from_utf16_lossy(&units),
            '\\' => units.push(match chars.next().unwrap() {
                'u' => u16::from_str_radix(&chars.take(4).collect::<String>(), 16).unwrap(),
                'b' => 8,
                't' => 9,
                'n' => 10,
                'f' => 12,
                'r' => 13,
                itself => itself as u16,
            }),
            plain => units.extend_from_slice(plain.encode_utf16(&mut [0; 2])),
        }
    }
}

/// A request is a flat object, so each of its strings is either a key or belongs to the last key.
pub fn read_request(line: &str) -> Request {
    let mut strings: HashMap<String, Vec<String>> = HashMap::new();
    let (mut key, mut id) = (String::new(), String::new());
    let mut chars = line.chars();
    while let Some(next) = chars.next() {
        if next == '"' {
            let text = read_string(&mut chars);
            if chars.as_str().trim_start().starts_with(':') {
                key = text;
            } else {
                strings.entry(key.clone()).or_default().push(text);
            }
        } else if key == "id" && next.is_ascii_digit() {
            id.push(next);
        }
    }
    let mut take = |key: &str| strings.remove(key).unwrap_or_default();
    Request {
        id: id.parse().unwrap(),
        args: [take("command"), take("args")].concat(),
        input: [take("stdin").concat().into_bytes(), from_base64(&take("stdin_base64").concat())].concat(),
    }
}

const DIGITS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

fn from_base64(text: &str) -> Vec<u8> {
    let mut bytes = Vec::new();
    for group in text.trim_end_matches('=').as_bytes().chunks(4) {
        let mut bits = 0u32;
        for (index, digit) in group.iter().enumerate() {
            bits |= (DIGITS.iter().position(|each| each == digit).unwrap() as u32) << (18 - 6 * index);
        }
        bytes.extend_from_slice(&bits.to_be_bytes()[1..group.len()]);
    }
    bytes
}

pub fn to_base64(bytes: &[u8]) -> String {
    let mut text = String::new();
    for group in bytes.chunks(3) {
        let mut word = [0; 4];
        word[1..=group.len()].copy_from_slice(group);
        let bits = u32::from_be_bytes(word) as usize;
        for index in 0..4 {
            text.push(if index <= group.len() { DIGITS[(bits >> (18 - 6 * index)) & 63] as char } else { '=' });
        }
    }
    text
}
