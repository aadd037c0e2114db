//! What to tell a person about a file that is not UTF-8.

const UTF16_MARKS: [&[u8]; 2] = [b"\xff\xfe", b"\xfe\xff"];

/// The line at fault, and the message. `bytes` may be only the start of the file.
pub fn fault_in(bytes: &[u8]) -> (usize, &'static str) {
    if UTF16_MARKS.iter().any(|mark| bytes.starts_with(mark)) {
        return (1, "the file is UTF-16; save it as UTF-8");
    }
    match std::str::from_utf8(bytes) {
        // An error with no length may only be a character that the host cut in two.
        Err(error) if error.error_len().is_some() => {
            let valid = bytes.iter().take(error.valid_up_to());
            let line = 1 + valid.filter(|byte| **byte == b'\n').count();
            (line, "this line is not valid UTF-8; save the file as UTF-8")
        }
        _ => (1, "the file is not valid UTF-8; save it as UTF-8"),
    }
}

#[cfg(test)]
mod tests {
    use super::fault_in;

    #[test]
    fn names_the_line_of_the_first_bad_byte() {
        let fault = fault_in(b"caf\xc3\xa9\n\xef\xbf\xbd\ncaf\xe9\n");
        assert_eq!(fault, (3, "this line is not valid UTF-8; save the file as UTF-8"));
    }

    #[test]
    fn names_utf16_in_either_byte_order() {
        for bytes in [b"\xff\xfea\0", b"\xfe\xff\0a"] {
            assert_eq!(fault_in(bytes), (1, "the file is UTF-16; save it as UTF-8"));
        }
    }

    #[test]
    fn blames_no_line_if_the_fault_lies_beyond_the_bytes_given() {
        for bytes in [b"a\nb".as_slice(), b"a\ncaf\xc3"] {
            assert_eq!(fault_in(bytes), (1, "the file is not valid UTF-8; save it as UTF-8"));
        }
    }
}
